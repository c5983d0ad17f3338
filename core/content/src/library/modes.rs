//! Game modes: those that are built in, and the scripts in the `mode` folders of the game data.

use std::collections::BTreeSet;
use std::path::Path;

use oxops_i18n::Msg;
use oxops_sim::script::GameMode;

use super::{Library, unopened};
use crate::{LoadError, Mission, Problem, path, script};

const FOLDER: &str = "mode";
const LONGEST_NAME: usize = 32;

/// The modes that a server has without any script.
const SERVER_MODES: [&str; 2] = ["coop", "teams"];

fn is_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(is_plain)
}

impl Library {
    /// The names of the modes that are scripts, in order.
    pub fn modes(&self) -> Vec<String> {
        let mut names: BTreeSet<_> = oxops_script::MODES.iter().map(|&(name, _)| name.to_owned()).collect();
        let files = self.layers.under([]).files_in(FOLDER);
        let scripts = files.iter().filter(|file| path::has_extension(file, script::EXTENSION));
        names.extend(scripts.map(|file| path::fold(path::stem(file))));
        names.into_iter().filter(|name| is_name(name) && !SERVER_MODES.contains(&name.as_str())).collect()
    }

    /// All that `server.mode` can name.
    pub fn server_modes(&self) -> Vec<String> {
        SERVER_MODES.map(String::from).into_iter().chain(self.modes()).collect()
    }

    /// The mode of a name, in any letter case. One that could not start is refused.
    pub fn mode(&self, name: &str) -> Result<GameMode, Problem> {
        let name = path::fold(name.trim());
        if SERVER_MODES.contains(&name.as_str()) {
            return Err(Problem::error(&name, Msg("mode-needs-server")));
        }
        let (file, layers) = (format!("{FOLDER}/{name}.{}", script::EXTENSION), self.layers.under([]));
        let built_in = oxops_script::MODES.iter().find(|&&(other, _)| other == name);
        let script = match (layers.find(&file).ok().filter(|_| is_name(&name)), built_in) {
            (Some(found), _) => script::read(&file, |limit| found.read(limit), self.decoding)?,
            (None, Some((_, source))) => oxops_script::script(&file, source),
            (None, None) => {
                let known = Msg("mode-unknown").with("modes", self.modes().join(", "));
                return Err(Problem::error(name, known));
            }
        };
        script::checked(&script).map(|_| GameMode { name, script })
    }

    /// A mission that is played in a mode: one of a name, or the script at a path of the user's.
    pub fn in_mode(&self, mission: Mission, asked_for: &str) -> Result<Mission, Problem> {
        let mode = if path::has_extension(asked_for, script::EXTENSION) {
            let place = Path::new(asked_for);
            let home = self.home_of(place).map_err(|error| unopened(place, Msg("role-script"), error))?;
            let file = path::split(&home.path).1;
            let script = script::read(file, |limit| home.read(limit), self.decoding)?;
            script::checked(&script).map(|_| GameMode { name: path::fold(path::stem(file)), script })?
        } else {
            self.mode(asked_for)?
        };
        Ok(Mission { mode: Some(mode), mode_asked_for: Some(asked_for.to_owned()), ..mission })
    }

    /// A mission and its mode, as their files are now.
    pub fn reload(&self, mission: &Mission) -> Result<Mission, LoadError> {
        let reread = self.load(&mission.id)?;
        match &mission.mode_asked_for {
            Some(asked_for) => Ok(self.in_mode(reread, asked_for)?),
            None => Ok(Mission { mode: mission.mode.clone(), ..reread }),
        }
    }
}

//! Game modes: those that are built in, and the scripts in the `mode` folders of the game data.

use std::collections::BTreeSet;
use std::path::Path;

use oxops_i18n::Msg;
use oxops_script::ModeTraits;
use oxops_sim::battle::Lineup;
use oxops_sim::script::{GameMode, Script};

use super::{Library, unopened};
use crate::{LoadError, Mission, Problem, path, script};

const FOLDER: &str = "mode";
const MAX_NAME: usize = 32;

/// What `server.mode` calls playing the mission itself.
pub const COOP: &str = "coop";

fn is_name(name: &str) -> bool {
    let is_plain = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    (1..=MAX_NAME).contains(&name.chars().count()) && name.chars().all(is_plain)
}

fn built_in(name: &str) -> Option<&'static str> {
    oxops_script::MODES.iter().find(|&&(other, _)| other == name).map(|&(_, source)| source)
}

/// What a mode's script tells of how a game in it is set up.
pub fn mode_traits(mode: &GameMode) -> ModeTraits {
    oxops_script::traits(&mode.script)
}

/// The sides that a script begins with, unless others are asked for.
fn own_lineup(script: &Script) -> Option<Lineup> {
    oxops_script::traits(script).is_battle.then(Lineup::default)
}

/// One that could not start is refused.
fn mode_from(name: String, script: Script) -> Result<GameMode, Problem> {
    script::checked(&script).map(|_| GameMode { name, lineup: own_lineup(&script), script })
}

impl Mission {
    /// The same, with these sides in its mode.
    #[must_use]
    pub fn with_lineup(self, lineup: Lineup) -> Self {
        Self { mode: self.mode.map(|mode| GameMode { lineup: Some(lineup), ..mode }), ..self }
    }

    /// The sides that it is to begin with, if it is to be a battle.
    pub fn lineup(&self) -> Option<Lineup> {
        self.mode.as_ref()?.lineup
    }
}

impl Library {
    /// The names of the modes: those that are built in, and then the others in order.
    pub fn modes(&self) -> Vec<String> {
        let mut names = BTreeSet::new();
        let files = self.layers.under([]).files_in(FOLDER);
        let scripts = files.iter().filter(|file| path::has_extension(file, script::EXTENSION));
        names.extend(scripts.map(|file| path::fold(path::stem(file))));
        let others =
            names.into_iter().filter(|name| is_name(name) && name != COOP && built_in(name).is_none());
        oxops_script::MODES.iter().map(|&(name, _)| name.to_owned()).chain(others).collect()
    }

    /// All that `server.mode` can name.
    pub fn server_modes(&self) -> Vec<String> {
        [COOP.to_owned()].into_iter().chain(self.modes()).collect()
    }

    /// The mode of a name, in any letter case. One that could not start is refused.
    pub fn mode(&self, name: &str) -> Result<GameMode, Problem> {
        let name = path::fold(name.trim());
        if name == COOP {
            return Err(Problem::error(&name, Msg("mode-needs-server")));
        }
        let (file, layers) = (format!("{FOLDER}/{name}.{}", script::EXTENSION), self.layers.under([]));
        let script = match (layers.find(&file).ok().filter(|_| is_name(&name)), built_in(&name)) {
            (Some(found), _) => script::read(&file, |limit| found.read(limit), self.decoding)?,
            (None, Some(source)) => oxops_script::script(&file, source),
            (None, None) => {
                let known = Msg("mode-unknown").with("modes", self.modes().join(", "));
                return Err(Problem::error(name, known));
            }
        };
        mode_from(name, script)
    }

    /// A mission that is played in a mode: one of a name, or the script at a path of the user's.
    pub fn in_mode(&self, mission: Mission, asked_for: &str) -> Result<Mission, Problem> {
        let mode = if path::has_extension(asked_for, script::EXTENSION) {
            let place = Path::new(asked_for);
            let home = self.home_of(place).map_err(|error| unopened(place, Msg("role-script"), error))?;
            let file = path::split(&home.path).1;
            let script = script::read(file, |limit| home.read(limit), self.decoding)?;
            mode_from(path::fold(path::stem(file)), script)?
        } else {
            self.mode(asked_for)?
        };
        Ok(Mission { mode: Some(mode), mode_asked_for: Some(asked_for.to_owned()), ..mission })
    }

    /// A mission and its mode, as their files are now.
    pub fn reload(&self, mission: &Mission) -> Result<Mission, LoadError> {
        let reread = self.load(&mission.id)?;
        match &mission.mode_asked_for {
            Some(asked_for) => {
                let chosen = mission
                    .mode
                    .as_ref()
                    .and_then(|it| it.lineup.filter(|_| it.lineup != own_lineup(&it.script)));
                Ok(chosen.into_iter().fold(self.in_mode(reread, asked_for)?, Mission::with_lineup))
            }
            None => Ok(Mission { mode: mission.mode.clone(), ..reread }),
        }
    }
}

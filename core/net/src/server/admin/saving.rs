//! Keeping an admin's work: on request, and when the server stops.

use oxops_content::Mission;

use super::{Call, Outcome};
use crate::Server;
use crate::bundle::{Bundle, DESCRIPTION};
use crate::edits::real_blocks;
use crate::wire::message::Notice;

/// Where saved missions go, in the user's folder. The mission list finds them there.
const SAVES: &str = "addon/saved";
const LONGEST_NAME: usize = 40;
/// What the name of a mission begins with if the server has saved it by itself.
const AUTOSAVE: &str = "autosave-";

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '-' | '_')
}

pub(super) fn save(server: &mut Server, call: &mut Call) -> Outcome {
    let name = call.word()?;
    if !call.rest.is_empty() || name.chars().count() > LONGEST_NAME || !name.chars().all(is_plain) {
        return Err(format!("a name has up to {LONGEST_NAME} letters, digits, `-` and `_`"));
    }
    server.save(server.playing, name)
}

impl Server {
    fn save(&mut self, place: usize, name: &str) -> Outcome {
        let mut mission = Mission::clone(&self.rotation[place].mission);
        mission.blocks.blocks = real_blocks(&mission);
        mission.description.short_name = name.to_owned();
        let mut files: Vec<_> =
            Bundle::of(&mission).map_err(|error| format!("cannot save: {error}"))?.0.into_iter().collect();
        // The description comes last, so that a save that fails is not listed.
        files.sort_by_key(|(path, _)| path == DESCRIPTION);
        for (path, bytes) in files {
            let path = format!("{SAVES}/{name}/{path}");
            self.storage.write(&path, &bytes).map_err(|error| format!("cannot write {path}: {error}"))?;
        }
        self.rotation[place].is_saved = true;
        Ok(format!("saved as {SAVES}/{name}/{DESCRIPTION} in the server's data folder"))
    }

    /// Each mission has one such name, so autosaves do not pile up.
    fn autosave_name(&self, place: usize) -> String {
        let plain = |place: usize| -> String {
            let name = self.rotation[place].label.name.to_lowercase();
            let letters = name.strip_prefix(AUTOSAVE).unwrap_or(&name).chars().take(LONGEST_NAME);
            letters.map(|letter| if is_plain(letter) { letter } else { '-' }).collect()
        };
        let name = plain(place);
        match (0..place).filter(|&earlier| plain(earlier) == name).count() {
            0 => format!("{AUTOSAVE}{name}"),
            namesakes => format!("{AUTOSAVE}{name}-{}", namesakes + 1),
        }
    }

    /// Notes an edit of the mission that is being played. After the first since a save, it tells the admins.
    pub(super) fn note_unsaved(&mut self) {
        if std::mem::take(&mut self.rotation[self.playing].is_saved) {
            let text = format!(
                "Keep your edits with: save NAME. Otherwise they replace {} when the server stops.",
                self.autosave_name(self.playing)
            );
            tracing::info!("{text}");
            let hint = Notice::Chat { from: None, text };
            self.peers.values_mut().filter(|peer| peer.is_admin).for_each(|peer| peer.tell(&hint));
        }
    }

    /// Saves each mission that has been edited since it was last saved.
    pub(in crate::server) fn autosave(&mut self) {
        for place in 0..self.rotation.len() {
            if !self.rotation[place].is_saved {
                let outcome = self.save(place, &self.autosave_name(place));
                let name = &self.rotation[place].label.name;
                match outcome {
                    Ok(saved) => tracing::warn!("{name} had unsaved edits, and was {saved}"),
                    Err(problem) => tracing::error!("the edits of {name} are lost: {problem}"),
                }
            }
        }
    }
}

//! Keeping an admin's work: on request, and by itself within seconds.

use std::path::Path;
use std::time::Duration;

use oxops_console::{Permission, Rest};
use oxops_content::store::{self, Package, StoreError};
use oxops_content::{Mission, MissionEntry, Source};
use oxops_port::files::FileError;

use super::{Admin, Commands, Outcome};
use crate::Server;
use crate::bundle::{Bundle, BundleError, DESCRIPTION};
use crate::edits::real_blocks;
use crate::server::edition::Edition;
use crate::wire::message::Notice;

/// Where saved missions go, in the user's folder. The mission list finds them there.
const SAVES: &str = "addon/saved";
const SCRIPT: &str = "mission.rhai";
const MAX_NAME: usize = 40;
/// What the name of a mission begins with if the server has saved it by itself.
const AUTOSAVE: &str = "autosave-";
/// The least time between two autosaves, and so the most work that a crash can take.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(5);
/// How many names are tried for one autosave.
const MAX_AUTOSAVES: u32 = 10_000;

/// The edits of a mission are in memory only.
#[derive(Debug, thiserror::Error)]
#[error("the edits of {mission} cannot be saved: {cause}")]
pub struct SaveError {
    mission: String,
    cause: Failure,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Bundle(#[from] BundleError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl Failure {
    /// Whether the name is that of another mission, or of another server's save.
    fn is_taken(&self) -> bool {
        matches!(self, Self::Store(StoreError::Foreign(_) | StoreError::File(_, FileError::Locked)))
    }
}

fn is_plain(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, '-' | '_')
}

pub(super) fn add(commands: &mut Commands) {
    commands.add(Permission::Admin, "save NAME", "writes the mission, with its edits, as an add-on", save);
}

/// The name of the save that a listed mission is, if it is one.
fn saved_as(entry: &MissionEntry) -> Option<&str> {
    let name = Path::new(&entry.id).parent()?.file_name()?.to_str()?;
    Path::new(&entry.id).ends_with(format!("{SAVES}/{name}/{DESCRIPTION}")).then_some(name)
}

/// The folder for a name. That of an earlier save is spelled as it is, since Windows knows no letter case.
fn folder_for(server: &Server, name: &str) -> Result<String, String> {
    if name.chars().count() > MAX_NAME || !name.chars().all(is_plain) {
        return Err(format!("a name has up to {MAX_NAME} letters, digits, `-` and `_`"));
    }
    if store::is_device_name(name) {
        return Err(format!("not saved: Windows keeps the name `{name}` for a device; choose another"));
    }
    server.library.refresh();
    let listed = server.library.missions();
    let earlier = listed.iter().filter_map(saved_as).filter(|it| it.to_lowercase() == name.to_lowercase());
    if let Some(earlier) = earlier.min_by_key(|earlier| *earlier != name) {
        return Ok(earlier.to_owned());
    }
    let is_other = |entry: &MissionEntry| entry.source != Source::Addon || entry.id != server.mission().id;
    match server.library.answering_to(name).into_iter().find(is_other) {
        Some(entry) => Err(format!("not saved: `{name}` is the mission {}; choose another name", entry.name)),
        None => Ok(name.to_owned()),
    }
}

fn save(Admin { server, .. }: &mut Admin, Rest(name): Rest) -> Outcome {
    let (name, place) = (&folder_for(server, &name)?, server.playing);
    let loaded = server.bundle(place, name).and_then(|bundle| bundle.load(&server.library));
    match loaded.map_err(Failure::from).and_then(|_| server.save(place, name)) {
        Ok(_) => {
            server.remove_autosave(place, name);
            server.library.refresh();
            Ok(format!("saved as {SAVES}/{name}/{DESCRIPTION} in the server's data folder"))
        }
        Err(failure) if failure.is_taken() => Err(format!(
            "not saved: {SAVES}/{name} holds other work, which would be lost; choose another name"
        )),
        Err(failure) => Err(format!("not saved, and the old files are as they were: {failure}")),
    }
}

impl Server {
    fn bundle(&self, place: usize, name: &str) -> Result<Bundle, BundleError> {
        let mut mission = Mission::clone(&self.rotation[place].mission);
        mission.blocks.blocks = real_blocks(&mission);
        mission.description.short_name = name.to_owned();
        let mut bundle = Bundle::of(&mission)?;
        // Clients are sent none.
        bundle.0.extend(mission.script.map(|script| (SCRIPT.to_owned(), script.source.as_bytes().to_vec())));
        Ok(bundle)
    }

    /// Replaces nothing but earlier states of this mission, and gives the paths of its files.
    fn save(&mut self, place: usize, name: &str) -> Result<Vec<String>, Failure> {
        let bundle = self.bundle(place, name)?.0.into_iter();
        let mut files: Package =
            bundle.map(|(path, bytes)| (format!("{SAVES}/{name}/{path}"), Some(bytes))).collect();
        files.sort_by_key(|(path, _)| path.ends_with(DESCRIPTION));
        // An earlier save that is being played and edited has become another mission.
        let (description, id) = (format!("{SAVES}/{name}/{DESCRIPTION}"), &self.rotation[place].mission.id);
        let mut edited = self.rotation.iter().filter(|it| !it.changes.is_empty() && it.mission.id != *id);
        if edited.any(|edition| Path::new(&edition.mission.id).ends_with(&description)) {
            return Err(StoreError::Foreign(vec![description]).into());
        }
        let edition = &mut self.rotation[place];
        self.store.replace(Path::new(""), &files, |_, bytes| edition.has_had(bytes))?;
        files.iter().flat_map(|(_, bytes)| bytes).for_each(|bytes| edition.note(bytes));
        (edition.is_saved, edition.has_failed) = (true, false);
        Ok(files.into_iter().map(|(path, _)| path).collect())
    }

    /// A save in the rotation as it is now, if it has been saved over since it was loaded and has no edits.
    pub(in crate::server) fn saved_anew(&self, place: usize) -> Option<Edition> {
        let Edition { mission, changes, .. } = &self.rotation[place];
        let is_a_save = Path::new(&mission.id).ancestors().any(|folder| folder.ends_with(SAVES));
        let now = (is_a_save && changes.is_empty()).then(|| self.library.load(&mission.id))?.ok()?;
        (now.digest() != mission.digest()).then(|| Edition::new(now.into()))
    }

    /// Removes the autosave that a save under `name` has outdated, unless a mission reads its pictures from there.
    fn remove_autosave(&mut self, place: usize, name: &str) {
        let Some((autosave, paths)) = self.rotation[place].autosave.take() else { return };
        let description = format!("{SAVES}/{autosave}/{DESCRIPTION}");
        let is_open =
            self.rotation.iter().any(|edition| Path::new(&edition.mission.id).ends_with(&description));
        if !is_open && autosave.to_lowercase() != name.to_lowercase() {
            let files: Package = paths.into_iter().map(|path| (path, None)).collect();
            // One that stays does no harm.
            let _ = self.store.replace(Path::new(""), &files, |_, bytes| self.rotation[place].has_had(bytes));
        }
    }

    /// Saves a mission where it was last autosaved, or else under the first name that holds no other work.
    fn autosave(&mut self, place: usize) -> Result<(), Failure> {
        let edition = &self.rotation[place];
        let (title, last) =
            (edition.label.name.clone(), edition.autosave.as_ref().map(|(name, _)| name.clone()));
        let lower = title.to_lowercase();
        let letters = lower.strip_prefix(AUTOSAVE).unwrap_or(&lower).chars().take(MAX_NAME);
        let stem: String =
            AUTOSAVE.chars().chain(letters.map(|it| if is_plain(it) { it } else { '-' })).collect();

        let mut names =
            last.clone().into_iter().chain((0..MAX_AUTOSAVES).map(|n| store::numbered(&stem, "", n)));
        let attempt = names.find_map(|name| match self.save(place, &name) {
            Err(failure) if failure.is_taken() => None,
            saved => Some(saved.map(|paths| (name, paths))),
        });
        let (name, paths) =
            attempt.ok_or_else(|| StoreError::File(stem.as_str().into(), FileError::Exists))??;
        if last.as_ref() != Some(&name) {
            let text =
                format!("The edits of {title} are kept as {name} in {SAVES}. To name them, type: save NAME");
            tracing::info!("{text}");
            self.tell_admins(text);
        }
        self.rotation[place].autosave = Some((name, paths));
        Ok(())
    }

    fn tell_admins(&mut self, text: String) {
        let notice = Notice::Chat { from: None, text };
        self.peers.values_mut().filter(|peer| peer.is_admin).for_each(|peer| peer.tell(&notice));
    }

    /// Autosaves each mission that has been edited since it was last saved, and gives those that failed.
    pub(in crate::server) fn autosave_all(&mut self) -> Vec<(usize, SaveError)> {
        let mut failures = Vec::new();
        for place in 0..self.rotation.len() {
            if !self.rotation[place].is_saved {
                self.next_autosave = self.now + AUTOSAVE_INTERVAL;
                if let Err(cause) = self.autosave(place) {
                    failures
                        .push((place, SaveError { mission: self.rotation[place].label.name.clone(), cause }));
                }
            }
        }
        failures
    }

    /// Autosaves if that is due. A failure is told once, and tried again and again.
    pub(in crate::server) fn keep_edits(&mut self) {
        if self.now < self.next_autosave {
            return;
        }
        for (place, error) in self.autosave_all() {
            if !std::mem::replace(&mut self.rotation[place].has_failed, true) {
                tracing::warn!("{error}");
                self.tell_admins(error.to_string());
            }
        }
    }
}

//! The list of missions.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, PoisonError};

use oxops_formats::mif;
use oxops_formats::text::{Decoding, Encoding, Warning};
use oxops_i18n::Msg;
use oxops_port::files::FileError;
use oxops_tables::MissionRow;

use super::home::{Home, is_litter};
use super::{Library, online_map};
use crate::archive::{is_archive, unreadable};
use crate::layers::{Layer, Volume};
use crate::mission::official_files;
use crate::path::{self, ADDON};
use crate::{LayerKind, Problem, Source, limits, reason};

/// The folder of the free pack that holds its missions.
pub(super) const FREE_MISSIONS: &str = "addon/free";
/// And the one that holds its maps for battles, which are no part of the campaign.
pub(super) const BATTLE_MAPS: &str = "addon/battle";
pub(super) const FREE_ID: &str = "free:";
/// The title of an archive that cannot be opened.
const UNPACK_THIS: &str = "unpack this: oxops cannot open it";
pub(super) const OFFICIAL_ID: &str = "official:";

/// A line of the mission list. Nothing but its description has been read, so it may still fail to load.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissionEntry {
    /// What to give [`Library::load`]. Unlike the name it is unique, and it equals the loaded mission's.
    pub id: String,
    /// The short name, for the menu.
    pub name: String,
    /// The long name, for the briefing.
    pub title: String,
    /// Where it comes from.
    pub source: Source,
    /// Whether it is no mission, but an archive that cannot be opened. Loading it tells why.
    pub needs_unpacking: bool,
}

impl Library {
    /// Every mission: the free ones and the battle maps, the official ones, then the add-ons.
    pub fn missions(&self) -> Vec<MissionEntry> {
        Source::ALL.into_iter().flat_map(|source| self.all_from(source)).collect()
    }

    pub(super) fn all_from(&self, source: Source) -> Vec<MissionEntry> {
        let battle_maps = if source == Source::Free { self.battle_maps() } else { Vec::new() };
        [&self.missions_from(source)[..], &battle_maps].concat()
    }

    /// The free pack's maps for battles.
    pub fn battle_maps(&self) -> Vec<MissionEntry> {
        self.free_missions(BATTLE_MAPS)
    }

    /// The missions of one source, in menu order. Asking for the add-ons searches for them the first time,
    /// which a menu may want to do on another thread; the other two are always quick.
    pub fn missions_from(&self, source: Source) -> Arc<[MissionEntry]> {
        match source {
            Source::Free => self.free_missions(FREE_MISSIONS).into(),
            Source::Official => self.official_missions().into(),
            Source::Addon => {
                let mut known = self.add_ons.lock().unwrap_or_else(PoisonError::into_inner);
                known.get_or_insert_with(|| self.find_add_ons().into()).clone()
            }
        }
    }

    /// Forgets the add-ons, so that the next listing searches again.
    pub fn refresh(&self) {
        *self.add_ons.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    fn free_missions(&self, folder: &str) -> Vec<MissionEntry> {
        let Some(pack) = self.layer(LayerKind::Free) else { return Vec::new() };
        let files = pack.volume.files.list(folder).unwrap_or_default();
        let descriptions = files.iter().filter(|file| path::has_extension(&file.name, "mif"));
        let entries = descriptions.filter_map(|file| {
            let home = Home::alone(&pack.volume, &path::join(folder, &file.name));
            let id = format!("{FREE_ID}{}", path::stem(&file.name));
            let entry = self.describe(&home, Encoding::SHIFT_JIS.into()).ok()?;
            Some(MissionEntry { id, source: Source::Free, ..entry })
        });
        entries.collect()
    }

    fn official_missions(&self) -> Vec<MissionEntry> {
        let installed = self.layers.only(|kind| kind != LayerKind::Free).under([]);
        let rows = self.tables.missions.iter();
        rows.filter(|row| official_files(row).iter().all(|path| installed.layer_of(path).is_some()))
            .map(|row| MissionEntry {
                id: official_id(row),
                name: row.short_name.clone(),
                title: row.long_name.clone(),
                source: Source::Official,
                needs_unpacking: false,
            })
            .collect()
    }

    fn find_add_ons(&self) -> Vec<MissionEntry> {
        let (mut entries, mut search) = (Vec::new(), Search::new(self));
        for layer in self.layers.under([]).iter().filter(|layer| layer.kind != LayerKind::Free) {
            search.steps = 0;
            self.add_ons_in(layer, &mut search, &mut entries);
        }
        let mut seen = HashSet::new();
        entries.retain(|entry| seen.insert(entry.id.clone()));
        // OpenXOPS sorts by the bytes of the name as they are in the file.
        entries.sort_by_cached_key(|entry| {
            let name = entry.name.to_ascii_lowercase();
            (self.encoding().encode(&name).unwrap_or_else(|_| name.into_bytes()), entry.id.clone())
        });
        entries
    }

    fn add_ons_in(&self, layer: &Layer, search: &mut Search<'_>, entries: &mut Vec<MissionEntry>) {
        let top = layer.volume.files.list(&layer.base).unwrap_or_default();
        let decoding = self.decoding_in(layer);
        for folder in top.iter().filter(|entry| entry.is_folder && entry.name.eq_ignore_ascii_case(ADDON)) {
            for file in search.files_under(&layer.volume, &path::join(&layer.base, &folder.name)) {
                let home = Home::new(&layer.volume, &file);
                if is_archive(&file) {
                    self.add_ons_in_archive(&home, decoding, search, entries);
                } else {
                    entries.extend(
                        self.describe(&home, decoding).inspect_err(|error| self.not_listed(&home, error)),
                    );
                }
            }
        }
        // X Operations Online keeps its maps anywhere in its folder. That of the add-ons has been searched by now.
        if layer.kind == LayerKind::Game {
            let files = search
                .files_under(&layer.volume, &layer.base)
                .into_iter()
                .filter(|it| online_map::is_points(it));
            entries.extend(files.map(|file| online_map::entry(&Home::new(&layer.volume, &file))));
        }
    }

    /// An archive that keeps some of its missions from us is itself listed, once.
    fn add_ons_in_archive(
        &self,
        archive: &Home,
        decoding: Decoding,
        search: &mut Search<'_>,
        entries: &mut Vec<MissionEntry>,
    ) {
        let mut needs_unpacking = false;
        let mut note = |home: &Home, error| match error {
            FileError::Other(_) => needs_unpacking = true,
            error => self.not_listed(home, &error),
        };
        let homes = self.missions_in_archive(archive, search).map_err(|error| note(archive, error));
        for home in homes.unwrap_or_default() {
            entries.extend(self.describe(&home, decoding).map_err(|error| note(&home, error)));
        }
        entries.extend(needs_unpacking.then(|| MissionEntry {
            id: archive.describe(),
            name: path::split(&archive.path).1.to_owned(),
            title: UNPACK_THIS.to_owned(),
            source: Source::Addon,
            needs_unpacking,
        }));
    }

    /// The descriptions in an archive, in the order of their paths. Archives within it are not opened.
    pub(crate) fn missions_in_archive(
        &self,
        home: &Home,
        search: &mut Search<'_>,
    ) -> Result<Vec<Home>, FileError> {
        let archive = self.open_archive(home)?;
        let (inner, mut files): (Vec<_>, Vec<_>) =
            search.files_under(&archive, "").into_iter().partition(|file| is_archive(file));
        if files.is_empty() && !inner.is_empty() {
            return Err(unreadable("it holds no .mif, but other archives"));
        }
        files.sort_unstable_by(|a, b| (online_map::is_points(a), a).cmp(&(online_map::is_points(b), b)));
        Ok(files.iter().map(|file| home.entry(&archive, file)).collect())
    }

    fn not_listed(&self, home: &Home, error: &FileError) {
        self.unshown.warn(Problem::warning(
            home.describe(),
            Msg("mission-not-listed").with("problem", reason::of_file(error)),
        ));
    }

    /// A description that makes no sense is listed by its file's name, so that choosing it tells what is wrong.
    fn describe(&self, home: &Home, decoding: Decoding) -> Result<MissionEntry, FileError> {
        if online_map::is_points(&home.path) {
            return Ok(online_map::entry(home));
        }
        let file = mif::read(&home.read(limits::TEXT_BYTES)?, decoding).unwrap_or_default();
        let id = home.describe();
        if [&file.short_name, &file.long_name].iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
            for warning in
                file.source.warnings().iter().filter(|warning| !matches!(warning, Warning::Line { .. }))
            {
                self.unshown.warn(Problem::warning(&id, reason::of_text(warning)));
            }
        }
        let name = match file.short_name.trim() {
            "" => path::stem(path::split(&home.path).1).to_owned(),
            _ => file.short_name,
        };
        Ok(MissionEntry { id, name, title: file.long_name, source: Source::Addon, needs_unpacking: false })
    }
}

/// A search for add-ons. It gives up after a set number of steps, for a link may lead to a whole disk.
pub(crate) struct Search<'a> {
    library: &'a Library,
    steps: usize,
    /// The real places of the folders that have been searched, to which links may lead again.
    visited: HashSet<PathBuf>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(library: &'a Library) -> Self {
        Self { library, steps: 0, visited: HashSet::new() }
    }

    /// The descriptions, archives and online maps at any depth under a folder, the shallowest first.
    fn files_under(&mut self, volume: &Volume, top: &str) -> Vec<String> {
        let (mut files, mut level) = (Vec::new(), vec![top.to_owned()]);
        for _ in 0..=limits::SEARCH_DEPTH {
            for folder in std::mem::take(&mut level) {
                if !self.is_first_visit(volume, &folder) {
                    continue;
                }
                let entries = volume.files.list(&folder).unwrap_or_else(|error| {
                    self.library
                        .unshown
                        .warn(Problem::warning(volume.describe(&folder), reason::of_file(&error)));
                    Vec::new()
                });
                let is_map = online_map::is_among(entries.iter().map(|entry| entry.name.as_str()));
                for entry in entries.iter().filter(|entry| !is_litter(&entry.name)) {
                    let is_wanted = path::has_extension(&entry.name, "mif")
                        || is_archive(&entry.name)
                        || is_map && online_map::is_points(&entry.name);
                    if (entry.is_folder || is_wanted) && self.step(volume) {
                        if entry.is_folder { &mut level } else { &mut files }
                            .push(path::join(&folder, &entry.name));
                    }
                }
            }
        }
        files
    }

    /// A folder that is not on disk has no links, and is met only once.
    fn is_first_visit(&mut self, volume: &Volume, folder: &str) -> bool {
        let place = Some(volume.location.join(folder)).filter(|place| place.has_root());
        let real = place.and_then(|place| self.library.file_system.locate(&place).ok());
        real.is_none_or(|real| self.visited.insert(real))
    }

    fn step(&mut self, volume: &Volume) -> bool {
        self.steps += 1;
        if self.steps == limits::SEARCH_STEPS + 1 {
            let message = Msg("mission-search-stopped").with("limit", limits::SEARCH_STEPS);
            self.library.unshown.warn(Problem::warning(volume.describe(""), message));
        }
        self.steps <= limits::SEARCH_STEPS
    }
}

pub(super) fn official_id(row: &MissionRow) -> String {
    format!("{OFFICIAL_ID}{}/{}", path::split(&row.folder).1, row.stem)
}

/// Whether a mission's id is the same on every machine.
pub(crate) fn is_portable(id: &str) -> bool {
    id.starts_with(FREE_ID) || id.starts_with(OFFICIAL_ID) && !id.contains(['.', '\\'])
}

//! The list of missions.

use std::collections::HashSet;
use std::sync::{Arc, PoisonError};

use oxops_formats::mif;
use oxops_formats::text::{Encoding, Warning};
use oxops_port::files::FileError;
use oxops_tables::MissionRow;

use super::Library;
use super::home::{Home, is_litter};
use crate::layers::{Layer, Volume};
use crate::path::{self, ADDON};
use crate::{LayerKind, Problem, limits};

/// The folder of the free pack that holds its missions.
pub(super) const FREE_MISSIONS: &str = "addon/free";
pub(super) const FREE_ID: &str = "free:";
const OFFICIAL_ID: &str = "official:";

/// Where a mission comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The free pack.
    Free,
    /// X Operations itself.
    Official,
    /// Anybody else.
    Addon,
}

impl Source {
    /// Every source, in the order of the list.
    pub const ALL: [Self; 3] = [Self::Free, Self::Official, Self::Addon];

    /// `free`, `official` or `addon`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Official => "official",
            Self::Addon => "addon",
        }
    }
}

/// A line of the mission list. Nothing but its description has been read, so it may still fail to load.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissionEntry {
    /// What to give [`Library::load`]. Unlike the name it is unique, and it equals the loaded mission's.
    pub id: String,
    /// The short name, for the menu.
    pub name: String,
    /// The long name, for the briefing.
    pub title: String,
    /// Where it comes from.
    pub source: Source,
}

impl Library {
    /// Every mission: the free ones, the official ones, then the add-ons.
    pub fn missions(&self) -> Vec<MissionEntry> {
        Source::ALL.into_iter().flat_map(|source| self.missions_from(source).to_vec()).collect()
    }

    /// The missions of one source, in menu order. Asking for the add-ons searches for them the first time,
    /// which a menu may want to do on another thread; the other two are always quick.
    pub fn missions_from(&self, source: Source) -> Arc<[MissionEntry]> {
        match source {
            Source::Free => self.free_missions().into(),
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

    fn free_missions(&self) -> Vec<MissionEntry> {
        let Some(pack) = self.layer(LayerKind::Free) else { return Vec::new() };
        let files = pack.volume.files.list(FREE_MISSIONS).unwrap_or_default();
        let descriptions = files.iter().filter(|file| path::has_extension(&file.name, "mif"));
        let entries = descriptions.filter_map(|file| {
            let home = Home::alone(&pack.volume, &path::join(FREE_MISSIONS, &file.name));
            let id = format!("{FREE_ID}{}", path::stem(&file.name));
            Some(MissionEntry { id, source: Source::Free, ..describe(&home, Encoding::default()).ok()? })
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
            })
            .collect()
    }

    fn find_add_ons(&self) -> Vec<MissionEntry> {
        let mut entries = Vec::new();
        for layer in self.layers.under([]).iter().filter(|layer| layer.kind != LayerKind::Free) {
            self.add_ons_in(layer, &mut entries);
        }
        let mut seen = HashSet::new();
        entries.retain(|entry| seen.insert(entry.id.clone()));
        // OpenXOPS sorts by the bytes of the name as they are in the file.
        entries.sort_by_cached_key(|entry| {
            let name = entry.name.to_ascii_lowercase();
            (self.encoding.encode(&name).unwrap_or_else(|_| name.into_bytes()), entry.id.clone())
        });
        entries
    }

    fn add_ons_in(&self, layer: &Layer, entries: &mut Vec<MissionEntry>) {
        let top = layer.volume.files.list(&layer.base).unwrap_or_default();
        let encoding = self.encoding_in(layer);
        let mut search = Search::default();
        for folder in top.iter().filter(|entry| entry.is_folder && entry.name.eq_ignore_ascii_case(ADDON)) {
            for file in search.files_under(&layer.volume, &path::join(&layer.base, &folder.name)) {
                let home = Home::new(&layer.volume, &file);
                let homes = if path::has_extension(&file, "zip") {
                    warn_of(&home, self.missions_in_zip(&home, &mut search)).unwrap_or_default()
                } else {
                    vec![home]
                };
                entries.extend(homes.iter().filter_map(|home| warn_of(home, describe(home, encoding))));
            }
        }
    }

    /// The descriptions in a zip, in the order of their paths. Zips within it are not opened.
    pub(crate) fn missions_in_zip(&self, zip: &Home, search: &mut Search) -> Result<Vec<Home>, FileError> {
        let archive = self.unzip(zip)?;
        let mut files = search.files_under(&archive, "");
        files.retain(|file| path::has_extension(file, "mif"));
        files.sort_unstable();
        Ok(files.iter().map(|file| zip.entry(&archive, file)).collect())
    }
}

/// A search for add-ons. It gives up after a set number of steps, for links can make folders endless.
#[derive(Default)]
pub(crate) struct Search {
    steps: usize,
}

impl Search {
    /// The descriptions and zips at any depth under a folder, the shallowest first.
    fn files_under(&mut self, volume: &Volume, top: &str) -> Vec<String> {
        let (mut files, mut level) = (Vec::new(), vec![top.to_owned()]);
        for _ in 0..=limits::SEARCH_DEPTH {
            for folder in std::mem::take(&mut level) {
                let entries = volume.files.list(&folder).unwrap_or_else(|error| {
                    tracing::warn!("{}", Problem::warning(volume.describe(&folder), error));
                    Vec::new()
                });
                for entry in entries.iter().filter(|entry| !is_litter(&entry.name)) {
                    let is_wanted = ["mif", "zip"].iter().any(|kind| path::has_extension(&entry.name, kind));
                    if (entry.is_folder || is_wanted) && self.step(volume) {
                        if entry.is_folder { &mut level } else { &mut files }
                            .push(path::join(&folder, &entry.name));
                    }
                }
            }
        }
        files
    }

    fn step(&mut self, volume: &Volume) -> bool {
        self.steps += 1;
        if self.steps == limits::SEARCH_STEPS + 1 {
            let message = format!(
                "the search for add-ons stopped after {} of them and their folders",
                limits::SEARCH_STEPS
            );
            tracing::warn!("{}", Problem::warning(volume.describe(""), message));
        }
        self.steps <= limits::SEARCH_STEPS
    }
}

fn warn_of<T>(home: &Home, result: Result<T, FileError>) -> Option<T> {
    let warn =
        |error: &_| tracing::warn!("{}", Problem::warning(home.describe(), format!("not listed: {error}")));
    result.inspect_err(warn).ok()
}

/// A description that makes no sense is listed by its file's name, so that choosing it tells what is wrong.
fn describe(home: &Home, encoding: Encoding) -> Result<MissionEntry, FileError> {
    let file = mif::read(&home.read(limits::TEXT_BYTES)?, encoding).unwrap_or_default();
    let id = home.describe();
    if [&file.short_name, &file.long_name].iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER)) {
        for warning in
            file.source.warnings().iter().filter(|warning| !matches!(warning, Warning::Line { .. }))
        {
            tracing::warn!("{}", Problem::warning(&id, warning));
        }
    }
    let name = match file.short_name.trim() {
        "" => path::stem(path::split(&home.path).1).to_owned(),
        _ => file.short_name,
    };
    Ok(MissionEntry { id, name, title: file.long_name, source: Source::Addon })
}

pub(super) fn official_id(row: &MissionRow) -> String {
    format!("{OFFICIAL_ID}{}/{}", path::split(&row.folder).1, row.stem)
}

/// The block file and the point file of an official mission.
pub(crate) fn official_files(row: &MissionRow) -> [String; 2] {
    [format!("{}/temp.bd1", row.folder), format!("{}/{}.pd1", row.folder, row.stem)]
}

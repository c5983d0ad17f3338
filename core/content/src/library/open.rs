//! From a name, a path or files in memory to a loaded mission.

use std::path::Path;
use std::sync::Arc;

use oxops_formats::mif::MissionFile;
use oxops_formats::text::Encoding;
use oxops_i18n::Msg;
use oxops_port::files::{FileError, Files};
use oxops_tables::MissionRow;

use super::home::Home;
use super::list::{BATTLE_MAPS, FREE_ID, FREE_MISSIONS, Search, official_id};
use super::{Library, online_map, unopened};
use crate::archive::is_archive;
use crate::layers::{Layer, Volume};
use crate::mission::{Loader, official_files};
use crate::{LayerKind, LoadError, Mission, MissionEntry, Problem, Progress, Source, path, reason};

/// How alike two names must be, from 0 to 1, for one to be suggested in place of the other.
const SIMILARITY: f64 = 0.8;
/// How many other missions a warning about an ambiguous name spells out.
const RIVALS_SHOWN: usize = 5;

type OnProgress<'a> = &'a mut dyn FnMut(Progress);

impl Library {
    /// Loads a mission and logs its warnings. `mission` is any of:
    ///
    /// - the path of a `.mif`, of an archive that holds one, or of a `.mif` within that (`pack.zip/raid.mif`);
    /// - the path of a map of X Operations Online: its folder, or one of its three files;
    /// - the id of a mission or of a list entry;
    /// - a listed mission's name or, failing that, the name of its file, in any letter case.
    ///
    /// Where several missions fit, the first is loaded and a warning names the others.
    pub fn load(&self, mission: impl AsRef<Path>) -> Result<Mission, LoadError> {
        self.load_with_progress(mission, &mut |_| {})
    }

    /// Like [`load`](Self::load), calling `progress` before each file and at the end.
    pub fn load_with_progress(
        &self,
        mission: impl AsRef<Path>,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Mission, LoadError> {
        self.open(mission.as_ref(), progress).map(logged)
    }

    /// Loads the `.mif` at a plain path in `files`, which also serve as its own folder and game folder.
    /// This is how a generated or downloaded mission is played without touching the disk.
    pub fn load_from(&self, files: Arc<dyn Files>, mif: &str) -> Result<Mission, LoadError> {
        let home = Home::new(&Volume::new(files, ""), mif);
        Ok(logged(Mission { id: String::new(), ..self.open_home(&home, &mut |_| {})? }))
    }

    /// Loads a `.mif` that is part of the game data but not listed, by its path from the game folder.
    pub fn load_unlisted(&self, mif: &str) -> Result<Mission, LoadError> {
        let found = self.layers.find(mif).map_err(|error| Problem::error(mif, reason::of_file(&error)))?;
        let home = Home::alone(&found.layer.volume, &found.path);
        Ok(logged(Mission { id: String::new(), source: Source::Free, ..self.open_home(&home, &mut |_| {})? }))
    }

    /// Loads a map and points that have no description, such as the scene behind the menu. Points fit only
    /// their own map, so unless the user's data has both files, both come from the free pack.
    pub fn load_scene(&self, block_file: &str, point_file: &str, sky: u8) -> Result<Mission, LoadError> {
        let files = [block_file, point_file].map(path::tidy);
        let (folder, blocks) = path::split(&files[0]);
        let is_installed =
            |file: &String| self.layers.layer_of(file).is_some_and(|kind| kind != LayerKind::Free);
        let pack = self.layer(LayerKind::Free).filter(|pack| {
            !files.iter().all(is_installed) && files.iter().all(|file| pack.find_plain(file).is_some())
        });
        let points = files[1].strip_prefix(folder).and_then(|rest| rest.strip_prefix('/'));
        let (own, mut description, source) = match pack.zip(points) {
            Some((pack, points)) => {
                let own = Layer::new(LayerKind::Own, &pack.volume, &path::fold(folder));
                (Some(own), MissionFile::new("", blocks, points), Source::Free)
            }
            None => (None, MissionFile::new("", block_file, point_file), Source::Official),
        };
        description.sky = sky;
        let mut no_progress = |_: Progress| {};
        let loader =
            Loader::new(self.layers.under(own), self.decoding, self.tables.clone(), &mut no_progress);
        Ok(logged(loader.finish(description, source)?))
    }

    pub(crate) fn open(&self, mission: &Path, progress: OnProgress<'_>) -> Result<Mission, LoadError> {
        let text = mission.to_string_lossy();
        if let Some(name) = text.strip_prefix(FREE_ID) {
            return self.open_free(name, progress);
        }
        if let Some(row) = self.tables.missions.iter().find(|row| official_id(row) == text) {
            return Ok(self.open_official(row, progress)?);
        }
        if !path::has_extension(&text, "mif") && !is_archive(&text) {
            let is_id = online_map::is_points(&text);
            let in_archive = || self.homes_at(mission).ok()?.pop();
            if let Some(home) = self.online_map_at(mission).or_else(|| is_id.then(in_archive)?) {
                return Ok(self.open_home(&home, progress)?);
            }
            return self.open_named(&text, progress);
        }
        match self.homes_at(mission) {
            Ok(homes) => {
                let first = homes.first().ok_or_else(|| Problem::error(&*text, Msg("mission-no-mif")))?;
                let mut mission = self.open_home(first, progress)?;
                mission.problems.extend(rivals(&text, &mission.id, homes[1..].iter().map(Home::describe)));
                Ok(mission)
            }
            // An absolute path is never taken for a name, so a listed id cannot lead back to the list.
            Err(FileError::NotFound) if !mission.has_root() && !self.named(&text).is_empty() => {
                self.open_named(&text, progress)
            }
            Err(error) => Err(unopened(mission, Msg("role-mission"), error).into()),
        }
    }

    /// The descriptions that a path of the user's stands for.
    pub(crate) fn homes_at(&self, place: &Path) -> Result<Vec<Home>, FileError> {
        match self.home_of(place) {
            Ok(home) if is_archive(&place.to_string_lossy()) => {
                self.missions_in_archive(&home, &mut Search::new(self))
            }
            Ok(home) => Ok(vec![home]),
            Err(error) => {
                let archive = place.ancestors().skip(1).find(|above| self.is_archive_at(above));
                Ok(vec![self.home_in_archive(place, archive.ok_or(error)?)?])
            }
        }
    }

    pub(crate) fn open_home(&self, home: &Home, progress: OnProgress<'_>) -> Result<Mission, Problem> {
        let loader = Loader::new(self.layers_at(home), self.decoding_at(home), self.tables.clone(), progress);
        let id = home.describe();
        let mission = match online_map::is_points(&home.path) {
            true => loader.online_map(online_map::name_in(&id), online_map::files(home)),
            false => loader.add_on(&home.own_layer(), &home.path, Source::Addon),
        };
        Ok(Mission { id, ..mission? })
    }

    fn open_free(&self, name: &str, progress: OnProgress<'_>) -> Result<Mission, LoadError> {
        let id = format!("{FREE_ID}{name}");
        let pack = self.layer(LayerKind::Free);
        let find = |folder| pack?.find_plain(&format!("{folder}/{name}.mif"));
        let found = [FREE_MISSIONS, BATTLE_MAPS].into_iter().find_map(find);
        let found = found.ok_or_else(|| self.unknown(&id))?;
        let home = Home::alone(&found.layer.volume, &found.path);
        let loader =
            Loader::new(self.layers_at(&home), Encoding::SHIFT_JIS.into(), self.tables.clone(), progress);
        Ok(Mission { id, ..loader.add_on(&home.own_layer(), &home.path, Source::Free)? })
    }

    fn open_official(&self, row: &MissionRow, progress: OnProgress<'_>) -> Result<Mission, Problem> {
        let layers = self.layers.under([]);
        let is_absent = |file: &String| layers.layer_of(file).is_none_or(|kind| kind == LayerKind::Free);
        if let Some(file) = official_files(row).into_iter().find(is_absent) {
            let message = Msg("mission-not-installed");
            return Err(Problem::error(file, message));
        }
        let mission = Loader::new(layers, self.decoding, self.tables.clone(), progress).official(row)?;
        Ok(Mission { id: official_id(row), ..mission })
    }

    fn open_named(&self, name: &str, progress: OnProgress<'_>) -> Result<Mission, LoadError> {
        let entries = self.named(name);
        let Some(first) = entries.first() else {
            if let Some(row) =
                self.tables.missions.iter().find(|row| row.short_name.eq_ignore_ascii_case(name))
            {
                return Ok(self.open_official(row, progress)?);
            }
            if self.file_system.locate(Path::new(name)).is_ok() {
                return Err(Problem::error(name, Msg("mission-wrong-kind")).into());
            }
            return Err(self.unknown(name));
        };
        let mut mission = self.open(Path::new(&first.id), progress)?;
        // Only an add-on can hide another mission, and asking for the rest would start a search for add-ons.
        let mut others =
            if first.source == Source::Addon { self.answering_to(name) } else { entries.clone() };
        others.retain(|entry| entry.id != first.id);
        mission.problems.extend(rivals(name, &first.id, others.into_iter().map(|entry| entry.id)));
        Ok(mission)
    }

    /// Every listed mission that a name fits, however well.
    pub fn answering_to(&self, name: &str) -> Vec<MissionEntry> {
        let mut entries = self.missions();
        entries.retain(|entry| !entry.needs_unpacking && fits(name, &entry.name, entry.source, &entry.id));
        entries
    }

    /// The listed missions that a name fits best. An exact name of ours spares the search for add-ons.
    pub fn named(&self, name: &str) -> Vec<MissionEntry> {
        let folded = path::fold(name.trim());
        let tests: [&dyn Fn(&MissionEntry) -> bool; 3] =
            [&|entry| entry.name == name, &|entry| path::fold(entry.name.trim()) == folded, &|entry| {
                path::fold(file_stem(entry.source, &entry.id)) == folded
            }];
        let mut fits = tests.iter().flat_map(|test| {
            Source::ALL.into_iter().map(move |source| -> Vec<_> {
                self.all_from(source).into_iter().filter(|entry| test(entry)).collect()
            })
        });
        let mut entries = fits.find(|entries| !entries.is_empty()).unwrap_or_default();
        // An archive is often left beside what was unpacked from it.
        if entries.iter().any(|entry| !entry.needs_unpacking) {
            entries.retain(|entry| !entry.needs_unpacking);
        }
        entries
    }

    fn unknown(&self, name: &str) -> LoadError {
        let folded = path::fold(name);
        let scored = self
            .missions()
            .into_iter()
            .map(|entry| (strsim::jaro_winkler(&folded, &path::fold(&entry.name)), entry.name));
        let best = scored.filter(|(score, _)| *score > SIMILARITY).max_by(|a, b| a.0.total_cmp(&b.0));
        LoadError::Unknown { name: name.to_owned(), similar: best.map(|(_, name)| name) }
    }
}

impl Mission {
    /// Whether [`Library::load`] could have given it for this name, id or path. No file is looked at.
    pub fn answers_to(&self, name: &str) -> bool {
        let is_path = path::has_extension(name, "mif") || is_archive(name);
        let relative = Path::new(name).strip_prefix(".").unwrap_or(Path::new(name));
        fits(name, &self.description.short_name, self.source, &self.id)
            || self.id.eq_ignore_ascii_case(name)
            || is_path && Path::new(&self.id).ancestors().any(|place| place.ends_with(relative))
    }
}

fn fits(name: &str, short_name: &str, source: Source, id: &str) -> bool {
    [short_name.trim(), file_stem(source, id)].map(path::fold).contains(&path::fold(name.trim()))
}

fn file_stem(source: Source, id: &str) -> &str {
    match source {
        Source::Free => id.trim_start_matches(FREE_ID),
        Source::Official => id,
        Source::Addon if online_map::is_points(id) => online_map::name_in(id),
        Source::Addon => path::stem(id.rsplit(['/', '\\']).next().unwrap_or_default()),
    }
}

/// The warning that `name` also stands for other missions than the one chosen.
fn rivals(name: &str, chosen: &str, others: impl ExactSizeIterator<Item = String>) -> Option<Problem> {
    let count = others.len();
    let shown: Vec<_> = others.take(RIVALS_SHOWN).collect();
    let more = if count > RIVALS_SHOWN { ", ..." } else { "" };
    let message = format!("taking {chosen}; for another, give its path: {}{more}", shown.join(", "));
    (count > 0).then(|| Problem::warning(name, message))
}

fn logged(mission: Mission) -> Mission {
    for problem in &mission.problems {
        tracing::warn!("{problem}");
    }
    mission
}

//! What a mission can start from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_content::path::{file_name, stem};
use oxops_content::{Library, Mission, Problem, exchange, forms};
use oxops_formats::bd1;
use oxops_port::files::{Entry, FileError, Files, MemoryFiles};
use oxops_rogue::{FLOORS, Floor, Seed};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::templates::{self, Template};
use super::{EditorError, FILE_BYTES, Home, Original, Project, Texts, Workplace};
use crate::media::has_extension;

const GRIDS: [&str; 3] = ["txt", "csv", "tsv"];

/// What a project was started from. Autosaves store it by position, so new kinds go at the end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    Template(Template),
    /// Whatever the game can load, a map alone, a text grid, or another editor's map.
    File(PathBuf),
    Floor {
        seed: String,
        depth: u8,
    },
    Server,
}

impl Origin {
    /// Whether a file's name says that it can be opened.
    pub(crate) fn opens(name: &str) -> bool {
        has_extension(name, &["mif", "bd1"])
            || oxops_content::is_archive(name)
            || has_extension(name, &GRIDS)
            || has_extension(name, &exchange::IMPORTS)
    }

    /// Whether it is a map from another editor.
    pub(crate) fn is_foreign(&self) -> bool {
        matches!(self, Self::File(path) if has_extension(&path.to_string_lossy(), &exchange::IMPORTS))
    }
}

/// A folder, with some files in memory laid over it.
struct Overlay(MemoryFiles, Arc<dyn Files>);

impl Files for Overlay {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        self.0.read(path, limit).or_else(|_| self.1.read(path, limit))
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        let mut entries = [self.0.list(folder).unwrap_or_default(), self.1.list(folder)?].concat();
        entries.sort();
        entries.dedup();
        Ok(entries)
    }
}

/// A path within a folder, as a plain one.
fn plain(path: &Path, folder: &Path) -> Option<String> {
    let names: Option<Vec<_>> = path.strip_prefix(folder).ok()?.iter().map(|name| name.to_str()).collect();
    Some(names?.join("/"))
}

impl Project {
    pub(crate) fn open(
        workplace: &Workplace,
        library: &Library,
        origin: Origin,
    ) -> Result<Self, EditorError> {
        let mission = match &origin {
            Origin::Template(template) => template.build(library)?,
            Origin::Server => Template::Empty.build(library)?,
            Origin::Floor { seed, depth } => oxops_game::floor_mission(
                library,
                &Floor::new(Seed::from_text(seed), (*depth).clamp(1, FLOORS)),
            )?,
            Origin::File(path) if has_extension(&path.to_string_lossy(), &["bd1"]) => {
                return open_map(workplace, library, path);
            }
            Origin::File(path) if has_extension(&path.to_string_lossy(), &GRIDS) => from_grid(library, path)?,
            Origin::File(path) if origin.is_foreign() => {
                let (mission, problems) = exchange::import(library, path)?;
                // An autosave opens it again, perhaps from another folder.
                let place = workplace.locate(path).unwrap_or_else(|_| path.clone());
                return Ok(Self::new(Origin::File(place), Mission { problems, ..mission }));
            }
            Origin::File(path) => {
                let mission = library.load(path)?;
                let (origin, home) = (Origin::File(mission.id.clone().into()), home_of(workplace, &mission));
                return Ok(Self { home, ..Self::new(origin, mission) });
            }
        };
        Ok(Self::new(origin, mission))
    }

    /// What did not carry over from another editor's map.
    pub(crate) fn import_warnings(&self) -> Vec<Problem> {
        if self.origin.is_foreign() { self.opened.problems.clone() } else { Vec::new() }
    }

    /// A project with no home yet.
    pub(crate) fn new(origin: Origin, mission: Mission) -> Self {
        let read = |path: &str| {
            let bytes = mission.layers.read(path).ok()?;
            let hash = xxh3_64(&bytes);
            mission.digests.iter().any(|digest| digest.hash == hash).then_some(bytes)
        };
        let description = mission.digests.iter().find(|digest| has_extension(&digest.name, &["mif"]));
        let [description, sidecar] =
            [description, mission.sidecar_digest()].map(|digest| read(&digest?.name));
        let [map, points] = [&mission.description.block_file, &mission.description.point_file]
            .map(|path| forms::is_readable(path).then(|| read(path))?);
        let messages =
            mission.layers.read(&format!("{}.msg", stem(mission.description.point_file.trim()))).ok();
        let texts = Texts { description, map, points, sidecar, messages };
        let (stored_sidecar, opened) = (Some(mission.sidecar.clone()), Arc::new(mission));
        let (home, imports, watch, exported) = Default::default();
        Self { origin, texts, opened, home, imports, stored_sidecar, watch, exported }
    }
}

/// The home of a mission that lies in a folder on disk.
fn home_of(workplace: &Workplace, mission: &Mission) -> Option<Home> {
    // A map of X Operations Online has no description to save over.
    let place = Some(Path::new(&mission.id))
        .filter(|place| place.has_root() && has_extension(&mission.id, &["mif"]))?;
    let place = workplace.locate(place).ok()?;
    let (folder, layers) = (place.parent()?, &mission.layers);
    // A mission in the game folder itself must not take the game's own maps for its own.
    let own = |path: &str| {
        let place = workplace.locate(&layers.place_of(path)?).ok()?;
        plain(&place, folder).filter(|path| !path.to_lowercase().starts_with("data/map"))
    };
    let description = &mission.description;
    let original = Original {
        blocks: own(&description.block_file),
        points: own(&description.point_file),
        is_bare: false,
    };
    let mut home = Home::new(folder, plain(&place, folder)?);
    let messages = own(&format!("{}.msg", stem(description.point_file.trim())));
    let sidecar = own(&format!("{}.toml", stem(&home.mif)));
    let paths = [Some(home.mif.clone()), original.blocks.clone(), original.points.clone(), messages, sidecar];
    let storage = workplace.file_system.folder(folder);
    let hash = |path: String| Some((xxh3_64(&storage.read(&path, FILE_BYTES).ok()?), path));
    home.known = paths.into_iter().flatten().filter_map(hash).map(|(hash, path)| (path, hash)).collect();
    Some(Home { original: Some(original), ..home })
}

/// Opens a map alone. It gets a description and points only if the author adds to them.
fn open_map(workplace: &Workplace, library: &Library, path: &Path) -> Result<Project, EditorError> {
    let bytes = workplace.read(path)?;
    bd1::read(&bytes).map_err(|cause| EditorError::file(path, cause))?;
    let place = workplace.locate(path).map_err(|cause| EditorError::file(path, cause))?;
    let folder = place.parent().unwrap_or(&place);
    // Its textures may lie anywhere in the game folder that it is in.
    let is_top = |above: &&Path| {
        above
            .file_name()
            .is_some_and(|name| ["addon", "data"].iter().any(|top| name.eq_ignore_ascii_case(top)))
    };
    let root = folder.ancestors().find(is_top).and_then(Path::parent).unwrap_or(folder);
    let map = plain(&place, root).ok_or_else(|| EditorError::refusal(path, "its name is not valid text"))?;
    let name = file_name(&map);

    let (mif, made_up) = templates::describe(library, &map[..map.len() - name.len()], name)?;
    let mut mission =
        library.load_from(Arc::new(Overlay(made_up, workplace.file_system.folder(root))), &mif)?;
    (mission.description.short_name, mission.description.long_name) =
        (stem(name).to_owned(), stem(name).to_owned());
    let mut home = Home::new(folder, format!("{}.mif", stem(name)));
    home.original = Some(Original { blocks: Some(name.to_owned()), points: None, is_bare: true });
    home.known.insert(name.to_owned(), xxh3_64(&bytes));
    Ok(Project {
        home: Some(home),
        texts: Texts::default(),
        ..Project::new(Origin::File(place.clone()), mission)
    })
}

fn from_grid(library: &Library, path: &Path) -> Result<Mission, EditorError> {
    let converted = oxops_content::convert(library, path, Path::new("map.bd1"))?;
    converted.warnings.iter().for_each(|warning| tracing::warn!("{warning}"));
    let bytes = converted.files.last().map_or(&[][..], |(_, bytes)| bytes);
    templates::furnish(library, bd1::read(bytes).map_err(|cause| EditorError::file(path, cause))?.blocks)
}

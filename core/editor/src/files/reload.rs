//! Taking in a mission's files when another program has changed them.
//!
//! The mission is read again as a whole, and then merged part by part with the one in the editor: the map, the
//! points, each message, each line of the description, and each value of the sidecar.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_content::path::stem;
use oxops_content::{Library, Mission, Problem, Sidecar};
use oxops_tables::Tables;
use toml::Value;
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::{EditorError, FILE_BYTES, Home, Origin, Project, Workplace};
use crate::blocks::bits;
use crate::document::{Document, Edit, Item};
use crate::media::{Media, has_extension};
use crate::references::{self, Reference};

/// What the mission was when it and its files last agreed.
#[derive(Clone, Default)]
pub(super) enum Base {
    #[default]
    AsOpened,
    Saved(Arc<Mission>),
    /// After a recovery, with files that have changed since the crash.
    Unknown,
}

/// What is known of changes to a project's files.
#[derive(Clone, Default)]
pub(crate) struct Watch {
    pub(super) base: Base,
    /// The stamp and the hash of each file, when it was last looked at.
    seen: BTreeMap<String, (u64, u64)>,
    /// Stands for the last changes that were not taken in.
    declined: Option<u64>,
    /// Why the files do not load, while they do not.
    pub(crate) error: Option<Problem>,
}

impl Watch {
    pub(super) fn since(base: Base) -> Self {
        Self { base, ..Self::default() }
    }
}

/// The mission as other programs have left it.
pub(crate) struct Outside {
    /// The files that they have changed.
    pub(crate) places: Vec<PathBuf>,
    project: Project,
    changes: u64,
}

/// The work of both the editor and the files.
pub(crate) struct Merged {
    mission: Mission,
    /// Whether they have changed the same thing, of which this then has the files' version.
    pub(crate) has_conflict: bool,
}

impl Workplace {
    /// A number that changes whenever a file does. `None` if there is none.
    pub(crate) fn stamp(&self, place: &Path) -> Option<u64> {
        let (folder, name) = (self.file_system.folder(place.parent()?), place.file_name()?.to_str()?);
        match folder.modified(name).and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok()) {
            Some(time) => Some(time.as_nanos() as u64),
            None => folder.read(name, FILE_BYTES).ok().map(|bytes| xxh3_64(&bytes)),
        }
    }
}

impl Home {
    /// The file by which its mission is opened.
    pub(super) fn entrance(&self) -> PathBuf {
        match self.original.as_ref().filter(|it| it.is_bare && !self.known.contains_key(&self.mif)) {
            Some(original) => self.folder.join(original.blocks.as_deref().unwrap_or_default()),
            None => self.path(),
        }
    }

    /// Its files but for pictures, models and sounds, with a sidecar or messages that have newly come.
    fn watched(&self, workplace: &Workplace) -> BTreeSet<String> {
        let mut paths: BTreeSet<_> =
            self.known.keys().filter(|path| Media::of(path).is_none()).cloned().collect();
        if self.known.contains_key(&self.mif) {
            let listing = workplace.file_system.folder(&self.folder).list("").unwrap_or_default();
            paths.extend(listing.into_iter().map(|entry| entry.name).find(|name| self.is_sidecar(name)));
            if !paths.iter().any(|path| has_extension(path, &["msg"])) {
                let points = paths
                    .iter()
                    .filter(|path| has_extension(path, &["pd1", "toml"]) && !self.is_sidecar(path));
                paths.extend(points.map(|path| format!("{}.msg", stem(path))).collect::<Vec<_>>());
            }
        }
        paths
    }
}

impl Project {
    /// The files that are not as we last read or wrote them, with their hashes. One that is gone is no change.
    fn changed_files(&mut self, workplace: &Workplace) -> Vec<(String, u64)> {
        let Some(home) = &self.home else { return Vec::new() };
        let (storage, seen) = (workplace.file_system.folder(&home.folder), &mut self.watch.seen);
        let changed = |path: String| {
            let stamp = workplace.stamp(&home.folder.join(&path))?;
            let hash = match seen.get(&path) {
                Some(&(last, hash)) if last == stamp => hash,
                _ => xxh3_64(&storage.read(&path, FILE_BYTES).ok()?),
            };
            seen.insert(path.clone(), (stamp, hash));
            (home.known.get(&path) != Some(&hash)).then_some((path, hash))
        };
        home.watched(workplace).into_iter().filter_map(changed).collect()
    }

    /// The mission on the disk, if it has changed and that has not been declined. What does not load is declined.
    /// `also` is a file of the mission's that the caller knows to have changed.
    pub(crate) fn outside(
        &mut self,
        workplace: &Workplace,
        library: &Library,
        also: Option<PathBuf>,
    ) -> Result<Option<Outside>, EditorError> {
        let (changed, mut hasher) = (self.changed_files(workplace), Xxh3Default::new());
        changed.hash(&mut hasher);
        let changes = hasher.digest();
        if self.watch.declined == Some(changes) {
            return Ok(None);
        }
        (self.watch.declined, self.watch.error) = (None, None);
        let Some(home) = self.home.as_ref().filter(|_| !changed.is_empty() || also.is_some()) else {
            return Ok(None);
        };
        let places = changed.iter().map(|(path, _)| home.folder.join(path)).chain(also).collect();
        let project = Self::open(workplace, library, Origin::File(home.entrance())).inspect_err(|error| {
            let file = changed.first().map_or(&home.mif, |(path, _)| path);
            (self.watch.declined, self.watch.error) =
                (Some(changes), Some(Problem::error(file, error.text())));
        })?;
        Ok(Some(Outside { places, project, changes }))
    }

    /// `ours` with what has changed outside.
    pub(crate) fn merge(&self, library: &Library, ours: &Mission, outside: &Outside) -> Merged {
        let theirs = &*outside.project.opened;
        let base = match &self.watch.base {
            Base::AsOpened => Some(&*self.opened),
            Base::Saved(mission) => Some(&**mission),
            Base::Unknown => None,
        };
        let homes = self.home.as_ref().zip(outside.project.home.as_ref());
        let has_changed = |is_it: &dyn Fn(&Home, &str) -> bool| {
            homes.is_none_or(|(old, new)| {
                new.known.iter().any(|(path, hash)| is_it(new, path) && old.known.get(path) != Some(hash))
            })
        };
        let is_own =
            |path: &str, own: Option<&Option<String>>| own.is_some_and(|own| own.as_deref() == Some(path));
        let sides = Sides { base, ours, theirs, has_conflict: Cell::new(false) };
        let mut mission = Mission { layers: ours.layers.clone(), ..theirs.clone() };

        let is_new = has_changed(&|home, path| is_own(path, home.original.as_ref().map(|it| &it.points)));
        mission.points = sides.settle(is_new, |it| &it.points.points).points.clone();
        let is_new = has_changed(&|_, path| has_extension(path, &["msg"]));
        for (number, text) in mission.messages.iter_mut().enumerate() {
            text.clone_from(&sides.settle(is_new, |it| &it.messages[number]).messages[number]);
        }
        let is_new = has_changed(&|home, path| path == home.mif);
        macro_rules! lines {
            ($($line:ident),*) => {$(
                mission.description.$line.clone_from(&sides.settle(is_new, |it| &it.description.$line).description.$line);
            )*};
        }
        lines!(short_name, long_name, sky, dark, extra_collision, pictures, briefing);

        let is_new = has_changed(&|home, path| is_own(path, home.original.as_ref().map(|it| &it.blocks)));
        let map = sides.settle(is_new, |it| (bits(&it.blocks.blocks), &it.textures));
        let parts_of = |side: &Mission| (side.sidecar.clone(), Arc::clone(&side.tables));
        let whole = sides.pick(has_changed(&|home, path| home.is_sidecar(path)), |it| &it.sidecar);
        let merged = whole.map(parts_of).or_else(|| self.merge_sidecars(library, ours, theirs));
        let (sidecar, tables) = merged.unwrap_or_else(|| parts_of(sides.conflict()));
        if [ours, theirs].into_iter().all(|other| fits(&sidecar, map, other)) {
            (mission.blocks, mission.textures) = (map.blocks.clone(), map.textures.clone());
            (mission.sidecar, mission.tables) = (sidecar, tables);
        } else {
            // Both stay as the files have them.
            sides.conflict();
        }
        Merged { mission, has_conflict: sides.has_conflict.get() }
    }

    /// A sidecar with the changes both of the editor and of the file, unless they are to the same thing.
    fn merge_sidecars(
        &self,
        library: &Library,
        ours: &Mission,
        theirs: &Mission,
    ) -> Option<(Sidecar, Arc<Tables>)> {
        let sides = [self.stored_sidecar.as_ref()?, &ours.sidecar, &theirs.sidecar];
        let [base, ours, theirs] = sides.map(|it| it.write().parse().ok().map(Value::Table));
        let merged = merge([base.as_ref(), ours.as_ref(), theirs.as_ref()])??;
        let sidecar = Sidecar::read("", merged.as_table()?.to_string().as_bytes()).ok()?;
        let tables = library.tables().with_parsed_overrides(sidecar.tables.clone()).ok()?;
        Some((sidecar, Arc::new(tables)))
    }

    /// Makes the files what saving changes.
    pub(crate) fn accept(&mut self, outside: Outside) {
        let (imports, exported) = (std::mem::take(&mut self.imports), self.exported.take());
        *self = Self { imports, exported, ..outside.project };
    }

    /// Leaves the changes out. Saving will ask before it replaces them.
    pub(crate) fn decline(&mut self, outside: &Outside) {
        self.watch.declined = Some(outside.changes);
    }

    /// Lets a mission name what is now in its home, wherever it was opened from.
    pub(crate) fn show_home(&self, workplace: &Workplace, document: &mut Document) {
        if let Some(home) = &self.home {
            document.add_layer(workplace.file_system.folder(&home.folder));
        }
    }
}

/// Whether a merged sidecar means the right blocks in the map of one side. A number that it has from the `other`
/// must stand for the same block in both maps, which it does not once a block before it has been deleted.
fn fits(sidecar: &Sidecar, map: &Mission, other: &Mission) -> bool {
    let uses = |sidecar: &Sidecar| {
        let mut uses = BTreeMap::<usize, usize>::new();
        for reference in references::of_sidecar(sidecar) {
            if let Reference::Block(index) = reference {
                *uses.entry(index).or_default() += 1;
            }
        }
        uses
    };
    let shape = |side: &Mission, index: usize| side.blocks.blocks.get(index).map(|block| block.vertices);
    let own = uses(&map.sidecar);
    let mut borrowed = uses(sidecar).into_iter().filter(|(index, count)| own.get(index) < Some(count));
    borrowed.all(|(index, _)| shape(other, index).is_none_or(|meant| shape(map, index) == Some(meant)))
}

struct Sides<'a> {
    base: Option<&'a Mission>,
    ours: &'a Mission,
    theirs: &'a Mission,
    has_conflict: Cell<bool>,
}

impl<'a> Sides<'a> {
    /// The side to take a part from, unless both have changed it. `is_new` says whether its file has changed.
    fn pick<T: PartialEq>(&self, is_new: bool, part: impl Fn(&'a Mission) -> T) -> Option<&'a Mission> {
        let [base, ours, theirs] = [self.base, Some(self.ours), Some(self.theirs)].map(|it| it.map(&part));
        if ours == base || ours == theirs {
            Some(self.theirs)
        } else {
            (!is_new || theirs == base).then_some(self.ours)
        }
    }

    /// The same for a part that cannot be merged any further.
    fn settle<T: PartialEq>(&self, is_new: bool, part: impl Fn(&'a Mission) -> T) -> &'a Mission {
        self.pick(is_new, part).unwrap_or_else(|| self.conflict())
    }

    /// Notes that the author has to be asked, and gives the side that is then offered.
    fn conflict(&self) -> &'a Mission {
        self.has_conflict.set(true);
        self.theirs
    }
}

impl Merged {
    /// Edits the document into it.
    pub(crate) fn apply(self, document: &mut Document) {
        let Mission { description, blocks, points, textures, messages, prop, sidecar, tables, .. } =
            self.mission;
        if bits(document.blocks()) != bits(&blocks.blocks) || document.points() != points.points {
            document.replace_lists(&blocks.blocks, &points.points);
        }
        if (&document.mission().blocks.textures, &document.mission().textures)
            != (&blocks.textures, &textures)
        {
            document.apply(Edit::Textures(blocks.textures, textures));
        }
        for (number, text) in messages.into_iter().enumerate() {
            if document.mission().messages[number] != text {
                document.apply(Edit::Message(number, text));
            }
        }
        if document.mission().prop != prop {
            document.apply(Edit::Prop(Box::new(prop)));
        }
        if document.mission().tables != tables {
            document.apply(Edit::Tables(tables));
        }
        if document.mission().sidecar != sidecar {
            document.apply(Edit::Sidecar(Box::new(sidecar)));
            document.selection.retain(|item| !matches!(item, Item::Extra(_)));
        }
        document.change_description(|file| *file = description);
    }
}

/// A three-way merge of values that may be absent, or `None` for a conflict. Tasks name crystals by their place
/// in the list, so a list is taken whole from one side.
fn merge([base, ours, theirs]: [Option<&Value>; 3]) -> Option<Option<Value>> {
    if ours == base || ours == theirs {
        return Some(theirs.cloned());
    }
    if theirs == base {
        return Some(ours.cloned());
    }
    let tables = [base.and_then(Value::as_table), Some(ours?.as_table()?), Some(theirs?.as_table()?)];
    let keys: BTreeSet<_> = tables.iter().flatten().flat_map(|table| table.keys()).collect();
    let mut merged = toml::Table::new();
    for key in keys {
        merged.extend(merge(tables.map(|table| table?.get(key)))?.map(|value| (key.clone(), value)));
    }
    Some(Some(merged.into()))
}

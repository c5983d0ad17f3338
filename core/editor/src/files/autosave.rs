//! Copies of unsaved work, for after a crash.
//!
//! One holds all that the author can edit, and how to open the rest again. Its texts are UTF-8, whatever
//! its mission's encoding. A running editor holds a lock on its own, so that no other takes it for a crash's.

use std::sync::Arc;
use std::time::SystemTime;

use oxops_content::path::stem;
use oxops_content::{Library, Mission, Problem, Sidecar, store};
use oxops_formats::bd1::{self, Block, BlockFile, TEXTURE_SLOTS, TextureName};
use oxops_formats::pd1::Point;
use oxops_i18n::Msg;
use oxops_port::files::{FileError, Lock};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::reload::{Base, Watch};
use super::{EditorError, Home, Origin, Project, Template, Workplace};
use crate::document::{Document, Edit, Outcome};
use crate::media::{self, has_extension};

const FOLDER: &str = "editor";
const EXTENSION: &str = "autosave";
const HEADER: &[u8] = b"oxops autosave 2\n";
const HEADER_1: &[u8] = b"oxops autosave 1\n";
const MAX_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub(crate) struct Snapshot<B = BlockFile, P = Point> {
    pub(crate) short_name: String,
    long_name: String,
    briefing: String,
    sky: u8,
    dark: bool,
    extra_collision: bool,
    pictures: [Option<String>; 2],
    blocks: B,
    textures: Vec<Option<String>>,
    points: Vec<P>,
    messages: Vec<String>,
    sidecar: String,
    origin: Origin,
    home: Option<Home>,
    imports: Vec<(String, Vec<u8>)>,
    /// The sidecar that was on the disk, as the base for a merge. It follows the rest, where oxops 0.1 wrote nothing.
    #[serde(skip)]
    stored_sidecar: Option<Sidecar>,
    /// When it was written. That follows in turn.
    #[serde(skip)]
    pub(crate) time: Option<SystemTime>,
}

/// Version 1 had room for ten textures, and a byte for each number of a point.
type Snapshot1 = Snapshot<([TextureName; TEXTURE_SLOTS], Vec<Block>, Vec<u8>), ([f32; 3], f32, [i8; 4])>;

impl From<Snapshot1> for Snapshot {
    fn from(old: Snapshot1) -> Self {
        let (textures, blocks, trailing) = old.blocks;
        let point = |(position, angle, [kind, a, b, id]): (_, _, [i8; 4])| {
            Point::new(kind, a, b, id).at(position, angle)
        };
        Self {
            short_name: old.short_name,
            long_name: old.long_name,
            briefing: old.briefing,
            sky: old.sky,
            dark: old.dark,
            extra_collision: old.extra_collision,
            pictures: old.pictures,
            blocks: BlockFile { textures: textures.into(), blocks, trailing },
            textures: old.textures,
            points: old.points.into_iter().map(point).collect(),
            messages: old.messages,
            sidecar: old.sidecar,
            origin: old.origin,
            home: old.home,
            imports: old.imports,
            stored_sidecar: None,
            time: None,
        }
    }
}

fn path_of(name: &str) -> String {
    format!("{FOLDER}/{name}.{EXTENSION}")
}

pub(super) fn encode(
    project: &Project,
    mission: &Mission,
    time: Option<SystemTime>,
) -> postcard::Result<Vec<u8>> {
    let (file, mut imports) = (mission.description.clone(), project.imports.clone());
    for path in media::named(mission).into_iter().filter(|path| media::is_imported(path)) {
        if imports.iter().all(|(known, _)| *known != path) {
            imports.extend(mission.layers.read(&path).ok().map(|bytes| (path, bytes)));
        }
    }
    let snapshot = Snapshot {
        short_name: file.short_name,
        long_name: file.long_name,
        briefing: file.briefing,
        sky: file.sky,
        dark: file.dark,
        extra_collision: file.extra_collision,
        pictures: file.pictures,
        blocks: mission.blocks.clone(),
        textures: mission.textures.to_vec(),
        points: mission.points.points.clone(),
        messages: mission.messages.clone(),
        sidecar: mission.sidecar.write(),
        origin: project.origin.clone(),
        home: project.home.clone(),
        imports,
        stored_sidecar: None,
        time: None,
    };
    postcard::to_extend(
        &(snapshot, project.stored_sidecar.as_ref().map(Sidecar::write), time),
        HEADER.to_vec(),
    )
}

/// An autosave that this editor has to itself, until this is dropped.
pub(crate) struct Autosave {
    name: String,
    _lock: Lock,
}

impl Autosave {
    /// Claims one by its name, unless a running editor has.
    pub(crate) fn claim(workplace: &Workplace, name: &str) -> Result<Self, EditorError> {
        Self::lock(workplace, name)
            .map_err(|cause| EditorError::file(workplace.folder.join(path_of(name)), cause))
    }

    fn lock(workplace: &Workplace, name: &str) -> Result<Self, FileError> {
        Ok(Self { _lock: store::try_lock(&*workplace.storage(), &path_of(name))?, name: name.to_owned() })
    }

    /// Claims a name that no file has yet, and that sorts as `session` does.
    pub(crate) fn fresh(workplace: &Workplace, session: &str) -> Result<Self, EditorError> {
        let mut number = 0;
        loop {
            let name = store::numbered(session, "", number);
            match Self::lock(workplace, &name) {
                Ok(own) if !names(workplace).contains(&name) => return Ok(own),
                Ok(_) | Err(FileError::Locked) => number += 1,
                Err(cause) => return Err(EditorError::file(workplace.folder.join(path_of(&name)), cause)),
            }
        }
    }

    pub(crate) fn write(
        &self,
        workplace: &Workplace,
        project: &Project,
        mission: &Mission,
        now: Option<SystemTime>,
    ) -> Result<(), EditorError> {
        let path = path_of(&self.name);
        let place = workplace.folder.join(&path);
        let bytes = encode(project, mission, now).map_err(|cause| EditorError::file(&place, cause))?;
        workplace.storage().write(&path, &bytes).map_err(|cause| EditorError::file(&place, cause))
    }

    pub(crate) fn remove(self, workplace: &Workplace) {
        // One that stays is only offered again.
        let _ = workplace.storage().remove(&path_of(&self.name));
    }
}

fn names(workplace: &Workplace) -> Vec<String> {
    let entries = workplace.storage().list(FOLDER).unwrap_or_default().into_iter();
    let autosaves = entries.filter(|entry| has_extension(&entry.name, &[EXTENSION]));
    autosaves.map(|entry| stem(&entry.name).to_owned()).collect()
}

/// An autosave that no running editor has.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Abandoned {
    pub(crate) time: Option<SystemTime>,
    pub(crate) name: String,
    pub(crate) mission: String,
}

/// The last to be written comes first.
pub(crate) fn abandoned(workplace: &Workplace) -> Vec<Abandoned> {
    let read = |name: String| {
        let snapshot =
            Snapshot::read(workplace, &name).inspect_err(|error| tracing::warn!("{error}")).ok()?;
        let time = snapshot.time.or_else(|| workplace.storage().modified(&path_of(&name)));
        Some(Abandoned { time, name, mission: snapshot.short_name })
    };
    let free = names(workplace).into_iter().filter(|name| Autosave::lock(workplace, name).is_ok());
    let mut all: Vec<_> = free.filter_map(read).collect();
    all.sort_by(|one, other| other.cmp(one));
    all
}

impl Snapshot {
    pub(crate) fn read(workplace: &Workplace, name: &str) -> Result<Self, EditorError> {
        Self::read_at(workplace, &path_of(name))
    }

    /// Reads one by its path in the workplace.
    pub(crate) fn read_at(workplace: &Workplace, name: &str) -> Result<Self, EditorError> {
        let refuse = |cause: &dyn std::fmt::Display| EditorError::refusal(workplace.folder.join(name), cause);
        let bytes = workplace.storage().read(name, MAX_BYTES).map_err(|cause| refuse(&cause))?;
        let taken = match bytes.split_at_checked(HEADER.len()) {
            Some((HEADER, body)) => postcard::take_from_bytes::<Self>(body),
            Some((HEADER_1, body)) => {
                postcard::take_from_bytes::<Snapshot1>(body).map(|(old, rest)| (old.into(), rest))
            }
            _ => return Err(refuse(&"this is no autosave of this version of oxops")),
        };
        let (mut snapshot, rest) = taken.map_err(|cause| refuse(&format!("it is damaged: {cause}")))?;
        let (stored, rest) = postcard::take_from_bytes::<Option<&str>>(rest).unwrap_or_default();
        snapshot.time = postcard::from_bytes(rest).unwrap_or_default();
        snapshot.stored_sidecar = stored.and_then(|text| Sidecar::read(name, text.as_bytes()).ok());
        bd1::check_finite(&snapshot.blocks.blocks).map_err(|cause| refuse(&cause))?;
        Ok(snapshot)
    }

    /// If its sidecar does not load, keeps that in a file, goes on with the entries that do, and gives what to
    /// tell the author.
    pub(crate) fn salvage(&mut self, workplace: &Workplace) -> Result<Vec<Problem>, EditorError> {
        let Err(fault) = Sidecar::read("", self.sidecar.as_bytes()) else { return Ok(Vec::new()) };
        let path = |number| store::numbered(&format!("{FOLDER}/recovered"), ".toml", number);
        let kept = store::create(&*workplace.storage(), path, self.sidecar.as_bytes())
            .map_err(|cause| EditorError::file(workplace.folder.join(path(0)), cause))?;
        self.sidecar = valid_entries(self.sidecar.parse().unwrap_or_default()).to_string();
        let note = Msg("editor-recovered-in-part").with("file", workplace.folder.join(kept).display());
        Ok(vec![Problem::warning("", note), fault])
    }

    /// How many blocks and points it has.
    pub(super) fn counts(&self) -> (usize, usize) {
        (self.blocks.blocks.len(), self.points.len())
    }

    /// Opens what the work began from or, if that is gone, an empty mission that has yet to be named.
    pub(crate) fn reopen(
        &mut self,
        workplace: &Workplace,
        library: &Library,
    ) -> Result<Project, EditorError> {
        let project = Project::open(workplace, library, self.origin.clone()).or_else(|error| {
            tracing::warn!("{error}");
            self.home = None;
            Project::open(workplace, library, Origin::Template(Template::Empty))
        })?;
        // A sidecar that has changed since is no base for a merge.
        let is_as_left =
            self.home.as_ref().map(|home| &home.known) == project.home.as_ref().map(|home| &home.known);
        let stored_sidecar =
            self.stored_sidecar.take().or_else(|| project.stored_sidecar.clone().filter(|_| is_as_left));
        Ok(Project {
            home: self.home.take(),
            imports: std::mem::take(&mut self.imports),
            stored_sidecar,
            watch: Watch::since(if is_as_left { Base::AsOpened } else { Base::Unknown }),
            ..project
        })
    }

    /// Edits the reopened mission into what it was.
    pub(crate) fn restore(self, document: &mut Document, library: &Library) -> Outcome {
        document.replace_lists(&self.blocks.blocks, &self.points);
        let slots =
            self.textures.len().min(self.blocks.textures.len()).clamp(TEXTURE_SLOTS, bd1::MAX_TEXTURES);
        let (mut names, mut paths) = (self.blocks.textures, self.textures);
        names.resize(slots, TextureName::default());
        paths.resize(slots, None);
        document.apply(Edit::Textures(names, paths));
        for (number, text) in self.messages.into_iter().take(document.mission().messages.len()).enumerate() {
            document.apply(Edit::Message(number, text));
        }
        if let Ok(sidecar) = Sidecar::read("", self.sidecar.as_bytes()) {
            // If the user's own tables have lost a row since, the list of problems tells of the kinds that are gone.
            if let Ok(tables) = library.tables().with_parsed_overrides(sidecar.tables.clone()) {
                document.apply(Edit::Tables(Arc::new(tables)));
            }
            document.apply(Edit::Sidecar(Box::new(sidecar)));
        }
        document.change_description(|file| {
            (file.short_name, file.long_name, file.briefing) =
                (self.short_name, self.long_name, self.briefing);
            (file.sky, file.dark, file.extra_collision) = (self.sky, self.dark, self.extra_collision);
            file.pictures = self.pictures;
        });
        Ok(())
    }
}

/// As much of a sidecar as loads: each key whole, or else without the rows and the named entries that are at fault.
fn valid_entries(sidecar: Table) -> Table {
    let mut kept = Table::new();
    let mut keep = |key: &String, value: Value| {
        let mut longer = kept.clone();
        longer.insert(key.clone(), value);
        Sidecar::read("", longer.to_string().as_bytes()).map(|_| kept = longer).is_ok()
    };
    for (key, value) in sidecar {
        match value {
            _ if keep(&key, value.clone()) => {}
            Value::Array(rows) => keep_by_halves(&rows, |rows| keep(&key, rows.into())),
            Value::Table(entries) => keep_by_halves(&Vec::from_iter(entries), |entries| {
                keep(&key, Table::from_iter(entries).into())
            }),
            _ => {}
        }
    }
    kept
}

/// Offers `keep` ever more of the items, in their order. Halving finds a faulty one in a few tries.
fn keep_by_halves<T: Clone>(items: &[T], mut keep: impl FnMut(Vec<T>) -> bool) {
    let (mut valid, mut left) = (Vec::new(), vec![items]);
    while let Some(part) = left.pop() {
        if keep([&valid[..], part].concat()) {
            valid.extend_from_slice(part);
        } else if part.len() > 1 {
            let (first, second) = part.split_at(part.len() / 2);
            left.extend([second, first]);
        }
    }
}

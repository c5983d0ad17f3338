//! The editor used as an author would use it, with no window.

mod blocks;
mod building;
mod exchange;
mod files;
mod history;
mod live;
mod logic;
#[path = "../../../formats/tests/formats/mutation.rs"]
pub(crate) mod mutation;
mod points;
mod reuse;
mod seeing;
mod shaping;
mod sidecar;
mod textures;
mod things;

use std::path::Path;
use std::sync::Arc;

use glam::{Vec3, vec3};
use oxops_content::{Library, LibraryOptions, Mission};
use oxops_formats::picture::{self, Picture};
use oxops_formats::{bd1, mif, pd1};
use oxops_port::files::{FileSystem, Files, MemoryFiles, Storage};

use crate::Workplace;
use crate::model::form::{Control, Field, Value};
use crate::model::{Action, Editor};
use crate::pick::Pointer;
use crate::tools::ToolKind;
use crate::viewport::Aspect;
use crate::workspace::Workspace;

/// A disk with a game folder that has some textures, each of which holds its own name.
fn disk() -> MemoryFiles {
    let names = [
        "paving", "brick", "concrete", "crate", "plaster", "wood", "metal", "grass", "asphalt", "door",
        "snow",
    ];
    let picture = |name: &str| {
        let letter = |x, _| [name.as_bytes()[x as usize]; 4];
        picture::write_bmp(&Picture::from_fn(name.len() as u32, 1, letter)).unwrap()
    };
    let textures = names.map(|name| (format!("game/data/texture/{name}.bmp"), picture(name)));
    textures.into_iter().chain([("game/data/briefing/np.bmp".to_owned(), picture("np"))]).collect()
}

fn library(disk: Arc<dyn FileSystem>, game_folder: Option<&str>) -> Library {
    Library::new(
        disk,
        LibraryOptions { game_folder: game_folder.map(Into::into), ..LibraryOptions::default() },
    )
    .unwrap()
}

/// Everything under a folder, by path.
fn tree(files: &dyn Files, folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = files.list(folder).unwrap_or_default().into_iter().flat_map(|entry| {
        let path = format!("{folder}/{}", entry.name).trim_start_matches('/').to_owned();
        if entry.is_folder {
            tree(files, &path)
        } else {
            vec![(path.clone(), files.read(&path, u64::MAX).unwrap())]
        }
    });
    entries.collect()
}

/// All that the author can edit.
fn bytes(mission: &Mission) -> Vec<Vec<u8>> {
    let rest = format!("{:?} {:?} {}", mission.messages, mission.textures, mission.sidecar.write());
    let files = [bd1::write(&mission.blocks), pd1::write(&mission.points), mif::write(&mission.description)];
    files.into_iter().map(Result::unwrap).chain([rest.into_bytes()]).collect()
}

fn find<T>(fields: Vec<Field<T>>, label: &str) -> Field<T> {
    let is_it = |field: &Field<T>| {
        oxops_languages::english().say(field.label) == label
            || matches!(&field.control, Control::Choice { options, .. } if field.label.0.is_empty() && options.iter().any(|option| option == label))
    };
    fields.into_iter().find(is_it).unwrap_or_else(|| panic!("there is no field {label:?}"))
}

fn option<T>(field: &Field<T>, name: &str) -> Value {
    let Control::Choice { options, .. } = &field.control else { panic!("{:?} is no choice", field.label) };
    Value::Choice(
        options
            .iter()
            .position(|option| option.starts_with(name))
            .unwrap_or_else(|| panic!("no {name:?} in {options:?}")),
    )
}

struct Author {
    workspace: Workspace,
}

impl Author {
    fn on(disk: Arc<dyn FileSystem>, session: &str, start: Option<&str>) -> Self {
        let (workplace, library) = (Workplace::new(disk.clone(), "/home"), library(disk, Some("/game")));
        Self {
            workspace: Workspace::new(workplace, library, session.to_owned(), start.map(Path::new)).unwrap(),
        }
    }

    fn from_template(disk: &MemoryFiles, name: &str) -> Self {
        let mut author = Self::on(Arc::new(disk.clone()), "1", None);
        author.click_in_dialog(name);
        author
    }

    fn new() -> Self {
        Self::from_template(&disk(), "Empty")
    }

    /// With a room from -100 to 100.
    fn in_a_room() -> Self {
        let mut author = Self::new();
        author.take(ToolKind::Draw).drag([-100.0, -100.0], [100.0, 100.0]);
        author
    }

    fn editor(&mut self) -> &mut Editor {
        &mut self.workspace.editor
    }

    fn mission(&self) -> &Mission {
        self.workspace.editor.mission()
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.editor().perform(action);
        self
    }

    fn take(&mut self, tool: ToolKind) -> &mut Self {
        self.act(Action::Use(tool))
    }

    fn pointer(&self, aspect: Aspect, at: Vec3) -> Pointer {
        let view = self.workspace.editor.views[aspect as usize];
        Pointer::new(view, view.project(at).unwrap())
    }

    fn drag_in(&mut self, aspect: Aspect, from: Vec3, to: Vec3) -> &mut Self {
        let [press, middle, release] = [from, from.midpoint(to), to].map(|at| self.pointer(aspect, at));
        self.editor().press(press);
        self.editor().point_at(middle);
        self.editor().point_at(release);
        self.editor().release();
        self
    }

    /// Drags in the top view, by X and Z.
    fn drag(&mut self, from: [f32; 2], to: [f32; 2]) -> &mut Self {
        self.drag_in(Aspect::Top, vec3(from[0], 0.0, from[1]), vec3(to[0], 0.0, to[1]))
    }

    fn click(&mut self, at: [f32; 2]) -> &mut Self {
        self.drag(at, at)
    }

    fn set(&mut self, field: &Field<Editor>, value: Value) -> &mut Self {
        self.editor().set(field, value);
        self.editor().finish_field();
        self
    }

    fn enter(&mut self, label: &str, value: Value) -> &mut Self {
        self.set(&find(self.workspace.editor.page_form(), label), value)
    }

    fn choose(&mut self, label: &str, name: &str) -> &mut Self {
        let field = find(self.workspace.editor.page_form(), label);
        self.set(&field, option(&field, name))
    }

    fn set_tool(&mut self, label: &str, name: &str) -> &mut Self {
        let field = find(self.workspace.editor.tool_form(), label);
        self.set(&field, option(&field, name))
    }

    fn place(&mut self, thing: &str, at: [f32; 2]) -> &mut Self {
        self.take(ToolKind::Place).set_tool(thing, thing).click(at)
    }

    fn click_in_dialog(&mut self, name: &str) {
        let field = find(self.workspace.dialog_form(), name);
        field.set(&mut self.workspace, option(&field, name)).unwrap();
    }

    fn problems(&mut self) -> Vec<String> {
        let problems = self.editor().review().problems.iter();
        problems.map(|problem| oxops_languages::english().format(problem.cause())).collect()
    }
}

fn put(disk: &MemoryFiles, path: &str, bytes: impl AsRef<[u8]>) {
    disk.write(path, bytes.as_ref()).unwrap();
}

//! Models in any form that oxops reads: `.x`, glTF and OBJ. Each is known by its content, whatever it is called.
//!
//! A glTF or an OBJ may name files beside it. It reaches them only through the [`Layers`] that it lies in, and only
//! a `.bin`, a `.mtl` or a picture, so that nothing else can get into what is packed for others.

mod accessor;
pub(crate) mod atlas;
mod gltf_reader;
pub(crate) mod gltf_writer;
mod obj_reader;
pub(crate) mod obj_writer;
pub(crate) mod scene;
#[cfg(test)]
mod tests;

use std::path::Path;

use glam::Vec3;
use oxops_formats::x::{self, Mesh};
use oxops_formats::{media, picture};

use self::atlas::Atlas;
use self::scene::{Image, Scene};
use crate::{Layers, Library, Problem, explain, limits, path};

const EXTENSIONS: [&str; 4] = ["x", "gltf", "glb", "obj"];
/// The most bytes that one model may draw from its buffers and its neighbours together.
const NEIGHBOUR_BYTES: usize = 128 << 20;
/// What is wider than this both ways is taken for a building.
const BUILDING_SIDE: f32 = 60.0;

/// Whether a path has the extension of a model.
pub fn is_model_name(name: &str) -> bool {
    let name = path::tidy(name);
    EXTENSIONS.iter().any(|extension| path::has_extension(&name, extension))
}

/// The extension that these bytes should have, if they are a picture, a sound, or a model that needs no other file.
pub fn media_kind(bytes: &[u8]) -> Option<&'static str> {
    media::kind(bytes).or_else(|| Some(Model::read("", bytes).ok()?.extension))
}

/// A model, with its objects and materials.
#[derive(Clone, Debug)]
pub struct Model {
    pub(crate) scene: Scene,
    name: String,
    extension: &'static str,
    /// The file itself, if it draws on no other.
    whole: Option<Vec<u8>>,
    /// The files that it names and can do without, but that cannot be read.
    pub warnings: Vec<Problem>,
}

/// What a model is read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Drawing,
    /// A quad stays as it is written, even a concave one: it may be the face of a block.
    Blocks,
}

impl Model {
    /// Reads a model with no files beside it. `name` is what a message calls it.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Self::read_in(&Layers::default(), name, name, bytes, Purpose::Drawing)
    }

    /// Reads the model that lies at `path` in some layers.
    pub(crate) fn read_in(
        layers: &Layers,
        path: &str,
        name: &str,
        bytes: &[u8],
        purpose: Purpose,
    ) -> Result<Self, Problem> {
        let folder = path::split(&path::tidy(path)).0.to_owned();
        let mut beside =
            Neighbours { layers, folder, room: NEIGHBOUR_BYTES, are_used: false, missed: Vec::new() };
        let is_named = |extension| path::has_extension(&path::tidy(path), extension);
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        let (extension, scene) = if bytes.starts_with(b"glTF") {
            ("glb", gltf_reader::read(name, bytes, &mut beside)?)
        } else if start.starts_with(b"{") {
            ("gltf", gltf_reader::read(name, bytes, &mut beside)?)
        } else {
            match x::read(bytes) {
                Ok(mesh) => ("x", Scene::of_mesh(path::stem(path::split(name).1), mesh)),
                Err(error) if bytes.starts_with(b"xof ") => {
                    return Err(Problem::error(name, explain(&error)));
                }
                Err(error) => match obj_reader::read(name, bytes, &mut beside, purpose) {
                    Ok(scene) => ("obj", scene),
                    Err(problem) if is_named("obj") => return Err(problem),
                    Err(_) if is_named("glb") || is_named("gltf") => {
                        ("gltf", gltf_reader::read(name, bytes, &mut beside)?)
                    }
                    Err(_) => return Err(Problem::error(name, explain(&error))),
                },
            }
        };
        let warnings = beside.missed.into_iter().map(|cause| Problem::warning(name, cause)).collect();
        let whole = (!beside.are_used).then(|| bytes.to_vec());
        Ok(Self { scene, name: name.to_owned(), extension, whole, warnings })
    }

    /// All of it in one mesh, for any picture that was painted to fit its texture coordinates.
    pub fn mesh(&self) -> Mesh {
        self.scene.merged(|_, _| {})
    }

    /// The same, for its [own picture](Self::own_picture).
    pub fn mesh_for_own_picture(&self) -> Mesh {
        let atlas = Atlas::of(&self.scene);
        self.scene.merged(|part, uvs| atlas.place(part, uvs))
    }

    /// Whether its materials give it a picture or a colour.
    pub fn has_own_picture(&self) -> bool {
        Atlas::of(&self.scene).shows_something()
    }

    /// The file of a picture that shows all its materials.
    pub fn own_picture(&self) -> Result<Vec<u8>, Problem> {
        let atlas = Atlas::of(&self.scene);
        if !atlas.shows_something() {
            return Err(Problem::error(&self.name, "it has no picture or colour of its own; name a picture"));
        }
        match atlas.only_image() {
            Some(image) => Ok(image.bytes.clone()),
            None => picture::write_dds(&atlas.paint())
                .map_err(|error| Problem::error(&self.name, explain(&error))),
        }
    }

    /// The lowest and the highest corner of the box around it.
    fn bounds(&self) -> (Vec3, Vec3) {
        let corners = self.scene.parts().flat_map(|part| &part.mesh.positions).map(|&at| Vec3::from(at));
        corners.map(|at| (at, at)).reduce(|all, at| (all.0.min(at.0), all.1.max(at.1))).unwrap_or_default()
    }

    /// Whether it is more likely a map than a thing in one: oxops made it of blocks, or it is as large as a building.
    pub fn is_a_map(&self) -> bool {
        let (low, high) = self.bounds();
        self.extension != "x"
            && ((high - low).x.min((high - low).z) > BUILDING_SIDE
                || self.scene.objects.iter().any(|object| object.block_number().is_some()))
    }

    /// One file that holds it all, and its extension. That is a `.glb` unless its own file will do.
    pub fn packed(&self) -> (&'static str, Vec<u8>) {
        match &self.whole {
            Some(bytes) => (self.extension, bytes.clone()),
            None => ("glb", gltf_writer::binary(&self.scene)),
        }
    }
}

/// The files beside a model.
struct Neighbours<'a> {
    layers: &'a Layers,
    folder: String,
    /// The bytes that may yet be taken.
    room: usize,
    are_used: bool,
    missed: Vec<String>,
}

impl Neighbours<'_> {
    fn spend(&mut self, bytes: usize) -> Result<(), String> {
        let left = self.room.checked_sub(bytes);
        self.room = left.unwrap_or(0);
        left.map(drop)
            .ok_or_else(|| format!("too many bytes in buffers and pictures: the limit is {NEIGHBOUR_BYTES}"))
    }

    /// Reads a file by its path from the model. Exporters often write a path that holds only on their own machine,
    /// so its tails are tried too.
    fn read(&mut self, name: &str) -> Result<Vec<u8>, String> {
        self.spend(1)?;
        let parsed = path::DataPath::parse(name);
        let tails = (0..parsed.names.len()).rev().take(limits::PATH_DEPTH).rev();
        let tails = tails.map(|skipped| parsed.names[skipped..].join("/"));
        let find = |name: &str| self.layers.find(&path::join(&self.folder, name));
        let found = find(name).or_else(|error| tails.filter_map(|tail| find(&tail).ok()).next().ok_or(error));
        let bytes = found.and_then(|found| found.read(limits::FILE_BYTES));
        let bytes = bytes.map_err(|error| format!("cannot open \"{name:.200}\": {error}"))?;
        self.spend(bytes.len())?;
        self.are_used = true;
        Ok(bytes)
    }

    /// The same, for a kind of file that only its extension tells.
    fn read_a(&mut self, extension: &str, name: &str) -> Result<Vec<u8>, String> {
        if !path::has_extension(&path::tidy(name), extension) {
            return Err(format!("expected the name of a .{extension} file, found \"{name:.200}\""));
        }
        self.read(name)
    }

    /// Notes what the model can do without.
    fn optional<T>(&mut self, found: Result<T, String>) -> Option<T> {
        let has_room = self.missed.len() < limits::PROBLEMS_PER_CHECK;
        found.map_err(|cause| self.missed.extend(has_room.then_some(cause))).ok()
    }

    fn image(&mut self, name: &str, bytes: Result<Vec<u8>, String>) -> Option<Image> {
        let image = bytes.and_then(|bytes| {
            Image::new(name, bytes).ok_or_else(|| format!("\"{name:.200}\" is no BMP, DDS, PNG, JPEG or TGA"))
        });
        self.optional(image)
    }
}

impl Layers {
    /// Reads a model, with what it names beside it.
    pub fn read_model(&self, path: &str) -> Result<Model, Problem> {
        let name = path::tidy(path);
        let bytes = self.read(path).map_err(|error| Problem::error(&name, explain(&error)))?;
        Model::read_in(self, path, &name, &bytes, Purpose::Drawing)
    }

    /// A picture, a sound or a model as one file that needs no other, with the extension that it should have. No
    /// other file is given, whatever it is called: it could be a private key.
    pub fn read_media(&self, path: &str) -> Option<(&'static str, Vec<u8>)> {
        let bytes = self.read(path).ok()?;
        match media::kind(&bytes) {
            Some(kind) => Some((kind, bytes)),
            None => Some(Model::read_in(self, path, path, &bytes, Purpose::Drawing).ok()?.packed()),
        }
    }

    /// Like [`read_or_warn`](Self::read_or_warn), giving a model as one file that [`Model::read`] takes.
    pub fn model_or_warn(&self, path: &str) -> Option<Vec<u8>> {
        let bytes = self.read_or_warn(path)?;
        if bytes.starts_with(b"xof ") {
            return Some(bytes);
        }
        self.or_warn(path, Model::read_in(self, path, path, &bytes, Purpose::Drawing)).map(|it| it.packed().1)
    }

    /// Likewise, giving a picture's file. The path of a model stands for that model's own picture.
    pub fn picture_or_warn(&self, path: &str) -> Option<Vec<u8>> {
        let bytes = self.read_or_warn(path)?;
        if !is_model_name(path) {
            return Some(bytes);
        }
        let model = self.or_warn(path, Model::read_in(self, path, path, &bytes, Purpose::Drawing))?;
        model.warnings.iter().for_each(|warning| self.warn_once(path, warning.cause()));
        self.or_warn(path, model.own_picture())
    }

    fn or_warn<T>(&self, path: &str, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.warn_once(path, problem.placed())).ok()
    }
}

impl Library {
    /// Reads a model that the user has pointed at.
    pub fn model_at(&self, place: &Path) -> Result<Model, Problem> {
        let name = place.to_string_lossy();
        let unopened = |error| Problem::error(&*name, explain(&error));
        let home = self.home_of(place).map_err(unopened)?;
        let bytes = home.read(limits::FILE_BYTES).map_err(unopened)?;
        Model::read_in(&self.layers_at(&home), &home.path_in_game(), &name, &bytes, Purpose::Drawing)
    }
}

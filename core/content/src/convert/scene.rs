//! A map or model as modelling programs want it: right-handed, and divided by material.

use std::path::PathBuf;

use oxops_formats::bd1::BlockFile;
use oxops_formats::picture;
use oxops_formats::text::Encoding;
use oxops_formats::x::Mesh;

use crate::{Layers, limits};

pub(super) struct Scene {
    pub(super) name: String,
    /// Only those that have triangles.
    pub(super) parts: Vec<Part>,
}

pub(super) struct Part {
    /// Right-handed with Y up; fronts run anticlockwise. V still runs down.
    pub(super) mesh: Mesh,
    pub(super) material: Option<Material>,
}

pub(super) struct Material {
    pub(super) name: String,
    pub(super) texture: Option<Texture>,
}

pub(super) struct Texture {
    /// Where it was found: an absolute path, unless it is in the free pack.
    pub(super) location: PathBuf,
    /// The picture as a JPEG or PNG, which is all that glTF allows.
    pub(super) bytes: Vec<u8>,
    pub(super) media_type: &'static str,
    pub(super) has_alpha: bool,
}

impl Texture {
    /// Loads a picture from the game data, or says why not.
    pub(super) fn load(layers: &Layers, path: &str) -> Result<Self, String> {
        let found = layers.find(path).map_err(|error| error.to_string())?;
        let bytes = found.read(limits::FILE_BYTES).map_err(|error| error.to_string())?;
        let picture = picture::read(&bytes).map_err(|error| error.to_string())?;
        let (bytes, media_type) = match bytes[..] {
            [0xff, 0xd8, ..] => (bytes, "image/jpeg"),
            _ => (picture::write_png(&picture).map_err(|error| error.to_string())?, "image/png"),
        };
        let has_alpha = picture.pixels().iter().any(|&[.., alpha]| alpha < u8::MAX);
        Ok(Self { location: found.describe().into(), bytes, media_type, has_alpha })
    }
}

impl Scene {
    fn new(name: String, parts: impl IntoIterator<Item = (Mesh, Option<Material>)>) -> Self {
        let parts = parts.into_iter().filter(|(mesh, _)| !mesh.triangles.is_empty());
        Self {
            name,
            parts: parts.map(|(mesh, material)| Part { mesh: other_hand(mesh), material }).collect(),
        }
    }

    pub(super) fn of_model(name: String, mesh: Mesh) -> Self {
        Self::new(name, [(mesh, None)])
    }

    /// One part for each texture slot in use.
    pub(super) fn of_map(
        name: String,
        map: &BlockFile,
        encoding: Encoding,
        textures: Vec<Option<Texture>>,
    ) -> Self {
        let mut meshes = vec![Mesh::default(); textures.len()];
        for (slot, corners) in drawn_faces(map) {
            meshes[slot].add_polygon(corners);
        }
        let parts = textures.into_iter().zip(meshes).enumerate().map(|(slot, (texture, mesh))| {
            let name = format!("{slot} {}", map.textures[slot].decode(encoding)).trim_end().to_owned();
            (mesh, Some(Material { name, texture }))
        });
        Self::new(name, parts)
    }
}

/// A place, and its texture coordinates.
type Corner = ([f32; 3], [f32; 2]);

/// The texture slot and the corners of each face that the game draws.
fn drawn_faces(map: &BlockFile) -> impl Iterator<Item = (usize, [Corner; 4])> {
    let faces = map.blocks.iter().flat_map(|block| (0..block.faces.len()).map(move |face| (block, face)));
    faces.filter_map(|(block, face)| {
        let slot = block.faces[face].slot(map.textures.len())?;
        Some((slot, block.corners(face).map(|corner| (corner.position, corner.uv))))
    })
}

/// All of those in one mesh.
pub(super) fn map_mesh(map: &BlockFile) -> Mesh {
    let mut mesh = Mesh::default();
    drawn_faces(map).for_each(|(_, corners)| mesh.add_polygon(corners));
    mesh
}

/// The same shape in coordinates of the other handedness, either way. Negating Z keeps it from being
/// mirrored; reversing each triangle trades the game's clockwise fronts for anticlockwise ones.
pub(super) fn other_hand(mut mesh: Mesh) -> Mesh {
    for [_, _, z] in &mut mesh.positions {
        // Unlike negation, this never makes a negative zero.
        *z = 0.0 - *z;
    }
    for triangle in &mut mesh.triangles {
        triangle.swap(1, 2);
    }
    mesh
}

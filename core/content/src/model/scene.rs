//! Objects and their materials: what a glTF or an OBJ is read into, and written from. It is in the game's axes.

use oxops_formats::limits::{MODEL_TRIANGLES, MODEL_VERTICES};
use oxops_formats::x::Mesh;
use oxops_formats::{media, picture};

/// What the object of a block is called, before its number.
pub(crate) const BLOCK: &str = "block";
/// What the material of faces that are solid but never drawn is called.
pub(crate) const UNDRAWN: &str = "undrawn";
/// The most runs of faces with one material: six for each block of the largest map.
const MAX_PARTS: usize = 400_000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Scene {
    pub(crate) objects: Vec<Object>,
    pub(crate) materials: Vec<Material>,
    pub(crate) images: Vec<Image>,
}

#[derive(Clone, Debug)]
pub(crate) struct Object {
    pub(crate) name: String,
    /// Only those that have triangles.
    pub(crate) parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) mesh: Mesh,
    pub(crate) material: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Material {
    pub(crate) name: String,
    /// Linear red, green, blue and opacity, by which its picture is multiplied.
    pub(crate) colour: [f32; 4],
    pub(crate) image: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Image {
    pub(crate) name: String,
    /// A picture's file.
    pub(crate) bytes: Vec<u8>,
    pub(crate) extension: &'static str,
    /// Whether it is known to have pixels that are not opaque.
    pub(crate) has_alpha: bool,
}

impl Image {
    /// `None` for a file that is no picture.
    pub(crate) fn new(name: &str, bytes: Vec<u8>) -> Option<Self> {
        let extension =
            media::kind(&bytes).filter(|kind| ["bmp", "dds", "png", "jpg", "tga"].contains(kind))?;
        Some(Self { name: name.to_owned(), bytes, extension, has_alpha: false })
    }

    /// Its file as a JPEG or a PNG, which is all that glTF allows, with the extension.
    pub(crate) fn for_the_web(&self) -> Option<(&'static str, Vec<u8>)> {
        match self.extension {
            "png" | "jpg" => Some((self.extension, self.bytes.clone())),
            _ => Some(("png", picture::write_png(&picture::read(&self.bytes).ok()?).ok()?)),
        }
    }
}

impl Material {
    pub(crate) fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), colour: [1.0; 4], image: None }
    }

    pub(crate) fn is_undrawn(&self) -> bool {
        self.name.strip_prefix(UNDRAWN).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    }
}

impl Object {
    /// The number of the block that it was made of. Blender calls a copy `block 12.001`, and that has the same.
    pub(crate) fn block_number(&self) -> Option<usize> {
        let rest = self.name.strip_prefix(BLOCK)?.strip_prefix([' ', '_'])?;
        rest.split(['.', '_', ' ']).next()?.parse().ok()
    }
}

impl Scene {
    pub(crate) fn of_mesh(name: &str, mesh: Mesh) -> Self {
        let parts = Some(Part { mesh, material: None }).filter(|part| !part.mesh.triangles.is_empty());
        Self {
            objects: vec![Object { name: name.to_owned(), parts: parts.into_iter().collect() }],
            ..Self::default()
        }
    }

    pub(crate) fn material_of(&self, part: &Part) -> Option<&Material> {
        self.materials.get(part.material?)
    }

    /// The parts that are drawn.
    pub(crate) fn parts(&self) -> impl Iterator<Item = &Part> {
        let parts = self.objects.iter().flat_map(|object| &object.parts);
        parts.filter(|part| !self.material_of(part).is_some_and(Material::is_undrawn))
    }

    /// Those in one mesh. `change` is offered the texture coordinates of each.
    pub(crate) fn merged(&self, change: impl Fn(&Part, &mut [[f32; 2]])) -> Mesh {
        let mut all = Mesh::default();
        for part in self.parts() {
            let first = all.positions.len();
            all.triangles.extend(part.mesh.triangles.iter().map(|it| it.map(|corner| corner + first as u32)));
            all.positions.extend(&part.mesh.positions);
            all.uvs.extend(&part.mesh.uvs);
            change(part, &mut all.uvs[first..]);
        }
        all
    }
}

/// What a reader has made so far, held to the limits of a model.
#[derive(Default)]
pub(super) struct Tally {
    counts: [usize; 3],
}

impl Tally {
    pub(super) fn add(&mut self, parts: usize, vertices: usize, triangles: usize) -> Result<(), String> {
        let more = [
            (parts, MAX_PARTS, "meshes"),
            (vertices, MODEL_VERTICES, "vertices"),
            (triangles, MODEL_TRIANGLES, "triangles"),
        ];
        for (count, (more, limit, what)) in self.counts.iter_mut().zip(more) {
            *count = count.saturating_add(more);
            if *count > limit {
                return Err(format!("too many {what}: the limit is {limit}"));
            }
        }
        Ok(())
    }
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

//! Turns files into textures and meshes, and keeps them from one mission to the next.
//!
//! Resources are known by the bytes that they were made from, not by path: the same path is another file in
//! another mission, and after an author has saved over it.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::hash::Hash;
use std::rc::Rc;

use glam::Vec3;
use oxops_content::model::Model;
use oxops_content::{Layers, explain};
use oxops_formats::picture::{self, Picture};
use oxops_formats::x;
use oxops_i18n::Msg;
use oxops_port::graphics::{GraphicsError, Size, Vertex};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

use super::detail::Detail;
use super::image::{self, Use};
use super::{SeenFrom, Swatch};
use crate::Texture;
use crate::camera::bounds_of;
use crate::gpu::{Gpu, Mesh};

/// Larger pictures are halved until they fit.
const MAX_SIDE: u32 = 4096;
/// A small file can hold a huge picture, and an add-on can name hundreds. So once this many texels (512 MiB)
/// have been loaded for one mission, its other pictures are kept within [`THRIFTY_SIDE`].
const ROOMY_TEXELS: usize = 128 << 20;
const THRIFTY_SIDE: u32 = 512;
/// The most that sprites are enlarged to, so that they can share a texture.
const MAX_SPRITE_SIDE: u32 = 512;

/// A model on the device.
#[derive(Debug)]
pub(crate) struct Shape {
    /// As the classic look draws it.
    pub(crate) mesh: Mesh,
    /// Not made until the modern look needs it.
    detail: OnceCell<Detail>,
    /// The distance of its farthest vertex from its origin.
    pub(crate) radius: f32,
    /// The lowest and highest corner of the box around it.
    pub(crate) bounds: (Vec3, Vec3),
    /// What it was made from, for cutting it up.
    pub(crate) source: x::Mesh,
}

/// Authors hide a part by giving it an empty model, which gets one triangle of no size.
fn geometry_of(model: &x::Mesh) -> (Vec<Vertex>, Vec<u32>) {
    let vertex = |(&position, &uv)| Vertex { position, uv, colour: [u8::MAX; 4] };
    match model.triangles.as_flattened() {
        [] => (vec![Vertex::default()], vec![0; 3]),
        indices => (model.positions.iter().zip(&model.uvs).map(vertex).collect(), indices.to_vec()),
    }
}

impl Shape {
    pub(crate) fn of_model(gpu: &mut Gpu, source: x::Mesh) -> Result<Self, GraphicsError> {
        let (vertices, indices) = geometry_of(&source);
        let points = || source.positions.iter().copied().map(Vec3::from);
        let (radius, bounds) = (points().map(Vec3::length).fold(0.0, f32::max), bounds_of(points()));
        Ok(Self {
            mesh: gpu.create_mesh(&vertices, &indices)?,
            detail: OnceCell::new(),
            radius,
            bounds,
            source,
        })
    }

    /// Something in the player's own hands, whose vertices have colours.
    pub(crate) fn of_vertices(
        gpu: &mut Gpu,
        vertices: &[Vertex],
        indices: &[u32],
    ) -> Result<Self, GraphicsError> {
        let (source, points) =
            (x::Mesh::default(), || vertices.iter().map(|vertex| Vec3::from(vertex.position)));
        let geometry =
            if indices.is_empty() { geometry_of(&source) } else { (vertices.to_vec(), indices.to_vec()) };
        Ok(Self {
            mesh: gpu.create_mesh(&geometry.0, &geometry.1)?,
            detail: Detail::new(gpu, geometry, SeenFrom::Close)?.into(),
            radius: points().map(Vec3::length).fold(0.0, f32::max),
            bounds: bounds_of(points()),
            source,
        })
    }

    /// Makes its [`detail`](Self::detail), unless it has that.
    pub(crate) fn add_detail(&self, gpu: &mut Gpu, seen_from: SeenFrom) -> Result<(), GraphicsError> {
        if self.detail.get().is_none() {
            let detail = Detail::new(gpu, geometry_of(&self.source), seen_from)?;
            self.detail.get_or_init(|| detail);
        }
        Ok(())
    }

    /// What the modern look draws it with.
    pub(crate) fn detail(&self) -> Option<&Detail> {
        self.detail.get()
    }
}

/// A picture on the device: one layer of a texture.
#[derive(Clone, Debug)]
pub(crate) struct Skin {
    pub(crate) texture: Texture,
    pub(crate) layer: u32,
    /// Whether nothing shows through it but through holes, so that it may be drawn out of order.
    pub(crate) is_opaque: bool,
    pub(crate) swatch: Rc<Swatch>,
}

impl Skin {
    /// The one texel of `colour`.
    pub(crate) fn plain(gpu: &mut Gpu, colour: [u8; 4]) -> Result<Self, GraphicsError> {
        Self::alone(gpu, Picture::from_fn(1, 1, |_, _| colour), Use::World)
    }

    pub(crate) fn alone(gpu: &mut Gpu, picture: Picture, usage: Use) -> Result<Self, GraphicsError> {
        let (is_opaque, swatch) = (image::is_opaque(&picture), Rc::new(Swatch::of(&picture)));
        Ok(Self { texture: image::upload(gpu, vec![picture], usage)?, layer: 0, is_opaque, swatch })
    }
}

/// How several pictures are brought into few textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stacking {
    /// Those of one size share a texture.
    BySize,
    /// All are enlarged to one size.
    AsOne,
}

#[derive(Default)]
pub(crate) struct Store {
    shapes: HashMap<u64, Rc<Shape>>,
    pictures: HashMap<(u64, Use), Skin>,
    stacks: HashMap<u64, Vec<Option<Skin>>>,
    /// Those loaded since the last sweep.
    texels: usize,
}

impl Store {
    /// Frees whatever only the store still holds.
    pub(crate) fn sweep(&mut self) {
        self.texels = 0;
        self.shapes.retain(|_, shape| Rc::strong_count(shape) > 1);
        self.pictures.retain(|_, skin| skin.texture.holders() > 1);
        self.stacks.retain(|_, stack| {
            let sharers =
                |skin: &Skin| stack.iter().flatten().filter(|s| s.texture.id == skin.texture.id).count();
            stack.iter().flatten().any(|skin| skin.texture.holders() > sharers(skin))
        });
    }
}

/// Loads from one set of layers. A file that is missing or unreadable gives `None` and one warning.
pub(crate) struct Loader<'a> {
    pub(crate) gpu: &'a mut Gpu,
    pub(crate) store: &'a mut Store,
    pub(crate) layers: &'a Layers,
}

pub(crate) type Loaded<T> = Result<Option<T>, GraphicsError>;

impl Loader<'_> {
    fn decode_picture(&mut self, path: &str, bytes: &[u8]) -> Option<Picture> {
        let picture =
            picture::read(bytes).inspect_err(|error| self.layers.warn_once(path, explain(error))).ok()?;
        let most = if self.store.texels < ROOMY_TEXELS { MAX_SIDE } else { THRIFTY_SIDE };
        if most == THRIFTY_SIDE && picture.width.max(picture.height) > most {
            self.layers.warn_once(path, Msg("warning-blurred"));
        }
        let picture = image::fitted(picture, most.min(self.gpu.info.max_texture_size));
        self.store.texels += picture.pixels().len();
        Some(picture)
    }

    fn decode_model(&self, path: &str, bytes: &[u8]) -> Option<Model> {
        Model::read(path, bytes).inspect_err(|error| self.layers.warn_once(path, error.cause())).ok()
    }

    pub(crate) fn picture(&mut self, path: &str, usage: Use) -> Loaded<Skin> {
        let Some(bytes) = self.layers.picture_or_warn(path) else { return Ok(None) };
        let key = (xxh3_64(&bytes), usage);
        if !self.store.pictures.contains_key(&key) {
            let Some(picture) = self.decode_picture(path, &bytes) else { return Ok(None) };
            self.store.pictures.insert(key, Skin::alone(self.gpu, picture, usage)?);
        }
        Ok(self.store.pictures.get(&key).cloned())
    }

    /// Pictures as layers of few textures, so that what wears them can be drawn together.
    pub(crate) fn stack(
        &mut self,
        paths: &[&str],
        stacking: Stacking,
    ) -> Result<Vec<Option<Skin>>, GraphicsError> {
        let files: Vec<_> = paths.iter().map(|path| self.layers.picture_or_warn(path)).collect();
        let mut hasher = Xxh3Default::new();
        (stacking, &files).hash(&mut hasher);
        let key = hasher.digest();
        if let Some(known) = self.store.stacks.get(&key) {
            return Ok(known.clone());
        }
        let decoded = paths.iter().zip(files).map(|(path, bytes)| self.decode_picture(path, &bytes?));
        let mut waiting: Vec<_> =
            decoded.enumerate().filter_map(|(i, picture)| Some((i, picture?))).collect();
        if stacking == Stacking::AsOne {
            waiting = at_one_size(waiting);
        }
        let mut skins = vec![None; paths.len()];
        while let Some(size) = waiting.first().map(|(_, picture)| image::size_of(picture)) {
            let alike = waiting.extract_if(.., |(_, picture)| image::size_of(picture) == size);
            let (places, pictures): (Vec<_>, Vec<_>) =
                alike.take(self.gpu.info.max_texture_layers as usize).unzip();
            let looks: Vec<_> =
                pictures.iter().map(|it| (image::is_opaque(it), Rc::new(Swatch::of(it)))).collect();
            let texture = image::upload(self.gpu, pictures, Use::World)?;
            for (layer, (place, (is_opaque, swatch))) in (0..).zip(places.into_iter().zip(looks)) {
                skins[place] = Some(Skin { texture: texture.clone(), layer, is_opaque, swatch });
            }
        }
        self.store.stacks.insert(key, skins.clone());
        Ok(skins)
    }

    pub(crate) fn shape(&mut self, path: &str) -> Loaded<Rc<Shape>> {
        let Some(bytes) = self.layers.model_or_warn(path) else { return Ok(None) };
        self.remember(xxh3_64(&bytes), |loader| Some(loader.decode_model(path, &bytes)?.mesh()))
    }

    /// A model that wears its own materials.
    pub(crate) fn dressed_shape(&mut self, path: &str) -> Loaded<Rc<Shape>> {
        let Some(bytes) = self.layers.model_or_warn(path) else { return Ok(None) };
        self.remember(!xxh3_64(&bytes), |loader| {
            Some(loader.decode_model(path, &bytes)?.mesh_for_own_picture())
        })
    }

    /// The model halfway between two key frames.
    pub(crate) fn shape_between(&mut self, earlier: &str, later: &str) -> Loaded<Rc<Shape>> {
        let files = [earlier, later].map(|path| self.layers.model_or_warn(path));
        let [Some(first), Some(second)] = files else { return Ok(None) };
        let key = xxh3_64(bytemuck::bytes_of(&[xxh3_64(&first), xxh3_64(&second)]));
        self.remember(key, |loader| {
            Some(halfway(
                loader.decode_model(earlier, &first)?.mesh(),
                &loader.decode_model(later, &second)?.mesh(),
            ))
        })
    }

    fn remember(&mut self, key: u64, make: impl FnOnce(&Self) -> Option<x::Mesh>) -> Loaded<Rc<Shape>> {
        if !self.store.shapes.contains_key(&key) {
            let Some(mesh) = make(self) else { return Ok(None) };
            self.store.shapes.insert(key, Rc::new(Shape::of_model(self.gpu, mesh)?));
        }
        Ok(self.store.shapes.get(&key).cloned())
    }
}

fn at_one_size(pictures: Vec<(usize, Picture)>) -> Vec<(usize, Picture)> {
    let widest = pictures.iter().map(|(_, picture)| picture.width).max().unwrap_or(1).min(MAX_SPRITE_SIDE);
    let highest = pictures.iter().map(|(_, picture)| picture.height).max().unwrap_or(1).min(MAX_SPRITE_SIDE);
    pictures
        .into_iter()
        .map(|(i, picture)| (i, image::enlarged(picture, Size::new(widest, highest))))
        .collect()
}

/// The mean of two key frames, or the earlier one if their vertices do not pair up.
fn halfway(mut earlier: x::Mesh, later: &x::Mesh) -> x::Mesh {
    if earlier.positions.len() == later.positions.len() {
        for (position, other) in earlier.positions.iter_mut().zip(&later.positions) {
            *position = Vec3::from(*position).midpoint(Vec3::from(*other)).to_array();
        }
    }
    earlier
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use oxops_port::files::MemoryFiles;

    use super::*;

    fn mesh(positions: &[[f32; 3]]) -> x::Mesh {
        x::Mesh { positions: positions.to_vec(), ..x::Mesh::default() }
    }

    #[test]
    fn key_frames_that_do_not_pair_up_repeat_the_earlier_one() {
        let earlier = mesh(&[[0.0, 2.0, 4.0]]);
        assert_eq!(halfway(earlier.clone(), &mesh(&[[2.0; 3]])).positions, [[1.0, 2.0, 3.0]]);
        assert_eq!(halfway(earlier.clone(), &mesh(&[[2.0; 3]; 2])), earlier);
    }

    #[test]
    fn pictures_shrink_once_a_mission_has_spent_its_memory() {
        let file = |grey| picture::write_png(&Picture::from_fn(1024, 2, |_, _| [grey; 4])).unwrap();
        let files: MemoryFiles =
            [1, 2, 3].map(|grey| (format!("{grey}.png"), file(grey))).into_iter().collect();
        let layers = &Layers::default().with_top(Arc::new(files));
        let (gpu, store) = (&mut Gpu::null(), &mut Store { texels: ROOMY_TEXELS - 1, ..Store::default() });
        let mut width = |store: &mut Store, path| {
            Loader { gpu, store, layers }.picture(path, Use::World).unwrap().unwrap().texture.size().width
        };
        assert_eq!(["1.png", "2.png"].map(|path| width(store, path)), [1024, THRIFTY_SIDE]);
        store.sweep();
        assert_eq!(width(store, "3.png"), 1024);
    }
}

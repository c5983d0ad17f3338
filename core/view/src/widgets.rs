//! What a widget from outside has besides a canvas: the camera, and pictures.

use std::collections::BTreeMap;
use std::sync::Arc;

use oxops_content::Layers;
use oxops_port::files::MemoryFiles;

use crate::{Area, Camera, Canvas, Colour, Texture};

/// The most pictures that widgets can draw in one mission.
const MAX_PICTURES: usize = 256;

/// The surroundings of a mission's widgets. Its pictures belong to the renderer that first drew them.
pub struct WidgetScene {
    /// The camera of the frame that is being drawn.
    pub camera: Camera,
    layers: Layers,
    pictures: BTreeMap<String, Option<Texture>>,
}

impl WidgetScene {
    /// For a mission whose files are in these layers. By default there are none.
    pub fn new(layers: Layers) -> Self {
        Self { camera: Camera::new(glam::Vec3::ZERO, 0.0, 0.0), layers, pictures: BTreeMap::new() }
    }

    /// Draws the picture in `file`, which is known by its name from then on, or without one the game data's picture at
    /// that path. One that cannot be read gets one warning, and gives false.
    pub fn picture(
        &mut self,
        canvas: &mut Canvas,
        name: &str,
        file: &[u8],
        area: Area,
        tint: Colour,
    ) -> bool {
        if !self.pictures.contains_key(name) && self.pictures.len() < MAX_PICTURES {
            let own = || self.layers.with_top(Arc::new(MemoryFiles::from_iter([(name, file)])));
            let layers = if file.is_empty() { self.layers.clone() } else { own() };
            self.pictures.insert(name.to_owned(), canvas.load_picture(&layers, name));
        }
        let texture = self.pictures.get(name).and_then(Option::as_ref);
        texture.inspect(|texture| canvas.picture(texture, area, tint)).is_some()
    }
}

impl Default for WidgetScene {
    fn default() -> Self {
        Self::new(Layers::default())
    }
}

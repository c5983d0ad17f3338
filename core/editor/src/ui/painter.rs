//! egui's triangles and textures, through our own renderer.

use std::collections::HashMap;

use egui::epaint::{ClippedPrimitive, ClippedShape, ImageData, ImageDelta, Primitive, Shape};
use egui::{FullOutput, TextureId};
use glam::vec2;
use oxops_content::Layers;
use oxops_game::log_label;
use oxops_port::graphics::{Filter, GraphicsError, Rect, Size, Vertex};
use oxops_view::{Area, Renderer, Texture};

/// How many swatches load in one frame, so that opening a page of them does not stall.
const LOADS_PER_FRAME: usize = 6;

/// The mission's pictures that the panels show.
#[derive(Default)]
pub(crate) struct Pictures {
    paths: Vec<String>,
}

impl Pictures {
    pub(super) fn id(&mut self, path: &str) -> TextureId {
        let place = self.paths.iter().position(|known| known == path).unwrap_or_else(|| {
            self.paths.push(path.to_owned());
            self.paths.len() - 1
        });
        TextureId::User(place as u64)
    }
}

#[derive(Default)]
pub(crate) struct Painter {
    pub(crate) pictures: Pictures,
    /// `None` for a picture that cannot be read.
    textures: HashMap<TextureId, Option<Texture>>,
    /// A frame of egui's is not always followed by one of ours, so its changes to textures wait here.
    uploads: Vec<(TextureId, ImageDelta)>,
    freed: Vec<TextureId>,
    primitives: Vec<ClippedPrimitive>,
    scale: f32,
}

impl Painter {
    /// Takes a frame to be drawn.
    pub(crate) fn take(&mut self, context: &egui::Context, mut output: FullOutput) {
        for (id, deltas) in output.textures_delta.set.drain() {
            self.uploads.extend(deltas.into_iter().map(|delta| (id, delta)));
        }
        self.freed.extend(output.textures_delta.free.drain());
        self.scale = output.pixels_per_point;
        self.primitives = context.tessellate(output.shapes, output.pixels_per_point);
    }

    /// Forgets the pictures, whose paths mean something else in another mission.
    pub(crate) fn forget_pictures(&mut self) {
        self.textures.retain(|id, _| matches!(id, TextureId::Managed(_)));
    }

    fn upload(
        &mut self,
        renderer: &mut Renderer,
        id: TextureId,
        delta: &ImageDelta,
    ) -> Result<(), GraphicsError> {
        let ImageData::Color(image) = &delta.image;
        let size = Size::new(image.width() as u32, image.height() as u32);
        let rgba: Vec<_> = image.pixels().iter().flat_map(|pixel| pixel.to_array()).collect();
        match (delta.pos, self.textures.get(&id)) {
            (Some([x, y]), Some(Some(texture))) => {
                renderer.update_texture(texture, Rect { x: x as u32, y: y as u32, size }, &rgba)?
            }
            (Some(_), _) => {}
            (None, _) => {
                drop(self.textures.insert(id, Some(renderer.create_texture(size, &rgba, Filter::Linear)?)))
            }
        }
        Ok(())
    }

    pub(crate) fn draw(&mut self, renderer: &mut Renderer, layers: &Layers) {
        for (id, delta) in std::mem::take(&mut self.uploads) {
            if let Err(error) = self.upload(renderer, id, &delta) {
                tracing::warn!("{error}");
            }
        }
        let (scale, mut loads) = (self.scale, 0);
        for ClippedPrimitive { clip_rect, primitive } in &self.primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            if let TextureId::User(place) = mesh.texture_id
                && !self.textures.contains_key(&mesh.texture_id)
                && loads < LOADS_PER_FRAME
            {
                loads += 1;
                self.textures.insert(
                    mesh.texture_id,
                    renderer.load_picture(layers, &self.pictures.paths[place as usize]),
                );
            }
            let Some(Some(texture)) = self.textures.get(&mesh.texture_id) else { continue };
            let vertices = mesh.vertices.iter().map(|vertex| Vertex {
                position: [vertex.pos.x * scale, vertex.pos.y * scale, 0.0],
                uv: vertex.uv.into(),
                colour: vertex.color.to_array(),
            });
            renderer.canvas().clipped(area_of(*clip_rect, scale)).triangles(texture, vertices, &mesh.indices);
        }
        self.freed.drain(..).for_each(|id| drop(self.textures.remove(&id)));
    }
}

/// Tells where each text of the panels is, if the log asks, as the game does of its own.
pub(crate) fn log_labels(shapes: &[ClippedShape], scale: f32) {
    for ClippedShape { clip_rect, shape, .. } in shapes {
        if let Shape::Text(text) = shape
            && clip_rect.contains(text.visual_bounding_rect().center())
        {
            log_label(area_of(text.visual_bounding_rect(), scale), text.galley.text());
        }
    }
}

/// The pixels of a rectangle of egui's.
pub(crate) fn area_of(rect: egui::Rect, scale: f32) -> Area {
    /// egui clips to infinity where it does not clip.
    const FAR: f32 = 1e6;
    let pixel = |at: egui::Pos2| {
        (vec2(at.x, at.y) * scale).round().clamp(glam::Vec2::splat(-FAR), glam::Vec2::splat(FAR))
    };
    Area::between(pixel(rect.min), pixel(rect.max))
}

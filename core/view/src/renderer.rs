//! The owner of the graphics device and of the frame being built.

use std::sync::Arc;

use glam::{Mat4, vec3};
use oxops_content::Layers;
use oxops_port::fonts::Fonts;
use oxops_port::graphics::{
    Clear, Filter, Graphics, GraphicsError, GraphicsInfo, Output, Pixels, Rect, Size, TextureDesc,
    TextureUpdate, Uniforms, Validated, Wrap,
};

use crate::art::{Loader, Store, Use};
use crate::frame::{Destination, FrameBuilder};
use crate::gpu::{Gpu, KeptTarget, Texture};
use crate::text::{Label, Typesetter};
use crate::{Area, Colour, Interface};

/// Which picture is drawn of a world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// Exactly that of OpenXOPS.
    #[default]
    Classic,
    /// With light, shadows and weight.
    Modern,
}

/// How finely frames are drawn. Any of it may change between two frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// Which picture is drawn.
    pub look: Look,
    /// Samples a pixel; 1 turns MSAA off.
    pub samples: u32,
    /// The degree of anisotropic filtering; 1 turns it off.
    pub anisotropy: u32,
    /// The 3D world's resolution over the window's. Text and panels are always drawn at the window's.
    pub render_scale: f32,
    /// Whether what moves casts a shadow in the sun, in the modern look.
    pub moving_shadows: bool,
    /// Whether showing a frame waits for the display.
    pub vsync: bool,
}

impl Default for Quality {
    fn default() -> Self {
        Self {
            look: Look::Classic,
            samples: 1,
            anisotropy: 1,
            render_scale: 1.0,
            moving_shadows: true,
            vsync: false,
        }
    }
}

/// What a frame cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameStats {
    /// The number of draw calls.
    pub draw_calls: usize,
    /// The number of triangles in them.
    pub triangles: u64,
    /// Whether a scene was drawn in it.
    pub has_scene: bool,
}

/// Builds frames and hands them to a back end.
///
/// A frame is [`begin`](Self::begin), then any drawing from back to front, then [`finish`](Self::finish).
/// Drawing calls return no errors: the first failure among them comes out of `finish`.
pub struct Renderer {
    pub(crate) gpu: Gpu,
    pub(crate) frame: FrameBuilder,
    pub(crate) text: Typesetter,
    pub(crate) store: Store,
    /// What the world is drawn into while the render scale is not 1, or crystals are to show it.
    pub(crate) scaled: KeptTarget,
    /// The copy of that which crystals show.
    pub(crate) behind_crystals: KeptTarget,
    pub(crate) quality: Quality,
    /// That of the frame, or of the part of it that is being drawn [`within`](Self::within).
    pub(crate) size: Size,
    /// The uniform block that maps its pixels to clip space.
    pub(crate) screen_uniforms: u32,
    pub(crate) interface: Interface,
    /// The texts of this frame, once somebody has asked for them.
    pub(crate) labels: Option<Vec<Label>>,
    pub(crate) has_scene: bool,
}

impl Renderer {
    /// Takes over a back end. Text will be set in `fonts`.
    pub fn new(graphics: Validated, fonts: Arc<dyn Fonts>) -> Result<Self, GraphicsError> {
        let mut gpu = Gpu::new(graphics);
        let text = Typesetter::new(&mut gpu, fonts)?;
        let mut renderer = Self {
            gpu,
            frame: FrameBuilder::default(),
            text,
            store: Store::default(),
            scaled: KeptTarget::default(),
            behind_crystals: KeptTarget::default(),
            quality: Quality::default(),
            size: Size::default(),
            screen_uniforms: 0,
            interface: Interface::default(),
            labels: None,
            has_scene: false,
        };
        renderer.begin(Size::default());
        Ok(renderer)
    }

    /// What the back end is and can do.
    pub fn info(&self) -> &GraphicsInfo {
        &self.gpu.info
    }

    /// How many meshes, textures and pipelines the back end holds.
    pub fn live_resources(&self) -> usize {
        self.gpu.graphics.live_resources()
    }

    /// How finely it draws.
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Sets the quality of the frames to come.
    pub fn set_quality(&mut self, quality: Quality) {
        self.quality = quality;
    }

    /// Sets the size and the layout of the HUD in the frames to come.
    pub fn set_interface(&mut self, interface: Interface) {
        self.interface = interface;
    }

    /// The texts that the frame shows, by which a test reads a screen. They are kept only from the first call on.
    pub fn labels(&mut self) -> &[Label] {
        self.labels.get_or_insert_default()
    }

    /// Waits until the back end can draw and show a frame at once. Read the input for the frame after this.
    pub fn wait_for_frame(&mut self) -> Result<(), GraphicsError> {
        self.gpu.graphics.wait_for_frame()
    }

    /// Starts a black frame of `size` physical pixels, or of the nearest size that the device can draw.
    pub fn begin(&mut self, size: Size) {
        let fit = |length: u32| length.clamp(1, self.gpu.info.max_texture_size);
        self.size = Size::new(fit(size.width), fit(size.height));
        (self.has_scene, self.frame.origin) = (false, [0, 0]);
        self.text.trim();
        self.labels.iter_mut().for_each(Vec::clear);
        self.frame.clear();
        self.frame.pass(Destination::window(self.size.into()), Clear::ALL, Colour::BLACK);
        self.map_pixels();
    }

    /// The size of what is being drawn.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Lets `draw` take a part of the frame for the whole: its scenes fill that part, and its canvases are that part.
    pub fn within(&mut self, part: Rect, draw: impl FnOnce(&mut Self)) {
        let part = Area::from(part).pixels_within(self.size.into());
        if part.size == self.size {
            return draw(self);
        }
        if part.size.is_empty() {
            return;
        }
        let (size, uniforms, [x, y], interface) =
            (self.size, self.screen_uniforms, self.frame.origin, self.interface);
        (self.size, self.frame.origin, self.interface.has_thumbs) =
            (part.size, [x + part.x, y + part.y], false);
        self.map_pixels();
        let first_label = self.labels.as_ref().map_or(0, Vec::len);
        draw(self);
        let corner = Area::from(part).min();
        for label in self.labels.iter_mut().flatten().skip(first_label) {
            (label.area, label.clip) = (label.area.offset(corner), label.clip.offset(corner));
        }
        (self.size, self.screen_uniforms, self.frame.origin, self.interface) =
            (size, uniforms, [x, y], interface);
    }

    fn map_pixels(&mut self) {
        let viewport = [self.size.width as f32, self.size.height as f32];
        let to_clip = Mat4::from_translation(vec3(-1.0, 1.0, 0.0))
            * Mat4::from_scale(vec3(2.0 / viewport[0], -2.0 / viewport[1], 1.0));
        let view_projection = to_clip.to_cols_array_2d();
        self.screen_uniforms =
            self.frame.add_uniforms(Uniforms { view_projection, viewport, ..Uniforms::default() });
    }

    /// Validates the frame, draws it and, if there is a window, shows it.
    pub fn finish(&mut self) -> Result<FrameStats, GraphicsError> {
        let Quality { samples, anisotropy, vsync, .. } = self.quality;
        let frame = self.frame.frame(Output { size: self.size, samples, anisotropy, vsync: vsync.into() });
        self.gpu.render(&frame)?;
        Ok(FrameStats {
            draw_calls: frame.draws.len(),
            triangles: frame.triangles(),
            has_scene: self.has_scene,
        })
    }

    /// Waits for the last finished frame and returns it.
    pub fn read_pixels(&mut self) -> Result<Pixels, GraphicsError> {
        self.gpu.graphics.read_pixels()
    }

    pub(crate) fn loader<'a>(&'a mut self, layers: &'a Layers) -> Loader<'a> {
        Loader { gpu: &mut self.gpu, store: &mut self.store, layers }
    }

    /// Loads a picture for the canvas. A file that is missing or unreadable gives `None` and one warning.
    pub fn load_picture(&mut self, layers: &Layers, path: &str) -> Option<Texture> {
        let loaded = self.loader(layers).picture(path, Use::Screen);
        Some(self.gpu.defer(loaded)??.texture)
    }

    /// Makes a picture for the canvas out of four bytes a texel, top row first.
    pub fn create_texture(
        &mut self,
        size: Size,
        rgba: &[u8],
        filter: Filter,
    ) -> Result<Texture, GraphicsError> {
        self.gpu.create_texture(&TextureDesc { size, layers: 1, levels: 1, filter, wrap: Wrap::Clamp, rgba })
    }

    /// Replaces part of a picture made by [`create_texture`](Self::create_texture).
    pub fn update_texture(
        &mut self,
        texture: &Texture,
        area: Rect,
        rgba: &[u8],
    ) -> Result<(), GraphicsError> {
        self.gpu.graphics.update_texture(texture.id, &TextureUpdate { layer: 0, area, rgba })
    }
}

//! Drawing in two dimensions.

mod shapes;

use glam::Vec2;
use oxops_port::graphics::{Clear, Rect, TextureId, Vertex};

use crate::frame::{Brush, Destination, QUAD};
use crate::gpu::Pipeline;
use crate::text::{Glyph, SOLID_UV};
use crate::{Area, Colour, Interface, Renderer, TextStyle, Texture};

/// The opacity of the white that each step of the brightness setting lays over the screen.
const BRIGHTNESS_STEP: f32 = 0.02;
/// A shadow lies this share of the text's size down and to the right, and at least one pixel.
const SHADOW_OFFSET: f32 = 1.0 / 18.0;
const SHADOW: Colour = Colour::BLACK.alpha(0.75);

/// Draws shapes, pictures and text in physical pixels, each over the one before.
///
/// Shapes and text share a texture, so any run of them is one draw call; a picture or a new clip starts another.
pub struct Canvas<'a> {
    renderer: &'a mut Renderer,
    clip: Rect,
    opacity: f32,
}

fn vertex(at: Vec2, uv: Vec2, colour: Colour) -> Vertex {
    Vertex { position: [at.x, at.y, 0.0], uv: uv.to_array(), colour: colour.to_bytes() }
}

fn quad(area: Area, uv: Area, colours: [Colour; 4]) -> [Vertex; 4] {
    let (corners, uvs) = (area.corners(), uv.corners());
    std::array::from_fn(|i| vertex(corners[i], uvs[i], colours[i]))
}

impl Renderer {
    /// Draws in 2D over all that the frame holds so far.
    pub fn canvas(&mut self) -> Canvas<'_> {
        let clip = self.size.into();
        self.frame.pass(Destination::window(clip), Clear::NOTHING, Colour::BLACK);
        Canvas { renderer: self, clip, opacity: 1.0 }
    }
}

impl Canvas<'_> {
    /// The whole frame.
    pub fn area(&self) -> Area {
        self.renderer.size.into()
    }

    /// How large the interface is to be.
    pub fn interface(&self) -> Interface {
        self.renderer.interface
    }

    /// A canvas that changes nothing outside `area`, nor outside this one's clip.
    pub fn clipped(&mut self, area: Area) -> Canvas<'_> {
        Canvas { renderer: self.renderer, clip: area.pixels_within(self.clip), opacity: self.opacity }
    }

    /// A canvas on which everything is drawn `opacity` times as opaque.
    pub fn faded(&mut self, opacity: f32) -> Canvas<'_> {
        Canvas { renderer: self.renderer, clip: self.clip, opacity: self.opacity * opacity.clamp(0.0, 1.0) }
    }

    fn brush(&mut self, pipeline: Pipeline, texture: TextureId) -> Brush {
        let pipeline = self.renderer.gpu.pipeline(pipeline);
        Brush { pipeline, texture, uniforms: self.renderer.screen_uniforms, scissor: self.clip }
    }

    fn solid_brush(&mut self) -> Brush {
        self.brush(Pipeline::Overlay, self.renderer.text.solid_texture())
    }

    fn solid(&mut self, area: Area, colours: [Colour; 4]) {
        let colours = colours.map(|colour| colour.alpha(self.opacity));
        if colours.iter().any(|colour| colour.a > 0.0) {
            let brush = self.solid_brush();
            self.renderer.frame.triangles(
                brush,
                quad(area, Area::around(SOLID_UV, Vec2::ZERO), colours),
                QUAD,
            );
        }
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.solid(area, [colour; 4]);
    }

    /// Fills a rectangle with a blend from its top to its bottom.
    pub(crate) fn gradient_down(&mut self, area: Area, top: Colour, bottom: Colour) {
        self.solid(area, [top, top, bottom, bottom]);
    }

    /// Fills a rectangle with a blend from its left to its right.
    pub fn gradient_across(&mut self, area: Area, left: Colour, right: Colour) {
        self.solid(area, [left, right, right, left]);
    }

    /// Draws a border just inside a rectangle.
    pub fn outline(&mut self, area: Area, width: f32, colour: Colour) {
        let inner = area.inset(width);
        self.fill(Area { height: width, ..area }, colour);
        self.fill(Area { y: inner.bottom(), height: width, ..area }, colour);
        self.fill(Area { x: area.x, width, ..inner }, colour);
        self.fill(Area { x: inner.right(), width, ..inner }, colour);
    }

    pub(crate) fn load_picture(&mut self, layers: &oxops_content::Layers, path: &str) -> Option<Texture> {
        self.renderer.load_picture(layers, path)
    }

    /// Stretches a picture over `area`, multiplied by `tint`.
    pub fn picture(&mut self, texture: &Texture, area: Area, tint: Colour) {
        self.picture_part(texture, Area::UNIT, area, tint);
    }

    /// Stretches the part of a picture that `uv` gives, in fractions of its size, over `area`.
    pub(crate) fn picture_part(&mut self, texture: &Texture, uv: Area, area: Area, tint: Colour) {
        let brush = self.brush(Pipeline::Overlay, texture.id);
        self.renderer.frame.triangles(brush, quad(area, uv, [tint.alpha(self.opacity); 4]), QUAD);
    }

    /// Draws text, placed about `at` as its style says, and returns its size.
    pub fn text(&mut self, at: Vec2, text: &str, style: &TextStyle) -> Vec2 {
        if style.shadow {
            let offset = (style.size * SHADOW_OFFSET).round().max(1.0);
            self.glyphs(at + offset, text, style, true);
        }
        let size = self.glyphs(at, text, style, false);
        let Renderer { gpu, text: typesetter, labels, .. } = self.renderer;
        if let Some(labels) =
            labels.as_mut().filter(|_| !text.is_empty() && self.opacity * style.colour.a > 0.0)
        {
            labels.push(typesetter.label(gpu, at, text, style, self.clip.into()));
        }
        size
    }

    fn glyphs(&mut self, at: Vec2, text: &str, style: &TextStyle, is_shadow: bool) -> Vec2 {
        let colour = if is_shadow { SHADOW.alpha(style.colour.a) } else { style.colour };
        let (brush, colour, clip) = (self.solid_brush(), colour.alpha(self.opacity), Area::from(self.clip));
        let Renderer { gpu, frame, text: typesetter, .. } = self.renderer;
        typesetter.set(gpu, at, text, style, |Glyph { texture, area, uv, has_colour }| {
            let is_inside = area.max().cmpgt(clip.min()).all() && area.min().cmplt(clip.max()).all();
            if is_inside && !(is_shadow && has_colour) {
                let colour = if has_colour { Colour::WHITE.alpha(colour.a) } else { colour };
                frame.triangles(Brush { texture, ..brush }, quad(area, uv, [colour; 4]), QUAD);
            }
        })
    }

    /// The size that [`text`](Self::text) would take: that of its widest line by that of all its lines.
    pub fn measure(&mut self, text: &str, style: &TextStyle) -> Vec2 {
        self.renderer.text.measure(&mut self.renderer.gpu, text, style)
    }

    /// Draws another library's triangles, such as egui's. Positions are pixels, with a third coordinate of 0.
    /// The vertices' colours and the texture are *premultiplied* by alpha, and are not faded.
    pub fn triangles(
        &mut self,
        texture: &Texture,
        vertices: impl IntoIterator<Item = Vertex>,
        indices: &[u32],
    ) {
        let brush = self.brush(Pipeline::Premultiplied, texture.id);
        self.renderer.frame.triangles(brush, vertices, indices.iter().copied());
    }

    /// Lays the white of the brightness setting (0 to 10) over the frame. It belongs after everything else.
    pub fn brighten(&mut self, setting: u32) {
        self.fill(self.area(), Colour::WHITE.alpha(BRIGHTNESS_STEP * setting as f32));
    }
}

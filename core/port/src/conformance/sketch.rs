//! Building small frames in pixel coordinates.

use crate::graphics::{Clear, Draw, Frame, Output, Pass, Rect, Size, TextureId, Uniforms, Vertex};
use crate::pipelines::ModelInstance;

pub(super) type Colour = [u8; 4];

pub(super) const RED: Colour = [255, 0, 0, 255];
pub(super) const GREEN: Colour = [0, 255, 0, 255];
pub(super) const BLUE: Colour = [0, 0, 255, 255];
pub(super) const WHITE: Colour = [255; 4];

pub(super) const SIZE: Size = Size::new(16, 16);
pub(super) const ALL: Rect = Rect::new(0, 0, 16, 16);
pub(super) const LEFT: Rect = Rect::new(0, 0, 8, 16);
pub(super) const RIGHT: Rect = Rect::new(8, 0, 8, 16);
/// In reading order.
pub(super) const QUARTERS: [Rect; 4] =
    [Rect::new(0, 0, 8, 8), Rect::new(8, 0, 8, 8), Rect::new(0, 8, 8, 8), Rect::new(8, 8, 8, 8)];
/// The two triangles of [`quad`].
pub(super) const QUAD_INDICES: [u32; 6] = [0, 1, 2, 0, 2, 3];

/// Takes the pixels of [`ALL`] to clip space, and leaves depth alone.
pub(super) const PIXELS_TO_CLIP: [[f32; 4]; 4] =
    [[0.125, 0.0, 0.0, 0.0], [0.0, -0.125, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [-1.0, 1.0, 0.0, 1.0]];

/// The corners of `area`, clockwise from the top left, wearing the whole texture.
pub(super) fn quad(area: Rect, depth: f32, colour: Colour) -> [Vertex; 4] {
    [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|uv: [f32; 2]| {
        let x = area.x as f32 + uv[0] * area.size.width as f32;
        Vertex { position: [x, area.y as f32 + uv[1] * area.size.height as f32, depth], uv, colour }
    })
}

/// An instance that moves its mesh to the corner of `place`.
pub(super) fn instance(place: Rect, colour: Colour, layer: u32) -> ModelInstance {
    let rows = [[1.0, 0.0, 0.0, place.x as f32], [0.0, 1.0, 0.0, place.y as f32], [0.0, 0.0, 1.0, 0.0]];
    ModelInstance { rows, colour: fractions(colour), layer: layer as f32 }
}

pub(super) fn fractions(colour: Colour) -> [f32; 4] {
    colour.map(|channel| f32::from(channel) / 255.0)
}

/// Each of [`QUARTERS`] with its colour.
pub(super) fn quarters(colours: [Colour; 4]) -> [(Rect, Colour); 4] {
    std::array::from_fn(|index| (QUARTERS[index], colours[index]))
}

/// A frame that owns its data.
#[derive(Default)]
pub(super) struct Sketch {
    pub(super) output: Output,
    pub(super) uniforms: Vec<Uniforms>,
    passes: Vec<Pass>,
    draws: Vec<Draw>,
    instances: Vec<u8>,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl Sketch {
    pub(super) const BACKGROUND: Colour = [40, 60, 80, 255];

    /// A picture of [`SIZE`], cleared to the background.
    pub(super) fn new() -> Self {
        Self::of_size(SIZE)
    }

    /// The same, stretched to another size.
    pub(super) fn of_size(size: Size) -> Self {
        let uniforms = vec![Uniforms { view_projection: PIXELS_TO_CLIP, ..Uniforms::default() }];
        let mut this = Self { output: Output { size, ..Output::default() }, uniforms, ..Self::default() };
        this.pass(size.into(), Clear::ALL, Self::BACKGROUND);
        this
    }

    /// Begins a pass into the frame's own target, which the caller may redirect.
    pub(super) fn pass(&mut self, viewport: Rect, clear: Clear, colour: Colour) -> &mut Pass {
        let (clear_colour, first_draw) = (fractions(colour), self.draws.len() as u32);
        self.passes.push_mut(Pass { viewport, clear, clear_colour, first_draw, ..Pass::default() })
    }

    /// Begins a pass into the whole of a layer of a target of [`SIZE`], cleared to the background.
    pub(super) fn enter(&mut self, target: TextureId, layer: u32) {
        let pass = self.pass(ALL, Clear::ALL, Self::BACKGROUND);
        (pass.target, pass.layer) = (target, layer);
    }

    /// Goes back to the frame's own target.
    pub(super) fn leave(&mut self) {
        self.pass(ALL, Clear::NOTHING, WHITE);
    }

    /// Adds a draw, with a scissor rectangle that is the pass's viewport.
    pub(super) fn draw(&mut self, draw: Draw) -> &mut Draw {
        let pass = self.passes.last_mut().expect("a sketch begins with a pass");
        pass.draw_count += 1;
        self.draws.push_mut(Draw { scissor: pass.viewport, ..draw })
    }

    /// Adds a draw of a convex polygon.
    pub(super) fn polygon(&mut self, style: Draw, corners: &[Vertex]) -> &mut Draw {
        let (first, first_index) = (self.vertices.len() as u32, self.indices.len() as u32);
        self.vertices.extend(corners);
        self.indices
            .extend((2..corners.len() as u32).flat_map(|next| [first, first + next - 1, first + next]));
        self.draw(Draw { first_index, index_count: self.indices.len() as u32 - first_index, ..style })
    }

    pub(super) fn fill(&mut self, style: Draw, area: Rect, depth: f32, colour: Colour) -> &mut Draw {
        self.polygon(style, &quad(area, depth, colour))
    }

    /// Adds instance records, and gives `style` pointed at them.
    pub(super) fn instanced(&mut self, style: Draw, instances: &[ModelInstance]) -> Draw {
        let instance_offset = self.instances.len() as u32;
        self.instances.extend(bytemuck::cast_slice::<_, u8>(instances));
        Draw { instance_offset, instance_count: instances.len() as u32, ..style }
    }

    pub(super) fn frame(&self) -> Frame<'_> {
        let Self { output, uniforms, passes, draws, instances, vertices, indices } = self;
        Frame { output: *output, passes, draws, uniforms, instances, vertices, indices }
    }
}

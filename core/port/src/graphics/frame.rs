//! One picture, as flat data that can cross a C boundary without being copied.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::{MeshId, PipelineId, TextureId, Vertex};

/// A width and a height, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Size {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
}

impl Size {
    /// The size `width` by `height`.
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// The bytes in an RGBA8 picture of this size.
    pub const fn rgba_len(self) -> usize {
        self.width as usize * self.height as usize * 4
    }

    /// The size of a mipmap level: halved `level` times, rounding down, to no less than 1.
    pub fn at_level(self, level: u32) -> Self {
        let halve = |length: u32| length.checked_shr(level).unwrap_or(0).max(1);
        Self::new(halve(self.width), halve(self.height))
    }
}

/// A rectangle of pixels, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Rect {
    /// The left edge.
    pub x: u32,
    /// The top edge.
    pub y: u32,
    /// Its extent.
    pub size: Size,
}

impl Rect {
    /// The rectangle at (`x`, `y`) that is `width` by `height`.
    pub const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { x, y, size: Size::new(width, height) }
    }

    /// The part that lies within `other` too; empty if there is none.
    pub(crate) fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = |rect: Self| rect.x.saturating_add(rect.size.width);
        let bottom = |rect: Self| rect.y.saturating_add(rect.size.height);
        let width = right(self).min(right(other)).saturating_sub(x);
        Self::new(x, y, width, bottom(self).min(bottom(other)).saturating_sub(y))
    }

    /// Whether it lies wholly within a picture of that size.
    pub(crate) fn fits(self, size: Size) -> bool {
        u64::from(self.x) + u64::from(self.size.width) <= u64::from(size.width)
            && u64::from(self.y) + u64::from(self.size.height) <= u64::from(size.height)
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self { x: 0, y: 0, size }
    }
}

/// Everything needed to draw one picture.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame<'a> {
    /// The picture's size and quality. Any of it may change from one frame to the next.
    pub output: Output,
    /// The passes, run in order.
    pub passes: &'a [Pass],
    /// The draws of all passes.
    pub draws: &'a [Draw],
    /// The uniform blocks of all draws.
    pub uniforms: &'a [Uniforms],
    /// The instance records of all draws.
    pub instances: &'a [u8],
    /// The vertices of the transient mesh, which lasts for this frame.
    pub vertices: &'a [Vertex],
    /// The indices of the transient mesh.
    pub indices: &'a [u32],
}

impl<'a> Frame<'a> {
    /// The draws of one of this frame's passes.
    ///
    /// # Panics
    /// If the pass names draws that the frame lacks, which [`Validated`](super::Validated) refuses.
    pub fn draws_of(&self, pass: &Pass) -> &'a [Draw] {
        &self.draws[span(pass.first_draw, pass.draw_count)]
    }

    /// The number of triangles in all draws.
    pub fn triangles(&self) -> u64 {
        self.draws.iter().map(|draw| u64::from(draw.index_count / 3) * u64::from(draw.instance_count)).sum()
    }
}

pub(super) fn span(first: u32, count: u32) -> Range<usize> {
    first as usize..(first as usize).saturating_add(count as usize)
}

/// The back end's own target, and how it is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Output {
    /// The size of the target. Its content is undefined at the start of a frame.
    pub size: Size,
    /// Samples a pixel. The back end takes the most that it has, up to this; 0 is 1.
    pub samples: u32,
    /// The degree of anisotropic filtering, likewise.
    pub anisotropy: u32,
    /// Not 0: presenting waits for the display.
    pub vsync: u32,
}

/// What a pass clears before it draws, within its viewport.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(transparent)]
pub struct Clear(pub u32);

impl Clear {
    /// Keeps what earlier passes of this frame drew.
    pub const NOTHING: Self = Self(0);
    /// Fills with [`Pass::clear_colour`].
    pub const COLOUR: Self = Self(1);
    /// Sets depth to 1. Depth does not last from frame to frame.
    pub const DEPTH: Self = Self(2);
    /// Both.
    pub const ALL: Self = Self(3);

    /// Whether it clears all that `other` does.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// A run of draws into one target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Pass {
    /// A render target, or [`TextureId::NONE`] for the frame's own.
    pub target: TextureId,
    /// The target's layer.
    pub layer: u32,
    /// What is cleared first.
    pub clear: Clear,
    /// Red, green, blue and alpha, from 0 to 1.
    pub clear_colour: [f32; 4],
    /// The part of the target that clip space covers. Not empty.
    pub viewport: Rect,
    /// Where its draws begin in [`Frame::draws`].
    pub first_draw: u32,
    /// How many they are.
    pub draw_count: u32,
}

/// Triangles of one mesh, drawn once for each instance, in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub struct Draw {
    /// How to draw.
    pub pipeline: PipelineId,
    /// A mesh, or [`MeshId::NONE`] for the frame's transient one.
    pub mesh: MeshId,
    /// The texture. Every draw has one, and it is not the pass's target.
    pub texture: TextureId,
    /// The part of the target that may change.
    pub scissor: Rect,
    /// An index into [`Frame::uniforms`].
    pub uniforms: u32,
    /// Where its indices begin in the mesh.
    pub first_index: u32,
    /// How many they are: a multiple of 3.
    pub index_count: u32,
    /// Where its first instance begins in [`Frame::instances`], in bytes: a multiple of 4.
    pub instance_offset: u32,
    /// The number of instances; 1 for a pipeline without instance data.
    pub instance_count: u32,
    /// Must be 0.
    pub reserved: u32,
}

impl Draw {
    /// The pixels that it may change in `pass`; `None` if it draws nothing, and can be skipped.
    pub fn area_in(&self, pass: &Pass) -> Option<Rect> {
        let area = self.scissor.intersection(pass.viewport);
        (self.index_count > 0 && self.instance_count > 0 && !area.size.is_empty()).then_some(area)
    }
}

/// The one uniform block. It is 256 bytes, the strictest alignment that devices ask of a block's offset,
/// so a frame's blocks can be uploaded as they lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Uniforms {
    /// Takes a position to clip space. Column-major.
    pub view_projection: [[f32; 4]; 4],
    /// The camera's position, and 1.
    pub eye: [f32; 4],
    /// Red, green and blue of the fog, and 1.
    pub fog_colour: [f32; 4],
    /// The share of fog at view depth (clip `w`) is `(w − fog[0]) · fog[1]`, clamped to 0..1.
    pub fog: [f32; 2],
    /// The viewport's width and height, in pixels.
    pub viewport: [f32; 2],
    /// Free for pipelines that are not plain.
    pub extra: [[f32; 4]; 9],
}

const _: () = assert!(size_of::<Uniforms>() == 256);

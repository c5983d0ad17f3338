//! The pipelines that the engine draws with, and what each kind computes.
//!
//! Every kind takes [`Vertex`](crate::graphics::Vertex) and [`Uniforms`](crate::graphics::Uniforms), and
//! samples with perspective correction and a level bias of [`LEVEL_BIAS`].
//!
//! | kind | clip position | colour | then |
//! | --- | --- | --- | --- |
//! | `World` | `view_projection · position` | texel of layer 0 · vertex colour | alpha test, fog |
//! | `Model` | `view_projection · rows · position` | texel of `layer` · vertex colour · `colour` | alpha test, fog |
//! | `Overlay` | `view_projection · position` | texel of layer 0 · vertex colour | |
//!
//! The alpha test drops a fragment whose alpha is at most [`ALPHA_CUTOFF`]. Fog leaves alpha alone.
//!
//! [`LINE`] and [`CRYSTAL`] are not plain. Their instances begin with a [`ModelInstance`], so a back end
//! without shaders draws them as models: a flat ribbon, and a tinted box.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};

use crate::graphics::{Attribute, Blend, Cull, Depth, Format, PipelineDesc, PipelineKind};

/// Added to the mipmap level: a little sharper than the default, as in OpenXOPS.
pub const LEVEL_BIAS: f32 = -0.2;

/// A fragment this transparent writes neither colour nor depth.
pub const ALPHA_CUTOFF: f32 = 1.0 / 255.0;

/// The declarations that every shader begins with: its bindings, its vertex, sampling and fog.
pub const COMMON_WGSL: &str = include_str!("shaders/common.wgsl");

/// The text of a shader, after the declarations that all share.
macro_rules! shader {
    ($($file:literal),+) => {
        concat!(include_str!("shaders/common.wgsl"), $(include_str!(concat!("shaders/", $file))),+)
    };
}

/// An attribute that is a field of an instance record.
macro_rules! field {
    ($location:literal, $record:ty, $field:ident, $format:ident) => {
        Attribute { location: $location, offset: offset_of!($record, $field) as u32, format: Format::$format }
    };
}

/// Where one copy of a mesh stands, and what it wears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct ModelInstance {
    /// The top three rows of the matrix from the mesh to the world.
    pub rows: [[f32; 4]; 3],
    /// Multiplies red, green, blue and alpha.
    pub colour: [f32; 4],
    /// The texture's layer, a whole number.
    pub layer: f32,
}

impl PipelineKind {
    /// The bytes in an instance record of this kind.
    pub(crate) const fn instance_size(self) -> u32 {
        match self {
            Self::World | Self::Overlay => 0,
            Self::Model => size_of::<ModelInstance>() as u32,
        }
    }
}

/// Blocks.
pub const WORLD: PipelineDesc = PipelineDesc {
    label: "world",
    kind: PipelineKind::World,
    wgsl: shader!("world.wgsl"),
    instance_attributes: &[],
    instance_stride: 0,
    depth: Depth::Write,
    blend: Blend::Alpha,
    cull: Cull::Back,
};

/// Humans, weapons, props and the sky.
pub const MODEL: PipelineDesc = PipelineDesc {
    label: "model",
    kind: PipelineKind::Model,
    wgsl: shader!("model.wgsl"),
    instance_attributes: &[
        Attribute { location: 3, offset: 0, format: Format::Float4 },
        Attribute { location: 4, offset: 16, format: Format::Float4 },
        Attribute { location: 5, offset: 32, format: Format::Float4 },
        field!(6, ModelInstance, colour, Float4),
        field!(7, ModelInstance, layer, Float),
    ],
    instance_stride: PipelineKind::Model.instance_size(),
    ..WORLD
};

/// Smoke, flashes and stains: models that hide nothing behind them.
pub const SPRITE: PipelineDesc = PipelineDesc { label: "sprite", depth: Depth::Test, ..MODEL };

/// Panels, pictures and text.
pub const OVERLAY: PipelineDesc = PipelineDesc {
    label: "overlay",
    kind: PipelineKind::Overlay,
    wgsl: shader!("overlay.wgsl"),
    depth: Depth::Ignore,
    cull: Cull::None,
    ..WORLD
};

/// Triangles whose colours and texture are premultiplied by alpha, as egui's are.
pub const PREMULTIPLIED: PipelineDesc =
    PipelineDesc { label: "premultiplied", blend: Blend::Premultiplied, ..OVERLAY };

/// One segment of a thick line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct LineInstance {
    /// What a back end without shaders draws.
    pub stand_in: ModelInstance,
    /// Where it begins.
    pub start: [f32; 3],
    /// Where it ends.
    pub end: [f32; 3],
    /// The point of its polyline before `start`, or `start` itself.
    pub before: [f32; 3],
    /// The point of its polyline after `end`, or `end` itself.
    pub after: [f32; 3],
    /// Its width in world units, and the fewest pixels that it narrows to.
    pub width: [f32; 2],
    /// Red, green, blue and alpha at `start`.
    pub start_colour: [u8; 4],
    /// The same at `end`.
    pub end_colour: [u8; 4],
}

/// Thick lines that the world hides.
pub const LINE: PipelineDesc = PipelineDesc {
    label: "line",
    kind: PipelineKind::Model,
    wgsl: shader!("line.wgsl"),
    instance_attributes: &[
        field!(3, LineInstance, start, Float3),
        field!(4, LineInstance, end, Float3),
        field!(5, LineInstance, before, Float3),
        field!(6, LineInstance, after, Float3),
        field!(7, LineInstance, width, Float2),
        field!(8, LineInstance, start_colour, Unorm4),
        field!(9, LineInstance, end_colour, Unorm4),
    ],
    instance_stride: size_of::<LineInstance>() as u32,
    depth: Depth::Test,
    blend: Blend::Alpha,
    cull: Cull::None,
};

/// Thick lines that show through the world.
pub const LINE_ON_TOP: PipelineDesc = PipelineDesc { label: "line on top", depth: Depth::Ignore, ..LINE };

/// One box of glass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct CrystalInstance {
    /// What a back end without shaders draws. Its rows also place the real box, a cube of side 2.
    pub stand_in: ModelInstance,
    /// Light that travels `d` units inside keeps `exp(−absorption · d)` of its red, green and blue.
    pub absorption: [f32; 3],
    /// The index of refraction, at least 1.
    pub refraction: f32,
    /// How often a ray is reflected inside before it is let out, a whole number.
    pub bounces: f32,
    /// The first of the six layers that hold its surroundings, a whole number.
    pub probe: f32,
}

/// Boxes of glass, ray-traced.
pub const CRYSTAL: PipelineDesc = PipelineDesc {
    label: "crystal",
    kind: PipelineKind::Model,
    wgsl: shader!("crystal.wgsl", "crystal_probe.wgsl"),
    instance_attributes: &[
        MODEL.instance_attributes[0],
        MODEL.instance_attributes[1],
        MODEL.instance_attributes[2],
        field!(6, CrystalInstance, absorption, Float3),
        field!(7, CrystalInstance, refraction, Float),
        field!(8, CrystalInstance, bounces, Float),
        field!(9, CrystalInstance, probe, Float),
    ],
    instance_stride: size_of::<CrystalInstance>() as u32,
    ..WORLD
};

/// Crystals that also show what the frame holds behind them. The first extra texture is a copy of the target,
/// of which the viewport is the share `extra[0].xy` from the top left.
pub const CRYSTAL_LENS: PipelineDesc =
    PipelineDesc { label: "crystal lens", wgsl: shader!("crystal.wgsl", "crystal_lens.wgsl"), ..CRYSTAL };

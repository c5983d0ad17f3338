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

use bytemuck::{Pod, Zeroable};

use crate::graphics::{Attribute, Blend, Cull, Depth, Format, PipelineDesc, PipelineKind};

/// Added to the mipmap level: a little sharper than the default, as in OpenXOPS.
pub const LEVEL_BIAS: f32 = -0.2;

/// A fragment this transparent writes neither colour nor depth.
pub const ALPHA_CUTOFF: f32 = 1.0 / 255.0;

/// The text of a shader, after the declarations that all share.
macro_rules! shader {
    ($file:literal) => {
        concat!(include_str!("shaders/common.wgsl"), include_str!(concat!("shaders/", $file)))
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
    pub const fn instance_size(self) -> u32 {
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
        Attribute { location: 6, offset: 48, format: Format::Float4 },
        Attribute { location: 7, offset: 64, format: Format::Float },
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

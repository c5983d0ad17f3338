//! The pipelines of the modern look. Only a renderer that reads extra textures is asked for them.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};
use oxops_port::graphics::{Attribute, Format, Graphics, GraphicsError, PipelineDesc, PipelineId};
use oxops_port::pipelines::{COMMON_WGSL, MODEL, ModelInstance, WORLD};

const LIGHT: &str = include_str!("shaders/light.wgsl");
const DEPTH: &str = include_str!("shaders/depth.wgsl");
const MAP: &str = include_str!("shaders/map.wgsl");
const LIT_MODEL: &str = include_str!("shaders/model.wgsl");
const SHADOW: &str = include_str!("shaders/shadow.wgsl");

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct LitInstance {
    /// Its colour is a tint.
    pub(crate) model: ModelInstance,
    /// The ambient light where it stands, and its share of the sun.
    pub(crate) light: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LitPipeline {
    /// The depth of solid blocks alone.
    Depth,
    /// It drops no fragment, so a device can test depth before it shades.
    Map,
    MapWithHoles,
    Model,
    Shadow,
}

impl LitPipeline {
    pub(crate) const ALL: [Self; 5] = [Self::Depth, Self::Map, Self::MapWithHoles, Self::Model, Self::Shadow];

    pub(super) fn create(self, graphics: &mut dyn Graphics) -> Result<PipelineId, GraphicsError> {
        let light =
            Attribute { location: 8, offset: offset_of!(LitInstance, light) as u32, format: Format::Float4 };
        let fields = [MODEL.instance_attributes, &[light]].concat();
        let lit_model = PipelineDesc {
            instance_attributes: &fields,
            instance_stride: size_of::<LitInstance>() as u32,
            ..MODEL
        };
        let (label, plain, own) = match self {
            Self::Depth => ("map depth", WORLD, [DEPTH, ""]),
            Self::Map => ("lit map", WORLD, [MAP, "const HAS_HOLES = false;"]),
            Self::MapWithHoles => ("lit map with holes", WORLD, [MAP, "const HAS_HOLES = true;"]),
            Self::Model => ("lit model", lit_model, [LIT_MODEL, ""]),
            Self::Shadow => ("shadow", MODEL, [SHADOW, ""]),
        };
        graphics.create_pipeline(&PipelineDesc {
            label,
            wgsl: &[COMMON_WGSL, LIGHT, own[0], own[1]].concat(),
            ..plain
        })
    }
}

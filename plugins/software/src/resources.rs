//! The meshes, textures and pipelines that draws name.

use oxops_plugin_sdk::port::graphics::{Blend, Cull, Depth, PipelineKind, Registry, Vertex};

use super::texture::Texture;

pub(crate) struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
}

/// All that matters of a pipeline, without its shader.
#[derive(Clone, Copy)]
pub(crate) struct Pipeline {
    pub(crate) kind: PipelineKind,
    pub(crate) instance_stride: usize,
    pub(crate) depth: Depth,
    pub(crate) blend: Blend,
    pub(crate) cull: Cull,
}

#[derive(Default)]
pub(crate) struct Resources {
    pub(crate) meshes: Registry<Mesh>,
    pub(crate) textures: Registry<Texture>,
    pub(crate) pipelines: Registry<Pipeline>,
}

//! Gathers the models of a frame, so that all copies of one mesh in one texture are one draw.

use glam::Affine3A;
use oxops_port::graphics::{MeshId, TextureId};
use oxops_port::pipelines::ModelInstance;

use super::pass::{ScenePass, instance};
use crate::Colour;
use crate::art::{Shape, Skin};
use crate::gpu::Pipeline;

/// After this many changes between opaque and see-through models, order is given up to save draws. No classic
/// mission gets there unless its skins are see-through.
const MAX_RUNS: u32 = 512;

/// Models of one run can be drawn in any order. Runs keep theirs, because a see-through model shows only what
/// was drawn before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    run: u32,
    mesh: MeshId,
    texture: TextureId,
    index_count: u32,
}

#[derive(Default)]
pub(super) struct Batch {
    instances: Vec<ModelInstance>,
    order: Vec<(Key, u32)>,
    last_was_opaque: bool,
}

impl Batch {
    pub(super) fn reserve(&mut self, models: usize) {
        self.instances.reserve(models);
        self.order.reserve(models);
    }

    pub(super) fn push(&mut self, shape: &Shape, skin: &Skin, placement: Affine3A, grey: f32) {
        let mut key = Key {
            run: 0,
            mesh: shape.mesh.id,
            texture: skin.texture.id,
            index_count: shape.mesh.index_count,
        };
        if let Some(&(last, _)) = self.order.last() {
            let is_alike = Key { run: last.run, ..key } == last;
            let joins = skin.is_opaque == self.last_was_opaque && (skin.is_opaque || is_alike);
            key.run = (last.run + u32::from(!joins)).min(MAX_RUNS);
        }
        self.last_was_opaque = skin.is_opaque;
        self.order.push((key, self.instances.len() as u32));
        self.instances.push(instance(placement, Colour::grey(grey), skin.layer));
    }

    /// Draws all that was pushed, and forgets it.
    pub(super) fn flush(&mut self, pass: &mut ScenePass) {
        self.order.sort_unstable();
        for alike in self.order.chunk_by(|a, b| a.0 == b.0) {
            let key = alike[0].0;
            let draw = pass.brush(Pipeline::Model, key.texture).draw(key.mesh, 0, key.index_count);
            pass.frame.instances(draw, alike.iter().map(|&(_, index)| self.instances[index as usize]));
        }
        self.order.clear();
        self.instances.clear();
    }
}

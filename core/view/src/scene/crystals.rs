//! Boxes of glass, and the pictures of their surroundings that they bend.
//!
//! A *probe* is six views of the sky and the blocks from one point. It is drawn when a crystal first needs it,
//! and kept until the map changes or its place is wanted for another, so a still crystal costs one draw.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Mat4, Quat, Vec3};
use oxops_content::Crystal;
use oxops_formats::bd1::Block;
use oxops_port::graphics::{Clear, Graphics, GraphicsError, Size, TargetDesc, TextureId, Vertex};
use oxops_port::pipelines::CrystalInstance;

use crate::camera::Frustum;
use crate::frame::{Destination, QUAD};
use crate::gpu::{Gpu, Mesh, Pipeline};
use crate::pass::{ScenePass, instance};
use crate::{Area, Camera, Colour, Lens, Texture};

const PROBES: usize = 12;
const PROBE_SIZE: Size = Size::new(256, 256);
/// A probe serves the crystals within this distance of it.
const PROBE_REACH: f32 = 3.0;
/// The yaw and pitch of a probe's layers, in the order that the shader expects.
const PROBE_VIEWS: [(f32, f32); 6] =
    [(FRAC_PI_2, 0.0), (-FRAC_PI_2, 0.0), (0.0, FRAC_PI_2), (0.0, -FRAC_PI_2), (0.0, 0.0), (PI, 0.0)];
/// For each face of a block: the axis that it looks along, and its grey on a back end without shaders.
const FACES: [(f32, u8); 6] = [(1.0, 255), (1.0, 150), (2.0, 215), (0.0, 180), (2.0, 200), (0.0, 235)];
const STAND_IN_ALPHA: f32 = 0.6;

#[derive(Clone, Copy)]
struct Probe {
    position: Vec3,
    last_used: u64,
}

pub(super) struct Crystals {
    cube: Mesh,
    /// Made when the first crystal comes into view.
    target: Option<Texture>,
    probes: [Option<Probe>; PROBES],
    /// Counts the calls of [`Crystals::prepare`].
    round: u64,
    /// The crystals in view, nearest first, each with its probe.
    visible: Vec<(Crystal, usize)>,
}

impl Crystals {
    pub(super) fn new(gpu: &mut Gpu) -> Result<Self, GraphicsError> {
        let block = Block::cuboid([-1.0; 3], [1.0; 3], 0);
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        for (face, (axis, grey)) in FACES.into_iter().enumerate() {
            indices.extend(QUAD.map(|corner| vertices.len() as u32 + corner));
            let colour = [grey, grey, grey, u8::MAX];
            vertices.extend(block.corners(face).map(|at| Vertex {
                position: at.position,
                uv: [axis, 0.0],
                colour,
            }));
        }
        let cube = gpu.create_mesh(&vertices, &indices)?;
        Ok(Self { cube, target: None, probes: [None; _], round: 0, visible: Vec::new() })
    }

    /// Throws away the probes, because what they show has changed.
    pub(super) fn forget_surroundings(&mut self) {
        self.probes = [None; _];
    }

    /// Picks the crystals in view, and has `draw_surroundings` fill in the probes that they lack.
    pub(super) fn prepare(
        &mut self,
        gpu: &mut Gpu,
        crystals: &[Crystal],
        (eye, frustum): (Vec3, Frustum),
        mut draw_surroundings: impl FnMut(&mut Gpu, Destination, Camera),
    ) {
        self.visible.clear();
        self.visible.reserve(crystals.len());
        self.visible
            .extend(crystals.iter().filter(|crystal| is_seen(crystal, frustum)).map(|crystal| (*crystal, 0)));
        let distance = |crystal: &Crystal| eye.distance_squared(crystal.position.into());
        self.visible.sort_unstable_by(|a, b| distance(&a.0).total_cmp(&distance(&b.0)));
        if self.visible.is_empty() || !gpu.info.runs_shaders {
            return;
        }
        let Some(target) = self.target(gpu) else { return };
        self.round += 1;
        for index in 0..self.visible.len() {
            let position = self.visible[index].0.position.into();
            let (probe, is_new) = self.probe_for(position);
            self.visible[index].1 = probe;
            for (layer, (yaw, pitch)) in (first_layer(probe)..).zip(PROBE_VIEWS).filter(|_| is_new) {
                let camera = Camera {
                    lens: Lens::Perspective { fov: FRAC_PI_2 },
                    ..Camera::new(position, yaw, pitch)
                };
                draw_surroundings(gpu, Destination { target, layer, viewport: PROBE_SIZE.into() }, camera);
            }
        }
    }

    fn target(&mut self, gpu: &mut Gpu) -> Option<TextureId> {
        if self.target.is_none() {
            let created =
                gpu.create_target(&TargetDesc { size: PROBE_SIZE, layers: first_layer(PROBES), samples: 1 });
            self.target = gpu.defer(created);
        }
        self.target.as_ref().map(|target| target.id)
    }

    /// A probe to use at a point, and whether it has yet to be drawn. When all are taken the nearest must do.
    fn probe_for(&mut self, position: Vec3) -> (usize, bool) {
        let distance =
            |index: usize| self.probes[index].map_or(f32::MAX, |probe| probe.position.distance(position));
        let last_used = |index: usize| self.probes[index].map_or(0, |probe| probe.last_used);
        let nearest = (0..PROBES).min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(0);
        let stalest = (0..PROBES).min_by_key(|&index| last_used(index)).unwrap_or(0);
        if distance(nearest) > PROBE_REACH && last_used(stalest) < self.round {
            self.probes[stalest] = Some(Probe { position, last_used: self.round });
            return (stalest, true);
        }
        self.probes[nearest] = self.probes[nearest].map(|probe| Probe { last_used: self.round, ..probe });
        (nearest, false)
    }

    /// Draws the crystals that were prepared. Stand-ins are see-through, so the farthest comes first. With `lens`,
    /// which is the pass's target and one to copy that into, they show all that is behind them.
    pub(super) fn draw(&self, pass: &mut ScenePass, white: TextureId, lens: Option<&[Texture; 2]>) {
        if !self.visible.is_empty() {
            let texture = self.target.as_ref().map_or(white, |target| target.id);
            let mut draw = pass
                .brush(lens.map_or(Pipeline::Crystal, |_| Pipeline::CrystalLens), texture)
                .whole(&self.cube);
            if let Some([target, copy]) = lens {
                copy_behind(pass, target, copy);
                let share = Area::from(pass.viewport()).size() / Area::from(target.size()).size();
                draw.uniforms = pass.own_uniforms([share.x, share.y, 0.0, 0.0]);
                let set = pass.gpu.graphics.set_extra_textures(draw.pipeline, [copy.id; 2]);
                pass.gpu.defer(set);
            }
            pass.frame
                .instances(draw, self.visible.iter().rev().map(|(crystal, probe)| record(crystal, *probe)));
        }
    }
}

pub(super) fn is_seen(crystal: &Crystal, frustum: Frustum) -> bool {
    frustum.touches_sphere(crystal.position.into(), Vec3::from(crystal.size).length() / 2.0)
}

/// Copies the target that a pass draws into, as it is so far, for crystals to show.
fn copy_behind(pass: &mut ScenePass, target: &Texture, copy: &Texture) {
    let to = Destination { target: copy.id, layer: 0, viewport: copy.size().into() };
    let mut copying = ScenePass::with_matrix(pass.gpu, pass.frame, to, pass.camera, Mat4::IDENTITY, None);
    copying.open(Clear::ALL, Colour::BLACK);
    let brush = copying.brush(Pipeline::Overlay, target.id);
    let corner = |[u, v]: [f32; 2]| Vertex {
        position: [2.0 * u - 1.0, 1.0 - 2.0 * v, 0.0],
        uv: [u, v],
        colour: [u8::MAX; 4],
    };
    copying.frame.triangles(brush, [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(corner), QUAD);
    pass.open(Clear::NOTHING, Colour::BLACK);
}

fn first_layer(probe: usize) -> u32 {
    (probe * PROBE_VIEWS.len()) as u32
}

fn record(crystal: &Crystal, probe: usize) -> CrystalInstance {
    let turn = Quat::from_rotation_y(crystal.yaw_deg.to_radians());
    let placement = Affine3A::from_scale_rotation_translation(
        Vec3::from(crystal.size) / 2.0,
        turn,
        crystal.position.into(),
    );
    let [r, g, b] = crystal.tint;
    CrystalInstance {
        stand_in: instance(placement, Colour { r, g, b, a: STAND_IN_ALPHA }, 0),
        absorption: crystal.tint.map(|tint| crystal.absorption * (1.0 - tint)),
        refraction: crystal.refractive_index.max(1.0),
        bounces: crystal.bounces.min(Crystal::MAX_BOUNCES) as f32,
        probe: first_layer(probe) as f32,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn probes_are_drawn_once_however_many_crystals_share_them() {
        let mut gpu = Gpu::null();
        let mut crystals = Crystals::new(&mut gpu).unwrap();
        let row: Vec<_> =
            (1..=30).map(|step| Crystal::new([0.0, 0.0, 20.0 * step as f32], [4.0; 3])).collect();
        let view = (Vec3::ZERO, Frustum::new(Camera::new(Vec3::ZERO, 0.0, 0.0).view_projection(1.0)));
        let mut layers_drawn = |crystals: &mut Crystals| {
            let mut count = 0;
            crystals.prepare(&mut gpu, &row, view, |_, _, _| count += 1);
            count
        };
        assert_eq!(layers_drawn(&mut crystals), 6 * PROBES);
        assert_eq!(layers_drawn(&mut crystals), 0);
        crystals.forget_surroundings();
        assert_eq!(layers_drawn(&mut crystals), 6 * PROBES);
    }
}

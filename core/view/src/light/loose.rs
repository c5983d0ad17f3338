//! Blocks that are in no lightmap: those that move, and those edited since it was baked. They are cut into cells,
//! lit as models are, and cast shadows as models do.

use std::ops::Range;

use glam::{Affine3A, IVec2, Vec3, Vec3A, Vec4, vec2};
use oxops_port::graphics::MeshId;

use super::bake::cells;
use super::facet::Facet;
use super::mesh::{Layer, draw_coloured, stored, vertex};
use super::occluders::is_solid;
use super::set::is_in_reach;
use crate::Colour;
use crate::art::Surface;
use crate::camera::{Face, Frustum, Occlusion, bounds_of};
use crate::frame::FrameBuilder;
use crate::gpu::{LitPipeline, Pipeline};
use crate::pass::{ScenePass, instance};
use crate::polygon::Corner;

const CELL: f32 = 10.0;
const MAX_CELLS: f32 = 6.0;
/// A face has the light of the air this far before it.
const STAND_OFF: f32 = 3.0;

/// A facet, cut into cells.
struct Piece {
    facet: Facet,
    count: IVec2,
    /// The light of the air before each vertex, row by row. Most blocks are at rest, so it is kept.
    air: Vec<Vec4>,
    /// Where the block was when that was looked up.
    lit_at: Option<Affine3A>,
}

impl Piece {
    fn new(facet: Facet) -> Self {
        let [a, b, _, d] = facet.positions();
        let sides = vec2(a.distance(b), a.distance(d));
        let count = (sides / CELL).ceil().clamp_length_max(MAX_CELLS * 1.5).as_ivec2().max(IVec2::ONE);
        Self { facet, count, air: vec![Vec4::ZERO; (count + 1).element_product() as usize], lit_at: None }
    }
}

#[derive(Default)]
pub(super) struct Loose {
    /// By material.
    pieces: Vec<Piece>,
    /// This frame's triangles, in its transient mesh.
    runs: Vec<((usize, usize), Range<u32>)>,
}

impl Loose {
    pub(super) fn new(facets: impl Iterator<Item = Facet>) -> Self {
        let mut pieces: Vec<_> = facets.map(Piece::new).collect();
        pieces.sort_by_key(|piece| piece.facet.material);
        Self { runs: Vec::with_capacity(pieces.len()), pieces }
    }

    /// Takes note that the light of the air has changed.
    pub(super) fn forget_light(&mut self) {
        self.pieces.iter_mut().for_each(|piece| piece.lit_at = None);
    }

    /// Adds to the frame those in view. `place` says where a block is now, `probe` what light the air has at a point,
    /// and `shade` what that makes of a point with a normal.
    pub(super) fn build(
        &mut self,
        frame: &mut FrameBuilder,
        frustum: Frustum,
        surfaces: &[Surface],
        place: impl Fn(u32) -> Option<Affine3A>,
        probe: impl Fn(Vec3) -> Vec4,
        shade: impl Fn(Vec4, Vec3, Vec3) -> Vec3A,
    ) {
        self.runs.clear();
        for &mut Piece { ref facet, count, ref mut air, ref mut lit_at } in &mut self.pieces {
            let Some(placement) = place(facet.block) else { continue };
            let [a, b, c, d] =
                facet.corners.map(|at| Corner { position: placement.transform_point3(at.position), ..at });
            if !frustum.touches_box(bounds_of([a, b, c, d].map(|corner| corner.position))) {
                continue;
            }
            let normal = placement.transform_vector3(facet.normal);
            let mean = surfaces[facet.material.0].parts()[facet.material.1].swatch.mean.into();
            let has_moved = lit_at.replace(placement) != Some(placement);
            let vertices = cells(IVec2::ZERO, count + 1, 1).zip(air).map(|(step, air)| {
                let share = step.as_vec2() / count.as_vec2();
                let corner = a.lerp(b, share.x).lerp(d.lerp(c, share.x), share.y);
                let point = corner.position + normal * STAND_OFF;
                if has_moved {
                    *air = probe(point);
                }
                vertex(corner, stored(shade(*air, point, normal), mean))
            });
            let row = count.x as u32 + 1;
            let indices = cells(IVec2::ZERO, count, 1).flat_map(|cell| {
                [0, 1, row + 1, 0, row + 1, row].map(|step| cell.y as u32 * row + cell.x as u32 + step)
            });
            let added = frame.add_triangles(vertices, indices);
            match self.runs.last_mut() {
                Some((material, run)) if *material == facet.material => run.end = added.end,
                _ => self.runs.push((facet.material, added)),
            }
        }
    }

    /// Has the solid ones hide what is behind them.
    pub(super) fn occlude(
        &self,
        occlusion: &mut Occlusion,
        frustum: &Frustum,
        surfaces: &[Surface],
        place: impl Fn(u32) -> Option<Affine3A>,
    ) {
        for facet in self.pieces.iter().map(|piece| &piece.facet).filter(|facet| is_solid(facet, surfaces)) {
            let Some(placement) = place(facet.block) else { continue };
            let corners = facet.positions().map(|corner| placement.transform_point3(corner));
            let (bounds, normal) = (bounds_of(corners), placement.transform_vector3(facet.normal));
            if frustum.touches_box(bounds) && is_in_reach(bounds) {
                occlusion.add(bounds, [Face { corners, normal }].into_iter());
            }
        }
    }

    pub(super) fn draw(&self, pass: &mut ScenePass, surfaces: &[Surface], layer: Layer) {
        for ((slot, part), run) in &self.runs {
            let skin = &surfaces[*slot].parts()[*part];
            if Layer::of(skin) == layer {
                draw_coloured(pass, skin, |brush| brush.draw(MeshId::NONE, run.start, run.end - run.start));
            }
        }
    }

    pub(super) fn cast_shadows(&self, pass: &mut ScenePass, surfaces: &[Surface]) {
        for ((slot, part), run) in &self.runs {
            let skin = &surfaces[*slot].parts()[*part];
            if skin.swatch.is_solid() {
                let brush = pass.brush(Pipeline::Lit(LitPipeline::Shadow), skin.texture.id);
                let draw = brush.draw(MeshId::NONE, run.start, run.end - run.start);
                pass.frame.instances(draw, [instance(Affine3A::IDENTITY, Colour::WHITE, 0)]);
            }
        }
    }
}

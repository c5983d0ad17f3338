//! Dragging faces, edges and vertices.

use std::collections::BTreeSet;

use glam::Vec3;
use oxops_content::brush::{Brush, Fault, fault};
use oxops_formats::bd1::{Block, FACE_CORNERS};
use oxops_view::Colour;

use super::select::{outline_hovered, select_on_click};
use super::{Drag, Tool, Workbench};
use crate::blocks::{self, EDGES, csg, uv};
use crate::document::{Item, Outcome};
use crate::pick::Pointer;
use crate::sketch::{HOVERED, SELECTED, Sketch};

/// Only so many of the selected blocks get handles; more would hide the map.
const MAX_BLOCKS: usize = 32;
const REFUSED: Colour = Colour::hex(0xFF6B61);

/// A vertex, an edge or a face of a block.
#[derive(Clone, Copy, Debug)]
struct Handle {
    block: usize,
    vertices: &'static [usize],
    at: Vec3,
    /// The one way in which a face goes.
    normal: Option<Vec3>,
}

fn handles(bench: &Workbench) -> Vec<Handle> {
    static VERTICES: [usize; 8] = [0, 1, 2, 3, 4, 5, 6, 7];
    let mut handles = Vec::new();
    for block in bench.document.selected_blocks().into_iter().take(MAX_BLOCKS) {
        let corners = blocks::corners(&bench.document.blocks()[block]);
        let handle = |vertices: &'static [usize], normal| {
            let at = vertices.iter().map(|&vertex| corners[vertex]).sum::<Vec3>() / vertices.len() as f32;
            Handle { block, vertices, at, normal }
        };
        handles.extend(VERTICES.chunks(1).map(|vertex| handle(vertex, None)));
        handles.extend(EDGES.iter().map(|edge| handle(edge, None)));
        let normal = |face| blocks::normal(&corners, face).try_normalize();
        handles
            .extend(FACE_CORNERS.iter().enumerate().map(|(face, vertices)| handle(vertices, normal(face))));
    }
    handles
}

/// The handle under the pointer, with all that coincide with it: in the world, so that blocks which meet stay
/// joined, or in a flat view's picture, so that what is one corner there moves as one.
fn under(bench: &Workbench, pointer: &Pointer) -> Vec<Handle> {
    let mut handles = handles(bench);
    let gaps = handles.iter().filter_map(|handle| Some((pointer.gap_to(handle.at)?, handle.at)));
    let nearest = gaps.min_by(|one, other| one.0.total_cmp(&other.0));
    let seen = pointer.view.aspect.depth_axis().map_or(Vec3::ONE, |axis| Vec3::ONE - Vec3::AXES[axis]);
    handles.retain(|handle| nearest.is_some_and(|(_, at)| ((handle.at - at) * seen).length() < 0.01));
    handles
}

/// The convex solid that a spoilt block was meant to be, which other blocks can make up: a wedge where corners
/// meet, or one with a folded face. There is none if a corner is in a dent, or the block is inside out.
fn convex(block: &Block) -> Option<Brush> {
    const SAME: f32 = 0.01;
    let corners = blocks::corners(block);
    let has_met = (1..8).any(|at| corners[..at].iter().any(|other| other.distance(corners[at]) < SAME));
    let hull = csg::hull(block).filter(|_| has_met || fault(block) != Some(Fault::NotSolid))?;
    let tips = hull.vertices();
    corners.iter().all(|corner| tips.iter().any(|tip| corner.distance(tip.as_vec3()) < SAME)).then_some(hull)
}

#[derive(Default)]
pub(super) struct Reshape {
    held: Vec<Handle>,
    /// The corners of a block that the drag would have spoilt.
    refused: Option<[Vec3; 8]>,
}

impl Reshape {
    fn offset(&self, bench: &Workbench, drag: &Drag) -> Option<Vec3> {
        let first = self.held.first().filter(|_| drag.has_moved)?;
        let along_normal = self.held.iter().find_map(|handle| {
            let reach = |pointer: Pointer| pointer.ray().along_line(handle.at, handle.normal?);
            Some(handle.normal? * bench.options.grid.snap(reach(drag.to)? - reach(drag.from)?))
        });
        along_normal
            .or_else(|| drag.offset(first.at, bench.options.grid))
            .filter(|&offset| offset != Vec3::ZERO)
    }
}

impl Tool for Reshape {
    fn press(&mut self, bench: &mut Workbench, pointer: &Pointer) {
        self.held = under(bench, pointer);
    }

    fn drag(&mut self, bench: &mut Workbench, drag: &Drag) -> Outcome {
        self.refused = None;
        let Some(offset) = self.offset(bench, drag) else { return Ok(()) };
        let (document, mut remade) = (&mut bench.document, Vec::new());
        for handles in self.held.chunk_by(|one, other| one.block == other.block) {
            let moved: BTreeSet<_> = handles.iter().flat_map(|handle| handle.vertices).collect();
            let (index, old) = (handles[0].block, document.blocks()[handles[0].block]);
            let (mut block, mut vertices) = (old, blocks::corners(&old));
            moved.into_iter().for_each(|&vertex| vertices[vertex] += offset);
            uv::reshape(&mut block, vertices);
            // One that is faulty already can be mended step by step.
            if let Some(refusal) = blocks::check(&block).err().filter(|_| fault(&old).is_none()) {
                let solid = convex(&block);
                self.refused = solid.is_none().then_some(vertices);
                remade.push((index, vec![solid.ok_or(refusal)?]));
            }
            document.change_block(index, |old| *old = block);
        }
        if !remade.is_empty() {
            let chosen = document.selected_blocks();
            csg::replace(document, remade)?;
            let count = document.blocks().len();
            document.selection.extend(chosen.into_iter().filter(|&index| index < count).map(Item::Block));
        }
        Ok(())
    }

    fn release(&mut self, bench: &mut Workbench, drag: &Drag) {
        if self.held.is_empty() {
            select_on_click(bench, drag);
        }
    }

    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch) {
        if let Some(corners) = drag.and(self.refused) {
            sketch.block(&corners, REFUSED);
        }
        handles(bench).iter().for_each(|handle| sketch.handle(handle.at, SELECTED));
        match hover.filter(|_| drag.is_none()).and_then(|pointer| under(bench, pointer).pop()) {
            Some(handle) => sketch.handle(handle.at, HOVERED),
            None => outline_hovered(bench, hover.filter(|_| drag.is_none()), sketch),
        }
    }
}

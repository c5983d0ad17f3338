//! Clipping, subtracting, merging and hollowing.

use std::collections::BTreeSet;

use glam::{DVec3, Vec3};
use oxops_content::brush::{Brush, BrushError, Paint, Plane, Side, UNDRAWN};
use oxops_formats::bd1::Block;
use oxops_i18n::Msg;
use oxops_sim::groups::GroupPlan;

use super::{bounds, corners, uv};
use crate::document::{Document, Item, Outcome, Refusal, Selection};
use crate::groups;
use crate::space::Bounds;

const TWISTED: Refusal = Refusal(Msg("editor-refused-twisted"));
/// Marks a side that a cut has made, until it is [dressed](dressed).
pub(crate) const FRESH: Paint = Paint { texture: i32::MIN, ..Paint::UNDRAWN };

/// What a clip leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keep {
    Larger,
    Smaller,
    Both,
}

impl Keep {
    pub(crate) const ALL: [(Self, Msg); 3] = [
        (Self::Larger, Msg("editor-clip-keep-larger")),
        (Self::Smaller, Msg("editor-clip-keep-smaller")),
        (Self::Both, Msg("editor-clip-keep-both")),
    ];
}

fn brush(block: &Block) -> Outcome<Brush> {
    Brush::from_block(block).map_err(|_| TWISTED)
}

/// The convex solid around a block, which is the block itself unless that is twisted. A sheet has none.
pub(crate) fn hull(block: &Block) -> Option<Brush> {
    match Brush::from_block(block) {
        Err(BrushError::Concave | BrushError::Open) => {
            Brush::around(&corners(block).map(Vec3::as_dvec3), |plane| Paint::facing(block, plane.normal))
                .ok()
        }
        brush => brush.ok(),
    }
}

pub(super) fn bounds_of(brush: &Brush) -> Bounds {
    let (min, max) = brush.bounds();
    Bounds { min: min.as_vec3(), max: max.as_vec3() }
}

/// A block and the others that one solid was split into: those that it meets in faces that neither draws.
pub(crate) fn parts_of_solid(document: &Document, index: usize) -> Vec<usize> {
    const MAX_PARTS: usize = 64;
    const TOUCH: f32 = 0.02;
    let widened = |Bounds { min, max }: Bounds| Bounds { min: min - TOUCH, max: max + TOUCH };
    // The normal, the middle and the bounds of each face that is not drawn.
    let inner = |block: &Block| -> Vec<(Vec3, Vec3, Bounds)> {
        let faces = (0..super::FACES).filter(|&face| block.faces[face].texture == UNDRAWN);
        let described = faces.filter_map(|face| {
            let own = super::face_corners(&corners(block), face);
            Some((
                super::normal(&corners(block), face),
                own.iter().sum::<Vec3>() / 4.0,
                widened(Bounds::around(own)?),
            ))
        });
        described.collect()
    };
    let lies_on = |(normal, middle, _): &(Vec3, Vec3, Bounds),
                   (back, other, space): &(Vec3, Vec3, Bounds)| {
        normal.dot(*back) < -0.999
            && normal.dot(other - middle).abs() < TOUCH
            && middle.clamp(space.min, space.max) == *middle
    };
    let (mut parts, mut next) = (vec![index], 0);
    while let Some(&part) = parts.get(next).filter(|_| parts.len() < MAX_PARTS) {
        let (faces, reach) = (inner(&document.blocks()[part]), widened(bounds(&document.blocks()[part])));
        for (other, block) in document.blocks().iter().enumerate().filter(|_| !faces.is_empty()) {
            let is_met = |theirs: &_| faces.iter().any(|ours| lies_on(ours, theirs) || lies_on(theirs, ours));
            if bounds(block).within(reach).has_volume()
                && !parts.contains(&other)
                && document.is_pickable(Item::Block(other))
                && inner(block).iter().any(is_met)
            {
                parts.push(other);
            }
        }
        next += 1;
    }
    parts.sort_unstable();
    parts
}

/// Wraps the picture of the broadest side of `whole` onto the fresh sides of a piece of it.
fn dressed(piece: Brush, whole: &Brush) -> Brush {
    let drawn = whole.sides().iter().filter(|side| side.paint.texture != UNDRAWN);
    // Of a floor's two broad sides, the upper.
    let breadth = |side: &Side| side.area() * (1.0 + 1e-3 * side.plane.normal.y);
    let broadest = drawn.max_by(|one, other| breadth(one).total_cmp(&breadth(other)));
    piece.painted(|side| match broadest {
        _ if side.paint.texture != FRESH.texture => side.paint,
        Some(from) => uv::wrapped(from.paint, from.plane, side.plane),
        None => Paint::UNDRAWN,
    })
}

/// What is left of a brush without some others, all of whose sides are [`FRESH`].
pub(crate) fn without(whole: &Brush, cutters: &[Brush]) -> Vec<Brush> {
    let cut = |pieces: Vec<Brush>, cutter| pieces.iter().flat_map(|piece| piece.subtract(cutter)).collect();
    cutters.iter().fold(vec![whole.clone()], cut).into_iter().map(|piece| dressed(piece, whole)).collect()
}

/// Puts brushes in the place of each of some blocks, and selects them. The largest keeps the block's number, and
/// all are in its group.
pub(crate) fn replace(document: &mut Document, changes: Vec<(usize, Vec<Brush>)>) -> Outcome {
    let (mut gone, mut made, mut heirs) = (BTreeSet::new(), Selection::new(), Vec::new());
    for (index, mut pieces) in changes {
        pieces.sort_by(|one, other| other.volume().total_cmp(&one.volume()));
        let mut blocks = pieces.iter().flat_map(Brush::to_blocks);
        let Some(first) = blocks.next() else {
            gone.insert(index);
            continue;
        };
        document.change_block(index, |block| *block = first);
        made.insert(Item::Block(index));
        for block in blocks {
            let added = document.add_block(block)?;
            if document.is_hidden(Item::Block(index)) {
                let flags = document.flags(Item::Block(index));
                document.change_flags([Item::Block(added)], |new| *new = flags);
            }
            made.insert(Item::Block(added));
            heirs.push((index as u32, added as u32));
        }
    }
    if !document.mission().sidecar.groups.is_empty() {
        document.change_sidecar(|sidecar| {
            for group in sidecar.groups.values_mut() {
                // A group may name blocks that the map lacked until now.
                group.blocks.retain(|block| heirs.binary_search_by_key(block, |heir| heir.1).is_err());
                let members: BTreeSet<_> = group.blocks.iter().copied().collect();
                group.blocks.extend(heirs.iter().filter(|(old, _)| members.contains(old)).map(|heir| heir.1));
            }
        });
    }
    if document.mission().sidecar.groups.values().any(|group| group.blocks.len() > GroupPlan::MAX_BLOCKS) {
        return Err(groups::TOO_LARGE);
    }
    document.selection = made;
    document.remove(&gone, &BTreeSet::new());
    if !gone.is_empty() {
        document.change_sidecar(groups::sweep);
    }
    Ok(())
}

/// What is left of a block without `cutters`, unless they miss it.
pub(super) fn carved(block: &Block, cutters: &[Brush]) -> Outcome<Option<Vec<Brush>>> {
    let is_met = |hull: &Brush| cutters.iter().any(|cutter| hull.intersect(cutter).is_some());
    hull(block).filter(is_met).map(|_| Ok(without(&brush(block)?, cutters))).transpose()
}

/// Takes a box out of some blocks.
pub(crate) fn carve(document: &mut Document, blocks: &[usize], space: Bounds) -> Outcome {
    let hole = [brush(&Block::cuboid(space.min.into(), space.max.into(), FRESH.texture))?];
    let mut changes = Vec::new();
    for &index in blocks {
        changes.extend(carved(&document.blocks()[index], &hole)?.map(|pieces| (index, pieces)));
    }
    replace(document, changes)
}

/// Cuts some blocks along a plane.
pub(crate) fn clip(document: &mut Document, blocks: &[usize], plane: Plane, keep: Keep) -> Outcome {
    let mut parts = Vec::new();
    for &index in blocks {
        let block = &document.blocks()[index];
        let Some(hull) = hull(block) else { continue };
        let halves =
            [plane, plane.flipped()].map(|plane| hull.clip(plane, FRESH).map(|it| dressed(it, &hull)));
        let is_cut = halves.iter().all(Option::is_some);
        if is_cut {
            brush(block)?;
        }
        parts.push((index, is_cut, halves));
    }
    if !parts.iter().any(|part| part.1) {
        return Err(Refusal(Msg("editor-refused-clip")));
    }
    let volume = |half: usize| parts.iter().flat_map(|part| &part.2[half]).map(Brush::volume).sum::<f64>();
    let smaller = usize::from(volume(1) <= volume(0));
    let dropped = match keep {
        Keep::Larger => Some(smaller),
        Keep::Smaller => Some(1 - smaller),
        Keep::Both => None,
    };
    let (mut changes, mut whole) = (Vec::new(), Vec::new());
    for (index, is_cut, mut halves) in parts {
        if dropped.and_then(|half| halves[half].take()).is_some() || is_cut {
            changes.push((index, halves.into_iter().flatten().collect::<Vec<_>>()));
        } else {
            whole.push(index);
        }
    }
    let gone: Vec<_> = changes.iter().filter(|change| change.1.is_empty()).map(|change| change.0).collect();
    replace(document, changes)?;
    let renumbered = |index: usize| Item::Block(index - gone.partition_point(|&other| other < index));
    document.selection.extend(whole.into_iter().map(renumbered));
    Ok(())
}

/// Takes the selected blocks out of all others that can be picked, and removes them.
pub(crate) fn subtract(document: &mut Document) -> Outcome {
    let chosen = document.selected_blocks();
    let cutters = solids(document)?.into_iter().map(|(_, cutter)| cutter.painted(|_| FRESH));
    let cutters: Vec<_> = cutters.map(|cutter| (bounds_of(&cutter), cutter)).collect();
    let mut changes = Vec::new();
    for (index, block) in document.blocks().iter().enumerate() {
        if chosen.binary_search(&index).is_err() && document.is_pickable(Item::Block(index)) {
            let space = bounds(block);
            let near = cutters.iter().filter(|(reach, _)| reach.within(space).has_volume());
            let near: Vec<_> = near.map(|(_, cutter)| cutter.clone()).collect();
            if !near.is_empty() {
                changes.extend(carved(block, &near)?.map(|pieces| (index, pieces)));
            }
        }
    }
    if changes.is_empty() {
        return Err(Refusal(Msg("editor-refused-subtract")));
    }
    changes.extend(chosen.into_iter().map(|index| (index, Vec::new())));
    replace(document, changes)
}

/// The selected blocks as brushes: one for all, if together they are convex, as the blocks of a cylinder are.
fn solids(document: &Document) -> Outcome<Vec<(Vec<usize>, Brush)>> {
    let chosen = document.selected_blocks();
    let each = chosen.iter().map(|&index| brush(&document.blocks()[index])).collect::<Outcome<Vec<_>>>()?;
    let volume: f64 = each.iter().map(Brush::volume).sum();
    let is_filled = |whole: &Brush| (whole.volume() - volume).abs() < 1e-4 * volume;
    Ok(match Brush::merge(&each).ok().filter(is_filled) {
        Some(whole) => vec![(chosen, whole)],
        None => chosen.into_iter().map(|index| vec![index]).zip(each).collect(),
    })
}

/// The changes that put some pieces in the place of several blocks.
fn in_place_of(blocks: Vec<usize>, pieces: Vec<Brush>) -> impl Iterator<Item = (usize, Vec<Brush>)> {
    blocks.into_iter().zip([pieces].into_iter().chain(std::iter::repeat(Vec::new())))
}

/// Replaces the selected blocks by the convex solid around them.
pub(crate) fn merge(document: &mut Document) -> Outcome {
    let chosen = document.selected_blocks();
    let each: Vec<_> = chosen.iter().filter_map(|&index| hull(&document.blocks()[index])).collect();
    let whole = Brush::merge(&each).map_err(|_| Refusal(Msg("editor-refused-merge")))?;
    replace(document, in_place_of(chosen, vec![whole]).collect())
}

/// Leaves of each selected solid a shell of this thickness.
pub(crate) fn hollow(document: &mut Document, thickness: f32) -> Outcome {
    let mut changes = Vec::new();
    for (blocks, whole) in solids(document)? {
        let inward =
            |side: &Side| Plane { distance: side.plane.distance - f64::from(thickness), ..side.plane };
        let inside = Brush::from_planes(whole.sides().iter().map(|side| (inward(side), FRESH)));
        let inside = inside.map_err(|_| Refusal(Msg("editor-refused-hollow")))?;
        // Each wall shows inside what it does outside.
        let lined = |piece: Brush| {
            piece.painted(|side| {
                let is_back = |outer: &&Side| (outer.plane.normal + side.plane.normal).length() < 1e-3;
                let outer =
                    whole.sides().iter().find(is_back).filter(|_| side.paint.texture == FRESH.texture);
                outer.map_or(side.paint, |outer| uv::wrapped(outer.paint, outer.plane, side.plane))
            })
        };
        let pieces = whole.subtract(&inside).into_iter().map(|piece| dressed(lined(piece), &whole));
        changes.extend(in_place_of(blocks, pieces.collect()));
    }
    replace(document, changes)
}

/// The solid that a flat outline sweeps between two offsets.
pub(crate) fn prism(outline: &[DVec3], ends: [DVec3; 2], paint: impl Fn(Plane) -> Paint) -> Outcome<Brush> {
    let points: Vec<_> = outline.iter().flat_map(|&corner| ends.map(|end| corner + end)).collect();
    Brush::around(&points, paint).map_err(|_| super::NOT_SOLID)
}

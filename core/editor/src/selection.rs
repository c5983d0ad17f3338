//! What can be done to any selection: measure it, transform it and remove it.

use glam::{Affine3A, Vec3};
use oxops_i18n::Msg;

use crate::document::{Document, Item, Outcome, Refusal, Selection};
use crate::ids::Ids;
use crate::points::{self, wiring};
use crate::space::{Bounds, REACH};
use crate::{blocks, extras, groups};

const TOO_FAR: Refusal = Refusal(Msg("editor-refused-far"));
pub(crate) const OUT_OF_REACH: Refusal = Refusal(Msg("editor-refused-hidden"));

/// The box around some items. A point takes no room.
pub(crate) fn bounds_of(document: &Document, items: &Selection) -> Option<Bounds> {
    let extremes = items.iter().flat_map(|&item| {
        let Bounds { min, max } = match item {
            Item::Block(index) => blocks::bounds(&document.blocks()[index]),
            Item::Point(index) => return [document.points()[index].position.into(); 2],
            Item::Extra(extra) => Bounds::of_corners(&extra.get(&document.mission().sidecar).corners()),
        };
        [min, max]
    });
    Bounds::around(extremes)
}

pub(crate) fn bounds(document: &Document) -> Option<Bounds> {
    bounds_of(document, &document.selection)
}

/// Every item, hidden or not.
pub(crate) fn all_items(document: &Document) -> impl Iterator<Item = Item> + use<> {
    let blocks = (0..document.blocks().len()).map(Item::Block);
    let points: Vec<_> = Ids::new(document.points()).shown().map(Item::Point).collect();
    blocks.chain(points).chain(extras::all(&document.mission().sidecar).map(Item::Extra))
}

/// All that can be selected in the views.
pub(crate) fn everything(document: &Document) -> Selection {
    all_items(document).filter(|&item| document.is_pickable(item)).collect()
}

/// A linear map that leaves `centre` in its place. A quarter turn comes out exact, and so stays on the grid.
pub(crate) fn about(centre: Vec3, mut linear: Affine3A) -> Affine3A {
    let exact = |value: f32| if (value - value.round()).abs() < 1e-6 { value.round() } else { value };
    linear.matrix3 = glam::Mat3A::from_cols_array(&linear.matrix3.to_cols_array().map(exact));
    Affine3A::from_translation(centre) * linear * Affine3A::from_translation(-centre)
}

/// The map that takes one box to another. Along an axis on which the first is flat, it only moves.
pub(crate) fn stretch(from: Bounds, to: Bounds) -> Affine3A {
    let scale = Vec3::select(from.size().cmpgt(Vec3::ZERO), to.size() / from.size(), Vec3::ONE);
    Affine3A::from_translation(to.min) * Affine3A::from_scale(scale) * Affine3A::from_translation(-from.min)
}

/// Refuses a map that takes a box out of reach, or further out than it is.
pub(crate) fn check_reach(bounds: Bounds, map: Affine3A) -> Outcome {
    let is_near = |at: Vec3| map.transform_point3(at).abs().cmple(at.abs().max(Vec3::splat(REACH))).all();
    bounds.corners().into_iter().all(is_near).then_some(()).ok_or(TOO_FAR)
}

/// Moves, turns, mirrors or stretches the selection.
pub(crate) fn transform(document: &mut Document, map: Affine3A) -> Outcome {
    let Some(before) = bounds(document) else { return Ok(()) };
    check_reach(before, map)?;
    let is_rigid = Vec3::AXES.iter().all(|&axis| (map.transform_vector3(axis).length() - 1.0).abs() < 1e-5);
    for index in document.selected_blocks() {
        blocks::transform(document, index, map, is_rigid)?;
    }
    groups::carry(document, map);
    for index in document.selected_points() {
        document.change_point(index, |point| points::transform(point, map, is_rigid));
    }
    let extras = document.selected_extras();
    if !extras.is_empty() {
        document.change_sidecar(|sidecar| {
            for extra in extras {
                extra.set(sidecar, extra.get(sidecar).transformed(map));
            }
        });
        document.check_sidecar()?;
    }
    Ok(())
}

pub(crate) fn remove(document: &mut Document) -> Outcome {
    let (blocks, points, extras) =
        (document.selected_blocks(), document.selected_points(), document.selected_extras());
    document.change_sidecar(|sidecar| extras::remove(sidecar, &extras));
    if !blocks.is_empty() {
        document.remove(&blocks.into_iter().collect(), &[].into());
        document.change_sidecar(groups::sweep);
    }
    wiring::remove(document, &points)?;
    document.selection.clear();
    Ok(())
}

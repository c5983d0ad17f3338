//! What can be done to any selection: transform it, remove it, copy it and paste it.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Affine3A, Vec3};
use oxops_formats::bd1::Block;
use oxops_formats::pd1::Point;
use oxops_i18n::Msg;

use crate::blocks;
use crate::document::{Document, Item, Outcome, Refusal, Selection};
use crate::extras::{self, Piece};
use crate::points::{Class, Ids, Link, NO_ID, links, wiring};
use crate::space::{Bounds, REACH, facing, yaw_of};

pub(crate) const TOO_FAR: Refusal = Refusal(Msg("editor-refused-far"));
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

/// Moves, turns, mirrors or stretches the selection.
pub(crate) fn transform(document: &mut Document, map: Affine3A) -> Outcome {
    let Some(before) = bounds(document) else { return Ok(()) };
    let is_near =
        |corner: &Vec3| map.transform_point3(*corner).abs().cmple(corner.abs().max(Vec3::splat(REACH))).all();
    if !before.corners().iter().all(is_near) {
        return Err(TOO_FAR);
    }
    let is_rigid = Vec3::AXES.iter().all(|&axis| (map.transform_vector3(axis).length() - 1.0).abs() < 1e-5);
    for index in document.selected_blocks() {
        blocks::transform(document, index, map, is_rigid)?;
    }
    crate::logic::motion::carry(document, map);
    for index in document.selected_points() {
        document.change_point(index, |point| {
            point.position = map.transform_point3(point.position.into()).into();
            let turned = map.transform_vector3(facing(point.angle));
            if is_rigid && turned != facing(point.angle) {
                point.angle = yaw_of(turned);
            }
        });
    }
    let extras = document.selected_extras();
    if !extras.is_empty() {
        document.change_sidecar(|sidecar| {
            for extra in extras {
                extra.set(sidecar, extra.get(sidecar).transformed(map));
            }
        });
        extras::check(document)?;
    }
    Ok(())
}

pub(crate) fn remove(document: &mut Document) -> Outcome {
    let (blocks, points, extras) =
        (document.selected_blocks(), document.selected_points(), document.selected_extras());
    document.change_sidecar(|sidecar| extras::remove(sidecar, &extras));
    if !blocks.is_empty() {
        document.remove(&blocks.into_iter().collect(), &[].into());
        document.change_sidecar(crate::groups::sweep);
    }
    wiring::remove(document, &points)?;
    document.selection.clear();
    Ok(())
}

/// A copy of a selection.
#[derive(Clone, Debug)]
pub(crate) struct Fragment {
    pub(crate) bounds: Bounds,
    blocks: Vec<Block>,
    points: Vec<CopiedPoint>,
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
struct CopiedPoint {
    point: Point,
    /// A human's kind and team, since its info may be gone by the time that it is pasted.
    role: Option<(i32, i32)>,
    /// Its links to other points of the fragment, by their places in it.
    inner_links: Vec<(Link, usize)>,
}

impl Fragment {
    pub(crate) fn copy(document: &Document) -> Option<Self> {
        let (ids, chosen) = (Ids::new(document.points()), document.selected_points());
        let copy_point = |&index: &usize| {
            let point = ids.points[index];
            let inner = |link| Some((link, chosen.binary_search(&ids.follow(index, link)?).ok()?));
            let role = (Class::of(&point) == Class::Human).then(|| ids.role(index));
            CopiedPoint { point, role, inner_links: links(&point).filter_map(inner).collect() }
        };
        let sidecar = &document.mission().sidecar;
        Some(Self {
            bounds: bounds(document)?,
            blocks: document.selected_blocks().into_iter().map(|index| document.blocks()[index]).collect(),
            points: chosen.iter().map(copy_point).collect(),
            pieces: document.selected_extras().into_iter().map(|extra| extra.get(sidecar)).collect(),
        })
    }

    /// Adds it, moved by `offset`, and selects it. Links within it lead to the new points, and others to where
    /// they did.
    pub(crate) fn paste(&self, document: &mut Document, offset: Vec3) -> Outcome {
        let mut pasted = Selection::new();
        for &block in &self.blocks {
            pasted.insert(Item::Block(document.add_block(block)?));
        }
        for point in self.renumbered(document)? {
            pasted.insert(Item::Point(document.add_point(point)?));
        }
        pasted.extend(extras::add(document, &self.pieces)?.into_iter().map(Item::Extra));
        document.selection = pasted;
        transform(document, Affine3A::from_translation(offset))
    }

    fn renumbered(&self, document: &mut Document) -> Outcome<Vec<Point>> {
        let mut known = wiring::Infos::default();
        let info = |CopiedPoint { point, role, .. }: &CopiedPoint| {
            role.map_or(Ok(point.a), |role| known.id(document, role, point.position))
        };
        let infos = self.points.iter().map(info).collect::<Outcome<Vec<_>>>()?;
        let mut taken: BTreeSet<_> = document.points().iter().map(|point| point.id).collect();
        let mut points = Vec::new();
        for (CopiedPoint { point, .. }, a) in self.points.iter().zip(infos) {
            // What was cut gets its id back, and with that its part as the player, a line's start or a target.
            let is_taken = !taken.insert(point.id);
            points.push(Point { a, id: if is_taken { NO_ID } else { point.id }, ..*point });
        }
        let mut free = wiring::free_ids(&[document.points(), &points].concat(), document.mission());
        let named = self.points.iter().flat_map(|copied| &copied.inner_links).map(|&(_, target)| target);
        let needs_id =
            |&place: &usize| matches!(Class::of(&points[place]), Class::Path | Class::Event | Class::Info);
        let mut ids: BTreeMap<_, _> =
            named.chain((0..points.len()).filter(needs_id)).map(|place| (place, NO_ID)).collect();
        for (&place, id) in &mut ids {
            *id = if points[place].id == NO_ID { wiring::take_id(&mut free)? } else { points[place].id };
            points[place].id = *id;
        }
        for (point, copied) in points.iter_mut().zip(&self.points) {
            copied.inner_links.iter().for_each(|(link, target)| link.slot.set(point, ids[target]));
        }
        Ok(points)
    }
}

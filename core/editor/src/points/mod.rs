//! What edits to points mean.
//!
//! A point file links points by ids, and the first match wins. The author never sees them: [`Ids`]
//! reads links as the game would, and [`wiring`] writes them.

mod mentions;
pub(crate) mod wiring;
pub(crate) mod words;

use std::collections::BTreeMap;

use glam::Affine3A;
use oxops_formats::pd1::Point;

use crate::document::{Document, Item};
use crate::ids::{Class, Ids};
use crate::space::{facing, yaw_of};

/// The points that the views show.
pub(crate) fn shown(document: &Document) -> Vec<usize> {
    Ids::new(document.points()).shown().filter(|&index| document.is_shown(Item::Point(index))).collect()
}

/// The player's team, and the largest of the others. Where nobody is marked as the player, the largest team of all
/// is taken for the enemy.
pub(crate) fn teams(document: &Document) -> (i32, i32) {
    let ids = Ids::new(document.points());
    let teams = || ids.of_class(Class::Human).map(|human| ids.role(human).1);
    let mut sizes = BTreeMap::<_, usize>::new();
    teams().for_each(|team| *sizes.entry(team).or_default() += 1);
    let marked = ids.marked_player().map(|player| ids.role(player).1);
    let others = sizes.into_iter().filter(|&(team, _)| Some(team) != marked);
    let enemy = others.max_by_key(|&(_, size)| size).map_or(i32::from(marked != Some(1)), |(team, _)| team);
    let first = teams().next().filter(|&team| team != enemy);
    (marked.or(first).unwrap_or(i32::from(enemy == 0)), enemy)
}

/// Moves a point, and turns it too if the map `is_rigid`.
pub(crate) fn transform(point: &mut Point, map: Affine3A, is_rigid: bool) {
    point.position = map.transform_point3(point.position.into()).into();
    let turned = map.transform_vector3(facing(point.angle));
    if is_rigid && turned != facing(point.angle) {
        point.angle = yaw_of(turned);
    }
}

//! The AI walks straight from point to point, so every link of every path must be clear.

use glam::Vec3;
use oxops_formats::pd1::{Point, kind, mode};
use oxops_sim::World;

/// The places to which a link can lead, through any forks and grenade throws.
fn goals(world: &World, id: i32) -> Vec<Vec3> {
    match world.point_with_id(id).map(|index| world.points()[index as usize]) {
        Some(Point { kind: kind::FORK, a, b, .. }) => [goals(world, a), goals(world, b)].concat(),
        Some(Point { kind: kind::PATH, a: mode::GRENADE, b, .. }) => goals(world, b),
        Some(Point { kind: kind::PATH, a, position, .. }) if a != mode::FOLLOW => vec![position.into()],
        _ => Vec::new(),
    }
}

/// The links along which a body would scrape something at the height of its knees or its chest.
pub(super) fn blocked_links(world: &World) -> Vec<[Vec3; 2]> {
    let is_start = |point: &&Point| match point.kind {
        kind::PATH => ![mode::FOLLOW, mode::GRENADE].contains(&point.a),
        other => other == kind::HUMAN,
    };
    let is_blocked = |&[from, to]: &[Vec3; 2]| {
        let shoulder = (to - from).cross(Vec3::Y).normalize_or_zero() * 2.5;
        let probes = [Vec3::Y * 4.0, Vec3::Y * 10.0 + shoulder, Vec3::Y * 10.0 - shoulder, Vec3::Y * 19.0];
        probes
            .iter()
            .any(|&probe| world.map().contains(to + probe) || !world.map().is_clear(from + probe, to + probe))
    };
    let links = world
        .points()
        .iter()
        .filter(is_start)
        .flat_map(|point| goals(world, point.b).into_iter().map(|goal| [point.position.into(), goal]));
    links.filter(is_blocked).collect()
}

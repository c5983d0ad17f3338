//! The solids that everything is built from.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2, vec3};

use super::points;
use super::solid::{Layout, Patch, Solid, area_normal};

/// The unit vector (sine, cosine) for an angle given as a share of a full turn.
pub(crate) fn direction(turns: f32) -> Vec2 {
    vec2(libm::sinf(turns * TAU), libm::cosf(turns * TAU))
}

/// A regular polygon of radius 1 with a flat side, rather than a corner, on each axis.
fn circle(sides: usize) -> impl Iterator<Item = Vec2> {
    (0..sides).map(move |side| direction((side as f32 + 0.5) / sides as f32))
}

/// A profile of `height,radius` points spun about the Y axis, and closed at both ends.
pub(crate) fn lathe(sides: usize, profile: &str) -> Solid {
    let ring = |step: &Vec2| circle(sides).map(|p| vec3(p.x * step.y, step.x, p.y * step.y)).collect();
    Solid::closed_loft(points(profile).iter().map(ring).collect())
}

/// A barrel or tube along Z at height `y`, from a profile of `z,radius` points.
pub(crate) fn rod(y: f32, profile: &str) -> Solid {
    const THIN: f32 = 0.7;
    let sides = if points(profile).iter().all(|step| step.y < THIN) { 4 } else { 8 };
    lathe(sides, profile).warped(|p| vec3(p.x, y - p.z, p.y))
}

/// A closed limb through points with radii. It is `flatten` times as thick toward `across`, which must
/// not lie along the path.
pub(crate) fn tube(sides: usize, across: Vec3, flatten: f32, path: &[(Vec3, f32)]) -> Solid {
    let ring = |index: usize| {
        let (centre, radius) = path[index];
        let arriving = (centre - path[index.saturating_sub(1)].0).normalize_or_zero();
        let leaving = (path[(index + 1).min(path.len() - 1)].0 - centre).normalize_or_zero();
        let along = (arriving + leaving).normalize();
        let first = across.reject_from_normalized(along).normalize();
        let second = along.cross(first);
        circle(sides).map(|p| centre + (first * p.x * flatten + second * p.y) * radius).collect()
    };
    Solid::closed_loft((0..path.len()).map(ring).collect())
}

/// A side outline of `z,y` points made `half_width` thick either side of X = 0, with bevelled edges.
pub(crate) fn slab(half_width: f32, bevel: f32, outline: &str) -> Solid {
    extrude(half_width, bevel, &points(outline))
}

/// A rectangular [`slab`] between two `z,y` corners.
pub(crate) fn bar(half_width: f32, bevel: f32, corners: &str) -> Solid {
    let corners = points(corners);
    let (a, b) = (corners[0], corners[1]);
    extrude(half_width, bevel, &[a, vec2(b.x, a.y), b, vec2(a.x, b.y)])
}

/// A box of this whole size about the origin, with every edge bevelled.
pub(crate) fn cuboid(x: f32, y: f32, z: f32, bevel: f32) -> Solid {
    let half = vec2(z, y) / 2.0;
    let corner = |sign: Vec2| [(half - Vec2::X * bevel) * sign, (half - Vec2::Y * bevel) * sign];
    let ([a, b], [d, c]) = (corner(vec2(1.0, 1.0)), corner(vec2(1.0, -1.0)));
    let outline = if bevel > 0.0 { vec![a, b, c, d, -a, -b, -c, -d] } else { vec![a, c, -a, -c] };
    extrude(x / 2.0, bevel, &outline)
}

fn extrude(half_width: f32, bevel: f32, outline: &[Vec2]) -> Solid {
    let ring = |outline: &[Vec2], x: f32| outline.iter().map(|p| vec3(x, p.y, p.x)).collect::<Vec<_>>();
    let face = inset(outline, bevel * 0.8);
    let mut rings = vec![ring(&face, -half_width), ring(&face, half_width)];
    if bevel > 0.0 {
        rings.splice(1..1, [ring(outline, bevel - half_width), ring(outline, half_width - bevel)]);
    }
    let mut solid = Solid::loft(rings);
    for x in [-half_width, half_width] {
        let side = ring(&face, x);
        let agrees = area_normal(&side).x * x;
        solid.patches.push(Patch::new(side, Layout::Flat).facing(agrees));
    }
    solid
}

/// An outline with every edge moved inward by `distance`.
fn inset(outline: &[Vec2], distance: f32) -> Vec<Vec2> {
    let at = |index: usize| outline[index % outline.len()];
    let turning = (0..outline.len()).map(|i| at(i).perp_dot(at(i + 1))).sum::<f32>().signum();
    let inward = |index: usize| (at(index + 1) - at(index)).normalize().perp() * turning;
    let corner = |index: usize| {
        let (before, after) = (inward(index + outline.len() - 1), inward(index));
        at(index) + (before + after) * distance / (1.0 + before.dot(after)).max(0.5)
    };
    (0..outline.len()).map(corner).collect()
}

/// Cuts an anticlockwise outline into triangles by clipping one ear after another.
pub(super) fn triangulate(outline: &[Vec2]) -> Vec<[usize; 3]> {
    let left_of = |a: usize, b: usize, p: usize| (outline[b] - outline[a]).perp_dot(outline[p] - outline[a]);
    let mut rest: Vec<usize> = (0..outline.len()).collect();
    let mut triangles = Vec::new();
    while rest.len() >= 3 {
        let corners = |at: usize| [at + rest.len() - 1, at, at + 1].map(|i| rest[i % rest.len()]);
        let is_ear = |&at: &usize| {
            let [a, b, c] = corners(at);
            let inside = |&p: &usize| left_of(a, b, p).min(left_of(b, c, p)).min(left_of(c, a, p)) >= 0.0;
            left_of(a, b, c) > 0.0 && !rest.iter().filter(|p| ![a, b, c].contains(p)).any(inside)
        };
        // What has no ear has no area either: only points in a line are left.
        let Some(ear) = (0..rest.len()).find(is_ear) else { break };
        triangles.push(corners(ear));
        rest.remove(ear);
    }
    triangles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn triangles_cover_a_concave_outline_exactly() {
        let hook = points("0,0 2,0 4,0 4,1 1,1 1,3 4,3 4,4 0,4");
        let area = |[a, b, c]: [usize; 3]| (hook[b] - hook[a]).perp_dot(hook[c] - hook[a]) / 2.0;
        let areas: Vec<f32> = triangulate(&hook).into_iter().map(area).collect();
        assert!(areas.iter().all(|&area| area > 0.0));
        assert_eq!(areas.iter().sum::<f32>(), 10.0);
    }

    #[test]
    fn an_inset_shrinks_an_outline_of_either_winding() {
        assert_eq!(inset(&points("0,0 4,0 4,4 0,4"), 1.0), points("1,1 3,1 3,3 1,3"));
        assert_eq!(inset(&points("0,0 0,4 4,4 4,0"), 1.0), points("1,1 1,3 3,3 3,1"));
    }
}

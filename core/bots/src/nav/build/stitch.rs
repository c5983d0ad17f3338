//! Joining the cells whose edges meet, so that one can walk from one to the next.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Budget, STEP};
use crate::nav::boxes::BoxTree;
use crate::nav::mesh::{Link, Mesh, Way};

/// Edges this near are the same line.
const TOUCH: f32 = 0.03;
/// The widest crack that is walked over. The margins of the thinnest wall make twice as much.
const CRACK: f32 = 1.05;
/// The same beside a lift.
const SILL: f32 = 1.95;
/// The narrowest portal.
const NARROWEST: f32 = 0.02;

/// A stretch of a cell's outline.
#[derive(Clone, Copy)]
pub(super) struct Rim {
    pub(super) cell: u32,
    pub(super) from: Vec3,
    pub(super) to: Vec3,
}

impl Rim {
    fn at(&self, share: f32) -> Vec3 {
        self.from + (self.to - self.from) * share
    }

    /// How far along it a point is, as a share.
    fn share_of(&self, point: Vec2) -> f32 {
        let along = (self.to - self.from).xz();
        (point - self.from.xz()).dot(along) / along.length_squared()
    }
}

/// The links for walking, and the rims that lead to no neighbour.
pub(super) fn stitch(mesh: &Mesh, budget: &mut Budget) -> (Vec<Link>, Vec<Rim>) {
    let rims = (0..mesh.cells.len() as u32).flat_map(|cell| {
        let lift = move |point| mesh.cell(cell).lift(point);
        mesh.edges(cell).map(move |(from, to)| Rim { cell, from: lift(from), to: lift(to) })
    });
    let mut links = Vec::new();
    let rims = join(mesh, &rims.collect::<Vec<_>>(), TOUCH, &mut links, budget);
    let rims = join(mesh, &rims, SILL, &mut links, budget);
    (links, rims)
}

/// Links the rims that face each other across no more than a gap, and gives what is left of them.
fn join(mesh: &Mesh, rims: &[Rim], gap: f32, links: &mut Vec<Link>, budget: &mut Budget) -> Vec<Rim> {
    let bounds = |rim: &Rim| (rim.from.min(rim.to), rim.from.max(rim.to));
    let (tree, margin) = (BoxTree::new(rims.iter().map(bounds)), Vec3::new(gap, STEP, gap));
    let mut covered: Vec<(u32, f32, f32)> = Vec::new();
    for (number, rim) in (0..).zip(rims) {
        let (min, max) = bounds(rim);
        let work = tree.each(min - margin, max + margin, |other_number| {
            let other = &rims[other_number as usize];

            if other.cell <= rim.cell {
                return;
            }
            let (own_tag, other_tag) = (mesh.tag(rim.cell), mesh.tag(other.cell));
            let is_fixed = own_tag.needs.is_empty() && other_tag.needs.is_empty();
            let Some((start, end)) = overlap(rim, other, if is_fixed { gap.min(CRACK) } else { gap }) else {
                return;
            };
            let clashes = own_tag.needs.iter().any(|own| {
                other_tag.needs.iter().any(|other| own.group == other.group && own.poses & other.poses == 0)
            });
            if !clashes {
                let [near, far] =
                    [end, start].map(|share| other.share_of(rim.at(share).xz()).clamp(0.0, 1.0));
                let link = |from, to, ends| Link { from, to, way: Way::Walk, ends, toll: 0.0 };
                links.push(link(rim.cell, other.cell, [rim.at(end), rim.at(start)]));
                links.push(link(other.cell, rim.cell, [other.at(far), other.at(near)]));
                covered.extend([(number, start, end), (other_number, near, far)]);
            }
        });
        if !budget.spend(work) {
            return Vec::new();
        }
    }
    covered.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let (mut left, mut covered) = (Vec::new(), covered.into_iter().peekable());
    for (number, rim) in (0..).zip(rims) {
        let (length, mut done) = (rim.from.xz().distance(rim.to.xz()), 0.0f32);
        let stretches = std::iter::from_fn(|| covered.next_if(|it| it.0 == number).map(|it| (it.1, it.2)));
        for (start, end) in stretches.chain([(1.0, 1.0)]) {
            if (start - done) * length > 4.0 * NARROWEST {
                left.push(Rim { cell: rim.cell, from: rim.at(done), to: rim.at(start) });
            }
            done = done.max(end);
        }
    }
    left
}

/// The shares of a rim between which another runs the other way beside it, no more than a step up or down.
fn overlap(rim: &Rim, other: &Rim, gap: f32) -> Option<(f32, f32)> {
    let (along, back) = ((rim.to - rim.from).xz(), (other.to - other.from).xz());
    let length = along.length();
    if along.dot(back) > -0.97 * length * back.length() {
        return None;
    }
    let (first, last) = (rim.share_of(other.to.xz()), rim.share_of(other.from.xz()));
    let (mut start, mut end) = (first.max(0.0), last.min(1.0));
    let aside = |point: Vec3| -along.perp_dot((point - rim.from).xz()) / length;
    let rises = [other.to.y - rim.at(first).y, other.from.y - rim.at(last).y];
    // Whoever comes at the side of a ramp aslant slides along it to where it is too high.
    let step = if (rises[0] - rises[1]).abs() > 0.1 * (last - first) * length { STEP / 3.0 } else { STEP };
    let measures =
        [(aside(other.to), aside(other.from), -gap.min(0.3), gap), (rises[0], rises[1], -step, step)];
    // Each measure changes evenly from `first` to `last`, and has to keep within its limits.
    for (at_first, at_last, low, high) in measures {
        if at_first.max(at_last) < low || at_first.min(at_last) > high {
            return None;
        }
        let share = |value: f32| first + (last - first) * (value - at_first) / (at_last - at_first);
        if !(low..=high).contains(&at_first) {
            start = start.max(share(at_first.clamp(low, high)));
        }
        if !(low..=high).contains(&at_last) {
            end = end.min(share(at_last.clamp(low, high)));
        }
    }
    // A crack that is crossed aslant must still be left within the portal.
    let slant = 1.5 * (aside(other.to).max(aside(other.from)).min(gap) - TOUCH).max(0.0) / length;
    (start, end) = (start + slant, end - slant);
    ((end - start) * length > NARROWEST).then_some((start, end))
}

//! The navigation mesh: convex cells on which one can stand, and the links between them.

use std::ops::Range;

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::boxes::BoxTree;
use super::carriers::Carrier;
use super::movers::Movers;
use super::regions::Regions;

/// A line this near to the end of a portal passes through it.
const GRAZE: f32 = 0.02;

/// A convex piece of floor, anywhere on which a human has room.
pub(super) struct Cell {
    pub(super) corners: Range<u32>,
    pub(super) links: Range<u32>,
    pub(super) centre: Vec3,
    /// The rise for a unit of X, and of Z.
    pub(super) slope: Vec2,
    pub(super) area: f32,
    /// Its place in [`Mesh::tags`].
    pub(super) tag: u32,
    pub(super) region: u32,
}

impl Cell {
    /// The point of its plane that is over or under one of the ground plan.
    #[inline]
    pub(super) fn lift(&self, point: Vec2) -> Vec3 {
        Vec3::new(point.x, self.centre.y + self.slope.dot(point - self.centre.xz()), point.y)
    }
}

/// A group must be in one of some poses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Need {
    pub(super) group: u16,
    /// A bit for each, and perhaps [`GONE`](super::movers::GONE).
    pub(super) poses: u16,
}

/// What is special about some cells. The first tag of a mesh has nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tag {
    /// By group.
    pub(super) needs: Vec<Need>,
    /// The carrier that takes whoever steps there.
    pub(super) carrier: Option<u16>,
    /// Whether one has to crouch.
    pub(super) is_low: bool,
}

/// How one gets from a cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    Walk,
    Drop,
    Jump,
    /// A fall that takes too much health for a bot to choose, or a jump that does not always come off.
    Feat,
    /// On a group, to the pose that the far cell needs.
    Ride(u16),
    /// By the carrier of the near cell.
    Carried,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) way: Way,
    /// For a walk the ends of the portal, with the first on the side that +Z is on from +X. For any other way, where
    /// it starts and ends.
    pub(super) ends: [Vec3; 2],
    /// What it costs besides its length.
    pub(super) toll: f32,
}

/// A point of a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spot {
    pub(super) cell: u32,
    pub(super) position: Vec3,
}

/// All that follows from a mission's blocks, groups, triggers and tasks, and is the same in every tick.
#[derive(Default)]
pub(super) struct Mesh {
    pub(super) cells: Vec<Cell>,
    /// Those of each cell run from +X towards +Z.
    pub(super) corners: Vec<Vec2>,
    /// By the cell that they leave.
    pub(super) links: Vec<Link>,
    pub(super) tags: Vec<Tag>,
    pub(super) tree: BoxTree,
    pub(super) regions: Regions,
    pub(super) movers: Movers,
    pub(super) carriers: Vec<Carrier>,
    /// Whether the map was too much for the limits, so that some of it is missing.
    pub(super) is_partial: bool,
    /// Tells it from the mesh of an edited map.
    pub(super) stamp: u32,
}

pub(super) fn span(range: &Range<u32>) -> Range<usize> {
    range.start as usize..range.end as usize
}

/// The point of a segment that is nearest to another.
#[inline]
pub(super) fn nearest_on(from: Vec2, to: Vec2, point: Vec2) -> Vec2 {
    let along = to - from;
    from + along * ((point - from).dot(along) / along.length_squared().max(1e-9)).clamp(0.0, 1.0)
}

impl Mesh {
    #[inline]
    pub(super) fn cell(&self, number: u32) -> &Cell {
        &self.cells[number as usize]
    }

    #[inline]
    pub(super) fn tag(&self, cell: u32) -> &Tag {
        &self.tags[self.cell(cell).tag as usize]
    }

    #[inline]
    pub(super) fn links_of(&self, cell: u32) -> &[Link] {
        &self.links[span(&self.cell(cell).links)]
    }

    #[inline]
    pub(super) fn outline(&self, cell: u32) -> &[Vec2] {
        &self.corners[span(&self.cell(cell).corners)]
    }

    #[inline]
    pub(super) fn edges(&self, cell: u32) -> impl Iterator<Item = (Vec2, Vec2)> {
        let corners = self.outline(cell);
        let last = corners.last().copied().unwrap_or_default();
        corners.iter().scan(last, |before, &corner| Some((std::mem::replace(before, corner), corner)))
    }

    pub(super) fn bounds(&self, cell: u32) -> (Vec3, Vec3) {
        let corners = self.outline(cell).iter().map(|&corner| self.cell(cell).lift(corner));
        corners.fold((Vec3::MAX, Vec3::MIN), |(min, max), it| (min.min(it), max.max(it)))
    }

    pub(super) fn holds(&self, cell: u32, point: Vec2) -> bool {
        self.edges(cell).all(|(from, to)| (to - from).perp_dot(point - from) >= 0.0)
    }

    /// The point of a cell that is nearest to one, seen from above. It is a hair inside.
    pub(super) fn nearest_in(&self, cell: u32, point: Vec2) -> Spot {
        let mut best = (0.0, point);
        if !self.holds(cell, point) {
            let centre = self.cell(cell).centre.xz();
            best = (f32::MAX, centre);
            for near in self.edges(cell).map(|(from, to)| nearest_on(from, to, point)) {
                if near.distance_squared(point) < best.0 {
                    best = (near.distance_squared(point), near);
                }
            }
            best.1 += (centre - best.1).clamp_length_max(0.05);
        }
        Spot { cell, position: self.cell(cell).lift(best.1) }
    }

    /// The shares of `along` between which a line from `start` is in a cell.
    pub(super) fn crossing(&self, cell: u32, start: Vec2, along: Vec2) -> (f32, f32) {
        self.edges(cell).fold((f32::MIN, f32::MAX), |(enters, leaves), (from, to)| {
            let (depth, inward) = ((to - from).perp_dot(start - from), (to - from).perp_dot(along));
            match inward {
                _ if inward > 1e-6 => (enters.max(-depth / inward), leaves),
                _ if inward < -1e-6 => (enters, leaves.min(-depth / inward)),
                _ if depth < -GRAZE * from.distance(to) => (f32::MAX, leaves),
                _ => (enters, leaves),
            }
        })
    }

    /// The nearest point of any wanted cell. A floor below counts as nearer than it is, and one above as further.
    pub(super) fn locate(&self, point: Vec3, reach: f32, is_wanted: impl Fn(u32) -> bool) -> Option<Spot> {
        const BELOW: f32 = 0.4;
        const ABOVE: f32 = 2.0;
        let mut radius = 1.0f32;
        while point.is_finite() {
            radius = (4.0 * radius).min(reach);
            let (down, up) = (Vec3::splat(radius).with_y(radius / BELOW), Vec3::splat(radius));
            let mut best = (radius, None);
            self.tree.each(point - down, point + up, |cell| {
                if is_wanted(cell) {
                    let spot = self.nearest_in(cell, point.xz());
                    let rise = spot.position.y - point.y;
                    let gap = spot.position.xz().distance(point.xz()) + (ABOVE * rise).max(-BELOW * rise);
                    if gap < best.0 {
                        best = (gap, Some(spot));
                    }
                }
            });
            if best.1.is_some() || radius >= reach {
                return best.1;
            }
        }
        None
    }

    /// Walks straight towards a point of the ground plan, over cells whose tags are allowed. Gives where that ends,
    /// and whether it is there.
    pub(super) fn trace(&self, from: Spot, to: Vec2, allows: impl Fn(u32) -> bool) -> (Spot, bool) {
        const MAX_CELLS: usize = 256;
        let start = from.position.xz();
        let (length, mut cell, mut before, mut gone) = (start.distance(to), from.cell, u32::MAX, 0.0f32);
        if !(length > GRAZE && length.is_finite()) {
            return (from, length.is_finite());
        }
        let along = (to - start) / length;
        for _ in 0..MAX_CELLS {
            let (tag, mut best) = (self.cell(cell).tag, (-GRAZE, None));
            for link in self.links_of(cell).iter().filter(|link| link.way == Way::Walk && link.to != before) {
                let [left, right] = link.ends.map(|end| end.xz() - start);
                let (a, b) = (along.perp_dot(left), -along.perp_dot(right));
                if a.min(b) > best.0 && a + b > 0.0 && {
                    let next = self.cell(link.to).tag;
                    next == tag || allows(next)
                } {
                    let share = (a / (a + b)).clamp(0.0, 1.0);
                    best = (a.min(b), Some((link.to, along.dot(left + (right - left) * share))));
                }
            }
            match best.1 {
                Some((next, at)) if at < length - GRAZE => (before, cell, gone) = (cell, next, at),
                Some(_) => return (Spot { cell, position: self.cell(cell).lift(to) }, true),
                None => {
                    gone = self.crossing(cell, start, along).1.min(length).max(gone);
                    break;
                }
            }
        }
        let position = self.cell(cell).lift(start + along * gone.max(0.0));
        (Spot { cell, position }, gone >= length - 2.0 * GRAZE)
    }

    /// Where a straight walk to a point ends, if it gets there and to the right storey.
    pub(super) fn reach(&self, from: Spot, to: Vec3, allows: impl Fn(u32) -> bool) -> Option<Spot> {
        let (end, is_there) = self.trace(from, to.xz(), allows);
        (is_there && (end.position.y - to.y).abs() < 6.0).then_some(end)
    }
}

impl Link {
    /// Where somebody who comes from a place, and perhaps makes for another, leaves one cell and enters the next.
    #[inline]
    pub(super) fn passage(&self, from: Vec3, to: Option<Vec3>) -> [Vec3; 2] {
        if self.way != Way::Walk {
            return self.ends;
        }
        let (start, along) = (self.ends[0].xz(), (self.ends[1] - self.ends[0]).xz());
        let measure =
            |point: Vec3| ((point.xz() - start).dot(along), along.perp_dot(point.xz() - start).abs());
        let ((near, before), to) = (measure(from), to.map(measure));
        let at = to.map_or(near, |(far, after)| near + (far - near) * (before / (before + after).max(1e-6)));
        let share = (at / along.length_squared().max(1e-9)).clamp(0.0, 1.0);
        [self.ends[0] + (self.ends[1] - self.ends[0]) * share; 2]
    }

    /// What it costs to go from one of its cells into the other, tolls aside.
    #[inline]
    pub(super) fn length(&self) -> f32 {
        if self.way == Way::Walk { 0.0 } else { self.ends[0].distance(self.ends[1]) }
    }
}

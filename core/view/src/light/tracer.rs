//! Rays against what is drawn, in a bounding volume hierarchy of four children a node.
//!
//! The simulation's map will not do: it has unseen walls, and knows nothing of boards or of holes in pictures.

use std::ops::ControlFlow;
use std::rc::Rc;

use glam::{Vec3, Vec3A, Vec4};

use super::facet::Facet;
use crate::art::Swatch;

/// Marks a child that is a facet.
const LEAF: u32 = 1 << 31;
/// Below this depth nodes are halved by count, which bounds the stack.
const MAX_DEPTH_BY_AREA: usize = 10;
const STACK: usize = 64;
const BINS: usize = 8;
/// A query gives up after this many steps, which only thousands of blocks in one place can bring about.
const MAX_STEPS: usize = 2048;
/// Facets are this much larger to a ray, so that none slips between two.
const SLACK: f32 = 0.01;

type Bounds = (Vec3A, Vec3A);
const NOWHERE: Bounds = (Vec3A::MAX, Vec3A::MIN);

fn union(a: Bounds, b: Bounds) -> Bounds {
    (a.0.min(b.0), a.1.max(b.1))
}

fn area((min, max): Bounds) -> f32 {
    let size = (max - min).max(Vec3A::ZERO);
    size.x * (size.y + size.z) + size.y * size.z
}

#[derive(Clone, Copy)]
struct Node {
    /// The lowest X, Y and Z of the four children, then the highest.
    sides: [[Vec4; 3]; 2],
    children: [u32; 4],
}

/// A facet as rays see it.
struct Target {
    normal: Vec3A,
    distance: f32,
    /// The X, Y, Z and offset of the four planes round it, which face inward.
    edges: [Vec4; 4],
    /// Its picture, if that can be seen through.
    holes: Option<Rc<Swatch>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hit {
    pub(super) facet: usize,
    pub(super) distance: f32,
}

pub(super) struct Tracer {
    pub(super) facets: Vec<Facet>,
    targets: Vec<Target>,
    nodes: Vec<Node>,
}

impl Tracer {
    /// `picture` gives what a facet wears, or `None` if light passes it.
    pub(super) fn new<'a>(facets: Vec<Facet>, picture: impl Fn(&Facet) -> Option<&'a Rc<Swatch>>) -> Self {
        let (mut targets, mut items) = (Vec::new(), Vec::new());
        for (number, facet) in (0..).zip(&facets) {
            let (corners, swatch) = (facet.positions(), picture(facet));
            let planes: [Vec4; 4] = std::array::from_fn(|edge| {
                let inward = facet.normal.cross(corners[(edge + 1) % 4] - corners[edge]).normalize_or_zero();
                inward.extend(SLACK - inward.dot(corners[edge]))
            });
            targets.push(Target {
                normal: facet.normal.into(),
                distance: facet.normal.dot(corners[0]),
                edges: std::array::from_fn(|axis| planes.map(|plane| plane[axis]).into()),
                holes: swatch.filter(|swatch| !swatch.is_solid()).cloned(),
            });
            let (min, max) = facet.bounds();
            items.extend(swatch.map(|_| (number, (Vec3A::from(min) - SLACK, Vec3A::from(max) + SLACK))));
        }
        let mut tracer = Self { facets, targets, nodes: Vec::new() };
        tracer.add_node(&mut items, 0);
        tracer
    }

    fn add_node(&mut self, items: &mut [(u32, Bounds)], depth: usize) -> u32 {
        let number = self.nodes.len();
        self.nodes.push(Node { sides: [[Vec4::MAX; 3], [Vec4::MIN; 3]], children: [0; 4] });
        let by_area = depth < MAX_DEPTH_BY_AREA && items.len() > 4;
        let halves = split(items, by_area);
        for (child, part) in halves.into_iter().flat_map(|half| split(half, by_area)).enumerate() {
            let (min, max) = part.iter().map(|item| item.1).fold(NOWHERE, union);
            self.nodes[number].children[child] = match part {
                [] => continue,
                [(facet, _)] => LEAF | *facet,
                _ => self.add_node(part, depth + 1),
            };
            for axis in 0..3 {
                let [low, high] = &mut self.nodes[number].sides;
                (low[axis][child], high[axis][child]) = (min[axis], max[axis]);
            }
        }
        number as u32
    }

    /// Whether nothing shows through a facet.
    pub(super) fn is_solid(&self, facet: usize) -> bool {
        self.targets[facet].holes.is_none()
    }

    /// Calls `meet` with facets that a ray crosses and the distances to them. It answers how far to look on.
    #[inline(always)]
    fn trace(
        &self,
        origin: Vec3A,
        direction: Vec3A,
        mut length: f32,
        mut meet: impl FnMut(usize, f32, f32) -> f32,
    ) {
        let inverse =
            Vec3A::select(direction.abs().cmplt(Vec3A::splat(1e-9)), Vec3A::splat(1e-9), direction).recip();
        let (from, scale) = (origin.to_array().map(Vec4::splat), inverse.to_array().map(Vec4::splat));
        let near = inverse.to_array().map(|along| usize::from(along < 0.0));
        let (mut stack, mut waiting) = ([0_u32; STACK], 1);
        for _ in 0..MAX_STEPS {
            if waiting == 0 {
                return;
            }
            waiting -= 1;
            let node = &self.nodes[stack[waiting % STACK] as usize];
            let reach = |axis: usize, side: usize| (node.sides[side & 1][axis] - from[axis]) * scale[axis];
            let enters = reach(0, near[0]).max(reach(1, near[1])).max(reach(2, near[2]).max(Vec4::ZERO));
            let leaves =
                reach(0, !near[0]).min(reach(1, !near[1])).min(reach(2, !near[2]).min(Vec4::splat(length)));
            let mut crossed = enters.cmple(leaves).bitmask();
            while crossed != 0 {
                let child = node.children[crossed.trailing_zeros() as usize & 3];
                crossed &= crossed - 1;
                if child & LEAF == 0 {
                    stack[waiting % STACK] = child;
                    waiting += 1;
                    continue;
                }
                let facet = (child & !LEAF) as usize;
                let Target { normal, distance, edges: [x, y, z, w], .. } = &self.targets[facet];
                let distance = (distance - normal.dot(origin)) / normal.dot(direction);
                let at = origin + direction * distance;
                if distance > 0.0
                    && distance < length
                    && (x * at.x + y * at.y + z * at.z + w).cmpge(Vec4::ZERO).all()
                {
                    length = meet(facet, distance, length);
                    if length <= 0.0 {
                        return;
                    }
                }
            }
        }
    }

    /// The share of light that a facet stops at a point.
    fn opacity(&self, facet: usize, point: Vec3A) -> f32 {
        self.targets[facet]
            .holes
            .as_ref()
            .map_or(1.0, |swatch| swatch.alpha(self.facets[facet].uv_at(point.into())))
    }

    /// The first facet along a unit `direction` that is more there than not.
    pub(super) fn cast(&self, origin: Vec3A, direction: Vec3A, length: f32) -> Option<Hit> {
        let mut nearest = None;
        self.trace(origin, direction, length, |facet, distance, length| {
            if self.opacity(facet, origin + direction * distance) < 0.5 {
                return length;
            }
            nearest = Some(Hit { facet, distance });
            distance
        });
        nearest
    }

    /// The share of a light in that direction that gets to `origin`.
    pub(super) fn visibility(&self, origin: Vec3A, direction: Vec3A, length: f32) -> f32 {
        let mut share = 1.0;
        self.trace(origin, direction, length, |facet, distance, length| {
            // A pane or a board has two faces, of which one counts.
            if self.is_solid(facet) || self.targets[facet].normal.dot(direction) > 0.0 {
                share *= 1.0 - self.opacity(facet, origin + direction * distance);
            }
            if share > 0.0 { length } else { 0.0 }
        });
        share
    }

    pub(super) fn visibility_between(&self, from: Vec3, to: Vec3) -> f32 {
        let (direction, length) = Vec3A::from(to - from).normalize_and_length();
        self.visibility(from.into(), direction, length)
    }

    /// Visits the facets whose bounds overlap a box.
    pub(super) fn within(&self, (min, max): (Vec3, Vec3), mut visit: impl FnMut(usize) -> ControlFlow<()>) {
        let (mut stack, mut waiting) = ([0_u32; STACK], 1);
        for _ in 0..MAX_STEPS {
            if waiting == 0 {
                return;
            }
            waiting -= 1;
            let Node { sides: [low, high], children } = &self.nodes[stack[waiting % STACK] as usize];
            let along = |axis: usize| {
                low[axis].cmple(Vec4::splat(max[axis])) & high[axis].cmpge(Vec4::splat(min[axis]))
            };
            let overlaps = (along(0) & along(1) & along(2)).bitmask();
            for child in (0..4).filter(|child| overlaps >> child & 1 != 0).map(|child| children[child]) {
                if child & LEAF == 0 {
                    stack[waiting % STACK] = child;
                    waiting += 1;
                } else if visit((child & !LEAF) as usize).is_break() {
                    return;
                }
            }
        }
    }
}

/// Parts items in two: where the surface area heuristic says, by place or by size, or else in the middle.
fn split(items: &mut [(u32, Bounds)], by_area: bool) -> [&mut [(u32, Bounds)]; 2] {
    let keys = |(min, max): Bounds| (min + max).extend((max - min).max_element());
    let (low, high) = items
        .iter()
        .fold((Vec4::MAX, Vec4::MIN), |(low, high), item| (low.min(keys(item.1)), high.max(keys(item.1))));
    let scale = BINS as f32 / (high - low + 1e-3);
    let bin = |bounds: Bounds, key: usize| ((((keys(bounds) - low) * scale)[key]) as usize).min(BINS - 1);

    let mut best = (f32::MAX, 0, 0);
    for key in (0..4).filter(|_| by_area) {
        let mut bins = [(0, NOWHERE); BINS];
        for &(_, bounds) in &*items {
            let (count, all) = &mut bins[bin(bounds, key)];
            (*count, *all) = (*count + 1, union(*all, bounds));
        }
        let join = |a: (usize, Bounds), b: &(usize, Bounds)| (a.0 + b.0, union(a.1, b.1));
        let mut before = (0, NOWHERE);
        for cut in 1..BINS {
            before = join(before, &bins[cut - 1]);
            let after = bins[cut..].iter().fold((0, NOWHERE), join);
            let cost = before.0 as f32 * area(before.1) + after.0 as f32 * area(after.1);
            if before.0 > 0 && after.0 > 0 && cost < best.0 {
                best = (cost, key, cut);
            }
        }
    }
    let (count, key) = match best {
        (_, _, 0) => (items.len() / 2, (high - low).truncate().max_position()),
        (_, key, cut) => (items.iter().filter(|item| bin(item.1, key) < cut).count(), key),
    };
    if count > 0 {
        items.select_nth_unstable_by(count, |a, b| keys(a.1)[key].total_cmp(&keys(b.1)[key]));
    }
    items.split_at_mut(count).into()
}

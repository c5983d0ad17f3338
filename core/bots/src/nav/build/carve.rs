//! Cutting the faces that one can stand on into cells, by taking away wherever a body would meet a block.
//!
//! The sim's body is an upright line with a ring round its waist, so only what is at that height has to be kept at
//! arm's length. A group does not take floor away: it tags it with the poses in which the floor is free.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::polygon::{Line, Polygon};
use super::solid::Solid;
use super::{Budget, STEP};
use crate::nav::boxes::BoxTree;
use crate::nav::mesh::{Cell, Mesh, Need, Tag};

/// The heights above a floor at which the ring is, and the room that it takes.
const WAIST: ([f64; 2], f64) = ([9.0, 11.0], 2.9);
/// The room that is left to all else that is too high to step on.
const MARGIN: f64 = 1.0;
const STANDING: f64 = 19.7;
const CROUCHING: f64 = 13.9;
/// Faces that are nearer than this are one, and that of the first block counts.
const FLUSH: f64 = 0.002;
/// A group that is sunk no deeper than this into a floor is stood on.
const SUNK: f64 = 1.0;
/// Anybody below this is dead.
const MIN_HEIGHT: f32 = -99.0;
/// The longest that a cell near a wall is, on any but a vast map.
const TILE: f64 = 128.0;
/// A tile is halved while more than this many cuts meet it, which keeps the cells from being long splinters.
const CUTS_IN_A_TILE: usize = 6;
const MAX_CELLS: usize = 400_000;
/// The most groups that one cell can depend on.
const MAX_NEEDS: usize = 4;

/// What a body is to those who walk.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Fixed,
    /// A block of a group, in one of its poses.
    Moving {
        group: u16,
        pose: u16,
    },
    /// The zone of a carrier.
    Zone(u16),
}

/// What becomes of the floor within a cut.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mark {
    Gone,
    Low,
    Needs(Need),
    Carrier(u16),
    /// It only gets cells of its own, so that their edges meet those of a lift that stands there.
    Seam,
}

struct Cut {
    sides: Vec<Line>,
    mark: Mark,
}

struct Carver<'a> {
    mesh: &'a mut Mesh,
    budget: &'a mut Budget,
    numbers: BTreeMap<Tag, u32>,
    tile: f64,
}

/// The floor in hand.
#[derive(Clone, Copy)]
struct Floor {
    height: Line,
    tag: u32,
    /// The longest that a cell of it is where nothing is near.
    longest: f64,
}

/// Gives a mesh its cells and their tags.
pub(super) fn carve(
    mesh: &mut Mesh,
    (bodies, tree): (&[(Solid, Part)], &BoxTree),
    may_crouch: bool,
    budget: &mut Budget,
) {
    let girth: f64 =
        bodies.iter().map(|(it, _)| f64::from((it.max - it.min).with_y(0.0).max_element())).sum();
    let mut carver = Carver { mesh, budget, numbers: BTreeMap::new(), tile: TILE };
    while carver.tile < girth / 20_000.0 {
        carver.tile *= 2.0;
    }
    carver.number(Tag::default());
    let mut near = Vec::new();
    for (index, (solid, part)) in bodies.iter().enumerate() {
        let needs = match *part {
            Part::Moving { group, pose } => vec![Need { group, poses: 1 << pose }],
            Part::Fixed => Vec::new(),
            Part::Zone(_) => continue,
        };
        let tag = carver.number(Tag { needs, ..Tag::default() });
        for (outline, height) in solid.floors() {
            let lifted =
                outline.0.iter().map(|&it| Vec3::new(it[0] as f32, height.at(it) as f32, it[1] as f32));
            let (min, max) = lifted.fold((Vec3::MAX, Vec3::MIN), |(a, b), it| (a.min(it), b.max(it)));
            near.clear();
            let work = tree
                .each(min - Vec3::new(4.5, 1.5, 4.5), max + Vec3::new(4.5, 21.0, 4.5), |it| near.push(it));
            if !carver.budget.spend(work + 12 * near.len()) {
                return;
            }
            let mut cuts = Vec::new();
            for &other in near.iter().filter(|&&other| other as usize != index) {
                let (body, is_first) = (&bodies[other as usize], (other as usize) < index);
                add_cuts(&mut cuts, (height, *part), body, is_first, may_crouch);
            }
            cuts.sort_by_key(|cut| cut.mark);
            let floor = Floor { height, tag, longest: (2.0 * carver.tile).max(outline.extent() / 12.0) };
            carver.divide(outline, &cuts.iter().collect::<Vec<_>>(), floor);
        }
    }
}

/// Notes what one body does to a floor.
fn add_cuts(
    cuts: &mut Vec<Cut>,
    (floor, owner): (Line, Part),
    (solid, part): &(Solid, Part),
    is_first: bool,
    may_crouch: bool,
) {
    let first = cuts.len();
    let mut add = |heights: [f64; 2], margin: f64, mark: Mark| {
        let Some(shadow) = solid.shadow(floor, heights) else { return };
        let shape = if margin > 0.0 { shadow.widened(margin) } else { shadow };
        let holds_it = |cut: &Cut| {
            (cut.mark == mark || cut.mark == Mark::Gone)
                && cut.sides.iter().all(|side| shape.0.iter().all(|&corner| side.at(corner) <= FLUSH))
        };
        if !cuts[first..].iter().any(holds_it) {
            cuts.push(Cut { sides: shape.sides(0.0).collect(), mark });
        }
    };
    let knee = f64::from(STEP) + 0.05;
    match (*part, owner) {
        (Part::Zone(carrier), _) => add([0.0, 20.0], 2.0, Mark::Carrier(carrier)),
        (Part::Moving { group, .. }, Part::Moving { group: own, .. }) if group == own && *part != owner => {}
        (Part::Moving { group, pose }, _) if *part != owner => {
            let mark = Mark::Needs(Need { group, poses: !(1 << pose) });
            add(WAIST.0, WAIST.1, mark);
            add([knee, STANDING], MARGIN, mark);
            add([-SUNK - FLUSH, knee], 0.0, Mark::Seam);
        }
        _ => {
            let head = if may_crouch { CROUCHING } else { STANDING };
            add(WAIST.0, WAIST.1, Mark::Gone);
            add([knee, head], MARGIN, Mark::Gone);
            let flush = if is_first { -FLUSH } else { FLUSH };
            add([if *part == owner { flush } else { SUNK }, knee], 0.0, Mark::Gone);
            if may_crouch {
                add([CROUCHING, STANDING], MARGIN, Mark::Low);
            }
        }
    }
}

impl Carver<'_> {
    fn number(&mut self, tag: Tag) -> u32 {
        *self.numbers.entry(tag).or_insert_with_key(|tag| {
            self.mesh.tags.push(tag.clone());
            self.mesh.tags.len() as u32 - 1
        })
    }

    /// A tag with one more mark, unless nobody could ever stand there.
    fn marked(&mut self, tag: u32, mark: Mark) -> Option<u32> {
        if mark == Mark::Gone {
            return None;
        }
        let mut tag = self.mesh.tags[tag as usize].clone();
        match mark {
            Mark::Gone | Mark::Seam => {}
            Mark::Low => tag.is_low = true,
            Mark::Carrier(carrier) => tag.carrier = tag.carrier.or(Some(carrier)),
            Mark::Needs(need) => match tag.needs.binary_search_by_key(&need.group, |it| it.group) {
                Ok(index) => tag.needs[index].poses &= need.poses,
                Err(index) => tag.needs.insert(index, need),
            },
        }
        (tag.needs.len() <= MAX_NEEDS).then(|| self.number(tag))
    }

    /// Halves a piece of floor until it is small or simple enough to be cut.
    fn divide(&mut self, piece: Polygon, cuts: &[&Cut], floor: Floor) {
        if !piece.has_bulk() || !self.budget.spend(cuts.len() + 1) {
            return;
        }
        let cuts: Vec<&Cut> = cuts.iter().copied().filter(|cut| piece.may_meet(&cut.sides)).collect();
        let covers = |cut: &&Cut| {
            cut.mark == Mark::Gone && cut.sides.iter().all(|it| piece.0.iter().all(|&at| it.at(at) <= FLUSH))
        };
        if cuts.iter().any(covers) {
            return;
        }
        let longest = match cuts.len() {
            0 => floor.longest,
            1..=CUTS_IN_A_TILE => self.tile,
            _ => self.tile / 2.0,
        };
        if piece.extent() <= longest * 1.25 {
            return self.cut(piece, &cuts, floor);
        }
        let (min, max) = piece.bounds();
        let axis = usize::from(max[1] - min[1] > max[0] - min[0]);
        // On a lattice, so that the edges of neighbouring floors line up. It is off the round numbers that walls are on.
        let pitch = self.tile / 4.0;
        let mut line = Line([0.0, 0.0, -((min[axis] + max[axis]) / 2.0 / pitch).round() * pitch - 0.37]);
        line.0[axis] = 1.0;
        self.divide(piece.clone().clipped(line), &cuts, floor);
        self.divide(piece.clipped(line.flipped()), &cuts, floor);
    }

    fn cut(&mut self, whole: Polygon, cuts: &[&Cut], floor: Floor) {
        let (mut pieces, mut outside) = (vec![(whole, floor.tag)], Vec::new());
        for cut in cuts {
            if !self.budget.spend(pieces.len()) {
                return;
            }
            for (piece, tag) in std::mem::take(&mut pieces) {
                let Some(inside) = piece.split(&cut.sides, &mut outside) else {
                    pieces.push((piece, tag));
                    continue;
                };
                match self.marked(tag, cut.mark) {
                    Some(same) if same == tag && cut.mark != Mark::Seam => {
                        outside.clear();
                        pieces.push((piece, tag));
                    }
                    marked => {
                        pieces.extend(outside.drain(..).map(|piece| (piece, tag)));
                        pieces.extend(marked.map(|tag| (inside, tag)));
                    }
                }
            }
        }
        pieces.into_iter().for_each(|(piece, tag)| self.keep(&piece, tag, floor.height));
    }

    fn keep(&mut self, piece: &Polygon, tag: u32, height: Line) {
        let mut corners: Vec<Vec2> = piece.0.iter().map(|&[x, z]| Vec2::new(x as f32, z as f32)).collect();
        corners.dedup_by(|a, b| a.distance(*b) < 0.003);
        let start = corners[0];
        corners.pop_if(|last| last.distance(start) < 0.003);
        let count = piece.0.len() as f64;
        let middle =
            piece.0.iter().fold([0.0; 2], |sum, it| [sum[0] + it[0] / count, sum[1] + it[1] / count]);
        let centre = Vec3::new(middle[0] as f32, height.at(middle) as f32, middle[1] as f32);
        let mesh = &mut *self.mesh;
        if mesh.cells.len() >= MAX_CELLS {
            self.budget.spend(usize::MAX);
        } else if corners.len() >= 3 && centre.y > MIN_HEIGHT {
            let first = mesh.corners.len() as u32;
            mesh.corners.extend(corners);
            mesh.cells.push(Cell {
                corners: first..mesh.corners.len() as u32,
                links: 0..0,
                centre,
                slope: Vec2::new(height.0[0] as f32, height.0[1] as f32),
                area: piece.area() as f32,
                tag,
                region: 0,
            });
        }
    }
}

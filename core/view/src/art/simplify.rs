//! Simplifies a mesh by collapsing its edges, the least harmful first, by Garland and Heckbert's quadrics.
//!
//! Models are many small solids, cut up by the seams of their pictures. So seams may collapse too: each corner keeps
//! its own texture coordinates and colour, and how far the picture slides counts toward the error.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use glam::{Mat3A, Vec2, Vec3A};
use oxops_port::graphics::Vertex;

use crate::camera::bounds_of;

/// No point comes to have more triangles than this, which keeps the work linear.
const MAX_VALENCE: usize = 48;
/// How much an open edge and a seam hold to their places, beside the faces round them.
const BORDER_WEIGHT: f32 = 2.0;
const SEAM_WEIGHT: f32 = 0.3;
/// The picture may slide this many times as far as the surface may move.
const SLIDE: f32 = 6.0;

/// A weighted sum of squared distances to planes.
#[derive(Clone, Copy)]
struct Quadric {
    square: Mat3A,
    linear: Vec3A,
    constant: f32,
    weight: f32,
}

impl Quadric {
    const ZERO: Self = Self { square: Mat3A::ZERO, linear: Vec3A::ZERO, constant: 0.0, weight: 0.0 };

    fn of_plane(normal: Vec3A, through: Vec3A, weight: f32) -> Self {
        let (weighted, offset) = (normal * weight, -normal.dot(through));
        let square = Mat3A::from_cols(weighted * normal.x, weighted * normal.y, weighted * normal.z);
        Self { square, linear: weighted * offset, constant: weight * offset * offset, weight }
    }

    fn plus(&self, other: &Self) -> Self {
        Self {
            square: self.square + other.square,
            linear: self.linear + other.linear,
            constant: self.constant + other.constant,
            weight: self.weight + other.weight,
        }
    }

    /// The best point near `hint`, and the root mean square of its distances.
    fn least(&self, hint: Vec3A) -> (Vec3A, f32) {
        let scale = 1.0 / self.weight.max(1e-12);
        let (square, linear) = (self.square * scale, self.linear * scale);
        let point = hint - (square + Mat3A::IDENTITY * 0.01).inverse() * (square * hint + linear);
        (point, (point.dot(square * point + 2.0 * linear) + self.constant * scale).max(0.0).sqrt())
    }
}

#[derive(Clone, Copy)]
struct Corner {
    point: u32,
    uv: Vec2,
    colour: [u8; 4],
}

struct Point {
    position: Vec3A,
    quadric: Quadric,
    triangles: Vec<u32>,
    /// Counts its changes, by which a candidate is known to be out of date.
    version: u32,
}

/// The bits of an error, and the ends of an edge with their versions.
type Candidate = (Reverse<u32>, [u32; 2], [u32; 2]);

/// What joining the ends of an edge would do.
struct Collapse {
    ends: [u32; 2],
    position: Vec3A,
    /// How far along the edge that is.
    share: f32,
    /// The corners at its ends, in the triangles beside it.
    beside: [Option<[Corner; 2]>; 2],
}

impl Collapse {
    /// What becomes of a corner at one of the ends.
    fn moved(&self, corner: Corner) -> Corner {
        let (end, pairs) = (usize::from(corner.point == self.ends[1]), || self.beside.iter().flatten());
        let uv = pairs().find(|pair| pair[end].uv == corner.uv).map(|[a, b]| a.uv.lerp(b.uv, self.share));
        let colours = pairs().find(|pair| pair[end].colour == corner.colour);
        let colour = colours.map_or(corner.colour, |pair| pair[usize::from(self.share > 0.5)].colour);
        Corner { point: self.ends[0], uv: uv.unwrap_or(corner.uv), colour }
    }
}

/// Inside, the mesh is brought to a size of 1 about the origin.
pub(super) struct Simplifier {
    middle: Vec3A,
    size: f32,
    points: Vec<Point>,
    triangles: Vec<Option<[Corner; 3]>>,
    count: usize,
    queue: BinaryHeap<Candidate>,
    error: f32,
}

/// A triangle's corners from the one at `point` on.
fn from(&[a, b, c]: &[Corner; 3], point: u32) -> [Corner; 3] {
    match point {
        _ if point == a.point => [a, b, c],
        _ if point == b.point => [b, c, a],
        _ => [c, a, b],
    }
}

impl Simplifier {
    /// `None` for a mesh of no size, or of no finite one.
    pub(super) fn new(vertices: &[Vertex], indices: &[u32]) -> Option<Self> {
        let positions = || vertices.iter().map(|vertex| glam::Vec3::from(vertex.position));
        let (min, max) = bounds_of(positions());
        let (middle, size) = (Vec3A::from(min.midpoint(max)), (max - min).max_element());
        if !size.is_normal() || !middle.is_finite() || !positions().all(|it| it.is_finite()) {
            return None;
        }
        let (mut points, mut known) = (Vec::new(), HashMap::with_capacity(vertices.len()));
        let corners = Vec::from_iter(vertices.iter().map(|vertex| {
            let position = (Vec3A::from(vertex.position) - middle) / size;
            let point = *known.entry((position * 1e5).to_array().map(|it| it as i32)).or_insert_with(|| {
                points.push(Point {
                    position,
                    quadric: Quadric::ZERO,
                    triangles: Vec::with_capacity(8),
                    version: 0,
                });
                points.len() as u32 - 1
            });
            Corner { point, uv: vertex.uv.into(), colour: vertex.colour }
        }));
        let triangles = indices.as_chunks().0.iter().map(|it| it.map(|index| corners[index as usize]));
        let triangles =
            triangles.filter(|[a, b, c]| a.point != b.point && b.point != c.point && c.point != a.point);
        let triangles = Vec::from_iter(triangles.map(Some));
        for (number, triangle) in (0..).zip(triangles.iter().flatten()) {
            triangle.iter().for_each(|corner| points[corner.point as usize].triangles.push(number));
        }
        let (count, queue) = (triangles.len(), BinaryHeap::with_capacity(3 * triangles.len()));
        let mut this = Self { middle, size, points, triangles, count, queue, error: 0.0 };
        this.weigh();
        Some(this)
    }

    fn position(&self, corner: Corner) -> Vec3A {
        self.points[corner.point as usize].position
    }

    /// The triangles at a point, each beginning there.
    fn round(&self, point: u32) -> impl Iterator<Item = [Corner; 3]> {
        let triangles = self.points[point as usize].triangles.iter().take(MAX_VALENCE);
        triangles.filter_map(move |&number| Some(from(self.triangles[number as usize].as_ref()?, point)))
    }

    /// Gives each point its quadric, and queues each edge.
    fn weigh(&mut self) {
        let mut edges = Vec::with_capacity(2 * self.count);
        for number in 0..self.count {
            let Some([a, b, c]) = self.triangles[number] else { continue };
            let origin = self.position(a);
            let area = (self.position(b) - origin).cross(self.position(c) - origin);
            let normal = area.normalize_or_zero();
            let face = Quadric::of_plane(normal, origin, area.length().sqrt());
            for [start, end] in [[a, b], [b, c], [c, a]] {
                let other = self.round(end.point).find(|other| other[1].point == start.point);
                if other.is_none() || start.point < end.point {
                    edges.push([start.point, end.point]);
                }
                let weight = match other {
                    Some([first, second, _]) if first.uv == end.uv && second.uv == start.uv => 0.0,
                    Some(_) => SEAM_WEIGHT,
                    None => BORDER_WEIGHT,
                };
                let (at, along) = (self.position(start), self.position(end) - self.position(start));
                let edge =
                    Quadric::of_plane(along.cross(normal).normalize_or_zero(), at, weight * along.length());
                for (corner, more) in [(start, face.plus(&edge)), (end, edge)] {
                    let quadric = &mut self.points[corner.point as usize].quadric;
                    *quadric = quadric.plus(&more);
                }
            }
        }
        edges.into_iter().for_each(|ends| self.enqueue(ends, 0.0));
    }

    /// Where an edge's ends would meet, and the error of that. Of edges that cost nothing the short ones go first.
    fn meeting(&self, [a, b]: [u32; 2]) -> (Vec3A, f32) {
        let (a, b) = (&self.points[a as usize], &self.points[b as usize]);
        let (position, error) = a.quadric.plus(&b.quadric).least(a.position.midpoint(b.position));
        (position, error + 1e-3 * a.position.distance(b.position))
    }

    fn versions(&self, [a, b]: [u32; 2]) -> [u32; 2] {
        [self.points[a as usize].version, self.points[b as usize].version]
    }

    fn enqueue(&mut self, ends: [u32; 2], least: f32) {
        let error = self.meeting(ends).1.max(least);
        self.queue.push((Reverse(error.to_bits()), ends, self.versions(ends)));
    }

    /// A collapse and how far it would slide the picture, unless it would turn a triangle over.
    fn plan(&self, ends: [u32; 2]) -> Option<(Collapse, f32)> {
        let [a, b] = ends.map(|end| &self.points[end as usize]);
        if a.triangles.len() + b.triangles.len() > MAX_VALENCE {
            return None;
        }
        let (position, along) = (self.meeting(ends).0, b.position - a.position);
        let share = ((position - a.position).dot(along) / along.length_squared().max(1e-12)).clamp(0.0, 1.0);
        let mut pairs = self.round(ends[0]).filter_map(|[own, next, last]| {
            [next, last].into_iter().find(|other| other.point == ends[1]).map(|other| [own, other])
        });
        let collapse = Collapse { ends, position, share, beside: [pairs.next(), pairs.next()] };
        let mut slide = 0.0_f32;
        for [own, next, last] in self.round(ends[0]).chain(self.round(ends[1])) {
            if ends.contains(&next.point) || ends.contains(&last.point) {
                continue;
            }
            let at = self.position(own);
            let (first, second, step) = (self.position(next) - at, self.position(last) - at, position - at);
            if first.cross(second).dot((first - step).cross(second - step)) < 0.0 {
                return None;
            }
            let (across, up, shift) = (next.uv - own.uv, last.uv - own.uv, collapse.moved(own).uv - own.uv);
            // A face of one texel has no picture to slide.
            if across.perp_dot(up).abs() > 1e-10 {
                let due =
                    (first * shift.perp_dot(up) + second * across.perp_dot(shift)) / across.perp_dot(up);
                slide = slide.max(due.distance(step).min(along.length()));
            }
        }
        Some((collapse, slide))
    }

    fn apply(&mut self, collapse: &Collapse) {
        let [kept, gone] = collapse.ends.map(|end| end as usize);
        let mut numbers = std::mem::take(&mut self.points[kept].triangles);
        numbers.append(&mut self.points[gone].triangles);
        for &number in &numbers {
            let place = &mut self.triangles[number as usize];
            let Some(triangle) = place else { continue };
            let is_at_end = |corner: &Corner| collapse.ends.contains(&corner.point);
            if triangle.iter().filter(|it| is_at_end(it)).count() > 1 {
                for corner in triangle {
                    self.points[corner.point as usize].triangles.retain(|&other| other != number);
                }
                (*place, self.count) = (None, self.count - 1);
            } else {
                triangle.iter_mut().filter(|it| is_at_end(it)).for_each(|it| *it = collapse.moved(*it));
            }
        }
        numbers.retain(|&number| self.triangles[number as usize].is_some());
        self.points[gone].version += 1;
        let (quadric, version) =
            (self.points[kept].quadric.plus(&self.points[gone].quadric), self.points[kept].version + 1);
        self.points[kept] = Point { position: collapse.position, quadric, triangles: numbers, version };

        let mut neighbours = Vec::with_capacity(2 * MAX_VALENCE);
        self.round(kept as u32).for_each(|[_, next, last]| neighbours.extend([next.point, last.point]));
        neighbours.sort_unstable();
        neighbours.dedup();
        neighbours.into_iter().for_each(|other| self.enqueue([kept as u32, other], 0.0));
    }

    /// Collapses edges until no more than `count` triangles are left, or no edge can go.
    pub(super) fn reduce_to(&mut self, count: usize) {
        while self.count > count {
            let Some((Reverse(error), ends, versions)) = self.queue.pop() else { return };
            let is_current = versions == self.versions(ends);
            let Some((collapse, slide)) = is_current.then(|| self.plan(ends)).flatten() else { continue };
            let slide = slide / SLIDE;
            if slide > f32::from_bits(error) {
                self.enqueue(ends, slide);
            } else {
                self.error = self.error.max(f32::from_bits(error));
                self.apply(&collapse);
            }
        }
    }

    /// Where its points are, and which of them each triangle has.
    pub(super) fn surface(&self) -> (Vec<Vec3A>, Vec<[u32; 3]>) {
        let triangles = self.triangles.iter().flatten().map(|&[a, b, c]| [a.point, b.point, c.point]);
        (
            self.points.iter().map(|point| point.position * self.size + self.middle).collect(),
            triangles.collect(),
        )
    }

    /// About how far the surface has moved at most.
    pub(super) fn error(&self) -> f32 {
        self.error * self.size
    }

    /// Adds the triangles that are left to a mesh, with their points in these places.
    pub(super) fn append_to(&self, places: &[Vec3A], vertices: &mut Vec<Vertex>, indices: &mut Vec<u32>) {
        let mut known = HashMap::with_capacity(2 * self.count);
        for &Corner { point, uv, colour } in self.triangles.iter().flatten().flatten() {
            indices.push(*known.entry((point, uv.to_array().map(f32::to_bits), colour)).or_insert_with(
                || {
                    vertices.push(Vertex { position: places[point as usize].into(), uv: uv.into(), colour });
                    vertices.len() as u32 - 1
                },
            ));
        }
    }
}

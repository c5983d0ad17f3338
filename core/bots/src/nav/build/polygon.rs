//! Convex polygons on the ground plan, in double precision so that cuts far from the origin still meet.

/// X and Z.
pub(super) type Point = [f64; 2];

/// A corner this near to a line is on it.
const ON: f64 = 1e-6;
/// A polygon that is thinner than this is nothing.
const THINNEST: f64 = 0.004;

/// `x * self.0[0] + z * self.0[1] + self.0[2]`. As a half-plane it is where that is not positive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line(pub(super) [f64; 3]);

impl Line {
    pub(super) fn at(self, [x, z]: Point) -> f64 {
        x * self.0[0] + z * self.0[1] + self.0[2]
    }

    /// The half-plane that holds a polygon with this edge, widened by a margin.
    fn of_edge(from: Point, to: Point, margin: f64) -> Self {
        let (x, z) = (to[0] - from[0], to[1] - from[1]);
        let length = (x * x + z * z).sqrt();
        let (a, b) = (z / length, -x / length);
        Self([a, b, -(a * from[0] + b * from[1]) - margin])
    }

    pub(super) fn flipped(self) -> Self {
        Self(self.0.map(|term| -term))
    }
}

/// Its corners run from +X towards +Z. It has none if it is empty.
#[derive(Clone, Debug, Default)]
pub(super) struct Polygon(pub(super) Vec<Point>);

impl Polygon {
    pub(super) fn rectangle(min: Point, max: Point) -> Self {
        Self(vec![min, [max[0], min[1]], max, [min[0], max[1]]])
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    pub(super) fn bounds(&self) -> (Point, Point) {
        self.0.iter().fold(([f64::MAX; 2], [f64::MIN; 2]), |(min, max), &[x, z]| {
            ([min[0].min(x), min[1].min(z)], [max[0].max(x), max[1].max(z)])
        })
    }

    /// The longer side of its bounds.
    pub(super) fn extent(&self) -> f64 {
        let (min, max) = self.bounds();
        (max[0] - min[0]).max(max[1] - min[1])
    }

    pub(super) fn area(&self) -> f64 {
        let Some(&[x, z]) = self.0.first() else { return 0.0 };
        self.edges().map(|(a, b)| (a[0] - x) * (b[1] - z) - (a[1] - z) * (b[0] - x)).sum::<f64>() / 2.0
    }

    /// Whether there is anything to it.
    pub(super) fn has_bulk(&self) -> bool {
        self.0.len() >= 3 && self.area() > THINNEST * self.extent().max(THINNEST)
    }

    /// What of it lies in a half-plane.
    #[must_use]
    pub(super) fn clipped(self, line: Line) -> Self {
        if self.0.iter().all(|&corner| line.at(corner) <= ON) {
            return self;
        }
        let mut kept = Vec::with_capacity(self.0.len() + 1);
        for (from, to) in self.edges() {
            let (here, there) = (line.at(from), line.at(to));
            if here <= ON {
                kept.push(from);
            }
            if (here < -ON && there > ON) || (here > ON && there < -ON) {
                let share = here / (here - there);
                kept.push([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
            }
        }
        if kept.len() < 3 {
            kept.clear();
        }
        Self(kept)
    }

    /// The half-planes of its edges, each moved out by a margin. An edge too short to have a direction has none.
    pub(super) fn sides(&self, margin: f64) -> impl Iterator<Item = Line> {
        let is_long = |(a, b): &(Point, Point)| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() > 1e-5;
        self.edges().filter(is_long).map(move |(from, to)| Line::of_edge(from, to, margin))
    }

    /// It with a margin all round. Sharp corners are cut short.
    #[must_use]
    pub(super) fn widened(&self, margin: f64) -> Self {
        let ((min, max), reach) = (self.bounds(), 1.5 * margin);
        let around = Self::rectangle([min[0] - reach, min[1] - reach], [max[0] + reach, max[1] + reach]);
        self.sides(margin).fold(around, Self::clipped)
    }

    /// Whether it may have any area in common with some half-planes.
    pub(super) fn may_meet(&self, sides: &[Line]) -> bool {
        sides.iter().all(|side| self.0.iter().any(|&corner| side.at(corner) < -THINNEST))
    }

    /// Its part within some half-planes, if it has one. Only then are the other parts added to `outside`.
    pub(super) fn split(&self, sides: &[Line], outside: &mut Vec<Self>) -> Option<Self> {
        if !self.may_meet(sides) || !sides.iter().copied().fold(self.clone(), Self::clipped).has_bulk() {
            return None;
        }
        Some(sides.iter().fold(self.clone(), |rest, &side| {
            outside.extend(Some(rest.clone().clipped(side.flipped())).filter(Self::has_bulk));
            rest.clipped(side)
        }))
    }
}

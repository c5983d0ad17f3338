//! A block as the planes that collision goes by: where one can stand on it, and where it is in the way.

use glam::Vec3;
use oxops_formats::bd1::FACE_CORNERS;
use oxops_sim::Block;
use oxops_sim::groups::Placement;

use super::polygon::{Line, Polygon};

/// Further out than this, the sim's floats are too coarse to walk on.
const MAX_COORDINATE: f32 = 2e6;
/// The cosine of 50 degrees, beyond which feet slide.
const FLATTEST_WALL: f64 = 0.6428;
/// A face that leans less than this is upright.
const UPRIGHT: f64 = 1e-5;

/// The half-space where `line` plus `rise` times the height is not positive.
#[derive(Clone, Copy)]
struct Plane {
    line: Line,
    rise: f64,
}

/// Where on the ground plan a plane that faces up is above one that faces down.
fn between(top: Plane, bottom: Plane) -> Line {
    let (a, b) = (top.rise, -bottom.rise);
    Line([0, 1, 2].map(|term| (top.line.0[term] * b + bottom.line.0[term] * a) / (a + b)))
}

/// A convex body.
pub(super) struct Solid {
    tops: Vec<Plane>,
    bottoms: Vec<Plane>,
    /// It seen from above.
    outline: Polygon,
    pub(super) min: Vec3,
    pub(super) max: Vec3,
}

impl Solid {
    /// `None` for a block that stops nothing or is out of range.
    pub(super) fn of(block: &Block, placement: &Placement) -> Option<Self> {
        let corners = block.corners().map(|corner| placement.apply(corner));
        if !block.is_solid()
            || !corners.iter().all(|corner| corner.abs().cmplt(Vec3::splat(MAX_COORDINATE)).all())
        {
            return None;
        }
        let planes = (0..).zip(FACE_CORNERS).filter_map(|(face, numbers)| {
            let normal = Some(placement.turn(block.normal(face))).filter(|normal| normal.is_finite())?;
            let [x, rise, z] = normal.to_array().map(f64::from);
            let mean = |axis| numbers.iter().map(|&it| f64::from(corners[it][axis])).sum::<f64>() / 4.0;
            Some(Plane { line: Line([x, z, -(x * mean(0) + rise * mean(1) + z * mean(2))]), rise })
        });
        let (min, max) = corners.iter().fold((Vec3::MAX, Vec3::MIN), |(a, b), &it| (a.min(it), b.max(it)));
        Some(Self::new(planes, min, max))
    }

    /// A box along the axes.
    pub(super) fn cuboid(min: Vec3, max: Vec3) -> Self {
        let level =
            |height: f32, rise: f64| Plane { line: Line([0.0, 0.0, -rise * f64::from(height)]), rise };
        Self::new([level(max.y, 1.0), level(min.y, -1.0)].into_iter(), min, max)
    }

    fn new(planes: impl Iterator<Item = Plane>, min: Vec3, max: Vec3) -> Self {
        let mut outline = Polygon::rectangle([min.x.into(), min.z.into()], [max.x.into(), max.z.into()]);
        let (mut tops, mut bottoms) = (Vec::new(), Vec::new());
        for plane in planes {
            match plane.rise {
                rise if rise > UPRIGHT => tops.push(plane),
                rise if rise < -UPRIGHT => bottoms.push(plane),
                rise => {
                    let [x, z, rest] = plane.line.0;
                    outline = outline.clipped(Line([x, z, rest + rise * f64::from(min.y)]));
                }
            }
        }
        for &top in &tops {
            outline = bottoms.iter().fold(outline, |outline, &bottom| outline.clipped(between(top, bottom)));
        }
        Self { tops, bottoms, outline, min, max }
    }

    /// Each face that feet hold on to: its outline, and its height at any point.
    pub(super) fn floors(&self) -> impl Iterator<Item = (Polygon, Line)> {
        let gentle = self.tops.iter().enumerate().filter(|(_, top)| top.rise > FLATTEST_WALL);
        gentle.filter_map(|(index, top)| {
            let height = Line(top.line.0.map(|term| -term / top.rise));
            let others = self.tops.iter().enumerate().filter(|&(other, _)| other != index);
            let outline = others.fold(self.outline.clone(), |outline, (_, other)| {
                outline.clipped(Line([0, 1, 2].map(|term| other.line.0[term] + other.rise * height.0[term])))
            });
            outline.has_bulk().then_some((outline, height))
        })
    }

    /// Where on the ground plan it has any part between two heights above a floor.
    pub(super) fn shadow(&self, floor: Line, [low, high]: [f64; 2]) -> Option<Polygon> {
        let [x, z, rest] = floor.0;
        let above = Plane { line: Line([x, z, rest + low]), rise: -1.0 };
        let below = Plane { line: Line([-x, -z, -rest - high]), rise: 1.0 };
        let tops = self.tops.iter().map(|&top| between(top, above));
        let mut sides = tops.chain(self.bottoms.iter().map(|&bottom| between(below, bottom)));
        if sides.clone().any(|side| self.outline.0.iter().all(|&corner| side.at(corner) >= 0.0)) {
            return None;
        }
        Some(sides.by_ref().fold(self.outline.clone(), Polygon::clipped)).filter(Polygon::has_bulk)
    }
}

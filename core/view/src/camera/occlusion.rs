//! What walls hide from a camera: a coarse depth buffer, filled on the CPU.
//!
//! It errs only toward showing. A cell takes a wall only if that covers all of it, and then at its farthest, so no
//! gap is ever closed, however thin.

use glam::{Mat3A, Vec3, Vec3A, Vec4, vec3a, vec4};

use super::{Camera, Lens, NEAR};

const COLUMNS: usize = 192;
const ROWS: usize = 96;
/// Cells are worked on four at a time.
const GROUPS: usize = COLUMNS / 4;
const LANES: Vec4 = vec4(0.0, 1.0, 2.0, 3.0);
/// The most faces of a box that can be seen at once.
const MAX_FACES: usize = 3;
/// How far a face may be from flat, and a thing from its box, in world units.
const WARP: f32 = 0.1;
const SLACK: f32 = 0.5;
/// Room for a device's rounding: of an edge on the screen, in cells, and of a position, as a share of it.
const SNAP: f32 = 0.05;
const ROUNDING: f32 = 1e-6;

/// A flat, convex face through which nothing shows. It is seen from where its normal points.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Face {
    /// Clockwise. A triangle has a corner twice.
    pub(crate) corners: [Vec3; 4],
    pub(crate) normal: Vec3,
}

impl Face {
    fn edges(&self) -> [[Vec3; 2]; 4] {
        let [a, b, c, d] = self.corners;
        [[a, b], [b, c], [c, d], [d, a]]
    }
}

/// The cells that a box touches, from the first column and row to past the last, and the least depth in it.
struct Extent {
    columns: (usize, usize),
    rows: (usize, usize),
    nearest: f32,
}

pub(crate) struct Occlusion {
    /// One over the depth past which all of a cell is hidden, row by row. Empty while nothing is.
    cells: Vec<Vec4>,
    eye: Vec3A,
    /// From a direction to its column and row, both times its depth, and its depth.
    to_cells: Mat3A,
    /// From the normal of a plane through the eye to its equation in column and row.
    to_equation: Mat3A,
    /// No part of the near plane is farther from the eye than this.
    near_reach: f32,
}

impl Occlusion {
    pub(crate) fn new() -> Self {
        Self {
            cells: Vec::with_capacity(GROUPS * ROWS),
            eye: Vec3A::ZERO,
            to_cells: Mat3A::ZERO,
            to_equation: Mat3A::ZERO,
            near_reach: 0.0,
        }
    }

    /// Hides nothing until the next [`aim`](Self::aim).
    pub(crate) fn switch_off(&mut self) {
        self.cells.clear();
    }

    pub(crate) fn is_on(&self) -> bool {
        !self.cells.is_empty()
    }

    /// Begins a picture with no walls. Only one in perspective can have any.
    pub(crate) fn aim(&mut self, camera: Camera, aspect: f32) {
        self.switch_off();
        let Lens::Perspective { fov } = camera.lens else { return };
        let ([right, up, ahead], slope) = (camera.axes().map(Vec3A::from), (fov / 2.0).tan());
        let (across, down) = (right * slope * aspect, up * -slope);
        let corner = ahead - across - down;
        let to_way = Mat3A::from_cols(across * (2.0 / COLUMNS as f32), down * (2.0 / ROWS as f32), corner);
        (self.to_cells, self.to_equation) = (to_way.inverse(), to_way.transpose());
        (self.eye, self.near_reach) = (camera.position.into(), NEAR * corner.length());
        if self.to_cells.is_finite() && self.eye.is_finite() {
            self.cells.resize(GROUPS * ROWS, Vec4::ZERO);
        }
    }

    /// `None` for a box that reaches the near plane.
    fn extent(&self, (min, max): (Vec3, Vec3)) -> Option<Extent> {
        let (first, size) = (self.to_cells * (Vec3A::from(min) - SLACK - self.eye), max - min + 2.0 * SLACK);
        let Mat3A { x_axis, y_axis, z_axis } = self.to_cells;
        let (x, y, z) = (x_axis * size.x, y_axis * size.y, z_axis * size.z);
        let [columns, rows, depths] = [0, 1, 2].map(|part| {
            let four = first[part] + vec4(0.0, x[part], y[part], x[part] + y[part]);
            [four, four + z[part]]
        });
        let nearest = depths[0].min(depths[1]).min_element();
        if nearest < NEAR || !(depths[0] + columns[1] + rows[1]).is_finite() {
            return None;
        }
        let span = |[a, b]: [Vec4; 2], count: usize| {
            let (a, b) = (a / depths[0], b / depths[1]);
            let ends = [a.min(b).min_element(), a.max(b).max_element() + 1.0];
            ends.map(|end| (end as usize).min(count)).into()
        };
        Some(Extent { columns: span(columns, COLUMNS), rows: span(rows, ROWS), nearest })
    }

    /// True only if no part of a box can be seen.
    pub(crate) fn hides(&self, bounds: (Vec3, Vec3)) -> bool {
        if !self.is_on() {
            return false;
        }
        let Some(Extent { columns, rows, nearest }) = self.extent(bounds) else { return false };
        let (cells, least): (&[f32], _) = (bytemuck::cast_slice(&self.cells), 1.0 / nearest);
        (rows.0..rows.1)
            .all(|row| cells[row * COLUMNS..][columns.0..columns.1].iter().all(|&cell| cell > least))
    }

    /// Hides what is behind some faces that lie within a box. The edges that they share leave no seam.
    pub(crate) fn add(&mut self, bounds: (Vec3, Vec3), faces: impl Iterator<Item = Face>) {
        let (eye, (min, max)) = (Vec3::from(self.eye), bounds);
        let distance = eye.distance(eye.max(min).min(max));
        // The near plane cuts a hole in a face that is nearer than it.
        let least = WARP + if distance > self.near_reach { WARP } else { self.near_reach };
        let height = |face: &Face| face.normal.dot(eye - face.corners[0]);
        let (mut front, mut count) = ([Face::default(); MAX_FACES], 0);
        for face in faces.filter(|face| height(face) > least).take(MAX_FACES) {
            (front[count], count) = (face, count + 1);
        }
        if count == 0 || !self.is_on() {
            return;
        }
        // A ray that is on the inner side of every edge of their outline meets one of them, convex or not.
        let size = eye.abs().max(min.abs()).max(max.abs()).max_element();
        let blur = ROUNDING * size / distance.max(NEAR) * self.near_reach * self.near_reach;
        let (mut outline, mut sides) = ([Vec3A::ZERO; 4 * MAX_FACES], 0);
        for [from, to] in front[..count].iter().flat_map(Face::edges) {
            if !front[..count].iter().any(|face| face.edges().contains(&[to, from])) {
                let inward = Vec3A::from(to - from).cross(Vec3A::from(from) - self.eye);
                let edge = least_in_cell(self.to_equation * inward);
                outline[sides] =
                    edge - Vec3A::Z * (SNAP * (edge.x.abs() + edge.y.abs()) + blur * inward.length());
                sides += 1;
            }
        }
        let planes = std::array::from_fn(|number| {
            let face = &front[number % count];
            least_in_cell(self.to_equation * Vec3A::from(-face.normal) / (height(face) + WARP))
        });
        let rows = self.extent(bounds).map_or((0, ROWS), |extent| extent.rows);
        self.fill(rows, &outline[..sides], planes);
    }

    /// Covers the cells in which no equation of `outline` is negative, at the deepest of `planes`.
    fn fill(&mut self, rows: (usize, usize), outline: &[Vec3A], planes: [Vec3A; MAX_FACES]) {
        'rows: for row in rows.0..rows.1 {
            let (y, mut first, mut last) = (row as f32, 0.0, (COLUMNS - 1) as f32);
            for edge in outline {
                let rest = edge.y * y + edge.z;
                if edge.x * first + rest < 0.0 {
                    first = if edge.x > 0.0 { -rest / edge.x } else { f32::INFINITY };
                } else if edge.x * last + rest < 0.0 {
                    last = -rest / edge.x;
                }
                if first > last {
                    continue 'rows;
                }
            }
            let [(a, a_slope), (b, b_slope), (c, c_slope)] = planes.map(|it| (it.y * y + it.z, it.x));
            let groups = first as usize / 4..last as usize / 4 + 1;
            let mut x = LANES + 4.0 * groups.start as f32;
            let (first, last) = (Vec4::splat(first), Vec4::splat(last));
            for cells in &mut self.cells[row * GROUPS..][groups] {
                let depth = (x * a_slope + a).min(x * b_slope + b).min(x * c_slope + c);
                *cells = Vec4::select(x.cmpge(first) & x.cmple(last), cells.max(depth), *cells);
                x += 4.0;
            }
        }
    }
}

/// Makes an equation in column and row give the least that it does anywhere in a cell.
fn least_in_cell(equation: Vec3A) -> Vec3A {
    equation + vec3a(0.0, 0.0, equation.x.min(0.0) + equation.y.min(0.0))
}

#[cfg(test)]
mod tests {
    use glam::{Quat, vec2, vec3};
    use oxops_formats::bd1::{Block, FACE_CORNERS};
    use rand_core::{Rng, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::Area;
    use crate::camera::bounds_of;

    fn faces(corners: [Vec3; 8]) -> [Face; 6] {
        FACE_CORNERS.map(|face| {
            let corners @ [a, b, c, _] = face.map(|corner| corners[corner]);
            Face { corners, normal: (b - a).cross(c - a).normalize() }
        })
    }

    fn cuboid(low: Vec3, high: Vec3) -> [Vec3; 8] {
        Block::cuboid(low.into(), high.into(), 0).vertices.map(Vec3::from)
    }

    fn occlusion(camera: Camera, walls: &[[Vec3; 8]]) -> Occlusion {
        let mut occlusion = Occlusion::new();
        occlusion.aim(camera, 1.5);
        walls.iter().for_each(|&wall| occlusion.add(bounds_of(wall), faces(wall).into_iter()));
        occlusion
    }

    #[test]
    fn a_wall_hides_what_is_behind_it_but_not_through_a_slit_or_the_near_plane() {
        let wall = |left, right| cuboid(vec3(left, -90.0, 50.0), vec3(right, 90.0, 52.0));
        let (camera, thing) =
            (Camera::new(Vec3::ZERO, 0.0, 0.0), |z| (vec3(-5.0, -5.0, z), vec3(5.0, 5.0, z)));
        let whole = occlusion(camera, &[wall(-90.0, 90.0)]);
        assert_eq!([40.0, 50.0, 55.0, 700.0].map(|z| whole.hides(thing(z))), [false, false, true, true]);
        assert!(!occlusion(camera, &[wall(-90.0, 0.0), wall(0.01, 90.0)]).hides(thing(200.0)));
        let close = Camera { position: Vec3::Z * 49.1, ..camera };
        assert!(!occlusion(close, &[wall(-90.0, 90.0)]).hides(thing(200.0)));
    }

    #[test]
    fn no_ray_reaches_what_is_hidden() {
        let mut dice = Pcg32::seed_from_u64(1);
        let mut random =
            || Vec3::from([(); 3].map(|()| dice.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0));
        let (viewport, mut hidden) = (Area::new(0.0, 0.0, 1.5, 1.0), 0);
        for _ in 0..40 {
            let walls = [(); 12].map(|()| {
                let (half, turn, at) =
                    (random().abs() * 40.0, Quat::from_scaled_axis(random()), random() * 70.0);
                cuboid(-half, half).map(|corner| at + turn * corner)
            });
            let turn = random();
            let lens = Lens::Perspective { fov: 1.1 + 0.9 * turn.z };
            let camera = Camera { lens, ..Camera::new(random() * 40.0, turn.x * 3.0, turn.y) };
            let (occlusion, faces) = (occlusion(camera, &walls), walls.map(faces));
            for _ in 0..300 {
                let spot = random().abs();
                let (eye, way) = camera.ray(vec2(1.5 * spot.x, spot.y), viewport);
                let (reach, near) = (200.0 * spot.z, NEAR / way.dot(camera.axes()[2]));
                let stops = |face: &Face| {
                    let distance = face.normal.dot(face.corners[0] - eye) / face.normal.dot(way);
                    let is_within =
                        |[a, b]: [Vec3; 2]| (b - a).cross(eye + way * distance - a).dot(face.normal) >= 0.0;
                    face.normal.dot(way) < 0.0
                        && (near..reach).contains(&distance)
                        && face.edges().into_iter().all(is_within)
                };
                if occlusion.hides((eye + way * reach, eye + way * reach)) {
                    assert!(faces.as_flattened().iter().any(stops), "{camera:?} {spot}");
                    hidden += 1;
                }
            }
        }
        assert!(hidden > 2000, "{hidden}");
    }
}

//! The description of one block, which can be a constant, and the block that it becomes once placed.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use oxops_blocks::{BOTTOM, ENDS, Piece, Rect, Side, Surface, TOP, pair};
use oxops_sim::math::deg;

use super::Grid;

/// A box, long in X and facing −Z until it is turned. With no depth it is a picture that stops nothing,
/// and with no height a picture on the floor.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    centre: Vec2,
    size: Vec2,
    heights: [f32; 2],
    yaw_deg: i32,
    taper: f32,
    is_ramp: bool,
    is_floor: bool,
    surfaces: [Option<Surface>; 6],
}

/// A part around the origin.
pub(crate) const fn part(width: i32, depth: i32, foot: i32, top: i32, surface: Surface) -> Part {
    Part {
        centre: Vec2::ZERO,
        size: vec2(width as f32, depth as f32),
        heights: [foot as f32, top as f32],
        yaw_deg: 0,
        taper: 1.0,
        is_ramp: false,
        is_floor: false,
        surfaces: [Some(surface); 6],
    }
}

impl Part {
    /// A part that fills a rectangle, with its back to one side.
    pub(crate) fn backing(side: Side, rect: Rect, foot: i32, top: i32, surface: Surface) -> Self {
        let (size, centre) = (rect.size(), (rect.min + rect.max).as_vec2() / 2.0);
        Self { centre, ..part(size[1 - side.axis()], size[side.axis()], foot, top, surface) }
            .turn(side.yaw_deg())
    }

    /// A part that fills a rectangle.
    pub(crate) fn over(rect: Rect, foot: i32, top: i32, surface: Surface) -> Self {
        Self::backing(Side::North, rect, foot, top, surface)
    }

    /// The same, turned so that the picture on top runs along the longer side.
    pub(crate) fn along(rect: Rect, foot: i32, top: i32, surface: Surface) -> Self {
        Self::backing(
            if rect.size().x < rect.size().y { Side::East } else { Side::North },
            rect,
            foot,
            top,
            surface,
        )
    }

    pub(crate) const fn at(self, x: i32, z: i32) -> Self {
        Self { centre: vec2(x as f32, z as f32), ..self }
    }

    pub(crate) const fn turn(self, yaw_deg: i32) -> Self {
        Self { yaw_deg, ..self }
    }

    /// Scales the top. At 0 the part is a pyramid, which stops nothing.
    pub(crate) const fn taper(self, taper: f32) -> Self {
        Self { taper, ..self }
    }

    pub(crate) const fn lifted(self, by: f32) -> Self {
        Self { heights: [self.heights[0] + by, self.heights[1] + by], ..self }
    }

    /// Moves it toward the way that it faces.
    pub(crate) fn advanced(self, by: f32) -> Self {
        Self { centre: self.centre + turned(vec2(0.0, -by), self.yaw_deg), ..self }
    }

    /// Makes its top a place to walk on.
    pub(crate) const fn floor(self) -> Self {
        Self { is_floor: true, ..self }
    }

    /// Makes it a floor that rises from its front to its back.
    pub(crate) const fn ramp(self) -> Self {
        Self { is_ramp: true, ..self.floor() }
    }

    pub(crate) const fn top(mut self, surface: Surface) -> Self {
        self.surfaces[TOP] = Some(surface);
        self
    }

    pub(crate) const fn underside(mut self, surface: Surface) -> Self {
        self.surfaces[BOTTOM] = Some(surface);
        self
    }

    pub(crate) const fn ends(mut self, surface: Surface) -> Self {
        (self.surfaces[ENDS[0]], self.surfaces[ENDS[1]]) = (Some(surface), Some(surface));
        self
    }

    pub(crate) const fn unseen(self) -> Self {
        Self { surfaces: [None; 6], ..self }
    }

    /// The part, with its origin put at `origin` and turned about that.
    pub(super) fn placed(&self, origin: Vec3, yaw_deg: i32) -> Solid {
        let [foot, top] = self.heights;
        let corners = std::array::from_fn(|corner| {
            let (sign, is_upper) =
                ([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)][corner % 4], corner < 4);
            let own = self.size * Vec2::from(sign) * if is_upper { self.taper } else { 1.0 };
            let flat = turned(self.centre + turned(own, self.yaw_deg), yaw_deg);
            // A solid needs eight distinct corners, so a ramp's underside is sunk.
            let y = match (self.is_ramp, corner) {
                (true, 0 | 1) => foot,
                (true, 4..) => foot - 1.0,
                (false, 4..) => foot,
                _ => top,
            };
            origin + vec3(flat.x, y, flat.y)
        });
        let (is_upright, is_level) = (self.size.y == 0.0, foot == top);
        let is_drawn = |face: usize| match face {
            TOP => !is_upright && self.taper > 0.0,
            BOTTOM => !is_upright && foot >= 1.0,
            _ => !is_level && (!is_upright || face.is_multiple_of(2)),
        };
        Solid {
            piece: Piece {
                corners,
                faces: std::array::from_fn(|face| self.surfaces[face].filter(|_| is_drawn(face))),
            },
            is_floor: self.is_floor,
            has_bulk: !is_upright && !is_level,
        }
    }
}

/// Turns clockwise on the plan. Quarter turns are exact, so that walls meet without cracks.
fn turned(point: Vec2, yaw_deg: i32) -> Vec2 {
    let rotation = match yaw_deg.rem_euclid(360) {
        quarter if quarter % 90 == 0 => [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y][quarter as usize / 90],
        other => Vec2::from_angle(-deg(other as f32)),
    };
    rotation.rotate(point)
}

/// A block in its place.
#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub(crate) piece: Piece,
    pub(crate) is_floor: bool,
    pub(crate) has_bulk: bool,
}

impl Solid {
    pub(crate) fn foot(&self) -> f32 {
        self.piece.corners[4].y
    }

    pub(crate) fn top(&self) -> f32 {
        self.piece.corners[3].y
    }

    /// Calls `visit` for each cell of a grid whose middle lies over the block's base or within `margin` of
    /// it, with the cell's index and the height of the block's top there.
    pub(crate) fn cover(&self, grid: &Grid, margin: f32, mut visit: impl FnMut(usize, f32)) {
        let [near, right, far, left] = [4, 5, 6, 7].map(|corner| self.piece.corners[corner].xz());
        let (middle, half) = (near.midpoint(far), vec2(near.distance(right), near.distance(left)) / 2.0);
        let (across, back) = ((right - near) / (2.0 * half.x), (left - near) / (2.0 * half.y));
        let reach = across.abs() * (half.x + margin) + back.abs() * (half.y + margin);
        let (front_height, rise) = (self.piece.corners[0].y, self.top() - self.piece.corners[0].y);
        let (first, last) = (grid.nearest(middle - reach), grid.nearest(middle + reach));
        for row in first.y..=last.y {
            for column in first.x..=last.x {
                let cell = pair(column, row);
                let offset = grid.middle(cell) - middle;
                let depth = offset.dot(back);
                if offset.dot(across).abs() <= half.x + margin && depth.abs() <= half.y + margin {
                    visit(grid.index(cell), front_height + rise * (0.5 + 0.5 * depth / half.y));
                }
            }
        }
    }
}

//! The description of one block, which can be a constant, and the block that it becomes once placed.

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4, vec2, vec3};
use oxops_formats::bd1::{Block, FACE_CORNERS, Face};
use oxops_sim::math::deg;

use super::skin::Skin;
use super::{Grid, Rect, Side, pair};

const TOP: usize = 0;
const UNDERSIDE: usize = 1;
/// The two faces that X runs through.
const ENDS: [usize; 2] = [3, 5];
/// The slot of a face that is solid but not drawn.
const UNSEEN: i32 = -1;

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
    skins: [Option<Skin>; 6],
}

/// A part around the origin.
pub(crate) const fn part(width: i32, depth: i32, foot: i32, top: i32, skin: Skin) -> Part {
    Part {
        centre: Vec2::ZERO,
        size: vec2(width as f32, depth as f32),
        heights: [foot as f32, top as f32],
        yaw_deg: 0,
        taper: 1.0,
        is_ramp: false,
        is_floor: false,
        skins: [Some(skin); 6],
    }
}

impl Part {
    /// A part that fills a rectangle, with its back to one side.
    pub(crate) fn backing(side: Side, rect: Rect, foot: i32, top: i32, skin: Skin) -> Self {
        let (size, centre) = (rect.size(), (rect.min + rect.max).as_vec2() / 2.0);
        Self { centre, ..part(size[1 - side.axis()], size[side.axis()], foot, top, skin) }
            .turn(side.yaw_deg())
    }

    /// A part that fills a rectangle.
    pub(crate) fn over(rect: Rect, foot: i32, top: i32, skin: Skin) -> Self {
        Self::backing(Side::North, rect, foot, top, skin)
    }

    /// The same, turned so that the picture on top runs along the longer side.
    pub(crate) fn along(rect: Rect, foot: i32, top: i32, skin: Skin) -> Self {
        Self::backing(
            if rect.size().x < rect.size().y { Side::East } else { Side::North },
            rect,
            foot,
            top,
            skin,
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

    pub(crate) const fn top(mut self, skin: Skin) -> Self {
        self.skins[TOP] = Some(skin);
        self
    }

    pub(crate) const fn underside(mut self, skin: Skin) -> Self {
        self.skins[UNDERSIDE] = Some(skin);
        self
    }

    pub(crate) const fn ends(mut self, skin: Skin) -> Self {
        (self.skins[ENDS[0]], self.skins[ENDS[1]]) = (Some(skin), Some(skin));
        self
    }

    pub(crate) const fn unseen(self) -> Self {
        Self { skins: [None; 6], ..self }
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
            UNDERSIDE => !is_upright && foot >= 1.0,
            _ => !is_level && (!is_upright || face.is_multiple_of(2)),
        };
        Solid {
            corners,
            skins: std::array::from_fn(|face| self.skins[face].filter(|_| is_drawn(face))),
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

/// A block in its place, with corners and faces in the order of a block file.
#[derive(Clone, Debug)]
pub(crate) struct Solid {
    pub(crate) corners: [Vec3; 8],
    pub(super) skins: [Option<Skin>; 6],
    pub(crate) is_floor: bool,
    pub(crate) has_bulk: bool,
}

impl Solid {
    pub(crate) fn foot(&self) -> f32 {
        self.corners[4].y
    }

    pub(crate) fn top(&self) -> f32 {
        self.corners[3].y
    }

    pub(crate) fn is_seen(&self) -> bool {
        self.skins.iter().any(Option::is_some)
    }

    /// Calls `visit` for each cell of a grid whose middle lies over the block's base or within `margin` of
    /// it, with the cell's index and the height of the block's top there.
    pub(crate) fn cover(&self, grid: &Grid, margin: f32, mut visit: impl FnMut(usize, f32)) {
        let [near, right, far, left] = [4, 5, 6, 7].map(|corner| self.corners[corner].xz());
        let (middle, half) = (near.midpoint(far), vec2(near.distance(right), near.distance(left)) / 2.0);
        let (across, back) = ((right - near) / (2.0 * half.x), (left - near) / (2.0 * half.y));
        let reach = across.abs() * (half.x + margin) + back.abs() * (half.y + margin);
        let (front_height, rise) = (self.corners[0].y, self.top() - self.corners[0].y);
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

    /// `files` are the textures by slot.
    pub(super) fn block(&self, files: &[&str]) -> Block {
        let mut block = Block::new(self.corners.map(Into::into), UNSEEN);
        for (face, skin) in self.skins.iter().enumerate().filter_map(|(face, skin)| Some((face, (*skin)?))) {
            let slot = files.iter().position(|&file| file == skin.file);
            block.faces[face] =
                Face { uvs: self.uvs(face, skin), texture: slot.map_or(UNSEEN, |at| at as i32) };
        }
        block
    }

    fn uvs(&self, face: usize, skin: Skin) -> [[f32; 2]; 4] {
        // A block file stores them for the corners C, D, A and B: clockwise from the top left.
        let points = [2, 3, 0, 1].map(|corner| self.corners[FACE_CORNERS[face][corner]]);
        let across = (points[2] - points[3]).with_y(0.0).normalize_or_zero();
        let down = if face > UNDERSIDE { Vec3::NEG_Y } else { (points[3] - points[0]).normalize_or_zero() };
        let [us, vs] = [(across, skin.lay[0]), (down, skin.lay[1])].map(|(axis, lay)| {
            let along = Vec4::from(points.map(|point| point.dot(axis)));
            along.to_array().map(|at| lay.coordinate(at, along.min_element(), along.max_element()))
        });
        [0, 1, 2, 3].map(|corner| [us[corner], vs[corner]])
    }
}

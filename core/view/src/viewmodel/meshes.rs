//! The meshes that only the player sees: hands, sleeves, and what is loaded into a gun. Lengths are tenths of a unit.
//!
//! Hands and sleeves wear the player's skin. They show the texels that the model of empty arms shows at the same
//! place, so gloves, cuffs and camouflage carry over from any model.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};
use oxops_port::graphics::{GraphicsError, Vertex};

use crate::Colour;
use crate::art::proportions::{LIMB_SCALE, TENTHS};
use crate::art::{Art, Shape, Soup, middle_of};
use crate::frame::QUAD;
use crate::gpu::Gpu;
use crate::ragdoll::upright;

/// The length of a finger's mesh between the middles of its round ends. Its radius is 1.
pub(super) const BONE_LENGTH: f32 = 3.0;
/// Where the wrist, the back of the hand and the fingers are on the model of an arm, as shares of its reach.
const WRIST: f32 = 0.745;
const KNUCKLES: f32 = 0.85;
const FINGERS: f32 = 0.96;
const SLEEVE_LENGTH: f32 = 50.0;
/// Corners that lie further apart in a picture than this are on either side of a seam.
const SEAM: f32 = 0.04;

/// A cross-section: its place along Z, half its width and height, and how bright it is.
type Ring = [f32; 4];

const BONE: [Ring; 8] = [
    [-1.0, 0.0, 0.0, 1.0],
    [-0.75, 0.66, 0.66, 1.0],
    [-0.25, 0.97, 0.97, 1.0],
    [0.3, 1.0, 1.0, 1.0],
    [2.8, 0.93, 0.93, 1.0],
    [3.3, 0.87, 0.87, 1.0],
    [3.72, 0.58, 0.58, 1.0],
    [3.92, 0.0, 0.0, 1.0],
];
const PALM: [Ring; 9] = [
    [-8.4, 0.0, 0.0, 0.8],
    [-7.6, 1.7, 2.2, 0.8],
    [-5.6, 2.0, 2.7, 0.9],
    [-3.6, 2.1, 3.4, 1.0],
    [-1.0, 1.95, 4.2, 1.0],
    [2.0, 1.65, 4.45, 1.0],
    [4.0, 1.35, 4.3, 1.0],
    [4.9, 0.8, 3.7, 0.9],
    [5.1, 0.0, 0.0, 0.8],
];
/// These stand on their foot and reach along +Z.
const MAGAZINE: [Ring; 6] = [
    [0.0, 0.0, 0.0, 0.7],
    [0.0, 1.4, 2.3, 0.7],
    [0.7, 1.4, 2.3, 0.7],
    [0.7, 1.1, 1.9, 1.0],
    [10.5, 1.1, 1.9, 1.0],
    [10.5, 0.0, 0.0, 1.0],
];
const CARTRIDGE: [Ring; 6] = [
    [0.0, 0.0, 0.0, 0.8],
    [0.0, 1.05, 1.05, 0.8],
    [1.3, 1.0, 1.0, 1.0],
    [1.3, 1.0, 1.0, 1.0],
    [5.6, 1.0, 1.0, 1.0],
    [5.6, 0.0, 0.0, 0.3],
];
const BRASS: Colour = Colour::hex(0xE0B456);
const SHELL_RED: Colour = Colour::hex(0xC23C30);
const GUNMETAL: Colour = Colour::hex(0x585E68);

/// A closed surface round the Z axis, shaded as if lit from +Y. `roundness` is 1 for an oval and less for a box, and
/// `paint` gives the texel and the colour at a ring and a way out from the axis.
fn loft(
    gpu: &mut Gpu,
    rings: &[Ring],
    (sides, roundness): (usize, f32),
    paint: impl Fn(usize, Vec2) -> (Vec2, Colour),
) -> Result<Shape, GraphicsError> {
    let vertex = |ring: usize, side: usize| {
        let ([z, width, height, brightness], out) =
            (rings[ring], Vec2::from_angle(TAU * side as f32 / sides as f32));
        let edge = out.abs().powf(roundness).copysign(out);
        let (uv, colour) = paint(ring, out);
        let facing = if width == 0.0 { 0.0 } else { out.y };
        let colour = Colour::BLACK.mix(colour, brightness * (0.8 + 0.2 * facing)).to_bytes();
        Vertex { position: [edge.x * width, edge.y * height, z], uv: uv.into(), colour }
    };
    let grid: Vec<_> = (0..rings.len() * sides).map(|it| vertex(it / sides, it % sides)).collect();
    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for (ring, side) in (0..grid.len() - sides).map(|it| (it / sides, it % sides)) {
        let next = (side + 1) % sides;
        let quad = [(ring, side), (ring, next), (ring + 1, next), (ring + 1, side)]
            .map(|it| grid[it.0 * sides + it.1]);
        let is_across = |corner: &Vertex| Vec2::from(corner.uv).distance(quad[0].uv.into()) > SEAM;
        indices.extend(QUAD.map(|corner| vertices.len() as u32 + corner));
        vertices.extend(
            quad.map(|corner| if is_across(&corner) { Vertex { uv: quad[0].uv, ..corner } } else { corner }),
        );
    }
    Shape::of_vertices(gpu, &vertices, &indices)
}

/// The right arm of the model with empty hands, which reaches along +Z.
struct Donor {
    arm: Soup,
    reach: f32,
}

impl Donor {
    fn middle(&self, share: f32) -> Vec3 {
        let z = share * self.reach;
        self.arm.section(Vec3::Z, z).map_or(Vec3::Z * z, |(min, max)| min.midpoint(max))
    }

    /// The texel on the outer side of the arm, about so far along it. Those between fingers may be painted dark.
    fn outermost(&self, z: f32) -> Vec2 {
        let merit = |triangle| {
            let middle = middle_of(triangle);
            middle.x + 0.8 * middle.y - 1.5 * (middle.z - z).abs()
        };
        let best = self.arm.0.iter().max_by(|a, b| merit(a).total_cmp(&merit(b)));
        best.map_or(Vec2::ZERO, |triangle| triangle.iter().map(|corner| corner.uv).sum::<Vec2>() / 3.0)
    }

    /// The texel at which a ray from `middle` last leaves the arm.
    fn outward(&self, middle: Vec3, way: Vec3) -> Vec2 {
        let hits = self.arm.0.iter().filter_map(|[a, b, c]| {
            let (first, second, from) =
                (b.position - a.position, c.position - a.position, middle - a.position);
            let (across, up) = (way.cross(second), from.cross(first));
            let [s, t, distance] =
                (vec3(from.dot(across), way.dot(up), second.dot(up)) / first.dot(across)).into();
            (s >= 0.0 && t >= 0.0 && s + t <= 1.0)
                .then(|| (distance, a.uv + (b.uv - a.uv) * s + (c.uv - a.uv) * t))
        });
        hits.max_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| self.outermost(middle.z), |hit| hit.1)
    }
}

/// An arm, from the fingers up. Each reaches along +Z.
pub(super) struct ArmMeshes {
    pub(super) finger: Shape,
    /// The same shape in the colour of the palm, for the ball of the thumb.
    pub(super) ball: Shape,
    pub(super) palm: Shape,
    /// From the wrist to beyond the elbow.
    pub(super) sleeve: Shape,
}

impl ArmMeshes {
    fn new(gpu: &mut Gpu, donor: &Donor) -> Result<Self, GraphicsError> {
        let [finger, palm] = [FINGERS, KNUCKLES].map(|share| donor.outermost(share * donor.reach));
        let sleeve: [Ring; 24] = std::array::from_fn(|ring| {
            let z = SLEEVE_LENGTH * (ring.saturating_sub(1) as f32 / 22.0).powf(1.5);
            // It widens toward the elbow, in folds.
            let fold = (z * 1.15).sin() * (z / 6.0).min(1.0);
            let radius = if ring == 0 { 0.0 } else { 5.1 - 2.3 * (-z / 13.0).exp() + 0.12 * fold };
            [z, radius, radius, 0.95 + 0.05 * fold]
        });
        let middles = sleeve.map(|[z, ..]| donor.middle(WRIST * (1.0 - 0.9 * z / SLEEVE_LENGTH)));
        let cloth =
            |ring: usize, out: Vec2| (donor.outward(middles[ring], vec3(-out.x, out.y, 0.0)), Colour::WHITE);
        Ok(Self {
            finger: loft(gpu, &BONE, (10, 1.0), |_, _| (finger, Colour::WHITE))?,
            ball: loft(gpu, &BONE, (10, 1.0), |_, _| (palm, Colour::WHITE))?,
            palm: loft(gpu, &PALM, (16, 0.8), |_, _| (palm, Colour::WHITE))?,
            sleeve: loft(gpu, &sleeve, (20, 1.0), cloth)?,
        })
    }
}

pub(super) struct Meshes {
    /// Absent if the model of the arms is empty, which is how authors hide them.
    pub(super) arm: Option<ArmMeshes>,
    /// For a gun that has none of its own.
    pub(super) magazine: Shape,
    pub(super) shell: Shape,
    pub(super) casing: Shape,
}

impl Meshes {
    pub(super) fn new(gpu: &mut Gpu, art: &Art) -> Result<Self, GraphicsError> {
        let arm = upright(art.arms(None), Vec3::ZERO, LIMB_SCALE * TENTHS).those(|middle| middle.x >= 0.0);
        let donor = Donor { reach: arm.bounds().1.z, arm };
        let shell = |ring, _| (Vec2::ZERO, if ring < 3 { BRASS } else { SHELL_RED });
        Ok(Self {
            arm: (!donor.arm.0.is_empty()).then(|| ArmMeshes::new(gpu, &donor)).transpose()?,
            magazine: loft(gpu, &MAGAZINE, (16, 0.3), |_, _| (Vec2::ZERO, GUNMETAL))?,
            shell: loft(gpu, &CARTRIDGE, (10, 1.0), shell)?,
            casing: loft(gpu, &CARTRIDGE, (8, 1.0), |_, _| (Vec2::ZERO, BRASS))?,
        })
    }
}

//! The human models, cut at their joints into rigid pieces that follow a skeleton.
//!
//! Knees and elbows are measured on the models, so any that stand as the original's do can be used.

use std::f32::consts::PI;

use glam::{Affine3A, Mat3A, Quat, Vec3, Vec3A, vec3};
use oxops_port::graphics::GraphicsError;
use oxops_sim::LegPose;
use oxops_tables::Tables;

use super::skeleton::{ELBOWS, FEET, HANDS, HEAD, HIPS, Joints, KNEES, REST, SHOULDERS, SIDES};
use crate::art::proportions::{BODY_ORIGIN, BODY_SCALE, LEGS_ORIGIN, LIMB_SCALE, SHOULDER};
use crate::art::{Art, ById, SeenFrom, Shape, Soup};
use crate::gpu::Gpu;

/// Where the head turns.
const NECK: Vec3 = vec3(0.0, 17.4, 0.0);
const NECK_BULGE: f32 = 0.5;
const LIMB_BULGE: f32 = 0.65;
/// How far the head and the feet roll to the side, in radians.
const HEAD_ROLL: f32 = 0.8;
const FOOT_ROLL: f32 = 0.55;

/// An arm or a leg.
#[derive(Default)]
struct Limb {
    /// The part from the trunk to the hinge, and the rest.
    pieces: [Option<Shape>; 2],
    /// Where it leaves the trunk, where it bends, and where it ends.
    joints: [Vec3; 3],
}

impl Limb {
    /// Cuts a limb that points along `axis`, and whose joints are so far along it.
    fn new(gpu: &mut Gpu, limb: &Soup, axis: Vec3, rest: [Vec3; 3]) -> Result<Self, GraphicsError> {
        let joints = rest
            .map(|joint| limb.section(axis, joint.dot(axis)).map_or(joint, |(min, max)| min.midpoint(max)));
        let [upper, lower] =
            [-axis, axis].map(|way| limb.beyond(joints[1], way, LIMB_BULGE).upload(gpu, SeenFrom::Anywhere));
        Ok(Self { pieces: [upper?, lower?], joints })
    }
}

/// Its pieces are in the space of one who stands at the origin and faces +Z.
pub(crate) struct Puppet {
    /// For each body, its trunk and its head.
    bodies: ById<[Option<Shape>; 2]>,
    arms: [Limb; 2],
    legs: [Limb; 2],
}

/// A model of a human's part, as it stands in life.
pub(crate) fn upright(shape: Option<&Shape>, origin: Vec3, scale: f32) -> Soup {
    let placement =
        Affine3A::from_scale_rotation_translation(Vec3::splat(scale), Quat::from_rotation_y(PI), origin);
    shape.map_or_else(Soup::default, |shape| Soup::of(&shape.source, placement))
}

/// A piece that is fixed to `parent` at `joint`, with its `bone` turned along `way` and then rolled about it.
fn swung(parent: Affine3A, joint: Vec3, bone: Vec3, way: Vec3A, roll: f32) -> Affine3A {
    let way = Vec3::from(way.normalize_or(Vec3A::Y));
    let swing = Quat::from_rotation_arc(parent.transform_vector3(bone).normalize_or(way), way);
    let matrix3 = Mat3A::from_quat(Quat::from_axis_angle(way, roll) * swing) * parent.matrix3;
    Affine3A { matrix3, translation: parent.transform_point3a(joint.into()) - matrix3 * Vec3A::from(joint) }
}

impl Puppet {
    /// The most pieces of one body.
    pub(crate) const PIECES: usize = 10;

    pub(crate) fn new(gpu: &mut Gpu, art: &Art, tables: &Tables) -> Result<Self, GraphicsError> {
        let mut bodies = ById::default();
        for row in tables.human_bodies.iter() {
            let body = upright(art.bodies.get(row.id).map(AsRef::as_ref), BODY_ORIGIN, BODY_SCALE);
            let [trunk, head] = [Vec3::NEG_Y, Vec3::Y]
                .map(|way| body.beyond(NECK, way, NECK_BULGE).upload(gpu, SeenFrom::Anywhere));
            bodies.set(row.id, Some([trunk?, head?]));
        }
        let mut pair = |both: Soup, axis: Vec3, joints: [[usize; 2]; 3]| {
            let [left, right] = [0, 1].map(|side| {
                let limb = both.those(|middle| (middle.x < 0.0) == (side == 0));
                Limb::new(gpu, &limb, axis, joints.map(|pair| REST[pair[side]]))
            });
            Ok::<_, GraphicsError>([left?, right?])
        };
        let arms = pair(upright(art.arms(None), SHOULDER, LIMB_SCALE), Vec3::Z, [SHOULDERS, ELBOWS, HANDS])?;
        let legs = upright(art.legs(LegPose::Standing), LEGS_ORIGIN, LIMB_SCALE);
        let mut legs = pair(legs, Vec3::NEG_Y, [HIPS, KNEES, FEET])?;
        // A shoe reaches forward, but the ankle is under the knee.
        legs.iter_mut().for_each(|leg| leg.joints[2].z = leg.joints[1].z);
        Ok(Self { bodies, arms, legs })
    }

    /// Gives each piece of a body with its place. The head has rolled by `loll`, from −1 to 1, and so have the feet.
    pub(super) fn pose(&self, body: u8, joints: &Joints, loll: f32, mut put: impl FnMut(&Shape, Affine3A)) {
        let mut put = |piece: &Option<Shape>, placement| piece.iter().for_each(|shape| put(shape, placement));
        let [right, up, ahead] = joints.axes();
        let origin = joints.between(HIPS) - up * REST[HIPS[0]].y;
        let trunk = Affine3A::from_cols(right, up, ahead, origin);
        if let Some([chest, head]) = self.bodies.get(body) {
            put(chest, trunk);
            let way = joints.0[HEAD] - joints.between(SHOULDERS);
            put(head, swung(trunk, NECK, Vec3::Y, way, HEAD_ROLL * loll));
        }
        for (side, out) in SIDES.into_iter().enumerate() {
            let arm = (&self.arms[side], [SHOULDERS, ELBOWS, HANDS], 0.0);
            let leg = (&self.legs[side], [HIPS, KNEES, FEET], -out * FOOT_ROLL * loll.abs());
            for (limb, chain, roll) in [arm, leg] {
                let mut parent = trunk;
                for (link, piece) in limb.pieces.iter().enumerate() {
                    let way = joints.0[chain[link + 1][side]] - joints.0[chain[link][side]];
                    let (joint, end) = (limb.joints[link], limb.joints[link + 1]);
                    parent = swung(parent, joint, end - joint, way, roll / 2.0);
                    put(piece, parent);
                }
            }
        }
    }
}

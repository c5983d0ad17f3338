//! A hand with jointed fingers, and the arm that it is on.
//!
//! In its own space a right hand has its fingers along +Z, its thumb toward +Y and its palm toward −X.

use glam::{Affine3A, Mat3, Quat, Vec3, vec3};

use super::meshes::{ArmMeshes, BONE_LENGTH};
use crate::art::Shape;

/// Each finger's knuckle, its size, and how far it fans out.
const FINGERS: [(Vec3, f32, f32); 4] = [
    (vec3(0.15, 3.15, 4.1), 0.98, 0.1),
    (vec3(0.3, 1.05, 4.4), 1.04, 0.02),
    (vec3(0.2, -1.05, 4.1), 0.97, -0.06),
    (vec3(0.0, -3.1, 3.5), 0.83, -0.17),
];
/// The length and the radius of each bone, from the hand outward.
const FINGER_BONES: [(f32, f32); 3] = [(4.0, 1.2), (2.5, 1.1), (1.7, 1.0)];
const THUMB_BONES: [(f32, f32); 3] = [(4.2, 2.0), (2.9, 1.4), (2.0, 1.25)];
const THUMB_ROOT: Vec3 = vec3(-0.6, 1.5, -3.4);
const WRIST: Vec3 = vec3(0.0, 0.0, -5.8);
/// Round parts are shaded along their +Y, which is turned this way in the view.
const TO_THE_LIGHT: Vec3 = vec3(-0.3, 0.9, -0.3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub(super) fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

/// How the fingers are bent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grasp {
    /// The degrees at each joint of the forefinger and of the little finger. The others are in between.
    pub(super) curls: [Vec3; 2],
    /// The way of each bone of the thumb, for a right hand.
    pub(super) thumb: [Vec3; 3],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    side: Side,
    /// The middle of the palm.
    place: Vec3,
    turn: Quat,
    grasp: Grasp,
}

/// A round part that reaches from `from` along `way`, with its bright side to the light.
fn along(from: Vec3, way: Vec3, scale: Vec3) -> Affine3A {
    let across = TO_THE_LIGHT.cross(way).normalize_or(Vec3::X);
    Affine3A::from_mat3_translation(
        Mat3::from_cols(across * scale.x, way.cross(across) * scale.y, way * scale.z),
        from,
    )
}

impl Hand {
    /// A hand whose knuckles point along `ahead` and whose palm faces about `facing`.
    pub(super) fn new(side: Side, place: Vec3, ahead: Vec3, facing: Vec3, grasp: Grasp) -> Self {
        let z = ahead.normalize();
        let x = facing.reject_from_normalized(z).normalize() * -side.sign();
        Self { side, place, turn: Quat::from_mat3(&Mat3::from_cols(x, z.cross(x), z)), grasp }
    }

    /// The hand on something that has been moved, but not scaled.
    pub(super) fn on(self, placement: Affine3A) -> Self {
        let turn = Quat::from_mat3a(&placement.matrix3) * self.turn;
        Self { place: placement.transform_point3(self.place), turn, ..self }
    }

    /// The way to `other`, which bows out by `bow` so that the hand goes round the gun.
    pub(super) fn toward(self, other: Self, share: f32, bow: Vec3) -> Self {
        let bow = bow * self.place.distance(other.place).min(20.0) * share * (1.0 - share);
        let (from, to) = (self.grasp, other.grasp);
        let grasp = Grasp {
            curls: std::array::from_fn(|it| from.curls[it].lerp(to.curls[it], share)),
            thumb: std::array::from_fn(|it| from.thumb[it].lerp(to.thumb[it], share)),
        };
        let (place, turn) = (self.place.lerp(other.place, share) + bow, self.turn.slerp(other.turn, share));
        Self { side: self.side, place, turn, grasp }
    }

    /// Gives each part with its place. The arm comes from `elbow`.
    pub(super) fn parts(&self, meshes: &ArmMeshes, elbow: Vec3, mut put: impl FnMut(&Shape, Affine3A)) {
        let outward = |local: Vec3| self.turn * local.with_x(local.x * self.side.sign());
        put(&meshes.palm, Affine3A::from_rotation_translation(self.turn, self.place));
        let wrist = self.place + outward(WRIST);
        put(&meshes.sleeve, along(wrist, (elbow - wrist).normalize_or(Vec3::NEG_Z), Vec3::ONE));

        let mut bone = |shape: &Shape, joint: &mut Vec3, way: Vec3, (length, radius): (f32, f32)| {
            let way = outward(way.normalize_or(Vec3::Z));
            put(shape, along(*joint, way, vec3(radius, radius, length / BONE_LENGTH)));
            *joint += way * length;
        };
        for (number, (knuckle, size, fan)) in FINGERS.into_iter().enumerate() {
            let curl = self.grasp.curls[0].lerp(self.grasp.curls[1], [0.0, 0.8, 0.9, 1.0][number]);
            let (mut joint, mut angle) = (self.place + outward(knuckle), 0.0);
            for (bend, (length, radius)) in curl.to_array().into_iter().zip(FINGER_BONES) {
                angle += bend.to_radians();
                let way = vec3(-angle.sin(), fan * angle.cos(), angle.cos());
                bone(&meshes.finger, &mut joint, way, (length * size, radius * size.sqrt()));
            }
        }
        let mut joint = self.place + outward(THUMB_ROOT);
        let shapes = [&meshes.ball, &meshes.finger, &meshes.finger];
        for ((shape, way), size) in shapes.into_iter().zip(self.grasp.thumb).zip(THUMB_BONES) {
            bone(shape, &mut joint, way, size);
        }
    }
}

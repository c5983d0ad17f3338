//! Where the weapon and the hands are at one moment, in the view's space: tenths of a unit from the eye, with X to
//! the right and Z ahead. Nothing here knows which way the player looks.

use glam::{Affine3A, EulerRot, Quat, Vec3, vec3};
use oxops_tables::WeaponRow;

use super::anatomy::{Anatomy, Class};
use super::hand::{Hand, Side};
use super::handling::{Drift, THROW_TICKS};
use super::holds::{self, Spot};
use super::reloads::{Reload, sample};
use crate::eased;

/// No part of a gun at rest is nearer to the line of sight than this.
const HEADROOM: f32 = 5.0;
/// The arms come from here, and sway about `CHEST`.
const ELBOWS: [Vec3; 2] = [vec3(-17.0, -43.0, 16.0), vec3(31.0, -41.0, 4.0)];
const CHEST: Vec3 = vec3(6.0, -20.0, 10.0);
/// How far a slide runs back.
const SLIDE_TRAVEL: f32 = 3.4;

/// What the hands are doing.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moment {
    pub(super) drift: Drift,
    /// In ticks.
    pub(super) clock: f32,
    pub(super) since_shot: f32,
    pub(super) since_throw: f32,
    pub(super) recoil: f32,
    /// From −1 to 1: the side to which the last shot threw the gun.
    pub(super) jerk: f32,
    /// How far a reload has got, from 0 to 1.
    pub(super) reload: Option<f32>,
    pub(super) is_empty: bool,
    pub(super) is_zombie: bool,
    pub(super) sways: bool,
    /// 1 in a wide window. In a narrow one the hands keep nearer to the middle.
    pub(super) width: f32,
}

pub(super) struct Pose {
    /// Absent when the hands are empty.
    pub(super) gun: Option<Affine3A>,
    /// How far the magazine is out, and how far back the slide is.
    pub(super) magazine: f32,
    pub(super) slide: f32,
    /// Each with its elbow.
    pub(super) hands: [Option<(Hand, Vec3)>; 2],
}

/// Degrees of pitch upward, yaw to the right and roll clockwise.
fn turn([pitch, yaw, roll]: [f32; 3]) -> Quat {
    Quat::from_euler(EulerRot::YXZ, yaw.to_radians(), -pitch.to_radians(), -roll.to_radians())
}

fn about(pivot: Vec3, angles: [f32; 3], shift: Vec3) -> Affine3A {
    Affine3A::from_rotation_translation(turn(angles), pivot + shift - turn(angles) * pivot)
}

impl Moment {
    /// What moves both arms as one: sway, and putting a weapon away.
    fn carriage(&self) -> Affine3A {
        let Drift { lag, inertia, gait, stowed, .. } = self.drift;
        let (mut angles, mut shift) = (Vec3::ZERO, Vec3::ZERO);
        if self.sways {
            let (step, breath) = (gait.x, self.clock * 0.05);
            let bob = vec3(0.9 * step.sin(), 0.55 * (2.0 * step).cos() - 0.8, 0.0) * gait.y;
            shift = inertia + bob + vec3(0.1 * (0.6 * breath).sin(), 0.16 * breath.sin(), 0.0);
            angles = vec3(lag.y, lag.x, 1.1 * lag.x - 2.2 * inertia.x + 1.2 * gait.y * step.sin());
        }
        let stowed = stowed * stowed;
        about(
            CHEST,
            (angles + vec3(-32.0, -8.0, 10.0) * stowed).into(),
            shift + vec3(2.0, -14.0, -4.0) * stowed,
        )
    }

    /// An empty hand, which swings with the steps.
    fn empty_hand(&self, side: Side) -> Hand {
        let swing = if self.sways { self.drift.gait.x.sin() * self.drift.gait.y * side.sign() } else { 0.0 };
        let inward = 17.0 * (self.width - 1.0) - 1.5 * swing;
        let shift = vec3(inward * side.sign(), 2.2 * swing, 4.5 * swing - 9.0 * self.drift.cramped);
        holds::empty_hand(side, self.is_zombie).on(Affine3A::from_translation(shift))
    }

    /// The place of the gun's grip, before the arms move as one.
    fn gun(&self, gun: &Anatomy, row: &WeaponRow) -> Affine3A {
        let (rest, mut angles) = match gun.class {
            Class::Pistol => (vec3(11.0, -16.0, 43.0), vec3(1.5, -4.0, 0.0)),
            Class::Thrown => (vec3(16.0, -14.5, 43.0), vec3(8.0, -12.0, -8.0)),
            Class::Carried => (vec3(22.0, -18.0, 52.0), vec3(0.0, -14.0, 4.0)),
            // A tube passes beside the head.
            Class::Launcher => (vec3(19.0, -22.0, 38.0), vec3(1.0, -5.0, 0.0)),
            _ => (vec3(13.5, -20.5, 32.0), vec3(1.0, -3.5, 0.0)),
        };
        let mut place = vec3(rest.x * self.width, rest.y.min(-HEADROOM - gun.top), rest.z);

        let power = (row.recoil as f32 / 10.0).clamp(0.4, 1.9) * self.recoil;
        let (back, rise) = if gun.class == Class::Pistol { (3.0, 9.0) } else { (3.6, 2.6) };
        place += vec3(0.25 * self.jerk, 0.5, -back) * power;
        angles += vec3(rise, 0.6 * self.jerk, 2.2 * self.jerk) * power;

        let cramped = self.drift.cramped * (gun.muzzle.z / 50.0).clamp(0.4, 1.0);
        place += vec3(1.0, -2.0, -11.0) * cramped;
        angles += vec3(-3.0, -9.0, -10.0) * cramped;

        if let Some(time) = self.reload {
            let (from, to, share) = sample(Reload::of(gun.class).gun, time);
            let [shift, turned] =
                [0, 3].map(|at| Vec3::from_slice(&from[at..]).lerp(Vec3::from_slice(&to[at..]), share));
            // A magazine behind the grip has to be brought forward to be seen.
            let behind =
                if gun.class == Class::Rifle { (-gun.magazine.z / 12.0).clamp(0.0, 1.0) } else { 0.0 };
            place += shift + vec3(-0.7, 0.9, 2.2) * shift.y * behind;
            angles += turned + vec3(-0.5 * turned.x, 0.8 * turned.y, 0.0) * behind;
        }
        Affine3A::from_rotation_translation(turn(angles.into()), place)
    }

    pub(super) fn pose(&self, held: Option<(&Anatomy, &WeaponRow)>) -> Pose {
        let carriage = self.carriage();
        let arm =
            |hand: Hand, side: usize| Some((hand.on(carriage), carriage.transform_point3(ELBOWS[side])));
        let mut pose = Pose { gun: None, magazine: 0.0, slide: 0.0, hands: [None; 2] };
        if self.since_throw < THROW_TICKS {
            let (start, reach) = (holds::empty_hand(Side::Right, false), eased(self.since_throw / 2.5));
            let drop = eased((self.since_throw - 2.0) / (THROW_TICKS - 2.0));
            let hand = start.toward(holds::thrown_hand(), reach, Vec3::Y).on(about(
                CHEST,
                [-48.0 * drop, -14.0 * drop, 0.0],
                Vec3::ZERO,
            ));
            pose.hands[1] = Some((hand, ELBOWS[1]));
            return pose;
        }
        let Some((anatomy, row)) = held else {
            pose.hands = [arm(self.empty_hand(Side::Left), 0), arm(self.empty_hand(Side::Right), 1)];
            return pose;
        };
        let (gun, reload) = (self.gun(anatomy, row), Reload::of(anatomy.class));
        let time = self.reload.unwrap_or(0.0);
        let (from, to, share) = sample(reload.magazine, time);
        pose.magazine = from + (to - from) * share;
        let is_open = self.is_empty && time < reload.closes;
        pose.slide = SLIDE_TRAVEL * if is_open { 1.0 } else { (2.0 - self.since_shot).clamp(0.0, 1.0) };
        pose.gun = Some(carriage * gun);
        pose.hands[1] = arm(holds::right_hand(anatomy.class).on(gun), 1);
        if !matches!(anatomy.class, Class::Thrown | Class::Carried) {
            let (from, to, share) = sample(reload.hand, time);
            let bow = match (from, to) {
                (Spot::Magazine(_), Spot::Magazine(_)) | (Spot::Support(_), Spot::Support(_)) => 0.0,
                (Spot::Cover(_), _) | (_, Spot::Cover(_)) => 1.6,
                _ => 0.6,
            };
            let hand = match (from, to) {
                // It follows the magazine's own path.
                (Spot::Magazine(start), Spot::Magazine(end)) => {
                    holds::left_hand(anatomy, Spot::Magazine(start + (end - start) * share))
                }
                _ => holds::left_hand(anatomy, from).toward(
                    holds::left_hand(anatomy, to),
                    share,
                    Vec3::NEG_X * bow,
                ),
            };
            pose.hands[0] = arm(hand.on(gun), 0);
        }
        pose
    }
}

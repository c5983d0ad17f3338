//! Arms and hands in their three poses, about the pivot between the shoulders.
//!
//! The weapons are modelled in this same space, with their grips where these hands close.

use glam::{Vec3, vec3};

use super::Part;
use crate::sculpt::{Solid, path, tube};

/// In the order of the files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pose {
    Empty,
    LongGun,
    Pistol,
}

impl Pose {
    pub(super) const ALL: [Self; 3] = [Self::Empty, Self::LongGun, Self::Pistol];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Limb {
    Sleeve,
    Palm,
    Fingers,
}

/// Rings of a sleeve, for painting.
pub(super) const SHORT_SLEEVE: f32 = 3.5;
pub(super) const ROLLED_SLEEVE: f32 = 5.6;
pub(super) const CUFF: f32 = 7.0;
pub(super) const WRIST: f32 = 10.0;

const SHOULDER: Vec3 = vec3(20.0, 0.0, -1.0);
const LONG_GUN_GRIP: Vec3 = vec3(8.4, 2.6, 28.0);
const HANDGUARD: Vec3 = vec3(8.4, 10.6, 53.0);
const PISTOL_GRIP: Vec3 = vec3(2.0, 6.0, 53.4);

/// A hand, and the point at which its arm joins it.
struct Hand {
    wrist: Vec3,
    palm: Solid,
    fingers: Solid,
}

impl Hand {
    /// `across` is the way through the palm's thickness, and `row` the way along the knuckles.
    fn new(palm: &str, across: Vec3, row: Vec3, fingers: [&str; 4], thumb: &str) -> Self {
        let palm = path(palm);
        let digit = |points: &str, across| tube(5, across, 1.0, &path(points)).soft(0.6).detail(1.3);
        Self {
            wrist: palm[0].0,
            palm: tube(6, across, 0.56, &palm).soft(0.6).detail(1.3),
            fingers: fingers.into_iter().map(|finger| digit(finger, row)).sum::<Solid>()
                + digit(thumb, across).soft(0.0),
        }
    }

    fn warped(self, change: impl Fn(Vec3) -> Vec3) -> Self {
        Self {
            wrist: change(self.wrist),
            palm: self.palm.warped(&change),
            fingers: self.fingers.warped(&change),
        }
    }

    fn mirrored(self) -> Self {
        Self {
            wrist: self.wrist * vec3(-1.0, 1.0, 1.0),
            palm: self.palm.mirrored(),
            fingers: self.fingers.mirrored(),
        }
    }
}

/// A right hand closed round an upright grip at the origin, its forefinger reaching to `forefinger`.
fn fist(forefinger: &str, thumb: &str) -> Hand {
    let fingers = [
        forefinger,
        "3.3,1,0,1.4 2.6,0.7,3.9,1.3 -1.2,0.6,4.2,1.2 -2.7,0.6,1.4,1",
        "3.3,-1.2,-0.4,1.4 2.6,-1.6,3.3,1.3 -1.2,-1.7,3.6,1.2 -2.7,-1.7,1,1",
        "3.1,-3.3,-0.9,1.2 2.4,-3.8,2.6,1.1 -0.9,-3.9,2.9,1.1 -2.4,-3.9,0.8,0.9",
    ];
    Hand::new("2.4,-1.8,-10,3.4 1.9,-0.4,-5.6,5 3.3,0,0.6,4.9", Vec3::X, Vec3::Y, fingers, thumb)
}

fn trigger_hand() -> Hand {
    fist(
        "3.3,3.2,0.2,1.4 2.9,3.4,4.4,1.25 -0.2,3.1,6.4,1",
        "1.4,1,-6.6,2.2 -2,3,-3.8,1.7 -2.9,3.6,-0.4,1.35 -2.7,3.2,2.2,1.05",
    )
}

/// A left hand cupped over the right one.
fn steadying_hand() -> Hand {
    let hand = fist(
        "3.3,2.8,0.2,1.3 2.6,2.4,4.2,1.2 -1.6,2.2,4.4,1",
        "2.4,1,-5,2 2.7,3.2,-1.6,1.5 2.3,3.9,1.6,1.2 2,4.1,4,0.9",
    );
    hand.mirrored().warped(|p| p * vec3(1.25, 1.0, 1.2) + vec3(-0.2, -1.6, 1.4))
}

/// A left hand under a handguard at the origin.
fn cradling_hand() -> Hand {
    let fingers = [
        "-0.6,-4.4,4.4,1.4 3,-3.2,6,1.3 3.7,0.2,6.8,1.2 3,2.4,7,1",
        "0.6,-4.5,2.4,1.4 3.8,-2.8,3.6,1.3 3.9,0.8,4.3,1.2 3,3,4.5,1",
        "1.2,-4.6,0.2,1.4 4,-2.8,1.2,1.3 3.9,0.6,1.9,1.2 3,2.7,2.1,1",
        "1.6,-4.7,-1.8,1.2 4,-3,-1,1.1 3.9,-0.2,-0.4,1.05 3.2,1.6,-0.2,0.9",
    ];
    let thumb = "-4,-5.4,-4.2,2.4 -4.3,-2,-1.2,1.8 -3.7,0.4,2,1.4 -3.2,1.2,4.4,1.2 -3,1.4,5.4,0.6";
    Hand::new("-6,-7.4,-7.4,3.4 -3,-5.4,-3,4.9 0.8,-4.6,1.6,4.8", Vec3::Y, Vec3::Z, fingers, thumb)
}

/// A relaxed right hand with its wrist at the origin and its palm inward.
fn open_hand() -> Hand {
    let fingers = [
        "0.2,3.1,8,1.35 -0.3,3.4,12.8,1.2 -2.2,3.3,16,0.95",
        "0.4,1,8.4,1.35 -0.2,1.1,13.4,1.2 -2.6,1.1,16.6,0.95",
        "0.3,-1.1,8.2,1.35 -0.5,-1.2,12.9,1.2 -3,-1.1,15.6,0.95",
        "0,-3.1,7.8,1.2 -0.8,-3.4,11.6,1.05 -2.8,-3.2,13.8,0.85",
    ];
    let thumb = "-0.6,2,2,2 -2,4.6,6,1.5 -3,5,10,1.05";
    Hand::new("0,0,0,3.3 -0.2,0,4,4.8 0.2,0,9,4.6", Vec3::X, Vec3::Y, fingers, thumb)
}

/// The arm that holds `hand`, on the side of its elbow.
fn arm(pose: Pose, elbow: Vec3, hand: Hand) -> [(Part, Solid); 3] {
    let shoulder = SHOULDER * vec3(elbow.x.signum(), 1.0, 1.0);
    let bones = [
        (shoulder + (shoulder - elbow).normalize() * 4.6, 3.8),
        (shoulder, 7.0),
        (shoulder.lerp(elbow, 0.42), 6.7),
        (shoulder.lerp(elbow, 0.8), 5.7),
        (elbow, 5.7),
        (elbow.lerp(hand.wrist, 0.32), 5.3),
        (elbow.lerp(hand.wrist, 0.88), 4.2),
        (elbow.lerp(hand.wrist, 1.02), 3.7),
    ];
    let bend = (elbow - shoulder).cross(hand.wrist - elbow).normalize();
    let sleeve = tube(8, bend, 1.0, &bones);
    // An arm that holds a gun fills the corner of the player's view, where soft edges would look blurred.
    let sleeve = if pose == Pose::Empty { sleeve.soft(0.4).detail(0.8) } else { sleeve };
    [(Limb::Sleeve, sleeve), (Limb::Palm, hand.palm), (Limb::Fingers, hand.fingers)]
        .map(|(limb, solid)| (Part::Arm(pose, limb), solid))
}

fn hanging_arm() -> [(Part, Solid); 3] {
    arm(Pose::Empty, vec3(24.0, -8.0, 26.0), open_hand().warped(|p| p + vec3(23.0, -7.0 - p.z * 0.1, 53.0)))
}

pub(super) fn parts(pose: Pose) -> Vec<(Part, Solid)> {
    let (right, left) = match pose {
        Pose::Empty => return hanging_arm().map(|(part, solid)| (part, solid.paired())).to_vec(),
        Pose::LongGun => (
            arm(pose, vec3(27.0, -20.0, 5.0), trigger_hand().warped(|p| p + LONG_GUN_GRIP)),
            arm(pose, vec3(-15.0, -13.0, 25.0), cradling_hand().warped(|p| p + HANDGUARD)),
        ),
        Pose::Pistol => (
            arm(pose, vec3(20.0, -8.0, 22.0), trigger_hand().warped(|p| p + PISTOL_GRIP)),
            arm(pose, vec3(-18.0, -10.0, 22.0), steadying_hand().warped(|p| p + PISTOL_GRIP)),
        ),
    };
    right.into_iter().zip(left).map(|((part, right), (_, left))| (part, right + left)).collect()
}

/// Every pose as it is lit. Empty hands mostly hang down, and the left shares the right's texels.
pub(super) fn to_bake() -> Vec<(Part, Solid)> {
    let empty = hanging_arm().map(|(part, solid)| (part, solid.turned(Vec3::X, 45.0)));
    [empty.to_vec(), parts(Pose::LongGun), parts(Pose::Pistol)].concat()
}

//! How hands hold things. Places are in a gun's space, or in the view's for an empty hand.

use glam::{Affine3A, Vec3, vec3};

use super::anatomy::{Anatomy, Class};
use super::hand::{Grasp, Hand, Side};

const fn grasp(forefinger: [f32; 3], others: [f32; 3], thumb: [[f32; 3]; 3]) -> Grasp {
    Grasp {
        curls: [Vec3::from_array(forefinger), Vec3::from_array(others)],
        thumb: [Vec3::from_array(thumb[0]), Vec3::from_array(thumb[1]), Vec3::from_array(thumb[2])],
    }
}

const TRIGGER: Grasp =
    grasp([12.0, 45.0, 45.0], [48.0, 78.0, 45.0], [[-0.9, 0.45, 0.1], [-0.5, 0.1, 0.85], [-0.1, -0.1, 1.0]]);
const CUPPED: Grasp =
    grasp([28.0, 58.0, 40.0], [36.0, 60.0, 40.0], [[0.0, 0.6, 0.8], [-0.25, 0.3, 1.0], [-0.1, 0.1, 1.0]]);
const CRADLE: Grasp =
    grasp([38.0, 45.0, 25.0], [50.0, 50.0, 30.0], [[-0.6, 0.75, 0.1], [-0.65, 0.6, 0.45], [-0.3, 0.6, 0.75]]);
const PINCH: Grasp =
    grasp([35.0, 55.0, 35.0], [50.0, 65.0, 40.0], [[-0.5, 0.7, 0.4], [-0.5, 0.6, 0.6], [-0.3, 0.5, 0.8]]);
const BALL: Grasp =
    grasp([22.0, 42.0, 35.0], [34.0, 48.0, 35.0], [[-0.85, 0.5, 0.1], [-0.85, 0.1, 0.5], [-0.5, -0.1, 0.85]]);
const FIST: Grasp =
    grasp([65.0, 85.0, 50.0], [75.0, 85.0, 50.0], [[-0.5, 0.55, 0.65], [-0.5, 0.0, 0.85], [-0.5, -0.5, 0.7]]);
const LOOSE: Grasp =
    grasp([16.0, 26.0, 16.0], [34.0, 42.0, 24.0], [[-0.4, 0.75, 0.55], [-0.4, 0.45, 0.8], [-0.4, 0.2, 0.9]]);
const OPEN: Grasp =
    grasp([2.0, 8.0, 6.0], [10.0, 14.0, 10.0], [[-0.25, 0.8, 0.5], [-0.15, 0.7, 0.7], [-0.1, 0.6, 0.8]]);
const CLAW: Grasp =
    grasp([-8.0, 42.0, 38.0], [4.0, 48.0, 40.0], [[-0.4, 0.85, 0.3], [-0.4, 0.55, 0.7], [-0.6, 0.0, 0.8]]);

/// Where the left hand can be.
#[derive(Clone, Copy, Debug)]
pub(super) enum Spot {
    /// Where it is for shooting, drawn back by so much.
    Support(f32),
    /// On the magazine, which is so far out of the gun.
    Magazine(f32),
    /// On the cocking handle, drawn back by so much.
    Bolt(f32),
    /// Flat above the receiver, by so much.
    Cover(f32),
}

/// The move of a magazine that is so far out: straight down at first, and then toward the belt.
pub(super) fn withdrawn(out: f32) -> Affine3A {
    let far = (out - 7.0).max(0.0);
    Affine3A::from_translation(vec3(-0.02 * far, -out, -0.55 * far))
}

pub(super) fn right_hand(class: Class) -> Hand {
    let hand = |place, ahead, facing, grasp| Hand::new(Side::Right, place, ahead, facing, grasp);
    match class {
        Class::Thrown => hand(vec3(5.0, -1.4, -2.2), vec3(0.05, 0.45, 1.0), vec3(-1.0, 0.25, 0.1), BALL),
        Class::Carried => hand(vec3(0.0, 2.4, -3.2), vec3(0.0, 0.15, 1.0), Vec3::NEG_Y, FIST),
        _ => hand(vec3(2.7, -0.6, -2.6), vec3(0.2, 0.1, 1.0), Vec3::NEG_X, TRIGGER),
    }
}

pub(super) fn left_hand(gun: &Anatomy, spot: Spot) -> Hand {
    let hand = |place, ahead, facing, grasp| Hand::new(Side::Left, place, ahead, facing, grasp);
    match (spot, gun.class) {
        (Spot::Support(_), Class::Pistol) => {
            hand(vec3(-3.7, -2.0, -0.4), vec3(-0.05, -0.1, 1.0), Vec3::X, CUPPED)
        }
        (Spot::Support(back), _) => {
            hand(gun.support + vec3(-1.6, -1.7, -back), vec3(0.8, -0.12, 0.55), vec3(0.3, 1.0, 0.0), CRADLE)
        }
        (Spot::Magazine(out), Class::Pistol | Class::Shotgun) => {
            let place = gun.magazine + vec3(-2.2, -1.6, -2.0);
            hand(place, vec3(0.35, 0.3, 1.0), vec3(0.75, 0.7, -0.3), PINCH).on(withdrawn(out))
        }
        (Spot::Magazine(out), _) => {
            let place = gun.magazine + vec3(-gun.magazine_girth - 1.7, 2.4, -3.0);
            hand(place, vec3(0.1, 0.25, 1.0), Vec3::X, PINCH).on(withdrawn(out))
        }
        (Spot::Bolt(back), _) => {
            let place = vec3(-5.6, gun.muzzle.y - 2.5, (gun.support.z - 10.0).max(0.0) - back);
            hand(place, vec3(0.15, 0.5, 1.0), Vec3::X, PINCH)
        }
        (Spot::Cover(above), _) => {
            hand(vec3(-2.0, gun.muzzle.y + 7.0 + above, 10.0), vec3(0.7, 0.15, 0.7), Vec3::NEG_Y, LOOSE)
        }
    }
}

/// A hand that holds nothing.
pub(super) fn empty_hand(side: Side, is_zombie: bool) -> Hand {
    let sided = |x: f32, y: f32, z: f32| vec3(x * side.sign(), y, z);
    let lead = if side == Side::Left { 3.0 } else { 0.0 };
    match is_zombie {
        true => Hand::new(
            side,
            sided(16.0, -15.0, 50.0 + lead),
            sided(-0.1, 0.4, 1.0),
            sided(-0.2, -1.0, 0.0),
            CLAW,
        ),
        false => Hand::new(
            side,
            sided(17.0, -17.0, 43.0 + lead),
            sided(-0.3, 0.5, 0.8),
            sided(-0.85, -0.5, 0.1),
            LOOSE,
        ),
    }
}

/// The right hand at the end of a throw.
pub(super) fn thrown_hand() -> Hand {
    Hand::new(Side::Right, vec3(10.0, -7.0, 58.0), vec3(-0.15, 0.45, 1.0), vec3(-0.25, -1.0, 0.3), OPEN)
}

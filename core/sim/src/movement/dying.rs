//! How a body falls over.

use glam::Vec3;

use crate::math::{deg, forward, raised, wrap};
use crate::measures::{BODY_HEIGHT, KILL_PLANE};
use crate::{DeathPhase, Human, Map};

/// Quirk: fifteen steps of this sum to just under a right angle, so lying flat takes sixteen.
const TILT_ACCELERATION: f32 = deg(0.75);
const RIGHT_ANGLE: f32 = deg(90.0);
const HEAD_FIRST: f32 = deg(135.0);

/// Takes a death one tick further.
#[inline(never)]
pub(super) fn advance(map: &Map, human: &mut Human) {
    drop_arms(human);
    human.crouch = 0;
    if human.death == DeathPhase::Alive { start_falling(map, human) } else { go_on_falling(map, human) }
}

/// The arms swing on to whichever end is nearer.
fn drop_arms(human: &mut Human) {
    let step = deg(6.0);
    human.pitch = if human.pitch < 0.0 {
        (human.pitch - step).max(-RIGHT_ANGLE)
    } else {
        (human.pitch + step).min(RIGHT_ANGLE)
    };
}

/// The body falls away from the last hit. Quirk: one that was never hit counts as hit from yaw 0.
fn start_falling(map: &Map, human: &mut Human) {
    let from_the_front = wrap(human.hit_yaw - human.yaw).abs() < RIGHT_ANGLE;
    human.tilt_speed = if from_the_front { TILT_ACCELERATION } else { -TILT_ACCELERATION };
    human.position.y += 1.0;
    (human.death, human.tilt) = if map.contains(head(human, human.tilt_speed)) {
        (DeathPhase::Sinking, 0.0)
    } else {
        (DeathPhase::Toppling, human.tilt_speed)
    };
}

fn go_on_falling(map: &Map, human: &mut Human) {
    human.death = match human.death {
        DeathPhase::Alive | DeathPhase::Toppling => topple(map, human),
        DeathPhase::Slipping => slip(map, human),
        DeathPhase::Sinking => sink(map, human),
        DeathPhase::Settling | DeathPhase::AtRest => DeathPhase::AtRest,
    };
}

fn head(human: &Human, tilt: f32) -> Vec3 {
    let (sin, cos) = libm::sincosf(tilt);
    raised(human.position - forward(human.yaw) * (BODY_HEIGHT * sin), BODY_HEIGHT * cos)
}

/// Speeds up the tipping, and returns the tilt that it would lead to.
fn speed_up(human: &mut Human) -> f32 {
    human.tilt_speed += TILT_ACCELERATION.copysign(human.tilt);
    human.tilt + human.tilt_speed
}

fn topple(map: &Map, human: &mut Human) -> DeathPhase {
    if human.tilt.abs() >= HEAD_FIRST {
        human.velocity.y = 0.0;
        return DeathPhase::Sinking;
    }
    if human.position.y <= KILL_PLANE + 10.0 && human.tilt.abs() >= RIGHT_ANGLE {
        return DeathPhase::Settling;
    }
    let tilt = speed_up(human);
    if human.position.y > KILL_PLANE && map.contains(head(human, tilt)) {
        return DeathPhase::Slipping;
    }
    human.tilt = tilt;
    DeathPhase::Toppling
}

fn slip(map: &Map, human: &mut Human) -> DeathPhase {
    if human.tilt.abs() >= RIGHT_ANGLE {
        return DeathPhase::Settling;
    }
    let tilt = speed_up(human);
    let (ahead, (sin, cos)) = (forward(human.yaw), libm::sincosf(tilt));
    // Quirk: both points are on the side away from the head.
    let feet = human.position + ahead * (BODY_HEIGHT * sin);
    if map.contains(raised(feet, 0.1)) || map.contains(raised(feet, BODY_HEIGHT * cos)) {
        return DeathPhase::Settling;
    }
    human.position += ahead * (BODY_HEIGHT * libm::sinf(human.tilt_speed));
    human.tilt = tilt;
    DeathPhase::Slipping
}

fn sink(map: &Map, human: &mut Human) -> DeathPhase {
    if human.position.y <= KILL_PLANE {
        return DeathPhase::Settling;
    }
    if human.velocity.y > -4.0 {
        human.velocity.y -= 0.1;
    }
    // Quirk: the speed has the wrong sign here, so a body can sink through a thin floor.
    if map.contains(raised(human.position, -human.velocity.y - 10.0)) {
        return DeathPhase::Settling;
    }
    human.position.y += human.velocity.y;
    DeathPhase::Sinking
}

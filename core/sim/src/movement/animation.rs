//! The pose of legs and arms.

use oxops_tables::{GRENADE, Grip};

use crate::math::deg;
use crate::{Animation, ArmPose, Buttons, Human, LegPose, MAX_PITCH, World};

/// Where the arms are while a weapon is changed or reloaded.
const ARMS_LOWERED: f32 = deg(-20.0);

impl Animation {
    /// Jerks the arms up, as a shot or a throw does.
    pub(crate) fn kick_arms(&mut self, angle: f32) {
        (self.arm_offset, self.arm_slow) = (angle, false);
    }

    /// Starts raising a weapon that was just taken in hand.
    pub(crate) fn lower_arms(&mut self) {
        (self.arm_offset, self.arm_slow) = (ARMS_LOWERED, true);
    }

    fn settle_arms(&mut self) {
        const SLOW_STEP: f32 = deg(2.0);
        let size = self.arm_offset.abs();
        if !self.arm_slow {
            self.arm_offset = if size > deg(0.01) { self.arm_offset * 0.5 } else { 0.0 };
        } else if size < SLOW_STEP {
            (self.arm_offset, self.arm_slow) = (0.0, false);
        } else {
            self.arm_offset -= SLOW_STEP.copysign(self.arm_offset);
        }
    }

    #[inline(always)]
    fn stride(&mut self, keys: Buttons) {
        let step = |steps_taken: u32, cycle: u8| (steps_taken % u32::from(cycle)) as u8;
        let run =
            |ticks_per_step: u32| LegPose::Run(step(self.run_ticks / ticks_per_step, LegPose::RUN_STEPS));
        self.legs = match keys {
            keys if keys.contains(Buttons::CROUCH) => {
                let ticks =
                    if keys.intersects(Buttons::MOVES) { self.walk_ticks | self.run_ticks } else { 0 };
                LegPose::Crouch(step(ticks / 6, LegPose::CROUCH_STEPS))
            }
            keys if keys.contains(Buttons::WALK) => {
                LegPose::Walk(step(self.walk_ticks / 3, LegPose::WALK_STEPS))
            }
            keys if keys.contains(Buttons::BACK) => run(4),
            keys if keys.contains(Buttons::FORWARD) => run(2),
            keys if keys.intersects(Buttons::DIRECTIONS) => run(3),
            _ => LegPose::Standing,
        };
        (self.walk_ticks, self.run_ticks) = if keys.contains(Buttons::WALK) {
            (self.walk_ticks.wrapping_add(1), 0)
        } else {
            (0, self.run_ticks.wrapping_add(1))
        };
    }
}

#[inline(always)]
pub(crate) fn update(human: &mut Human) {
    let (is_alive, keys) = (human.is_alive(), human.last_orders.keys);
    let animation = &mut human.animation;
    if is_alive {
        animation.leg_yaw = 0.85 * animation.leg_yaw + 0.15 * (human.yaw + leg_offset(keys));
        animation.stride(keys);
    } else {
        (animation.leg_yaw, animation.legs) = (human.yaw, LegPose::Standing);
    }
    animation.settle_arms();
    if human.arms.in_hand().is_some() && (human.arms.is_reloading() || human.arms.mode_timer > 0) {
        animation.arm_offset = ARMS_LOWERED;
    }
    human.animation.posed = Some(human.arm_cues());
}

impl World {
    /// How to draw a human's arms. Quirk: they are posed right after its move, so they are a tick behind
    /// whatever comes later: an AI's aim, shot or switch, and taking a pickup.
    pub fn arm_pose(&self, human: &Human) -> ArmPose {
        let cues = human.animation.posed.unwrap_or_else(|| human.arm_cues());
        // A weapon that has ceased to exist since was the last of a stack of grenades.
        let kind = cues.in_hand.map(|id| self.state.weapons.get(id).map_or(GRENADE, |weapon| weapon.kind));
        let grip = kind.map(|kind| self.tables.weapon(kind).grip);
        let pitch = match grip {
            Some(Grip::Long | Grip::Pistol) => cues.pitch + cues.offset,
            // The classic AI lowers empty hands by looking down, but a bot looks where it goes.
            None if human.player.is_none() && human.bot.is_none() => cues.pitch,
            Some(Grip::Carried) | None => -MAX_PITCH,
        };
        ArmPose { grip, pitch, kick: cues.offset }
    }
}

/// How far the legs turn from the body. Going backward, they point against the way of travel.
fn leg_offset(keys: Buttons) -> f32 {
    let side = match (keys.contains(Buttons::LEFT), keys.contains(Buttons::RIGHT)) {
        _ if keys.contains(Buttons::WALK) => return 0.0,
        (true, false) => -1.0,
        (false, true) => 1.0,
        _ => return 0.0,
    };
    side * match (keys.contains(Buttons::FORWARD), keys.contains(Buttons::BACK)) {
        (false, false) => deg(90.0),
        (true, false) => deg(45.0),
        (false, true) => deg(-45.0),
        (true, true) => 0.0,
    }
}

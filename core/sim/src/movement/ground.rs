//! Gravity, landing, jumping and sliding.

use glam::Vec3;

use super::Move;
use crate::dice::Roller;
use crate::map::Ray;
use crate::math::{deg, level, raised};
use crate::{BlockFace, Buttons, Human};

const SUB_STEPS: usize = 3;
const SUB_STEP_SHARE: f32 = 0.33;
const SUB_STEP_GRAVITY: f32 = 0.066;
const TERMINAL_SPEED: f32 = 7.0;
const AUDIBLE_LANDING: f32 = 0.5;
const HARMLESS_LANDING: f32 = 3.8;
const DAMAGE_PER_SPEED: f32 = 37.5;
const JUMP_SPEED: f32 = 2.2;
const SLIDE_LOCK_TICKS: u8 = 8;

/// Whether a face is more than 50 degrees from level.
pub(crate) fn is_steep(normal: Vec3) -> bool {
    // The first test only spares level ground the arc cosine.
    normal.y < 0.7 && libm::acosf(normal.y) > deg(50.0)
}

/// What falling and landing come to for somebody who neither rises nor sinks, and has a level floor underfoot.
#[inline]
pub(super) fn stay_on(floor: BlockFace, human: &mut Human) {
    human.slide_lock = human.slide_lock.saturating_sub(1);
    (human.airborne, human.ground) = (false, Some(floor));
    touch_down(human);
}

/// Ends a fall, and returns its speed.
#[inline]
fn touch_down(human: &mut Human) -> f32 {
    let speed = -human.velocity.y;
    human.landed = speed > AUDIBLE_LANDING;
    let jumps = human.last_orders.keys.contains(Buttons::JUMP) && human.slide_lock == 0;
    human.velocity.y = if jumps { JUMP_SPEED } else { 0.0 };
    speed
}

impl Move<'_> {
    /// Returns whether it has met the ground. Quirk: nothing snaps the feet to the surface, and a block
    /// thinner than a sub-step can be fallen through.
    pub(super) fn fall(&mut self) -> bool {
        let human = &mut *self.human;
        human.slide_lock = human.slide_lock.saturating_sub(1);
        (human.airborne, human.landed, human.ground) = (false, false, None);
        for _ in 0..SUB_STEPS {
            self.human.position.y += self.human.velocity.y * SUB_STEP_SHARE;
            if self.has_ground() {
                return true;
            }
            self.human.velocity.y = (self.human.velocity.y - SUB_STEP_GRAVITY).max(-TERMINAL_SPEED);
            self.human.airborne = true;
        }
        false
    }

    /// A player needs support all round, and so drops off an edge on which the AI would stand.
    fn has_ground(&self) -> bool {
        let sole = raised(self.human.position, -0.5);
        let is_supported = |offset: Vec3| self.blocks().any(|block| block.contains(sole + offset));
        let going = || level(libm::atan2f(self.human.velocity.z, self.human.velocity.x));
        if self.human.player.is_none() {
            return is_supported(Vec3::ZERO) || is_supported(going() * 0.3);
        }
        let along = going();
        let across = Vec3::new(-along.z, 0.0, along.x);
        [0.15, 0.5]
            .into_iter()
            .any(|reach| [along, -along, across, -across].into_iter().all(|way| is_supported(way * reach)))
    }

    /// Lands, unless that takes the dice.
    #[inline]
    pub(super) fn land_gently(&mut self) -> bool {
        let (ground, slope) = self.underfoot();
        if slope.is_some() || -self.human.velocity.y > HARMLESS_LANDING {
            return false;
        }
        self.human.ground = ground;
        touch_down(self.human);
        true
    }

    /// Returns the damage of a hard landing.
    pub(super) fn land_roughly(&mut self, dice: &mut Roller) -> i32 {
        let speed = touch_down(self.human);
        let damage = if speed > HARMLESS_LANDING {
            dice.roll(6).saturating_add((DAMAGE_PER_SPEED * (speed - HARMLESS_LANDING)) as i32)
        } else {
            0
        };
        let slope;
        (self.human.ground, slope) = self.underfoot();
        if let Some(normal) = slope {
            let is_still =
                self.human.slide_lock == 0 && !self.human.last_orders.keys.intersects(Buttons::MOVES);
            if !(is_still && dice.one_in(4)) {
                self.slide(normal);
            }
        }
        damage
    }

    /// The face underfoot, and its normal if it is steep. Quirk: the lowest-numbered block counts, not the nearest.
    #[inline(always)]
    fn underfoot(&self) -> (Option<BlockFace>, Option<Vec3>) {
        let down = Ray::new(raised(self.human.position, 2.5), Vec3::NEG_Y, 3.5);
        for &number in self.nearby {
            let block = self.map.solid(number);
            if let Some((face, _)) = block.cast(&down) {
                let slope =
                    (!block.is_lid(face)).then(|| block.normal(face)).filter(|&normal| is_steep(normal));
                return (Some(BlockFace { block: number, face }), slope);
            }
        }
        (None, None)
    }

    fn slide(&mut self, normal: Vec3) {
        let position = self.human.position;
        let mut velocity = normal * Vec3::new(1.2, -0.5, 1.2);
        for block in self.blocks() {
            if block.contains(position + velocity * 3.0) {
                velocity.y = 0.0;
                if block.contains(position + velocity * 3.0) {
                    velocity = Vec3::ZERO;
                    break;
                }
            }
        }
        self.human.velocity = velocity;
        self.human.slide_lock = SLIDE_LOCK_TICKS;
    }
}

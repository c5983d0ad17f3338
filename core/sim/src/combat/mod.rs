//! Weapons and what they do. What all attacks share is here.

mod bullets;
mod claws;
mod firing;
mod foresight;
mod grenades;
mod handling;
mod heap;
mod pickups;
mod props;
mod rewind;
mod rockets;
mod zones;

use glam::Vec3;
use oxops_tables::Nature;

pub(crate) use firing::Launch;
pub(crate) use foresight::Foresight;
pub(crate) use handling::run_timers;
pub(crate) use heap::Heap;

use crate::world::CLASSIC_HUMANS;
use crate::{Cause, GameEvent, HumanId, Sound, SoundKind, World};

/// Quirk: further sounds of a tick are lost, to the AI as well.
const CLASSIC_SOUNDS: usize = 99;

/// One hit on a human.
struct Attack {
    by: HumanId,
    /// The team by which it is decided whether the victim notices.
    team: i8,
    cause: Cause,
    damage: i32,
    /// What the victim's recoil becomes, even if that is less.
    recoil: i32,
    from_yaw: f32,
    wound: Vec3,
    drops: u32,
}

impl World {
    #[inline]
    pub(crate) fn sound(&mut self, kind: SoundKind, position: Vec3, team: i8) {
        if self.room_for_sounds() > 0 {
            self.state.sounds.push(Sound { kind, position, team });
        }
    }

    #[inline]
    pub(crate) fn room_for_sounds(&self) -> usize {
        let is_crowded = self.state.humans.slots() > CLASSIC_HUMANS as usize || self.state.players.len() > 1;
        if is_crowded { usize::MAX } else { CLASSIC_SOUNDS.saturating_sub(self.state.sounds.len()) }
    }

    /// Whether a human loses no hit points to attacks and landings. A player who cannot act does not.
    pub(crate) fn is_spared(&self, human: HumanId) -> bool {
        self.state.switches.invincible == Some(human)
            || self.is_protected(human)
            || self.is_fresh(human)
            || self.state.humans[human].player.is_some_and(|player| self.is_locked(player))
    }

    /// Returns whether this was the hit that killed.
    fn hurt(&mut self, victim: HumanId, attack: &Attack) -> bool {
        let (&Attack { by, cause, .. }, damage) = (attack, self.damage_to(victim, attack.damage));
        let is_spared = self.is_spared(victim);
        let human = &mut self.state.humans[victim];
        let was_alive = human.is_alive();
        if !is_spared {
            human.hp = human.hp.saturating_sub(damage);
        }
        human.arms.recoil = attack.recoil;
        human.mark_hit(attack.team, attack.from_yaw);
        let is_fatal = was_alive && !human.is_alive();
        // Quirk: a robot still gives off the cloud of blood.
        let drops = if human.nature == Nature::Robot { 0 } else { attack.drops };
        self.report(GameEvent::Wound { human: victim, by, cause, position: attack.wound, damage, drops });
        if is_fatal {
            self.report(GameEvent::Killed { human: victim, by: Some(by), cause });
        }
        is_fatal
    }
}

/// A share of some damage, rounded down.
fn percent(share: i32, damage: i32) -> i32 {
    damage * share / 100
}

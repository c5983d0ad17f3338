//! The cheat keys.

use oxops_tables::NO_WEAPON;

use super::{MAX_AMOUNT, require};
use crate::ai::Task;
use crate::math::{forward, raised};
use crate::world::Recruit;
use crate::{Cheat, HumanId, PlayerId, Weapon, World};

impl World {
    pub(super) fn cheat(&mut self, number: PlayerId, cheat: Cheat) -> Option<()> {
        let player = self.state.player_mut(number).filter(|player| !player.autopilot)?;
        let id = player.human;
        match cheat {
            Cheat::Rise => {
                player.rising = true;
                Some(())
            }
            Cheat::MoreRounds => self.add_rounds(id),
            Cheat::NextWeapon | Cheat::PreviousWeapon => self.change_weapon(id, cheat == Cheat::NextWeapon),
            Cheat::NextHuman | Cheat::PreviousHuman => {
                let (humans, slots) = (&self.state.humans, self.state.humans.slots());
                let stride = if cheat == Cheat::NextHuman { 1 } else { slots - 1 };
                let around = std::iter::successors(Some(id.slot()), |slot| Some((slot + stride) % slots));
                let next = around
                    .take(slots)
                    .filter_map(|slot| humans.id_at(slot))
                    .find(|&id| humans[id].player.is_none())?;
                self.take_over(number, next)
            }
            Cheat::AddFollower => self.add_copy(id, Task::Follow),
            Cheat::AddGuard => self.add_copy(id, Task::Wait),
        }
    }

    fn add_rounds(&mut self, id: HumanId) -> Option<()> {
        let human = &self.state.humans[id];
        let weapon = &mut self.state.weapons[human.arms.in_hand().filter(|_| human.is_alive())?];
        weapon.reserve = (weapon.reserve + self.tables.weapon(weapon.kind).magazine).min(MAX_AMOUNT);
        weapon.ready_grenade(self.tables.weapon(weapon.kind));
        Some(())
    }

    /// The kind after or before another, leaving out the bug weapons.
    fn neighbouring_kind(&self, kind: u8, upward: bool) -> Option<u8> {
        let mut ordinary =
            self.tables.weapons.iter().filter(|row| row.map_texture_slot.is_none()).map(|row| row.id);
        match (self.tables.weapon(kind).map_texture_slot.is_some(), upward) {
            (true, true) => Some(NO_WEAPON),
            (true, false) => ordinary.find(|&other| other == kind.wrapping_sub(1)),
            (false, true) => Some(ordinary.find(|&other| other > kind).unwrap_or(NO_WEAPON)),
            (false, false) => ordinary.rfind(|&other| other < kind || kind == NO_WEAPON),
        }
    }

    /// Quirk: the rounds go from kind to kind, and the empty hand remembers them.
    fn change_weapon(&mut self, id: HumanId, upward: bool) -> Option<()> {
        require(self.state.humans[id].is_alive())?;
        let old = self.weapon_in_hand(&self.state.humans[id]).map_or(NO_WEAPON, |weapon| weapon.kind);
        let kind = self.neighbouring_kind(old, upward).filter(|&kind| kind != old)?;
        let (arms, weapons) = (&mut self.state.humans[id].arms, &mut self.state.weapons);
        let hand = arms.hand();
        arms.casing_due = None;
        let held = match arms.slots[hand] {
            Some(held) if kind == NO_WEAPON => {
                let Weapon { loaded, reserve, .. } = weapons.remove(held)?;
                (arms.slots[hand], arms.remembered[hand], arms.zoom) = (None, [loaded, reserve], 0);
                return Some(());
            }
            Some(held) => held,
            None => {
                let [loaded, reserve] = arms.remembered[hand];
                weapons.insert(Weapon { kind, loaded, reserve, pickup: None })?
            }
        };
        (arms.slots[hand], arms.remembered[hand]) = (Some(held), [0, 0]);
        weapons[held].kind = kind;
        weapons[held].ready_grenade(self.tables.weapon(kind));
        Some(())
    }

    fn add_copy(&mut self, id: HumanId, task: Task) -> Option<()> {
        let original = &self.state.humans[id];
        let (yaw, selected) = (original.yaw, original.arms.selected);
        let position = raised(original.position + forward(yaw) * 10.0, 5.0);
        let weapons =
            original.arms.slots.map(|slot| slot.map_or(NO_WEAPON, |weapon| self.state.weapons[weapon].kind));
        let copy = self
            .add_by_command(Recruit { kind: original.kind, team: original.team, position, yaw }, weapons)?;
        self.select_slot(copy, selected);
        let mind = &mut self.state.humans[copy].mind;
        (mind.pinned, mind.task, mind.goal, mind.goal_yaw) = (true, task, position, yaw);
        mind.leader = (task == Task::Follow).then_some(id);
        Some(())
    }
}

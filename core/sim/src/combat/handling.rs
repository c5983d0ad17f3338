//! Switching, reloading, dropping and zooming. A refused command is not remembered.

use crate::math::raised;
use crate::{Buttons, Human, HumanId, SoundKind, World};

pub(super) const SWITCH_TICKS: u32 = 10;
const DROP_SPEED: f32 = 1.63;
const DEATH_THROW_SPEED: f32 = 1.5;
/// The height of the hands above the feet.
pub(super) const HANDS: f32 = 16.0;

impl World {
    pub(crate) fn select_slot(&mut self, id: HumanId, slot: u8) -> bool {
        let Human { arms, animation, .. } = &mut self.state.humans[id];
        arms.casing_due = None;
        if arms.is_busy() || arms.is_reloading() || arms.selected == slot {
            return false;
        }
        (arms.selected, arms.zoom, arms.switch_timer, arms.burst) = (slot, 0, SWITCH_TICKS, 0);
        animation.lower_arms();
        true
    }

    pub(crate) fn switch_slots(&mut self, id: HumanId) -> bool {
        self.select_slot(id, self.state.humans[id].arms.selected ^ 1)
    }

    /// Quirk: allowed with a full magazine, and the rounds still in it will be thrown away, unless the mission
    /// keeps them.
    pub(crate) fn reload(&mut self, id: HumanId) -> bool {
        let Some(&weapon) = self.weapon_in_hand(&self.state.humans[id]) else { return false };
        let Human { arms, position, team, .. } = &mut self.state.humans[id];
        let row = self.tables.weapon(weapon.kind);
        let is_needless = self.state.keep_rounds && weapon.loaded >= row.magazine;
        if arms.is_busy() || arms.is_reloading() || weapon.reserve == 0 || is_needless {
            return false;
        }
        arms.reload_timer = row.reload_ticks as u32 + 1;
        (arms.zoom, arms.burst) = (0, 0);
        let (hands, team) = (raised(*position, HANDS), *team);
        self.sound(SoundKind::Reload, hands, team);
        true
    }

    pub(crate) fn change_fire_mode(&mut self, id: HumanId) -> bool {
        let arms = &mut self.state.humans[id].arms;
        let Some(weapon) = arms.in_hand().and_then(|weapon| self.state.weapons.get_mut(weapon)) else {
            return false;
        };
        let old = self.tables.weapon(weapon.kind);
        let Some(new) = self.tables.weapons.get(old.mode_switch_to).filter(|new| new.id != old.id) else {
            return false;
        };
        let takes_time = old.mode_switch_ticks > 0;
        if arms.mode_timer > 0 || (arms.is_reloading() && takes_time) {
            return false;
        }
        weapon.kind = new.id;
        (arms.mode_timer, arms.burst, arms.casing_due) = (old.mode_switch_ticks as u32, 0, None);
        arms.zoom = if arms.zoom == 0 || takes_time { 0 } else { new.scope };
        true
    }

    pub(crate) fn drop_weapon(&mut self, id: HumanId) -> bool {
        let Human { arms, yaw, .. } = &mut self.state.humans[id];
        arms.casing_due = None;
        if arms.is_busy() || arms.is_reloading() || arms.in_hand().is_none() {
            return false;
        }
        arms.zoom = 0;
        let (slot, yaw) = (arms.hand(), *yaw);
        self.let_go(id, slot, yaw, DROP_SPEED);
        true
    }

    pub(crate) fn toggle_zoom(&mut self, id: HumanId) -> bool {
        let scope = self
            .weapon_in_hand(&self.state.humans[id])
            .map_or(0, |weapon| self.tables.weapon(weapon.kind).scope);
        let arms = &mut self.state.humans[id].arms;
        let zoom = if arms.zoom != 0 || arms.is_reloading() { 0 } else { scope };
        std::mem::replace(&mut arms.zoom, zoom) != zoom
    }

    /// Scatters the weapons of someone who has just died.
    pub(crate) fn lose_weapons(&mut self, id: HumanId) {
        for slot in 0..2 {
            if self.state.humans[id].arms.slots[slot].is_some() {
                let yaw = self.state.dice.direction();
                self.let_go(id, slot, yaw, DEATH_THROW_SPEED);
            }
        }
        let arms = &mut self.state.humans[id].arms;
        (arms.zoom, arms.switch_timer, arms.mode_timer, arms.fire_timer, arms.reload_timer) = (0, 0, 0, 0, 0);
    }

    /// Runs the timers, finishes a reload, and works out the spread.
    pub(crate) fn keep_up_arms(&mut self, id: HumanId) {
        let human = &mut self.state.humans[id];
        human.arms.stance_spread = stance_spread(human);
        let arms = &mut human.arms;
        let finishes_reload = arms.reload_timer == 1;
        for timer in
            [&mut arms.switch_timer, &mut arms.mode_timer, &mut arms.fire_timer, &mut arms.reload_timer]
        {
            *timer = timer.saturating_sub(1);
        }
        if !std::mem::take(&mut arms.trigger_pulled) {
            arms.burst = 0;
        }
        let Some(weapon) = arms.in_hand().and_then(|weapon| self.state.weapons.get_mut(weapon)) else {
            arms.recoil = 0;
            return;
        };
        let row = self.tables.weapon(weapon.kind);
        if finishes_reload && weapon.reserve > 0 {
            let kept = if self.state.keep_rounds { weapon.loaded } else { 0 };
            let taken = weapon.reserve.min(row.magazine - kept).max(0);
            (weapon.loaded, weapon.reserve) = (kept + taken, weapon.reserve - taken);
        }
        let recovery = if human.crouch > 0 { 2 } else { 1 };
        arms.recoil = (arms.recoil - recovery).min(row.spread_max).max(0);
    }
}

fn stance_spread(human: &Human) -> i32 {
    const WOUNDED_BELOW: i32 = 40;
    const MOVING: [(Buttons, i32); 4] = [
        (Buttons::LEFT.union(Buttons::RIGHT), 7),
        (Buttons::BACK, 6),
        (Buttons::FORWARD, 8),
        (Buttons::WALK, 4),
    ];
    let moving = MOVING.into_iter().find(|&(keys, _)| human.orders.keys.intersects(keys));
    let stance = if human.airborne { 22 } else { moving.map_or(0, |(_, spread)| spread) };
    let stance = if human.crouch > 0 && !human.airborne { stance / 2 } else { stance };
    stance + if human.hp < WOUNDED_BELOW { 3 } else { 0 }
}

//! Switching, reloading, dropping and zooming. A refused command is not remembered.

use oxops_tables::Tables;

use crate::math::raised;
use crate::measures::HAND_HEIGHT;
use crate::{Buttons, Human, HumanId, Pool, SoundKind, Weapon, WeaponId, World};

pub(super) const SWITCH_TICKS: u32 = 10;
const DROP_SPEED: f32 = 1.63;
const DEATH_THROW_SPEED: f32 = 1.5;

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
        let (hands, team) = (raised(*position, HAND_HEIGHT), *team);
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
        if let Some(weapon) = run_timers(&mut self.state.humans[id], &self.state.weapons, &self.tables) {
            self.finish_reload(weapon);
        }
    }

    pub(crate) fn finish_reload(&mut self, weapon: WeaponId) {
        if let Some(weapon) = self.state.weapons.get_mut(weapon).filter(|weapon| weapon.reserve > 0) {
            let kept = if self.state.keep_rounds { weapon.loaded } else { 0 };
            let taken = weapon.reserve.min(self.tables.weapon(weapon.kind).magazine - kept).max(0);
            (weapon.loaded, weapon.reserve) = (kept + taken, weapon.reserve - taken);
        }
    }
}

/// Runs the timers and works out the spread. Returns the weapon whose reload is to be finished now.
#[inline(always)]
pub(crate) fn run_timers(human: &mut Human, weapons: &Pool<Weapon>, tables: &Tables) -> Option<WeaponId> {
    human.arms.stance_spread = stance_spread(human);
    let arms = &mut human.arms;
    let finishes_reload = arms.reload_timer == 1;
    for timer in [&mut arms.switch_timer, &mut arms.mode_timer, &mut arms.fire_timer, &mut arms.reload_timer]
    {
        *timer = timer.saturating_sub(1);
    }
    if !std::mem::take(&mut arms.trigger_pulled) {
        arms.burst = 0;
    }
    let recoil = arms.recoil - if human.crouch > 0 { 2 } else { 1 };
    let weapon = if recoil > 0 { arms.in_hand().and_then(|weapon| weapons.get(weapon)) } else { None };
    arms.recoil = weapon.map_or(0, |weapon| recoil.min(tables.weapon(weapon.kind).spread_max).max(0));
    if finishes_reload { arms.in_hand() } else { None }
}

#[inline(always)]
fn stance_spread(human: &Human) -> i32 {
    const WOUNDED_BELOW: i32 = 40;
    /// By the bits of the move keys.
    const MOVING: [u8; 32] = {
        let (mut spreads, mut bits) = ([0; _], 0);
        while bits < spreads.len() {
            spreads[bits] = match Buttons::from_bits_retain(bits as u16) {
                keys if keys.intersects(Buttons::LEFT.union(Buttons::RIGHT)) => 7,
                keys if keys.contains(Buttons::BACK) => 6,
                keys if keys.contains(Buttons::FORWARD) => 8,
                keys if keys.contains(Buttons::WALK) => 4,
                _ => 0,
            };
            bits += 1;
        }
        spreads
    };
    let moving = i32::from(MOVING[usize::from((human.orders.keys & Buttons::MOVES).bits())]);
    let stance = if human.airborne { 22 } else { moving >> u8::from(human.crouch > 0) };
    stance + if human.hp < WOUNDED_BELOW { 3 } else { 0 }
}

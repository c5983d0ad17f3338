//! From pulling the trigger to a bullet or a grenade in the air.

use glam::Vec3;
use oxops_tables::{GRENADE, Projectile, ScopeRow, WeaponRow};

use crate::dice::Roller;
use crate::math::{aim, deg, raised};
use crate::proxies::Traits;
use crate::warm::{BATCH, fetch};
use crate::{Bullet, GameEvent, Grenade, Human, HumanId, SPREAD_STEP, SoundKind, Weapon, WeaponId, World};

const THROW_ARM_KICK: f32 = deg(20.0);

/// What a pull of the trigger sent off.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Launch {
    Shot,
    Throw,
}

impl World {
    /// Quirk: if the pool runs out, the round and the recoil are spent, but this tells of no shot.
    pub(crate) fn pull_trigger(&mut self, id: HumanId) -> Option<Launch> {
        let weapon = self.ready_weapon(id)?;
        let kind = self.spend_round(id, weapon);
        let (row, human) = (self.tables.weapon(kind), &mut self.state.humans[id]);
        let (yaw, pitch) = discharge(human, row, self.tables.scope(row.scope), &mut self.state.dice);
        let (position, team, player) = (human.eye(), human.team, human.player);
        let (is_audible, casing_delay) = (row.sound_volume > 0, row.casing_delay as u32);
        let grenade = || {
            let velocity = aim(yaw, pitch) * row.launch_speed;
            Grenade { position, velocity, yaw, thrower: id, team, age: 0, weapon: kind }
        };
        let casing_due = match row.projectile() {
            Projectile::Thrown => {
                human.animation.kick_arms(THROW_ARM_KICK);
                return self.state.grenades.insert(grenade()).map(|_| Launch::Throw);
            }
            Projectile::Rocket => self.state.grenades.insert(grenade()).map(|_| None)?,
            Projectile::Bullet => {
                self.launch_bullets(id, kind, (position, yaw, pitch)).map(|()| Some(casing_delay))?
            }
        };
        let arms = &mut self.state.humans[id].arms;
        (arms.flash_due, arms.casing_due) = (true, casing_due);
        if is_audible {
            self.sound(SoundKind::Shot { weapon: kind, player }, position, team);
        }
        Some(Launch::Shot)
    }

    /// The weapon in hand, if a pull would fire it.
    fn ready_weapon(&mut self, id: HumanId) -> Option<WeaponId> {
        let arms = &mut self.state.humans[id].arms;
        let in_hand = arms.in_hand().filter(|_| !arms.is_busy())?;
        arms.trigger_pulled = true;
        let weapon = &self.state.weapons[in_hand];
        let row = self.tables.weapon(weapon.kind);
        let burst_goes_on = row.shots_per_press == 0 || arms.burst < row.shots_per_press;
        let is_ready = arms.fire_timer == 0 && !arms.is_reloading() && burst_goes_on;
        (is_ready && weapon.loaded > 0 && row.pellets > 0).then_some(in_hand)
    }

    /// Returns the weapon's kind, as the last of a stack of grenades takes the weapon with it.
    fn spend_round(&mut self, id: HumanId, in_hand: WeaponId) -> u8 {
        let weapon = &mut self.state.weapons[in_hand];
        weapon.loaded -= 1;
        let kind = weapon.kind;
        let row = self.tables.weapon(kind);
        // Quirk: the hand grenade goes even if a cheat has left it more than one at hand.
        if row.is_thrown() && weapon.reserve == 0 && (weapon.loaded == 0 || kind == GRENADE) {
            self.state.weapons.remove(in_hand);
            let arms = &mut self.state.humans[id].arms;
            arms.slots[arms.hand()] = None;
        } else {
            weapon.ready_grenade(row);
        }
        kind
    }

    fn launch_bullets(
        &mut self,
        shooter: HumanId,
        kind: u8,
        (position, yaw, pitch): (Vec3, f32, f32),
    ) -> Option<()> {
        let row = self.tables.weapon(kind);
        let share = if row.pellets > 1 { row.pellets as f32 / 2.0 } else { 1.0 };
        for _ in 0..row.pellets {
            let (aside, up) = if row.pellets > 1 { scatter(&mut self.state.dice) } else { (0.0, 0.0) };
            let (yaw, pitch) = (yaw - aside, pitch + up);
            self.state.bullets.insert(Bullet {
                position,
                direction: aim(yaw, pitch),
                yaw,
                pitch,
                shooter,
                team: self.state.humans[shooter].team,
                weapon: kind,
                age: 0,
                steps: row.bullet_speed as u8,
                damage: (row.damage as f32 / share) as i32,
                penetration: row.penetration,
                weight: 1.0 / share,
                last_victim: None,
            })?;
        }
        Some(())
    }

    /// Reports the flashes and casings that are due, from where the shooters now stand.
    pub(crate) fn report_muzzles(&mut self) {
        for slot in 0..self.state.humans.slots() {
            if let Some(id) =
                self.state.humans.id_at(slot).filter(|&id| self.state.humans[id].arms.has_fired())
            {
                self.report_muzzle(id);
            }
        }
    }

    /// The same once the proxies are noted, which know of whom they are due.
    pub(crate) fn report_noted_muzzles(&mut self) {
        let proxies = std::mem::take(&mut self.scratch.proxies.by_slot);
        let is_large = self.cores_for(proxies.len()).is_large;
        for batch in proxies.chunks(4 * BATCH) {
            let shooters = batch.iter().filter(|proxy| proxy.is(Traits::HAS_FIRED)).map(|proxy| proxy.id);
            if is_large {
                let humans = shooters.clone().map(|id| &self.state.humans[id]);
                fetch(humans.filter_map(|human| self.weapon_in_hand(human)).map(|weapon| weapon.kind.into()));
            }
            shooters.for_each(|id| self.report_muzzle(id));
        }
        self.scratch.proxies.by_slot = proxies;
    }

    fn report_muzzle(&mut self, human: HumanId) {
        let kind = self.weapon_in_hand(&self.state.humans[human]).map(|weapon| weapon.kind);
        let depth = self.state.humans[human].crouch_depth();
        let &mut Human { ref mut arms, position, yaw, pitch, .. } = &mut self.state.humans[human];
        let position = raised(position, -depth);
        let (flashes, casing_due) = (std::mem::take(&mut arms.flash_due), arms.casing_due.take());
        let Some(weapon) = kind else { return };
        arms.casing_due = casing_due.and_then(|ticks| ticks.checked_sub(1));
        if flashes {
            self.report(GameEvent::Muzzle { human, weapon, position, yaw, pitch });
        }
        if casing_due == Some(0) {
            self.report(GameEvent::Casing { human, weapon, position, yaw, pitch });
        }
    }
}

impl Weapon {
    /// Grenades need no reloading: the next one is at hand at once.
    pub(crate) fn ready_grenade(&mut self, row: &WeaponRow) {
        if row.is_thrown() && self.loaded == 0 && self.reserve > 0 {
            (self.loaded, self.reserve) = (1, self.reserve - 1);
        }
    }
}

/// Does to a human what a shot does, and returns the yaw and the pitch along which the shot leaves.
fn discharge(human: &mut Human, weapon: &WeaponRow, scope: &ScopeRow, dice: &mut Roller) -> (f32, f32) {
    let arms = &mut human.arms;
    let is_zoomed = arms.zoom != 0;
    arms.burst = arms.burst.saturating_add(1);
    arms.fire_timer = weapon.fire_interval as u32;
    if !is_zoomed && scope.unzoomed_spread > 0 {
        arms.recoil = scope.unzoomed_spread;
    }
    let spread = (arms.stance_spread + arms.recoil).max(weapon.spread_min);
    let has_crosshair = if is_zoomed { scope.reticle == 0 } else { scope.crosshair_unzoomed };
    if has_crosshair {
        arms.recoil += weapon.recoil;
    }
    human.animation.kick_arms(deg(if scope.arm_kick < 0.0 {
        0.5 * weapon.recoil as f32
    } else {
        scope.arm_kick
    }));

    let (yaw, pitch) = (human.yaw, human.pitch);
    let has_kick = [scope.kick_yaw, scope.kick_pitch_min, scope.kick_pitch_max] != [0.0; 3];
    if has_kick && (is_zoomed || !scope.kick_zoomed_only) {
        human.yaw += deg(dice.roll(scope.kick_yaw_steps) as f32 / 10.0 - scope.kick_yaw);
        human.pitch += deg(dice.roll(scope.kick_pitch_steps) as f32 / 10.0 + scope.kick_pitch_min);
    }
    let [aside, up] = [(); 2].map(|()| SPREAD_STEP * (dice.roll(2 * spread + 1) - spread) as f32);
    (yaw - aside, pitch + up)
}

/// How far a pellet strays: somewhere on one of five rings.
fn scatter(dice: &mut Roller) -> (f32, f32) {
    let (sin, cos) = libm::sincosf(dice.direction());
    let radius = SPREAD_STEP * (5 + 2 * dice.roll(5)) as f32;
    (radius * cos, radius * sin)
}

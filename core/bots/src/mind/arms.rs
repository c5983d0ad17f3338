//! Weapons: which to hold, when to reload, and which to pick up.

use glam::Vec3;
use oxops_sim::{Buttons, Human, Weapon, WeaponId};
use oxops_tables::{Grip, Nature, Projectile, WeaponRow};

use super::memory::Tactic;
use super::turn::{SECOND, Turn};

/// From how near it makes a hand free for a weapon.
const STOOP: f32 = 14.0;
/// Within this range it takes on even a zombie, or somebody whom it would rather slip past.
const CLOSE: f32 = 130.0;
/// How far it goes for a better weapon that it sees.
const BROWSE: f32 = 90.0;
/// How far it goes when it has nothing to shoot with.
const FORAGE: f32 = 900.0;
/// With a gun that is worth less than this, it is as good as unarmed.
const DESTITUTE: f32 = 1.5;

fn is_gun(row: &WeaponRow) -> bool {
    row.pellets > 0 && row.magazine > 0 && !row.is_thrown()
}

/// Up to what range a gun is worth its rounds.
fn range(row: &WeaponRow) -> f32 {
    match row.grip {
        _ if row.pellets > 1 => 150.0,
        _ if row.scope != 0 => 300.0 + 300.0 * f32::from(row.scope.min(2)),
        Grip::Long => 400.0,
        _ => 280.0,
    }
}

impl<'a> Turn<'a> {
    pub(super) fn row_in_hand(&self) -> Option<&'a WeaponRow> {
        Some(self.world.tables().weapon(self.world.weapon_in_hand(self.me)?.kind))
    }

    /// The gun in its hand, if that has rounds.
    #[inline]
    pub(super) fn gun(&self) -> Option<&'a WeaponRow> {
        let weapon = self.world.weapon_in_hand(self.me).filter(|weapon| weapon.has_rounds())?;
        Some(self.world.tables().weapon(weapon.kind)).filter(|row| is_gun(row))
    }

    pub(super) fn in_slot(&self, slot: u8) -> Option<&'a Weapon> {
        self.world.weapons().get(self.me.arms.slots[usize::from(slot)]?)
    }

    /// Whether a pull of the trigger would do something.
    pub(super) fn is_ready(&self) -> bool {
        let arms = &self.me.arms;
        let is_loaded = self.world.weapon_in_hand(self.me).is_some_and(|weapon| weapon.loaded > 0);
        is_loaded && arms.fire_timer == 0 && !arms.is_busy() && !arms.is_reloading()
    }

    pub(super) fn gun_range(&self) -> f32 {
        self.gun().map_or(0.0, range)
    }

    /// Whether it has the means, at this range. It answers fire from further off than it would open it.
    pub(super) fn can_attack(&self, enemy: &Human) -> bool {
        let distance = self.distance_to(enemy.position);
        let Some(gun) = self.gun() else { return self.me.nature == Nature::Zombie && distance < 20.0 };
        let is_answer = enemy.mind.enemy == Some(self.id) && enemy.nature != Nature::Zombie;
        let least = if gun.projectile() == Projectile::Rocket { gun.blast_radius } else { 0.0 };
        let most = match enemy.nature {
            Nature::Zombie => CLOSE,
            _ if is_answer => 1.4 * range(gun),
            _ if self.is_sneaking => CLOSE,
            _ => range(gun),
        };
        (least..most).contains(&distance)
    }

    /// Roughly the damage that a gun does in a tick, and less if its rounds would not see a fight through.
    fn worth(&self, weapon: &Weapon) -> f32 {
        let row = self.world.tables().weapon(weapon.kind);
        if !is_gun(row) {
            return 0.0;
        }
        let damage =
            if row.projectile() == Projectile::Rocket { row.blast_damage } else { row.damage } as f32;
        let interval = row.fire_interval.max(if row.shots_per_press == 1 { 7 } else { 4 }) as f32;
        let supply = ((weapon.loaded + weapon.reserve) as f32 * damage / 900.0).min(1.0);
        damage / interval * supply * if row.grip == Grip::Long { 1.5 } else { 0.8 }
    }

    fn worths(&self) -> [f32; 2] {
        [0, 1].map(|slot| self.in_slot(slot).map_or(0.0, |weapon| self.worth(weapon)))
    }

    /// Takes the right weapon in hand, keeps it loaded, and looks through a sniper's scope.
    pub(super) fn tend_arms(&mut self) {
        let arms = &self.me.arms;
        if arms.is_busy() || arms.is_reloading() || self.me.nature == Nature::Zombie {
            return;
        }
        let (hand, enemy) = (arms.selected, self.target().map(|(_, enemy)| enemy));
        let Some(wanted) = self.intent.hand.or_else(|| self.best_hand(enemy)) else { return };
        if wanted != hand {
            self.intent.buttons = (self.intent.buttons - Buttons::DROP) | Buttons::SWITCH;
        } else if let (Some(weapon), Some(gun)) = (self.in_slot(hand), self.gun()) {
            // A reload throws away what is left, unless the mission keeps that.
            let low = if self.world.keeps_rounds() { gun.magazine * 2 / 3 } else { gun.magazine / 5 };
            let is_lull = enemy.is_none()
                && (self.threat(SECOND).is_none() || matches!(self.memory.tactic, Tactic::Cover(_)));
            if weapon.reserve > 0
                && (weapon.loaded == 0 || is_lull && weapon.loaded <= low.min(weapon.reserve))
            {
                self.intent.buttons |= Buttons::RELOAD;
            }
            let is_far = enemy.is_some_and(|enemy| self.distance_to(enemy.position) > 100.0);
            let scope = self.world.tables().scope(gun.scope);
            let needs_scope = gun.scope != 0 && (!scope.crosshair_unzoomed || scope.unzoomed_spread > 0);
            self.intent.buttons.set(Buttons::ZOOM, (is_far && needs_scope) != (arms.zoom != 0));
        }
    }

    /// Nothing, in the ticks in which it does not think about that.
    fn best_hand(&self, enemy: Option<&Human>) -> Option<u8> {
        let hand = self.me.arms.selected;
        let is_loaded = self.in_slot(hand).is_some_and(|weapon| weapon.loaded > 0) && self.gun().is_some();
        if is_loaded && !self.every(8) {
            return None;
        }
        let worths = self.worths();
        let [own, other] = [hand, 1 - hand].map(|slot| worths[usize::from(slot)]);
        let is_pressed =
            enemy.is_some_and(|it| it.nature != Nature::Zombie && self.distance_to(it.position) < 150.0);
        let changes = match is_pressed {
            // Drawing the other is quicker than reloading.
            true => {
                !is_loaded
                    && other > 0.0
                    && (own == 0.0 || self.in_slot(1 - hand).is_some_and(|it| it.loaded > 0))
            }
            false => {
                other > 0.0
                    && (own == 0.0
                        || other > 2.5 * own
                        || other > 1.2 * own
                            && self.in_slot(hand).is_some_and(|it| it.reserve == 0 || enemy.is_none()))
            }
        };
        Some(if changes { 1 - hand } else { hand })
    }

    /// A gun that lies about and is better than what it has. It must see one, unless it has next to nothing.
    pub(super) fn weapon_worth_fetching(&mut self, is_at_leisure: bool) -> Option<WeaponId> {
        let ([first, second], nav) = (self.worths(), &self.field.nav);
        let is_destitute = first.max(second) < DESTITUTE;
        if self.me.nature == Nature::Zombie || self.me.mind.peaceful || !(is_destitute || is_at_leisure) {
            return None;
        }
        self.free_slot()?;
        let (bar, mut best) = (1.4 * first.max(second), None::<(f32, Vec3, WeaponId)>);
        let pickups = self.field.pickups(self.world);
        for reach in [BROWSE, FORAGE].into_iter().take(if is_destitute { 2 } else { 1 }) {
            pickups.sample(
                self.me.position,
                reach,
                if self.field.is_crowded { 12 } else { 64 },
                self.dice.bits(),
                |at, id| {
                    // Somebody may have taken it in this very tick.
                    let worth = self.world.weapons().get(id).map_or(0.0, |weapon| self.worth(weapon));
                    let score = worth / (60.0 + self.distance_to(at));
                    if worth > bar && Some(id) != self.memory.spurned && best.is_none_or(|it| score > it.0) {
                        best = Some((score, at, id));
                    }
                },
            );
        }
        let (_, at, id) = best?;
        let is_known = is_destitute || self.has_line_to(at + Vec3::Y * 2.0);
        let is_in_reach = is_known && nav.is_reachable(self.me.position, at);
        self.memory.spurned = if is_in_reach { self.memory.spurned } else { Some(id) };
        is_in_reach.then_some(id)
    }

    /// The slot that it would give up for something new. It never gives up luggage, such as the case.
    fn free_slot(&self) -> Option<u8> {
        let loss = |slot: u8| match self.in_slot(slot).map(|it| (it, self.world.tables().weapon(it.kind))) {
            None => Some(-1.0),
            Some((_, row)) if row.is_thrown() => Some(DESTITUTE),
            Some((weapon, row)) => is_gun(row).then(|| self.worth(weapon)),
        };
        let losses = [0, 1].into_iter().filter_map(|slot| Some((slot, loss(slot)?)));
        losses.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(slot, _)| slot)
    }

    /// Goes for a weapon with an empty hand, and says whether that is still lying there.
    pub(super) fn fetch(&mut self, id: WeaponId) -> bool {
        let Some(pickup) = self.world.weapons().get(id).and_then(|weapon| weapon.pickup) else {
            return false;
        };
        let offset = pickup.position - self.me.position;
        let gap = offset.with_y(0.0).length();
        if gap > STOOP
            || !(-4.0..18.0).contains(&offset.y)
            || !self.has_line_to(pickup.position + Vec3::Y * 2.0)
        {
            self.walk_to(pickup.position);
            return true;
        }
        self.intent.hand = self.free_slot();
        let is_at_hand = self.intent.hand == Some(self.me.arms.selected);
        let is_full = self.world.weapon_in_hand(self.me).is_some();
        self.intent.buttons.set(Buttons::DROP, is_at_hand && is_full);
        self.intent.step = self.way_to(pickup.position) * (gap / 4.0).min(1.0);
        true
    }
}

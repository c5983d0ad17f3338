//! Choosing and looking after weapons. Requests may be refused, and the AI does not check.

use oxops_tables::{CASE, Projectile};

use super::{Hand, Turn};
use crate::ai::{Action, Mode};
use crate::math::aim;
use crate::{Layers, Weapon};

impl Turn<'_> {
    fn has_usable_spare(&self) -> bool {
        self.agent.world().spare_weapon(self.agent.human()).is_some_and(Weapon::has_rounds)
    }

    #[inline(always)]
    pub(super) fn draw_usable_weapon(&mut self) {
        let remembers_rounds = || {
            let arms = &self.agent.human().arms;
            arms.remembered.get(usize::from(arms.selected)) != Some(&[0, 0])
        };
        if !self.hand.map_or_else(remembers_rounds, |hand| hand.has_rounds) && self.has_usable_spare() {
            self.act(Action::Switch);
        }
    }

    /// This goes by the mode that the turn has led to.
    #[inline(always)]
    pub(super) fn tend_weapon(&mut self, is_zoomed: bool) {
        let Some(weapon) = self.hand else { return };
        if is_zoomed {
            self.act(Action::Zoom);
        }
        if weapon.kind == CASE {
            return;
        }
        let request = self
            .put_explosive_away(weapon)
            .or_else(|| self.refill(weapon))
            .or_else(|| self.suit_fire_mode(weapon));
        if let Some(action) = request {
            self.act(action);
        }
    }

    fn put_explosive_away(&mut self, weapon: Hand) -> Option<Action> {
        if self.mind.mode != Mode::Attack {
            return None;
        }
        let odds = match weapon.row.projectile() {
            Projectile::Thrown => self.by_range(100, 66),
            Projectile::Rocket if self.would_hurt_itself() => 10,
            Projectile::Rocket | Projectile::Bullet => return None,
        };
        (self.has_usable_spare() && self.one_in(odds)).then_some(Action::Switch)
    }

    /// Whether its enemy, or a wall, is so near that a rocket's blast would reach back.
    #[cold]
    pub(super) fn would_hurt_itself(&self) -> bool {
        let world = self.agent.world();
        let radius = self.hand.map_or(0.0, |hand| hand.row.blast_radius);
        let enemy = self.mind.enemy.and_then(|id| world.humans().get(id));
        enemy.is_some_and(|enemy| enemy.position.distance_squared(self.position) < radius * radius)
            || world.map().blocks_ray_on(Layers::BULLETS, self.eye(), aim(self.yaw, self.pitch), radius)
    }

    fn refill(&mut self, weapon: Hand) -> Option<Action> {
        // The odds of acting, and the number of lots of which the last means switching.
        let (odds, lots) = match self.mind.mode {
            _ if weapon.is_loaded => return None,
            Mode::Normal | Mode::Dead => (1, None),
            Mode::Caution => (10, Some(5)),
            Mode::Attack => (8, Some(self.by_range(4, 3))),
        };
        self.one_in(odds).then(|| match lots {
            _ if !weapon.has_rounds => Action::Drop,
            Some(lots) if self.agent.roll(lots) == lots - 1 => Action::Switch,
            _ => Action::Reload,
        })
    }

    /// Single shots at long range, bursts at short.
    fn suit_fire_mode(&self, weapon: Hand) -> Option<Action> {
        let row = weapon.row;
        let other = self.tables.weapons.get(row.mode_switch_to)?;
        let suits = |shots_per_press: i32| (shots_per_press == 1) == self.mind.long_range;
        (!suits(row.shots_per_press) && suits(other.shots_per_press)).then_some(Action::ChangeMode)
    }
}

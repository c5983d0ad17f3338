//! Throwing grenades, and running from them.

use glam::Vec3;
use oxops_sim::math::{bearing, deg, right_of};
use oxops_sim::{Layers, Weapon};
use oxops_tables::Nature;

use super::senses::CHEST;
use super::turn::Turn;

/// The pitches that it thinks of, in degrees.
const PITCHES: [f32; 7] = [-8.0, -2.0, 4.0, 10.0, 18.0, 28.0, 45.0];
const MAX_THROW: f32 = 320.0;
/// A grenade is worth running from once it has flown for so many ticks, and is near where it will go off.
const LANDED: u16 = 30;

impl Turn<'_> {
    pub(super) fn grenade_slot(&self) -> Option<u8> {
        let is_grenade =
            |weapon: &Weapon| weapon.loaded > 0 && self.world.tables().weapon(weapon.kind).is_thrown();
        (0..2).find(|&slot| self.in_slot(slot).is_some_and(is_grenade))
    }

    /// The yaw and the pitch of a throw that would hurt somebody at a place, and neither it nor anybody it must spare.
    pub(super) fn plan_throw(&mut self, at: Vec3) -> Option<[f32; 2]> {
        let row = self.world.tables().weapon(self.in_slot(self.grenade_slot()?)?.kind);
        if !(row.blast_radius..MAX_THROW).contains(&self.distance_to(at)) {
            return None;
        }
        let yaw = bearing(at - self.me.position);
        let throws =
            PITCHES.map(|pitch| (deg(pitch), self.world.rehearse_throw(row, self.me.eye(), yaw, deg(pitch))));
        let (pitch, blast) =
            throws.into_iter().min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)))?;
        let is_hurt = |feet: Vec3, share: f32| {
            feet.distance(blast) < share * row.blast_radius
                && self.world.map().is_clear_on(Layers::BULLETS, blast, feet + Vec3::Y * CHEST)
        };
        let mut bystanders = self.field.bystanders.iter().map(|&id| self.world.humans()[id].position);
        let mut is_reckless = bystanders.any(|feet| feet.distance(blast) < row.blast_radius);
        if let Some(friends) = self.field.friends_of(self.me.team) {
            friends.sample(blast, row.blast_radius, 64, 0, |_, _| is_reckless = true);
        }
        let is_good = is_hurt(at, 0.5) && !is_reckless;
        let slips = [(); 2].map(|()| 2.0 * self.traits.tremor * self.dice.signed());
        is_good.then_some([yaw + slips[0], pitch + slips[1]])
    }

    /// Where to run to, if it sees a grenade that would hurt it.
    pub(super) fn refuge_from_grenade(&mut self) -> Option<Vec3> {
        if self.field.grenades.all().is_empty() || !self.every(8) || self.me.nature == Nature::Zombie {
            return None;
        }
        let mut danger = None;
        self.field.grenades.sample(self.me.position, 70.0, 4, self.dice.bits(), |at, id| {
            let is_live = |it: &oxops_sim::Grenade| {
                it.age >= LANDED && self.world.tables().weapon(it.weapon).is_thrown()
            };
            if danger.is_none() && self.world.grenades().get(id).is_some_and(is_live) && self.has_line_to(at)
            {
                danger = Some(at);
            }
        });
        let danger = danger.filter(|_| self.dice.chance(self.traits.caution))?;
        self.cover_from(danger + Vec3::Y).or_else(|| {
            let (here, away) = (self.me.position, -self.way_to(danger));
            let ways = [away, away + right_of(away), away - right_of(away)];
            let ends = ways.map(|way| self.field.nav.trace(here, here + way.normalize_or(Vec3::X) * 70.0));
            ends.into_iter().max_by(|a, b| a.distance(danger).total_cmp(&b.distance(danger)))
        })
    }
}

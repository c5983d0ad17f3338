//! What the player takes from the floor and from the fallen: items, guns and rounds.

use glam::Vec3;
use oxops_sim::{Command, GameEvent, Weapon};

use super::turn::Turn;
use super::{Arm, News};
use crate::difficulty::{is_gun, original};
use crate::floor::SUPPLIES_ID;
use crate::{Colour, Find, Item, Upgrade};

/// The player takes what is within this distance.
const REACH: f32 = 11.0;
const SUPPLIES_HP: i32 = 40;
/// The most magazines that the player carries for one gun, the loaded one included.
const MAX_MAGAZINES: i32 = 4;

impl Turn<'_> {
    /// The guns that the player carries, each with its slot.
    fn guns(&self) -> impl Iterator<Item = (usize, Weapon)> + use<> {
        let slots = self.player().arms.slots.map(|weapon| self.world.weapons().get(weapon?).copied());
        (0..)
            .zip(slots)
            .filter_map(|(slot, weapon)| Some((slot, weapon.filter(|it| is_gun(original(it.kind)))?)))
    }

    /// Adds rounds to a gun, as far as they can be carried, and says how many that was.
    fn add_rounds(&mut self, slot: usize, gun: Weapon, rounds: i32) -> i32 {
        let (kind, has) = (original(gun.kind), gun.loaded + gun.reserve);
        let added = rounds.min(MAX_MAGAZINES * self.world.tables().weapon(kind).magazine - has).max(0);
        if added > 0 {
            self.set_arm(slot, Arm { kind, rounds: (has + added) as u16 });
        }
        added
    }

    pub(super) fn add_magazines(&mut self, magazines: i32) {
        for (slot, gun) in self.guns() {
            self.add_rounds(slot, gun, magazines * self.world.tables().weapon(gun.kind).magazine);
        }
    }

    fn scavenging(&self) -> i32 {
        1 + i32::from(self.run().upgrades.contains(&Upgrade::Scavenger))
    }

    /// In place of all that they carried, the dead leave the player's kind of their best gun, a third loaded.
    pub(super) fn loot_the_fallen(&mut self) {
        let share = self.scavenging();
        for event in self.world.game_events() {
            let GameEvent::Killed { human, .. } = *event else { continue };
            let (body, tally) = (&self.world.humans()[human], &mut self.progress.run.tally);
            tally.kills = tally.kills.saturating_add(1);
            let carried = body.arms.slots.into_iter().flatten();
            self.progress
                .commands
                .extend(carried.clone().map(|weapon| Command::DeleteWeapon(weapon.slot() as u32)));
            if let Some(best) = carried.filter_map(|weapon| self.world.weapons().get(weapon)).next_back() {
                let kind = original(best.kind);
                let rounds = (share * (self.world.tables().weapon(kind).magazine / 3).clamp(3, 12)) as u32;
                let (position, yaw) = (body.position + Vec3::Y * 10.0, body.yaw);
                self.progress.commands.push(Command::NewPickup { kind, rounds, position, yaw });
            }
        }
    }

    pub(super) fn gather_items(&mut self) {
        let feet = self.player().position;
        for index in 0..self.floor.items.len() {
            let Item { find, place } = self.floor.items[index];
            if self.progress.taken.contains(&index) {
                continue;
            }
            let is_near = place.distance(feet) < REACH;
            let is_gone = match find {
                Find::Crystal(colour) => is_near && self.pocket(colour),
                Find::Supplies => self.open_supplies(is_near),
                Find::Weapon(kind) => !self.world.weapons().values().any(|weapon| {
                    weapon.kind == kind && weapon.pickup.is_some_and(|it| it.position.distance(place) < REACH)
                }),
            };
            self.progress.taken.extend(is_gone.then_some(index));
        }
    }

    fn pocket(&mut self, colour: Colour) -> bool {
        let run = &mut self.progress.run;
        let count = run.pack.entry(colour).or_default();
        (*count, run.tally.crystals) = (count.saturating_add(1), run.tally.crystals.saturating_add(1));
        self.news.push(News::Crystal(colour));
        true
    }

    /// Says whether the box is gone. One that has been shot to pieces is no use.
    fn open_supplies(&mut self, is_near: bool) -> bool {
        let whole = self.world.props().iter().find(|(_, prop)| prop.point_id == SUPPLIES_ID && prop.hp > 0);
        let Some((prop, _)) = whole else { return true };
        if is_near {
            self.progress.commands.push(Command::DeleteProp(prop.slot() as u32));
            self.set_hp(self.run().hp + SUPPLIES_HP * self.scavenging());
            self.add_magazines(1);
            self.news.push(News::Supplies);
        }
        is_near
    }

    /// Empties a gun on the ground into one of the same kind. One a tick, and not while other commands are
    /// waiting, since each sets the rounds anew.
    pub(super) fn gather_rounds(&mut self) {
        let feet = self.player().position;
        let is_near = |weapon: &Weapon| {
            weapon.pickup.is_some_and(|it| !it.moving && it.position.distance(feet) < REACH)
        };
        for (slot, gun) in self.guns() {
            let is_wanted = |it: &Weapon| it.kind == gun.kind && it.has_rounds() && is_near(it);
            let found = self.world.weapons().iter().find(|(_, it)| is_wanted(it));
            let Some((id, &found)) = found.filter(|_| self.progress.commands.is_empty()) else { continue };
            let added = self.add_rounds(slot, gun, found.loaded + found.reserve);
            if added > 0 {
                self.progress.commands.push(Command::DeleteWeapon(id.slot() as u32));
                self.news.push(News::Rounds(added as u16, gun.kind));
            }
        }
    }
}

//! Everything in the world as records, taken once a tick for all clients.

use glam::Vec3;
use oxops_sim::operators::{self, CrystalBox};
use oxops_sim::show::Anchor;
use oxops_sim::{Buttons, GameEvent, Human, HumanId, Id, World};

use super::groups::Course;
use crate::wire::records::{COARSE, Class, Key, Thing, angle_steps, steps};

/// The ticks after a shot for which the shooter counts as noisy.
const NOISY_TICKS: u32 = 20;

/// What has been counted of one slot's humans.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    shots: i32,
    revivals: i32,
    noisy_until: u32,
}

#[derive(Debug, Default)]
pub(super) struct Snapshot {
    /// By class and slot.
    things: [Vec<Option<Thing>>; Class::ALL.len()],
    /// The same in short, for searching.
    pub(super) places: Vec<(Key, Vec3)>,
    tallies: Vec<Tally>,
    /// Each crystal as the mission has it, until it moves. So far a client needs no word of it.
    unmoved: Vec<Option<CrystalBox>>,
    tick: u32,
    /// How many of the mission's messages have been shown.
    pub(super) messages: i32,
    pub(super) groups: Vec<Course>,
}

fn generation<T>(id: Id<T>) -> i32 {
    (id.to_bits() >> u32::BITS) as i32
}

impl Snapshot {
    pub(super) fn get(&self, key: Key) -> Option<&Thing> {
        self.things[key.class() as usize].get(key.slot())?.as_ref()
    }

    pub(super) fn is_noisy(&self, key: Key) -> bool {
        self.tallies.get(key.slot()).is_some_and(|tally| self.tick < tally.noisy_until)
    }

    /// Call it after each step.
    pub(super) fn take(&mut self, world: &World) {
        self.tally(world);
        Course::take(&mut self.groups, world.groups());
        self.places.clear();
        self.things.iter_mut().for_each(Vec::clear);
        for (id, human) in world.humans().iter() {
            self.put(Class::Human, id, human.position, self.human(world, id, human));
        }
        let item = |kind: u8, position, yaw| Thing { kind: kind.into(), ..Thing::at(position, yaw) };
        for (id, weapon) in world.weapons().iter() {
            if let Some(pickup) = &weapon.pickup {
                self.put(Class::Pickup, id, pickup.position, item(weapon.kind, pickup.position, pickup.yaw));
            }
        }
        for (id, prop) in world.props().iter().filter(|(_, prop)| prop.hp > 0) {
            self.put(Class::Prop, id, prop.position, item(prop.kind, prop.position, prop.yaw));
        }
        for (id, grenade) in world.grenades().iter() {
            self.put(
                Class::Grenade,
                id,
                grenade.position,
                item(grenade.weapon, grenade.position, grenade.yaw),
            );
        }
        self.seat_riders(world);
        for (number, crystal) in world.crystals().iter().enumerate() {
            if self.unmoved.len() == number {
                self.unmoved.push(Some(*crystal));
            }
            self.unmoved[number].take_if(|home| home != crystal);
            if self.unmoved[number].is_none() {
                let thing = Thing::at(crystal.position, crystal.yaw);
                self.put_in_slot(Class::Crystal, number, crystal.position, thing);
            }
        }
    }

    fn tally(&mut self, world: &World) {
        self.tick = world.tick();
        self.tallies.resize(world.humans().slots(), Tally::default());
        self.messages += i32::from(world.message().is_some_and(|message| message.age == 1));
        for event in world.game_events() {
            match *event {
                GameEvent::Muzzle { human, .. } => {
                    let tally = &mut self.tallies[human.slot()];
                    (tally.shots, tally.noisy_until) = (tally.shots.wrapping_add(1), self.tick + NOISY_TICKS);
                }
                GameEvent::Revived { human } => self.tallies[human.slot()].revivals += 1,
                _ => {}
            }
        }
    }

    /// Gives the place of what rides a group as on the closed group, so that a client can keep it there.
    fn seat_riders(&mut self, world: &World) {
        world.each_rider(|rider, group| {
            let key = Key::of_anchor(Anchor::Thing(rider)).filter(|key| key.class() != Class::Grenade);
            let at = match rider {
                operators::Thing::Human(id) => Some(world.humans()[id].position),
                _ => world.anchor(Anchor::Thing(rider)),
            };
            if let Some((key, at)) = key.zip(at)
                && let Some(Some(thing)) = self.things[key.class() as usize].get_mut(key.slot())
            {
                [thing.x, thing.y, thing.z] = steps(group.placement().undo(at), COARSE);
                thing.ride = i32::from(group.id().0) + 1;
            }
        });
    }

    fn human(&self, world: &World, id: HumanId, human: &Human) -> Thing {
        let tally = &self.tallies[id.slot()];
        Thing {
            pitch: angle_steps(human.pitch),
            keys: (human.last_orders.keys & Buttons::STANCE).bits().into(),
            shots: tally.shots,
            hp: human.hp.max(0),
            hit_yaw: angle_steps(human.hit_yaw),
            is_reloading: human.arms.is_reloading().into(),
            weapon: world.weapon_in_hand(human).map_or(0, |weapon| weapon.kind.into()),
            kind: human.kind.into(),
            team: human.team.into(),
            player: human.player.map_or(0, |player| i32::from(player.0) + 1),
            life: tally.revivals,
            ..Thing::at(human.position, human.yaw)
        }
    }

    fn put<T>(&mut self, class: Class, id: Id<T>, position: Vec3, thing: Thing) {
        let thing = Thing { life: thing.life.wrapping_add(generation(id)), ..thing };
        self.put_in_slot(class, id.slot(), position, thing);
    }

    /// Call it in the order of the slots.
    fn put_in_slot(&mut self, class: Class, slot: usize, position: Vec3, thing: Thing) {
        let things = &mut self.things[class as usize];
        things.resize(slot, None);
        things.push(Some(thing));
        self.places.push((Key::new(class, slot), position));
    }
}

//! What one client knows of the world, and what to tell it next.

use std::collections::{BTreeMap, VecDeque};

use glam::Vec3;
use oxops_sim::TICK;
use oxops_sim::groups::GroupId;

use super::Histogram;
use super::bulletin::Subscription;
use super::groups::GroupFeed;
use super::interest::Interest;
use super::snapshot::Snapshot;
use crate::wire::bits::Writer;
use crate::wire::delta::{Outgoing, Version};
use crate::wire::forces::Forces;
use crate::wire::records::{Class, Key, Own, Thing};
use crate::wire::{Acks, Sequence, things};

/// The ticks for which a client goes on hearing of something that has stopped mattering.
const LINGER: u32 = 66;
/// The ticks for which something keeps its weight although one look has missed it.
const GLANCE: u32 = 16;
/// How much more pressing it is that somebody has appeared or died, and that they are hurt; and how much less
/// that they have only turned or fired.
const NEWS: f32 = 4.0;
const HURT: f32 = 1.5;
const IN_PLACE: f32 = 0.4;
/// What a key takes in a list, about, and the most that two empty lists and the flag before them take.
const KEY_BITS: usize = 9;
const LIST_BITS: usize = 11;
/// The most updates that wait for word of their fate. Older ones count as lost.
const MAX_IN_FLIGHT: usize = 4096;

/// Something that the client hears of.
#[derive(Debug)]
struct Known {
    outgoing: Outgoing<Thing>,
    /// The tick from which it has mattered without a break.
    since: u32,
    /// How it was when it was last sent, and whether that is known to be lost.
    told: Option<Thing>,
    is_lost: bool,
    /// Whether the client may still have it from an earlier time of mattering.
    is_left_over: bool,
    interest: Interest,
    /// The last ticks in which it mattered, in which it got its weight, and in which the client was right about
    /// all of it and about its place.
    mattered: u32,
    weighed: u32,
    fresh: u32,
    placed: u32,
}

impl Known {
    /// How much more pressing an update gets in each tick, if there is anything to tell.
    fn urgency(&self, class: Class, thing: &Thing) -> Option<f32> {
        let told = self.told.filter(|told| told.life == thing.life);
        // A body falls by itself at the client's end.
        let is_settled = |told: Thing| told == *thing || class == Class::Human && !told.is_alive();
        if told.is_some_and(is_settled) && !self.is_lost {
            return None;
        }
        let urgency = match told {
            None => NEWS,
            Some(told) if told.is_alive() != thing.is_alive() => NEWS,
            Some(told) if told.hp != thing.hp => HURT,
            Some(_) if self.is_in_place(thing) => IN_PLACE,
            Some(_) => 1.0,
        };
        Some(self.interest.weight * urgency)
    }

    /// Writes an update. When room is short, somebody who is on the move far off gets a rough one.
    fn write(&self, out: &mut Writer, blank: &Thing, thing: &Thing, is_tight: bool) -> Thing {
        let is_rough = is_tight && self.interest.is_far && thing.is_alive() && thing.keys != 0;
        let baseline = self.outgoing.write_head(out);
        things::write(out, baseline, blank, thing, is_rough)
    }

    fn is_in_place(&self, thing: &Thing) -> bool {
        !self.is_lost && self.told.is_some_and(|told| [told.x, told.y, told.z] == [thing.x, thing.y, thing.z])
    }
}

/// Something that the client is to forget.
#[derive(Debug)]
struct Departure {
    /// Whether it is gone from the world, and not only from sight.
    has_ended: bool,
    sent_in: Option<Sequence>,
}

#[derive(Debug)]
enum Sent {
    Own(Version<Own>),
    Forces(Box<Version<Forces>>),
    Group { id: GroupId, version: u32 },
    Thing { key: Key, since: u32, version: Version<Thing> },
}

#[derive(Debug, Default)]
pub(super) struct View {
    own: Outgoing<Own>,
    forces: Outgoing<Forces>,
    groups: GroupFeed,
    known: BTreeMap<Key, Known>,
    departures: BTreeMap<Key, Departure>,
    in_flight: VecDeque<(Sequence, Sent)>,
    ranking: Vec<(f32, Key)>,
    /// The keys that go into a packet.
    listed: Vec<Key>,
    /// How much there was to tell at the last packet, by urgency, and whether some of it did not fit.
    pub(super) demand: f32,
    is_tight: bool,
    /// How many looks have been taken for it.
    pub(super) looks: u32,
    /// Where the last of them was taken from.
    pub(super) eye: Vec3,
    pub(super) subscription: Subscription,
}

impl View {
    /// Notes that something matters now.
    pub(super) fn notice(&mut self, key: Key, interest: Interest, tick: u32) {
        let known = self.known.entry(key).or_insert_with(|| {
            let is_left_over = self.departures.remove(&key).is_some();
            let (outgoing, told, is_lost) = (Outgoing::default(), None, false);
            let [since, mattered, weighed, fresh, placed] = [tick; 5];
            Known { outgoing, since, told, is_lost, is_left_over, interest, mattered, weighed, fresh, placed }
        });
        known.mattered = tick;
        if interest.weight >= known.interest.weight || tick - known.weighed > GLANCE {
            (known.interest, known.weighed) = (interest, tick);
        }
    }

    /// Counts how old the client's news of the place of an enemy in sight is, if that enemy is on the move.
    pub(super) fn measure(&self, key: Key, snapshot: &Snapshot, tick: u32, staleness: &mut Histogram) {
        if let Some((known, thing)) = self.known.get(&key).zip(snapshot.get(key))
            && thing.keys != 0
            && !known.is_in_place(thing)
        {
            staleness.add(TICK * (tick - known.placed));
        }
    }

    /// Takes in which packets have arrived, and which never will.
    pub(super) fn settle(&mut self, acks: Acks) {
        while let Some((packet, sent)) =
            self.in_flight.pop_front_if(|(packet, _)| acks.fate(*packet).is_some())
        {
            self.conclude(sent, acks.fate(packet) == Some(true));
        }
        self.departures.retain(|_, departure| {
            let fate = departure.sent_in.and_then(|packet| acks.fate(packet));
            departure.sent_in.take_if(|_| fate == Some(false));
            fate != Some(true)
        });
    }

    fn conclude(&mut self, sent: Sent, has_arrived: bool) {
        match sent {
            Sent::Own(version) if has_arrived => self.own.acknowledge(version),
            Sent::Forces(version) if has_arrived => self.forces.acknowledge(*version),
            Sent::Group { id, version } if has_arrived => self.groups.acknowledge(id, version),
            Sent::Own(_) | Sent::Forces(_) | Sent::Group { .. } => {}
            Sent::Thing { key, since, version } => {
                let Some(known) = self.known.get_mut(&key).filter(|known| known.since == since) else {
                    return;
                };
                if has_arrived {
                    known.outgoing.acknowledge(version);
                } else if known.outgoing.is_newest(&version) {
                    known.is_lost = true;
                }
            }
        }
    }

    /// Writes the client's own records, and then the most pressing of the rest that fit before bit `end`.
    pub(super) fn write(&mut self, out: &mut Writer, (packet, end): (Sequence, usize), scene: &Scene) {
        let own = Own { has_forces: scene.forces.is_some().into(), ..scene.own };
        self.own.write(out, &own);
        self.in_flight.push_back((packet, Sent::Own(self.own.mark_sent(own))));
        if let Some(mut forces) = scene.forces {
            let start = out.len();
            self.forces.write(out, &forces);
            if out.len() + LIST_BITS >= scene.max_bits {
                out.truncate(start);
                forces = forces.in_short();
                self.forces.write(out, &forces);
            }
            self.in_flight.push_back((packet, Sent::Forces(Box::new(self.forces.mark_sent(forces)))));
        }
        self.groups.write((out, end - LIST_BITS), &scene.snapshot.groups, self.eye, |id, version| {
            self.in_flight.push_back((packet, Sent::Group { id, version }));
        });
        self.rank(scene);
        self.write_departures(out, packet, (end, scene.max_bits));
        self.write_updates(out, (packet, end), scene);
        while self.in_flight.len() > MAX_IN_FLIGHT {
            self.in_flight.pop_front().into_iter().for_each(|(_, sent)| self.conclude(sent, false));
        }
    }

    /// They go first, as they are cheap and a client should see no ghosts; but they get only half of the room.
    fn write_departures(&mut self, out: &mut Writer, packet: Sequence, (end, most): (usize, usize)) {
        let (start, room) = (out.len(), end.saturating_sub(out.len()) / 2);
        let due = self.departures.iter().filter(|(_, departure)| departure.sent_in.is_none());
        self.listed.clear();
        self.listed.extend(due.map(|(&key, _)| key).take(room / (KEY_BITS + 1)));
        loop {
            out.truncate(start);
            things::write_keys(out, self.listed.iter().copied());
            self.listed.iter().for_each(|key| _ = out.flag(self.departures[key].has_ended));
            if out.len() + LIST_BITS <= most || self.listed.pop().is_none() {
                break;
            }
        }
        for key in &self.listed {
            self.departures.entry(*key).and_modify(|departure| departure.sent_in = Some(packet));
        }
    }

    /// Writes the most pressing that end near bit `end`.
    fn write_updates(&mut self, out: &mut Writer, (packet, end): (Sequence, usize), scene: &Scene) {
        let (start, blank, is_tight) = (out.len(), scene.own.blank(), self.is_tight);
        let thing = |key| scene.snapshot.get(key).expect("only what exists is ranked");
        // Keys are written ahead of the updates and in another order, so this is only to learn how many fit.
        let fitting = (1..).zip(&self.ranking).take_while(|&(count, &(_, key))| {
            self.known[&key].write(out, &blank, thing(key), is_tight);
            out.len() + count * KEY_BITS < end
        });
        let (mut count, mut told) = (fitting.count(), Vec::new());
        loop {
            self.listed.clear();
            self.listed.extend(self.ranking[..count].iter().map(|&(_, key)| key));
            self.listed.sort_unstable();
            out.truncate(start);
            things::write_keys(out, self.listed.iter().copied());
            told.clear();
            told.extend(
                self.listed.iter().map(|&key| self.known[&key].write(out, &blank, thing(key), is_tight)),
            );
            if out.len() <= scene.max_bits || count == 0 {
                break;
            }
            count -= 1;
        }
        self.is_tight = count < self.ranking.len();
        for (&key, told) in self.listed.iter().zip(told) {
            let Some(known) = self.known.get_mut(&key) else { continue };
            (known.told, known.is_lost, known.fresh, known.placed) =
                (Some(*thing(key)), false, scene.tick, scene.tick);
            let version = known.outgoing.mark_sent(told);
            self.in_flight.push_back((packet, Sent::Thing { key, since: known.since, version }));
        }
    }

    /// Lets go of what is gone or no longer matters, and lists the rest by priority.
    fn rank(&mut self, scene: &Scene) {
        self.ranking.clear();
        self.demand = 0.0;
        self.known.retain(|&key, known| {
            let thing = scene.snapshot.get(key);
            let matters = scene.tick - known.mattered <= LINGER && Some(key) != scene.body;
            let Some(thing) = thing.filter(|_| matters) else {
                if known.told.is_some() || known.is_left_over {
                    self.departures.insert(key, Departure { has_ended: thing.is_none(), sent_in: None });
                }
                return false;
            };
            if scene.tick - known.weighed > 2 * GLANCE {
                known.interest = Interest::BACKGROUND;
            }
            if known.is_in_place(thing) {
                known.placed = scene.tick;
            }
            match known.urgency(key.class(), thing) {
                Some(urgency) => {
                    self.demand += urgency;
                    self.ranking.push((urgency * (scene.tick - known.fresh + 1) as f32, key));
                }
                None => known.fresh = scene.tick,
            }
            true
        });
        self.ranking.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
    }
}

/// What there is to tell one client in one tick.
pub(super) struct Scene<'a> {
    pub(super) tick: u32,
    pub(super) snapshot: &'a Snapshot,
    pub(super) own: Own,
    pub(super) forces: Option<Forces>,
    /// Its own human, which it must not see twice.
    pub(super) body: Option<Key>,
    /// The most that its connection carries in a packet.
    pub(super) max_bits: usize,
}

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
use crate::wire::{Receipt, Serial};

/// The ticks for which a client goes on hearing of something that has stopped mattering.
const LINGER: u32 = 66;
/// The ticks for which something keeps its weight although one look has missed it.
const GLANCE: u32 = 16;
/// How much more pressing it is that somebody has appeared, been hurt or died.
const NEWS: f32 = 4.0;
/// A packet with less room than this is full.
const SHORTEST_UPDATE_BITS: usize = 32;
/// The most updates that wait for word of their fate. Older ones count as lost.
const MAX_IN_FLIGHT: usize = 4096;

/// Something that the client hears of.
#[derive(Debug)]
struct Known {
    outgoing: Outgoing<Thing>,
    /// The tick from which it has mattered without a break.
    since: u32,
    /// What was last sent, and whether that is known to be lost.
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
    /// How pressing an update is, if there is anything to tell.
    fn priority(&self, class: Class, thing: &Thing, tick: u32) -> Option<f32> {
        let told = self.told.filter(|told| told.life == thing.life);
        // A body falls by itself at the client's end.
        let is_settled = |told: Thing| told == *thing || class == Class::Human && !told.is_alive();
        if told.is_some_and(is_settled) && !self.is_lost {
            return None;
        }
        let is_news = told.is_none_or(|told| told.hp != thing.hp);
        Some(self.interest.weight * (tick - self.fresh + 1) as f32 * if is_news { NEWS } else { 1.0 })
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
    sent_in: Option<Serial>,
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
    in_flight: VecDeque<(Serial, Sent)>,
    ranking: Vec<(f32, Key)>,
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
    pub(super) fn settle(&mut self, receipt: Receipt) {
        while let Some((packet, sent)) =
            self.in_flight.pop_front_if(|(packet, _)| receipt.fate(*packet).is_some())
        {
            self.conclude(sent, receipt.fate(packet) == Some(true));
        }
        self.departures.retain(|_, departure| {
            let fate = departure.sent_in.and_then(|packet| receipt.fate(packet));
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
    pub(super) fn write(&mut self, out: &mut Writer, (packet, end): (Serial, usize), scene: &Scene) {
        let own = Own { has_forces: scene.forces.is_some().into(), ..scene.own };
        self.own.write(out, &own);
        self.in_flight.push_back((packet, Sent::Own(self.own.mark_sent(own))));
        if let Some(mut forces) = scene.forces {
            let start = out.len();
            self.forces.write(out, &forces);
            if out.len() + 2 > scene.max_bits {
                out.truncate(start);
                forces = forces.in_short();
                self.forces.write(out, &forces);
            }
            self.in_flight.push_back((packet, Sent::Forces(Box::new(self.forces.mark_sent(forces)))));
        }
        self.groups.write((out, end), &scene.snapshot.groups, self.eye, |id, version| {
            self.in_flight.push_back((packet, Sent::Group { id, version }));
        });
        self.rank(scene);

        // Departures go first, as they are cheap and a client should see no ghosts; but they get only half.
        let half = out.len().midpoint(end);
        for (key, departure) in
            self.departures.iter_mut().filter(|(_, departure)| departure.sent_in.is_none())
        {
            if out.len() + SHORTEST_UPDATE_BITS > half {
                break;
            }
            out.flag(true);
            key.write(out);
            out.flag(false);
            out.flag(departure.has_ended);
            departure.sent_in = Some(packet);
        }
        for &(_, key) in &self.ranking {
            let (Some(known), Some(thing)) = (self.known.get_mut(&key), scene.snapshot.get(key)) else {
                continue;
            };
            let start = out.len();
            out.flag(true);
            key.write(out);
            out.flag(true);
            known.outgoing.write(out, thing);
            if out.len() >= end {
                out.truncate(start);
                break;
            }
            (known.told, known.is_lost, known.fresh, known.placed) =
                (Some(*thing), false, scene.tick, scene.tick);
            let version = known.outgoing.mark_sent(*thing);
            self.in_flight.push_back((packet, Sent::Thing { key, since: known.since, version }));
        }
        out.flag(false);
        while self.in_flight.len() > MAX_IN_FLIGHT {
            self.in_flight.pop_front().into_iter().for_each(|(_, sent)| self.conclude(sent, false));
        }
    }

    /// Lets go of what is gone or no longer matters, and lists the rest by priority.
    fn rank(&mut self, scene: &Scene) {
        self.ranking.clear();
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
            match known.priority(key.class(), thing, scene.tick) {
                Some(priority) => self.ranking.push((priority, key)),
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

//! The records that a client has been sent.

use std::collections::BTreeMap;

use oxops_sim::groups::{GroupId, GroupState};

use crate::wire::bits::Reader;
use crate::wire::delta::Incoming;
use crate::wire::forces::Forces;
use crate::wire::groups::Group;
use crate::wire::records::{Key, Own, Thing};
use crate::wire::{Sequence, things};

/// The most things that a client keeps track of. A server that sends more is not listened to.
pub(crate) const MAX_THINGS: usize = 16_384;

/// What has become of a thing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum News {
    Is(Thing),
    /// It is out of sight or, if it has ended, out of the world.
    Gone {
        has_ended: bool,
    },
}

/// What one packet said of the world.
#[derive(Debug)]
pub(crate) struct ClientSnapshot {
    /// The server's tick, counted on without wrapping.
    pub(crate) tick: i64,
    pub(crate) own: Own,
    pub(crate) forces: Option<Box<Forces>>,
    pub(crate) groups: Vec<(GroupId, GroupState)>,
    pub(crate) news: Vec<(Key, News)>,
}

#[derive(Debug, Default)]
pub(crate) struct Mirror {
    tick: Option<i64>,
    own: Incoming<Own>,
    forces: Option<Box<Incoming<Forces>>>,
    things: BTreeMap<Key, Box<Incoming<Thing>>>,
}

impl Mirror {
    /// Packets must be given in the order in which they were sent.
    pub(crate) fn read(&mut self, packet: &mut Reader) -> Option<ClientSnapshot> {
        let stamp = packet.serial()?;
        let tick =
            self.tick.map_or(stamp.0.into(), |last| last + i64::from(stamp.since(Sequence(last as u16))));
        let mut snapshot = ClientSnapshot {
            tick,
            own: self.own.read(packet)?,
            forces: None,
            groups: Vec::new(),
            news: Vec::new(),
        };
        if snapshot.own.has_forces != 0 {
            snapshot.forces = Some(Box::new(self.forces.get_or_insert_default().read(packet)?));
        }
        while packet.flag()? {
            snapshot.groups.push(Group::read(packet)?);
        }
        for key in things::read_keys(packet)? {
            self.things.remove(&key);
            snapshot.news.push((key, News::Gone { has_ended: packet.flag()? }));
        }
        let blank = snapshot.own.blank();
        for key in things::read_keys(packet)? {
            (self.things.len() < MAX_THINGS || self.things.contains_key(&key)).then_some(())?;
            let incoming = self.things.entry(key).or_default();
            let thing =
                incoming.read_with(packet, |packet, baseline| things::read(packet, baseline, &blank))?;
            snapshot.news.push((key, News::Is(thing)));
        }
        self.tick = Some(tick);
        Some(snapshot)
    }
}

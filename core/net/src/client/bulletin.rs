//! What the server says that logic shows, sounds and blows up, on its way into the replica.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::Vec3;
use oxops_sim::online::Replica;
use oxops_sim::operators::Thing;
use oxops_sim::show::{Anchor, Audience, Cue, Entry, Show};
use oxops_sim::{PlayerId, record};

use crate::wire::Sequence;
use crate::wire::records::Key;

/// More than the lists of any entry take.
const ENTRY_MEMORY: usize = 64 << 10;
/// The most cues, and the most explosions, that wait for a tick.
const MAX_WAITING: usize = 64;
/// An explosion waits for the picture to reach its tick, but no more than so many.
const MAX_WAIT: i32 = 20;

/// Stands for something that the replica does not have: it has only the first player.
const ABSENT: Thing = Thing::Camera(PlayerId(1));

#[derive(Debug, Default)]
pub(super) struct Bulletin {
    /// By their numbers. Their anchors are the server's.
    entries: BTreeMap<u32, Entry>,
    /// What each of those anchors was in the replica, when that last got the entries.
    links: Vec<(Anchor, Anchor)>,
    has_changed: bool,
    cues: VecDeque<Cue>,
    explosions: VecDeque<(Sequence, Vec3)>,
}

impl Bulletin {
    /// Takes in a message. `None` if no server would send it.
    pub(super) fn hear(&mut self, gone: &BTreeSet<u32>, changed: &[(u32, Vec<u8>)]) -> Option<()> {
        self.entries.retain(|number, _| !gone.contains(number));
        self.has_changed = true;
        changed.iter().try_for_each(|(number, bytes)| {
            let entry =
                record::decode::<Entry>(bytes, ENTRY_MEMORY).ok().filter(|entry| entry.check().is_ok())?;
            self.entries.insert(*number, Entry { audience: Audience::All, ..entry });
            (self.entries.len() <= Show::MAX_ENTRIES).then_some(())
        })
    }

    pub(super) fn hear_cue(&mut self, bytes: &[u8]) -> Option<()> {
        let cue = record::decode::<Cue>(bytes, ENTRY_MEMORY).ok().filter(|cue| cue.check().is_ok())?;
        self.cues.extend((self.cues.len() < MAX_WAITING).then_some(cue));
        Some(())
    }

    pub(super) fn hear_explosion(&mut self, tick: Sequence, position: Vec3) {
        self.explosions.extend((self.explosions.len() < MAX_WAITING).then_some((tick, position)));
    }

    /// Gives the replica what is due in the tick that shows `picture`. `find` has its thing for one of the server's,
    /// or for none its own human.
    pub(super) fn show(
        &mut self,
        replica: &mut Replica,
        picture: Sequence,
        find: impl Fn(Option<Key>) -> Option<Thing>,
    ) {
        let link = |anchor: Anchor| {
            let found = match anchor {
                Anchor::Thing(Thing::Camera(_)) => find(None),
                Anchor::Thing(Thing::Crystal(_)) => return anchor,
                _ if let Some(key) = Key::of_anchor(anchor) => find(Some(key)),
                _ => return anchor,
            };
            Anchor::Thing(found.unwrap_or(ABSENT))
        };
        if std::mem::take(&mut self.has_changed) || self.links.iter().any(|&(told, own)| link(told) != own) {
            self.links.clear();
            replica.set_entries(self.entries.values().cloned().map(|mut entry| {
                for anchor in entry.element.anchors_mut() {
                    self.links.push((*anchor, link(*anchor)));
                    *anchor = link(*anchor);
                }
                entry
            }));
        }
        self.cues.drain(..self.cues.len().min(Show::MAX_CUES)).for_each(|cue| replica.cue(cue));
        let is_due = |(tick, _): &mut (Sequence, Vec3)| !(1..=MAX_WAIT).contains(&tick.since(picture));
        while let Some((_, position)) = self.explosions.pop_front_if(is_due) {
            replica.explode(position);
        }
    }
}

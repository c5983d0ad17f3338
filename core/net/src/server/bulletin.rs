//! What logic shows, on its way to the clients that it is for.
//!
//! A client is sent how its entries differ from those that it was last sent, whenever its reliable channel has
//! nothing else to send. So one that joins late gets them all, and a slow line skips values and never falls behind.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use oxops_sim::operators::Thing;
use oxops_sim::record::{self, Stored};
use oxops_sim::show::{Anchor, Audience, Element, Entry, Holder, Kind, Viewer};
use oxops_sim::{HumanId, PlayerId, World};

use super::interest::Interest;
use crate::link::token_bucket::TokenBucket;
use crate::wire::message::Notice;
use crate::wire::records::Key;

/// The bytes of entries that one client gets in a second, and in a burst.
const BYTES: (f64, f64) = (2048.0, 16_384.0);
/// A message is full once it has this many.
const BATCH_BYTES: usize = 256;

/// An entry as clients are to have it, but for what differs between them.
#[derive(Debug)]
struct Post {
    entry: Entry,
    version: u64,
}

/// All entries, taken once a tick.
#[derive(Debug, Default)]
pub(super) struct Bulletin {
    /// By a number that each keeps for as long as it is shown. Newer ones have higher numbers.
    posts: BTreeMap<u32, Post>,
    /// Those numbers, by the checksum of kind, name and audience.
    numbers: BTreeMap<u64, u32>,
    next_number: u32,
    /// Counts the ticks in which anything has changed.
    revision: u32,
}

/// Somebody who is sent entries.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Addressee {
    pub(super) viewer: Viewer,
    pub(super) body: Option<HumanId>,
}

impl Addressee {
    /// Other players' scores are only on the scoreboard.
    fn gets(self, entry: &Entry) -> bool {
        let is_anothers = matches!(entry.element, Element::Score { holder: Holder::Player(it), .. } if it != self.viewer.player);
        entry.audience.includes(self.viewer) && !is_anothers
    }

    fn is_at(self, anchor: Anchor) -> bool {
        self.body.is_some_and(|body| anchor == Anchor::Thing(Thing::Human(body)))
    }

    /// An entry for a world in which this player is the first, and knows its own human only as its camera.
    fn personal(self, mut entry: Entry) -> Entry {
        for anchor in entry.element.anchors_mut().filter(|anchor| self.is_at(**anchor)) {
            *anchor = Anchor::Thing(Thing::Camera(PlayerId::FIRST));
        }
        if let Element::Score { holder: Holder::Player(player), .. } = &mut entry.element {
            *player = PlayerId::FIRST;
        }
        for player in &mut entry.skips {
            *player = PlayerId((*player != self.viewer.player).into());
        }
        Entry { audience: Audience::All, ..entry }
    }
}

/// `None` for a marker on something that is gone.
fn outgoing(mut entry: Entry, world: &World) -> Option<Entry> {
    if let Element::Marker { at, .. } = entry.element {
        world.anchor(at)?;
    }
    for anchor in entry.element.anchors_mut() {
        *anchor = match world.bearer(*anchor) {
            Some(Anchor::Thing(Thing::Camera(player))) => {
                world.player(player).map_or(Anchor::default(), |it| Anchor::Thing(Thing::Human(it.human)))
            }
            other => other.unwrap_or(*anchor),
        };
    }
    // The rest go when the client is told so, or those that logic keeps renewing would flicker.
    entry.until = match entry.element.kind() {
        Kind::Scene => entry.until,
        Kind::Text => entry.fades_at(),
        _ => None,
    };
    Some(entry)
}

impl Bulletin {
    /// Call it after each step.
    pub(super) fn take(&mut self, world: &World) {
        let (old_posts, old_numbers) = (std::mem::take(&mut self.posts), std::mem::take(&mut self.numbers));
        let mut has_changed = false;
        for entry in world.show().entries() {
            let identity =
                [entry.element.kind() as u64, entry.name.checksum(), entry.audience.checksum()].checksum();
            let number = old_numbers.get(&identity).copied().unwrap_or_else(|| {
                self.next_number = self.next_number.wrapping_add(1);
                self.next_number
            });
            self.numbers.insert(identity, number);
            if let Some(entry) = outgoing(entry.clone(), world) {
                let version = entry.checksum();
                has_changed |= old_posts.get(&number).is_none_or(|old| old.version != version);
                self.posts.insert(number, Post { entry, version });
            }
        }
        self.revision =
            self.revision.wrapping_add((has_changed || self.posts.len() != old_posts.len()).into());
    }

    /// Whether anything has been shown in this round.
    pub(super) fn is_in_use(&self) -> bool {
        self.revision != 0
    }

    /// The things that somebody's markers and cut scenes are on. They must hear of those wherever they are.
    pub(super) fn subjects(&self, to: Addressee) -> impl Iterator<Item = (Key, Interest)> {
        self.posts.values().filter(move |post| to.gets(&post.entry)).flat_map(|post| {
            let interest =
                if post.entry.element.kind() == Kind::Scene { Interest::FILMED } else { Interest::MARKED };
            post.entry.element.anchors().filter_map(Key::of_anchor).map(move |key| (key, interest))
        })
    }
}

/// What one client has been sent.
#[derive(Debug)]
pub(super) struct Subscription {
    /// The version of each post.
    sent: BTreeMap<u32, u64>,
    /// The revision with which it is up to date, if any.
    current: Option<(u32, Addressee)>,
    /// The post that was sent last. They take turns, so one that always changes holds up no other.
    turn: u32,
    bytes: TokenBucket,
}

impl Default for Subscription {
    fn default() -> Self {
        Self { sent: BTreeMap::new(), current: None, turn: 0, bytes: TokenBucket::new(BYTES.0, BYTES.1) }
    }
}

impl Subscription {
    /// The next message for the client, which counts as sent.
    pub(super) fn next(&mut self, bulletin: &Bulletin, to: Addressee, now: Duration) -> Option<Notice> {
        if self.current == Some((bulletin.revision, to)) || !self.bytes.has_any(now) {
            return None;
        }
        let is_gone = |number: &u32| bulletin.posts.get(number).is_none_or(|post| !to.gets(&post.entry));
        let gone: BTreeSet<u32> =
            self.sent.extract_if(.., |number, _| is_gone(number)).map(|(it, _)| it).collect();
        let (mut changed, mut bytes) = (Vec::new(), 0);
        self.current = Some((bulletin.revision, to));
        let first = self.turn.wrapping_add(1);
        for (&number, post) in bulletin.posts.range(first..).chain(bulletin.posts.range(..first)) {
            let own = post.entry.element.anchors().any(|anchor| to.is_at(anchor));
            let version = post.version ^ u64::from(own);
            if !to.gets(&post.entry) || self.sent.get(&number) == Some(&version) {
                continue;
            }
            if bytes >= BATCH_BYTES {
                self.current = None;
                break;
            }
            let record = record::encode(&to.personal(post.entry.clone()));
            (bytes, self.turn) = (bytes + record.len(), number);
            self.sent.insert(number, version);
            changed.push((number, record));
        }
        self.bytes.spend(bytes);
        (!gone.is_empty() || !changed.is_empty()).then_some(Notice::Show { gone, changed })
    }
}

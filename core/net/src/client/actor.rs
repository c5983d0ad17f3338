//! Showing one of the server's things a little in the past, so that there is always a next place to move to.

use std::collections::VecDeque;

use oxops_sim::math::wrap;
use oxops_sim::online::{Item, Replica};
use oxops_sim::{HumanId, operators};

use super::mirror::News;
use crate::wire::records::{Key, Thing};

/// The most news that waits for its time. Beyond it the oldest is skipped.
const MAX_WAITING: usize = 32;
/// The most ticks for which somebody runs on by their keys when there is no news of them.
const MAX_GUESS: f64 = 30.0;
/// The most shots that are made up for.
const MAX_SHOTS_OWED: i32 = 6;
/// Whoever has moved faster than this, in units a tick, was put there.
const FASTEST: f32 = 16.0;

#[derive(Clone, Copy, Debug)]
enum Handle {
    Human(HumanId),
    Item(Item),
}

/// The news that has last had its time.
#[derive(Debug)]
struct Shown {
    handle: Handle,
    thing: Thing,
    tick: f64,
    /// Whether it has been where that news puts it.
    has_arrived: bool,
    shots_owed: i32,
}

#[derive(Debug, Default)]
pub(super) struct Actor {
    waiting: VecDeque<(f64, News)>,
    shown: Option<Shown>,
}

impl Actor {
    pub(super) fn hear(&mut self, tick: i64, news: News) {
        if self.waiting.len() == MAX_WAITING {
            self.waiting.pop_front();
        }
        self.waiting.push_back((tick as f64, news));
    }

    /// Its human in the replica, and the last record of it.
    pub(super) fn human(&self) -> Option<(HumanId, &Thing)> {
        match self.shown.as_ref()? {
            Shown { handle: Handle::Human(id), thing, .. } => Some((*id, thing)),
            _ => None,
        }
    }

    /// What it is in the replica.
    pub(super) fn thing(&self) -> Option<operators::Thing> {
        Some(match self.shown.as_ref()?.handle {
            Handle::Human(id) => operators::Thing::Human(id),
            Handle::Item(item) => item.into(),
        })
    }

    /// Makes it look as it did at the server's tick `picture`, and says whether there is anything left of it.
    pub(super) fn act(&mut self, key: Key, picture: f64, replica: &mut Replica) -> bool {
        if let Some((thing, group)) = self.thing().zip(self.shown.as_ref().and_then(|it| it.thing.ride())) {
            replica.carry(thing, group);
        }
        // Something new is shown at once: seeing an enemy early is better than late.
        while let Some((tick, news)) =
            self.waiting.pop_front_if(|(tick, _)| *tick <= picture || self.shown.is_none())
        {
            match news {
                News::Is(thing) => self.show(key, tick, thing, replica),
                News::Gone { has_ended } => self.exit(has_ended, replica),
            }
        }
        if let Some(shown) = &mut self.shown {
            let next = self.waiting.front().and_then(|&(tick, news)| match news {
                News::Is(thing) if thing.life == shown.thing.life => Some((tick, thing)),
                _ => None,
            });
            shown.advance(next, picture, replica);
        }
        self.shown.is_some() || !self.waiting.is_empty()
    }

    fn show(&mut self, key: Key, tick: f64, thing: Thing, replica: &mut Replica) {
        let position = thing.position_in(replica.world());
        match &mut self.shown {
            Some(shown) if (shown.thing.life, shown.thing.kind) == (thing.life, thing.kind) => {
                let shots = thing.shots.wrapping_sub(shown.thing.shots).clamp(0, MAX_SHOTS_OWED);
                let shots_owed = (shown.shots_owed + shots).min(MAX_SHOTS_OWED);
                *shown = Shown { handle: shown.handle, thing, tick, has_arrived: false, shots_owed };
                if let Handle::Human(id) = shown.handle {
                    if !thing.is_alive() {
                        replica.stride(id, Some(position), thing.aim().0, thing.aim().1);
                    }
                    replica.show(id, &thing.figure());
                }
            }
            _ => {
                self.exit(true, replica);
                let (yaw, _) = thing.aim();
                let handle = match thing.item_kind(key) {
                    Some(kind) => replica.add_item(kind, position, yaw).map(Handle::Item),
                    None => {
                        replica.add_human(thing.kind as i8, position, yaw, &thing.figure()).map(Handle::Human)
                    }
                };
                self.shown =
                    handle.map(|handle| Shown { handle, thing, tick, has_arrived: false, shots_owed: 0 });
            }
        }
    }

    fn exit(&mut self, has_ended: bool, replica: &mut Replica) {
        match self.shown.take().map(|shown| shown.handle) {
            Some(Handle::Human(id)) => replica.remove_human(id),
            Some(Handle::Item(item)) => replica.remove_item(item, has_ended),
            None => {}
        }
    }
}

impl Shown {
    /// Moves one tick's share of the way from wherever it is to the next news, so that a wrong guess fades out.
    fn advance(&mut self, next: Option<(f64, Thing)>, picture: f64, replica: &mut Replica) {
        let is_guessing = next.is_none() && self.has_arrived && picture > self.tick;
        let (tick, goal) = next.unwrap_or((self.tick, self.thing));
        let share = (1.0 / (tick - picture + 1.0).max(1.0)) as f32;
        let (place, (yaw, pitch)) = (goal.position_in(replica.world()), goal.aim());
        self.has_arrived = true;
        let id = match self.handle {
            Handle::Item(item) => return replica.move_item(item, place, yaw, share),
            Handle::Human(id) => id,
        };
        let Some(human) = replica.world().humans().get(id) else { return };
        let step = (place - human.position) * share;
        let to = match is_guessing {
            true if goal.keys != 0 && picture - tick < MAX_GUESS => None,
            true if goal.keys != 0 => Some(human.position),
            _ if step.length() > FASTEST && tick > picture => Some(human.position),
            _ => Some(human.position + step),
        };
        let aim = (human.yaw + wrap(yaw - human.yaw) * share, human.pitch + (pitch - human.pitch) * share);
        replica.stride(id, to, aim.0, aim.1);
        if self.shots_owed > 0 && replica.shoot(id) {
            self.shots_owed -= 1;
        }
    }
}

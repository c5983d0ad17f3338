//! A replica's groups of blocks, which run ahead of the server together with the player's own human.
//!
//! The server tells only what does not follow from a group's last state, and that news comes late. The group is
//! then put where it should be, for collision, but is drawn where it was, and catches up. Whoever rides it is
//! drawn on it all the while.

use glam::Vec3;

use super::Replica;
use crate::groups::{Group, GroupId, GroupState, Placement};
use crate::math::wrap;
use crate::operators::Thing;
use crate::{HumanId, PlayerId};

/// The most ticks by which the server's word is run on at one time.
const MAX_SILENCE: u32 = 1000;
/// By how much faster than usual a group opens or closes while it catches up.
const HASTE: f32 = 0.25;
/// What is left after a tick of an error in where operators have taken it.
const FADE: f32 = 0.9;
/// A greater error than so many ticks or units is not smoothed, and a smaller one is none.
const MAX_SLIP: f32 = 90.0;
const MIN_SLIP: f32 = 0.001;

/// From where a group is predicted to where it is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Slip {
    progress: f32,
    shift: Vec3,
    yaw: f32,
}

impl Slip {
    fn add(&mut self, before: &GroupState, after: &GroupState) {
        self.progress += before.progress as f32 - after.progress as f32;
        self.shift += before.shift - after.shift;
        self.yaw = wrap(self.yaw + before.yaw - after.yaw);
    }

    fn fade(&mut self, is_moving: bool) {
        let step = if is_moving { HASTE } else { 1.0 + HASTE };
        let progress = self.progress - self.progress.clamp(-step, step);
        let size = progress.abs().max(self.shift.length()).max(self.yaw.abs());
        *self = match (MIN_SLIP..MAX_SLIP).contains(&size) {
            true => Self { progress, shift: self.shift * FADE, yaw: self.yaw * FADE },
            false => Self::default(),
        };
    }

    fn placement(&self, group: &Group) -> Placement {
        let state = group.state();
        group.placement_at(
            state.progress as f32 + self.progress,
            state.shift + self.shift,
            state.yaw + self.yaw,
        )
    }
}

/// What a replica keeps of one group.
#[derive(Clone, Copy, Debug)]
struct Track {
    /// Its state at the server, in the last tick that has been heard of.
    told: GroupState,
    /// Whether it has been drawn since the server first told of it. `None` until then.
    is_seen: Option<bool>,
    /// Its state at the end of the last tick. Only what has changed since is reported, however it got there.
    last: GroupState,
    slip: Slip,
    /// Where it was drawn in the last tick but one, and in the last.
    drawn: [Placement; 2],
}

#[derive(Debug, Default)]
pub(super) struct Tracks {
    all: Vec<Track>,
    /// The tick of their `told`.
    tick: Option<u32>,
    /// The one that the player's own human is on.
    ridden: Option<GroupId>,
}

impl Tracks {
    pub(super) fn new(groups: &[Group]) -> Self {
        let track = |group: &Group| {
            let (state, drawn) = (group.state(), [*group.placement(); 2]);
            Track { told: state, is_seen: None, last: state, slip: Slip::default(), drawn }
        };
        Self { all: groups.iter().map(track).collect(), ..Self::default() }
    }
}

fn ids() -> impl Iterator<Item = GroupId> {
    (0..=u16::MAX).map(GroupId)
}

impl Replica {
    /// Takes the server's word on some groups after `tick` ticks, when the others had only run on. It comes into
    /// force with the next [`correct`](Self::correct).
    pub fn hear_groups(&mut self, tick: u32, news: &[(GroupId, GroupState)]) {
        let passed = self.tracks.tick.replace(tick).map_or(0, |last| tick.saturating_sub(last));
        for (track, group) in self.tracks.all.iter_mut().zip(self.world.groups()) {
            for _ in 0..passed.min(MAX_SILENCE) {
                let next = group.run_on(track.told);
                if std::mem::replace(&mut track.told, next) == next {
                    break;
                }
            }
        }
        for (id, state) in news {
            if self.world.group(*id).is_some_and(|group| group.allows(state)) {
                let track = &mut self.tracks.all[usize::from(id.0)];
                (track.told, track.is_seen) = (*state, track.is_seen.or(Some(false)));
            }
        }
    }

    /// Takes the groups back to the server's word for a `replay`, which gives how far it has moved the player's own
    /// human. Gives how much of that would be seen.
    pub(super) fn with_groups_rewound(&mut self, replay: impl FnOnce(&mut Self) -> Vec3) -> Vec3 {
        if self.tracks.all.is_empty() {
            return replay(self);
        }
        let before = self.ride_offset();
        for (id, track) in ids().zip(&self.tracks.all) {
            self.world.restore_group(id, track.told);
        }
        let moved = replay(self);
        for (track, group) in self.tracks.all.iter_mut().zip(self.world.groups()) {
            if track.is_seen == Some(false) {
                (track.last, track.is_seen) = (group.state(), Some(true));
            }
            track.slip.add(&track.last, &group.state());
        }
        self.tracks.ridden = self.group_ridden();
        moved + self.ride_offset() - before
    }

    fn steered(&self) -> Option<HumanId> {
        self.world.player(PlayerId::FIRST).filter(|player| !player.autopilot).map(|player| player.human)
    }

    fn group_ridden(&self) -> Option<GroupId> {
        self.world.group_under(&self.world.state.humans[self.steered()?]).map(Group::id)
    }

    /// From where the own human is predicted to the same spot of its group, as that is drawn.
    pub(super) fn ride_offset(&self) -> Vec3 {
        let offset = self.tracks.ridden.zip(self.steered()).and_then(|(id, human)| {
            let (group, slip) = (self.world.group(id)?, self.tracks.all[usize::from(id.0)].slip);
            let predicted = Slip::default().placement(group);
            Some(predicted.step_to(&slip.placement(group), self.world.state.humans[human].position))
        });
        offset.unwrap_or(Vec3::ZERO)
    }

    /// Puts the groups where they are drawn in this tick. Call it after [`steer`](Self::steer), or in its place, and
    /// before others are moved. Gives how far the own human would be seen to jump, for getting on or off one.
    pub fn show_groups(&mut self) -> Vec3 {
        if self.tracks.all.is_empty() {
            return Vec3::ZERO;
        }
        if self.own().is_none() {
            self.world.move_groups();
        }
        for (track, group) in self.tracks.all.iter_mut().zip(self.world.groups()) {
            track.slip.fade(group.is_moving());
            track.drawn = [track.drawn[1], track.slip.placement(group)];
        }
        let before = self.ride_offset();
        self.tracks.ridden = self.group_ridden();
        for (id, track) in ids().zip(&mut self.tracks.all) {
            self.world.report_group(id, &track.last);
            track.last = self.world.groups()[usize::from(id.0)].state();
            if track.slip != Slip::default() {
                self.world.place_group(id, track.drawn[1]);
            }
        }
        self.ride_offset() - before
    }

    /// Undoes that.
    pub(super) fn return_groups(&mut self) {
        for (id, track) in ids().zip(&self.tracks.all).filter(|(_, track)| track.slip != Slip::default()) {
            self.world.restore_group(id, track.last);
        }
    }

    /// Moves somebody else, or an item, as far as a group was seen to move in this tick.
    pub fn carry(&mut self, thing: Thing, group: GroupId) {
        let Some(Track { drawn: [from, to], .. }) = self.tracks.all.get(usize::from(group.0)) else { return };
        let position = match thing {
            Thing::Human(id) => self.world.state.humans.get(id).map(|human| human.position),
            _ => self.world.middle_of(thing),
        };
        if let Some(at) = position.filter(|_| from != to) {
            self.world.put_load(thing, at + from.step_to(to, at), wrap(to.yaw() - from.yaw()));
        }
    }
}

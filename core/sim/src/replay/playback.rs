//! Running a replay, forwards or to any tick.

use std::collections::{BTreeMap, BTreeSet};

use super::limits;
use super::reader::Replay;
use crate::save::Fixed;
use crate::{LoadError, Plugins, RULES, World};

const FIRST_SNAPSHOT_INTERVAL: u32 = 256;
const MAX_SNAPSHOTS: usize = 64;
/// What all the snapshots may take together, unless the first and one more take that.
const MAX_SNAPSHOT_BYTES: usize = 256 << 20;

/// A world being driven by a [`Replay`]. Positions count ticks from the start of the recording.
///
/// Where the world has come to differ from the recording, as it may under other rules, it goes on from the next
/// keyframe.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    start: Fixed,
    world: World,
    position: u32,
    /// The world at those multiples of `interval` that have been played to, which makes short seeks quick, and
    /// the memory that it takes.
    snapshots: BTreeMap<u32, (World, usize)>,
    interval: u32,
    /// The positions of the keyframes that have failed.
    unsound: BTreeSet<u32>,
    divergence: Option<u32>,
    has_jumped: bool,
}

impl Playback {
    /// Gets ready to play. It needs the plugins that the recording was made with.
    pub fn new(replay: Replay, plugins: Plugins) -> Result<Self, LoadError> {
        let world = World::from_record(&replay.keyframes.start, plugins)?;
        limits::check_start(&world)?;
        let start = Fixed::of(&world);
        Ok(Self {
            replay,
            snapshots: BTreeMap::from([(0, (world.clone(), world.footprint(&start)))]),
            start,
            world,
            position: 0,
            interval: FIRST_SNAPSHOT_INTERVAL,
            unsound: BTreeSet::new(),
            divergence: None,
            has_jumped: false,
        })
    }

    /// The recording.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The world at the present position.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// How many of the recording's ticks have been played.
    pub fn position(&self) -> u32 {
        self.position
    }

    /// The first tick of the world, of those played so far, whose state is not the recorded one.
    pub fn divergence(&self) -> Option<u32> {
        self.divergence
    }

    /// Whether the last step or seek went to a keyframe or a snapshot, so that the world does not follow from the
    /// one before and a view must cut to it.
    pub fn has_jumped(&self) -> bool {
        self.has_jumped
    }

    /// Plays one tick, or returns false at the end.
    pub fn step(&mut self) -> bool {
        self.has_jumped = false;
        self.advance()
    }

    /// Goes to a position, or to the end if it is past that, from the nearest world before it that is known.
    pub fn seek(&mut self, position: u32) {
        self.has_jumped = false;
        let (&snapshot, (world, _)) =
            self.snapshots.range(..=position).next_back().expect("the start is kept");
        if !(snapshot..=position).contains(&self.position) {
            (self.world, self.position, self.has_jumped) = (world.clone(), snapshot, true);
        }
        let nearest = self.replay.keyframes.nearest(position);
        if let Some(keyframe) = nearest.filter(|&keyframe| keyframe > self.position) {
            self.pick_up(keyframe);
        }
        while self.position < position && self.advance() {}
    }

    fn advance(&mut self) -> bool {
        let Some(inputs) = self.replay.inputs(self.position) else { return false };
        self.world.step(&inputs);
        self.position += 1;
        if self.replay.differs(self.position, &inputs, &self.world) {
            self.divergence = self.divergence.into_iter().chain([self.world.tick()]).min();
            self.pick_up(self.position);
        }
        self.keep_snapshot();
        true
    }

    /// Goes to the keyframe at a position. Without a sound one there, the inputs alone must do.
    fn pick_up(&mut self, position: u32) {
        if self.replay.keyframes.nearest(position) != Some(position) || self.unsound.contains(&position) {
            return;
        }
        let world = self.replay.keyframes.world(position, self.world.plugins().clone(), &self.start);
        // Under other rules, the checksum may cover other fields.
        let inputs = self.replay.inputs(position - 1).filter(|_| self.replay.header().rules == RULES);
        let is_recorded = |world: &World| inputs.is_none_or(|it| !self.replay.differs(position, &it, world));
        match world.ok().filter(|world| limits::check_keyframe(world).is_ok()).filter(is_recorded) {
            Some(world) => (self.world, self.position, self.has_jumped) = (world, position, true),
            None => _ = self.unsound.insert(position),
        }
    }

    /// However long the recording, the snapshots stay few and evenly spread.
    fn keep_snapshot(&mut self) {
        if !self.position.is_multiple_of(self.interval) || self.snapshots.contains_key(&self.position) {
            return;
        }
        self.snapshots.insert(self.position, (self.world.clone(), self.world.footprint(&self.start)));
        while self.snapshots.len() > MAX_SNAPSHOTS
            || self.snapshots.len() > 2
                && self.snapshots.values().map(|(_, bytes)| bytes).sum::<usize>() > MAX_SNAPSHOT_BYTES
        {
            self.interval = self.interval.saturating_mul(2);
            self.snapshots.retain(|position, _| position.is_multiple_of(self.interval));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Header;
    use crate::{Inputs, Scenario, Setup};

    #[test]
    fn the_heavier_a_world_is_the_fewer_snapshots_are_kept() {
        let point = |kind| oxops_formats::pd1::Point::new(kind, 0, 0, 0);
        let points = [oxops_formats::pd1::kind::HUMAN, oxops_formats::pd1::kind::HUMAN_INFO].map(point);
        let world = World::new(&Scenario::new(Vec::new(), points.into()), Setup::default()).unwrap();
        let mut replay = Replay::unchecked(Header::new("")).starting_from(world.to_record());
        (0..4 * FIRST_SNAPSHOT_INTERVAL).for_each(|_| replay.push(&Inputs::default()).unwrap());
        let mut light = Playback::new(replay, Plugins::default()).unwrap();
        let mut heavy = light.clone();
        heavy.world.state.dice.source_state = vec![0; 1 << 16];
        heavy.snapshots.get_mut(&0).unwrap().1 = MAX_SNAPSHOT_BYTES - (3 << 16);
        light.seek(u32::MAX);
        heavy.seek(u32::MAX);
        assert_eq!((light.snapshots.len(), heavy.snapshots.len()), (5, 3));
    }
}

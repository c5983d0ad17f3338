//! Running a replay, forwards or to any tick.

use std::collections::BTreeMap;

use super::format::check_of;
use super::limits;
use super::reader::Replay;
use crate::container::unpack;
use crate::save::Fixed;
use crate::{LoadError, Plugins, World};

const FIRST_SNAPSHOT_INTERVAL: u32 = 256;
const MAX_SNAPSHOTS: usize = 64;
/// The most humans in all the snapshots together, which keeps those of a crowd within memory.
const MAX_SNAPSHOT_HUMANS: usize = 1 << 19;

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
    /// The world at those multiples of `interval` that have been played to, which makes short seeks quick.
    snapshots: BTreeMap<u32, World>,
    interval: u32,
    divergence: Option<u32>,
    has_jumped: bool,
}

impl Playback {
    /// Gets ready to play. It needs the plugins that the recording was made with.
    pub fn new(mut replay: Replay, plugins: Plugins) -> Result<Self, LoadError> {
        let world = World::from_record(&std::mem::take(&mut replay.start), plugins)?;
        limits::check_start(&world)?;
        Ok(Self {
            replay,
            start: Fixed::of(&world),
            snapshots: BTreeMap::from([(0, world.clone())]),
            world,
            position: 0,
            interval: FIRST_SNAPSHOT_INTERVAL,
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
        let (&snapshot, world) = self.snapshots.range(..=position).next_back().expect("the start is kept");
        if !(snapshot..=position).contains(&self.position) {
            (self.world, self.position, self.has_jumped) = (world.clone(), snapshot, true);
        }
        let nearest = self.replay.keyframes.range(..=position).next_back().map(|(&keyframe, _)| keyframe);
        if let Some(keyframe) = nearest.filter(|&keyframe| keyframe > self.position) {
            self.pick_up(keyframe);
        }
        while self.position < position && self.advance() {}
    }

    fn advance(&mut self) -> bool {
        let Some(inputs) = self.replay.inputs(self.position) else { return false };
        self.world.step(&inputs);
        self.position += 1;
        if self.replay.check(self.position).is_some_and(|check| check != check_of(&self.world)) {
            self.divergence = self.divergence.into_iter().chain([self.world.tick()]).min();
            self.pick_up(self.position);
        }
        self.keep_snapshot();
        true
    }

    /// Goes to the keyframe at a position. Without a sound one there, the inputs alone must do.
    fn pick_up(&mut self, position: u32) {
        let Some(packed) = self.replay.keyframes.get(&position) else { return };
        let plugins = self.world.plugins().clone();
        let world = unpack(packed, World::MAX_RECORD_BYTES)
            .and_then(|record| World::from_keyframe(&record, plugins, Some(&self.start)))
            .and_then(|world| limits::check_keyframe(&world).map(|()| world));
        match world {
            Ok(world) => (self.world, self.position, self.has_jumped) = (world, position, true),
            Err(_) => _ = self.replay.keyframes.remove(&position),
        }
    }

    /// However long the recording, the snapshots stay few and evenly spread.
    fn keep_snapshot(&mut self) {
        if self.position.is_multiple_of(self.interval) {
            self.snapshots.entry(self.position).or_insert_with(|| self.world.clone());
        }
        let most = (MAX_SNAPSHOT_HUMANS / self.world.humans().slots().max(1)).clamp(2, MAX_SNAPSHOTS);
        if self.snapshots.len() > most {
            self.interval = self.interval.saturating_mul(2);
            self.snapshots.retain(|position, _| position.is_multiple_of(self.interval));
        }
    }
}

//! Running a replay, forwards or to any tick.

use super::{Replay, check_of};
use crate::World;

const FIRST_SNAPSHOT_INTERVAL: u32 = 256;
const MAX_SNAPSHOTS: usize = 64;

/// A world being driven by a [`Replay`]. Positions count ticks from the start of the recording.
#[derive(Clone, Debug)]
pub struct Playback {
    replay: Replay,
    world: World,
    position: u32,
    /// The world at each multiple of `interval` that has been reached.
    snapshots: Vec<World>,
    interval: u32,
    /// The furthest position whose state has been compared with the recording.
    checked: u32,
    divergence: Option<u32>,
}

impl Playback {
    pub(super) fn new(replay: Replay, world: World) -> Self {
        let divergence = (check_of(&world) != replay.beginning.check).then(|| world.tick());
        let snapshots = vec![world.clone()];
        Self {
            replay,
            world,
            position: 0,
            snapshots,
            interval: FIRST_SNAPSHOT_INTERVAL,
            checked: 0,
            divergence,
        }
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

    /// Plays one tick, or returns false at the end.
    pub fn step(&mut self) -> bool {
        let Some((inputs, check)) = self.replay.record(self.position) else { return false };
        self.world.step(&inputs);
        self.position += 1;
        if self.position > self.checked {
            self.checked = self.position;
            if self.divergence.is_none() && check_of(&self.world) != check {
                self.divergence = Some(self.world.tick());
            }
            self.keep_snapshot();
        }
        true
    }

    /// Goes to a position, or to the end if it is past that.
    pub fn seek(&mut self, position: u32) {
        let nearest = (position / self.interval).min(self.snapshots.len() as u32 - 1);
        if !(nearest * self.interval..=position).contains(&self.position) {
            self.world = self.snapshots[nearest as usize].clone();
            self.position = nearest * self.interval;
        }
        while self.position < position && self.step() {}
    }

    /// However long the recording, the snapshots stay few and evenly spread.
    fn keep_snapshot(&mut self) {
        if self.position.is_multiple_of(self.interval) {
            self.snapshots.push(self.world.clone());
        }
        if self.snapshots.len() > MAX_SNAPSHOTS {
            self.snapshots = self.snapshots.drain(..).step_by(2).collect();
            self.interval *= 2;
        }
    }
}

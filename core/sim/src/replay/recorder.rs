//! Writing a replay as it is played.

use std::collections::BTreeMap;

use super::format::{
    Check, FORMAT, Header, MAX_BYTES, MAX_CHUNK_BYTES, Name, TICKS_PER_CHUNK, Ticks, check_of,
};
use super::limits::Additions;
use crate::container::append_chunk;
use crate::record::{Stored, Writer, encode};
use crate::save::Fixed;
use crate::{Inputs, PlayerId, World};

/// More than one player's chunk comes to, so that only the tick which closes a chunk allocates.
const USUAL_CHUNK_BYTES: usize = 4096;
/// Keyframes are at least this many ticks apart: 15 seconds.
const KEYFRAME_TICKS: u64 = 15 * TICKS_PER_CHUNK as u64;
const TICKS_PER_MINUTE: u64 = 2000;
/// The bytes that keyframes may take in a minute, and how many more for each human.
const KEYFRAME_BUDGET: [u64; 2] = [100_000, 50];

/// Makes the bytes of a replay. It touches no file: append what [`Self::take_bytes`] gives to one.
#[derive(Clone, Debug)]
pub struct Recorder {
    /// Whole chunks that have not been taken yet.
    ready: Vec<u8>,
    /// The next chunk.
    ticks: Ticks,
    start: Fixed,
    /// The ticks until the next keyframe is due.
    wait: u64,
    /// The bytes left for keyframes, which never take the room of the inputs.
    keyframe_room: usize,
    /// What the ticks so far have added to the world, and their bytes before packing.
    additions: Additions,
    input_bytes: usize,
    names: BTreeMap<PlayerId, String>,
}

impl Recorder {
    /// Starts from a world, all of which goes into the replay.
    pub fn new(header: &Header, world: &World) -> Self {
        let mut ready = FORMAT.begin();
        append_chunk(&mut ready, &encode(header));
        let before = ready.len();
        append_chunk(&mut ready, &world.to_record());
        let wait = ticks_to_pay_for(ready.len() - before, world);
        let ticks = Ticks {
            inputs: Vec::with_capacity(USUAL_CHUNK_BYTES),
            checks: Vec::with_capacity(TICKS_PER_CHUNK * size_of::<Check>()),
            has_keyframe: false,
            names: Vec::new(),
        };
        let (start, keyframe_room) = (Fixed::of(world), MAX_BYTES / 2);
        let (additions, input_bytes, names) = Default::default();
        Self { ready, ticks, start, wait, keyframe_room, additions, input_bytes, names }
    }

    /// Whether the replay could still be read back with a tick of these inputs.
    pub fn has_room_for(&self, inputs: &Inputs) -> bool {
        self.input_bytes < MAX_BYTES / 3 && self.additions.clone().count(inputs).is_ok()
    }

    /// Says what a player is called from about now on. Saying the same again adds nothing.
    pub fn name(&mut self, player: PlayerId, name: &str) {
        if self.names.get(&player).is_none_or(|known| known != name) {
            self.names.insert(player, name.to_owned());
            self.ticks.names.push(Name { player: player.0, text: name.to_owned() });
        }
    }

    /// Adds a tick: its inputs, and the world after it was stepped with them. One that there is no
    /// [room for](Self::has_room_for) may make the replay unreadable.
    pub fn record(&mut self, inputs: &Inputs, world: &World) {
        inputs.write(&mut Writer::new(&mut self.ticks.inputs));
        self.ticks.checks.extend(check_of(world));
        let _ = self.additions.count(inputs);
        self.wait = self.wait.saturating_sub(1);
        let is_full = self.ticks.checks.len() >= TICKS_PER_CHUNK * size_of::<Check>()
            || self.ticks.inputs.len() > MAX_CHUNK_BYTES / 8;
        // The verdict gets a keyframe, so that the recording comes to it under any later rules.
        let is_due = is_full && self.wait == 0 || world.ended_at() == Some(world.tick());
        if is_due && self.keyframe_room > 0 {
            self.close_chunk(true);
            self.add_keyframe(world);
        } else if is_full {
            self.close_chunk(false);
        }
    }

    /// The bytes that are ready and were not taken before. Most ticks leave none.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.ready)
    }

    /// Makes every tick so far ready.
    pub fn flush(&mut self) {
        if !self.ticks.checks.is_empty() {
            self.close_chunk(false);
        }
    }

    /// The remaining bytes, with the mark that tells a finished recording from a cut one.
    pub fn finish(mut self) -> Vec<u8> {
        self.flush();
        append_chunk(&mut self.ready, &[]);
        self.ready
    }

    fn close_chunk(&mut self, has_keyframe: bool) {
        self.ticks.has_keyframe = has_keyframe;
        append_chunk(&mut self.ready, &encode(&self.ticks));
        self.input_bytes += self.ticks.inputs.len() + self.ticks.checks.len();
        self.ticks.names.clear();
        self.ticks.inputs.clear();
        self.ticks.checks.clear();
    }

    fn add_keyframe(&mut self, world: &World) {
        let before = self.ready.len();
        append_chunk(&mut self.ready, &world.to_keyframe(Some(&self.start)));
        let bytes = self.ready.len() - before;
        self.wait = ticks_to_pay_for(bytes, world);
        self.keyframe_room = self.keyframe_room.saturating_sub(bytes);
    }
}

/// The next keyframe is due when the budget has paid for the last, or for the world at the start.
fn ticks_to_pay_for(bytes: usize, world: &World) -> u64 {
    let [budget, for_each] = KEYFRAME_BUDGET;
    let budget = budget + for_each * world.humans().slots() as u64;
    (bytes as u64 * TICKS_PER_MINUTE).div_ceil(budget).max(KEYFRAME_TICKS)
}

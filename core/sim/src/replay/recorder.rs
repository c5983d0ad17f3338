//! Writing a replay as it is played.

use std::collections::BTreeMap;

use super::format::{
    Check, Checks, FORMAT, Header, MAX_BYTES, MAX_CHUNK_BYTES, MAX_DELTAS, Name, TICKS_PER_CHUNK, Ticks,
};
use super::limits::Additions;
use crate::container::{Effort, append_chunk, append_chunk_with};
use crate::record::{Stored, Writer, encode};
use crate::save::{Base, Fixed};
use crate::{Inputs, PlayerId, World};

/// More than one player's chunk comes to, so that only the tick which closes a chunk allocates.
const USUAL_CHUNK_BYTES: usize = 4096;
/// A chunk of ticks that is no larger keeps to 40 kB a minute without being packed.
const PLAIN_CHUNK_BYTES: usize = 600;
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
    position: u32,
    /// The last keyframe, unless the next is to be whole.
    base: Option<Base>,
    /// How many deltas have followed the last whole world, and the bytes of all those before packing.
    deltas: usize,
    chain_bytes: usize,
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
        append_chunk_with(Effort::Low, &mut ready, &encode(header));
        let ticks = Ticks {
            inputs: Vec::with_capacity(USUAL_CHUNK_BYTES),
            checks: Vec::with_capacity(TICKS_PER_CHUNK * size_of::<Check>()),
            has_keyframe: false,
            names: Vec::new(),
            is_delta: false,
        };
        let mut recorder = Self {
            ready,
            ticks,
            start: Fixed::of(world),
            position: 0,
            base: None,
            deltas: 0,
            chain_bytes: 0,
            wait: 0,
            keyframe_room: MAX_BYTES / 2,
            additions: Additions::default(),
            input_bytes: 0,
            names: BTreeMap::new(),
        };
        recorder.add_keyframe(world);
        recorder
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
        self.position = self.position.saturating_add(1);
        self.ticks.checks.extend(Checks::Digests.of(self.position, inputs, world));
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
        append_chunk_with(Effort::None, &mut self.ready, &[]);
        self.ready
    }

    fn close_chunk(&mut self, has_keyframe: bool) {
        (self.ticks.has_keyframe, self.ticks.is_delta) = (has_keyframe, has_keyframe && self.base.is_some());
        match encode(&self.ticks) {
            chunk if chunk.len() <= PLAIN_CHUNK_BYTES => {
                append_chunk_with(Effort::None, &mut self.ready, &chunk)
            }
            chunk => append_chunk(&mut self.ready, &chunk),
        }
        self.input_bytes += self.ticks.inputs.len() + self.ticks.checks.len();
        self.ticks.names.clear();
        self.ticks.inputs.clear();
        self.ticks.checks.clear();
    }

    fn add_keyframe(&mut self, world: &World) {
        let before = self.ready.len();
        (self.deltas, self.chain_bytes) =
            if self.base.is_some() { (self.deltas + 1, self.chain_bytes) } else { (0, 0) };
        let known = (self.position > 0).then_some(&self.start);
        let (record, base) = world.to_keyframe(known, self.base.take());
        append_chunk_with(Effort::Low, &mut self.ready, &record);
        self.chain_bytes += record.len();
        self.base =
            (self.deltas < MAX_DELTAS && self.chain_bytes < World::MAX_RECORD_BYTES / 4).then_some(base);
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

//! Writing a replay as it is played.

use super::{Beginning, FORMAT, Header, MAX_CHUNK_BYTES, check_of};
use crate::save::container::append_chunk;
use crate::save::encode;
use crate::{Inputs, World};

const TICKS_PER_CHUNK: u32 = 33;
/// More than one player's chunk comes to, so that only the tick which closes a chunk allocates.
const USUAL_CHUNK_BYTES: usize = 4096;

/// Makes the bytes of a replay. It touches no file: append what [`Self::take_bytes`] gives to one.
#[derive(Clone, Debug)]
pub struct Recorder {
    /// Whole chunks that have not been taken yet.
    ready: Vec<u8>,
    /// The ticks of the next chunk.
    records: Vec<u8>,
    ticks: u32,
}

impl Recorder {
    /// Starts from a world. If that is past tick 0, as after a quick load, all of it goes into the replay.
    pub fn new(header: &Header, world: &World) -> Self {
        let mut ready = FORMAT.begin();
        append_chunk(&mut ready, &encode(header));
        let saved = (world.tick() > 0).then(|| world.save());
        append_chunk(&mut ready, &encode(&Beginning { check: check_of(world), saved }));
        Self { ready, records: Vec::with_capacity(USUAL_CHUNK_BYTES), ticks: 0 }
    }

    /// Adds a tick: its inputs, and the world after it was stepped with them. A tick with more than 1,024
    /// commands cannot be read back, nor can a recording in which more than that many add to the world.
    pub fn record(&mut self, inputs: &Inputs, world: &World) {
        let records = std::mem::take(&mut self.records);
        self.records =
            postcard::to_extend(&(inputs, check_of(world)), records).expect("inputs can be encoded");
        self.ticks += 1;
        if self.ticks >= TICKS_PER_CHUNK || self.records.len() > MAX_CHUNK_BYTES / 8 {
            self.close_chunk();
        }
    }

    /// The bytes that are ready and were not taken before. Most ticks leave none.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.ready)
    }

    /// The remaining bytes, with the mark that tells a finished recording from a cut one.
    pub fn finish(mut self) -> Vec<u8> {
        if self.ticks > 0 {
            self.close_chunk();
        }
        append_chunk(&mut self.ready, &[]);
        self.ready
    }

    fn close_chunk(&mut self) {
        append_chunk(&mut self.ready, &self.records);
        self.records.clear();
        self.ticks = 0;
    }
}

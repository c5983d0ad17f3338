//! The half of the mixer that runs in the device's callback.
//!
//! Nothing here locks, allocates or frees. Commands come through a ring, the voices live in a vector that
//! never grows, and the game's half holds on to each clip until this half has let go of it.

use std::sync::Arc;

use oxops_port::audio::{Mix, PREFERRED_RATE, Source, StereoFrame, VoiceId};
use rtrb::{Consumer, Producer, RingBuffer};

use crate::VOICES;
use crate::bus::{BLOCK, Buses};
use crate::clip::Clip;
use crate::limiter::Limiter;
use crate::voice::Voice;

/// Room for every voice to be adjusted on each of many frames between two callbacks.
pub(crate) const QUEUE: usize = 4096;

pub(crate) enum Command {
    Rate(u32),
    Play(VoiceId, Arc<Clip>, Mix),
    Adjust(VoiceId, Mix),
    StopAll,
    Pause(bool),
}

pub(crate) struct Engine {
    commands: Consumer<Command>,
    voices: Vec<Voice>,
    paused: bool,
    buses: Buses,
    limiter: Limiter,
    /// The last block mixed, of which the device has had `given` frames.
    block: [StereoFrame; BLOCK],
    given: usize,
}

impl Engine {
    /// A silent engine, and the way to command it.
    pub(crate) fn new() -> (Self, Producer<Command>) {
        let (producer, commands) = RingBuffer::new(QUEUE);
        let engine = Self {
            commands,
            voices: Vec::with_capacity(VOICES),
            paused: false,
            buses: Buses::new(PREFERRED_RATE),
            limiter: Limiter::new(),
            block: [[0.0; 2]; BLOCK],
            given: BLOCK,
        };
        (engine, producer)
    }

    fn mix_block(&mut self) {
        // Counted first, so that a busy game cannot keep the callback here.
        for _ in 0..self.commands.slots() {
            if let Ok(command) = self.commands.pop() {
                self.execute(command);
            }
        }
        for voice in &mut self.voices {
            if self.paused {
                voice.fade_out(&mut self.buses);
            } else {
                voice.play(&mut self.buses);
            }
        }
        self.voices.retain(|voice| !voice.has_ended());
        self.block = self.limiter.pass(self.buses.take());
        self.given = 0;
    }

    fn execute(&mut self, command: Command) {
        match command {
            Command::Rate(rate) => self.buses = Buses::new(rate),
            Command::Play(id, clip, mix) => self.admit(Voice::new(id, clip, mix)),
            Command::Adjust(id, mix) => {
                if let Some(voice) = self.voices.iter_mut().find(|voice| voice.id == id) {
                    voice.adjust(mix);
                }
            }
            Command::StopAll => self.voices.drain(..).for_each(|mut voice| voice.fade_out(&mut self.buses)),
            Command::Pause(paused) => self.paused = paused,
        }
    }

    /// Gives the voice a free place, or else that of the quietest voice, if that is no louder than it.
    fn admit(&mut self, voice: Voice) {
        if self.voices.len() < VOICES {
            self.voices.push(voice);
        } else if let Some(quietest) =
            self.voices.iter_mut().min_by(|a, b| a.loudness().total_cmp(&b.loudness()))
            && quietest.loudness() <= voice.loudness()
        {
            std::mem::replace(quietest, voice).fade_out(&mut self.buses);
        }
    }
}

impl Source for Engine {
    fn fill(&mut self, mut frames: &mut [StereoFrame]) {
        while !frames.is_empty() {
            if self.given == BLOCK {
                self.mix_block();
            }
            let count = frames.len().min(BLOCK - self.given);
            let (now, later) = frames.split_at_mut(count);
            now.copy_from_slice(&self.block[self.given..][..count]);
            self.given += count;
            frames = later;
        }
    }
}

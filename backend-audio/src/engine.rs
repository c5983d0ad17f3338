//! The half of the mixer that runs in the device's callback.
//!
//! Nothing here locks, allocates or frees. Commands come through a ring, the voices live in a vector that
//! never grows, and the game's half holds on to each clip and each stream's ring until this half has let go of it.

use std::sync::Arc;

use oxops_port::audio::{Mix, PREFERRED_RATE, Reverb, Route, Source, StereoFrame, VoiceId};
use rtrb::{Consumer, Producer, RingBuffer};

use crate::bus::{BLOCK, Buses};
use crate::clip::Clip;
use crate::limiter::Limiter;
use crate::reverb::Room;
use crate::stream::Stream;
use crate::voice::Voice;
use crate::{STREAMS, VOICES};

/// Room for every voice to be adjusted on each of many frames between two callbacks.
pub(crate) const QUEUE: usize = 4096;

pub(crate) enum Command {
    Rate(u32),
    Play(VoiceId, Arc<Clip>, Mix, Route),
    Stream(Stream),
    Adjust(VoiceId, Mix),
    Reverb(Reverb),
    Stop(VoiceId),
    StopAll,
    Pause(bool),
}

pub(crate) struct Engine {
    commands: Consumer<Command>,
    voices: Vec<Voice>,
    streams: Vec<Stream>,
    paused: bool,
    buses: Buses,
    room: Room,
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
            streams: Vec::with_capacity(STREAMS),
            paused: false,
            buses: Buses::new(PREFERRED_RATE),
            room: Room::new(PREFERRED_RATE),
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
            if self.paused && voice.is_in_world() {
                voice.fade_out(&mut self.buses);
            } else {
                voice.play(&mut self.buses);
            }
        }
        self.voices.retain(|voice| !voice.has_ended());
        self.streams.iter_mut().for_each(|stream| stream.play(&mut self.buses));
        let (mut frames, sent) = self.buses.take();
        self.room.answer(&sent, &mut frames);
        self.block = self.limiter.pass(frames);
        self.given = 0;
    }

    fn execute(&mut self, command: Command) {
        match command {
            Command::Rate(rate) => {
                self.buses = Buses::new(rate);
                self.room.set_rate(rate);
            }
            Command::Play(id, clip, mix, route) => self.admit(Voice::new(id, clip, mix, route)),
            Command::Stream(stream) => {
                if self.streams.len() < STREAMS {
                    self.streams.push(stream);
                }
            }
            Command::Adjust(id, mix) => {
                if let Some(voice) = self.voices.iter_mut().find(|voice| voice.id == id) {
                    voice.adjust(mix);
                } else if let Some(stream) = self.streams.iter_mut().find(|stream| stream.id == id) {
                    stream.adjust(mix);
                }
            }
            Command::Reverb(reverb) => self.room.set(reverb),
            Command::Stop(id) => {
                self.stop_voices(|voice| voice.id == id);
                for stream in self.streams.extract_if(.., |stream| stream.id == id) {
                    stream.fade_out(&mut self.buses);
                }
            }
            Command::StopAll => self.stop_voices(|voice| voice.is_in_world()),
            Command::Pause(paused) => self.paused = paused,
        }
    }

    fn stop_voices(&mut self, which: impl FnMut(&mut Voice) -> bool) {
        self.voices.extract_if(.., which).for_each(|mut voice| voice.fade_out(&mut self.buses));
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

//! The half of the mixer that the game talks to.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use oxops_port::audio::{
    Audio, AudioError, Mix, Output, PREFERRED_RATE, Reverb, Route, Sound, SoundId, StereoFrame, VoiceId,
};
use rtrb::Producer;

use crate::STREAMS;
use crate::clip::Clip;
use crate::decode::{Recording, bad, decode};
use crate::engine::{Command, Engine, QUEUE};
use crate::feeder::Feeder;

/// How often to look for a device while there is none.
const RETRY: Duration = Duration::from_secs(2);
/// A new device that has lasted this long is one whose loss is worth a warning.
const PROBATION: Duration = Duration::from_secs(10);
/// The part of the queue that voices may not fill, so that a pause or a stop is never the command dropped.
const RESERVE: usize = QUEUE / 16;
/// The rates at which an output may play.
const DEVICE_RATES: std::ops::RangeInclusive<u32> = 8_000..=384_000;
/// The most samples that are kept, as recorded and as played together: 512 MiB, or over 20 minutes of sound.
/// A mission may name hundreds of files, each small and each minutes long.
const MAX_SAMPLES: u64 = 128 << 20;

/// Decodes sounds, and mixes them into an [`Output`].
///
/// It works with or without a device: without one it is silent, and keeps looking for one in
/// [`Audio::update`].
pub struct Mixer {
    output: Box<dyn Output>,
    /// The way to the engine that the device pulls from, or why there is none.
    link: Result<Producer<Command>, AudioError>,
    next_try: Duration,
    /// Whether the user knows that there is no sound. A device that fails again at once is no news.
    has_warned: bool,
    rate: u32,
    sounds: HashMap<SoundId, Loaded>,
    /// Clips that voices may still be playing. They are freed here, because the callback must not.
    retired: Vec<Arc<Clip>>,
    feeders: Vec<Feeder>,
    /// Likewise, the rings of streams that have been stopped.
    retired_rings: Vec<Producer<StereoFrame>>,
    last_update: Duration,
    reverb: Reverb,
    most_samples: u64,
    last_sound: u32,
    last_voice: u32,
    paused: bool,
}

struct Loaded {
    /// Kept for a later device with another rate.
    recording: Recording,
    clip: Arc<Clip>,
}

impl Mixer {
    /// Starts the output. If it will not start, [`Mixer::problem`] says why.
    pub fn new(mut output: Box<dyn Output>) -> Self {
        let started = start(&mut *output);
        Self {
            output,
            rate: started.as_ref().map_or(PREFERRED_RATE, |(_, rate)| *rate),
            has_warned: started.is_err(),
            link: started.map(|(commands, _)| commands),
            next_try: Duration::ZERO,
            sounds: HashMap::new(),
            retired: Vec::new(),
            feeders: Vec::new(),
            retired_rings: Vec::new(),
            last_update: Duration::ZERO,
            reverb: Reverb::default(),
            most_samples: MAX_SAMPLES,
            last_sound: 0,
            last_voice: 0,
            paused: false,
        }
    }

    /// Why no device is playing, if none is.
    pub fn problem(&self) -> Option<&AudioError> {
        self.link.as_ref().err()
    }

    /// Whether a recording and its clip fit beside the sounds that are loaded.
    fn has_room_for(&self, recording: &Recording) -> bool {
        let cost = |Recording { samples, rate }: &Recording| {
            samples.len() as u64 * u64::from(rate + self.rate) / u64::from(*rate)
        };
        let kept = self.sounds.values().map(|sound| &sound.recording);
        kept.chain([recording]).map(cost).sum::<u64>() <= self.most_samples
    }

    /// Sends a command if the queue has more than `spare` places. It has unless the device has stalled.
    fn send(&mut self, spare: usize, command: Command) {
        if let Ok(commands) = &mut self.link
            && commands.slots() > spare
        {
            commands.push(command).ok();
        }
    }

    fn restart(&mut self) {
        match start(&mut *self.output) {
            Ok((commands, rate)) => {
                tracing::info!("sound device: new, at {rate} Hz");
                self.link = Ok(commands);
                self.refit(rate);
                self.send(0, Command::Pause(self.paused));
                self.send(0, Command::Reverb(self.reverb));
                (0..self.feeders.len()).for_each(|index| self.connect(index));
            }
            Err(error) => {
                if !std::mem::replace(&mut self.has_warned, true) {
                    tracing::warn!("no sound: the sound device has failed: {error}");
                }
                self.link = Err(error);
            }
        }
    }

    /// Gives the engine a stream from one of the feeders.
    fn connect(&mut self, index: usize) {
        let (stream, old_ring) = self.feeders[index].connect(self.rate);
        self.retired_rings.extend(old_ring);
        self.send(0, Command::Stream(stream));
    }

    fn next_voice(&mut self) -> VoiceId {
        self.last_voice = self.last_voice.wrapping_add(1);
        VoiceId(self.last_voice)
    }

    fn refit(&mut self, rate: u32) {
        if std::mem::replace(&mut self.rate, rate) != rate {
            for sound in self.sounds.values_mut() {
                let clip = Arc::new(Clip::new(&sound.recording, rate));
                self.retired.push(std::mem::replace(&mut sound.clip, clip));
            }
        }
    }
}

/// Starts an output on a new engine. Returns the way to command that engine, and the device's rate.
fn start(output: &mut dyn Output) -> Result<(Producer<Command>, u32), AudioError> {
    let (engine, mut commands) = Engine::new();
    let rate = output.start(Box::new(engine))?;
    if !DEVICE_RATES.contains(&rate) {
        return Err(AudioError::NoDevice(format!("the device plays at {rate} Hz")));
    }
    commands.push(Command::Rate(rate)).ok();
    Ok((commands, rate))
}

impl Audio for Mixer {
    fn load(&mut self, file: &[u8]) -> Result<Sound, AudioError> {
        let recording = decode(file)?;
        if !self.has_room_for(&recording) {
            return Err(bad("the sounds that are loaded leave no room for it"));
        }
        let length = Duration::from_secs(recording.samples.len() as u64) / recording.rate;
        let clip = Arc::new(Clip::new(&recording, self.rate));
        self.last_sound += 1;
        let id = SoundId(self.last_sound);
        self.sounds.insert(id, Loaded { recording, clip });
        Ok(Sound { id, length })
    }

    fn unload(&mut self, sound: SoundId) {
        self.retired.extend(self.sounds.remove(&sound).map(|sound| sound.clip));
    }

    fn play(&mut self, sound: SoundId, mix: Mix) -> VoiceId {
        self.play_routed(sound, mix, Route::World { send: 0.0 })
    }

    fn play_routed(&mut self, sound: SoundId, mix: Mix, route: Route) -> VoiceId {
        let voice = self.next_voice();
        if let Some(sound) = self.sounds.get(&sound) {
            self.send(RESERVE, Command::Play(voice, Arc::clone(&sound.clip), mix, route));
        }
        voice
    }

    fn stream(&mut self, file: Vec<u8>, mix: Mix) -> Result<VoiceId, AudioError> {
        if self.feeders.len() == STREAMS {
            return Err(bad(format!("{STREAMS} streams are playing already")));
        }
        let voice = self.next_voice();
        self.feeders.push(Feeder::open(voice, file, mix)?);
        self.connect(self.feeders.len() - 1);
        Ok(voice)
    }

    fn stop(&mut self, voice: VoiceId) {
        let stopped = self.feeders.extract_if(.., |feeder| feeder.id == voice);
        self.retired_rings.extend(stopped.filter_map(Feeder::into_ring));
        self.send(0, Command::Stop(voice));
    }

    fn set_reverb(&mut self, reverb: Reverb) {
        if std::mem::replace(&mut self.reverb, reverb) != reverb {
            self.send(RESERVE, Command::Reverb(reverb));
        }
    }

    fn adjust(&mut self, voice: VoiceId, mix: Mix) {
        if let Some(feeder) = self.feeders.iter_mut().find(|feeder| feeder.id == voice) {
            feeder.mix = mix;
        }
        self.send(RESERVE, Command::Adjust(voice, mix));
    }

    fn stop_all(&mut self) {
        self.send(0, Command::StopAll);
    }

    fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused {
            self.send(0, Command::Pause(paused));
        }
    }

    fn update(&mut self, now: Duration) {
        self.retired.retain(|clip| Arc::strong_count(clip) > 1);
        self.retired_rings.retain(|ring| !ring.is_abandoned());
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.last_update, now));
        self.feeders.iter_mut().for_each(|feeder| feeder.feed(elapsed));
        if now < self.next_try {
            return;
        }
        if self.link.is_err() || self.output.is_lost() {
            self.next_try = now + RETRY;
            self.restart();
        } else if now >= self.next_try + PROBATION {
            self.has_warned = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use oxops_port::audio::NullOutput;

    use super::*;

    #[test]
    fn sounds_are_refused_once_memory_is_spent_until_one_is_unloaded() {
        // A quarter of a second: 11,025 samples as recorded, and 12,000 as played.
        let file = include_bytes!("../tests/mixing/files/tone.flac");
        let mut mixer = Mixer { most_samples: 50_000, ..Mixer::new(Box::new(NullOutput)) };
        let [first, _] = [(); 2].map(|()| mixer.load(file).unwrap());
        assert!(mixer.load(file).unwrap_err().to_string().contains("no room"));
        mixer.unload(first.id);
        assert!(mixer.load(file).is_ok());
    }
}

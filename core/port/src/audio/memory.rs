//! Stand-ins for sound: they make none, and keep what a test wants to see.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::{
    Audio, AudioError, Mix, Output, PREFERRED_RATE, Reverb, Route, Sound, SoundId, Source, StereoFrame,
    VoiceId,
};

/// The stand-in for a mixer: it notes what it is asked to play. Clones share their notes.
///
/// It decodes nothing. Any file but an empty one is a sound of one second.
#[derive(Clone, Debug, Default)]
pub struct MemoryAudio(Rc<RefCell<Notes>>);

#[derive(Debug, Default)]
struct Notes {
    files: Vec<Option<Rc<[u8]>>>,
    played: Vec<Played>,
    streams: Vec<Played>,
    reverb: Reverb,
    voices: u32,
    paused: bool,
}

/// A voice that [`MemoryAudio`] was asked to play.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Played {
    /// What [`Audio::play`] returned.
    pub voice: VoiceId,
    /// The contents of the sound's file.
    pub file: Rc<[u8]>,
    /// Its latest mix.
    pub mix: Mix,
    /// Where it is heard.
    pub route: Route,
}

impl MemoryAudio {
    /// The voices started since the last [`Audio::stop_all`], oldest first.
    pub fn played(&self) -> Vec<Played> {
        self.0.borrow().played.clone()
    }

    /// The streams that are playing, oldest first.
    pub fn streams(&self) -> Vec<Played> {
        self.0.borrow().streams.clone()
    }

    /// The room that was last set.
    pub fn reverb(&self) -> Reverb {
        self.0.borrow().reverb
    }

    /// Whether the voices are being held.
    pub fn is_paused(&self) -> bool {
        self.0.borrow().paused
    }
}

fn refuse_empty(file: &[u8]) -> Result<(), AudioError> {
    if file.is_empty() { Err(AudioError::BadSound("the file is empty".to_owned())) } else { Ok(()) }
}

impl Audio for MemoryAudio {
    fn load(&mut self, file: &[u8]) -> Result<Sound, AudioError> {
        refuse_empty(file)?;
        let files = &mut self.0.borrow_mut().files;
        files.push(Some(file.into()));
        Ok(Sound { id: SoundId(files.len() as u32 - 1), length: Duration::from_secs(1) })
    }

    fn unload(&mut self, sound: SoundId) {
        if let Some(file) = self.0.borrow_mut().files.get_mut(sound.0 as usize) {
            *file = None;
        }
    }

    fn play(&mut self, sound: SoundId, mix: Mix) -> VoiceId {
        self.play_routed(sound, mix, Route::World { send: 0.0 })
    }

    fn play_routed(&mut self, sound: SoundId, mix: Mix, route: Route) -> VoiceId {
        let mut notes = self.0.borrow_mut();
        notes.voices += 1;
        let voice = VoiceId(notes.voices);
        if let Some(Some(file)) = notes.files.get(sound.0 as usize).cloned() {
            notes.played.push(Played { voice, file, mix, route });
        }
        voice
    }

    fn stream(&mut self, file: Vec<u8>, mix: Mix) -> Result<VoiceId, AudioError> {
        refuse_empty(&file)?;
        let mut notes = self.0.borrow_mut();
        notes.voices += 1;
        let voice = VoiceId(notes.voices);
        notes.streams.push(Played { voice, file: file.into(), mix, route: Route::Interface });
        Ok(voice)
    }

    fn stop(&mut self, voice: VoiceId) {
        let Notes { played, streams, .. } = &mut *self.0.borrow_mut();
        for list in [played, streams] {
            list.retain(|played| played.voice != voice);
        }
    }

    fn set_reverb(&mut self, reverb: Reverb) {
        self.0.borrow_mut().reverb = reverb;
    }

    fn adjust(&mut self, voice: VoiceId, mix: Mix) {
        let Notes { played, streams, .. } = &mut *self.0.borrow_mut();
        if let Some(played) = played.iter_mut().chain(streams).rfind(|played| played.voice == voice) {
            played.mix = mix;
        }
    }

    fn stop_all(&mut self) {
        self.0.borrow_mut().played.clear();
    }

    fn set_paused(&mut self, paused: bool) {
        self.0.borrow_mut().paused = paused;
    }
}

/// The output that plays nothing and costs nothing: it never pulls.
#[derive(Clone, Copy, Debug, Default)]
pub struct NullOutput;

impl Output for NullOutput {
    fn start(&mut self, _source: Box<dyn Source>) -> Result<u32, AudioError> {
        Ok(PREFERRED_RATE)
    }
}

/// The stand-in for a device: its owner pulls the samples. Clones are the same device.
#[derive(Clone)]
pub struct MemoryOutput(Rc<RefCell<Device>>);

struct Device {
    /// `None` while it is unplugged.
    rate: Option<u32>,
    source: Option<Box<dyn Source>>,
}

impl MemoryOutput {
    /// A device that plays so many frames a second.
    pub fn new(rate: u32) -> Self {
        Self(Rc::new(RefCell::new(Device { rate: Some(rate), source: None })))
    }

    /// Pulls the next frames, which are silent if it has not been started.
    pub fn pull(&self, frames: &mut [StereoFrame]) {
        match &mut self.0.borrow_mut().source {
            Some(source) => source.fill(frames),
            None => frames.fill([0.0; 2]),
        }
    }

    /// Takes the device away.
    pub fn unplug(&self) {
        *self.0.borrow_mut() = Device { rate: None, source: None };
    }

    /// Puts another device in its place, which waits to be started.
    pub fn plug(&self, rate: u32) {
        *self.0.borrow_mut() = Device { rate: Some(rate), source: None };
    }
}

impl Output for MemoryOutput {
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError> {
        let mut device = self.0.borrow_mut();
        let rate = device.rate.ok_or_else(|| AudioError::NoDevice("it is unplugged".to_owned()))?;
        device.source = Some(source);
        Ok(rate)
    }

    fn is_lost(&mut self) -> bool {
        self.0.borrow().source.is_none()
    }
}

//! Sound, in two halves: [`Audio`] takes play commands, and an [`Output`] pulls samples from a [`Source`].
//!
//! The game speaks only to [`Audio`], and has already turned places, walls and distances into a [`Mix`].
//! One mixer implements it for every output, so a new platform supplies only an [`Output`].

mod memory;

use std::time::Duration;

use bytemuck::{Pod, Zeroable};
pub use memory::{MemoryAudio, MemoryOutput, NullOutput, Played};

/// One sample for each ear, left then right, from -1 to 1.
pub type StereoFrame = [f32; 2];

/// A loaded sound. Ids are not used again, so a stale one plays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct SoundId(pub u32);

/// One playing of a sound. It is harmless to use after the sound has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct VoiceId(pub u32);

/// What [`Audio::load`] made of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    /// What to play it by.
    pub id: SoundId,
    /// How long it lasts at its own speed.
    pub length: Duration,
}

/// How a voice sounds.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Mix {
    /// The factor for the left and the right ear; 1 is as recorded.
    pub gain: [f32; 2],
    /// The factor for speed, and so for pitch; 1 is as recorded.
    pub speed: f32,
    /// How much of the treble is lost, from 0 (none) to 1 (as through a wall).
    pub muffle: f32,
}

impl Mix {
    /// The sound as recorded, at this gain in both ears.
    pub const fn centred(gain: f32) -> Self {
        Self { gain: [gain; 2], speed: 1.0, muffle: 0.0 }
    }
}

/// Where a voice is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Route {
    /// In the world, which pauses and stops.
    World {
        /// The factor with which it is sent to the [`Reverb`] as well.
        send: f32,
    },
    /// Outside it, like the click of a menu: it is dry, and plays to its end through a pause or a stop.
    Interface,
}

/// How the listener's room answers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reverb {
    /// The factor for all of it; 0 is none.
    pub gain: f32,
    /// The seconds in which it falls by 60 decibels.
    pub decay: f32,
    /// How much sooner its treble dies, from 0 (tiles) to 1 (curtains, or open country).
    pub damping: f32,
}

/// Why a sound or a device cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AudioError {
    /// The bytes are not a sound that can be played. The text says what is wrong with them.
    #[error("{0}")]
    BadSound(String),
    /// There is no device, or it would not start. The text is the platform's reason.
    #[error("{0}")]
    NoDevice(String),
}

/// Takes play commands. All calls come from the game's thread, and only [`Audio::load`] takes long.
pub trait Audio {
    /// Decodes the contents of a sound file. Of several channels, only the first is kept.
    fn load(&mut self, file: &[u8]) -> Result<Sound, AudioError>;

    /// Forgets a sound. Voices that are playing it play on.
    fn unload(&mut self, sound: SoundId);

    /// Plays a sound once. If voices run short, the quietest gives way, which may be this one.
    fn play(&mut self, sound: SoundId, mix: Mix) -> VoiceId;

    /// Like [`play`](Self::play), which is in the world and dry, but by any route.
    fn play_routed(&mut self, sound: SoundId, mix: Mix, _route: Route) -> VoiceId {
        self.play(sound, mix)
    }

    /// Plays a long sound file in stereo, again and again without a gap, until it is [stopped](Self::stop). It is
    /// decoded bit by bit in [`update`](Self::update). It is dry, keeps its own speed and never gives way, and
    /// neither a pause nor [`stop_all`](Self::stop_all) touches it.
    fn stream(&mut self, _file: Vec<u8>, _mix: Mix) -> Result<VoiceId, AudioError> {
        Err(AudioError::BadSound("this mixer plays no streams".to_owned()))
    }

    /// Ends one voice or stream, within a few milliseconds.
    fn stop(&mut self, voice: VoiceId) {
        self.adjust(voice, Mix::centred(0.0));
    }

    /// Glides to another room. At first there is no reverberation.
    fn set_reverb(&mut self, _reverb: Reverb) {}

    /// Glides a voice or a stream to another mix.
    fn adjust(&mut self, voice: VoiceId, mix: Mix);

    /// Fades out every voice of the world, within a few milliseconds.
    fn stop_all(&mut self);

    /// Holds every voice of the world where it is, or lets them go on.
    fn set_paused(&mut self, paused: bool);

    /// Does the housekeeping, such as replacing a lost device. Call it every frame, with the time of
    /// [`Clock::now`](crate::clock::Clock::now).
    fn update(&mut self, _now: Duration) {}
}

/// Makes the samples that an [`Output`] plays.
pub trait Source: Send {
    /// Overwrites all of `frames` with what comes next. It takes no lock and allocates nothing, so it may
    /// be called on a real-time thread.
    fn fill(&mut self, frames: &mut [StereoFrame]);
}

/// A sound device. All calls come from the game's thread; the source may be pulled on any one thread.
pub trait Output {
    /// Opens the platform's present default device and starts to pull from `source`, after dropping any
    /// earlier source. Returns the frames per second at which it plays, ideally [`PREFERRED_RATE`].
    fn start(&mut self, source: Box<dyn Source>) -> Result<u32, AudioError>;

    /// Whether the device has gone since [`Output::start`], which should then be called again.
    fn is_lost(&mut self) -> bool {
        false
    }
}

/// The frames per second that an output asks its device for.
pub const PREFERRED_RATE: u32 = 48_000;

//! What the player hears: a tick's sounds, turned into play commands.
//!
//! In [`SoundMode::Classic`] these are the original's sounds at the original's levels. In
//! [`SoundMode::Spatial`] each has a place, and is mixed anew while it plays as the listener turns and moves.
//! The world knows nothing of either, and the AI hears the same whatever is set here.

mod bank;
mod cues;
mod level;
mod placement;

use std::collections::VecDeque;

use glam::Vec3;
use oxops_content::{Layers, Mission};
use oxops_port::audio::{Audio, Mix, VoiceId};
use oxops_sim::{PlayerId, TICK, World};
use oxops_tables::Tables;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use self::bank::Bank;
use self::cues::Cue;
use self::placement::Ear;

/// The most sounds that one tick starts, and the most that follow the listener.
const MAX_AT_ONCE: usize = 64;
/// A listener that moves further than this in a tick has been cut to, and is not flying.
const CUT: f32 = 20.0;
/// How far a sound's pitch strays each time in spatial mode, so that a burst is not one sample repeated.
const PITCH_SPREAD: f32 = 0.035;
/// A passing bullet's sound moves at this share of its speed, so that the ear can follow it.
const BULLET_DRIFT: f32 = 0.2;

/// How sounds are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SoundMode {
    /// Stereo that turns with the view and is muffled by walls, with steps and reloads besides.
    #[default]
    Spatial,
    /// The original's mono, with its distance curve and no sounds but its own.
    Classic,
}

/// The settings for sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundOptions {
    /// How sounds are placed.
    pub mode: SoundMode,
    /// From 0 to 1, on the original's scale, which lowers loud sounds more than quiet ones.
    pub master_volume: f32,
    /// A plain factor for the mission's sounds, from 0 to 1.
    pub effects_volume: f32,
    /// Whether movement shifts pitch, in spatial mode.
    pub doppler: bool,
}

impl Default for SoundOptions {
    fn default() -> Self {
        Self { mode: SoundMode::Spatial, master_volume: 1.0, effects_volume: 1.0, doppler: false }
    }
}

/// Who is listening: the camera, whichever view is in use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Listener {
    /// Where the camera is.
    pub position: Vec3,
    /// The way it faces, in radians.
    pub yaw: f32,
    /// Whose shots are not attenuated, and whose team's bullets pass unheard. `None` behind the menus.
    pub player: Option<PlayerId>,
}

/// The sounds of one mission after another. Pass the same [`Audio`] to every call.
#[derive(Debug)]
pub struct Soundscape {
    options: SoundOptions,
    bank: Bank,
    /// Apart from the world's dice, so that the camera cannot affect the game.
    dice: Pcg32,
    /// The listener's place at the last tick, and its move in that tick.
    travel: Option<(Vec3, Vec3)>,
    cues: Vec<Cue>,
    placed: VecDeque<Placed>,
}

/// A sound that is playing at a place.
#[derive(Debug)]
struct Placed {
    voice: VoiceId,
    cue: Cue,
    pitch: f32,
    /// How far walls hide it, from 0 to 1.
    hidden: f32,
    ticks_left: u32,
}

impl Soundscape {
    /// A soundscape that is silent until a mission is loaded.
    pub fn new(options: SoundOptions) -> Self {
        Self {
            options,
            bank: Bank::default(),
            dice: Pcg32::seed_from_u64(0),
            travel: None,
            cues: Vec::with_capacity(8 * MAX_AT_ONCE),
            placed: VecDeque::with_capacity(MAX_AT_ONCE),
        }
    }

    /// Takes up changed settings.
    pub fn set_options(&mut self, options: SoundOptions) {
        self.options = options;
    }

    /// Stops what is playing and loads a mission's sounds. A file that is missing or cannot be decoded gets
    /// one warning, and is silent.
    pub fn load(&mut self, audio: &mut dyn Audio, mission: &Mission) {
        let prop_sound = mission.prop.as_ref().map(|prop| prop.sound.as_str());
        self.load_from(audio, &mission.layers, &mission.tables, prop_sound);
    }

    /// `prop_sound` is the path of the add-on prop's sound.
    fn load_from(
        &mut self,
        audio: &mut dyn Audio,
        layers: &Layers,
        tables: &Tables,
        prop_sound: Option<&str>,
    ) {
        self.stop(audio);
        self.bank.load(audio, layers, tables, prop_sound);
    }

    /// Stops what is playing, as at a restart.
    pub fn stop(&mut self, audio: &mut dyn Audio) {
        audio.stop_all();
        self.placed.clear();
        self.travel = None;
    }

    /// Plays the sounds of the tick that has just run.
    pub fn tick(&mut self, audio: &mut dyn Audio, world: &World, listener: Listener) {
        let moved =
            self.travel.map(|(last, _)| listener.position - last).filter(|moved| moved.length() < CUT);
        self.travel = Some((listener.position, moved.unwrap_or_default()));
        self.placed.retain_mut(|placed| {
            placed.cue.position += placed.cue.velocity * BULLET_DRIFT;
            placed.hidden = placement::hidden(world.map(), listener.position, placed.cue.position);
            placed.ticks_left -= 1;
            placed.ticks_left > 0
        });

        let mut cues = std::mem::take(&mut self.cues);
        cues::gather(world, listener, self.options.mode, &self.bank, &mut self.dice, &mut cues);
        if cues.len() > MAX_AT_ONCE {
            let level = |cue: &Cue| level::classic(cue.volume, cue.distance_from(listener.position));
            cues.select_nth_unstable_by_key(MAX_AT_ONCE, |cue| -level(cue));
            cues.truncate(MAX_AT_ONCE);
        }
        for cue in cues.drain(..) {
            self.start(audio, world, listener, cue);
        }
        self.cues = cues;
    }

    /// Mixes the playing sounds for where the listener now is and faces. Call it every frame.
    pub fn turn(&self, audio: &mut dyn Audio, listener: Listener) {
        for placed in &self.placed {
            audio.adjust(placed.voice, self.mix(listener, &placed.cue, placed.pitch, placed.hidden));
        }
    }

    fn start(&mut self, audio: &mut dyn Audio, world: &World, listener: Listener, cue: Cue) {
        if self.options.mode == SoundMode::Classic {
            let level = level::classic(cue.volume, cue.distance_from(listener.position));
            audio.play(cue.sound.id, Mix::centred(level::gain(level, &self.options)));
            return;
        }
        let pitch = 1.0 + PITCH_SPREAD * (self.dice.next_u32() as i32 as f32 / i32::MAX as f32);
        if cue.is_own {
            audio.play(
                cue.sound.id,
                Mix { speed: pitch, ..Mix::centred(level::gain(cue.volume, &self.options)) },
            );
            return;
        }
        let hidden = placement::hidden(world.map(), listener.position, cue.position);
        let voice = audio.play(cue.sound.id, self.mix(listener, &cue, pitch, hidden));
        if self.placed.len() == MAX_AT_ONCE {
            self.placed.pop_front();
        }
        let ticks_left = cue.sound.length.div_duration_f32(TICK) as u32 + 2;
        self.placed.push_back(Placed { voice, cue, pitch, hidden, ticks_left });
    }

    fn mix(&self, listener: Listener, cue: &Cue, pitch: f32, hidden: f32) -> Mix {
        let ear = Ear { position: listener.position, yaw: listener.yaw };
        let mut mix = ear.hear(cue.position, level::gain(cue.volume, &self.options), hidden);
        mix.speed = pitch;
        if let Some((_, moved)) = self.travel.filter(|_| self.options.doppler) {
            mix.speed *= placement::doppler(cue.position - listener.position, cue.velocity, moved);
        }
        mix
    }
}

#[cfg(test)]
mod tests;

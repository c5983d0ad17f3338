//! What the player hears: a tick's sounds turned into play commands, and the music and ambience behind them.
//!
//! In [`SoundMode::Classic`] these are the original's sounds at the original's levels. In
//! [`SoundMode::Spatial`] each has a place, and is mixed anew while it plays as the listener turns and moves.
//! The world knows nothing of either, and the AI hears the same whatever is set here.

mod background;
mod bank;
mod captions;
mod cues;
mod ears;
mod hearing;
mod level;
mod logic;
mod loops;
mod mood;
mod placement;
mod room;
mod voices;

use std::time::Duration;

use glam::Vec3;
use oxops_content::{Layers, Mission};
use oxops_i18n::Msg;
use oxops_port::audio::{Audio, Mix, Reverb, Route};
use oxops_sim::show::Kind;
use oxops_sim::{PlayerId, World};
use oxops_tables::Tables;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;

use self::background::{Background, Setting};
use self::bank::Bank;
pub use self::captions::Caption;
use self::captions::Captions;
pub use self::cues::Cue;
use self::cues::CueWatch;
use self::ears::MAX_LISTENERS;
pub use self::ears::{Ears, Listener};
use self::hearing::{Hearing, OneShot};
use self::loops::Loop;
use self::mood::Mood;
use self::room::Room;
use self::voices::Voices;
use crate::Surfaces;

/// The most sounds that one tick starts, and the most that follow the listener.
const MAX_AT_ONCE: usize = 64;
/// A listener that moves further than this in a tick has been cut to, and is not flying.
const CUT: f32 = 20.0;
/// The gain of the world's sounds behind a menu: 20 decibels down.
const BEHIND_MENU: f32 = 0.1;
/// A near sound with less gain than this would be missed by a player who hears, and so gets no caption.
const AUDIBLE: f32 = 0.02;

/// What the player attends to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The world.
    #[default]
    World,
    /// A menu, behind which the world is quiet.
    Menu,
    /// Work that wants no music, or another program.
    Away,
}

/// How sounds are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SoundMode {
    /// Stereo that turns with the view and is muffled by walls, with steps, cues, ambience and music besides.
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
    /// Likewise for the music.
    pub music_volume: f32,
    /// Likewise for the ambience.
    pub ambience_volume: f32,
    /// Likewise for [`Cue`]s.
    pub cue_volume: f32,
    /// Whether movement shifts pitch, in spatial mode.
    pub doppler: bool,
}

impl Default for SoundOptions {
    fn default() -> Self {
        Self {
            mode: SoundMode::Spatial,
            master_volume: 1.0,
            effects_volume: 1.0,
            music_volume: 1.0,
            ambience_volume: 1.0,
            cue_volume: 1.0,
            doppler: false,
        }
    }
}

/// The sounds of one mission after another, and of the menus between. Pass the same [`Audio`] to every call.
#[derive(Debug)]
pub struct Soundscape {
    options: SoundOptions,
    focus: Focus,
    bank: Bank,
    surfaces: Surfaces,
    /// Apart from the world's dice, so that the camera cannot affect the game.
    dice: Pcg32,
    /// The listener's place at the last tick.
    last_ear: Option<Vec3>,
    shots: Vec<OneShot>,
    voices: Voices,
    room: Room,
    mood: Mood,
    /// By listener.
    watches: [CueWatch; MAX_LISTENERS],
    captions: Captions,
    background: Background,
    setting: Setting,
    /// Whether the mission is heard as a player's, and is not just a scene behind the menus.
    is_played: bool,
}

impl Soundscape {
    /// A soundscape that is silent until a mission is loaded or a frame has passed.
    pub fn new(options: SoundOptions) -> Self {
        Self {
            options,
            focus: Focus::World,
            bank: Bank::default(),
            surfaces: Surfaces::default(),
            dice: Pcg32::seed_from_u64(0),
            last_ear: None,
            shots: Vec::with_capacity(8 * MAX_AT_ONCE),
            voices: Voices::new(options),
            room: Room::default(),
            mood: Mood::default(),
            watches: Default::default(),
            captions: Captions::new(),
            background: Background::default(),
            setting: Setting::default(),
            is_played: false,
        }
    }

    /// Takes up changed settings.
    pub fn set_options(&mut self, options: SoundOptions) {
        let duck = if self.focus == Focus::World { 1.0 } else { BEHIND_MENU };
        self.options = options;
        self.voices.options = SoundOptions { effects_volume: options.effects_volume * duck, ..options };
    }

    /// Stops what is playing and loads a mission's sounds. A file that is missing or cannot be decoded gets
    /// one warning, and is silent.
    pub fn load(&mut self, audio: &mut dyn Audio, mission: &Mission, surfaces: Surfaces) {
        let prop_sound = mission.prop.as_ref().map(|prop| prop.sound.as_str());
        self.load_from(audio, &mission.layers, &mission.tables, prop_sound);
        self.surfaces = surfaces;
        self.setting.sky = mission.description.sky;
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
        self.background.loops().for_each(Loop::refresh);
    }

    /// Stops the world's sounds, as at a restart. Its music and ambience go on.
    pub fn stop(&mut self, audio: &mut dyn Audio) {
        audio.stop_all();
        self.voices.clear();
        self.captions.0.clear();
        (self.last_ear, self.mood, self.watches) = Default::default();
    }

    /// Leaves the mission, whose music and ambience then fade out.
    pub fn leave(&mut self, audio: &mut dyn Audio) {
        self.stop(audio);
        self.is_played = false;
    }

    /// Stops the music and the ambience too, at once. They start anew with the next [frame](Self::frame).
    pub fn silence(&mut self, audio: &mut dyn Audio) {
        self.stop(audio);
        self.background.loops().for_each(|played| played.stop(audio));
    }

    /// Keeps the music and the ambience going. Outside a mission their files are those of `layers`.
    pub fn frame(&mut self, audio: &mut dyn Audio, layers: &Layers, focus: Focus, elapsed: Duration) {
        self.focus = focus;
        self.set_options(self.options);
        let (layers, mission) =
            if self.is_played { (&self.bank.layers, Some(&self.setting)) } else { (layers, None) };
        self.background.update(audio, layers, &self.options, (focus, mission), elapsed);
    }

    /// Plays a cue of the menus, in spatial mode. Before any mission its file is that of `layers`.
    pub fn cue(&mut self, audio: &mut dyn Audio, layers: &Layers, cue: Cue) {
        if !self.bank.is_loaded() {
            self.bank.load(audio, layers, &Tables::builtin(), None);
        }
        play_cue(audio, &self.bank, &self.options, cue);
    }

    /// The important sounds of the last moments, oldest first.
    pub fn captions(&self) -> &[Caption] {
        &self.captions.0
    }

    /// Plays the sounds of the tick that has just run.
    pub fn tick(&mut self, audio: &mut dyn Audio, world: &World, ears: impl Into<Ears>) {
        let ears: Ears = ears.into();
        let listener = ears.all()[0];
        let ear = listener.position;
        let moved = self.last_ear.replace(ear).map(|last| ear - last).filter(|moved| moved.length() < CUT);
        if moved.is_none() {
            self.room.forget();
        }
        let is_spatial = self.options.mode == SoundMode::Spatial;
        if is_spatial {
            self.room.probe(world.map(), &self.surfaces, ear);
        }
        audio.set_reverb(if is_spatial { self.room.reverb() } else { Reverb::default() });
        self.captions.age();
        self.voices.ear_move = moved.unwrap_or_default();
        self.voices.advance(audio, world, &ears);
        self.play_world(audio, world, &ears);
        self.play_cues(audio, world, &ears);
        self.is_played = listener.player.is_some();
        if let Some(player) = listener.player {
            self.follow(audio, world, player, ear);
        }
    }

    /// Mixes the playing sounds for where the listener now is and faces. Call it every frame.
    pub fn turn(&self, audio: &mut dyn Audio, ears: impl Into<Ears>) {
        self.voices.turn(audio, &ears.into());
    }

    fn play_world(&mut self, audio: &mut dyn Audio, world: &World, ears: &Ears) {
        let shots = &mut self.shots;
        for &listener in ears.all() {
            let first = shots.len();
            Hearing::new(world, listener, self.options.mode, &self.bank, &self.surfaces)
                .gather(&mut self.dice, shots);
            logic::gather(audio, &mut self.bank, &self.voices, world, listener, shots);
            if ears.all().len() > 1 {
                keep_share(shots, first, ears, listener);
            }
        }
        self.voices.delay_distant(shots, ears);
        if shots.len() > MAX_AT_ONCE {
            shots.select_nth_unstable_by_key(MAX_AT_ONCE, |shot| {
                -level::classic(shot.volume, shot.distance_from(ears.nearest(shot.position).position))
            });
            shots.truncate(MAX_AT_ONCE);
        }
        for shot in shots.drain(..) {
            let listener = ears.nearest(shot.position);
            let gain = self.voices.start(audio, world.map(), listener, &mut self.dice, shot);
            if let Some(caption) = shot.caption.filter(|_| gain >= AUDIBLE || shot.is_distant) {
                self.captions.add(caption, (!shot.is_own).then_some(shot.position), listener.position);
            }
        }
    }

    /// A cue that is for several players is played once.
    fn play_cues(&mut self, audio: &mut dyn Audio, world: &World, ears: &Ears) {
        let mut played = [false; Cue::FILES.len()];
        for (watch, listener) in self.watches.iter_mut().zip(ears.all()) {
            let Some(player) = listener.player else { continue };
            watch.tick(world, player, |cue| {
                if !std::mem::replace(&mut played[cue as usize], true) {
                    play_cue(audio, &self.bank, &self.options, cue);
                }
            });
        }
    }

    /// Lets the music follow what happens to a player.
    fn follow(&mut self, audio: &mut dyn Audio, world: &World, player: PlayerId, ear: Vec3) {
        let own = world.player(player).map(|player| player.human);
        if own.is_some_and(|own| self.mood.tick(world, own)) && self.options.mode == SoundMode::Spatial {
            play_cue(audio, &self.bank, &self.options, Cue::Alert);
            self.captions.add(Msg("caption-alert"), None, ear);
        }
        let setting = &mut self.setting;
        (setting.indoors, setting.intensity) = (self.room.indoors(), self.mood.intensity());
        setting.is_decided = world.ended_at().is_some();
        let music = world.newest(player, Kind::Music).map(|entry| entry.text.as_str());
        if setting.music.as_deref() != music {
            setting.music = music.map(str::to_owned);
        }
    }
}

/// Of the sounds from `first` on, which one listener hears, keeps those that no other plays.
fn keep_share(shots: &mut Vec<OneShot>, first: usize, ears: &Ears, listener: Listener) {
    let mut kept = first;
    for at in first..shots.len() {
        let shot = shots[at];
        // A sound from nowhere is at every listener's own place.
        let is_again = |other: &OneShot| other.sound == shot.sound && other.is_own && !other.varies;
        if ears.nearest(shot.position) == listener && !(shot.is_own && shots[..first].iter().any(is_again)) {
            shots[kept] = shot;
            kept += 1;
        }
    }
    shots.truncate(kept);
}

fn play_cue(audio: &mut dyn Audio, bank: &Bank, options: &SoundOptions, cue: Cue) {
    if let Some(sound) = bank.cue(cue).filter(|_| options.mode == SoundMode::Spatial) {
        let gain = Cue::FILES[cue as usize].1 * level::master(options) * options.cue_volume;
        audio.play_routed(sound.id, Mix::centred(gain), Route::Interface);
    }
}

#[cfg(test)]
mod tests;

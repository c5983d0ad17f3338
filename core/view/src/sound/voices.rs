//! The world's sounds while they are on their way and while they play.

use std::collections::VecDeque;

use glam::Vec3;
use oxops_port::audio::{Audio, Mix, Route, VoiceId};
use oxops_sim::{Map, TICK, World};
use rand_core::Rng;
use rand_pcg::Pcg32;

use super::hearing::OneShot;
use super::logic::Source;
use super::placement::{self, Ear, SPEED_OF_SOUND};
use super::{Ears, Listener, MAX_AT_ONCE, SoundMode, SoundOptions, level};

/// How far a sound's pitch strays each time in spatial mode, so that a burst is not one sample repeated.
const PITCH_SPREAD: f32 = 0.035;
/// A passing bullet's sound moves at this share of its speed, so that the ear can follow it.
const BULLET_DRIFT: f32 = 0.2;
/// The most distant sounds that are on their way.
const MAX_TRAVELLING: usize = 24;
/// The sound of something that runs starts again after this share of it.
const REPEAT_AFTER: f32 = 0.75;

/// A sound that is playing at a place.
#[derive(Debug)]
struct Placed {
    voice: VoiceId,
    shot: OneShot,
    pitch: f32,
    /// How far walls hide it, from 0 to 1.
    hidden: f32,
    age: u32,
}

impl Placed {
    fn ticks(&self) -> f32 {
        self.shot.sound.length.div_duration_f32(TICK)
    }
}

#[derive(Debug)]
pub(super) struct Voices {
    /// With an effects volume that is already lowered behind menus.
    pub(super) options: SoundOptions,
    /// The listener's move in the last tick.
    pub(super) ear_move: Vec3,
    placed: VecDeque<Placed>,
    /// Distant sounds, with the ticks until they arrive.
    travelling: Vec<(u32, OneShot)>,
}

impl Voices {
    pub(super) fn new(options: SoundOptions) -> Self {
        let (placed, travelling) = (VecDeque::with_capacity(MAX_AT_ONCE), Vec::with_capacity(MAX_TRAVELLING));
        Self { options, ear_move: Vec3::ZERO, placed, travelling }
    }

    pub(super) fn clear(&mut self) {
        self.placed.clear();
        self.travelling.clear();
    }

    /// Moves the sounds on by a tick, and ends those of things that have stopped running.
    pub(super) fn advance(&mut self, audio: &mut dyn Audio, world: &World, ears: &Ears) {
        self.placed.retain_mut(|placed| {
            let drifted = Some(placed.shot.position + placed.shot.velocity * BULLET_DRIFT);
            let Some(position) = placed.shot.source.map_or(drifted, |source| source.running_at(world)) else {
                audio.stop(placed.voice);
                return false;
            };
            placed.shot.position = position;
            placed.hidden = placement::hidden(world.map(), ears.nearest(position).position, position);
            placed.age += 1;
            placed.age < placed.ticks() as u32 + 2
        });
    }

    /// Whether the sound of something that runs need not start again yet.
    pub(super) fn is_running(&self, source: Source) -> bool {
        let is_early = |placed: &Placed| (placed.age as f32) < placed.ticks() * REPEAT_AFTER;
        self.placed.iter().any(|placed| placed.shot.source == Some(source) && is_early(placed))
    }

    /// Holds back the distant sounds of a tick for as long as they take to come, and adds those that arrive now.
    pub(super) fn delay_distant(&mut self, shots: &mut Vec<OneShot>, ears: &Ears) {
        for shot in shots.extract_if(.., |shot| shot.is_distant) {
            let ticks =
                (shot.position.distance(ears.nearest(shot.position).position) / SPEED_OF_SOUND) as u32 + 1;
            // A volley is heard as one shot, which keeps voices for what is near.
            let is_apart =
                self.travelling.iter().all(|(left, other)| *left != ticks || other.sound != shot.sound);
            if is_apart && self.travelling.len() < MAX_TRAVELLING {
                self.travelling.push((ticks, shot));
            }
        }
        self.travelling.iter_mut().for_each(|(left, _)| *left -= 1);
        shots.extend(self.travelling.extract_if(.., |(left, _)| *left == 0).map(|(_, shot)| shot));
    }

    /// Starts a sound, and returns its gain at full volume.
    pub(super) fn start(
        &mut self,
        audio: &mut dyn Audio,
        map: &Map,
        listener: Listener,
        dice: &mut Pcg32,
        shot: OneShot,
    ) -> f32 {
        let is_spatial = self.options.mode == SoundMode::Spatial;
        let spread = if is_spatial && shot.varies { PITCH_SPREAD } else { 0.0 };
        let pitch = 1.0 + spread * (dice.next_u32() as i32 as f32 / i32::MAX as f32);
        let hidden = if shot.is_own { 0.0 } else { placement::hidden(map, listener.position, shot.position) };
        // The room is as loud wherever a sound is, so a far one has more of it. In part, as rooms have doors.
        let send = level::spatial_fade(shot.distance_from(listener.position)).powf(-0.5);
        let route = Route::World { send: if is_spatial { send } else { 0.0 } };
        let mix = self.mix(&self.options, listener, &shot, pitch, hidden);
        let voice = audio.play_routed(shot.sound.id, mix, route);
        if shot.source.is_some() || is_spatial && !shot.is_own {
            if self.placed.len() == MAX_AT_ONCE {
                self.placed.pop_front();
            }
            self.placed.push_back(Placed { voice, shot, pitch, hidden, age: 0 });
        }
        let [left, right] = self.mix(&SoundOptions::default(), listener, &shot, pitch, hidden).gain;
        left.max(right)
    }

    /// Mixes the playing sounds for where the listener now is and faces.
    pub(super) fn turn(&self, audio: &mut dyn Audio, ears: &Ears) {
        for Placed { voice, shot, pitch, hidden, .. } in &self.placed {
            audio.adjust(*voice, self.mix(&self.options, ears.nearest(shot.position), shot, *pitch, *hidden));
        }
    }

    fn mix(
        &self,
        options: &SoundOptions,
        listener: Listener,
        shot: &OneShot,
        pitch: f32,
        hidden: f32,
    ) -> Mix {
        if options.mode == SoundMode::Classic {
            let level = level::classic(shot.volume, shot.distance_from(listener.position));
            return Mix::centred(level::gain(level, options) * shot.gain);
        }
        let gain = level::gain(shot.volume, options) * shot.gain;
        if shot.is_own {
            return Mix { speed: pitch, ..Mix::centred(gain) };
        }
        let mut mix =
            Ear { position: listener.position, yaw: listener.yaw }.hear(shot.position, gain, hidden);
        mix.speed = pitch;
        if options.doppler {
            mix.speed *= placement::doppler(shot.position - listener.position, shot.velocity, self.ear_move);
        }
        mix
    }
}

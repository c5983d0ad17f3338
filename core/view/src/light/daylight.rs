//! The light that goes with each sky. Colours here are linear: a surface shows its texel times their square root.

use glam::{Vec3, Vec3A, vec3, vec3a};
use oxops_content::Sun;

use crate::camera::axes;

/// The strength of the sun of a fair day.
const FULL_SUN: f32 = 1.15;
/// What is left of the light indoors, and of a daytime sky's, in a dark mission.
const DARKNESS: f32 = 0.6;
/// The most light that the ground should give off in any colour, and the least share of daylight that is left for it.
const BRIGHTEST_GROUND: f32 = 0.7;
pub(super) const MIN_EXPOSURE: f32 = 0.7;
/// What the walls of a room give off, whatever the sky.
const INDOORS: Vec3A = vec3a(0.59, 0.59, 0.63);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Daylight {
    /// A unit vector.
    pub(super) to_sun: Vec3,
    /// What a surface gets that faces the sun or the moon.
    pub(super) sun: Vec3A,
    pub(super) zenith: Vec3A,
    pub(super) horizon: Vec3A,
    /// What walls give off in the open and under a roof. It stands for all the bounces that are not traced.
    pub(super) outdoors: Vec3A,
    pub(super) indoors: Vec3A,
    /// The least ambient light on a model, which keeps an enemy as plain to see as in the classic look.
    pub(super) least_on_models: f32,
}

struct Sky {
    yaw_deg: f32,
    pitch_deg: f32,
    colour: Vec3,
    strength: f32,
    zenith: Vec3,
    horizon: Vec3,
}

/// None, then a fair day, an overcast one, night, dusk and a desert sunset. Each sun stands where the free sky
/// paints it, which is also the side that OpenXOPS shades lightest. The low ones are raised to reach the streets.
#[rustfmt::skip]
const SKIES: [Sky; 6] = [
    Sky { yaw_deg: 240.0, pitch_deg: 55.0, colour: vec3(0.95, 0.97, 1.0), strength: 0.45, zenith: vec3(0.48, 0.5, 0.56), horizon: vec3(0.46, 0.47, 0.5) },
    Sky { yaw_deg: 250.0, pitch_deg: 42.0, colour: vec3(1.0, 0.86, 0.6), strength: 1.0, zenith: vec3(0.37, 0.44, 0.66), horizon: vec3(0.53, 0.57, 0.69) },
    Sky { yaw_deg: 250.0, pitch_deg: 34.0, colour: vec3(1.0, 0.95, 0.85), strength: 0.3, zenith: vec3(0.64, 0.69, 0.78), horizon: vec3(0.58, 0.61, 0.67) },
    Sky { yaw_deg: 250.0, pitch_deg: 34.0, colour: vec3(0.62, 0.78, 1.0), strength: 0.38, zenith: vec3(0.19, 0.26, 0.43), horizon: vec3(0.22, 0.29, 0.43) },
    Sky { yaw_deg: 255.0, pitch_deg: 20.0, colour: vec3(1.0, 0.55, 0.25), strength: 1.0, zenith: vec3(0.44, 0.45, 0.68), horizon: vec3(0.64, 0.51, 0.56) },
    Sky { yaw_deg: 252.0, pitch_deg: 26.0, colour: vec3(1.0, 0.7, 0.38), strength: 0.95, zenith: vec3(0.46, 0.52, 0.76), horizon: vec3(0.68, 0.6, 0.6) },
];
const NIGHT: usize = 3;

impl Daylight {
    pub(super) fn new(sky: u8, dark: bool, own: Sun) -> Self {
        let number = if usize::from(sky) < SKIES.len() { sky.into() } else { 0 };
        let sky = &SKIES[number];
        let dimming = if dark { DARKNESS } else { 1.0 };
        // The night is dark already.
        let outside = if number == NIGHT { dimming.powf(0.25) } else { dimming };
        let (yaw, pitch) = (own.yaw_deg.unwrap_or(sky.yaw_deg), own.pitch_deg.unwrap_or(sky.pitch_deg));
        let colour = own.colour.map_or(sky.colour, |colour| Vec3::from(colour).powf(2.0));
        let (zenith, horizon) = (Vec3A::from(sky.zenith * outside), Vec3A::from(sky.horizon * outside));
        Self {
            to_sun: axes(yaw.to_radians(), pitch.to_radians())[2],
            sun: (colour * FULL_SUN * own.strength.unwrap_or(sky.strength * outside)).into(),
            zenith,
            horizon,
            outdoors: zenith.midpoint(horizon) * 0.85,
            indoors: INDOORS * dimming,
            least_on_models: if dark { 0.62 } else { 0.85 },
        }
    }

    /// Turns the light out of doors down, as a camera would, if it would bleach a ground of this colour.
    pub(super) fn exposed_for(self, ground: Vec3A) -> Self {
        let brightest = (ground * (self.in_the_open(Vec3::Y) + self.sun * self.to_sun.y)).max_element();
        let exposure = (BRIGHTEST_GROUND / brightest).clamp(MIN_EXPOSURE, 1.0);
        let [sun, zenith, horizon, outdoors] =
            [self.sun, self.zenith, self.horizon, self.outdoors].map(|light| light * exposure);
        Self { sun, zenith, horizon, outdoors, ..self }
    }

    /// What comes from a direction in which there is nothing.
    pub(super) fn sky(&self, direction: Vec3A) -> Vec3A {
        if direction.y < 0.0 { self.outdoors } else { self.horizon.lerp(self.zenith, direction.y) }
    }

    /// The ambient light on a face with nothing round it.
    pub(super) fn in_the_open(&self, normal: Vec3) -> Vec3A {
        self.outdoors.lerp(self.zenith.midpoint(self.horizon), 0.5 + 0.5 * normal.y)
    }
}

pub(super) fn luminance(light: Vec3A) -> f32 {
    light.dot(vec3a(0.3, 0.59, 0.11))
}

//! Steps and bullets on what is not stone. Each is the same two blows, through another material.

use super::gear::rustle;
use super::guns::thump;
use super::track::{Pass, Track, glide};

#[derive(Clone, Copy)]
pub(super) struct Material {
    /// The pitch of the blow itself, and how long it takes to land.
    blow: (f32, f32),
    /// The level of the thud beneath it.
    thud: f32,
    /// The lowest note at which the material rings, for how long, and its level.
    ring: (f32, f32, f32),
    /// The pitch of what is loose on it, its grains in a second, and their level.
    loose: (f32, f32, f32),
    /// The level of bubbles.
    bubbles: f32,
}

const DULL: Material = Material {
    blow: (300.0, 0.006),
    thud: 0.8,
    ring: (200.0, 0.01, 0.0),
    loose: (2000.0, 900.0, 0.0),
    bubbles: 0.0,
};

pub(super) const MATERIALS: [(&str, Material); 9] = [
    ("metal", Material { blow: (1300.0, 0.0006), thud: 0.55, ring: (410.0, 0.05, 0.6), ..DULL }),
    ("wood", Material { blow: (620.0, 0.001), thud: 0.6, ring: (150.0, 0.024, 0.9), ..DULL }),
    ("earth", Material { blow: (330.0, 0.004), loose: (1700.0, 700.0, 0.5), ..DULL }),
    ("grass", Material { blow: (260.0, 0.008), thud: 0.6, loose: (3900.0, 6000.0, 0.4), ..DULL }),
    ("sand", Material { blow: (420.0, 0.014), thud: 0.45, loose: (2300.0, 14_000.0, 0.45), ..DULL }),
    ("snow", Material { blow: (360.0, 0.012), thud: 0.4, loose: (1100.0, 520.0, 1.0), ..DULL }),
    (
        "glass",
        Material {
            blow: (2400.0, 0.0005),
            thud: 0.4,
            ring: (1750.0, 0.022, 0.5),
            loose: (5600.0, 160.0, 0.3),
            ..DULL
        },
    ),
    (
        "water",
        Material { blow: (900.0, 0.012), thud: 0.3, loose: (3000.0, 3000.0, 0.5), bubbles: 0.6, ..DULL },
    ),
    ("cloth", Material { blow: (210.0, 0.007), thud: 1.0, ..DULL }),
];

impl Material {
    /// A boot: the heel, and then the sole. The two feet differ a little.
    pub(super) fn step(self, foot: u32) -> Track {
        let size = 1.0 + foot as f32 * 0.11;
        Track::default()
            .with(0.0, 1.0, self.struck(size, foot))
            .with(0.045 * size, 0.45, self.struck(1.25 / size, foot + 2).high(200.0))
            .with(0.02, 0.05, rustle(0.03, foot + 80))
    }

    /// A bullet: the same, but harder and higher, with a crack.
    pub(super) fn impact(self) -> Track {
        let hard = Self { blow: (self.blow.0, self.blow.1 * 0.2), thud: self.thud * 0.6, ..self };
        Track::default()
            .with(0.0, 1.0, hard.struck(1.9, 4))
            .with(0.0, 0.6, Track::noise(0.04, 82).band(1200.0 + self.blow.0 * 1.5, 0.8).decay(0.0002, 0.004))
            .drive(1.8)
    }

    fn struck(self, tuning: f32, seed: u32) -> Track {
        let ((pitch, attack), (note, time, ring), (grain, grains, loose)) =
            (self.blow, self.ring, self.loose);
        let seed = seed * 7 + pitch as u32;
        let modes = [(1.0, 1.0, 1.0), (1.73, 0.8, 0.9), (2.91, 0.6, 0.7), (4.63, 0.4, 0.5)];
        let bubble = |hertz: f32| Track::tone(0.1, glide(hertz, hertz * 2.2, 0.05)).decay(0.003, 0.018);
        let grit =
            Track::grit(0.28, grains, seed + 1).sweep(Pass::Band, 1.3, glide(grain * 1.3, grain, 0.05));
        Track::default()
            .with(0.0, self.thud, thump(82.0 * tuning, 0.018))
            .with(
                0.0,
                0.8,
                Track::noise(0.15, seed).band(pitch * tuning, 1.0).decay(attack, 0.008 + attack * 1.5),
            )
            .with(
                0.0,
                ring,
                Track::ring(&modes.map(|(ratio, level, lasts)| (note * tuning * ratio, level, time * lasts))),
            )
            .with(0.003, loose, grit.decay(0.004 + attack * 1.5, 0.04))
            .with(0.03, self.bubbles, bubble(430.0 * tuning))
            .with(0.075, self.bubbles * 0.6, bubble(690.0 * tuning))
    }
}

//! Shots and the explosion.
//!
//! A shot is built as it happens: the shock wave, the bullet's crack, the roar of the gas, the thump of a
//! large calibre, the gun's moving parts, and last the land answering. A class of weapon is a balance of these.

use super::gear::{clack, slide};
use super::track::{Pass, Track, glide};

pub(super) struct Gun {
    /// The level of the supersonic crack.
    crack: f32,
    /// The pitch at which the gas roars, and how long it does.
    roar: (f32, f32),
    /// The pitch of the thump, and its level.
    thump: (f32, f32),
    /// When the action closes, and its pitch.
    action: (f32, f32),
    /// The level of the echo, and how long it rolls.
    tail: (f32, f32),
}

pub(super) const PISTOL: Gun = Gun {
    crack: 0.55,
    roar: (1500.0, 0.014),
    thump: (170.0, 0.4),
    action: (0.055, 3300.0),
    tail: (0.1, 0.08),
};
pub(super) const SUBMACHINE_GUN: Gun = Gun {
    crack: 0.3,
    roar: (950.0, 0.018),
    thump: (135.0, 0.55),
    action: (0.038, 2500.0),
    tail: (0.09, 0.075),
};
pub(super) const HEAVY_SUBMACHINE_GUN: Gun =
    Gun { crack: 0.2, roar: (560.0, 0.026), thump: (100.0, 0.75), action: (0.05, 1900.0), tail: (0.11, 0.1) };
pub(super) const CARBINE: Gun = Gun {
    crack: 1.0,
    roar: (1900.0, 0.024),
    thump: (115.0, 0.55),
    action: (0.045, 2900.0),
    tail: (0.14, 0.13),
};
pub(super) const RIFLE: Gun =
    Gun { crack: 0.75, roar: (820.0, 0.036), thump: (88.0, 0.7), action: (0.06, 1600.0), tail: (0.17, 0.15) };
pub(super) const MACHINE_GUN: Gun =
    Gun { crack: 0.7, roar: (620.0, 0.03), thump: (70.0, 1.0), action: (0.03, 1250.0), tail: (0.16, 0.16) };
pub(super) const MAGNUM: Gun =
    Gun { crack: 0.6, roar: (700.0, 0.05), thump: (78.0, 0.9), action: (0.075, 2200.0), tail: (0.2, 0.18) };
pub(super) const SHOTGUN: Gun =
    Gun { crack: 0.15, roar: (380.0, 0.08), thump: (58.0, 1.0), action: (0.16, 1100.0), tail: (0.22, 0.2) };
pub(super) const SNIPER_RIFLE: Gun =
    Gun { crack: 1.3, roar: (1150.0, 0.05), thump: (64.0, 0.85), action: (0.09, 2000.0), tail: (0.26, 0.34) };

impl Gun {
    pub(super) fn fire(&self) -> Track {
        let ((pitch, time), (depth, weight), (echo, roll)) = (self.roar, self.thump, self.tail);
        let seed = pitch as u32;
        let gas = Track::noise(time * 8.0, seed).sweep(Pass::Low, 0.8, glide(11_000.0, pitch, time * 0.6));
        let report = Track::default()
            .with(0.0, 0.9, Track::shock(0.6 / pitch))
            .with(
                0.0,
                self.crack,
                Track::noise(0.06, seed + 1).high(2500.0).low(11_000.0).decay(0.0001, 0.007),
            )
            .with(0.0, 0.9, gas.decay(0.0004, time))
            .with(0.001, 0.8, Track::noise(time * 9.0, seed + 2).band(pitch, 1.6).decay(0.001, time * 1.2))
            .with(0.001, weight, thump(depth, 3.0 / depth))
            .drive(3.0);
        let slap = report.clone().high(200.0).low(1800.0);
        Track::default()
            .with(0.0, 1.0, report)
            .with(self.action.0, 0.2, clack(self.action.1))
            .with(0.008, echo * 1.6, rumble(roll, pitch * 2.5, seed + 3))
            .with(roll * 0.62, echo * 0.55, slap.clone())
            .with(roll * 1.37, echo * 0.25, slap.low(900.0))
    }

    /// How long its file is.
    pub(super) fn length(&self) -> f32 {
        self.tail.1 * 4.5
    }
}

/// With the blast gone, a puff of gas and the bolt are what is left.
pub(super) fn silenced() -> Track {
    Track::default()
        .with(
            0.0,
            0.8,
            Track::noise(0.2, 1).sweep(Pass::Band, 1.4, glide(3400.0, 900.0, 0.02)).decay(0.002, 0.02),
        )
        .with(0.0, 0.45, thump(190.0, 0.012))
        .with(0.004, 0.1, Track::noise(0.25, 2).band(5200.0, 1.0).decay(0.01, 0.035))
        .with(0.012, 0.1, slide(0.03, 2400.0, 3600.0))
        .with(0.045, 0.5, clack(2700.0))
}

pub(super) fn explosion() -> Track {
    let fireball = Track::noise(1.6, 3).sweep(Pass::Low, 0.8, glide(7000.0, 240.0, 0.07)).decay(0.002, 0.22);
    let blast = Track::default()
        .with(0.0, 1.0, Track::shock(0.006))
        .with(0.0, 0.5, Track::noise(0.15, 4).high(1500.0).low(9000.0).decay(0.0002, 0.018))
        .with(0.0, 1.0, fireball)
        .with(0.004, 0.9, thump(40.0, 0.17))
        .with(0.02, 0.6, Track::noise(1.6, 5).band(190.0, 0.9).decay(0.02, 0.3))
        .drive(3.5);
    Track::default()
        .with(0.0, 1.0, blast)
        .with(0.06, 0.4, rumble(0.6, 1200.0, 6))
        .with(0.25, 0.1, Track::grit(2.0, 260.0, 7).band(2600.0, 1.8).decay(0.25, 0.4))
        .with(0.4, 0.09, Track::grit(1.8, 40.0, 8).band(700.0, 4.0).decay(0.2, 0.45))
}

/// A shot from far off: the air has taken the crack and left a pop, which the land answers.
pub(super) fn distant_shot(hertz: f32) -> Track {
    let seed = hertz as u32;
    let pop = Track::default()
        .with(0.0, 1.0, Track::noise(0.2, seed).band(hertz, 1.1).low(hertz * 2.2).decay(0.002, 0.02))
        .with(0.0, 0.6, thump(hertz * 0.24, 0.022));
    Track::default()
        .with(0.0, 1.0, pop.clone())
        .with(0.02, 0.34, rumble(0.26, hertz * 1.6, seed + 1))
        .with(0.19, 0.24, pop.clone().low(hertz))
        .with(0.43, 0.11, pop.low(hertz * 0.6))
}

/// Likewise an explosion, which is more thunder than bang.
pub(super) fn distant_explosion() -> Track {
    Track::default()
        .with(0.0, 1.0, thump(46.0, 0.16))
        .with(0.0, 0.9, Track::noise(1.2, 60).low(330.0).low(600.0).decay(0.008, 0.16))
        .with(0.1, 0.55, rumble(0.7, 420.0, 61))
}

/// A rocket leaving its tube, and its motor going away.
pub(super) fn rocket() -> Track {
    let motor = Track::noise(1.4, 62).sweep(Pass::Band, 0.9, glide(2600.0, 520.0, 0.35)).decay(0.04, 0.33);
    Track::default()
        .with(0.0, 0.9, thump(70.0, 0.06))
        .with(0.0, 0.8, Track::noise(0.4, 63).low(1400.0).decay(0.001, 0.05))
        .with(0.01, 0.9, motor)
        .with(0.05, 0.25, Track::grit(1.0, 500.0, 64).band(1500.0, 1.2).decay(0.05, 0.25))
        .drive(2.0)
}

/// A drum-like drop in pitch down to `hertz`, which is felt as weight.
pub(super) fn thump(hertz: f32, time: f32) -> Track {
    Track::tone(time * 7.0, glide(hertz * 2.6, hertz, time * 0.35)).decay(0.001, time)
}

/// The sound coming back from all around, ever duller, and in waves.
pub(super) fn rumble(time: f32, hertz: f32, seed: u32) -> Track {
    let waves = |now: f32| 1.0 + 0.25 * libm::sinf(now * 5.1 / time) + 0.15 * libm::sinf(now * 13.7 / time);
    Track::noise(time * 5.0, seed)
        .sweep(Pass::Low, 0.7, glide(hertz, 260.0, time))
        .high(55.0)
        .decay(0.02, time)
        .map(|now, sample| sample * waves(now))
}

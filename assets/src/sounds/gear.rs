//! Boots, cloth and the moving parts of guns.

use super::guns::thump;
use super::track::{Pass, Track};

/// Two small steel parts meeting.
pub(super) fn clack(hertz: f32) -> Track {
    let modes = [(0.43, 0.5, 0.009), (1.0, 1.0, 0.008), (1.62, 0.7, 0.006), (2.47, 0.45, 0.004)];
    Track::default()
        .with(0.0, 0.7, Track::ring(&modes.map(|(ratio, level, decay)| (hertz * ratio, level, decay))))
        .with(0.0, 1.0, Track::noise(0.03, hertz as u32).band(hertz * 1.3, 0.8).decay(0.0002, 0.003))
}

/// Steel sliding over steel, from one pitch to another.
pub(super) fn slide(length: f32, from: f32, to: f32) -> Track {
    Track::noise(length, from as u32)
        .sweep(Pass::Band, 3.5, |now| from + (to - from) * now / length)
        .map(|now, sample| sample * libm::sinf(std::f32::consts::PI * now / length))
}

pub(super) fn rustle(time: f32, seed: u32) -> Track {
    Track::noise(time * 7.0, seed).band(1900.0, 0.6).low(5000.0).decay(time, time)
}

/// A boot: the heel, then the sole rolling down on grit. The two feet differ a little.
pub(super) fn step(foot: u32) -> Track {
    let (seed, size) = (30 + foot * 10, 1.0 + foot as f32 * 0.13);
    Track::default()
        .with(0.0, 0.7, thump(88.0 * size, 0.016))
        .with(0.0, 1.0, Track::noise(0.1, seed).band(480.0 * size, 1.1).decay(0.0015, 0.012))
        .with(0.042 * size, 0.5, Track::noise(0.12, seed + 1).band(900.0 / size, 0.9).decay(0.004, 0.016))
        .with(0.004, 0.25, Track::grit(0.2, 900.0, seed + 2).band(3100.0, 1.2).decay(0.03, 0.03))
        .with(0.02, 0.06, rustle(0.03, seed + 3))
}

/// Both boots at once, and everything carried following them down.
pub(super) fn landing() -> Track {
    Track::default()
        .with(0.0, 1.0, thump(62.0, 0.04))
        .with(0.0, 0.7, step(0))
        .with(0.028, 0.6, step(1))
        .with(0.02, 0.16, rustle(0.05, 50))
        .with(0.075, 0.14, clack(2100.0))
        .with(0.125, 0.07, clack(3000.0))
}

/// The catch, the magazine sliding out, and a hand in a pouch.
pub(super) fn magazine_out() -> Track {
    Track::default()
        .with(0.0, 0.7, clack(3100.0))
        .with(0.05, 0.3, slide(0.13, 2600.0, 1300.0))
        .with(0.175, 0.6, clack(1500.0))
        .with(0.24, 0.12, rustle(0.06, 51))
}

/// The magazine slapped home, and the bolt drawn and let go.
pub(super) fn magazine_in() -> Track {
    Track::default()
        .with(0.0, 0.22, slide(0.07, 1300.0, 2300.0))
        .with(0.065, 0.8, clack(1350.0))
        .with(0.065, 0.4, thump(170.0, 0.012))
        .with(0.21, 0.28, slide(0.08, 1900.0, 3400.0))
        .with(0.285, 0.45, clack(3200.0))
        .with(0.36, 1.0, clack(1900.0))
        .with(0.36, 0.4, thump(210.0, 0.01))
}

/// A gun caught up by its sling.
pub(super) fn pick_up() -> Track {
    Track::default()
        .with(0.0, 0.3, rustle(0.04, 52))
        .with(0.04, 0.5, clack(2400.0))
        .with(0.125, 0.9, clack(1450.0))
        .with(0.125, 0.4, thump(150.0, 0.014))
}

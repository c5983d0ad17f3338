//! The band. An instrument plays a frequency for so many seconds, and may ring on.

use libm::sinf;

use super::guns::thump;
use super::track::{Pass, Track, glide};

pub(super) type Instrument = fn(f32, f32) -> Track;

/// Sawtooths a little out of tune with each other, which beat as a section of players does.
fn section(hertz: f32, length: f32, spread: f32) -> Track {
    [-1.0, 0.13, 1.0].into_iter().fold(Track::default(), |sum, side| {
        sum.with(0.0, 1.0, Track::saw(length, |_| hertz * (1.0 + side * spread)))
    })
}

/// Slow, dark strings, which overlap the next chord.
pub(super) fn pad(hertz: f32, length: f32) -> Track {
    section(hertz, length + 1.1, 0.0045).low(520.0 + 1.6 * hertz).swell(0.9, 1.3)
}

/// Short strokes of the bow.
pub(super) fn strings(hertz: f32, length: f32) -> Track {
    section(hertz, length + 0.12, 0.006)
        .sweep(Pass::Low, 0.9, glide(4200.0, 1300.0, 0.07))
        .high(180.0)
        .decay(0.006, length * 0.7)
        .swell(0.001, 0.1)
}

/// Brass, which opens as it is blown, and takes on vibrato.
pub(super) fn horn(hertz: f32, length: f32) -> Track {
    let pitch = |now: f32| hertz * (1.0 + 0.004 * (now * 1.5).min(1.0) * sinf(now * 31.0));
    Track::saw(length + 0.2, pitch)
        .with(0.0, 0.6, Track::saw(length + 0.2, |_| hertz * 1.003))
        .sweep(Pass::Low, 0.9, glide(hertz * 1.2, hertz * 3.2 + 350.0, 0.11))
        .swell(0.05, 0.25)
}

/// An electric piano.
pub(super) fn keys(hertz: f32, length: f32) -> Track {
    Track::modulated(length + 1.2, hertz, 1.0, glide(1.7, 0.35, 0.25))
        .decay(0.003, 0.85)
        .with(0.0, 0.1, Track::tone(0.4, |_| hertz * 4.0).decay(0.001, 0.06))
        .swell(0.001, 1.0)
}

/// A muted string.
pub(super) fn pluck(hertz: f32, _: f32) -> Track {
    Track::saw(0.9, |_| hertz)
        .sweep(Pass::Low, 1.1, glide(hertz * 7.0, hertz * 1.3, 0.06))
        .decay(0.002, 0.2)
        .swell(0.001, 0.3)
}

/// A small bell.
pub(super) fn bell(hertz: f32, length: f32) -> Track {
    Track::modulated(length * 5.0, hertz, 3.0, glide(1.1, 0.1, length * 0.4))
        .decay(0.002, length)
        .swell(0.001, length)
}

/// A round, held bass.
pub(super) fn low_bass(hertz: f32, length: f32) -> Track {
    Track::modulated(length + 0.2, hertz, 1.0, |_| 0.8).high(25.0).swell(0.08, 0.35)
}

/// A bass with a bite.
pub(super) fn bass(hertz: f32, length: f32) -> Track {
    Track::saw(length, |_| hertz)
        .sweep(Pass::Low, 1.6, glide(1500.0, 260.0, 0.05))
        .with(0.0, 0.7, Track::tone(length, |_| hertz))
        .drive(1.6)
        .swell(0.004, length * 0.35)
}

/// A big drum, tuned to the frequency.
pub(super) fn drum(hertz: f32, _: f32) -> Track {
    Track::default()
        .with(0.0, 1.0, thump(hertz, 0.085))
        .with(0.0, 0.3, Track::noise(0.15, 70).band(hertz * 9.0, 0.8).decay(0.0005, 0.014))
        .drive(1.5)
}

pub(super) fn snare(hertz: f32, _: f32) -> Track {
    Track::default()
        .with(0.0, 0.7, thump(hertz, 0.025))
        .with(0.0, 1.0, Track::noise(0.4, 71).high(900.0).low(6500.0).decay(0.001, 0.055))
        .drive(1.4)
}

/// A cymbal that rings for the note's length, whatever its frequency.
pub(super) fn cymbal(_: f32, length: f32) -> Track {
    Track::noise(length * 1.6, 72).high(5500.0).low(12_000.0).decay(0.001, length * 0.22)
}

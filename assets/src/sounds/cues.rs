//! Sounds that tell the player something and come from nowhere. Those with a pitch are in the music's key.

use super::gear::clack;
use super::guns::thump;
use super::instruments::{bell, cymbal, drum, horn, keys, pad, strings};
use super::score::phrase;
use super::track::{Pass, Track, glide};

pub(super) fn menu_move() -> Track {
    Track::ring(&[(1174.7, 1.0, 0.008), (2349.3, 0.3, 0.004)])
}

pub(super) fn menu_accept() -> Track {
    phrase(bell, 0.045, "a5 d6")
}

pub(super) fn menu_back() -> Track {
    phrase(bell, 0.04, "d5 a4")
}

/// A dry tick, high enough to be heard through the shot that earned it.
pub(super) fn hit() -> Track {
    Track::ring(&[(2349.3, 1.0, 0.009), (3520.0, 0.6, 0.006)]).with(0.0, 0.5, clack(4200.0))
}

pub(super) fn kill() -> Track {
    Track::default()
        .with(0.0, 0.8, hit())
        .with(0.05, 1.0, Track::ring(&[(1174.7, 1.0, 0.04), (1760.0, 0.6, 0.03)]))
        .with(0.05, 0.7, thump(147.0, 0.025))
}

/// A blow as it is heard from inside.
pub(super) fn hurt() -> Track {
    Track::default()
        .with(0.0, 1.0, thump(58.0, 0.055))
        .with(
            0.0,
            0.6,
            Track::noise(0.3, 100).sweep(Pass::Low, 1.2, glide(1500.0, 180.0, 0.03)).decay(0.002, 0.05),
        )
        .drive(2.2)
}

/// Two last heartbeats, under a ringing in the ears.
pub(super) fn death() -> Track {
    Track::default()
        .with(0.0, 1.0, hurt())
        .with(0.0, 0.05, Track::tone(2.2, |_| 2960.0).decay(0.15, 0.6))
        .with(0.0, 0.4, Track::saw(1.8, glide(147.0, 49.0, 0.5)).low(420.0).decay(0.03, 0.5))
        .with(0.7, 0.6, thump(46.0, 0.06))
        .with(0.95, 0.35, thump(42.0, 0.07))
}

/// A stab of strings a semitone apart: you have been seen.
pub(super) fn alert() -> Track {
    ["d4:0.5 d4:3", "a4:0.5 a4:3", "-:0.5 eb5:3"]
        .into_iter()
        .fold(Track::default(), |sum, line| sum.with(0.0, 0.6, phrase(strings, 0.25, line)))
        .with(0.125, 0.9, drum(55.0, 0.0))
}

/// A radio opening its squelch.
pub(super) fn radio() -> Track {
    let chirp = |hertz: f32| Track::modulated(0.06, hertz, 2.0, |_| 0.5).swell(0.004, 0.01);
    Track::default()
        .with(0.0, 0.5, Track::noise(0.09, 101).band(1900.0, 1.2).swell(0.004, 0.02))
        .with(0.09, 0.8, chirp(1174.7))
        .with(0.165, 0.8, chirp(1760.0))
        .with(0.22, 0.2, Track::noise(0.2, 102).band(1700.0, 1.0).decay(0.005, 0.05))
}

pub(super) fn objective() -> Track {
    phrase(keys, 0.09, "d5 a5 d6:2")
}

pub(super) fn objective_failed() -> Track {
    phrase(keys, 0.16, "a4 eb4 d4:2")
}

fn ending(tune: &str, harmony: [&str; 3], drums: &str) -> Track {
    harmony
        .into_iter()
        .fold(Track::default(), |sum, line| sum.with(0.0, 0.3, phrase(pad, 0.42, line)))
        .with(0.0, 0.6, phrase(horn, 0.42, tune))
        .with(0.0, 0.7, phrase(drum, 0.42, drums))
}

/// The theme's opening, which for once ends in the major.
pub(super) fn win() -> Track {
    let harmony = ["bb2:1.5 c3:1.5 d3:4", "f3:1.5 g3:1.5 a3:4", "d4:1.5 e4:1.5 f#4:4"];
    ending("d4 a3:0.5 d4:0.75 e4:0.75 a4:4", harmony, "a1:1.5 a1 a1:0.5 d2").with(
        1.26,
        0.12,
        cymbal(0.0, 2.5),
    )
}

/// A line that sinks to the keynote.
pub(super) fn lose() -> Track {
    ending("f4:1.5 eb4:1.5 d4:4", ["bb2:1.5 g2:1.5 d2:4", "d3:1.5 eb3:1.5 f3:4", "bb3:3 a3:4"], "a1:3 f1")
}

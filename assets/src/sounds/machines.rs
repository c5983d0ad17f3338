//! The stock sounds of doors, switches and alarms, which a mission's logic asks for by name.

use libm::sinf;

use super::gear::{clack, slide};
use super::guns::{rumble, thump};
use super::track::{Track, glide};

pub(super) fn beep() -> Track {
    Track::modulated(0.12, 1760.0, 2.0, |_| 0.35).swell(0.004, 0.02)
}

pub(super) fn switch() -> Track {
    Track::default().with(0.0, 0.5, clack(2600.0)).with(0.06, 1.0, clack(1300.0)).with(
        0.06,
        0.5,
        thump(160.0, 0.012),
    )
}

/// A bolt drawn back.
pub(super) fn unlock() -> Track {
    Track::default()
        .with(0.0, 0.6, clack(2200.0))
        .with(0.04, 0.35, slide(0.13, 1200.0, 2400.0))
        .with(0.17, 1.0, clack(950.0))
        .with(0.17, 0.7, thump(120.0, 0.022))
}

/// A handle rattled twice against its bolt.
pub(super) fn locked() -> Track {
    let rattle = Track::default().with(0.0, 1.0, clack(820.0)).with(0.0, 0.7, thump(135.0, 0.016)).with(
        0.03,
        0.4,
        clack(1500.0),
    );
    Track::default().with(0.0, 1.0, rattle.clone()).with(0.14, 0.8, rattle)
}

/// Something heavy reaching its stop.
pub(super) fn clunk() -> Track {
    Track::default()
        .with(0.0, 1.0, thump(68.0, 0.045))
        .with(0.0, 0.6, Track::ring(&[(187.0, 1.0, 0.05), (331.0, 0.7, 0.045), (562.0, 0.5, 0.03)]))
        .with(0.012, 0.4, clack(1100.0))
}

/// An electric motor, with the whine of its gears.
fn motor(length: f32, hertz: f32) -> Track {
    Track::saw(length, |_| hertz).low(hertz * 6.0).with(0.0, 0.12, Track::tone(length, |_| hertz * 9.0))
}

/// What the game plays again and again while something runs, each time starting in the last one's last quarter.
fn running(length: f32, track: Track) -> Track {
    track.map(|now, sample| sample * (4.0 * now / length).min(1.0))
}

/// A leaf on rollers.
pub(super) fn door() -> Track {
    let rollers =
        Track::noise(0.8, 90).band(420.0, 1.2).map(|now, sample| sample * (1.0 + 0.35 * sinf(now * 95.0)));
    running(0.8, Track::default().with(0.0, 1.0, rollers).with(0.0, 0.3, motor(0.8, 150.0)))
}

/// A winch with a weight on it.
pub(super) fn lift() -> Track {
    let winch = Track::default()
        .with(0.0, 0.6, motor(1.2, 66.67))
        .with(0.0, 0.7, Track::noise(1.2, 91).band(260.0, 1.0))
        .with(0.0, 0.12, Track::grit(1.2, 22.0, 92).band(1300.0, 6.0));
    running(1.2, winch)
}

/// A rocket's motor.
pub(super) fn rocket_flight() -> Track {
    let flame = Track::default().with(0.0, 1.0, Track::noise(0.6, 97).band(1100.0, 0.7).low(4500.0)).with(
        0.0,
        0.6,
        Track::grit(0.6, 400.0, 98).band(420.0, 1.2),
    );
    running(0.6, flame)
}

/// A pane giving way, and its pieces landing.
pub(super) fn shatter() -> Track {
    let burst = Track::default()
        .with(0.0, 1.0, Track::noise(0.5, 93).high(1800.0).low(10_000.0).decay(0.0005, 0.06))
        .with(0.0, 0.7, thump(120.0, 0.025));
    [2900.0, 4100.0, 5300.0, 7100.0].into_iter().fold(burst, |sum, hertz| {
        sum.with(0.03, 0.35, Track::grit(1.0, 34.0, hertz as u32).band(hertz, 70.0).decay(0.1, 0.3))
    })
}

/// A klaxon that whoops three times.
pub(super) fn alarm() -> Track {
    let whoop = Track::saw(0.62, glide(330.0, 740.0, 0.22))
        .band(1300.0, 1.1)
        .drive(2.0)
        .low(3600.0)
        .swell(0.04, 0.07);
    let thrice = (0..3).fold(Track::default(), |sum, count| sum.with(count as f32 * 0.8, 1.0, whoop.clone()));
    thrice.clone().with(0.13, 0.25, thrice.low(1100.0))
}

/// The ground shaking, with grit coming down.
pub(super) fn tremor() -> Track {
    Track::default()
        .with(0.0, 1.0, rumble(0.9, 300.0, 94).swell(0.35, 1.0))
        .with(0.0, 0.7, Track::noise(3.0, 95).band(62.0, 2.0).swell(0.5, 2.0))
        .with(0.5, 0.1, Track::grit(2.4, 90.0, 96).band(1500.0, 2.0).swell(0.5, 1.5))
}

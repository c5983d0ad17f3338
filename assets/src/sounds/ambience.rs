//! What is heard of a place when nothing happens: one loop for each sky, and one for indoors.

use std::f32::consts::TAU;

use libm::sinf;

use super::gear::clack;
use super::guns::rumble;
use super::mix::{Mix, place};
use super::track::{Pass, Track, glide};

const LENGTH: f32 = 26.0;
const LOUDNESS: f64 = -30.0;

type Place = fn(&mut Mix);

/// A mission with no sky has `sky0`.
pub(super) const PLACES: [(&str, Place); 7] = [
    ("sky0", still_air),
    ("sky1", fair_day),
    ("sky2", overcast),
    ("sky3", city_at_night),
    ("sky4", city_at_dusk),
    ("sky5", desert),
    ("indoors", indoors),
];

pub(super) fn file(fill: Place) -> Vec<u8> {
    let mut mix = Mix::new(LENGTH);
    fill(&mut mix);
    mix.master(LOUDNESS, 2)
}

/// From 0 to 1, slowly and unevenly. The ears' seeds are neighbours, so a gust passes from one to the other.
fn gust(now: f32, seed: u32) -> f32 {
    let turn = TAU * now / LENGTH + seed as f32 * 0.09;
    0.5 + 0.27 * sinf(2.0 * turn) + 0.16 * sinf(5.0 * turn + 1.0) + 0.07 * sinf(11.0 * turn + 2.0)
}

/// Noise that grows louder and higher with each gust. It whistles if its band is sharp.
fn wind(mix: &mut Mix, level: f32, seed: u32, hertz: f32, sharpness: f32) {
    mix.bed(level, seed, |length, seed| {
        let gusts: Vec<_> =
            (0..=(length * 200.0) as u32).map(|step| gust(step as f32 / 200.0, seed)).collect();
        let gust = |now: f32| gusts[(now * 200.0) as usize];
        Track::noise(length, seed)
            .sweep(Pass::Band, sharpness, |now| hertz * (0.65 + 0.7 * gust(now)))
            .low(hertz * 2.5)
            .map(|now, sample| sample * (0.35 + gust(now) * gust(now)))
    });
}

/// The sum of far engines or fans.
fn murmur(mix: &mut Mix, level: f32, seed: u32, hertz: f32) {
    mix.bed(level, seed, |length, seed| Track::noise(length, seed).low(hertz).high(45.0));
}

/// Plays a sound at each time, pan and level.
fn scatter(mix: &mut Mix, sound: Track, hall: f32, times: &[(f32, f32, f32)]) {
    let samples = sound.normalised();
    for &(at, pan, level) in times {
        mix.add(at, place(level, pan, hall), &samples);
    }
}

/// Whistles in a row, each gliding between two frequencies, and the row itself drifting by a factor.
fn song(count: u32, gap: f32, (from, to): (f32, f32), drift: f32) -> Track {
    (0..count).fold(Track::default(), |sum, index| {
        let (share, length) = (index as f32 / count as f32, gap * 0.62);
        let tuning = 1.0 + (drift - 1.0) * share;
        let whistle = Track::tone(length, glide(from * tuning, to * tuning, length * 0.5));
        sum.with(
            index as f32 * gap,
            0.55 + 0.45 * sinf(3.0 * share),
            whistle.swell(length * 0.25, length * 0.5),
        )
    })
}

fn crow() -> Track {
    let caw = |hertz: f32| {
        Track::saw(0.3, |now| hertz * (1.0 - 0.5 * now) * (1.0 + 0.06 * sinf(now * 430.0)))
            .band(1250.0, 2.2)
            .swell(0.04, 0.16)
    };
    Track::default().with(0.0, 1.0, caw(520.0)).with(0.48, 0.85, caw(505.0)).with(0.99, 0.6, caw(480.0))
}

fn cricket(mix: &mut Mix, hertz: f32, chirps: u32, pan: f32, level: f32) {
    let chirp = song(3, 0.034, (hertz, hertz * 0.97), 1.0).normalised();
    for index in (0..chirps).filter(|index| index % 17 < 13) {
        let at = LENGTH * (index as f32 + 0.1 * sinf(index as f32 * 2.3) + 0.1) / chirps as f32;
        mix.add(at, place(level, pan, 0.3), &chirp);
    }
}

/// A car going by some streets away, from one side to the other.
fn car(mix: &mut Mix, at: f32, side: f32, level: f32) {
    for (delay, pan, hertz) in [(0.0, side, 620.0), (1.5, -side, 470.0)] {
        let tyres = Track::noise(5.0, hertz as u32 + at as u32).band(hertz, 0.9).low(1500.0).swell(2.4, 2.6);
        scatter(mix, tyres, 0.3, &[(at + delay, pan, level)]);
    }
}

fn still_air(mix: &mut Mix) {
    murmur(mix, 0.8, 1, 150.0);
    wind(mix, 0.6, 2, 330.0, 0.9);
}

fn fair_day(mix: &mut Mix) {
    wind(mix, 0.8, 3, 380.0, 0.7);
    wind(mix, 0.1, 4, 3000.0, 0.6);
    let finch = song(9, 0.085, (4700.0, 3300.0), 0.8).with(0.82, 0.9, song(1, 0.26, (2700.0, 4200.0), 1.0));
    scatter(mix, finch, 0.5, &[(1.5, -0.7, 0.16), (11.2, -0.6, 0.12), (19.4, 0.3, 0.05)]);
    let tit = song(4, 0.34, (4300.0, 4100.0), 1.0).with(0.17, 0.8, song(4, 0.34, (3300.0, 3200.0), 1.0));
    scatter(mix, tit, 0.6, &[(6.1, 0.75, 0.09), (15.8, 0.65, 0.12)]);
    let sparrow = song(2, 0.13, (3100.0, 4500.0), 1.05);
    scatter(
        mix,
        sparrow,
        0.4,
        &[(4.0, 0.2, 0.07), (9.1, 0.4, 0.05), (13.9, -0.2, 0.08), (22.6, -0.4, 0.1), (23.7, -0.4, 0.07)],
    );
}

fn overcast(mix: &mut Mix) {
    wind(mix, 1.0, 5, 300.0, 0.9);
    wind(mix, 0.22, 6, 760.0, 5.0);
    wind(mix, 0.07, 7, 2600.0, 0.6);
    scatter(mix, crow(), 0.9, &[(5.0, 0.6, 0.1), (20.5, -0.5, 0.045)]);
    scatter(mix, rumble(1.3, 190.0, 8).swell(0.7, 2.0), 0.3, &[(12.0, -0.3, 0.7)]);
}

fn city_at_night(mix: &mut Mix) {
    murmur(mix, 0.9, 9, 190.0);
    wind(mix, 0.25, 10, 520.0, 0.7);
    cricket(mix, 4350.0, 51, -0.65, 0.045);
    cricket(mix, 4800.0, 68, 0.7, 0.025);
    car(mix, 14.0, 0.7, 0.3);
    let siren = Track::tone(7.0, |now| 830.0 + 150.0 * sinf(now * 2.4)).swell(3.0, 3.5);
    scatter(mix, siren, 1.5, &[(2.0, -0.4, 0.008)]);
}

fn city_at_dusk(mix: &mut Mix) {
    murmur(mix, 1.0, 11, 260.0);
    wind(mix, 0.35, 12, 700.0, 0.6);
    car(mix, 1.0, -0.8, 0.5);
    car(mix, 9.5, 0.7, 0.35);
    car(mix, 18.0, -0.6, 0.45);
    let horn = Track::saw(0.45, |_| 392.0).with(0.0, 1.0, Track::saw(0.45, |_| 486.0)).band(900.0, 1.0);
    scatter(mix, horn.swell(0.03, 0.08), 1.4, &[(7.3, 0.55, 0.035)]);
    scatter(mix, song(3, 0.3, (6000.0, 5000.0), 0.93), 0.6, &[(14.6, -0.5, 0.035), (23.0, 0.4, 0.025)]);
}

fn desert(mix: &mut Mix) {
    wind(mix, 1.0, 13, 240.0, 0.8);
    wind(mix, 0.3, 14, 930.0, 9.0);
    wind(mix, 0.12, 15, 3800.0, 0.8);
    let hawk = Track::tone(1.0, |now| (2900.0 - 700.0 * now) * (1.0 + 0.02 * sinf(now * 380.0)));
    scatter(mix, hawk.swell(0.08, 0.7), 1.2, &[(16.0, 0.5, 0.035)]);
}

/// Air in the ducts, the mains, and a building that settles.
fn indoors(mix: &mut Mix) {
    murmur(mix, 1.0, 16, 170.0);
    mix.bed(0.2, 17, |length, seed| Track::noise(length, seed).band(640.0, 0.8).low(1800.0));
    // Whole numbers of cycles, so that the hum meets itself at the join.
    for (hertz, level) in [(100.0, 0.05), (200.0, 0.02), (300.0, 0.008)] {
        let second = Track::modulated(1.0, hertz, 0.0, |_| 0.0).normalised();
        (0..LENGTH as u32).for_each(|at| mix.add(at as f32, place(level, 0.1, 0.0), &second));
    }
    scatter(mix, clack(520.0).low(1400.0), 1.5, &[(6.0, -0.6, 0.12), (6.45, -0.6, 0.06), (19.0, 0.7, 0.08)]);
}

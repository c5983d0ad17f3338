//! The music: one theme in D minor, for the menu, and three moods of it for missions.
//!
//! The moods share their tempo and their round of chords, so the game can fade from one to another at any moment.

use super::instruments::{bass, bell, cymbal, drum, horn, keys, low_bass, pad, pluck, snare, strings};
use super::mix::{Mix, place};
use super::score::{Part, Pitch, pitch};

/// What makes a piece's file.
type Piece = fn() -> Vec<u8>;

pub(super) const PIECES: [(&str, Piece); 4] =
    [("menu", menu), ("calm", calm), ("tension", tension), ("combat", combat)];

/// Each chord is its bass and three voices.
const VERSE: [&str; 8] = [
    "d2 a3 d4 f4",
    "bb1 bb3 d4 f4",
    "f2 a3 c4 f4",
    "c2 g3 c4 e4",
    "d2 a3 d4 f4",
    "bb1 bb3 d4 f4",
    "g1 bb3 d4 g4",
    "a1 a3 c#4 e4",
];
const BRIDGE: [&str; 8] = [
    "bb1 bb3 d4 f4",
    "c2 g3 c4 e4",
    "d2 a3 d4 f4",
    "f2 a3 c4 f4",
    "g1 bb3 d4 g4",
    "bb1 bb3 d4 f4",
    "a1 a3 d4 e4",
    "a1 a3 c#4 e4",
];
const THEME: &str = "d4:1.5 a3:0.5 d4 e4 | f4:3 d4 | c4:1.5 a3:0.5 c4 f4 | e4:3.5 -:0.5 | \
                     d4:1.5 a3:0.5 d4 f4 | a4:2 g4 f4 | g4:1.5 f4:0.5 d4 bb3 | c#4:2 e4:2";
const ANSWER: &str = "d4 f4 bb4:2 | a4 g4 e4:2 | f4:1.5 e4:0.5 d4 a3 | c4:3.5 -:0.5 | \
                      bb3 d4 g4:2 | f4:1.5 d4:0.5 f4:2 | e4:2 d4:2 | c#4:3 -";

/// The seconds of a beat in missions, where a chord lasts eight and a round of chords 64.
const BEAT: f32 = 0.5;
const ROUND: f32 = 64.0;

#[derive(Clone, Copy)]
struct Chord {
    /// The beat on which it starts.
    at: f32,
    beats: f32,
    bass: Pitch,
    voices: [Pitch; 3],
}

fn chords(sections: &[[&str; 8]], beats: f32) -> Vec<Chord> {
    let read = |(index, chord): (usize, &&str)| {
        let notes: Vec<_> = chord.split(' ').map(pitch).collect();
        Chord { at: index as f32 * beats, beats, bass: notes[0], voices: [notes[1], notes[2], notes[3]] }
    };
    sections.as_flattened().iter().enumerate().map(read).collect()
}

/// The chords, held by strings from left to right.
fn hold(mix: &mut Mix, beat: f32, chords: &[Chord], level: f32, shift: Pitch) {
    let mut part = Part::new(mix, beat, pad, place(level, 0.0, 0.5));
    for chord in chords {
        for (voice, pan) in chord.voices.into_iter().zip([-0.7, 0.0, 0.7]) {
            part.place.pan = pan;
            part.note(chord.at, voice + shift, chord.beats, 1.0);
        }
    }
}

fn hold_bass(mix: &mut Mix, beat: f32, chords: &[Chord], level: f32) {
    let mut part = Part::new(mix, beat, low_bass, place(level, 0.0, 0.0));
    chords.iter().for_each(|chord| part.note(chord.at, chord.bass, chord.beats, 1.0));
}

/// A slow march. The chords come alone, then under the theme, and then under its answer.
fn menu() -> Vec<u8> {
    let (beat, chords) = (0.75, chords(&[VERSE, VERSE, BRIDGE], 4.0));
    let mut piece = Mix::new(96.0 * beat);
    let mix = &mut piece;
    hold(mix, beat, &chords, 0.2, 0);
    hold_bass(mix, beat, &chords, 0.2);

    let mut part = Part::new(mix, beat, pluck, place(0.26, -0.35, 0.6));
    for chord in &chords {
        let [low, middle, high] = chord.voices;
        let broken = [low, middle, high, low + 12, middle, high, low + 12, high];
        part.rhythm(chord.at, 0.5, "XxxX xxXx", |step| broken[step]);
    }
    let mut part = Part::new(mix, beat, horn, place(0.3, 0.15, 0.55));
    part.line(32.0, 1.0, 0, THEME);
    part.line(64.0, 1.0, 0, ANSWER);
    let mut part = Part::new(mix, beat, keys, place(0.13, 0.45, 0.8));
    part.line(8.0, 1.0, 12, "c4:1.5 a3:0.5 c4 f4 | e4:4 | -:8 | g4:1.5 f4:0.5 d4 bb3 | c#4:4");
    part.line(64.0, 1.0, 12, ANSWER);

    let mut part = Part::new(mix, beat, drum, place(0.4, 0.0, 0.25));
    for (bar, chord) in chords.iter().enumerate() {
        let pattern = [["X.......", "........"], ["X..xX...", "X..xX..x"]][usize::from(bar >= 8)][bar % 2];
        part.rhythm(chord.at, 0.5, pattern, |_| pitch("a1"));
    }
    let mut part = Part::new(mix, beat, snare, place(0.13, -0.15, 0.5));
    for (bar, chord) in chords.iter().enumerate().skip(15) {
        let pattern = if bar % 4 == 3 { ".... X..x x.xx Xxxx" } else { ".... X..x .... X.xx" };
        part.rhythm(chord.at, 0.25, pattern, |_| pitch("g3"));
    }
    piece.master(-21.0, 1)
}

/// Nobody knows that you are here: chords, a few notes, and in the second round the theme from afar.
fn calm() -> Vec<u8> {
    let chords = chords(&[VERSE, VERSE], 8.0);
    let mut piece = Mix::new(2.0 * ROUND * BEAT);
    let mix = &mut piece;
    hold(mix, BEAT, &chords, 0.2, 0);
    hold_bass(mix, BEAT, &chords, 0.14);
    let mut part = Part::new(mix, BEAT, keys, place(0.24, 0.3, 0.9));
    part.line(0.0, 2.0, 0, "- a4 e5:2 | d5:4 | - a4 c5 g5 | e5:4 | - f5 e5 a4 | d5:4 | - bb4 a4 g4 | e4:4");
    part.place = place(0.2, -0.25, 1.0);
    part.line(ROUND, 2.0, 12, THEME);
    let mut part = Part::new(mix, BEAT, pluck, place(0.11, -0.5, 0.7));
    for chord in &chords[4..12] {
        part.rhythm(chord.at, 1.0, "X..x..x.", |step| chord.voices[step / 3]);
    }
    piece.master(-28.0, 1)
}

/// They are looking for you: a pulse, a heartbeat and a clock.
fn tension() -> Vec<u8> {
    let chords = chords(&[VERSE], 8.0);
    let mut piece = Mix::new(ROUND * BEAT);
    let mix = &mut piece;
    hold(mix, BEAT, &chords, 0.17, -12);
    let mut part = Part::new(mix, BEAT, bass, place(0.24, 0.0, 0.05));
    for chord in &chords {
        part.rhythm(chord.at, 0.5, "XxxX xxXx XxxX xxXx", |_| chord.bass);
    }
    let mut part = Part::new(mix, BEAT, pluck, place(0.2, 0.45, 0.7));
    for chord in &chords {
        let [_, middle, high] = chord.voices;
        part.rhythm(
            chord.at,
            0.5,
            "..X. .x.. X... .xx.",
            |step| if step % 3 == 2 { high } else { middle } + 12,
        );
    }
    let mut part = Part::new(mix, BEAT, drum, place(0.4, 0.0, 0.15));
    chords.iter().for_each(|chord| part.rhythm(chord.at, 0.5, "Xx...... Xx......", |_| pitch("a1")));
    let mut part = Part::new(mix, BEAT, cymbal, place(0.06, -0.45, 0.2));
    chords.iter().for_each(|chord| part.rhythm(chord.at, 0.25, &"x.X.x.Xx".repeat(4), |_| 0));
    Part::new(mix, BEAT, bell, place(0.08, -0.3, 1.0)).line(0.0, 1.0, 0, "-:22 a5 -:31 bb5 -:7 a5");
    piece.master(-25.0, 1)
}

/// The fight: drums and a running bass, with the theme on top in the second round.
fn combat() -> Vec<u8> {
    let chords = chords(&[VERSE, VERSE], 8.0);
    let mut piece = Mix::new(2.0 * ROUND * BEAT);
    let mix = &mut piece;
    hold(mix, BEAT, &chords, 0.16, 0);
    let mut part = Part::new(mix, BEAT, bass, place(0.3, 0.0, 0.0));
    for chord in &chords {
        let leap = |step| if matches!(step % 16, 6 | 14) { 12 } else { 0 };
        part.rhythm(chord.at, 0.25, &"X.xx X.Xx X.xx XxXx".repeat(2), |step| chord.bass + leap(step));
    }
    for (voice, pan) in [(0, -0.6), (2, 0.6)] {
        let mut part = Part::new(mix, BEAT, strings, place(0.26, pan, 0.35));
        for chord in &chords {
            let note = |step| chord.voices[if step >= 28 { 1 } else { voice }];
            part.rhythm(chord.at, 0.25, "XxxX xxXx xXxx XxXx XxxX xxXx xXxx XXXX", note);
        }
    }
    let mut part = Part::new(mix, BEAT, horn, place(0.36, 0.1, 0.45));
    part.line(ROUND, 2.0, 0, THEME);
    for chord in chords[..8].iter().skip(1).step_by(2) {
        part.rhythm(chord.at + 5.0, 0.75, "X X . x", |step| chord.voices[2 - step / 3] - 12);
    }

    let is_last = |index: usize| index % 4 == 3;
    let mut part = Part::new(mix, BEAT, drum, place(0.6, 0.0, 0.1));
    for (index, chord) in chords.iter().enumerate() {
        part.place.pan = 0.0;
        part.rhythm(chord.at, 0.25, "X... ..X. X..x .... X... ..X. X.x. ....", |_| pitch("a1"));
        if is_last(index) {
            part.place.pan = 0.3;
            part.rhythm(chord.at + 6.5, 0.25, "xx Xx Xx", |step| pitch(["d3", "a2", "f2"][step / 2]));
        }
    }
    let mut part = Part::new(mix, BEAT, snare, place(0.4, -0.1, 0.3));
    for (index, chord) in chords.iter().enumerate() {
        let pattern =
            if is_last(index) { "....X... ....X... ....X..x" } else { "....X... ....X... ....X..x ....X.x." };
        part.rhythm(chord.at, 0.25, pattern, |_| pitch("g3"));
    }
    let mut part = Part::new(mix, BEAT, cymbal, place(0.1, -0.4, 0.15));
    for (index, chord) in chords.iter().enumerate() {
        part.rhythm(chord.at, 0.25, &if index < 8 { "x.X." } else { "xxXx" }.repeat(8), |_| 0);
        if index % 4 == 0 {
            part.note(chord.at, 0, 5.0, 1.6);
        }
    }
    piece.master(-20.0, 1)
}

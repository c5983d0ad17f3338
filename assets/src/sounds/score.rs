//! Writing music down.
//!
//! A line is notes between spaces, such as `d4:1.5 bb3 -:2 c#4`: a name, an octave, and after a colon the beats that
//! it lasts, which are otherwise 1. A `-` is a rest, and a `|` only helps the reader.

use std::collections::HashMap;

use super::instruments::Instrument;
use super::mix::{Mix, Place};
use super::track::Track;

/// A note's number in semitones, where 69 is the A of 440 Hz.
pub(super) type Pitch = i32;

pub(super) fn pitch(name: &str) -> Pitch {
    let (letter, octave) = name.split_at(name.len() - 1);
    let natural = "c.d.ef.g.a.b".find(&letter[..1]).expect("a note is named a to g") as Pitch;
    let accidental = match &letter[1..] {
        "#" => 1,
        "b" => -1,
        _ => 0,
    };
    natural + accidental + 12 * (octave.parse::<Pitch>().expect("a note ends in its octave") + 1)
}

pub(super) fn hertz(pitch: Pitch) -> f32 {
    440.0 * libm::exp2f((pitch - 69) as f32 / 12.0)
}

/// Each note of a line: the beat on which it starts, its pitch and its beats.
fn notes(line: &str) -> impl Iterator<Item = (f32, Pitch, f32)> {
    let mut next = 0.0;
    line.split_whitespace().filter(|word| *word != "|").filter_map(move |word| {
        let (name, beats) = word.split_once(':').unwrap_or((word, "1"));
        let beats: f32 = beats.parse().expect("a note's beats are a number");
        next += beats;
        (name != "-").then(|| (next - beats, pitch(name), beats))
    })
}

/// A line played once, in mono, with beats of so many seconds.
pub(super) fn phrase(instrument: Instrument, beat: f32, line: &str) -> Track {
    notes(line).fold(Track::default(), |sum, (at, pitch, beats)| {
        sum.with(at * beat, 1.0, instrument(hertz(pitch), beats * beat))
    })
}

/// One instrument's part in a piece. Times are in beats.
pub(super) struct Part<'a> {
    mix: &'a mut Mix,
    beat: f32,
    instrument: Instrument,
    pub(super) place: Place,
    /// Each note is synthesised once, by its pitch and the bits of its length.
    played: HashMap<(Pitch, u32), Vec<f32>>,
}

impl<'a> Part<'a> {
    pub(super) fn new(mix: &'a mut Mix, beat: f32, instrument: Instrument, place: Place) -> Self {
        Self { mix, beat, instrument, place, played: HashMap::new() }
    }

    pub(super) fn note(&mut self, at: f32, pitch: Pitch, beats: f32, force: f32) {
        let play = || (self.instrument)(hertz(pitch), beats * self.beat).normalised();
        let samples = self.played.entry((pitch, beats.to_bits())).or_insert_with(play);
        self.mix.add(at * self.beat, Place { level: self.place.level * force, ..self.place }, samples);
    }

    /// Plays a line, `stretch` times as slowly as it is written and `shift` semitones higher.
    pub(super) fn line(&mut self, at: f32, stretch: f32, shift: Pitch, line: &str) {
        for (start, pitch, beats) in notes(line) {
            self.note(at + start * stretch, pitch + shift, beats * stretch, 1.0);
        }
    }

    /// Plays steps of `beats` each. In the pattern, `X` is a stressed stroke, `x` a light one and `.` a rest.
    pub(super) fn rhythm(&mut self, at: f32, beats: f32, pattern: &str, pitch: impl Fn(usize) -> Pitch) {
        for (step, stroke) in pattern.bytes().filter(|stroke| *stroke != b' ').enumerate() {
            if stroke != b'.' {
                self.note(
                    at + step as f32 * beats,
                    pitch(step),
                    beats,
                    if stroke == b'X' { 1.0 } else { 0.55 },
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_pitches_lengths_and_rests() {
        let read: Vec<_> = notes("a4:1.5 - | bb3:0.5 c#5 b3").collect();
        assert_eq!(read, [(0.0, 69, 1.5), (2.5, 58, 0.5), (3.0, 73, 1.0), (4.0, 59, 1.0)]);
        assert_eq!([69, 57].map(hertz), [440.0, 220.0]);
    }
}

//! The text of a `.map`.
//!
//! `quake-map` parses it. That knows one spelling, sets no limit and keeps no lines, so it is given a [`Plain`] copy.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::DVec3;
use oxops_formats::limits::RECORDS;
use oxops_formats::text::Decoding;
use quake_map::{Surface, TextParseError};

use crate::{Place, Problem};

const MAX_ENTITIES: usize = 100_000;
/// The most faces, keys and values together.
const MAX_LINES: usize = 700_000;
/// How far from the origin anything may be.
const REACH: f64 = 1e6;

pub(super) struct Entity {
    file: Arc<str>,
    pub(super) place: Place,
    keys: Vec<(String, String)>,
    /// A curved patch has no faces.
    pub(super) brushes: Vec<(Place, Vec<Surface>)>,
}

impl Entity {
    /// The value of a key, unless it is blank.
    pub(super) fn get(&self, key: &str) -> Option<&str> {
        let found = self.keys.iter().rfind(|(own, _)| own.eq_ignore_ascii_case(key));
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    }

    pub(super) fn class(&self) -> &str {
        self.get("classname").unwrap_or_default()
    }

    /// A text, in which `\n` breaks the line.
    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.get(key).map(|text| text.replace(char::is_control, " ").replace(r"\n", "\n"))
    }

    pub(super) fn refusal(&self, key: &str, expected: &str) -> Problem {
        let (class, found) = (self.class(), self.get(key).unwrap_or_default());
        let cause = format!("{class:.60}: \"{key}\": expected {expected}, found \"{found:.60}\"");
        Problem::error(&*self.file, cause).at(self.place)
    }

    /// The numbers in a value, if it has only such as are within reach.
    pub(super) fn numbers(&self, key: &str) -> Option<Vec<f64>> {
        let number = |word: &str| word.parse().ok().filter(|value: &f64| value.abs() <= REACH);
        self.get(key)?.split_whitespace().take(5).map(number).collect()
    }

    pub(super) fn number(&self, key: &str, range: RangeInclusive<f64>) -> Result<Option<f64>, Problem> {
        match self.numbers(key).as_deref() {
            Some(&[number]) if range.contains(&number) => Ok(Some(number)),
            _ if self.get(key).is_none() => Ok(None),
            _ => Err(self.refusal(key, &format!("a number from {} to {}", range.start(), range.end()))),
        }
    }

    pub(super) fn any_number(&self, key: &str) -> Result<Option<f64>, Problem> {
        self.number(key, -REACH..=REACH)
    }

    pub(super) fn vector(&self, key: &str) -> Result<Option<DVec3>, Problem> {
        match self.numbers(key).as_deref() {
            Some(&[x, y, z]) => Ok(Some(DVec3::new(x, y, z))),
            _ if self.get(key).is_none() => Ok(None),
            _ => Err(self.refusal(key, &format!("three numbers within ±{REACH}"))),
        }
    }

    /// The way it faces, in degrees from east toward north.
    pub(super) fn angle(&self) -> Result<f64, Problem> {
        Ok(self.any_number("angle")?.or(self.vector("angles")?.map(|angles| angles.y)).unwrap_or(0.0))
    }

    pub(super) fn has_flag(&self, bit: u32) -> bool {
        self.get("spawnflags")
            .and_then(|flags| flags.parse::<u32>().ok())
            .is_some_and(|flags| flags & bit != 0)
    }
}

pub(super) fn read(name: &str, bytes: &[u8]) -> Result<Vec<Entity>, Problem> {
    let refusal = |line: usize, cause: String| Problem::error(name, cause).at(Place::Line(line));
    let (text, mut plain, mut last) = (Decoding::default().decode(bytes).text, Plain::default(), 1);
    let text = text.trim_end_matches(['\0', '\x1a']);
    // The parser may find an earlier fault than the one that stops the copy.
    let mut fault = None;
    for (number, line) in (1..).zip(text.split(if text.contains('\n') { '\n' } else { '\r' })) {
        last = if line.trim().is_empty() { last } else { number };
        if let Err(cause) = plain.add_line(line, number) {
            fault = Some(refusal(number, cause));
            break;
        }
    }
    let parsed = quake_map::parse(&mut plain.text.as_bytes());
    let map = match (parsed, fault) {
        (Err(TextParseError::Lexer(error) | TextParseError::Parser(error)), fault) => {
            return Err(match error.line_number {
                Some(line) => {
                    // It has taken each byte for a character.
                    let bytes: Vec<_> = error.message.chars().map(|byte| byte as u8).collect();
                    let cause = String::from_utf8_lossy(&bytes)
                        .replacen("Expected", "expected", 1)
                        .replacen(", got", ", found", 1);
                    refusal(line.get() as usize, format!("{cause:.120}"))
                }
                None => {
                    fault.unwrap_or_else(|| refusal(last, "the file is cut short: expected `}`".to_owned()))
                }
            });
        }
        (_, Some(fault)) => return Err(fault),
        (parsed, None) => parsed.map_err(|error| refusal(last, error.to_string()))?,
    };
    if map.entities.is_empty() {
        return Err(refusal(last, "expected an entity, which begins with `{`, found none".to_owned()));
    }
    let (file, mut lines) = (Arc::<str>::from(name), plain.openings.into_iter());
    let mut place = || lines.next().map_or(Place::File, Place::Line);
    let text = |text: std::ffi::CString| text.to_string_lossy().replace(QUOTE, "\"");
    let entities = map.entities.into_iter().map(|entity| Entity {
        file: file.clone(),
        place: place(),
        keys: entity.edict.into_iter().map(|(key, value)| (text(key), text(value))).collect(),
        brushes: entity.brushes.into_iter().map(|brush| (place(), brush)).collect(),
    });
    Ok(entities.collect())
}

/// Stands for a quotation mark within a value, which the parser would take for its end.
const QUOTE: &str = "\u{fdd0}";

/// The same map line for line, with its words set apart, and without comments, patches and other games' fields.
#[derive(Default)]
struct Plain {
    text: String,
    /// The line on which each entity and each brush begins.
    openings: Vec<usize>,
    depth: usize,
    /// Entities, brushes, and faces, keys and values.
    counts: [usize; 3],
    /// The points that the face in hand has so far, and the words after those.
    points: usize,
    after: usize,
    is_valve: bool,
    is_in_patch: bool,
}

impl Plain {
    fn add_line(&mut self, line: &str, number: usize) -> Result<(), String> {
        let mut rest = line.trim();
        while !(rest.is_empty() || rest.starts_with("//") || rest.starts_with(';')) {
            let is_texture = self.points == 3 && self.after == 0;
            let end = if rest.starts_with('"') {
                // A path may end in a backslash.
                let is_end = |&at: &usize| !rest[..at].ends_with('\\') || at + 1 == rest.len();
                let mut marks = rest.match_indices('"').skip(1).map(|(at, _)| at);
                marks.find(is_end).ok_or("expected a closing quotation mark, found the end of the line")? + 1
            } else {
                let ends = |it: char| it.is_whitespace() || (!is_texture && "()[]{}\"".contains(it));
                rest.find(ends).unwrap_or(rest.len()).max(1)
            };
            self.add_word(&rest[..end], number)?;
            rest = rest[end..].trim_start();
        }
        self.text.push('\n');
        Ok(())
    }

    fn count(&mut self, which: usize) -> Result<(), String> {
        let (limit, what) =
            [(MAX_ENTITIES, "entities"), (RECORDS, "brushes"), (MAX_LINES, "faces, keys and values")][which];
        self.counts[which] += 1;
        (self.counts[which] <= limit)
            .then_some(())
            .ok_or_else(|| format!("too many {what}: the limit is {limit}"))
    }

    fn add_word(&mut self, word: &str, line: usize) -> Result<(), String> {
        if self.is_in_patch {
            self.depth = self.depth + usize::from(word == "{") - usize::from(word == "}");
            self.is_in_patch = self.depth > 1;
            self.text += if self.is_in_patch { "" } else { "} " };
            return Ok(());
        }
        let number = word.parse::<f64>().ok();
        match word {
            _ if self.points == 3 && self.after == 0 => {
                self.after = 1;
                self.text.extend(["\"", &word.replace('"', ""), "\" "]);
                return self.count(2);
            }
            "{" => {
                self.count(self.depth.min(1))?;
                self.openings.push(line);
                self.depth += 1;
            }
            "}" => (self.depth, self.points, self.after) = (self.depth.saturating_sub(1), 0, 0),
            "(" if self.after > 0 => (self.points, self.after) = (0, 0),
            ")" if self.after == 0 => self.points += 1,
            "patchDef2" | "patchDef3" | "terrainDef" if self.depth == 2 => {
                self.is_in_patch = true;
                return Ok(());
            }
            "brushDef" | "brushDef3" => {
                return Err(
                    "brush primitives are not supported; save the map as Valve 220 or standard".to_owned()
                );
            }
            _ if word.starts_with('"') => {
                self.text.extend(["\"", &word[1..word.len() - 1].replace("\\\"", QUOTE), "\" "]);
                return self.count(2);
            }
            _ if self.after > 0 => {
                self.is_valve = if self.after == 1 { word == "[" } else { self.is_valve };
                self.after += 1;
                if self.after > if self.is_valve { 16 } else { 6 } && number.is_some() {
                    return Ok(());
                }
            }
            _ => {}
        }
        if number.is_some_and(|number| !(number as f32).is_finite()) {
            return Err(format!("expected a finite number, found `{word:.40}`"));
        }
        self.text.extend([word, " "]);
        Ok(())
    }
}

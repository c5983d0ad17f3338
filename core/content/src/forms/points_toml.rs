//! A point file as TOML.

use oxops_formats::pd1::{Point, PointFile, deserialize_id, event, kind, unsigned};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::readable::{Contents, Exactly, Number, Readable, array, heading, within_limit};
use crate::Problem;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Piece {
    #[serde(default)]
    point: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    #[serde(deserialize_with = "kind_of_point")]
    kind: i8,
    #[serde(default, deserialize_with = "deserialize_id")]
    a: i32,
    #[serde(default, deserialize_with = "deserialize_id")]
    b: i32,
    #[serde(default, deserialize_with = "deserialize_id")]
    id: i32,
    position: Exactly<Number, 3>,
    #[serde(default)]
    radians: Number,
}

fn kind_of_point<'de, D: Deserializer<'de>>(from: D) -> Result<i8, D::Error> {
    match i64::deserialize(from)? {
        kind @ -128..=255 => Ok(kind as i8),
        found => Err(D::Error::custom(format!("expected a number from -128 to 255, found {found}"))),
    }
}

pub(crate) fn read(file: Readable) -> Result<PointFile, Problem> {
    let point_of = |entry: Entry| {
        Point::new(entry.kind, entry.a, entry.b, entry.id).at(entry.position.floats(), entry.radians.0)
    };
    let mut points = Vec::new();
    for piece in file.body::<Piece>() {
        let (piece, Piece { point }) = piece?;
        points.extend(point.into_iter().map(point_of));
        within_limit(piece, "point", points.len())?;
    }
    Ok(PointFile { points, trailing: file.trailing })
}

pub(crate) fn write(file: &PointFile) -> String {
    let is_classic = file.points.iter().all(|point| point.wide_number().is_none());
    let mut text = heading(Contents::Points, &file.trailing, is_classic);
    for (index, &Point { position, angle, kind, a, b, id }) in file.points.iter().enumerate() {
        let (what, a_means, b_means) = meaning(kind);
        let b = if kind == kind::PICKUP { unsigned(b).into() } else { b };
        let note = |meaning: &str| if meaning.is_empty() { String::new() } else { format!(" # {meaning}") };
        text += &format!("\n[[point]] # {index}\nkind = {kind} # {what}\n");
        text += &format!("a = {a}{}\nb = {b}{}\nid = {id}\n", note(a_means), note(b_means));
        text += &format!("position = {}\nradians = {}\n", array(position.map(Number)), Number(angle));
    }
    text
}

/// What a kind of point is, and what its `a` and `b` mean.
fn meaning(kind: i8) -> (&'static str, &'static str, &'static str) {
    const NEXT: &str = "next event";
    match kind {
        kind::HUMAN => ("human", "its human info", "first path point"),
        kind::LIGHT_HUMAN => ("human without the weapon of slot 1", "its human info", "first path point"),
        kind::HUMAN_INFO => ("human info", "kind of human", "team"),
        kind::PICKUP => ("pickup", "weapon", "rounds"),
        kind::RANDOM_PICKUP => ("random pickup", "one weapon", "the other"),
        kind::PROP => ("prop", "kind of prop", "snaps to the ground unless 0"),
        kind::PATH => ("path point", "mode", "next point, or the human to follow"),
        kind::FORK => ("fork in a path", "one next point", "the other"),
        event::COMPLETE => ("event: mission complete", "", ""),
        event::FAILED => ("event: mission failed", "", ""),
        event::DEATH => ("event: wait for a death", "human", NEXT),
        event::ARRIVAL => ("event: wait for an arrival", "human", NEXT),
        event::RELEASE => ("event: turn a path point to walking", "path point", NEXT),
        event::DESTRUCTION => ("event: wait for a prop's destruction", "prop", NEXT),
        event::CASE => ("event: wait for an arrival with the case", "human", NEXT),
        event::TIMER => ("event: wait", "seconds", NEXT),
        event::MESSAGE => ("event: show a message", "message", NEXT),
        event::CHANGE_TEAM => ("event: move a human to team 0", "human", NEXT),
        event::ENGINE_CHECK => ("event: check the engine", "", NEXT),
        _ => ("does nothing", "", ""),
    }
}

//! Point files (`.pd1`): the humans, pickups, props, paths and events placed in a map.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::binary::{Table, count_bytes};
use crate::{Error, Place, Result};

const POINT_BYTES: usize = 20;

/// The number by which a point is named. A point file holds -128 to 127, and its TOML form also 256 to [`MAX_ID`].
pub type PointId = i32;

/// The highest id.
pub const MAX_ID: PointId = u16::MAX as PointId;

/// The id of the human that the player starts as.
pub const PLAYER_ID: PointId = 0;

/// The id or parameter that a written number stands for. Map editors show these bytes signed or unsigned, so 156
/// and -100 are the same.
pub fn id(number: i64) -> Option<PointId> {
    match number {
        -128..=255 => Some((number as i8).into()),
        _ => u16::try_from(number).ok().map(PointId::from),
    }
}

/// Reads an [`id`] from what an author wrote.
pub fn deserialize_id<'de, D: Deserializer<'de>>(from: D) -> std::result::Result<PointId, D::Error> {
    let found = i64::deserialize(from)?;
    id(found)
        .ok_or_else(|| D::Error::custom(format!("expected a number from -128 to {MAX_ID}, found {found}")))
}

/// A parameter as a count, of rounds or seconds.
pub fn unsigned(parameter: i32) -> u16 {
    if parameter < 0 { (parameter as u8).into() } else { parameter.min(MAX_ID) as u16 }
}

/// A parameter as the number of a kind, a team or a message. One that is too great for that counts as 255.
pub fn byte(parameter: i32) -> u8 {
    u8::try_from(unsigned(parameter)).unwrap_or(u8::MAX)
}

/// A whole point file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PointFile {
    /// Every point in the file, even past the 256 that OpenXOPS loads.
    pub points: Vec<Point>,
    /// The bytes after the last point, which mean nothing. Map editors leave ten.
    pub trailing: Vec<u8>,
}

/// One point. Map editors call `kind`, `a`, `b` and `id` P1 to P4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// Finite world coordinates.
    pub position: [f32; 3],
    /// A finite yaw in radians: the point faces (sin, 0, cos).
    pub angle: f32,
    /// What the point is; see [`kind`] and [`event`].
    pub kind: i8,
    /// The first parameter, whose meaning depends on the kind.
    pub a: i32,
    /// The second parameter.
    pub b: i32,
    /// The number by which other points refer to this one. It need not be unique.
    pub id: PointId,
}

/// The values of [`Point::kind`] that place something. Any that is neither here nor an [`event`] does
/// nothing.
pub mod kind {
    /// A human: `a` names its [`HUMAN_INFO`] point, `b` its first path point.
    pub const HUMAN: i8 = 1;
    /// A weapon `a` lying about with `b` rounds, read as unsigned.
    pub const PICKUP: i8 = 2;
    /// A goal on a path: `a` is its [`mode`](super::mode), `b` names the next point.
    pub const PATH: i8 = 3;
    /// The kind `a` and team `b` of the humans that name this point.
    pub const HUMAN_INFO: i8 = 4;
    /// A prop of kind `a`, snapped to the ground unless `b` is 0.
    pub const PROP: i8 = 5;
    /// A [`HUMAN`] without the weapon of slot 1.
    pub const LIGHT_HUMAN: i8 = 6;
    /// Either the weapon `a` or the weapon `b`.
    pub const RANDOM_PICKUP: i8 = 7;
    /// A fork, from which a path goes on to either `a` or `b`.
    pub const FORK: i8 = 8;

    /// Whether a point of this kind spawns a human.
    pub const fn is_human(kind: i8) -> bool {
        matches!(kind, HUMAN | LIGHT_HUMAN)
    }

    /// Whether a point of this kind is part of a path.
    pub const fn is_path(kind: i8) -> bool {
        matches!(kind, PATH | FORK)
    }
}

/// The values of [`Point::kind`] that are steps of the mission's script. In each, `b` names the next.
pub mod event {
    /// The mission is won.
    pub const COMPLETE: i8 = 10;
    /// The mission is lost.
    pub const FAILED: i8 = 11;
    /// Waits until the human `a` is dead.
    pub const DEATH: i8 = 12;
    /// Waits until the human `a` is within [`REACH`].
    pub const ARRIVAL: i8 = 13;
    /// Turns the path point `a` to walking, which releases those who wait there.
    pub const RELEASE: i8 = 14;
    /// Waits until the prop `a` is destroyed.
    pub const DESTRUCTION: i8 = 15;
    /// Waits until the human `a` is within [`REACH`] and has the case.
    pub const CASE: i8 = 16;
    /// Waits for `a` seconds.
    pub const TIMER: i8 = 17;
    /// Shows the message `a`.
    pub const MESSAGE: i8 = 18;
    /// Moves the human `a` to team 0.
    pub const CHANGE_TEAM: i8 = 19;
    /// Passes if `a` is 0. X Operations does not know it, so there the line stops.
    pub const ENGINE_CHECK: i8 = 29;

    /// The ids at which the script's three lines start. Map editors show them as 156, 146 and 136.
    pub const LINE_STARTS: [super::PointId; 3] = [-100, -110, -120];
    /// How near a human must come to arrive.
    pub const REACH: f32 = 25.0;

    /// Whether a point of this kind is an event.
    pub const fn is_event(kind: i8) -> bool {
        matches!(kind, COMPLETE..=CHANGE_TEAM | ENGINE_CHECK)
    }
}

/// The values of `a` in a [`kind::PATH`] point: what a human does about it.
pub mod mode {
    /// Walks there.
    pub const WALK: i32 = 0;
    /// Runs there.
    pub const RUN: i32 = 1;
    /// Goes there and stays.
    pub const WAIT: i32 = 2;
    /// Follows the human that `b` names.
    pub const FOLLOW: i32 = 3;
    /// Goes there and stays until an alert has come and gone.
    pub const WAIT_FOR_ALERT: i32 = 4;
    /// Goes there and stays for about five seconds.
    pub const PAUSE: i32 = 5;
    /// Throws a grenade at it.
    pub const GRENADE: i32 = 6;
    /// Runs there without stopping to fight.
    pub const PRIORITY_RUN: i32 = 7;
}

impl Point {
    /// A point at the origin that faces +Z.
    pub fn new(kind: i8, a: impl Into<i32>, b: impl Into<i32>, id: impl Into<PointId>) -> Self {
        Self { position: [0.0; 3], angle: 0.0, kind, a: a.into(), b: b.into(), id: id.into() }
    }

    /// The kind of human and the team that a [`kind::HUMAN_INFO`] point gives.
    pub fn role(&self) -> (i8, i8) {
        (byte(self.a).cast_signed(), byte(self.b).cast_signed())
    }

    /// The first of its id and parameters for which a point file has no room.
    pub fn wide_number(&self) -> Option<i32> {
        [self.id, self.a, self.b].into_iter().find(|&number| i8::try_from(number).is_err())
    }

    /// The same point elsewhere; `angle` is in radians.
    #[must_use]
    pub const fn at(self, position: [f32; 3], angle: f32) -> Self {
        Self { position, angle, ..self }
    }

    fn from_bytes(record: &[u8; POINT_BYTES]) -> Self {
        let words = record.as_chunks().0;
        let [x, y, z, angle] = [0, 1, 2, 3].map(|at| f32::from_le_bytes(words[at]));
        let [kind, a, b, id] = words[4].map(u8::cast_signed);
        Self::new(kind, a, b, id).at([x, y, z], angle)
    }

    fn floats(&self) -> [f32; 4] {
        let [x, y, z] = self.position;
        [x, y, z, self.angle]
    }
}

/// Refuses points of which a position or an angle is not finite.
pub fn check_finite(points: &[Point]) -> Result<()> {
    for (index, point) in points.iter().enumerate() {
        let mut named = point.floats().into_iter().zip(["X", "Y", "Z", "angle"]);
        if let Some((value, name)) = named.find(|(value, _)| !value.is_finite()) {
            return Err(Error::unexpected(Place::Point(index), format!("a finite {name}"), value));
        }
    }
    Ok(())
}

/// Reads a point file, refusing one that is cut short or has a position or angle that is not finite.
pub fn read(bytes: &[u8]) -> Result<PointFile> {
    let table = Table::split(bytes, 0, "points")?;
    let points: Vec<_> = table.records.iter().map(Point::from_bytes).collect();
    check_finite(&points)?;
    Ok(PointFile { points, trailing: table.after.to_vec() })
}

/// Writes a point file, unless [`read`] would refuse it, the points are too many to count, or one has a
/// [wide number](Point::wide_number).
pub fn write(file: &PointFile) -> Result<Vec<u8>> {
    check_finite(&file.points)?;
    let mut bytes = count_bytes(file.points.len(), "points")?.to_vec();
    for (index, point) in file.points.iter().enumerate() {
        if let Some(found) = point.wide_number() {
            return Err(Error::unexpected(Place::Point(index), "a number up to 255, for a .pd1", found));
        }
        bytes.extend(point.floats().into_iter().flat_map(f32::to_le_bytes));
        bytes.extend([point.kind.into(), point.a, point.b, point.id].map(byte));
    }
    bytes.extend(&file.trailing);
    Ok(bytes)
}

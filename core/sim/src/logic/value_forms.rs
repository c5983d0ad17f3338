//! A value in a sidecar, and in a record.

use std::fmt;

use glam::Vec3;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};

use super::Value;
use crate::operators::Thing;
use crate::record::{Malformed, Reader, Stored, Writer, term};

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::None => to.serialize_none(),
            Self::Flag(flag) => flag.serialize(to),
            Self::Whole(whole) => whole.serialize(to),
            Self::Number(number) => number.serialize(to),
            Self::Text(text) => text.serialize(to),
            Self::Point(point) => point.to_array().serialize(to),
            Self::Thing(thing) => to.collect_str(thing),
            Self::List(list) => list.serialize(to),
            Self::Table(table) => to.collect_map(table.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(AnyValue)
    }
}

struct AnyValue;

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("true, false, a number, a text, a list or a table")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, whole: i64) -> Result<Value, E> {
        Ok(whole.into())
    }

    fn visit_u64<E: Error>(self, whole: u64) -> Result<Value, E> {
        i64::try_from(whole).map(Value::Whole).map_err(|_| E::custom("the number is too large"))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        let finite = Some(number as f32).filter(|number| number.is_finite());
        finite
            .map(Value::Number)
            .ok_or_else(|| E::custom(format_args!("expected a finite number, found {number:e}")))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Value::List)
    }

    /// The keys are sorted, so that their order in a file changes no checksum.
    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut table: Vec<(String, Value)> =
            std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>()?;
        if table.iter().any(|(key, _)| key.starts_with("$__toml")) {
            return Err(A::Error::custom(
                "found a date or a time of day; write a time as a number of seconds",
            ));
        }
        table.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Value::Table(table))
    }
}

impl Value {
    fn read_within(from: &mut Reader<'_>, depth: usize) -> Result<Self, Malformed> {
        let (tag, fields) = from.variant()?;
        let mut value = (tag == 0).then_some(Self::None);
        from.fields(fields, &mut |number, from| {
            let inner = depth.checked_sub(1).ok_or(Malformed::TOO_LARGE);
            value = Some(match (number, tag) {
                (1.., _) => return from.skip(),
                (_, 1) => Self::Flag(bool::read(from)?),
                (_, 2) => Self::Whole(i64::read(from)?),
                (_, 3) => Self::Number(f32::read(from)?),
                (_, 4) => Self::Text(String::read(from)?),
                (_, 5) => Self::Point(Vec3::read(from)?),
                (_, 6) => Self::Thing(Thing::read(from)?),
                (_, 7) => Self::List(from.list_with(|from| Self::read_within(from, inner?))?),
                (_, 8) => Self::Table(from.list_with(|from| {
                    from.array(2)?;
                    Ok((String::read(from)?, Self::read_within(from, inner?)?))
                })?),
                _ => return Err(Malformed::UNKNOWN),
            });
            Ok(())
        })?;
        value.ok_or(Malformed::UNKNOWN)
    }
}

/// As [`variants!`](crate::variants!) would have it, but with a limit on the depth.
impl Stored for Value {
    fn blank() -> Self {
        Self::None
    }

    fn is_blank(&self) -> bool {
        matches!(self, Self::None)
    }

    fn checksum(&self) -> u64 {
        let (tag, sum) = match self {
            Self::None => return 0,
            Self::Flag(flag) => (1, flag.checksum()),
            Self::Whole(whole) => (2, whole.checksum()),
            Self::Number(number) => (3, number.checksum()),
            Self::Text(text) => (4, text.checksum()),
            Self::Point(point) => (5, point.checksum()),
            Self::Thing(thing) => (6, thing.checksum()),
            Self::List(list) => (7, list.checksum()),
            Self::Table(table) => (8, table.checksum()),
        };
        term(u32::MAX, tag).wrapping_add(term(0, sum))
    }

    fn write(&self, out: &mut Writer<'_>) {
        fn tagged(out: &mut Writer<'_>, tag: u32, content: &impl Stored) {
            out.variant(tag, 1);
            out.field(0, content);
        }
        match self {
            Self::None => out.variant(0, 0),
            Self::Flag(flag) => tagged(out, 1, flag),
            Self::Whole(whole) => tagged(out, 2, whole),
            Self::Number(number) => tagged(out, 3, number),
            Self::Text(text) => tagged(out, 4, text),
            Self::Point(point) => tagged(out, 5, point),
            Self::Thing(thing) => tagged(out, 6, thing),
            Self::List(list) => tagged(out, 7, list),
            Self::Table(table) => tagged(out, 8, table),
        }
    }

    fn read(from: &mut Reader<'_>) -> Result<Self, Malformed> {
        Self::read_within(from, Self::MAX_DEPTH)
    }
}

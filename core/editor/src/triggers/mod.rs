//! A sidecar's logic as it is written: where each part is, which words it has, and what it names.
//!
//! Triggers are edited as [`Value`]s, so that what the author has not touched stays as it was. The sim's vocabulary
//! says what each word takes. What is yet to be chosen is `[]`, which the list of problems reports.

/// A word with its arguments, as a trigger writes it.
macro_rules! phrase {
    ($($key:ident: $value:expr),+ $(,)?) => {
        $crate::triggers::table([$((stringify!($key), oxops_sim::logic::Value::from($value))),+])
    };
}

pub(crate) mod address;
pub(crate) mod labels;
pub(crate) mod phrases;
pub(crate) mod spots;

use glam::Vec3;
use oxops_sim::logic::Value;

/// A table with its keys in the order in which a file's are read.
pub(crate) fn table<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    let given = entries.into_iter().filter(|(_, value)| *value != Value::None);
    let mut entries: Vec<_> = given.map(|(key, value)| (key.to_owned(), value)).collect();
    entries.sort_by(|one, other| one.0.cmp(&other.0));
    Value::Table(entries)
}

/// What stands for things that are yet to be chosen.
pub(crate) const UNCHOSEN: Value = Value::List(Vec::new());

/// A number without the noise of arithmetic.
pub(crate) fn rounded(value: f32) -> f32 {
    (f64::from(value) * 1000.0).round() as f32 / 1000.0 + 0.0
}

/// A number as an author would write it.
pub(crate) fn number(value: f32) -> Value {
    let value = Value::Number(rounded(value));
    value.as_whole().map_or(value, Value::Whole)
}

pub(crate) fn point(at: Vec3) -> Value {
    Value::List(at.to_array().map(number).into())
}

pub(crate) fn as_point(value: &Value) -> Option<Vec3> {
    match value.items() {
        [Value::Point(at)] => Some(*at),
        [x, y, z] => Some(Vec3::new(x.as_number()? as f32, y.as_number()? as f32, z.as_number()? as f32)),
        _ => None,
    }
}

/// The things or places in a list of them, or the only one.
pub(crate) fn members(value: &Value) -> &[Value] {
    if as_point(value).is_some() { std::slice::from_ref(value) } else { value.items() }
}

//! Texts.

use glam::Vec3;
use oxops_sim::logic::Value;
use rhai::{Array, Dynamic, Engine, ImmutableString};

use crate::meter::{self, Outcome, weighed};
use crate::values;

const NO_SUBTRACTION: &str = "nothing can be subtracted from a text";

/// Any value as a text, in the same way as the vocabulary shows it.
pub(crate) fn text_of(value: &Dynamic) -> Outcome {
    meter::weigh(value)?;
    if value.is_string() {
        return Ok(value.flatten_clone());
    }
    let text = match values::inward(value)? {
        Value::Text(letter) => letter,
        other => other.to_string(),
    };
    // Writing numbers is slow.
    meter::spend(text.len() as u64 / 4)?;
    weighed(text)
}

/// A value, for a message.
pub(super) fn brief(value: &Dynamic) -> String {
    if value.is_unit() {
        return "nothing".to_owned();
    }
    text_of(value).map_or_else(|_| "something else".to_owned(), |text| format!("`{:.40}`", text.to_string()))
}

fn join(first: &Dynamic, second: &Dynamic) -> Outcome {
    let piece = |value: &Dynamic| {
        if value.is_unit() { Ok(String::new()) } else { text_of(value).map(|it| it.to_string()) }
    };
    weighed(piece(first)? + piece(second)?.as_str())
}

fn append(text: &mut ImmutableString, more: Dynamic) -> Outcome<()> {
    *text = join(&text.clone().into(), &more)?.cast();
    Ok(())
}

/// Pays for going through a text.
fn walked(text: &str) -> Outcome<&str> {
    meter::spend(text.len() as u64 / 64).map(|()| text)
}

/// As in rhai, the start may count from the end.
fn sub_string(text: &str, start: i64, count: i64) -> Outcome {
    let start = if start < 0 { text.chars().count() as i64 + start } else { start };
    let [start, count] = [start, count].map(|number| number.clamp(0, text.len() as i64) as usize);
    weighed(walked(text)?.chars().skip(start).take(count).collect::<String>())
}

fn split(text: &str, separator: &str) -> Outcome {
    let pieces: Array = walked(text)?.split(separator).map(Into::into).collect();
    meter::spend(pieces.len() as u64)?;
    weighed(pieces)
}

pub(super) fn add(engine: &mut Engine) {
    let len = |text: &str| walked(text).map(|text| text.chars().count() as i64);
    engine
        .register_fn("to_string", |value: Dynamic| text_of(&value))
        .register_fn("+", |first: ImmutableString, second: Dynamic| join(&first.into(), &second))
        .register_fn("+", |first: Dynamic, second: ImmutableString| join(&first, &second.into()))
        .register_fn("+", |first: Vec3, second: ImmutableString| join(&Dynamic::from(first), &second.into()))
        .register_fn("+=", append)
        // In place of rhai's own, which would not be paid for.
        .register_fn("-", |_: &str, _: Dynamic| -> Outcome<()> { Err(NO_SUBTRACTION.into()) })
        .register_fn("-=", |_: &mut ImmutableString, _: Dynamic| -> Outcome<()> {
            Err(NO_SUBTRACTION.into())
        })
        .register_fn("len", len)
        .register_fn("is_empty", |text: &str| text.is_empty())
        .register_fn("contains", |text: &str, part: &str| walked(text).map(|text| text.contains(part)))
        .register_fn("starts_with", |text: &str, part: &str| text.starts_with(part))
        .register_fn("to_upper", |text: &str| weighed(text.to_ascii_uppercase()))
        .register_fn("to_lower", |text: &str| weighed(text.to_ascii_lowercase()))
        .register_fn("sub_string", sub_string)
        .register_fn("split", split);
}

//! Between rhai's values and the vocabulary's.

use glam::Vec3;
use oxops_sim::logic::Value;
use oxops_sim::operators::Thing;
use oxops_sim::script::Memory;
use rhai::{Array, Dynamic, Map};

use crate::limits::VALUE_DEPTH;
use crate::meter::{self, Outcome};

/// A value for a script, which pays for it.
pub(crate) fn outward(value: &Value) -> Outcome {
    meter::spend_bytes(Memory::bytes_of(value))?;
    Ok(to_dynamic(value))
}

fn to_dynamic(value: &Value) -> Dynamic {
    match value {
        Value::None => Dynamic::UNIT,
        &Value::Flag(flag) => flag.into(),
        &Value::Whole(number) => number.into(),
        &Value::Number(number) => number.into(),
        Value::Text(text) => text.as_str().into(),
        &Value::Point(point) => Dynamic::from(point),
        &Value::Thing(thing) => Dynamic::from(thing),
        Value::List(items) => items.iter().map(to_dynamic).collect::<Array>().into(),
        Value::Table(entries) => {
            entries.iter().map(|(key, item)| (key.into(), to_dynamic(item))).collect::<Map>().into()
        }
    }
}

/// A script's value. What is not finite is refused: the bits of "not a number" differ between platforms.
pub(crate) fn inward(value: &Dynamic) -> Result<Value, String> {
    to_value(value, VALUE_DEPTH)
}

fn to_value(value: &Dynamic, depth: usize) -> Result<Value, String> {
    let inside =
        || depth.checked_sub(1).ok_or_else(|| format!("lists and maps lie more than {VALUE_DEPTH} deep"));
    let not_a_number = || "a number is not finite; was something divided by 0?".to_owned();
    Ok(if value.is_unit() {
        Value::None
    } else if let Ok(flag) = value.as_bool() {
        Value::Flag(flag)
    } else if let Ok(number) = value.as_int() {
        Value::Whole(number)
    } else if let Ok(number) = value.as_float() {
        Value::Number(Some(number).filter(|number| number.is_finite()).ok_or_else(not_a_number)?)
    } else if let Ok(letter) = value.as_char() {
        Value::Text(letter.into())
    } else if let Ok(text) = value.as_immutable_string_ref() {
        Value::Text(text.to_string())
    } else if let Ok(list) = value.as_array_ref() {
        let depth = inside()?;
        Value::List(list.iter().map(|item| to_value(item, depth)).collect::<Result<_, _>>()?)
    } else if let Ok(map) = value.as_map_ref() {
        let depth = inside()?;
        let entries = map.iter().map(|(key, item)| Ok((key.to_string(), to_value(item, depth)?)));
        Value::Table(entries.collect::<Result<_, String>>()?)
    } else if let Some(point) = value.read_lock::<Vec3>() {
        Value::Point(Some(*point).filter(|point| point.is_finite()).ok_or_else(not_a_number)?)
    } else if let Some(thing) = value.read_lock::<Thing>() {
        Value::Thing(*thing)
    } else {
        return Err("a range serves only in `for` and `in`".to_owned());
    })
}

//! Lists and maps. A map is always in the order of its keys.

use std::cmp::Ordering;

use glam::Vec3;
use oxops_sim::operators::Thing;
use oxops_sim::script::Memory;
use rhai::{Array, Dynamic, Engine, Map};

use super::numbers::number;
use crate::meter::{self, Outcome, weighed};

/// Goes through no more than `wanted` holds, and pays for each part.
fn are_equal(wanted: &Dynamic, other: &Dynamic) -> Outcome<bool> {
    fn same<T: PartialEq + Clone + 'static>(a: &Dynamic, b: &Dynamic) -> bool {
        a.read_lock::<T>().zip(b.read_lock::<T>()).is_some_and(|(a, b)| *a == *b)
    }
    fn all<'a>(mut pairs: impl Iterator<Item = (&'a Dynamic, &'a Dynamic)>) -> Outcome<bool> {
        pairs.try_fold(true, |so_far, (a, b)| Ok(so_far && are_equal(a, b)?))
    }
    meter::spend(1)?;
    Ok(if let (Ok(a), Ok(b)) = (wanted.as_array_ref(), other.as_array_ref()) {
        a.len() == b.len() && all(a.iter().zip(b.iter()))?
    } else if let (Ok(a), Ok(b)) = (wanted.as_map_ref(), other.as_map_ref()) {
        meter::weigh(wanted)?;
        a.keys().eq(b.keys()) && all(a.values().zip(b.values()))?
    } else if let (Ok(a), Ok(b)) = (wanted.as_immutable_string_ref(), other.as_immutable_string_ref()) {
        meter::spend_bytes(a.len())?;
        *a == *b
    } else {
        let is_mixed = |a: &Dynamic, b: &Dynamic| a.as_int().is_ok_and(|a| b.as_float() == Ok(a as f32));
        let tests =
            [same::<Thing>, same::<i64>, same::<f32>, same::<Vec3>, same::<bool>, same::<char>, same::<()>];
        tests.iter().any(|test| test(wanted, other)) || is_mixed(wanted, other) || is_mixed(other, wanted)
    })
}

fn index_of(list: &mut Array, wanted: Dynamic) -> Outcome<i64> {
    for (index, item) in (0..).zip(list.iter()) {
        if are_equal(&wanted, item)? {
            return Ok(index);
        }
    }
    Ok(-1)
}

/// Pays for moving a list's items along, and gives the place of an index, which may count from the end.
fn place_in(list: &Array, index: i64) -> Outcome<usize> {
    meter::spend_bytes(list.len() * Memory::CELL)?;
    let length = list.len() as i64;
    Ok(if index < 0 { length + index } else { index }.clamp(0, length) as usize)
}

fn remove(list: &mut Array, index: i64) -> Outcome {
    let place = place_in(list, index)?;
    let is_there = place < list.len() && index >= -(list.len() as i64);
    if is_there { weighed(list.remove(place)) } else { Ok(Dynamic::UNIT) }
}

/// Sorts numbers, texts, or lists by their first items.
fn sort(list: &mut Array) -> Outcome<()> {
    meter::spend(list.len() as u64 * 4)?;
    let mut keys = Vec::new();
    for item in list.iter() {
        let key = item.as_array_ref().map_or(item.clone(), |row| row.first().cloned().unwrap_or_default());
        meter::weigh(item)?;
        keys.push(match key.clone().into_immutable_string() {
            Ok(text) => (f64::INFINITY, Some(text)),
            Err(_) => {
                (key.as_int().map(|whole| whole as f64).or_else(|_| number(&key).map(f64::from))?, None)
            }
        });
    }
    if keys.iter().any(|(number, _)| number.is_nan()) {
        return Err("sort: an item is not a number".into());
    }
    let mut keyed: Vec<_> = keys.into_iter().zip(list.drain(..)).collect();
    keyed.sort_by(|(a, _), (b, _)| a.partial_cmp(b).unwrap_or(Ordering::Equal));
    list.extend(keyed.into_iter().map(|(_, item)| item));
    Ok(())
}

pub(super) fn add(engine: &mut Engine) {
    engine
        .register_iterator::<Array>()
        .register_fn("len", |list: &mut Array| list.len() as i64)
        .register_fn("is_empty", |list: &mut Array| list.is_empty())
        .register_fn("push", |list: &mut Array, item: Dynamic| list.push(item))
        .register_fn("pop", |list: &mut Array| weighed(list.pop().unwrap_or_default()))
        .register_fn("insert", |list: &mut Array, index: i64, item: Dynamic| {
            place_in(list, index).map(|place| list.insert(place, item))
        })
        .register_fn("remove", remove)
        .register_fn("clear", |list: &mut Array| list.clear())
        .register_fn("reverse", |list: &mut Array| place_in(list, 0).map(|_| list.reverse()))
        .register_fn("sort", sort)
        .register_fn("index_of", index_of)
        .register_fn("contains", |list: &mut Array, wanted: Dynamic| index_of(list, wanted).map(|at| at >= 0))
        .register_fn("+", |first: Array, second: Array| {
            weighed(first.into_iter().chain(second).collect::<Array>())
        })
        .register_fn("==", |a: Array, b: Array| are_equal(&a.into(), &b.into()))
        .register_fn("!=", |a: Array, b: Array| are_equal(&a.into(), &b.into()).map(|it| !it))
        .register_fn("len", |map: &mut Map| map.len() as i64)
        .register_fn("is_empty", |map: &mut Map| map.is_empty())
        .register_fn("contains", |map: &mut Map, key: &str| map.contains_key(key))
        .register_fn("remove", |map: &mut Map, key: &str| weighed(map.remove(key).unwrap_or_default()))
        .register_fn("clear", |map: &mut Map| map.clear())
        .register_fn("keys", |map: &mut Map| {
            weighed(map.keys().map(|key| key.as_str().into()).collect::<Array>())
        })
        .register_fn("values", |map: &mut Map| weighed(map.values().cloned().collect::<Array>()))
        .register_fn("==", |a: Map, b: Map| are_equal(&a.into(), &b.into()))
        .register_fn("!=", |a: Map, b: Map| are_equal(&a.into(), &b.into()).map(|it| !it));
}

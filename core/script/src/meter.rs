//! The budget of a tick.
//!
//! Nothing is allocated for a script without being paid for, by rhai's own count of operations or by [`weigh`]. So
//! the budget bounds memory as well as time. Sizes are nominal, and the same on every platform.

use std::cell::Cell;

use oxops_sim::script::Memory;
use rhai::{Dynamic, EvalAltResult};

use crate::limits::{BYTES_PER_OPERATION, OPERATIONS, TEXT_BYTES, VALUE_BYTES, VALUE_DEPTH};

/// What a function that scripts call gives. An error's text is shown to the author.
pub(crate) type Outcome<T = Dynamic> = Result<T, Box<EvalAltResult>>;

/// rhai forgets the line on which it was stopped inside a function. It waits this much longer, in which the script
/// will most likely come to a variable or a call, where it is stopped with its line.
const GRACE: u64 = 64;

thread_local! {
    static SPENT: Cell<u64> = const { Cell::new(0) };
}

pub(crate) fn reset() {
    SPENT.set(0);
}

/// Counts one of rhai's operations, and tells whether it must stop.
pub(crate) fn count() -> bool {
    SPENT.set(SPENT.get() + 1);
    SPENT.get() > OPERATIONS + GRACE
}

pub(crate) fn spend(operations: u64) -> Outcome<()> {
    SPENT.set(SPENT.get() + operations);
    if SPENT.get() > OPERATIONS { Err(exhausted().into()) } else { Ok(()) }
}

pub(crate) fn spend_bytes(bytes: usize) -> Outcome<()> {
    spend((bytes / BYTES_PER_OPERATION) as u64)
}

pub(crate) fn exhausted() -> String {
    format!("it took more than {OPERATIONS} operations in one tick; is there an endless loop?")
}

/// Pays for making or copying a value, and holds it to the limits of one.
pub(crate) fn weigh(value: &Dynamic) -> Outcome<()> {
    spend_bytes(bytes_of(value)?)
}

/// The size of a value, or else the limit that it is past.
pub(crate) fn bytes_of(value: &Dynamic) -> Outcome<usize> {
    let mut bytes = 0;
    add_up(value, VALUE_DEPTH, &mut bytes).map(|()| bytes)
}

/// The same, for a value that is passed on.
pub(crate) fn weighed(value: impl Into<Dynamic>) -> Outcome {
    let value = value.into();
    weigh(&value).map(|()| value)
}

/// As [`Memory::bytes_of`] would, but it gives up early.
fn add_up(value: &Dynamic, depth: usize, bytes: &mut usize) -> Outcome<()> {
    let inside =
        || depth.checked_sub(1).ok_or_else(|| format!("lists and maps lie more than {VALUE_DEPTH} deep"));
    *bytes += Memory::CELL;
    if let Ok(text) = value.as_immutable_string_ref() {
        if text.len() > TEXT_BYTES {
            return Err(format!("a text is longer than {TEXT_BYTES} bytes").into());
        }
        *bytes += Memory::HEADER + text.len();
    } else if let Ok(list) = value.as_array_ref() {
        *bytes += Memory::HEADER;
        let depth = inside()?;
        list.iter().try_for_each(|item| add_up(item, depth, bytes))?;
    } else if let Ok(map) = value.as_map_ref() {
        *bytes += Memory::TABLE;
        let depth = inside()?;
        for (key, item) in map.iter() {
            *bytes += Memory::ENTRY + key.len();
            add_up(item, depth, bytes)?;
        }
    } else if value.is_variant() {
        *bytes += Memory::HEADER;
    }
    if *bytes > VALUE_BYTES {
        return Err(format!("a list or a map takes more than {} KiB", VALUE_BYTES >> 10).into());
    }
    Ok(())
}

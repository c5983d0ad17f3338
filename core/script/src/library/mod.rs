//! The functions that a script has besides the vocabulary.
//!
//! None is rhai's own: its packages use the platform's mathematics, call back into scripts, and do not pay for their
//! work. Each function here pays for whatever grows with its arguments.

mod collections;
mod numbers;
mod points;
mod texts;

use rhai::Engine;

pub(crate) use texts::text_of;

/// The methods that change a list or a map, with their numbers of arguments.
pub(crate) const CHANGERS: [(&str, usize); 7] =
    [("push", 1), ("pop", 0), ("insert", 2), ("remove", 1), ("clear", 0), ("reverse", 0), ("sort", 0)];

pub(crate) fn add(engine: &mut Engine) {
    numbers::add(engine);
    points::add(engine);
    texts::add(engine);
    collections::add(engine);
}

//! Arithmetic that gives the same bits everywhere.

use std::ops::{Range, RangeInclusive};

use rhai::{Dynamic, Engine};

use crate::meter::{self, Outcome};

/// What `libm` takes at its slowest, in operations.
const COST: u64 = 2;

type OfOne = fn(f32) -> f32;

const OF_ONE: [(&str, OfOne); 14] = [
    ("sqrt", libm::sqrtf),
    ("exp", libm::expf),
    ("ln", libm::logf),
    ("sin", libm::sinf),
    ("cos", libm::cosf),
    ("tan", libm::tanf),
    ("asin", libm::asinf),
    ("acos", libm::acosf),
    ("floor", libm::floorf),
    ("ceiling", libm::ceilf),
    ("round", libm::roundf),
    ("to_radians", |degrees| degrees * (std::f32::consts::PI / 180.0)),
    ("to_degrees", |radians| radians * (180.0 / std::f32::consts::PI)),
    ("to_float", |number| number),
];

/// A whole number serves wherever a number does.
pub(super) fn number(value: &Dynamic) -> Outcome<f32> {
    let number = value.as_float().or_else(|_| value.as_int().map(|whole| whole as f32));
    Ok(number.map_err(|_| format!("expected a number, found {}", super::texts::brief(value)))?)
}

fn overflow() -> Box<rhai::EvalAltResult> {
    "a whole number has grown too large".into()
}

pub(super) fn add(engine: &mut Engine) {
    for (name, function) in OF_ONE {
        engine.register_fn(name, move |x: Dynamic| meter::spend(COST).and(number(&x)).map(function));
    }
    engine
        .register_fn("!", |flag: bool| !flag)
        .register_fn("+", |x: i64| x)
        .register_fn("+", |x: f32| x)
        .register_fn("-", |x: i64| x.checked_neg().ok_or_else(overflow))
        .register_fn("-", |x: f32| -x)
        .register_fn("**", libm::powf)
        .register_fn("**", |x: f32, y: i64| libm::powf(x, y as f32))
        .register_fn("**", |x: i64, y: f32| libm::powf(x as f32, y))
        .register_fn("**=", |x: &mut f32, y: f32| *x = libm::powf(*x, y))
        .register_fn("**=", |x: &mut f32, y: i64| *x = libm::powf(*x, y as f32))
        .register_fn("abs", |x: i64| x.checked_abs().ok_or_else(overflow))
        .register_fn("abs", f32::abs)
        .register_fn("atan", |y: Dynamic, x: Dynamic| -> Outcome<_> {
            Ok(libm::atan2f(number(&y)?, number(&x)?))
        })
        .register_fn("to_int", |x: i64| x)
        .register_fn("to_int", |x: f32| x as i64)
        .register_fn("min", |a: Dynamic, b: Dynamic| -> Outcome { Ok(if is_less(&b, &a)? { b } else { a }) })
        .register_fn("max", |a: Dynamic, b: Dynamic| -> Outcome { Ok(if is_less(&a, &b)? { b } else { a }) })
        .register_fn("contains", |range: Range<i64>, x: i64| range.contains(&x))
        .register_fn("contains", |range: RangeInclusive<i64>, x: i64| range.contains(&x))
        .register_iterator::<Range<i64>>()
        .register_iterator::<RangeInclusive<i64>>();
}

fn is_less(a: &Dynamic, b: &Dynamic) -> Outcome<bool> {
    match (a.as_int(), b.as_int()) {
        (Ok(a), Ok(b)) => Ok(a < b),
        _ => Ok(number(a)? < number(b)?),
    }
}

//! Points, which serve as offsets too, and things.

use glam::Vec3;
use oxops_sim::math;
use oxops_sim::operators::Thing;
use rhai::{Dynamic, Engine};

use super::numbers::number;
use crate::meter::Outcome;

/// A list of three numbers serves wherever a point does.
fn point(value: &Dynamic) -> Outcome<Vec3> {
    if let Some(point) = value.read_lock::<Vec3>() {
        return Ok(*point);
    }
    match value.as_array_ref().as_deref().map(Vec::as_slice) {
        Ok([x, y, z]) => Ok(Vec3::new(number(x)?, number(y)?, number(z)?)),
        _ => Err(format!("expected a point, found {}", super::texts::brief(value)).into()),
    }
}

pub(super) fn add(engine: &mut Engine) {
    for (axis, name) in ["x", "y", "z"].into_iter().enumerate() {
        engine.register_get(name, move |point: &mut Vec3| point[axis]);
        engine
            .register_set(name, move |point: &mut Vec3, to: Dynamic| number(&to).map(|to| point[axis] = to));
    }
    engine
        .register_type_with_name::<Vec3>("point")
        .register_fn("point", |x: Dynamic, y: Dynamic, z: Dynamic| point(&vec![x, y, z].into()))
        .register_fn("+", |a: Vec3, b: Dynamic| point(&b).map(|b| a + b))
        .register_fn("-", |a: Vec3, b: Dynamic| point(&b).map(|b| a - b))
        .register_fn("-", |a: Vec3| -a)
        .register_fn("*", |a: Vec3, by: Dynamic| number(&by).map(|by| a * by))
        .register_fn("/", |a: Vec3, by: Dynamic| number(&by).map(|by| a / by))
        .register_fn("==", |a: Vec3, b: Vec3| a == b)
        .register_fn("!=", |a: Vec3, b: Vec3| a != b)
        .register_fn("length", |a: Dynamic| point(&a).map(Vec3::length))
        .register_fn("forward", |yaw: Dynamic| number(&yaw).map(|yaw| math::forward(math::deg(yaw))))
        .register_fn("bearing", |a: Dynamic| point(&a).map(|a| math::bearing(a) / math::deg(1.0)))
        .register_type_with_name::<Thing>("thing")
        .register_fn("==", |a: Thing, b: Thing| a == b)
        .register_fn("!=", |a: Thing, b: Thing| a != b);
}

//! Modelling: solids, their place in a picture, and painting on them in three dimensions.
//!
//! The engine draws a model unlit with one picture, so form has to be in the picture. [`Atlas::bake`]
//! gives every surface its own rectangle and works out where each texel lies and how much light it gets.
//! A [`Coat`] then paints by place ("a pocket here, seen from the front") and multiplies by that light.
//!
//! Everything is modelled in tenths of a world unit, X right, Y up and Z forward: a human is 204 tall.
//! A [`Frame`] converts to the space of a model file.

mod atlas;
mod chart;
mod coat;
mod kit;
mod mark;
mod shapes;
mod solid;

pub(crate) use atlas::{Atlas, Frame};
pub(crate) use chart::Spot;
pub(crate) use coat::{Brush, Coat, View};
pub(crate) use kit::Kit;
pub(crate) use mark::Mark;
pub(crate) use shapes::{bar, cuboid, direction, lathe, rod, slab, tube};
pub(crate) use solid::Solid;

/// Reads points written as in an SVG path: `"0,0 4,0 2,3"`. Each point has `N` numbers.
fn numbers<const N: usize>(text: &str) -> Vec<[f32; N]> {
    let point =
        |word: &str| word.split(',').map(|n| n.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok();
    let read = |word| point(word).unwrap_or_else(|| panic!("`{word}` in `{text}`: expected {N} numbers"));
    text.split_whitespace().map(read).collect()
}

/// An outline or profile from text such as `"0,0 4,0 2,3"`.
pub(crate) fn points(text: &str) -> Vec<glam::Vec2> {
    numbers(text).into_iter().map(glam::Vec2::from).collect()
}

/// A path through space from text such as `"0,0,0,2 0,0,9,1"`: each point with the radius there.
pub(crate) fn path(text: &str) -> Vec<(glam::Vec3, f32)> {
    numbers(text).into_iter().map(|[x, y, z, radius]| (glam::vec3(x, y, z), radius)).collect()
}

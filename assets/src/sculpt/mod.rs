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
mod notation;
mod shapes;
mod solid;

pub(crate) use atlas::{Atlas, Frame};
pub(crate) use chart::Spot;
pub(crate) use coat::{Brush, Coat, View};
pub(crate) use kit::Kit;
pub(crate) use mark::Mark;
pub(crate) use notation::{path, points};
pub(crate) use shapes::{bar, cuboid, direction, lathe, rod, slab, tube};
pub(crate) use solid::Solid;

//! The free pack, judged from its files alone, as the engine reads them.

mod contents;
mod humans;
mod pictures;
mod shapes;

use std::sync::LazyLock;

use glam::Vec3;
use oxops_assets::Pack;
use oxops_formats::picture::{self, Picture};
use oxops_formats::x::{self, Mesh};

static PACK: LazyLock<Pack> = LazyLock::new(oxops_assets::pack);

fn file(path: &str) -> &'static [u8] {
    PACK.get(path).unwrap_or_else(|| panic!("{path} is not in the pack"))
}

fn model(path: &str) -> Mesh {
    x::read(file(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn picture(path: &str) -> Picture {
    picture::read(file(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// A model's vertices in world units, before it is turned or moved.
fn vertices(path: &str, scale: f32) -> Vec<Vec3> {
    model(path).positions.into_iter().map(|position| Vec3::from(position) * scale).collect()
}

/// The lowest and highest corner of the box round some points.
fn bounds(points: impl IntoIterator<Item = Vec3>) -> (Vec3, Vec3) {
    points.into_iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), point| (min.min(point), max.max(point)))
}

/// The files of a leg cycle.
fn cycle(name: &str, frames: usize) -> Vec<String> {
    (1..=frames).map(|frame| format!("data/model/{name}{frame:02}.x")).collect()
}

//! Points written as text, which keeps a model's outlines on one line each.

use glam::{Vec2, Vec3, vec3};

/// Reads points written as in an SVG path: `"0,0 4,0 2,3"`. Each point has `N` numbers.
fn numbers<const N: usize>(text: &str) -> Vec<[f32; N]> {
    let point =
        |word: &str| word.split(',').map(|n| n.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok();
    let read = |word| point(word).unwrap_or_else(|| panic!("`{word}` in `{text}`: expected {N} numbers"));
    text.split_whitespace().map(read).collect()
}

/// An outline or profile from text such as `"0,0 4,0 2,3"`.
pub(crate) fn points(text: &str) -> Vec<Vec2> {
    numbers(text).into_iter().map(Vec2::from).collect()
}

/// A path through space from text such as `"0,0,0,2 0,0,9,1"`: each point with the radius there.
pub(crate) fn path(text: &str) -> Vec<(Vec3, f32)> {
    numbers(text).into_iter().map(|[x, y, z, radius]| (vec3(x, y, z), radius)).collect()
}

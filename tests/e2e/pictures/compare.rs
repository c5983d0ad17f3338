//! Ways to tell whether two pictures are the same.

use std::path::Path;

use oxops_formats::picture::{self, Picture};

/// How far a channel may be from a stored picture's.
const TOLERANCE: u8 = 4;

pub(super) fn read(path: &Path) -> Picture {
    let bytes = std::fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    picture::read(&bytes).unwrap()
}

pub(super) fn distance(a: [u8; 4], b: [u8; 4]) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// The share of pixels that differ by at most `tolerance` in every channel.
pub(super) fn agreement(a: &Picture, b: &Picture, tolerance: u8) -> f64 {
    assert_eq!((a.width, a.height), (b.width, b.height));
    let pairs = a.pixels().iter().zip(b.pixels());
    pairs.filter(|(a, b)| a == b || distance(**a, **b) <= tolerance).count() as f64 / a.pixels().len() as f64
}

/// The least and the greatest value of a channel in the 3 by 3 pixels around one.
fn range_around(picture: &Picture, x: u32, y: u32, channel: usize) -> (u8, u8) {
    let near = |at: u32, end: u32| at.saturating_sub(1)..end.min(at + 2);
    let values = near(y, picture.height)
        .flat_map(|y| near(x, picture.width).map(move |x| picture.pixel(x, y)[channel]));
    values.fold((u8::MAX, 0), |(least, greatest), value| (least.min(value), greatest.max(value)))
}

/// The pixels that differ by more than an edge that fell on the other side can explain.
pub(super) fn wrong_pixels(expected: &Picture, found: &Picture) -> usize {
    assert_eq!((expected.width, expected.height), (found.width, found.height));
    let are_apart = |x, y, channel| {
        let (expected, found) = (range_around(expected, x, y, channel), range_around(found, x, y, channel));
        expected.0.saturating_sub(found.1).max(found.0.saturating_sub(expected.1)) > TOLERANCE
    };
    let pairs = (0..).zip(expected.pixels().iter().zip(found.pixels()));
    let different = pairs.filter(|(_, (a, b))| a != b && distance(**a, **b) > TOLERANCE);
    different
        .filter(|(at, _)| (0..3).any(|channel| are_apart(at % found.width, at / found.width, channel)))
        .count()
}

#[test]
fn a_shifted_edge_is_forgiven_and_a_missing_shape_is_not() {
    let square = |left: u32| {
        Picture::from_fn(40, 40, |x, y| [200 * u8::from((left..left + 10).contains(&x) && y < 10); 4])
    };
    assert_eq!(wrong_pixels(&square(5), &square(6)), 0);
    assert_eq!(wrong_pixels(&square(5), &square(50)), 8 * 9);
}

//! The pictures of decals, painted side by side in one texture.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use oxops_formats::picture::Picture;

use super::Mark;
use crate::{Colour, eased};

const SIDE: u32 = 128;
const TILES: u32 = Mark::ALL.len() as u32;
const HOLE: Colour = Colour::hex(0x0C0B0A);

/// A number from 0 to 1 for each whole point.
fn hash(x: i32, y: i32) -> f32 {
    f32::from(xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&[x, y])) as u16) / f32::from(u16::MAX)
}

/// Noise from 0 to 1 that changes `waves` times round the middle.
fn ragged(at: Vec2, waves: i32) -> f32 {
    let place = (at.to_angle() / TAU + 0.5) * waves as f32;
    let [from, to] = [0, 1].map(|next| hash((place as i32 + next) % waves, waves));
    from + (to - from) * eased(place.fract())
}

/// 1 within `edge`, falling to 0 over `blur`.
fn within(distance: f32, edge: f32, blur: f32) -> f32 {
    eased((edge - distance) / blur + 0.5)
}

/// Lays each colour over those before it.
fn layered<const N: usize>(layers: [Colour; N]) -> Colour {
    layers.into_iter().fold(layers[0].alpha(0.0), |under, over| {
        let a = over.a + under.a * (1.0 - over.a);
        Colour { a, ..under.mix(over, if a > 0.0 { over.a / a } else { 0.0 }) }
    })
}

impl Mark {
    /// Where a point of the mark, from 0 to 1 each way, is in [`picture`].
    pub(crate) fn uv(self, point: Vec2) -> Vec2 {
        vec2((f32::from(self as u8) + point.x) / TILES as f32, point.y)
    }

    /// The colour at a point from −1 to 1 each way. `grain` is from 0 to 1, and differs from texel to texel.
    fn paint(self, at: Vec2, grain: f32) -> Colour {
        let (r, rim) = (at.length(), 0.65 * ragged(at, 9) + 0.35 * ragged(at, 23));
        let cracks = |waves: i32, reach: f32| {
            let spoke = (at.to_angle() / TAU + 0.5) * waves as f32 + 0.5 * ragged(at, 5);
            let length = reach * (0.5 + 0.5 * hash(spoke as i32 % waves, 3));
            within((spoke.fract() - 0.5).abs() * r * TAU / waves as f32, 0.016, 0.03) * within(r, length, 0.2)
        };
        match self {
            Self::Chip => layered([
                HOLE.alpha(0.3 * within(r, 0.6, 0.6)),
                Colour::hex(0xCFCAC0).alpha((0.35 + 0.3 * grain) * within(r, 0.36 + 0.3 * rim, 0.06)),
                HOLE.alpha(0.5 * cracks(5, 0.9) + 0.45 * within(r, 0.28 + 0.16 * rim, 0.1)),
                HOLE.alpha(within(r, 0.17 + 0.08 * rim, 0.06)),
            ]),
            Self::Dent => layered([
                HOLE.alpha(0.4 * within(r, 0.6, 0.6)),
                Colour::hex(0xC8CCD2).alpha(0.85 * within(r, 0.38 + 0.12 * rim, 0.05)),
                HOLE.alpha(0.5 * within(r, 0.32, 0.14)),
                HOLE.alpha(within(r, 0.24, 0.05)),
            ]),
            Self::Splinter => {
                let split = vec2(at.x * 2.1, at.y).length();
                layered([
                    HOLE.alpha(0.25 * within(r, 0.5, 0.6)),
                    Colour::hex(0xD9B784).alpha(0.8 * within(split, 0.5 + 0.4 * ragged(at, 29), 0.06)),
                    HOLE.alpha(0.4 * within(split, 0.35 + 0.25 * rim, 0.1)),
                    HOLE.alpha(within(r, 0.15 + 0.07 * rim, 0.06)),
                ])
            }
            Self::Pit => layered([
                Colour::hex(0x1C150D).alpha((0.2 + 0.3 * grain) * within(r, 0.45 + 0.35 * rim, 0.12)),
                HOLE.alpha(0.75 * within(r, 0.22 + 0.14 * rim, 0.06)),
            ]),
            Self::Crack => {
                let web = within((r - 0.3 - 0.2 * ragged(at, 7)).abs(), 0.01, 0.03);
                let frost = 0.75 * cracks(11, 0.95).max(0.6 * web).max(within(r, 0.14 + 0.1 * rim, 0.1));
                layered([Colour::hex(0xE6F0F4).alpha(frost), HOLE.alpha(0.85 * within(r, 0.08, 0.04))])
            }
            Self::Blood => {
                let blot = |drop: i32| {
                    let reach = hash(drop, 1);
                    let middle = Vec2::from_angle(TAU * hash(drop, 0)) * 0.82 * reach;
                    let radius = 0.015 + (1.0 - reach).powi(2) * (0.1 + 0.3 * hash(drop, 2));
                    within(at.distance(middle), radius, 0.03)
                };
                let wet = (0..28).map(blot).fold(0.0, f32::max);
                Colour::hex(0x560909).mix(Colour::hex(0x861414), r).alpha(0.85 * wet)
            }
            Self::Soot => {
                let streaks = 0.5 * ragged(at, 17) + 0.5 * ragged(at, 43);
                let burnt =
                    0.5 * within(r, 0.25 + 0.15 * rim, 0.4) + 0.42 * within(r, 0.3 + 0.5 * streaks, 0.36);
                Colour::hex(0x0E0C0A).alpha(burnt * (0.86 + 0.14 * grain))
            }
        }
    }
}

/// Every mark, with a clear border.
pub(crate) fn picture() -> Picture {
    Picture::from_fn(TILES * SIDE, SIDE, |x, y| {
        let at = (vec2((x % SIDE) as f32, y as f32) + 0.5) * 2.0 / SIDE as f32 - 1.0;
        let colour = Mark::ALL[(x / SIDE) as usize].paint(at, hash(x as i32 / 2, y as i32 / 2));
        colour.alpha(within(at.length(), 0.9, 0.1)).to_bytes()
    })
}

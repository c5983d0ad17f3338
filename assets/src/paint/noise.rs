//! Seeded noise. Every function gives 0 to 1, and depends on its arguments alone.

use super::smoothstep;

/// An unrelated value for each seed and pair of whole numbers: a brick's tint, the nth star's place.
pub(crate) fn hash(seed: u32, x: i32, y: i32) -> f32 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9) ^ (x as u32).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d) ^ (y as u32).wrapping_mul(0xc2b2_ae35);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    bits = (bits ^ bits >> 16).wrapping_mul(0x7feb_352d);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth blobs, `cells` (across, down) to the unit square. It tiles in both `u` and `v`.
pub(crate) fn smooth(seed: u32, u: f32, v: f32, cells: (i32, i32)) -> f32 {
    let (x, y) = (u * cells.0 as f32, v * cells.1 as f32);
    let (left, top) = (x.floor(), y.floor());
    let (across, down) = (smoothstep(0.0, 1.0, x - left), smoothstep(0.0, 1.0, y - top));
    let corner = |dx: i32, dy: i32| {
        hash(seed, (left as i32 + dx).rem_euclid(cells.0), (top as i32 + dy).rem_euclid(cells.1))
    };
    let row = |dy| corner(0, dy) * (1.0 - across) + corner(1, dy) * across;
    row(0) * (1.0 - down) + row(1) * down
}

/// [`smooth`] noise with finer layers on top, each twice as fine and half as strong. It tiles too.
pub(crate) fn fractal(seed: u32, u: f32, v: f32, cells: (i32, i32), layers: u32) -> f32 {
    let (mut sum, mut total, mut weight) = (0.0, 0.0, 1.0);
    for layer in 0..layers {
        sum += weight * smooth(seed.wrapping_add(layer * 101), u, v, (cells.0 << layer, cells.1 << layer));
        total += weight;
        weight /= 2.0;
    }
    sum / total
}

//! Hair, hats and kit: what a skin may show or leave clear.

use glam::Vec3;

use super::Part;
use super::body::{Section, ring, round_skull, stack};
use crate::sculpt::{Solid, bar, cuboid, lathe, path, slab, tube};

/// Something that sits on the skull: from a rim at these heights (brow, ears, nape), `gap` thick, up
/// through the sections of its crown.
fn headwear(rim: [f32; 3], gap: f32, crown: &[Section]) -> Solid {
    let mut rings = vec![round_skull(rim, -0.4), round_skull(rim, gap)];
    rings.extend(crown.iter().copied().map(ring));
    let top = rings[rings.len() - 1].iter().sum::<Vec3>() / rings[0].len() as f32 + Vec3::Y * 0.8;
    rings.push(vec![top; rings[0].len()]);
    Solid::loft(rings)
}

/// A band across the face between two heights, standing `gap` off it.
pub(super) fn visor(low: f32, high: f32, gap: f32) -> Solid {
    let (outer, inner) = (round_skull([193.0; 3], gap), round_skull([190.0; 3], -0.5));
    let at = |point: Vec3, y: f32| point.with_y(y);
    let section = |side: usize| {
        let low = if side == 6 { low + 1.9 } else { low };
        vec![at(inner[side], low), at(outer[side], low), at(outer[side], high), at(inner[side], high)]
    };
    Solid::closed_loft((4..=8).map(section).collect())
}

/// The peak of a cap, reaching `reach` forward at the brow.
fn peak(y: f32, reach: f32, droop: f32) -> Solid {
    let outline = format!("7,-8.8 {0},-7 {reach},-3 {reach},3 {0},7 7,8.8", reach - 2.6);
    slab(0.4, 0.0, &outline)
        .turned(Vec3::Z, 90.0)
        .warped(|p| p + Vec3::Y * (y - (p.z - 9.0) * droop))
        .detail(0.6)
}

fn hair() -> Solid {
    headwear([198.2, 191.8, 184.0], 0.7, &[[199.6, 9.7, 11.9, 11.7], [203.4, 7.0, 9.6, 8.2]]).soft(0.3)
}

fn long_hair() -> Solid {
    let mut rings = vec![round_skull([197.0, 183.0, 181.0], -0.4), round_skull([196.6, 181.0, 179.0], 2.4)];
    rings[1][5..=7].copy_from_slice(&round_skull([196.6; 3], 0.8)[5..=7]);
    rings[0][5..=7].copy_from_slice(&round_skull([196.6; 3], -0.4)[5..=7]);
    rings.extend([[197.8, 10.8, 11.7, 12.6], [202.8, 7.6, 8.2, 9.4], [204.6, 0.0, 0.0, 0.0]].map(ring));
    let tail = tube(6, Vec3::X, 1.1, &path("0,197,-11,2 0,195,-15.5,3.3 0,184,-17,3.4 0,170,-15,0.8"));
    (Solid::loft(rings) + tail).soft(0.4).detail(0.8)
}

fn helmet() -> Solid {
    let crown = [[198.4, 11.5, 12.6, 13.0], [203.0, 9.0, 9.6, 10.2], [205.2, 4.8, 5.0, 5.6]];
    headwear([194.6, 190.6, 187.0], 2.5, &crown).soft(0.3)
        + cuboid(4.0, 4.0, 2.0, 0.0).moved(0.0, 198.4, 12.7)
}

fn hats() -> [(Part, Solid); 5] {
    let beret = headwear(
        [196.4, 195.0, 193.4],
        0.7,
        &[[198.0, 9.7, 11.0, 11.2], [201.6, 12.2, 12.8, 11.8], [204.6, 8.0, 9.6, 7.6]],
    )
    .warped(|p| p + Vec3::new(0.25, -0.032 * p.x, 0.0) * (p.y - 197.0).max(0.0));
    let bush_hat = stack(&[[193.2, 15.4, 17.6, 17.0], [196.4, 10.2, 11.8, 12.0], [204.0, 8.4, 9.4, 9.8]]);
    let cap = headwear([195.6, 193.4, 191.6], 0.9, &[[199.6, 9.6, 11.4, 11.2], [203.6, 6.6, 8.6, 7.8]]);
    let peaked =
        headwear([195.4, 194.6, 194.0], 0.8, &[[199.0, 10.0, 11.8, 11.6], [203.0, 12.4, 14.4, 13.0]])
            .warped(|p| p + Vec3::Y * (p.y - 199.0).max(0.0) * p.z * 0.035);
    let wrap = headwear([194.2, 184.0, 178.0], 1.9, &[[197.6, 11.4, 13.0, 13.2], [203.0, 8.8, 9.6, 10.4]]);
    [
        (Part::Beret, beret.soft(0.4)),
        (Part::BushHat, bush_hat.soft(0.2).detail(0.8)),
        (Part::Cap, cap.soft(0.3) + peak(195.8, 19.0, 0.12)),
        (Part::PeakedCap, peaked.soft(0.1) + peak(195.6, 16.6, 0.3)),
        (Part::Wrap, wrap.soft(0.4)),
    ]
}

fn vest() -> Solid {
    let sections = [
        [113.0, 17.6, 13.6, 13.0],
        [128.0, 18.6, 14.8, 13.2],
        [145.0, 20.2, 15.8, 14.4],
        [158.5, 19.4, 13.8, 14.2],
        [168.6, 14.6, 7.6, 10.6],
        [172.4, 8.6, 4.0, 8.2],
    ];
    stack(&sections).soft(0.25)
}

pub(super) fn parts() -> Vec<(Part, Solid)> {
    let cup = lathe(6, "8.6,4 11.6,3.8 12.4,2.4").turned(Vec3::Z, -90.0).moved(0.0, 187.6, 0.0);
    let scarf = stack(&[[165.0, 8.0, 12.4, 10.0], [171.5, 11.0, 11.6, 11.4], [178.0, 8.4, 8.8, 9.0]]);
    let pouch = |x: f32| {
        bar(3.7, 0.9, "-2.4,116 2.6,133").turned(Vec3::Y, x * 1.6).moved(x, 0.0, 16.2 - x.abs() * 0.16)
    };
    let backpack = slab(12.0, 2.4, "-11,122 -21,123 -23.5,134 -22.5,156 -18,162 -11,162");
    let mut parts = vec![
        (Part::Hair, hair()),
        (Part::LongHair, long_hair()),
        (Part::Headset, cup.paired().soft(0.1).detail(0.8)),
        (Part::Goggles, visor(187.4, 193.2, 1.7).detail(1.4)),
        (Part::Helmet, helmet()),
        (Part::Scarf, scarf.soft(0.3).detail(0.8)),
        (Part::Vest, vest()),
        (Part::Pouches, [-8.4, 0.0, 8.4].into_iter().map(pouch).sum::<Solid>().detail(0.8)),
        (Part::Backpack, backpack.detail(0.7)),
    ];
    parts.extend(hats());
    parts
}

//! The bare head and torso. Heights are above the soles.

use glam::{Vec3, vec3};

use super::Part;
use crate::sculpt::{Solid, bar, lathe, slab};

/// A level section of a body: its height, half its width, and how far it reaches forward and back.
pub(super) type Section = [f32; 4];

/// The points round a section, from the back by the right, as shares of its reach. Squarer than an oval.
const ROUND: [(f32, f32); 7] =
    [(0.0, -1.0), (0.52, -0.92), (0.9, -0.55), (1.0, 0.0), (0.9, 0.58), (0.5, 0.93), (0.0, 1.0)];
const SIDES: usize = 12;

const MAN: [Section; 7] = [
    [100.0, 18.2, 12.6, 12.8],
    [112.0, 16.4, 11.8, 11.4],
    [126.0, 17.2, 12.6, 11.4],
    [144.0, 19.4, 14.0, 12.8],
    [158.0, 20.6, 12.2, 12.8],
    [167.0, 20.0, 6.6, 9.6],
    [173.0, 8.0, 3.6, 7.6],
];

const WOMAN: [Section; 8] = [
    [100.0, 18.4, 12.0, 13.0],
    [112.0, 15.6, 10.6, 11.0],
    [124.0, 13.4, 9.8, 9.0],
    [138.0, 15.4, 11.2, 10.0],
    [147.0, 17.0, 15.2, 10.8],
    [159.0, 19.0, 10.0, 11.0],
    [166.5, 19.0, 5.6, 8.4],
    [171.5, 7.0, 3.6, 6.8],
];

const SKULL: [Section; 7] = [
    [175.4, 3.6, 10.2, -3.0],
    [179.4, 7.4, 10.9, 3.6],
    [185.0, 8.9, 11.1, 8.4],
    [190.0, 9.3, 10.7, 10.6],
    [193.0, 9.4, 11.2, 11.2],
    [198.0, 8.8, 10.2, 10.6],
    [202.2, 5.8, 6.4, 7.2],
];

/// Which way a point of a ring lies from its middle: X, and Z.
fn bearing(side: usize) -> (f32, f32) {
    let (x, z) = ROUND[side.min(SIDES - side)];
    (if side < ROUND.len() { x } else { -x }, z)
}

fn point([y, half_width, front, back]: Section, side: usize) -> Vec3 {
    let (x, z) = bearing(side);
    vec3(x * half_width, y, (front - back) / 2.0 + z * (front + back) / 2.0)
}

pub(super) fn ring(section: Section) -> Vec<Vec3> {
    (0..SIDES).map(|side| point(section, side)).collect()
}

/// A closed solid through sections, from the lowest up.
pub(super) fn stack(sections: &[Section]) -> Solid {
    Solid::closed_loft(sections.iter().copied().map(ring).collect())
}

/// A ring `gap` outside the skull, at these heights at the brow, over the ears and at the nape.
pub(super) fn round_skull([brow, ears, nape]: [f32; 3], gap: f32) -> Vec<Vec3> {
    let on_skull = |side: usize| {
        let forward = bearing(side).1;
        let y = ears + if forward > 0.0 { (brow - ears) * forward } else { (ears - nape) * forward };
        let above = SKULL.iter().position(|section| section[0] >= y).unwrap_or(SKULL.len() - 1).max(1);
        let (low, high) = (SKULL[above - 1], SKULL[above]);
        let share = ((y - low[0]) / (high[0] - low[0])).min(1.0);
        let reach = |index: usize| low[index] + (high[index] - low[index]) * share + gap;
        point([y, reach(1), reach(2), reach(3)], side)
    };
    (0..SIDES).map(on_skull).collect()
}

pub(super) fn parts() -> Vec<(Part, Solid)> {
    let nose = Solid::closed_loft(
        [(184.5, 1.5, 11.6), (185.5, 2.0, 13.3), (191.4, 0.8, 11.0)]
            .map(|(y, x, z)| {
                vec![vec3(x, y, 10.2), vec3(x * 0.35, y, z), vec3(-x * 0.35, y, z), vec3(-x, y, 10.2)]
            })
            .to_vec(),
    );
    let ear = slab(0.7, 0.0, "0.8,185.2 1.2,189.8 -0.6,191.4 -2.2,190 -1.2,186").turned(Vec3::Y, -14.0);
    let temple = bar(0.25, 0.0, "-1,190.6 9.6,191.4").moved(9.55, 0.0, 0.0);
    vec![
        (Part::Torso, stack(&MAN).soft(0.45)),
        (Part::WomanTorso, stack(&WOMAN).soft(0.55).detail(0.7)),
        (Part::Neck, lathe(8, "168,6.4 175,5.6 184,5.9").moved(0.0, 0.0, -0.6).soft(0.7).detail(0.8)),
        (Part::Head, stack(&SKULL).soft(0.8).detail(2.7)),
        (Part::Nose, nose.soft(0.2).detail(2.0)),
        (Part::Ears, ear.moved(9.3, 0.0, 0.0).paired()),
        (Part::Sunglasses, (super::gear::visor(188.2, 191.9, 0.75) + temple.paired()).detail(1.4)),
    ]
}

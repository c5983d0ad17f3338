//! The robot, and what turns anybody into a zombie.

use super::clothes::{TORSOS, sleeves};
use super::face::INK;
use super::{Part, Skin};
use crate::paint::{Colour, noise, smoothstep};
use crate::sculpt::{Mark, View};

const GORE: Colour = Colour::hex(0x6e1a18);

/// Sunken glowing eyes, a hanging jaw, and stains and rents over whatever is worn.
pub(super) fn zombie(skin: &mut Skin, seed: u32, flesh: Colour) {
    skin.on_each(|part| matches!(part, Part::Torso | Part::WomanTorso | Part::Leg | Part::Arm(..))).wash(
        |spot| {
            let p = spot.position / 200.0;
            match noise::smooth(seed, p.x + p.z * 0.8, p.y + p.z * 0.3, (22, 14)) {
                ..0.13 => flesh,
                ..0.17 => INK.alpha(0.5),
                0.8.. => GORE.alpha(0.8),
                _ => GORE.alpha(0.0),
            }
        },
    );
    skin.on_each(|part| matches!(part, Part::Arm(_, super::Limb::Fingers))).rings(1.9, 9.0, GORE.alpha(0.7));
    skin.on(&TORSOS)
        .view(View::Front)
        .mark(Mark::polygon("-7,174 7,174 6,156 4,160 2,143 0,157 -3,150 -5,162"), GORE);
    skin.on(&[Part::Nose]).wash(|spot| INK.alpha(0.6 * smoothstep(187.0, 184.5, spot.position.y)));
    skin.on(&[Part::Head])
        .view(View::Front)
        .mark(Mark::oval(3.8, 189.8, 2.8, 2.2).blurred(1.2).paired(), Colour::hex(0x251d24))
        .mark(Mark::oval(6.2, 183.6, 1.5, 2.8).blurred(2.0).paired(), INK.alpha(0.35))
        .mark(Mark::polygon("-3.8,182 3.8,182.6 3,176 1.6,178 0.4,174 -1.4,177.6 -2.8,175"), GORE)
        .mark(Mark::oval(0.0, 180.8, 3.1, 1.9), INK)
        .mark(Mark::rect("-2.3,181.2 -1.5,182.4").repeated(4, 1.25, 0.0), Colour::hex(0xd8d0a8))
        .mark(Mark::stroke(0.8, "-2,198 -4.4,195.6 -4,193.6"), GORE)
        .glowing()
        .mark(Mark::oval(3.8, 189.8, 1.15, 0.85).paired(), Colour::hex(0xf2eeb0));
}

/// Pale plates over dark joints, with hazard stripes and one red slit of an eye.
pub(super) fn robot(skin: &mut Skin) {
    let (plate, joint) = (Colour::hex(0xb4bcc4), Colour::hex(0x30353c));
    let (hazard, lamp) = (Colour::hex(0xe0952b), Colour::hex(0xff4a38));
    skin.on(&[Part::Head, Part::Vest, Part::Leg, Part::Shoe, Part::Backpack]).fill(plate);
    skin.on(&[Part::Neck, Part::Torso, Part::WomanTorso, Part::Goggles]).fill(joint);
    skin.on_each(|part| matches!(part, Part::Arm(..))).fill(joint.shade(1.3));
    skin.on(&[Part::Headset, Part::KneePad]).fill(hazard);
    skin.on(&[Part::Neck, Part::Torso]).mark(Mark::band(101.0, 102.0).repeated(28, 0.0, 3.0), INK);
    sleeves(skin)
        .rings(0.0, 3.5, plate)
        .rings(5.5, 7.3, plate)
        .rings(2.2, 2.7, hazard)
        .rings(6.6, 6.7, joint);
    skin.on(&[Part::Leg])
        .rings(0.0, 2.5, joint)
        .rings(4.0, 5.6, joint)
        .rings(7.4, 11.0, joint)
        .rings(3.2, 3.27, joint);
    skin.on(&[Part::Shoe]).mark(Mark::band(-1.0, 2.6), joint);
    skin.on(&[Part::Head])
        .mark(Mark::rect("-1.2,194 1.2,210"), hazard)
        .view(View::Front)
        .mark(Mark::polygon("-5.4,185 5.4,185 3.4,177.4 -3.4,177.4"), joint)
        .mark(Mark::rect("-2.7,178.6 -2.1,184").repeated(4, 1.6, 0.0), plate.shade(0.7));
    skin.on(&[Part::Goggles]).view(View::Front).glowing().mark(Mark::rect("-7.6,190.2 7.6,191.8"), lamp);
    skin.on(&[Part::Backpack]).view(View::Back).mark(Mark::rect("-7,130 7,132").repeated(6, 0.0, 4.4), joint);
    skin.on(&[Part::Vest])
        .mark(Mark::polygon("-1,110 30,110 30,140 13,136 7,126 -1,126").paired(), joint)
        .mark(Mark::band(114.0, 115.0).repeated(3, 0.0, 4.0), INK)
        .view(View::Front)
        .mark(Mark::stroke(0.7, "0,156 8,156 13,166").paired(), joint)
        .mark(Mark::polygon("9,146 18,146 18,150 11,150").paired(), hazard)
        .mark(Mark::dot(0.0, 145.0, 5.0), joint)
        .glowing()
        .mark(Mark::dot(0.0, 145.0, 3.0), lamp);
}

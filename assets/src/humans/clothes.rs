//! Garments and kit. Each paints over what is already there, so dress from the inside out.

use super::arms::{CUFF, Limb, WRIST};
use super::face::{BRASS, INK};
use super::{Part, Skin};
use crate::paint::{Colour, noise, smoothstep};
use crate::sculpt::{Brush, Mark, Spot, View};

pub(super) const TORSOS: [Part; 2] = [Part::Torso, Part::WomanTorso];
pub(super) const LINEN: Colour = Colour::hex(0xe6e4dc);
const SEAM: Colour = INK.alpha(0.35);

pub(super) fn sleeves<'s, 'a>(skin: &'s mut Skin<'a>) -> Brush<'s, 'a, Part> {
    skin.on_each(|part| matches!(part, Part::Arm(_, Limb::Sleeve)))
}

/// A plain top whose sleeves end at ring `length`.
pub(super) fn top(skin: &mut Skin, cloth: Colour, length: f32) {
    skin.on(&TORSOS).fill(cloth).mark(Mark::band(171.0, 180.0), cloth.shade(0.8));
    let end = if length < CUFF { length + 0.5 } else { WRIST };
    sleeves(skin).rings(0.0, end, cloth).rings(length, end, cloth.shade(0.85));
}

/// Folds at the elbows and knees, and the seam across the shoulders: the last touch to any cloth.
pub(super) fn creases(skin: &mut Skin) {
    let folds = |spot: &Spot, from: f32, to: f32| {
        let wave = (spot.ring * 2.2 + spot.normal.y * 0.3 + spot.normal.x * 0.4).fract();
        INK.alpha(if (from..to).contains(&spot.ring) && wave < 0.22 { 0.13 } else { 0.0 })
    };
    sleeves(skin).wash(|spot| folds(spot, 4.3, 5.6));
    skin.on(&[Part::Leg]).wash(|spot| folds(spot, 3.8, 5.8));
    skin.on(&TORSOS)
        .view(View::Back)
        .mark(Mark::stroke(0.7, "0,156 20,158").paired(), INK.alpha(0.2))
        .mark(Mark::polygon("16,124 5,116 16,121").repeated(2, 0.0, 10.0).paired(), INK.alpha(0.14));
}

/// A collar, buttons and breast pockets.
pub(super) fn shirt_front(skin: &mut Skin, cloth: Colour) {
    skin.on(&[Part::Neck]).mark(Mark::band(160.0, 174.0), cloth);
    skin.on(&TORSOS)
        .view(View::Front)
        .mark(Mark::stroke(0.6, "1.2,100 1.2,166"), SEAM)
        .mark(Mark::dot(0.0, 116.0, 0.6).repeated(5, 0.0, 10.0), INK.alpha(0.5))
        .mark(Mark::rect("5.5,142 14,151").paired(), INK.alpha(0.13))
        .mark(Mark::rect("5.2,149.5 14.3,152").paired(), INK.alpha(0.22))
        .mark(Mark::polygon("0,168 4.6,162.6 9.6,171 6,174").swollen(0.6).paired(), SEAM)
        .mark(Mark::polygon("0,168 4.6,162.6 9.6,171 6,174").paired(), cloth.shade(1.08));
}

pub(super) fn tie(skin: &mut Skin, silk: Colour) {
    skin.on(&TORSOS)
        .view(View::Front)
        .mark(Mark::polygon("-0.9,165 0.9,165 2.5,134 0,130 -2.5,134"), silk)
        .mark(Mark::polygon("-1.8,168.6 1.8,168.6 1,164.4 -1,164.4"), silk.shade(0.8));
}

pub(super) fn trousers(skin: &mut Skin, cloth: Colour, shoes: Colour) {
    skin.on(&[Part::Leg])
        .fill(cloth)
        .wash(|spot| INK.alpha(0.3 * smoothstep(90.0, 102.0, spot.position.y)))
        .view(View::Side)
        .mark(Mark::stroke(0.6, "0,100 2,54 -1,14"), INK.alpha(0.2));
    let sole = if shoes.g > 0.6 { shoes.shade(0.7) } else { shoes.shade(0.55) };
    skin.on(&[Part::Shoe])
        .fill(shoes)
        .mark(Mark::band(-1.0, 2.0), sole)
        .view(View::Across)
        .mark(Mark::stroke(0.6, "3,11.2 4,13").repeated(3, 2.2, -1.7), sole);
}

/// The top of the trousers, over a shirt that is tucked in.
pub(super) fn belt(skin: &mut Skin, trousers: Colour, leather: Colour) {
    skin.on(&TORSOS)
        .mark(Mark::band(90.0, 107.0), trousers)
        .mark(Mark::band(106.0, 110.4), leather)
        .view(View::Front)
        .mark(Mark::rect("-2.2,106.2 2.2,110.2"), BRASS.mix(LINEN, 0.4).shade(0.8));
}

/// An open jacket over whatever top is already on.
pub(super) fn jacket(skin: &mut Skin, cloth: Colour, opening: &str) {
    let panel = Mark::polygon(&format!("{opening} 30,180 30,90")).paired();
    skin.on(&TORSOS)
        .mark(panel.clone().swollen(0.7), SEAM)
        .mark(panel, cloth)
        .view(View::Back)
        .mark(Mark::band(90.0, 180.0), cloth)
        .mark(Mark::stroke(0.6, "0,100 0,168"), INK.alpha(0.2))
        .view(View::Front)
        .mark(Mark::stroke(1.0, "8,114 15,114.6").paired(), SEAM);
    sleeves(skin).rings(0.0, CUFF, cloth);
}

pub(super) fn suit(skin: &mut Skin, cloth: Colour, shirt: Colour, silk: Colour) {
    top(skin, shirt, CUFF);
    shirt_front(skin, shirt);
    tie(skin, silk);
    jacket(skin, cloth, "-2,90 -2,130 0,134 6.4,160 6.6,180");
    trousers(skin, cloth.shade(0.94), INK.shade(1.8));
    let lapel = Mark::polygon("0.4,133 11.4,156 9,159 11.6,161.6 8,171 6.4,160").paired();
    skin.on(&TORSOS)
        .view(View::Front)
        .mark(lapel.clone().swollen(0.6), SEAM)
        .mark(lapel, cloth.shade(1.18))
        .mark(Mark::stroke(0.6, "0,133 0,110 -3,100"), SEAM)
        .mark(Mark::dot(1.4, 119.0, 0.8).repeated(2, 0.0, 9.0), INK.alpha(0.7))
        .mark(Mark::polygon("-16.4,148 -11.6,147.4 -13.4,150.4"), shirt);
}

/// A combat uniform tucked into boots.
pub(super) fn fatigues(skin: &mut Skin, cloth: Colour, blotches: [Colour; 2], boots: Colour) {
    top(skin, cloth, CUFF);
    trousers(skin, cloth, boots);
    skin.on(&[Part::ThighPouch]).fill(cloth.shade(0.9)).mark(Mark::band(80.0, 90.0), cloth.shade(0.7));
    camouflage(
        skin.on_each(|part| matches!(part, Part::Torso | Part::Leg | Part::Arm(_, Limb::Sleeve))),
        blotches,
    );
    sleeves(skin).rings(CUFF, WRIST, cloth.shade(0.75));
    skin.on(&[Part::Leg])
        .rings(7.5, 11.0, boots)
        .view(View::Front)
        .mark(Mark::rect("9.6,12 13.2,12.7").repeated(4, 0.0, 2.4).paired(), boots.shade(0.55));
    belt(skin, cloth.shade(0.9), boots.shade(0.8));
}

/// Angular blotches in two colours.
pub(super) fn camouflage(mut brush: Brush<Part>, [first, second]: [Colour; 2]) {
    if first.a == 0.0 {
        return;
    }
    brush.wash(|spot| {
        let p = spot.position + 300.0;
        let (a, b) = (p.x * 0.07 + p.y * 0.06 + p.z * 0.03, p.z * 0.08 - p.y * 0.09 + p.x * 0.02 + 60.0);
        let kink = |t: f32| ((t * 1.7) % 2.0 - 1.0).abs() * 0.6;
        match noise::hash(7, (a + kink(b)) as i32, (b + kink(a)) as i32) {
            ..0.27 => first,
            0.75.. => second,
            _ => first.alpha(0.0),
        }
    });
}

/// A band of the side's colour round each upper arm.
pub(super) fn armbands(skin: &mut Skin, colour: Colour) {
    sleeves(skin).rings(2.55, 2.95, colour);
}

/// Body armour with rows of webbing.
pub(super) fn vest(skin: &mut Skin, cloth: Colour, patch: Colour) {
    skin.on(&[Part::Torso]).mark(Mark::band(111.0, 120.0).blurred(3.0), INK.alpha(0.4));
    skin.on(&[Part::Vest])
        .fill(cloth)
        .mark(Mark::band(116.0, 117.0).repeated(6, 0.0, 5.0), SEAM)
        .mark(Mark::rect("8,153 13.6,175").swollen(0.6).paired(), SEAM)
        .mark(Mark::rect("8,153 13.6,175").paired(), cloth.shade(1.22))
        .mark(Mark::rect("8.6,154 13,156.6").paired(), INK.alpha(0.7))
        .mark(Mark::rect("-5,146.6 5,151.6"), patch);
}

pub(super) fn pouches(skin: &mut Skin, cloth: Colour) {
    skin.on(&[Part::Pouches])
        .fill(cloth)
        .mark(Mark::band(126.2, 127.2), INK.alpha(0.55))
        .mark(Mark::band(127.2, 140.0), cloth.shade(1.18))
        .view(View::Front)
        .mark(Mark::rect("-10.4,123.6 -8.8,129").repeated(3, 9.6, 0.0), INK.alpha(0.55));
}

pub(super) fn backpack(skin: &mut Skin, cloth: Colour) {
    skin.on(&[Part::Backpack])
        .fill(cloth)
        .mark(Mark::band(149.0, 150.0), SEAM)
        .mark(Mark::band(150.0, 170.0), cloth.shade(1.15))
        .mark(Mark::rect("4.6,126 7,170").paired(), cloth.shade(0.65))
        .mark(Mark::rect("4,143 7.6,146").paired(), INK);
}

pub(super) fn knee_pads(skin: &mut Skin, colour: Colour) {
    skin.on(&[Part::KneePad]).fill(colour);
    skin.on(&[Part::Leg]).mark(Mark::band(51.0, 54.4), colour.shade(0.7));
}

/// A cloth wound round the neck, with woven stripes.
pub(super) fn scarf(skin: &mut Skin, cloth: Colour) {
    skin.on(&[Part::Scarf])
        .fill(cloth)
        .mark(Mark::stroke(0.8, "-1,165.6 12,169.6").repeated(3, 0.0, 4.2).paired(), SEAM);
}

/// A belt of cartridges over one shoulder.
pub(super) fn bandolier(skin: &mut Skin, part: Part) {
    skin.on(&[part])
        .mark(Mark::stroke(6.4, "-14,170 17,114"), Colour::hex(0x4d3524))
        .mark(Mark::stroke(1.3, "-12.6,163.6 -8.6,165.8").repeated(17, 1.44, -2.6), BRASS);
}

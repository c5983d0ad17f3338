//! Faces, hair and what is worn on the head.

use super::arms::Limb;
use super::{Part, Skin};
use crate::paint::{Colour, noise, smoothstep};
use crate::sculpt::{Mark, View};

pub(super) const INK: Colour = Colour::hex(0x17181c);
pub(super) const BRASS: Colour = Colour::hex(0xd9b555);
const FACE: [Part; 2] = [Part::Head, Part::Nose];

/// Fills the whole body with one complexion, and gives it a face.
pub(super) fn flesh(skin: &mut Skin, tone: Colour, brows: Colour) {
    let bare = [
        Part::Head,
        Part::Nose,
        Part::Ears,
        Part::Neck,
        Part::Torso,
        Part::WomanTorso,
        Part::Leg,
        Part::Shoe,
    ];
    skin.on_each(|part| bare.contains(&part) || matches!(part, Part::Arm(..))).fill(tone);
    let shadow = tone.mix(Colour::hex(0x4a1f1c), 0.55);
    skin.on(&[Part::Neck]).mark(Mark::band(173.5, 190.0).blurred(4.0), shadow.alpha(0.5));
    skin.on(&[Part::Ears]).view(View::Side).mark(Mark::oval(-0.3, 188.4, 0.8, 1.7), shadow.alpha(0.5));
    skin.on(&[Part::Head])
        .view(View::Front)
        .mark(Mark::oval(3.7, 190.2, 2.7, 1.6).blurred(1.6).paired(), shadow.alpha(0.45))
        .mark(Mark::oval(3.8, 189.8, 1.8, 0.8).paired(), Colour::hex(0xefebe2))
        .mark(Mark::dot(3.65, 189.9, 0.85).paired(), brows.mix(INK, 0.65))
        .mark(Mark::stroke(0.45, "2,190.1 3.1,190.7 4.7,190.7 5.7,190").paired(), INK.alpha(0.85))
        .mark(Mark::polygon("1.4,191.5 1.6,192.4 5,193 6.6,192 5,192.2").paired(), brows.shade(0.8))
        .mark(Mark::oval(0.0, 184.2, 1.9, 0.6).blurred(0.7), shadow.alpha(0.5))
        .mark(Mark::oval(0.0, 180.9, 2.1, 0.7), Colour::hex(0xa85a50).alpha(0.35))
        .mark(Mark::stroke(0.45, "0,181.5 1.4,181.55 2.8,181.3").paired(), shadow.shade(0.7));
    skin.on(&[Part::Sunglasses])
        .fill(INK.shade(1.3))
        .view(View::Front)
        .mark(Mark::stroke(0.7, "3,189.8 5,191.1").paired(), Colour::hex(0x6d8296));
}

/// Hair painted on the scalp, to show beneath a hat.
pub(super) fn cropped_hair(skin: &mut Skin, colour: Colour) {
    let scalp = Mark::polygon(
        "12,198.6 6.4,197.6 5.6,194 3.6,192.4 3.2,187 1.6,187 1,191.6 -2.8,191 -4.4,183 -14,181 -14,206 12,206",
    );
    skin.on(&[Part::Head]).view(View::Across).mark(scalp, colour);
}

/// A head of hair: `style` is [`Part::Hair`] or [`Part::LongHair`].
pub(super) fn hair(skin: &mut Skin, style: Part, colour: Colour) {
    cropped_hair(skin, colour);
    skin.on(&[style]).fill(colour).wash(|spot| {
        let strand = noise::hash(3, (spot.position.x * 0.6 + 40.0) as i32, 0);
        colour.shade(1.35).alpha(if strand > 0.55 { 0.45 } else { 0.0 })
    });
}

/// A beard, or at low opacity, stubble.
pub(super) fn beard(skin: &mut Skin, colour: Colour) {
    let jaw = Mark::polygon("0,180 2.6,180.2 3.4,182.6 6.4,184 9,188 11,188 11,173 -1,173 -1,180").paired();
    skin.on(&[Part::Head]).view(View::Front).mark(jaw, colour);
    moustache(skin, colour);
}

pub(super) fn moustache(skin: &mut Skin, colour: Colour) {
    let lip = Mark::polygon("-1,183.8 2.2,183.7 3.8,181.4 2.2,182.1 -1,182.3").paired();
    skin.on(&[Part::Head]).view(View::Front).mark(lip, colour);
}

pub(super) fn make_up(skin: &mut Skin) {
    skin.on(&[Part::Head])
        .view(View::Front)
        .mark(Mark::oval(5.4, 185.6, 2.0, 1.5).blurred(2.5).paired(), Colour::hex(0xd9776c).alpha(0.3))
        .mark(Mark::stroke(0.55, "3,190.8 4.8,190.7 6.3,190.9").paired(), INK)
        .mark(Mark::oval(0.0, 181.4, 2.4, 1.0), Colour::hex(0xb2454b).alpha(0.8));
}

pub(super) fn spectacles(skin: &mut Skin, frame: Colour) {
    let rim =
        Mark::stroke(0.45, "0,190.6 1.3,190.6 1.6,188.2 6,188.2 6.4,191.4 1.3,191.4 1.3,190.6").paired();
    skin.on(&FACE).view(View::Front).mark(rim, frame);
    skin.on(&[Part::Head]).view(View::Side).mark(Mark::stroke(0.45, "0,191 9,191.2"), frame);
}

/// Cloth over the neck and the face, from below up to the eyes.
pub(super) fn mask(skin: &mut Skin, cloth: Colour) {
    skin.on(&[Part::Neck]).fill(cloth.shade(0.85));
    skin.on(&FACE).mark(Mark::band(170.0, 187.8), cloth).mark(Mark::band(187.0, 187.8), cloth.shade(0.8));
}

/// A hood that leaves a slit for the eyes.
pub(super) fn balaclava(skin: &mut Skin, cloth: Colour) {
    mask(skin, cloth);
    skin.on(&[Part::Ears]).fill(cloth.alpha(0.0));
    skin.on(&[Part::Head])
        .mark(Mark::band(192.8, 210.0), cloth)
        .view(View::Across)
        .mark(Mark::rect("-15,180 7,200"), cloth);
}

pub(super) fn goggles(skin: &mut Skin, lens: Colour) {
    skin.on(&[Part::Head]).mark(Mark::band(189.2, 192.0), INK.shade(1.5));
    skin.on(&[Part::Goggles])
        .fill(INK.shade(1.7))
        .view(View::Front)
        .mark(Mark::polygon("-1,190.2 1.6,189.9 4,188.6 8.4,188.6 8.8,192.2 -1,192.2").paired(), lens)
        .mark(Mark::stroke(0.9, "4.2,189.6 5.8,191.4").paired(), Colour::WHITE.alpha(0.5));
}

/// The shadow that a brim throws on the forehead.
fn shade_brow(skin: &mut Skin) {
    skin.on(&[Part::Head]).wash(|spot| INK.alpha(0.4 * smoothstep(191.0, 196.0, spot.position.y)));
}

/// A hat of any kind, with a band round its rim.
pub(super) fn hat(skin: &mut Skin, kind: Part, colour: Colour, band: Colour) {
    shade_brow(skin);
    let (from, to) = match kind {
        Part::BushHat => (2.0, 2.35),
        Part::Helmet | Part::Wrap | Part::Cap => (0.0, 1.2),
        _ => (0.0, 2.0),
    };
    skin.on(&[kind]).fill(colour).rings(from, to, band);
    let (on, view, mark, colour) = match kind {
        Part::Beret => (kind, View::Front, Mark::dot(-3.6, 200.6, 1.4), BRASS),
        Part::PeakedCap => (kind, View::Front, Mark::oval(0.0, 201.0, 1.7, 2.0), BRASS),
        Part::Helmet => (Part::Head, View::Side, Mark::stroke(1.1, "2.6,192 4,183 8,176"), band),
        _ => return,
    };
    skin.on(&[on]).view(view).mark(mark, colour);
}

/// Gloves, with or without fingers.
pub(super) fn gloves(skin: &mut Skin, colour: Colour, fingerless: bool) {
    let mut palms = skin.on_each(|part| matches!(part, Part::Arm(_, Limb::Palm)));
    palms.fill(colour).rings(1.0, 1.45, colour.shade(0.72)).rings(2.6, 2.9, colour.shade(0.72));
    skin.on_each(|part| matches!(part, Part::Arm(_, Limb::Fingers))).rings(
        0.0,
        if fingerless { 2.0 } else { 9.0 },
        colour.shade(1.12),
    );
}

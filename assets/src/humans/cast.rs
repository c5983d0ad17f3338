//! Who wears what: the thirty skins by file name.
//!
//! Troops have a vest and headgear in one strong colour for each force; civilians have neither, and
//! lighter clothes; zombies are grey-green and bloody.

use super::arms::{CUFF, ROLLED_SLEEVE, SHORT_SLEEVE, WRIST};
use super::clothes::{self, LINEN, TORSOS};
use super::face::{self, BRASS, INK};
use super::{Part, Skin, oddities};
use crate::paint::{Colour, hex};
use crate::sculpt::{Mark, View};

const FAIR: Colour = hex(0xdfb08e);
const TAN: Colour = hex(0xcc9870);
const BRONZE: Colour = hex(0xb47e57);
const DEEP: Colour = hex(0x86573c);
const BLACK_HAIR: Colour = hex(0x2a2526);
const BROWN_HAIR: Colour = hex(0x5a3d29);
const FAIR_HAIR: Colour = hex(0xc9a458);
const GREY_HAIR: Colour = hex(0xa7a6a3);
const DENIM: Colour = hex(0x47618a);
const LEATHER: Colour = hex(0x4a382b);
const CHARCOAL: Colour = hex(0x33363c);
const PLAIN: [Colour; 2] = [INK.alpha(0.0); 2];

/// Paints the skin of this name.
pub(super) fn dress(skin: &mut Skin, name: &str) {
    match name {
        "soldier_black" => raider(skin, hex(0x3b3f47), hex(0x292b31), hex(0xe0a23a)),
        "soldier_blue" => raider(skin, hex(0x3f5f94), hex(0x27344d), hex(0x8fd0e6)),
        "soldier_green" => ranger(skin),
        "soldier_white" => snow_trooper(skin),
        "soldier_violet" => guard(skin, FAIR, hex(0x705291), hex(0x3b2f4d), hex(0x8f55b8)),
        "soldier3" => guard(skin, DEEP, hex(0x7b8188), hex(0x34383d), hex(0xa82f2f)),
        "soldier0" => infantry(skin, FAIR, |_| ()),
        "soldier1" => infantry(skin, DEEP, |skin| clothes::bandolier(skin, Part::Vest)),
        "soldier2" => infantry(skin, TAN, |skin| face::goggles(skin, hex(0x55707a))),
        "islam" => desert_fighter(skin),
        "islam2" => desert_commander(skin),
        "police" => policeman(skin),
        "hage" => brawler(skin),
        "gs" => businessman(skin, TAN, BLACK_HAIR, hex(0x2e3036), INK),
        "riiman" => businessman(skin, FAIR, BROWN_HAIR, hex(0x7a5a3e), hex(0x3f6b4a)),
        "riiman_b" => businessman(skin, BRONZE, BLACK_HAIR, hex(0x4a73ad), hex(0xd9b04a)),
        "riiman_g" => businessman(skin, TAN, GREY_HAIR, hex(0x868a90), hex(0x35538a)),
        "riiman_k" => businessman(skin, FAIR, BLACK_HAIR, hex(0x2f3c60), hex(0xb03a3a)),
        "gates" => tycoon(skin),
        "syatu" => clerk(skin),
        "syatu2" => tourist(skin),
        "civ1" => jogger(skin),
        "civ2" => courier(skin),
        "civ3" => workman(skin),
        "woman" => woman(skin, FAIR, hex(0x6e3b22), hex(0xc9605a)),
        "robot" => oddities::robot(skin),
        "zombie1" => zombie(skin, 1, hex(0x93a884), hex(0xc9c6b4), Some(BLACK_HAIR)),
        "zombie2" => zombie(skin, 2, hex(0x9aa7a4), hex(0x5f7f96), None),
        "zombie3" => zombie(skin, 3, hex(0xa3a673), hex(0xb8763a), Some(GREY_HAIR)),
        "zombie4" => {
            woman(skin, hex(0xa3b39c), BLACK_HAIR, hex(0xb5a9bd));
            oddities::zombie(skin, 4, hex(0xa3b39c));
        }
        _ => panic!("the tables name a skin `{name}` that has no design"),
    }
    if name != "robot" {
        clothes::creases(skin);
    }
}

/// Armour, pouches and gloves.
fn webbing(skin: &mut Skin, gear: Colour, patch: Colour, fingerless: bool) {
    clothes::vest(skin, gear, patch);
    clothes::pouches(skin, gear.shade(1.15));
    face::gloves(skin, gear.mix(hex(0x4a4a48), 0.55), fingerless);
}

fn raider(skin: &mut Skin, cloth: Colour, gear: Colour, accent: Colour) {
    face::flesh(skin, FAIR, BROWN_HAIR);
    face::balaclava(skin, gear.shade(1.2));
    face::hat(skin, Part::Helmet, cloth.shade(0.9), gear);
    face::goggles(skin, accent);
    skin.on(&[Part::Headset]).fill(gear);
    clothes::fatigues(skin, cloth, PLAIN, CHARCOAL);
    clothes::armbands(skin, accent.shade(0.85));
    clothes::knee_pads(skin, gear);
    webbing(skin, gear.shade(1.15), accent.shade(0.8), true);
}

fn ranger(skin: &mut Skin) {
    let (cloth, blotches) = (hex(0x5d7a45), [hex(0x3c5434), hex(0x7d8a50)]);
    face::flesh(skin, TAN, BLACK_HAIR);
    face::cropped_hair(skin, BLACK_HAIR);
    face::beard(skin, BLACK_HAIR.alpha(0.3));
    skin.on(&[Part::Head])
        .view(View::Front)
        .mark(Mark::stroke(1.1, "2.8,187.4 7.6,186.4").paired(), blotches[0]);
    face::hat(skin, Part::BushHat, cloth, blotches[0]);
    clothes::fatigues(skin, cloth, blotches, CHARCOAL);
    webbing(skin, hex(0x45542f), hex(0x9fae63), true);
}

fn snow_trooper(skin: &mut Skin) {
    let (cloth, gear) = (hex(0xe0e4e8), hex(0x9aa4ad));
    face::flesh(skin, FAIR, BROWN_HAIR);
    face::balaclava(skin, gear.shade(0.7));
    face::hat(skin, Part::Wrap, cloth, gear);
    face::goggles(skin, hex(0xd8683a));
    clothes::scarf(skin, cloth);
    clothes::fatigues(skin, cloth, [hex(0xb4bec8), hex(0xcfd5db)], hex(0x596068));
    clothes::backpack(skin, cloth.shade(0.9));
    webbing(skin, gear, hex(0xd8683a), false);
}

fn guard(skin: &mut Skin, tone: Colour, cloth: Colour, gear: Colour, beret: Colour) {
    face::flesh(skin, tone, BLACK_HAIR);
    face::cropped_hair(skin, BLACK_HAIR);
    face::hat(skin, Part::Beret, beret, CHARCOAL);
    clothes::fatigues(skin, cloth, [cloth.shade(0.72), cloth.shade(1.2)], CHARCOAL);
    clothes::armbands(skin, beret.shade(1.15));
    clothes::knee_pads(skin, gear);
    webbing(skin, gear, beret, true);
}

fn infantry(skin: &mut Skin, tone: Colour, speciality: fn(&mut Skin)) {
    let (cloth, gear, blotches) = (hex(0xb3a47c), hex(0x80704e), [hex(0x8a8660), hex(0xcbbf9a)]);
    face::flesh(skin, tone, BROWN_HAIR);
    face::cropped_hair(skin, BLACK_HAIR);
    face::hat(skin, Part::Helmet, cloth, gear.shade(0.6));
    clothes::camouflage(skin.on(&[Part::Helmet]), blotches);
    clothes::fatigues(skin, cloth, blotches, hex(0x7a6144));
    clothes::knee_pads(skin, gear);
    clothes::backpack(skin, gear);
    webbing(skin, gear, hex(0x3f5a7a), true);
    speciality(skin);
}

fn desert_fighter(skin: &mut Skin) {
    let (tunic, cloth) = (hex(0xd2c29c), hex(0xb0553a));
    face::flesh(skin, BRONZE, BLACK_HAIR);
    face::mask(skin, cloth);
    face::hat(skin, Part::Wrap, cloth, cloth.shade(0.7));
    skin.on(&[Part::Wrap]).mark(Mark::stroke(0.8, "-12,191 12,198").repeated(3, 0.0, 4.5), LINEN.alpha(0.5));
    clothes::scarf(skin, cloth);
    clothes::top(skin, tunic, ROLLED_SLEEVE);
    clothes::jacket(skin, hex(0x6b5a41), "7,90 6,180");
    clothes::sleeves(skin).fill(tunic).rings(CUFF, WRIST, cloth);
    clothes::trousers(skin, tunic.shade(0.82), LEATHER);
    clothes::bandolier(skin, Part::Torso);
}

fn desert_commander(skin: &mut Skin) {
    let cloth = hex(0x9a7d4c);
    face::flesh(skin, BRONZE, BLACK_HAIR);
    face::cropped_hair(skin, hex(0x57524e));
    face::beard(skin, hex(0x57524e));
    face::hat(skin, Part::Beret, CHARCOAL, INK);
    clothes::fatigues(skin, cloth, PLAIN, LEATHER);
    clothes::shirt_front(skin, cloth);
    clothes::scarf(skin, hex(0xb0553a));
    clothes::armbands(skin, hex(0xb0553a));
    skin.on(&TORSOS).view(View::Front).mark(Mark::rect("-13.6,153 -11.6,156").repeated(3, 2.8, 0.0), BRASS);
}

fn policeman(skin: &mut Skin) {
    let (shirt, navy) = (hex(0x8fb0d6), hex(0x2b3757));
    face::flesh(skin, TAN, BROWN_HAIR);
    face::cropped_hair(skin, BROWN_HAIR);
    face::moustache(skin, BROWN_HAIR);
    face::hat(skin, Part::PeakedCap, navy, INK.shade(1.5));
    clothes::top(skin, shirt, CUFF);
    clothes::shirt_front(skin, shirt);
    clothes::tie(skin, navy);
    clothes::armbands(skin, navy);
    clothes::trousers(skin, navy, INK.shade(1.8));
    clothes::belt(skin, navy, INK);
    skin.on(&TORSOS)
        .view(View::Front)
        .mark(Mark::polygon("-12,158.6 -7.6,158.6 -7.6,155 -9.8,152.6 -12,155"), BRASS);
}

fn brawler(skin: &mut Skin) {
    face::flesh(skin, TAN, BROWN_HAIR);
    face::beard(skin, BROWN_HAIR.alpha(0.85));
    skin.on(&[Part::Head]).view(View::Front).mark(Mark::stroke(0.5, "4.2,196 5.6,186"), hex(0x9a5a4a));
    clothes::fatigues(skin, hex(0x63684a), PLAIN, CHARCOAL);
    clothes::sleeves(skin).fill(TAN).rings(3.5, 3.75, hex(0x38465a));
    clothes::top(skin, CHARCOAL, 2.2);
    clothes::belt(skin, hex(0x63684a), LEATHER);
    skin.on(&TORSOS).view(View::Front).mark(Mark::stroke(0.6, "6,171 0,152").paired(), GREY_HAIR);
}

fn head(skin: &mut Skin, tone: Colour, hair: Colour) {
    face::flesh(skin, tone, hair);
    face::hair(skin, Part::Hair, hair);
}

fn businessman(skin: &mut Skin, tone: Colour, hair: Colour, cloth: Colour, tie: Colour) {
    head(skin, tone, hair);
    clothes::suit(skin, cloth, LINEN, tie);
}

fn tycoon(skin: &mut Skin) {
    head(skin, FAIR, hex(0xd5d2cb));
    face::spectacles(skin, hex(0x8a6a2a));
    face::moustache(skin, hex(0xd5d2cb));
    clothes::suit(skin, hex(0xdcd3bc), hex(0x6b2f42), BRASS);
}

fn clerk(skin: &mut Skin) {
    head(skin, FAIR, BLACK_HAIR);
    clothes::top(skin, LINEN, ROLLED_SLEEVE);
    clothes::shirt_front(skin, LINEN);
    clothes::tie(skin, hex(0x3a7080));
    clothes::trousers(skin, hex(0x555a63), LEATHER);
    clothes::belt(skin, hex(0x555a63), LEATHER);
}

fn tourist(skin: &mut Skin) {
    let shirt = hex(0x2f9a94);
    head(skin, TAN, BROWN_HAIR);
    clothes::top(skin, shirt, SHORT_SLEEVE);
    for (x, y) in [(4.0, 106.0), (13.0, 113.0)] {
        let blooms = |radius| Mark::dot(x, y, radius).repeated(5, 0.3, 13.0).paired();
        skin.on(&TORSOS).mark(blooms(2.8), hex(0xf0e2b4)).mark(blooms(1.0), hex(0xe0703a));
    }
    clothes::shirt_front(skin, shirt);
    clothes::trousers(skin, hex(0xd0c4a4), LEATHER);
}

fn jogger(skin: &mut Skin) {
    head(skin, FAIR, FAIR_HAIR);
    clothes::top(skin, hex(0xc4483e), SHORT_SLEEVE);
    skin.on(&TORSOS).mark(Mark::band(143.0, 149.0), LINEN).mark(Mark::band(139.0, 140.6), LINEN);
    clothes::trousers(skin, DENIM, LINEN);
}

fn courier(skin: &mut Skin) {
    let coat = hex(0xd9a93c);
    face::flesh(skin, DEEP, BLACK_HAIR);
    face::cropped_hair(skin, BLACK_HAIR);
    face::hat(skin, Part::Cap, hex(0x356a8a), hex(0x28506a));
    clothes::top(skin, LINEN, CUFF);
    clothes::jacket(skin, coat, "4,90 3.6,156 6.6,180");
    clothes::trousers(skin, CHARCOAL.shade(1.3), LINEN);
}

fn workman(skin: &mut Skin) {
    let (shirt, hair) = (hex(0x4f8a5c), hex(0x8a4a26));
    head(skin, FAIR, hair);
    face::beard(skin, hair);
    clothes::top(skin, shirt, ROLLED_SLEEVE);
    skin.on(&TORSOS)
        .mark(Mark::band(112.0, 115.4).repeated(8, 0.0, 8.0), INK.alpha(0.25))
        .mark(Mark::rect("2.4,100 5.6,175").repeated(3, 8.0, 0.0).paired(), INK.alpha(0.25));
    clothes::shirt_front(skin, shirt);
    clothes::trousers(skin, DENIM.shade(0.8), hex(0x9a6b38));
    clothes::belt(skin, DENIM.shade(0.8), LEATHER);
}

fn woman(skin: &mut Skin, tone: Colour, hair: Colour, coat: Colour) {
    face::flesh(skin, tone, hair);
    face::make_up(skin);
    face::hair(skin, Part::LongHair, hair);
    skin.on(&[Part::Ears]).fill(tone.alpha(0.0));
    clothes::top(skin, LINEN, CUFF);
    skin.on(&TORSOS).view(View::Front).mark(Mark::oval(0.0, 171.0, 6.6, 11.0), tone);
    clothes::jacket(skin, coat, "6,90 3,124 6.6,150 7,180");
    clothes::trousers(skin, hex(0x39435e), LEATHER);
    skin.on(&[Part::Leg]).rings(6.2, 11.0, LEATHER);
}

fn zombie(skin: &mut Skin, seed: u32, flesh: Colour, shirt: Colour, hair: Option<Colour>) {
    face::flesh(skin, flesh, flesh.shade(0.6));
    if let Some(hair) = hair {
        face::hair(skin, Part::Hair, hair);
    }
    clothes::top(skin, shirt, SHORT_SLEEVE);
    clothes::shirt_front(skin, shirt);
    clothes::trousers(skin, shirt.mix(CHARCOAL, 0.7), LEATHER);
    oddities::zombie(skin, seed, flesh);
}

//! The human models and their thirty skins.
//!
//! Most skins are worn on the same plain body, be they soldiers, clerks or zombies. So that they can
//! differ in outline too, a body carries the hats and gear of all who wear it, and each skin leaves
//! clear whatever its wearer does not have. That takes an alpha channel, so the skins are DDS inside,
//! which the game recognises by content whatever the file is called.

mod arms;
mod body;
mod cast;
mod clothes;
mod face;
mod gear;
mod legs;
mod oddities;

use std::collections::BTreeMap;

use glam::{Vec3, vec3};
use oxops_tables::Tables;

use crate::Pack;
use crate::sculpt::{Atlas, Coat, Frame, Solid, Spot};
use arms::{Limb, Pose};

/// Everything that has a place in a skin.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Part {
    Torso,
    WomanTorso,
    Neck,
    Head,
    Nose,
    Ears,
    Hair,
    LongHair,
    Helmet,
    Beret,
    BushHat,
    Cap,
    PeakedCap,
    Wrap,
    Headset,
    Goggles,
    Sunglasses,
    Scarf,
    Vest,
    Pouches,
    Backpack,
    Leg,
    Shoe,
    KneePad,
    ThighPouch,
    Arm(Pose, Limb),
}

type Skin<'a> = Coat<'a, Part>;

const SKIN_SIZE: [usize; 2] = [512, 512];
const BODY_FRAME: Frame = Frame { origin: vec3(0.0, -10.0, 0.0), scale: 9.4, faces_back: true };
const LEG_FRAME: Frame = Frame { origin: vec3(0.0, -2.0, 0.0), scale: 9.0, faces_back: true };
const ARM_FRAME: Frame = Frame { origin: Vec3::ZERO, scale: 9.0, faces_back: true };
const SUNGLASSES_BODY: u8 = 1;
const WOMAN_BODY: u8 = 3;

pub(crate) fn add(pack: &mut Pack, tables: &Tables) {
    // Gear comes last, so that where it is clear but blurred by distance it blends over the body.
    let upper = [body::parts(), gear::parts()].concat();
    let atlas = Atlas::bake(SKIN_SIZE, &[upper.clone(), legs::to_bake(), arms::to_bake()].concat(), daylight);

    let mut shown = BTreeMap::new();
    for row in tables.human_textures.iter() {
        let mut skin = Skin::new(&atlas);
        cast::dress(&mut skin, crate::stem(&row.path));
        shown.insert(
            row.id,
            upper.iter().map(|(part, _)| *part).filter(|&p| skin.shows(p)).collect::<Vec<_>>(),
        );
        pack.add(&row.path, skin.picture().dds());
    }
    for body in tables.human_bodies.iter() {
        let wearers = || tables.humans.iter().filter(|human| human.body == body.id);
        let needed = |(part, _): &&(Part, Solid)| match part {
            Part::Sunglasses => body.id == SUNGLASSES_BODY,
            Part::WomanTorso => body.id == WOMAN_BODY,
            Part::Torso => body.id != WOMAN_BODY,
            _ => wearers().any(|human| shown[&human.texture].contains(part)),
        };
        pack.add(
            &body.model,
            atlas.model(BODY_FRAME, &upper.iter().filter(needed).cloned().collect::<Vec<_>>()),
        );
    }
    for (name, parts) in legs::files() {
        pack.add(format!("data/model/{name}.x"), atlas.model(LEG_FRAME, &parts));
    }
    for (number, pose) in Pose::ALL.into_iter().enumerate() {
        pack.add(format!("data/model/arm{number:02}.x"), atlas.model(ARM_FRAME, &arms::parts(pose)));
    }
}

/// From above, ahead and the wearer's left, with a weaker light behind so that backs have form too.
fn daylight(spot: &Spot) -> f32 {
    let key = spot.normal.dot(vec3(-0.42, 0.7, 0.58));
    let back = spot.normal.dot(vec3(0.6, 0.35, -0.72));
    0.73 + 0.35 * key + 0.36 * back.max(0.0) * back
}

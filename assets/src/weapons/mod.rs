//! The weapons.
//!
//! Each is drawn in side view where it is held: Z is forward of the arms' pivot and Y above it. So every
//! grip lands in the hand, and a muzzle's place can be read straight from the table's `muzzle_offset`.

mod fittings;
mod others;
mod pistols;
mod rifles;
mod submachine_guns;

use glam::vec3;
use oxops_tables::{Grip, Tables, WeaponRow};

use crate::sculpt::{Frame, Kit};
use crate::{Pack, stem};

pub(crate) fn add(pack: &mut Pack, tables: &Tables) {
    // No built-in weapon has this model. It is there for those that missions add, and is held like the PSG1.
    let (model, texture) = ("data/model/weapon/launcher.x".into(), "data/model/weapon/launcher.bmp".into());
    let launcher = WeaponRow { model, texture, ..tables.weapon(2).clone() };
    for row in
        tables.weapons.iter().chain([&launcher]).filter(|row| row.model.starts_with("data/model/weapon/"))
    {
        let (has_model, has_picture) = (pack.get(&row.model).is_some(), pack.get(&row.texture).is_some());
        if has_model && has_picture {
            continue;
        }
        let mut kit = Kit::default();
        design(stem(&row.texture))(&mut kit);
        let atlas = kit.bake(if row.grip == Grip::Long { [512, 256] } else { [256, 256] });
        if !has_picture {
            pack.add(&row.texture, kit.coat(&atlas).picture().bmp());
        }
        if !has_model {
            let origin = vec3(0.0, row.hold_offset[1], row.hold_offset[2]);
            // One picture serves the MK23 with and without its last piece, the silencer.
            let count = kit.pieces().len() - usize::from(stem(&row.model) == "mk23");
            let frame = Frame { origin, scale: row.scale, faces_back: true };
            pack.add(&row.model, atlas.model(frame, &kit.pieces()[..count]));
        }
    }
}

/// What builds the weapon whose picture has this name.
fn design(picture: &str) -> fn(&mut Kit) {
    match picture {
        "m92f" => pistols::m92f,
        "glock17" => pistols::glock17,
        "glock18" => pistols::glock18,
        "de" => pistols::desert_eagle,
        "cg" => pistols::m1911,
        "mk23" => pistols::mk23,
        "mp5" => submachine_guns::mp5,
        "mp5sd" => submachine_guns::mp5sd,
        "mac10" => submachine_guns::mac10,
        "ump" => submachine_guns::ump,
        "p90" => submachine_guns::p90,
        "m4" => rifles::m4,
        "ak47" => rifles::ak47,
        "aug" => rifles::aug,
        "famas" => rifles::famas,
        "psg1" => rifles::psg1,
        "m249" => rifles::m249,
        "m1" => rifles::shotgun,
        "grenade" => others::grenade,
        "launcher" => others::launcher,
        "case" => others::case,
        _ => panic!("the tables name a weapon `{picture}` that has no design"),
    }
}

//! What can be told of a weapon from its model and its row: where the hands go, and what moves.
//!
//! A gun's space has its grip at the origin, X to the right and Z along the barrel, in tenths of a unit.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, Quat, Vec3, vec3};
use oxops_tables::{Grip, Projectile, WeaponRow};

use crate::art::proportions::TENTHS;
use crate::art::{Model, Soup};

/// How far above and ahead of the arms' pivot the right hand closes, for the holds of the tables.
const LONG_GRIP: Vec3 = vec3(0.0, 2.6, 28.0);
const PISTOL_GRIP: Vec3 = vec3(0.0, 5.6, 53.2);
/// How far ahead of it the left hand holds a long gun.
const SUPPORT: f32 = 26.0;
/// A model that is wider, higher or longer than this is shrunk, or it would fill the view.
const MAX_SIZE: Vec3 = vec3(24.0, 44.0, 125.0);
/// A weapon with so many rounds has them in a box, and a handgun with more than so many has no slide.
const BELT_ROUNDS: i32 = 75;
const SLIDE_ROUNDS: i32 = 20;

/// How a weapon is held and reloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Pistol,
    Rifle,
    MachineGun,
    Shotgun,
    Launcher,
    Thrown,
    Carried,
}

impl Class {
    pub(super) fn of(row: &WeaponRow) -> Self {
        match row.grip {
            Grip::Carried => Self::Carried,
            _ if row.is_thrown() => Self::Thrown,
            Grip::Pistol => Self::Pistol,
            Grip::Long if row.projectile() == Projectile::Rocket => Self::Launcher,
            Grip::Long if row.pellets > 1 => Self::Shotgun,
            Grip::Long if row.magazine >= BELT_ROUNDS => Self::MachineGun,
            Grip::Long => Self::Rifle,
        }
    }
}

/// The places of a weapon, in its own space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Anatomy {
    pub(super) class: Class,
    pub(super) muzzle: Vec3,
    /// Where casings leave.
    pub(super) port: Vec3,
    /// The underside, where the left hand holds it.
    pub(super) support: Vec3,
    /// The middle of the foot of its magazine, and half that magazine's width.
    pub(super) magazine: Vec3,
    pub(super) magazine_girth: f32,
    /// The height of its highest point.
    pub(super) top: f32,
}

/// A weapon's model in its own space. A part that could not be told from the frame is empty.
#[derive(Default)]
pub(super) struct Parts {
    pub(super) frame: Soup,
    pub(super) magazine: Soup,
    pub(super) slide: Soup,
}

/// Where the right hand closes on a model that is in the arms' space.
fn grip_of(held: &Soup, class: Class) -> Vec3 {
    let (min, max) = held.bounds();
    let middle_at =
        |z: f32| held.section(Vec3::Z, z).map_or(min.midpoint(max), |(low, high)| low.midpoint(high));
    let usual = match class {
        Class::Thrown => return min.midpoint(max),
        Class::Carried => return middle_at(min.z + 0.03 * (max.z - min.z)),
        Class::Pistol => PISTOL_GRIP,
        _ => LONG_GRIP,
    };
    let is_there =
        |(low, high): &(Vec3, Vec3)| (low.y - 1.0..=high.y).contains(&usual.y) && high.y < usual.y + 24.0;
    if let Some((low, high)) = held.section(Vec3::Z, usual.z).filter(is_there) {
        return usual.with_x(low.midpoint(high).x);
    }
    // It is held somewhere else. Most guns have their grip about here.
    let z = min.z + 0.3 * (max.z - min.z);
    let (low, high) = held.section(Vec3::Z, z).unwrap_or((min, max));
    vec3(low.midpoint(high).x, (low.y + 5.0).min(low.midpoint(high).y), z)
}

/// From the arms' space to the weapon's own.
fn to_own_space(held: &Soup, class: Class) -> Affine3A {
    let (min, max) = held.bounds();
    // What is carried hangs from the hand, broadside on.
    let (turn, largest) = match class {
        Class::Carried => {
            (Quat::from_rotation_y(FRAC_PI_2) * Quat::from_rotation_x(FRAC_PI_2), Vec3::splat(44.0))
        }
        Class::Thrown => (Quat::IDENTITY, Vec3::splat(24.0)),
        _ => (Quat::IDENTITY, MAX_SIZE),
    };
    let fit = (largest / (max - min)).min_element().min(1.0);
    Affine3A::from_scale_rotation_translation(Vec3::splat(fit), turn, Vec3::ZERO)
        * Affine3A::from_translation(-grip_of(held, class))
}

impl Parts {
    fn new(whole: &Soup, class: Class, muzzle: Vec3, rounds: i32) -> Self {
        let mut solids: Vec<_> = whole.solids().into_iter().map(|solid| (solid.bounds(), solid)).collect();
        let is_magazine = |(min, max): (Vec3, Vec3)| match class {
            // Only what sticks out of the grip.
            Class::Pistol => max.y < -3.0 && min.midpoint(max).z.abs() < 4.0,
            Class::Rifle | Class::MachineGun => {
                let (size, along) = (max - min, min.midpoint(max).z);
                let is_beside_the_grip = (-18.0..-7.0).contains(&along) || (9.0..24.0).contains(&along);
                is_beside_the_grip && size.z < 16.0 && size.y > 6.0 && min.y < muzzle.y - 11.0
            }
            _ => false,
        };
        let candidates = (0..solids.len()).filter(|&it| solids.len() > 1 && is_magazine(solids[it].0));
        let lowest = candidates.min_by(|&a, &b| solids[a].0.0.y.total_cmp(&solids[b].0.0.y));
        let magazine = lowest.map(|it| solids.remove(it).1).unwrap_or_default();

        let slides = |(min, max): (Vec3, Vec3)| min.y > muzzle.y - 3.7 && max.z < muzzle.z - 0.5;
        let has_slide = class == Class::Pistol
            && rounds <= SLIDE_ROUNDS
            && solids.iter().any(|&((min, max), _)| slides((min, max)) && max.z - min.z > 12.0);
        let (slide, frame): (Vec<_>, Vec<_>) = solids.into_iter().partition(|it| has_slide && slides(it.0));
        let [frame, slide] = [frame, slide].map(|solids| Soup::joined(solids.into_iter().map(|it| it.1)));
        Self { frame, magazine, slide }
    }
}

impl Anatomy {
    pub(super) fn of_model(row: &WeaponRow, model: &Model) -> (Self, Parts) {
        let size = Vec3::splat(model.scale * TENTHS);
        let hold = Affine3A::from_scale_rotation_translation(
            size,
            Quat::from_rotation_y(PI),
            row.hold_offset.into(),
        );
        Self::new(row, Soup::of(&model.shape.source, hold))
    }

    /// Measures a model that is where the arms hold it.
    fn new(row: &WeaponRow, mut whole: Soup) -> (Self, Parts) {
        let class = Class::of(row);
        let to_own = to_own_space(&whole, class);
        for corner in whole.0.as_flattened_mut() {
            corner.position = to_own.transform_point3(corner.position);
        }
        let (min, max) = whole.bounds();
        let [muzzle, port] = [row.muzzle_offset, row.casing_offset]
            .map(|offset| to_own.transform_point3(offset.into()).clamp(min, max + Vec3::Z * 4.0));
        let parts = Parts::new(&whole, class, muzzle, row.magazine);

        let underside = |z: f32, deepest: f32| {
            let lowest = parts.frame.section(Vec3::Z, z).map_or(0.0, |(low, _)| low.y);
            vec3(0.0, lowest.max(muzzle.y - deepest), z)
        };
        let (low, high) = parts.magazine.bounds();
        let foot = parts.magazine.section(Vec3::Y, low.y + 2.0).map(|(a, b)| a.midpoint(b).with_y(low.y));
        let magazine = foot.unwrap_or(match class {
            Class::Pistol => vec3(0.0, -5.2, -0.8),
            _ => underside(13.0_f32.min(max.z), 22.0),
        });
        let support = underside(SUPPORT.min(max.z - 5.0), 9.0);
        let magazine_girth = ((high.x - low.x) / 2.0).max(1.2);
        (Self { class, muzzle, port, support, magazine, magazine_girth, top: max.y }, parts)
    }
}

#[cfg(test)]
mod tests {
    use oxops_tables::Tables;

    use super::*;

    /// A barrel, a grip and a magazine, where the tables hold an M4 and then moved.
    fn rifle(moved: [f32; 3], size: f32) -> (Anatomy, Parts) {
        let boxes = [
            ([7.0, 9.0, 3.0], [11.0, 16.0, 91.0]),
            ([8.0, -3.0, 25.0], [10.0, 9.5, 31.0]),
            ([8.0, -9.0, 39.0], [10.0, 9.5, 45.0]),
        ];
        let place = |point: [f32; 3]| (Vec3::from(point) * size + Vec3::from(moved)).to_array();
        let mut row = Tables::builtin().weapon(9).clone();
        row.muzzle_offset = place(row.muzzle_offset);
        Anatomy::new(&row, Soup::joined(boxes.map(|(low, high)| Soup::cuboid(place(low), place(high)))))
    }

    #[test]
    fn the_grip_and_the_magazine_are_found_however_the_gun_is_held() {
        for moved in [[0.0; 3], [-30.0, 0.0, 0.0], [12.0, -40.0, 25.0], [0.0, 30.0, -60.0]] {
            let (anatomy, parts) = rifle(moved, 1.0);
            let (low, high) = parts.frame.section(Vec3::Y, 0.0).unwrap();
            assert!(
                low.cmple(Vec3::splat(0.01)).all() && high.cmpge(Vec3::splat(-0.01)).all(),
                "{low} {high}"
            );
            assert_eq!(parts.magazine.0.len(), 12, "{moved:?}");
            assert!(anatomy.magazine.distance(vec3(0.0, -11.3, 13.3)) < 1.0, "{anatomy:?}");
            assert!(anatomy.support.distance(vec3(0.0, 6.7, SUPPORT)) < 0.5, "{anatomy:?}");
        }
    }

    #[test]
    fn a_huge_model_is_shrunk_to_leave_the_view_free() {
        let (min, max) = rifle([0.0; 3], 9.0).1.frame.bounds();
        assert!((max - min).cmple(MAX_SIZE + 0.01).all() && max.z - min.z > 100.0, "{min} {max}");
    }
}

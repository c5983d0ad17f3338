//! Humans fit the zones that bullets hit, hold their weapons, and can be told apart.

use glam::{Vec2, Vec3, vec3};
use oxops_tables::{Grip, Tables};

use crate::{bounds, cycle, file, model, picture, vertices};

#[test]
fn every_kind_shows_a_head_and_torso_that_fill_the_hit_zones() {
    let tables = Tables::builtin();
    for human in tables.humans.iter() {
        let body = model(&tables.human_bodies.get(human.body).unwrap().model);
        let skin = picture(&tables.human_textures.get(human.texture).unwrap().path);
        let mut shown = Vec::new();
        for (&position, &uv) in body.positions.iter().zip(&body.uvs) {
            let texel = Vec2::from(uv) * Vec2::new(skin.width as f32, skin.height as f32);
            match skin.pixel(texel.x as u32, texel.y as u32)[3] {
                255 => shown.push(Vec3::from(position) * 9.4 - Vec3::Y),
                alpha => assert_eq!(alpha, 0, "{} is partly see-through", human.label),
            }
        }
        let (min, max) = bounds(shown.iter().copied());
        assert!((20.1..20.9).contains(&max.y), "{} is {} tall", human.label, max.y);
        assert!((9.8..10.5).contains(&min.y), "{} ends at {}", human.label, min.y);
        assert!((1.8..2.45).contains(&max.x), "{} is {} wide", human.label, max.x);
        let (front, back) = bounds(shown.into_iter().filter(|p| (17.7..18.6).contains(&p.y)));
        assert!(front.z < -1.0 && back.z < 2.2, "{} has no face toward -Z", human.label);
    }
}

#[test]
fn no_two_skins_are_alike() {
    let tables = Tables::builtin();
    let skins: Vec<_> = tables.human_textures.iter().map(|row| (&row.path, file(&row.path))).collect();
    for (index, (path, skin)) in skins.iter().enumerate() {
        for (other_path, other) in &skins[..index] {
            let differing = skin.iter().zip(*other).step_by(97).filter(|(a, b)| a.abs_diff(**b) > 8).count();
            assert!(differing > 100, "{path} and {other_path}");
        }
    }
}

#[test]
fn legs_reach_from_the_ground_into_the_torso() {
    for path in [vec!["data/model/leg.x".to_owned()], cycle("walk", 4), cycle("run", 6)].concat() {
        let (min, max) = bounds(vertices(&path, 9.0));
        let highest_sole = if path.contains("run") { 0.7 } else { 0.1 };
        assert!((-0.2..highest_sole).contains(&(min.y - 0.2)), "{path}: soles at {}", min.y - 0.2);
        assert!(max.y - 0.2 > 10.5, "{path}: top at {}", max.y - 0.2);
    }
}

#[test]
fn the_frames_of_a_cycle_differ_in_their_positions_alone() {
    for paths in [cycle("walk", 4), cycle("run", 6)] {
        for (path, next) in paths.iter().zip(paths.iter().cycle().skip(1)) {
            let (frame, next) = (model(path), model(next));
            assert!(frame.uvs == next.uvs && frame.triangles == next.triangles, "{path}");
            let moves =
                frame.positions.iter().zip(&next.positions).map(|(&a, &b)| Vec3::from(a).distance(b.into()));
            let farthest = moves.fold(0.0, f32::max) * 9.0;
            assert!((2.0..7.0).contains(&farthest), "{path}: a foot moves {farthest}");
        }
    }
}

#[test]
fn a_hand_touches_every_weapon() {
    for weapon in Tables::builtin().weapons.iter().filter(|row| !row.texture.is_empty()) {
        let (arms, wrist) = match weapon.grip {
            Grip::Long => ("data/model/arm01.x", -2.2),
            Grip::Pistol => ("data/model/arm02.x", -4.6),
            _ => ("data/model/arm00.x", -5.6),
        };
        let hands: Vec<Vec3> = vertices(arms, 9.0).into_iter().filter(|p| p.z < wrist).collect();
        let hold = Vec3::from(weapon.hold_offset) * vec3(-0.1, 0.1, -0.1);
        let touches = |point: &Vec3| hands.iter().any(|hand| hand.distance(point + hold) < 0.25);
        assert!(vertices(&weapon.model, weapon.scale).iter().any(touches), "{}", weapon.name);
    }
}

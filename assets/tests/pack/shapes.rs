//! Scales, pivots and winding.

use glam::{Vec3, vec2};
use oxops_formats::x::Mesh;
use oxops_tables::{Grip, Tables};

use crate::{PACK, bounds, model, vertices};

const SKY: &str = "data/sky/sky.x";

#[test]
fn every_barrel_ends_at_its_muzzle_flash() {
    let tables = Tables::builtin();
    let guns =
        tables.weapons.iter().filter(|row| row.grip != Grip::Carried && row.muzzle_offset != row.hold_offset);
    for gun in guns.filter(|row| !row.texture.is_empty()) {
        let flash = (Vec3::from(gun.muzzle_offset) - Vec3::from(gun.hold_offset)) / 10.0;
        let points = vertices(&gun.model, gun.scale);
        let (min, max) = bounds(points.iter().copied());
        let (low, high) = bounds(points.into_iter().filter(|p| p.z < min.z + 0.01));
        let muzzle = (low + high) / 2.0;
        assert!((0.0..0.05).contains(&(flash.z + muzzle.z)), "{}: {muzzle} for {flash}", gun.name);
        assert!(
            (muzzle.y - flash.y).abs() < 0.03 && muzzle.x.abs() < 0.01,
            "{}: {muzzle} for {flash}",
            gun.name
        );
        assert!(max.z > 0.0 && max.x - min.x < 1.2, "{} is not thin and about its origin", gun.name);
    }
}

#[test]
fn props_stand_on_the_ground_and_fill_their_hit_spheres() {
    for prop in Tables::builtin().props.iter() {
        let points = vertices(&prop.model, 5.0);
        let base = bounds(points.iter().copied()).0.y;
        assert!((base + prop.size as f32 / 10.0).abs() < 0.02, "{}: base at {base}", prop.label);
        let reach = points.into_iter().map(Vec3::length).fold(0.0, f32::max) / (prop.size as f32 * 0.13);
        assert!((0.8..1.5).contains(&reach), "{}: {reach} times its sphere", prop.label);
    }
}

#[test]
fn the_sky_faces_inward_and_is_neither_clipped_nor_fogged() {
    let sky = model(SKY);
    for [a, b, c] in triangles(&sky) {
        assert!((1.0..50.0).contains(&a.length()));
        assert!((b - a).cross(c - a).dot(a) < 1e-2, "a face at {a} looks outward");
    }
    assert_eq!(front_share(&sky), 0.0);
}

#[test]
fn every_other_model_shows_its_fronts_from_all_sides() {
    for (path, _) in PACK.files().filter(|(path, _)| path.ends_with(".x") && *path != SKY) {
        let share = front_share(&model(path));
        assert!(share > 0.998, "{path}: only {share} of what is nearest faces the viewer");
    }
}

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [Vec3; 3]> {
    mesh.triangles.iter().map(|triangle| triangle.map(|index| mesh.positions[index as usize].into()))
}

/// Of the rays that hit a model from six sides, the share that first meet the clockwise side of a face.
fn front_share(mesh: &Mesh) -> f32 {
    const RAYS: usize = 32;
    let mut fronts = Vec::new();
    for ahead in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        // Askew, so that no ray runs along a face.
        let ahead = (ahead + Vec3::new(0.11, 0.07, 0.05)).normalize();
        let (right, up) = ahead.any_orthonormal_pair();
        let seen = |p: Vec3| Vec3::new(p.dot(right), p.dot(up), p.dot(ahead));
        let (min, max) = bounds(mesh.positions.iter().map(|&p| seen(p.into())));
        let mut nearest = vec![None::<(f32, bool)>; (RAYS + 1).pow(2)];
        for [a, b, c] in triangles(mesh) {
            let is_front = (b - a).cross(c - a).dot(ahead) < 0.0;
            let [a, b, c] = [a, b, c].map(|p| (seen(p) - min) / (max - min) * RAYS as f32);
            let (low, high) = bounds([a, b, c]);
            for (x, y) in (low.x as usize..=high.x as usize)
                .flat_map(|x| (low.y as usize..=high.y as usize).map(move |y| (x, y)))
            {
                let ray = vec2(x as f32, y as f32) + 0.5;
                let areas = Vec3::from(
                    [(b, c), (c, a), (a, b)].map(|(p, q)| (p.truncate() - ray).perp_dot(q.truncate() - ray)),
                );
                let weights = areas / areas.element_sum();
                // Where two solids touch, the one that faces the viewer is drawn.
                let depth = weights.dot(Vec3::new(a.z, b.z, c.z)) - if is_front { 1e-3 } else { 0.0 };
                let hit = &mut nearest[y * (RAYS + 1) + x];
                if weights.cmpge(Vec3::ZERO).all() && hit.is_none_or(|(other, _)| depth < other) {
                    *hit = Some((depth, is_front));
                }
            }
        }
        fronts.extend(nearest.into_iter().flatten().map(|(_, is_front)| is_front));
    }
    fronts.iter().filter(|&&is_front| is_front).count() as f32 / fronts.len() as f32
}

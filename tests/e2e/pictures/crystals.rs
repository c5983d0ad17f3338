//! The crystal shader against a ray tracer that shares none of its arithmetic: this one is recursive, works in
//! world space with planes, and takes Snell's and Fresnel's laws in their trigonometric form.

use glam::{Quat, Vec3, vec2, vec3};
use oxops_content::Crystal;
use oxops_formats::bd1::Block;
use oxops_formats::picture::Picture;
use oxops_view::{Area, Camera, View};

use super::compare::agreement;
use super::studio::{SIZE, on_both_renderers};

/// The room is a cube that reaches this far from the origin. Nothing in view is deep enough for fog.
const ROOM: f32 = 60.0;
/// Each wall: where it lies, its colour, and the shade of the face that looks into the room.
const WALLS: [(Vec3, [u8; 4], f32); 6] = [
    (Vec3::X, [255, 40, 40, 255], 0.8621),
    (Vec3::NEG_X, [40, 255, 255, 255], 0.6472),
    (Vec3::Y, [40, 255, 40, 255], 0.6682),
    (Vec3::NEG_Y, [255, 40, 255, 255], 0.8528),
    (Vec3::Z, [255, 255, 255, 255], 0.7933),
    (Vec3::NEG_Z, [255, 255, 40, 255], 0.7583),
];
/// A ray that leaves a crystal sees what the crystal's middle sees toward the point this far along the ray.
const SURROUNDINGS: f32 = 40.0;

fn wall_colour(toward: Vec3) -> Vec3 {
    let (_, [r, g, b, _], shade) =
        WALLS.into_iter().max_by(|a, b| a.0.dot(toward).total_cmp(&b.0.dot(toward))).unwrap();
    vec3(r.into(), g.into(), b.into()) * (255.0 * shade).trunc() / 255.0
}

/// What becomes of a ray at a surface whose normal faces it: the share reflected, and the refracted ray.
fn split(ray: Vec3, normal: Vec3, index_before: f32, index_after: f32) -> (f32, Vec3) {
    let incidence = ray.angle_between(-normal).max(1e-3);
    let sine = incidence.sin() * index_before / index_after;
    if sine >= 1.0 {
        return (1.0, Vec3::ZERO);
    }
    let (difference, sum) = (incidence - sine.asin(), incidence + sine.asin());
    let reflected = ((difference.sin() / sum.sin()).powi(2) + (difference.tan() / sum.tan()).powi(2)) / 2.0;
    (reflected, ray.reject_from(normal).normalize_or_zero() * sine - normal * sine.asin().cos())
}

/// A crystal at the origin.
struct Tracer {
    crystal: Crystal,
    /// Outward normals, with their distances from the origin.
    planes: [(Vec3, f32); 6],
}

impl Tracer {
    fn new(crystal: Crystal) -> Self {
        let turn = Quat::from_rotation_y(crystal.yaw_deg.to_radians());
        Self {
            crystal,
            planes: WALLS.map(|(axis, ..)| (turn * axis, axis.abs().dot(crystal.size.into()) / 2.0)),
        }
    }

    /// The distance to each plane that the ray is heading out of (`side` 1) or into (−1), with its normal.
    fn crossings(&self, from: Vec3, ray: Vec3, side: f32) -> impl Iterator<Item = (f32, Vec3)> {
        let facing = self.planes.into_iter().filter(move |(normal, _)| normal.dot(ray) * side > 0.0);
        facing.map(move |(normal, offset)| ((offset - normal.dot(from)) / normal.dot(ray), normal))
    }

    fn exit(&self, from: Vec3, ray: Vec3) -> (f32, Vec3) {
        self.crossings(from, ray, 1.0).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
    }

    fn inside(&self, from: Vec3, ray: Vec3, walls_left: u32) -> Vec3 {
        if walls_left == 0 {
            return wall_colour(from + ray * SURROUNDINGS);
        }
        let (distance, normal) = self.exit(from, ray);
        let (at, (reflected, out)) =
            (from + ray * distance, split(ray, -normal, self.crystal.refractive_index, 1.0));
        let light = wall_colour(at + out * SURROUNDINGS)
            .lerp(self.inside(at, ray.reflect(normal), walls_left - 1), reflected);
        light * ((Vec3::from(self.crystal.tint) - 1.0) * self.crystal.absorption * distance).exp()
    }

    /// `None` for a ray that misses the crystal.
    fn trace(&self, eye: Vec3, ray: Vec3) -> Option<Vec3> {
        let entry = self.crossings(eye, ray, -1.0).max_by(|a, b| a.0.total_cmp(&b.0));
        let (distance, normal) = entry.filter(|(distance, _)| *distance < self.exit(eye, ray).0)?;
        let (at, (reflected, inward)) =
            (eye + ray * distance, split(ray, normal, 1.0, self.crystal.refractive_index));
        let mirrored = wall_colour(at + ray.reflect(normal) * SURROUNDINGS);
        Some(self.inside(at, inward, self.crystal.bounces + 1).lerp(mirrored, reflected))
    }

    /// The crystal, over a picture of the empty room.
    fn picture(&self, camera: Camera, room: &Picture) -> Picture {
        Picture::from_fn(SIZE.width, SIZE.height, |x, y| {
            let (eye, ray) = camera.ray(vec2(x as f32, y as f32) + 0.5, Area::from(SIZE));
            self.trace(eye, ray).map_or(room.pixel(x, y), |light| {
                light.extend(255.0).round().to_array().map(|value| value as u8)
            })
        })
    }
}

fn crystal(size: [f32; 3], yaw_deg: f32, refractive_index: f32, bounces: u32, tint: [f32; 3]) -> Crystal {
    let mut crystal = Crystal::new([0.0; 3], size);
    (crystal.yaw_deg, crystal.refractive_index, crystal.bounces, crystal.tint) =
        (yaw_deg, refractive_index, bounces, tint);
    crystal
}

#[test]
fn the_shader_agrees_with_a_ray_tracer() {
    let slab = |(slot, (side, ..)): (i32, (Vec3, [u8; 4], f32))| {
        let (middle, half) = (side * (ROOM + 1.0), Vec3::splat(ROOM + 2.0) - side.abs() * (ROOM + 1.0));
        Block::cuboid((middle - half).into(), (middle + half).into(), slot)
    };
    let blocks: Vec<_> = (0..).zip(WALLS).map(slab).collect();
    on_both_renderers(&blocks, &WALLS.map(|(_, colour, _)| colour), |studio| {
        for (crystal, yaw, pitch) in [
            (crystal([12.0, 12.0, 12.0], 0.0, 1.5, 4, [0.7, 0.9, 1.0]), 0.6, -0.5),
            (crystal([8.0, 16.0, 14.0], 35.0, 2.4, 9, [1.0, 0.6, 0.2]), 3.5, 0.4),
            (crystal([18.0, 9.0, 9.0], -70.0, 1.2, 0, [1.0, 1.0, 1.0]), -1.3, -0.9),
        ] {
            let camera = Camera::new(-oxops_sim::math::aim(yaw, pitch) * 19.0, yaw, pitch);
            studio.scene.crystals.clear();
            let room = studio.draw(&View::new(camera));
            studio.scene.crystals.push(crystal);
            let (found, expected) =
                (studio.draw(&View::new(camera)), Tracer::new(crystal).picture(camera, &room));
            assert!(agreement(&room, &expected, 3) < 0.9, "{crystal:?} hardly shows");
            let share = agreement(&found, &expected, 3);
            assert!(share > 0.995, "{crystal:?} on {}: {share}", studio.renderer_id());
        }
    });
}

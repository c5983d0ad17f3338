//! Small maps whose light is known.

use std::cell::Cell;

use glam::{Affine3A, Mat4, Vec3, Vec3A, Vec4, vec3};
use oxops_content::{Lamp, Sun};
use oxops_formats::bd1::Block;
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::baked::{Baked, Subject};
use super::daylight::{Daylight, MIN_EXPOSURE, luminance};
use super::tracer::Tracer;
use crate::art::{Art, Surface};
use crate::camera::Frustum;
use crate::frame::FrameBuilder;
use crate::gpu::Gpu;

const GROUND: Block = Block::cuboid([-300.0, -10.0, -300.0], [300.0, 0.0, 300.0], 0);
const TOWER: Block = Block::cuboid([-10.0, 0.0, -10.0], [10.0, 60.0, 10.0], 0);
/// Halfway up the sky over +X, so that a shadow is as long as its caster is tall.
const SUN: Sun = Sun { yaw_deg: Some(90.0), pitch_deg: Some(45.0), colour: None, strength: None };

struct Yard {
    gpu: Gpu,
    surfaces: [Surface; 1],
    lamps: Vec<Lamp>,
    sun: Sun,
}

impl Yard {
    fn new() -> Self {
        let mut gpu = Gpu::null();
        let surfaces = [Surface::uniform(Art::new(&mut gpu).unwrap().white)];
        Self { gpu, surfaces, lamps: Vec::new(), sun: SUN }
    }

    fn with<T>(&mut self, blocks: &[Block], work: impl FnOnce(&mut Gpu, Subject) -> T) -> T {
        let (surfaces, lamps, mut daylight) =
            (&self.surfaces, &self.lamps, Daylight::new(1, false, self.sun));
        // Its white ground gets the least exposure, which this makes up for.
        for light in [&mut daylight.sun, &mut daylight.zenith, &mut daylight.horizon, &mut daylight.outdoors]
        {
            *light /= MIN_EXPOSURE;
        }
        work(&mut self.gpu, Subject { blocks, moves: &|_| false, surfaces, daylight, lamps })
    }

    fn bake(&mut self, blocks: &[Block]) -> Baked {
        self.with(blocks, |gpu, subject| {
            let mut baked = Baked::new(gpu, subject).unwrap();
            assert_eq!(baked.refine(gpu, subject, true), Ok(true));
            baked
        })
    }
}

/// The light on what is seen from a point in a direction.
fn seen(baked: &Baked, from: Vec3, direction: Vec3) -> Vec4 {
    let hit = baked.shown.set.tracer.cast(from.into(), direction.into(), 1e3).unwrap();
    baked.shown.on(hit.facet, from + direction * hit.distance).unwrap()
}

fn on_ground(baked: &Baked, x: f32, z: f32) -> Vec4 {
    seen(baked, vec3(x, 1.0, z), Vec3::NEG_Y)
}

fn ambient(light: Vec4) -> f32 {
    luminance(Vec3A::from_vec4(light))
}

/// A sealed room on the ground, 80 by 80 by 40 within.
fn room(thickness: f32) -> Vec<Block> {
    let outer = 40.0 + thickness;
    vec![
        GROUND,
        Block::cuboid([-outer, 40.0, -outer], [outer, 40.0 + thickness, outer], 0),
        Block::cuboid([-outer, 0.0, -outer], [-40.0, 40.0, outer], 0),
        Block::cuboid([40.0, 0.0, -outer], [outer, 40.0, outer], 0),
        Block::cuboid([-40.0, 0.0, -outer], [40.0, 40.0, -40.0], 0),
        Block::cuboid([-40.0, 0.0, 40.0], [40.0, 40.0, outer], 0),
    ]
}

fn points(seed: u64, reach: f32) -> impl FnMut() -> Vec3 {
    let mut dice = Pcg32::seed_from_u64(seed);
    move || Vec3::from([(); 3].map(|()| (dice.next_u32() % 2001) as f32 / 1000.0 - 1.0)) * reach
}

#[test]
fn a_tower_casts_a_soft_shadow_away_from_the_sun_and_darkens_its_foot() {
    let baked = Yard::new().bake(&[GROUND, TOWER]);
    assert_eq!(
        [-65.0, -40.0, -76.0, 40.0].map(|x| on_ground(&baked, x, 0.0).w < 0.01),
        [true, true, false, false]
    );
    assert!((0.15..0.55).contains(&on_ground(&baked, -40.0, 10.0).w));
    assert!((on_ground(&baked, 200.0, 200.0).w - 0.707).abs() < 0.01);
    assert!(ambient(on_ground(&baked, 0.0, 10.5)) < 0.8 * ambient(on_ground(&baked, 0.0, 60.0)));
    let in_the_air = [-20.0, -60.0].map(|x| baked.probes.at(&baked.shown, vec3(x, 25.0, 0.0)).w);
    assert!(in_the_air[0] < 0.01 && in_the_air[1] > 0.99, "{in_the_air:?}");
}

#[test]
fn a_block_that_is_not_drawn_casts_no_shadow() {
    let baked = Yard::new().bake(&[GROUND, Block::new(TOWER.vertices, -1)]);
    assert!(on_ground(&baked, -40.0, 0.0).w > 0.7);
}

#[test]
fn nothing_leaks_into_a_sealed_room_and_it_is_not_dark() {
    for thickness in [2.0, 5.0] {
        let mut yard = Yard::new();
        let plain = yard.bake(&room(thickness));
        yard.lamps.push(Lamp { strength: 4.0, ..Lamp::new([-50.0, 10.0, 0.0]) });
        yard.sun.strength = Some(4.0);
        let glaring = yard.bake(&room(thickness));
        assert!(ambient(on_ground(&glaring, -48.0, 0.0)) > 3.0 * ambient(on_ground(&plain, -48.0, 0.0)));
        let (mut point, mut total) = (points(1, 1.0), 0.0);
        for way in (0..2000).map(|_| point().normalize()) {
            let [plain, glaring] = [&plain, &glaring].map(|baked| seen(baked, Vec3::Y * 20.0, way));
            assert!(glaring.w == 0.0 && plain.abs_diff_eq(glaring, 0.02), "{way}: {plain}, {glaring}");
            total += ambient(plain).sqrt();
        }
        assert!((0.8..1.05).contains(&(total / 2000.0)), "its mean brightness is {}", total / 2000.0);
    }
}

#[test]
fn blocks_side_by_side_show_no_seam() {
    let halves = [[-60.0, -23.3], [-23.3, 60.0]]
        .map(|[from, to]| Block::cuboid([from, -10.0, -60.0], [to, 0.0, 60.0], 0));
    let baked = Yard::new().bake(&[halves[0], halves[1], TOWER]);
    for z in (-50..50).map(|z| z as f32) {
        let [left, right] = [-23.33, -23.27].map(|x| on_ground(&baked, x, z));
        assert!(left.abs_diff_eq(right, 0.02), "{z}: {left}, {right}");
    }
}

#[test]
fn abutting_blocks_overlap_and_no_hidden_face_sticks_out_between_them() {
    let halves = [-20.0, 0.0].map(|x| Block::cuboid([x, 0.0, 0.0], [x + 20.0, 30.0, 5.0], 0));
    let set = Yard::new().with(&halves, |_, subject| subject.set());
    let front = set.facets().iter().find(|facet| facet.block == 0 && facet.normal.z > 0.9).unwrap();
    let (_, end) = front.bounds();
    assert!(end.x > 0.0 && set.facets().iter().all(|facet| facet.bounds().1.z <= end.z), "{end}");
}

#[test]
fn a_lamp_shines_out_of_its_fitting() {
    let mut yard = Yard::new();
    yard.lamps.push(Lamp { colour: [1.0, 0.0, 0.0], ..Lamp::new([0.0, 30.0, 0.0]) });
    let light =
        on_ground(&yard.bake(&[GROUND, Block::cuboid([-3.0, 27.0, -3.0], [3.0, 33.0, 3.0], 0)]), 0.0, 0.0);
    let unlit = on_ground(&Yard::new().bake(&[GROUND]), 0.0, 0.0);
    assert!(light.x > unlit.x + 0.4 && light.z < unlit.z + 0.05, "{light}, {unlit}");
}

#[test]
fn a_lamp_post_casts_no_blot_round_its_foot() {
    let mut yard = Yard::new();
    yard.lamps.push(Lamp::new([0.0, 43.0, 0.0]));
    let (post, head) = ([-1.0, 0.0, -1.0], [-2.0, 40.0, -2.0]);
    let (post, head) = (Block::cuboid(post, [1.0, 40.0, 1.0], 0), Block::cuboid(head, [2.0, 46.0, 2.0], 0));
    let [with, without] = [&[GROUND, head, post][..], &[GROUND, head]].map(|blocks| yard.bake(blocks));
    assert!(ambient(on_ground(&with, 0.0, 7.0)) > 0.9 * ambient(on_ground(&without, 0.0, 7.0)));
}

#[test]
fn pale_ground_gets_less_daylight_and_rooms_keep_theirs() {
    let fair = Daylight::new(1, false, Sun::default());
    let [grass, sand] = [[0.15, 0.35, 0.08], [0.8, 0.65, 0.35]].map(|ground| fair.exposed_for(ground.into()));
    assert_eq!(grass, fair);
    assert!(sand.sun.x < 0.8 * fair.sun.x && sand.indoors == fair.indoors, "{sand:?}");
}

#[test]
fn the_shadow_of_an_edited_block_follows_it_over_some_frames() {
    let mut yard = Yard::new();
    let mut baked = yard.bake(&[GROUND, TOWER]);
    let moved = Block::new(TOWER.vertices.map(|[x, y, z]| [x, y, z + 100.0]), 0);
    let frames = yard.with(&[GROUND, moved], |gpu, subject| {
        baked.edit(subject);
        (1..500).find(|_| baked.refine(gpu, subject, false).unwrap())
    });
    assert!(frames.is_some_and(|frames| frames > 12), "{frames:?}");
    assert_eq!([0.0, 100.0].map(|z| on_ground(&baked, -40.0, z).w < 0.01), [false, true]);
}

#[test]
fn a_loose_block_looks_up_its_light_again_only_once_it_has_moved_or_the_map_is_lit_anew() {
    Yard::new().with(&[GROUND, TOWER], |gpu, subject| {
        let subject = Subject { moves: &|number| number == 1, ..subject };
        let everything =
            Frustum::new(Mat4::from_translation(Vec3::Z / 2.0) * Mat4::from_scale(Vec3::splat(1e-3)));
        let lookups = |baked: &mut Baked, height: f32| {
            let count = Cell::new(0);
            let place = |_| Some(Affine3A::from_translation(Vec3::Y * height));
            let probe = |_| {
                count.set(count.get() + 1);
                Vec4::ONE
            };
            let mut frame = FrameBuilder::default();
            baked.loose.build(&mut frame, everything, subject.surfaces, place, probe, |_, _, _| Vec3A::ONE);
            count.get()
        };
        let mut baked = Baked::new(gpu, subject).unwrap();
        let vertices = lookups(&mut baked, 0.0);
        assert!(vertices >= 6 * 4, "{vertices}");
        assert_eq!([0.0, 5.0, 5.0].map(|height| lookups(&mut baked, height)), [0, vertices, 0]);
        assert_eq!(baked.refine(gpu, subject, true), Ok(true));
        assert_eq!(lookups(&mut baked, 5.0), vertices);
    });
}

#[test]
fn twisted_flat_tiny_and_vast_blocks_are_lit() {
    let (mut point, mut blocks) = (points(2, 1.0), Vec::new());
    for size in [0.0, 1e-3, 30.0, 3e5, 1e12, 3e38] {
        blocks.push(Block::new([(); 8].map(|()| (point() * size).into()), 0));
        blocks.push(Block::cuboid([-size, -size, 0.0], [size, size, 0.0], 0));
    }
    for blocks in blocks.chunks(2).chain([&[][..]]) {
        let baked = Yard::new().bake(blocks);
        assert!(baked.probes.at(&baked.shown, point()).is_finite());
    }
}

#[test]
fn the_hierarchy_finds_what_a_scan_of_every_facet_does() {
    let mut point = points(3, 200.0);
    let blocks = [(); 120].map(|()| {
        let corner = point();
        Block::cuboid(corner.into(), (corner + point().abs() / 4.0).into(), 0)
    });
    let mut yard = Yard::new();
    let set = yard.with(&blocks, |_, subject| subject.set());
    let swatch = &yard.surfaces[0].parts()[0].swatch;
    let alone: Vec<_> =
        set.facets().iter().map(|&facet| Tracer::new(vec![facet], |_| Some(swatch))).collect();
    let mut hits = 0;
    for _ in 0..300 {
        let (from, way) = (point().into(), point().normalize().into());
        let nearest =
            alone.iter().filter_map(|it| Some(it.cast(from, way, 300.0)?.distance)).reduce(f32::min);
        assert_eq!(set.tracer.cast(from, way, 300.0).map(|hit| hit.distance), nearest);
        assert_eq!(set.tracer.visibility(from, way, 300.0) == 0.0, nearest.is_some());
        hits += usize::from(nearest.is_some());
    }
    assert!((30..270).contains(&hits), "{hits}");
}

//! Making a mesh and searching it, in a town of 160 blocks and in many copies of that: `cargo bench -p oxops-bots`.

use divan::Bencher;
use glam::{Vec3, vec3};
use oxops_bots::nav::{Navigation, Walker};
use oxops_formats::bd1::Block;
use oxops_formats::{bd1, pd1};
use oxops_sim::{Scenario, Setup, World};

/// The towns along each side of a map.
const SIDES: [u8; 3] = [1, 3, 10];
const TOWN_WIDTH: f32 = 980.0;

fn main() {
    divan::main();
}

fn world_of(blocks: Vec<Block>) -> World {
    let points = pd1::read(include_bytes!("../../../tests/conformance/bench/full/points.pd1")).unwrap();
    World::new(&Scenario::new(blocks, points.points), Setup::default()).unwrap()
}

fn towns(side: u8) -> World {
    let town = bd1::read(include_bytes!("../../../tests/conformance/bench/full/map.bd1")).unwrap().blocks;
    let shifts = (0..side).flat_map(|x| (0..side).map(move |z| vec3(x.into(), 0.0, z.into()) * TOWN_WIDTH));
    let moved = |block: &Block, by: Vec3| Block {
        vertices: block.vertices.map(|it| (Vec3::from(it) + by).into()),
        ..*block
    };
    world_of(shifts.flat_map(|by| town.iter().map(move |block| moved(block, by))).collect())
}

#[divan::bench(args = SIDES, sample_count = 5)]
fn make(bencher: Bencher, side: u8) {
    bencher.with_inputs(|| towns(side)).bench_refs(|world| Navigation::of(world));
}

/// The worst case: as many blocks as a map can have, each of which crosses half of the others.
#[divan::bench(sample_count = 1)]
fn make_for_a_lattice_of_walls(bencher: Bencher) {
    let wall = |number: u16| {
        let (at, top) = (f32::from(number / 2) * 20.0, f32::from(number % 7) * 4.0 + 4.0);
        let (min, max) = ([at, 0.0, 0.0], [at + 8.0, top, 655_000.0]);
        let turned = |[x, y, z]: [f32; 3]| if number.is_multiple_of(2) { [x, y, z] } else { [z, y, x] };
        Block::cuboid(turned(min), turned(max), 0)
    };
    bencher
        .with_inputs(|| world_of((0..u16::MAX).map(wall).collect()))
        .bench_refs(|world| Navigation::of(world));
}

/// A walker's first tick, in which it finds its route, and a later one.
#[divan::bench(args = [true, false])]
fn step(bencher: Bencher, is_first: bool) {
    let world = towns(1);
    let nav = Navigation::of(&world);
    let goals = world
        .humans()
        .iter()
        .zip(0..)
        .filter_map(|((id, it), number)| Some((id, nav.spot(it.position, number)?)));
    let mut walkers: Vec<_> = goals.map(|(id, goal)| (id, goal, Walker::default())).collect();
    walkers.iter_mut().for_each(|(id, goal, walker)| _ = walker.step(&nav, &world, *id, *goal));
    let mut walkers = walkers.iter().cycle();
    bencher
        .with_inputs(|| {
            walkers.next().map(|it| (it.0, it.1, if is_first { Walker::default() } else { it.2.clone() }))
        })
        .bench_local_refs(|input| {
            input.as_mut().map(|(id, goal, walker)| walker.step(&nav, &world, *id, *goal))
        });
}

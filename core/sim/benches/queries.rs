//! The hot queries, in a town of 160 blocks and in one of a hundred times that. They should cost about the same.

use divan::{Bencher, black_box};
use glam::{Vec3, vec3};
use oxops_formats::{bd1, pd1};
use oxops_sim::math::{aim, wrap};
use oxops_sim::online::{Figure, Replica};
use oxops_sim::{Buttons, Inputs, Map, Scenario, Setup, World};

/// The towns along each side of a map.
const SIDES: [u8; 2] = [1, 10];
const TOWN_WIDTH: f32 = 980.0;

fn main() {
    divan::main();
}

fn town() -> Scenario {
    let blocks = bd1::read(include_bytes!("../../../tests/conformance/bench/full/map.bd1")).unwrap();
    let points = pd1::read(include_bytes!("../../../tests/conformance/bench/full/points.pd1")).unwrap();
    Scenario::new(blocks.blocks, points.points)
}

/// The town, 200 ticks into its fight.
fn fight() -> World {
    let mut world = World::new(&town(), Setup { autopilot: true, ..Setup::default() }).unwrap();
    (0..200).for_each(|_| world.step(&Inputs::default()));
    world
}

/// Times a query from the eyes of each human in turn, along its aim, in every copy of the town.
fn ask<T>(bencher: Bencher, side: u8, mut query: impl FnMut(&Map, Vec3, Vec3) -> T) {
    let world = fight();
    let shifts = (0..side).flat_map(|x| (0..side).map(move |z| vec3(x.into(), 0.0, z.into()) * TOWN_WIDTH));
    let blocks = |shift| world.map().blocks().iter().map(move |block| block.corners().map(|at| at + shift));
    let map = Map::new(shifts.clone().flat_map(blocks));
    let eyes = |shift| world.humans().values().map(move |it| (it.eye() + shift, aim(it.yaw, it.pitch)));
    let eyes: Vec<(Vec3, Vec3)> = shifts.flat_map(eyes).collect();
    let mut eyes = eyes.iter().cycle();
    bencher.bench_local(|| eyes.next().map(|&(eye, way)| query(black_box(&map), eye, way)));
}

#[divan::bench(args = SIDES, sample_size = 960)]
fn point_in_a_block(bencher: Bencher, side: u8) {
    ask(bencher, side, |map, eye, _| map.contains(eye - Vec3::Y * 20.0));
}

#[divan::bench(args = SIDES, sample_size = 960)]
fn blocks_round_a_human(bencher: Bencher, side: u8) {
    let mut found = Vec::new();
    ask(bencher, side, |map, eye, _| map.overlapping(eye - vec3(12.0, 31.0, 12.0), eye + 12.0, &mut found));
}

#[divan::bench(args = SIDES, sample_size = 960)]
fn step_of_a_bullet(bencher: Bencher, side: u8) {
    ask(bencher, side, |map, eye, way| map.cast(eye, way, 30.0));
}

#[divan::bench(args = SIDES, sample_size = 960)]
fn line_of_sight(bencher: Bencher, side: u8) {
    ask(bencher, side, |map, eye, way| map.is_clear(eye, eye + way * 400.0));
}

/// A replica moves one human at a time. Each runs in small circles round its place in the fight.
#[divan::bench(sample_size = 960)]
fn move_of_a_human(bencher: Bencher) {
    const TURN: f32 = 0.3;
    let (world, mut replica) = (fight(), Replica::new(&town(), &Default::default()).unwrap());
    let runner = Figure { hp: 1000, keys: Buttons::FORWARD, ..Figure::default() };
    let living = world.humans().values().filter(|human| human.is_alive());
    let ids: Vec<_> =
        living.filter_map(|it| replica.add_human(it.kind, it.position, it.yaw, &runner)).collect();
    let mut ids = ids.into_iter().cycle();
    bencher.bench_local(|| {
        let id = ids.next().unwrap();
        replica.stride(id, None, wrap(replica.world().humans()[id].yaw + TURN), 0.0);
    });
}

#[divan::bench]
fn hash_of_the_world(bencher: Bencher) {
    let world = fight();
    bencher.bench_local(|| black_box(&world).hash());
}

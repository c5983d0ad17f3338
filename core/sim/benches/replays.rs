//! Opening an hour of the town at OpenXOPS's limits, and seeking in it.

use std::sync::LazyLock;

use divan::Bencher;
use oxops_formats::{bd1, pd1};
use oxops_sim::replay::{Header, Playback, Recorder, Replay};
use oxops_sim::{Dice, Inputs, PlayerInput, Plugins, Scenario, Setup, World};

const HOUR: u32 = 120_000;

static FILE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let blocks = bd1::read(include_bytes!("../../../tests/conformance/bench/full/map.bd1")).unwrap();
    let points = pd1::read(include_bytes!("../../../tests/conformance/bench/full/points.pd1")).unwrap();
    let setup = Setup { dice: Dice::Seeded(1), autopilot: true, ..Setup::default() };
    let mut world = World::new(&Scenario::new(blocks.blocks, points.points), setup).unwrap();
    let (mut recorder, inputs) =
        (Recorder::new(&Header::new("full"), &world), Inputs::single(PlayerInput::default()));
    for _ in 0..HOUR {
        world.step(&inputs);
        recorder.record(&inputs, &world);
    }
    recorder.finish()
});

fn main() {
    divan::main();
}

fn opened() -> Playback {
    Playback::new(Replay::read(&FILE).unwrap(), Plugins::default()).unwrap()
}

/// The tick before each keyframe, which is the furthest from one. The earliest, when all are alive, cost most.
fn worst_places() -> Vec<u32> {
    opened().replay().keyframes().map(|(position, _)| position - 1).collect()
}

#[divan::bench(sample_count = 10)]
fn opening_the_file(bencher: Bencher) {
    LazyLock::force(&FILE);
    bencher.bench(opened);
}

#[divan::bench(sample_count = 240, sample_size = 1)]
fn seeking_ahead_when_just_opened(bencher: Bencher) {
    let (playback, mut places) = (opened(), worst_places().into_iter().cycle());
    bencher
        .with_inputs(|| (playback.clone(), places.next().unwrap()))
        .bench_local_refs(|(playback, place)| playback.seek(*place));
}

#[divan::bench(sample_count = 240, sample_size = 1)]
fn seeking_back(bencher: Bencher) {
    let (mut playback, mut places) = (opened(), worst_places().into_iter().take(240).rev().cycle());
    playback.seek(HOUR);
    bencher.bench_local(|| playback.seek(places.next().unwrap()));
}

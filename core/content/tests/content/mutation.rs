//! Damaged missions and archives are refused, or else can be checked and played. None may panic or hang.
//!
//! For a long run, set `OXOPS_FUZZ_RUNS` to the number of missions.

use std::path::Path;

use oxops_content::check::Checker;
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::pd1::Point;
use oxops_sim::{Dice, Inputs, Setup, World};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::archives::fixture;
use crate::support::*;

const QUICK_CASES: u64 = 1000;
const MAX_BYTES: u64 = 256 << 20;
const TICKS: usize = 12;
const ODD_FLOATS: [f32; 9] = [f32::NAN, f32::INFINITY, f32::MAX, f32::MIN, 1e19, -1e9, 1e-40, -0.0, 3e4];
const ODD_TEXTS: [&str; 10] =
    [r"..\", "C:", "\n", "!", "\0", "\u{feff}", "99999999999", "-", "[[crystal]]\n", "/"];

/// A mission with something of everything, its paths and events in loops.
fn seed_mission() -> Tree {
    let paths = (0..8).map(|mode| [3, mode, 11 + mode, 10 + mode]).chain([[8, 10, 18, 18]]);
    let events = [18, 14, 19, 15, 29, 17, 13]
        .into_iter()
        .zip(0..)
        .map(|(kind, step)| [kind, 0, -100 + (step + 1) % 7, -100 + step]);
    let things = [
        [1, 101, 10, 2],
        [6, 100, 13, 3],
        [1, 101, 16, 4],
        [2, 13, 5, 30],
        [7, 1, 15, 30],
        [5, 12, 1, 31],
        [5, 0, 0, 32],
    ];
    let more = paths.chain(events).chain(things).zip(0u8..).map(|([kind, a, b, id], place)| {
        Point::new(kind, a, b, id).at([f32::from(place) * 3.0, 0.0, 30.0], 3.0)
    });
    let blocks = vec![FLOOR, Block::cuboid([10.0, 0.0, 40.0], [40.0, 30.0, 45.0], 1)];
    [
        file(
            "addon/m.mif",
            "m\r\nm\r\n.\\addon\\m\\map.bd1\r\naddon/m/p.pd1\r\n1\r\n1\r\naddon\\m\\cow.txt\r\n!\r\n!\r\nGo.",
        ),
        file("addon/m.toml", crate::sidecar::VERSION_1),
        file("addon/m/map.bd1", bd1::write(&BlockFile { blocks, ..BlockFile::default() }).unwrap()),
        file("addon/m/p.pd1", points(duel().into_iter().chain(more).collect())),
        file("addon/m/p.msg", "One\r\nTwo"),
        file("addon/m/cow.txt", "cow.x\ncow.bmp\n9\n127\nmoo.wav\n3"),
    ]
    .concat()
}

fn below(dice: &mut Pcg32, bound: usize) -> usize {
    dice.next_u32() as usize % bound.max(1)
}

/// `record_start` is where the file's four-byte numbers begin, if it has any.
fn damage(dice: &mut Pcg32, bytes: &mut Vec<u8>, record_start: Option<usize>) {
    let at = below(dice, bytes.len());
    match (below(dice, 10), record_start) {
        (0, _) => bytes.truncate(at),
        (1..=5, Some(start)) => {
            let value = ODD_FLOATS[below(dice, ODD_FLOATS.len())].to_le_bytes();
            bytes.iter_mut().skip(start + at / 4 * 4).zip(value).for_each(|(byte, new)| *byte = new);
        }
        (1..=4, None) => drop(bytes.splice(at..at, ODD_TEXTS[below(dice, ODD_TEXTS.len())].bytes())),
        _ => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte = dice.next_u32() as u8),
    }
}

/// Whether the case got as far as being played.
fn run_case(mut tree: Tree, case: u64) -> bool {
    let dice = &mut Pcg32::seed_from_u64(case);
    let chosen = below(dice, tree.len() + 1);
    let mission = if let Some((path, bytes)) = tree.get_mut(chosen) {
        let record_start = [(".pd1", 2), (".bd1", 312)].into_iter().find(|(kind, _)| path.ends_with(kind));
        (0..=below(dice, 6)).for_each(|_| damage(dice, bytes, record_start.map(|(_, start)| start)));
        "addon/m.mif"
    } else {
        // What an archive is, its bytes tell.
        let mut archive = match below(dice, 6) {
            0 => include_bytes!("../../../../tests/inputs/archives/dock.lzh").to_vec(),
            1 => include_bytes!("../../../../tests/inputs/archives/dock.7z").to_vec(),
            2 => fixture(["bzip2.zip", "deflate64.zip", "lzma.zip", "ppmd.7z"][below(dice, 4)]).remove(0).1,
            _ => zip(&tree),
        };
        (0..=below(dice, 3)).for_each(|_| damage(dice, &mut archive, Some(0)));
        tree = file("m.zip", archive);
        "m.zip"
    };
    let library = bare(&[tree]);
    let report = Checker::new(&library, |_| Ok(())).check(Path::new(mission));
    let loaded = library.load(mission);
    assert_eq!(report.is_ok(), loaded.is_ok(), "case {case}: checking and loading disagree");
    let setup = Setup { dice: Dice::Seeded(case), autopilot: true, ..Setup::default() };
    let world = loaded.ok().and_then(|mission| World::new(&mission.scenario(), setup).ok());
    world.map(|mut world| (0..TICKS).for_each(|_| world.step(&Inputs::default()))).is_some()
}

#[test]
fn damaged_missions_are_refused_or_played() {
    let cases =
        std::env::var("OXOPS_FUZZ_RUNS").map_or(QUICK_CASES, |count| count.parse().expect("a number"));
    let tree = seed_mission();
    let mut played = 0;
    for case in 0..cases {
        let memory = allocation_counter::measure(|| {
            let outcome = std::panic::catch_unwind(|| run_case(tree.clone(), case));
            played += u64::from(outcome.unwrap_or_else(|_| panic!("case {case} panicked")));
        });
        assert!(memory.bytes_max < MAX_BYTES, "case {case} took {} bytes", memory.bytes_max);
    }
    assert!(
        (cases / 4..cases * 3 / 4).contains(&played),
        "{played} of {cases} were played: too few or too many"
    );
}

//! Seeking by keyframes, going on from them under other rules, and replays that were tampered with.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use oxops_formats::pd1::{Point, kind};
use proptest::prelude::*;

use super::replays::{fidget, open, record, skirmish, start};
use super::strategies::seeded;
use super::support::*;
use crate::container::{Format, append_chunk};
use crate::replay::{Header, Recorder, Replay};
use crate::rules::Rules;
use crate::*;

/// A rule that counts the ticks run, and that pushes a human so hard: two of them stand for two versions of oxops.
struct Shove(f32, AtomicU32);

impl PluginRules for Shove {
    fn id(&self) -> &str {
        "shove"
    }
}

impl Rules for Shove {
    type State = Vec<u8>;

    fn score(&self, _world: &World, _state: &mut Vec<u8>, commands: &mut Vec<Command>) {
        self.1.fetch_add(1, Ordering::Relaxed);
        commands.push(Command::Push { human: 1, velocity: glam::Vec3::X * self.0 });
    }
}

fn shoving(strength: f32) -> (Arc<Shove>, Plugins) {
    let rule = Arc::new(Shove(strength, AtomicU32::new(0)));
    (Arc::clone(&rule), Plugins { rules: vec![rule], ..Plugins::default() })
}

/// 1,200 ticks in which the map and the tables change and a verdict comes, and the checksum at each position.
fn recorded() -> (Vec<u8>, Vec<u64>) {
    let mut world = World::with_plugins(&Arena::new(ROBOT).0, Setup::default(), shoving(0.1).1).unwrap();
    let (mut recorder, mut hashes) = (Recorder::new(&Header::new("shove"), &world), vec![world.hash()]);
    for tick in 1..=1200 {
        let commands = match tick {
            600 => vec![Command::OverrideTables("[[weapon]]\nid = 1\ndamage = 1".into())],
            700 => vec![Command::SetBlock { block: 1, corners: Box::default() }],
            1100 => vec![Command::End(Status::Complete)],
            _ => Vec::new(),
        };
        let inputs = Inputs { commands, ..fidget(tick) };
        world.step(&inputs);
        recorder.record(&inputs, &world);
        hashes.push(world.hash());
    }
    (recorder.finish(), hashes)
}

#[test]
fn a_seek_starts_from_the_nearest_keyframe() {
    let ((file, hashes), (rule, plugins)) = (recorded(), shoving(0.1));
    let mut playback = open(&file, plugins).unwrap();
    assert!(playback.replay().keyframes().map(|(position, _)| position).eq([495, 990, 1100]));
    for (position, ticks_run) in [(1000, 10), (500, 5), (510, 10), (1200, 100), (3, 3)] {
        playback.seek(position);
        assert_eq!(rule.1.swap(0, Ordering::Relaxed), ticks_run);
        assert_eq!((playback.world().hash(), playback.divergence()), (hashes[position as usize], None));
    }
}

#[test]
fn under_other_rules_it_picks_up_from_each_keyframe() {
    let (file, hashes) = recorded();
    let (mut playback, mut jumps) = (open(&file, shoving(0.2).1).unwrap(), Vec::new());
    while playback.step() {
        if playback.has_jumped() {
            jumps.push(playback.position());
            assert_eq!(playback.world().hash(), hashes[playback.position() as usize]);
        }
    }
    assert_eq!((jumps, playback.divergence()), (vec![495, 990, 1100], Some(1)));
    assert_eq!(playback.world().ended_at(), Some(1100));
}

#[test]
fn the_keyframes_of_a_crowd_keep_to_their_budget() {
    let mut scenario = skirmish();
    let human = scenario.points[1];
    scenario.points.extend((0..3000u16).map(|n| human.at([f32::from(n), 0.0, 500.0], 0.0)));
    let world = World::new(&scenario, Setup::default()).unwrap();
    let mut recorder = Recorder::new(&Header::new("crowd"), &world);
    (0..4000).for_each(|_| recorder.record(&Inputs::default(), &world));
    let keyframes: Vec<_> = Replay::read(&recorder.finish()).unwrap().keyframes().collect();
    assert!(keyframes.len() >= 2);
    for [(position, bytes), (next, _)] in keyframes.array_windows() {
        assert!(bytes * 2000 / (next - position) as usize <= 100_000 + 50 * world.humans().slots());
    }
}

fn chunks_of(file: &[u8]) -> (Format, Vec<Vec<u8>>) {
    let format = Format { name: "replay", signature: b"OXOPSREP", version: file[8].into() };
    let mut reader = format.open(file).unwrap();
    (format, std::iter::from_fn(|| reader.read(1 << 20).ok()).collect())
}

/// One tick, which decides the mission and so has a keyframe.
fn with_a_delta() -> Vec<u8> {
    let mut world = start();
    world.wait(5);
    let mut recorder = Recorder::new(&Header::new("delta"), &world);
    let inputs = Inputs { commands: vec![Command::End(Status::Failed)], ..Inputs::default() };
    world.step(&inputs);
    recorder.record(&inputs, &world);
    recorder.finish()
}

#[test]
fn a_keyframe_holds_what_has_changed_and_gives_the_whole_world_back() {
    let mut scenario = skirmish();
    let crate_at = |n: u16| Point::new(kind::PROP, 1, 1, 9).at([f32::from(n) * 1.37, 0.0, 900.0], n.into());
    scenario.points.extend((0..300).map(crate_at));
    let mut world = World::new(&scenario, Setup::default()).unwrap();
    let (mut recorder, mut records) = (Recorder::new(&Header::new("crates"), &world), Vec::new());
    for tick in 1..=10 * 495 {
        world.step(&fidget(tick));
        recorder.record(&fidget(tick), &world);
        if tick % 33 == world.ended_at().unwrap_or(0) % 33 {
            records.push((tick, world.to_record()));
        }
    }
    let mut playback = open(&recorder.finish(), Plugins::default()).unwrap();
    let keyframes: Vec<_> = playback.replay().keyframes().collect();
    let whole = keyframes[7].1;
    assert!(
        keyframes.iter().filter(|(_, bytes)| *bytes < whole / 2).count() == keyframes.len() - 1,
        "{keyframes:?}"
    );
    for &(position, _) in keyframes.iter().rev() {
        playback.seek(position);
        let (_, record) = records.iter().find(|(tick, _)| *tick == position).unwrap();
        assert!(playback.world().to_record() == *record, "at {position}");
        playback.seek(0);
    }
    assert_eq!(playback.divergence(), None);
}

#[test]
fn a_keyframe_that_is_not_of_the_recorded_world_is_passed_over() {
    let (mut world, mut other) = (start(), start());
    let (format, mut chunks) = chunks_of(&record(&mut world, 500, None));
    let position =
        open(&record(&mut start(), 500, None), Plugins::default()).unwrap().replay().keyframes().next();
    let position = position.unwrap().0;
    other.wait(position);
    chunks[2 + position.div_ceil(33) as usize] = other.to_record();
    let mut file = format.begin();
    chunks.iter().for_each(|chunk| append_chunk(&mut file, chunk));
    let mut playback = open(&file, Plugins::default()).unwrap();
    playback.seek(position);
    playback.seek(500);
    assert_eq!((playback.world().hash(), playback.divergence()), (world.hash(), None));
}

/// Checksums stop accidents. This is a forger, who changes a chunk and then signs it properly.
#[test]
fn a_forged_replay_is_refused_or_safe_to_play() {
    let mut world = start();
    world.wait(5);
    let file = record(&mut world, 40, None);
    for file in [&file[..], include_bytes!("../../tests/fixtures/commands-v2.oxr"), &with_a_delta()] {
        let (format, chunks) = chunks_of(file);
        let cases = std::env::var("OXOPS_FUZZ_CASES").map_or(250, |cases| cases.parse().unwrap());
        let accepted = std::cell::Cell::new(0);
        let change = (any::<prop::sample::Index>(), prop::collection::vec(any::<u8>(), 1..3));
        proptest!(seeded(cases), |(chunk in 0..chunks.len() - 1, (at, bytes) in change)| {
            let (mut forged, mut file) = (chunks.clone(), format.begin());
            let at = at.index(chunks[chunk].len());
            forged[chunk].splice(at..=at, bytes);
            forged.iter().for_each(|chunk| append_chunk(&mut file, chunk));
            if let Ok(mut playback) = open(&file, Plugins::default()) {
                accepted.set(accepted.get() + 1);
                playback.seek(u32::MAX);
                playback.seek(1);
                while playback.step() {}
            }
        });
        assert!((cases / 20..cases).contains(&accepted.get()), "{accepted:?} were accepted");
    }
}

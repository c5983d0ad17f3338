//! Saves, recordings and the plugins that they name.

use std::sync::Arc;

use proptest::prelude::*;

use super::strategies::*;
use super::support::*;
use crate::ai::{Action, Agent, Ai, ClassicAi};
use crate::replay::{Header, Playback, Recorder, Replay};
use crate::rules::Rules;
use crate::*;

pub(super) fn skirmish() -> Scenario {
    let fighters = [SOLDIER, GRENADIER, ZOMBIE, ROBOT].into_iter().cycle().zip(0..10i8);
    fighters
        .fold(Arena::new(ROBOT), |arena, (kind, n)| {
            arena.human(kind, n % 2, [f32::from(n % 3) * 9.0, 0.0, f32::from(n) * 12.0])
        })
        .0
}

/// Keys that change now and then, and a mouse that never rests.
pub(super) fn fidget(tick: u32) -> Inputs {
    let noise = |salt: u32| {
        tick.wrapping_mul(2_654_435_761).rotate_left(salt).wrapping_mul(2_246_822_519) as i32 as f32 / 1e11
    };
    let buttons = Buttons::from_bits_retain((tick / 7).wrapping_mul(40_503) as u16 & 0x1ef);
    Inputs::single(PlayerInput { buttons, look: [noise(7), noise(19)], ..PlayerInput::default() })
}

/// Records `ticks` more ticks. On the world's tick `slip`, it plays something other than it writes down.
pub(super) fn record(world: &mut World, ticks: u32, slip: Option<u32>) -> Vec<u8> {
    let mut recorder = Recorder::new(&Header::new("skirmish"), world);
    let mut file = Vec::new();
    for tick in world.tick() + 1..=world.tick() + ticks {
        world.step(&fidget(if slip == Some(tick) { 0 } else { tick }));
        recorder.record(&fidget(tick), world);
        file.extend(recorder.take_bytes());
    }
    [file, recorder.finish()].concat()
}

pub(super) fn open(file: &[u8], plugins: Plugins) -> Result<Playback, LoadError> {
    Playback::new(Replay::read(file)?, plugins)
}

pub(super) fn start() -> World {
    World::new(&skirmish(), Setup::default()).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn saving_at_any_tick_and_loading_changes_nothing(
        game in any_game(60), stop: prop::sample::Index, seed: u64, players in prop::sample::select(vec![1, 1, 100]),
    ) {
        let mut world = World::new(&skirmish(), Setup { dice: Dice::Seeded(seed), players, ..Setup::default() }).unwrap();
        let (before, after) = game.split_at(stop.index(game.len()));
        before.iter().for_each(|inputs| world.step(inputs));
        let mut loaded = World::load(&world.save(), Plugins::default()).unwrap();
        for inputs in after {
            world.step(inputs);
            loaded.step(inputs);
        }
        prop_assert_eq!(loaded.hash(), world.hash());
    }
}

#[test]
fn a_minute_of_restless_play_is_small_and_seeking_finds_the_same_states() {
    let mut world = start();
    let file = record(&mut world, 2000, None);
    let keyframes: usize = Replay::read(&file).unwrap().keyframes().map(|(_, bytes)| bytes).sum();
    let inputs = file.len() - record(&mut start(), 0, None).len() - keyframes;
    assert!(inputs < 40_000 && (1..100_000).contains(&keyframes), "{inputs} and {keyframes} bytes");
    let mut playback = open(&file, Plugins::default()).unwrap();
    playback.seek(700);
    let halfway = playback.world().hash();
    playback.seek(u32::MAX);
    assert_eq!(
        (playback.position(), playback.world().hash(), playback.divergence()),
        (2000, world.hash(), None)
    );
    for detour in [0, 1999, 512] {
        playback.seek(detour);
        playback.seek(700);
        assert_eq!(playback.world().hash(), halfway);
    }
}

#[test]
fn a_mismatch_names_its_first_tick_also_after_a_quick_load() {
    let mut world = start();
    world.wait(5);
    let mut playback = open(&record(&mut world, 60, Some(23)), Plugins::default()).unwrap();
    playback.seek(60);
    assert_eq!(playback.divergence(), Some(23));
}

/// The first tick that differs in a recording of a world that was changed behind its back in tick 20.
fn first_difference(plugins: &Plugins, inputs: &Inputs, change: fn(&mut World)) -> Option<u32> {
    let mut world = World::with_plugins(&skirmish(), Setup::default(), plugins.clone()).unwrap();
    let mut recorder = Recorder::new(&Header::new("changed"), &world);
    for tick in 1..20 + World::DIGEST_TURNS {
        world.step(inputs);
        if tick == 20 {
            change(&mut world);
        }
        recorder.record(inputs, &world);
    }
    let mut playback = open(&recorder.finish(), plugins.clone()).unwrap();
    while playback.step() {}
    playback.divergence()
}

#[test]
fn a_difference_in_what_moves_or_in_a_player_shows_at_once_and_any_other_within_the_turns() {
    fn human(world: &mut World, slot: usize) -> &mut Human {
        world.state.humans.at_mut(slot).unwrap()
    }
    let at_once: [fn(&mut World); 6] = [
        |world| human(world, 7).position.y += 0.001,
        |world| human(world, 7).yaw += 0.001,
        |world| human(world, 7).hp += 1,
        |world| human(world, 0).arms.remembered[0][1] = 1,
        |world| _ = world.state.dice.roll(2),
        |world| world.state.switches.events_stopped = true,
    ];
    let in_turn: [fn(&mut World); 4] = [
        |world| human(world, 10).arms.remembered[0][1] = 1,
        |world| world.state.weapons.values_mut().last().unwrap().reserve += 100,
        |world| world.state.points[0].angle += 1.0,
        |world| world.state.named_props.push((5, Id::from_bits(0))),
    ];
    let (none, idle) = (Plugins::default(), Inputs::default());
    assert_eq!(first_difference(&none, &idle, |_| {}), None);
    at_once.into_iter().for_each(|change| assert_eq!(first_difference(&none, &idle, change), Some(20)));
    let command = Inputs { commands: vec![Command::Treat(0)], ..Inputs::default() };
    for change in in_turn {
        assert!(first_difference(&none, &idle, change) >= Some(20));
        assert_eq!(first_difference(&none, &command, change), Some(20));
        assert_eq!(first_difference(&Counter::plugins(), &idle, change), Some(20));
    }
}

#[test]
fn a_file_cut_or_damaged_anywhere_plays_a_true_part_or_is_refused() {
    let file = record(&mut start(), 70, None);
    let mut lengths = Vec::new();
    for at in 0..file.len() {
        if let Ok(replay) = Replay::read(&file[..at]) {
            assert!(replay.is_cut());
            lengths.push(replay.ticks());
        }
        let mut damaged = file.clone();
        damaged[at] ^= 0x10;
        assert!(Replay::read(&damaged).map_or(true, |replay| replay.is_cut()), "byte {at}");
    }
    lengths.dedup();
    assert_eq!(lengths, [0, 33, 66, 70]);
}

#[test]
fn a_file_that_ends_in_zeros_from_anywhere_plays_up_to_them() {
    let file = record(&mut start(), 70, None);
    let ticks = |file: &[u8]| Replay::read(file).map(|replay| replay.ticks());
    for at in (record(&mut start(), 0, None).len()..file.len()).step_by(3) {
        let mut zeroed = file.clone();
        zeroed[at..].fill(0);
        assert!(ticks(&zeroed).unwrap() >= ticks(&file[..at]).unwrap(), "byte {at}");
    }
}

#[test]
fn a_tick_with_a_flood_of_commands_is_refused() {
    let read = |commands: usize| {
        let world = start();
        let mut recorder = Recorder::new(&Header::new("flood"), &world);
        recorder.record(&Inputs { commands: vec![Command::Revive; commands], ..Inputs::default() }, &world);
        Replay::read(&recorder.finish()).map(|replay| replay.ticks())
    };
    assert_eq!(read(1000), Ok(1));
    assert_eq!(read(1025), Err(LoadError::Damaged("a tick has too many commands or players")));
    assert_eq!(read(1_000_000), Err(LoadError::Damaged("a part of it is too large")));
}

#[test]
fn a_crowd_is_refused_whether_commands_or_the_first_state_bring_it() {
    let spawn = Command::Spawn { kind: 0, team: 0, position: glam::Vec3::ZERO, yaw: 0.0, player: None };
    let spawns = |count| Inputs { commands: vec![spawn.clone(); count], ..Inputs::default() };
    let refusal = |world: &World, ticks: &[usize]| {
        let mut recorder = Recorder::new(&Header::new("crowd"), world);
        ticks.iter().for_each(|&count| recorder.record(&spawns(count), world));
        open(&recorder.finish(), Plugins::default()).err()
    };
    let crowded = Some(LoadError::Crowded { most: 1024 });
    assert_eq!(refusal(&start(), &[1000, 24]), None);
    assert_eq!(refusal(&start(), &[1000, 25]), crowded);
    for (count, expected) in [(1000, None), (1100, crowded)] {
        let mut world = World::new(&skirmish(), Setup { players: 2, ..Setup::default() }).unwrap();
        world.step(&spawns(count));
        assert_eq!(refusal(&world, &[]), expected);
    }

    // A replay brings its own points, so those are no warrant for a heap.
    for (gap, expected) in [(1.0, None), (0.0, Some(LoadError::Heaped))] {
        let mut scenario = skirmish();
        let human = scenario.points[1];
        scenario.points.extend((0..5000u16).map(|n| human.at([gap * f32::from(n), 0.0, 0.0], 0.0)));
        assert_eq!(refusal(&World::new(&scenario, Setup::default()).unwrap(), &[]), expected);
    }
}

#[test]
fn a_world_with_the_fullest_tables_can_be_saved_and_loaded() {
    let text = "x".repeat(160);
    let rows = [
        ("weapon", &["name", "model", "texture", "sound"][..]),
        ("human", &["label"]),
        ("scope", &["label"]),
        ("prop", &["label", "model", "texture", "sound"]),
        ("ai_level", &[]),
        ("bullet", &["label", "model", "texture"]),
        ("human_body", &["label", "model"]),
        ("human_texture", &["path"]),
        ("mission", &["short_name", "long_name", "folder", "stem"]),
    ];
    let mut overrides = String::new();
    for (table, fields) in rows {
        for id in (0..=127).filter(|&id| (table, id) != ("prop", oxops_tables::ADD_ON_PROP)) {
            overrides += &format!("[[{table}]]\nid = {id}\nlike = 0\n");
            overrides.extend(fields.iter().map(|field| format!("{field} = '{text}'\n")));
        }
    }
    let mut world = start();
    assert!(world.run(Command::OverrideTables(overrides)));
    assert_eq!(World::load(&world.save(), Plugins::default()).map(|world| world.hash()), Ok(world.hash()));
}

#[test]
fn another_version_is_named() {
    let mut file = start().save();
    file[8] = 9;
    assert_eq!(
        World::load(&file, Plugins::default()).unwrap_err(),
        LoadError::Version { found: 9, expected: 2 }
    );
}

/// Dice, an AI and a rule that each depend on the state that the world keeps for them.
struct Counter;

impl Counter {
    fn count(state: &mut Vec<u8>) -> u8 {
        state.resize(1, 0);
        state[0] = state[0].wrapping_add(1);
        state[0]
    }

    fn plugins() -> Plugins {
        let mut plugins = Plugins { dice: Some(Arc::new(Self)), ..Plugins::default() };
        plugins.ais.push((Some(1), Arc::new(Self)));
        plugins.rules.push(Arc::new(Self));
        plugins
    }
}

impl DiceSource for Counter {
    fn id(&self) -> &str {
        "counter"
    }

    fn roll(&self, state: &mut Vec<u8>, _tick: u32, _n: u32) -> u32 {
        Self::count(state).into()
    }
}

impl Ai for Counter {
    fn id(&self) -> &str {
        "spinner"
    }

    fn think(&self, agent: &mut Agent<'_>, memory: &mut Vec<u8>) {
        agent.turn(f32::from(Self::count(memory)), 0.0);
        agent.act(Action::Reload);
    }
}

impl PluginRules for Counter {
    fn id(&self) -> &str {
        "healer"
    }
}

impl Rules for Counter {
    type State = Vec<u8>;

    fn score(&self, _world: &World, state: &mut Vec<u8>, commands: &mut Vec<Command>) {
        commands.push(Command::SetHp { human: 0, hp: 1000 + i32::from(Self::count(state)) });
    }
}

#[test]
fn plugins_take_effect_survive_a_save_and_are_named_when_missing() {
    let mut world = World::with_plugins(&skirmish(), Setup::default(), Counter::plugins()).unwrap();
    let file = record(&mut world, 10, None);
    assert_eq!((world.me().hp, world.human(1).yaw.round()), (1010, 55.0));
    assert!(world.human(2).yaw.abs() < 1.0, "the other team keeps the classic AI");

    let mut playback = open(&file, Counter::plugins()).unwrap();
    playback.seek(5);
    let mut loaded = World::load(&playback.world().save(), Counter::plugins()).unwrap();
    (6..=10).for_each(|tick| loaded.step(&fidget(tick)));
    assert_eq!((loaded.hash(), playback.divergence()), (world.hash(), None));
    assert!(
        open(&file, Plugins::default())
            .unwrap_err()
            .to_string()
            .ends_with("not loaded: counter, healer, spinner")
    );
}

#[test]
fn a_world_holds_no_more_than_its_plugins_can_have_kept() {
    let fills: [fn(&mut World, Vec<u8>); 3] = [
        |world, bytes| world.state.humans.at_mut(1).unwrap().memory = bytes,
        |world, bytes| world.state.dice.source_state = bytes,
        |world, bytes| world.state.rule_states = vec![bytes],
    ];
    let (most, none) = (Plugins::MAX_STATE_BYTES, Plugins::default());
    for (plugins, bytes, fits) in
        [(Counter::plugins(), most, true), (Counter::plugins(), most + 1, false), (none, 1, false)]
    {
        for fill in fills {
            let mut world = World::with_plugins(&skirmish(), Setup::default(), plugins.clone()).unwrap();
            fill(&mut world, vec![1; bytes]);
            assert_eq!(World::from_record(&world.to_record(), plugins.clone()).is_ok(), fits, "{bytes}");
        }
    }
    let [mut named, mut remembered] = [start(), start()];
    named.state.named_props = vec![(0, Id::from_bits(0)); (1 << 17) + 1];
    remembered.state.lag_compensation.past = vec![vec![None; 1000]];
    assert!([named, remembered].iter().all(|world| World::load(&world.save(), Plugins::default()).is_err()));
}

#[test]
fn the_classic_ai_is_no_different_as_a_plugin() {
    let mut plugins = Plugins::default();
    plugins.ais.push((None, Arc::new(ClassicAi)));
    let (mut built_in, mut plugged_in) =
        (start(), World::with_plugins(&skirmish(), Setup::default(), plugins).unwrap());
    built_in.wait(300);
    plugged_in.wait(300);
    assert_eq!(built_in.hash(), plugged_in.hash());
}

#[test]
fn a_rules_verdict_waits_for_its_other_commands_and_a_save_without_rules_takes_none() {
    struct Generous;

    impl PluginRules for Generous {
        fn id(&self) -> &str {
            "generous"
        }
    }

    impl Rules for Generous {
        type State = Vec<u8>;

        fn score(&self, _world: &World, _state: &mut Vec<u8>, commands: &mut Vec<Command>) {
            commands.extend([Command::End(crate::Status::Complete), Command::SetHp { human: 0, hp: 777 }]);
        }
    }

    let plugins = Plugins { rules: vec![Arc::new(Generous)], ..Plugins::default() };
    let mut world = World::with_plugins(&skirmish(), Setup::default(), plugins.clone()).unwrap();
    world.step(&Inputs::default());
    assert_eq!((world.status(), world.me().hp), (crate::Status::Complete, 777));

    let plain = World::new(&skirmish(), Setup::default()).unwrap().save();
    assert!(World::load(&plain, plugins).unwrap().plugins().names().is_empty());
}

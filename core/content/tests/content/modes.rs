//! The game modes that are built in, and the battles that they are played with.

use glam::Vec3;
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::pd1::{Point, kind};
use oxops_sim::battle::{Lineup, Loadout};
use oxops_sim::logic::{Call, Value};
use oxops_sim::show::{Holder, Kind};
use oxops_sim::{Buttons, Command, Inputs, PlayerId, PlayerInput, Setup, Status, World};

use crate::support::{bare, file, mif, points};

const SECOND: u32 = 34;
/// A floor of 400 by 600, with a wall across it that is open at one end.
const YARD: [Block; 2] = [
    Block::cuboid([-200.0, -10.0, -300.0], [200.0, 0.0, 300.0], 0),
    Block::cuboid([-150.0, 0.0, -5.0], [200.0, 40.0, 5.0], 0),
];
const STARTS: [(i32, [f32; 3]); 2] = [(0, [0.0, 0.0, -250.0]), (1, [0.0, 0.0, 250.0])];

/// A battle with one player, on blocks with a human of a team at each of some places.
fn battle(mode: &str, blocks: &[Block], humans: &[(i32, [f32; 3])], lineup: Lineup, ai: bool) -> World {
    let infos = [0, 1].map(|team| Point::new(kind::HUMAN_INFO, 3, team, 100 + team));
    let humans = humans
        .iter()
        .zip(0..)
        .map(|(&(team, at), id)| Point::new(kind::HUMAN, 100 + team, -1, id).at(at, 0.0));
    let map = bd1::write(&BlockFile { blocks: blocks.into(), ..BlockFile::default() }).unwrap();
    let library = bare(&[
        file("m/yard.mif", mif("Yard", "")),
        file("m/map.bd1", map),
        file("m/points.pd1", points(infos.into_iter().chain(humans).collect())),
    ]);
    let mission = library.in_mode(library.load("m/yard.mif").unwrap(), mode).unwrap().with_lineup(lineup);
    World::new(&mission.scenario(), Setup { ai, autopilot: ai, ..Setup::default() }).unwrap()
}

/// Three a side, of whom only the player moves.
fn still(mode: &str) -> World {
    let mut world = battle(mode, &YARD, &STARTS, Lineup::of(6), false);
    run(&mut world, 4 * SECOND);
    world
}

fn run(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step(&Inputs::default()));
}

fn command(world: &mut World, word: &str, arguments: Vec<Value>) {
    let commands = vec![Command::Do(Call { word: word.into(), arguments })];
    world.step(&Inputs { commands, ..Inputs::default() });
    assert_eq!(world.logic_faults(), [""; 0]);
}

fn kill_team(world: &mut World, team: i64) {
    command(world, "kill", vec![Value::keyed("team", team)]);
    run(world, 2);
}

fn marker(world: &World, name: &str) -> Option<Vec3> {
    world.anchor(world.show().get(Kind::Marker, name)?.element.anchors().next()?)
}

fn put_player(world: &mut World, place: Vec3) {
    command(world, "place", vec!["players".into(), place.into()]);
}

/// Stands the player before a marker, holding Use.
fn work_at(world: &mut World, name: &str, seconds: u32) {
    put_player(world, marker(world, name).unwrap() - Vec3::new(0.0, 9.0, 5.0));
    let input =
        PlayerInput { buttons: Buttons::USE, yaw: Some(0.0), pitch: Some(-1.1), ..PlayerInput::default() };
    (0..seconds * SECOND).for_each(|_| world.step(&Inputs::single(input)));
}

fn scores(world: &World) -> [i32; 2] {
    assert_eq!(world.script_faults().next().map(|(_, fault)| fault.to_string()), None);
    [0, 1].map(|team| world.show().score(Holder::Team(team)))
}

fn alive(world: &World) -> [usize; 2] {
    [0, 1].map(|team| world.humans().values().filter(|it| it.team == team && it.is_alive()).count())
}

fn player(world: &World) -> &oxops_sim::Human {
    world.player_human(PlayerId::FIRST).unwrap()
}

#[test]
fn their_scripts_are_short_and_have_nothing_doubtful() {
    for (name, source) in oxops_script::MODES {
        assert!(source.lines().count() < 200, "{name}");
        assert_eq!(oxops_script::check(&oxops_script::script(name, source)), Ok(Vec::new()), "{name}");
    }
}

#[test]
fn in_teams_the_scores_are_the_kills_and_a_loaded_battle_goes_on_alike() {
    let lineup = Lineup { kills: Some(4), weapons: Loadout::Rifles, ..Lineup::of(6) };
    let mut world = battle("teams", &YARD, &STARTS, lineup, true);
    run(&mut world, 10 * SECOND);
    let mut loaded = World::load(&world.save(), oxops_content::engine(Default::default())).unwrap();
    while world.status() == Status::Playing && world.tick() < 8000 {
        [&mut world, &mut loaded].into_iter().for_each(|world| run(world, 1));
    }
    let members = world.battle().unwrap().members();
    let kills = [0, 1].map(|team| {
        members
            .iter()
            .filter(|it| world.humans()[it.human].team == team)
            .map(|it| it.kills as i32)
            .sum::<i32>()
    });
    assert_eq!((scores(&world), kills.iter().max(), members.len()), (kills, Some(&4), 6));
    assert_eq!(loaded.hash(), world.hash());
}

#[test]
fn the_dead_come_back_armed_and_what_they_dropped_is_cleared_away() {
    let mut world = still("teams");
    let weapons = world.weapons().values().count();
    [0, 1].into_iter().for_each(|team| kill_team(&mut world, team));
    assert_eq!((alive(&world), scores(&world)), ([0, 0], [0, 0]), "nobody did it, so nobody scores");
    command(&mut world, "spawn_weapon", vec![1.into(), Vec3::new(0.0, 1.0, -100.0).into()]);
    run(&mut world, 5 * SECOND);
    assert!(alive(&world) == [3, 3] && world.weapon_in_hand(player(&world)).is_some());
    run(&mut world, 30 * SECOND);
    assert_eq!(world.weapons().values().count(), weapons);
}

#[test]
fn in_elimination_nobody_comes_back_until_the_sides_have_changed_ends() {
    let mut world = still("elimination");
    command(&mut world, "kill", vec!["players".into()]);
    run(&mut world, 10 * SECOND);
    assert!(
        alive(&world) == [2, 3] && world.is_out_of_the_round(world.player(PlayerId::FIRST).unwrap().human)
    );
    for round in 1..=3 {
        assert_eq!(player(&world).position.z > 0.0, round == 2);
        kill_team(&mut world, 1);
        assert_eq!(scores(&world), [round, 0]);
        run(&mut world, 8 * SECOND);
    }
    assert_eq!(world.status(), Status::Complete);
}

#[test]
fn a_planted_bomb_outlives_the_attackers_and_then_the_roles_change() {
    let mut world = still("defuse");
    assert!(marker(&world, "A").unwrap().distance(marker(&world, "B").unwrap()) > 80.0);
    work_at(&mut world, "A", 2);
    assert_eq!(marker(&world, "bomb"), None, "planting takes three seconds");
    work_at(&mut world, "A", 4);
    kill_team(&mut world, 0);
    run(&mut world, 37 * SECOND);
    assert_eq!((scores(&world), marker(&world, "bomb").is_some()), ([0, 0], true));
    run(&mut world, 2 * SECOND);
    assert_eq!(scores(&world), [1, 0]);

    // The player defends now, and wins by waiting.
    run(&mut world, 8 * SECOND);
    work_at(&mut world, "A", 4);
    assert_eq!(marker(&world, "bomb"), None);
    run(&mut world, 122 * SECOND);
    assert_eq!(scores(&world), [2, 0]);
}

#[test]
fn a_flag_is_dropped_where_its_carrier_dies_and_scores_at_the_stand() {
    let mut world = still("flag");
    let [ours, theirs] = ["flag-0", "flag-1"].map(|name| marker(&world, name).unwrap());
    let go = |world: &mut World, place| {
        put_player(world, place);
        run(world, 10);
    };
    let aside = Vec3::new(-180.0, 0.0, 30.0);
    [theirs, aside].into_iter().for_each(|place| go(&mut world, place));
    command(&mut world, "kill", vec!["players".into()]);
    run(&mut world, 10 * SECOND);
    assert!(marker(&world, "flag-1").unwrap().distance(aside) < 5.0);
    run(&mut world, 16 * SECOND);
    assert_eq!(marker(&world, "flag-1"), Some(theirs));
    for capture in 1..=3 {
        [theirs, ours].into_iter().for_each(|place| go(&mut world, place));
        assert_eq!(scores(&world), [capture, 0]);
    }
    assert_eq!(world.winner(), Some(0));
}

#[test]
fn waves_grow_until_five_are_beaten_or_the_post_falls() {
    let (mut world, mut sizes) = (still("waves"), Vec::new());
    let mut lost = world.clone();
    while world.status() == Status::Playing && sizes.len() < 9 {
        sizes.push(alive(&world)[1]);
        kill_team(&mut world, 1);
        run(&mut world, 9 * SECOND);
    }
    assert_eq!((sizes, world.status(), scores(&world)), (vec![3, 5, 6, 7, 8], Status::Complete, [5, 0]));

    let post = marker(&lost, "post").unwrap();
    command(&mut lost, "place", vec![Value::keyed("team", 1), post.into()]);
    run(&mut lost, 21 * SECOND);
    assert_eq!((lost.status(), scores(&lost)), (Status::Failed, [0, 1]));
}

#[test]
fn starts_are_found_where_the_missions_own_will_not_do() {
    let tower = Block::cuboid([100.0, 0.0, 100.0], [130.0, 200.0, 130.0], 0);
    let blocks = [YARD[0], YARD[1], tower];
    let (alone, beside, above) = (STARTS[0], (1, [20.0, 0.0, -250.0]), (1, [115.0, 200.0, 115.0]));
    for humans in [&[alone][..], &[alone, beside], &[alone, above]] {
        let world = battle("flag", &blocks, humans, Lineup::of(2), false);
        let [first, second] = [0, 1].map(|side| world.battle().unwrap().base(side));
        assert!(first.distance(second) > 300.0 && first.y + second.y < 1.0, "{first} {second}");
    }
    let kept =
        battle("teams", &blocks, &[alone, above], Lineup { keeps_starts: true, ..Lineup::of(2) }, false);
    assert_eq!([0, 1].map(|side| kept.battle().unwrap().base(side).to_array()), [alone.1, above.1]);
}

#[test]
fn a_thousand_a_side_stand_clear_of_each_other_at_their_own_ends() {
    let world = battle("teams", &YARD, &STARTS, Lineup::of(2000), false);
    let mut squares: Vec<_> =
        world.humans().values().map(|it| (it.position / 4.0).floor().as_ivec3().to_array()).collect();
    squares.sort_unstable();
    squares.dedup();
    assert_eq!((alive(&world), squares.len()), ([1000, 1000], 2000));
    assert!(world.humans().values().all(|it| (it.position.z > 0.0) == (it.team == 1)));
}

//! Missions and inputs that no editor would write.

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use proptest::prelude::*;

use super::strategies::*;
use super::support::*;
use crate::*;

fn wild_block() -> impl Strategy<Value = Block> {
    prop_oneof![
        (wild_place(), wild_place()).prop_map(|(a, b)| Block::cuboid(a.min(b).into(), a.max(b).into(), 0)),
        prop::array::uniform8(wild_place()).prop_map(|corners| Block::new(corners.map(Into::into), 0)),
    ]
}

/// So few ids that points refer to each other, in cycles too.
fn wild_point() -> impl Strategy<Value = Point> {
    let id = || prop_oneof![8 => 0i8..8, 1 => Just(-100), 2 => 0i8..45, 1 => any::<i8>()];
    let kind = prop_oneof![3 => Just(kind::HUMAN), 5 => 1i8..9, 2 => 12i8..20, 1 => any::<i8>()];
    (kind, id(), id(), id(), wild_place(), wild_number())
        .prop_map(|(kind, a, b, id, at, angle)| Point::new(kind, a, b, id).at(at.into(), angle))
}

fn any_dice() -> impl Strategy<Value = Dice> {
    prop_oneof![3 => any::<u64>().prop_map(Dice::Seeded), 1 => prop::sample::select(vec![Dice::Low, Dice::Mid, Dice::High, Dice::Tick])]
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn nothing_panics_or_hangs_and_every_state_can_be_loaded(
        blocks in prop::collection::vec(wild_block(), 0..10),
        points in prop::collection::vec(wild_point(), 0..400),
        (dice, size, hp, bounce) in (any_dice(), any::<u8>(), any::<u8>(), any::<u8>()),
        game in any_game(40),
    ) {
        let mut scenario = Arena::new(GRENADIER).0;
        scenario.blocks.extend(blocks);
        scenario.points.extend(points);
        (scenario.add_on_prop, scenario.extra_collision) = (AddOnProp { size, hp, bounce }, hp > 99);
        let mut world = World::new(&scenario, Setup { dice, ..Setup::default() }).unwrap();
        game.iter().for_each(|inputs| world.step(inputs));
        prop_assert_eq!(World::load(&world.save(), Plugins::default()).map(|world| world.hash()), Ok(world.hash()));
    }
}

#[test]
fn the_most_extreme_tables_are_playable() {
    let extreme = "[[weapon]]\nid = 8\ndamage = 100000\npenetration = 100000\npellets = 64\nfire_interval = 0\n\
        bullet_speed = 200\nmagazine = 100000\nrecoil = 1200\nspread_max = 1200\n\
        [[human]]\nid = 0\nhp = 1000000\n[[ai_level]]\nid = 3\nsearch = 50\nfire_odds = 0\naim_tolerance = 1000";
    let mut arena = Arena::new(SOLDIER).human(SOLDIER, 1, [0.0, 0.0, 6.0]);
    arena.0.tables = arena.0.tables.with_overrides(extreme).unwrap().into();
    let mut world = arena.lively(Dice::Seeded(1));
    world.hold(Buttons::FIRE, 200);
    assert!(world.human(2).hp < 950_000);
}

#[test]
fn what_cannot_be_played_is_refused() {
    let refusal = |scenario: Scenario| World::new(&scenario, Setup::default()).unwrap_err().to_string();
    assert!(refusal(Scenario::new(Vec::new(), Vec::new())).contains("no humans"));
    assert!(refusal(Arena::new(SOLDIER).block([f32::NAN; 3], [0.0; 3]).0).starts_with("block 1 "));
    assert!(
        refusal(Arena::new(SOLDIER).point(Point::default().at([0.0; 3], f32::INFINITY)).0)
            .starts_with("point 4 ")
    );
}

#[test]
fn angles_that_are_not_numbers_are_ignored() {
    let (mut world, mut control) = (Arena::new(SOLDIER).still(), Arena::new(SOLDIER).still());
    let input =
        PlayerInput { look: [f32::NAN, f32::INFINITY], yaw: Some(f32::NAN), ..PlayerInput::default() };
    world.step(&Inputs::single(input));
    control.wait(1);
    assert_eq!(world.hash(), control.hash());
    assert!(!world.run(Command::Place { human: 0, position: glam::Vec3::NAN }));
}

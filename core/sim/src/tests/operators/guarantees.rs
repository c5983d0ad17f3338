//! Order, walls, saves, limits and cost.

use proptest::prelude::*;

use super::*;
use crate::tests::strategies::{any_game, seeded};
use crate::{Dice, Inputs, Plugins, ScenarioError, Setup};

#[test]
fn operators_act_in_the_order_of_their_tasks_and_then_as_listed() {
    let (far, near) = (warp([0.0, 50.0, 100.0]), NORTHWARD);
    let in_one = |order: [&Operator; 2]| arena().task(&order.map(Clone::clone), Target::Props);
    let in_two = |[first, second]: [&Operator; 2]| {
        arena()
            .task(std::slice::from_ref(first), Target::Props)
            .task(std::slice::from_ref(second), Target::Prop(PROP))
    };
    for (order, expected) in [([&far, &near], 101.0), ([&near, &far], 100.0)] {
        assert_eq!([in_one(order), in_two(order)].map(|arena| prop(&arena.after(1)).z), [expected; 2]);
    }
}

fn speeds() -> impl Strategy<Value = [f32; 3]> {
    prop::array::uniform3(prop_oneof![-7.0f32..=7.0, Just(0.0)])
}

/// Any operator but a warp, at any strength that a plan may ask for.
fn any_operator() -> impl Strategy<Value = Operator> {
    (speeds(), -7.0f32..=7.0, 0.0f32..=1.0, 0usize..4).prop_flat_map(|(vector, speed, share, place)| {
        let point = vector.map(|part| part * 30.0);
        let place = [Place::Point(point), Place::Home, Place::Player, Place::Cursor][place];
        prop::sample::select(vec![
            Operator::Straight { speed, turn: vector[0], climb: share > 0.5 },
            Operator::Turn { toward: place, rate: 180.0 * share },
            path(&[point, [0.0, 20.0, 0.0]], speed.abs(), Repeat::Bounce),
            Operator::JumpPad { velocity: vector },
            Operator::Wind { velocity: vector, grip: share },
            Operator::Gravity { acceleration: vector.map(|part| part * share) },
            Operator::Magnet { toward: place, strength: speed, range: 500.0 },
            Operator::Spring { anchor: place, stiffness: share, length: 90.0, damping: share * share },
        ])
    })
}

/// One of everything in a closed room whose walls, floor and ceiling are one unit thick.
fn cell(operators: &[Operator]) -> Arena {
    let mut arena = Arena::new(GRENADIER)
        .human(CIVILIAN, 1, [20.0, 0.0, 20.0])
        .point(Point::new(kind::PROP, 8, 1, PROP).at([-20.0, 9.0, 0.0], 0.0))
        .point(Point::new(kind::PICKUP, PISTOL, 9, 80).at([0.0, 5.0, -20.0], 0.0));
    arena.0.blocks.clear();
    arena.0.crystals.push(CrystalBox { position: vec3(0.0, 30.0, 20.0), size: Vec3::splat(6.0), yaw: 0.0 });
    let (low, high) = (vec3(-51.0, -1.0, -51.0), vec3(51.0, 71.0, 51.0));
    for axis in Vec3::AXES {
        let inner = (high - low) * axis - axis;
        arena = arena.block(low.into(), (high - inner).into()).block((low + inner).into(), high.into());
    }
    let others = [
        Target::Human(2),
        Target::Props,
        Target::Pickups,
        Target::Grenades,
        Target::Crystals,
        Target::Camera,
    ];
    arena
        .task(operators, Target::Players)
        .with(|task| task.targets.extend(others))
        .between(Trigger::Every(1.2), Trigger::After(0.9))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_is_moved_through_a_wall(operators in prop::collection::vec(any_operator(), 1..4)) {
        let mut world = cell(&operators).still();
        for tick in 0..150 {
            world.wait(1);
            for Attachment { thing, middle, .. } in world.attachments() {
                let reach = if matches!(thing, Thing::Human(_)) { vec3(50.0, 28.0, 50.0) } else { vec3(50.0, 35.0, 50.0) };
                prop_assert!((middle - Vec3::Y * 35.0).abs().cmple(reach).all(), "{thing:?} at {middle} in {tick}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_save_goes_on_as_the_world_would(operators in prop::collection::vec(any_operator(), 1..4), game in any_game(30)) {
        let mut world = cell(&operators).lively(Dice::Seeded(1));
        let (first, rest) = game.split_at(game.len() / 2);
        first.iter().for_each(|inputs| world.step(inputs));
        let mut loaded = World::load(&world.save(), Plugins::default()).unwrap();
        for inputs in rest {
            world.step(inputs);
            loaded.step(inputs);
            prop_assert_eq!(world.hash(), loaded.hash());
        }
    }
}

#[test]
fn the_hash_covers_the_plan_and_its_state_but_only_if_there_are_tasks() {
    let dormant =
        |operator| arena().task(&[operator], Target::Crystals).between(Trigger::Command, Trigger::Command);
    assert_ne!(dormant(NORTHWARD).still().hash(), dormant(warp([0.0; 3])).still().hash());
    let mut switched = dormant(NORTHWARD).still();
    switched.run(Command::Attach { task: TASK.into(), to: None });
    assert_ne!(switched.hash(), dormant(NORTHWARD).after(1).hash());
    assert_eq!(arena().zone("idle", [0.0; 3], [1.0; 3]).after(1).hash(), arena().after(1).hash());
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let pull = Operator::Magnet { toward: Place::Cursor, strength: 0.3, range: 200.0 };
    let mut world = cell(&[Operator::JumpPad { velocity: [1.0, 2.0, 0.0] }, pull, NORTHWARD]).after(50);
    let inputs = Inputs::default();
    assert_eq!(allocation_counter::measure(|| (0..200).for_each(|_| world.step(&inputs))).count_total, 0);
}

#[test]
fn a_plan_outside_the_limits_is_refused_by_key() {
    let gravity = |y| Operator::Gravity { acceleration: [0.0, y, 0.0] };
    let base = || arena().task(&[NORTHWARD], Target::Props);
    for (arena, key) in [
        (arena().task(&[gravity(f32::NAN)], Target::Props), "operator.operator0.gravity.acceleration"),
        (arena().task(&[path(&[], 1.0, Repeat::Loop)], Target::Props), "operator.operator0.path.points"),
        (arena().task(&[warp([1e9; 3])], Target::Props), "operator.operator0.warp.to"),
        (arena().task(&vec![NORTHWARD; 9], Target::Props), "task[0].operators"),
        (base().zone("flat", [0.0; 3], [0.0; 3]), "zone.flat.size"),
        (base().between(Trigger::Finished, Trigger::Command), "task[0].attach"),
        (base().between(Trigger::Start, Trigger::After(-1.0)), "task[0].detach"),
        (base().with(|task| task.name = "two words".into()), "task[0].name"),
        (base().task(&[NORTHWARD], Target::Props).with(|task| task.name = TASK.into()), "task[1].name"),
    ] {
        match World::new(&arena.0, Setup::default()) {
            Err(ScenarioError::Operators(fault)) => assert_eq!(fault.key, key),
            other => panic!("{key}: {other:?}"),
        }
    }
}

#[test]
fn the_work_of_a_tick_is_bounded() {
    let mut arena = (0..200).fold(arena(), |arena, _| arena.task(&[NORTHWARD], Target::Props));
    arena.0.points.extend([Point::new(kind::PROP, 8, 0, 0); 300]);
    assert_eq!(arena.after(1).attachments().count(), 4096);
    arena.0.points.extend(vec![Point::new(kind::PROP, 8, 0, 0); 6000]);
    assert!(matches!(World::new(&arena.0, Setup::default()), Err(ScenarioError::TooMany { .. })));
}

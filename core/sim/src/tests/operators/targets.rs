//! Which things a target means, and how each kind of thing takes to being moved.

use super::*;

/// Two of everything, and a grenade in the air.
fn zoo(operator: Operator, target: Target) -> World {
    let mut arena = Arena::new(GRENADIER).human(CIVILIAN, 2, [40.0, 0.0, 0.0]);
    for (side, id) in [(1.0, 0), (-1.0, 1)] {
        arena = arena
            .point(Point::new(kind::PROP, 8, 1, PROP + id).at([60.0 * side, 9.0, 0.0], 0.0))
            .point(Point::new(kind::PICKUP, i32::from(PISTOL) + id, 9, 80).at([80.0 * side, 2.0, 0.0], 0.0));
        let position = vec3(100.0 * side, 20.0, 0.0);
        arena.0.crystals.push(CrystalBox { position, size: Vec3::splat(8.0), yaw: 0.0 });
    }
    let mut world = arena.task(&[operator], target).between(Trigger::Command, Trigger::Command).still();
    throw(&mut world);
    assert!(world.run(Command::Attach { task: TASK.into(), to: None }));
    world
}

fn positions(world: &World) -> Vec<(String, Vec3)> {
    let numbered = |name: &str, all: Vec<Vec3>| {
        all.into_iter().enumerate().map(|(number, at)| (format!("{name}{number}"), at)).collect::<Vec<_>>()
    };
    let lying = world.weapons().values().filter_map(|weapon| weapon.pickup);
    [
        numbered("human", world.humans().values().map(|it| it.position).collect()),
        numbered("prop", world.props().values().map(|it| it.position).collect()),
        numbered("pickup", lying.map(|it| it.position).collect()),
        numbered("grenade", world.grenades().values().map(|it| it.position).collect()),
        numbered("crystal", world.crystals().iter().map(|it| it.position).collect()),
        numbered("camera", world.camera(ME).iter().map(|it| it.position).collect()),
    ]
    .concat()
}

#[test]
fn each_target_moves_its_own_things_and_no_others() {
    for (target, expected) in [
        (Target::Humans, "human0 human1 human2"),
        (Target::Players, "human0"),
        (Target::Team(2), "human2"),
        (Target::Human(1), "human1"),
        (Target::Props, "prop0 prop1"),
        (Target::Prop(PROP + 1), "prop1"),
        (Target::Pickups, "pickup0 pickup1"),
        (Target::Pickup(PISTOL as u8), "pickup0"),
        (Target::Grenades, "grenade0"),
        (Target::Crystals, "crystal0 crystal1"),
        (Target::Crystal(1), "crystal1"),
        (Target::Camera, "camera0"),
    ] {
        let mut world = zoo(Operator::Wind { velocity: [0.0, 7.0, 0.0], grip: 1.0 }, target);
        world.wait(20);
        let risen = positions(&world).into_iter().filter(|(_, at)| at.y > 100.0);
        assert_eq!(risen.map(|(name, _)| name).collect::<Vec<_>>().join(" "), expected, "{target:?}");
    }
}

#[test]
fn a_thrown_pickup_lands_and_is_an_ordinary_pickup_again() {
    let mut world = zoo(Operator::JumpPad { velocity: [0.0, 3.0, 2.0] }, Target::Pickup(PISTOL as u8));
    world.wait(1);
    world.run(Command::Detach { task: TASK.into(), from: None });
    world.wait(80);
    let pickup = world.weapons().values().find_map(|weapon| weapon.pickup).unwrap();
    assert_near(pickup.position, [80.0, 0.1, 30.0], 4.0);
    assert!(pickup.position.y > 0.0 && !pickup.moving);
}

#[test]
fn the_camera_starts_at_the_eyes_and_returns_to_them() {
    let arena = arena().task(&[NORTHWARD], Target::Camera).between(Trigger::Start, Trigger::After(0.3));
    let mut world = arena.after(10);
    assert_near(world.camera(ME).unwrap().position, [0.0, 19.0, 10.0], 0.01);
    world.wait(1);
    assert_eq!(world.camera(ME), None);
}

#[test]
fn the_dead_and_the_destroyed_are_let_go() {
    let mut world = arena().task(&[NORTHWARD], Target::Human(1)).task(&[NORTHWARD], Target::Props).after(2);
    assert_eq!(world.attachments().count(), 2);
    world.run(Command::BreakProp(0));
    world.run(Command::Kill(1));
    world.wait(1);
    assert_eq!(world.attachments().count(), 0);
}

#[test]
fn a_carried_human_goes_up_a_ramp_and_can_still_run() {
    let mut ramp = oxops_formats::bd1::Block::cuboid([-50.0, -5.0, 20.0], [50.0, 30.0, 120.0], 0);
    ramp.vertices.iter_mut().filter(|at| at[1] > 0.0 && at[2] < 50.0).for_each(|at| at[1] = 0.0);
    let mut arena = arena().task(&[NORTHWARD], Target::Players);
    arena.0.blocks.push(ramp);
    let up = arena.after(100).me().position;
    assert!(up.z > 80.0 && (up.y - 0.3 * (up.z - 20.0)).abs() < 1.5, "{up}");
    let mut world = arena.still();
    world.hold(Buttons::BACK, 50);
    assert_near(world.me().position, [0.0, 0.4, 50.0 * (1.0 - 0.76)], 1.5);
}

//! What groups stop and let through, and breaking them.

use oxops_formats::pd1::{Point, kind};

use super::*;
use crate::ai::Mode;

/// A civilian stands behind the barrier, as human 2.
fn range(player: i8, plan: GroupPlan) -> Arena {
    Arena::new(player).human(CIVILIAN, 1, [0.0, 0.0, 60.0]).barrier(plan)
}

fn is_hit_by_a_shot(world: &mut World) -> bool {
    let hp = world.human(2).hp;
    world.fire(-3.0);
    world.wait(5);
    world.human(2).hp < hp
}

/// Whether a shot, a look and the player get past the barrier.
fn passage(mut world: World) -> [bool; 3] {
    let sees = world.map().is_clear(world.me().eye(), world.human(2).eye());
    let hits = is_hit_by_a_shot(&mut world);
    world.hold(Buttons::FORWARD, 35);
    [world.me().position.z > 31.0, hits, sees]
}

#[test]
fn each_combination_lets_through_just_what_it_names() {
    for bits in 0..8 {
        let wanted = [0, 1, 2].map(|bit| bits >> bit & 1 == 1);
        let all = [Passer::People, Passer::Bullets, Passer::Sight].into_iter().zip(wanted);
        let passes = all.filter_map(|(passer, passes)| passes.then_some(passer)).collect();
        assert_eq!(passage(range(SOLDIER, GroupPlan { passes, ..GroupPlan::default() }).still()), wanted);
    }
}

#[test]
fn a_group_stops_things_where_it_is_and_not_where_it_was() {
    let hinged = GroupPlan { turn: 90.0, pivot: Some([0.0, 0.0, -200.0]), ..GroupPlan::default() };
    let bridge =
        GroupPlan { turn: -90.0, axis: Axis::Z, pivot: Some([40.0, 0.0, 30.0]), ..GroupPlan::default() };
    for (plan, inside) in [
        (sliding([100.0, 0.0, 0.0]), vec3(130.0, 10.0, 30.5)),
        (hinged, vec3(230.5, 10.0, -200.0)),
        (bridge, vec3(60.0, 70.0, 30.5)),
    ] {
        let mut world = opening(&range(SOLDIER, plan));
        assert!(!world.map().contains(inside));
        assert_eq!(passage(world.clone()).map(|passes| !passes)[1..], [true; 2]);
        world.wait(100);
        assert!(world.map().contains(inside), "{inside}");
        assert_eq!(passage(world), [true; 3]);
    }
}

#[test]
fn the_ai_sees_through_glass_and_not_through_a_curtain() {
    for (passer, mode) in [(Passer::Sight, Mode::Attack), (Passer::Bullets, Mode::Normal)] {
        let plan = GroupPlan { passes: vec![passer], ..GroupPlan::default() };
        let arena = Arena::new(ROBOT).human(SOLDIER, 1, [0.0, 0.0, -60.0]);
        let mut world = arena.group([-400.0, 0.0, -31.0], [400.0, 30.0, -30.0], plan).lively(Dice::Seeded(1));
        world.wait(60);
        assert_eq!(world.human(2).mind.mode, mode);
    }
}

#[test]
fn it_vanishes_at_once_and_appears_when_nobody_is_in_it() {
    let mut world = range(SOLDIER, GroupPlan::default()).still();
    world.remove_group(FIRST, false);
    assert_eq!(passage(world.clone()), [true; 3]);

    world.run(Command::Place { human: 0, position: vec3(0.0, 0.0, 30.5) });
    world.bring_group(FIRST);
    assert_eq!(changes(&mut world, Buttons::empty(), 10), []);
    assert_eq!(changes(&mut world, Buttons::BACK, 20), [GroupChange::Appeared]);
    assert_eq!(passage(world), [false; 3]);
}

#[test]
fn shots_break_it_and_the_one_that_does_flies_on() {
    let damage = Arena::new(SOLDIER)
        .0
        .tables
        .weapon(range(SOLDIER, GroupPlan::default()).still().in_hand().unwrap().0)
        .damage;
    let mut world = range(SOLDIER, GroupPlan { hp: Some(2 * damage + 1), ..GroupPlan::default() }).still();
    assert_eq!([(); 3].map(|()| is_hit_by_a_shot(&mut world)), [false, false, true]);
    assert!(world.groups()[0].state().is_broken);
    assert_eq!(passage(world), [true; 3]);
}

#[test]
fn one_bullet_breaks_each_pane_that_it_passes() {
    let pane = GroupPlan { hp: Some(1), passes: vec![Passer::Bullets], ..GroupPlan::default() };
    let mut world = range(SOLDIER, pane.clone()).group([-9.0, 0.0, 34.0], [9.0, 30.0, 35.0], pane).still();
    assert!(is_hit_by_a_shot(&mut world));
    assert!(world.groups().iter().all(|group| !group.is_present()));
}

#[test]
fn a_blast_breaks_what_is_exposed_to_it_and_what_lay_there_falls() {
    let fragile = GroupPlan { hp: Some(50), ..GroupPlan::default() };
    let mut world = Arena::new(ROBOT)
        .group([100.0, 20.0, -10.0], [120.0, 22.0, 10.0], fragile.clone())
        .group([100.0, 0.0, 30.0], [120.0, 22.0, 32.0], fragile)
        .block([50.0, 0.0, 20.0], [170.0, 60.0, 22.0])
        .point(Point::new(kind::PICKUP, 5, 9, 80).at([110.0, 24.0, 0.0], 0.0))
        .still();
    world.wait(20);
    let (position, thrower) = (vec3(110.0, 2.0, 0.0), world.player(ME).unwrap().human);
    let weapon = oxops_tables::GRENADE;
    world.explode(&Grenade { position, velocity: Vec3::ZERO, yaw: 0.0, thrower, team: 0, age: 0, weapon });
    world.wait(30);
    assert_eq!(world.groups().iter().map(Group::is_present).collect::<Vec<_>>(), [false, true]);
    let lying = world.weapons().values().find_map(|weapon| weapon.pickup).unwrap();
    assert_near(lying.position, [110.0, 0.5, 0.0], 0.6);
}

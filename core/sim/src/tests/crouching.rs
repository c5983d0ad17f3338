//! Crouching, in the missions that allow it.

use super::support::*;
use crate::ai::Mode;
use crate::*;

fn allowing(mut arena: Arena) -> Arena {
    arena.0.crouch = true;
    arena
}

#[test]
fn the_button_does_nothing_unless_the_mission_allows_it() {
    let [plain, pressed] = [Buttons::FORWARD, Buttons::FORWARD | Buttons::CROUCH].map(|buttons| {
        let mut world = Arena::new(SOLDIER).still();
        world.hold(buttons, 20);
        world.me().clone()
    });
    assert_eq!(pressed, plain);
}

#[test]
fn it_lowers_the_eyes_slows_and_keeps_from_jumping() {
    let [standing, crouching] = [Buttons::empty(), Buttons::CROUCH].map(|buttons| {
        let mut world = allowing(Arena::new(SOLDIER)).still();
        world.hold(buttons | Buttons::FORWARD, 40);
        world.hold(buttons | Buttons::JUMP, 3);
        world.me().clone()
    });
    assert_eq!(crouching.eye().y - crouching.position.y, EYE_HEIGHT - CROUCH_DEPTH);
    assert!((crouching.position.z / standing.position.z - 0.45).abs() < 0.01);
    assert_eq!((standing.airborne, crouching.airborne), (true, false));
    assert_eq!(crouching.animation.legs, LegPose::Crouch(0));
}

#[test]
fn it_gets_under_a_low_ceiling_and_lasts_until_there_is_room() {
    let mut world = allowing(Arena::new(SOLDIER).block([-50.0, 15.0, 10.0], [50.0, 40.0, 50.0])).still();
    world.hold(Buttons::FORWARD, 30);
    assert!(world.me().position.z < 10.0);
    world.hold(Buttons::FORWARD | Buttons::CROUCH, 30);
    world.wait(10);
    assert!(world.me().position.z > 20.0 && world.me().crouch == Human::CROUCH_TICKS);
    world.hold(Buttons::FORWARD, 70);
    assert!(world.me().position.z > 50.0 && world.me().crouch == 0);
}

#[test]
fn bullets_meet_the_body_where_it_is() {
    for (height, zones) in [
        (19.0, [Some(Zone::Head), None]),
        (13.0, [Some(Zone::Torso), Some(Zone::Head)]),
        (7.0, [Some(Zone::Legs), Some(Zone::Torso)]),
    ] {
        let found = [0, Human::CROUCH_TICKS].map(|crouch| {
            let mut world = Arena::new(SOLDIER).human(CIVILIAN, 1, [0.0, 0.0, 50.0]).still();
            world.fire(f32::atan2(height - EYE_HEIGHT, 50.0).to_degrees());
            (0..4).find_map(|_| {
                // The tick raises it by one step before the bullet flies.
                world.state.humans.at_mut(2).unwrap().crouch = if crouch > 0 { crouch + 1 } else { 0 };
                world.wait(1);
                world.game_events().iter().find_map(|event| match *event {
                    GameEvent::Wound { cause: Cause::Bullet { zone, .. }, .. } => Some(zone),
                    _ => None,
                })
            })
        });
        assert_eq!(found, zones, "at {height}");
    }
}

#[test]
fn the_ai_neither_sees_over_low_cover_nor_hears_the_steps() {
    let behind_cover =
        Arena::new(ROBOT).human(SOLDIER, 1, [0.0, 0.0, -80.0]).block([-90.0, 0.0, -6.0], [90.0, 15.0, -4.0]);
    let behind_its_back = Arena::new(ROBOT).human(SOLDIER, 1, [0.0, 0.0, 36.0]);
    for (arena, keys) in [(behind_cover, Buttons::empty()), (behind_its_back, Buttons::FORWARD)] {
        let arena = allowing(arena);
        let is_calm = [Buttons::empty(), Buttons::CROUCH].map(|stance| {
            let mut world = arena.lively(Dice::Seeded(1));
            world.state.switches.ai_stopped = true;
            world.hold(stance, 5);
            world.state.switches.ai_stopped = false;
            world.hold(stance | keys, if keys.is_empty() { 60 } else { 10 });
            world.human(2).mind.mode == Mode::Normal
        });
        assert_eq!(is_calm, [false, true], "{keys:?}");
    }
}

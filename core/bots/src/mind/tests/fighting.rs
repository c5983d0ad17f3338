use oxops_sim::ai::Mode;
use oxops_sim::math::{bearing, elevation};
use oxops_sim::{Buttons, GameEvent};

use super::*;

/// The player at the origin, who cannot be hurt, and a bot to the north.
fn standoff(yard: Yard, row: i8, z: f32, yaw: f32, seed: u64) -> Game {
    let yard = yard.human(RIFLEMAN, 0, [0.0, 0.0], NORTH).human(row, 1, [0.0, z], yaw);
    let mut game = yard.open(seed, &[(1, Skill::Elite)]);
    game.command(vec![Command::NoDamage(Some(0))]);
    game
}

fn post(game: &mut Game, z: f32) {
    game.say("send", [("who", pick("human", 1)), ("to", place(0.0, 0.0, z))]);
}

fn is_aware(game: &Game) -> bool {
    game.human(1).mind.mode != Mode::Normal
}

#[test]
fn it_sees_neither_through_a_wall_nor_behind_itself_but_hears_a_shot() {
    let mut walled = standoff(Yard::new().wall([-80.0, 40.0, 80.0, 44.0], 30.0), RIFLEMAN, 100.0, SOUTH, 0);
    post(&mut walled, 90.0);
    assert_eq!(walled.until(300, is_aware), None);

    let mut turned = standoff(Yard::new(), RIFLEMAN, 90.0, NORTH, 0);
    post(&mut turned, 100.0);
    assert_eq!(turned.until(300, is_aware), None);
    for _ in 0..10 {
        turned.steer(PlayerInput { buttons: Buttons::FIRE, yaw: Some(SOUTH), ..PlayerInput::default() });
    }
    assert!(turned.until(100, |game| game.human(1).mind.mode == Mode::Attack).is_some());
}

#[test]
fn it_finds_a_hidden_enemy_and_a_weapon_to_kill_them_with() {
    let yard = Yard::new().wall([-120.0, 40.0, 120.0, 44.0], 30.0);
    let yard = yard.point(Point::new(kind::PICKUP, 9, 90, 100).at([-150.0, 5.0, 220.0], 0.0));
    let mut game = standoff(yard, CIVILIAN, 150.0, NORTH, 0);
    game.command(vec![Command::NoDamage(None)]);
    assert!(game.until(1500, |game| !game.human(0).is_alive()).is_some());
}

#[test]
fn it_reloads_and_then_draws_its_pistol() {
    let mut game = standoff(Yard::new(), RIFLEMAN, 60.0, SOUTH, 0);
    game.command(vec![Command::GiveWeapon { human: 1, slot: 1, kind: 9, rounds: 35 }]);
    let is_spent =
        |game: &Game| game.human(1).arms.slots.iter().flatten().all(|&it| !game.0.weapons()[it].has_rounds());
    assert!(game.until(2500, is_spent).is_some());
}

#[test]
fn one_who_is_getting_the_worst_of_it_takes_cover() {
    let hides = |&seed: &u64| {
        let mut game =
            standoff(Yard::new().wall([14.0, 160.0, 50.0, 168.0], 30.0), RIFLEMAN, 180.0, SOUTH, seed);
        post(&mut game, 180.0);
        game.wait(20);
        game.command(vec![Command::SetHp { human: 0, hp: 5000 }, Command::SetHp { human: 1, hp: 1000 }]);
        (0..100).any(|_| {
            let offset = game.human(1).position + Vec3::Y * 10.0 - game.human(0).eye();
            let (yaw, pitch) = (Some(bearing(offset)), Some(elevation(offset)));
            game.steer(PlayerInput { buttons: Buttons::FIRE, yaw, pitch, ..PlayerInput::default() });
            !game.see_each_other(0, 1)
        })
    };
    assert!((0..10).filter(hides).count() >= 6);
}

/// The player is seen, and then ducks behind a wall.
fn duck(row: i8, height: f32, seed: u64) -> Game {
    let mut game = standoff(Yard::new().wall([12.0, 20.0, 60.0, 24.0], height), row, 170.0, SOUTH, seed);
    game.until(100, |game| game.human(1).mind.mode == Mode::Attack).unwrap();
    game.command(vec![Command::Place { human: 0, position: Vec3::new(35.0, 0.0, 5.0) }]);
    game
}

#[test]
fn it_comes_at_one_who_has_hidden_from_a_flank() {
    let flanks = |&seed: &u64| {
        duck(RIFLEMAN, 30.0, seed).until(200, |game| game.human(1).position.x.abs() > 45.0).is_some()
    };
    assert!((0..12).filter(flanks).count() >= 4);
}

#[test]
fn it_throws_a_grenade_at_one_who_has_hidden() {
    let is_blast_near = |game: &Game| {
        let is_near =
            |it: &GameEvent| matches!(it, GameEvent::Explosion { position } if position.length() < 70.0);
        game.0.game_events().iter().any(is_near)
    };
    assert!(
        (0..10).filter(|&seed| duck(GRENADIER, 22.0, seed).until(220, is_blast_near).is_some()).count() >= 4
    );
}

#[test]
fn it_runs_from_a_grenade() {
    let yard = Yard::new().human(GRENADIER, 0, [0.0, 0.0], NORTH).human(RIFLEMAN, 0, [0.0, 30.0], SOUTH);
    let mut game = yard.open(0, &[(1, Skill::Elite)]);
    post(&mut game, 30.0);
    game.steer(PlayerInput { buttons: Buttons::WEAPON1, pitch: Some(-1.2), ..PlayerInput::default() });
    game.wait(15);
    game.steer(PlayerInput { buttons: Buttons::FIRE, ..PlayerInput::default() });
    let has_burst =
        |game: &Game| game.0.game_events().iter().any(|it| matches!(it, GameEvent::Explosion { .. }));
    game.until(120, has_burst).unwrap();
    assert!(game.human(1).hp > 80, "{}", game.human(1).hp);
}

#[test]
fn a_patrol_keeps_its_post_until_it_is_alerted_and_goes_back_there() {
    let mut game = standoff(Yard::new().wall([-30.0, 40.0, 30.0, 44.0], 30.0), RIFLEMAN, 90.0, NORTH, 0);
    game.say("bot", [("who", pick("human", 1)), ("skill", "elite".into()), ("roam", false.into())]);
    assert_eq!(game.until(200, |game| !game.is_near(1, [0.0, 90.0], 15.0)), None);
    for _ in 0..30 {
        game.steer(PlayerInput { buttons: Buttons::FIRE, yaw: Some(SOUTH), ..PlayerInput::default() });
    }
    game.command(vec![Command::NoDamage(None)]);
    assert!(game.until(400, |game| !game.human(0).is_alive()).is_some());
    assert!(game.until(600, |game| game.is_near(1, [0.0, 90.0], 15.0) && !is_aware(game)).is_some());
}

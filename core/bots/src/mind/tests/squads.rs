use oxops_sim::bots::{SQUAD, SQUAD_SIZE, SquadOrder};
use oxops_sim::show::{Element, Kind};
use oxops_sim::{Buttons, PlayerId};

use super::*;

fn order(game: &mut Game, order: SquadOrder) {
    game.steer(PlayerInput { order: Some(order), ..PlayerInput::default() });
}

fn strength(game: &Game) -> Option<i32> {
    match game.0.show().get(Kind::Counter, SQUAD)?.element {
        Element::Counter { value, .. } => Some(value),
        _ => None,
    }
}

#[test]
fn the_nearest_four_follow_hold_and_go_until_they_are_dismissed() {
    let yard = Yard::new().wall([-60.0, 100.0, 60.0, 104.0], 30.0).human(RIFLEMAN, 0, [0.0, -200.0], NORTH);
    let yard = (1..=6).fold(yard, |yard, it| yard.human(RIFLEMAN, 0, [25.0 * it as f32, -220.0], NORTH));
    let mut game = yard.open(0, &Vec::from_iter((1..=6).map(|slot| (slot, Skill::Regular))));
    game.say("goal", [("name", "camp".into()), ("at", place(250.0, 0.0, -250.0))]);
    let near = |game: &Game, at, reach| Vec::from_iter((1..=6).filter(|&slot| game.is_near(slot, at, reach)));
    let run = |game: &mut Game| {
        (0..70).for_each(|_| {
            game.steer(PlayerInput { buttons: Buttons::FORWARD, yaw: Some(NORTH), ..PlayerInput::default() })
        });
        game.wait(150);
    };
    order(&mut game, SquadOrder::Follow);
    run(&mut game);
    assert!(game.0.can_order_squad(PlayerId::FIRST));
    assert_eq!(
        (near(&game, [0.0, -103.0], 45.0), strength(&game)),
        (vec![1, 2, 3, 4], Some(SQUAD_SIZE as i32))
    );

    order(&mut game, SquadOrder::Hold);
    run(&mut game);
    assert_eq!(near(&game, [0.0, -103.0], 45.0), [1, 2, 3, 4]);

    game.steer(PlayerInput { order: Some(SquadOrder::Go), pitch: Some(0.0), ..PlayerInput::default() });
    game.wait(250);
    assert_eq!(near(&game, [0.0, 94.0], 25.0), [1, 2, 3, 4]);
    assert!(game.0.show().get(Kind::Marker, SQUAD).is_some());

    game.command(vec![Command::Kill(2)]);
    game.wait(1);
    assert_eq!((strength(&game), game.0.squad_order(PlayerId::FIRST)), (Some(3), Some(SquadOrder::Go)));

    order(&mut game, SquadOrder::Dismiss);
    game.wait(600);
    assert_eq!((near(&game, [250.0, -250.0], 30.0), strength(&game)), (vec![1, 3, 4, 5, 6], None));
}

#[test]
fn an_order_changes_nothing_where_there_are_no_bots() {
    let yard = Yard::new().human(RIFLEMAN, 0, [0.0, 0.0], NORTH).human(RIFLEMAN, 0, [20.0, 0.0], NORTH);
    let [mut ordered, mut plain] = [(); 2].map(|()| yard.open(0, &[]));
    order(&mut ordered, SquadOrder::Follow);
    plain.wait(1);
    assert_eq!(ordered.0.hash(), plain.0.hash());
}

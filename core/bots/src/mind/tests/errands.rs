use oxops_tables::CASE;

use super::*;

/// The player, out of the way, and some bots behind a wall.
fn team(bots: u32, yard: Yard) -> Game {
    let yard = yard.wall([-100.0, -104.0, 100.0, -100.0], 30.0).human(RIFLEMAN, 0, [-280.0, -280.0], NORTH);
    let yard = (0..bots).fold(yard, |yard, it| yard.human(RIFLEMAN, 0, [10.0 * it as f32, -200.0], NORTH));
    yard.open(0, &Vec::from_iter((1..=bots).map(|slot| (slot, Skill::Regular))))
}

fn goal(game: &mut Game, task: &str, at: Value) {
    game.say("goal", [("name", "it".into()), ("at", at), ("task", task.into())]);
}

#[test]
fn squads_split_among_goals_by_their_shares_and_a_higher_priority_goes_first() {
    let mut game = team(16, Yard::new());
    let (east, west) = ([200.0, 200.0], [-200.0, 200.0]);
    for (name, [x, z], share) in [("east", east, 3), ("west", west, 1)] {
        game.say(
            "goal",
            [
                ("name", name.into()),
                ("at", place(x, 0.0, z)),
                ("task", "guard".into()),
                ("share", share.into()),
            ],
        );
    }
    game.wait(900);
    let count = |game: &Game, at| (1..=16).filter(|&slot| game.is_near(slot, at, 55.0)).count();
    assert_eq!([count(&game, east), count(&game, west)], [12, 4]);

    let urgent = [
        ("name", "home".into()),
        ("at", place(0.0, 0.0, 0.0)),
        ("who", pick("human", 3)),
        ("priority", 1.into()),
    ];
    game.say("goal", urgent);
    assert!(game.until(400, |game| game.is_near(3, [0.0, 0.0], 6.0)).is_some());
    game.say("drop_goal", [("name", "home".into())]);
    assert!(game.until(400, |game| game.is_near(3, east, 55.0)).is_some());
}

#[test]
fn it_holds_use_for_as_long_as_a_thing_needs() {
    let mut game = team(1, Yard::new());
    game.say("usable", [("name", "bomb".into()), ("at", place(0.0, 3.0, 50.0)), ("hold", 3.into())]);
    goal(&mut game, "use", place(0.0, 3.0, 50.0));
    let bot = game.0.humans().id_at(1).unwrap();
    game.until(600, |game| game.0.is_holding_use(bot)).unwrap();
    let is_used = |game: &Game| {
        game.0.logic_events().iter().any(|it| it.word.name == "use" && it.values()[1] == bot.into())
    };
    assert_eq!(game.until(200, is_used), Some(100));
}

#[test]
fn it_destroys_every_prop_that_is_named() {
    let prop = |x| Point::new(kind::PROP, 1, 0, 100).at([x, 4.0, 150.0], 0.0);
    let mut game = team(1, Yard::new().point(prop(-150.0)).point(prop(150.0)));
    goal(&mut game, "destroy", pick("prop", 100));
    assert!(game.until(1200, |game| game.0.props().values().all(|it| it.hp <= 0)).is_some());
}

#[test]
fn it_gives_up_its_pistol_for_the_case_and_carries_that_on() {
    let case = Point::new(kind::PICKUP, CASE as i8, 0, 100).at([0.0, 5.0, 50.0], 0.0);
    let mut game = team(1, Yard::new().point(case));
    goal(&mut game, "take", pick("pickup", CASE.into()));
    let kinds = |game: &Game| game.human(1).arms.slots.map(|it| it.map(|it| game.0.weapons()[it].kind));
    assert!(game.until(600, |game| kinds(game) == [Some(CASE), Some(9)]).is_some());
    goal(&mut game, "reach", place(200.0, 0.0, -200.0));
    assert!(game.until(600, |game| game.is_near(1, [200.0, -200.0], 6.0)).is_some());
    assert_eq!((kinds(&game), game.human(1).arms.selected), ([Some(CASE), Some(9)], 1));
}

#[test]
fn an_escort_keeps_up() {
    let mut game = team(2, Yard::new());
    game.say("send", [("who", pick("human", 1)), ("to", place(0.0, 0.0, 250.0))]);
    goal(&mut game, "escort", pick("human", 1));
    let is_left = |game: &Game| game.human(1).position.distance(game.human(2).position) > 60.0;
    assert_eq!(game.until(600, is_left), None);
    assert!(game.is_near(1, [0.0, 250.0], 6.0));
}

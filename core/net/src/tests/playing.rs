//! Moving, shooting, dying and winning, mostly over a bad line.

use std::sync::Arc;
use std::time::Duration;

use oxops_formats::pd1::{Point, event, kind};
use oxops_port::datagram::Conditions;
use oxops_port::files::MemoryFiles;
use oxops_sim::battle::Lineup;
use oxops_sim::rules::{Coop, Lives};
use oxops_sim::{Buttons, PlayerInput, Status, TICK};

use super::modes::{no_bots, versus};
use super::rig::{BAD_LINE, FAR_OFF, INVISIBLE, Rig, write_mission};
use crate::{Event, Join, Role};

#[test]
fn two_clients_finish_a_mission_over_a_bad_line_and_agree_with_the_server() {
    let mut rig = Rig::new(&[[-60.0, 100.0], [0.0, 140.0], [70.0, 90.0], [30.0, -120.0]], |_| {});
    rig.network.set_conditions(BAD_LINE);
    let users = [rig.join("Ann"), rig.join("Bo")];
    rig.until("the verdict at both ends", |rig| {
        rig.users.iter_mut().for_each(|user| user.fight());
        rig.users.iter().all(|user| user.world().status() != Status::Playing)
    });
    rig.users.iter_mut().for_each(|user| user.input = PlayerInput::default());
    rig.users[0].client.ask_for_scores();
    rig.run(100);

    let truth = rig.server.world();
    assert_eq!(truth.status(), Status::Complete);
    for user in users {
        let (real, seen) = (rig.truth(user), &rig.users[user]);
        assert_eq!((seen.world().status(), seen.human().hp), (Status::Complete, real.hp));
        assert!(seen.human().position.distance(real.position) < INVISIBLE);
        assert_eq!(seen.world().weapon_in_hand(seen.human()), truth.weapon_in_hand(real));
        let (_, partner) = seen.client.others().next().unwrap();
        assert!(seen.world().humans()[partner].position.distance(rig.truth(1 - user).position) < 0.25);
        assert_eq!(seen.enemies().count(), 0);
    }
    assert_eq!(rig.users[0].client.scores().players.iter().map(|score| score.kills).sum::<u32>(), 4);
}

#[test]
fn running_answers_at_once_and_needs_no_correction() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.network.set_conditions(BAD_LINE);
    rig.join("Ann");
    rig.run(30);
    let start = rig.users[0].human().position;
    rig.users[0].input.buttons = Buttons::FORWARD;
    rig.run(1);
    assert!(rig.users[0].human().position.z > start.z + 0.5 && rig.truth(0).position.z < start.z + 0.01);

    let moves =
        [Buttons::FORWARD, Buttons::LEFT | Buttons::JUMP, Buttons::BACK | Buttons::RIGHT, Buttons::WALK];
    for (number, buttons) in moves.into_iter().cycle().take(60).enumerate() {
        rig.users[0].input =
            PlayerInput { buttons, look: [(number % 5) as f32 * 0.01, 0.0], ..Default::default() };
        rig.run(17);
    }
    assert!(rig.users[0].largest_correction < INVISIBLE, "{}", rig.users[0].largest_correction);
}

#[test]
fn a_correction_is_spread_over_many_ticks() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.join("Ann");
    rig.server.command("movehuman 0 10 0 0");
    let mut last = rig.users[0].human().position;
    for _ in 0..60 {
        rig.run(1);
        assert!(std::mem::replace(&mut last, rig.users[0].human().position).distance(last) < 2.1);
    }
    assert!((last.x - 10.0).abs() < INVISIBLE);
}

/// One player runs across the other's view, 60 units off, on a budget that gives five packets a second.
fn duel(one_way: Duration) -> Rig {
    let mut rig = Rig::new(&[[-150.0, 60.0]], |options| {
        (options.mode, options.uplink_kbit) = (versus("teams", Lives::default(), no_bots()), 9)
    });
    rig.network.set_conditions(Conditions { latency: one_way, ..Default::default() });
    let _users = [rig.join("Ann"), rig.join("Bo")];
    rig.server.command("table weapon 1 spread_min 0");
    rig.run(100);
    rig.users[1].input =
        PlayerInput { buttons: Buttons::FORWARD, yaw: Some(90f32.to_radians()), ..Default::default() };
    rig.run(90);
    rig
}

#[test]
fn others_move_evenly_between_packets() {
    let mut rig = duel(Duration::from_millis(75));
    let mut last = rig.users[0].enemies().next().unwrap().position;
    for _ in 0..60 {
        rig.run(1);
        let stride =
            std::mem::replace(&mut last, rig.users[0].enemies().next().unwrap().position).distance(last);
        assert!((1.1..1.7).contains(&stride), "{stride}");
    }
}

#[test]
fn a_shot_hits_what_the_shooter_saw_unless_that_was_too_long_ago() {
    for (one_way_ms, hits) in [(75, true), (500, false)] {
        let mut rig = duel(Duration::from_millis(one_way_ms));
        let (whole, seen) = (rig.truth(1).hp, rig.users[0].enemies().next().unwrap().position);
        assert!(
            seen.distance(rig.truth(1).position) > 6.0,
            "the picture is behind by more than a body's width"
        );
        for _ in 0..24 {
            rig.users[0].fight();
            // A bullet takes two ticks to get there.
            rig.users[0].input.look = [0.03, 0.0];
            rig.run(1);
        }
        rig.users[0].input = PlayerInput::default();
        rig.run(40);
        assert_eq!(rig.truth(1).hp < whole, hits, "at {one_way_ms} ms");
    }
}

#[test]
fn a_client_hears_only_of_what_is_near_or_visible_and_forgets_the_rest() {
    let mut rig = Rig::new(&[[0.0, 400.0], FAR_OFF], |_| {});
    rig.join("Ann");
    rig.run(20);
    assert_eq!(rig.users[0].enemies().count(), 1);
    rig.server.command("addblock -500 0 200 500 90 210");
    rig.run(90);
    assert_eq!(rig.users[0].enemies().count(), 0);
    rig.server.command("spawn 19 1 0 0 -50");
    rig.run(20);
    assert_eq!(rig.users[0].enemies().count(), 1);
}

#[test]
fn the_dead_come_back_until_their_lives_run_out_and_then_watch() {
    let mut rig = Rig::new(&[FAR_OFF], |options| {
        options.mode = Arc::new(Coop { lives: Lives { count: 2, respawn: Duration::from_secs(2) } })
    });
    let [_, bo] = [rig.join("Ann"), rig.join("Bo")];
    rig.server.command(&format!("human {} hp 0", rig.slot(bo)));
    rig.run(20);
    assert_eq!((rig.users[bo].human().hp, rig.users[bo].client.respawns_in()), (0, Some(2)));
    let is_news =
        |it: &Event| matches!(it, Event::Kill(kill) if kill.players().eq(rig.users[bo].client.player()));
    assert!(rig.users[0].events.iter().any(is_news));
    rig.run(60);
    assert!(rig.users[bo].human().is_alive() && rig.truth(bo).is_alive());

    rig.server.command(&format!("human {} hp 0", rig.slot(bo)));
    rig.run(170);
    assert_eq!((rig.users[bo].client.has_human(), rig.users[bo].client.respawns_in()), (false, None));
    assert!(rig.users[bo].human().position.distance(rig.truth(0).position) < 0.25, "Bo watches Ann");

    rig.users[0].client.leave();
    rig.until("the loss", |rig| rig.server.world().status() == Status::Failed);
}

#[test]
fn a_mission_waits_while_its_only_player_watches_and_goes_on_when_they_want_to_play() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    let ann = rig.join("Ann");
    rig.users[ann].client.spectate(true);
    rig.until("Ann to watch", |rig| !rig.users[ann].client.has_human());
    let tick = rig.server.world().tick();
    rig.run(10);
    assert_eq!(rig.server.world().tick(), tick);
    rig.users[ann].client.spectate(false);
    rig.until("Ann to play", |rig| rig.users[ann].client.has_human());
    assert_eq!(rig.server.world().status(), Status::Playing);
}

#[test]
fn a_spectator_follows_a_player_and_can_join_in() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.join("Ann");
    let guest = rig.try_to(Join::new("Bo", Role::Spectator));
    rig.users[0].input.buttons = Buttons::FORWARD;
    rig.run(200);
    assert!(rig.users[guest].human().position.z > 250.0 && rig.server.world().players().count() == 1);
    rig.users[guest].client.spectate(false);
    rig.until("a human of Bo's own", |rig| rig.users[guest].client.has_human());
    assert!(rig.users[guest].human().position.length() < 1.0);
}

#[test]
fn a_match_is_won_by_kills_and_the_rotation_goes_on() {
    let disk = MemoryFiles::default();
    ["Field", "Yard"]
        .into_iter()
        .for_each(|name| write_mission(&disk, name, &[[0.0, name.len() as f32 * 15.0]], &[]));
    let mut rig = Rig::on(&disk, &["Field", "Yard"], |options| {
        let lives = Lives { count: 0, respawn: TICK * 10 };
        options.mode = versus("teams", lives, Lineup { kills: Some(2), ..no_bots() });
    });
    let _users = [rig.join("Ann"), rig.join("Bo")];
    rig.until("a winner", |rig| {
        rig.users[1].fight();
        rig.server.world().status() != Status::Playing
    });
    rig.run(10);
    assert_eq!([0, 1].map(|user| rig.users[user].world().status()), [Status::Failed, Status::Complete]);
    assert_eq!(rig.server.scores().teams, Some([(0, 0), (1, 2)]));
    rig.until("the next round", |rig| {
        rig.users.iter().all(|user| user.rounds() == 2 && user.client.has_human())
    });
    assert_eq!(rig.users[0].client.mission().unwrap().description.short_name, "Yard");
}

#[test]
fn any_player_can_reach_the_goal_of_the_script() {
    let (disk, goal) =
        (MemoryFiles::default(), Point::new(event::ARRIVAL, 0, 50, -100).at([0.0, 0.0, 100.0], 0.0));
    write_mission(
        &disk,
        "Field",
        &[FAR_OFF],
        &[goal, Point::new(event::COMPLETE, 0, 0, 50), Point::new(kind::PROP, 0, 1, 7)],
    );
    let mut rig = Rig::on(&disk, &["Field"], |_| {});
    let [_, bo] = [rig.join("Ann"), rig.join("Bo")];
    rig.run(5);
    assert_eq!(
        (rig.users[bo].world().event_point(0), rig.users[bo].world().props().values().count()),
        (Some(&goal), 1)
    );
    rig.users[bo].input.buttons = Buttons::FORWARD;
    rig.until("the verdict", |rig| rig.users[0].world().status() == Status::Complete);
}

#[test]
fn a_tight_budget_is_kept_and_disconnects_nobody() {
    let enemies: Vec<_> =
        (0..40).map(|it| [(it % 8 - 4) as f32 * 60.0, (it / 8 + 2) as f32 * 90.0]).chain([FAR_OFF]).collect();
    for (kbit, bots) in [(300, 40), (12, 12)] {
        let mut rig = Rig::new(&enemies, |options| options.uplink_kbit = kbit);
        rig.add_bots(bots);
        for second in 1..=30 {
            rig.run(33);
            // Letting one client in, and one packet, is the most that can be overdrawn.
            assert!(
                rig.server.bytes_sent() <= u64::from(kbit) * 125 * second + 2000,
                "{kbit} kbit/s, {second} s"
            );
        }
        assert!(rig.bots.iter().all(|bot| bot.has_connected() && !bot.has_dropped()));
        let received: u64 = rig.bots.iter().map(|bot| bot.bytes_received()).sum();
        assert!(received.abs_diff(rig.server.bytes_sent()) < 3000 && received > u64::from(kbit) * 125 * 27);
        let players = rig.server.world().players().map(|(_, player)| player.statistics.shots);
        assert!(players.filter(|&shots| shots > 0).count() as u64 > bots / 2);
    }
}

//! What holds whatever the groups do: saves, replays, prediction, and shortcuts that change nothing.

use super::super::replays::{fidget, open};
use super::*;
use crate::online::{Body, Figure, Replica};
use crate::replay::{Header, Recorder};

/// The town, with twenty groups that never rest among its people.
fn busy_town() -> Scenario {
    let mut arena = Arena(town());
    let humans = arena.0.points.iter().filter(|point| oxops_formats::pd1::kind::is_human(point.kind));
    let places: Vec<_> = humans.step_by(4).take(20).map(|point| Vec3::from(point.position)).collect();
    for (number, place) in places.into_iter().enumerate() {
        let restless =
            GroupPlan { open_after: Some(0.0), close_after: Some(0.0), seconds: 2.0, ..GroupPlan::default() };
        let (half, plan) = match number % 4 {
            0 => (vec3(15.0, 1.0, 15.0), GroupPlan { slide: [0.0, 40.0, 0.0], ..restless }),
            1 => (
                vec3(15.0, 1.0, 15.0),
                GroupPlan { slide: [120.0, 0.0, 60.0], blocked: Blocked::Crush, ..restless },
            ),
            2 => (vec3(15.0, 25.0, 1.0), GroupPlan { turn: 170.0, door: true, hp: Some(200), ..restless }),
            _ => (
                vec3(1.0, 25.0, 15.0),
                GroupPlan { slide: [-50.0, 0.0, 0.0], blocked: Blocked::Reverse, ..restless },
            ),
        };
        let middle = place + vec3(6.0, -0.5, 6.0);
        arena = arena.group((middle - half).into(), (middle + half).into(), plan);
    }
    arena.0
}

#[test]
fn a_world_that_is_loaded_anew_in_every_tick_goes_the_same_way() {
    let mut world = World::new(&busy_town(), Setup { autopilot: true, ..Setup::default() }).unwrap();
    let (mut copy, mut ridden) = (world.clone(), 0);
    for tick in 0..200 {
        // It has none of what the other remembers of the blocks near everybody.
        copy = World::from_record(&copy.to_record(), Plugins::default()).unwrap();
        world.wait(1);
        copy.wait(1);
        assert_eq!(copy.hash(), world.hash(), "at {tick}");
        ridden += world.humans().values().filter(|human| world.group_under(human).is_some()).count();
    }
    assert!(ridden > 500, "{ridden}");
}

#[test]
fn a_replay_seeks_among_moving_groups_without_a_map_in_each_keyframe() {
    let mut world = World::new(&busy_town(), Setup { ai: false, ..Setup::default() }).unwrap();
    let (mut recorder, mut hashes) = (Recorder::new(&Header::new("town"), &world), vec![world.hash()]);
    let start = crate::save::Fixed::of(&world);
    for tick in 1..=700 {
        world.step(&fidget(tick));
        recorder.record(&fidget(tick), &world);
        hashes.push(world.hash());
    }
    assert!(world.to_keyframe(Some(&start), None).0.len() + 160 * 96 < world.to_record().len());
    let mut playback = open(&recorder.finish(), Plugins::default()).unwrap();
    for position in [690, 30, 620] {
        playback.seek(position);
        assert_eq!((playback.world().hash(), playback.divergence()), (hashes[position as usize], None));
    }
}

#[test]
fn the_checksum_covers_a_group_and_an_edit_of_its_block_moves_with_it() {
    let mut world =
        Arena::new(SOLDIER).barrier(GroupPlan { open: true, ..sliding([0.0, 50.0, 0.0]) }).still();
    let mut locked = world.clone();
    locked.state.groups[0] =
        Group::new((&"g00".to_owned(), &GroupPlan { locked: true, ..world.groups()[0].plan().clone() }));
    assert_ne!(locked.hash(), world.hash());

    let corners = world.map().blocks()[1].corners().map(|corner| corner + Vec3::Z * 100.0);
    assert!(world.run(Command::SetBlock { block: 1, corners: Box::new(corners) }));
    for world in [World::load(&world.save(), Plugins::default()).unwrap(), world] {
        assert!(world.map().contains(vec3(0.0, 60.0, 130.5)) && !world.map().contains(vec3(0.0, 60.0, 30.5)));
    }
}

#[test]
fn a_client_predicts_its_ride_and_tells_of_each_change_once() {
    const LAG: usize = 6;
    let arena = super::riding::platform(GroupPlan { open_after: Some(0.6), ..sliding([80.0, 120.0, 0.0]) });
    let (mut server, mut client) = (arena.still(), Replica::new(&arena.0, &Plugins::default()).unwrap());
    let figure = Figure { hp: 120, ..Figure::default() };
    let own = client.add_human(SOLDIER, server.me().position, server.me().yaw, &figure).unwrap();
    client.seat(own, true);
    let input = |tick: usize| {
        let buttons = if tick % 50 < 5 { Buttons::FORWARD } else { Buttons::empty() };
        PlayerInput { buttons, ..PlayerInput::default() }
    };
    let mut heard = Vec::new();
    for tick in 0..140_usize {
        client.begin_tick();
        if let Some(run) = tick.checked_sub(LAG) {
            server.step(&Inputs::single(input(run)));
            client.hear_groups(server.tick(), &[(FIRST, server.groups()[0].state())]);
            let error = client.correct(&Body::of(&server, ME).unwrap(), (run + 1..tick).map(input));
            assert!(error.length() < 0.01, "{error} at {tick}");
        }
        client.steer(&input(tick));
        client.show_groups();
        client.end_tick(Vec3::ZERO);
        heard.extend(
            client.world().game_events().iter().filter(|it| matches!(it, GameEvent::Group { .. })).copied(),
        );
    }
    assert!(client.world().me().position.y > 119.0);
    assert_eq!(heard.len(), 3, "{heard:?}");
}

#[test]
fn a_plan_outside_its_limits_is_refused_by_its_key() {
    let plain = GroupPlan::default;
    for (plan, key) in [
        (GroupPlan { seconds: -1.0, ..plain() }, "seconds"),
        (GroupPlan { turn: f32::NAN, ..plain() }, "turn"),
        (GroupPlan { hp: Some(0), ..plain() }, "hp"),
        (GroupPlan { pivot: Some([0.0, 1e30, 0.0]), ..plain() }, "pivot"),
        (GroupPlan { prompt: Some("two\nlines".into()), ..plain() }, "prompt"),
    ] {
        let refusal = World::new(&Arena::new(SOLDIER).barrier(plan).0, Setup::default()).unwrap_err();
        assert!(refusal.to_string().contains(&format!("group.g00.{key}: expected")), "{refusal}");
    }
    let mut arena = Arena::new(SOLDIER).barrier(plain());
    arena.0.groups.insert("other".into(), GroupPlan { blocks: vec![1, 999], ..plain() });
    assert!(
        World::new(&arena.0, Setup::default())
            .unwrap_err()
            .to_string()
            .ends_with("block 1 is in g00 already")
    );
    arena.0.groups.remove("g00");
    assert!(arena.still().groups()[0].blocks().eq([1]));
}

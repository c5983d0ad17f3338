//! The mission of triggers, played together on a network in memory.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec3, Vec3};
use oxops_content::{Library, LibraryOptions};
use oxops_net::{Client, Join, Options, Role, Server};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::datagram::{Conditions, MemoryNetwork, Network};
use oxops_port::files::MemoryFiles;
use oxops_sim::groups::Group;
use oxops_sim::logic::Value;
use oxops_sim::math::{bearing, elevation};
use oxops_sim::show::Kind;
use oxops_sim::{Buttons, PlayerId, PlayerInput, Status, TICK, World};

use self::Step::{Await, Go, Use};
use super::{LIBRARY, PATIENCE_TICKS, load};

const MISSION: &str = "12-lockdown";

/// A client has no logic to plan by, so its keys are scripted.
#[derive(Clone, Copy)]
enum Step {
    /// Run straight to this X and Z.
    Go(i32, i32),
    /// Look at this place and hold Use, until a query of logic holds for a name.
    Use([i32; 3], &'static str, &'static str),
    /// Stand until then.
    Await(&'static str, &'static str),
}

#[rustfmt::skip]
const BO: &[Step] = &[Go(104, -236), Go(10, -230), Go(-36, -194), Go(-94, -194), Use([-104, 16, -193], "is_moving", "gate")];
#[rustfmt::skip]
const ANN: &[Step] = &[
    Go(104, -236), Go(10, -230), Go(0, -176), Await("is_open", "gate"), Go(4, -100), Go(4, -20), Go(0, 10), Go(0, 44),
    Use([0, 19, 60], "is_moving", "lift"), Await("is_open", "lift"), Go(0, 90), Go(0, 156),
    Use([0, 100, 166], "progress", "escape"), Go(0, 44), Use([0, 107, 0], "is_moving", "lift"), Await("is_closed", "lift"),
    Go(2, 0), Go(10, -80), Go(110, -100), Go(140, -100), Use([154, 16, -100], "is_moving", "side-door"),
    Await("is_open", "side-door"), Go(190, -100),
];

/// The input for the first step that is not done. Use is let go of now and then, for a new press.
fn follow(steps: &mut &[Step], world: &World) -> PlayerInput {
    let eye = world.player_human(PlayerId::FIRST).expect("a human").eye();
    let holds =
        |query, name| world.answer(&Value::keyed(query, name)).expect("a query of the mission").is_true();
    let face = |offset: Vec3, buttons| PlayerInput {
        yaw: Some(bearing(offset)),
        pitch: Some(elevation(offset)),
        buttons,
        ..Default::default()
    };
    while let Some((&step, rest)) = steps.split_first() {
        match step {
            Go(x, z)
                if let offset = (IVec3::new(x, 0, z).as_vec3() - eye).with_y(0.0)
                    && offset.length() > 5.0 =>
            {
                return face(offset, Buttons::FORWARD);
            }
            Use(place, query, name) if !holds(query, name) => {
                let buttons = if world.tick() % 120 < 118 { Buttons::USE } else { Buttons::empty() };
                return face(IVec3::from(place).as_vec3() - eye, buttons);
            }
            Await(query, name) if !holds(query, name) => break,
            _ => *steps = rest,
        }
    }
    PlayerInput::default()
}

#[test]
fn two_clients_with_none_of_its_files_win_the_mission_of_triggers_at_150_ms_with_5_percent_lost() {
    let clock = ManualClock::default();
    let network = MemoryNetwork::new(clock.clone(), 7);
    let [latency, jitter] = [Duration::from_millis(50); 2];
    network.set_conditions(Conditions { latency, jitter, loss: 0.05, duplication: 0.02 });
    let (socket, nothing) =
        (network.bind(([127, 0, 0, 1], 7460).into()).unwrap(), || Arc::new(MemoryFiles::default()));
    let missions = vec![Arc::new(load(MISSION))];
    let mut server =
        Server::new(socket, missions, Options::default(), LIBRARY.clone(), nothing(), clock.now()).unwrap();

    // Bo throws the switch, and Ann, who waits at the gate, does the rest. Each goes by their own copy of the world.
    let mut players = [("Ann", ANN), ("Bo", BO)].map(|(name, route)| {
        let (join, library) =
            (Join::new(name, Role::Player), Library::new(nothing(), LibraryOptions::default()).unwrap());
        let client = Client::connect(
            Arc::new(network.clone()),
            server.address(),
            join,
            library,
            nothing(),
            clock.now(),
        );
        (client.unwrap(), route, BTreeSet::new())
    });

    let is_over =
        |client: &Client| client.world().is_some_and(|it| it.newest(PlayerId::FIRST, Kind::Reason).is_some());
    for tick in 0..PATIENCE_TICKS {
        // They do not fight, and would lose their way after a death.
        if tick % 10 == 0 {
            server.command("do kill = 'enemies'");
            server.command("do protect = 'players'");
        }
        for _ in 0..3 {
            clock.sleep(TICK / 3);
            while server.update(clock.now()) {}
            players.iter_mut().for_each(|(client, ..)| client.update(clock.now()));
        }
        for (client, steps, seen) in &mut players {
            let world = client.world().filter(|_| client.has_human());
            seen.extend(world.iter().flat_map(|it| it.shown_to(PlayerId::FIRST)).map(|it| it.element.kind()));
            let input = world.map_or_else(PlayerInput::default, |world| follow(steps, world));
            client.tick(&input);
        }
        if players.iter().all(|(client, _, seen)| is_over(client) && seen.contains(&Kind::Reason)) {
            break;
        }
    }

    let places: Vec<_> =
        server.world().players().map(|(_, it)| server.world().humans()[it.human].position).collect();
    assert_eq!(server.world().status(), Status::Complete, "the players are at {places:?}");
    let goals = |groups: &[Group]| {
        groups.iter().map(|it| (it.state().opens, it.state().is_locked)).collect::<Vec<_>>()
    };
    for (client, _, seen) in &players {
        let world = client.world().unwrap();
        assert_eq!(
            (world.status(), goals(world.groups())),
            (Status::Complete, goals(server.world().groups()))
        );
        let kinds = [
            Kind::Objective,
            Kind::Marker,
            Kind::Prompt,
            Kind::Countdown,
            Kind::Music,
            Kind::Scene,
            Kind::Reason,
        ];
        assert!(seen.is_superset(&kinds.into()), "{seen:?}");
    }
}

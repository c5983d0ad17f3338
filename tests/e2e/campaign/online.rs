//! The mission of triggers, played together on a network in memory.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use oxops_content::{Library, LibraryOptions};
use oxops_net::{Client, Join, Options, Role, Server};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::datagram::{Conditions, MemoryNetwork, Network};
use oxops_port::files::MemoryFiles;
use oxops_sim::groups::Group;
use oxops_sim::show::Kind;
use oxops_sim::{PlayerId, PlayerInput, Status, TICK};

use super::bot::{Bot, Step};
use super::{LIBRARY, PATIENCE_TICKS, ROUTES, load};

const MISSION: &str = "12-lockdown";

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
    let (_, route) = ROUTES.into_iter().find(|(name, _)| *name == MISSION).unwrap();
    let switch = route.iter().position(|step| matches!(step, Step::Use(..))).unwrap();
    let anns = [&route[..2], &route[switch + 2..]].concat();
    let mut players = [("Ann", &anns[..]), ("Bo", &route[..=switch])].map(|(name, route)| {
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
        (client.unwrap(), Bot::new(route), BTreeSet::new())
    });

    let is_over =
        |client: &Client| client.world().is_some_and(|it| it.newest(PlayerId::FIRST, Kind::Reason).is_some());
    for tick in 0..PATIENCE_TICKS {
        // They are no match for the guards on such a line, and would lose their way after a death.
        if tick % 10 == 0 {
            server.command("do protect = 'players'");
        }
        for _ in 0..3 {
            clock.sleep(TICK / 3);
            while server.update(clock.now()) {}
            players.iter_mut().for_each(|(client, ..)| client.update(clock.now()));
        }
        for (client, bot, seen) in &mut players {
            let world = client.world().filter(|_| client.has_human());
            seen.extend(world.iter().flat_map(|it| it.shown_to(PlayerId::FIRST)).map(|it| it.element.kind()));
            let input = world.map_or_else(PlayerInput::default, |world| bot.play(world));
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

//! Hosting and joining from the menu.

use std::sync::Arc;

use oxops_net::{Client, DisconnectReason, Event, Join, Role};
use oxops_port::clock::Clock;
use oxops_port::window::{Event as WindowEvent, Key};

use super::rig::{Machine, Rig};

pub(super) fn in_the_lobby(settings: &[&str]) -> Rig {
    let mut rig = Machine::new().start(settings);
    for _ in 0..8 {
        rig.press(&[Key::Down, Key::Enter]);
        if rig.game.screen() == Some("lobby") {
            return rig;
        }
        rig.press(&[Key::Escape]);
    }
    panic!("the main menu has no row that leads to the lobby");
}

/// Ann's game, which Bo has joined.
pub(super) fn hosting_a_guest() -> (Rig, Client) {
    let (mut rig, mut guest) = gathered_with(&[]);
    rig.press(&[Key::Enter]);
    heard(&mut rig, &mut guest);
    (rig, guest)
}

/// The same before it has begun.
fn gathered_with(settings: &[&str]) -> (Rig, Client) {
    let mut rig = in_the_lobby(&[&["server.password=pw", "game.player_name=Ann"], settings].concat());
    rig.press(&[Key::PageDown, Key::Up, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("online"));

    let mut join = Join::new("Bo", Role::Player);
    join.password = "pw".into();
    let (network, storage) = (Arc::new(rig.machine.network.clone()), Arc::new(rig.storage.clone()));
    let (address, cx) = (([127, 0, 0, 1], 7460).into(), rig.game.context());
    let mut guest =
        Client::connect(network, address, join, cx.library.clone(), storage, cx.clock.now()).unwrap();
    assert_eq!(heard(&mut rig, &mut guest).last(), Some(&Event::Round));
    (rig, guest)
}

/// Lets a second pass, and gives what a guest has heard in it.
pub(super) fn heard(rig: &mut Rig, guest: &mut Client) -> Vec<Event> {
    for _ in 0..33 {
        rig.frames(1);
        guest.update(rig.game.context().clock.now());
        guest.tick(&Default::default());
    }
    std::iter::from_fn(|| guest.poll_event()).collect()
}

#[test]
fn a_host_plays_chats_and_builds_with_a_guest_until_it_leaves() {
    let (mut rig, mut guest) = hosting_a_guest();

    rig.press(&[Key::T]);
    rig.send(WindowEvent::Text("hello".into()));
    rig.press(&[Key::Enter, Key::F11]);
    rig.send(WindowEvent::Text("wall".into()));
    rig.press(&[Key::Enter, Key::F11]);
    let chat = Event::Chat { from: Some("Ann".into()), text: "hello".into() };
    assert_eq!(heard(&mut rig, &mut guest), [chat, Event::Edited { is_own: false }]);

    rig.press(&[Key::Escape, Key::Up, Key::Enter, Key::Enter]);
    assert_eq!(heard(&mut rig, &mut guest), [], "one press too many ends nothing");
    rig.press(&[Key::Escape, Key::Up, Key::Enter, Key::Down, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("lobby"));
    assert_eq!(heard(&mut rig, &mut guest).last(), Some(&Event::Closed(DisconnectReason::Stopped)));
}

#[test]
fn the_console_opens_over_the_lobby_and_keeps_the_keys_from_it() {
    let (mut rig, mut guest) = gathered_with(&[]);
    rig.game.renderer.labels();
    rig.press(&[Key::F11, Key::T]);
    rig.send(WindowEvent::Text("say hello".into()));
    rig.press(&[Key::Enter]);
    assert_eq!(heard(&mut rig, &mut guest), [Event::Chat { from: None, text: "hello".into() }]);
    assert!(guest.lobby().is_open);
    ["> say hello", "Kick or ban"].into_iter().for_each(|text| assert!(rig.find(text).is_some(), "{text}"));
    rig.press(&[Key::Escape, Key::Enter]);
    heard(&mut rig, &mut guest);
    assert!(guest.has_human() && rig.machine.window.is_mouse_captured());
}

#[test]
fn the_hosts_buttons_set_the_game_up_and_ban() {
    let (mut rig, mut guest) = gathered_with(&[]);
    rig.machine.add_mission("Raid");
    rig.game.context().library.refresh();
    let pick = |rig: &mut Rig, guest: &mut Client, rows: &[&str]| {
        for row in rows {
            rig.focus_on(row);
            rig.press(&[Key::Enter]);
            heard(rig, guest);
        }
    };
    pick(&mut rig, &mut guest, &["Mission", "Raid", "Mode", "Bots", "Side", "Rotation", "Duel"]);
    rig.press(&[Key::Escape]);
    guest.set_ready(true);
    heard(&mut rig, &mut guest);
    let (lobby, mission) = (guest.lobby(), &guest.mission().unwrap().description.short_name);
    assert_eq!((&**mission, &*lobby.mode, lobby.bots, &*lobby.next), ("Raid", "teams", 2, "Duel"));
    assert!(lobby.is_open && lobby.members.iter().all(|member| member.side == Some(1)));
    assert!(rig.find("1 of 1 ready").is_some() && rig.find("+ 1 bot").is_some());
    guest.choose_side(None);
    heard(&mut rig, &mut guest);
    assert!(rig.find("Watching: Bo").is_some());
    guest.choose_side(Some(1));
    heard(&mut rig, &mut guest);

    pick(&mut rig, &mut guest, &["Start"]);
    assert!(guest.has_human() && rig.machine.window.is_mouse_captured());
    rig.press(&[Key::E, Key::Y]);
    rig.send(WindowEvent::Text("go".into()));
    rig.press(&[Key::Enter]);
    assert!(matches!(heard(&mut rig, &mut guest)[..], [Event::Ping { .. }, Event::TeamChat { .. }]));
    assert!(rig.find("[Team] Ann: go").is_some());

    rig.press(&[Key::Escape]);
    pick(&mut rig, &mut guest, &["Lobby", "Kick or ban", "Bo", "Ban from all your games"]);
    assert!(guest.phase() == oxops_net::Phase::Closed && rig.text("bans.toml").unwrap().contains("Bo"));
    pick(&mut rig, &mut guest, &["Kick or ban", "Bo"]);
    assert!(!rig.text("bans.toml").unwrap().contains("Bo"));
}

#[test]
fn a_hosted_game_goes_on_and_is_recorded_while_its_window_draws_nothing() {
    let mut rig = in_the_lobby(&["game.player_name=Ann"]);
    rig.machine.routines.replace(Some(Vec::new()));
    rig.press(&[Key::PageDown, Key::Up, Key::Up, Key::Enter, Key::Down, Key::Enter]);
    let (mut server, began) = (rig.machine.routines.take().unwrap().remove(0), rig.clock.now());
    let (network, storage) = (Arc::new(rig.machine.network.clone()), Arc::new(rig.storage.clone()));
    let (address, library) = (([127, 0, 0, 1], 7460).into(), rig.game.context().library.clone());
    let join = Join::new("Bo", Role::Player);
    let mut guest = Client::connect(network, address, join, library, storage, began).unwrap();
    let mut run = |rig: &mut Rig, ticks: u32, draws: bool| {
        for _ in 0..ticks {
            if draws {
                rig.frames(1)
            } else {
                rig.clock.sleep(oxops_sim::TICK)
            }
            server(rig.clock.now() - began).unwrap();
            guest.update(rig.clock.now());
            guest.tick(&Default::default());
        }
        guest.has_human() && guest.phase() == oxops_net::Phase::Playing
    };
    run(&mut rig, 30, true);
    rig.press(&[Key::Enter]);
    assert!(run(&mut rig, 30, true) && run(&mut rig, 1500, false) && run(&mut rig, 30, true));
    assert_eq!(rig.game.screen(), Some("online"));
    rig.close();
    assert_eq!(server(rig.clock.now() - began), None);
    let world = rig.last_recording();
    assert!(world.tick() > 1500 && world.players().count() == 2);
}

#[test]
fn a_replay_of_a_match_is_watched_from_each_players_eyes() {
    let (mut rig, mut guest) = gathered_with(&["server.record=true"]);
    rig.press(&[Key::Enter]);
    (0..2).for_each(|_| drop(heard(&mut rig, &mut guest)));
    rig.close();
    let (name, mut rig) = (rig.stored("replays").pop().unwrap(), rig.machine.second_window().start(&[]));
    let replay = crate::replay::watch_stored(rig.game.context(), &name);
    rig.game.show(replay);
    rig.game.renderer.labels();
    rig.frames(20);
    for name in ["Ann", "Bo", "Ann"] {
        assert!(rig.find(&format!("{name} · Duel")).is_some(), "{name}");
        rig.press(&[Key::PageDown]);
    }
}

#[test]
fn a_server_that_does_not_answer_leads_to_a_message_and_back() {
    let mut rig = in_the_lobby(&["online.address=127.0.0.1"]);
    rig.press(&[Key::Up, Key::Up, Key::Enter]);
    assert_eq!(rig.game.screen(), Some("online"));
    rig.frames(450);
    assert_eq!(rig.game.screen(), Some("message"));
    rig.press(&[Key::Enter]);
    assert_eq!(rig.game.screen(), Some("lobby"));
}

#[test]
fn a_password_is_tried_on_its_own_server_only() {
    let mut rig = in_the_lobby(&[]);
    let mut append = |keys: &[Key], text: &str| {
        rig.press(keys);
        rig.send(WindowEvent::Text(text.into()));
        rig.press(&[Key::Enter]);
    };
    append(&[Key::Down, Key::Enter], "pw");
    append(&[Key::Up, Key::Enter], "127.0.0.1");
    let password_for = |rig: &mut Rig, address| {
        let mut join = Join::new("", Role::Player);
        crate::online::use_password(&mut join, &rig.game.context().settings, address);
        join.password
    };
    let tried = ["127.0.0.1:7460", "127.0.0.1:7461", "127.0.0.2"].map(|it| password_for(&mut rig, it));
    assert_eq!(tried, ["pw", "", ""]);

    rig.press(&[Key::Escape, Key::Enter, Key::Enter]);
    rig.send(WindowEvent::Text("2".into()));
    rig.press(&[Key::Enter]);
    assert_eq!(password_for(&mut rig, "127.0.0.12"), "");
    let saved = rig.machine.saved_settings.borrow();
    assert!(saved.contains("127.0.0.12") && !saved.contains("pw"), "{saved}");
}

#[test]
fn a_password_with_no_address_is_tried_only_if_it_was_given_for_this_run() {
    let password_of = |settings: &oxops_config::Settings| {
        let mut join = Join::new("", Role::Player);
        crate::online::use_password(&mut join, settings, "127.0.0.1");
        join.password
    };
    let mut settings = oxops_config::Settings::load(None, None, &["online.password=given".into()]).unwrap();
    assert_eq!(password_of(&settings), "given");
    settings.change("online.password", "saved".into()).unwrap();
    assert_eq!(password_of(&settings), "");
}

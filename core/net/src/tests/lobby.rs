//! The lobby, sides, what follows a mission, and bans that last.

use std::sync::Arc;

use glam::Vec3;
use oxops_port::clock::Clock;
use oxops_port::datagram::Network;
use oxops_port::files::{Files, MemoryFiles, Storage};

use super::rig::{BAD_LINE, FAR_OFF, Rig, library_on, write_mission};
use crate::{DisconnectReason, Event, Join, Options, Readiness, Role, Server, StartError};

fn disk() -> MemoryFiles {
    let disk = MemoryFiles::default();
    ["Field", "Yard", "Hill"].into_iter().for_each(|name| write_mission(&disk, name, &[FAR_OFF], &[]));
    disk
}

/// A lobby with these players in it, of whom the first may be the host.
fn gathered(names: &[&str], has_host: bool) -> Rig {
    let mut rig = Rig::on(&disk(), &["Field"], |options| options.has_lobby = true);
    for name in names {
        let user = rig.dial(Join::new(*name, Role::Player), rig.library.clone(), &MemoryFiles::default());
        if has_host && user == 0 {
            rig.server.trust(&rig.users[0].client);
        }
        rig.until("a mission", |rig| rig.users[user].rounds() == 1);
    }
    rig.run(20);
    rig
}

fn press(rig: &mut Rig, line: &str) {
    rig.users[0].client.press(line);
    rig.run(40);
}

fn sides(rig: &Rig, user: usize) -> Vec<Option<u8>> {
    rig.users[user].client.lobby().members.iter().map(|member| member.side).collect()
}

#[test]
fn players_take_sides_and_only_the_host_begins() {
    let mut rig = gathered(&["Ann", "Bo", "Cy", "Di"], true);
    rig.network.set_conditions(BAD_LINE);
    rig.users[1].client.set_ready(true);
    rig.run(30);
    let readiness =
        |rig: &Rig| Vec::from_iter(rig.users[2].client.lobby().members.iter().map(|it| it.readiness));
    assert_eq!(readiness(&rig), [Readiness::Host, Readiness::Ready, Readiness::Waiting, Readiness::Waiting]);

    press(&mut rig, "set server.mode teams");
    assert_eq!(sides(&rig, 3), [0, 1, 0, 1].map(Some));
    assert_eq!(readiness(&rig)[1], Readiness::Waiting, "Bo was ready for co-op");
    rig.users[1].client.choose_side(Some(0));
    rig.users[2].client.choose_side(None);
    rig.users[3].client.press("start");
    rig.users[1..].iter_mut().for_each(|user| user.client.set_ready(true));
    rig.run(60);
    assert_eq!(sides(&rig, 3), [Some(0), Some(0), None, Some(1)]);
    assert_eq!(rig.server.world().tick(), 0);

    press(&mut rig, "start");
    assert!(rig.users.iter().all(|user| !user.client.lobby().is_open) && !rig.users[2].client.has_human());
    assert!(rig.truth(0).team == rig.truth(1).team && rig.truth(0).team != rig.truth(3).team);

    rig.users[1].client.choose_side(Some(1));
    rig.run(30);
    assert!(!rig.users[1].client.has_human(), "crossing over is no quicker than dying");
    rig.until("Bo's next life", |rig| rig.users[1].client.has_human());
    assert_eq!(rig.truth(1).team, rig.truth(3).team);
}

#[test]
fn team_chat_and_pings_stay_on_their_side() {
    let mut rig = gathered(&["Ann", "Bo", "Cy", "Di"], true);
    press(&mut rig, "set server.mode teams");
    rig.users[3].client.choose_side(None);
    press(&mut rig, "start");
    rig.users.iter_mut().for_each(|user| user.events.clear());
    rig.users[0].client.team_chat("left\u{1b}");
    (0..9).for_each(|_| rig.users[0].client.ping(Vec3::new(1.0, 2.0, 3.0)));
    rig.users[3].client.ping(Vec3::ZERO);
    rig.run(20);
    let ping = Event::Ping { from: rig.users[0].client.player().unwrap(), at: Vec3::new(1.0, 2.0, 3.0) };
    let told =
        vec![Event::TeamChat { from: "Ann".into(), text: "left".into() }, ping.clone(), ping.clone(), ping];
    assert_eq!(Vec::from_iter(rig.users.iter().map(|user| &user.events)), [&told, &vec![], &told, &vec![]]);
}

#[test]
fn without_a_host_it_begins_when_all_are_ready_or_half_have_waited() {
    let mut rig = gathered(&["Ann", "Bo"], false);
    rig.users[0].client.set_ready(true);
    rig.run(960);
    assert_eq!(rig.users[1].client.lobby().starts_in, Some(2));
    rig.run(70);
    assert!(rig.users.iter().all(|user| user.client.has_human()));

    rig.server.command("lobby");
    rig.run(20);
    assert!(rig.users.iter().all(|user| user.client.lobby().is_open && !user.client.has_human()));
    rig.users.iter_mut().for_each(|user| user.client.set_ready(true));
    rig.run(20);
    assert!(rig.users.iter().all(|user| user.client.has_human()));
}

#[test]
fn the_hosts_buttons_make_a_rotation_and_say_why_when_they_fail() {
    let mut rig = gathered(&["Ann", "Bo"], true);
    let told = |rig: &Rig| {
        let (client, lobby) = (&rig.users[1].client, rig.users[1].client.lobby());
        format!(
            "{} > {} of {}",
            client.mission().unwrap().description.short_name,
            lobby.next,
            lobby.rotation.join(" ")
        )
    };
    for (line, then) in [
        ("mission hill", "Hill > Hill of "),
        ("queue yard", "Hill > Yard of Hill Yard"),
        ("queue field", "Hill > Yard of Hill Yard Field"),
        ("unqueue yard", "Hill > Field of Hill Field"),
        ("next", "Field > Hill of Hill Field"),
        ("mission nowhere", "Field > Hill of Hill Field"),
    ] {
        press(&mut rig, line);
        assert_eq!(told(&rig), then, "{line}");
    }
    let remarks = rig.users[0].events.iter().filter(|event| matches!(event, Event::Chat { .. }));
    assert!(
        matches!(remarks.collect::<Vec<_>>()[..], [Event::Chat { text, .. }] if text.contains("nowhere"))
    );

    press(&mut rig, "start");
    rig.server.command("human 1 hp 0");
    rig.until("the lobby", |rig| rig.users[1].client.lobby().is_open);
    rig.run(10);
    assert_eq!(told(&rig), "Hill > Field of Hill Field");
}

#[test]
fn co_op_goes_on_through_the_campaign_after_a_win_unless_it_is_told_not_to() {
    let (disk, tables) = (disk(), oxops_tables::Tables::builtin());
    let rows: Vec<_> = tables.missions.iter().take(2).collect();
    for row in &rows {
        for (from, to) in [("map.bd1", "temp.bd1".to_owned()), ("points.pd1", format!("{}.pd1", row.stem))] {
            let bytes = disk.read(&format!("game/addon/Field/{from}"), u64::MAX).unwrap();
            disk.write(&format!("game/{}/{to}", row.folder), &bytes).unwrap();
        }
    }
    let mut rig = Rig::on(&disk, &[&rows[0].short_name], |_| {});
    rig.join("Ann");
    // Human 0 is Ann's, and human 1 the enemy.
    for (lines, next) in [
        (&["human 0 hp 0"][..], 0),
        (&["human 1 hp 0"], 1),
        (&["set server.campaign false", "human 1 hp 0"], 1),
        (&["set server.campaign true", "human 1 hp 0"], 0),
    ] {
        let rounds = rig.users[0].rounds();
        lines.iter().for_each(|line| _ = rig.server.command(line));
        rig.until("the next round", |rig| rig.users[0].rounds() > rounds && rig.users[0].client.has_human());
        assert_eq!(rig.server.mission().description.short_name, rows[next].short_name, "{lines:?}");
    }
}

/// Stops the server, and starts another with the same data folder.
fn restart(rig: &mut Rig) -> Result<(), StartError> {
    let socket = rig.network.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let (missions, storage) = (vec![Arc::clone(rig.server.mission())], Arc::new(rig.storage.clone()));
    rig.server =
        Server::new(socket, missions, Options::default(), library_on(&disk()), storage, rig.clock.now())?;
    Ok(())
}

#[test]
fn a_ban_outlasts_the_server_and_never_keeps_the_host_out() {
    let mut rig = gathered(&["Ann", "Bo"], true);
    press(&mut rig, "ban bo");
    assert_eq!(rig.users[0].client.lobby().banned, ["Bo"]);

    restart(&mut rig).unwrap();
    let bo = rig.try_to(Join::new("Robert", Role::Player));
    assert_eq!(rig.users[bo].disconnect_reason(), Some(&DisconnectReason::Banned));
    let host = rig.dial(Join::new("Ann", Role::Player), rig.library.clone(), &MemoryFiles::default());
    rig.server.trust(&rig.users[host].client);
    rig.until("the host", |rig| rig.users[host].client.has_human());
    rig.command(host, "unban bo");
    restart(&mut rig).unwrap();
    rig.join("Bo");
}

#[test]
fn bans_of_version_1_hold_and_a_file_that_cannot_be_read_is_left_alone() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.storage.write("bans.toml", include_bytes!("../../fixtures/bans-1.toml")).unwrap();
    restart(&mut rig).unwrap();
    let refused = rig.try_to(Join::new("Bo", Role::Player));
    assert_eq!(rig.users[refused].disconnect_reason(), Some(&DisconnectReason::Banned));
    rig.server.command("unban 127.0.0.1");
    rig.join("Bo");
    assert!(rig.server.command("bans").unwrap().starts_with("Cy"));

    rig.storage.write("bans.toml", b"version = 2").unwrap();
    assert!(rig.server.command("ban Bo").unwrap().contains("until the server stops"));
    assert!(restart(&mut rig).unwrap_err().to_string().starts_with("bans.toml"));
    assert_eq!(rig.storage.read("bans.toml", 99).unwrap(), b"version = 2");
}

#[test]
fn a_renamed_copy_of_a_mode_is_set_up_as_its_original() {
    let (disk, originals) = (disk(), ["teams", "flag", "waves"]);
    for name in originals {
        let source = library_on(&disk).mode(name).unwrap().script.source;
        disk.write(&format!("game/mode/my-{name}.rhai"), source.as_bytes()).unwrap();
    }
    let mut rig = Rig::on(&disk, &["Field"], |options| options.has_lobby = true);
    let mut set_up = |name: &str| {
        rig.server.command(&format!("set server.mode {name}"));
        let mode = rig.server.world().mode().unwrap();
        assert_eq!(mode.name, name);
        let lineup = mode.lineup.unwrap();
        (rig.server.lobby().has_sides, lineup.keeps_starts, lineup.sizes)
    };
    for name in originals {
        let expected = (name != "waves", name == "teams", [0; 2]);
        assert_eq!([set_up(name), set_up(&format!("my-{name}"))], [expected; 2], "{name}");
    }
}

//! The common commands, the settings and completion, as an admin has them.

use std::sync::Arc;

use oxops_port::files::MemoryFiles;
use oxops_sim::TICK;
use oxops_sim::rules::{Coop, Lives};

use super::rig::{FAR_OFF, Rig, SECRET, write_mission};
use crate::{DisconnectReason, Event, Join, Role};

fn with_an_admin(mut rig: Rig) -> (Rig, usize) {
    let admin = rig.join("Ann Lee");
    rig.users[admin].client.log_in(SECRET);
    rig.until("the login", |rig| rig.users[admin].client.is_admin());
    (rig, admin)
}

#[test]
fn the_worlds_commands_reach_the_clients_and_are_answered_in_order() {
    let (mut rig, admin) = with_an_admin(Rig::new(&[FAR_OFF, [0.0, 90.0]], |_| {}));
    rig.users[admin].events.clear();
    ["ff", "say a", "kill 99", "kill 2", "ff"].iter().for_each(|line| rig.users[admin].client.command(line));
    rig.run(30);
    let replies = rig.users[admin].events.iter().filter_map(|event| match event {
        Event::Reply(text) => Some(text.as_str()),
        _ => None,
    });
    assert_eq!(replies.collect::<Vec<_>>(), ["on", "said", "that cannot be done", "done", "off"]);
    assert!(rig.users[admin].enemies().all(|enemy| enemy.position.z > 100.0));
    assert!(rig.command(admin, "human").starts_with("Friend:1/1"));
    assert_eq!(rig.command(admin, "human 0 HP 7"), "human 0 now has hp 7");

    assert_eq!(rig.server.command("treat 0"), None);
    rig.run(1);
    assert_eq!(rig.server.take_answer().as_deref(), Some("done"));
    assert!(rig.truth(admin).hp > 7);

    rig.server.command("kill 1");
    rig.server.command("restart");
    rig.run(3);
    assert_eq!(rig.server.take_answer().as_deref(), Some("that cannot be done"));
    assert!(rig.server.world().humans().values().all(|human| human.is_alive()));
}

#[test]
fn an_admins_settings_take_effect_or_say_that_they_cannot() {
    let (mut rig, admin) = with_an_admin(Rig::new(&[FAR_OFF], |_| {}));
    assert!(rig.command(admin, "set server.password pw").starts_with("server.password = ******"));
    let stranger = rig.try_to(Join::new("Bo", Role::Player));
    assert_eq!(rig.users[stranger].disconnect_reason(), Some(&DisconnectReason::Password));

    assert_eq!(rig.command(admin, "set server.max_players 1"), "server.max_players = 1");
    let late = rig.try_to(Join { password: "pw".into(), ..Join::new("Cy", Role::Player) });
    assert_eq!(rig.users[late].disconnect_reason(), Some(&DisconnectReason::Full));

    assert!(rig.command(admin, "set server.mode teams").contains("next round"));
    assert!(rig.server.scores().teams.is_none());
    rig.command(admin, "restart");
    assert!(rig.server.scores().teams.is_some());

    let before = rig.command(admin, "config");
    for (line, hint) in [
        ("set server.uplink_kbit 5", "cannot change while the server runs"),
        ("set server.max_players 999", "128 players at most"),
        ("set server.mode defsue", "coop, teams, elimination, defuse"),
        ("set server.mode /game/x.rhai", "no game mode"),
        ("set server.banned nobody", "no IP address"),
    ] {
        assert!(rig.command(admin, line).contains(hint), "{line}");
    }
    assert_eq!(rig.command(admin, "config"), before);

    rig.server.command("set server.banned 127.0.0.1");
    rig.until("the ban", |rig| rig.users[admin].disconnect_reason() == Some(&DisconnectReason::Banned));
}

#[test]
fn a_round_keeps_its_clock_and_its_rotation_when_the_mode_is_set() {
    let disk = MemoryFiles::default();
    ["Field", "Yard"].into_iter().for_each(|name| write_mission(&disk, name, &[FAR_OFF], &[]));
    let mut rig = Rig::on(&disk, &["Field", "Yard"], |options| {
        options.mode = Arc::new(Coop { lives: Lives { count: 1, respawn: TICK } });
    });
    let user = rig.join("Ann");
    for line in ["set server.mode teams", "set server.time_limit 5"] {
        assert!(rig.server.command(line).unwrap().contains("next round"));
    }
    assert_eq!(rig.server.scores().seconds_left, None);
    rig.server.command(&format!("human {} hp 0", rig.slot(user)));
    rig.until("the next round", |rig| rig.users[user].rounds() == 2);
    assert_eq!(rig.server.mission().description.short_name, "Field", "a failed mission is played again");
    rig.until("the clock", |rig| rig.server.scores().seconds_left.is_some());
}

#[test]
fn a_remote_admin_reads_no_secret_and_names_no_file() {
    let (mut rig, admin) = with_an_admin(Rig::new(&[FAR_OFF], |_| {}));
    rig.server.command("set server.password hunter2");
    rig.server.command("set server.admin_secret hunter2");
    for key in oxops_config::Settings::keys().chain(["plugin.wav.path"]) {
        let (shown, changed) = (rig.command(admin, &format!("set {key}")), format!("set {key} /tmp/x"));
        assert!(!shown.contains("hunter2"), "{shown}");
        let is_private = !key.starts_with("server.")
            || ["rotation", "listen", "secret"].iter().any(|it| key.ends_with(it));
        assert_eq!(shown.ends_with("is for the server's own console"), is_private, "{shown}");
        if is_private {
            assert_eq!(rig.command(admin, &changed), shown);
        }
    }
    assert_eq!(rig.command(admin, "config"), "server.password = ******\nall others are at their defaults");
    assert_eq!(rig.command(admin, "mif"), "only the server's own console may do that");
    assert!(rig.server.command("mif").unwrap().contains("Field"));
    assert!(rig.server.command("set plugins.load wav").unwrap().contains("cannot change"));
}

#[test]
fn only_an_admin_is_told_what_a_line_could_become() {
    let disk = MemoryFiles::default();
    ["Field", "Old Yard"].into_iter().for_each(|name| write_mission(&disk, name, &[FAR_OFF], &[]));
    let (mut rig, admin) = with_an_admin(Rig::on(&disk, &["Field"], |_| {}));
    let guest = rig.join("Bo");
    let mut complete = |user: usize, line| {
        rig.users[user].events.clear();
        rig.users[user].client.complete(line);
        rig.run(20);
        rig.users[user].events.drain(..).find_map(|event| match event {
            Event::Completions { lines, .. } => Some(lines.join(", ")),
            _ => None,
        })
    };
    for (line, expected) in [
        ("ki", "kick, kill"),
        ("kick ", "kick Ann Lee, kick Bo"),
        ("ban ann l", "ban Ann Lee"),
        ("mission old ", "mission Old Yard"),
        ("human 0 w", "human 0 weapon"),
        ("set server.mode t", "set server.mode teams"),
        ("set pl", ""),
    ] {
        assert_eq!(complete(admin, line).as_deref(), Some(expected));
    }
    assert_eq!(complete(guest, "kick "), None);
}

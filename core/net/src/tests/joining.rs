//! Getting in, being refused, downloading, dropping out and coming back.

use std::sync::Arc;
use std::time::Duration;

use oxops_port::clock::Clock;
use oxops_port::datagram::Conditions;
use oxops_port::files::{Files, MemoryFiles, Storage};
use oxops_sim::rules::Rules;
use oxops_sim::{Buttons, Command, PluginRules, World};

use super::rig::{BAD_LINE, FAR_OFF, Rig, library_on, write_mission};
use crate::{DisconnectReason, Event, Join, Phase, Role};

struct Idle(&'static str);

impl PluginRules for Idle {
    fn id(&self) -> &str {
        self.0
    }
}

impl Rules for Idle {
    type State = Vec<u8>;

    fn score(&self, _: &World, _: &mut Vec<u8>, _: &mut Vec<Command>) {}
}

#[test]
fn each_refusal_has_its_reason() {
    let mut rig = Rig::new(&[FAR_OFF], |options| (options.password, options.max_players) = ("pw".into(), 1));
    let mut join = Join::new("Ann", Role::Player);
    let wrong = rig.try_to(join.clone());
    join.password = "pw".into();

    let disk = MemoryFiles::from_iter([("tables.toml", "[[weapon]]\nid = 1\ndamage = 99")]);
    let tuned = rig.dial(join.clone(), library_on(&disk), &disk);
    let [first, second] = [rig.try_to(join.clone()), rig.try_to(join)];

    let expected = [
        Some(&DisconnectReason::Password),
        Some(&DisconnectReason::Tables),
        None,
        Some(&DisconnectReason::Full),
    ];
    assert_eq!([wrong, tuned, first, second].map(|user| rig.users[user].disconnect_reason()), expected);
}

#[test]
fn neither_end_needs_the_rules_that_the_other_has() {
    let mut rig = Rig::new(&[FAR_OFF], |options| options.plugins.rules.push(Arc::new(Idle("rank"))));
    let mut join = Join::new("Bo", Role::Player);
    join.plugins.rules.push(Arc::new(Idle("other")));
    let users = [rig.try_to(join), rig.join("Ann")];
    assert!(users.iter().all(|&user| rig.users[user].client.has_human()));
}

#[test]
fn the_download_that_has_gone_unused_for_longest_makes_room() {
    let (mut rig, storage) = (Rig::new(&[FAR_OFF], |_| {}), MemoryFiles::default());
    let path = |number: u32| format!("downloads/{number:064x}");
    storage.write("downloads/notes.txt", b"mine").unwrap();
    (16..32).chain(0..16).for_each(|number| storage.write(&path(number), b"").unwrap());
    let user = rig.dial(Join::new("Ann", Role::Player), library_on(&MemoryFiles::default()), &storage);
    rig.until("the mission", |rig| rig.users[user].client.phase() == Phase::Playing);
    let gone: Vec<_> = (0..32).filter(|&number| storage.read(&path(number), 0).is_err()).collect();
    assert_eq!((gone, storage.list("downloads").unwrap().len()), (vec![16], 33));
}

#[test]
fn a_missing_or_different_mission_is_downloaded_once() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.network.set_conditions(BAD_LINE);
    let (disk, storage) = (MemoryFiles::default(), MemoryFiles::default());
    write_mission(&disk, "Field", &[[5.0, 5.0]], &[]);
    disk.remove("game/addon/floor.bmp").unwrap();
    let mut costs = Vec::new();
    for _ in 0..2 {
        let (before, user) =
            (rig.server.bytes_sent(), rig.dial(Join::new("Ann", Role::Player), library_on(&disk), &storage));
        rig.until("the mission", |rig| rig.users[user].client.phase() == Phase::Playing);
        costs.push(rig.server.bytes_sent() - before);
        let (got, real) = (rig.users[user].client.mission().unwrap(), rig.server.mission());
        let [got_picture, real_picture] =
            [got, real].map(|it| it.layers.read(it.textures[0].as_ref().unwrap()).unwrap());
        assert!(
            got.points == real.points
                && got.blocks.blocks == real.blocks.blocks
                && got_picture == real_picture
        );
        rig.users[user].client.leave();
        rig.until("an empty server", |rig| rig.server.clients() == 0);
    }
    assert!(costs[0] > 40_000 && costs[1] < 8_000, "{costs:?}");
    assert_eq!(storage.list("downloads").unwrap().len(), 1);
}

#[test]
fn a_client_comes_back_to_its_own_human_after_an_outage_of_half_a_minute() {
    let mut rig = Rig::new(&[FAR_OFF], |options| options.max_players = 2);
    let [_, bo] = [rig.join("Ann"), rig.join("Bo")];
    rig.users[bo].input.buttons = Buttons::FORWARD;
    rig.run(100);
    rig.users[bo].input.buttons = Buttons::empty();
    rig.users[bo].input.yaw = Some(0.5);
    rig.run(20);
    rig.users[bo].input.yaw = None;
    let (player, place) = (rig.users[bo].client.player(), rig.truth(bo).position);

    rig.network.set_conditions(Conditions { loss: 1.0, ..Default::default() });
    rig.run(1000);
    assert_eq!(rig.users[bo].client.phase(), Phase::Reconnecting);
    rig.network.set_conditions(Conditions::default());
    rig.until("the return", |rig| rig.users.iter().all(|user| user.rounds() == 2 && user.client.has_human()));
    assert_eq!((rig.users[bo].client.player(), rig.server.world().players().count()), (player, 2));
    assert!(rig.users[bo].human().position.distance(place) < 0.05);
    assert!((rig.users[bo].human().yaw - 0.5).abs() < 0.01, "and looks the same way");
    rig.users[bo].input.buttons = Buttons::FORWARD;
    rig.until("Bo running on", |rig| rig.truth(bo).position.z > place.z + 20.0);
}

#[test]
fn a_server_that_stops_hangs_or_is_absent_is_reported() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.join("Ann");
    rig.server.stop().unwrap();
    rig.join("Bo");
    rig.is_frozen = true;
    let late = rig.try_to(Join::new("Cy", Role::Player));
    rig.until("Bo giving up", |rig| rig.users[1].disconnect_reason().is_some());
    let expected =
        [Some(&DisconnectReason::Stopped), Some(&DisconnectReason::Lost), Some(&DisconnectReason::NoAnswer)];
    assert_eq!([0, 1, late].map(|user| rig.users[user].disconnect_reason()), expected);
}

#[test]
fn chat_and_names_reach_everybody_as_plain_text() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.network.set_conditions(BAD_LINE);
    let [_, twin] = [rig.join("Ann"), rig.join(" ann\u{7}")];
    rig.users[twin].client.chat("hi\u{1b}[2J\nthere 日本");
    rig.run(30);
    rig.users[twin].client.leave();
    rig.run(30);
    let chat = Event::Chat { from: Some("ann-2".into()), text: "hi[2Jthere 日本".into() };
    assert_eq!(rig.users[0].events[1..], [Event::Joined("ann-2".into()), chat, Event::Left("ann-2".into())]);
    assert_eq!(rig.server.world().humans().values().count(), 2, "the twin's human has gone too");
}

#[test]
fn a_full_house_gets_in_from_one_address() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.add_bots(129);
    rig.run(200);
    assert_eq!(rig.bots.iter().filter(|bot| bot.has_connected() && !bot.has_dropped()).count(), 128);
    assert_eq!(
        rig.bots.iter().filter_map(|bot| bot.disconnect_reason()).collect::<Vec<_>>(),
        [&DisconnectReason::Full]
    );
}

#[test]
fn a_client_with_few_frames_a_second_has_a_ping() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.network.set_conditions(Conditions { latency: Duration::from_millis(150), ..Default::default() });
    let ann = rig.join("Ann");
    rig.run(100);
    rig.network.set_conditions(Conditions { latency: Duration::from_millis(30), ..Default::default() });
    let mut slow = rig.users.remove(ann);
    for _ in 0..40 {
        rig.run(4);
        slow.client.update(rig.clock.now());
    }
    let ping = rig.server.scores().players[0].ping_ms;
    assert!((60..=100).contains(&ping), "{ping}");
}

//! Invites, and the games that the Join screen lists.

use oxops_i18n::Msg;
use oxops_port::clock::Clock;
use oxops_port::files::{Files, Storage};
use oxops_port::window::{Event, Key, Window};

use super::rig::{Machine, Rig};

fn pick(rig: &mut Rig, row: Msg) {
    rig.focus_on(rig.say(row));
    rig.press(&[Key::Enter]);
}

/// Another user's game on the same network, at the Join screen.
fn at_join(network: &Machine, settings: &[&str]) -> Rig {
    let mut rig = Machine { network: network.network.clone(), ..Machine::new() }.start(settings);
    pick(&mut rig, Msg("menu-online"));
    rig
}

fn host(network: &Machine, settings: &[&str]) -> Rig {
    let mut rig = at_join(network, settings);
    rig.press(&[Key::PageDown]);
    pick(&mut rig, Msg("lobby-start"));
    rig
}

fn together(rigs: &mut [&mut Rig], frames: u32) {
    (0..frames).for_each(|_| rigs.iter_mut().for_each(|rig| rig.frames(1)));
}

fn on_screen(rig: &mut Rig) -> String {
    rig.frames(1);
    rig.game.renderer.labels().iter().map(|label| label.text.as_str()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn shows(rig: &mut Rig, texts: &[&str]) {
    let shown = on_screen(rig);
    assert!(texts.iter().all(|text| shown.contains(text)), "{texts:?} in:\n{shown}");
}

fn paste_and_join(rig: &mut Rig, text: &str) {
    rig.machine.window.set_clipboard(text);
    rig.press(&[Key::F2, Key::Enter]);
}

/// A host who has copied their invite, and that invite.
fn inviting(network: &Machine) -> (Rig, String) {
    network.network.set_relay(true);
    let mut ann =
        host(network, &["online.invite=true", "online.relay=relay.example.org", "game.player_name=Ann"]);
    ann.wait_for("invite");
    shows(&mut ann, &["relay.example.org, from your setting"]);
    ann.press(&[Key::Enter]);
    let link = ann.machine.window.clipboard().unwrap();
    (ann, link)
}

#[test]
fn an_invited_guest_is_banned_by_key_under_any_name_and_nobody_else_is() {
    let network = Machine::new();
    let (mut ann, link) = inviting(&network);
    ann.press(&[Key::Escape]);
    let mut bo = at_join(&network, &["game.player_name=Bo"]);
    paste_and_join(&mut bo, &link);
    together(&mut [&mut ann, &mut bo], 60);
    pick(&mut ann, Msg("room-players"));
    ann.press(&[Key::Enter, Key::Down, Key::Enter]);
    together(&mut [&mut ann, &mut bo], 20);
    shows(&mut ann, &["Bo was banned"]);
    assert!(!on_screen(&mut ann).contains("Bo left"));
    assert!(ann.text("bans.toml").is_some_and(|bans| bans.contains("key = ") && !bans.contains("address")));

    let [mut robert, mut cy] = [(); 2].map(|()| at_join(&network, &["game.player_name=Robert"]));
    robert.storage.write("identity.key", &bo.storage.read("identity.key", 32).unwrap()).unwrap();
    [&mut robert, &mut cy].into_iter().for_each(|rig| paste_and_join(rig, &link));
    together(&mut [&mut ann, &mut robert, &mut cy], 60);
    shows(&mut robert, &["banned"]);
    shows(&mut cy, &["Ready", "Ann"]);
}

#[test]
fn a_pasted_invite_gets_a_friend_in_who_keeps_their_key_and_later_finds_it_stale() {
    let network = Machine::new();
    let (mut ann, link) = inviting(&network);
    let mut bo = at_join(&network, &["game.player_name=Bo"]);
    bo.machine.window.set_clipboard(&format!("come and play: {link} !"));
    bo.press(&[Key::F2]);
    shows(&mut bo, &["relay.example.org, which the host has chosen"]);
    assert_eq!(bo.stored(""), [""; 0], "nothing has been done yet");
    bo.press(&[Key::Enter]);
    together(&mut [&mut ann, &mut bo], 60);
    ann.press(&[Key::Escape]);
    shows(&mut ann, &["Bo"]);
    let key = bo.storage.read("identity.key", 32).unwrap();

    ann.close();
    bo.wait_for("message");
    bo.press(&[Key::Enter]);
    shows(&mut bo, &["By invite · Recent"]);
    paste_and_join(&mut bo, &link);
    // Eleven seconds, at four frames in each.
    for _ in 0..44 {
        bo.clock.sleep(std::time::Duration::from_millis(250) - oxops_sim::TICK);
        bo.frames(1);
    }
    shows(&mut bo, &["The invite is stale"]);
    assert_eq!(bo.storage.read("identity.key", 32).unwrap(), key);
}

#[test]
fn a_guests_first_enter_says_ready_and_each_invite_is_a_recent_game_under_its_hosts_name() {
    let network = Machine::new();
    network.network.set_relay(true);
    let mut bo = at_join(&network, &["game.player_name=Bo"]);
    for (name, listen) in [("Ann", "server.listen=127.0.0.1:1"), ("Cy", "server.listen=127.0.0.1:2")] {
        let name = format!("game.player_name={name}");
        let mut friend = host(&network, &["online.invite=true", "online.relay=r.example.org", &name, listen]);
        friend.wait_for("invite");
        friend.press(&[Key::Enter, Key::Escape]);
        paste_and_join(&mut bo, &friend.machine.window.clipboard().unwrap());
        together(&mut [&mut friend, &mut bo], 60);
        bo.press(&[Key::Enter]);
        together(&mut [&mut friend, &mut bo], 20);
        shows(&mut friend, &["1 of 1 ready", "Open to friends"]);
        pick(&mut bo, Msg("online-leave"));
    }
    shows(&mut bo, &["Ann · Duel", "Cy · Duel"]);
}

#[test]
fn a_host_whose_relay_is_down_is_not_told_of_an_invite() {
    let network = Machine::new();
    network.network.set_relay(false);
    let mut ann = host(&network, &["online.invite=true", "online.relay=relay.example.org"]);
    ann.wait_for("invite");
    ann.press(&[Key::Escape]);
    ann.frames(30);
    shows(&mut ann, &["Start", "is down"]);
    assert!(!on_screen(&mut ann).contains("Open to friends"));
    ann.press(&[Key::Enter]);
    ann.frames(30);
    ann.press(&[Key::Escape]);
    let shown = on_screen(&mut ann).to_lowercase();
    assert!(shown.contains("your game, by invite") && !shown.contains("127.0.0.1"), "{shown}");
}

#[test]
fn both_ends_are_told_of_a_relay_that_is_down() {
    let network = Machine::new();
    let (mut ann, link) = inviting(&network);
    network.network.set_relay(false);
    let mut bo = at_join(&network, &[]);
    paste_and_join(&mut bo, &link);
    bo.frames(2);
    for rig in [&mut ann, &mut bo] {
        shows(rig, &["The relay relay.example.org is down"]);
    }
}

#[test]
fn friends_on_the_internet_are_offered_where_there_are_invites_with_whose_relay_it_is() {
    for has_invites in [false, true] {
        let network = Machine::new();
        if has_invites {
            network.network.set_relay(true);
        }
        let mut ann = at_join(&network, &[]);
        ann.press(&[Key::PageDown]);
        (0..2).for_each(|_| pick(&mut ann, Msg("lobby-open-to")));
        assert_eq!(on_screen(&mut ann).contains("run by number 0"), has_invites);
        assert_eq!(
            (ann.config().online.invite, ann.config().server.listen.as_str()),
            (has_invites, "127.0.0.1:7460")
        );
    }
}

#[test]
fn a_nearby_game_is_listed_made_a_favourite_and_joined_with_its_password() {
    let network = Machine::new();
    let mut bo = at_join(&network, &["game.player_name=Bo"]);
    let _private = host(&network, &["server.listen=127.0.0.1:1", "game.player_name=Cy"]);
    let mut ann = host(&network, &["server.listen=10.0.0.2", "server.password=pw", "game.player_name=Ann"]);
    together(&mut [&mut ann, &mut bo], 100);
    shows(&mut bo, &["Ann", "Duel · Co-op · Password · Nearby", "1 / 128", " ms"]);
    assert!(!on_screen(&mut bo).contains("Cy"));

    bo.press(&[Key::Right, Key::Right, Key::F2, Key::Enter]);
    bo.send(Event::Text("pw".into()));
    bo.press(&[Key::Enter]);
    together(&mut [&mut ann, &mut bo], 60);
    shows(&mut ann, &["Bo"]);
    ann.close();
    bo.wait_for("message");
    bo.press(&[Key::Enter]);
    bo.frames(100);
    shows(&mut bo, &["Ann", "No answer · Favourite"]);
}

#[test]
fn a_guest_is_told_that_a_password_is_needed_and_sends_none_to_a_game_that_is_listed_without() {
    let network = Machine::new();
    let mut ann = host(&network, &["server.listen=10.0.0.2", "server.password=pw"]);
    let mut bo = at_join(&network, &["online.address=10.0.0.2"]);
    bo.press(&[Key::Up, Key::Up, Key::Enter]);
    together(&mut [&mut ann, &mut bo], 20);
    shows(&mut bo, &["This game needs a password"]);

    let network = Machine::new();
    let mut ann = host(&network, &["server.listen=10.0.0.2", "game.player_name=Ann"]);
    let mut bo = at_join(&network, &["online.address=10.0.0.2"]);
    bo.game.context().change_setting("online.password", "pw".to_owned());
    together(&mut [&mut ann, &mut bo], 100);
    bo.tap_on("Ann");
    together(&mut [&mut ann, &mut bo], 30);
    shows(&mut bo, &["Not ready"]);
}

#[test]
fn a_communitys_list_is_read_from_a_file_or_the_web_and_a_bad_one_is_named() {
    let network = Machine::new();
    let list = "\u{feff}name = 'Club'\r\nfuture = 1\r\n[[servers]]\r\naddress = ' 10.0.0.2:7460'\r\n\
        [[servers]]\naddress = 'nowhere'\nname = \"Old\\u001b\\nbox\"\n[[servers]]\naddress = '10.0.0.2'";
    network.network.publish("https://example.org/list.toml", list.as_bytes());
    let mut ann =
        host(&network, &["server.listen=10.0.0.2", "online.discovery=false", "game.player_name=Ann"]);
    let lists = "online.lists=['https://example.org/list.toml', '/near.toml', '/bad.toml']";
    let machine = Machine { network: network.network.clone(), ..Machine::new() };
    machine.disk.write("near.toml", b"servers = [{ address = '10.0.0.3' }]").unwrap();
    machine.disk.write("bad.toml", b"\nservers = 5").unwrap();
    let mut bo = machine.start(&[lists]);
    pick(&mut bo, Msg("menu-online"));
    shows(&mut bo, &["/bad.toml: line 2"]);
    let mut top_of =
        |text: &str| bo.game.renderer.labels().iter().find(|label| label.text.contains(text)).unwrap().area.y;
    assert!(top_of("/bad.toml") > top_of("Watch the game"), "it covers nothing");
    together(&mut [&mut ann, &mut bo], 100);
    shows(&mut bo, &["Ann", "Duel · Co-op · Club", "No answer · Club", "No answer · near.toml"]);
    let shown = on_screen(&mut bo);
    assert!(shown.matches("Duel").count() == 1 && !shown.contains('\u{1b}'), "{shown}");

    bo.tap_on("Ann");
    together(&mut [&mut ann, &mut bo], 30);
    assert!(bo.text("servers.toml").unwrap().contains("10.0.0.2"));
}

//! The console and the cheat keys.

use oxops_console::{Permission, Summary};
use oxops_net::Server;
use oxops_port::window::{Event, Key};
use oxops_sim::{PlayerId, Status};

use super::online::{heard, hosting_a_guest};
use super::rig::{Machine, Rig, SMITES};
use crate::console::{offline, online};

/// Types the parts of a line with Tab between them, and enters it.
fn type_with_tabs(rig: &mut Rig, parts: &[&str]) {
    rig.press(&[Key::F11]);
    rig.send(Event::Text(parts[0].into()));
    for &part in &parts[1..] {
        rig.press(&[Key::Tab]);
        rig.frames(10);
        rig.send(Event::Text(part.into()));
    }
    rig.press(&[Key::Enter, Key::F11]);
}

#[test]
fn a_command_declared_once_and_a_plugins_complete_and_run_both_offline_and_on_a_server() {
    for parts in [["kil", "1"], ["smi", "1"]] {
        let mut rig = Machine::new().start(&[]);
        rig.play("");
        type_with_tabs(&mut rig, &parts);
        assert_eq!(rig.leave().status(), Status::Complete, "{parts:?}");

        let (mut rig, mut guest) = hosting_a_guest();
        type_with_tabs(&mut rig, &parts);
        heard(&mut rig, &mut guest);
        assert_eq!(guest.world().unwrap().status(), Status::Complete, "{parts:?}");
    }
}

#[test]
fn a_letter_that_pauses_is_typed_in_the_console() {
    let mut rig = Machine::new().start(&["bindings.pause=key:p"]);
    rig.play("");
    rig.press(&[Key::F11]);
    rig.machine.window.tap(Key::P);
    rig.send(Event::Text("set graphics.fov 90".into()));
    rig.press(&[Key::Enter]);
    assert_eq!(rig.config().graphics.fov, 90.0);
}

#[test]
fn set_changes_and_saves_like_the_options_but_no_binding_that_would_stop_the_next_start() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    type_with_tabs(&mut rig, &["set audio.mo", "cl", ""]);
    rig.console("set bindings.jump key:nonsense");
    rig.console("set graphics.renderer vulkan");
    rig.frames(100);
    assert_eq!(*rig.machine.saved_settings.borrow(), "version = 1\n\n[audio]\nmode = \"classic\"\n");
}

#[test]
fn set_completes_the_languages_that_are_here_and_refuses_others() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    type_with_tabs(&mut rig, &["set game.language k", ""]);
    rig.console("set game.language kr");
    assert_eq!(rig.config().game.language, "ko");
}

#[test]
fn online_a_plugins_command_reaches_the_players_own_copy_too() {
    let (mut rig, mut guest) = hosting_a_guest();
    let before = SMITES.get();
    rig.console("smite nobody");
    heard(&mut rig, &mut guest);
    assert_eq!(SMITES.get() - before, 2);
}

#[test]
fn online_set_changes_the_servers_table_there_and_all_else_here() {
    let (mut rig, mut guest) = hosting_a_guest();
    rig.console("set graphics.fov 80");
    type_with_tabs(&mut rig, &["set server.mo", "t", ""]);
    rig.console("restart");
    heard(&mut rig, &mut guest);
    guest.ask_for_scores();
    heard(&mut rig, &mut guest);
    assert!(guest.scores().teams.is_some());
    assert_eq!(*rig.machine.saved_settings.borrow(), "version = 1\n\n[graphics]\nfov = 80.0\n");
}

/// `OXOPS_ACCEPT=1` writes them.
#[test]
fn the_manuals_tables_are_those_of_the_registry() {
    const MARK: &str = "<!-- The rest is made from the registry by `./dev accept`. -->\n";
    let offline: Vec<_> = offline::built_in().summaries().cloned().collect();
    let client: Vec<_> = online::built_in().summaries().cloned().collect();
    let server = Server::commands();
    let only_in = |these: &[Summary], others: &[&[Summary]]| -> Vec<Summary> {
        these.iter().filter(|it| others.iter().all(|other| !other.contains(it))).cloned().collect()
    };
    let offline_only = only_in(&offline, &[&server, &client]);
    let table = |title: &str, commands: &[Summary], marks_owners: bool| {
        let rows = commands.iter().map(|it| {
            let note = if marks_owners && it.permission == Permission::Owner {
                "; not for a remote admin"
            } else {
                ""
            };
            format!("| `{}` | {}{note} |\n", it.usage.replace('|', "\\|"), it.about)
        });
        format!("\n## {title}\n\n| command | does |\n| --- | --- |\n{}", rows.collect::<String>())
    };
    let tables = [
        table(
            "Offline and on a server",
            &only_in(&offline, &[&offline_only, &only_in(&client, &[&server])]),
            true,
        ),
        table("Offline only", &offline_only, false),
        table("On a server only", &only_in(&server, &[&offline]), true),
        table("In every player's own game", &client, false),
    ];
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/console.md");
    let page = std::fs::read_to_string(path).unwrap();
    let wanted = format!("{}{MARK}{}", page.split_once(MARK).unwrap().0, tables.concat());
    if std::env::var_os("OXOPS_ACCEPT").is_some() {
        std::fs::write(path, wanted).unwrap();
    } else {
        assert_eq!(page, wanted);
    }
}

#[test]
fn commands_change_the_world_and_are_replayed() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    for line in ["FF", " stop ", "newobj 8", "teleport 1", "nodamage 0", "kill 99", "kill x", "nonsense"] {
        rig.console(line);
    }
    let world = rig.leave();
    assert!(
        world.switches().friendly_fire
            && world.switches().ai_stopped
            && world.switches().invincible.is_some()
    );
    assert_eq!(world.props().values().map(|prop| prop.kind).collect::<Vec<_>>(), [8]);
    assert!(world.player_human(PlayerId::FIRST).unwrap().position.z > 590.0);
    assert!(world.humans().values().all(|human| human.is_alive()));
}

#[test]
fn typing_does_not_move_the_player_and_escape_closes_the_console() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.press(&[Key::F11]);
    rig.hold(Key::W, 20);
    rig.press(&[Key::Escape]);
    assert!(rig.machine.window.is_mouse_captured());
    assert!(rig.leave().player_human(PlayerId::FIRST).unwrap().position.z < 1.0);
}

#[test]
fn reports_and_overlays_leave_the_world_alone() {
    let names = "help ver human result event config mif bd1 pd1 resinfo info tag radar view center map model \
                 inmap fog dark ss";
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    for line in names.split(' ').chain(["aiinfo 1", "sky 3", "help kill"]) {
        rig.console(line);
    }
    assert_eq!(rig.stored("screenshots").len(), 1);
    rig.hold(Key::W, 20);
    assert!(
        rig.leave().player_human(PlayerId::FIRST).unwrap().position.z < 1.0,
        "the free camera flew instead"
    );
}

#[test]
fn cheat_keys_need_their_function_key() {
    let mut rig = Machine::new().start(&[]);
    rig.play("");
    rig.press(&[Key::Up]);
    rig.send(Event::Key { key: Key::F9, down: true, repeat: false });
    rig.press(&[Key::Up, Key::Down]);
    assert_eq!(rig.leave().humans().values().count(), 4);
}

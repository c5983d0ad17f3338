//! However the game ends, the player keeps their recording; after a crash they get a report too.

use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::duel::{play_duel, unarmed_enemy, write_duel};
use crate::support::plugins::{compile, home_of};
use crate::support::{Display, Running, User, eventually};

/// A recording is written out every 33 ticks, so this is after the first time and before the second.
const TICK: u64 = 40;

/// A user with a mission that goes on for ever, and the command that plays it.
fn player(display: &Display) -> (User, Command) {
    let user = User::new();
    write_duel(&user, [0.0, 70.0], &unarmed_enemy());
    let command = play_duel(&user, display, &["audio.backend=null"]);
    (user, command)
}

fn play_a_while(command: &mut Command) -> Running {
    let mut game = Running::start(command);
    game.wait_for(&format!("player tick={TICK} "));
    game
}

/// The text of the report and the path of the replay, found where the game says they are.
fn remains(game: &mut Running) -> (String, PathBuf) {
    let [report, replay] = ["The report is ", "The replay so far is "]
        .map(|words| PathBuf::from(game.wait_for(words).strip_prefix(words).unwrap()));
    (std::fs::read_to_string(report).unwrap(), replay)
}

/// Verifies a replay, and gives its ticks and whether it was finished.
fn verify(user: &User, replay: &Path) -> (u64, bool) {
    let run = user.verify(replay);
    (run.summary()["ticks"].as_u64().unwrap(), !run.stderr.contains("cut short"))
}

#[track_caller]
fn ends_with_a_whole_replay(user: &User, mut game: Running) {
    game.ends_cleanly();
    assert!(matches!(verify(user, &user.only_file_in("replays")), (TICK.., true)));
    assert!(!user.data("crashes").exists());
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "a release build cannot be made to panic")]
fn a_panic_leaves_a_report_and_the_whole_replay() {
    let display = Display::start();
    let (user, mut command) = player(&display);
    let mut game = play_a_while(command.env("OXOPS_TEST_PANIC", "1"));
    let another_copys = std::fs::File::create(user.data("replays/other.oxr")).unwrap();
    another_copys.set_modified(std::time::SystemTime::now() + std::time::Duration::from_hours(1)).unwrap();
    display.point_at([160, 120]);
    display.xdotool("key F2");

    let (report, replay) = remains(&mut game);
    assert_eq!(game.child.wait().unwrap().code(), Some(101));
    for fact in [env!("CARGO_PKG_VERSION"), "renderer: gl", "OXOPS_TEST_PANIC", "host.rs"] {
        assert!(report.contains(fact), "no {fact:?} in\n{report}");
    }
    assert!(matches!(verify(&user, &replay), (TICK.., true)));
}

#[test]
fn a_fault_leaves_a_report_and_the_replay_up_to_the_last_second() {
    let display = Display::start();
    let (user, mut command) = player(&display);
    let fault = format!("-DIN_TICK=if (++calls == {TICK}) *(volatile int *)8 = 0");
    compile("tests/e2e/plugins/faulty.c", &[&fault], &home_of(&user, "faulty"));
    user.write(user.config_file(), "plugins.load = ['faulty']");
    let mut game = Running::start(&mut command);

    let (report, replay) = remains(&mut game);
    assert_eq!(game.child.wait().unwrap().signal(), Some(libc::SIGSEGV));
    assert!(report.contains("SIGSEGV") && report.contains("screen: play"), "{report}");
    assert!(matches!(verify(&user, &replay), (33, false)));
}

/// Plays with signals treated as this flag of `env` says. A background job inherits some as ignored, and the
/// tests may be run as one.
fn play_with_signals(display: &Display, flag: &str) -> (User, Running) {
    let (user, command) = player(display);
    let mut wrapped = Command::new("env");
    display.host(user.confine(&mut wrapped)).arg(flag).arg(command.get_program()).args(command.get_args());
    (user, play_a_while(&mut wrapped))
}

#[test]
fn ctrl_c_and_closing_the_terminal_finish_the_recording() {
    let display = Display::start();
    for signal in ["INT", "HUP"] {
        let (user, game) = play_with_signals(&display, "--default-signal=INT,HUP");
        game.signal(signal);
        ends_with_a_whole_replay(&user, game);
    }
}

#[test]
fn under_nohup_it_outlives_its_terminal() {
    let display = Display::start();
    let (_user, mut game) = play_with_signals(&display, "--ignore-signal=HUP");
    game.signal("HUP");
    game.catch_up();
    for _ in 0..10 {
        game.wait_for("player tick=");
    }
    game.terminate();
}

#[test]
fn closing_the_window_finishes_the_recording() {
    let display = Display::start();
    let (user, mut command) = player(&display);
    let game = play_a_while(&mut command);
    display.close_window();
    ends_with_a_whole_replay(&user, game);
}

#[test]
fn a_fatal_error_opens_a_box_only_for_a_player_who_gave_no_arguments() {
    let (user, display) = (User::new(), Display::start());
    user.write(user.config_file(), "[graphics]\nfov = 'wide'");
    let scripted = display.host(&mut user.command(["missions"])).output().unwrap();
    assert_eq!(scripted.status.code(), Some(1));

    let mut game = Running::start(display.host(&mut user.command([""; 0])));
    game.wait_for("graphics.fov");
    eventually("something on the screen", || {
        let mut count_colours = Command::new("import");
        display.host(&mut count_colours).args(["-silent", "-window", "root", "-format", "%k", "info:"]);
        String::from_utf8(count_colours.output().unwrap().stdout).unwrap().parse::<u32>().unwrap() > 1
    });
    assert!(game.child.try_wait().unwrap().is_none(), "the box waits to be dismissed");
    assert!(!user.data("crashes").exists());
}

//! The game in a real window, played with a real keyboard and mouse.

use std::io::Write;
use std::process::Stdio;

use crate::devices::{ENEMY_KIND, play_duel, write_duel};
use crate::support::{Display, Running, User};

/// A figure from the line in which the log tells how the player stands.
pub(crate) fn figure(line: &str, name: &str) -> Option<f32> {
    line.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='))?.parse().ok()
}

pub(crate) fn wait_for_figure(game: &mut Running, name: &str, passes: impl Fn(f32) -> bool) -> String {
    game.wait_until(name, |line| figure(line, name).is_some_and(&passes))
}

/// Puts the pointer at a pixel of the game's window. With no window manager, that also gives it the keys.
fn point_at(display: &Display, [x, y]: [u32; 2]) {
    display.xdotool(&format!("search --sync --name oxops mousemove --window %1 {x} {y}"));
}

#[test]
fn the_player_moves_fires_and_kills_and_the_recording_verifies() {
    let (user, display) = (User::new(), Display::start());
    // Behind the player and to the right, so that only turning the mouse brings it into the line of fire.
    write_duel(&user, [40.0, -40.0], &format!("[[tables.human]]\nid = {ENEMY_KIND}\nweapons = [0, 0]"));
    let mut game = Running::start(&mut play_duel(&user, &display, &["audio.backend=null"]));
    wait_for_figure(&mut game, "tick", |_| true);
    point_at(&display, [160, 120]);

    display.xdotool("keydown w");
    wait_for_figure(&mut game, "z", |z| z > 10.0);
    display.xdotool("keyup w");
    while figure(&wait_for_figure(&mut game, "kills", |_| true), "kills") == Some(0.0) {
        let line = wait_for_figure(&mut game, "tick", |_| true);
        let [x, z, yaw, pitch] = ["x", "z", "yaw", "pitch"].map(|name| figure(&line, name).unwrap());
        let errors = [(40.0 - x).atan2(-40.0 - z).to_degrees() - yaw, pitch + 2.0];
        // Half of the way, at four counts a degree: the last move may not have shown in the log yet.
        let [right, down] = errors.map(|degrees| (degrees * 2.0).clamp(-100.0, 100.0).round());
        display.xdotool(&format!("mousemove_relative -- {right} {down}"));
        if errors.iter().all(|error| error.abs() < 2.0) {
            display.xdotool("mousedown 1 sleep 0.2 mouseup 1");
        }
        assert!(figure(&line, "tick") < Some(4000.0), "the enemy was never hit: {line}");
    }
    game.terminate();

    let recording = std::fs::read_dir(user.data("replays")).unwrap().next().unwrap().unwrap().path();
    let summary =
        user.run(["replay".as_ref(), recording.as_os_str(), "--verify".as_ref()]).succeeds().summary();
    assert_eq!(summary["status"], "complete");
}

/// Starts the game at its opening, with one add-on whose enemy falls out of the world by itself.
fn start_at_the_opening(user: &User, display: &Display) -> Running {
    write_duel(user, [0.0, 900.0], "");
    user.write(
        user.config_file(),
        "log.level = 'debug'\naudio.backend = 'null'\ninput.gamepad = 'sdl'\n\
         [graphics]\nwidth = 640\nheight = 480\nrender_scale = 0.25\nframe_cap = 20",
    );
    let mut command = user.command(["--data", "game"]);
    let mut game = Running::start(
        display.host(&mut command).env("OXOPS_PAD_SCRIPT", "/dev/stdin").stdin(Stdio::piped()),
    );
    game.wait_for("screen: opening");
    point_at(display, [500, 400]);
    game
}

/// What the log says after each step from the opening, through a mission, and back to the menu.
const WALK: [&str; 8] = [
    "screen: menu",
    "add-ons: 1",
    "tab: 2",
    "screen: briefing",
    "screen: result",
    "screen: missions",
    "screen: menu",
    "screen: roguelike",
];

#[test]
fn every_screen_is_walked_by_keyboard() {
    let (user, display) = (User::new(), Display::start());
    let mut game = start_at_the_opening(&user, &display);
    let steps = ["Return", "Return", "Page_Up", "Return", "Return", "Escape", "Escape", "Down Return"];
    for (keys, outcome) in steps.into_iter().zip(WALK) {
        display.xdotool(&format!("key {keys}"));
        game.wait_for(outcome);
    }
    game.terminate();
}

#[test]
fn every_screen_is_walked_by_mouse() {
    let (user, display) = (User::new(), Display::start());
    let mut game = start_at_the_opening(&user, &display);
    let steps =
        [[320, 240], [100, 158], [225, 98], [100, 134], [320, 240], [100, 254], [122, 445], [100, 186]];
    for (pixel, outcome) in steps.into_iter().zip(WALK) {
        point_at(&display, pixel);
        display.xdotool("click 1");
        game.wait_for(outcome);
    }
    game.terminate();
}

#[test]
fn every_screen_is_walked_by_pad() {
    let (user, display) = (User::new(), Display::start());
    let mut game = start_at_the_opening(&user, &display);
    let mut script = game.child.stdin.take().unwrap();
    writeln!(script, "plug").unwrap();
    let steps = ["south", "south", "left_shoulder", "south", "south", "east", "east", "dpad_down\ntap south"];
    for (button, outcome) in steps.into_iter().zip(WALK) {
        writeln!(script, "tap {button}").unwrap();
        game.wait_for(outcome);
    }
    game.terminate();
}

#[test]
fn a_truncated_or_missing_map_is_named_before_any_window_opens() {
    let user = User::new();
    write_duel(&user, [0.0, 70.0], "");
    let map = user.path("game/addon/duel.bd1");
    std::fs::write(&map, &std::fs::read(&map).unwrap()[..500]).unwrap();
    user.run(["game/addon/duel.mif"]).is_refused_with(&["duel.bd1", "ends"]);
    std::fs::remove_file(map).unwrap();
    user.run(["game/addon/duel.mif"]).is_refused_with(&["duel.bd1", "no such file"]);
}

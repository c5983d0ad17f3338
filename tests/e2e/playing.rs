//! The game in a real window, played with a real keyboard and mouse.

use std::io::Write;
use std::process::Stdio;

use oxops_i18n::Msg;

use crate::support::duel::{latest_of_the_player, play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Running, User, figure};

#[test]
fn the_player_moves_fires_and_kills_and_the_recording_verifies() {
    let (user, display) = (User::new(), Display::start());
    // Behind the player and to the right, so that only turning the mouse brings it into the line of fire.
    write_duel(&user, [40.0, -40.0], &unarmed_enemy());
    let mut game = Running::start(&mut play_duel(&user, &display, &["audio.backend=null"]));
    game.wait_for("player tick=");
    display.point_at([160, 120]);

    // In short steps, as a key that a busy test held too long would carry the player out of range.
    while latest_of_the_player(&mut game).is_some_and(|line| figure(&line, "z") < Some(5.0)) {
        display.xdotool("keydown w sleep 0.2 keyup w");
    }
    while let Some(line) = latest_of_the_player(&mut game) {
        let [x, z, yaw, pitch] = ["x", "z", "yaw", "pitch"].map(|name| figure(&line, name).unwrap());
        let errors = [(40.0 - x).atan2(-40.0 - z).to_degrees() - yaw, pitch + 2.0];
        // Half of the way, at four counts a degree.
        let [right, down] = errors.map(|degrees| (degrees * 2.0).clamp(-100.0, 100.0).round());
        display.xdotool(&format!("mousemove_relative -- {right} {down}"));
        if errors.iter().all(|error| error.abs() < 2.0) {
            display.xdotool("mousedown 1 sleep 0.2 mouseup 1");
        }
    }
    game.terminate();

    assert_eq!(user.verify(&user.only_file_in("replays")).summary()["status"], "complete");
}

/// Starts the game at its opening, with one add-on whose enemy falls out of the world by itself.
fn start_at_the_opening(user: &User, display: &Display, variables: &[&str]) -> Running {
    write_duel(user, [0.0, 900.0], "");
    user.write(
        user.config_file(),
        "log.level = 'debug'\naudio.backend = 'null'\ninput.gamepad = 'sdl'\n\
         [graphics]\nwidth = 640\nheight = 480\nrender_scale = 0.25\nframe_cap = 20",
    );
    let mut command = user.command(["--data", "game"]);
    command.envs(variables.iter().map(|name| (name, "1")));
    let mut game = Running::start(
        display.host(&mut command).env("OXOPS_PAD_SCRIPT", "/dev/stdin").stdin(Stdio::piped()),
    );
    game.wait_for("screen: opening");
    display.point_at([500, 400]);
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
    let mut game = start_at_the_opening(&user, &display, &[]);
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
    let mut game = start_at_the_opening(&user, &display, &["OXOPS_LOG_LABELS"]);
    let say = |id| Some(oxops_languages::english().say(Msg(id)));
    // A click anywhere ends the opening.
    let labels = [
        None,
        say("menu-missions"),
        say("missions-add-ons"),
        Some("Duel"),
        say("briefing-begin"),
        say("common-back-to-the-menu"),
        say("common-back"),
        say("menu-roguelike"),
    ];
    for (label, outcome) in labels.into_iter().zip(WALK) {
        label.into_iter().for_each(|label| display.point_at(game.wait_for_label(label)));
        display.xdotool("click 1");
        game.wait_for(outcome);
    }
    game.terminate();
}

#[test]
fn every_screen_is_walked_by_pad() {
    let (user, display) = (User::new(), Display::start());
    let mut game = start_at_the_opening(&user, &display, &[]);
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

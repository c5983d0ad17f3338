//! The gilrs back end, reading a pad that is made up below it, at the kernel's interface.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use crate::support::duel::{latest_of_the_player, play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Running, User, figure, stand_ins};

/// Two versions of one pad, of which gilrs's database has the first.
const KNOWN: &str = "3:45e:b12:517";
const UNKNOWN: &str = "3:45e:b12:518";

/// A control, as the type and the code of its events.
type Control = (u16, u16);
const A: Control = (1, 0x130);
const B: Control = (1, 0x131);
const X: Control = (1, 0x133);
const START: Control = (1, 0x13b);
const LEFT_Y: Control = (3, 1);
const Z: Control = (3, 2);
const RIGHT_X: Control = (3, 3);
const RIGHT_Z: Control = (3, 5);
const GAS: Control = (3, 9);
const HAT_Y: Control = (3, 0x11);

struct Pad(File);

impl Pad {
    /// The first is `PAD`, and the others are `PAD1` to `PAD3`.
    fn plug(user: &User, command: &mut Command, variable: &str) -> Self {
        let pipe = user.path(variable);
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        command.env(variable, &pipe);
        Self(File::options().read(true).write(true).open(pipe).unwrap())
    }

    /// Writes a `struct input_event` with no time, and then the one of zeros that ends a report.
    fn set(&mut self, (kind, code): Control, value: i32) {
        let mut report = vec![0; size_of::<libc::timeval>()];
        report.extend([kind.to_ne_bytes(), code.to_ne_bytes()].as_flattened());
        report.extend(value.to_ne_bytes());
        report.resize(2 * report.len(), 0);
        self.0.write_all(&report).unwrap();
    }

    fn tap(&mut self, control: Control, value: i32) {
        self.set(control, value);
        self.set(control, 0);
    }
}

fn with_pads(user: &User, display: &Display, id: &str) -> Command {
    let mut command = play_duel(user, display, &["audio.backend=null"]);
    command.env("LD_PRELOAD", stand_ins::build(user, "evdev_pad.c", "pad.so")).env("PAD_ID", id);
    command
}

/// A duel with an enemy who is out of the line of fire.
fn start(user: &User, display: &Display, id: &str, variables: &[&str]) -> (Running, Pad) {
    write_duel(user, [200.0, -200.0], &unarmed_enemy());
    let mut command = with_pads(user, display, id);
    let pad = Pad::plug(user, command.envs(variables.iter().map(|name| (name, "1"))), "PAD");
    let mut game = Running::start(&mut command);
    game.wait_for("gamepad plugged in");
    game.wait_for("player tick=");
    (game, pad)
}

fn player(game: &mut Running, name: &str) -> f32 {
    figure(&latest_of_the_player(game).unwrap(), name).unwrap()
}

#[test]
fn the_dpad_steps_through_menus_each_time_that_it_is_pressed() {
    let display = Display::start();
    for id in [KNOWN, UNKNOWN] {
        let user = User::new();
        let (mut game, mut pad) = start(&user, &display, id, &[]);
        // Each walk ends on the sixth of eight rows only if every press counts once. The last also rocks it over.
        for walk in
            [&[1, 0, 1, 0, 1, 0, 1, 0, 1, 0][..], &[-1, 0, -1, 0, -1, 0], &[-1, 1, -1, 0, -1, 0, -1, 0]]
        {
            pad.tap(START, 1);
            game.wait_for("screen: pause");
            walk.iter().for_each(|&way| pad.set(HAT_Y, way));
            pad.tap(A, 1);
            assert!(game.wait_for("screen: ").contains("screen: options"), "{id}: {walk:?}");
            pad.tap(B, 1);
            game.wait_for("screen: ");
            pad.tap(B, 1);
            game.wait_for("input mode: Some(Captured)");
        }
        game.terminate();
    }
}

#[test]
fn any_pad_looks_walks_and_fires_and_a_shot_rumbles_briefly() {
    let display = Display::start();
    for (id, variables, (look, right, centre), trigger) in [
        (KNOWN, &[][..], (RIGHT_X, 32767, 0), RIGHT_Z),
        (UNKNOWN, &[], (RIGHT_X, 32767, 0), RIGHT_Z),
        (UNKNOWN, &["PAD_HID"], (Z, 255, 127), GAS),
    ] {
        let user = User::new();
        let (mut game, mut pad) = start(&user, &display, id, variables);
        pad.tap(trigger, 255);
        // 80 ms, to the nearest of gilrs's steps.
        assert_eq!(figure(&game.wait_for("pad: rumble"), "ms"), Some(100.0), "{id} {variables:?}");
        pad.set(LEFT_Y, -32768);
        game.wait_for_figure("z", |z| z > 5.0);
        pad.set(LEFT_Y, 0);
        pad.set(look, right);
        game.wait_for_figure("yaw", |yaw| yaw.abs() > 5.0);
        pad.set(look, centre);
        assert_eq!(player(&mut game, "yaw"), player(&mut game, "yaw"));
        assert_eq!(player(&mut game, "shots"), 1.0);
        game.terminate();
    }
}

#[test]
fn x_is_the_left_button_of_an_unknown_pad_too() {
    let (user, display) = (User::new(), Display::start());
    user.write(user.config_file(), "[bindings]\npause = [\"pad:west\"]\nreload = []");
    let (mut game, mut pad) = start(&user, &display, UNKNOWN, &[]);
    pad.tap(X, 1);
    game.wait_for("screen: pause");
    game.terminate();
}

#[test]
fn an_axis_that_rests_at_its_end_does_not_turn_the_view() {
    let (user, display) = (User::new(), Display::start());
    let (mut game, mut pad) = start(&user, &display, UNKNOWN, &[]);
    let yaw = player(&mut game, "yaw");
    [-32768, -32700, -32768].into_iter().for_each(|value| pad.set(RIGHT_X, value));
    assert_eq!(player(&mut game, "yaw"), yaw);
    pad.tap(RIGHT_Z, 255);
    game.wait_for_figure("shots", |shots| shots > 0.0);
    assert_eq!(player(&mut game, "yaw"), player(&mut game, "yaw"));
    game.terminate();
}

#[test]
fn four_pads_win_a_mission_in_split_screen_and_its_replay_verifies() {
    let (user, display) = (User::new(), Display::start());
    let goal = r#"
        [zone.far]
        position = [0, 10, 220]
        size = [400, 20, 360]
        [[trigger]]
        when = { count = "far", at_least = 4 }
        do = "win"
    "#;
    write_duel(&user, [200.0, -200.0], &(unarmed_enemy() + goal));
    let mut command = with_pads(&user, &display, KNOWN);
    let mut pads = ["PAD", "PAD1", "PAD2", "PAD3"].map(|name| Pad::plug(&user, &mut command, name));
    let mut game = Running::start(&mut command);
    game.wait_for("player tick=");
    pads[0].tap(START, 1);
    game.wait_for("screen: pause");
    (0..5).for_each(|_| pads[0].tap(HAT_Y, -1));
    pads[0].tap(A, 1);
    game.wait_for("screen: seats");
    for pad in &mut pads {
        pad.tap(A, 1);
        game.wait_for("seats taken");
    }
    pads[3].tap(A, 1);
    game.wait_for("screen: briefing");
    pads[3].tap(A, 1);
    let recording = game.wait_for("recording path=");
    game.wait_for("player tick=");
    pads.iter_mut().for_each(|pad| pad.set(LEFT_Y, -32768));
    game.wait_for("verdict: complete");
    game.terminate();

    let summary = user.verify(&user.data(recording.split('"').nth(1).unwrap())).summary();
    assert_eq!(summary["status"], "complete");
}

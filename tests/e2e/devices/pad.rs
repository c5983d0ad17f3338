//! A mission played with nothing but SDL's virtual gamepad.

use std::io::Write;
use std::process::Stdio;

use crate::support::duel::{play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Running, User};

#[test]
fn a_mission_is_won_with_a_pad_that_is_unplugged_on_the_way() {
    let (user, display) = (User::new(), Display::start());
    // A mission starts looking 30 degrees down, so bullets reach this enemy only after a run towards it.
    write_duel(&user, [0.0, 70.0], &(unarmed_enemy() + "hp = 1"));
    let mut command = play_duel(&user, &display, &["input.gamepad=sdl", "audio.backend=null"]);
    let mut game = Running::start(command.env("OXOPS_PAD_SCRIPT", "/dev/stdin").stdin(Stdio::piped()));
    let mut script = game.child.stdin.take().unwrap();
    game.wait_for("screen: play");

    let steps = [
        ("plug\ntap south\nunplug", "screen: pause"),
        ("plug\ntap south", "screen: play"),
        ("tap start", "screen: pause"),
        ("tap east", "screen: play"),
        ("axis left_y 1\naxis right_trigger 1", "verdict: complete"),
        ("axis left_y 0\naxis right_trigger 0", "screen: result"),
    ];
    for (lines, outcome) in steps {
        writeln!(script, "{lines}").unwrap();
        game.wait_for(outcome);
    }
    game.terminate();
}

//! The terminal port, in a pseudo-terminal.

use std::fs::File;
use std::io::Write;

use crate::support::duel::{unarmed_enemy, write_duel};
use crate::support::plugins::user_with;
use crate::support::{Running, User, figure, signal};

/// Starts a mission. The terminal's screen goes to the file `screen`, and the game's process id to `pid`.
fn play() -> (User, Running) {
    let user = user_with(&["software"]);
    write_duel(&user, [0.0, 300.0], &unarmed_enemy());
    user.write(
        user.config_file(),
        "log.level = 'debug'\naudio.backend = 'null'\ngraphics.platform = 'terminal'\ngraphics.frame_cap = 20",
    );
    user.write("play", "echo $$ >pid; exec oxops game/addon/duel.mif");
    let mut command = user.terminal("sh play");
    let game = Running::start(command.stdout(File::create(user.path("screen")).unwrap()));
    (user, game)
}

#[test]
fn the_game_is_played_by_keys_and_drawn_in_half_blocks() {
    let (user, mut game) = play();
    let mut keys = game.child.stdin.take().unwrap();

    game.wait_for_figure("tick", |_| true);
    for (key, name) in [("w", "z"), ("f", "shots")] {
        game.wait_until(name, |line| {
            keys.write_all(key.as_bytes()).unwrap();
            figure(line, name).is_some_and(|value| value > 2.0)
        });
    }
    keys.write_all(b"\x03").unwrap();
    game.ends_cleanly();

    let screen = std::fs::read_to_string(user.path("screen")).unwrap();
    let last_row = screen.rsplit("\x1b[20;1H").next().unwrap();
    assert_eq!(last_row.matches('▀').count(), 60);
    assert!(last_row.contains("\x1b[?1049l"), "the terminal's own screen is back");
}

#[test]
fn sigterm_and_closing_the_terminal_save_as_quitting_does() {
    for is_closed in [false, true] {
        let (user, mut game) = play();
        game.wait_for_figure("tick", |tick| tick > 5.0);
        if is_closed {
            game.child.kill().unwrap();
        } else {
            let pid = std::fs::read_to_string(user.path("pid")).unwrap();
            assert!(signal(pid.trim().parse().unwrap(), "TERM"));
        }
        // The game holds the log open until it ends.
        game.find("its end", |_| false);
        let complaint =
            game.log.iter().find(|line| line.starts_with("error:") || line.starts_with("warning:"));
        assert_eq!(complaint, None);
        let played = game.log.iter().rev().find_map(|line| figure(line, "tick")).unwrap();
        let verified = user.verify(&user.only_file_in("replays"));
        assert!(verified.summary()["ticks"].as_f64() >= Some(played.into()), "{played}: {verified:?}");
        assert_eq!(verified.stderr, "");
        let screen = std::fs::read(user.path("screen")).unwrap();
        assert!(is_closed || screen.ends_with(b"\x1b[?1049l"), "the terminal's own screen is back");
    }
}

//! The terminal port, in a pseudo-terminal.

use std::fs::File;
use std::io::Write;
use std::process::Stdio;

use crate::devices::{ENEMY_KIND, write_duel};
use crate::playing::{figure, wait_for_figure};
use crate::plugins::user_with;
use crate::support::{Running, wrapper};

#[test]
fn the_game_is_played_by_keys_and_drawn_in_half_blocks() {
    let user = user_with(&["software"]);
    write_duel(&user, [0.0, 300.0], &format!("[[tables.human]]\nid = {ENEMY_KIND}\nweapons = [0, 0]"));
    user.write(
        user.config_file(),
        "log.level = 'debug'\naudio.backend = 'null'\ngraphics.platform = 'terminal'\ngraphics.frame_cap = 20",
    );
    // `script` makes the terminal. The log goes round it, on descriptor 3.
    let oxops = user.command([""; 0]);
    let mut command = wrapper("sh", &oxops);
    command
        .args(["-c", r#"exec script -qec 'stty cols 60 rows 20; exec "$OXOPS" game/addon/duel.mif 2>&3' /dev/null 3>&2"#])
        .env("OXOPS", oxops.get_program())
        .env("SHELL", "/bin/sh")
        .stdin(Stdio::piped())
        .stdout(File::create(user.path("screen")).unwrap());
    let mut game = Running::start(&mut command);
    let mut keys = game.child.stdin.take().unwrap();

    wait_for_figure(&mut game, "tick", |_| true);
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

//! The terminal port, in a pseudo-terminal.

use std::fs::File;
use std::io::Write;

use crate::support::duel::{unarmed_enemy, write_duel};
use crate::support::plugins::user_with;
use crate::support::{Running, figure};

#[test]
fn the_game_is_played_by_keys_and_drawn_in_half_blocks() {
    let user = user_with(&["software"]);
    write_duel(&user, [0.0, 300.0], &unarmed_enemy());
    user.write(
        user.config_file(),
        "log.level = 'debug'\naudio.backend = 'null'\ngraphics.platform = 'terminal'\ngraphics.frame_cap = 20",
    );
    let mut command = user.terminal("oxops game/addon/duel.mif");
    let mut game = Running::start(command.stdout(File::create(user.path("screen")).unwrap()));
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

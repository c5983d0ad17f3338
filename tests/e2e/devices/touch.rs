//! A mission played with SDL's touch events, which it makes from the mouse when it is asked to.

use oxops_view::Symbol;

use crate::support::duel::{play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Running, User};

#[test]
fn a_finger_walks_and_pauses() {
    let (user, display) = (User::new(), Display::start());
    write_duel(&user, [300.0, -300.0], &unarmed_enemy());
    let mut command = play_duel(&user, &display, &["audio.backend=null"]);
    let mut game = Running::start(command.env("SDL_MOUSE_TOUCH_EVENTS", "1").env("OXOPS_LOG_LABELS", "1"));
    game.wait_for("screen: play");
    // The controls show only after a touch, and anywhere on the left half is the move stick.
    display.point_at([120, 150]);
    game.wait_for("player tick=");

    display.xdotool("mousedown 1");
    display.point_at([120, 90]);
    game.wait_for_figure("z", |z| z > 20.0);
    let pause = game.wait_for_label(&Symbol::TouchPause.character().to_string());
    display.xdotool("mouseup 1");
    display.point_at(pause);
    display.xdotool("click 1");
    game.wait_for("screen: pause");
    game.terminate();
}

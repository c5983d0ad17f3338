//! A panic in any call switches the plugin off, and the game goes on or falls back.

use super::{MISSION, run, short_game};
use crate::support::plugins::user_with;
use crate::support::{Display, Finished, Running};

const LOAD: &str = "plugins.load=testbed";

fn trap(call: &str) -> String {
    format!("plugin.testbed.panic_in={call}")
}

#[track_caller]
fn is_reported_once(finished: &Finished, call: &str) {
    let is_report = |line: &&str| {
        line.starts_with("warning: the plugin `testbed`") && line.contains(&format!("trapped in {call}"))
    };
    assert_eq!(finished.stderr.lines().filter(is_report).count(), 1, "{finished:#?}");
}

#[test]
fn the_game_plays_on_and_reports_no_crash() {
    let user = user_with(&["testbed"]);
    for call in ["new", "drives", "think", "roll", "tick", "files", "drop"] {
        let (_, finished) = short_game(&user, &[LOAD, &trap(call)]);
        assert_eq!(finished.summary()["ticks"], 20);
        is_reported_once(&finished, call);
        assert!(!user.data("crashes").exists(), "a panic in {call} left a crash report");
    }
}

#[test]
fn a_lesser_mistake_gets_one_warning() {
    let user = user_with(&["testbed"]);
    for (mistake, warning) in
        [("error", "says: out of luck"), ("refusal", "found [NaN, NaN, NaN]"), ("turn", "angle that is NaN")]
    {
        let log = short_game(&user, &[LOAD, &format!("plugin.testbed.mistake={mistake}")]).1.stderr;
        assert_eq!(log.matches(warning).count(), 1, "{log}");
    }
}

#[test]
fn a_picture_is_drawn_by_another_renderer() {
    let user = user_with(&["testbed"]);
    let shot = |call: &str| {
        let line = format!("shot {MISSION} --size 32x24 --out shot.png");
        run(&user, &line, &["graphics.renderer=testbed", &trap(call)]).succeeds()
    };
    assert_eq!(shot("nothing").summary()["renderer"], "testbed");
    assert!(shot("new").stderr.contains("falling back from the renderer `testbed`"));
    for call in ["open_graphics", "create_mesh", "read_pixels"] {
        let finished = shot(call);
        assert_eq!(finished.summary()["renderer"], "vulkan");
        is_reported_once(&finished, call);
    }
}

#[test]
fn a_window_is_taken_over_by_another_renderer() {
    let (user, display) = (user_with(&["testbed"]), Display::start());
    for call in ["create_pipeline", "render"] {
        let settings = [
            "log.level=info",
            "audio.backend=null",
            "graphics.renderer=testbed",
            "graphics.width=320",
            "graphics.height=240",
            &trap(call),
        ];
        let mut command =
            user.command(settings.into_iter().flat_map(|setting| ["--set", setting]).chain([MISSION]));
        let mut game = Running::start(display.host(&mut command));
        game.wait_for("is switched off");
        game.wait_until("another renderer", |line| line.contains("renderer: ") && !line.contains("testbed"));
        game.terminate();
        assert!(!user.data("crashes").exists(), "a panic in {call} left a crash report");
    }
}

//! The editor in a real window, used with a real keyboard and mouse.

use crate::support::duel::latest_of_the_player;
use crate::support::{Display, Running, User, figure};

/// The world units from the top of the top view to its bottom, in an empty mission.
const TOP_VIEW_HEIGHT: f32 = 400.0;
/// The editor's first enemy is of this kind. Unarmed it would run away, so it gets a gun that does no harm.
const HARMLESS_GUARD: &str =
    "[[human]]\nid = 12\nweapons = [0, 25]\n[[weapon]]\nid = 25\nlike = 3\ndamage = 0";

/// Levels the gun and fires down the corridor until the mission is decided.
fn fight(display: &Display, game: &mut Running) {
    while let Some(line) = latest_of_the_player(game) {
        let [yaw, pitch] = ["yaw", "pitch"].map(|name| figure(&line, name).unwrap());
        let errors = [-yaw, pitch + 2.0];
        let [right, down] = errors.map(|degrees| (degrees * 3.0).clamp(-100.0, 100.0).round());
        display.xdotool(&format!("mousemove_relative -- {right} {down}"));
        if errors.iter().all(|error| error.abs() < 3.0) {
            display.xdotool("mousedown 1 sleep 0.3 mouseup 1");
        }
    }
}

#[test]
fn a_room_with_a_patrol_is_built_saved_played_and_won() {
    let (user, display) = (User::new(), Display::start());
    user.write(
        user.config_file(),
        "log.level = 'debug'\naudio.backend = 'null'\n[graphics]\nrenderer = 'gl'\nfullscreen = false\n\
         width = 880\nheight = 500\nrender_scale = 0.25\nframe_cap = 20",
    );
    user.write(user.config_file().with_file_name("tables.toml"), HARMLESS_GUARD);
    let mut game = Running::start(display.host(&mut user.command(["edit"])));
    let view = game.wait_for("top view:");
    let [left, top, width, height] = ["x", "y", "width", "height"].map(|name| figure(&view, name).unwrap());
    let window = display.window();
    let at = |x: f32, z: f32| {
        let scale = height / TOP_VIEW_HEIGHT;
        format!(
            "mousemove --window {window} {:.0} {:.0}",
            left + width / 2.0 + x * scale,
            top + height / 2.0 - z * scale
        )
    };
    let mut step = |hands: String, result: &str| {
        display.xdotool(&hands);
        game.wait_for(result);
    };

    step(format!("{} key Return", at(0.0, 0.0)), "opened: New mission");
    step(
        format!("key 5 {} mousedown 1 {} mouseup 1", at(-10.0, -40.0), at(10.0, 90.0)),
        "edited: editor-tool-build",
    );
    step(format!("key 8 {} click 1", at(0.0, -30.0)), "edited: editor-tool-place");
    step(format!("{} click 1", at(0.0, 20.0)), "edited: editor-tool-place");
    step(format!("key 9 {} click 1", at(0.0, 80.0)), "edited: editor-tool-path");
    step(format!("{} click 1", at(0.0, 50.0)), "edited: editor-tool-path");
    step("key ctrl+s".into(), "dialog: editor-save-as");
    step("key Return".into(), "mission: saved");
    step("key F5".into(), "screen: play");
    fight(&display, &mut game);
    assert!(game.log.iter().any(|line| line.contains("verdict: complete")));
    display.xdotool("key Escape");
    game.wait_for("screen: editor");
    // With nothing unsaved, it goes without asking.
    game.terminate();

    let report =
        user.run(["check".as_ref(), user.data("addon/new-mission.mif").as_os_str(), "--json".as_ref()]);
    let report = report.succeeds().summary();
    assert_eq!((&report["blocks"], &report["points"]), (&5.into(), &6.into()), "{report}");
    assert_eq!(report["problems"], serde_json::json!([]));
}

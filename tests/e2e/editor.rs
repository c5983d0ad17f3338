//! The editor in a real window, used with a real keyboard and mouse.

use crate::support::{Display, Running, User};

/// The world units from the top of the top view to its bottom, in an empty mission.
const TOP_VIEW_HEIGHT: f32 = 400.0;
/// The guard shoots back, so an attempt may be lost.
const ATTEMPTS: u32 = 8;

fn figure(line: &str, name: &str) -> f32 {
    let value = line.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    value.and_then(|value| value.parse().ok()).unwrap_or_else(|| panic!("no {name} in {line}"))
}

/// Levels the gun and fires down the corridor until the mission is decided, and says whether it was won.
fn fight(display: &Display, game: &mut Running) -> bool {
    loop {
        let mut line = String::new();
        // Two lines, so that the last move of the mouse shows in the second.
        for _ in 0..2 {
            line = game
                .wait_until("the fight", |line| line.contains("player tick=") || line.contains("mission "));
            if !line.contains("player tick=") {
                return line.contains("mission complete");
            }
        }
        let errors = [-figure(&line, "yaw"), figure(&line, "pitch") + 2.0];
        let [right, down] = errors.map(|degrees| (degrees * 3.0).clamp(-100.0, 100.0).round());
        display.xdotool(&format!("mousemove_relative -- {right} {down}"));
        if errors.iter().all(|error| error.abs() < 3.0) {
            display.xdotool("mousedown 1 sleep 0.3 mouseup 1");
        }
        if figure(&line, "tick") > 600.0 {
            return false;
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
    let mut game = Running::start(display.host(&mut user.command(["edit"])));
    let view = game.wait_for("top view:");
    let [left, top, width, height] = ["x", "y", "width", "height"].map(|name| figure(&view, name));
    let window = display.xdotool("search --sync --name oxops");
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
    step(format!("key 5 {} mousedown 1 {} mouseup 1", at(-10.0, -40.0), at(10.0, 90.0)), "edited: Build");
    step(format!("key 8 {} click 1", at(0.0, -30.0)), "edited: Place");
    step(format!("{} click 1", at(0.0, 20.0)), "edited: Place");
    step(format!("key 9 {} click 1", at(0.0, 80.0)), "edited: Path");
    step(format!("{} click 1", at(0.0, 50.0)), "edited: Path");
    step("key ctrl+s".into(), "dialog: Save as");
    step("key Return".into(), "Saved ");

    let is_won = (0..ATTEMPTS).any(|_| {
        display.xdotool("key F5");
        game.wait_for("screen: play");
        let is_won = fight(&display, &mut game);
        display.xdotool("key Escape");
        game.wait_for("screen: editor");
        is_won
    });
    assert!(is_won);
    // With nothing unsaved, it goes without asking.
    game.terminate();

    let report =
        user.run(["check".as_ref(), user.data("addon/new-mission.mif").as_os_str(), "--json".as_ref()]);
    let report = report.succeeds().summary();
    assert_eq!((&report["blocks"], &report["points"]), (&5.into(), &6.into()), "{report}");
    assert_eq!(report["problems"], serde_json::json!([]));
}

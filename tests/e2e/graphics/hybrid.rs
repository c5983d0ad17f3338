//! A laptop with a card that Vulkan lists, and that cannot show a window.

use std::process::Command;

use crate::support::duel::{play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Finished, Running, User, stand_ins};

fn play(user: &User, display: &Display, renderer: &str, habit: &str) -> Command {
    write_duel(user, [0.0, 70.0], &unarmed_enemy());
    let mut command = play_duel(
        user,
        display,
        &[&format!("graphics.renderer={renderer}"), "audio.backend=null", "graphics.quality=low"],
    );
    stand_ins::vulkan_driver(user, &mut command, &["VK_AS_GPU", habit]);
    command
}

#[test]
fn auto_goes_on_to_the_next_card_and_then_to_gl() {
    let display = Display::start();
    for (habit, warning, renderer) in [
        ("VK_BAD_FIRST_CARD", "a better Vulkan device failed", "vulkan"),
        ("VK_NO_SWAPCHAIN", "falling back to gl", "gl"),
        ("VK_NO_PRESENT", "falling back to gl", "gl"),
    ] {
        let user = User::new();
        let mut game = Running::start(&mut play(&user, &display, "auto", habit));
        game.wait_for(warning);
        game.wait_for(&format!("renderer: {renderer}"));
        game.wait_for_figure("tick", |tick| tick > 0.0);
        game.terminate();
        assert!(!game.log.iter().any(|line| line.contains("a new renderer")), "{:#?}", game.log);
    }
}

#[test]
fn vulkan_by_name_is_refused_with_the_cause() {
    let (user, display) = (User::new(), Display::start());
    let finished: Finished = play(&user, &display, "vulkan", "VK_NO_SWAPCHAIN").output().unwrap().into();
    finished.is_refused_with(&["`vulkan`", "cannot start", "making the window's images"]);
}

#[test]
fn doctor_tries_a_window_as_the_game_does() {
    let (user, display) = (User::new(), Display::start());
    let doctor = |habits| {
        let mut command = user.command(["doctor"]);
        stand_ins::vulkan_driver(&user, display.host(&mut command), habits);
        Finished::from(command.output().unwrap()).succeeds().stdout
    };
    let report = doctor(&["VK_AS_GPU", "VK_NO_SWAPCHAIN"]);
    assert!(report.contains("vulkan: not available") && report.contains("auto: gl on"), "{report}");
    let report = doctor(&["VK_AS_GPU"]);
    assert!(report.contains("auto: vulkan on"), "{report}");
    let report = user.run(["doctor"]).stdout;
    assert!(report.contains("no window was tried"), "{report}");
}

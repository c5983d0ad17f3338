//! `graphics.renderer`: what is picked, and what the user is told when a driver is missing.

use crate::support::{Display, Finished, Running, User, project};

const MISSION: &str = "tests/inputs/missions/utf8-bom/addon/mission.mif";
/// Variables that hide a driver when they name a file that is not there.
const VULKAN: &str = "VK_ICD_FILENAMES";
const GL: &str = "__EGL_VENDOR_LIBRARY_FILENAMES";

fn shot(renderer: &str, hidden: &[&str]) -> Finished {
    let user = User::new();
    let mut command = user.command(["shot", "--out", "shot.png", "--size", "64x48", "--set"]);
    command.arg(format!("graphics.renderer={renderer}")).arg(project(MISSION));
    command.envs(hidden.iter().map(|variable| (variable, user.path("absent.json"))));
    command.output().unwrap().into()
}

#[test]
fn auto_prefers_vulkan() {
    let finished = shot("auto", &[]).succeeds();
    assert_eq!(finished.summary()["renderer"], "vulkan");
    assert!(!finished.stderr.contains("falling back"), "{finished:#?}");
}

#[test]
fn auto_falls_back_to_gl_and_says_why() {
    let finished = shot("auto", &[VULKAN]).succeeds();
    assert_eq!(finished.summary()["renderer"], "gl");
    assert!(finished.stderr.contains("no Vulkan driver is installed"), "{finished:#?}");
}

#[test]
fn auto_prefers_a_graphics_card_to_a_vulkan_on_the_cpu() {
    let (user, display) = (User::new(), Display::start());
    let mut command = user.command(["--set", "log.level=info", "--set", "audio.backend=null"]);
    // Mesa's way to give its software driver another name.
    command.env("force_gl_renderer", "A Card").env("LIBGL_ALWAYS_SOFTWARE", "1");
    let mut game = Running::start(display.host(command.arg(project(MISSION))));
    let chosen = game.wait_for("renderer: ");
    // A machine with a real card keeps its Vulkan.
    assert!(chosen.contains("gl on A Card") || !chosen.contains("llvmpipe"), "{chosen}");
    game.terminate();
}

#[test]
fn a_renderer_that_cannot_start_is_an_error_with_its_cause() {
    shot("vulkan", &[VULKAN]).is_refused_with(&["`vulkan`", "no Vulkan driver is installed"]);
    shot("gl", &[GL]).is_refused_with(&["`gl`", "OpenGL"]);
    shot("auto", &[VULKAN, GL]).is_refused_with(&["vulkan cannot start", "gl cannot start"]);
    shot("metal", &[]).is_refused_with(&["`metal`", "auto, vulkan, gl"]);
}

//! The core options: only what the front end must know of. All else is in the game's own Options.

use libretro_core::{CoreOptionDefinition, CoreOptionValue, CoreOptions, Environment};
use oxops_frontend::port::graphics::Size;

const RENDERER: &str = "oxops_renderer";
const RESOLUTION: &str = "oxops_resolution";

pub(crate) const USUAL_SIZE: Size = Size::new(960, 540);
pub(crate) const MAX_SIZE: Size = Size::new(1920, 1200);
const SIZES: [Size; 9] = [
    Size::new(320, 240),
    Size::new(640, 360),
    Size::new(640, 480),
    USUAL_SIZE,
    Size::new(1024, 768),
    Size::new(1280, 720),
    Size::new(1280, 800),
    Size::new(1920, 1080),
    MAX_SIZE,
];

fn name(size: Size) -> String {
    format!("{}x{}", size.width, size.height)
}

pub(crate) fn declare(env: &mut Environment) {
    let renderers = [("auto", "OpenGL if possible"), ("software", "Software")];
    let options = CoreOptions::new([
        CoreOptionDefinition::new(RENDERER, "Renderer (restart)", "auto")
            .with_info("OpenGL needs version 3.3, or ES 3.0. Software works with any video driver.")
            .with_values(renderers.map(|(value, label)| CoreOptionValue::new(value).with_label(label))),
        CoreOptionDefinition::new(RESOLUTION, "Resolution", name(USUAL_SIZE))
            .with_info("The size of the picture. Software is faster with a small one.")
            .with_values(SIZES.map(|size| CoreOptionValue::new(name(size)))),
    ]);
    // A front end that has no options leaves the defaults.
    let _ = env.set_core_options(&options);
}

pub(crate) fn wants_software(env: &mut Environment) -> bool {
    env.get_variable(RENDERER).is_some_and(|value| value == "software")
}

pub(crate) fn size(env: &mut Environment) -> Size {
    let value = env.get_variable(RESOLUTION).unwrap_or_default();
    SIZES.into_iter().find(|&size| name(size) == value).unwrap_or(USUAL_SIZE)
}

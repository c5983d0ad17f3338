//! The commands and the settings of the program itself, which are the player's own wherever they play.

use oxops_config::Settings;
use oxops_console::Permission::Anyone;
use oxops_console::{Configurable, Registry};

use super::Shell;
use crate::Context;
use crate::input::check_bindings;

/// The starts of the keys that are read only as the program or its window starts.
const READ_AT_START: [&str; 4] = ["build.", "log.", "graphics.width", "graphics.height"];

pub(super) fn add<'a, G: 'a>(registry: &mut Registry<'a, Shell<'a, G>>) {
    registry.add(Anyone, "ver", "the version and the back ends", |shell, ()| version(shell.cx));
    registry.add(Anyone, "window", "swaps window and full screen", |shell, ()| {
        let fullscreen = !shell.cx.config().graphics.fullscreen;
        shell.cx.change_setting("graphics.fullscreen", fullscreen);
        if fullscreen { "full screen" } else { "window" }
    });
    registry.add(Anyone, "ss", "saves a screenshot", |shell, ()| {
        shell.cx.ui.wants_screenshot = true;
        "done"
    });
    registry.add(Anyone, "clear", "empties the console", |shell, ()| shell.console.output.clear());
    registry.add(Anyone, "exit", "closes the console", |shell, ()| shell.console.is_open = false);
}

fn version(cx: &Context) -> String {
    let (config, renderer) = (cx.config(), &cx.renderer_info);
    format!(
        "oxops {}\ngraphics: {} on {}\nsound: {}\ngamepads: {:?}",
        env!("CARGO_PKG_VERSION"),
        renderer.id,
        renderer.device,
        config.audio.backend,
        config.input.gamepad
    )
}

impl<G> Configurable for Shell<'_, G> {
    fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    fn words(&self, key: &str) -> Vec<String> {
        self.cx.words_of(key)
    }

    fn configure(&mut self, key: &str, changed: Settings) -> Result<Option<&'static str>, String> {
        // Once saved, such a binding would stop the next start.
        check_bindings(&changed).map_err(|error| error.to_string())?;
        let language = &changed.config().game.language;
        if key == "game.language" && !self.cx.ui.speech.offers(language) {
            return Err(format!(
                "there is no language `{language}`; there are: {}",
                self.words(key).join(", ")
            ));
        }
        (self.cx.settings, self.cx.settings_changed) = (changed, true);
        Ok(READ_AT_START.iter().any(|start| key.starts_with(start)).then_some("from the next start on"))
    }
}

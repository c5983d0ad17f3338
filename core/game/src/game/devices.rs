//! Making changed settings take effect at once, which for some means replacing a device.

use oxops_config::{Config, Settings};
use oxops_content::Library;
use oxops_i18n::Text;
use oxops_port::audio::MemoryAudio;
use oxops_port::gamepad::MemoryGamepads;
use oxops_port::graphics::{GraphicsError, NullGraphics, Size, Validated};
use oxops_port::window::{MemoryWindow, Window};
use oxops_view::Renderer;

use crate::speakers::Speakers;
use crate::{Game, GameError, Host, HostError, Video, import, look};

pub(crate) fn open_video(
    host: &mut dyn Host,
    settings: &Settings,
    library: &Library,
) -> Result<(Renderer, Box<dyn Window>), GameError> {
    let mut open = || {
        let Video { window, graphics } = host.open_video(settings).map_err(GameError::Host)?;
        Ok((Renderer::new(graphics, host.fonts())?, window))
    };
    // A plugin may fail as soon as it is used. The host then has another renderer.
    let (mut renderer, window) = match open() {
        Err(GameError::Graphics(GraphicsError::DeviceLost(_))) => open(),
        outcome => outcome,
    }?;
    renderer.load_fallback_font(library.layers());
    Ok((renderer, window))
}

impl Game {
    pub(crate) fn apply_settings(&mut self) -> Result<(), GameError> {
        let old = self.applied.config().clone();
        if let Err(error) = self.reopen_data(&old) {
            self.go_back(crate::explain(&*error));
        }
        if self.cx.config().graphics.renderer != old.graphics.renderer
            && let Err(error) = self.reopen_video()
        {
            self.go_back(error);
            self.reopen_video()?;
        }
        let (new, cx) = (self.cx.config().clone(), &mut self.cx);
        if new.graphics.fullscreen != old.graphics.fullscreen {
            cx.window.set_fullscreen(new.graphics.fullscreen);
        }
        if new.audio.backend != old.audio.backend {
            self.stack.release_devices(cx);
            cx.speakers.audio = Box::new(MemoryAudio::default());
            cx.speakers = Speakers::new(cx.host.open_audio(&cx.settings), &new);
        }
        if new.input.gamepad != old.input.gamepad || new.plugins != old.plugins {
            cx.gamepads = Box::new(MemoryGamepads::default());
            cx.gamepads = cx.host.open_gamepads(&cx.settings);
        }
        cx.ui.controls.configure(&new);
        cx.ui.seats.configure(&new);
        cx.speakers.sounds.set_options(look::sound_options(&new));
        self.applied = cx.settings.clone();
        Ok(())
    }

    /// Undoes this frame's changes, in the user's file too. Setting the old values again would write those of
    /// the command line into it.
    fn go_back(&mut self, problem: impl Into<Text>) {
        let cx = &mut self.cx;
        cx.ui.report(problem);
        let refused = std::mem::replace(&mut cx.settings, self.applied.clone());
        if refused.config().plugins != cx.config().plugins {
            cx.extensions = cx.host.open_extensions(&cx.settings);
        }
    }

    /// Closes the renderer and its window, and only then opens new ones: not every driver bears two. A host
    /// calls this when what it draws on comes or goes.
    pub fn reopen_video(&mut self) -> Result<(), GameError> {
        let cx = &mut self.cx;
        self.stack.release_devices(cx);
        self.renderer = Renderer::new(Validated::new(Box::new(NullGraphics::default())), cx.host.fonts())?;
        cx.window = Box::new(MemoryWindow::new(Size::default()));
        (self.renderer, cx.window) = open_video(&mut *cx.host, &cx.settings, &cx.library)?;
        cx.renderer_info = self.renderer.info().clone();
        self.forget_window();
        Ok(())
    }

    /// Opens the plugins and the game data again if they have changed. Plugins can supply data.
    fn reopen_data(&mut self, old: &Config) -> Result<(), HostError> {
        let cx = &mut self.cx;
        let has_other_plugins = cx.config().plugins != old.plugins;
        if has_other_plugins {
            cx.extensions = cx.host.open_extensions(&cx.settings);
        }
        // The language is a hint to the encoding of missions.
        if has_other_plugins
            || cx.config().files != old.files
            || cx.config().game.language != old.game.language
        {
            cx.library = cx.host.open_library(&cx.settings)?;
            self.stack.release_devices(cx);
            cx.speakers.silence();
            cx.follow_language();
            import::classic_settings(cx);
        }
        Ok(())
    }
}

//! One frame: a wait for the display, then input, then the screens, then a picture. The host has the loop.

mod devices;
pub(crate) mod snapshot;

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use glam::vec2;
use oxops_config::Settings;
use oxops_content::Library;
use oxops_formats::picture::{self, Picture};
use oxops_i18n::Msg;
use oxops_port::clock::Clock;
use oxops_port::files::Storage;
use oxops_port::graphics::GraphicsError;
use oxops_port::window::{Event, Key};
use oxops_view::sound::Focus;
use oxops_view::{Colour, Renderer};

use crate::calibration::Calibration;
use crate::input::{Action, Binding, Carry};
use crate::records::Records;
use crate::screen::Stack;
use crate::speakers::Speakers;
use crate::ui::{Page, Ui};
use crate::{Context, Flow, Host, HostError, InputMode, Screen, import, local, look};

/// The frame rate of a window that nobody is looking at, or that is suspended.
const BACKGROUND_FRAME_CAP: u32 = 30;
/// The log target that lists the texts of each frame at the level `trace`, so that a test can click on one.
pub const LABELS_TARGET: &str = "oxops_labels";
/// How many times the renderer is replaced after failing, before the game gives up.
const RECOVERIES: u32 = 3;

/// Why the game cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum GameError {
    /// Something that it needs could not be opened.
    #[error("{0}")]
    Host(HostError),
    /// The renderer failed, and so did its replacements.
    #[error(transparent)]
    Graphics(#[from] GraphicsError),
}

/// When the game wants its next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// After this long, which keeps to `graphics.frame_cap`. A host that has a beat of its own may ignore it.
    After(Duration),
    /// Never, as the player has left.
    Quit,
}

/// Whether the player's changes to the settings are in their file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Saving {
    Done,
    Due,
    /// It is tried again with the next change, and at the end.
    Failed,
}

/// The whole game, with or without hardware under it.
pub struct Game {
    // Fields drop in order: what holds pictures, then the renderer, then its window.
    pub(crate) stack: Stack,
    pub(crate) renderer: Renderer,
    pub(crate) cx: Context,
    /// The settings that the devices were last given, to which a change that fails goes back.
    pub(crate) applied: Settings,
    /// The input of a snapshot that has been restored since the last frame, and that of its seats.
    pub(crate) restored: Option<(Carry, Vec<Carry>)>,
    input_mode: Option<InputMode>,
    frame_began: Duration,
    /// The time from one frame to the next, smoothed.
    mean_frame_seconds: f32,
    /// Kept so that showing the frame rate allocates nothing.
    fps_text: String,
    calibration: Calibration,
    has_focus: bool,
    is_suspended: bool,
    saving: Saving,
    recoveries: u32,
}

impl Game {
    /// Opens the plugins and the devices. The game has no screen yet: see [`show`](Self::show).
    pub fn new(
        mut host: Box<dyn Host>,
        settings: Settings,
        library: Library,
        storage: Arc<dyn Storage>,
        clock: Box<dyn Clock>,
    ) -> Result<Self, GameError> {
        let extensions = host.open_extensions(&settings);
        let (renderer, window) = devices::open_video(&mut *host, &settings, &library)?;
        let mut cx = Context {
            ui: Ui::new(settings.config()),
            speakers: Speakers::new(host.open_audio(&settings), settings.config()),
            gamepads: host.open_gamepads(&settings),
            records: Records::default(),
            pars: Default::default(),
            renderer_info: renderer.info().clone(),
            settings_changed: false,
            extensions,
            library,
            storage,
            window,
            clock,
            host,
            settings,
        };
        let applied = cx.settings.clone();
        cx.follow_language();
        match Records::load(&*cx.storage) {
            Ok(records) => cx.records = records,
            Err(error) => cx.ui.report(Msg("error-records").with("problem", crate::explain(&error))),
        }
        import::classic_settings(&mut cx);
        Ok(Self {
            stack: Stack::default(),
            frame_began: cx.clock.now(),
            renderer,
            cx,
            applied,
            restored: None,
            input_mode: None,
            mean_frame_seconds: 0.0,
            fps_text: String::with_capacity(16),
            calibration: Calibration::new(),
            has_focus: true,
            is_suspended: false,
            saving: Saving::Done,
            recoveries: 0,
        })
    }

    /// The game, as its screens see it.
    pub fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    /// Puts a screen on top of any that there are.
    pub fn show(&mut self, screen: Box<dyn Screen>) {
        self.stack.follow(Flow::Push(screen), &mut self.cx);
    }

    /// The name of the top screen, or `None` once the player has left the last one.
    pub fn screen(&self) -> Option<&'static str> {
        self.stack.top().map(Screen::name)
    }

    /// Closes every screen, which saves its work, and saves the settings. Call it whatever ends the loop, even an
    /// error or a panic. A second call does nothing.
    pub fn shutdown(&mut self) {
        self.stack.follow(Flow::Quit, &mut self.cx);
        if self.saving != Saving::Done {
            self.save_settings();
        }
    }

    /// Runs one frame. It never sleeps; only the renderer may hold it up, to keep time with the display.
    pub fn frame(&mut self) -> Result<Next, GameError> {
        let was_suspended = self.is_suspended;
        // Before the input is read, which would otherwise grow old during the wait.
        if !was_suspended && let Err(error) = self.renderer.wait_for_frame() {
            self.recover_from(error)?;
        }
        let now = self.cx.clock.now();
        let last_began = std::mem::replace(&mut self.frame_began, now);
        self.cx.ui.frame_time = if was_suspended { Duration::ZERO } else { now - last_began };
        self.mean_frame_seconds += (self.cx.ui.frame_time.as_secs_f32() - self.mean_frame_seconds) * 0.1;
        self.cx.ui.notices.age(self.cx.ui.frame_time);
        self.cx.ui.warnings.age(self.cx.ui.frame_time);
        self.cx.gather_input();
        self.resume();

        self.handle_window();
        if self.input_mode != Some(InputMode::Captured) {
            self.cx.ui.controls.discard();
            self.cx.ui.seats.discard();
        }
        // The frame that brings the news still reaches the screens, which pause as they do on losing the focus.
        let is_suspending = self.cx.ui.events.contains(&Event::Suspend);
        if is_suspending || !self.is_suspended {
            self.stack.update(&mut self.cx);
        }
        if std::mem::take(&mut self.cx.settings_changed) {
            // In this order, so that a setting that ends the game does not end the next one too.
            self.apply_settings()?;
            self.saving = Saving::Due;
        }
        // A slider that is being dragged changes its setting in every frame.
        if self.saving == Saving::Due && !self.cx.ui.pointer.is_held() {
            self.save_settings();
        }
        if is_suspending {
            self.suspend();
        }
        self.follow_input_mode();
        if !self.is_suspended {
            let top = self.stack.top();
            let focus = top.map_or(Focus::Away, Screen::focus);
            let is_captured = top.is_some_and(|top| top.input_mode() == InputMode::Captured);
            self.cx.speakers.follow(focus, is_captured, &self.cx.ui, self.cx.library.layers());
        }
        self.cx.speakers.audio.update(now);
        if let Some(failure) = self.cx.extensions.take_failure() {
            self.cx.ui.notices.add(failure);
        }
        for line in self.cx.host.take_warnings() {
            self.cx.ui.warnings.add(self.cx.ui.format(crate::explain::of_warning(&line)));
        }
        self.cx.ui.show_warnings(&self.cx.library.take_warnings());

        if !self.is_suspended
            && let Err(error) = self.draw()
        {
            self.recover_from(error)?;
        }
        Ok(self.next())
    }

    /// Saves all that [`shutdown`](Self::shutdown) would, but stays ready to go on.
    fn suspend(&mut self) {
        self.stack.suspend(&mut self.cx);
        self.cx.speakers.silence();
        if self.saving != Saving::Done {
            self.save_settings();
        }
    }

    /// Acts on what means the same on every screen.
    fn handle_window(&mut self) {
        let mut dropped: Option<PathBuf> = None;
        for event in &self.cx.ui.events {
            match event {
                Event::Focus(focus) => self.has_focus = *focus,
                Event::Suspend => self.is_suspended = true,
                Event::Resume => self.is_suspended = false,
                Event::FileDropped(path) => dropped = Some(path.clone()),
                _ => {}
            }
        }
        if let Some(path) = dropped.filter(|_| !self.stack.top().is_some_and(Screen::takes_dropped_files)) {
            let flow = local::open_dropped(&mut self.cx, &path);
            self.stack.follow(flow, &mut self.cx);
        }
        if self.cx.ui.events.contains(&Event::CloseRequested) {
            self.stack.leave_down_to(0, &mut self.cx);
        }
        let holds_alt = self.cx.ui.touches_either([Key::LeftAlt, Key::RightAlt]);
        if holds_alt && self.cx.ui.controls.was_pressed(Binding::Key(Key::Enter)) {
            self.cx.ui.navigation.clear();
            self.cx.change_setting("graphics.fullscreen", !self.cx.config().graphics.fullscreen);
        }
        self.cx.ui.wants_screenshot |= self.cx.ui.controls.pressed(Action::Screenshot);
    }

    pub(crate) fn follow_input_mode(&mut self) {
        let wanted = self.stack.top().map(Screen::input_mode).filter(|_| self.has_focus);
        if wanted != self.input_mode {
            self.cx.window.set_mouse_captured(wanted == Some(InputMode::Captured));
            self.cx.window.set_text_input(wanted == Some(InputMode::Text));
            self.cx.ui.pointer.let_go();
            self.cx.ui.is_captured = wanted == Some(InputMode::Captured);
            if self.input_mode == Some(InputMode::Captured) {
                self.cx.ui.controls.lift_fingers();
                self.cx.ui.pointer.hide();
            }
            self.input_mode = wanted;
            tracing::debug!("input mode: {wanted:?}");
        }
    }

    /// A new window knows nothing of what the last one was asked.
    pub(crate) fn forget_window(&mut self) {
        (self.input_mode, self.has_focus) = (None, true);
        self.cx.ui.forget_window();
    }

    fn draw(&mut self) -> Result<(), GraphicsError> {
        let (cx, renderer) = (&self.cx, &mut self.renderer);
        let graphics = &cx.config().graphics;
        renderer.set_quality(look::quality_with(cx.config(), &cx.renderer_info, self.calibration.preset()));
        renderer.set_interface(cx.ui.interface);
        renderer.begin(cx.window.size());
        self.stack.draw(cx, renderer);

        let mut page = Page::new(&cx.ui, renderer);
        let top = cx.ui.covered_to.take() + 24.0 * page.unit;
        if !cx.ui.wants_screenshot {
            let below = cx.ui.notices.draw(&mut page, top, Colour::TEXT);
            cx.ui.warnings.draw(&mut page, below, Colour::AMBER);
        }
        if graphics.show_fps {
            let style = page.style(14.0, Colour::AMBER).mono().right().shadow();
            let at = vec2(page.canvas.area().right() - 6.0, 4.0);
            self.fps_text.clear();
            let _ = write!(self.fps_text, "{:.0} fps", 1.0 / self.mean_frame_seconds.max(1e-4));
            page.canvas.text(at, &self.fps_text, &style);
        }
        let needs_pointer = cx.ui.pad_pointer.is_in_use || !cx.window.shows_pointer() && !cx.ui.is_keyless();
        if needs_pointer && !cx.ui.wants_screenshot {
            cx.ui.pointer.draw(&mut page);
        }
        page.canvas.brighten(graphics.brightness.into());
        let has_scene = renderer.finish()?.has_scene;
        log_labels(renderer);
        self.calibrate(has_scene);

        if std::mem::take(&mut self.cx.ui.wants_screenshot) {
            self.save_screenshot()?;
        }
        Ok(())
    }

    fn recover_from(&mut self, error: GraphicsError) -> Result<(), GameError> {
        self.recoveries += 1;
        if self.recoveries > RECOVERIES || matches!(error, GraphicsError::Invalid(_)) {
            return Err(error.into());
        }
        self.cx.ui.report(Msg("error-new-renderer").with("problem", error));
        self.reopen_video()
    }

    fn save_screenshot(&mut self) -> Result<(), GraphicsError> {
        let mut pixels = self.renderer.read_pixels()?;
        pixels.rgba.chunks_exact_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
        let picture = Picture { width: pixels.size.width, height: pixels.size.height, rgba: pixels.rgba };
        let create = |png: Vec<u8>| crate::stored::create(&self.cx, "screenshots", "", "png", &png);
        let png = picture::write_marked_png(&picture, "screenshot").map_err(|error| crate::explain(&error));
        match png.and_then(|png| create(png).map_err(|error| crate::explain(&error))) {
            Ok(path) => self.cx.ui.notify(Msg("common-saved-file").with("file", &path)),
            Err(error) => self.cx.ui.report(Msg("error-screenshot").with("problem", error)),
        }
        Ok(())
    }

    fn save_settings(&mut self) {
        // Before the call, so that one which panics is not made again on the way out.
        self.saving = Saving::Done;
        match self.cx.host.save_settings(&self.cx.settings) {
            Ok(()) => {
                self.cx.settings.mark_saved();
                self.applied.mark_saved();
            }
            Err(error) => {
                self.saving = Saving::Failed;
                self.cx.ui.report(Msg("error-settings").with("problem", crate::explain(&*error)));
            }
        }
    }

    /// Times the frames of missions while `graphics.quality` is `auto`, and then stores what suits the device.
    fn calibrate(&mut self, has_scene: bool) {
        let graphics = &self.cx.config().graphics;
        let is_open = graphics.quality == oxops_config::Preset::Auto && !self.cx.renderer_info.is_software;
        if is_open
            && has_scene
            && self.has_focus
            && let Some(preset) = self.calibration.observe(self.cx.ui.frame_time, graphics.frame_cap)
        {
            self.cx.change_setting("graphics.quality", preset);
        }
    }

    fn next(&self) -> Next {
        if self.screen().is_none() {
            return Next::Quit;
        }
        let cap = if self.has_focus { self.cx.config().graphics.frame_cap } else { BACKGROUND_FRAME_CAP };
        let shortest = Duration::from_secs(1).checked_div(cap).unwrap_or_default();
        Next::After(shortest.saturating_sub(self.cx.clock.now() - self.frame_began))
    }
}

/// Tells where each text of the frame is, if the log asks.
fn log_labels(renderer: &mut Renderer) {
    if tracing::enabled!(target: LABELS_TARGET, tracing::Level::TRACE) {
        renderer.labels().iter().for_each(|label| log_label(label.area, &label.text));
    }
}

/// The same for one text, which a screen may have drawn by other means.
pub fn log_label(area: oxops_view::Area, text: &str) {
    let [x, y] = area.centre().to_array();
    tracing::trace!(target: LABELS_TARGET, "label x={x:.0} y={y:.0} text={text}");
}

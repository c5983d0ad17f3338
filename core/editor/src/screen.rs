//! The editor as one of the game's screens.

use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use oxops_content::{Library, Mission};
use oxops_game::{Answer, Context, Flow, InputMode, Play, Screen, TextPrompt};
use oxops_i18n::Msg;
use oxops_port::fonts::Fonts;
use oxops_port::window::Layout;
use oxops_view::{Area, Renderer};

use crate::files::{EditorError, Workplace};
use crate::ui::form::Tapped;
use crate::ui::input::{InputState, SCROLL};
use crate::ui::painter::{Painter, area_of, log_labels};
use crate::ui::panels::Panels;
use crate::ui::preview::Preview;
use crate::ui::showroom::Showroom;
use crate::ui::{theme, views};
use crate::workspace::live::{self, Live};
use crate::workspace::{Departure, Dialog, Login, Request, Workspace};

/// The points that the panels need. In a smaller window they shrink, down to [`MIN_SCALE`].
const MIN_ROOM: [f32; 2] = [1100.0, 620.0];
const MIN_SCALE: f32 = 0.6;
/// Without a mouse they shrink only to this many of a menu's units a point, and then take turns.
const LEGIBLE: f32 = 1.05;
/// The keyboard on the screen writes one line, in which this stands for a line break.
const LINE_BREAK: &str = "¶";

/// The mission editor.
pub struct EditorScreen {
    workspace: Workspace,
    live: Option<Live>,
    input: InputState,
    fonts: Arc<dyn Fonts>,
    /// The revision of the fonts that `context` was made with.
    font_revision: u32,
    context: egui::Context,
    panels: Panels,
    painter: Painter,
    /// `None` until it is needed, and `Some(None)` if it could not be made.
    preview: Option<Option<Preview>>,
    showroom: Showroom,
    /// The revision of the layers that the panels' pictures were read from.
    layers: u64,
    /// The workspace's generation that the preview and the pictures belong to.
    generation: u64,
    /// The part of the window that the views have.
    room: Option<Area>,
    title: String,
    /// The field that is being typed on the keyboard on the screen.
    typing: Option<(egui::Id, TextPrompt)>,
    /// Whether the player has been told how fingers, and how a pad, work it.
    has_explained: [bool; 2],
}

impl EditorScreen {
    /// Opens whatever [`Library::load`] takes, a map alone or a text grid; given nothing, it asks what to start
    /// from. `timestamp` is the time as `YYYY-MM-DD_hh-mm-ss`, which names the session's autosave.
    pub fn open(
        workplace: Workplace,
        library: &Library,
        fonts: Arc<dyn Fonts>,
        timestamp: &str,
        start: Option<&Path>,
    ) -> Result<Self, EditorError> {
        Ok(Self {
            workspace: Workspace::new(workplace, library.clone(), timestamp.to_owned(), start)?,
            live: None,
            input: InputState::default(),
            context: theme::context(&fonts),
            font_revision: fonts.revision(),
            fonts,
            panels: Panels::default(),
            painter: Painter::default(),
            preview: None,
            showroom: Showroom::default(),
            layers: 0,
            generation: 0,
            room: None,
            title: String::new(),
            typing: None,
            has_explained: [false; 2],
        })
    }

    fn run_panels(&mut self, cx: &mut Context) {
        let (size, scale) = (cx.window.size(), self.input.scale);
        let mut input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(
                egui::Pos2::ZERO,
                egui::vec2(size.width as f32, size.height as f32) / scale,
            )),
            time: Some(cx.clock.now().as_secs_f64()),
            events: std::mem::take(&mut self.input.for_panels),
            ..Default::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(scale);
        let server = self.live.as_ref().map(|live| live.status(cx.ui.locale()));
        let mut room = egui::Rect::ZERO;
        let output = self.context.run_ui(input, |ui| {
            room = self.panels.show(ui, &mut self.workspace, &mut self.painter.pictures, server.as_deref());
            self.showroom.interact(ui, &mut self.workspace.editor, area_of(room, scale), scale);
        });
        for command in &output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                cx.window.set_clipboard(text);
            }
        }
        if let Some(typing) = output.platform_output.ime {
            cx.ui.place_caret(area_of(typing.cursor_rect, scale));
            // The caret has gone elsewhere, and the field that it left keeps what was composed there.
            if typing.should_interrupt_composition && self.input.is_composing {
                cx.window.set_text_input(false);
                cx.window.set_text_input(true);
            }
        }
        log_labels(&output.shapes, scale);
        self.painter.take(&self.context, output);
        if !self.context.egui_is_using_pointer() && !self.context.egui_wants_keyboard_input() {
            self.workspace.editor.finish_field();
        }
        self.lay_out(area_of(room, scale));
    }

    fn fit_window(&mut self, cx: &Context) {
        let window = Area::from(cx.window.size()).size();
        let fitting = (window / Vec2::from(MIN_ROOM)).min_element();
        let wanted = cx.ui.interface.density * cx.ui.interface.scale;
        let least =
            if cx.ui.is_keyless() { (LEGIBLE * cx.ui.interface.unit(window)).min(wanted) } else { 0.0 };
        self.input.scale = wanted.min(fitting).max(least).max(MIN_SCALE);
        self.panels.is_cramped = least > fitting;
        theme::fit_fingers(&self.context, cx.ui.is_by_touch());
    }

    /// Gives fingers and a pad what stands in for the mouse and the keyboard.
    fn serve_keyless(&mut self, cx: &mut Context) {
        if let Some(Tapped { id, label, text }) =
            self.panels.typing.tapped.take().filter(|_| cx.ui.is_keyless())
        {
            self.context.memory_mut(egui::Memory::stop_text_input);
            self.input.release_all(&mut self.workspace);
            self.typing = Some((id, TextPrompt::new(label, text.replace('\n', LINE_BREAK))));
            return;
        }
        cx.ui.point_with_pad();
        cx.ui.offer_scrolling(SCROLL * self.input.scale);
        let is_covered = self.workspace.dialog.is_some() || egui::Popup::is_any_open(&self.context);
        cx.ui.offer_canvas(self.room.filter(|_| !is_covered).unwrap_or_default());
        if cx.ui.is_keyless()
            && !std::mem::replace(&mut self.has_explained[usize::from(cx.ui.is_by_touch())], true)
        {
            cx.ui.explain_pointing();
        }
    }

    fn lay_out(&mut self, room: Area) {
        let (editor, quarters) = (&mut self.workspace.editor, views::quarters(room));
        if self.room.is_none() {
            editor.lay_out(quarters);
        }
        for (view, quarter) in editor.views.iter_mut().zip(quarters) {
            view.area = if editor.maximised == Some(view.aspect) { room } else { quarter };
            view.density = self.input.scale;
        }
        if self.room.replace(room) != Some(room) {
            let Area { x, y, width, height } = quarters[1];
            tracing::debug!("top view: x={x} y={y} width={width} height={height}");
        }
    }

    fn play(&mut self, cx: &mut Context, mission: Mission) -> Flow {
        self.workspace.autosave();
        match Play::trial(cx, Arc::new(mission), self.workspace.editor.begin_trial()) {
            Ok(play) => Flow::Push(Box::new(play)),
            Err(error) => {
                self.workspace.fail(Msg("editor-cannot-play"), oxops_game::explain(&error));
                Flow::Stay
            }
        }
    }

    fn attach(&mut self, cx: &Context, login: Login) {
        let server = oxops_game::online::Destination::open(login.address.trim(), cx);
        match server.and_then(|server| oxops_game::online::connect(cx, &server, live::join(&login))) {
            Ok(client) => self.live = Some(Live::new(client, login.address, &self.workspace)),
            Err(error) => self.workspace.fail(live::DETACHED, oxops_game::explain(&*error)),
        }
    }

    fn follow_server(&mut self, cx: &Context) {
        self.live.take_if(|live| !live.update(&mut self.workspace, cx.clock.now()));
    }

    fn serve_requests(&mut self, cx: &mut Context) -> Flow {
        let mut flow = Flow::Stay;
        for request in std::mem::take(&mut self.workspace.requests) {
            match request {
                Request::Play(mission) => flow = self.play(cx, *mission),
                Request::Notify(text) => cx.ui.notify(text),
                Request::Attach(login) => self.attach(cx, login),
                Request::Leave => flow = Flow::Pop,
                Request::Quit => flow = Flow::Quit,
            }
        }
        flow
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn focus(&self) -> oxops_view::sound::Focus {
        oxops_view::sound::Focus::Away
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if std::mem::replace(&mut self.font_revision, self.fonts.revision()) != self.font_revision {
            self.release_devices(cx);
        }
        self.fit_window(cx);
        let mut events = cx.ui.events.clone();
        if let Some((id, prompt)) = &mut self.typing {
            events.clear();
            let answer = prompt.update(&cx.ui);
            if let Some(Answer::Text(text)) = &answer {
                self.panels.typing.typed = Some((*id, text.replace(LINE_BREAK, "\n")));
            }
            self.typing.take_if(|_| answer.is_some());
        }
        self.workspace.editor.locale = cx.ui.locale();
        (self.workspace.calendar.now, self.workspace.calendar.utc_offset) =
            (Some(cx.clock.wall_time()), cx.clock.utc_offset());
        self.workspace.editor.keyboard = Layout::of(&*cx.window);
        for event in &events {
            if self.input.would_overtake(event) {
                self.run_panels(cx);
            }
            self.input.handle(event, &mut self.workspace, &self.context, &*cx.window);
        }
        self.input.fly(&mut self.workspace, &self.context, cx.ui.frame_time);
        self.input.aim(&mut self.workspace, &self.context);
        self.run_panels(cx);
        if self.typing.is_none() {
            self.serve_keyless(cx);
        }
        self.workspace.tick(cx.ui.frame_time);
        let editor = &mut self.workspace.editor;
        editor.seeing.walkable.iter_mut().for_each(|it| it.follow(&editor.bench.document, cx.tasks()));
        self.follow_server(cx);

        let title = format!(
            "{}{} - oxops",
            self.workspace.name(),
            if self.workspace.has_changes() { "*" } else { "" }
        );
        if title != self.title {
            cx.window.set_title(&title);
            self.title = title;
        }
        self.serve_requests(cx)
    }

    fn idle(&mut self, cx: &mut Context, _: bool) {
        self.follow_server(cx);
        self.input.release_all(&mut self.workspace);
    }

    fn has_scene(&self) -> bool {
        true
    }

    fn draw_scene(&mut self, _: &Context, renderer: &mut Renderer) {
        if std::mem::replace(&mut self.generation, self.workspace.generation) != self.generation {
            (self.preview, self.showroom) = Default::default();
            self.painter.forget_pictures();
        }
        let layers = self.workspace.editor.document().revision().layers;
        if std::mem::replace(&mut self.layers, layers) != layers {
            self.painter.forget_pictures();
        }
        let (editor, warn) = (&self.workspace.editor, |error: &_| tracing::warn!("{error}"));
        let preview =
            self.preview.get_or_insert_with(|| Preview::new(renderer, editor).inspect_err(warn).ok());
        if let Some(preview) =
            preview.as_mut().filter(|_| self.room.is_some() && !Showroom::hides_views(editor))
        {
            // What failed is not tried again until the next edit, and the views go on showing the last good state.
            let _ = preview.follow(renderer, editor).inspect_err(warn);
            views::draw(renderer, preview, editor);
        }
        if let Some(room) = self.room {
            self.showroom.draw(renderer, editor, room, self.input.scale);
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        self.painter.draw(renderer, &self.workspace.editor.mission().layers);
        cx.ui.keep_notices_below(self.room.map_or(0.0, |room| room.y));
        if let Some((_, prompt)) = &mut self.typing {
            prompt.draw_over(&cx.ui, renderer);
        }
    }

    fn input_mode(&self) -> InputMode {
        if self.context.egui_wants_keyboard_input()
            || self.workspace.dialog.is_some()
            || self.typing.is_some()
        {
            InputMode::Text
        } else {
            InputMode::Pointer
        }
    }

    fn takes_dropped_files(&self) -> bool {
        true
    }

    fn release_devices(&mut self, _: &mut Context) {
        // egui sends its font's picture only once, so it starts afresh too.
        (self.preview, self.painter, self.context) = (None, Painter::default(), theme::context(&self.fonts));
        self.showroom = Showroom::default();
        self.title.clear();
    }

    /// With changes it asks first. Asked again while that question is open, as by a system that is shutting
    /// down, it goes, and leaves its autosave.
    fn may_quit(&mut self, _: &mut Context) -> bool {
        if !self.workspace.has_changes() || self.workspace.dialog == Some(Dialog::Unsaved(Departure::Quit)) {
            return true;
        }
        self.workspace.depart(Departure::Quit);
        false
    }

    fn suspend(&mut self, _: &mut Context) {
        self.workspace.autosave();
    }

    fn close(&mut self, cx: &mut Context) {
        self.workspace.autosave();
        self.release_devices(cx);
        cx.window.set_title("oxops");
    }
}

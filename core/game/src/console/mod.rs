//! The console: a mission maker's commands, typed while the game runs.

mod commands;
mod line;
mod operators;
mod reports;

use std::collections::VecDeque;

use glam::vec2;
use oxops_port::window::Key;
use oxops_sim::{Command, World};
use oxops_view::{Area, Colour};

use self::commands::{COMMANDS, Confirmation, Reply};
use self::line::Line;
pub(crate) use self::reports::parameters;
use crate::debug::Debug;
use crate::ui::{Page, SHADE};
use crate::{Context, Stage};

const KEPT_LINES: usize = 400;
const SHOWN_LINES: usize = 14;

/// What a command can see and change. The world changes only through the commands that it returns.
pub(crate) struct Shell<'a> {
    pub(crate) cx: &'a mut Context,
    pub(crate) world: &'a World,
    pub(crate) stage: &'a mut Stage,
    pub(crate) debug: &'a mut Debug,
}

/// The console's text, and the commands that wait for the next tick.
pub(crate) struct Console {
    pub(crate) is_open: bool,
    line: Line,
    output: VecDeque<(String, Colour)>,
    /// Lines by which the output has been scrolled back.
    scroll: usize,
    /// For each command given to the world and not yet answered: its place in the tick's inputs.
    waiting: Vec<(usize, Confirmation)>,
}

impl Console {
    pub(crate) fn new() -> Self {
        let greeting =
            concat!("oxops ", env!("CARGO_PKG_VERSION"), ". Type help; Tab completes, Up and Down recall.");
        let output = VecDeque::from([(greeting.to_owned(), Colour::MUTED)]);
        Self { is_open: false, line: Line::default(), output, scroll: 0, waiting: Vec::new() }
    }

    /// Handles a frame's typing. What is to change the world is added to `commands`, for the next tick.
    pub(crate) fn update(&mut self, shell: &mut Shell, commands: &mut Vec<Command>) {
        let from_plugins = shell.cx.extensions.console_commands();
        let names = COMMANDS.iter().map(|entry| entry.name).chain(from_plugins.iter().map(String::as_str));
        for text in self.typed_lines(shell.cx, &names.collect::<Vec<_>>()) {
            self.print(&format!("> {text}"), Colour::AMBER);
            self.run(&text, shell, commands);
        }
    }

    /// Handles a frame's typing, with Tab completing `names`, and gives the lines that were entered.
    pub(crate) fn typed_lines(&mut self, cx: &Context, names: &[&str]) -> Vec<String> {
        let mut entered = Vec::new();
        cx.edit_text(&mut self.line.text);
        self.scroll = self.scroll.saturating_add_signed(cx.pointer.wheel());
        for key in cx.keys_typed() {
            match key {
                Key::Up => self.line.recall(-1),
                Key::Down => self.line.recall(1),
                Key::PageUp => self.scroll += SHOWN_LINES / 2,
                Key::PageDown => self.scroll = self.scroll.saturating_sub(SHOWN_LINES / 2),
                Key::Tab => {
                    let candidates = self.line.complete(names.iter().copied());
                    if candidates.len() > 1 {
                        self.print(&candidates.join("  "), Colour::MUTED);
                    }
                }
                Key::Enter | Key::NumEnter => entered.extend(self.line.submit()),
                _ => {}
            }
        }
        self.scroll = self.scroll.min(self.output.len().saturating_sub(SHOWN_LINES));
        entered
    }

    fn run(&mut self, text: &str, shell: &mut Shell, commands: &mut Vec<Command>) {
        let (name, argument) = text.split_once(' ').unwrap_or((text, ""));
        let (name, argument) = (name.to_lowercase(), argument.trim());
        let reply = match COMMANDS.iter().find(|entry| entry.name == name) {
            Some(entry) => entry.run(shell, argument),
            None => {
                shell.cx.extensions.run_console_command(&name, argument, shell.world, commands).map_or_else(
                    || {
                        let hint = oxops_config::did_you_mean(&name, COMMANDS.iter().map(|entry| entry.name));
                        Reply::Text(format!("there is no command `{name}`{hint}"))
                    },
                    Reply::Text,
                )
            }
        };
        match reply {
            Reply::Text(text) => self.print(&text, Colour::TEXT),
            Reply::World(command, confirmation) => {
                self.waiting.push((commands.len(), confirmation));
                commands.push(command);
            }
            Reply::Clear => self.output.clear(),
            Reply::Close => self.is_open = false,
        }
    }

    /// Tells what became of the commands in the tick that has just run.
    pub(crate) fn after_tick(&mut self, world: &World) {
        for (place, confirmation) in std::mem::take(&mut self.waiting) {
            let was_done = world.command_results().get(place) == Some(&true);
            self.print(if was_done { confirmation(world) } else { "that cannot be done" }, Colour::TEXT);
        }
    }

    pub(crate) fn print(&mut self, text: &str, colour: Colour) {
        for line in text.lines() {
            tracing::debug!("console: {line}");
            self.output.push_back((line.to_owned(), colour));
        }
        self.output.drain(..self.output.len().saturating_sub(KEPT_LINES));
        self.scroll = 0;
    }

    pub(crate) fn draw(&self, page: &mut Page) {
        let (window, margin) = (page.canvas.area(), 8.0 * page.unit);
        let style = page.style(16.0, Colour::TEXT).mono();
        let height = style.line_height().round();
        let area = Area { height: height * (SHOWN_LINES + 1) as f32 + 2.0 * margin, ..window };
        page.canvas.fill(area, SHADE.alpha(0.88));
        page.canvas.fill(Area::new(0.0, area.bottom().round(), area.width, 1.0), Colour::AMBER);

        let prompt = vec2(margin, area.bottom() - margin - height);
        page.canvas.text(prompt, &format!("> {}_", self.line.text), &style.colour(Colour::AMBER));
        for (above, (line, colour)) in (1..=SHOWN_LINES).zip(self.output.iter().rev().skip(self.scroll)) {
            page.canvas.text(prompt - vec2(0.0, height * above as f32), line, &style.colour(*colour));
        }
    }
}

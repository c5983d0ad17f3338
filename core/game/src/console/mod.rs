//! The console on the screen: its text and its keys. Its commands are in a [`Registry`](oxops_console::Registry).

mod line;
pub(crate) mod offline;
pub(crate) mod online;
mod program;

use std::cell::Cell;
use std::collections::VecDeque;

use glam::vec2;
use oxops_console::{Confirmation, conceal};
use oxops_i18n::Msg;
use oxops_port::window::Key;
use oxops_sim::World;
use oxops_view::{Area, Colour, TextStyle};

use self::line::Line;
pub(crate) use self::offline::Offline;
use crate::Context;
use crate::input::Nav;
use crate::ui::{Answer, Hint, Page, SHADE, TextPrompt, Ui};

const KEPT_LINES: usize = 400;
const SHOWN_LINES: usize = 14;
const MARGIN: f32 = 8.0;
const OPACITY: f32 = 0.88;
/// The keys for which a pad's steps stand.
const STEPS: [(Nav, Key); 4] = [
    (Nav::Up, Key::Up),
    (Nav::Down, Key::Down),
    (Nav::PreviousPage, Key::PageUp),
    (Nav::NextPage, Key::PageDown),
];

/// What a command can see and change. The `game` is [`Offline`], or a client.
pub(crate) struct Shell<'a, G> {
    pub(crate) cx: &'a mut Context,
    pub(crate) console: &'a mut Console,
    pub(crate) game: G,
}

/// What the player wants done with a line.
enum Request {
    Complete(String),
    Run(String),
}

/// The console's text, and the commands that wait for the next tick.
pub(crate) struct Console {
    pub(crate) is_open: bool,
    line: Line,
    /// The line, while it is typed on the keyboard on the screen.
    prompt: Option<TextPrompt>,
    output: VecDeque<(String, Colour)>,
    /// Lines by which the output has been scrolled back.
    scroll: usize,
    /// How far it can be, which depends on how its lines were broken when it was last drawn.
    most_scroll: Cell<usize>,
    /// For each command given to the world and not yet answered: its place in the tick's inputs.
    waiting: Vec<(usize, Confirmation)>,
    /// What a client's own commands complete the line to, while the server is asked too.
    own_completions: Vec<String>,
}

impl Console {
    pub(crate) fn new() -> Self {
        let greeting =
            concat!("oxops ", env!("CARGO_PKG_VERSION"), ". Type help; Tab completes, Up and Down recall.");
        let output = VecDeque::from([(greeting.to_owned(), Colour::MUTED)]);
        Self {
            is_open: false,
            line: Line::default(),
            prompt: None,
            output,
            scroll: 0,
            most_scroll: Cell::new(0),
            waiting: Vec::new(),
            own_completions: Vec::new(),
        }
    }

    /// Handles a frame's typing, and echoes the lines that were entered.
    fn read_keys(&mut self, ui: &Ui) -> Vec<Request> {
        let mut requests = Vec::new();
        let keys = match &mut self.prompt {
            Some(prompt) => {
                let answer = prompt.update(ui);
                self.prompt.take_if(|_| answer.is_some());
                let Some(Answer::Text(text)) = answer else { return requests };
                self.line.text = text;
                vec![Key::Enter]
            }
            None => {
                ui.edit_text(&mut self.line.text);
                self.scroll = self.scroll.saturating_add_signed(ui.pointer.wheel());
                let steps = ui.navigation().iter().filter(|_| ui.is_keyless());
                if steps.clone().any(|nav| *nav == Nav::Accept) {
                    self.prompt = Some(TextPrompt::new(Msg("action-console"), self.line.text.as_str()));
                }
                let key_for = |nav: &Nav| STEPS.iter().find(|(step, _)| step == nav).map(|&(_, key)| key);
                ui.keys_typed().chain(steps.filter_map(key_for)).collect()
            }
        };
        for key in keys {
            match key {
                Key::Up => self.line.recall(-1),
                Key::Down => self.line.recall(1),
                Key::PageUp => self.scroll += SHOWN_LINES / 2,
                Key::PageDown => self.scroll = self.scroll.saturating_sub(SHOWN_LINES / 2),
                Key::Tab => requests.push(Request::Complete(self.line.text.clone())),
                Key::Enter | Key::NumEnter if let Some(line) = self.line.submit() => {
                    self.print(&echo(&line), Colour::AMBER);
                    requests.push(Request::Run(line));
                }
                _ => {}
            }
        }
        self.scroll = self.scroll.min(self.most_scroll.get());
        requests
    }

    /// Extends `line` towards the `lines` that it could become, unless the player has typed on.
    pub(crate) fn complete(&mut self, line: &str, mut lines: Vec<String>) {
        lines.append(&mut self.own_completions);
        if self.line.text == line {
            let choices = self.line.complete(lines);
            self.print(&choices.join(",  "), Colour::MUTED);
        }
    }

    /// Tells what became of the commands in the tick that has just run.
    pub(crate) fn after_tick(&mut self, world: &World) {
        for (place, confirmation) in std::mem::take(&mut self.waiting) {
            self.print(confirmation.answer(world, place), Colour::TEXT);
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

    /// Whether the keyboard on the screen has the input.
    pub(crate) fn has_prompt(&self) -> bool {
        self.prompt.is_some()
    }

    /// Draws that as a whole page, and says whether there is one.
    pub(crate) fn draw_prompt(&mut self, page: &mut Page) -> bool {
        self.prompt.as_mut().map(|prompt| prompt.draw(page)).is_some()
    }

    /// How much of the top of the window it covers.
    pub(crate) fn height(&self, page: &Page) -> f32 {
        let open = style(page).line_height() * (SHOWN_LINES + 1) as f32 + 2.0 * MARGIN * page.unit;
        if self.is_open { open.min(0.7 * page.canvas.area().height).round() } else { 0.0 }
    }

    pub(crate) fn draw(&self, page: &mut Page) {
        let (area, style) = (Area { height: self.height(page), ..page.canvas.area() }, style(page));
        page.canvas.fill(area, SHADE.alpha(OPACITY));
        page.ui.covered_to.set(area.bottom());
        page.canvas.fill(Area::new(0.0, area.bottom(), area.width, 1.0), Colour::AMBER);

        if page.ui.is_keyless() {
            page.ui.offer_scrolling(style.line_height());
            let below = Area { height: area.height + 30.0 * page.unit, ..area };
            page.hints_under(below, &[Hint(Nav::Accept, Msg("console-type")), Hint::BACK]);
        }

        let inside = area.inset(MARGIN * page.unit);
        let prompt = Area { y: inside.bottom() - style.line_height(), height: style.line_height(), ..inside };
        page.field(prompt, &echo(&self.line.text), &style.colour(Colour::AMBER));

        let above = self.draw_output(page, Area::between(inside.min(), vec2(inside.right(), prompt.y)));
        self.most_scroll.set((self.scroll + above).min(self.output.len().saturating_sub(1)));
        if above > 0 {
            let hint = page.ui.format(Msg("console-more").with("count", above));
            let size = page.canvas.measure(&hint, &style) + vec2(2.0, 1.0) * MARGIN * page.unit;
            let tab = Area::new(area.right() - size.x, area.bottom() + 1.0, size.x, size.y);
            page.canvas.fill(tab, SHADE.alpha(OPACITY));
            page.canvas.text(tab.centre(), &hint, &style.colour(Colour::AMBER).centre().middle());
        }
    }

    /// Fills `area` from the bottom up, and says how many lines lie above it, wholly or in part.
    fn draw_output(&self, page: &mut Page, area: Area) -> usize {
        let style = style(page).wrap(area.width);
        let mut canvas = page.canvas.clipped(area);
        let mut at = vec2(area.x, area.bottom());
        for (index, (line, colour)) in self.output.iter().enumerate().rev().skip(self.scroll) {
            at.y -= canvas.measure(line, &style).y.max(style.line_height());
            canvas.text(at, line, &style.colour(*colour));
            if at.y < area.y - 1.0 {
                return index + 1;
            }
        }
        0
    }
}

/// A line behind the prompt, without its secret.
fn echo(line: &str) -> String {
    format!("> {}", conceal(line).as_deref().unwrap_or(line))
}

fn style(page: &Page) -> TextStyle {
    page.style(16.0, Colour::TEXT).mono()
}

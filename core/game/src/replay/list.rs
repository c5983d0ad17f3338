//! The list of recordings.

use std::sync::Arc;

use oxops_i18n::Msg;
use oxops_port::tasks::Task;
use oxops_sim::replay::MAX_BYTES;
use oxops_sim::{Difficulty, Status};
use oxops_view::{Area, Colour, Renderer};

use super::FOLDER;
use super::outcome::Outcome;
use super::retention::{Retention, Standing};
use crate::input::Nav;
use crate::medals::level_name;
use crate::modes::mode_label;
use crate::stored::describe_name;
use crate::ui::{Control, Hint, Menu, MenuEvent, Page, Row};
use crate::units::clock_time;
use crate::{Context, Flow, Screen, Ui};

/// The units that each row's button takes.
const BUTTON_WIDTH: f32 = 84.0;

struct Item {
    name: String,
    standing: Standing,
    /// `None` until the file has been read, which is when its row first comes into view.
    outcome: Option<Option<Outcome>>,
}

/// The screen on which a recording is chosen, or kept.
pub(crate) struct Replays {
    items: Vec<Item>,
    menu: Menu,
    reader: Option<Task<(usize, Option<Outcome>)>>,
    /// Where each row's button was last drawn.
    buttons: Vec<(usize, Area)>,
}

impl Item {
    fn path(&self) -> String {
        format!("{FOLDER}/{}", self.name)
    }

    fn row(&self, ui: &Ui, is_narrow: bool) -> Row<'static> {
        let (time, mut title) = match describe_name(&self.name) {
            Some((time, mission)) => (Some(time), ui.locale().translate(&mission).to_owned()),
            None => (None, self.name.clone()),
        };
        let mut facts = Vec::new();
        if let Some(Some(Outcome { ticks, verdict, ref mode })) = self.outcome {
            if let Some(mode) = mode {
                title = format!("{title} · {}", mode_label(ui, mode));
            }
            if let Some((status, level)) = verdict {
                facts.push(ui.format(match status {
                    Status::Complete => Msg("replay-won").into(),
                    Status::Failed => Msg("replay-lost").into(),
                    Status::Playing => Msg("replay-unfinished").into(),
                }));
                facts.extend((level != Difficulty::Normal).then(|| ui.say(level_name(level)).to_owned()));
            }
            facts.push(clock_time(ticks));
        }
        // A narrow page has no room for the year.
        facts.extend(time.map(|time| if is_narrow { time[5..].to_owned() } else { time }));
        Row::new(title).with(Control::Button, facts.join(" · "))
    }
}

impl Replays {
    pub(crate) fn new(cx: &Context) -> Self {
        let standings = Retention::read(&*cx.storage).unwrap_or_default().standings();
        let item = |name: String| {
            let standing = standings.get(&format!("{FOLDER}/{name}")).copied().unwrap_or(Standing::Foreign);
            Item { name, standing, outcome: None }
        };
        let items = super::stored(&*cx.storage).into_iter().map(item).collect();
        Self { items, menu: Menu::default(), reader: None, buttons: Vec::new() }
    }

    fn read_on(&mut self, cx: &Context) {
        if let Some((row, outcome)) = self.reader.as_mut().and_then(Task::poll) {
            (self.items[row].outcome, self.reader) = (Some(outcome), None);
        }
        let next = self.menu.drawn().map(|(row, _)| row).find(|&row| self.items[row].outcome.is_none());
        if let Some(row) = next.filter(|_| self.reader.is_none()) {
            let (path, storage) = (self.items[row].path(), Arc::clone(&cx.storage));
            let (library, plugins) = (cx.library.clone(), cx.extensions.gameplay());
            self.reader = Some(Task::spawn(cx.host.tasks(), move || {
                let bytes = storage.read(&path, MAX_BYTES as u64).ok();
                (row, bytes.and_then(|bytes| Outcome::of(&bytes, &library, plugins)))
            }));
        }
    }

    fn toggle(&mut self, cx: &mut Context, row: usize) {
        let Some(item) = self.items.get_mut(row) else { return };
        let standing = match item.standing {
            Standing::Passing => Standing::Kept,
            Standing::Kept => Standing::Passing,
            Standing::Best => return cx.ui.notify(Msg("replay-best-stays")),
            Standing::Foreign => return cx.ui.notify(Msg("replay-yours-stays")),
        };
        match Retention::keep(&*cx.storage, &item.path(), standing == Standing::Kept) {
            Ok(()) => item.standing = standing,
            Err(error) => cx.ui.report(crate::explain(&error).at(item.path())),
        }
    }

    fn draw_buttons(&mut self, page: &mut Page, column: Area) {
        self.buttons.clear();
        self.buttons.extend(
            self.menu.drawn().map(|(row, area)| (row, Area { y: area.y, height: area.height, ..column })),
        );
        let size = glam::vec2(column.width - 8.0 * page.unit, 30.0 * page.unit);
        for &(row, area) in self.buttons.iter().filter(|(_, area)| area.height >= size.y) {
            let is_lit = page.ui.pointer.is_over(area);
            let (label, ink, ground) = match self.items[row].standing {
                Standing::Passing => {
                    (Msg("replay-keep"), Colour::TEXT, Colour::WHITE.alpha(if is_lit { 0.25 } else { 0.1 }))
                }
                Standing::Kept | Standing::Foreign => {
                    (Msg("replay-kept"), Colour::AMBER, Colour::AMBER.alpha(0.2))
                }
                Standing::Best => (Msg("replay-best"), crate::ui::SHADE, Colour::AMBER),
            };
            page.canvas.rounded(Area::around(area.centre(), size).snapped(), 5.0 * page.unit, ground);
            page.canvas.text(
                area.centre(),
                page.ui.say(label),
                &page.style(15.0, ink).bold().centre().middle(),
            );
        }
    }
}

impl Screen for Replays {
    fn name(&self) -> &'static str {
        "replays"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        self.read_on(cx);
        let clicked =
            self.buttons.iter().find(|&&(_, area)| cx.ui.pointer.clicked(area)).map(|&(row, _)| row);
        if let Some(row) = clicked.or(cx.ui.navigation().contains(&Nav::Extra).then(|| self.menu.focus())) {
            self.toggle(cx, row);
        }
        match self.menu.update(&cx.ui, self.items.len()) {
            Some(MenuEvent::Picked(row)) => Flow::Push(super::watch_stored(cx, &self.items[row].name)),
            Some(MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let mut page = Page::new(&cx.ui, renderer);
        page.shade();
        let body = page.heading("oxops", cx.ui.say(Msg("menu-replays")));
        let (list, is_narrow) =
            (Area { width: body.width - BUTTON_WIDTH * page.unit, ..body }, page.is_narrow());
        self.menu.draw_form(&mut page, list, self.items.len(), |row| self.items[row].row(&cx.ui, is_narrow));
        self.draw_buttons(&mut page, Area::between(glam::vec2(list.right(), body.y), body.max()));
        if self.items.is_empty() {
            let text = Msg("replay-none");
            let style = page.style(20.0, Colour::MUTED).wrap(body.width);
            page.canvas.text(body.min(), cx.ui.say(text), &style);
        }
        let mut hints = vec![Hint::SELECT, Hint::BACK];
        // Whoever points has each row's own button.
        hints.extend(
            (!self.items.is_empty() && !cx.ui.controls.device().points())
                .then_some(Hint(Nav::Extra, Msg("replay-keep"))),
        );
        page.hints(&hints);
    }
}

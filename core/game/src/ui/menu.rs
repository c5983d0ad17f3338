//! A column of rows that scrolls. Only the rows in view are asked for, so its length costs nothing.

use std::borrow::Cow;

use glam::vec2;
use oxops_view::sound::Cue;
use oxops_view::{Area, Colour};

use super::Page;
use crate::Ui;
use crate::input::Nav;

/// A row's height in units: as a rule, on a compact page of a dense display, which a finger may work, and with its
/// value on a line of its own.
const ROW_HEIGHT: f32 = 42.0;
const FINGER_HEIGHT: f32 = 48.0;
const STACKED_HEIGHT: f32 = 72.0;
/// Rows close up as far as this, if they then need no scrolling.
const MIN_HEIGHT: f32 = 36.0;
const TEXT_SIZE: f32 = 20.0;
const ROWS_PER_NOTCH: f32 = 3.0;

/// One line of a [`Menu`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Row<'a> {
    label: Cow<'a, str>,
    value: Cow<'a, str>,
    control: Control,
}

/// How a row shows its value.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Control {
    /// As a remark at the right.
    #[default]
    Button,
    /// Between two arrows.
    Choice,
    /// Beside a bar that is filled to this share.
    Slider(f32),
}

impl<'a> Row<'a> {
    /// A row that can be picked.
    pub(crate) fn new(label: impl Into<Cow<'a, str>>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// The same, with a value.
    pub(crate) fn with(self, control: Control, value: impl Into<Cow<'a, str>>) -> Self {
        Self { value: value.into(), control, ..self }
    }
}

/// What the user did to a [`Menu`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MenuEvent {
    /// Picked a row.
    Picked(usize),
    /// Moved a row's value one step: −1 or 1.
    Stepped(usize, isize),
    /// Dragged a row's slider to this share.
    Slid(usize, f32),
    /// Asked to go back.
    Back,
}

/// A row as it was last drawn.
#[derive(Clone, Copy, Debug)]
struct Drawn {
    row: usize,
    /// The part of it that was in view.
    area: Area,
    /// The part that holds its slider, or its choice and arrows.
    track: Area,
    control: Control,
}

/// The focus and the scroll position of a list whose rows are kept elsewhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    /// Whether another menu on the page has the input, so that this one shows no focus.
    pub(crate) is_idle: bool,
    focus: usize,
    /// The rows above the view, and those in it. Either may end in a part of one.
    first: f32,
    capacity: f32,
    drawn: Vec<Drawn>,
    scroll_bar: Area,
}

impl Menu {
    /// The row that has the focus.
    pub(crate) fn focus(&self) -> usize {
        self.focus
    }

    /// Moves the focus to a row, and scrolls to it.
    pub(crate) fn set_focus(&mut self, row: usize) {
        self.focus = row;
        if self.capacity > 0.0 {
            self.first = self.first.max(row as f32 + 1.0 - self.capacity).min(row as f32);
        }
    }

    /// The rows that were last drawn, and the part of each that was in view.
    pub(crate) fn drawn(&self) -> impl Iterator<Item = (usize, Area)> {
        self.drawn.iter().map(|drawn| (drawn.row, drawn.area))
    }

    /// Handles a frame's input, for a list of `count` rows.
    pub(crate) fn update(&mut self, ui: &Ui, count: usize) -> Option<MenuEvent> {
        if ui.navigation().contains(&Nav::Back) {
            return Some(MenuEvent::Back);
        }
        let last = count.checked_sub(1)?;
        self.focus = self.focus.min(last);
        for nav in ui.navigation() {
            match nav {
                Nav::Up => self.set_focus((self.focus + last) % count),
                Nav::Down => self.set_focus((self.focus + 1) % count),
                Nav::Left => return Some(MenuEvent::Stepped(self.focus, -1)),
                Nav::Right => return Some(MenuEvent::Stepped(self.focus, 1)),
                Nav::Accept => return Some(MenuEvent::Picked(self.focus)),
                _ => {}
            }
        }
        let (focus, event) = (self.focus, self.follow_pointer(ui, count));
        match event {
            Some(MenuEvent::Picked(_) | MenuEvent::Stepped(..)) => ui.cue.set(Some(Cue::MenuAccept)),
            None if self.focus != focus => ui.cue.set(Some(Cue::MenuMove)),
            _ => {}
        }
        event
    }

    /// Moves the focus by so many pages.
    pub(crate) fn turn_page(&mut self, pages: isize, count: usize) {
        let row = self.focus.saturating_add_signed(pages * self.capacity as isize);
        self.set_focus(row.min(count.saturating_sub(1)));
    }

    fn follow_pointer(&mut self, ui: &Ui, count: usize) -> Option<MenuEvent> {
        let (pointer, before, hidden) = (&ui.pointer, self.first, (count as f32 - self.capacity).max(0.0));
        if let Some(at) = pointer.dragging(self.scroll_bar) {
            self.first = (at.y - self.scroll_bar.y) / self.scroll_bar.height * (hidden + 1.0);
        }
        self.first = (self.first - pointer.scrolled() * ROWS_PER_NOTCH).clamp(0.0, hidden);
        if self.first != before {
            let last_whole = ((self.first + self.capacity + 0.01) as usize).saturating_sub(1);
            self.focus = self.focus.max(self.first.ceil() as usize).min(last_whole);
        }

        for &Drawn { row, area, track, control } in self.drawn.iter().filter(|drawn| drawn.row < count) {
            if let (Control::Slider(_), Some(at)) =
                (control, pointer.dragging(track.inset(-0.2 * track.height)).and(pointer.dragging(area)))
            {
                self.focus = row;
                return Some(MenuEvent::Slid(row, ((at.x - track.x) / track.width).clamp(0.0, 1.0)));
            }
            if pointer.clicked(area) || pointer.moved_over(area) && !pointer.is_held() {
                self.focus = row;
            }
            if pointer.clicked(area) {
                let left_arrow =
                    Area::around(vec2(track.x, track.centre().y), vec2(2.0 * area.height, track.height));
                let goes_back = control == Control::Choice && pointer.is_over(left_arrow);
                return Some(if goes_back { MenuEvent::Stepped(row, -1) } else { MenuEvent::Picked(row) });
            }
        }
        None
    }

    /// The height of its rows on this page, when there is room.
    pub(crate) fn row_height(page: &Page) -> f32 {
        (page.unit
            * if page.is_compact() && page.ui.interface.density > 1.0 { FINGER_HEIGHT } else { ROW_HEIGHT })
        .round()
    }

    /// Draws the rows that fit in `area`, of the `count` that `row` can describe.
    pub(crate) fn draw<'r>(
        &mut self,
        page: &mut Page,
        area: Area,
        count: usize,
        row: impl FnMut(usize) -> Row<'r>,
    ) {
        let share = (area.height / count.max(1) as f32).floor();
        let height = if share < MIN_HEIGHT * page.unit {
            Self::row_height(page)
        } else {
            share.min(Self::row_height(page))
        };
        self.draw_rows(page, area, height, count, row);
    }

    /// The same for rows that have long values. On a narrow page, each value is under its label.
    pub(crate) fn draw_form<'r>(
        &mut self,
        page: &mut Page,
        area: Area,
        count: usize,
        row: impl FnMut(usize) -> Row<'r>,
    ) {
        if page.is_narrow() {
            self.draw_rows(page, area, (STACKED_HEIGHT * page.unit).round(), count, row);
        } else {
            self.draw(page, area, count, row);
        }
    }

    /// The same for rows of this height, whose content `draw` draws.
    pub(crate) fn draw_cards(
        &mut self,
        page: &mut Page,
        area: Area,
        height: f32,
        count: usize,
        mut draw: impl FnMut(&mut Page, Area, usize),
    ) {
        self.draw_rows(page, area, height, count, |_| Row::default());
        // The track has a row's whole height, even if the row is partly out of view.
        for Drawn { row, area: seen, track, .. } in &self.drawn {
            draw(&mut page.clipped(area), Area { y: track.y, height, ..*seen }, *row);
        }
    }

    fn draw_rows<'r>(
        &mut self,
        page: &mut Page,
        area: Area,
        height: f32,
        count: usize,
        mut row: impl FnMut(usize) -> Row<'r>,
    ) {
        let capacity = (area.height / height.max(1.0)).max(1.0);
        self.first = self.first.min((count as f32 - capacity).max(0.0));
        if std::mem::replace(&mut self.capacity, capacity) != capacity || self.focus >= count {
            self.set_focus(self.focus.min(count.saturating_sub(1)));
        }
        self.scroll_bar = Area::default();
        if count as f32 > capacity {
            let width = 16.0 * page.unit;
            self.scroll_bar = Area { x: area.right() - width, width, ..area };
            page.scroll_bar(area, self.first, capacity, count as f32);
            page.ui.offer_scrolling(ROWS_PER_NOTCH * height);
        }
        self.drawn.clear();
        for index in self.first as usize..count.min((self.first + capacity - 0.01).ceil() as usize) {
            let y = area.y + height * (index as f32 - self.first);
            let line = Area::new(area.x, y, area.width - self.scroll_bar.width, height).snapped();
            let row = row(index);
            let track = draw_row(&mut page.clipped(area), line, &row, index == self.focus && !self.is_idle);
            let area = Area::between(line.min().max(area.min()), line.max().min(area.max()));
            self.drawn.push(Drawn { row: index, area, track, control: row.control });
        }
    }
}

/// Draws a row, and gives the part of it that holds its slider, or its choice and arrows.
fn draw_row(page: &mut Page, area: Area, row: &Row, has_focus: bool) -> Area {
    let unit = page.unit;
    if has_focus {
        page.canvas.gradient_across(area, Colour::AMBER.alpha(0.26), Colour::AMBER.alpha(0.06));
        page.canvas.fill(Area { width: (4.0 * unit).round(), ..area }, Colour::AMBER);
    }
    let inside = Area::between(area.min() + vec2(18.0 * unit, 0.0), area.max() - vec2(17.0 * unit, 0.0));
    let is_stacked = area.height > (FINGER_HEIGHT + 4.0) * unit && !row.value.is_empty();
    let (track, at) = if is_stacked {
        (
            Area { y: area.y + 0.42 * area.height, height: 0.58 * area.height, ..inside },
            vec2(inside.x, area.y + 0.3 * area.height),
        )
    } else {
        let width = (231.0 * unit).min(area.width / 2.0);
        (Area { x: inside.right() - width, width, ..area }, vec2(inside.x, area.centre().y))
    };
    let (middle, colour) =
        (track.centre().y, if has_focus { Colour::WHITE } else { Colour::TEXT.alpha(0.86) });
    let value = page.style(TEXT_SIZE - 2.0, if has_focus { Colour::AMBER } else { Colour::MUTED }).middle();
    let label_end = match row.control {
        Control::Button if is_stacked => {
            page.canvas.text(vec2(track.x, middle), &row.value, &value.elide(track.width));
            area.right()
        }
        Control::Button => {
            let label = page.canvas.measure(&row.label, &page.style(TEXT_SIZE, colour)).x;
            let style = value.right().elide((inside.width - label - 16.0 * unit).max(area.width * 0.4));
            track.right() - page.canvas.text(vec2(track.right(), middle), &row.value, &style).x
        }
        Control::Choice => {
            let style = value.centre().elide(track.width - 28.0 * unit);
            page.canvas.text(track.centre(), &row.value, &style);
            for (tip, inward) in
                [(track.x + 2.0 * unit, 8.0 * unit), (track.right() - 2.0 * unit, -8.0 * unit)]
            {
                let base = |side: f32| vec2(tip + inward, middle + side * 6.0 * unit);
                page.canvas.polygon(&[vec2(tip, middle), base(-1.0), base(1.0)], colour.alpha(0.6));
            }
            if is_stacked { area.right() } else { track.x }
        }
        Control::Slider(share) => {
            page.bar(Area::around(track.centre(), vec2(track.width, 6.0 * unit)), share);
            page.canvas.disc(vec2(track.x + track.width * share, middle), 8.0 * unit, colour);
            let end = at.with_x(if is_stacked { track.right() } else { track.x - 18.0 * unit });
            end.x - page.canvas.text(end, &row.value, &value.right()).x
        }
    };
    let gap = if row.value.is_empty() { 0.0 } else { 12.0 * unit };
    page.canvas.text(at, &row.label, &page.style(TEXT_SIZE, colour).middle().elide(label_end - at.x - gap));
    track
}

//! A column of rows that scrolls. Only the rows in view are asked for, so its length costs nothing.

use std::borrow::Cow;

use glam::vec2;
use oxops_view::{Area, Colour};

use super::Page;
use crate::Ui;
use crate::input::Nav;

const ROW_HEIGHT: f32 = 42.0;
const TEXT_SIZE: f32 = 20.0;
const ROWS_PER_NOTCH: isize = 3;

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

/// The focus and the scroll position of a list whose rows are kept elsewhere.
#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    focus: usize,
    first: usize,
    /// The rows as last drawn, from `first` on.
    drawn: Vec<(Area, Control)>,
    capacity: usize,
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
        self.first = self.first.clamp((row + 1).saturating_sub(self.capacity.max(1)), row);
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
        self.follow_pointer(ui, count)
    }

    /// Moves the focus by so many pages.
    pub(crate) fn turn_page(&mut self, pages: isize, count: usize) {
        let row = self.focus.saturating_add_signed(pages * self.capacity as isize);
        self.set_focus(row.min(count.saturating_sub(1)));
    }

    fn follow_pointer(&mut self, ui: &Ui, count: usize) -> Option<MenuEvent> {
        let (pointer, drawn_first) = (&ui.pointer, self.first);
        let hidden = count.saturating_sub(self.capacity);
        if let Some(at) = pointer.dragging(self.scroll_bar) {
            self.first = ((at.y - self.scroll_bar.y) / self.scroll_bar.height * (hidden + 1) as f32) as usize;
        }
        self.first = self.first.saturating_add_signed(-pointer.wheel() * ROWS_PER_NOTCH).min(hidden);
        self.focus = self.focus.clamp(self.first, self.first + self.capacity.max(1) - 1);

        for (row, &(area, control)) in (drawn_first..count).zip(&self.drawn) {
            let track = track_of(area);
            if let (Control::Slider(_), Some(at)) = (control, pointer.dragging(track)) {
                return Some(MenuEvent::Slid(row, ((at.x - track.x) / track.width).clamp(0.0, 1.0)));
            }
            if pointer.clicked(area) || pointer.moved_over(area) && !pointer.is_held() {
                self.focus = row;
            }
            if pointer.clicked(area) {
                let on_left_arrow =
                    control == Control::Choice && pointer.is_over(Area { width: area.height, ..track });
                return Some(if on_left_arrow {
                    MenuEvent::Stepped(row, -1)
                } else {
                    MenuEvent::Picked(row)
                });
            }
        }
        None
    }

    /// Draws the rows that fit in `area`, of the `count` that `row` can describe.
    pub(crate) fn draw<'r>(
        &mut self,
        page: &mut Page,
        area: Area,
        count: usize,
        mut row: impl FnMut(usize) -> Row<'r>,
    ) {
        let height = (ROW_HEIGHT * page.unit).round();
        self.capacity = ((area.height / height) as usize).max(1);
        self.first = self.first.min(count.saturating_sub(self.capacity));
        self.set_focus(self.focus.min(count.saturating_sub(1)));
        self.scroll_bar = Area::default();
        if count > self.capacity {
            let width = 16.0 * page.unit;
            self.scroll_bar = Area::new(area.right() - width, area.y, width, height * self.capacity as f32);
            self.draw_scroll_bar(page, count);
        }
        self.drawn.clear();
        for (place, index) in (self.first..count).take(self.capacity).enumerate() {
            let y = area.y + height * place as f32;
            let line = Area::new(area.x, y, area.width - self.scroll_bar.width, height).snapped();
            let row = row(index);
            draw_row(page, line, &row, index == self.focus);
            self.drawn.push((line, row.control));
        }
    }

    fn draw_scroll_bar(&self, page: &mut Page, count: usize) {
        let width = 5.0 * page.unit;
        let track = Area { x: self.scroll_bar.right() - width, width, ..self.scroll_bar };
        let length = (track.height * self.capacity as f32 / count as f32).max(24.0 * page.unit);
        let y = track.y + (track.height - length) * self.first as f32 / (count - self.capacity) as f32;
        page.canvas.rounded(track, width / 2.0, Colour::WHITE.alpha(0.1));
        page.canvas.rounded(Area { y, height: length, ..track }, width / 2.0, Colour::WHITE.alpha(0.5));
    }
}

/// The part of a row that holds its slider, or its choice and arrows.
fn track_of(row: Area) -> Area {
    let width = (row.height * 5.5).min(row.width / 2.0);
    Area { x: row.right() - row.height * 0.4 - width, width, ..row }
}

fn draw_row(page: &mut Page, area: Area, row: &Row, has_focus: bool) {
    let (unit, track, middle) = (page.unit, track_of(area), area.centre().y);
    if has_focus {
        page.canvas.gradient_across(area, Colour::AMBER.alpha(0.26), Colour::AMBER.alpha(0.06));
        page.canvas.fill(Area { width: (4.0 * unit).round(), ..area }, Colour::AMBER);
    }
    let colour = if has_focus { Colour::WHITE } else { Colour::TEXT.alpha(0.86) };
    let value = page.style(TEXT_SIZE - 2.0, if has_focus { Colour::AMBER } else { Colour::MUTED }).middle();
    let value_left = match row.control {
        Control::Button => {
            let style = value.right().elide(area.width * 0.6);
            track.right() - page.canvas.text(vec2(track.right(), middle), &row.value, &style).x
        }
        Control::Choice => {
            let style = value.centre().elide(track.width - 36.0 * unit);
            page.canvas.text(track.centre(), &row.value, &style);
            for (tip, inward) in
                [(track.x + 2.0 * unit, 8.0 * unit), (track.right() - 2.0 * unit, -8.0 * unit)]
            {
                let base = |side: f32| vec2(tip + inward, middle + side * 6.0 * unit);
                page.canvas.polygon(&[vec2(tip, middle), base(-1.0), base(1.0)], colour.alpha(0.6));
            }
            track.x
        }
        Control::Slider(share) => {
            page.bar(Area::around(track.centre(), vec2(track.width, 6.0 * unit)), share);
            page.canvas.disc(vec2(track.x + track.width * share, middle), 8.0 * unit, colour);
            let at = vec2(track.x - 18.0 * unit, middle);
            at.x - page.canvas.text(at, &row.value, &value.right()).x
        }
    };
    let at = vec2(area.x + 18.0 * unit, middle);
    let label = page.style(TEXT_SIZE, colour).middle().elide(value_left - at.x - 12.0 * unit);
    page.canvas.text(at, &row.label, &label);
}

//! The look that all menus share: their scale, margins, heading and row of hints.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_view::{Area, Canvas, Colour, Renderer, TextStyle};

use crate::Ui;
use crate::input::{Device, Nav};

/// Menus are laid out in units: the window is at least this many across and down.
const LEAST_SIZE: Vec2 = vec2(960.0, 720.0);
/// On a wider window than this, in units, a page keeps to the middle.
const WIDEST: f32 = 1280.0;
const MARGIN: f32 = 48.0;
/// The height of a line of [figures](Page::figures), for each unit of their size.
const FIGURE_LEADING: f32 = 1.9;
/// The colours of good news and of bad.
pub(crate) const GOOD: Colour = Colour::hex(0x7FD68A);
pub(crate) const BAD: Colour = Colour::hex(0xF0685A);
/// What darkens the scene behind text.
pub(crate) const SHADE: Colour = Colour::hex(0x080B10);

/// A button of the footer: what to press, and what that does. It can also be clicked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint(pub(crate) Nav, pub(crate) Msg);

impl Hint {
    /// Leaves the screen.
    pub(crate) const BACK: Self = Self(Nav::Back, Msg("common-back"));
    /// Leaves a question unanswered.
    pub(crate) const CANCEL: Self = Self(Nav::Back, Msg("common-cancel"));
    /// Takes the focused row.
    pub(crate) const SELECT: Self = Self(Nav::Accept, Msg("common-select"));
}

/// A canvas, with the measures and the furniture of a menu.
pub(crate) struct Page<'a> {
    /// What to draw on.
    pub(crate) canvas: Canvas<'a>,
    /// Pixels for each unit of layout.
    pub(crate) unit: f32,
    /// The input and the language.
    pub(crate) ui: &'a Ui,
}

impl<'a> Page<'a> {
    /// The width of a [panel of figures](Self::figures_panel), in units.
    pub(crate) const FIGURES_WIDTH: f32 = 420.0;

    /// Starts to draw over whatever the frame holds.
    pub(crate) fn new(ui: &'a Ui, renderer: &'a mut Renderer) -> Self {
        let canvas = renderer.canvas();
        Self { unit: (canvas.area().size() / LEAST_SIZE).min_element(), canvas, ui }
    }

    /// Text of so many units.
    pub(crate) fn style(&self, size: f32, colour: Colour) -> TextStyle {
        TextStyle::new((size * self.unit).round(), colour)
    }

    /// All that lies within the margins.
    pub(crate) fn frame(&self) -> Area {
        let window = self.canvas.area();
        Area::around(window.centre(), vec2(window.width.min(WIDEST * self.unit), window.height))
            .inset(MARGIN * self.unit)
    }

    /// Darkens the scene behind, so that text can be read over it.
    pub(crate) fn shade(&mut self) {
        self.canvas.fill(self.canvas.area(), SHADE.alpha(0.8));
    }

    /// Darkens only the left, for a column of choices beside the scene.
    pub(crate) fn shade_left(&mut self) {
        let window = self.canvas.area();
        let solid = self.frame().x + 240.0 * self.unit;
        self.canvas.fill(Area::new(0.0, 0.0, solid.round(), window.height), SHADE.alpha(0.82));
        let fading = Area::new(solid.round(), 0.0, 420.0 * self.unit, window.height);
        self.canvas.gradient_across(fading, SHADE.alpha(0.82), SHADE.alpha(0.0));
    }

    /// Draws a heading under a small caption, and gives the room between it and the hints.
    pub(crate) fn heading(&mut self, caption: &str, title: &str) -> Area {
        let (frame, unit) = (self.frame(), self.unit);
        let small = self.style(15.0, Colour::AMBER).bold().spaced(0.14).elide(frame.width);
        self.canvas.text(frame.min() - vec2(0.0, 8.0 * unit), &caption.to_uppercase(), &small);
        let large = self.style(38.0, Colour::TEXT).bold().elide(frame.width);
        self.canvas.text(frame.min() + vec2(0.0, 12.0 * unit), title, &large);
        Area::between(frame.min() + vec2(0.0, 80.0 * unit), frame.max() - vec2(0.0, 44.0 * unit))
    }

    /// Draws a panel, and gives the room inside it.
    pub(crate) fn panel(&mut self, area: Area) -> Area {
        self.canvas.rounded(area, 8.0 * self.unit, Colour::WHITE.alpha(0.06));
        area.inset(20.0 * self.unit)
    }

    /// Draws lines of a name on the left and a figure on the right, and gives the height at which they end.
    pub(crate) fn figures(&mut self, area: Area, size: f32, lines: &[(Msg, String)]) -> f32 {
        let (name, figure) = (self.style(size, Colour::MUTED).middle(), self.style(size, Colour::TEXT));
        let height = size * FIGURE_LEADING * self.unit;
        let mut y = area.y;
        for (label, value) in lines {
            self.canvas.text(vec2(area.x, y + height / 2.0), self.ui.say(*label), &name);
            self.canvas.text(vec2(area.right(), y + height / 2.0), value, &figure.bold().right().middle());
            y += height;
            self.canvas.fill(Area::new(area.x, y.round(), area.width, 1.0), Colour::WHITE.alpha(0.08));
        }
        y
    }

    /// The same on a panel that fits them, at the top right of `area`. Gives that panel.
    pub(crate) fn figures_panel(&mut self, area: Area, size: f32, lines: &[(Msg, String)]) -> Area {
        let width = Self::FIGURES_WIDTH * self.unit;
        let height = (lines.len() as f32 * size * FIGURE_LEADING + 44.0) * self.unit;
        let panel = Area::new(area.right() - width, area.y, width, height);
        let inside = self.panel(panel);
        self.figures(inside, size, lines);
        panel
    }

    /// Draws the footer, naming the buttons of the device that was used last.
    pub(crate) fn hints(&mut self, hints: &[Hint]) {
        self.hints_at(vec2(self.frame().x, self.frame().bottom() - 4.0 * self.unit), hints);
    }

    /// The same, centred under `area` on a strip of their own.
    pub(crate) fn hints_under(&mut self, area: Area, hints: &[Hint]) {
        let mut unseen = Page { canvas: self.canvas.faded(0.0), unit: self.unit, ui: self.ui };
        let width = unseen.hints_at(-Vec2::splat(1000.0), hints);
        let middle = vec2(area.centre().x, area.bottom() + 26.0 * self.unit);
        self.canvas.rounded(
            Area::around(middle, vec2(width + 16.0 * self.unit, 42.0 * self.unit)),
            8.0 * self.unit,
            Colour::PANEL,
        );
        self.hints_at(middle - vec2(width / 2.0, 0.0), hints);
        self.ui.covered_to.set(middle.y + 21.0 * self.unit);
    }

    /// Draws hints to the right of `start`, and gives their width.
    fn hints_at(&mut self, start: Vec2, hints: &[Hint]) -> f32 {
        let (mut at, gap) = (start, 20.0 * self.unit);
        for &Hint(nav, meaning) in hints {
            // With the mouse, the hint itself is the button.
            let by_mouse = self.ui.controls.device() == Device::Mouse;
            let area = if by_mouse {
                self.button(at, self.ui.say(meaning))
            } else {
                self.key_hint(at, &self.ui.controls.nav_prompt(nav), meaning)
            };
            self.ui.offer_button(area, nav);
            at.x = area.right() + gap;
        }
        at.x - start.x - gap
    }

    /// Draws a key cap and what it does, to the right of `at`, and gives the room that they take.
    pub(crate) fn key_hint(&mut self, at: Vec2, key: &str, meaning: Msg) -> Area {
        let cap = self.cap(at, key, 14.0, 0.16);
        let style = self.style(16.0, Colour::TEXT).middle().shadow();
        let size = self.canvas.text(vec2(cap.right() + 8.0 * self.unit, at.y), self.ui.say(meaning), &style);
        Area { width: cap.width + 8.0 * self.unit + size.x, ..cap }
    }

    fn button(&mut self, at: Vec2, label: &str) -> Area {
        let area = self.cap(at, label, 18.0, 0.12);
        if self.ui.pointer.is_over(area) {
            self.canvas.rounded(area, 5.0 * self.unit, Colour::AMBER.alpha(0.3));
        }
        area
    }

    fn cap(&mut self, at: Vec2, label: &str, size: f32, opacity: f32) -> Area {
        let style = self.style(size, Colour::TEXT).bold().centre().middle();
        let height = size * 1.9 * self.unit;
        let width = (self.canvas.measure(label, &style).x + size * 1.2 * self.unit).max(height);
        let area = Area::new(at.x, at.y - height / 2.0, width, height).snapped();
        self.canvas.rounded(area, 5.0 * self.unit, Colour::WHITE.alpha(opacity));
        self.canvas.text(area.centre(), label, &style);
        area
    }

    /// Draws a bar that is filled to `share`.
    pub(crate) fn bar(&mut self, area: Area, share: f32) {
        let radius = area.height / 2.0;
        self.canvas.rounded(area, radius, Colour::WHITE.alpha(0.18));
        let filled = Area { width: (area.width * share.clamp(0.0, 1.0)).max(area.height), ..area };
        self.canvas.rounded(filled, radius, Colour::AMBER);
    }
}

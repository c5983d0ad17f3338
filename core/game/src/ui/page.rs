//! The look that all menus share: their scale, margins, heading and panels.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_view::{Area, Canvas, Colour, Renderer, TextStyle};

use crate::Ui;

/// On a wider window than this, in units, a page keeps to the middle.
const MAX_WIDTH: f32 = 1280.0;
/// A page with fewer units than this across or down is compact, and one with fewer than the second across is narrow.
const ROOMY: Vec2 = vec2(950.0, 700.0);
const NARROW: f32 = 700.0;
/// The room between the two parts of a page, in units.
const GUTTER: f32 = 24.0;
/// The height of a line of [figures](Page::figures), for each unit of their size.
const FIGURE_LEADING: f32 = 1.9;
/// The most that a [panel of them](Page::figures_panel) measures across, in units.
const FIGURES_WIDTH: f32 = 420.0;
/// The colours of good news and of bad.
pub(crate) const GOOD: Colour = Colour::hex(0x7FD68A);
pub(crate) const BAD: Colour = Colour::hex(0xF0685A);
/// What darkens the scene behind text.
pub(crate) const SHADE: Colour = Colour::hex(0x080B10);

/// What lies behind words that may cover those of the HUD.
pub(crate) const COVER: Colour = SHADE.alpha(0.95);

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
    /// Starts to draw over whatever the frame holds.
    pub(crate) fn new(ui: &'a Ui, renderer: &'a mut Renderer) -> Self {
        let canvas = renderer.canvas();
        Self { unit: ui.interface.unit(canvas.area().size()), canvas, ui }
    }

    /// A page that changes nothing outside `area`.
    pub(crate) fn clipped(&mut self, area: Area) -> Page<'_> {
        Page { canvas: self.canvas.clipped(area), unit: self.unit, ui: self.ui }
    }

    /// Whether room is short, as on a handheld or a phone. Margins and headings are then smaller.
    pub(crate) fn is_compact(&self) -> bool {
        self.canvas.area().size().cmplt(ROOMY * self.unit).any()
    }

    /// Whether there is room for only one column, as on an upright phone.
    pub(crate) fn is_narrow(&self) -> bool {
        self.canvas.area().width < NARROW * self.unit
    }

    /// The pixels of a length that is so many units on a roomy page, and so many on a compact one.
    pub(crate) fn length(&self, roomy: f32, compact: f32) -> f32 {
        self.unit * if self.is_compact() { compact } else { roomy }
    }

    /// Parts `area` in two: side by side with the first `width` across or, on a narrow page, one above the other
    /// with the first `height` down.
    pub(crate) fn split(&self, area: Area, width: f32, height: f32) -> [Area; 2] {
        let gutter = self.length(GUTTER, GUTTER / 2.0);
        if self.is_narrow() {
            [Area { height, ..area }, Area::between(area.min() + vec2(0.0, height + gutter), area.max())]
        } else {
            [Area { width, ..area }, Area::between(area.min() + vec2(width + gutter, 0.0), area.max())]
        }
    }

    /// Text of so many units.
    pub(crate) fn style(&self, size: f32, colour: Colour) -> TextStyle {
        TextStyle::new((size * self.unit).round(), colour)
    }

    /// All that lies within the margins.
    pub(crate) fn frame(&self) -> Area {
        let window = self.canvas.area();
        Area::around(window.centre(), vec2(window.width.min(MAX_WIDTH * self.unit), window.height))
            .inset(self.length(48.0, 18.0))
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
        let large = TextStyle::new(self.length(38.0, 26.0), Colour::TEXT).bold().elide(frame.width);
        self.canvas.text(frame.min() + vec2(0.0, self.length(12.0, 10.0)), title, &large);
        let [above, below] = [self.length(80.0, 52.0), self.length(44.0, 38.0)];
        Area::between(frame.min() + vec2(0.0, above), frame.max() - vec2(0.0, below))
    }

    /// Draws a panel, and gives the room inside it.
    pub(crate) fn panel(&mut self, area: Area) -> Area {
        self.canvas.rounded(area, 8.0 * self.unit, Colour::WHITE.alpha(0.06));
        area.inset(self.padding())
    }

    /// The pixels between the edge of a panel and what is in it.
    pub(crate) fn padding(&self) -> f32 {
        self.length(20.0, 12.0)
    }

    /// Draws lines of a name on the left and a figure on the right, and gives the height at which they end.
    /// They close up to fit.
    pub(crate) fn figures(&mut self, area: Area, size: f32, lines: &[(Msg, String)]) -> f32 {
        let height = (size * FIGURE_LEADING * self.unit).min(area.height / lines.len() as f32);
        let size = size.min(height / self.unit / 1.3).max(14.0);
        let (name, figure) = (self.style(size, Colour::MUTED).middle(), self.style(size, Colour::TEXT));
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
        let width = if self.is_narrow() { area.width } else { area.width.min(FIGURES_WIDTH * self.unit) };
        let height = (lines.len() as f32 * size * FIGURE_LEADING + 4.0) * self.unit + 2.0 * self.padding();
        let panel = Area::new(area.right() - width, area.y, width, height.min(area.height));
        let inside = self.panel(panel);
        self.figures(inside, size, lines);
        panel
    }

    /// Draws a bar that is filled to `share`.
    pub(crate) fn bar(&mut self, area: Area, share: f32) {
        self.pill(area, Colour::WHITE.alpha(0.18));
        let filled = Area { width: (area.width * share.clamp(0.0, 1.0)).max(area.height), ..area };
        self.pill(filled, Colour::AMBER);
    }

    /// Fills an area with round ends. Were they wholly round, the soft rim would overlap itself, which shows as a
    /// line along a translucent one.
    pub(super) fn pill(&mut self, area: Area, colour: Colour) {
        self.canvas.rounded(area, area.size().min_element() / 2.0 - 0.1, colour);
    }
}

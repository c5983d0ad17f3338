//! Drawing a view's markers, handles and labels.

use glam::{Vec2, vec2};
use oxops_view::{Area, Canvas, Colour, TextStyle};

use super::views::BACKGROUND;
use crate::document::Item;
use crate::ids::Ids;
use crate::markers::{self, Glyph, Labels, Marker};
use crate::model::Editor;
use crate::sketch::{self, EVENT, HOVERED, Mark, SELECTED, Sketch, THIN};
use crate::viewport::{Aspect, Viewport};

/// Past this many selected items, they go without labels.
const MAX_SELECTED_LABELS: usize = 6;
const HANDLE: f32 = 8.0;
const RING: f32 = 3.0;

pub(super) struct Marks<'a> {
    canvas: Canvas<'a>,
    viewport: &'a Viewport,
    labels: Labels,
}

impl<'a> Marks<'a> {
    pub(super) fn new(canvas: Canvas<'a>, viewport: &'a Viewport) -> Self {
        Self { canvas, viewport, labels: Labels::new(viewport) }
    }

    /// `hovered` is the marker that a click would select.
    pub(super) fn draw(&mut self, editor: &Editor, sketch: &Sketch, hovered: Option<Item>) {
        let (document, view, scale) = (editor.document(), self.viewport, self.viewport.density);
        let (ids, project) = (Ids::new(document.points()), view.projector());
        let seen = |at| project(at).filter(|&pixel| view.area.contains(pixel));
        let mut markers = markers::lay_out(document, view);
        markers.retain(|marker| view.area.contains(marker.pixel));
        let is_chosen = |item| document.selection.contains(&item);

        for marker in markers.iter().filter(|marker| marker.pixel != marker.anchor) {
            if marker.leads_crowd || is_chosen(marker.item) || hovered == Some(marker.item) {
                self.canvas.line(marker.anchor, marker.pixel, scale, EVENT.alpha(0.8));
            }
            self.canvas.disc(marker.anchor, 2.0 * scale, EVENT);
        }
        for marker in &markers {
            let opacity = if document.flags(marker.item).is_locked { 0.45 } else { 1.0 };
            self.glyph(marker.pixel, marker.glyph, sketch.colour_of(&ids, marker.item).alpha(opacity));
        }
        for marker in markers.iter().filter(|marker| is_chosen(marker.item) || hovered == Some(marker.item)) {
            let colour = if is_chosen(marker.item) { SELECTED } else { HOVERED };
            self.ring(marker.pixel, marker.glyph, colour);
        }
        for (pixel, mark, colour) in sketch.marks.iter().filter_map(|it| Some((seen(it.0)?, it.1, it.2))) {
            self.mark(pixel, mark, colour);
        }

        self.caption(editor);
        let is_asked_for = |marker: &Marker| {
            hovered == Some(marker.item)
                || is_chosen(marker.item) && document.selection.len() <= MAX_SELECTED_LABELS
        };
        let name = |marks: &mut Self, marker: &Marker| {
            let text = sketch::name_of(document, &ids, marker.item, editor.locale);
            marks.label(marker.pixel, &text, sketch.colour_of(&ids, marker.item));
        };
        // Whichever comes first gets the best place.
        for marker in markers.iter().filter(|marker| marker.is_listed) {
            let text = sketch::name_of(document, &ids, marker.item, editor.locale);
            let size = self.measure(&text);
            let corner = marker.pixel + vec2(12.0 * scale, -size.y / 2.0);
            if let Some(area) = self.labels.take(Area::between(corner, corner + size)) {
                self.tag(area, &text, EVENT);
            }
        }
        for marker in markers.iter().filter(|marker| marker.pixel != marker.anchor) {
            self.labels.avoid(Area::around(marker.anchor, Vec2::splat(4.0 * scale)));
        }
        for (pixel, text, colour) in sketch.labels.iter().filter_map(|it| Some((seen(it.0)?, &it.1, it.2))) {
            self.label(pixel, text, colour);
        }
        let others = || markers.iter().filter(|marker| !marker.is_listed);
        others().filter(|marker| is_asked_for(marker)).for_each(|marker| name(self, marker));
        let starts =
            |marker: &&Marker| matches!(marker.glyph, Glyph::Event(Some((_, 1)))) && !is_asked_for(marker);
        // The low views from the front and the side have no room to spare.
        if view.aspect == Aspect::Top || editor.maximised.is_some() {
            others().filter(starts).for_each(|marker| name(self, marker));
        }
    }

    fn glyph(&mut self, pixel: Vec2, glyph: Glyph, colour: Colour) {
        let scale = self.viewport.density;
        let radius = glyph.radius() * scale;
        self.labels.avoid(Area::around(pixel, Vec2::splat(2.0 * radius)));
        for (radius, colour) in [(radius, BACKGROUND), (radius - 1.2 * scale, colour)] {
            let square = Area::around(pixel, Vec2::splat(2.0 * radius));
            match glyph {
                Glyph::Human | Glyph::Extra => self.canvas.disc(pixel, radius, colour),
                Glyph::Thing => self.canvas.fill(square.inset(0.5 * scale).snapped(), colour),
                Glyph::Event(_) => self.canvas.rounded(square, 3.0 * scale, colour),
                Glyph::Stop => {
                    let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                    self.canvas.polygon(&corners.map(|way| pixel + way * (radius + 0.5 * scale)), colour);
                }
            }
        }
        if glyph == Glyph::Extra {
            self.canvas.disc(pixel, radius / 2.5, BACKGROUND);
        }
        if let Glyph::Event(step) = glyph {
            let number = step.map_or_else(|| "?".to_owned(), |(_, number)| number.to_string());
            let size = if number.len() > 2 { 7.5 } else { 10.5 };
            self.canvas.text(
                pixel,
                &number,
                &TextStyle::new(size * scale, BACKGROUND).bold().centre().middle(),
            );
        }
    }

    fn ring(&mut self, pixel: Vec2, glyph: Glyph, colour: Colour) {
        let scale = self.viewport.density;
        self.canvas.ring(pixel, (glyph.radius() + RING) * scale, 2.0 * scale, colour);
    }

    /// One of a tool's or a page's own.
    fn mark(&mut self, pixel: Vec2, mark: Mark, colour: Colour) {
        if mark == Mark::Handle {
            let square = Area::around(pixel, Vec2::splat(HANDLE * self.viewport.density)).snapped();
            self.canvas.fill(square, BACKGROUND);
            self.canvas.fill(square.inset(1.0), colour);
            self.labels.avoid(square);
        } else {
            self.glyph(pixel, Glyph::Extra, colour);
        }
    }

    fn measure(&mut self, text: &str) -> Vec2 {
        let scale = self.viewport.density;
        vec2(self.canvas.measure(text, &self.style(Colour::WHITE)).x + 10.0 * scale, 16.0 * scale)
    }

    fn style(&self, colour: Colour) -> TextStyle {
        TextStyle::new(12.0 * self.viewport.density, colour).centre().middle()
    }

    /// Text on a dark ground.
    fn tag(&mut self, area: Area, text: &str, colour: Colour) {
        self.canvas.rounded(area, 3.0 * self.viewport.density, BACKGROUND.alpha(0.8));
        self.canvas.text(area.centre(), text, &self.style(colour));
    }

    /// A label that has had to go far is tied to what it names.
    fn label(&mut self, pixel: Vec2, text: &str, colour: Colour) {
        let (size, scale) = (self.measure(text), self.viewport.density);
        let Some(area) = self.labels.place(pixel, size) else { return };
        let way = pixel.clamp(area.min(), area.max()) - pixel;
        if way.length() > 17.0 * scale {
            let start = pixel + way.normalize() * 8.0 * scale;
            self.canvas.line(start, pixel + way, THIN * scale / 2.0, colour.alpha(0.8));
        }
        self.tag(area, text, colour);
    }

    fn caption(&mut self, editor: &Editor) {
        let view = self.viewport;
        let is_hovered = editor.hover.is_some_and(|pointer| pointer.view.aspect == view.aspect);
        let name = editor.locale.say(view.aspect.name());
        let (size, corner) = (self.measure(name), view.area.min() + vec2(-6.0, 13.0) * view.density);
        if let Some(area) = self.labels.place(corner, size) {
            self.tag(area, name, if is_hovered { Colour::AMBER } else { Colour::MUTED });
        }
    }

    /// Names colours, along the foot of the view.
    pub(super) fn legend(&mut self, entries: &[(&str, Colour)]) {
        let (area, scale) = (self.viewport.area, self.viewport.density);
        let mut at = vec2(area.x - 6.0 * scale, area.bottom() - 13.0 * scale);
        for &(text, colour) in entries {
            let size = self.measure(text);
            if let Some(area) = self.labels.place(at, size) {
                self.tag(area, text, colour);
                at.x = area.right() - 8.0 * scale;
            }
        }
    }
}

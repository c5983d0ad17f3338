//! Drawing the four views: the scene, a grid, and the sketch over both.

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_view::{Area, Canvas, Colour, Lines, Renderer, Stroke, TextStyle, View};

use super::preview::Preview;
use crate::blocks;
use crate::model::Editor;
use crate::sketch::{Mark, SELECTED, Sketch};
use crate::viewport::Viewport;

const BACKGROUND: Colour = Colour::hex(0x10151C);
/// Laid over a flat view's textures, so that lines stand out.
const VEIL: Colour = BACKGROUND.alpha(0.55);
const EDGE: Colour = Colour::hex(0xB8C4D0).alpha(0.55);
const AXES: [Colour; 3] = [Colour::hex(0xE5534B), Colour::hex(0x57AB5A), Colour::hex(0x539BF5)];
/// The share of the room that the upper two views take.
const UPPER_SHARE: f32 = 0.66;
/// The fewest pixels between two lines of a grid, and the lines to each stronger one.
const GRID_GAP: f32 = 7.0;
const GRID_GROUP: f32 = 4.0;
/// Past so many blocks in a flat view, the rest go without outlines.
const MAX_OUTLINES: usize = 1500;

/// The parts of the room that the views fill when all four are shown.
pub(crate) fn quarters(room: Area) -> [Area; 4] {
    let split = (room.min() + room.size() * vec2(0.5, UPPER_SHARE)).round();
    let columns = [(room.x, split.x - 1.0), (split.x + 1.0, room.right())];
    let rows = [(room.y, split.y - 1.0), (split.y + 1.0, room.bottom())];
    [0, 1, 2, 3].map(|place| {
        let ((left, right), (top, bottom)) = (columns[place % 2], rows[place / 2]);
        Area::new(left, top, (right - left).max(1.0), (bottom - top).max(1.0))
    })
}

/// Draws the views that are shown. `scale` is the pixels to a point.
pub(crate) fn draw(renderer: &mut Renderer, preview: &mut Preview, editor: &Editor, scale: f32) {
    let sketch = editor.sketch();
    for viewport in editor.views.iter().filter(|view| editor.maximised.is_none_or(|only| only == view.aspect))
    {
        let lines = (!viewport.is_flat()).then(|| spatial_lines(editor, viewport, &sketch, scale));
        let mut view = View::new(viewport.camera);
        (view.viewport, view.background, view.lines) = (Some(viewport.area), BACKGROUND, lines.as_ref());
        preview.draw(renderer, &view);

        let mut canvas = renderer.canvas();
        let mut overlay = Overlay { canvas: canvas.clipped(viewport.area), viewport, scale };
        if let Some(zoom) = viewport.scale() {
            overlay.canvas.fill(viewport.area, VEIL);
            overlay.grid(editor.bench.options.grid.step, zoom);
            overlay.outlines(editor);
            overlay.lines(&sketch);
        }
        overlay.marks(&sketch);
        overlay.caption(editor);
    }
}

/// The sketch's lines for the 3D view, and a patch of grid on the storey.
fn spatial_lines(editor: &Editor, viewport: &Viewport, sketch: &Sketch, scale: f32) -> Lines {
    const REACH: i16 = 20;
    /// Just under a floor on the storey, where the two would otherwise flicker.
    const SINK: f32 = 0.5;
    let (mut lines, options) = (Lines::new(), &editor.bench.options);
    let step = options.grid.step * GRID_GROUP;
    let centre = ((viewport.camera.position / step).round() * step).with_y(options.focus.y - SINK);
    for line in -REACH..=REACH {
        let (aside, far) = (f32::from(line) * step, f32::from(REACH) * step);
        for [from, to] in
            [[vec3(aside, 0.0, -far), vec3(aside, 0.0, far)], [vec3(-far, 0.0, aside), vec3(far, 0.0, aside)]]
        {
            lines.segment(centre + from, centre + to, Stroke::pixels(scale, Colour::WHITE.alpha(0.22)));
        }
    }
    for line in &sketch.lines {
        lines.segment(line.ends[0], line.ends[1], Stroke::pixels(line.width * scale, line.colour).on_top());
    }
    lines
}

struct Overlay<'a> {
    canvas: Canvas<'a>,
    viewport: &'a Viewport,
    scale: f32,
}

impl Overlay<'_> {
    fn grid(&mut self, mut step: f32, zoom: f32) {
        let (area, [right, up, _], eye) =
            (self.viewport.area, self.viewport.axes(), self.viewport.camera.position);
        while step * zoom < GRID_GAP * self.scale {
            step *= 2.0;
        }
        for (screen_axis, way, other) in [(0, right, up), (1, -up, right)] {
            let (middle, half) = (eye.dot(way), area.size()[screen_axis] / 2.0 / zoom);
            for line in ((middle - half) / step).ceil() as i32..=((middle + half) / step) as i32 {
                let pixel = (area.centre()[screen_axis] + (line as f32 * step - middle) * zoom).floor();
                let colour = match line {
                    0 => AXES[other.abs().max_position()].alpha(0.6),
                    _ => Colour::WHITE.alpha(if line % GRID_GROUP as i32 == 0 { 0.13 } else { 0.055 }),
                };
                let stripe = if screen_axis == 0 {
                    Area { x: pixel, width: 1.0, ..area }
                } else {
                    Area { y: pixel, height: 1.0, ..area }
                };
                self.canvas.fill(stripe, colour);
            }
        }
    }

    /// The edges of all blocks, hidden or not, which is what a plan is for.
    fn outlines(&mut self, editor: &Editor) {
        let (project, area) = (self.viewport.projector(), self.viewport.area);
        let in_view = editor.document().blocks().iter().filter_map(|block| {
            let pixels = blocks::corners(block).map(|corner| project(corner).unwrap_or_default());
            let (min, max) =
                pixels.iter().fold((Vec2::MAX, Vec2::MIN), |(min, max), &at| (min.min(at), max.max(at)));
            let is_seen =
                min.cmplt(area.max()).all() && max.cmpgt(area.min()).all() && (max - min).max_element() > 2.0;
            is_seen.then_some((pixels, min, max))
        });
        for (pixels, min, max) in in_view.take(MAX_OUTLINES) {
            if pixels.iter().all(|pixel| (pixel.cmpeq(min) | pixel.cmpeq(max)).all()) {
                self.canvas.outline(Area::between(min.floor(), max.floor() + 1.0), 1.0, EDGE);
            } else {
                blocks::EDGES.iter().for_each(|&[from, to]| self.line(pixels[from], pixels[to], 1.0, EDGE));
            }
        }
    }

    fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let area = self.viewport.area;
        if from != to && from.min(to).cmplt(area.max()).all() && from.max(to).cmpgt(area.min()).all() {
            self.canvas.line(from, to, width, colour);
        }
    }

    fn lines(&mut self, sketch: &Sketch) {
        let project = self.viewport.projector();
        for line in &sketch.lines {
            if let [Some(from), Some(to)] = line.ends.map(&project) {
                self.line(from, to, line.width * self.scale, line.colour);
            }
        }
    }

    fn marks(&mut self, sketch: &Sketch) {
        let (project, area, scale) = (self.viewport.projector(), self.viewport.area, self.scale);
        let seen = |at: Vec3| project(at).filter(|&pixel| area.contains(pixel));
        for (pixel, mark, colour) in
            sketch.marks.iter().filter_map(|&(at, mark, colour)| Some((seen(at)?, mark, colour)))
        {
            if mark == Mark::Handle {
                let square = Area::around(pixel, Vec2::splat(8.0 * scale)).snapped();
                self.canvas.fill(square, BACKGROUND);
                self.canvas.fill(square.inset(1.0), colour);
                continue;
            }
            self.canvas.disc(pixel, 5.0 * scale, BACKGROUND);
            self.canvas.disc(pixel, 3.8 * scale, colour);
            if mark == Mark::SelectedPoint {
                self.canvas.ring(pixel, 8.5 * scale, 2.0 * scale, SELECTED);
            }
        }
        for (pixel, text, colour) in
            sketch.labels.iter().filter_map(|(at, text, colour)| Some((seen(*at)?, text, *colour)))
        {
            self.tag(pixel + vec2(12.0, 6.0) * scale, text, colour);
        }
    }

    /// Text on a dark ground, kept within the view.
    fn tag(&mut self, at: Vec2, text: &str, colour: Colour) {
        let (style, margin) = (TextStyle::new(12.0 * self.scale, colour), vec2(5.0, 1.0) * self.scale);
        let size = self.canvas.measure(text, &style) + 2.0 * margin;
        let at = at.min(self.viewport.area.max() - size).max(self.viewport.area.min()).round();
        self.canvas.rounded(Area::between(at, at + size), 3.0 * self.scale, BACKGROUND.alpha(0.8));
        self.canvas.text(at + margin, text, &style);
    }

    fn caption(&mut self, editor: &Editor) {
        let is_hovered = editor.hover.is_some_and(|pointer| pointer.view.aspect == self.viewport.aspect);
        let name = editor.locale.say(self.viewport.aspect.name());
        self.tag(
            self.viewport.area.min() + 5.0 * self.scale,
            name,
            if is_hovered { Colour::AMBER } else { Colour::MUTED },
        );
    }
}

//! Drawing the four views: the scene, a grid, and the sketch over both.

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_i18n::Msg;
use oxops_view::{Area, Canvas, Colour, Lines, Renderer, Stroke, View};

use super::marks::Marks;
use super::preview::Preview;
use crate::document::Item;
use crate::model::Editor;
use crate::sketch::{SELECTED, Sketch};
use crate::viewport::{Aspect, Viewport};
use crate::walkable::{Access, Patch};
use crate::{blocks, pick};

pub(super) const BACKGROUND: Colour = Colour::hex(0x10151C);
/// Laid over a flat view's textures, so that lines stand out.
const VEIL: Colour = BACKGROUND.alpha(0.55);
const EDGE: Colour = Colour::hex(0xB8C4D0).alpha(0.55);
const LOCKED: Colour = Colour::hex(0x6E8FD6).alpha(0.5);
const AXES: [Colour; 3] = [Colour::hex(0xE5534B), Colour::hex(0x57AB5A), Colour::hex(0x539BF5)];
/// The share of the room that the upper two views take.
const UPPER_SHARE: f32 = 0.66;
/// The fewest pixels between two lines of a grid, and the lines to each stronger one.
const GRID_GAP: f32 = 7.0;
const GRID_GROUP: f32 = 4.0;
/// Past so many blocks in a flat view, the rest go without outlines.
const MAX_OUTLINES: usize = 1500;
/// By [`Access`].
const FLOORS: [(Msg, Colour); 3] = [
    (Msg("editor-walkable-open"), Colour::hex(0x4CD964)),
    (Msg("editor-walkable-special"), Colour::hex(0x5AC8FA)),
    (Msg("editor-walkable-cut-off"), Colour::hex(0xFF8A3D)),
];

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

/// Draws the views that are shown.
pub(crate) fn draw(renderer: &mut Renderer, preview: &mut Preview, editor: &Editor) {
    let sketch = editor.sketch();
    for viewport in editor.views.iter().filter(|view| editor.maximised.is_none_or(|only| only == view.aspect))
    {
        let scale = viewport.density;
        let lines = (!viewport.is_flat()).then(|| spatial_lines(editor, viewport, &sketch, scale));
        let mut view = View::new(viewport.camera);
        (view.viewport, view.background, view.lines) = (Some(viewport.area), BACKGROUND, lines.as_ref());
        preview.draw(renderer, &view);

        let mut canvas = renderer.canvas();
        let mut overlay = Overlay { canvas: canvas.clipped(viewport.area), viewport, scale };
        if let Some(zoom) = viewport.scale() {
            overlay.canvas.fill(viewport.area, VEIL);
            overlay.grid(editor.bench.options.grid.step, zoom);
            overlay.floors(editor);
            overlay.outlines(editor);
            overlay.lines(&sketch);
        }
        let pointer = editor.hover.filter(|it| it.view.aspect == viewport.aspect && !editor.is_dragging());
        let hovered = pointer.and_then(|it| Some(pick::markers(editor.document(), &it).first()?.item));
        let mut marks = Marks::new(overlay.canvas, viewport);
        marks.draw(editor, &sketch, hovered);
        if let Some(walkable) = editor.seeing.walkable.as_ref().filter(|_| viewport.aspect == Aspect::Top) {
            let busy = [(Msg("editor-walkable-busy"), Colour::MUTED)];
            let entries = if walkable.is_busy() { &busy[..] } else { &FLOORS };
            marks.legend(&Vec::from_iter(
                entries.iter().map(|&(name, colour)| (editor.locale.say(name), colour)),
            ));
        }
    }
}

/// Where bots can walk within the slice, if that is to be shown.
fn patches(editor: &Editor) -> impl Iterator<Item = (&Patch, Colour)> {
    let (slice, all) = (editor.document().slice(), editor.seeing.walkable.iter().flat_map(|it| &it.patches));
    let shown = all.filter(move |patch| patch.corners.iter().any(|&corner| slice.holds(corner)));
    shown.map(|patch| (patch, FLOORS[patch.access as usize].1))
}

/// The sketch's lines for the 3D view, and a patch of grid on the storey.
fn spatial_lines(editor: &Editor, viewport: &Viewport, sketch: &Sketch, scale: f32) -> Lines {
    const REACH: i16 = 20;
    /// Just under a floor on the storey, where the two would otherwise flicker.
    const SINK: f32 = 0.5;
    let (mut lines, options) = (Lines::new(), &editor.bench.options);
    let step = options.grid.step * GRID_GROUP;
    let centre = ((viewport.camera.position / step).round() * step).with_y(options.focus.y - SINK);
    for line in (-REACH..=REACH).filter(|_| !editor.seeing.is_lit) {
        let (aside, far) = (f32::from(line) * step, f32::from(REACH) * step);
        for [from, to] in
            [[vec3(aside, 0.0, -far), vec3(aside, 0.0, far)], [vec3(-far, 0.0, aside), vec3(far, 0.0, aside)]]
        {
            lines.segment(centre + from, centre + to, Stroke::pixels(scale, Colour::WHITE.alpha(0.22)));
        }
    }
    for (patch, colour) in patches(editor) {
        let rim: Vec<_> =
            patch.corners.iter().chain(patch.corners.first()).map(|&it| it + Vec3::Y * SINK).collect();
        lines.polyline(&rim, Stroke::pixels(1.5 * scale, colour));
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

    /// Seen from above, where bots can walk. What they cannot get to goes under the rest.
    fn floors(&mut self, editor: &Editor) {
        let project = self.viewport.projector();
        for is_cut_off in [true, false].into_iter().filter(|_| self.viewport.aspect == Aspect::Top) {
            for (patch, colour) in patches(editor).filter(|it| (it.0.access == Access::CutOff) == is_cut_off)
            {
                let pixels: Vec<_> = patch.corners.iter().filter_map(|&corner| project(corner)).collect();
                self.canvas.polygon(&pixels, colour.alpha(0.35));
            }
        }
    }

    /// The edges of the blocks in the slice, covered or not, which is what a plan is for.
    fn outlines(&mut self, editor: &Editor) {
        let (document, project, area) = (editor.document(), self.viewport.projector(), self.viewport.area);
        let (slice, pixel) = (document.slice(), |corner| project(corner).unwrap_or_default());
        let in_view = document.blocks().iter().enumerate().filter_map(|(index, block)| {
            let bounds = Some(blocks::bounds(block)).filter(|&bounds| slice.meets(bounds))?;
            let [one, other] = [bounds.min, bounds.max].map(|corner| pixel(slice.clamp(corner)));
            let (min, max) = (one.min(other), one.max(other));
            let is_seen =
                min.cmplt(area.max()).all() && max.cmpgt(area.min()).all() && (max - min).max_element() > 2.0;
            (is_seen && !document.is_hidden(Item::Block(index))).then_some((index, bounds, min, max))
        });
        for (index, bounds, min, max) in in_view.take(MAX_OUTLINES) {
            let (item, corners) = (Item::Block(index), blocks::corners(&document.blocks()[index]));
            let colour = match (document.selection.contains(&item), document.flags(item).is_locked) {
                (true, _) => SELECTED,
                (_, true) => LOCKED,
                _ => EDGE,
            };
            let [one, other] = [bounds.min, bounds.max].map(pixel);
            let is_square = |&corner| (pixel(corner).cmpeq(one) | pixel(corner).cmpeq(other)).all();
            // A wedge has all its corners at those of its box too, but more of them at one.
            let is_even = || (corners.iter().sum::<Vec3>() / 8.0).abs_diff_eq(bounds.centre(), 0.01);
            if corners.iter().all(is_square) && is_even() {
                self.canvas.outline(Area::between(min.floor(), max.floor() + 1.0), 1.0, colour);
                continue;
            }
            for [from, to] in blocks::EDGES.iter().filter_map(|edge| slice.clip(edge.map(|end| corners[end])))
            {
                self.line(pixel(from), pixel(to), 1.0, colour);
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
}

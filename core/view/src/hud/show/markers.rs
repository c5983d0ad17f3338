//! Signs in the world. One that is out of view is held at the edge of the window, and points the way.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::measures::UNITS_PER_METRE;
use oxops_sim::operators::Thing;
use oxops_sim::show::{Anchor, Shape};

use super::gauges::first_line;
use super::{Sheet, last};
use crate::hud::readout::Digits;
use crate::{Area, Camera, Canvas, Colour, Mark, Scene};

pub(super) const MAX_MARKERS: usize = 32;
const RADIUS: f32 = 10.0;
/// How far from the sides, the top and the bottom of the window they keep. The last clears the panels.
const INSETS: [f32; 3] = [44.0, 44.0, 170.0];
/// How far from its middle a marker's arrow and distance reach.
const REACH: f32 = 34.0;
const MAX_LABEL: f32 = 220.0;
/// The room for a distance. Its height is that of a label too.
const LINE: Vec2 = vec2(44.0, 16.0);
/// From a marker's middle to that of the line above or below it.
const CLEARANCE: f32 = RADIUS + 13.0;
/// From a human's chest to above the head.
const OVERHEAD: f32 = 9.0;
/// And from there to above a flag that stands, or that is carried.
const OVER_FLAG: [f32; 2] = [35.0, 12.0];
/// Within this of the crosshair a marker pales, so that it hides no target.
const AIM: f32 = 70.0;
pub(super) const RIM: Colour = Colour::hex(0x0D1117);

/// Moves what [`Camera::pin`] gave out of a panel in an upper corner, down or inward, whichever is the shorter way.
fn avoid((pixel, way): (Vec2, Option<Vec2>), panel: Area, window: Area) -> (Vec2, Option<Vec2>) {
    let is_left = panel.centre().x < window.centre().x;
    let is_beside = if is_left { pixel.x >= panel.right() } else { pixel.x <= panel.x };
    if is_beside || pixel.y < panel.y || pixel.y >= panel.bottom() {
        return (pixel, way);
    }
    let (below, beside) =
        (pixel.with_y(panel.bottom()), pixel.with_x(if is_left { panel.right() } else { panel.x }));
    let moved = if pixel.distance(below) <= pixel.distance(beside) { below } else { beside };
    (moved, way.or((pixel - moved).try_normalize()))
}

/// A marker whose sign is drawn, and whose words are still to come.
#[derive(Clone, Copy)]
struct Placed<'a> {
    pixel: Vec2,
    text: &'a str,
    distance: f32,
    opacity: f32,
    /// Whether an earlier one is in the same spot.
    is_crowded: bool,
}

/// The parts of the window that words keep off: two panels, and each marker's sign, arrow, label and distance.
struct Taken {
    areas: [Area; 2 + 4 * MAX_MARKERS],
    count: usize,
}

impl Taken {
    fn new() -> Self {
        Self { areas: [Area::new(0.0, 0.0, 0.0, 0.0); _], count: 0 }
    }

    fn add(&mut self, area: Area) {
        (self.areas[self.count], self.count) = (area, self.count + 1);
    }

    /// Takes room for the label, of some width, and the distance of a marker, and gives the middle of each. They go
    /// on either side of it if they can, or else together above, below or beside it.
    fn claim(&mut self, pixel: Vec2, width: f32, window: Area, unit: f32) -> Option<[Vec2; 2]> {
        let (line, near) = (LINE * unit, CLEARANCE * unit);
        let far = near + line.y + unit;
        let (aside, half) = (near + width.max(line.x) / 2.0, (far - near) / 2.0);
        let spots = [
            (0.0, -near, near),
            (0.0, -far, -near),
            (0.0, if width > 0.0 { near } else { far }, if width > 0.0 { far } else { near }),
            (aside, -half, half),
            (-aside, -half, half),
        ];
        let within = |at: Vec2, size: Vec2| {
            let margin = size.x / 2.0 + 4.0 * unit;
            Area::around(at.with_x(at.x.min(window.right() - margin).max(window.x + margin)), size)
        };
        let rooms = spots.map(|(x, label, distance)| {
            [within(pixel + vec2(x, label), line.with_x(width)), within(pixel + vec2(x, distance), line)]
        });
        let is_free = |room: &Area| !self.areas[..self.count].iter().any(|other| other.overlaps(*room));
        let found = rooms.into_iter().find(|rooms| rooms.iter().all(is_free))?;
        found.into_iter().for_each(|room| self.add(room));
        Some(found.map(Area::centre))
    }
}

/// They keep below the Y `ceiling`, which clears the gauges, and off the `panels` in the upper corners.
pub(super) fn draw(
    canvas: &mut Canvas,
    sheet: &Sheet,
    scene: &Scene,
    camera: &Camera,
    ceiling: f32,
    panels: [Option<Area>; 2],
) {
    let (world, window, unit) = (sheet.world, sheet.window, sheet.unit);
    let [side, top, bottom] = INSETS.map(|inset| (inset * unit).min(window.height / 3.0));
    let top = top.max((ceiling + 2.0 * RADIUS * unit).min(window.height / 3.0));
    let bounds = Area::between(vec2(side, top), window.max() - vec2(side, bottom));
    let own = world.player(sheet.player).map(|player| player.human);
    let (mut drawn, mut count, mut taken) = ([None::<Placed>; MAX_MARKERS], 0, Taken::new());
    panels.into_iter().flatten().for_each(|panel| taken.add(panel));
    for Mark { at, shape, colour, text, is_minor, .. } in last(sheet.marks(), MAX_MARKERS) {
        let Some((at, mut point)) = world.bearer(at).and_then(|at| Some((at, world.anchor(at)?))) else {
            continue;
        };
        if let Anchor::Thing(thing) = at {
            match thing {
                Thing::Human(id) if Some(id) == own => continue,
                Thing::Human(_) => point.y += OVERHEAD,
                _ => {}
            }
            point -= scene.stride_of(thing) * (1.0 - sheet.blend);
        }
        if shape == Shape::Flag {
            point.y += if matches!(at, Anchor::Thing(_)) { OVER_FLAG[1] } else { OVER_FLAG[0] };
        }
        let (pixel, way) =
            panels.into_iter().flatten().fold(camera.pin(point, window, bounds), |placed, panel| {
                avoid(placed, panel.inset(-REACH * unit), window)
            });
        // At the edge, the first of several in one spot stands for them all.
        let is_crowded = drawn.iter().flatten().any(|other| other.pixel.distance(pixel) < REACH * unit);
        if way.is_some() && (is_crowded || is_minor) {
            continue;
        }
        let opacity = 0.45 + 0.55 * (pixel.distance(window.centre()) / (AIM * unit)).min(1.0).powi(2);
        let (text, distance) = (first_line(sheet.keys.shown(text)), point.distance(camera.position));
        (drawn[count], count) = (Some(Placed { pixel, text, distance, opacity, is_crowded }), count + 1);
        taken.add(Area::around(pixel, Vec2::splat(2.4 * RADIUS * unit)));
        if let Some(way) = way {
            taken.add(Area::around(pixel + way * 2.0 * RADIUS * unit, Vec2::splat(RADIUS * unit)));
        }
        let (canvas, colour) = (&mut canvas.faded(opacity), Colour::of_tint(colour));
        for (grow, colour) in [(2.5 * unit, RIM), (0.0, colour)] {
            draw_shape(canvas, shape, pixel, RADIUS * unit, grow, colour);
            if let Some(way) = way {
                let arrow = [vec2(7.0 * unit + grow, 0.0), vec2(-grow / 2.0, 6.0 * unit + grow)];
                let corners = [arrow[0], arrow[1], arrow[1] * vec2(1.0, -1.0)];
                canvas.polygon(
                    &corners.map(|it| pixel + way.rotate(it + Vec2::X * (RADIUS + 7.0) * unit)),
                    colour,
                );
            }
        }
    }
    let style = sheet.label(Colour::WHITE).centre().middle().shadow().elide(MAX_LABEL * unit);
    for Placed { pixel, text, distance, opacity, is_crowded } in drawn.into_iter().flatten() {
        // A second distance in one spot says nothing without a label.
        if is_crowded && text.is_empty() {
            continue;
        }
        let canvas = &mut canvas.faded(opacity);
        let width = if text.is_empty() { 0.0 } else { canvas.measure(text, &style).x };
        if let Some([label, below]) = taken.claim(pixel, width, window, unit) {
            canvas.text(label, text, &style);
            draw_distance(canvas, sheet, below, distance);
        }
    }
}

/// The number and its unit are set apart, since only digits can change for free.
fn draw_distance(canvas: &mut Canvas, sheet: &Sheet, centre: Vec2, distance: f32) {
    let style = sheet.style(14.0, Colour::WHITE).bold().middle().shadow();
    let number = Digits::new(format_args!("{} ", (distance / UNITS_PER_METRE).round() as u32));
    let parts = [number.as_str(), sheet.locale.say(Msg("hud-metres"))];
    let mut at =
        centre - Vec2::X * parts.iter().map(|part| canvas.measure(part, &style).x).sum::<f32>() / 2.0;
    for part in parts {
        at.x += canvas.text(at, part, &style).x;
    }
}

/// Draws a marker's shape, with a dark rim.
pub fn draw_sign(canvas: &mut Canvas, mark: &Mark, centre: Vec2, radius: f32) {
    for (grow, colour) in [(0.3 * radius, RIM), (0.0, Colour::of_tint(mark.colour))] {
        draw_shape(canvas, mark.shape, centre, radius, grow, colour);
    }
}

/// Fills a shape whose edges are moved out by about `grow`.
fn draw_shape(canvas: &mut Canvas, shape: Shape, centre: Vec2, radius: f32, grow: f32, colour: Colour) {
    let corner = |turns: f32, reach: f32| centre + Vec2::from_angle(TAU * turns).rotate(Vec2::NEG_Y * reach);
    match shape {
        Shape::Circle => canvas.disc(centre, 0.85 * radius + 0.8 * grow, colour),
        Shape::Diamond => {
            canvas.polygon(&[0.0, 0.25, 0.5, 0.75].map(|it| corner(it, 1.1 * radius + grow)), colour)
        }
        Shape::Square => {
            canvas.polygon(&[0.125, 0.375, 0.625, 0.875].map(|it| corner(it, 1.1 * radius + grow)), colour);
        }
        Shape::Triangle => {
            canvas.polygon(&[0.0, 1.0, 2.0].map(|it| corner(it / 3.0, 1.1 * radius + 1.5 * grow)), colour);
        }
        Shape::Cross => {
            for arm in [0.0, 0.25] {
                let [from, to] = [arm, arm + 0.5].map(|it| corner(it, radius + 0.75 * grow));
                canvas.line(from, to, 0.65 * radius + 1.5 * grow, colour);
            }
        }
        Shape::Flag => {
            let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
            canvas.line(
                at(-0.6, -1.1) - Vec2::Y * grow,
                at(-0.6, 1.1) + Vec2::Y * grow,
                0.25 * radius + 1.5 * grow,
                colour,
            );
            let cloth = [
                at(-0.6, -1.1) - Vec2::Y * grow,
                at(1.1, -0.4) + Vec2::X * 2.0 * grow,
                at(-0.6, 0.3) + Vec2::Y * grow,
            ];
            canvas.polygon(&cloth, colour);
        }
        Shape::Star => {
            let reach = 1.2 * radius + 1.6 * grow;
            for tip in [0.0, 0.2, 0.4, 0.6, 0.8] {
                let kite = [(0.0, 1.0), (0.1, 0.45), (0.5, 0.3), (-0.1, 0.45)];
                canvas.polygon(&kite.map(|(turns, share)| corner(tip + turns, reach * share)), colour);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec3, vec3};

    use super::*;

    #[test]
    fn what_is_out_of_view_is_held_at_the_edge_on_its_own_side() {
        let (camera, window) = (Camera::new(Vec3::ZERO, 0.0, 0.0), Area::new(0.0, 0.0, 640.0, 480.0));
        let held = |point| camera.pin(point, window, window.inset(40.0));
        assert_eq!(held(Vec3::Z * 50.0), (vec2(320.0, 240.0), None));
        assert_eq!(held(vec3(90.0, 0.0, 5.0)), (vec2(600.0, 240.0), Some(Vec2::X)));
        assert_eq!(held(Vec3::X * -90.0), (vec2(40.0, 240.0), Some(Vec2::NEG_X)));
        for behind in [Vec3::Z * -50.0, Vec3::ZERO] {
            assert_eq!(held(behind), (vec2(320.0, 440.0), Some(Vec2::Y)));
        }
    }

    #[test]
    fn words_keep_off_signs_and_each_other_and_stay_in_the_window() {
        let (window, mut taken) = (Area::new(0.0, 0.0, 640.0, 480.0), Taken::new());
        let pixels = [vec2(320.0, 240.0), vec2(320.0, 262.0), vec2(320.0, 244.0), vec2(596.0, 240.0)];
        pixels.into_iter().for_each(|pixel| taken.add(Area::around(pixel, Vec2::splat(24.0))));
        for pixel in pixels {
            assert!(taken.claim(pixel, 120.0, window, 1.0).is_some(), "{pixel}");
        }
        for (number, area) in taken.areas[..taken.count].iter().enumerate().skip(pixels.len()) {
            assert!(window.contains(area.min()) && window.contains(area.max()));
            assert!(!taken.areas[..number].iter().any(|other| other.overlaps(*area)));
        }
    }

    #[test]
    fn one_on_a_panel_steps_off_it_and_points_the_way() {
        let window = Area::new(0.0, 0.0, 640.0, 480.0);
        let (list, radar) = (Area::new(0.0, 0.0, 200.0, 100.0), Area::new(440.0, 0.0, 200.0, 200.0));
        let moved = |x, y, way| avoid(avoid((vec2(x, y), way), list, window), radar, window);
        assert_eq!(moved(320.0, 50.0, None), (vec2(320.0, 50.0), None));
        assert_eq!(moved(50.0, 150.0, None), (vec2(50.0, 150.0), None));
        assert_eq!(moved(50.0, 68.0, None), (vec2(50.0, 100.0), Some(Vec2::NEG_Y)));
        assert_eq!(moved(184.0, 40.0, Some(Vec2::NEG_Y)), (vec2(200.0, 40.0), Some(Vec2::NEG_Y)));
        assert_eq!(moved(456.0, 40.0, None), (vec2(440.0, 40.0), Some(Vec2::X)));
    }
}

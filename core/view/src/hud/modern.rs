//! Our own panels. Lengths are pixels of a window that is 720 high.

use glam::{Vec2, vec2};
use oxops_i18n::{Locale, Msg};

use super::readout::{Condition, Digits, Readout};
use super::scale;
use crate::{Area, Canvas, Colour, TextStyle};

const MARGIN: f32 = 24.0;
const PADDING: f32 = 16.0;
const ROUNDING: f32 = 8.0;
const HEALTH_PANEL: Vec2 = vec2(248.0, 76.0);
const WEAPON_PANEL: Vec2 = vec2(336.0, 96.0);
const SPARE_PANEL: Vec2 = vec2(144.0, 48.0);
/// The width of the part of the weapon panel in which the model turns.
const SHOWCASE: f32 = 144.0;
/// The share of the window's width that two thumbs leave free.
const BETWEEN_THUMBS: f32 = 0.52;
const BAR: f32 = 5.0;
/// A magazine with more rounds than this is shown as a plain bar.
const MAX_PIPS: i32 = 36;

const BLOOD: Colour = Colour::hex(0xC01010);
const TRACK: Colour = Colour::WHITE.alpha(0.16);
/// Behind the models, which are mostly dark themselves.
const SHOWCASE_LIGHT: Colour = Colour::hex(0xC9D2DC).alpha(0.55);

/// The ticks for which the edges stay red after a hit.
const WOUND_TICKS: f32 = 14.0;

/// The pixels in one of our lengths. Small windows get more than their share, to keep the text readable.
pub(super) fn unit(canvas: &Canvas) -> f32 {
    let (window, interface) = (canvas.area(), canvas.interface());
    // An upright window has as much room as one on its side.
    let most = scale(window).max(scale(Area::new(0.0, 0.0, window.height, window.width)));
    (interface.usual_unit(window.size(), most) * interface.scale).min(most)
}

/// The part of the window in whose lower corners the panels lie, and the pixels in one of their lengths. They
/// move to the middle when thumbs need the corners.
fn panel_room(canvas: &Canvas) -> (Area, f32) {
    let window = canvas.area();
    if !canvas.interface().has_thumbs || window.width < window.height {
        return (window, unit(canvas).min(scale(window)));
    }
    let length = HEALTH_PANEL.x + WEAPON_PANEL.x + 2.5 * MARGIN;
    let unit = unit(canvas).min(window.width * BETWEEN_THUMBS / length);
    (Area::around(window.centre(), vec2(length * unit, window.height)), unit)
}

/// A phone's panels are small, so their words take more of them.
fn label(canvas: &Canvas, unit: f32, colour: Colour) -> TextStyle {
    let interface = canvas.interface();
    let least = if interface.has_thumbs { 11.0 * interface.density } else { 0.0 };
    TextStyle::new(least.clamp(14.0 * unit, 21.0 * unit), colour).bold().spaced(0.08).middle()
}

fn numeral(unit: f32, colour: Colour) -> TextStyle {
    TextStyle::new(36.0 * unit, colour).bold().middle()
}

fn health_colour(condition: Condition) -> Colour {
    match condition {
        Condition::Fine => Colour::GREEN,
        Condition::Caution => Colour::AMBER,
        Condition::Danger | Condition::Dead => Colour::RED,
    }
}

/// A bar of `parts` parts, of which the first `share` is lit.
fn gauge(canvas: &mut Canvas, area: Area, parts: i32, share: f32, colour: Colour) {
    let area = area.snapped();
    let gap = (area.height * 0.35).round().max(1.0);
    let (step, lit) = ((area.width + gap) / parts as f32, share.clamp(0.0, 1.0) * parts as f32);
    for part in (0..parts).map(|part| part as f32) {
        let whole = Area { x: area.x + step * part, width: step - gap, ..area }.snapped();
        let width = (whole.width * (lit - part).clamp(0.0, 1.0)).round();
        canvas.fill(Area { width, ..whole }, colour);
        canvas.fill(Area { x: whole.x + width, width: whole.width - width, ..whole }, TRACK);
    }
}

fn health_panel(canvas: &Canvas) -> Area {
    let (room, unit) = panel_room(canvas);
    let corner = vec2(room.x + MARGIN * unit, room.height - (MARGIN + HEALTH_PANEL.y) * unit);
    Area::between(corner, corner + HEALTH_PANEL * unit).snapped()
}

fn weapon_panel(canvas: &Canvas) -> Area {
    let (room, unit) = panel_room(canvas);
    let corner = room.max() - MARGIN * unit;
    Area::between(corner - WEAPON_PANEL * unit, corner).snapped()
}

/// Where the weapon in hand and the other one are shown.
pub(super) fn showcases(canvas: &Canvas) -> [Area; 2] {
    let (panel, (_, unit)) = (weapon_panel(canvas), panel_room(canvas));
    let corner = vec2(panel.right(), panel.y - 6.0 * unit);
    let main = Area::between(vec2(panel.right() - SHOWCASE * unit, panel.y), panel.max());
    [main, Area::between(corner - SPARE_PANEL * unit, corner)]
        .map(|area| area.snapped().inset((5.0 * unit).round()))
}

fn weapon_name<'a>(readout: &Readout<'a>, locale: Locale) -> &'a str {
    if readout.is_armed() { &readout.weapon.name } else { locale.say(Msg("hud-unarmed")) }
}

pub(super) fn full_panels(canvas: &mut Canvas, readout: &Readout, locale: Locale) {
    health(canvas, readout, locale);
    weapons(canvas, readout, locale);
}

fn health(canvas: &mut Canvas, readout: &Readout, locale: Locale) {
    let (panel, (_, unit)) = (health_panel(canvas), panel_room(canvas));
    canvas.rounded(panel, ROUNDING * unit, Colour::PANEL);

    let (inner, hp, condition) = (panel.inset(PADDING * unit), readout.human.hp.max(0), readout.condition());
    let (colour, row) = (health_colour(condition), panel.y + 29.0 * unit);
    let (arm, middle) = ((3.0 * unit).round() * 2.0, vec2(inner.x + 9.0 * unit, row).round());
    canvas.fill(Area::around(middle, vec2(3.0 * arm, arm)), colour);
    canvas.fill(Area::around(middle, vec2(arm, 3.0 * arm)), colour);
    canvas.text(vec2(inner.x + 28.0 * unit, row), Digits::new(hp).as_str(), &numeral(unit, Colour::TEXT));
    let style = label(canvas, unit, colour).right();
    canvas.text(vec2(inner.right(), row + 7.0 * unit), locale.say(condition.word()), &style);

    let full = readout.world.tables().humans.get(readout.human.kind).map_or(hp, |kind| kind.hp.max(hp));
    let bar = Area { y: inner.bottom() - BAR * unit, height: BAR * unit, ..inner };
    gauge(canvas, bar, 5, hp as f32 / full.max(1) as f32, colour);
}

fn weapons(canvas: &mut Canvas, readout: &Readout, locale: Locale) {
    let (panel, (_, unit)) = (weapon_panel(canvas), panel_room(canvas));
    let [main, spare] = showcases(canvas);
    canvas.rounded(panel, ROUNDING * unit, Colour::PANEL);
    if readout.is_armed() {
        canvas.rounded(main, ROUNDING * unit / 2.0, SHOWCASE_LIGHT);
    }
    if readout.spare.is_some() {
        canvas.rounded(spare.inset(-(5.0 * unit).round()), ROUNDING * unit, Colour::PANEL);
        canvas.rounded(spare, ROUNDING * unit / 2.0, SHOWCASE_LIGHT.alpha(0.8));
    }

    let inner = panel.inset(PADDING * unit);
    let inner = Area { width: main.x - inner.x - 12.0 * unit, ..inner };
    let name_style = label(canvas, unit, if readout.is_armed() { Colour::AMBER } else { Colour::MUTED });
    canvas.text(
        vec2(inner.x, panel.y + 19.0 * unit),
        weapon_name(readout, locale),
        &name_style.elide(inner.width),
    );
    let magazine = readout.weapon.magazine;
    if magazine <= 0 {
        return;
    }
    let colour = if readout.loaded <= magazine / 5 { Colour::RED } else { Colour::TEXT };
    let row = vec2(inner.x, panel.y + 49.0 * unit);
    let width = canvas.text(row, Digits::new(readout.loaded).as_str(), &numeral(unit, colour)).x;
    let reserve = Digits::new(format_args!("/ {}", readout.reserve));
    let style = TextStyle::new(19.0 * unit, Colour::MUTED).middle();
    canvas.text(row + vec2(width + 7.0 * unit, 6.0 * unit), reserve.as_str(), &style);
    let bar = Area { y: inner.bottom() - BAR * unit, height: BAR * unit, ..inner };
    gauge(
        canvas,
        bar,
        if magazine <= MAX_PIPS { magazine } else { 1 },
        readout.loaded as f32 / magazine as f32,
        colour,
    );
}

pub(super) fn simple_panel(canvas: &mut Canvas, readout: &Readout, locale: Locale) {
    let (window, unit) = (canvas.area(), unit(canvas));
    canvas.outline(window, (2.0 * unit).round(), health_colour(readout.condition()).alpha(0.8));
    let (name, style) =
        (weapon_name(readout, locale), label(canvas, unit, Colour::TEXT).elide(window.width / 3.0));
    let size = vec2(canvas.measure(name, &style).x + 2.0 * PADDING * unit, 34.0 * unit);
    let corner = vec2(panel_room(canvas).0.x + MARGIN * unit, window.height - MARGIN * unit - size.y);
    let panel = Area::between(corner, corner + size).snapped();
    canvas.rounded(panel, ROUNDING * unit, Colour::PANEL);
    canvas.text(vec2(panel.x + PADDING * unit, panel.centre().y), name, &style);
}

/// The parts of the window that the panels leave for subtitles: between them, and above them.
pub(super) fn subtitle_lanes(canvas: &Canvas) -> [Area; 2] {
    let (room, unit) = panel_room(canvas);
    let (health, weapons) = (health_panel(canvas), weapon_panel(canvas));
    let between = Area::between(vec2(health.right(), 0.0), vec2(weapons.x, weapons.bottom()));
    let above = Area { height: showcases(canvas)[1].y, ..room };
    [
        Area { x: between.x + PADDING * unit, width: between.width - 2.0 * PADDING * unit, ..between },
        above.inset(PADDING * unit),
    ]
}

/// What the hands are busy with, over the weapon's panel; and a reload's progress, where the eye is.
pub(super) fn activity(canvas: &mut Canvas, readout: &Readout, locale: Locale) {
    let (arms, window, unit) = (&readout.human.arms, canvas.area(), unit(canvas));
    let word = match (arms.is_reloading(), arms.is_busy()) {
        (true, _) => locale.say(Msg("hud-reloading")),
        (false, true) => locale.say(Msg("hud-changing")),
        (false, false) => return,
    };
    let style = label(canvas, unit, Colour::TEXT).centre();
    let size = vec2(canvas.measure(word, &style).x + 2.0 * PADDING * unit, 32.0 * unit);
    let corner = weapon_panel(canvas).min() - Vec2::Y * (size.y + 6.0 * unit);
    let panel = Area::between(corner, corner + size).snapped();
    canvas.rounded(panel, ROUNDING * unit, Colour::PANEL);
    canvas.text(panel.centre(), word, &style);
    if arms.is_reloading() {
        let left = arms.reload_timer as f32 + readout.world.tick() as f32 - readout.clock;
        let bar = Area::around(window.centre() + Vec2::Y * 40.0 * unit, vec2(72.0, 4.0) * unit).snapped();
        canvas.fill(bar.inset(-1.0), Colour::PANEL);
        gauge(canvas, bar, 1, 1.0 - left / (readout.weapon.reload_ticks as f32 + 1.0), Colour::AMBER);
    }
}

/// The red of a hit that was `age` ticks ago.
pub(super) fn wound(canvas: &mut Canvas, age: f32) {
    let window = canvas.area();
    let strength = (1.0 - age / WOUND_TICKS).clamp(0.0, 1.0).powi(2);
    canvas.fill(window, BLOOD.alpha(0.3 * strength.powi(4)));
    let (edge, clear, depth) = (BLOOD.alpha(0.6 * strength), BLOOD.alpha(0.0), window.size() * 0.22);
    canvas.gradient_down(Area { height: depth.y, ..window }, edge, clear);
    canvas.gradient_down(Area { y: window.height - depth.y, height: depth.y, ..window }, clear, edge);
    canvas.gradient_across(Area { width: depth.x, ..window }, edge, clear);
    canvas.gradient_across(Area { x: window.width - depth.x, width: depth.x, ..window }, clear, edge);
}

pub(super) fn verdict(canvas: &mut Canvas, at: Vec2, is_won: bool, text: &str) {
    let (window, unit) = (canvas.area(), unit(canvas));
    let colour = if is_won { Colour::AMBER } else { Colour::RED };
    let band = Area::around(at, vec2(window.width, 96.0 * unit)).snapped();
    let rule = (1.5 * unit).round();
    let rules = [band.y, band.bottom() - rule].map(|y| (Area { y, height: rule, ..band }, colour));
    for (area, colour) in [(band, Colour::PANEL), rules[0], rules[1]] {
        let half = Area { width: area.width / 2.0, ..area };
        canvas.gradient_across(half, colour.alpha(0.0), colour);
        canvas.gradient_across(half.offset(Vec2::X * half.width), colour, colour.alpha(0.0));
    }
    let style = |size| TextStyle::new(size, colour).bold().spaced(0.14).centre().middle().shadow();
    let fit = 0.92 * window.width / canvas.measure(text, &style(42.0 * unit)).x;
    canvas.text(at, text, &style(42.0 * unit * fit.min(1.0)));
}

//! The panels of X Operations, built from the cells of its picture font. Places are those of a 640 by 480 screen.

use glam::{Vec2, vec2};

use super::readout::{Condition, Digits, Readout};
use super::scale;
use crate::text::cell_uv;
use crate::{Area, Canvas, Colour, TextStyle, Texture};

pub(super) const SCREEN: Vec2 = vec2(640.0, 480.0);
/// Which corner or edge of the window a thing keeps its distance from, in shares of the window.
const BOTTOM_LEFT: Vec2 = vec2(0.0, 1.0);
pub(super) const BOTTOM_RIGHT: Vec2 = Vec2::ONE;
pub(super) const MIDDLE: Vec2 = Vec2::splat(0.5);

const CELL: Vec2 = Vec2::splat(32.0);
const FRAME: Colour = Colour::WHITE.alpha(0.5);
const LEFT_FRAMES: [(f32, &[u8]); 4] = [
    (375.0, b"\xB3\xB4\xB4\xB4\xB4\xB4\xB4\xB5"),
    (407.0, b"\xC3\xC4\xC4\xC4\xC4\xC4\xC4\xC5"),
    (425.0, b"\xB3\xB4\xB4\xB6\xB7\xB7\xB7\xB8\xB9"),
    (457.0, b"\xC3\xC4\xC4\xC6\xC7\xC7\xC7\xC8\xC9"),
];
const RIGHT_FRAMES: [(f32, &[u8]); 3] = [
    (382.0, b"\xB0\xB1\xB1\xB1\xB1\xB1\xB1\xB2"),
    (414.0, b"\xC0\xC1\xC1\xC1\xC1\xC1\xC1\xC2"),
    (446.0, b"\xD0\xD1\xD1\xD1\xD1\xD1\xD1\xD2"),
];
const LOADED_ICON: u8 = 0xBB;
const RESERVE_ICON: u8 = 0xBA;
const BRACKETS: [u8; 2] = [0xBD, 0xBE];
/// A longer name is shrunk, and one past [`MAX_LETTERS`] is cut.
const ROOMY_LETTERS: usize = 14;
const MAX_LETTERS: usize = 24;

/// Where a rectangle of the classic screen lies in a window, when it is tied to `anchor`.
pub(super) fn place(window: Area, anchor: Vec2, area: Area) -> Area {
    let to_window = |point: Vec2| window.size() * anchor + (point - SCREEN * anchor) * scale(window);
    Area::between(to_window(area.min()), to_window(area.max()))
}

/// Writes in the picture font.
struct Pen<'a> {
    font: &'a Texture,
    anchor: Vec2,
    size: Vec2,
    colour: Colour,
}

impl Pen<'_> {
    fn write(&self, canvas: &mut Canvas, at: Vec2, bytes: impl IntoIterator<Item = u8>) {
        // Half a texel in, so that an enlarged cell takes nothing from its neighbours.
        let margin = if scale(canvas.area()) == 1.0 { 0.0 } else { 0.5 / self.font.size().width as f32 };
        for (column, byte) in bytes.into_iter().enumerate() {
            let corner = at + Vec2::X * self.size.x * column as f32;
            let area = place(canvas.area(), self.anchor, Area::between(corner, corner + self.size));
            canvas.picture_part(self.font, cell_uv(byte).inset(margin), area, self.colour);
        }
    }

    fn write_centred(&self, canvas: &mut Canvas, offset: Vec2, text: &str) {
        self.write(
            canvas,
            offset + Vec2::X * (SCREEN.x - self.size.x * text.len() as f32) / 2.0,
            text.bytes(),
        );
    }
}

fn health_colour(hp: i32) -> Colour {
    let hp = hp.clamp(0, 100) as f32;
    Colour::rgb(((100.0 - hp) / 50.0).min(1.0), (hp / 50.0).min(1.0), 0.0)
}

fn weapon_name(canvas: &mut Canvas, font: &Texture, anchor: Vec2, at: Vec2, name: &str) {
    let letters = name.chars().take(MAX_LETTERS).map(|c| if c.is_ascii() { c as u8 } else { b'?' });
    let size = vec2(16.0, 20.0) * (ROOMY_LETTERS as f32 / letters.clone().count() as f32).min(1.0);
    Pen { font, anchor, size, colour: Colour::WHITE }.write(
        canvas,
        at + Vec2::Y * (20.0 - size.y) / 2.0,
        letters,
    );
}

pub(super) fn full_panels(canvas: &mut Canvas, font: &Texture, readout: &Readout) {
    for (anchor, x, rows) in [(BOTTOM_LEFT, 15.0, &LEFT_FRAMES[..]), (BOTTOM_RIGHT, 385.0, &RIGHT_FRAMES)] {
        for &(y, cells) in rows {
            Pen { font, anchor, size: CELL, colour: FRAME }.write(canvas, vec2(x, y), cells.iter().copied());
        }
    }
    let (loaded, reserve) = (Digits::new(readout.loaded), Digits::new(readout.reserve));
    let rounds =
        [&[LOADED_ICON], loaded.as_str().as_bytes(), &[b' ', RESERVE_ICON], reserve.as_str().as_bytes()];
    let pen = Pen { font, anchor: BOTTOM_LEFT, size: vec2(23.0, 24.0), colour: Colour::WHITE };
    pen.write(canvas, vec2(25.0, 384.0), rounds.into_iter().flatten().copied());

    let pen = Pen { size: vec2(18.0, 24.0), colour: health_colour(readout.human.hp), ..pen };
    let (x, state) = match readout.condition() {
        Condition::Fine => (155.0, "FINE"),
        Condition::Caution => (135.0, "CAUTION"),
        Condition::Danger => (140.0, "DANGER"),
        Condition::Dead => (155.0, "DEAD"),
    };
    pen.write(canvas, vec2(23.0, 435.0), "STATE".bytes());
    pen.write(canvas, vec2(x, 435.0), state.bytes());
    weapon_name(canvas, font, BOTTOM_RIGHT, vec2(394.0, 386.0), &readout.weapon.name);
}

pub(super) fn simple_panel(canvas: &mut Canvas, font: &Texture, readout: &Readout) {
    let window = canvas.area();
    canvas.outline(window, scale(window).round().max(1.0), health_colour(readout.human.hp));
    canvas.fill(place(window, BOTTOM_LEFT, Area::new(8.0, 448.0, 219.0, 25.0)), Colour::BLACK.alpha(0.3));
    weapon_name(canvas, font, BOTTOM_LEFT, vec2(10.0, 450.0), &readout.weapon.name);
}

pub(super) fn brackets(canvas: &mut Canvas, font: &Texture, spread: f32) {
    let pen = Pen { font, anchor: MIDDLE, size: CELL, colour: FRAME };
    for (cell, side) in BRACKETS.into_iter().zip([-1.0, 1.0]) {
        pen.write(canvas, (SCREEN - CELL) / 2.0 + Vec2::X * side * spread, [cell]);
    }
}

/// The first line of a message.
pub(super) fn message_line(window: Area) -> Area {
    place(window, MIDDLE, Area::new(0.0, 340.0, SCREEN.x, 18.0))
}

pub(super) fn message(canvas: &mut Canvas, text: &str) {
    let (window, line) = (canvas.area(), message_line(canvas.area()));
    let style =
        TextStyle::new(line.height, Colour::WHITE).mono().leading(1.0).centre().wrap(window.width).shadow();
    canvas.text(vec2(window.centre().x, line.y), text, &style);
}

pub(super) fn activity(canvas: &mut Canvas, font: &Texture, readout: &Readout) {
    let arms = &readout.human.arms;
    for (_, word) in
        [(arms.is_reloading(), "RELOADING"), (arms.is_busy(), "CHANGING")].into_iter().filter(|(on, _)| *on)
    {
        for (offset, colour) in [(3.0, Colour::grey(0.2)), (0.0, Colour::WHITE)] {
            let pen = Pen { font, anchor: MIDDLE, size: vec2(32.0, 34.0), colour };
            pen.write_centred(canvas, vec2(0.0, 300.0) + offset, word);
        }
    }
}

pub(super) fn verdict(canvas: &mut Canvas, font: &Texture, is_won: bool) {
    let (text, green) = if is_won { ("objective complete", 0.5) } else { ("mission failure", 0.0) };
    let pen = Pen { font, anchor: MIDDLE, size: vec2(28.0, 32.0), colour: Colour::rgb(1.0, green, 0.0) };
    pen.write_centred(canvas, vec2(0.0, 250.0), text);
}

//! The plan of a map, as a briefing shows it.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};
use oxops_blocks::{BOTTOM, Piece};

use super::Map;
use super::area::grown;
use crate::paint::{Canvas, Colour, Lettering};

/// Twice the size at which X Operations shows a briefing picture.
const SIZE: Vec2 = vec2(320.0, 300.0);
const PAPER: Colour = Colour::hex(0x18242f);
const INK: Colour = Colour::hex(0xa9c8d8);
const WATER: Colour = Colour::hex(0x1f4a6b);
const FRIEND: Colour = Colour::hex(0x7fe0a0);
const GOAL: Colour = Colour::hex(0xffb648);
/// Roofs and lintels, which start above this height, are left out to show the rooms under them.
const CUT: f32 = 20.0;

/// A plan with north at the top.
pub(crate) struct Plan {
    canvas: Canvas,
    middle: Vec2,
    scale: f32,
}

impl Plan {
    pub(crate) fn new(map: &Map) -> Self {
        let [west, south, east, north] = grown(map.limits, 16).map(|edge| edge as f32);
        let (low, high) = (vec2(west, south), vec2(east, north));
        let scale = (SIZE / (high - low)).min_element();
        let mut plan = Self { canvas: squared_paper(), middle: low.midpoint(high), scale };
        let mut pieces: Vec<&Piece> =
            map.pieces.iter().filter(|piece| piece.faces.iter().any(Option::is_some)).collect();
        pieces.retain(|piece| {
            let (low, high) = piece.bounds();
            let is_paving = low.y == high.y;
            (high.y > 0.0 || high.y < 0.0 && map.is_battlefield())
                && low.y < CUT
                && (piece.has_bulk() || is_paving)
        });
        pieces.sort_by(|a, b| a.bounds().1.y.total_cmp(&b.bounds().1.y));
        pieces.into_iter().for_each(|piece| plan.draw(piece));
        plan.hide_beyond(low, high);
        plan
    }

    fn pixel(&self, place: Vec2) -> Vec2 {
        SIZE / 2.0 + (place - self.middle) * vec2(self.scale, -self.scale)
    }

    /// Higher things are lighter.
    fn draw(&mut self, piece: &Piece) {
        let outline = piece.face(BOTTOM).map(|corner| self.pixel(corner.xz()).into());
        let height = piece.bounds().1.y;
        let colour = if height < 0.0 { WATER } else { PAPER.mix(INK, 0.1 + (height / 130.0).min(0.4)) };
        self.canvas.polygon(&outline, colour);
        if piece.has_bulk() {
            (0..4).for_each(|edge| {
                self.canvas.line(outline[edge], outline[(edge + 1) % 4], 1.0, INK.alpha(0.75))
            });
        }
    }

    fn hide_beyond(&mut self, low: Vec2, high: Vec2) {
        let (top_left, bottom_right) = (self.pixel(vec2(low.x, high.y)), self.pixel(vec2(high.x, low.y)));
        self.canvas.map(|u, v, colour| {
            let point = vec2(u, v) * SIZE;
            if point.cmpge(top_left).all() && point.cmple(bottom_right).all() {
                colour
            } else {
                PAPER.shade(0.75)
            }
        });
    }

    /// An arrowhead for the player.
    pub(crate) fn start(&mut self, place: Vec3, yaw: f32) {
        let (tip, ahead) = (self.pixel(place.xz()), vec2(libm::sinf(yaw), -libm::cosf(yaw)));
        for (size, colour) in [(1.4, PAPER), (1.0, FRIEND)] {
            let corners = [(12.0, 0.0), (-9.0, 9.0), (-4.0, 0.0), (-9.0, -9.0)];
            let outline =
                corners.map(|(along, across)| (tip + (ahead * along + ahead.perp() * across) * size).into());
            self.canvas.polygon(&outline, colour);
        }
    }

    /// A lettered disc for something that the briefing speaks of.
    pub(crate) fn goal(&mut self, place: Vec3, letter: char) {
        let (at, lettering) = (self.pixel(place.xz()), Lettering { weight: 2.6, ..Lettering::new(13.0) });
        self.canvas.disc(at.x, at.y, 14.0, PAPER);
        self.canvas.disc(at.x, at.y, 12.0, GOAL);
        self.canvas.text(at.x - lettering.pitch / 2.0, at.y - 6.5, lettering, PAPER, &letter.to_string());
    }

    pub(crate) fn bmp(&self) -> Vec<u8> {
        self.canvas.bmp()
    }
}

/// The picture for a briefing that has none.
pub(super) fn placeholder() -> Canvas {
    let (mut canvas, lettering, text) = (squared_paper(), Lettering::new(20.0), "NO PICTURE");
    canvas.text((SIZE.x - lettering.width(text)) / 2.0, SIZE.y / 2.0 - 10.0, lettering, INK.alpha(0.7), text);
    canvas
}

fn squared_paper() -> Canvas {
    let mut canvas = Canvas::new(SIZE.x as usize, SIZE.y as usize, PAPER);
    for line in (0..16).map(|index| index as f32 * 20.0 + 10.0) {
        canvas.rect(line, 0.0, 1.0, SIZE.y, INK.alpha(0.07));
        canvas.rect(0.0, line, SIZE.x, 1.0, INK.alpha(0.07));
    }
    canvas
}

//! The plan of a floor, as far as the player has seen it. North is up.

use glam::{Vec2, Vec3, vec2};
use oxops_rogue::{Find, FloorMatch, Tile};
use oxops_view::{Area, Canvas, Colour};

use super::words::ink;
use crate::ui::{BAD, GOOD};

pub(super) const EXIT: Colour = Colour::hex(0x4CF0B8);
pub(super) const HAZARD: Colour = Colour::hex(0x8A5A3C);
pub(super) const HIGH: Colour = Colour::hex(0x66788C);

fn colour_of(tile: Tile) -> Colour {
    match tile {
        Tile::Floor => Colour::hex(0x36424F),
        Tile::High => HIGH,
        Tile::Hazard => HAZARD,
        Tile::Cover => Colour::hex(0x939DA6),
        Tile::Wall => Colour::hex(0xD9DDE0),
    }
}

/// Draws the mark of a crystal.
pub(super) fn gem(canvas: &mut Canvas, at: Vec2, radius: f32, colour: Colour) {
    let corners =
        [vec2(0.0, -1.0), vec2(0.7, 0.0), vec2(0.0, 1.0), vec2(-0.7, 0.0)].map(|it| at + it * radius);
    canvas.polygon(&corners, colour);
    canvas.polygon(&[corners[0], at, corners[3]], Colour::WHITE.alpha(0.45));
}

/// Draws the plan in `area`: all of it, or so many cells across around the player. `mark` sizes its marks.
pub(super) fn draw(
    canvas: &mut Canvas,
    floor_match: &FloorMatch,
    area: Area,
    cells_across: Option<f32>,
    mark: f32,
) {
    let (ground, player) = (&floor_match.floor().ground, floor_match.player());
    let size = Vec2::from(ground.size().map(|cells| cells as f32));
    let (middle, scale) = match cells_across {
        Some(cells) => (ground.on_plan(player.position), area.width / cells),
        None => (size / 2.0, (area.size() / size).min_element()),
    };
    let pixel = |cell: Vec2| area.centre() + (cell - middle) * vec2(scale, -scale);
    let mut canvas = canvas.clipped(area);

    let tiles: Vec<_> = floor_match.chart().collect();
    for (row, y) in tiles.chunks(ground.size()[0]).zip(0_u16..) {
        let mut corner = vec2(0.0, f32::from(y));
        for stretch in row.chunk_by(PartialEq::eq) {
            let (top_left, length) = (pixel(corner + Vec2::Y).round(), stretch.len() as f32);
            corner.x += length;
            if let Some(tile) = stretch[0] {
                canvas.fill(Area::between(top_left, pixel(corner).round()), colour_of(tile));
            }
        }
    }

    let spot = |place: Vec3| pixel(ground.on_plan(place));
    for item in floor_match.items().filter(|item| floor_match.has_seen(item.place)) {
        let at = spot(item.place);
        match item.find {
            Find::Crystal(colour) => gem(&mut canvas, at, 1.3 * mark, ink(colour)),
            Find::Supplies => cross(&mut canvas, at, mark),
            Find::Weapon(_) => canvas.disc(at, 0.7 * mark, Colour::AMBER),
        }
    }
    if floor_match.has_seen(floor_match.floor().exit) {
        canvas.ring(spot(floor_match.floor().exit), 1.5 * mark, 0.5 * mark, EXIT);
    }
    floor_match.revealed_enemies().for_each(|enemy| canvas.disc(spot(enemy.position), 0.7 * mark, BAD));
    let heading = Vec2::from_angle(player.yaw);
    let arrow = [vec2(0.0, -1.7), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
    canvas.polygon(&arrow.map(|corner| spot(player.position) + heading.rotate(corner * mark)), Colour::WHITE);
}

/// Draws the mark of a box of supplies.
pub(super) fn cross(canvas: &mut Canvas, at: Vec2, radius: f32) {
    for size in [vec2(2.0, 0.7), vec2(0.7, 2.0)] {
        canvas.fill(Area::around(at, size * radius), GOOD);
    }
}

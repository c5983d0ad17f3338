//! Rooms and corridors, dug out of one solid mass.

use super::maze::{braid, cells};
use crate::chance::Chance;
use crate::site::fixtures::*;
use crate::site::{AISLE, HEADROOM, Pair, Part, Rect, Side, Site, pair, part, stair_run};
use crate::site::{Surface, surfaces};

const CEILING: i32 = 48;
const DAIS: i32 = 12;
const CORRIDOR: i32 = 32;
/// Rooms begin and end on multiples of this, so that their walls line up and need fewer blocks.
const STEP: i32 = 16;

/// A picture for a wall, with its width and the heights of its foot and top.
type Hanging = (Surface, i32, [i32; 2]);

/// What one kind of room holds.
struct Purpose {
    paving: Option<Surface>,
    by_the_walls: &'static Fixture,
    in_the_open: &'static [&'static Fixture],
}

/// The materials and the furniture.
pub(super) struct Style {
    wall: Surface,
    floor: Surface,
    ceiling: Surface,
    /// Of lintels, pillars and the dais.
    trim: Surface,
    hangings: &'static [Hanging],
    purposes: &'static [Purpose],
}

pub(super) const BUNKER: Style = Style {
    wall: surfaces::BUNKER,
    floor: surfaces::CONCRETE,
    ceiling: surfaces::CONCRETE,
    trim: surfaces::METAL,
    hangings: &[
        (surfaces::SHUTTER, 32, [0, 30]),
        (surfaces::KEEP_OUT_SIGN, 28, [22, 29]),
        (surfaces::OFFICE_SIGN, 28, [22, 29]),
    ],
    purposes: &[
        Purpose {
            paving: None,
            by_the_walls: &ARMY_BOXES,
            in_the_open: &[&ARMY_BOX, &ARMY_BOXES, &BREASTWORK],
        },
        Purpose {
            paving: Some(surfaces::METAL),
            by_the_walls: &CONSOLES,
            in_the_open: &[&GENERATOR, &BARRIER],
        },
        Purpose {
            paving: Some(surfaces::TILE),
            by_the_walls: &STEEL_DESK,
            in_the_open: &[&CONSOLES, &STEEL_DESK],
        },
    ],
};

pub(super) const MANOR: Style = Style {
    wall: surfaces::WALLPAPER,
    floor: surfaces::WOOD,
    ceiling: surfaces::PLASTER,
    trim: surfaces::WHITE,
    hangings: &[
        (surfaces::PAINTING, 20, [20, 38]),
        (surfaces::DOOR, 18, [0, 30]),
        (surfaces::PAINTING, 26, [20, 40]),
    ],
    purposes: &[
        Purpose { paving: Some(surfaces::CARPET), by_the_walls: &BOOKCASE, in_the_open: &[&BOOKCASE, &SOFA] },
        Purpose { paving: Some(surfaces::MARBLE), by_the_walls: &SOFA, in_the_open: &[&TABLE] },
        Purpose { paving: Some(surfaces::CARPET), by_the_walls: &BOOKCASE, in_the_open: &[&TABLE, &SOFA] },
    ],
};

pub(super) const CRYPT: Style = Style {
    wall: surfaces::STONE,
    floor: surfaces::PAVING,
    ceiling: surfaces::ROCK,
    trim: surfaces::ASHLAR,
    hangings: &[(surfaces::CHAPEL, 44, [0, CEILING])],
    purposes: &[
        Purpose { paving: None, by_the_walls: &BRAZIER, in_the_open: &[&TOMB, &GRAVESTONE] },
        Purpose { paving: Some(surfaces::CARPET), by_the_walls: &BRAZIER, in_the_open: &[&TOMB] },
        Purpose { paving: Some(surfaces::MARBLE), by_the_walls: &BOOKCASE, in_the_open: &[&TOMB, &BOX] },
    ],
};

pub(super) fn build(style: &Style, growth: i32, chance: &mut Chance) -> Site {
    let (lattice, pitch) = (pair(3, 3), STEP * (10 + growth));
    let limits = Rect { min: Pair::ZERO, max: lattice * pitch }.padded(STEP / 2);
    let mut site = Site::new(limits, style.floor, true);
    site.add(Part::over(limits, CEILING, CEILING + 16, style.ceiling));

    let mut rooms: Vec<_> = cells(lattice)
        .map(|cell| {
            let mut inset = || pair(chance.pick(&[1, 1, 2]), chance.pick(&[1, 1, 2])) * STEP;
            Rect { min: cell * pitch + inset() - STEP / 2, max: (cell + 1) * pitch - inset() + STEP / 2 }
        })
        .collect();
    let mut hollows = rooms.clone();
    for border in braid(lattice, 2, chance).into_iter().filter(|border| border.is_open) {
        let [from, to] = [border.cell, border.beyond()].map(|cell| rooms[cell.index_in(lattice)]);
        hollows.push(corridor(&mut site, style, [from, to], border.axis, chance));
    }
    for wall in remainder(limits, &hollows) {
        site.add(Part::over(wall, 0, CEILING, style.wall));
    }

    rooms = chance.shuffled(rooms);
    rooms.iter().filter(|&&room| dais(&mut site, style, room, chance)).take(2).for_each(drop);
    furnish(&mut site, style, &rooms, chance);
    site
}

/// Joins two rooms under a lintel, and keeps both mouths clear.
fn corridor(site: &mut Site, style: &Style, [from, to]: [Rect; 2], axis: usize, chance: &mut Chance) -> Rect {
    let across = 1 - axis;
    let (low, high) = (from.min[across].max(to.min[across]), from.max[across].min(to.max[across]));
    let start = low + STEP * chance.within(1..=(high - low - CORRIDOR) / STEP - 1);
    let passage = from.slice(axis, from.max[axis], to.min[axis]).slice(across, start, start + CORRIDOR);
    let lintel = passage.padded(1).slice(across, start - 3, start + CORRIDOR + 3);
    site.add(Part::over(lintel, HEADROOM, CEILING, style.trim));
    site.claim(passage.padded(-12).slice(axis, passage.min[axis] - 6, passage.max[axis] + 6));
    passage
}

/// Covers all of `whole` but the hollows with few rectangles that do not overlap.
fn remainder(whole: Rect, hollows: &[Rect]) -> Vec<Rect> {
    let size = whole.size() / STEP;
    let area =
        |from: Pair, span: Pair| Rect { min: whole.min + from * STEP, max: whole.min + (from + span) * STEP };
    let mut covered = hollows.to_vec();
    for cell in cells(size) {
        let is_mass = |span: Pair| {
            (cell + span).is_below(size + 1) && !covered.iter().any(|other| other.overlaps(area(cell, span)))
        };
        if !is_mass(Pair::ONE) {
            continue;
        }
        let grown = |axes: [Pair; 2]| {
            axes.into_iter().fold(Pair::ONE, |span, step| {
                span + step * (1..).take_while(|&more| is_mass(span + step * more)).count() as i32
            })
        };
        let (wide, deep) = (grown(Pair::AXES), grown([pair(0, 1), pair(1, 0)]));
        covered.push(area(cell, if wide.area() >= deep.area() { wide } else { deep }));
    }
    covered.split_off(hollows.len())
}

/// Raises the floor along a wall that has no door, if there is one.
fn dais(site: &mut Site, style: &Style, room: Rect, chance: &mut Chance) -> bool {
    const DEPTH: i32 = 40;
    let is_blank = |side: &Side| site.is_free(room.strip(*side, DEPTH + 8));
    let Some(side) = chance.shuffled(Side::ALL).into_iter().find(is_blank) else { return false };
    let deck = room.strip(side, DEPTH);
    site.terrace(deck, DAIS, &[side.opposite()], [style.trim, style.floor]);
    site.claim(Rect::centred(deck.centre() - side.outward() * (DEPTH / 2 + stair_run(DAIS)), Pair::splat(8)));
    true
}

/// Goes round the rooms several times, so that all get their share before the blocks run out.
fn furnish(site: &mut Site, style: &Style, rooms: &[Rect], chance: &mut Chance) {
    let with_purposes = || rooms.iter().copied().zip(style.purposes.iter().cycle());
    for (index, (room, purpose)) in with_purposes().enumerate() {
        let middle = room.centre();
        site.add(
            part(22, 22, CEILING - 2, CEILING, surfaces::SOOT)
                .underside(surfaces::GLOW)
                .at(middle.x, middle.y),
        );
        site.lamps.push(glam::ivec3(middle.x, CEILING - 2, middle.y).as_vec3());
        purpose.paving.into_iter().for_each(|paving| site.pave(room.padded(-14), paving));
        hang(site, room, chance.pick(style.hangings), chance);
        if index % 4 == 3 {
            pillars(site, room, style.trim);
        }
    }
    for _ in 0..4 {
        for (room, purpose) in with_purposes() {
            site.scatter(purpose.in_the_open, room.padded(-AISLE), chance);
            site.line(purpose.by_the_walls, room, chance);
        }
    }
}

fn hang(site: &mut Site, room: Rect, (picture, width, heights): Hanging, chance: &mut Chance) {
    for side in chance.shuffled(Side::ALL) {
        let size = Pair::splat(width) - side.outward().abs() * (width - 2);
        if let Some(wall) = site.find(room.strip(side, 2), size, chance) {
            site.hang(wall, side, heights, picture);
            return site.claim(Rect::centred(wall.centre(), Pair::ONE));
        }
    }
}

fn pillars(site: &mut Site, room: Rect, surface: Surface) {
    let inner = room.padded(-34);
    for corner in cells(pair(2, 2)) {
        let pillar = Rect::centred(inner.min + corner * inner.size(), Pair::splat(10));
        if site.is_free(pillar.padded(AISLE - 4)) {
            site.add(Part::over(pillar, 0, CEILING, surface));
            site.claim(pillar);
        }
    }
}

//! Gorges: clearings joined by wandering trails, with crags wherever no trail went.

use super::maze::{braid, cells};
use crate::chance::Chance;
use crate::site::fixtures::*;
use crate::site::{Pair, Rect, Site, pair, part};
use crate::site::{Surface, surfaces};

/// The side of a cell, which is either open or holds one crag.
const CELL: i32 = 58;
/// The cells from one clearing to the next.
const SPAN: i32 = 4;
const LEDGE: i32 = 14;

/// The materials and the furniture.
pub(super) struct Style {
    ground: Surface,
    rock: Surface,
    summit: Surface,
    masonry: Surface,
    /// What one clearing or another is given to.
    camps: &'static [&'static [&'static Fixture]],
    wilds: &'static [&'static Fixture],
}

pub(super) const DESERT: Style = Style {
    ground: surfaces::SAND,
    rock: surfaces::SANDSTONE,
    summit: surfaces::SAND,
    masonry: surfaces::ASHLAR,
    camps: &[&[&COLUMN, &RUIN, &COLUMN], &[&PALM_TREE, &STALL, &BOXES], &[&OBELISK, &RUIN]],
    wilds: &[&RED_BOULDER, &PALM_TREE, &BREASTWORK],
};

pub(super) const WINTER: Style = Style {
    ground: surfaces::SNOW,
    rock: surfaces::ROCK,
    summit: surfaces::SNOW,
    masonry: surfaces::STONE,
    camps: &[&[&ARMY_TRUCK, &ARMY_BOXES, &BREASTWORK], &[&FIR, &FIR, &BARE_TREE], &[&BREASTWORK, &ARMY_BOX]],
    wilds: &[&GREY_BOULDER, &FIR],
};

pub(super) fn build(style: &Style, growth: i32, chance: &mut Chance) -> Site {
    let lattice = pair(3, 2 + growth);
    let size = lattice * SPAN + 1;
    let mut site = Site::new(Rect { min: Pair::ZERO, max: size * CELL }, style.ground, false);
    let clearings: Vec<_> = cells(lattice)
        .map(|cell| {
            let room = Rect { min: cell * SPAN + 1, max: (cell + 1) * SPAN };
            let size = chance.pick(&[pair(2, 2), pair(3, 2), pair(2, 3), pair(3, 3)]);
            chance.rect_in(room, size).unwrap_or(room)
        })
        .collect();
    let mut open: Vec<_> =
        clearings.iter().flat_map(|it| cells(it.size()).map(|cell| it.min + cell)).collect();
    for border in braid(lattice, 1 + growth as usize, chance).into_iter().filter(|border| border.is_open) {
        let [from, to] = [border.cell, border.beyond()].map(|cell| {
            let clearing = clearings[cell.index_in(lattice)];
            chance.rect_in(clearing, Pair::ONE).map_or(clearing.min, |spot| spot.min)
        });
        wander(from, to, &mut open, chance);
    }
    let is_in_view = |cell: &Pair| open.iter().any(|other| (*other - *cell).abs().is_below(Pair::splat(2)));
    for cell in cells(size).filter(|cell| !open.contains(cell)) {
        if is_in_view(&cell) {
            crag(&mut site, style, cell, chance);
        }
        site.claim(Rect { min: cell * CELL, max: (cell + 1) * CELL }.padded(-8));
    }

    let mut clearings: Vec<_> =
        chance.shuffled(clearings).iter().map(|it| Rect { min: it.min * CELL, max: it.max * CELL }).collect();
    clearings.sort_by_key(|clearing| -clearing.size().area());
    furnish(&mut site, style, &clearings, chance);
    site
}

/// Raises a ledge in the first two clearings that have room for one, and then gives each its camp.
fn furnish(site: &mut Site, style: &Style, clearings: &[Rect], chance: &mut Chance) {
    let raise = |area: &&Rect| {
        (0..3).any(|_| {
            site.fit_terrace(area.padded(-28), LEDGE, [style.masonry, surfaces::PAVING], chance).is_some()
        })
    };
    clearings.iter().filter(raise).take(2).for_each(drop);
    for _ in 0..4 {
        for (clearing, camp) in clearings.iter().zip(style.camps.iter().cycle()) {
            site.scatter(camp, clearing.padded(-18), chance);
            site.scatter(style.wilds, clearing.padded(-12), chance);
        }
    }
}

/// Opens a trail that turns at random, but never away from its end.
fn wander(mut at: Pair, to: Pair, open: &mut Vec<Pair>, chance: &mut Chance) {
    while at != to {
        let left = to - at;
        let axis = usize::from(chance.within(1..=left.x.abs() + left.y.abs()) > left.x.abs());
        at[axis] += left[axis].signum();
        open.push(at);
    }
}

/// A crag is wider than its cell, so that it meets its neighbours well above eye level however it is turned.
fn crag(site: &mut Site, style: &Style, cell: Pair, chance: &mut Chance) {
    let middle = cell * CELL + CELL / 2;
    let (width, depth) = (CELL + chance.within(14..=20), CELL + chance.within(14..=20));
    // No two neighbours are equally high, or their tops would flicker where they overlap.
    let height = 66 + 4 * chance.within(0..=16) + cell.x % 2 + cell.y % 2 * 2;
    let rock = part(width, depth, 0, height, style.rock).top(style.summit);
    site.add(
        rock.at(middle.x, middle.y).turn(chance.within(-13..=13)).taper(chance.pick(&[0.62, 0.7, 0.78])),
    );
}

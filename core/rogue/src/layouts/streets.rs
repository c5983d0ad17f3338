//! A quarter of a town: rows of plots, with side streets that never line up.

use crate::chance::Chance;
use crate::site::Surface;
use crate::site::fixtures::*;
use crate::site::surfaces::{self, BAY};
use crate::site::{AISLE, Pair, Part, Rect, Side, Site, pair};

const AVENUE: i32 = 72;
const LANE: i32 = 44;
const ROWS: i32 = 3;
const PLOTS_IN_A_ROW: i32 = 3;

/// The materials and the furniture.
pub(super) struct Style {
    ground: Surface,
    roadway: Surface,
    lawn: Surface,
    fronts: &'static [Surface],
    storeys: [i32; 2],
    cornice: Surface,
    kerbside: &'static [&'static Fixture],
    clutter: &'static [&'static Fixture],
    greenery: &'static [&'static Fixture],
}

pub(super) const CITY: Style = Style {
    ground: surfaces::PAVING,
    roadway: surfaces::ROAD,
    lawn: surfaces::GRASS,
    fronts: &[surfaces::FACADE, surfaces::TENEMENT],
    storeys: [2, 4],
    cornice: surfaces::GREY,
    kerbside: &[&RED_CAR, &BLUE_CAR, &VAN, &STREET_LAMP],
    clutter: &[&BOX, &BOXES, &BARRIER, &STREET_LAMP],
    greenery: &[&TREE, &TREE, &HEDGE],
};

pub(super) const BAZAAR: Style = Style {
    ground: surfaces::SAND,
    roadway: surfaces::PAVING,
    lawn: surfaces::PAVING,
    fronts: &[surfaces::ADOBE],
    storeys: [1, 2],
    cornice: surfaces::CANVAS,
    kerbside: &[&STALL, &STALL, &ARMY_TRUCK, &BREASTWORK, &PALM_TREE],
    clutter: &[&BOX, &BOXES, &PALM_TREE],
    greenery: &[&PALM_TREE, &STALL, &BOX],
};

pub(super) fn build(style: &Style, growth: i32, chance: &mut Chance) -> Site {
    let depth = 104 + 12 * growth;
    let limits = Rect::new(0, 0, 540 + 60 * growth, ROWS * depth + (ROWS - 1) * AVENUE + 2 * LANE);
    let mut site = Site::new(limits, style.ground, false);
    surround(&mut site, style, chance);

    let (mut plots, mut lanes, mut avenues) = (Vec::new(), Vec::new(), Vec::new());
    for row in 0..ROWS {
        let south = LANE + row * (depth + AVENUE);
        let band = limits.slice(1, south, south + depth);
        avenues.extend((row > 0).then(|| band.strip(Side::South, -AVENUE)));
        plots.extend(divide(band, &mut lanes, chance));
    }
    lanes.extend([Side::North, Side::South].map(|side| limits.strip(side, LANE)));
    avenues
        .iter()
        .for_each(|avenue| site.pave(avenue.slice(1, avenue.min.y + 10, avenue.max.y - 10), style.roadway));

    plots = chance.shuffled(plots);
    plots.sort_by_key(|plot| plot.size().x < 116);
    for (index, &plot) in plots.iter().enumerate() {
        match index {
            0 => belvedere(&mut site, style, plot),
            1 => square(&mut site, style, plot, chance),
            _ => house(&mut site, style, plot, chance),
        }
    }
    for _ in 0..6 {
        for &avenue in &avenues {
            let (fixture, side) = (chance.pick(style.kerbside), chance.pick(&[Side::North, Side::South]));
            let kerb = if fixture.size.x < 10 { 4 } else { 11 };
            site.stand(fixture, avenue.padded(-kerb).strip(side, fixture.size.y), side, chance);
        }
    }
    for &lane in lanes.iter().chain(&lanes).chain(&lanes) {
        let side = chance.pick(if lane.size().x < lane.size().y {
            &[Side::East, Side::West]
        } else {
            &[Side::North, Side::South]
        });
        let fixture = chance.pick(style.clutter);
        site.stand(fixture, lane.padded(-2).strip(side, fixture.size.y), side, chance);
    }
    site
}

/// Cuts a row into plots with lanes between them. One end has a lane too, so every row can be walked round.
fn divide(band: Rect, lanes: &mut Vec<Rect>, chance: &mut Chance) -> Vec<Rect> {
    let open_end = chance.pick(&[Side::West, Side::East]);
    lanes.push(band.strip(open_end, LANE));
    let built = band.strip(open_end.opposite(), band.size().x - LANE);
    let (mut west, mut plots) = (built.min.x, Vec::new());
    for plot in 1..PLOTS_IN_A_ROW {
        let middle = built.min.x + built.size().x * plot / PLOTS_IN_A_ROW + chance.within(-24..=24);
        plots.push(band.slice(0, west, middle - LANE / 2));
        west = middle + LANE / 2;
        lanes.push(band.slice(0, west - LANE, west));
    }
    plots.push(band.slice(0, west, built.max.x));
    plots
}

/// Closes the quarter with an unbroken line of houses.
fn surround(site: &mut Site, style: &Style, chance: &mut Chance) {
    const HOUSES: i32 = 3;
    for side in Side::ALL {
        let (terrace, along) = (site.limits.strip(side, -2 * BAY), 1 - side.axis());
        let edge = |house: i32| terrace.min[along] + terrace.size()[along] * house / HOUSES;
        let first = chance.below(2) as i32;
        for house in 0..HOUSES {
            // Neighbours differ in height, which also keeps their cornices apart.
            let storeys = style.storeys[1] - (house + first) % 2;
            let trim = 4 + side.axis() as i32;
            building(
                site,
                style,
                terrace.slice(along, edge(house), edge(house + 1)),
                [storeys, trim],
                chance,
            );
        }
    }
}

fn building(
    site: &mut Site,
    style: &Style,
    plan: Rect,
    [storeys, trim]: [i32; 2],
    chance: &mut Chance,
) -> i32 {
    // A low house is a little more than a storey, so that its cornice is out of reach of a jump.
    let eaves = (storeys * BAY).max(36);
    site.add(Part::over(plan, 0, eaves, chance.pick(style.fronts)));
    site.add(Part::over(plan.padded(2), eaves, eaves + trim, style.cornice));
    eaves + trim
}

fn house(site: &mut Site, style: &Style, plot: Rect, chance: &mut Chance) {
    let [fewest, most] = style.storeys;
    let roof = building(site, style, plot, [chance.within(fewest..=most), 6], chance);
    site.claim(plot.padded(-AISLE));
    if let Some(turret) = chance.rect_in(plot.padded(-8), Pair::splat(36)).filter(|_| chance.percent(45)) {
        site.add(Part::over(turret, roof, roof + 22, surfaces::TEAL).taper(0.15));
    }
}

/// High ground, from which two streets can be watched.
fn belvedere(site: &mut Site, style: &Style, plot: Rect) {
    const HEIGHT: i32 = 14;
    let deck = Rect::centred(plot.centre(), pair(plot.size().x.min(110) - 16, plot.size().y - 4 * HEIGHT));
    site.terrace(deck, HEIGHT, &[Side::North, Side::South], [surfaces::ASHLAR, style.ground]);
    for side in [Side::East, Side::West] {
        site.add(Part::over(deck.strip(side, 5), HEIGHT, HEIGHT + 11, surfaces::ASHLAR).top(style.cornice));
    }
}

fn square(site: &mut Site, style: &Style, plot: Rect, chance: &mut Chance) {
    site.pave(plot.padded(-6), style.lawn);
    site.build(&OBELISK, plot.centre(), 0, 0);
    (0..5).for_each(|_| site.scatter(style.greenery, plot.padded(-6), chance));
}

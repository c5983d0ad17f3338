//! A goods yard: a maze whose walls are stacks of containers.

use super::maze::{braid, cells};
use crate::chance::Chance;
use crate::site::fixtures::*;
use crate::site::{Pair, Part, Rect, Side, Site, pair, part, surfaces};

const PITCH: i32 = 92;
const CONTAINER: Pair = pair(64, 26);
const TIER: i32 = 26;
const ROOF: i32 = 84;
const DOCK: i32 = 14;
const GOODS: &[&Fixture] = &[&BOX, &BOXES, &BOXES, &ARMY_BOX, &BARRIER];

pub(super) fn build(is_indoors: bool, growth: i32, chance: &mut Chance) -> Site {
    let lattice = pair(6 + growth, 6);
    let limits = Rect { min: Pair::ZERO, max: lattice * PITCH };
    let ground = if is_indoors { surfaces::CONCRETE } else { surfaces::ASPHALT };
    let mut site = Site::new(limits, ground, is_indoors);
    if is_indoors {
        shed(&mut site, chance)
    } else {
        quay(&mut site, chance)
    }

    for half in [Side::West, Side::East] {
        let area = limits.padded(-PITCH / 2).strip(half, limits.size().x / 2 - PITCH / 2);
        if let Some(deck) = site.fit_terrace(area, DOCK, [surfaces::HAZARD, surfaces::METAL], chance) {
            site.build(&ARMY_BOX, deck.min + 8, DOCK, 0);
        }
    }
    stack_containers(&mut site, lattice, chance);

    let yard = limits.padded(-4);
    site.scatter(&[&VAN], yard, chance);
    site.scatter(&[&ARMY_TRUCK], yard, chance);
    for cell in cells(lattice / 2) {
        let bay = Rect {
            min: limits.size() * cell / (lattice / 2),
            max: limits.size() * (cell + 1) / (lattice / 2),
        };
        if is_indoors {
            site.add(
                part(30, 12, ROOF - 12, ROOF, surfaces::SOOT)
                    .underside(surfaces::GLOW)
                    .at(bay.centre().x, bay.centre().y),
            );
            site.lamps.push(glam::ivec3(bay.centre().x, ROOF - 12, bay.centre().y).as_vec3());
        } else {
            site.scatter(&[&STREET_LAMP], bay.padded(-30), chance);
        }
    }
    (0..24).for_each(|_| site.scatter(GOODS, yard, chance));
    site
}

/// The walls of the maze.
fn stack_containers(site: &mut Site, lattice: Pair, chance: &mut Chance) {
    let mut stacks = Vec::new();
    for border in braid(lattice, 0, chance) {
        // Containers leave gaps at the corners of their cells, and those make the maze's loops.
        let middle = (border.cell + border.beyond() + 1) * PITCH / 2;
        let plan =
            Rect::centred(middle, if border.axis == 1 { CONTAINER } else { pair(CONTAINER.y, CONTAINER.x) });
        if (!border.is_open || chance.percent(28)) && site.is_free(plan.padded(20)) {
            stacks.push(plan);
        }
    }
    for plan in stacks {
        for tier in 0..chance.pick(&[1, 1, 2]) {
            let (side, paint) = chance.pick(&surfaces::CONTAINERS);
            site.add(
                Part::along(plan, tier * TIER, (tier + 1) * TIER, side).top(paint).advanced(tier as f32),
            );
        }
        site.claim(plan);
    }
}

/// Walls with loading doors, and a roof on girders.
fn shed(site: &mut Site, chance: &mut Chance) {
    let limits = site.limits;
    site.add(Part::over(limits.padded(16), ROOF, ROOF + 16, surfaces::SIDING));
    for side in Side::ALL {
        site.add(Part::over(limits.strip(side, -16), 0, ROOF, surfaces::WAREHOUSE));
        doorway(site, side, surfaces::KEEP_OUT_SIGN, chance);
    }
    for z in (1..6).map(|girder| limits.size().y * girder / 6 + 12) {
        site.add(Part::over(limits.slice(1, z, z), ROOF - 14, ROOF, surfaces::GIRDER));
    }
}

/// Sheds on three sides, and on the fourth a ship's hull behind a crane.
fn quay(site: &mut Site, chance: &mut Chance) {
    let (limits, [sea, land @ ..]) = (site.limits, chance.shuffled(Side::ALL));
    for side in land {
        let (sheds, eaves) = (limits.strip(side, -80), 60 + 4 * side as i32);
        site.add(Part::over(sheds, 0, eaves, surfaces::WAREHOUSE));
        site.add(Part::over(sheds.padded(3), eaves, eaves + 4, surfaces::SOOT));
        doorway(site, side, surfaces::PIER_SIGN, chance);
    }
    site.pave(limits.padded(800).strip(sea, 792), surfaces::WATER);
    site.add(Part::along(limits.strip(sea, -8), 0, 12, surfaces::HAZARD).top(surfaces::GREY));
    let hull = limits.padded(130).strip(sea, 90).slice(1 - sea.axis(), 60, 480);
    site.add(Part::over(hull, 0, 36, surfaces::SOOT).taper(1.12).top(surfaces::RED));
    let bridge = Rect::centred(hull.min + 45, Pair::splat(64));
    site.add(Part::over(bridge, 36, 84, surfaces::WHITE));
    site.add(Part::over(bridge.padded(4), 84, 98, surfaces::WINDSCREEN).top(surfaces::WHITE));
    site.add(Part::along(
        hull.padded(-16).slice(1 - sea.axis(), 190, 440),
        36,
        62,
        surfaces::CONTAINERS[1].0,
    ));

    let gantry = limits.strip(sea, 10).slice(1 - sea.axis(), 2 * PITCH + 10, 3 * PITCH - 10);
    for leg in [gantry.min + 5, gantry.max - 5].map(|at| Rect::centred(at, Pair::splat(8))) {
        site.add(Part::over(leg, 0, 120, surfaces::RED));
        site.claim(leg);
    }
    site.add(Part::over(gantry.padded(5), 120, 132, surfaces::RED));
    let jib = Rect::centred(gantry.centre(), sea.outward().abs() * 260);
    site.add(Part::along(jib, 132, 148, surfaces::GIRDER));
}

fn doorway(site: &mut Site, side: Side, sign: oxops_blocks::Surface, chance: &mut Chance) {
    let (along, middle) = (1 - side.axis(), PITCH / 2 + PITCH * chance.within(1..=4));
    let wall = site.limits.slice(along, middle - 22, middle + 22);
    site.hang(wall, side, [0, 32], surfaces::SHUTTER);
    site.hang(wall.slice(along, middle + 26, middle + 54), side, [20, 27], sign);
}

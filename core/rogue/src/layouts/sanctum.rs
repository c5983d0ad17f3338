//! The last floor: a forecourt, a walled court with a stepped altar, and a cloister on either side.

use crate::chance::Chance;
use crate::site::fixtures::*;
use crate::site::{HEADROOM, Pair, Part, Rect, Side, Site, pair, part, surfaces};

const LIMITS: Rect = Rect::new(-300, -360, 300, 280);
const COURT: Rect = Rect::new(-190, -200, 190, 280);
const WALL: i32 = 52;
const THICKNESS: i32 = 12;
const TIER: i32 = 14;

/// Where the player arrives, behind a screen.
pub(crate) const START: Pair = pair(0, -325);
/// The middle of the altar's top, where the Warden stands.
pub(crate) const ALTAR: Pair = pair(0, 90);
/// The way out, behind the altar.
pub(crate) const EXIT: Pair = pair(0, 245);
/// The route from the eastern cloister into the court. The western one mirrors it.
pub(crate) const SALLY: [Pair; 3] = [pair(250, 200), pair(245, -40), pair(130, -40)];

pub(super) fn build(chance: &mut Chance) -> Site {
    let mut site = Site::new(LIMITS, surfaces::SAND, false);
    for side in Side::ALL {
        site.add(
            Part::over(LIMITS.strip(side, -THICKNESS), 0, WALL + 12, surfaces::FRIEZE).top(surfaces::ASHLAR),
        );
        for along in [-260, 0, 260] {
            let at = LIMITS.centre() + side.outward() * 510 + Pair::AXES[1 - side.axis()] * along;
            let butte = part(290, 240, 0, chance.within(150..=270), surfaces::SANDSTONE).taper(0.55);
            site.add(butte.at(at.x, at.y).turn(side.yaw_deg() + chance.within(-20..=20)));
        }
    }
    site.pave(COURT, surfaces::PAVING);
    gated(
        &mut site,
        COURT.strip(Side::South, -THICKNESS).slice(0, COURT.min.x - THICKNESS, COURT.max.x + THICKNESS),
        0,
        0,
    );
    site.add(part(130, THICKNESS, 0, 40, surfaces::FRIEZE).top(surfaces::ASHLAR).at(0, START.y + 45));
    site.claim(Rect::centred(START, pair(150, 110)));
    site.claim(Rect::centred(EXIT, Pair::splat(40)));

    let (base, crown) = (Rect::centred(ALTAR, Pair::splat(170)), Rect::centred(ALTAR, Pair::splat(64)));
    site.terrace(base, TIER, &[Side::South, Side::East, Side::West], [surfaces::FRIEZE, surfaces::ASHLAR]);
    site.add(Part::over(crown, TIER, 2 * TIER, surfaces::FRIEZE).top(surfaces::MARBLE).floor());
    [Side::South, Side::North]
        .into_iter()
        .for_each(|side| site.stairs(crown, side, [TIER, 2 * TIER], surfaces::ASHLAR));
    for (side, east) in [(Side::East, 1), (Side::West, -1)] {
        let mirrored = |x: i32, z: i32| pair(x * east, z);
        gated(&mut site, COURT.strip(side, -THICKNESS), 1, SALLY[1].y);
        for leg in SALLY.map(|at| mirrored(at.x, at.y)).windows(2) {
            site.claim(Rect { min: leg[0].min(leg[1]), max: leg[0].max(leg[1]) }.padded(1));
        }
        // This closes the cloister toward the forecourt, so that its guards must come by the court.
        site.add(part(98, THICKNESS, 0, WALL, surfaces::FRIEZE).top(surfaces::ASHLAR).at(251 * east, -120));
        site.build(&OBELISK, mirrored(60, -240), 0, 0);
        for z in [-150, -85, 20, 160, 235] {
            site.build(&COLUMN, mirrored(150, z), 0, 0);
        }
        for z in [-70, 70] {
            site.build(&BRAZIER, ALTAR + mirrored(70, z), TIER, 0);
        }
    }
    for _ in 0..12 {
        site.scatter(&[&RUIN, &RUIN, &BREASTWORK, &BOXES], COURT.padded(-24), chance);
        site.scatter(&[&PALM_TREE, &RED_BOULDER], LIMITS.strip(Side::South, 140).padded(-6), chance);
    }
    site
}

/// A wall along an axis, with a gate whose middle is at `gate`.
fn gated(site: &mut Site, wall: Rect, axis: usize, gate: i32) {
    const HALF_GATE: i32 = 24;
    for (from, to) in [(wall.min[axis], gate - HALF_GATE), (gate + HALF_GATE, wall.max[axis])] {
        site.add(Part::over(wall.slice(axis, from, to), 0, WALL, surfaces::FRIEZE).top(surfaces::ASHLAR));
    }
    let opening = wall.slice(axis, gate - HALF_GATE, gate + HALF_GATE);
    site.add(
        Part::over(opening.padded(4), HEADROOM + 6, WALL + 6, surfaces::ASHLAR)
            .taper(1.15)
            .top(surfaces::TEAL),
    );
    site.claim(opening);
}

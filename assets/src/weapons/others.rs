//! The grenade, the rocket launcher and the case.

use super::fittings::*;
use crate::sculpt::{Kit, Mark, View, cuboid, lathe, rod, slab};

pub(super) fn grenade(kit: &mut Kit) {
    let body = lathe(10, "1.4,1.6 2.8,3.2 5,4 7.4,4 9.4,3.2 10.8,1.6").moved(0.0, 0.0, 57.0);
    kit.add(OLIVE, body)
        .across(Mark::band(8.2, 9.0), BRASS)
        .across(Mark::band(4.8, 5.1).repeated(2, 0.0, 2.4), GROOVE);
    kit.add(NICKEL.shade(0.7), lathe(6, "10.4,1.2 13.2,1.2").moved(0.0, 0.0, 57.0));
    kit.add(
        NICKEL.shade(0.85),
        slab(0.8, 0.0, "58.6,13 58.6,13.8 55,13.8 52.4,9.6 52,4.6 52.6,4.6 53,9.4 55.4,13"),
    );
    let pull = lathe(8, "-0.15,1.5 0.15,1.5").turned(glam::Vec3::Z, 90.0).moved(-1.6, 12.0, 58.0);
    kit.add(NICKEL, pull).side(Mark::dot(58.0, 12.0, 1.0), HOLE);
}

pub(super) fn launcher(kit: &mut Kit) {
    kit.add(OLIVE, rod(14.0, "-4,4.6 96,4.6"))
        .across(Mark::rect("74,0 77,30"), BRASS)
        .across(Mark::rect("8,0 9,30").repeated(4, 20.0, 0.0), GROOVE);
    kit.add(BLUED, rod(14.0, "94,5.4 106,5.4 108,6")).mark(View::Front, Mark::dot(0.0, 14.0, 4.6), HOLE);
    kit.add(BLUED, rod(14.0, "-16,6.6 -4,5.2 -1,5.2")).mark(View::Back, Mark::dot(0.0, 14.0, 5.2), HOLE);
    kit.add(POLYMER, cuboid(4.0, 3.0, 44.0, 0.6).moved(0.0, 9.4, 44.0));
    grip(kit, POLYMER);
    kit.add(POLYMER, slab(1.6, 0.6, "57,9 63,9 62.4,-1 57.6,-1"));
    winged_sight(kit, 88.0, 19.4, 4.0);
    winged_sight(kit, 46.0, 19.4, 4.0);
}

/// It hangs from the hand at the end of a lowered arm, so most of it lies well beyond its origin.
pub(super) fn case(kit: &mut Kit) {
    let handle = slab(0.9, 0.3, "70,-15 63,-14 63,-2 70,-1 70,-3 65,-3.8 65,-12.2 70,-13");
    kit.add(POLYMER, handle.moved(4.0, 0.0, 0.0));
    kit.add(NICKEL, cuboid(8.0, 40.0, 27.0, 1.4).moved(4.0, -8.0, 82.5))
        .side(ribs("73,-25 73.7,9", 7, 3.05), GROOVE.alpha(0.25))
        .side(Mark::rect("79,-13 86,-3"), POLYMER)
        .side(Mark::polygon("80.2,-8 82.5,-11.4 84.8,-8 82.5,-4.6"), BRASS)
        .mark(View::Through, Mark::rect("3.6,-40 4.4,20"), POLYMER)
        .mark(View::Back, Mark::rect("2,-23 6,-19.6").repeated(2, 0.0, 26.6), BRASS);
}

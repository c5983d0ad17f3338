//! Rifles, the machine gun and the shotgun. The right hand closes on Z 28, and the left on Z 53.

use super::fittings::*;
use crate::paint::Colour;
use crate::sculpt::{Kit, Mark, View, bar, cuboid, rod, slab};

/// Streaks along the wooden piece added last.
fn grain(kit: &mut Kit, through: &str) {
    kit.across(Mark::stroke(0.3, through).repeated(6, 0.0, 1.7), Colour::hex(0x4a2812).alpha(0.35));
}

/// A bipod folded back along the barrel.
fn bipod(kit: &mut Kit, from: f32, to: f32, y: f32) {
    let leg = rod(y, &format!("{from},0.6 {to},0.6")).moved(1.9, 0.0, 0.0);
    kit.add(BLUED, (leg.paired() + cuboid(4.6, 3.4, 1.8, 0.0).moved(0.0, y + 1.0, to)).detail(0.4));
}

pub(super) fn m4(kit: &mut Kit) {
    kit.add(
        BLUED.shade(1.15),
        slab(1.8, 0.6, "23,10 25,8 38,8 38.4,3.6 45.4,4.6 45.6,10 47,10.4 47,15.8 24.6,15.8 23,14.4"),
    )
    .side(Mark::rect("24,11 47,11.3"), GROOVE)
    .side(Mark::stroke(0.4, "34,13.6 45,13.6"), WEAR)
    .side(Mark::stroke(0.7, "28,9.4 30.4,9.6"), NICKEL.shade(0.7));
    pins(kit, &[(25.6, 10.0), (44.4, 10.0), (36.6, 9.4)]);
    grip(kit, SAND);
    kit.add(STEEL.shade(1.15), slab(1.25, 0.3, "38.8,5 44.8,5 45.2,-1 46.8,-7.6 41,-9 39.4,-2"))
        .side(Mark::stroke(0.45, "40.6,3 41,-2 42.4,-7.4").repeated(2, 2.4, 0.3), GROOVE);
    kit.add(BLUED, rod(13.0, "6,1.5 23.4,1.5") + bar(2.4, 0.0, "22.6,14.8 24,15.6"));
    kit.add(SAND, slab(1.9, 0.8, "3,15.2 17,15.2 17,10.6 11,9.6 5.6,3.6 3,3.6"))
        .across(Mark::rect("0,0 4.2,20"), POLYMER);
    kit.add(
        SAND,
        rod(12.0, "47,2.6 48,3.4 68,3 69,2.2")
            .scaled(0.82, 1.0, 1.0)
            .warped(|p| p.with_y(12.0 + (p.y - 12.0) * 1.25)),
    )
    .across(ribs("50,0 50.5,20", 9, 2.0), GROOVE.alpha(0.3))
    .mark(View::Top, Mark::dot(0.0, 51.2, 0.5).repeated(8, 0.0, 2.0), HOLE);
    rail(kit, 25.0, 46.6, 15.8);
    kit.add(POLYMER, bar(1.2, 0.3, "35,16.4 40,18"));
    scope(kit, POLYMER.shade(1.2), 19.3, 1.15, "33,1.8 34.4,1.8 34.6,1.5 40.6,1.5 41,1.9 42.6,1.9");
    kit.add(
        BLUED,
        slab(
            0.55,
            0.0,
            "69.6,12 74.6,12 74.6,20.4 73.2,20.4 69.6,14.4 71,14.4 73.4,18.2 73.4,14.3 69.6,14.3",
        )
        .detail(0.5),
    );
    barrel(kit, STEEL, 13.0, "68,1 78,1 78.4,0.8 86,0.8 86.2,1.25 90.8,1.25")
        .across(Mark::rect("87.6,12.7 90.2,13.3"), HOLE);
}

pub(super) fn ak47(kit: &mut Kit) {
    kit.add(STEEL, slab(1.85, 1.0, "22,10 47,10 47,14.4 25,14.4 22,12.4"))
        .across(ribs("28,12 28.5,20", 3, 4.4), GROOVE.alpha(0.3));
    kit.add(BLUED, slab(1.9, 0.3, "21.6,7.6 47.6,6.8 47.6,11.2 21.6,11.2"))
        .side(Mark::rect("38.6,8.4 44.6,9.4").swollen(0.3), GROOVE);
    pins(kit, &[(24.0, 9.2), (31.0, 9.0), (34.0, 9.8), (46.4, 9.0)]);
    grip(kit, WOOD.shade(0.85));
    kit.add(
        Colour::hex(0x9a4f26),
        slab(1.25, 0.35, "38.4,7.4 44.4,7.4 45.6,1.6 48.4,-3.6 52.4,-7.6 48.2,-11.6 43,-6.4 39.8,0"),
    )
    .side(Mark::stroke(0.5, "41.4,6 42.6,0.8 45.6,-5 49.4,-8.8"), GROOVE);
    kit.add(WOOD, slab(1.75, 0.8, "22,11.6 22,7.4 3,1.4 2.4,10.6 14,11.4 17,10.6"))
        .across(Mark::rect("0,0 3.6,20"), BLUED);
    grain(kit, "4,2.6 12,3.6 22,3.4");
    kit.add(
        WOOD,
        slab(2.4, 1.1, "47.6,6.2 51,7.2 62,7.2 62,11.2 47.6,11.2") + rod(12.9, "51.6,1.9 61.4,1.7"),
    );
    grain(kit, "47,7.6 54,8 62,7.7");
    kit.add(BLUED, slab(1.4, 0.3, "45,11 51.6,11 51.6,15.2 45,15.9")).mark(
        View::Top,
        Mark::rect("-0.25,44 0.25,47"),
        HOLE,
    );
    kit.add(
        STEEL,
        rod(12.8, "61,1 70,1")
            + slab(0.9, 0.0, "68.6,9 73,9 70.4,13.8 68.6,13.8")
            + bar(2.0, 0.4, "61.6,7.4 63,14.4"),
    );
    kit.add(BLUED, slab(0.7, 0.0, "79.4,9 82.6,9 82,13.4 80.4,13.4") + rod(7.2, "62,0.35 82,0.35"));
    winged_sight(kit, 81.2, 13.6, 2.4);
    barrel(kit, STEEL, 9.0, "62,0.95 83,0.9 83,1.2 85.8,1.2");
}

pub(super) fn aug(kit: &mut Kit) {
    kit.add(OLIVE, slab(2.2, 1.1, "1,3 9,3.6 13,7.4 24,8 46,8 48.6,10 48,13.6 38,15.6 1,15.6"))
        .across(Mark::rect("0,0 2.6,20"), POLYMER)
        .side(Mark::rect("13,12 20,13.6").swollen(0.3), POLYMER)
        .side(Mark::stroke(0.3, "3,10.4 46,10.4"), GROOVE.alpha(0.3));
    grip(kit, OLIVE);
    kit.add(OLIVE, slab(0.9, 0.3, "28,-3.4 37,-3.4 43,8.4 41.4,8.4 36.2,-2 28,-2"));
    kit.add(Colour::hex(0x6f5a3c), slab(1.3, 0.3, "13,8 19,8 19.4,1 20.8,-4.6 15.2,-6 13.6,0"))
        .side(Mark::stroke(0.4, "14.6,4 18.6,4.2").repeated(4, 0.3, -2.4), GROOVE);
    kit.add(STEEL, slab(1.7, 0.7, "36,10 58,10 58,14 52,15.8 36,15.8"))
        .side(ribs("49,12.2 50.6,13", 3, 2.6), HOLE);
    kit.add(OLIVE, rod(9.0, "49,1.5 51,1.9 59,1.9 61,1.4")).across(ribs("52,0 52.5,20", 4, 2.0), GROOVE);
    kit.add(STEEL, slab(0.9, 0.3, "33,15 36,15 38,19 35,19") + slab(0.9, 0.3, "47,15 53,15 48,19 45.6,19"));
    scope(kit, OLIVE.shade(0.9), 20.0, 1.15, "31,1.85 34,1.85 35,1.5 47,1.5 48,1.9 51,1.9");
    barrel(kit, BLUED, 12.0, "57,1.05 72,0.85 72,1.3 76.8,1.3")
        .across(Mark::rect("73.4,11.7 76.2,12.3"), HOLE);
}

pub(super) fn famas(kit: &mut Kit) {
    let shell = Colour::hex(0x41464f);
    kit.add(
        shell,
        slab(2.2, 0.9, "1,3.6 8,4.6 11,7.6 46,8 48,7.4 58,7.6 60,10 60,14.2 22,14.2 20,16 4,16 1,15"),
    )
    .across(Mark::rect("0,0 2.6,20"), POLYMER.shade(0.8))
    .side(ribs("47,11.4 48,12.8", 5, 2.3), HOLE)
    .side(Mark::stroke(0.3, "3,10.4 58,10.4"), GROOVE);
    pins(kit, &[(8.0, 8.0), (24.0, 9.2), (42.0, 9.2)]);
    grip(kit, POLYMER);
    kit.add(shell, slab(1.3, 0.4, "23,14 27,14 28,18 54,18 55,14 58.6,14 57.6,20.6 25,20.6")).mark(
        View::Top,
        Mark::rect("-0.5,27 0.5,56"),
        HOLE.alpha(0.75),
    );
    kit.add(STEEL, slab(0.5, 0.0, "42,14 45,14 45.6,17 44,16.4"));
    kit.add(STEEL, slab(1.2, 0.3, "13,8 18.6,8 19.2,-4 13.6,-4.4"))
        .side(Mark::dot(16.2, -2.0, 0.4).repeated(4, -0.1, 2.4), HOLE);
    kit.add(NICKEL.shade(0.6), rod(15.4, "33,0.55 56,0.55").moved(2.3, 0.0, 0.0).paired());
    barrel(kit, BLUED, 12.0, "59,1.25 65,1.25 65,0.9 66.6,0.9 66.6,1.3 69.9,1.3")
        .across(ribs("60.6,0 61,20", 4, 1.1), WEAR);
}

pub(super) fn psg1(kit: &mut Kit) {
    kit.add(BLUED.shade(1.1), slab(1.9, 0.9, "20,9.4 24,8 47,8 47,16 22,16 20,14.6"))
        .side(Mark::stroke(0.9, "23,12.8 45,12.8"), GROOVE)
        .side(Mark::stroke(0.3, "23,13.7 45,13.7"), WEAR);
    pins(kit, &[(23.0, 10.2), (37.0, 9.6)]);
    grip(kit, WOOD);
    kit.add(WOOD, bar(2.6, 0.5, "23,-4.2 31,-2.6"));
    kit.add(STEEL, slab(1.3, 0.3, "38.6,8.4 45.6,8.4 46,1.4 39,0.6"))
        .side(ribs("40.6,2 41.2,7", 2, 2.8), GROOVE);
    kit.add(
        POLYMER,
        slab(1.8, 0.7, "20.4,15 20.4,9.4 15,8.4 12,4 3,3 3,14")
            + bar(2.1, 0.8, "6,14 16,17.2")
            + bar(1.6, 0.4, "0.6,1.6 2.4,15.6"),
    );
    kit.add(POLYMER.shade(1.15), slab(2.4, 1.1, "46.6,7.6 72,8.4 75,11 75,15.4 46.6,16"))
        .side(ribs("51,13.4 55,13.8", 4, 5.6).swollen(0.25), HOLE);
    kit.add(
        STEEL,
        bar(1.0, 0.3, "31,15.6 33.4,19")
            + bar(1.0, 0.3, "41,15.6 43.4,19")
            + cuboid(4.6, 1.6, 1.8, 0.3).moved(0.0, 20.0, 37.2)
            + cuboid(1.7, 2.0, 1.8, 0.3).moved(0.0, 21.6, 37.2),
    );
    scope(kit, POLYMER.shade(1.15), 20.0, 1.3, "25,2 29,2 30.4,1.35 44.4,1.35 47.4,2.5 53,2.5");
    bipod(kit, 76.0, 92.0, 10.4);
    barrel(kit, STEEL, 13.0, "74,1.2 107.8,1.05");
}

pub(super) fn m249(kit: &mut Kit) {
    kit.add(BLUED, bar(2.5, 0.5, "21,8 50,15.4")).side(Mark::rect("23,12.4 36,13"), HOLE);
    pins(kit, &[(23.4, 10.0), (29.0, 10.4), (48.0, 10.0)]);
    kit.add(STEEL, slab(2.7, 0.8, "24,15.2 47,15.2 47,18.4 38,18.4 36,17.4 24,17.4")).mark(
        View::Top,
        Mark::rect("0.8,29 1.3,45").paired(),
        GROOVE,
    );
    grip(kit, POLYMER);
    kit.add(POLYMER, slab(1.9, 0.8, "21.4,15 21.4,9 16,8.6 12,4 2,3 2,15 9,15 12,13.2 16,13.4"));
    kit.add(OLIVE, cuboid(10.0, 12.0, 8.6, 0.9).moved(-1.0, 1.6, 42.4))
        .across(Mark::band(4.6, 5.1), GROOVE)
        .side(Mark::rect("40,-1 45,0").repeated(2, 0.0, 1.8), BRASS);
    let belt = slab(2.6, 0.0, "2,15.6 5,14.6 6.4,11 6,7 4.8,7 5.2,11 4.2,13.6 2,14.4")
        .turned(glam::Vec3::Y, -90.0)
        .moved(0.0, 0.0, 42.4);
    kit.add(BRASS, belt)
        .mark(View::Across, Mark::band(7.6, 8.0).repeated(7, 0.0, 1.15), GROOVE)
        .across(Mark::rect("41.4,0 42.6,20"), BLUED);
    kit.add(POLYMER, slab(2.6, 1.0, "50,7.4 66,7.8 68,10 68,12.6 50,12.6"))
        .side(ribs("52,8.8 52.7,11.4", 8, 1.8), GROOVE);
    kit.add(STEEL, bar(1.9, 0.9, "50,12.6 70,16.4")).mark(
        View::Top,
        Mark::dot(0.0, 56.0, 0.6).repeated(6, 0.0, 2.3),
        HOLE,
    );
    kit.add(POLYMER, slab(0.7, 0.25, "51,16 53,16 54,19.4 63,19.4 63,21.2 52.6,21.2").moved(1.4, 0.0, 0.0));
    winged_sight(kit, 26.0, 17.8, 2.4);
    winged_sight(kit, 80.0, 15.2, 4.4);
    bipod(kit, 68.0, 82.0, 9.4);
    barrel(kit, STEEL, 13.0, "69,1.25 96,1.05 96,1.45 101.8,1.45")
        .across(Mark::rect("97.6,12.7 101,13.3"), HOLE);
}

pub(super) fn shotgun(kit: &mut Kit) {
    kit.add(STEEL, slab(1.9, 0.9, "23,7.4 46,6.6 46,13.2 28,13.2 23,11.4")).mark(
        View::Top,
        Mark::rect("0.25,29 0.5,45").paired(),
        GROOVE,
    );
    kit.add(POLYMER, bar(0.6, 0.0, "33.6,8 44,11.4").moved(-2.2, 0.0, 0.0));
    let shell = |place: usize| cuboid(1.7, 5.6, 1.7, 0.45).moved(-3.2, 9.4, 35.2 + place as f32 * 2.4);
    kit.add(Colour::hex(0xb63a30), (0..4).map(shell).sum()).across(Mark::band(11.0, 20.0), BRASS);
    grip(kit, POLYMER);
    kit.add(WOOD.shade(0.75), slab(1.8, 0.8, "23.4,11.6 23.4,7.4 17,6.4 3,0.6 2.4,11 15,11.4"))
        .across(Mark::rect("0,0 4,20"), POLYMER);
    grain(kit, "4,2.6 12,3.6 22,3.4");
    kit.add(WOOD.shade(0.75), slab(2.5, 1.2, "47,6 68,6.4 69,8 69,11 47,11.4"))
        .across(ribs("50,0 50.6,10", 9, 2.0), GROOVE);
    kit.add(BLUED, rod(8.2, "68,1.25 86,1.25 86,1.5 88,1.4") + bar(1.0, 0.0, "82,8 84,12"));
    open_sights(kit, (91.6, 12.3), (30.0, 13.2));
    barrel(kit, BLUED.shade(1.2), 11.0, "45,1.45 93.8,1.35").mark(
        View::Front,
        Mark::dot(0.0, 11.0, 0.95),
        HOLE,
    );
}

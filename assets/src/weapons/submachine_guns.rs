//! Submachine guns. On a long gun the right hand closes on Z 28, and the left on Z 53 under height 8.

use super::fittings::*;
use crate::paint::Colour;
use crate::sculpt::{Kit, Mark, View, bar, lathe, path, rod, slab, tube};

/// The receiver, curved magazine and sights of both MP5s, with the bore at `bore`.
fn mp5_action(kit: &mut Kit, bore: f32) {
    let top = bore + 3.4;
    kit.add(STEEL.shade(0.92), slab(1.9, 1.1, &format!("21,10 48,10 48,{top} 23,{top} 21,{}", top - 1.6)))
        .side(Mark::stroke(0.9, &format!("23,{0} 46,{0}", bore - 0.4)), GROOVE)
        .side(Mark::stroke(0.3, &format!("23,{0} 46,{0}", bore + 0.4)), WEAR)
        .mark(View::Top, Mark::rect("-0.9,31 0.9,32").repeated(2, 0.0, 9.0), GROOVE);
    kit.add(POLYMER, slab(1.8, 0.4, "22,10.6 43.6,10.6 44,6.4 39,6.4 38,8 23.6,8"))
        .side(Mark::stroke(0.7, "28.4,9.2 31,9.5"), NICKEL.shade(0.7))
        .side(Mark::dot(32.6, 9.2, 0.35), Colour::hex(0xd8483a));
    grip(kit, POLYMER);
    kit.add(STEEL, slab(1.1, 0.3, "39.6,7 43.4,7 44.4,0 47.6,-7.4 44.2,-9 40.8,-0.8"))
        .side(Mark::stroke(0.7, "41.6,5.6 42.6,-0.4 45.4,-7"), GROOVE);
    kit.add(
        BLUED,
        rod(top - 1.0, "47,1.15 62,1.15")
            + tube(4, glam::Vec3::Y, 1.0, &path("0,0,57,0.6 -3.4,1,57,0.8")).moved(0.0, top - 1.0, 0.0),
    );
    kit.add(STEEL, lathe(8, "0,1.3 2,1.3 2.3,1").moved(0.0, top - 0.2, 25.6).detail(1.3)).mark(
        View::Back,
        Mark::dot(0.0, top + 1.0, 0.4),
        HOLE,
    );
    winged_sight(kit, 62.4, top - 0.6, 3.2);
}

pub(super) fn mp5(kit: &mut Kit) {
    mp5_action(kit, 15.0);
    kit.add(POLYMER, slab(1.8, 0.8, "21.4,17 21.4,10.4 14,9 4,4.6 3,5 3,16.2 12,16"))
        .across(Mark::rect("0,0 4.6,20"), GROOVE);
    kit.add(POLYMER.shade(1.15), slab(2.5, 1.2, "46.6,8 58,8.4 61.4,12 61.4,16.4 46.6,16.4"))
        .side(ribs("49,14.4 51,15", 3, 3.6).swollen(0.2), HOLE);
    barrel(kit, STEEL, 15.0, "60,0.95 65,0.95 65,1.25 67.8,1.15");
}

pub(super) fn mp5sd(kit: &mut Kit) {
    mp5_action(kit, 13.0);
    kit.add(STEEL, rod(13.0, "6,0.55 34,0.55").moved(2.1, 0.0, 0.0).paired());
    kit.add(POLYMER, slab(2.5, 0.6, "4,15 7,15 6.6,11 6.4,5 4,5 4.6,10"));
    kit.add(POLYMER, rod(11.2, "46.4,2.8 47.4,3.5 61,3.5 62,2.8"))
        .across(ribs("48.4,0 49,20", 8, 1.6), GROOVE);
    barrel(kit, BLUED.shade(1.15), 12.0, "61,2.35 83,2.35 83.8,1.8")
        .across(ribs("78,0 78.4,20", 3, 1.0), GROOVE);
}

/// Held like a pistol.
pub(super) fn mac10(kit: &mut Kit) {
    kit.add(STEEL, bar(2.3, 0.35, "43,10.6 67,17.4"))
        .side(Mark::rect("43,13 67,13.3"), GROOVE)
        .side(Mark::dot(61.0, 11.9, 0.8), BLUED)
        .mark(View::Top, Mark::rect("-0.4,50 0.4,63"), HOLE)
        .mark(View::Back, Mark::rect("-1.5,11.6 1.5,16.2"), GROOVE.alpha(0.25));
    pins(kit, &[(45.0, 11.9), (65.0, 11.9)]);
    kit.add(POLYMER, slab(1.7, 0.5, "51.4,11 56.6,11 56.6,0.6 49.8,0.6 50.2,5"));
    kit.add(BLUED, bar(1.2, 0.25, "52,-9 56,1")).side(Mark::rect("53.6,-8 54.4,0"), GROOVE);
    trigger(kit, 56.8, 11.0);
    kit.add(NICKEL.shade(0.7), lathe(8, "17,0.5 18,1.1 19.2,1.1").moved(0.0, 0.0, 61.0));
    barrel(kit, BLUED, 15.0, "66,1.4 69.4,1.4 69.4,0.95 72.8,0.95")
        .across(ribs("67.4,0 67.7,20", 3, 0.7), WEAR);
    winged_sight(kit, 65.4, 17.2, 2.0);
    open_sights(kit, (65.4, 17.4), (43.8, 17.4));
    kit.add(
        NICKEL.shade(0.6),
        rod(11.4, "39,0.5 44,0.5").moved(1.7, 0.0, 0.0).paired() + bar(2.2, 0.0, "38.4,7 39.2,12"),
    );
}

pub(super) fn ump(kit: &mut Kit) {
    kit.add(
        POLYMER.shade(1.25),
        slab(2.2, 0.8, "20,9 22,8 45,8 47,7.6 58.6,7.8 60,10 60,16.6 22,16.6 20,15"),
    )
    .side(ribs("48,13.6 50,14.4", 3, 3.4).swollen(0.25), HOLE)
    .side(Mark::stroke(0.3, "22,11.4 45,11.4 47,10 58,10"), GROOVE)
    .side(Mark::stroke(0.7, "28,9.6 30.6,10"), NICKEL.shade(0.7));
    pins(kit, &[(23.0, 13.6), (44.0, 9.6)]);
    grip(kit, POLYMER);
    kit.add(POLYMER, slab(1.9, 0.4, "38,8.4 45,8.4 45,4.6 38.6,3.8"));
    kit.add(BLUED, slab(1.3, 0.3, "39.2,5 44,5 47.4,-11 42.8,-12"))
        .side(Mark::stroke(0.9, "42,2 44.8,-9.6"), BRASS.shade(0.7));
    let stock = slab(1.2, 0.4, "20.4,15.8 3,15.8 3,4 5.6,4 20.4,10 20.4,12 5.6,7 5.6,13.4 20.4,13.4");
    kit.add(POLYMER, stock);
    rail(kit, 27.0, 46.0, 16.6);
    winged_sight(kit, 23.6, 17.0, 2.4);
    winged_sight(kit, 57.6, 17.0, 2.8);
    barrel(kit, STEEL, 13.0, "59,1.1 63,1.1 63,1.35 63.9,1.35");
}

pub(super) fn p90(kit: &mut Kit) {
    let shell = Colour::hex(0x474c47);
    let body = "4,2.4 20,2.4 22,-2.6 29.6,-3 32,2 32.6,8 37,8 37.6,2 41,-1.6 45,-1 47,7.4 54,7.6 54.4,3.6 56,3.6 56,13.4 22,13.4 21,16.4 4,16.4";
    kit.add(shell, slab(2.3, 0.9, body))
        .across(Mark::rect("0,0 5.6,20"), POLYMER)
        .side(Mark::oval(22.6, 5.4, 2.6, 2.2), HOLE)
        .side(Mark::oval(41.6, 4.6, 2.2, 2.8), HOLE)
        .side(Mark::stroke(0.3, "6,10.6 54,10.6"), GROOVE);
    pins(kit, &[(9.0, 6.0), (16.0, 6.0), (50.0, 9.2), (35.0, 12.0)]);
    kit.add(Colour::hex(0x7d5c33), bar(2.0, 0.6, "21.6,13.4 52,16"))
        .mark(View::Top, Mark::rect("-1.3,25 1.3,25.8").repeated(20, 0.0, 1.25), BRASS)
        .side(ribs("25,14.3 25.8,15.1", 20, 1.25), BRASS);
    kit.add(BLUED, slab(2.25, 0.4, "40,13 42,13 43.6,17.4 52,17.4 52.6,13 56,13 54.6,19.2 42.2,19.2"));
    scope(kit, BLUED, 20.6, 1.0, "43.4,1.7 45,1.5 51,1.5 52,1.8");
    barrel(kit, STEEL, 12.0, "55,1 56.6,1 56.6,1.3 58.9,1.2");
}

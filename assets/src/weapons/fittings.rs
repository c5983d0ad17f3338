//! The finishes and small parts that many guns share.

use crate::paint::Colour;
use crate::sculpt::{Kit, Mark, View, bar, cuboid, rod, slab};

pub(super) const STEEL: Colour = Colour::hex(0x535a64);
pub(super) const BLUED: Colour = Colour::hex(0x3b4049);
pub(super) const POLYMER: Colour = Colour::hex(0x323338);
pub(super) const NICKEL: Colour = Colour::hex(0xa4aab0);
pub(super) const WOOD: Colour = Colour::hex(0x8c5530);
pub(super) const OLIVE: Colour = Colour::hex(0x5f6b47);
pub(super) const SAND: Colour = Colour::hex(0x9c8963);
pub(super) const BRASS: Colour = Colour::hex(0xcfa64c);
/// Holes and deep slots.
pub(super) const HOLE: Colour = Colour::hex(0x101114);
/// Shallow cuts, and edges that wear has brightened.
pub(super) const GROOVE: Colour = HOLE.alpha(0.5);
pub(super) const WEAR: Colour = Colour::WHITE.alpha(0.22);
const SIGHT_DOT: Colour = Colour::hex(0xc4f0a8);

/// A [`rod`] at height `y` with a bore in its front end.
pub(super) fn barrel<'k>(kit: &'k mut Kit, colour: Colour, y: f32, profile: &str) -> &'k mut Kit {
    kit.add(colour, rod(y, profile).detail(1.2)).mark(View::Front, Mark::dot(0.0, y, 0.55), HOLE)
}

/// A row of `count` upright grooves, the first between these corners.
pub(super) fn ribs(corners: &str, count: usize, pitch: f32) -> Mark {
    Mark::rect(corners).repeated(count, pitch, 0.0)
}

/// The grip of a long gun, where the right hand closes, with its trigger.
pub(super) fn grip(kit: &mut Kit, colour: Colour) {
    kit.add(colour, slab(1.7, 0.7, "25.4,9 31.6,9 30.8,4 29.6,-3.4 24,-2.6 26,5.6"));
    kit.side(Mark::stroke(0.3, "25.6,-1 29,-1.4").repeated(6, 0.2, 1.1), GROOVE);
    trigger(kit, 31.0, 8.6);
}

/// A trigger in its guard, which hangs from height `y` forward of `z`.
pub(super) fn trigger(kit: &mut Kit, z: f32, y: f32) {
    let guard = slab(0.6, 0.0, "-0.4,-4.2 5.4,-4.2 6.6,-2.8 6.6,0.4 5.9,0.4 5.9,-2.5 5.1,-3.5 -0.4,-3.5");
    let blade = slab(0.35, 0.0, "1,0.4 2.2,0.4 2.1,-1.6 2.9,-2.8 1.2,-2");
    kit.add(BLUED, (guard + blade).moved(0.0, y, z).detail(0.4));
}

/// A front post and a rear notch, each given as the Z and Y of its foot.
pub(super) fn open_sights(kit: &mut Kit, front: (f32, f32), rear: (f32, f32)) {
    let ear = cuboid(0.7, 1.2, 1.0, 0.0).moved(0.7, rear.1 + 0.4, rear.0).paired();
    kit.add(POLYMER, (ear + cuboid(0.5, 1.2, 1.2, 0.0).moved(0.0, front.1 + 0.4, front.0)).detail(2.0));
    kit.mark(View::Back, Mark::dot(0.7, rear.1 + 0.6, 0.2).paired(), SIGHT_DOT);
    kit.mark(View::Back, Mark::dot(0.0, front.1 + 0.65, 0.2), SIGHT_DOT);
}

/// A sight between two protecting wings, standing on (`z`, `y`).
pub(super) fn winged_sight(kit: &mut Kit, z: f32, y: f32, height: f32) {
    let wing = slab(0.22, 0.0, &format!("-1.3,0 1.3,0 0.6,{height} -0.6,{height}")).moved(1.0, 0.0, 0.0);
    let post = bar(0.2, 0.0, &format!("-0.3,0 0.3,{}", height * 0.85)) + bar(1.2, 0.0, "-1.3,-1.4 1.3,0.4");
    kit.add(BLUED, (wing.paired() + post).moved(0.0, y, z).detail(0.4));
}

/// A slotted accessory rail lying on height `y`.
pub(super) fn rail(kit: &mut Kit, from: f32, to: f32, y: f32) {
    let slots =
        ribs(&format!("{},{} {},99", from + 0.8, y + 0.3, from + 1.4), ((to - from) / 1.4) as usize, 1.4);
    kit.add(STEEL, bar(1.1, 0.3, &format!("{from},{} {to},{}", y - 0.3, y + 0.9)).detail(1.2))
        .across(slots, HOLE.alpha(0.7));
}

/// A telescopic sight: a [`rod`] with a lens in either end.
pub(super) fn scope(kit: &mut Kit, colour: Colour, y: f32, lens: f32, profile: &str) {
    kit.add(colour, rod(y, profile).detail(1.5));
    for view in [View::Front, View::Back] {
        kit.mark(view, Mark::dot(0.0, y, lens + 0.2), HOLE);
        kit.mark(view, Mark::dot(0.0, y, lens), Colour::hex(0x2f5f7d));
        kit.mark(
            view,
            Mark::oval(-0.3 * lens, y + 0.4 * lens, 0.4 * lens, 0.25 * lens),
            Colour::hex(0xa9d6e8),
        );
    }
}

/// Takedown pins on the piece added last.
pub(super) fn pins(kit: &mut Kit, places: &[(f32, f32)]) {
    for &(z, y) in places {
        kit.side(Mark::dot(z, y, 0.6), GROOVE).side(Mark::dot(z, y, 0.36), NICKEL.shade(0.8));
    }
}

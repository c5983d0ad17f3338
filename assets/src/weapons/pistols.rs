//! Handguns. The hands close on Z 53 between heights 1 and 10.

use super::fittings::*;
use crate::paint::Colour;
use crate::sculpt::{Kit, Mark, View, bar, slab};

/// A frame whose dust cover reaches forward to `nose` under a slide at height `top`, with grip panels.
fn frame(kit: &mut Kit, colour: Colour, panels: Colour, nose: f32, top: f32) {
    let under = top - 1.6;
    let outline = format!(
        "49.2,{top} {nose},{top} {nose},{under} 57,{under} 56.4,6 55.2,0.4 49.6,0.8 51.4,8.8 49,{}",
        top - 0.8
    );
    kit.add(colour, slab(1.55, 0.45, &outline))
        .side(Mark::polygon("52.2,9 55.8,9 54.4,1.8 50.8,2"), panels)
        .side(Mark::stroke(0.2, "51.4,2.8 54.2,2.6").repeated(7, 0.18, 0.9), GROOVE)
        .side(Mark::stroke(0.6, &format!("55,{0} 58.6,{0}", top - 0.7)), NICKEL.shade(0.7));
    trigger(kit, 56.6, under + 0.8);
}

fn hammer(kit: &mut Kit, z: f32, y: f32) {
    kit.add(STEEL, slab(0.4, 0.0, "0.6,-1.4 0.6,0.4 -1,1.4 -1.6,0.6 -0.6,-0.2").moved(0.0, y, z).detail(0.5));
}

/// Serrations at the rear of the piece added last, and an ejection port in its top.
fn slide_cuts(kit: &mut Kit, bottom: f32, top: f32) {
    kit.side(ribs(&format!("51.2,{bottom} 51.6,{top}"), 6, 0.8), GROOVE);
    kit.mark(View::Top, Mark::rect("-0.8,57.4 2,61.4"), GROOVE).mark(
        View::Top,
        Mark::rect("-0.55,57.8 2,61"),
        NICKEL,
    );
    kit.mark(View::Back, Mark::rect(&format!("-0.6,{bottom} 0.6,{}", top - 0.4)), GROOVE);
}

pub(super) fn m92f(kit: &mut Kit) {
    frame(kit, BLUED, POLYMER, 67.0, 12.6);
    kit.add(BLUED, slab(1.45, 0.55, "49.6,12.6 71,12.6 71,16.3 69,16.3 68.4,14.6 59,14.6 58,16.3 50.6,16.3"))
        .side(ribs("53.6,13 54,15.6", 5, 0.8), GROOVE)
        .side(Mark::stroke(0.9, "51.4,15 53,14.4"), STEEL.shade(1.4))
        .side(Mark::dot(51.6, 13.7, 0.3), Colour::hex(0xd8483a));
    barrel(kit, NICKEL.shade(0.8), 15.0, "57,1.05 72.8,1");
    open_sights(kit, (70.0, 16.3), (51.8, 16.3));
    hammer(kit, 49.8, 14.8);
}

fn glock(kit: &mut Kit, furniture: Colour, slide: Colour) {
    frame(kit, furniture, furniture.shade(0.8), 68.6, 11.4);
    barrel(kit, STEEL, 13.0, "66,0.85 69.8,0.85");
    open_sights(kit, (68.0, 14.5), (50.8, 14.5));
    kit.add(slide, bar(1.5, 0.35, "49.6,11.4 69.2,14.5"));
    slide_cuts(kit, 11.9, 14.0);
}

pub(super) fn glock17(kit: &mut Kit) {
    glock(kit, SAND, BLUED);
    kit.add(POLYMER, slab(1.3, 0.3, "50.2,1 54.8,1 54,-3 49.4,-2.6"));
}

/// The same shape as [`glock17`], with a ported slide and a fire selector.
pub(super) fn glock18(kit: &mut Kit) {
    glock(kit, POLYMER, STEEL);
    kit.mark(View::Top, Mark::rect("-0.6,63 0.6,63.6").repeated(4, 0.0, 1.05), HOLE)
        .side(Mark::dot(52.6, 13.0, 0.7), BRASS);
    kit.add(POLYMER, slab(1.3, 0.3, "50.2,1 54.8,1 54,-3 49.4,-2.6"));
}

pub(super) fn desert_eagle(kit: &mut Kit) {
    frame(kit, NICKEL.shade(0.85), POLYMER, 68.0, 11.4);
    kit.add(NICKEL, slab(1.9, 0.5, "48.6,11.4 66,10.6 73,10.6 74,13.2 59,13.2 58,16 50.4,16"))
        .side(Mark::stroke(0.35, "51,12 52,15.2").repeated(6, 0.95, 0.0), GROOVE);
    kit.add(NICKEL.shade(1.08), slab(1.75, 1.0, "57.6,12.2 74.8,12.2 74.8,16.1 57.6,16.1"))
        .mark(View::Front, Mark::dot(0.0, 14.0, 0.75), HOLE)
        .mark(View::Top, Mark::rect("-0.7,61 0.7,61.6").repeated(7, 0.0, 1.4), GROOVE);
    open_sights(kit, (73.2, 16.1), (51.6, 16.0));
    hammer(kit, 49.2, 14.2);
}

pub(super) fn m1911(kit: &mut Kit) {
    frame(kit, STEEL, WOOD, 66.0, 12.0);
    kit.add(STEEL.shade(1.2), slab(1.35, 0.75, "49.8,12 66.2,12 66.2,10.6 73.2,10.6 73.2,15.4 50.4,15.4"));
    slide_cuts(kit, 12.4, 14.6);
    barrel(kit, NICKEL, 14.0, "72,1 73.9,0.95");
    open_sights(kit, (71.8, 15.3), (51.8, 15.3));
    hammer(kit, 49.8, 14.0);
}

/// The silencer comes last, so that it can be left off.
pub(super) fn mk23(kit: &mut Kit) {
    frame(kit, POLYMER, POLYMER.shade(1.25), 70.0, 12.8);
    kit.add(STEEL, slab(1.7, 0.6, "49.2,12.8 72,12.8 72,16.6 50.2,16.6"))
        .side(Mark::rect("60,13.4 71,13.8"), WEAR);
    slide_cuts(kit, 13.3, 15.8);
    kit.add(OLIVE.shade(0.8), bar(1.8, 0.5, "63.4,7.4 71.4,11.4"))
        .mark(View::Front, Mark::dot(0.0, 9.4, 1.0), Colour::hex(0xd8483a))
        .side(ribs("65,8.4 65.5,10.4", 4, 1.2), GROOVE);
    barrel(kit, NICKEL.shade(0.8), 15.0, "71,1 73.9,1");
    open_sights(kit, (70.6, 16.6), (51.4, 16.6));
    hammer(kit, 49.4, 14.8);
    barrel(kit, BLUED, 15.0, "73,1.3 74.4,2.1 95,2.1 95.8,1.6")
        .across(ribs("76,0 76.4,30", 4, 1.0), GROOVE)
        .across(Mark::rect("92.6,0 93,30"), WEAR);
}

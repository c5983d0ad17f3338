//! Pictures with holes in them: fences, girders and distant trees, singly and as one sheet.

use oxops_blocks::textures::cutouts::{PLACES, SHEET};

use super::fill;
use super::patterns::columns;
use crate::paint::noise::hash;
use crate::paint::{Canvas, Colour};

pub(super) fn sheet() -> Canvas {
    let mut sheet = clear(SHEET.width, SHEET.height, 0x56645a).0;
    let pictures = [foliage(), palm(), dead_tree(), fence(), spikes(), railing(), girder()];
    PLACES.into_iter().zip(&pictures).for_each(|(place, picture)| fill(&mut sheet, place, picture));
    sheet
}

/// An empty picture and its ink. The holes have the ink's colour, so that filtering leaves no dark rim.
fn clear(width: usize, height: usize, rgb: u32) -> (Canvas, Colour) {
    (Canvas::new(width, height, Colour::hex(rgb).alpha(0.0)), Colour::hex(rgb))
}

/// The edge of a fir wood.
pub(super) fn foliage() -> Canvas {
    const TREES: i32 = 9;
    let (mut canvas, ink) = clear(512, 256, 0x4c7458);
    canvas.rect(-1.0, 136.0, 514.0, 121.0, ink.shade(0.6));
    for (rank, tone) in [(0, 0.75), (1, 0.95), (2, 1.15)] {
        for tree in -1..=TREES {
            let roll = |salt| hash(salt, tree.rem_euclid(TREES), rank);
            let x = (tree as f32 + roll(1) * 0.8) * 512.0 / TREES as f32;
            let top = 10.0 + rank as f32 * 42.0 + roll(2) * 50.0;
            for tier in (0..4).rev().map(|tier| tier as f32) {
                let (tip, half) = (top + tier * 26.0, 16.0 + tier * 7.0);
                let foot = tip + 46.0 + tier * 5.0;
                canvas
                    .polygon(&[(x, tip), (x + half, foot), (x - half, foot)], ink.shade(tone - tier * 0.04));
                canvas.polygon(&[(x, tip), (x + half, foot), (x, foot)], ink.shade(tone * 0.84));
            }
        }
    }
    canvas
}

fn palm() -> Canvas {
    let (mut canvas, leaf) = clear(256, 256, 0x6a9452);
    for ring in 0..16 {
        let y = 250.0 - ring as f32 * 11.0;
        let bark = Colour::hex(0x94744f).shade(1.0 - (ring % 2) as f32 * 0.12);
        canvas.line((128.0, y), (128.0, y - 8.0), 15.0 - ring as f32 * 0.35, bark);
    }
    let fronds =
        [(96.0, 10.0, 0.8), (108.0, -34.0, 1.0), (74.0, -70.0, 1.12), (26.0, -84.0, 0.92), (52.0, 36.0, 0.7)];
    for side in [-1.0, 1.0] {
        for (reach, rise, tone) in fronds {
            let spine = |t: f32| {
                (128.0 + side * reach * t, 76.0 + rise * t * 1.5 + (44.0 - rise * 0.5) * t * t * 0.8)
            };
            for t in (0..10).map(|step| step as f32 / 10.0) {
                let (from, to) = (spine(t), spine(t + 0.14));
                canvas.polygon(&[from, to, (to.0 + side * 3.0, to.1 + 22.0 - t * 12.0)], leaf.shade(tone));
                canvas.line(from, to, 4.0 - t * 2.0, leaf.shade(tone));
            }
        }
    }
    canvas
}

fn dead_tree() -> Canvas {
    fn bough(canvas: &mut Canvas, bark: Colour, from: (f32, f32), lean: f32, length: f32, number: i32) {
        let to = (from.0 + libm::sinf(lean) * length, from.1 - libm::cosf(lean) * length);
        canvas.line(from, to, length * length / 420.0 + 1.5, bark);
        if length > 17.0 {
            for (side, twig) in [(-1.0, number * 2), (1.0, number * 2 + 1)] {
                let lean = lean * 0.8 + side * (0.3 + 0.4 * hash(9, twig, 0));
                bough(canvas, bark, to, lean, length * (0.62 + 0.14 * hash(9, twig, 1)), twig);
            }
        }
    }
    let (mut canvas, bark) = clear(256, 256, 0x5e5248);
    bough(&mut canvas, bark, (128.0, 254.0), 0.0, 78.0, 1);
    canvas
}

/// Chain link between posts, under barbed wire.
pub(super) fn fence() -> Canvas {
    let (mut canvas, steel) = clear(512, 128, 0x9aa3a8);
    for x in (-8..40).map(|wire| wire as f32 * 16.0) {
        canvas.line((x, 22.0), (x + 104.0, 126.0), 1.3, steel);
        canvas.line((x, 22.0), (x - 104.0, 126.0), 1.3, steel);
    }
    rails(&mut canvas, &[(6.0, 1.0), (13.0, 1.0), (21.0, 3.0), (124.0, 3.0)], steel.shade(0.8));
    columns(&canvas, 4).for_each(|x| canvas.rect(x + 62.0, 3.0, 5.0, 125.0, steel.shade(0.7)));
    canvas
}

fn spikes() -> Canvas {
    let (mut canvas, iron) = clear(512, 128, 0x3c4046);
    for x in columns(&canvas, 32).map(|x| x + 8.0) {
        canvas.rect(x - 1.5, 14.0, 3.0, 114.0, iron);
        canvas.polygon(&[(x, 3.0), (x + 4.0, 18.0), (x - 4.0, 18.0)], iron);
    }
    rails(&mut canvas, &[(30.0, 4.0), (110.0, 4.0)], iron);
    canvas
}

pub(super) fn railing() -> Canvas {
    let (mut canvas, paint) = clear(512, 64, 0xc9a955);
    columns(&canvas, 8).for_each(|x| canvas.rect(x + 30.0, 4.0, 5.0, 60.0, paint.shade(0.85)));
    rails(&mut canvas, &[(3.0, 6.0), (32.0, 4.0)], paint);
    canvas
}

fn girder() -> Canvas {
    let (mut canvas, paint) = clear(512, 64, 0xc0694c);
    for x in columns(&canvas, 8) {
        canvas.line((x, 60.0), (x + 32.0, 4.0), 5.0, paint.shade(0.85));
        canvas.line((x + 32.0, 4.0), (x + 64.0, 60.0), 5.0, paint.shade(0.85));
    }
    rails(&mut canvas, &[(0.0, 9.0), (55.0, 9.0)], paint);
    canvas
}

/// Bars right across the picture, each given by its top and its thickness.
fn rails(canvas: &mut Canvas, bars: &[(f32, f32)], ink: Colour) {
    bars.iter().for_each(|&(y, thickness)| canvas.rect(-1.0, y, 514.0, thickness, ink));
}

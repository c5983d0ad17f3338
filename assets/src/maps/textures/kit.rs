//! Painting the sheet of small things: crates, vehicles, signs and flat paints.

use oxops_blocks::textures::Patch;
use oxops_blocks::textures::kit::{SHEET, SIGNS, cell, plaque, row, strip, swatch};

use super::patterns::{GLINT, SHADOW, columns, courses, grime, label, ledge, mottled, pane, plate, ribs};
use super::{facades, fill};
use crate::paint::noise::hash;
use crate::paint::{Canvas, Colour};

/// In the order of [`SIGNS`].
const SIGN_COLOURS: [u32; 8] =
    [0xa8483e, 0x4f7566, 0x44607c, 0x44607c, 0x4f7566, 0x3c4450, 0xa8483e, 0xa8483e];

/// In the order of [`Paint`](oxops_blocks::textures::kit::Paint).
const PAINTS: [u32; 16] = [
    0xb25a4c, 0x55799c, 0x76825c, 0xd6a84e, 0x7c8790, 0x42464e, 0xeeece4, 0xfff3c0, 0x76593f, 0x6d9852,
    0x48735a, 0xa9c6bd, 0xb3a67e, 0xb0aea6, 0x62a09c, 0xbd9868,
];

pub(super) fn sheet() -> Canvas {
    let [red, blue, olive, ochre, ..] = PAINTS;
    let rows = [red, blue, ochre].map(|rgb| container(512, rgb));
    let rows = [&rows[..], &[sandbags(), hazard(), awning(), books(), machines()]].concat();
    let cells = [
        wooden_crate(),
        boxed(olive, "7.62"),
        door(),
        shutter(),
        target(),
        headstone(),
        painting(),
        grille(),
    ];
    let strips = [flank(red), flank(blue), flank(olive), windscreen()];
    let swatches = PAINTS.map(|rgb| Canvas::from_fn(64, 32, |_, v| Colour::hex(rgb).shade(1.3 - 0.7 * v)));
    let mut sheet = Canvas::new(SHEET.width, SHEET.height, Colour::BLACK);
    let mut lay = |place: fn(usize) -> Patch, pictures: &[Canvas]| {
        pictures.iter().enumerate().for_each(|(index, picture)| fill(&mut sheet, place(index), picture));
    };
    lay(row, &rows);
    lay(cell, &cells);
    lay(strip, &strips);
    lay(plaque, &std::array::from_fn::<_, 8, _>(|index| signboard(SIGNS[index], SIGN_COLOURS[index])));
    lay(swatch, &swatches);
    sheet
}

pub(super) fn container(width: usize, rgb: u32) -> Canvas {
    let mut canvas = mottled(width, 64, rgb, 0.1);
    ribs(&mut canvas, width as i32 / 16);
    ledge(&mut canvas, 0.0, 5.0, rgb);
    ledge(&mut canvas, 59.0, 5.0, rgb);
    grime(&mut canvas, 0.4);
    canvas
}

fn sandbags() -> Canvas {
    let mut canvas = Canvas::new(512, 64, Colour::hex(0x6f6549));
    for course in 0..4 {
        for bag in -1..12_i32 {
            let (x, y) =
                ((bag as f32 + course as f32 % 2.0 / 2.0) * 512.0 / 12.0, course as f32 * 16.0 + 8.0);
            let cloth = Colour::hex(0xbcae84).shade(0.9 + 0.16 * hash(1, bag.rem_euclid(12), course));
            canvas.line((x + 8.0, y), (x + 35.0, y), 15.0, cloth.shade(0.86));
            canvas.line((x + 8.0, y - 2.0), (x + 34.0, y - 2.0), 10.0, cloth);
        }
    }
    canvas
}

fn hazard() -> Canvas {
    let mut canvas = mottled(512, 64, 0xc4c2ba, 0.1);
    canvas.map(|u, v, concrete| match v {
        0.15..0.45 if (u * 12.0 + v).fract() < 0.5 => Colour::hex(0xdcb44c),
        0.15..0.45 => Colour::hex(0x42464e),
        _ => concrete,
    });
    grime(&mut canvas, 0.4);
    canvas
}

fn awning() -> Canvas {
    Canvas::from_fn(512, 64, |u, _| Colour::hex(if (u * 12.0).fract() < 0.5 { 0xc2604e } else { 0xf0e6cf }))
}

fn books() -> Canvas {
    let mut canvas = Canvas::new(512, 64, Colour::hex(0x45342a));
    for shelf in 0..4 {
        let foot = shelf as f32 * 15.0 + 16.0;
        for (book, x) in (0..).zip(columns(&canvas, 128)) {
            let (rgb, height) =
                (PAINTS[(hash(2, book, shelf) * 6.0) as usize], 8.0 + hash(3, book, shelf) * 4.0);
            canvas.rect(x, foot - height, 3.0, height, Colour::hex(rgb));
        }
        ledge(&mut canvas, foot, 2.0, 0x9b7450);
    }
    columns(&canvas, 8).for_each(|x| plate(&mut canvas, [x, 0.0, 4.0, 64.0], 0x9b7450));
    canvas
}

fn machines() -> Canvas {
    let mut canvas = Canvas::new(512, 64, Colour::hex(0x4c545c));
    for (rack, x) in (0..).zip(columns(&canvas, 10)) {
        plate(&mut canvas, [x + 2.0, 3.0, 46.0, 57.0], 0x8b969e);
        pane(&mut canvas, [x + 7.0, 8.0, 22.0, 13.0], 0x3d6a60);
        for slot in 0..5 {
            let y = 28.0 + slot as f32 * 6.0;
            canvas.rect(x + 7.0, y, 28.0, 2.0, SHADOW);
            canvas.disc(
                x + 41.0,
                y,
                1.4,
                Colour::hex(if hash(4, rack, slot) < 0.7 { 0x9df09a } else { 0xff8a66 }),
            );
        }
    }
    canvas
}

/// Planks in a frame, with a stencil.
fn boxed(rgb: u32, stencil: &str) -> Canvas {
    let mut canvas = Canvas::new(128, 128, Colour::hex(rgb).shade(0.88));
    courses(&mut canvas, (1, 6), 0.0, SHADOW);
    label(&mut canvas, (64.0, 64.0), 18.0, 0xe6dfc4, stencil);
    for batten in [
        [0.0, 0.0, 14.0, 128.0],
        [114.0, 0.0, 14.0, 128.0],
        [0.0, 0.0, 128.0, 14.0],
        [0.0, 114.0, 128.0, 14.0],
    ] {
        plate(&mut canvas, batten, rgb);
    }
    for (x, y) in [(7.0, 7.0), (121.0, 7.0), (7.0, 121.0), (121.0, 121.0)] {
        canvas.disc(x, y, 2.0, SHADOW.alpha(0.6));
    }
    canvas
}

pub(super) fn wooden_crate() -> Canvas {
    let mut canvas = boxed(0xc9a470, "");
    canvas.line((20.0, 110.0), (110.0, 20.0), 15.0, SHADOW);
    canvas.line((18.0, 109.0), (109.0, 18.0), 13.0, Colour::hex(0xc9a470));
    canvas
}

pub(super) fn door() -> Canvas {
    let mut bay = Canvas::new(128, 128, Colour::hex(0xd9d2c0));
    facades::door(&mut bay, 0.0, 128.0, 0x80583c);
    Canvas::from_fn(128, 128, |u, v| bay.get((34.0 + u * 60.0) as usize, (30.0 + v * 98.0) as usize))
}

fn shutter() -> Canvas {
    let mut canvas = Canvas::new(128, 128, Colour::hex(0xb4bab8));
    courses(&mut canvas, (1, 16), 0.0, SHADOW);
    for frame in [[0.0, 0.0, 6.0, 128.0], [122.0, 0.0, 6.0, 128.0], [0.0, 0.0, 128.0, 9.0]] {
        plate(&mut canvas, frame, 0xd6a84e);
    }
    canvas
}

fn target() -> Canvas {
    let mut canvas = Canvas::new(128, 128, Colour::hex(0xeeece4));
    for ring in 0..5 {
        canvas.disc(64.0, 64.0, 54.0 - ring as f32 * 11.0, Colour::hex([0xb8493c, 0xeeece4][ring % 2]));
    }
    canvas
}

fn headstone() -> Canvas {
    let mut canvas = mottled(128, 128, 0xc0c0ba, 0.14);
    canvas.rect(58.0, 14.0, 12.0, 50.0, SHADOW);
    canvas.rect(40.0, 28.0, 48.0, 9.0, SHADOW);
    for (y, half) in [(76.0, 38.0), (88.0, 26.0), (98.0, 32.0)] {
        canvas.rect(64.0 - half, y, half * 2.0, 3.0, SHADOW);
    }
    grime(&mut canvas, 0.4);
    canvas
}

fn painting() -> Canvas {
    let mut canvas = Canvas::new(128, 128, Colour::hex(0xc9a24e));
    canvas.stamp(
        8,
        10,
        &Canvas::from_fn(112, 108, |_, v| Colour::hex(0x86aac4).mix(Colour::hex(0xf2d2a0), v * 1.6)),
    );
    canvas.disc(90.0, 46.0, 10.0, Colour::hex(0xfff3d0));
    canvas.polygon(
        &[(8.0, 86.0), (40.0, 40.0), (68.0, 78.0), (84.0, 64.0), (120.0, 92.0), (8.0, 100.0)],
        Colour::hex(0x6f7f98),
    );
    canvas.polygon(
        &[(8.0, 92.0), (60.0, 98.0), (120.0, 84.0), (120.0, 118.0), (8.0, 118.0)],
        Colour::hex(0x5d8058),
    );
    canvas
}

fn grille() -> Canvas {
    let mut canvas = Canvas::new(128, 128, Colour::hex(0x23252a));
    canvas.rect(0.0, 0.0, 128.0, 84.0, Colour::hex(0x5c636b));
    for bar in 0..4 {
        canvas.rect(36.0, 18.0 + bar as f32 * 12.0, 56.0, 6.0, SHADOW.alpha(0.7));
    }
    for x in [8.0, 100.0] {
        plate(&mut canvas, [x, 20.0, 20.0, 28.0], 0xf6eec6);
    }
    ledge(&mut canvas, 74.0, 20.0, 0xb4bab8);
    canvas
}

fn flank(rgb: u32) -> Canvas {
    let mut canvas = Canvas::new(256, 64, Colour::hex(0x23252a));
    canvas.rect(0.0, 0.0, 256.0, 48.0, Colour::hex(rgb));
    canvas.rect(0.0, 10.0, 256.0, 2.0, GLINT);
    for x in [84.0, 130.0, 174.0] {
        canvas.rect(x, 0.0, 1.5, 46.0, SHADOW);
    }
    for x in [48.0, 208.0] {
        for (radius, rgb) in [(25.0, 0x17181c), (20.0, 0x36383e), (11.0, 0xb4bab8), (4.0, 0x5c636b)] {
            canvas.disc(x, 43.0, radius, Colour::hex(rgb));
        }
    }
    canvas
}

fn windscreen() -> Canvas {
    let mut canvas = Canvas::new(256, 64, Colour::hex(0x3a3f46));
    pane(&mut canvas, [6.0, 7.0, 118.0, 52.0], 0x7396ab);
    pane(&mut canvas, [132.0, 7.0, 118.0, 52.0], 0x7396ab);
    canvas
}

fn signboard(text: &str, rgb: u32) -> Canvas {
    let mut canvas = Canvas::new(128, 32, Colour::hex(0xeeece4));
    canvas.rect(3.0, 3.0, 122.0, 26.0, Colour::hex(rgb));
    label(&mut canvas, (64.0, 16.0), 15.0, 0xfaf6ea, text);
    canvas
}

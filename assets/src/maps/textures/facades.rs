//! Walls with an up and a down. A bay is 128 pixels wide and a storey 128 high: 32 units each way.

use super::patterns::{SHADOW, columns, courses, grime, label, ledge, mottled, pane, plate, ribs};
use super::plain;
use crate::paint::noise::hash;
use crate::paint::{Canvas, Colour};

const BAY: f32 = 128.0;
const GLASS: u32 = 0x4d6678;

/// A framed window of four panes on a sill, with a blind drawn part of the way down some.
fn window(canvas: &mut Canvas, [x, y, width, height]: [f32; 4], frame: u32) {
    plate(canvas, [x - 4.0, y - 4.0, width + 8.0, height + 8.0], frame);
    pane(canvas, [x, y, width, height], GLASS);
    let blind = (hash(frame, x as i32, y as i32) - 0.5).max(0.0) * height;
    canvas.rect(x, y, width, blind, Colour::hex(0xc9c0a6));
    canvas.rect(x + width / 2.0 - 1.0, y, 2.0, height, Colour::hex(frame));
    canvas.rect(x, y + height * 0.35, width, 2.0, Colour::hex(frame));
    plate(canvas, [x - 8.0, y + height + 3.0, width + 16.0, 5.0], frame);
}

fn shutters(canvas: &mut Canvas, [x, y, width, height]: [f32; 4], rgb: u32) {
    for left in [x - 21.0, x + width + 5.0] {
        plate(canvas, [left, y - 2.0, 16.0, height + 2.0], rgb);
        for slat in 0..(height / 6.0) as i32 {
            canvas.rect(left + 3.0, y + 2.0 + slat as f32 * 6.0, 10.0, 1.5, SHADOW);
        }
    }
}

/// A panelled door standing on `floor`, in the middle of the bay that starts at `bay`.
pub(super) fn door(canvas: &mut Canvas, bay: f32, floor: f32, rgb: u32) {
    plate(canvas, [bay + 34.0, floor - 98.0, 60.0, 98.0], 0xd9d2c0);
    canvas.rect(bay + 39.0, floor - 93.0, 50.0, 93.0, Colour::hex(rgb));
    for (x, y) in [(44.0, 86.0), (66.0, 86.0), (44.0, 44.0), (66.0, 44.0)] {
        canvas.rect(bay + x, floor - y, 18.0, 34.0, SHADOW.alpha(0.2));
    }
    canvas.disc(bay + 84.0, floor - 48.0, 2.2, Colour::hex(0xe0c878));
}

/// A shop front two bays wide on the ground floor of a four-storey picture.
fn shop(canvas: &mut Canvas, left: f32, rgb: u32, name: &str) {
    plate(canvas, [left + 10.0, 396.0, 236.0, 116.0], rgb);
    label(canvas, (left + BAY, 409.0), 13.0, 0xf2ead2, name);
    for x in [18.0, 100.0] {
        pane(canvas, [left + x, 424.0, 76.0, 66.0], GLASS);
    }
    canvas.rect(left + 186.0, 422.0, 52.0, 90.0, SHADOW);
    pane(canvas, [left + 192.0, 428.0, 40.0, 52.0], GLASS);
}

/// Rows of windows under cornices, from the top of the picture down.
fn storeys(canvas: &mut Canvas, count: usize, trim: u32, shutter: Option<u32>) {
    for top in (0..count).map(|storey| storey as f32 * BAY) {
        ledge(canvas, top, 7.0, trim);
        for bay in columns(canvas, 4) {
            let opening = [bay + 44.0, top + 32.0, 40.0, 62.0];
            window(canvas, opening, trim);
            if let Some(rgb) = shutter {
                shutters(canvas, opening, rgb);
            }
        }
    }
}

fn shopping_street(mut canvas: Canvas, shutter: Option<u32>, shops: [(u32, &str); 2]) -> Canvas {
    storeys(&mut canvas, 3, 0xf1ebdc, shutter);
    ledge(&mut canvas, 384.0, 8.0, 0xf1ebdc);
    for (left, (rgb, name)) in columns(&canvas, 2).zip(shops) {
        shop(&mut canvas, left, rgb, name);
    }
    grime(&mut canvas, 0.08);
    canvas
}

/// Four storeys of stucco over shops.
pub(super) fn facade() -> Canvas {
    let shops = [(0x4f7566, "GROCER"), (0x8f4f48, "CAFE CENTRAL")];
    shopping_street(mottled(512, 512, 0xe2cfa6, 0.07), Some(0x6f8f86), shops)
}

/// Four storeys of brick over shops.
pub(super) fn tenement() -> Canvas {
    let mut wall = Canvas::new(512, 512, Colour::hex(0xb0725c));
    courses(&mut wall, (32, 64), 0.5, Colour::hex(0xcdb9a5).alpha(0.4));
    shopping_street(wall, None, [(0x44607c, "BOOKS & MAPS"), (0x55565c, "RADIO REPAIR")])
}

/// Two storeys of a country house.
pub(super) fn manor() -> Canvas {
    let mut canvas = mottled(512, 256, 0xe8dcc2, 0.07);
    storeys(&mut canvas, 2, 0xfaf6ea, Some(0x5d7f8c));
    ledge(&mut canvas, 240.0, 16.0, 0xb5ad9c);
    canvas
}

/// Two storeys of mud brick, with roof beams showing.
pub(super) fn adobe() -> Canvas {
    let mut canvas = mottled(512, 256, 0xe9d3ab, 0.1);
    canvas.rect(-1.0, 228.0, 514.0, 29.0, Colour::hex(0xb98a62).alpha(0.55));
    for top in [0.0, BAY] {
        ledge(&mut canvas, top, 6.0, 0xf4e4c4);
        for x in columns(&canvas, 16) {
            canvas.line((x + 16.0, top + 19.0), (x + 19.0, top + 26.0), 6.0, SHADOW.alpha(0.18));
            canvas.disc(x + 16.0, top + 18.0, 3.5, Colour::hex(0x7d5b3e));
        }
    }
    for (x, y, rgb) in [(48.0, 48.0, 0x5b8a96), (304.0, 48.0, 0x8d6a48), (176.0, 170.0, 0x5b8a96)] {
        window(&mut canvas, [x, y, 32.0, 40.0], 0x8d6a48);
        shutters(&mut canvas, [x, y, 32.0, 40.0], rgb);
    }
    for (x, y) in [(180.0, 62.0), (204.0, 62.0), (448.0, 62.0), (448.0, 184.0)] {
        canvas.line((x, y), (x, y + 22.0), 12.0, Colour::hex(0x54463c));
    }
    door(&mut canvas, 0.0, 256.0, 0x4f8494);
    door(&mut canvas, 256.0, 256.0, 0x94603f);
    grime(&mut canvas, 0.15);
    canvas
}

/// One storey of an army hut.
pub(super) fn barracks() -> Canvas {
    let mut canvas = mottled(512, 128, 0x8c9873, 0.08);
    courses(&mut canvas, (2, 12), 0.5, SHADOW);
    for bay in [0.0, 256.0, 384.0] {
        window(&mut canvas, [bay + 36.0, 36.0, 56.0, 40.0], 0xdcdcca);
    }
    ledge(&mut canvas, 116.0, 12.0, 0xa5a39a);
    door(&mut canvas, BAY, BAY, 0x59644c);
    ledge(&mut canvas, 0.0, 6.0, 0x59644c);
    canvas
}

/// A tall shed of corrugated steel, two bays by two storeys.
pub(super) fn warehouse() -> Canvas {
    let mut canvas = mottled(256, 256, 0x8fa3ad, 0.1);
    ribs(&mut canvas, 32);
    plate(&mut canvas, [28.0, 40.0, 200.0, 40.0], 0x56636b);
    for index in 0..6 {
        pane(&mut canvas, [33.0 + index as f32 * 32.0, 44.0, 29.0, 32.0], 0xd9cf9a);
    }
    ledge(&mut canvas, 0.0, 10.0, 0x56636b);
    ledge(&mut canvas, 216.0, 40.0, 0xb1aea4);
    plate(&mut canvas, [0.0, 0.0, 8.0, 256.0], 0x56636b);
    grime(&mut canvas, 0.2);
    canvas
}

/// Stonework around a lit lancet window.
pub(super) fn chapel() -> Canvas {
    let mut canvas = plain::stone();
    let lancet = |half: f32, top: f32, foot: f32| {
        let (left, right) = (128.0 - half, 128.0 + half);
        let shoulder = |side: f32| (128.0 + side * half * 0.7, top + 22.0);
        [
            (128.0, top),
            shoulder(1.0),
            (right, top + 50.0),
            (right, foot),
            (left, foot),
            (left, top + 50.0),
            shoulder(-1.0),
        ]
    };
    canvas.polygon(&lancet(38.0, 28.0, 188.0), Colour::hex(0xcfccc0));
    canvas.polygon(&lancet(29.0, 40.0, 180.0), Colour::hex(0x30303a));
    canvas.disc(128.0, 72.0, 15.0, Colour::hex(0xffd479));
    for light in 0..20 {
        let rgb = [0xffd479, 0xf2a65a, 0x7fb0d8, 0xffe6a6, 0xd8705e][(hash(5, light, 0) * 5.0) as usize];
        canvas.rect(
            102.0 + (light % 4 * 13) as f32,
            92.0 + (light / 4 * 17) as f32,
            11.5,
            15.0,
            Colour::hex(rgb),
        );
    }
    ledge(&mut canvas, 0.0, 10.0, 0xc4c1b6);
    ledge(&mut canvas, 226.0, 30.0, 0x92918c);
    canvas
}

/// Precast panels between posts, under a coping.
pub(super) fn wall() -> Canvas {
    let mut canvas = mottled(256, 128, 0xbfbeb6, 0.1);
    courses(&mut canvas, (2, 3), 0.0, SHADOW.alpha(0.2));
    for x in columns(&canvas, 2) {
        plate(&mut canvas, [x, 0.0, 12.0, 128.0], 0xcbcac2);
    }
    ledge(&mut canvas, 0.0, 8.0, 0xd6d5cd);
    grime(&mut canvas, 0.35);
    canvas
}

/// Concrete with a painted dado, under a run of pipes.
pub(super) fn bunker() -> Canvas {
    let mut canvas = mottled(256, 256, 0xc6c6be, 0.1);
    courses(&mut canvas, (1, 4), 0.0, SHADOW.alpha(0.14));
    canvas.rect(-1.0, 166.0, 258.0, 91.0, Colour::hex(0x6f8880).alpha(0.85));
    canvas.rect(-1.0, 158.0, 258.0, 5.0, Colour::hex(0xd6a84e));
    ledge(&mut canvas, 20.0, 9.0, 0x7c8790);
    ledge(&mut canvas, 35.0, 5.0, 0xb25a4c);
    plate(&mut canvas, [124.0, 16.0, 7.0, 28.0], 0x5c636b);
    grime(&mut canvas, 0.2);
    canvas
}

/// A whitewashed garden wall with a border of glazed tiles.
pub(super) fn stucco() -> Canvas {
    let mut canvas = mottled(256, 256, 0xf0e4ca, 0.1);
    ledge(&mut canvas, 0.0, 12.0, 0xd8bf94);
    canvas.rect(-1.0, 26.0, 258.0, 22.0, Colour::hex(0x5f9490));
    for x in columns(&canvas, 8) {
        canvas.polygon(
            &[(x + 16.0, 29.0), (x + 26.0, 37.0), (x + 16.0, 45.0), (x + 6.0, 37.0)],
            Colour::hex(0xf0e4ca),
        );
    }
    canvas.rect(-1.0, 214.0, 258.0, 43.0, Colour::hex(0xb98a62).alpha(0.55));
    grime(&mut canvas, 0.2);
    canvas
}

/// Striped paper over panelling.
pub(super) fn wallpaper() -> Canvas {
    let mut canvas = Canvas::new(256, 256, Colour::hex(0xb9c7b0));
    for x in columns(&canvas, 8) {
        canvas.rect(x + 8.0, 0.0, 14.0, 256.0, Colour::hex(0xc8d3bd));
    }
    ledge(&mut canvas, 176.0, 80.0, 0x9b7450);
    for x in columns(&canvas, 4) {
        canvas.rect(x + 8.0, 192.0, 48.0, 42.0, SHADOW.alpha(0.18));
    }
    for (y, height, rgb) in [(0.0, 16.0, 0xf1ebdc), (172.0, 7.0, 0xb08860), (244.0, 12.0, 0x74553a)] {
        ledge(&mut canvas, y, height, rgb);
    }
    canvas
}

/// Temple masonry under a key-pattern frieze.
pub(super) fn frieze() -> Canvas {
    let mut canvas = plain::ashlar();
    ledge(&mut canvas, 0.0, 84.0, 0xe6d2aa);
    canvas.rect(-1.0, 16.0, 258.0, 54.0, Colour::hex(0x5f9490));
    for x in columns(&canvas, 4) {
        let key = [
            (0.0, 61.0),
            (10.0, 61.0),
            (10.0, 25.0),
            (52.0, 25.0),
            (52.0, 44.0),
            (28.0, 44.0),
            (28.0, 61.0),
            (64.0, 61.0),
        ];
        for pair in key.windows(2) {
            canvas.line((x + pair[0].0, pair[0].1), (x + pair[1].0, pair[1].1), 6.0, Colour::hex(0xe6d2aa));
        }
    }
    grime(&mut canvas, 0.3);
    canvas
}

//! Materials that tile in both directions: ground, floors, masonry, timber and sheet metal.

use std::f32::consts::TAU;

use super::patterns::{GLINT, SHADOW, columns, courses, faceted, ledge, mottled, pane, plate, ribs, scatter};
use crate::paint::noise::smooth;
use crate::paint::{Canvas, Colour, smoothstep};

const SIZE: usize = 256;

fn pebbles(canvas: &mut Canvas, count: i32, radius: f32, rgb: u32) {
    scatter(canvas, rgb, count, |canvas, x, y, roll| {
        let radius = radius * (0.5 + roll);
        canvas.disc(x + 0.6, y + 0.8, radius, SHADOW.alpha(0.15));
        canvas.disc(x, y, radius, Colour::hex(rgb));
    });
}

/// Wavy bands, as wind leaves in sand and snow.
fn ripples(canvas: &mut Canvas, count: f32, depth: f32) {
    canvas.map(|u, v, colour| {
        let wave = libm::sinf((v * count + u + smooth(3, u, v, (3, 3)) * 1.6) * TAU);
        colour.shade(1.0 - depth * smoothstep(0.5, 0.7, wave))
    });
}

pub(super) fn grass() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0x7f9f5c, 0.2);
    scatter(&mut canvas, 1, 170, |canvas, x, y, roll| {
        let blade = Colour::hex(if roll < 0.5 { 0x6c8c4e } else { 0x94b16b });
        for lean in [-3.0, 0.0, 3.0] {
            canvas.line((x + lean * 0.4, y), (x + lean, y - 3.0 - roll * 3.0), 1.2, blade);
        }
    });
    canvas
}

pub(super) fn dirt() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0xa88d6a, 0.18);
    pebbles(&mut canvas, 70, 1.5, 0xbba583);
    canvas
}

pub(super) fn gravel() -> Canvas {
    faceted(SIZE, (26, 26), [0xa39e94, 0xbdb8ac], 0.14)
}

pub(super) fn sand() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0xe6cd9c, 0.08);
    ripples(&mut canvas, 7.0, 0.035);
    pebbles(&mut canvas, 24, 1.2, 0xcdb283);
    canvas
}

pub(super) fn snow() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0xeef4fc, 0.06);
    ripples(&mut canvas, 3.0, 0.03);
    canvas
}

pub(super) fn rock() -> Canvas {
    faceted(SIZE, (5, 7), [0x83868c, 0xaaaaa8], 0.16)
}

pub(super) fn sandstone() -> Canvas {
    faceted(SIZE, (4, 9), [0xb98a62, 0xd8ae80], 0.12)
}

pub(super) fn leaves() -> Canvas {
    faceted(SIZE, (16, 16), [0x466b42, 0x6a9152], 0.12)
}

pub(super) fn water() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0x3f6f8c, 0.22);
    scatter(&mut canvas, 2, 60, |canvas, x, y, roll| {
        canvas.line((x, y), (x + 8.0 + roll * 18.0, y), 1.5, Colour::hex(0x9cc3d4).alpha(0.45));
    });
    canvas
}

pub(super) fn asphalt() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0x72757b, 0.12);
    pebbles(&mut canvas, 140, 0.7, 0x85888c);
    canvas
}

/// Two lanes running across the picture, with a kerb at the top and the bottom.
pub(super) fn road() -> Canvas {
    let mut canvas = asphalt();
    canvas.rect(64.0, 126.0, 128.0, 4.0, Colour::hex(0xe9e4d2));
    for (kerb, line) in [(0.0, 14.0), (250.0, 240.0)] {
        ledge(&mut canvas, kerb, 6.0, 0xcfcdc6);
        canvas.rect(-1.0, line, 258.0, 2.0, Colour::hex(0xd8bd62));
    }
    canvas
}

/// Where two roads meet, with a pedestrian crossing on each side.
pub(super) fn crossing() -> Canvas {
    let mut canvas = asphalt();
    for along in (0..7).map(|stripe| 50.0 + stripe as f32 * 24.0) {
        for edge in [2.0, 218.0] {
            canvas.rect(along, edge, 12.0, 36.0, Colour::hex(0xe9e4d2));
            canvas.rect(edge, along, 36.0, 12.0, Colour::hex(0xe9e4d2));
        }
    }
    canvas
}

fn masonry(rgb: u32, pieces: (i32, i32), stagger: f32, joint: Colour) -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, rgb, 0.08);
    courses(&mut canvas, pieces, stagger, joint);
    canvas
}

pub(super) fn paving() -> Canvas {
    masonry(0xc4bfb4, (4, 6), 0.5, SHADOW)
}

pub(super) fn brick() -> Canvas {
    masonry(0xb4715a, (6, 16), 0.5, Colour::hex(0xcdb9a5))
}

pub(super) fn stone() -> Canvas {
    masonry(0xaeaca4, (4, 8), 0.5, SHADOW.alpha(0.4))
}

pub(super) fn ashlar() -> Canvas {
    masonry(0xdcc49a, (3, 6), 0.5, Colour::hex(0x6d5235).alpha(0.45))
}

pub(super) fn tile() -> Canvas {
    masonry(0xd5dedd, (8, 8), 0.0, SHADOW)
}

pub(super) fn marble() -> Canvas {
    let mut canvas = masonry(0xe6e0d4, (4, 4), 0.0, SHADOW.alpha(0.15));
    let dark = Colour::hex(0x66757a);
    canvas.map(|u, v, colour| colour.mix(dark, (((u * 4.0) as i32 + (v * 4.0) as i32) % 2) as f32 * 0.8));
    canvas
}

pub(super) fn concrete() -> Canvas {
    let mut canvas = masonry(0xbdbcb6, (2, 2), 0.0, SHADOW.alpha(0.22));
    for x in columns(&canvas, 4) {
        for y in columns(&canvas, 4) {
            canvas.disc(x + 32.0, y + 32.0, 1.8, SHADOW.alpha(0.2));
        }
    }
    canvas
}

pub(super) fn plaster() -> Canvas {
    mottled(SIZE, SIZE, 0xe8dcc2, 0.1)
}

pub(super) fn ceiling() -> Canvas {
    let mut canvas = masonry(0xf0eee8, (4, 4), 0.0, SHADOW.alpha(0.2));
    plate(&mut canvas, [72.0, 72.0, 48.0, 48.0], 0xb8b8b4);
    canvas.rect(76.0, 76.0, 40.0, 40.0, Colour::hex(0xfffef2));
    canvas
}

pub(super) fn carpet() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0x9a5650, 0.07);
    for x in columns(&canvas, 8) {
        for y in columns(&canvas, 8) {
            let diamond =
                [(x + 16.0, y + 8.0), (x + 24.0, y + 16.0), (x + 16.0, y + 24.0), (x + 8.0, y + 16.0)];
            canvas.polygon(&diamond, Colour::hex(0xb57a5e));
        }
    }
    canvas
}

/// A wallpaper with no dado or cornice, so that it suits a wall of any height.
pub(super) fn paper() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0xd3cdb2, 0.05);
    for x in columns(&canvas, 4) {
        for y in columns(&canvas, 4) {
            for (x, y) in [(x + 16.0, y + 16.0), (x + 48.0, y + 48.0)] {
                canvas.polygon(
                    &[(x, y - 13.0), (x + 7.0, y), (x, y + 13.0), (x - 7.0, y)],
                    Colour::hex(0xc2bd9f),
                );
                canvas.disc(x, y, 2.5, Colour::hex(0xded9c2));
            }
        }
    }
    canvas
}

pub(super) fn wood() -> Canvas {
    let mut canvas = Canvas::from_fn(SIZE, SIZE, |u, v| {
        Colour::hex(0xbd9868).shade(0.96 + (smooth(4, u, v, (3, 64)) * 3.0).round() * 0.025)
    });
    courses(&mut canvas, (1, 8), 0.375, SHADOW.alpha(0.45));
    canvas
}

pub(super) fn roof() -> Canvas {
    let mut canvas = masonry(0xa9624e, (12, 8), 0.5, SHADOW);
    canvas.map(|_, v, colour| colour.shade(0.84 + 0.24 * (v * 8.0).fract()));
    canvas
}

pub(super) fn metal() -> Canvas {
    let mut canvas = masonry(0x95a0a8, (2, 2), 0.0, SHADOW.alpha(0.5));
    for along in columns(&canvas, 16) {
        for seam in [8.0, 121.0, 136.0, 249.0] {
            canvas.disc(along + 8.0, seam + 1.0, 2.0, SHADOW);
            canvas.disc(along + 8.0, seam, 1.6, Colour::hex(0xbac3c9));
        }
    }
    canvas
}

pub(super) fn siding() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0x9eabb0, 0.1);
    ribs(&mut canvas, 16);
    canvas
}

pub(super) fn glass() -> Canvas {
    let mut canvas = Canvas::new(SIZE, SIZE, Colour::hex(0xc3cbd0));
    for y in columns(&canvas, 2) {
        canvas.rect(-1.0, y + 98.0, 258.0, 26.0, Colour::hex(0x5b7384));
        for (x, tint) in columns(&canvas, 4).zip([0x7fa6bd, 0x76a0b8, 0x8ab0c4, 0x7aa2bb]) {
            pane(&mut canvas, [x + 2.0, y + 2.0, 60.0, 92.0], tint);
        }
    }
    canvas
}

/// Treads, to be laid on a ramp.
pub(super) fn stairs() -> Canvas {
    let mut canvas = mottled(SIZE, SIZE, 0xc9c3b6, 0.08);
    for y in columns(&canvas, 8) {
        canvas.rect(-1.0, y + 18.0, 258.0, 14.0, SHADOW);
        canvas.rect(-1.0, y + 15.0, 258.0, 3.0, GLINT);
    }
    canvas
}

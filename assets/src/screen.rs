//! The pictures of the screen: the font with the HUD's cells, the title and the scope's mask.

use glam::{Vec2, vec2};

use crate::Pack;
use crate::paint::{Canvas, Colour, Lettering, outline_distance, smoothstep};
use crate::sculpt::points;

/// The side of a font cell: twice what the HUD shows at 640×480.
const CELL: usize = 64;
const CLEAR: Colour = Colour::WHITE.alpha(0.0);

pub(crate) fn add(pack: &mut Pack) {
    pack.add("data/char.dds", font().dds());
    pack.add("data/title.dds", title().dds());
    pack.add("data/scope.dds", scope().dds());
}

fn font() -> Canvas {
    let mut sheet = Canvas::new(CELL * 16, CELL * 16, CLEAR);
    let lettering = Lettering { height: 39.0, pitch: CELL as f32, weight: 7.5 };
    for byte in b'!'..=b'~' {
        let (x, y) = cell_corner(byte);
        sheet.text(x as f32, y as f32 + 7.5, lettering, Colour::WHITE, &char::from(byte).to_string());
    }
    let mut put = |cell: u8, picture: Canvas| {
        let (x, y) = cell_corner(cell);
        sheet.stamp(x, y, &picture);
    };
    put(0xb0, panel([3, 3], "3,27 27,3 189,3 189,165 165,189 3,189"));
    // B3 to B9 are one strip: the ammunition panel, then the health panel's joint, filler and end.
    put(0xb3, panel([3, 2], "3,21 21,3 189,3 189,63 171,81 3,81"));
    put(0xb6, health_panel());
    put(
        0xba,
        icon(&[
            "10,50 10,24 15,12 20,24 20,50",
            "26,50 26,24 31,12 36,24 36,50",
            "42,50 42,24 47,12 52,24 52,50",
        ]),
    );
    put(0xbb, icon(&["22,8 42,8 42,28 49,50 30,56 22,32"]));
    put(0xbd, icon(&["20,16 14,22 14,42 20,48 22,46 17,41 17,23 22,18"]));
    put(0xbe, icon(&["44,16 50,22 50,42 44,48 42,46 47,41 47,23 42,18"]));
    sheet
}

fn cell_corner(byte: u8) -> (usize, usize) {
    (usize::from(byte % 16) * CELL, usize::from(byte / 16) * CELL)
}

/// A dark plate with a bright edge, over a block of cells.
fn panel([across, down]: [usize; 2], outline: &str) -> Canvas {
    let mut plate = Canvas::new(across * CELL, down * CELL, CLEAR);
    let (outline, size) = (points(outline), vec2(plate.width() as f32, plate.height() as f32));
    plate.shape(Vec2::ZERO, size, Colour::hex(0x0c1014), |p| outline_distance(p, &outline));
    plate.shape(Vec2::ZERO, size, Colour::WHITE, |p| outline_distance(p, &outline).abs() - 1.5);
    plate
}

/// It carries on from the ammunition panel's filler, so it is open on the left.
fn health_panel() -> Canvas {
    let mut plate = panel([4, 2], "-20,3 225,3 225,51 195,81 -20,81");
    plate.line((42.0, 16.0), (22.0, 68.0), 3.0, Colour::WHITE);
    plate
}

fn icon(outlines: &[&str]) -> Canvas {
    let mut cell = Canvas::new(CELL, CELL, CLEAR);
    for outline in outlines.iter().copied().map(points) {
        cell.shape(Vec2::ZERO, Vec2::splat(CELL as f32), Colour::WHITE, |p| outline_distance(p, &outline));
    }
    cell
}

/// OXOPS in slanted stencil capitals, with a gunsight in the first O.
fn title() -> Canvas {
    const O: [&str; 2] = [
        "26,0 70,0 70,26 38,26 30,34 30,86 38,94 70,94 70,120 26,120 0,94 0,26",
        "124,0 80,0 80,26 112,26 120,34 120,86 112,94 80,94 80,120 124,120 150,94 150,26",
    ];
    const X: [&str; 2] = ["0,0 40,0 150,120 110,120", "110,0 150,0 40,120 0,120"];
    const P: [&str; 2] = [
        "0,0 30,0 30,120 0,120",
        "40,0 124,0 150,26 150,58 124,84 40,84 40,58 112,58 120,50 120,34 112,26 40,26",
    ];
    const S: [&str; 1] = [
        "26,0 146,0 146,26 36,26 30,32 30,41 36,47 124,47 150,70 150,96 124,120 4,120 4,94 114,94 120,88 120,79 114,73 26,73 0,50 0,24",
    ];
    const SLANT: f32 = 0.18;
    let (bone, amber) = (Colour::hex(0xf2efe6), Colour::hex(0xf09a2e));
    let mut logo = Canvas::new(960, 160, Colour::hex(0x101216).alpha(0.0));
    for (place, letter) in [&O[..], &X, &O, &P, &S].into_iter().enumerate() {
        let left = 58.0 + place as f32 * 168.0;
        let on_page = |p: Vec2| vec2(left + p.x + (120.0 - p.y) * SLANT, 20.0 + p.y);
        let outlines: Vec<Vec<Vec2>> =
            letter.iter().map(|o| points(o).into_iter().map(on_page).collect()).collect();
        let distance =
            |p| outlines.iter().map(|outline| outline_distance(p, outline)).fold(f32::MAX, f32::min);
        let (min, max) = (vec2(left - 8.0, 8.0), vec2(left + 186.0, 156.0));
        logo.shape(min, max, Colour::hex(0x101216).alpha(0.8), |p| distance(p - vec2(2.0, 3.0)) - 3.5);
        logo.shape(min, max, if place < 2 { amber } else { bone }, distance);
        if place == 0 {
            let centre = on_page(vec2(75.0, 60.0));
            logo.disc(centre.x, centre.y, 7.0, bone);
            for side in [-1.0, 1.0] {
                logo.line((centre.x + side * 17.0, centre.y), (centre.x + side * 36.0, centre.y), 5.0, bone);
            }
        }
    }
    logo.map(|_, v, colour| colour.shade(1.0 - 0.2 * smoothstep(0.3, 0.9, v)));
    logo
}

/// Black, but for a circle (on a 4:3 screen) that darkens toward its rim.
fn scope() -> Canvas {
    const HALF_AXES: Vec2 = vec2(0.29, 0.29 * 4.0 / 3.0);
    Canvas::from_fn(1024, 768, |u, v| {
        let out = ((vec2(u, v) - 0.5) / HALF_AXES).length();
        Colour::BLACK.alpha(0.5 * smoothstep(0.8, 1.04, out) + 0.5 * smoothstep(0.992, 1.0, out))
    })
}

//! Patterns that many surfaces share. All of them tile.

use glam::{Vec2, vec2};

use crate::paint::noise::{fractal, hash};
use crate::paint::{Canvas, Colour, Lettering, smoothstep};

/// Laid over a colour to darken it, as in a joint or under a ledge.
pub(super) const SHADOW: Colour = Colour::hex(0x14161e).alpha(0.3);
/// Laid over a colour where an edge catches the light.
pub(super) const GLINT: Colour = Colour::WHITE.alpha(0.22);

/// One colour in soft patches of a few flat tones, `contrast` apart from darkest to lightest.
pub(super) fn mottled(width: usize, height: usize, rgb: u32, contrast: f32) -> Canvas {
    const TONES: f32 = 8.0;
    let cells = (width.div_ceil(64) as i32, height.div_ceil(64) as i32);
    Canvas::from_fn(width, height, |u, v| {
        let tone = (fractal(rgb, u, v, cells, 3) * TONES).round() / TONES;
        Colour::hex(rgb).shade(1.0 + (tone - 0.5) * contrast)
    })
}

/// Irregular flat facets between two colours, with `cracks` darkening their borders.
pub(super) fn faceted(size: usize, cells: (i32, i32), colours: [u32; 2], cracks: f32) -> Canvas {
    Canvas::from_fn(size, size, |u, v| {
        let (tone, border) = facet(colours[0], vec2(u * cells.0 as f32, v * cells.1 as f32), cells);
        let colour = Colour::hex(colours[0]).mix(Colour::hex(colours[1]), tone);
        colour.shade(1.0 - cracks * smoothstep(0.06, 0.02, border))
    })
}

/// The tone of the Voronoi cell around `point`, and roughly how far its border is.
fn facet(seed: u32, point: Vec2, cells: (i32, i32)) -> (f32, f32) {
    let (mut nearest, mut second, mut tone) = (f32::MAX, f32::MAX, 0.0);
    for neighbour in 0..9 {
        let (x, y) = (point.x as i32 + neighbour % 3 - 1, point.y as i32 + neighbour / 3 - 1);
        let roll = |salt| hash(seed + salt, x.rem_euclid(cells.0), y.rem_euclid(cells.1));
        let distance = point.distance(vec2(x as f32 + roll(0), y as f32 + roll(1)));
        second = second.min(distance.max(nearest));
        if distance < nearest {
            (nearest, tone) = (distance, roll(2));
        }
    }
    (tone, second - nearest)
}

/// Calls `draw(canvas, x, y, roll)` at `count` places, and again across any border near them.
pub(super) fn scatter(canvas: &mut Canvas, seed: u32, count: i32, draw: impl Fn(&mut Canvas, f32, f32, f32)) {
    let (width, height) = size(canvas);
    for index in 0..count {
        let (x, y) = (hash(seed, index, 0) * width, hash(seed, index, 1) * height);
        let twin = |at: f32, size: f32| if at < size / 2.0 { at + size } else { at - size };
        for (x, y) in [(x, y), (twin(x, width), y), (x, twin(y, height)), (twin(x, width), twin(y, height))] {
            draw(canvas, x, y, hash(seed, index, 2));
        }
    }
}

/// Divides a picture into bricks, slabs or planks of slightly different tones. Each row is set
/// `stagger` of a brick along from the one above.
pub(super) fn courses(canvas: &mut Canvas, (across, down): (i32, i32), stagger: f32, joint: Colour) {
    const VARIETY: f32 = 0.13;
    let (width, height) = size(canvas);
    canvas.map(|u, v, colour| {
        let y = v * down as f32;
        let x = u * across as f32 + y.floor() * stagger;
        let inset = (x.fract() * width / across as f32).min(y.fract() * height / down as f32);
        let colour = colour.shade(1.0 + (hash(7, x as i32 % across, y as i32) - 0.5) * VARIETY);
        match inset {
            ..1.6 => joint.over(colour),
            ..2.8 => colour.shade(1.06),
            _ => colour,
        }
    });
}

/// Upright corrugations.
pub(super) fn ribs(canvas: &mut Canvas, count: i32) {
    const PROFILE: [f32; 8] = [1.0, 1.0, 1.0, 0.8, 0.91, 0.91, 0.91, 1.1];
    canvas.map(|u, _, colour| colour.shade(PROFILE[(u * count as f32 * 8.0) as usize % 8]));
}

/// Darkens the lowest `share` of a wall, which seats it on the ground.
pub(super) fn grime(canvas: &mut Canvas, share: f32) {
    canvas.map(|_, v, colour| colour.shade(1.0 - 0.22 * smoothstep(1.0 - share, 1.0, v)));
}

/// A raised rectangle, lit from above.
pub(super) fn plate(canvas: &mut Canvas, [x, y, width, height]: [f32; 4], rgb: u32) {
    canvas.rect(x, y + 2.0, width + 1.0, height + 1.0, SHADOW);
    canvas.rect(x, y, width, height, Colour::hex(rgb));
    canvas.rect(x, y, width, 1.0, GLINT);
}

/// A ledge right across the picture.
pub(super) fn ledge(canvas: &mut Canvas, y: f32, height: f32, rgb: u32) {
    let width = size(canvas).0;
    plate(canvas, [-2.0, y, width + 4.0, height], rgb);
}

/// A pane of glass that mirrors the sky.
pub(super) fn pane(canvas: &mut Canvas, [x, y, width, height]: [f32; 4], rgb: u32) {
    canvas.rect(x, y, width, height, Colour::hex(rgb));
    let (right, bottom) = (x + width, y + height);
    canvas.polygon(
        &[(x, y), (right, y), (right, y + height * 0.2), (x, bottom - height * 0.3)],
        GLINT.alpha(0.12),
    );
    canvas.rect(x, y, width, 3.0, SHADOW);
}

/// A line of text centred on a point.
pub(super) fn label(canvas: &mut Canvas, (x, y): (f32, f32), height: f32, rgb: u32, text: &str) {
    let lettering = Lettering::new(height);
    canvas.text(x - lettering.width(text) / 2.0, y - height / 2.0, lettering, Colour::hex(rgb), text);
}

/// The left edges of `count` equal columns.
pub(super) fn columns(canvas: &Canvas, count: usize) -> impl Iterator<Item = f32> + use<> {
    let step = size(canvas).0 / count as f32;
    (0..count).map(move |index| index as f32 * step)
}

fn size(canvas: &Canvas) -> (f32, f32) {
    (canvas.width() as f32, canvas.height() as f32)
}

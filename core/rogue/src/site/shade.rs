//! The engine has no lights, so a floor brings a see-through picture of its shadows to lay on the ground.

use glam::Vec2;
use oxops_formats::picture::Picture;

use super::{Grid, Pair, Site, pair};

const SIZE: usize = 512;
/// Shadows fall to the north-east, away from the side that the engine draws lightest. This is how much
/// lower a shadow's edge gets over one unit of ground.
const SUN_SLOPE: f32 = 1.5;
const DARK: [f32; 3] = [16.0, 22.0, 46.0];
const LAMP: [f32; 3] = [255.0, 228.0, 170.0];
const LAMP_REACH: f32 = 64.0;
/// The opacity of a cast shadow, of the grime at the foot of a wall, and of lamplight.
const SHADOW: f32 = 0.34;
const CONTACT: f32 = 0.5;
const LAMPLIGHT: f32 = 0.22;

impl Site {
    pub(crate) fn shade(&self) -> Picture {
        let grid = Grid::new(self.shaded(), Pair::splat(SIZE as i32));
        let mut heights = vec![0.0_f32; grid.len()];
        for solid in self.solids.iter().filter(|it| it.has_bulk && it.is_seen() && it.top() > 0.0) {
            if solid.foot() < super::HEADROOM as f32 || !self.light.is_indoors && solid.top() < 64.0 {
                solid.cover(&grid, 0.0, |cell, top| heights[cell] = heights[cell].max(top));
            }
        }
        let contact = blurred(heights.iter().map(|&height| (height / 10.0).min(1.0)).collect(), 5);
        let shadows = if self.light.is_indoors { vec![0.0; grid.len()] } else { cast(heights, grid.pitch) };
        let glow = self.lamplight(&grid);

        let mut rgba = Vec::with_capacity(4 * grid.len());
        for cell in (0..SIZE).rev().flat_map(|row| row * SIZE..(row + 1) * SIZE) {
            let open = (1.0 - self.light.gloom) * (1.0 - SHADOW * shadows[cell]);
            let dark = 1.0 - (open + (1.0 - open) * glow[cell]) * (1.0 - CONTACT * contact[cell]);
            let light = LAMPLIGHT * glow[cell] * (1.0 - dark);
            let warmth = light / (dark + light).max(0.001);
            rgba.extend(
                [0, 1, 2].map(|channel| (DARK[channel] + warmth * (LAMP[channel] - DARK[channel])) as u8),
            );
            rgba.push((255.0 * (dark + light)) as u8);
        }
        Picture { width: SIZE as u32, height: SIZE as u32, rgba }
    }

    fn lamplight(&self, grid: &Grid) -> Vec<f32> {
        let mut glow = vec![0.0_f32; grid.len()];
        for &lamp in self.lamps.iter().filter(|_| self.light.gloom > 0.0) {
            let (first, last) = (grid.nearest(lamp - LAMP_REACH), grid.nearest(lamp + LAMP_REACH));
            for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| pair(x, y))) {
                let near =
                    (1.0 - grid.middle(cell).distance_squared(lamp) / (LAMP_REACH * LAMP_REACH)).max(0.0);
                glow[grid.index(cell)] = (glow[grid.index(cell)] + near * near).min(1.0);
            }
        }
        glow
    }
}

/// Carries the height of the shadow from each cell to the next along the sun's direction.
fn cast(mut heights: Vec<f32>, pitch: Vec2) -> Vec<f32> {
    let fall = SUN_SLOPE * pitch.length();
    for cell in (SIZE..heights.len()).filter(|cell| cell % SIZE > 0) {
        heights[cell] = heights[cell].max(heights[cell - SIZE - 1] - fall);
    }
    blurred(heights.into_iter().map(|height| (height / fall).min(1.0)).collect(), 1)
}

/// The mean of a square around each cell. Each pass blurs the rows and writes them as columns.
fn blurred(mut values: Vec<f32>, radius: usize) -> Vec<f32> {
    let mut turned = vec![0.0; values.len()];
    let mut sums = [0.0; SIZE + 1];
    for _ in 0..2 {
        for (y, row) in values.as_chunks::<SIZE>().0.iter().enumerate() {
            (0..SIZE).for_each(|x| sums[x + 1] = sums[x] + row[x]);
            for x in 0..SIZE {
                let (from, to) = (x.saturating_sub(radius), (x + radius + 1).min(SIZE));
                turned[x * SIZE + y] = (sums[to] - sums[from]) / (to - from) as f32;
            }
        }
        std::mem::swap(&mut values, &mut turned);
    }
    values
}

//! Fitting the parts of a model into one picture, and writing the model that uses it.

use std::cmp::Reverse;
use std::ops::Range;

use glam::{Vec2, Vec3, vec2, vec3};
use oxops_formats::x::{self, Mesh};

use super::chart::{Chart, Spot};
use super::solid::{Patch, Solid};

/// Charts sit on a grid of this many texels, with half as many repeated round their edges, so that the
/// engine's smallest mipmap (an eighth of the size) still keeps them apart.
const CELL: usize = 8;
/// The search for the most texels to a unit of length starts below this, and halves its range this often.
const DENSEST: f32 = 16.0;
const HALVINGS: u32 = 9;

/// Where a model file's origin is and how large its unit is.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Frame {
    /// In tenths of a world unit.
    pub(crate) origin: Vec3,
    /// World units per model unit.
    pub(crate) scale: f32,
    /// Humans, weapons and the bullet face -Z in their files; props face +Z.
    pub(crate) faces_back: bool,
}

impl Frame {
    fn convert(self, point: Vec3) -> Vec3 {
        let turn = if self.faces_back { vec3(-1.0, 1.0, -1.0) } else { Vec3::ONE };
        (point - self.origin) * turn / (self.scale * 10.0)
    }
}

/// A chart with its place in the picture.
#[derive(Debug)]
pub(super) struct Tile<K> {
    pub(super) part: K,
    pub(super) chart: Chart,
    /// Of the cells that it takes, padding included.
    corner: [usize; 2],
    /// Its texels in [`Atlas::spots`].
    pub(super) texels: Range<usize>,
    /// The side of a texel in space.
    pub(super) texel_size: f32,
}

impl<K> Tile<K> {
    /// Calls `put(x, y, texel)` for each pixel of the picture that the tile takes.
    pub(super) fn spread(&self, mut put: impl FnMut(usize, usize, usize)) {
        let [width, height] = self.chart.size;
        let inside = |padded: usize, size: usize| padded.saturating_sub(CELL / 2).min(size - 1);
        for y in 0..cells(height) * CELL {
            let row = self.texels.start + inside(y, height) * width;
            for x in 0..cells(width) * CELL {
                put(self.corner[0] + x, self.corner[1] + y, row + inside(x, width));
            }
        }
    }
}

/// The layout of one picture, shared by all the models that wear it. `K` names the parts.
#[derive(Debug)]
pub(crate) struct Atlas<K> {
    pub(super) size: [usize; 2],
    pub(super) tiles: Vec<Tile<K>>,
    pub(super) spots: Vec<Spot>,
    /// How bright each spot is; 1 shows its paint unchanged.
    pub(super) light: Vec<f32>,
}

impl<K: Copy + PartialEq> Atlas<K> {
    /// Lays the parts out as large as they fit, and lights them as they stand.
    pub(crate) fn bake(size: [usize; 2], parts: &[(K, Solid)], light: impl Fn(&Spot) -> f32) -> Self {
        let patches: Vec<(K, &Patch)> =
            parts.iter().flat_map(|(part, solid)| solid.patches.iter().map(|patch| (*part, patch))).collect();
        let charts =
            |density| patches.iter().map(|(_, patch)| Chart::new(patch, density)).collect::<Vec<_>>();
        let (mut fits, mut too_dense) = (0.0, DENSEST);
        for _ in 0..HALVINGS {
            let density = (fits + too_dense) / 2.0;
            if arrange(size, &charts(density)).is_some() { fits = density } else { too_dense = density }
        }
        let charts = charts(fits);
        let corners = arrange(size, &charts).expect("the picture is too small for so many parts");

        let (mut tiles, mut spots) = (Vec::new(), Vec::new());
        for ((&(part, patch), chart), corner) in patches.iter().zip(charts).zip(corners) {
            let start = spots.len();
            spots.extend(chart.spots(patch));
            tiles.push(Tile {
                part,
                chart,
                corner,
                texels: start..spots.len(),
                texel_size: 1.0 / (fits * patch.detail),
            });
        }
        Self { size, tiles, light: spots.iter().map(light).collect(), spots }
    }

    /// The `.x` file of some parts. Each may be posed anew, and repeated within its solid (as by
    /// [`Solid::paired`]), but must be built the way it was when baked.
    pub(crate) fn model(&self, frame: Frame, parts: &[(K, Solid)]) -> Vec<u8> {
        let picture = vec2(self.size[0] as f32, self.size[1] as f32);
        let mut mesh = Mesh::default();
        for (part, solid) in parts {
            let tiles = self.tiles.iter().filter(|tile| tile.part == *part);
            for (patch, tile) in solid.patches.iter().zip(tiles.cycle()) {
                let first = mesh.positions.len();
                let corner = Vec2::from(tile.corner.map(|edge| (edge + CELL / 2) as f32));
                for &(point, place) in &tile.chart.vertices {
                    mesh.positions.push(frame.convert(patch.points[point]).to_array().map(short));
                    mesh.uvs.push(((corner + place) / picture).to_array().map(short));
                }
                let wound = |&[a, b, c]: &[usize; 3]| if patch.reversed { [a, c, b] } else { [a, b, c] };
                mesh.triangles
                    .extend(tile.chart.triangles.iter().map(|t| wound(t).map(|i| (first + i) as u32)));
            }
        }
        x::write(&mesh)
    }
}

/// Drops digits that nobody could see, which would only lengthen the file.
fn short(value: f32) -> f32 {
    (value * 1e4).round() / 1e4 + 0.0
}

fn cells(texels: usize) -> usize {
    texels.div_ceil(CELL) + 1
}

/// The top left corner of each chart, or `None` if they do not fit. The longest goes first, and each
/// drops to the lowest place on the skyline of those before it.
fn arrange(size: [usize; 2], charts: &[Chart]) -> Option<Vec<[usize; 2]>> {
    let mut order: Vec<usize> = (0..charts.len()).collect();
    order.sort_by_key(|&index| Reverse(charts[index].size[0].max(charts[index].size[1])));
    let mut skyline = vec![0; size[0] / CELL];
    let mut corners = vec![[0, 0]; charts.len()];
    for index in order {
        let [width, height] = charts[index].size.map(cells);
        let (top, left) =
            skyline.windows(width).filter_map(|span| span.iter().copied().max()).zip(0..).min()?;
        if (top + height) * CELL > size[1] {
            return None;
        }
        skyline[left..left + width].fill(top + height);
        corners[index] = [left * CELL, top * CELL];
    }
    Some(corners)
}

//! One patch laid flat: its texels, and its faces with their places among them.

use glam::{Vec2, Vec3, vec2};

use super::shapes::triangulate;
use super::solid::{Layout, Patch, area_normal, quad};
use crate::paint::bounds;

/// No side of a chart is longer, so that a long thin rim still fits the picture.
const MAX_SIDE: f32 = 224.0;

/// The place on a surface that a texel shows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Spot {
    pub(crate) position: Vec3,
    pub(crate) normal: Vec3,
    /// Which ring of a loft it is at, with a fraction: the same in every pose.
    pub(crate) ring: f32,
}

/// A patch measured in texels.
#[derive(Debug)]
pub(super) struct Chart {
    pub(super) size: [usize; 2],
    /// The index of a point of the patch, and its place in texels. A point at a crisp edge comes twice.
    pub(super) vertices: Vec<(usize, Vec2)>,
    /// Indices into `vertices`, in the patch's own winding.
    pub(super) triangles: Vec<[usize; 3]>,
    shape: Shape,
}

#[derive(Debug)]
enum Shape {
    /// The texels at which each column and each row of quadrilaterals begins, and the last ends.
    Grid { columns: Vec<usize>, rows: Vec<usize> },
    /// Where texel (0, 0) is in space, and the steps to the next texel across and down.
    Plane { origin: Vec3, across: Vec3, down: Vec3 },
}

impl Chart {
    /// Lays a patch out at `density` texels per unit of length.
    pub(super) fn new(patch: &Patch, density: f32) -> Self {
        match patch.layout {
            Layout::Rings { sides } => Self::grid(patch, sides, density * patch.detail),
            Layout::Flat => Self::plane(patch, density * patch.detail),
        }
    }

    fn grid(patch: &Patch, sides: usize, density: f32) -> Self {
        let bands = patch.points.len() / sides - 1;
        let corners = |side, band| quad(&patch.points, sides, side, band);
        let width = |side| {
            (0..bands).map(|band| corners(side, band)).map(|q| q[2].distance(q[3])).fold(0.0, f32::max)
        };
        let height =
            |band| (0..sides).map(|side| corners(side, band)).map(|q| q[0].distance(q[3])).sum::<f32>();
        let columns = edges((0..sides).map(|side| width(side) * density).collect());
        let rows = edges((0..bands).map(|band| height(band) / sides as f32 * density).collect());

        // Keeping half a texel clear of a facet's edge stops the next facet's shade from blurring in.
        let margin = if patch.softness > 0.0 { 0.0 } else { 0.5 };
        let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
        for (side, band) in (0..sides * bands).map(|n| (n % sides, n / sides)) {
            let vertex = |(ds, db): (usize, usize)| {
                let inward = (Vec2::ONE - vec2(ds as f32, db as f32) * 2.0) * margin;
                let place = vec2(columns[side + ds] as f32, rows[band + db] as f32) + inward;
                ((band + db) * sides + (side + ds) % sides, place)
            };
            for triangle in [[(0, 0), (1, 0), (1, 1)], [(0, 0), (1, 1), (0, 1)]].map(|t| t.map(vertex)) {
                let [a, b, c] = triangle.map(|(point, _)| patch.points[point]);
                if a != b && b != c && c != a {
                    triangles.push(triangle.map(|vertex| index_of(&mut vertices, vertex)));
                }
            }
        }
        Self {
            size: [columns[sides], rows[bands]],
            vertices,
            triangles,
            shape: Shape::Grid { columns, rows },
        }
    }

    fn plane(patch: &Patch, density: f32) -> Self {
        let normal = area_normal(&patch.points).normalize();
        let across = Vec3::Y.cross(normal).try_normalize().unwrap_or(Vec3::X);
        let down = normal.cross(across);
        let flat: Vec<Vec2> = patch.points.iter().map(|p| vec2(p.dot(across), p.dot(down))).collect();
        let (min, max) = bounds(&flat);
        let extent = max - min;
        let size = (extent * density).min(Vec2::splat(MAX_SIDE)).ceil();
        let step = extent / size;
        let origin = normal * patch.points[0].dot(normal) + across * min.x + down * min.y;
        Self {
            size: [size.x as usize, size.y as usize],
            vertices: flat.iter().map(|&p| (p - min) / step).enumerate().collect(),
            triangles: triangulate(&flat),
            shape: Shape::Plane { origin, across: across * step.x, down: down * step.y },
        }
    }

    /// What each texel shows, row by row.
    pub(super) fn spots(&self, patch: &Patch) -> Vec<Spot> {
        let texels = (0..self.size[1]).flat_map(|y| (0..self.size[0]).map(move |x| (x, y)));
        match &self.shape {
            Shape::Plane { origin, across, down } => {
                let normal = patch.outward(area_normal(&patch.points));
                let place = |x, y| origin + across * (x as f32 + 0.5) + down * (y as f32 + 0.5);
                texels.map(|(x, y)| Spot { position: place(x, y), normal, ring: 0.0 }).collect()
            }
            Shape::Grid { columns, rows } => {
                let sides = columns.len() - 1;
                let rounded = rounded_normals(patch, sides);
                let spot = |(x, y)| {
                    let ((side, s), (band, t)) = (locate(columns, x), locate(rows, y));
                    let corners = quad(&patch.points, sides, side, band);
                    let facet = patch.outward(area_normal(&corners));
                    let round = within(quad(&rounded, sides, side, band), s, t);
                    let normal = facet.lerp(round, patch.softness).normalize_or_zero();
                    Spot { position: within(corners, s, t), normal, ring: band as f32 + t }
                };
                texels.map(spot).collect()
            }
        }
    }
}

/// Running totals of lengths, each rounded to at least two whole texels.
fn edges(lengths: Vec<f32>) -> Vec<usize> {
    let squeeze = (MAX_SIDE / lengths.iter().sum::<f32>()).min(1.0);
    let mut edges = vec![0];
    for length in lengths {
        edges.push(edges[edges.len() - 1] + (length * squeeze).round().max(2.0) as usize);
    }
    edges
}

/// The interval between `edges` that holds a texel, and how far through it the texel's middle is.
fn locate(edges: &[usize], texel: usize) -> (usize, f32) {
    let index = edges.partition_point(|&edge| edge <= texel) - 1;
    (index, ((texel - edges[index]) as f32 + 0.5) / (edges[index + 1] - edges[index]) as f32)
}

/// A point of a quadrilateral, found through the same two triangles that are drawn.
fn within([a, b, c, d]: [Vec3; 4], s: f32, t: f32) -> Vec3 {
    if s > t { a + (b - a) * s + (c - b) * t } else { a + (d - a) * t + (c - d) * s }
}

/// For each point, the mean normal of the facets that meet there.
fn rounded_normals(patch: &Patch, sides: usize) -> Vec<Vec3> {
    let mut sums = vec![Vec3::ZERO; patch.points.len()];
    for n in 0..patch.points.len() - sides {
        let (side, band) = (n % sides, n / sides);
        let normal = patch.outward(area_normal(&quad(&patch.points, sides, side, band)));
        let next = band * sides + (side + 1) % sides;
        [n, next, n + sides, next + sides].into_iter().for_each(|point| sums[point] += normal);
    }
    sums.into_iter().map(Vec3::normalize_or_zero).collect()
}

fn index_of<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().rposition(|other| *other == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

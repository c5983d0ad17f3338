//! Making blocks of a brush.
//!
//! A block stops nothing if two of its eight corners meet, so a solid with fewer corners gets more in the middle of
//! its edges. What cannot be one block is cut into columns. They stand upright, since a human slides on any steep
//! face just under its feet, even one that is buried.

use glam::{DVec3, Vec3};
use oxops_formats::bd1::{Block, FACE_CORNERS};

use super::fault::dent;
use super::plane::{area, edges, outline};
use super::{Brush, Paint, Plane, SLACK, Side, UNDRAWN};

/// The corners of a face in their order, each with the other end of the edge that leaves the face there.
type Posts = [[DVec3; 2]; 4];

/// The posts of a prism with three or four of them.
fn four_posts(posts: &[[DVec3; 2]]) -> Option<Posts> {
    if posts.len() != 3 {
        return posts.try_into().ok();
    }
    let gap = |at: usize| (0..2).map(|end| posts[at][end].distance(posts[(at + 1) % 3][end])).sum::<f64>();
    let widest = (0..3).max_by(|&one, &other| gap(one).total_cmp(&gap(other)))?;
    let [a, b, c] = [0, 1, 2].map(|at| posts[(widest + at) % 3]);
    Some([a, [0, 1].map(|end| a[end].midpoint(b[end])), b, c])
}

fn tetrahedron([a, b, c]: [DVec3; 3], apex: DVec3) -> Posts {
    [[a, apex], [b, b.midpoint(apex)], [b.midpoint(c), (b + c + apex) / 3.0], [c, c.midpoint(apex)]]
}

/// A column of three or four posts. Between two that have no height there must be no face, since rounding would
/// decide which way it looks.
fn column(posts: &[[DVec3; 2]], tolerance: f64) -> Option<Posts> {
    let is_closed =
        |at: usize| posts[at % posts.len()][0].distance(posts[at % posts.len()][1]) < SLACK * tolerance;
    let Some(edge) = (0..posts.len()).find(|&at| is_closed(at) && is_closed(at + 1)) else {
        return four_posts(posts);
    };
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| posts[(edge + at) % posts.len()]);
    let [a, b] = [a, b].map(|[top, foot]| top.midpoint(foot));
    match posts.len() {
        3 => Some(tetrahedron([a, b, c[0]], c[1])),
        4 if !is_closed(edge + 2) && !is_closed(edge + 3) => {
            four_posts(&[[a, b], [d[1], c[1]], [d[0], c[0]]])
        }
        _ => four_posts(posts),
    }
}

impl Brush {
    /// Solid blocks that fill the same space and show the same pictures. The faces between them are not drawn.
    /// There are none for a sliver that is too thin to be solid.
    pub fn to_blocks(&self) -> Vec<Block> {
        let tolerance = self.tolerance();
        let prepared = |block: &Block| oxops_sim::Block::new(block.vertices.map(Into::into));
        let block = |posts| Some(self.dressed(posts, tolerance)).filter(|block| prepared(block).is_solid());
        let exact =
            |posts| block(posts).filter(|block| f64::from(dent(&prepared(block))) < SLACK * tolerance);
        if let Some(whole) = self.posts().and_then(exact) {
            return vec![whole];
        }
        let upright = self.columns(DVec3::Y, tolerance);
        // A prism that leans needs far fewer along its own axis.
        let leaning = self.axis().map(|axis| self.columns(axis, tolerance));
        let leaning = leaning.filter(|columns| !columns.is_empty() && 5 * columns.len() < 2 * upright.len());
        let leaning = leaning.and_then(|columns| columns.into_iter().map(exact).collect());
        leaning.unwrap_or_else(|| upright.into_iter().filter_map(block).collect())
    }

    /// The brush as one block, if it is a box, a wedge or a tetrahedron, however skewed.
    fn posts(&self) -> Option<Posts> {
        let count = |corners: usize| self.sides.iter().filter(|side| side.corners.len() == corners).count();
        let cap_corners = match (self.sides.len(), count(3), count(4)) {
            (6, 0, 6) => 4,
            (5, 2, 3) | (4, 4, 0) => 3,
            _ => return None,
        };
        let caps = self.sides.iter().filter(|side| side.corners.len() == cap_corners);
        let cap = &caps.max_by(|one, other| one.plane.normal.y.total_cmp(&other.plane.normal.y))?.corners;
        let post = |&top: &DVec3| {
            let mut all = self.sides.iter().flat_map(|side| edges(&side.corners));
            all.find(|(from, to)| *from == top && !cap.contains(to)).map(<[DVec3; 2]>::from)
        };
        let posts = cap.iter().map(post).collect::<Option<Vec<_>>>()?;
        match posts[..] {
            [[a, apex], [b, _], [c, _]] if self.sides.len() == 4 => Some(tetrahedron([a, b, c], apex)),
            _ => four_posts(&posts),
        }
    }

    /// The direction of the edges between its ends, if it is a prism.
    fn axis(&self) -> Option<DVec3> {
        let mut walls = self.sides.iter().filter(|side| side.corners.len() == 4);
        let ways = edges(&walls.next()?.corners).filter_map(|(from, to)| (to - from).try_normalize());
        ways.take(2).find(|&way| {
            self.sides.iter().filter(|side| side.plane.normal.dot(way).abs() > 1e-4).count() == 2
        })
    }

    /// Columns along `up`, each between one side above and one below.
    fn columns(&self, up: DVec3, tolerance: f64) -> Vec<Posts> {
        let plans = |sign: f64| -> Vec<(&Side, Vec<DVec3>)> {
            let facing = self.sides.iter().filter(|side| sign * side.plane.normal.dot(up) > 1e-9);
            let plans = facing.map(|side| (side, outline(&side.corners, up, tolerance)));
            plans.filter(|(_, plan)| !plan.is_empty()).collect()
        };
        let (roofs, floors, mut columns) = (plans(1.0), plans(-1.0), Vec::new());
        for (floor, plan) in &floors {
            let walls: Vec<_> =
                edges(plan).filter_map(|(from, to)| Plane::through([from, to, from + up])).collect();
            for (roof, plan) in &roofs {
                let cell = walls.iter().fold(plan.clone(), |cell, wall| wall.clip(&cell, tolerance / 100.0));
                let post = |&corner: &DVec3| {
                    let [top, foot] = [roof, floor].map(|side| side.plane.along(corner, up));
                    // Where the two meet, the steeper gives way by a hair.
                    if (top - foot).dot(up) >= tolerance {
                        [top, foot]
                    } else if (roof.plane.normal + floor.plane.normal).dot(up) < 0.0 {
                        [foot + up * tolerance, foot]
                    } else {
                        [top, top - up * tolerance]
                    }
                };
                let posts: Vec<_> = outline(&cell, up, tolerance).iter().map(post).collect();
                // Slices from one end to the other, which keeps them stout.
                let mut rest = &posts[..];
                while let [a, b, .., c, d] = *rest {
                    columns.extend(column(&[a, b, c, d], tolerance));
                    rest = &rest[1..rest.len() - 1];
                }
                columns.extend((rest.len() == 3).then(|| column(rest, tolerance)).flatten());
            }
        }
        columns
    }

    /// A block whose faces show what the sides do on which they lie.
    fn dressed(&self, mut posts: Posts, tolerance: f64) -> Block {
        if area(&posts.map(|post| post[0])).dot(posts.iter().map(|&[top, foot]| top - foot).sum()) < 0.0 {
            posts.reverse();
        }
        // An upright box gets the numbering of `Block::cuboid`.
        let reach = |at: usize| posts[at][0].x + posts[at][0].z;
        let first = (0..4).min_by(|&one, &other| reach(one).total_cmp(&reach(other))).unwrap_or_default();
        posts.rotate_left(first);
        let exact = |along: f32| if along.abs() < 1e-7 { 0.0 } else { along };
        let vertices = std::array::from_fn(|at| posts[(8 - at) % 4][at / 4].as_vec3().to_array().map(exact));
        let mut block = Block::new(vertices, UNDRAWN);
        for (face, corners) in FACE_CORNERS.iter().enumerate() {
            let corners = corners.map(|corner| Vec3::from(vertices[corner]).as_dvec3());
            let facing = area(&corners);
            let gap = |side: &Side| corners.iter().map(|&at| side.plane.height(at).abs()).fold(0.0, f64::max);
            let sides = self.sides.iter().filter(|side| side.plane.normal.dot(facing) > 0.0);
            let nearest = sides.map(|side| (gap(side), side)).min_by(|one, other| one.0.total_cmp(&other.0));
            let on = nearest.filter(|&(gap, _)| gap <= 2.0 * SLACK * tolerance);
            on.map_or(Paint::UNDRAWN, |(_, side)| side.paint).apply(&mut block, face);
        }
        block
    }
}

use glam::Vec3;
use oxops_formats::bd1::Block;
use oxops_sim::Map;
use rand_core::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;

use super::*;

/// OpenXOPS moves each face of a block out by up to 0.01, each by its own amount. So those of a skewed block do not
/// quite meet, and a ray that comes this near an edge may go in, up to the next block.
const CRACK: f64 = 0.02;

struct Dice(Pcg32);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// From -1 to 1.
    fn number(&mut self) -> f64 {
        f64::from(self.0.next_u32() as i32) / f64::from(i32::MAX)
    }

    fn point(&mut self) -> DVec3 {
        DVec3::new(self.number(), self.number(), self.number())
    }

    fn direction(&mut self) -> DVec3 {
        self.point().try_normalize().unwrap()
    }

    /// A bevelled box, the hull of some points of a grid, or a lump.
    fn brush(&mut self, centre: DVec3) -> Brush {
        let (kind, count) = (self.0.next_u32() % 3, self.0.next_u32() % 10);
        let mut planes = Vec::new();
        if kind == 0 {
            let axes = [DVec3::X, DVec3::Y, DVec3::Z, -DVec3::X, -DVec3::Y, -DVec3::Z];
            planes.extend(axes.map(|axis| Plane::new(axis, centre + axis * 30.0)));
        }
        for _ in 0..count + 4 {
            let normal = self.direction();
            planes.push(Plane::new(normal, centre + normal * (30.0 + 15.0 * self.number())));
        }
        let made = if kind == 1 {
            let on_grid = |_| centre + (self.point() * 4.0).round() * 10.0;
            Brush::around(&(0..count + 4).map(on_grid).collect::<Vec<_>>(), paint)
        } else {
            Brush::from_planes(planes.into_iter().map(|plane| (plane, paint(plane))))
        };
        assert_ne!(made, Err(BrushError::Concave));
        let is_small = |brush: &Brush| brush.corners().all(|corner| corner.distance(centre) < 300.0);
        made.ok().filter(is_small).unwrap_or_else(|| self.brush(centre))
    }
}

fn paint(plane: Plane) -> Paint {
    Paint { texture: 1, projection: Projection::tiled(plane.normal, 40.0) }
}

fn cuboid(low: [f32; 3], high: [f32; 3]) -> Brush {
    Brush::from_block(&Block::cuboid(low, high, 1)).unwrap()
}

fn face(block: &Block, face: usize) -> [DVec3; 4] {
    block.corners(face).map(|corner| Vec3::from(corner.position).as_dvec3())
}

fn volume(block: &Block) -> f64 {
    let apex = Vec3::from(block.vertices[0]).as_dvec3();
    (0..6).map(|at| face(block, at)).map(|corners| area(&corners).dot(mean(&corners) - apex) / 3.0).sum()
}

/// How near a line comes to any drawn edge.
fn nearest_edge(blocks: &[Block], point: DVec3, way: DVec3) -> f64 {
    let faces = blocks.iter().flat_map(|block| (0..6).map(move |at| (block, at)));
    let drawn = faces.filter(|&(block, at)| block.faces[at].texture != UNDRAWN);
    let gaps = drawn.map(|(block, at)| {
        let corners = face(block, at).map(|corner| (corner - point).cross(way));
        let gap = |(from, to): (DVec3, DVec3)| {
            from.lerp(to, (from.dot(from - to) / (from - to).dot(from - to)).clamp(0.0, 1.0)).length()
        };
        edges(&corners).map(gap).fold(f64::MAX, f64::min)
    });
    gaps.fold(f64::MAX, f64::min)
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, share: f64) {
    assert!((found - wanted).abs() <= share * wanted, "{found} is not {wanted}");
}

#[test]
fn the_blocks_of_any_brush_are_solid_and_fill_its_space_and_show_its_pictures() {
    // A ray of the last finds a crack.
    for seed in (0..150).chain([2109]) {
        let mut dice = Dice::new(seed);
        let centre = dice.point() * [0.0, 300.0, 3000.0][seed as usize % 3];
        let brush = dice.brush(centre);
        let blocks = brush.to_blocks();
        assert_eq!(blocks.iter().find(|block| fault(block).is_some()), None, "seed {seed}");
        assert_near(blocks.iter().map(volume).sum(), brush.volume(), 1e-3);

        let mut drawn = 0.0;
        for (block, at) in blocks.iter().flat_map(|block| (0..6).map(move |at| (block, at))) {
            if block.faces[at].texture != UNDRAWN {
                drawn += area(&face(block, at)).length();
                let is_laid = |side: &Side| {
                    let mut corners = block.corners(at).into_iter().zip(face(block, at));
                    corners.all(|(corner, place)| {
                        side.plane.height(place).abs() < 0.05
                            && side.paint.projection.uv(place).distance(corner.uv.into()) < 1e-4
                    })
                };
                assert!(brush.sides().iter().any(is_laid), "seed {seed}");
            }
        }
        assert!(drawn > 0.998 * brush.sides().iter().map(Side::area).sum::<f64>(), "seed {seed}");

        let map = Map::new(blocks.iter().map(|block| block.vertices.map(Vec3::from)));
        let middle = mean(&brush.vertices());
        for _ in 0..60 {
            let point = middle + dice.point() * 45.0;
            let height = brush.sides().iter().map(|side| side.plane.height(point)).fold(f64::MIN, f64::max);
            assert!(height.abs() < 0.05 || map.contains(point.as_vec3()) == (height < 0.0), "seed {seed}");
            if height > 0.05 {
                let way = (middle - point).try_normalize().unwrap();
                let hit = map.cast(point.as_vec3(), way.as_vec3(), 200.0).expect("a ray is stopped");
                let met = point + way * f64::from(hit.distance);
                let depth = brush.sides().iter().map(|side| side.plane.height(met)).fold(f64::MIN, f64::max);
                let is_in_a_crack = || depth < 0.0 && nearest_edge(&blocks, point, way) < CRACK;
                assert!(
                    depth.abs() < 0.05 || is_in_a_crack(),
                    "seed {seed}: a ray ends {depth} from the surface"
                );
            }
        }
    }
}

#[test]
fn clipping_and_subtracting_keep_the_volume() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let (brush, aside) = (dice.brush(DVec3::ZERO), dice.point() * 30.0);
        let plane = Plane::new(dice.direction(), dice.point() * 20.0);
        let halves = [plane, plane.flipped()].map(|plane| brush.clip(plane, paint(plane)));
        assert_near(halves.iter().flatten().map(Brush::volume).sum(), brush.volume(), 1e-3);

        let cutter = dice.brush(aside);
        let pieces = brush.subtract(&cutter);
        let common = brush.intersect(&cutter).map_or(0.0, |common| common.volume());
        assert_near(pieces.iter().map(Brush::volume).sum::<f64>() + common, brush.volume(), 1e-3);
        let blocks: Vec<_> = pieces.iter().flat_map(Brush::to_blocks).collect();
        assert_near(blocks.iter().map(volume).sum::<f64>() + common, brush.volume(), 2e-3);
        assert!(pieces.iter().all(|piece| !cutter.contains(mean(&piece.vertices()))), "seed {seed}");
    }
}

#[test]
fn simple_solids_take_few_blocks() {
    let block = Block::cuboid([-10.0, 0.0, 5.0], [30.0, 20.0, 15.0], 3);
    let brush = Brush::from_block(&block).unwrap();
    assert_eq!(brush.to_blocks(), [block]);
    let by_planes = Brush::from_planes(brush.sides().iter().map(|side| (side.plane, side.paint))).unwrap();
    assert_eq!(by_planes.to_blocks()[0].vertices, block.vertices);

    let count = |points: &[DVec3]| Brush::around(points, paint).unwrap().to_blocks().len();
    let corners = block.vertices.map(|corner| Vec3::from(corner).as_dvec3());
    assert_eq!(count(&corners[2..]), 1, "a wedge");
    assert_eq!(count(&[0, 4, 5, 7].map(|at| corners[at])), 1, "a tetrahedron");
    assert_eq!(count(&corners[3..]), 2, "a pyramid");
    for axis in [DVec3::Y, DVec3::new(0.48, 0.6, 0.64)] {
        let one = axis.cross(DVec3::X).try_normalize().unwrap();
        let rim = (0..12).map(|at| (f64::from(at) * std::f64::consts::TAU / 12.0).sin_cos());
        let rim = rim.map(|(sin, cos)| (one * cos + axis.cross(one) * sin) * 20.0);
        assert_eq!(
            count(&rim.flat_map(|foot| [foot, foot + axis * 50.0]).collect::<Vec<_>>()),
            5,
            "a cylinder"
        );
    }
}

#[test]
fn an_opening_leaves_four_boxes_that_merge_into_the_wall() {
    let wall = cuboid([0.0; 3], [100.0, 40.0, 5.0]);
    let pieces = wall.subtract(&cuboid([20.0, 10.0, -5.0], [40.0, 30.0, 10.0]));
    assert_eq!(pieces.iter().map(|piece| piece.to_blocks().len()).collect::<Vec<_>>(), [1; 4]);
    assert_eq!(Brush::merge(&pieces).unwrap().to_blocks()[0].vertices, wall.to_blocks()[0].vertices);
    assert_eq!(wall.subtract(&cuboid([100.0, 0.0, 0.0], [120.0, 40.0, 5.0])), [wall]);
}

#[test]
fn what_is_no_convex_solid_is_refused() {
    let sides = cuboid([0.0; 3], [10.0; 3]).sides;
    let planes = || sides.iter().map(|side| (side.plane, side.paint));
    assert_eq!(Brush::from_planes(planes().skip(1)), Err(BrushError::Open));
    let opposed = (sides[0].plane.flipped(), Paint::UNDRAWN);
    assert_eq!(Brush::from_planes(planes().chain([opposed])), Err(BrushError::Empty));
    assert_eq!(Brush::from_planes(std::iter::repeat(opposed)), Err(BrushError::TooManySides));
    let polygons: Vec<_> = sides.iter().map(|side| (side.corners.clone(), side.paint)).collect();
    assert_eq!(Brush::from_polygons(&polygons[1..]), Err(BrushError::Open));
    assert_eq!(Brush::from_polygons(&polygons[..1]), Err(BrushError::Empty));
    assert_eq!(Brush::from_polygons(&[]), Err(BrushError::Empty));
}

#[test]
fn a_corner_past_the_diagonal_is_a_fault_but_gentle_terrain_is_not() {
    let floor = Block::cuboid([0.0, -5.0, 0.0], [100.0, 0.0, 100.0], 0);
    for corner in 0..4 {
        let moved = |ends: &[usize], share: f32| {
            let mut block = floor;
            for end in ends {
                let [from, to] = [corner, (corner + 2) % 4].map(|at| Vec3::from(floor.vertices[at + end]));
                block.vertices[corner + end] = from.lerp(to, share).into();
            }
            block
        };
        assert_eq!(fault(&moved(&[0, 4], 0.5)), None);
        assert_eq!(fault(&moved(&[0, 4], 0.55)), Some(Fault::Concave));
        assert_eq!(Brush::from_block(&moved(&[0, 4], 0.55)), Err(BrushError::Concave));
        assert!(fault(&moved(&[0], 0.55)).is_some());
        let mut terrain = floor;
        terrain.vertices[corner][1] += 5.0;
        assert_eq!(fault(&terrain), None);
    }
}

//! Making the mesh from a world's blocks.

mod carve;
mod leaps;
mod polygon;
mod solid;
mod stitch;

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::groups::Placement;
use oxops_sim::{Block, Dummy, Layers, Map, World};

use self::carve::Part;
use self::leaps::Stuntman;
use self::solid::Solid;
use super::boxes::BoxTree;
use super::carriers::Carrier;
use super::mesh::{Link, Mesh, Way};
use super::movers::{Movers, Stray};
use super::regions::Regions;

/// The highest step that is taken without a jump.
const STEP: f32 = 3.25;
/// The work that each stage may take, in units of about one test of a polygon: for any map, for each block, and at most.
const WORK: [usize; 3] = [6_000_000, 2500, 40_000_000];
/// The most blocks, with each pose of a group counted.
const MAX_BODIES: usize = 2 * Map::MAX_BLOCKS;

/// The work that is left.
struct Budget(usize);

impl Budget {
    /// Returns whether any is left.
    fn spend(&mut self, work: usize) -> bool {
        self.0 = self.0.saturating_sub(work);
        self.0 > 0
    }
}

pub(super) fn build(world: &World, strays: &[Stray]) -> Mesh {
    let mut mesh =
        Mesh { movers: Movers::of(world, strays), carriers: Carrier::all_of(world), ..Mesh::default() };
    let (bodies, closed) = bodies(world, &mesh);
    let mut budgets = [(); 3].map(|()| Budget((WORK[0] + WORK[1] * bodies.len()).min(WORK[2])));
    let tree = BoxTree::new(bodies.iter().map(|(solid, _)| (solid.min, solid.max)));
    let [carving, stitching, leaping] = &mut budgets;

    carve::carve(&mut mesh, (&bodies, &tree), world.allows_crouching(), carving);
    mesh.tree = BoxTree::new((0..mesh.cells.len() as u32).map(|cell| mesh.bounds(cell)));
    let (walks, rims) = stitch::stitch(&mesh, stitching);
    add_links(&mut mesh, walks);
    mesh.regions = Regions::grow(&mut mesh);

    let mut links = rides(&mesh);
    let mut stuntman = Stuntman {
        mesh: &mesh,
        map: &closed,
        dummy: Dummy::new(&closed),
        budget: leaping,
        bodies: &tree,
        stack: 0,
    };
    (0..mesh.carriers.len() as u16).for_each(|carrier| stuntman.flights(carrier, &mut links));
    stuntman.leaps(&rims, &mut links);
    add_links(&mut mesh, links);
    mesh.regions = std::mem::take(&mut mesh.regions).joined(&mesh);

    mesh.is_partial = bodies.len() >= MAX_BODIES || budgets.iter().any(|budget| budget.0 == 0);
    let bits = mesh.cells.iter().flat_map(|cell| cell.centre.to_array()).map(f32::to_bits);
    mesh.stamp = bits.fold(mesh.links.len() as u32, super::mix);
    mesh
}

/// All that is in anybody's way, and a map of it with every group closed.
fn bodies(world: &World, mesh: &Mesh) -> (Vec<(Solid, Part)>, Map) {
    let (mut bodies, mut closed) = (Vec::new(), Vec::new());
    for (number, block) in (0..).zip(world.map().blocks()).take(Map::MAX_BLOCKS) {
        if world.group_of(number).is_none() {
            bodies.extend(Solid::of(block, &Placement::default()).map(|solid| (solid, Part::Fixed)));
            closed.push(*block.corners());
        }
    }
    for (group, mover) in world.groups().iter().zip(&mesh.movers.groups) {
        for number in group.blocks().filter(|_| group.plan().layers().contains(Layers::PEOPLE)) {
            // The map's own block has the normals of wherever the group is now.
            let block = Block::new(*world.map().blocks()[number as usize].corners());
            for (pose, placement) in (0..).zip(&mover.poses).take(MAX_BODIES.saturating_sub(bodies.len())) {
                let part = Part::Moving { group: group.id().0, pose };
                bodies.extend(Solid::of(&block, placement).map(|solid| (solid, part)));
            }
            closed.push(*block.corners());
        }
    }
    let zones = (0..)
        .zip(&mesh.carriers)
        .filter(|(_, it)| it.is_mapped())
        .map(|(number, it)| (Solid::cuboid(it.min, it.max), Part::Zone(number)));
    bodies.extend(zones);
    (bodies, Map::new(closed))
}

fn add_links(mesh: &mut Mesh, links: Vec<Link>) {
    mesh.links.extend(links);
    mesh.links.sort_by_key(|link| link.from);
    let mut next = 0;
    for (number, cell) in (0..).zip(&mut mesh.cells) {
        let count = mesh.links[next as usize..].iter().take_while(|link| link.from == number).count() as u32;
        cell.links = next..next + count;
        next += count;
    }
}

/// From each roomy cell of a group to the same place in its other poses.
fn rides(mesh: &Mesh) -> Vec<Link> {
    let mut links = Vec::new();
    for (from, cell) in (0..).zip(&mesh.cells) {
        let Some(need) = mesh.tag(from).needs.iter().find(|need| need.poses.is_power_of_two()) else {
            continue;
        };
        let (poses, own) = (&mesh.movers.groups[usize::from(need.group)].poses, need.poses.ilog2() as usize);
        let is_roomy =
            mesh.edges(from).all(|(a, b)| (b - a).perp_dot(cell.centre.xz() - a) > 1.5 * a.distance(b));
        for (pose, placement) in poses.iter().enumerate().filter(|&(pose, _)| is_roomy && pose != own) {
            let Some(rest) = poses.get(own).map(|own| own.undo(cell.centre)) else { continue };
            let is_there =
                |it| mesh.tag(it).needs.iter().any(|it| (it.group, it.poses) == (need.group, 1 << pose));
            let is_level = placement.turn(Vec3::Y).y > 0.9;
            if let Some(end) = mesh.locate(placement.apply(rest), 1.0, is_there).filter(|_| is_level) {
                let ends = [cell.centre, end.position];
                links.push(Link { from, to: end.cell, way: Way::Ride(need.group), ends, toll: 60.0 });
            }
        }
    }
    links
}

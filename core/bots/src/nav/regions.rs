//! The upper level of the mesh: regions, in each of which every cell can be walked to from every other.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::Vec3;

use super::mesh::{Link, Mesh, Way};

const MAX_CELLS: usize = 48;
/// No cell's centre is further than this from that of the first.
const RADIUS: f32 = 130.0;
const NONE: u32 = u32::MAX;

pub(super) struct Region {
    /// The cell in the middle of it.
    pub(super) hub: u32,
    pub(super) area: f32,
    /// The area of all that is joined to it with no leap.
    pub(super) island: f32,
}

/// The best link of one kind from a region to another.
#[derive(Clone, Copy)]
struct Road {
    other: u32,
    link: u32,
    /// From hub to hub.
    length: f32,
}

#[derive(Default)]
pub(super) struct Regions {
    pub(super) all: Vec<Region>,
    /// For each region, the roads that leave it, and those that arrive.
    roads: [Vec<Vec<Road>>; 2],
}

/// Which way a [`Field`] measures.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Direction {
    From,
    To,
}

/// For each region, the cost of going between it and one region, and its neighbour on that side.
pub(super) type Field = Vec<(f32, u32)>;

impl Regions {
    /// Gives every cell a region. The mesh has only the links for walking yet.
    pub(super) fn grow(mesh: &mut Mesh) -> Self {
        mesh.cells.iter_mut().for_each(|cell| cell.region = NONE);
        let (mut all, mut members) = (Vec::new(), Vec::new());
        for seed in 0..mesh.cells.len() as u32 {
            if mesh.cell(seed).region != NONE {
                continue;
            }
            let (region, tag, origin) = (all.len() as u32, mesh.cell(seed).tag, mesh.cell(seed).centre);
            members.clear();
            members.push(seed);
            mesh.cells[seed as usize].region = region;
            let mut done = 0;
            while let Some(&member) = members.get(done) {
                done += 1;
                for link in mesh.cell(member).links.clone() {
                    let next = mesh.links[link as usize].to;
                    let cell = &mut mesh.cells[next as usize];
                    let is_near = members.len() < MAX_CELLS && cell.centre.distance(origin) < RADIUS;
                    // A splinter would make a region of next to nothing.
                    if cell.region == NONE
                        && cell.tag == tag
                        && (is_near || (cell.area < 30.0 && members.len() < 4 * MAX_CELLS))
                    {
                        cell.region = region;
                        members.push(next);
                    }
                }
            }
            let cells = members.iter().map(|&member| mesh.cell(member));
            let area: f32 = cells.clone().map(|cell| cell.area).sum();
            let middle = cells.fold(Vec3::ZERO, |sum, cell| sum + cell.centre * (cell.area / area));
            let remoteness = |member: &u32| mesh.cell(*member).centre.distance(middle).to_bits();
            all.push(Region {
                hub: members.iter().copied().min_by_key(remoteness).unwrap_or(seed),
                area,
                island: 0.0,
            });
        }
        Self { all, roads: Default::default() }
    }

    /// With the roads of all the mesh's links.
    #[must_use]
    pub(super) fn joined(mut self, mesh: &Mesh) -> Self {
        let hub = |region: u32| mesh.cell(self.all[region as usize].hub).centre;
        let mut roads = Vec::new();
        for (number, link) in (0u32..).zip(&mesh.links) {
            let (from, to) = (mesh.cell(link.from).region, mesh.cell(link.to).region);
            if from != to {
                let [start, end] = link.passage(hub(from), Some(hub(to)));
                let length = hub(from).distance(start) + link.length() + end.distance(hub(to));
                roads.push((from, to, link.way, (length + link.toll).to_bits(), number, length));
            }
        }
        roads.sort_unstable_by_key(|it| (it.0, it.1, it.2, it.3, it.4));
        roads.dedup_by_key(|it| (it.0, it.1, it.2));
        self.roads = [(); 2].map(|()| vec![Vec::new(); self.all.len()]);
        for (from, to, _, _, link, length) in roads {
            self.roads[0][from as usize].push(Road { other: to, link, length });
            self.roads[1][to as usize].push(Road { other: from, link, length });
        }
        self.measure_islands(mesh);
        self
    }

    fn measure_islands(&mut self, mesh: &Mesh) {
        let (mut is_seen, mut members) = (vec![false; self.all.len()], Vec::new());
        for seed in 0..self.all.len() {
            members.clear();
            members.extend((!std::mem::replace(&mut is_seen[seed], true)).then_some(seed));
            let mut done = 0;
            while let Some(&member) = members.get(done) {
                done += 1;
                let walks =
                    self.roads[0][member].iter().filter(|it| mesh.links[it.link as usize].way == Way::Walk);
                let others = walks.map(|road| road.other as usize);
                members.extend(others.filter(|&other| !std::mem::replace(&mut is_seen[other], true)));
            }
            let island = members.iter().map(|&member| self.all[member].area).sum();
            members.iter().for_each(|&member| self.all[member].island = island);
        }
    }

    /// Dijkstra's search from a region, or backward to it. `toll` is infinite for a link that cannot be taken.
    pub(super) fn field(
        &self,
        mesh: &Mesh,
        region: u32,
        direction: Direction,
        toll: impl Fn(&Link) -> f32,
    ) -> Field {
        let mut field = vec![(f32::INFINITY, NONE); self.all.len()];
        field[region as usize] = (0.0, region);
        let mut open = BinaryHeap::from([Reverse((0u32, region))]);
        while let Some(Reverse((bits, here))) = open.pop() {
            let cost = field[here as usize].0;
            for road in
                self.roads[direction as usize][here as usize].iter().filter(|_| cost.to_bits() == bits)
            {
                let total = cost + road.length + toll(&mesh.links[road.link as usize]);
                if total < field[road.other as usize].0 {
                    field[road.other as usize] = (total, here);
                    open.push(Reverse((total.to_bits(), road.other)));
                }
            }
        }
        field
    }
}

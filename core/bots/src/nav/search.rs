//! Searches from cell to cell. A long way is found among the regions, and only its next stretch among the cells.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use glam::Vec3;

use super::mesh::Spot;
use super::regions::Direction;
use super::{Navigation, lock};

/// A goal this near is first looked for with no help from the regions, among so many cells.
const NEAR: (f32, usize) = (200.0, 100);
/// About how much of a long way is found at once.
const STRETCH: f32 = 420.0;
const MAX_CELLS: usize = 1500;
/// A way this long is likely to be over a few vast cells, of which regions give a poor idea.
const VAST: f32 = 5000.0;
/// How much more the way ahead counts than the way behind. It makes a search quick, and a way a little longer.
const HASTE: f32 = 1.15;

#[derive(Clone, Copy, Default)]
struct Node {
    /// Twice the number of the last search that came here, and one more once that was done with it.
    visit: u32,
    /// By which it came.
    link: u32,
    cost: f32,
    /// Where.
    entry: Vec3,
}

/// Working space. What a search leaves in it never affects another.
#[derive(Default)]
pub(super) struct Scratch {
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u32, u32)>>,
    visit: u32,
}

/// The cells through which a way leads.
pub(super) struct Corridor {
    /// Each link, with where the search came out of it.
    pub(super) links: Vec<(u32, Vec3)>,
    pub(super) end: Spot,
}

impl Navigation {
    /// A* towards a place or, with none, Dijkstra's search. `visit` is given each cell's entry and its cost, in
    /// turn, and may break off with or without the corridor that leads there.
    pub(super) fn search(
        &self,
        from: Spot,
        toward: Option<Vec3>,
        mut visit: impl FnMut(Spot, f32) -> ControlFlow<bool>,
    ) -> Option<Corridor> {
        let (mesh, scratch) = (self.mesh(), &mut *lock(&self.atlas.scratch));
        if scratch.nodes.is_empty() || scratch.visit > u32::MAX - 4 {
            (scratch.nodes, scratch.visit) = (vec![Node::default(); mesh.cells.len()], 0);
        }
        scratch.visit += 2;
        let (seen, nodes, open) = (scratch.visit, &mut scratch.nodes, &mut scratch.open);
        nodes[from.cell as usize] = Node { visit: seen, link: u32::MAX, cost: 0.0, entry: from.position };
        open.clear();
        open.push(Reverse((0, from.cell)));
        while let Some(Reverse((_, cell))) = open.pop() {
            let node = nodes[cell as usize];
            if node.visit != seen {
                continue;
            }
            nodes[cell as usize].visit = seen + 1;
            let end = Spot { cell, position: node.entry };
            if let ControlFlow::Break(is_found) = visit(end, node.cost) {
                let before = |node: &Node| Some(nodes[mesh.links.get(node.link as usize)?.from as usize]);
                let way =
                    std::iter::successors(is_found.then_some(node), before).filter(|it| it.link != u32::MAX);
                let mut links: Vec<_> = way.map(|node| (node.link, node.entry)).collect();
                links.reverse();
                return is_found.then_some(Corridor { links, end });
            }
            for (number, link) in mesh.cell(cell).links.clone().zip(mesh.links_of(cell)) {
                let next = &mut nodes[link.to as usize];
                if next.visit == seen + 1 {
                    continue;
                }
                let [exit, entry] = link.passage(node.entry, toward);
                let cost = node.cost + node.entry.distance(exit) + link.length() + self.toll(link);
                let ahead = |from: Vec3| toward.map_or(0.0, |goal| from.distance(goal));
                if cost.is_finite()
                    && (next.visit != seen || cost + ahead(entry) < next.cost + ahead(next.entry))
                {
                    *next = Node { visit: seen, link: number, cost, entry };
                    open.push(Reverse(((cost + HASTE * ahead(entry)).to_bits(), link.to)));
                }
            }
        }
        None
    }

    fn seek(
        &self,
        from: Spot,
        toward: Vec3,
        mut cells: usize,
        is_end: impl Fn(u32) -> bool,
    ) -> Option<Corridor> {
        self.search(from, Some(toward), |spot, _| {
            cells = cells.saturating_sub(1);
            let is_found = is_end(spot.cell);
            if is_found || cells == 0 { ControlFlow::Break(is_found) } else { ControlFlow::Continue(()) }
        })
    }

    /// The way to a spot or, if that is far, its next stretch.
    pub(super) fn corridor(&self, from: Spot, to: Spot) -> Option<Corridor> {
        let mesh = self.mesh();
        let whole =
            |cells| Some(Corridor { end: to, ..self.seek(from, to.position, cells, |it| it == to.cell)? });
        if from.position.distance(to.position) < NEAR.0
            && let Some(corridor) = whole(NEAR.1)
        {
            return Some(corridor);
        }
        let (start, goal) = (mesh.cell(from.cell).region, mesh.cell(to.cell).region);
        let field = self.field(goal, Direction::To);
        let total = Some(field[start as usize].0).filter(|total| total.is_finite())?;
        if (mesh.cells.len() <= MAX_CELLS || from.position.distance(to.position) > VAST)
            && let Some(corridor) = whole(MAX_CELLS)
        {
            return Some(corridor);
        }
        let hub = |region: u32| mesh.cell(mesh.regions.all[region as usize].hub);
        let next = |region: u32| field[region as usize].1;
        [(STRETCH, MAX_CELLS), (0.0, usize::MAX)].into_iter().find_map(|(stretch, cells)| {
            let mut stop = next(start);
            while stop != goal && (total - field[stop as usize].0 < stretch || !self.is_plain(hub(stop).tag))
            {
                stop = next(stop);
            }
            if stop == goal || (stretch > 0.0 && next(stop) == goal) {
                return whole(cells);
            }
            // Any region that is as near to the goal will do, so crowds keep their breadth.
            let is_end = |cell: u32| {
                let cell = mesh.cell(cell);
                field[cell.region as usize].0 <= field[stop as usize].0 && self.is_plain(cell.tag)
            };
            self.seek(from, hub(stop).centre, cells, is_end)
        })
    }

    pub(super) fn connects(&self, from: Spot, to: Spot) -> bool {
        let [from, to] = [from, to].map(|spot| self.mesh().cell(spot.cell).region);
        from == to || self.field(to, Direction::To)[from as usize].0.is_finite()
    }

    /// The nearest to a point that one can get from a spot.
    pub(super) fn closest(&self, from: Spot, to: Vec3) -> Spot {
        let mesh = self.mesh();
        let field = self.field(mesh.cell(from.cell).region, Direction::From);
        let is_wanted =
            |cell| field[mesh.cell(cell).region as usize].0.is_finite() && self.is_plain(mesh.cell(cell).tag);
        mesh.locate(to, 256.0, is_wanted).unwrap_or_else(|| {
            let hubs = mesh.regions.all.iter().map(|region| region.hub).filter(|&hub| is_wanted(hub));
            let nearest = hubs.min_by_key(|&hub| mesh.cell(hub).centre.distance(to).to_bits());
            nearest.map_or(from, |cell| Spot { cell, position: mesh.cell(cell).centre })
        })
    }
}

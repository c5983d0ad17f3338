//! Which things are near enough to be worth testing against the frustum, so that a frame of a huge mission
//! costs what is round the camera.

use glam::Vec3;
use oxops_sim::{Id, Pool};

/// A pool with no more slots than this is quicker to go through than to search.
const FEW: usize = 256;
const CELL_SIZE: f32 = 256.0;
/// The cells along each side. They wrap round, so the world has no edge.
const SIDE: i64 = 64;
const END: u32 = u32::MAX;

/// The slots of a pool, listed by where their things were in the last tick.
#[derive(Default)]
pub(super) struct Places {
    /// The highest slot in each cell. Empty for a pool of few.
    heads: Vec<u32>,
    /// For each slot, the next lower one in its cell.
    links: Vec<u32>,
}

fn line(at: f32) -> i64 {
    // The offset makes truncation round down wherever maps are.
    i64::from((at / CELL_SIZE + 65_536.0) as i32)
}

fn cell(column: i64, row: i64) -> usize {
    (row.rem_euclid(SIDE) * SIDE + column.rem_euclid(SIDE)) as usize
}

impl Places {
    pub(super) fn reset(&mut self, slots: usize) {
        self.heads.clear();
        if slots > FEW {
            self.heads.resize((SIDE * SIDE) as usize, END);
            self.links.resize(slots, END);
        }
    }

    pub(super) fn insert(&mut self, slot: usize, at: Vec3) {
        if !self.heads.is_empty() {
            self.links[slot] = std::mem::replace(&mut self.heads[cell(line(at.x), line(at.z))], slot as u32);
        }
    }

    /// Lists, ascending, at least the slots whose things are in a box. Without a box, or if the pool no longer has
    /// the `slots` that it had, that is all of them.
    pub(super) fn gather(&self, slots: usize, within: Option<(Vec3, Vec3)>, Slots(found): &mut Slots) {
        found.clear();
        found.reserve(slots);
        let Some((min, max)) = within.filter(|_| !self.heads.is_empty() && self.links.len() == slots) else {
            return found.extend(0..slots as u32);
        };
        let lines = |from: f32, to: f32| (line(from)..=line(to)).take(SIDE as usize);
        for row in lines(min.z, max.z) {
            for column in lines(min.x, max.x) {
                let mut slot = self.heads[cell(column, row)];
                while slot != END {
                    found.push(slot);
                    slot = self.links[slot as usize];
                }
            }
        }
        found.sort_unstable();
    }
}

/// Some slots of a pool.
#[derive(Default)]
pub(super) struct Slots(Vec<u32>);

impl Slots {
    /// What is in them, in slot order.
    pub(super) fn of<'a, T>(&'a self, pool: &'a Pool<T>) -> impl Iterator<Item = (Id<T>, &'a T)> + Clone {
        self.0.iter().filter_map(|&slot| pool.id_at(slot as usize).zip(pool.at(slot as usize)))
    }
}

/// What may be in view in this frame.
#[derive(Default)]
pub(super) struct Nearby {
    pub(super) humans: Slots,
    pub(super) pickups: Slots,
    pub(super) props: Slots,
}

#[cfg(test)]
mod tests {
    use glam::vec3;

    use super::*;

    #[test]
    fn a_search_finds_what_a_plain_scan_does_and_little_else() {
        let spiral = |n: usize| vec3((n as f32).cos(), 0.0, (n as f32).sin()) * 4.0 * n as f32;
        let things: Vec<Vec3> = (0..3000).map(spiral).collect();
        let (mut places, mut found) = (Places::default(), Slots::default());
        places.reset(things.len());
        things.iter().enumerate().for_each(|(slot, &at)| places.insert(slot, at));
        for (centre, reach) in things.iter().step_by(37).flat_map(|&at| [(at, 0.0), (at, 900.0), (at, 3e4)]) {
            places.gather(things.len(), Some((centre - reach, centre + reach)), &mut found);
            assert!(reach > 1000.0 || found.0.len() < things.len() / 5);
            let is_near = |&slot: &u32| (things[slot as usize] - centre).abs().max_element() <= reach;
            found.0.retain(is_near);
            assert_eq!(found.0, (0..3000).filter(is_near).collect::<Vec<_>>());
        }
    }
}

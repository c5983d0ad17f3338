//! Living humans keep each other at arm's length.

use std::ops::ControlFlow;

use glam::Vec3;

use crate::World;
use crate::math::{flat_length_squared, split};
use crate::proxies::{Proxies, Traits};
use crate::world::CLASSIC_HUMANS;

/// Twice the radius of a human.
const DISTANCE: f32 = 5.0;
const HEIGHT: f32 = 19.5;

impl World {
    pub(crate) fn push_humans_apart(&mut self) {
        let mut ledgers = std::mem::take(&mut self.scratch.push_ledgers);
        let proxies = &self.scratch.proxies;
        let entries = proxies.standing.len();
        let cores = self.cores_for(entries);
        cores.each(ledgers.open(&cores).iter_mut().enumerate(), |(part, ledger)| {
            for entry in (part * cores.part) as u32..entries.min((part + 1) * cores.part) as u32 {
                if overlapping(proxies, entry, |_| ControlFlow::Break(())).is_break() {
                    ledger.defer(entry);
                }
            }
        });
        ledgers.settle(self, Self::push_from);
        self.scratch.push_ledgers = ledgers;
    }

    fn push_from(&mut self, entry: u32) {
        let (humans, proxies, partners) =
            (&mut self.state.humans, &self.scratch.proxies, &mut self.scratch.humans);
        let me = proxies.by_slot[proxies.standing.item(entry).0 as usize];
        if !humans[me.id].is_alive() {
            return;
        }
        partners.clear();
        let _ = overlapping(proxies, entry, |slot| {
            let other = &proxies.by_slot[slot as usize];
            if other.is(Traits::ALIVE) && humans[other.id].is_alive() {
                partners.push(other.id);
            }
            // No classic mission gets here. It keeps a heap of thousands from costing their square.
            if partners.len() < CLASSIC_HUMANS as usize {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        // Sums are rounded, so the order of the pairs matters.
        partners.sort_unstable_by_key(|other| other.slot());
        let mut velocity = humans[me.id].velocity;
        for &other in partners.iter() {
            let other = &mut humans[other];
            let (away, distance) = split((me.feet - other.position).with_y(0.0));
            let push = if distance > 0.0 { away } else { Vec3::X } * ((DISTANCE - distance) / 2.0);
            other.velocity -= push;
            velocity += push;
        }
        humans[me.id].velocity = velocity;
    }
}

/// Visits the higher slots whose humans overlap the one of an entry in the grid.
#[inline(always)]
fn overlapping(
    proxies: &Proxies,
    entry: u32,
    mut visit: impl FnMut(u32) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (_, here) = proxies.standing.item(entry);
    proxies.standing.visit_from(entry + 1, here - DISTANCE, here + DISTANCE, |(slot, there)| {
        let overlaps = flat_length_squared(here - there) < DISTANCE * DISTANCE
            && here.y < there.y + HEIGHT
            && here.y + HEIGHT > there.y;
        if overlaps { visit(slot) } else { ControlFlow::Continue(()) }
    })
}

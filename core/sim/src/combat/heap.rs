//! Finding whom a bullet hits in a heap.
//!
//! Thousands can stand on one spot, where no grid tells them apart. So they are put in a tree of bounding boxes, and a
//! point that hits nobody costs a few tests however many it misses.

use glam::{Vec3, Vec3A};

use super::zones::ZONES;
use crate::HumanId;
use crate::map::Bounds;
use crate::proxies::{Proxy, Traits};

const LEAF: usize = 8;

/// What is known of some humans together.
#[derive(Clone, Copy)]
struct Node {
    feet: Bounds,
    deepest_crouch: f32,
    /// Their team, if they have only one.
    team: Option<i8>,
}

impl Node {
    fn of(proxy: &Proxy) -> Self {
        let feet = Bounds::new(proxy.feet, proxy.feet);
        Self { feet, deepest_crouch: proxy.crouch_depth(), team: Some(proxy.team) }
    }

    fn with(self, other: Self) -> Self {
        Self {
            feet: Bounds { min: self.feet.min.min(other.feet.min), max: self.feet.max.max(other.feet.max) },
            deepest_crouch: self.deepest_crouch.max(other.deepest_crouch),
            team: self.team.filter(|_| self.team == other.team),
        }
    }
}

/// The living. Node `n` has the nodes `2n + 1` and `2n + 2` for the two halves of its members.
#[derive(Clone)]
pub(crate) struct Heap {
    members: Vec<Proxy>,
    nodes: Vec<Option<Node>>,
}

impl Heap {
    pub(crate) fn new(proxies: &[Proxy]) -> Self {
        let can_be_hit =
            |proxy: &&Proxy| proxy.is(Traits::ALIVE) && proxy.is(Traits::STANDING) && proxy.feet.is_finite();
        let mut members: Vec<Proxy> = proxies.iter().filter(can_be_hit).copied().collect();
        let mut nodes = vec![None; 2 * members.len().div_ceil(LEAF).next_power_of_two()];
        split(&mut nodes, 0, &mut members);
        Self { members, nodes }
    }

    /// Adds those in whose bodies a point is, but for one team.
    pub(super) fn hit_at(&self, point: Vec3, spared: Option<i8>, found: &mut Vec<HumanId>) {
        self.search(0, &self.members, (point, spared), found);
    }

    fn search(
        &self,
        index: usize,
        members: &[Proxy],
        (point, spared): (Vec3, Option<i8>),
        found: &mut Vec<HumanId>,
    ) {
        let may_be_hit = |node: &Node| {
            (spared.is_none() || node.team != spared)
                && ZONES.iter().any(|zone| zone.may_contain(&node.feet, node.deepest_crouch, point))
        };
        if !self.nodes[index].as_ref().is_some_and(may_be_hit) {
            return;
        }
        if members.len() <= LEAF {
            let is_hit = |it: &&Proxy| {
                Some(it.team) != spared
                    && ZONES.iter().any(|zone| zone.contains(it.feet, it.crouch_depth(), point))
            };
            return found.extend(members.iter().filter(is_hit).map(|it| it.id));
        }
        let (low, high) = members.split_at(members.len() / 2);
        self.search(2 * index + 1, low, (point, spared), found);
        self.search(2 * index + 2, high, (point, spared), found);
    }
}

/// Fills in a node and those below it, halving the members along the longest side of their box.
fn split(nodes: &mut [Option<Node>], index: usize, members: &mut [Proxy]) {
    nodes[index] = members.iter().map(Node::of).reduce(Node::with);
    if let Some(Node { feet, .. }) = nodes[index].filter(|_| members.len() > LEAF) {
        let (axis, half) = (Vec3A::max_position(feet.max - feet.min), members.len() / 2);
        members.select_nth_unstable_by(half, |a, b| a.feet[axis].total_cmp(&b.feet[axis]));
        let (low, high) = members.split_at_mut(half);
        split(nodes, 2 * index + 1, low);
        split(nodes, 2 * index + 2, high);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Human;
    use crate::tests::strategies::seeded;

    fn place(width: f32, heights: std::ops::Range<f32>) -> impl Strategy<Value = Vec3> {
        let aside = || prop_oneof![Just(0.0f32), -width..width];
        (aside(), prop_oneof![Just(0.0f32), heights], aside()).prop_map(Vec3::from)
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_point_hits_whom_it_does_in_a_plain_scan(
            humans in prop::collection::vec((place(6.0, -5.0..5.0), 0..2i8, 0..=4u8, 0..5i32), 0..200),
            points in prop::collection::vec((place(8.0, -6.0..27.0), prop::option::of(0..2i8)), 30),
        ) {
            let proxies: Vec<_> = (0..).zip(humans).map(|(slot, (position, team, crouch, hp))| {
                Proxy::of(HumanId::from_bits(slot), &Human { position, team, crouch, hp, ..Human::default() })
            }).collect();
            let heap = Heap::new(&proxies);
            for (point, spared) in points {
                let mut found = Vec::new();
                heap.hit_at(point, spared, &mut found);
                found.sort_unstable_by_key(|id| id.slot());
                let is_hit = |it: &&Proxy| ZONES.iter().any(|zone| zone.contains(it.feet, it.crouch_depth(), point));
                let targets = proxies.iter().filter(|it| it.is(Traits::ALIVE) && Some(it.team) != spared);
                prop_assert_eq!(found, targets.filter(is_hit).map(|it| it.id).collect::<Vec<_>>());
            }
        }
    }
}

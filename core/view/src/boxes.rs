//! A bounding volume hierarchy over things that stand still.

use glam::Vec3;

/// The lowest and the highest corner of a box.
type Bounds = (Vec3, Vec3);

#[derive(Clone, Debug)]
struct Node<T> {
    bounds: Bounds,
    /// The first node that is not below this one.
    next: u32,
    leaf: Option<T>,
}

#[derive(Clone, Debug)]
pub(crate) struct BoxTree<T>(Vec<Node<T>>);

impl<T> Default for BoxTree<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Copy> BoxTree<T> {
    /// Leaves out those whose boxes are not finite.
    pub(crate) fn new(things: impl Iterator<Item = (Bounds, T)>) -> Self {
        let mut things = Vec::from_iter(things.filter(|((min, max), _)| min.is_finite() && max.is_finite()));
        let mut tree = Self(Vec::with_capacity(2 * things.len()));
        tree.grow(&mut things);
        tree
    }

    fn grow(&mut self, things: &mut [(Bounds, T)]) {
        let boxes = things.iter().map(|thing| thing.0);
        let Some(bounds) = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else { return };
        let next = (self.0.len() + 2 * things.len() - 1) as u32;
        self.0.push(Node { bounds, next, leaf: (things.len() == 1).then_some(things[0].1) });
        if things.len() > 1 {
            let (axis, half) = ((bounds.1 - bounds.0).max_position(), things.len() / 2);
            let middle = |((min, max), _): &(Bounds, T)| min[axis] + max[axis];
            things.select_nth_unstable_by(half, |a, b| middle(a).total_cmp(&middle(b)));
            self.grow(&mut things[..half]);
            self.grow(&mut things[half..]);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len().div_ceil(2)
    }

    /// The things whose boxes pass a test, in no useful order. It must pass any box round one that it passes.
    pub(crate) fn passing(&self, test: impl Fn(Bounds) -> bool) -> impl Iterator<Item = (Bounds, T)> {
        let mut place = 0;
        std::iter::from_fn(move || {
            loop {
                let node = self.0.get(place)?;
                let passes = test(node.bounds);
                place = if passes { place + 1 } else { node.next as usize };
                if let Some(thing) = node.leaf.filter(|_| passes) {
                    return Some((node.bounds, thing));
                }
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use glam::vec3;

    use super::*;

    #[test]
    fn a_search_finds_what_a_scan_does_and_tests_few_boxes() {
        let spiral = |n: u32| vec3((n as f32).cos(), 0.1, (n as f32).sin()) * n as f32;
        let things = Vec::from_iter((0..2000).map(|n| ((spiral(n), spiral(n) + (n % 50) as f32), n)));
        let tree = BoxTree::new(things.iter().copied().chain([((Vec3::NAN, Vec3::NAN), 0)]));
        assert_eq!(tree.len(), things.len());
        for point in (0..2000).step_by(41).map(spiral) {
            let (holds, tests) = (|(min, max): Bounds| point.clamp(min, max) == point, Cell::new(0));
            let counted = |bounds| (tests.set(tests.get() + 1), holds(bounds)).1;
            let mut found = Vec::from_iter(tree.passing(counted));
            found.sort_by_key(|thing| thing.1);
            assert_eq!(found, Vec::from_iter(things.iter().copied().filter(|thing| holds(thing.0))));
            assert!(tests.get() < 300, "{tests:?}");
        }
    }
}

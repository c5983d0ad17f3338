//! Which blocks hide things. They are taken from the facets that are drawn, so the two always agree.

use glam::Vec3;

use super::facet::Facet;
use super::set::{Set, is_in_reach};
use crate::art::Surface;
use crate::boxes::BoxTree;
use crate::camera::{Face, Frustum, Occlusion, bounds_of};

/// The most blocks that are drawn into one [`Occlusion`].
const MAX_OCCLUDERS: usize = 256;
/// A block is passed over if its middle side is less than this share of the view's height at its distance.
const MIN_SHARE: f32 = 0.015;

/// Where a block's facets begin and end among those of its set.
pub(super) type Facets = [u32; 2];

pub(super) fn is_solid(facet: &Facet, surfaces: &[Surface]) -> bool {
    surfaces[facet.material.0].parts()[facet.material.1].swatch.is_solid()
}

/// The blocks of which some face is solid.
pub(super) fn tree(facets: &[Facet], surfaces: &[Surface]) -> BoxTree<Facets> {
    let mut end = 0;
    BoxTree::new(facets.chunk_by(|a, b| a.block == b.block).filter_map(|own| {
        let (bounds, start) = (bounds_of(own.iter().flat_map(Facet::positions)), end);
        end += own.len() as u32;
        (is_in_reach(bounds) && own.iter().any(|it| is_solid(it, surfaces))).then_some((bounds, [start, end]))
    }))
}

/// The blocks in one view, with their distances.
#[derive(Default)]
pub(super) struct Occluders(Vec<(f32, (Vec3, Vec3), Facets)>);

impl Occluders {
    /// Adds those of a set but those that are `left_out`, the nearest first. The view is `slope` high at a depth of 1.
    pub(super) fn fill(
        &mut self,
        occlusion: &mut Occlusion,
        (eye, frustum, slope): (Vec3, Frustum, f32),
        (set, left_out): (&Set, &[usize]),
        surfaces: &[Surface],
    ) {
        self.0.clear();
        self.0.reserve(set.occluders.len());
        let distance = |(min, max): (Vec3, Vec3)| eye.distance(eye.max(min).min(max));
        let matters = |bounds @ (min, max): (Vec3, Vec3)| {
            let sides = max - min;
            let middle = sides.element_sum() - sides.min_element() - sides.max_element();
            frustum.touches_box(bounds) && middle > MIN_SHARE * slope * distance(bounds)
        };
        self.0.extend(set.occluders.passing(matters).map(|(bounds, it)| (distance(bounds), bounds, it)));
        self.0.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.2.cmp(&b.2)));
        let mut room = MAX_OCCLUDERS;
        for &(_, bounds, [start, end]) in &self.0 {
            let facets = &set.facets()[start as usize..end as usize];
            if room > 0
                && left_out.binary_search(&(facets[0].block as usize)).is_err()
                && !occlusion.hides(bounds)
            {
                let solid = facets.iter().filter(|facet| is_solid(facet, surfaces));
                occlusion.add(bounds, solid.map(|it| Face { corners: it.positions(), normal: it.normal }));
                room -= 1;
            }
        }
    }
}

//! All that light is worked out from: the still facets of a map, its sky and its lamps.

use glam::{Vec3, Vec3A};
use oxops_content::Lamp;
use oxops_formats::bd1::Block;
use oxops_sim::Map;

use super::daylight::Daylight;
use super::facet::{Facet, WORLD_REACH};
use super::lamps::{self, PointLight};
use super::occluders::{self, Facets};
use super::tracer::Tracer;
use crate::art::Surface;
use crate::boxes::BoxTree;
use crate::camera::bounds_of;

/// A block round a lamp is its fitting if it is no longer than this.
const MAX_FITTING: f32 = 48.0;
/// A facet no longer than this is a detail: people come near it.
pub(super) const MAX_DETAIL: f32 = 260.0;

pub(super) struct Set {
    pub(super) daylight: Daylight,
    pub(super) tracer: Tracer,
    /// The mean linear colour of each facet.
    pub(super) albedos: Vec<Vec3A>,
    pub(super) lamps: Vec<PointLight>,
    /// For each block that is a lamp's fitting, that lamp's colour.
    pub(super) glows: Vec<Option<Vec3A>>,
    /// The lamps that have one.
    pub(super) halos: Vec<Lamp>,
    /// The box round all details.
    pub(super) core: (Vec3, Vec3),
    /// The height of the lowest corner of any facet.
    pub(super) lowest: f32,
    pub(super) occluders: BoxTree<Facets>,
    solids: Map,
}

impl Set {
    /// `is_still` says which of the blocks, by their numbers, to take.
    pub(super) fn new(
        blocks: &[Block],
        is_still: impl Fn(usize) -> bool,
        surfaces: &[Surface],
        daylight: Daylight,
        lamps: &[Lamp],
    ) -> Self {
        let swatch = |facet: &Facet| &surfaces[facet.material.0].parts()[facet.material.1].swatch;
        let (mut facets, mut solids, mut glows) = (Vec::new(), Vec::new(), vec![None; blocks.len()]);
        let (mut halos, mut fittings) = (Vec::new(), vec![None; lamps.len()]);
        for (number, block) in blocks.iter().enumerate().filter(|&(number, _)| is_still(number)) {
            let (corners, first) = (block.vertices.map(Vec3::from), facets.len());
            facets.extend(Facet::of(number, block, surfaces));
            let (min, max) = bounds_of(corners);
            if (max - min).max_element() <= MAX_FITTING {
                let holds = |lamp: &Lamp| Vec3::from(lamp.position).clamp(min, max) == lamp.position.into();
                if let Some(lit) = lamps.iter().position(holds).filter(|&lamp| lamps[lamp].strength > 0.0) {
                    glows[number] = Some(Vec3A::from(lamps[lit].colour));
                    halos.extend(fittings[lit].replace((min, max)).is_none().then_some(lamps[lit]));
                }
            }
            let own = &facets[first..];
            if !own.is_empty() && own.iter().all(|facet| swatch(facet).is_solid()) && glows[number].is_none()
            {
                solids.extend(is_in_reach((min, max)).then_some(corners));
            }
        }
        let details = facets
            .iter()
            .map(Facet::bounds)
            .filter(|&(min, max)| is_in_reach((min, max)) && (max - min).max_element() <= MAX_DETAIL);
        let casts = |facet: &Facet| glows[facet.block as usize].is_none() && is_in_reach(facet.bounds());
        let albedos: Vec<_> =
            facets.iter().map(|it| Vec3A::from(swatch(it).mean * swatch(it).mean)).collect();
        let mut set = Self {
            daylight: daylight.exposed_for(ground_albedo(&facets, &albedos)),
            albedos,
            core: bounds_of(details.flat_map(<[Vec3; 2]>::from)),
            lowest: bounds_of(facets.iter().flat_map(Facet::positions)).0.y,
            occluders: occluders::tree(&facets, surfaces),
            tracer: Tracer::new(facets, |facet| casts(facet).then(|| swatch(facet))),
            lamps: lamps.iter().zip(fittings).map(|(lamp, fitting)| PointLight::new(lamp, fitting)).collect(),
            glows,
            halos,
            solids: Map::new(solids),
        };
        set.lamps = lamps::with_room_lights(&set);
        set
    }

    pub(super) fn facets(&self) -> &[Facet] {
        &self.tracer.facets
    }

    /// Whether a point is inside a block that light cannot enter.
    pub(super) fn buries(&self, point: Vec3) -> bool {
        self.solids.contains(point)
    }

    /// The share of the sun that gets to a point.
    pub(super) fn sunlight(&self, point: Vec3) -> f32 {
        self.tracer.visibility(point.into(), self.daylight.to_sun.into(), WORLD_REACH)
    }
}

/// The mean colour of what faces upward, by area.
fn ground_albedo(facets: &[Facet], albedos: &[Vec3A]) -> Vec3A {
    let grounds = facets.iter().zip(albedos).filter(|(it, _)| it.normal.y > 0.7 && is_in_reach(it.bounds()));
    let weighted = grounds.map(|(facet, albedo)| {
        let (min, max) = facet.extent();
        albedo.extend(1.0) * (max - min).element_product()
    });
    let sum: glam::Vec4 = weighted.sum();
    Vec3A::from_vec4(sum) / sum.w.max(1.0)
}

pub(super) fn is_in_reach((min, max): (Vec3, Vec3)) -> bool {
    min.abs().max(max.abs()).max_element() < WORLD_REACH
}

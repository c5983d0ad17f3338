//! The room that the listener is in, felt with a few rays in each tick.

use std::f32::consts::PI;

use glam::Vec3;
use oxops_port::audio::Reverb;
use oxops_sim::{BlockFace, Layers, Map};

use super::placement::SPEED_OF_SOUND;
use crate::{Surface, Surfaces};

const RAYS: usize = 24;
const RAYS_PER_TICK: usize = 3;
/// Sound that meets nothing within this is lost.
const REACH: f32 = 600.0;
/// The first so many rays are steeper than 30 degrees, and look for a roof.
const ROOF_RAYS: usize = 8;
/// The rays reach this far below the horizon, as a sine. Lower ones would only find the floor.
const MIN_SINE: f32 = -0.4;

/// Where a ray ended: how far away, and the share of sound that is lost there.
#[derive(Clone, Copy, Debug)]
struct Echo {
    distance: f32,
    absorption: f32,
}

#[derive(Debug, Default)]
pub(super) struct Room {
    echoes: [Option<Echo>; RAYS],
    /// The next ray to cast, or `None` if all are out of date.
    next: Option<usize>,
}

/// They are spread evenly on a spiral, from the top down.
fn direction(ray: usize) -> Vec3 {
    let height = 1.0 - (1.0 - MIN_SINE) * (ray as f32 + 0.5) / RAYS as f32;
    let (sin, cos) = (ray as f32 * PI * (3.0 - 5_f32.sqrt())).sin_cos();
    let width = (1.0 - height * height).sqrt();
    Vec3::new(width * sin, height, width * cos)
}

fn absorption(surface: Surface) -> f32 {
    match surface {
        Surface::Metal | Surface::Glass | Surface::Water => 0.16,
        Surface::Stone => 0.22,
        Surface::Wood => 0.3,
        Surface::Earth | Surface::Sand => 0.45,
        Surface::Grass | Surface::Snow | Surface::Cloth => 0.6,
    }
}

impl Room {
    /// The listener is somewhere else now.
    pub(super) fn forget(&mut self) {
        self.next = None;
    }

    pub(super) fn probe(&mut self, map: &Map, surfaces: &Surfaces, ear: Vec3) {
        let (first, count) = self.next.map_or((0, RAYS), |next| (next, RAYS_PER_TICK));
        for ray in first..first + count {
            self.echoes[ray] = map.cast_on(Layers::BULLETS, ear, direction(ray), REACH).map(|hit| Echo {
                distance: hit.distance,
                absorption: absorption(surfaces.of(BlockFace { block: hit.block, face: hit.face })),
            });
        }
        self.next = Some((first + count) % RAYS);
    }

    /// From 0 under the open sky to 1 in a closed room. A porch or a room with windows lies between.
    pub(super) fn indoors(&self) -> f32 {
        let closed = |echoes: &[Option<Echo>]| echoes.iter().flatten().count() as f32 / echoes.len() as f32;
        (closed(&self.echoes[..ROOF_RAYS]) * closed(&self.echoes)).powi(2)
    }

    /// The decay is by Eyring's formula, in which the open sky is a wall that swallows everything.
    pub(super) fn reverb(&self) -> Reverb {
        let echoes = self.echoes.iter().flatten();
        let count = echoes.clone().count() as f32;
        let free_path = 1.5 * echoes.clone().map(|echo| echo.distance).sum::<f32>() / count.max(1.0);
        let kept = echoes.map(|echo| 1.0 - echo.absorption).sum::<f32>() / RAYS as f32;
        let seconds_per_bounce = free_path / SPEED_OF_SOUND * oxops_sim::TICK.as_secs_f32();
        let decay = (1e6_f32.ln() * seconds_per_bounce / -kept.max(0.01).ln()).clamp(0.25, 3.0);
        // A long tail gathers more, so it gets less.
        Reverb { gain: 0.42 * kept / (1.0 + decay), decay, damping: 1.0 - 0.8 * kept }
    }
}

//! The walls that bullets will meet in the next tick, found by cores that would idle while the AIs take their turns.

use std::sync::{Arc, Weak};

use glam::Vec3;

use crate::cores::Cores;
use crate::warm::BATCH;
use crate::{Bullet, Hit, Layers, Map, Pool};

/// All that decides what a bullet meets of the map in a tick.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stretch {
    position: Vec3,
    direction: Vec3,
    steps: u8,
}

impl Stretch {
    #[inline]
    pub(super) fn of(bullet: &Bullet) -> Self {
        Self { position: bullet.position, direction: bullet.direction, steps: bullet.steps }
    }

    #[inline]
    fn length(self) -> f32 {
        Bullet::STEP * f32::from(self.steps)
    }

    /// The points at which the bullet is tested.
    #[inline]
    pub(super) fn samples(self) -> impl Iterator<Item = Vec3> {
        let Self { position, direction, steps } = self;
        (0..steps).map(move |step| position + direction * (Bullet::STEP * f32::from(step + 1)))
    }

    #[inline]
    pub(super) fn obstacles(self, map: &Map) -> Obstacles {
        let wall = map.cast_on(Layers::BULLETS, self.position, self.direction, self.length());
        Obstacles { wall, buried: None }
    }

    /// The same with all that can be known ahead.
    fn foresee(self, map: &Map) -> Obstacles {
        let wall = self.obstacles(map).wall;
        let buried = (wall.is_some() && u32::from(self.steps) <= u32::BITS).then(|| {
            let samples = self.samples().enumerate();
            samples.fold(0, |bits, (step, at)| bits | u32::from(map.contains_on(Layers::BULLETS, at)) << step)
        });
        Obstacles { wall, buried }
    }
}

/// What is on a stretch.
#[derive(Clone, Copy, Default)]
pub(super) struct Obstacles {
    /// The first wall.
    pub(super) wall: Option<Hit>,
    /// A bit for each sample that is within a block, if that is known.
    pub(super) buried: Option<u32>,
}

/// Answers that hold for the very same question about the very same map, whatever else has happened since.
#[derive(Clone, Default)]
pub(crate) struct Foresight {
    /// A change to a map that is pointed at like this gives it a new address.
    map: Weak<Map>,
    /// By the slots of bullets.
    walls: Vec<Option<(Stretch, Obstacles)>>,
}

impl Foresight {
    /// Notes the questions, which must be [answered](Self::answer) next.
    pub(crate) fn ask(&mut self, bullets: &Pool<Bullet>) {
        self.walls.clear();
        self.walls.extend(
            (0..bullets.slots()).map(|slot| Some((Stretch::of(bullets.at(slot)?), Obstacles::default()))),
        );
    }

    /// Answers them while a job takes up one of the cores.
    pub(crate) fn answer(&mut self, map: &Arc<Map>, cores: &Cores, job: impl FnOnce() + Send) {
        self.map = Arc::downgrade(map);
        cores.beside(job, self.walls.chunks_mut(cores.part), |part| {
            for batch in part.chunks_mut(BATCH) {
                let (mut places, mut count) = ([Vec3::ZERO; 2 * BATCH], 0);
                for (stretch, _) in batch.iter().flatten() {
                    let end = stretch.position + stretch.direction * stretch.length();
                    (places[count], places[count + 1], count) = (stretch.position, end, count + 2);
                }
                map.warm(&places[..count]);
                batch.iter_mut().flatten().for_each(|(stretch, obstacles)| *obstacles = stretch.foresee(map));
            }
        });
    }

    /// Forgets what it knows unless that is of this map, and tells whether anything is left.
    #[inline]
    pub(super) fn keep_if_of(&mut self, map: &Arc<Map>) -> bool {
        if !std::ptr::eq(self.map.as_ptr(), Arc::as_ptr(map)) {
            self.walls.clear();
        }
        !self.walls.is_empty()
    }

    /// What is on this tick's stretch of the bullet in a slot.
    #[inline]
    pub(super) fn obstacles(&self, map: &Map, slot: usize, bullet: &Bullet) -> Obstacles {
        match (self.walls.get(slot), Stretch::of(bullet)) {
            (Some(&Some((foreseen, obstacles))), stretch) if foreseen == stretch => obstacles,
            (_, stretch) => stretch.obstacles(map),
        }
    }
}

//! The walls that bullets will meet in the next tick, found by a core that would idle while the AIs take their turns.

use std::sync::{Arc, Weak};

use glam::Vec3;

use crate::warm::BATCH;
use crate::{Bullet, Hit, Layers, Map, Pool};

/// All that decides which wall a bullet meets in a tick.
#[derive(Clone, Copy, PartialEq)]
struct Stretch {
    position: Vec3,
    direction: Vec3,
    length: f32,
}

impl Stretch {
    #[inline]
    fn of(bullet: &Bullet) -> Self {
        Self { position: bullet.position, direction: bullet.direction, length: bullet.speed() }
    }

    #[inline]
    fn wall(self, map: &Map) -> Option<Hit> {
        map.cast_on(Layers::BULLETS, self.position, self.direction, self.length)
    }
}

/// Answers that hold for the very same question about the very same map, whatever else has happened since.
#[derive(Clone, Default)]
pub(crate) struct Foresight {
    /// A change to a map that is pointed at like this gives it a new address.
    map: Weak<Map>,
    /// By the slots of bullets.
    walls: Vec<Option<(Stretch, Option<Hit>)>>,
}

impl Foresight {
    /// Notes the questions, which must be [answered](Self::answer) next.
    pub(crate) fn ask(&mut self, bullets: &Pool<Bullet>) {
        self.walls.clear();
        self.walls.extend((0..bullets.slots()).map(|slot| Some((Stretch::of(bullets.at(slot)?), None))));
    }

    pub(crate) fn answer(&mut self, map: &Arc<Map>) {
        self.map = Arc::downgrade(map);
        for batch in self.walls.chunks_mut(BATCH) {
            let (mut places, mut count) = ([Vec3::ZERO; BATCH], 0);
            for (stretch, _) in batch.iter().flatten() {
                (places[count], count) =
                    (stretch.position + stretch.direction * (stretch.length / 2.0), count + 1);
            }
            map.warm(&places[..count]);
            batch.iter_mut().flatten().for_each(|(stretch, wall)| *wall = stretch.wall(map));
        }
    }

    /// Forgets what it knows unless that is of this map, and tells whether anything is left.
    #[inline]
    pub(super) fn keep_if_of(&mut self, map: &Arc<Map>) -> bool {
        if !std::ptr::eq(self.map.as_ptr(), Arc::as_ptr(map)) {
            self.walls.clear();
        }
        !self.walls.is_empty()
    }

    /// The first wall in this tick's stretch of the bullet in a slot.
    #[inline]
    pub(super) fn wall(&self, map: &Map, slot: usize, bullet: &Bullet) -> Option<Hit> {
        match (self.walls.get(slot), Stretch::of(bullet)) {
            (Some(&Some((foreseen, wall))), stretch) if foreseen == stretch => wall,
            (_, stretch) => stretch.wall(map),
        }
    }
}

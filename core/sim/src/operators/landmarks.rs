//! The moving places that operators on a player refer to. A client may not be shown those things at all, and is
//! never shown them as they are now, so the server tells it where they are.

use glam::Vec3;

use super::program::Links;
use super::{MAX_SPEED, Place, Sway, Target, Task};
use crate::World;

/// A place as a replica has been told of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Landmark {
    pub(super) place: Place,
    /// Where it was after `tick` ticks, if anywhere.
    told: Option<Vec3>,
    tick: u32,
    /// Its move in a tick, between the last two times that it was told.
    stride: Vec3,
    /// The ticks that have been predicted since.
    pub(super) ahead: f32,
}

impl Landmark {
    pub(super) fn position(&self) -> Option<Vec3> {
        Some(self.told? + self.stride * self.ahead)
    }
}

/// Those of some tasks, each once, and as many as a [`Sway`] has room for.
pub(super) fn places_of(tasks: &[Task], links: &[Links]) -> Vec<Place> {
    let may_be_player = |target: &Target| {
        matches!(
            target,
            Target::Humans | Target::Players | Target::Team(_) | Target::Human(_) | Target::Camera
        )
    };
    let tasks = tasks.iter().zip(links).filter(|(task, _)| task.targets.iter().any(may_be_player));
    let mut places = Vec::new();
    for (_, place) in tasks.flat_map(|(_, links)| &links.operators).filter_map(|operator| operator.place()) {
        let moves = matches!(place, Place::Human(_) | Place::Prop(_) | Place::Crystal(_));
        if moves && places.len() < Sway::LANDMARKS && !places.contains(&place) {
            places.push(place);
        }
    }
    places
}

impl World {
    pub(super) fn note_landmarks(&mut self, places: &[Place], sway: &Sway) {
        let before = std::mem::take(&mut self.scratch.landmarks);
        for (number, (&place, &told)) in places.iter().zip(&sway.landmarks).enumerate() {
            let stride = before.get(number).and_then(|old| {
                Some((told? - old.told?) / sway.tick.checked_sub(old.tick).filter(|&it| it > 0)? as f32)
            });
            // What has moved faster was put there.
            let stride = stride.filter(|stride| stride.length() <= MAX_SPEED).unwrap_or(Vec3::ZERO);
            self.scratch.landmarks.push(Landmark { place, told, tick: sway.tick, stride, ahead: 0.0 });
        }
    }
}

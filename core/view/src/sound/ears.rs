//! Who is listening.

use glam::Vec3;
use oxops_sim::PlayerId;

/// The most listeners: as many as there are views in split screen.
pub(super) const MAX_LISTENERS: usize = 4;

/// A camera that hears, whichever view is in use.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Listener {
    /// Where the camera is.
    pub position: Vec3,
    /// The way it faces, in radians.
    pub yaw: f32,
    /// Whose shots are not attenuated, and whose team's bullets pass unheard. `None` behind the menus.
    pub player: Option<PlayerId>,
}

/// All who share the speakers. Each sound is played once, as the nearest of them hears it. The room and the music
/// are the first one's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ears {
    listeners: [Listener; MAX_LISTENERS],
    /// How many follow the first.
    others: usize,
}

impl From<Listener> for Ears {
    fn from(listener: Listener) -> Self {
        Self::from_iter([listener])
    }
}

impl FromIterator<Listener> for Ears {
    fn from_iter<I: IntoIterator<Item = Listener>>(listeners: I) -> Self {
        let mut ears = Self::default();
        for (number, listener) in listeners.into_iter().take(MAX_LISTENERS).enumerate() {
            (ears.listeners[number], ears.others) = (listener, number);
        }
        ears
    }
}

impl Ears {
    pub(super) fn all(&self) -> &[Listener] {
        &self.listeners[..=self.others]
    }

    /// The one who is nearest to a place.
    pub(super) fn nearest(&self, place: Vec3) -> Listener {
        let distance = |listener: &Listener| listener.position.distance_squared(place);
        self.all().iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }
}

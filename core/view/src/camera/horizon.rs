//! Where the last frame was seen from. A huge mission keeps up its show only round those places.

use glam::Vec3;

use super::Camera;

const REACH: f32 = 1.5 * Camera::FAR;
const MAX_EYES: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Horizon {
    frame: u64,
    eyes: [Vec3; MAX_EYES],
    count: usize,
}

impl Horizon {
    /// Takes note of one view of a frame.
    pub(crate) fn watch(&mut self, frame: u64, eye: Vec3) {
        if std::mem::replace(&mut self.frame, frame) != frame {
            self.count = 0;
        }
        self.eyes[self.count % MAX_EYES] = eye;
        self.count += 1;
    }

    /// Whether a place may soon be in view. All may before the first frame.
    pub(crate) fn holds(&self, place: Vec3) -> bool {
        let is_near = |eye: &Vec3| eye.distance_squared(place) < REACH * REACH;
        self.eyes.get(..self.count).is_none_or(|eyes| eyes.is_empty() || eyes.iter().any(is_near))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_lies_round_every_view_of_the_last_frame() {
        let (mut horizon, places) = (Horizon::default(), [0.0, 5e3, 1e4].map(|x| Vec3::X * x));
        assert_eq!(places.map(|it| horizon.holds(it)), [true; 3]);
        [(1, 0), (2, 1), (2, 2)].into_iter().for_each(|(frame, eye)| horizon.watch(frame, places[eye]));
        assert_eq!(places.map(|it| horizon.holds(it)), [false, true, true]);
    }
}

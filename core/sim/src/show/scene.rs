//! Cut scenes, and where their camera is.

use glam::Vec3;

use super::entry::{is_in_range, is_tidy, require};
use super::{Anchor, Element, Entry, ShowError};
use crate::World;
use crate::math::{bearing, elevation};
use crate::operators::Thing;

/// The height on a human that a camera looks at.
const CHEST: f32 = 15.0;

/// Shots that take the place of a player's own view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CutScene {
    /// In order.
    pub shots: Vec<Shot>,
    /// Whether Use or Jump ends it, once more than half of its audience have pressed one.
    pub skippable: bool,
    /// Whether its audience's controls do nothing meanwhile.
    pub locks: bool,
}

/// One move of the camera.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shot {
    /// How long it lasts.
    pub ticks: u32,
    /// Where the camera starts.
    pub from: Vec3,
    /// Where it ends.
    pub to: Vec3,
    /// What it looks at.
    pub look: Anchor,
    /// Where it looks in the end, if it pans.
    pub look_to: Option<Vec3>,
    /// The vertical field of view. 0 is the usual one.
    pub fov_deg: f32,
    /// The ticks in which it comes out of black.
    pub fade_in: u32,
    /// The ticks in which it goes into black.
    pub fade_out: u32,
    /// Its words.
    pub caption: String,
}

/// A cut scene at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SceneFrame<'a> {
    /// The shot.
    pub shot: &'a Shot,
    /// The ticks since that began.
    pub age: f32,
    /// Where the camera is.
    pub position: Vec3,
    /// Which way it faces.
    pub yaw: f32,
    /// How far up it looks.
    pub pitch: f32,
    /// How black the picture is, from 0 to 1.
    pub darkness: f32,
}

impl CutScene {
    /// The most shots in one.
    pub const MAX_SHOTS: usize = 32;
    /// The most ticks that it lasts.
    pub const MAX_TICKS: u32 = 20_000;

    /// How long it lasts.
    pub fn ticks(&self) -> u32 {
        self.shots.iter().fold(0, |sum, shot| sum.saturating_add(shot.ticks))
    }

    pub(super) fn check(&self) -> Result<(), ShowError> {
        let fits = self.shots.len() <= Self::MAX_SHOTS && (1..=Self::MAX_TICKS).contains(&self.ticks());
        require(fits, ShowError::BadScene)?;
        self.shots.iter().try_for_each(|shot| {
            require(is_tidy(&shot.caption), ShowError::BadText)?;
            let is_near = [shot.from, shot.to].into_iter().chain(shot.look_to).all(is_in_range);
            let has_lens = (0.0..180.0).contains(&shot.fov_deg);
            require(is_near && has_lens && shot.look.is_in_range(), ShowError::OutOfRange)
        })
    }

    /// The shot that is on so many ticks in, and the ticks since it began. The last one stays at its end.
    fn shot_at(&self, mut age: f32) -> Option<(&Shot, f32)> {
        let (last, earlier) = self.shots.split_last()?;
        for shot in earlier {
            if age < shot.ticks as f32 {
                return Some((shot, age));
            }
            age -= shot.ticks as f32;
        }
        Some((last, age.min(last.ticks as f32)))
    }
}

impl Entry {
    /// If it is a cut scene, its picture `blend` of the way through the tick `now`. `locate` finds what it looks at.
    pub fn frame(
        &self,
        now: u32,
        blend: f32,
        locate: impl FnOnce(Anchor) -> Option<Vec3>,
    ) -> Option<SceneFrame<'_>> {
        let Element::Scene(scene) = &self.element else { return None };
        let is_over = self.until.is_some_and(|until| now >= until);
        let (shot, age) = scene.shot_at(if is_over { f32::MAX } else { self.age(now, blend) })?;
        let (length, left) = (shot.ticks.max(1) as f32, shot.ticks as f32 - age);
        // It starts and stops at half speed, which is gentle and still lets one move run on into the next.
        let time = age / length;
        let share = time.midpoint(time * time * (3.0 - 2.0 * time));
        let position = shot.from.lerp(shot.to, share);
        let first = locate(shot.look).unwrap_or(position + (shot.to - shot.from).normalize_or(Vec3::Z));
        let towards = shot.look_to.map_or(first, |last| first.lerp(last, share)) - position;
        let dark = |since: f32, ticks: u32| if ticks == 0 { 0.0 } else { 1.0 - since / ticks as f32 };
        let darkness = dark(age, shot.fade_in).max(dark(left, shot.fade_out)).clamp(0.0, 1.0);
        Some(SceneFrame { shot, age, position, yaw: bearing(towards), pitch: elevation(towards), darkness })
    }
}

impl World {
    /// An anchor as it stands: a weapon stays marked in the hands of whoever takes it.
    pub fn bearer(&self, anchor: Anchor) -> Option<Anchor> {
        match anchor {
            Anchor::Thing(Thing::Pickup(id)) if self.weapons().get(id)?.pickup.is_none() => {
                let (carrier, _) = self.humans().iter().find(|(_, it)| it.arms.slots.contains(&Some(id)))?;
                Some(Anchor::Thing(Thing::Human(carrier)))
            }
            _ => Some(anchor),
        }
    }

    /// Where an anchor is, unless its thing is dead or gone.
    pub fn anchor(&self, anchor: Anchor) -> Option<Vec3> {
        match self.bearer(anchor)? {
            Anchor::Place(place) => Some(place),
            Anchor::Thing(Thing::Human(id)) => {
                Some(self.humans().get(id).filter(|human| human.is_alive())?.position + Vec3::Y * CHEST)
            }
            Anchor::Thing(thing) => self.middle_of(thing),
        }
    }

    /// Where a camera looks to see an anchor. It stays on somebody who dies.
    pub fn focus(&self, anchor: Anchor) -> Option<Vec3> {
        match anchor {
            Anchor::Thing(Thing::Human(id)) => {
                let human = self.humans().get(id)?;
                Some(human.position + Vec3::Y * CHEST * libm::cosf(human.tilt).max(0.0))
            }
            _ => self.anchor(anchor),
        }
    }
}

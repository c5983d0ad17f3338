//! The camera of a cut scene, which takes the place of any but the free one.

use glam::Vec3;
use oxops_sim::show::{Anchor, Entry, Kind};
use oxops_sim::{PlayerId, World};

use crate::pose::Pose;
use crate::{Camera, Lens, Sight, View};

/// The cut scene that a view shows, if any.
pub(crate) fn playing<'w>(world: &'w World, view: &View) -> Option<&'w Entry> {
    world.newest(view.player.filter(|_| view.sight != Sight::Free)?, Kind::Scene)
}

impl View<'_> {
    /// Whether it shows a cut scene, over which nothing of the HUD belongs.
    pub fn is_cut_scene(&self, world: &World) -> bool {
        playing(world, self).is_some()
    }
}

/// What the camera looks at, with its last two places, so that it follows smoothly between ticks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Subject(Option<(Anchor, [Pose<0>; 2])>);

impl Subject {
    /// Follows a tick, and gives the place of the camera if there is a cut scene.
    pub(super) fn tick(&mut self, world: &World, player: PlayerId) -> Option<Vec3> {
        let frame =
            world.newest(player, Kind::Scene).and_then(|film| film.frame(world.show_tick(), 1.0, |_| None));
        self.0 = frame.and_then(|frame| {
            let (anchor, now) =
                (frame.shot.look, Pose { position: world.focus(frame.shot.look)?, angles: [] });
            Some((anchor, [self.0.filter(|old| old.0 == anchor).map_or(now, |(_, [_, before])| before), now]))
        });
        frame.map(|frame| frame.position)
    }

    fn locate(self, world: &World, anchor: Anchor, blend: f32) -> Option<Vec3> {
        match self.0 {
            Some((known, [before, now])) if known == anchor => Some(now.since(before, blend).position),
            _ => world.focus(anchor),
        }
    }

    /// Gives a view the camera of its player's cut scene, if there is one.
    pub(super) fn direct(self, world: &World, view: View<'static>) -> View<'static> {
        let locate = |anchor| self.locate(world, anchor, view.blend);
        let Some(frame) =
            playing(world, &view).and_then(|film| film.frame(world.show_tick(), view.blend, locate))
        else {
            return view;
        };
        let fov = if frame.shot.fov_deg > 0.0 {
            frame.shot.fov_deg.clamp(1.0, 170.0).to_radians()
        } else {
            Camera::FOV
        };
        let camera =
            Camera { lens: Lens::Perspective { fov }, ..Camera::new(frame.position, frame.yaw, frame.pitch) };
        View { camera, sight: Sight::ThirdPerson, ..view }
    }
}

//! Going from waypoint to waypoint, and getting clear of whatever is in the way.

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::math::{forward, yaw_error};
use oxops_sim::{Buttons, EYE_HEIGHT};

use super::{Ending, Progress, Scene, Stride, Walker};
use crate::nav::carriers::Lift;
use crate::nav::mesh::Spot;
use crate::nav::mix;
use crate::nav::route::{Leg, Waypoint};
use crate::nav::steering::{RUN, has_landed, toward};

/// After so many ticks of getting no nearer, a walker steps aside, then tries a hop, and then gives the route up.
const VEER_TICKS: u16 = 4;
const HOP_TICKS: [u16; 2] = [6, 14];
const GIVE_UP_TICKS: u16 = 26;
/// After so many failures in one place it says that it is stuck.
const FAILURES: u8 = 4;
/// How near to a gate it waits, and from where it sees to it.
const WAITING_ROOM: f32 = 7.0;
const HAILING: f32 = 13.0;

fn going(heading: Vec3, look: Vec3) -> Stride {
    Stride { heading, look: Some(look), ..Stride::default() }
}

/// A point at eye level, well beyond a place.
fn beyond(scene: Scene<'_>, place: Vec3) -> Vec3 {
    let way = (place - scene.human.position).with_y(0.0).try_normalize();
    scene.human.eye() + way.unwrap_or_else(|| forward(scene.human.yaw)) * 60.0
}

impl Walker {
    pub(super) fn follow(&mut self, scene: Scene<'_>) -> Stride {
        let feet = scene.human.position;
        if self.failures > 0 && feet.distance(self.jam) > 40.0 {
            self.failures = 0;
        }
        if self.dodging > 0 {
            self.dodging -= 1;
            return going(self.dodge, beyond(scene, feet + self.dodge));
        }
        // A waypoint that has been reached costs no tick.
        for _ in 0..4 {
            let Some(&next) = self.route.last() else { break };
            let stride = match next.leg {
                Leg::Walk | Leg::Gate(_) => self.walk(scene, next),
                Leg::Drop | Leg::Jump => self.leap(scene, next),
                Leg::Ride(group, tag) => self.ride(scene, next.at, group, tag),
                Leg::Enter(carrier) => self.enter(scene, next, carrier),
                Leg::Fly(carrier) => self.fly(scene, next.at, carrier),
            };
            if let Some(stride) = stride {
                return stride;
            }
            self.route.pop();
            (self.best, self.clock) = (f32::MAX, 0);
            // Whoever is kept from the end by a crowd stays content with that much.
            self.stall = if self.route.is_empty() { self.stall.min(GIVE_UP_TICKS) } else { 0 };
        }
        match self.ending {
            _ if !self.route.is_empty() => Stride::still(Progress::Moving),
            Ending::None | Ending::Stretch => Stride::still(Progress::Waiting),
            Ending::Goal => Stride::still(Progress::Arrived),
            Ending::Short => Stride::still(Progress::NoWay),
            Ending::Lever(lever) => self.work_lever(scene, lever),
        }
    }

    /// Leans into a wind or a pull, so as to go the way that it means to.
    pub(super) fn lean(&self, scene: Scene<'_>, stride: &mut Stride) {
        let (human, carriers) = (scene.human, &scene.nav.mesh().carriers);
        if human.airborne
            || !carriers.iter().any(|it| matches!(it.lift, Lift::Drag) && it.holds(human.position, 0.0))
        {
            return;
        }
        // A move leaves half of the body's own speed. The rest of the last one was done to it.
        let drift = (human.position - self.last - 2.0 * human.velocity).with_y(0.0);
        let (way, pace) = stride.heading.normalize_and_length();
        let aside = (if pace > 0.0 { drift - way * drift.dot(way) } else { drift }) / RUN;
        if (0.05..2.0).contains(&aside.length()) {
            let against = -(1.15 * aside).clamp_length_max(0.95);
            stride.heading = against + stride.heading * (1.0 - against.length_squared()).sqrt();
            if !stride.needs_look && pace > 0.0 {
                (stride.look, stride.needs_look) =
                    (Some(beyond(scene, human.position + stride.heading)), true);
            }
        }
    }

    /// Counts the ticks in which it has come no nearer to a place. Those spent climbing a step do not count.
    fn note_progress(&mut self, scene: Scene<'_>, to: Vec3) {
        let (human, gap) = (scene.human, scene.gap_to(to));
        if gap < self.best - 0.6 {
            (self.best, self.stall) = (gap, 0);
        } else if human.position.y < self.last.y + 0.15 || human.velocity.y > 0.1 {
            self.stall = self.stall.saturating_add(1);
        }
    }

    /// Gives the route up, and steps clear in some direction that is safe.
    pub(super) fn fail(&mut self, scene: Scene<'_>) -> Stride {
        let (feet, nav) = (scene.human.position, scene.nav);
        (self.failures, self.jam) =
            (self.failures.saturating_add(1), if self.failures == 0 { feet } else { self.jam });
        self.forget();
        let seed = mix(scene.world.tick(), scene.slot);
        let ways =
            (0..8).map(|turn| forward((seed % 64 + turn * 24) as f32 * (std::f32::consts::TAU / 64.0)));
        let spot = scene.spot();
        let is_free = |way: &Vec3| {
            let is_open = !scene.world.map().blocks_ray(feet + Vec3::Y * 5.0, *way, 6.0);
            let end = |spot| nav.mesh().trace(spot, (feet + *way * 11.0).xz(), |tag| nav.is_plain(tag));
            // Whoever has failed so often has little to lose by a fall.
            is_open && (self.failures > 2 * FAILURES || spot.is_none_or(|spot| end(spot).1))
        };
        (self.dodge, self.dodging) = ways.clone().find(is_free).map_or((Vec3::ZERO, 0), |way| (way, 7));
        let is_stuck = self.failures.is_multiple_of(FAILURES) || self.failures == u8::MAX;
        Stride {
            heading: self.dodge,
            ..Stride::still(if is_stuck { Progress::Stuck } else { Progress::Moving })
        }
    }

    /// Heads for a place, and round what keeps it from getting there.
    fn press_on(&mut self, scene: Scene<'_>, next: Waypoint, heading: Vec3) -> Stride {
        let (feet, nav) = (scene.human.position, scene.nav);
        self.note_progress(scene, next.at);
        let mut stride = going(heading, beyond(scene, next.at));
        stride.buttons.set(Buttons::CROUCH, next.is_low);
        if self.stall >= GIVE_UP_TICKS {
            return self.fail(scene);
        }
        if self.stall >= VEER_TICKS {
            let ahead = heading.normalize_or_zero();
            let spot = scene.spot();
            let is_free = |way: Vec3, length: f32| {
                let end = |spot: Spot| (spot.position + way * length).xz();
                spot.is_none_or(|spot| nav.mesh().trace(spot, end(spot), |tag| nav.is_plain(tag)).1)
            };
            // Everybody keeps to the right, so that those who meet pass each other.
            let right = Vec3::new(ahead.z, 0.0, -ahead.x)
                * if self.failures.is_multiple_of(2) { 0.85 } else { -0.85 };
            let ways = [ahead * 0.5 + right, ahead * 0.5 - right];
            stride.heading = ways.into_iter().find(|&way| is_free(way, 4.0)).unwrap_or(ahead);
            // Where two slopes meet in a ridge, feet catch on an edge of next to no height.
            let meets = |height: f32| scene.world.map().blocks_ray(feet + Vec3::Y * height, ahead, 2.0);
            if HOP_TICKS.contains(&self.stall) && meets(0.0) && !meets(13.0) && is_free(ahead, 6.0)
                || self.stall == HOP_TICKS[1] && meets(0.6)
            {
                stride.buttons |= Buttons::JUMP;
            }
            if scene.human.airborne && self.stall > HOP_TICKS[0] {
                stride.heading = ahead;
            }
        }
        stride
    }

    fn walk(&mut self, scene: Scene<'_>, next: Waypoint) -> Option<Stride> {
        let (feet, gap) = (scene.human.position, scene.gap_to(next.at));
        let after = self.route.iter().rev().nth(1).copied();
        let is_level = (feet.y - next.at.y).abs() < 5.0 + gap;
        if let Leg::Gate(tag) = next.leg
            && gap < if self.clock == 0 { HAILING } else { 4.0 * HAILING }
            && let Some(need) = scene.unmet(tag)
        {
            let is_ferry = scene.nav.mesh().movers.groups[usize::from(need.group)].is_ferry();
            let heading = if gap > if is_ferry { WAITING_ROOM * 0.7 } else { WAITING_ROOM } {
                toward(feet, next.at)
            } else {
                Vec3::ZERO
            };
            (self.best, self.stall) = (f32::MAX, 0);
            return Some(self.see_to(scene, need, next.at, heading));
        }
        let leaps = after.is_some_and(|it| matches!(it.leg, Leg::Drop | Leg::Jump));
        let ends = after.is_none() && self.ending != Ending::Stretch;
        let patience = f32::from(self.stall.saturating_sub(VEER_TICKS));
        let near = match () {
            () if leaps => 0.9 + 0.1 * patience,
            () if ends => 1.5 + patience * if matches!(self.ending, Ending::Lever(_)) { 0.2 } else { 0.6 },
            () => 1.5,
        };
        if gap < near && is_level && !(leaps && scene.human.airborne) {
            return None;
        }
        if gap < 1.5 && !is_level && !scene.human.airborne {
            return Some(self.fail(scene));
        }
        // In a throng it is enough to have got round the corner.
        if let Some(after) =
            after.filter(|it| next.leg == Leg::Walk && matches!(it.leg, Leg::Walk | Leg::Gate(_)))
            && self.stall > 0
            && self.stall.is_multiple_of(2)
            && next.is_low == after.is_low
            && scene.spot().is_some_and(|it| {
                scene.nav.mesh().reach(it, after.at, |tag| scene.nav.is_plain(tag)).is_some()
            })
        {
            return None;
        }
        let heading = if leaps || ends {
            toward(feet, next.at)
        } else {
            (next.at - feet).with_y(0.0).normalize_or_zero()
        };
        let mut stride = self.press_on(scene, next, heading);
        match after {
            Some(after) if leaps && gap < 4.0 => {
                (stride.look, stride.needs_look) = (Some(beyond(scene, after.at)), true)
            }
            Some(after) if after.is_low && gap < 7.0 => stride.buttons |= Buttons::CROUCH,
            _ => {}
        }
        Some(stride)
    }

    fn leap(&mut self, scene: Scene<'_>, next: Waypoint) -> Option<Stride> {
        let (human, gap) = (scene.human, scene.gap_to(next.at));
        let is_across = !human.airborne && gap < 4.0 && (human.position.y - next.at.y).abs() < 1.0;
        if has_landed(human, next.at) || (is_across && self.clock > 4) {
            return None;
        }
        let mut stride =
            Stride { needs_look: true, ..going(toward(human.position, next.at), beyond(scene, next.at)) };
        if self.clock == 0 {
            // A body goes fastest the way that it faces, and a long leap takes all of that.
            let is_facing = gap < 12.0 || yaw_error(human.yaw, next.at - human.position).abs() < 0.25;
            if (!is_facing || human.airborne || human.crouch > 0) && self.stall < 2 * GIVE_UP_TICKS {
                self.stall += 1;
                return Some(Stride { heading: Vec3::ZERO, ..stride });
            }
            stride.buttons.set(Buttons::JUMP, next.leg == Leg::Jump);
            self.stall = 0;
        }
        self.clock = self.clock.saturating_add(1);
        self.note_progress(scene, next.at);
        let is_hanging = human.velocity.y.abs() < 1.0 && self.stall > 20 && human.position.y < next.at.y;
        let has_missed =
            is_hanging || !human.airborne && (self.stall > 8 || human.position.y < next.at.y - 16.0);
        Some(if has_missed || self.clock > 120 { self.fail(scene) } else { stride })
    }

    fn enter(&mut self, scene: Scene<'_>, next: Waypoint, carrier: u16) -> Option<Stride> {
        let Some(carrier) = scene.nav.mesh().carriers.get(usize::from(carrier)) else {
            return Some(self.fail(scene));
        };
        let (human, landing) = (scene.human, self.route.iter().rev().nth(1).map_or(next.at, |it| it.at));
        let is_taken = match carrier.lift {
            Lift::Pad(_) | Lift::Updraft(..) => carrier.holds(human.position, 6.0) && human.velocity.y > 0.3,
            Lift::Wire(_) | Lift::Drag => carrier.holds(human.position, 0.0),
            Lift::Warp(end) => human.position.distance(end).min(human.position.distance(landing)) < 10.0,
        };
        if is_taken {
            return None;
        }
        let heading = toward(human.position, next.at);
        if !carrier.holds(human.position, 0.0) {
            return Some(self.press_on(scene, next, heading.normalize_or_zero()));
        }
        // Some throw only now and then.
        self.clock = self.clock.saturating_add(1);
        let waiting = Stride { progress: Progress::Waiting, ..going(heading, beyond(scene, landing)) };
        Some(if self.clock > 300 { self.fail(scene) } else { waiting })
    }

    fn fly(&mut self, scene: Scene<'_>, to: Vec3, carrier: u16) -> Option<Stride> {
        let Some(carrier) = scene.nav.mesh().carriers.get(usize::from(carrier)) else {
            return Some(self.fail(scene));
        };
        let human = scene.human;
        self.clock = self.clock.saturating_add(1);
        self.note_progress(scene, to);
        let is_down = !human.airborne && (!matches!(carrier.lift, Lift::Wire(_)) || self.stall > 12);
        if (!human.airborne && human.position.distance(to) < 5.0)
            || (is_down && self.clock > 2)
            || self.stall > 400
        {
            // Wherever it has come down, it goes on from there.
            self.forget();
            return Some(Stride::still(Progress::Moving));
        }
        let look = beyond(scene, to).with_y(human.position.y + EYE_HEIGHT);
        Some(Stride { needs_look: true, ..going(carrier.steer(human, to), look) })
    }
}

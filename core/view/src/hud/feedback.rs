//! What is shown round the crosshair about hits: that yours landed, and where others' came from.

use glam::Vec2;
use oxops_sim::math::{deg, wrap};
use oxops_sim::{HumanId, PlayerId, Statistics, World};

use super::modern;
use super::readout::Readout;
use crate::{Canvas, Colour};

/// How many directions are shown at once, and for how many ticks. Hits from nearer to each other than `ALIKE` are one.
const BEARINGS: usize = 4;
const BEARING_TICKS: f32 = 50.0;
const ALIKE: f32 = deg(20.0);
const RED: Colour = Colour::hex(0xFF4438);
const OUTLINE: Colour = Colour::BLACK.alpha(0.6);

/// What a shot did. Each has a shape of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Hit,
    Headshot,
    Kill,
}

impl Outcome {
    /// The score is the one thing that tells of a hit alike offline, online and in a replay.
    fn between(before: &Statistics, now: &Statistics) -> Option<Self> {
        let gains = [
            (now.kills > before.kills, Self::Kill),
            (now.headshots > before.headshots, Self::Headshot),
            (now.hits > before.hits, Self::Hit),
        ];
        gains.into_iter().find_map(|(has_grown, outcome)| has_grown.then_some(outcome))
    }

    fn ticks(self) -> f32 {
        if self == Self::Kill { 16.0 } else { 8.0 }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Feedback {
    human: Option<HumanId>,
    /// The last tick that was seen, and the score then.
    score: Option<(u32, Statistics)>,
    confirmed: Option<(u32, Outcome)>,
    /// The tick of each hit and the yaw toward its source, the newest first.
    bearings: [Option<(u32, f32)>; BEARINGS],
}

impl Feedback {
    pub(super) fn tick(&mut self, world: &World, player: PlayerId) {
        let Some((player, human)) = world.player(player).zip(world.player_human(player)) else {
            return *self = Self::default();
        };
        if self.human != Some(player.human) {
            *self = Self::default();
        }
        self.note(world.tick(), player.statistics, player.hurt.then_some(human.hit_yaw));
        self.human = Some(player.human);
    }

    fn note(&mut self, tick: u32, score: Statistics, hit_yaw: Option<f32>) {
        // After a seek or a load, what the score has gained did not happen just now.
        let before = self.score.filter(|&(last, _)| last.wrapping_add(1) == tick);
        if before.is_none() {
            *self = Self::default();
        }
        self.score = Some((tick, score));
        if let Some(outcome) = before.and_then(|(_, before)| Outcome::between(&before, &score)) {
            let is_outdone =
                |(at, old): (u32, Outcome)| old > outcome && ((tick - at) as f32) < old.ticks() / 2.0;
            if !self.confirmed.is_some_and(is_outdone) {
                self.confirmed = Some((tick, outcome));
            }
        }
        if let Some(yaw) = hit_yaw {
            let alike =
                self.bearings.iter().position(|it| it.is_some_and(|(_, old)| wrap(old - yaw).abs() < ALIKE));
            self.bearings[..=alike.unwrap_or(BEARINGS - 1)].rotate_right(1);
            self.bearings[0] = Some((tick, yaw));
        }
    }

    /// An arc toward each recent attacker, which turns with the view.
    pub(super) fn draw_bearings(&self, canvas: &mut Canvas, readout: &Readout) {
        let (centre, unit) = (canvas.area().centre(), modern::unit(canvas));
        for &(tick, yaw) in self.bearings.iter().flatten() {
            let age = readout.clock + 1.0 - tick as f32;
            if !(0.0..BEARING_TICKS).contains(&age) {
                continue;
            }
            let way = Vec2::from_angle(yaw - readout.camera.yaw).rotate(Vec2::NEG_Y);
            let radius = (124.0 + 16.0 * (-age / 2.0).exp()) * unit;
            let canvas = &mut canvas.faded(2.5 * (1.0 - age / BEARING_TICKS));
            for (colour, rim) in [(OUTLINE, 1.5 * unit), (RED, 0.0)] {
                canvas.crescent(centre, way * radius, deg(24.0), 8.0 * unit + 2.0 * rim, colour);
                let (foot, side) =
                    (centre + way * (radius + 2.0 * unit), way.perp() * (10.0 * unit + 2.0 * rim));
                canvas.polygon(&[foot - side, foot + way * (14.0 * unit + 2.0 * rim), foot + side], colour);
            }
        }
    }

    /// Four slanted strokes for a hit, doubled for one to the head; long ones in a ring for a kill.
    pub(super) fn draw_confirmation(&self, canvas: &mut Canvas, readout: &Readout) {
        let Some((tick, outcome)) = self.confirmed else { return };
        let age = (readout.clock + 1.0 - tick as f32) / outcome.ticks();
        if !(0.0..1.0).contains(&age) {
            return;
        }
        let (centre, unit) = (canvas.area().centre(), modern::unit(canvas));
        let (colour, length, sides): (_, _, &[f32]) = match outcome {
            Outcome::Hit => (Colour::WHITE, 8.0, &[0.0]),
            Outcome::Headshot => (Colour::AMBER, 9.0, &[-2.6, 2.6]),
            Outcome::Kill => (RED, 13.0, &[0.0]),
        };
        let (canvas, gap) = (&mut canvas.faded(2.0 * (1.0 - age)), 10.0 + 5.0 * age.sqrt());
        for (colour, rim) in [(OUTLINE, 1.0), (colour, 0.0)] {
            for way in [45.0, 135.0, 225.0, 315.0].map(|angle| Vec2::from_angle(deg(angle))) {
                for &side in sides {
                    let at = |reach: f32| centre + (way * reach + way.perp() * side) * unit;
                    canvas.line(at(gap - rim), at(gap + length + rim), (2.2 + 2.0 * rim) * unit, colour);
                }
            }
            if outcome == Outcome::Kill {
                canvas.ring(
                    centre,
                    (gap + length + 5.0) * unit,
                    (1.4 + 2.0 * rim) * unit,
                    colour.alpha(1.0 - age),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(hits: f32, headshots: u32, kills: u32) -> Statistics {
        Statistics { hits, headshots, kills, shots: 9 }
    }

    #[test]
    fn the_best_gain_is_confirmed_but_none_across_a_seek() {
        let mut feedback = Feedback::default();
        let mut confirmed = |tick, score| (feedback.note(tick, score, None), feedback.confirmed).1;
        assert_eq!(confirmed(10, score(4.0, 1, 1)), None);
        assert_eq!(confirmed(11, score(4.3, 1, 1)), Some((11, Outcome::Hit)));
        assert_eq!(confirmed(12, score(5.3, 2, 2)), Some((12, Outcome::Kill)));
        assert_eq!(confirmed(13, score(6.3, 2, 2)), Some((12, Outcome::Kill)));
        assert_eq!(confirmed(400, score(30.0, 5, 9)), None);
        assert_eq!(confirmed(401, score(31.0, 6, 9)), Some((401, Outcome::Headshot)));
    }

    #[test]
    fn each_attacker_has_one_bearing() {
        let mut feedback = Feedback::default();
        for (tick, yaw) in (1..).zip([3.1, 1.0, -3.1, 1.1]) {
            feedback.note(tick, Statistics::default(), Some(yaw));
        }
        assert_eq!(feedback.bearings, [Some((4, 1.1)), Some((3, -3.1)), None, None]);
    }
}

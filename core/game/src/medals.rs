//! The levels of difficulty as the player meets them, and the three medals of each.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::f32::consts::TAU;
use std::sync::{Arc, Weak};

use glam::{Vec2, vec2};
use oxops_config::Config;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_sim::measures::TICKS_PER_SECOND;
use oxops_sim::objectives::Goal;
use oxops_sim::{Difficulty, PlayerId, Setup, World};
use oxops_view::{Area, Canvas, Colour};

use crate::records::{Medal, Score};
use crate::ui::{Page, SHADE};
use crate::units::minutes_and_seconds;

/// The level that the settings ask for.
pub(crate) fn chosen_level(config: &Config) -> Difficulty {
    match config.game.difficulty {
        oxops_config::Difficulty::Easy => Difficulty::Easy,
        oxops_config::Difficulty::Normal => Difficulty::Normal,
        oxops_config::Difficulty::Hard => Difficulty::Hard,
        oxops_config::Difficulty::Expert => Difficulty::Expert,
    }
}

pub(crate) fn level_name(level: Difficulty) -> Msg {
    [Msg("choice-easy"), Msg("choice-normal"), Msg("choice-hard"), Msg("choice-expert")][level as usize]
}

impl Medal {
    pub(crate) const ALL: [Self; 3] = [Self::Time, Self::Accuracy, Self::Stealth];

    /// Draws it in gold if it is held: a clock, a target or a closed eye.
    pub(crate) fn draw(self, canvas: &mut Canvas, centre: Vec2, radius: f32, is_held: bool) {
        let (ground, ink) = if is_held {
            (Colour::hex(0xFFCF4D), SHADE)
        } else {
            (Colour::WHITE.alpha(0.1), Colour::MUTED.alpha(0.7))
        };
        let (width, at) = (0.13 * radius, |x: f32, y: f32| centre + vec2(x, y) * radius);
        canvas.disc(centre, radius, ground);
        match self {
            Self::Time => {
                canvas.ring(centre, 0.62 * radius, width, ink);
                canvas.line(at(0.0, 0.06), at(0.0, -0.42), width, ink);
                canvas.line(centre, at(0.3, 0.14), width, ink);
            }
            Self::Accuracy => {
                canvas.ring(centre, 0.48 * radius, width, ink);
                canvas.disc(centre, 0.12 * radius, ink);
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    canvas.line(centre + way * 0.34 * radius, centre + way * 0.76 * radius, width, ink);
                }
            }
            Self::Stealth => {
                let lid = |step: f32, reach: f32| {
                    at(0.0, -0.6) + Vec2::from_angle(TAU * (0.1 + 0.05 * step)) * reach * radius
                };
                for step in [0.0, 1.0, 2.0, 3.0, 4.0, 5.0] {
                    canvas.line(lid(step, 0.75), lid(step + 1.0, 0.75), width, ink);
                }
                for step in [1.2, 3.0, 4.8] {
                    canvas.line(lid(step, 0.75), lid(step, 1.05), width, ink);
                }
            }
        }
    }
}

/// What a win must do for each medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pars {
    seconds: u32,
    accuracy: u32,
    alerts: u32,
}

/// The pars of the last mission that was asked about. Estimating them takes building its world.
#[derive(Default)]
pub(crate) struct ParsCache(RefCell<(Weak<Mission>, Option<Pars>)>);

impl ParsCache {
    pub(crate) fn of(&self, mission: &Arc<Mission>) -> Option<Pars> {
        let mut last = self.0.borrow_mut();
        if last.0.as_ptr() != Arc::as_ptr(mission) {
            *last = (Arc::downgrade(mission), Pars::of(mission));
        }
        last.1
    }
}

impl Pars {
    /// Those that a mission's sidecar gives, and the rest from its size. A game mode has no medals.
    fn of(mission: &Mission) -> Option<Self> {
        let given = Some(mission.sidecar.medals).filter(|_| mission.mode.is_none())?;
        let [seconds, alerts] = match (given.time, given.alerts) {
            (Some(seconds), Some(alerts)) => [seconds, alerts],
            _ => estimate(&World::new(&mission.scenario(), Setup::default()).ok()?)?,
        };
        Some(Self {
            seconds: given.time.unwrap_or(seconds),
            accuracy: given.accuracy.unwrap_or(50),
            alerts: given.alerts.unwrap_or(alerts),
        })
    }

    /// Whoever has fired no shot has missed none.
    pub(crate) fn earned(self, score: Score) -> BTreeSet<Medal> {
        let is_earned = |medal: &Medal| match medal {
            Medal::Time => score.ticks / TICKS_PER_SECOND <= self.seconds,
            Medal::Accuracy => score.shots == 0 || score.accuracy() >= self.accuracy as f32,
            Medal::Stealth => score.alerts.is_some_and(|alerts| alerts <= self.alerts),
        };
        Medal::ALL.into_iter().filter(is_earned).collect()
    }

    /// The height that [`draw`](Self::draw) takes.
    pub(crate) fn height(page: &Page) -> f32 {
        page.length(46.0, 38.0)
    }

    /// Draws the three medals side by side at the top of `area`, each with what it takes.
    pub(crate) fn draw(self, page: &mut Page, area: Area, held: &BTreeSet<Medal>) {
        let (ui, height, width) = (page.ui, Self::height(page), (area.width / 3.0).min(190.0 * page.unit));
        let radius = (0.42 * height).min(0.13 * width);
        let lines = [
            (Msg("medal-time"), format!("≤ {}", minutes_and_seconds(self.seconds.into()))),
            (Msg("medal-accuracy"), format!("≥ {}%", self.accuracy)),
            (Msg("medal-stealth"), ui.format(Msg("medal-alerts").with("count", self.alerts))),
        ];
        for ((place, medal), (name, mark)) in Medal::ALL.into_iter().enumerate().zip(lines) {
            let centre = area.min() + vec2(place as f32 * width + radius, height / 2.0);
            medal.draw(&mut page.canvas, centre, radius, held.contains(&medal));
            let colour = if held.contains(&medal) { Colour::AMBER } else { Colour::TEXT };
            let (at, half) = (centre + Vec2::X * (radius + 6.0 * page.unit), 9.0 * page.unit);
            page.canvas.text(at - Vec2::Y * half, ui.say(name), &page.style(15.0, colour).bold().middle());
            page.canvas.text(at + Vec2::Y * half, &mark, &page.style(14.0, Colour::MUTED).middle());
        }
    }
}

/// The seconds and the alerts of a good win, from the world at its start.
fn estimate(world: &World) -> Option<[u32; 2]> {
    /// In units a second, along straight lines: half of what a runner does, since no way is straight.
    const PACE: f32 = 25.0;
    const SECONDS_PER_ENEMY: u32 = 5;
    let mut place = world.player_human(PlayerId::FIRST)?.position;
    let enemies = world.humans().values().filter(|human| human.is_alive() && human.team != world.home_team());
    let farthest = enemies.clone().map(|enemy| enemy.position.distance(place)).fold(0.0, f32::max);
    let (enemies, mut way, mut wait) = (enemies.count() as u32, 0.0, 0_u32);
    for step in world.objectives().iter().filter(|it| it.way == 0 && !it.goal.is_prohibition()) {
        if step.goal == Goal::Survive {
            wait = wait.saturating_add(step.ticks_left / TICKS_PER_SECOND);
        }
        let next = step.anchor().and_then(|anchor| world.anchor(anchor)).unwrap_or(place);
        way += std::mem::replace(&mut place, next).distance(next);
    }
    let walk = (if way > 0.0 { way } else { farthest } / PACE).min(3600.0) as u32;
    // Whoever has to hold out fights meanwhile, and is bound to be seen.
    let seconds = (20 + walk + wait.max(SECONDS_PER_ENEMY * enemies).min(86_400)).next_multiple_of(5);
    Some([seconds, if wait > 0 { enemies / 2 } else { enemies / 3 }])
}

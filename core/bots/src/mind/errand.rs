//! What a bot is about when nobody is shooting: an order, a goal, its player's briefing, or the hunt.

use glam::Vec3;
use oxops_sim::HumanId;
use oxops_sim::ai::Task;
use oxops_sim::bots::{Aim, Goal, Target};
use oxops_sim::operators::Thing;

use super::dice::Dice;
use super::turn::Turn;

/// A target that is this near to where its last one was is the same one.
const SAME_TARGET: f32 = 30.0;
const FOLLOW_RADIUS: f32 = 40.0;
/// So near to a place that it is to reach, it stops for nothing.
const LAST_DASH: std::ops::Range<f32> = 12.0..50.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Errand {
    /// Without one, it hunts.
    pub(super) job: Option<(Aim, Target)>,
    /// How far from the target it may stand, to guard it or to use it.
    pub(super) radius: f32,
    /// The yaw along which it keeps watch there.
    pub(super) facing: Option<f32>,
    /// Whether it keeps going under fire.
    pub(super) is_urgent: bool,
    /// Whether it goes the shortest way, alone, and not by a flank with its squad.
    pub(super) is_direct: bool,
    /// Whether it lets distant enemies be, who are not shooting at it.
    pub(super) is_sneaking: bool,
    /// Whether it shoots unarmed enemies too.
    pub(super) spares_nobody: bool,
}

impl Errand {
    pub(super) fn direct(aim: Aim, target: Target, radius: f32) -> Self {
        Self { job: Some((aim, target)), radius, is_direct: true, ..Self::default() }
    }

    /// The human whom it is to kill.
    pub(super) fn quarry(&self) -> Option<HumanId> {
        match self.job? {
            (Aim::Destroy, Target { thing: Some(Thing::Human(id)), .. }) => Some(id),
            _ => None,
        }
    }

    /// Whether it leaves a bot free to go after any enemy.
    pub(super) fn is_hunt(&self) -> bool {
        self.job.is_none()
    }
}

impl Turn<'_> {
    pub(super) fn errand(&mut self) -> Errand {
        if let Some(errand) = self.order().or_else(|| self.patrol()).or_else(|| self.goal()) {
            return errand;
        }
        match self.me.player {
            Some(player) => self.read_briefing(player),
            None if self.me.mind.peaceful => Errand::direct(Aim::Reach, Target::at(self.me.position), 0.0),
            None => Errand::default(),
        }
    }

    /// What `send`, `follow` or its commander has told it.
    fn order(&self) -> Option<Errand> {
        let mind = Some(&self.me.mind).filter(|mind| mind.pinned)?;
        if mind.task == Task::Follow {
            let leader = self.world.target(Thing::Human(mind.leader?))?;
            return Some(Errand::direct(Aim::Escort, leader, FOLLOW_RADIUS));
        }
        let errand = Errand::direct(Aim::Reach, Target::at(mind.goal), 0.0);
        let is_urgent = mind.task == Task::PriorityRun && self.distance_to(mind.goal) > FOLLOW_RADIUS;
        Some(Errand { facing: Some(mind.goal_yaw), is_urgent, ..errand })
    }

    /// A patrol hunts while it is alerted, and then goes back to where it left its round.
    fn patrol(&mut self) -> Option<Errand> {
        if !self.bot.patrols {
            return None;
        }
        let post = self.memory.post.unwrap_or(self.me.position);
        if !self.memory.is_alerted && self.distance_to(post) < super::memory::AT_POST {
            self.memory.post = None;
        }
        Some(Errand::direct(Aim::Reach, Target::at(post), 0.0))
    }

    /// Its squad's share of the goals with the highest priority.
    fn goal(&self) -> Option<Errand> {
        let own = self.field.goals.iter().filter(|goal| goal.is_for(self.id));
        let (mut priority, mut total, mut count) = (i32::MIN, 0, 0);
        for goal in own.clone() {
            if goal.priority > priority {
                (priority, total, count) = (goal.priority, 0, 0);
            }
            if goal.priority == priority {
                (total, count) = (total + u64::from(goal.share), count + 1);
            }
        }
        let squad = self.field.squad_of(self.id);
        let mut lot = match squad.of < count {
            // Too few to cover them all go now here and now there.
            true => {
                u64::from(Dice::new(self.field.seed, [2, squad.number, self.bot.born]).bits()) % total.max(1)
            }
            false => (2 * u64::from(squad.number) + 1) * total / (2 * u64::from(squad.of)),
        };
        let goal = own.filter(|goal| goal.priority == priority).find(|goal| {
            let is_drawn = lot < goal.share.into();
            lot = lot.saturating_sub(goal.share.into());
            is_drawn
        })?;
        let target = self.target_of(goal)?;
        // Whoever is singled out, as the bearer of a flag is, has no time for a fight.
        let is_urgent = goal.priority > 0 && goal.who.len() == 1 && goal.aim == Aim::Reach;
        let is_direct = is_urgent || goal.aim == Aim::Escort || self.me.player.is_some();
        let is_a_run = matches!(goal.aim, Aim::Reach | Aim::Use | Aim::Take);
        let gap = self.me.position.distance(target.nearest(self.me.position));
        Some(Errand {
            is_sneaking: is_a_run && gap > LAST_DASH.end,
            job: Some((goal.aim, target)),
            radius: goal.radius,
            is_urgent: is_urgent || goal.aim == Aim::Reach && LAST_DASH.contains(&gap),
            is_direct,
            ..Errand::default()
        })
    }

    /// The target that it had, or else the nearest.
    fn target_of(&self, goal: &Goal) -> Option<Target> {
        let others = || goal.targets.iter().filter(|it| it.thing != Some(Thing::Human(self.id)));
        let nearest = |to: Vec3| {
            others()
                .min_by(|a, b| a.middle().distance_squared(to).total_cmp(&b.middle().distance_squared(to)))
        };
        let kept = self
            .memory
            .mark
            .and_then(|mark| nearest(mark).filter(|it| it.middle().distance(mark) < SAME_TARGET));
        kept.or_else(|| nearest(self.me.position)).copied()
    }
}

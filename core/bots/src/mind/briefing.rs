//! Playing a mission in a player's seat, by what that player is shown.
//!
//! Each marker, objective and usable thing is a lead. A bot follows the best until that has come to nothing for a
//! while, and then the next. When the mission moves on, it forgets what it has tried.

use oxops_sim::PlayerId;
use oxops_sim::bots::{Aim, SQUAD, Target};
use oxops_sim::objectives::{Goal, Objective};
use oxops_sim::operators::Thing;
use oxops_sim::show::{Anchor, Element, Kind, Progress};

use super::errand::Errand;
use super::field::is_bystander;
use super::memory::{Attempts, MAX_TRIED, Tried};
use super::turn::{SECOND, Turn};

/// A marker that is this near to something usable means that.
const MARKED: f32 = 10.0;
/// The ranks of leads. Each vain attempt at one counts as two more.
const OBJECTIVE: u32 = 0;
const SIDELINE: u32 = 1;
const LONG_SHOT: u32 = 3;

struct Lead {
    errand: Errand,
    /// What attempts at it are counted under.
    identity: Tried,
    rank: u32,
    /// For how many ticks it may come to nothing.
    patience: u32,
}

impl Lead {
    fn new(aim: Aim, target: Target, rank: u32) -> Self {
        let seconds = match aim {
            Aim::Use if rank == OBJECTIVE => 5,
            Aim::Use => 1,
            Aim::Reach if rank != OBJECTIVE => 3,
            Aim::Reach | Aim::Guard => 40,
            Aim::Take | Aim::Destroy | Aim::Escort => 15,
        };
        Self {
            errand: Errand::direct(aim, target, 40.0),
            identity: Tried::of(target),
            rank,
            patience: seconds * SECOND,
        }
    }

    fn using((target, reach): (Target, f32), rank: u32) -> Self {
        Self { errand: Errand::direct(Aim::Use, target, reach), ..Self::new(Aim::Use, target, rank) }
    }

    fn hunt(rank: u32) -> Self {
        Self { errand: Errand::default(), identity: Tried::default(), rank, patience: 30 * SECOND }
    }
}

impl Tried {
    fn of(target: Target) -> Self {
        Self { thing: target.thing, place: target.thing.is_none().then(|| target.middle()), times: 0 }
    }
}

impl Attempts {
    fn position(&self, of: Tried) -> Option<usize> {
        self.tried.iter().position(|it| (it.thing, it.place) == (of.thing, of.place))
    }

    fn times(&self, of: Tried) -> u32 {
        self.position(of).map_or(0, |at| self.tried[at].times)
    }

    fn count(&mut self, of: Tried, times: u32) {
        match self.position(of) {
            Some(at) => self.tried[at].times = self.tried[at].times.saturating_add(times),
            None => {
                self.tried.drain(..(self.tried.len() + 1).saturating_sub(MAX_TRIED));
                self.tried.push(Tried { times, ..of });
            }
        }
    }
}

impl Turn<'_> {
    pub(super) fn read_briefing(&mut self, player: PlayerId) -> Errand {
        let (objectives, usable) = (self.world.objectives(), self.world.usable_by(self.id));
        let stage = self.stage(player, &objectives);
        if std::mem::replace(&mut self.memory.attempts.stage, stage) != stage {
            self.memory.attempts.tried.clear();
            self.memory.waited = 0;
        }
        let mut leads = self.marked_leads(player, &usable);
        leads.extend(objectives.iter().filter(|it| it.is_current).filter_map(|it| self.classic_lead(it)));
        leads.extend(usable.iter().map(|&usable| Lead::using(usable, LONG_SHOT)));
        leads.push(Lead::hunt(LONG_SHOT));

        let order = |lead: &Lead| {
            let rank = lead.rank.saturating_add(self.memory.attempts.times(lead.identity).saturating_mul(2));
            let Some((_, target)) = lead.errand.job else { return (rank, u32::MAX) };
            // The nearest way may lead away at first, so it keeps to what it has begun.
            let is_begun = self.memory.mark.is_some_and(|mark| mark.distance(target.middle()) < 20.0);
            (rank, if is_begun { 0 } else { 1 + self.distance_to(target.middle()) as u32 / 2 })
        };
        let Some(lead) = leads.iter().min_by_key(|lead| order(lead)) else { return Errand::default() };
        let clock = self.ticks_left(player, &objectives);
        // While a clock runs, standing at a marker may be just what is asked.
        let is_holding_out =
            clock.is_some() && lead.errand.job.is_some_and(|it| matches!(it.0, Aim::Reach | Aim::Guard));
        if self.memory.waited > lead.patience * if is_holding_out { 5 } else { 1 } {
            // What has been used once is used again only after everything else has been tried.
            let is_used = matches!(lead.errand.job, Some((Aim::Use, _)));
            self.memory.attempts.count(lead.identity, if is_used { 2 } else { 1 });
            (self.memory.waited, self.memory.station) = (0, None);
        }
        let distance = lead.errand.job.map(|(_, target)| self.distance_to(target.middle()));
        let is_urgent =
            clock.zip(distance).is_some_and(|(ticks, far)| far > 40.0 && 2.0 * far > ticks as f32);
        let spares_nobody = lead.errand.is_hunt() && self.only_bystanders_are_left(&objectives);
        Errand { is_urgent, spares_nobody, ..lead.errand }
    }

    fn stage(&self, player: PlayerId, objectives: &[Objective]) -> u32 {
        let changes = self.world.shown_as(player, Kind::Objective).map(|entry| entry.since);
        let done = objectives.iter().filter(|it| it.progress != Progress::Open).count();
        changes
            .fold((done + 64 * self.world.shown_as(player, Kind::Marker).count()) as u32, u32::wrapping_add)
    }

    fn ticks_left(&self, player: PlayerId, objectives: &[Objective]) -> Option<u32> {
        let shown = self.world.shown_as(player, Kind::Countdown).filter_map(|entry| match entry.element {
            Element::Countdown { ends_at } => ends_at.checked_sub(self.world.show_tick()),
            _ => None,
        });
        let deadlines = objectives.iter().filter(|it| it.goal == Goal::Deadline && it.is_current);
        shown.chain(deadlines.map(|it| it.ticks_left)).min()
    }

    fn only_bystanders_are_left(&self, objectives: &[Objective]) -> bool {
        let mut enemies = self.field.enemies_of(self.me.team).flat_map(|it| it.all());
        self.world.is_won_by_killing()
            && objectives.iter().all(|it| it.goal != Goal::Protect)
            && enemies.all(|&(_, id)| is_bystander(&self.world.humans()[id]))
    }

    fn marked_leads(&self, player: PlayerId, usable: &[(Target, f32)]) -> Vec<Lead> {
        let has_objectives = self.world.shown_as(player, Kind::Objective).next().is_some();
        let markers = self.world.shown_as(player, Kind::Marker).filter(|entry| entry.name != SQUAD);
        let lead = |entry: &oxops_sim::show::Entry| {
            let target = self.target_at(entry.element.anchors().next()?)?;
            let is_main = !has_objectives || self.world.show().get(Kind::Objective, &entry.name).is_some();
            let rank = if is_main { OBJECTIVE } else { SIDELINE };
            let gap = |other: &Target| match (other.thing, target.thing) {
                (Some(one), Some(other)) if one == other => 0.0,
                (_, Some(Thing::Human(_))) => f32::INFINITY,
                _ => {
                    other.nearest(target.middle()).distance(target.middle())
                        + 0.01 * other.middle().distance(target.middle())
                }
            };
            let nearest = usable.iter().min_by(|a, b| gap(&a.0).total_cmp(&gap(&b.0)));
            Some(match nearest.filter(|it| gap(&it.0) < MARKED) {
                Some(&usable) => Lead { identity: Tried::of(target), ..Lead::using(usable, rank) },
                None => self.lead_to(target, rank),
            })
        };
        markers.filter_map(lead).collect()
    }

    fn target_at(&self, anchor: Anchor) -> Option<Target> {
        match self.world.bearer(anchor)? {
            Anchor::Place(place) => Some(Target::at(place)),
            Anchor::Thing(thing) => self.world.target(thing).filter(|_| thing != Thing::Human(self.id)),
        }
    }

    /// What anybody would do about a thing that is marked.
    fn lead_to(&self, target: Target, rank: u32) -> Lead {
        let aim = match target.thing {
            Some(Thing::Human(id)) if self.world.humans()[id].team == self.me.team => Aim::Escort,
            Some(Thing::Human(id)) if is_bystander(&self.world.humans()[id]) => {
                // A hostage is freed by walking up to them. If nothing comes of that, it is no hostage.
                let visit = Lead { patience: 5 * SECOND, ..Lead::new(Aim::Reach, target, rank) };
                if self.memory.attempts.times(visit.identity) == 0 {
                    return visit;
                }
                Aim::Destroy
            }
            Some(Thing::Human(_) | Thing::Prop(_)) => Aim::Destroy,
            Some(Thing::Pickup(_)) => Aim::Take,
            Some(Thing::Group(id)) if self.world.group(id).is_some_and(|group| group.hp().is_some()) => {
                Aim::Destroy
            }
            _ => Aim::Reach,
        };
        let mut lead = Lead::new(aim, target, rank);
        if aim == Aim::Escort {
            lead.errand.radius = 24.0;
        }
        lead
    }

    fn classic_lead(&self, objective: &Objective) -> Option<Lead> {
        let subject = objective.subject.and_then(|thing| self.target_at(Anchor::Thing(thing)));
        let place = objective.place.map(Target::at);
        Some(match objective.goal {
            Goal::Eliminate => Lead::hunt(SIDELINE),
            Goal::Kill | Goal::Destroy => Lead::new(Aim::Destroy, subject?, OBJECTIVE),
            Goal::Reach | Goal::Deliver => Lead::new(Aim::Reach, place?, OBJECTIVE),
            Goal::Escort => Lead::new(Aim::Escort, subject?, OBJECTIVE),
            Goal::Fetch => {
                let is_lying = matches!(subject?.thing, Some(Thing::Pickup(_)));
                Lead::new(if is_lying { Aim::Take } else { Aim::Destroy }, subject?, OBJECTIVE)
            }
            Goal::Survive => {
                let post = Target::at(self.memory.mark.unwrap_or(self.me.position));
                Lead { patience: u32::MAX / 8, ..Lead::new(Aim::Guard, post, SIDELINE) }
            }
            Goal::Stop => Lead::new(Aim::Destroy, subject?, SIDELINE),
            Goal::Protect | Goal::Preserve | Goal::Avoid | Goal::Deadline => return None,
        })
    }
}

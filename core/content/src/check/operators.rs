//! Names and ids in a sidecar's operators and tasks that lead nowhere, and zones and operators left unused.

use std::collections::BTreeSet;

use oxops_formats::pd1::kind::{self, is_human};
use oxops_formats::pd1::{self, PointId, event};
use oxops_i18n::{Msg, Text};
use oxops_sim::logic::Mention;
use oxops_sim::operators::{Operator, Place, Target, Task, Trigger};

use super::subject::{Subject, pickup_kinds, show_id};
use crate::{Mission, Problem, Sidecar};

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let Some(mission) = subject.mission else { return Vec::new() };
    let file = sidecar_name(mission);
    let (sidecar, cast) = (&mission.sidecar, Cast { subject, crystals: mission.sidecar.crystals.len() });
    let mut found = loose_names(sidecar, &subject.mentions, mission.script.is_some());
    for (name, operator) in &sidecar.operators {
        let missing = operator.place().and_then(|(_, place)| cast.lacks_place(place));
        found.extend(
            missing.map(|missing| Msg("check-operator-idle").with("name", name).with("missing", missing)),
        );
        if let Operator::Warp { to: Place::Point(point), .. } = *operator
            && subject.map().contains(glam::Vec3::from(point) + glam::Vec3::Y)
        {
            found.push(Msg("check-warp-into-block").with("name", name));
        }
    }
    for Task { name, targets, attach, detach, .. } in &sidecar.tasks {
        let missing = targets.iter().filter_map(|&target| cast.lacks_target(target));
        found.extend(
            missing.map(|missing| Msg("check-task-target").with("name", name).with("missing", missing)),
        );
        for (trigger, verb) in [(attach, "attach"), (detach, "detach")] {
            let missing = cast.lacks_cause(trigger);
            found.extend(missing.map(|missing| {
                Msg("check-task-waits").with("name", name).with("verb", verb).with("missing", missing)
            }));
        }
    }
    found.into_iter().map(|message| Problem::warning(file, message)).collect()
}

pub(super) fn sidecar_name(mission: &Mission) -> &str {
    mission.sidecar_digest().map_or("the sidecar", |file| &file.name)
}

/// What can be told from a sidecar alone.
pub(super) fn loose_names(sidecar: &Sidecar, mentions: &[Mention], has_script: bool) -> Vec<Text> {
    fn zones_of(task: &Task) -> impl Iterator<Item = &str> {
        [task.zone.as_deref(), task.attach.zone(), task.detach.zone()].into_iter().flatten()
    }
    let Sidecar { zones, operators, tasks, .. } = sidecar;
    let mut found = Vec::new();
    for task in tasks {
        let unknown = |what, name| {
            Msg("check-task-unknown-name").with("task", &task.name).with("what", what).with("name", name)
        };
        let lost = task.operators.iter().filter(|&name| !operators.contains_key(name));
        found.extend(lost.map(|name| unknown("operator", name.as_str())));
        found.extend(task.targets.iter().filter_map(|target| match target {
            Target::Group(name) if !sidecar.groups.contains_key(name.as_str()) => {
                Some(unknown("group", name.as_str()))
            }
            _ => None,
        }));
        found.extend(
            zones_of(task).filter(|&name| !zones.contains_key(name)).map(|name| unknown("zone", name)),
        );
    }
    let in_logic: Vec<_> = mentions.iter().flat_map(super::logic::names_in).collect();
    let used: BTreeSet<_> =
        tasks.iter().flat_map(zones_of).chain(in_logic.iter().map(|(_, name)| name.as_str())).collect();
    // A script hears of whoever enters any zone.
    let idle_zones = zones.keys().filter(|&name| !has_script && !used.contains(name.as_str()));
    found.extend(idle_zones.map(|name| Msg("check-zone-unused").with("name", name)));
    let idle_operators =
        operators.keys().filter(|&name| !tasks.iter().any(|task| task.operators.contains(name)));
    found.extend(idle_operators.map(|name| Msg("check-operator-unused").with("name", name)));
    found
}

/// What a mission has for ids to mean. Each answer says what is missing, if anything is.
pub(super) struct Cast<'a> {
    pub(super) subject: &'a Subject<'a>,
    pub(super) crystals: usize,
}

impl Cast<'_> {
    pub(super) fn lacks(&self, what: Msg, id: PointId, is_kind: impl Fn(i8) -> bool) -> Option<Text> {
        let exists = self.subject.with_id(id).any(|point| is_kind(point.kind));
        (!exists).then(|| Msg("check-lacks-id").with("what", what).with("id", show_id(id)))
    }

    pub(super) fn lacks_target(&self, target: Target) -> Option<Text> {
        let Subject { humans, points, .. } = self.subject;
        match target {
            Target::Human(id) => self.lacks(Msg("check-lacked-human"), id, is_human),
            Target::Prop(id) => self.lacks(Msg("check-lacked-prop"), id, |found| found == kind::PROP),
            Target::Team(team) if humans.iter().all(|human| human.team() != team) => {
                Some(Msg("check-lacks-team").with("team", team))
            }
            Target::Pickup(weapon) => {
                let lying = points.iter().flat_map(pickup_kinds).map(pd1::byte);
                let mut all = lying.chain(humans.iter().flat_map(|human| human.weapons()));
                (!all.any(|other| other == weapon)).then(|| Msg("check-lacks-weapon").with("weapon", weapon))
            }
            Target::Crystals if self.crystals == 0 => Some(Msg("check-lacks-crystals").into()),
            Target::Crystal(number) if usize::from(number) >= self.crystals => {
                Some(Msg("check-lacks-crystal").with("number", number).with("count", self.crystals))
            }
            Target::Humans
            | Target::Players
            | Target::Team(_)
            | Target::Props
            | Target::Pickups
            | Target::Grenades
            | Target::Crystals
            | Target::Crystal(_)
            | Target::Group(_)
            | Target::Camera => None,
        }
    }

    fn lacks_place(&self, place: Place) -> Option<Text> {
        self.lacks_target(match place {
            Place::Human(id) => Target::Human(id),
            Place::Prop(id) => Target::Prop(id),
            Place::Crystal(number) => Target::Crystal(number),
            _ => return None,
        })
    }

    fn lacks_cause(&self, trigger: &Trigger) -> Option<Text> {
        match *trigger {
            Trigger::Event(id) => self.lacks(Msg("check-lacked-event"), id, event::is_event),
            Trigger::Death(id) => self.lacks_target(Target::Human(id)),
            Trigger::Destroyed(id) => self.lacks_target(Target::Prop(id)),
            Trigger::Start
            | Trigger::Command
            | Trigger::Inside(_)
            | Trigger::Outside(_)
            | Trigger::PlayerEnters(_)
            | Trigger::PlayerLeaves(_)
            | Trigger::After(_)
            | Trigger::Every(_)
            | Trigger::When(_)
            | Trigger::Finished => None,
        }
    }
}

//! What triggers do to groups, read off the program for whoever plans a way through them.

use std::cell::Cell;

use glam::Vec3;

use super::Value;
use super::expression::{Bound, Expression, Scope};
use super::program::{Compiled, Step, When};
use crate::World;
use crate::groups::GroupId;

/// The most levers that are told of.
const MAX_LEVERS: usize = 128;
/// The work that testing one lever's condition may take.
const FUEL: u32 = 20_000;

/// What a command does to a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GroupEffect {
    /// It opens.
    Opens,
    /// It closes.
    Closes,
    /// It can be used as a door.
    Unlocks,
    /// It is there.
    Appears,
    /// It is gone.
    Vanishes,
}

/// A trigger that changes groups, and that a player fires by using something or by going somewhere.
#[derive(Clone, Debug)]
pub struct Lever {
    /// Its place among the triggers.
    pub trigger: u16,
    at: Value,
    /// From how far it is used, or `None` for a place where somebody only has to be.
    pub reach: Option<f32>,
    /// The ticks for which Use must be held.
    pub hold: u32,
    /// What it does, by itself or through the triggers of its signals.
    pub effects: Vec<(GroupId, GroupEffect)>,
}

impl Compiled {
    fn commands(&self) -> impl Iterator<Item = &Bound> {
        self.steps[0]
            .iter()
            .filter_map(|step| if let Step::Do(command) = step { Some(command) } else { None })
    }

    /// The first field of an event that it waits for, if that is written out.
    fn awaited(&self, event: &str) -> Option<&Value> {
        let When::Event { word, filters, .. } = &self.when else { return None };
        filters.iter().find_map(|filter| match filter {
            (0, Expression::Plain(value)) if word.name == event => Some(value),
            _ => None,
        })
    }
}

/// The zone in which a condition wants somebody, or the group on which.
fn zone_of(condition: &Expression) -> Option<&Value> {
    match condition {
        Expression::Ask(query) if matches!(query.word.name, "inside" | "rides") => query.arguments.first(),
        Expression::All(parts) | Expression::Any(parts) => parts.iter().find_map(zone_of),
        _ => None,
    }
}

fn effects_of(command: &Bound) -> &'static [GroupEffect] {
    match command.word.name {
        "open" => &[GroupEffect::Opens],
        "close" => &[GroupEffect::Closes],
        "toggle" => &[GroupEffect::Opens, GroupEffect::Closes],
        "unlock" => &[GroupEffect::Unlocks],
        "appear" => &[GroupEffect::Appears],
        "vanish" | "shatter" => &[GroupEffect::Vanishes],
        _ => &[],
    }
}

impl World {
    fn group_meant_by(&self, command: &Bound) -> Option<GroupId> {
        Some(self.group_named(command.arguments.first()?.as_text()?)?.id())
    }

    fn effects_of<'a>(&self, commands: impl Iterator<Item = &'a Bound>) -> Vec<(GroupId, GroupEffect)> {
        let mut found = Vec::new();
        for command in commands.filter(|command| !effects_of(command).is_empty()) {
            if let Some(group) = self.group_meant_by(command) {
                found.extend(effects_of(command).iter().map(|&effect| (group, effect)));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }

    /// The mission's levers, whether or not they work now. They are the same in every tick.
    pub fn levers(&self) -> Vec<Lever> {
        let triggers = &self.program.triggers;
        let lever = |(trigger, compiled): (u16, &Compiled)| {
            let (at, reach, hold) = match (&compiled.offer, &compiled.when) {
                (Some((offer, _)), _) => (&offer.at, Some(offer.reach), offer.hold),
                (_, When::Becomes(condition)) => (zone_of(condition)?, None, 0),
                _ => (compiled.awaited("enter")?, None, 0),
            };
            let signals = compiled.commands().filter(|command| command.word.name == "signal");
            let signals: Vec<_> = signals.filter_map(|command| command.arguments.first()).take(8).collect();
            let listeners =
                triggers.iter().filter(|it| it.awaited("signal").is_some_and(|name| signals.contains(&name)));
            let effects = self.effects_of(compiled.commands().chain(listeners.flat_map(Compiled::commands)));
            (!effects.is_empty()).then(|| Lever { trigger, at: at.clone(), reach, hold, effects })
        };
        (0..).zip(triggers).filter_map(lever).take(MAX_LEVERS).collect()
    }

    /// All that logic might ever do to groups. `None` if that cannot be told, as of a script.
    pub fn possible_group_effects(&self) -> Option<Vec<(GroupId, GroupEffect)>> {
        let steps = self.program.triggers.iter().flat_map(|trigger| trigger.steps.iter().flatten());
        let commands =
            steps.filter_map(|step| if let Step::Do(command) = step { Some(command) } else { None });
        let is_open = |command: &Bound| !effects_of(command).is_empty() && !command.open.is_empty();
        (self.state.scripts.is_empty() && !commands.clone().any(is_open)).then(|| self.effects_of(commands))
    }

    /// Whether a lever's trigger is on, is not under way already, and has its conditions met.
    pub fn is_lever_ready(&self, lever: &Lever) -> bool {
        let number = usize::from(lever.trigger);
        self.is_trigger_on(number)
            && !self.is_trigger_waiting(number)
            && self.program.triggers.get(number).is_some_and(|trigger| {
                let who = self.players().next().map(|(_, player)| Value::from(player.human));
                let fields = [lever.at.clone(), who.unwrap_or_default()];
                trigger.condition.holds(Scope { world: self, fields: &fields, fuel: &Cell::new(FUEL) })
                    == Ok(true)
            })
    }

    /// The lowest and the highest corner of what is used or entered, while it is there.
    pub fn lever_box(&self, lever: &Lever) -> Option<(Vec3, Vec3)> {
        self.box_around(&lever.at)
    }

    /// The same for the first thing or place that an accepted value names.
    pub fn box_around(&self, value: &Value) -> Option<(Vec3, Vec3)> {
        let mut found = None;
        self.each(value, &mut |item| found = found.or_else(|| self.box_of(item))).ok()?;
        found
    }
}

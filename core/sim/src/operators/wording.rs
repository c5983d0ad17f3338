//! A task's triggers in the words of [logic](crate::logic).
//!
//! `attach` and `detach` take any `when`. Those that a client can foresee, or that go by each target, stay with the
//! task. Those about a zone, a death or a prop are conditions, which the task tests just before it acts. Any other
//! becomes a trigger that gives the command.

use super::{Task, Trigger};
use crate::logic::{self, Expression, Type, Value};

impl From<Value> for Trigger {
    fn from(written: Value) -> Self {
        let id = |value| Type::Id.accept(value).ok()?.as_whole()?.try_into().ok();
        let own = match &written {
            Value::Text(word) => match word.as_str() {
                "start" => Some(Self::Start),
                "command" => Some(Self::Command),
                "finished" => Some(Self::Finished),
                _ => None,
            },
            Value::Table(table) if let [(word, value)] = &table[..] => {
                let zone = value.as_text().map(str::to_owned);
                let seconds = value.as_number().map(|seconds| seconds as f32);
                match word.as_str() {
                    "inside" => zone.map(Self::Inside),
                    "outside" => zone.map(Self::Outside),
                    "player_enters" => zone.map(Self::PlayerEnters),
                    "player_leaves" => zone.map(Self::PlayerLeaves),
                    "event" => id(value).map(Self::Event),
                    "death" => id(value).map(Self::Death),
                    "destroyed" => id(value).map(Self::Destroyed),
                    "after" => seconds.map(Self::After),
                    "every" => seconds.map(Self::Every),
                    _ => None,
                }
            }
            _ => None,
        };
        own.unwrap_or(Self::When(written))
    }
}

impl From<Trigger> for Value {
    fn from(trigger: Trigger) -> Self {
        match trigger {
            Trigger::Start => "start".into(),
            Trigger::Command => "command".into(),
            Trigger::Finished => "finished".into(),
            Trigger::Inside(zone) => Self::keyed("inside", zone),
            Trigger::Outside(zone) => Self::keyed("outside", zone),
            Trigger::PlayerEnters(zone) => Self::keyed("player_enters", zone),
            Trigger::PlayerLeaves(zone) => Self::keyed("player_leaves", zone),
            Trigger::Event(id) => Self::keyed("event", id),
            Trigger::Death(id) => Self::keyed("death", id),
            Trigger::Destroyed(id) => Self::keyed("destroyed", id),
            Trigger::After(seconds) => Self::keyed("after", seconds),
            Trigger::Every(seconds) => Self::keyed("every", seconds),
            Trigger::When(written) => written,
        }
    }
}

impl Trigger {
    /// The condition at whose change it fires, if it is of that sort.
    pub(super) fn condition(&self) -> Option<Expression> {
        let is_dead = |thing| Value::Table(vec![("dead".into(), thing), ("first".into(), true.into())]);
        let written = match self {
            Self::PlayerEnters(zone) | Self::PlayerLeaves(zone) => Value::keyed("inside", zone.as_str()),
            &Self::Death(id) => is_dead(Value::keyed("human", id)),
            &Self::Destroyed(id) => is_dead(Value::keyed("prop", id)),
            _ => return None,
        };
        Expression::condition("task", &written).ok()
    }
}

impl Task {
    /// The triggers that switch it, each with the key that asks for it.
    pub(crate) fn triggers(&self) -> impl Iterator<Item = (&'static str, logic::Trigger)> {
        [("detach", &self.detach, false), ("attach", &self.attach, self.once)].into_iter().filter_map(
            |(command, trigger, once)| {
                let Trigger::When(when) = trigger else { return None };
                let steps = Value::keyed(command, self.name.as_str());
                Some((
                    command,
                    logic::Trigger { when: when.clone(), steps, once, ..logic::Trigger::default() },
                ))
            },
        )
    }
}

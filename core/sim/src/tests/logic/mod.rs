//! Logic: how triggers run, what each word does, and what holds whatever an author writes.

mod groups;
mod guarantees;
mod reference;
mod triggers;
mod using;
mod words;

use std::collections::BTreeMap;

use oxops_formats::pd1::{Point, kind};
use serde::Deserialize;

use super::support::*;
use crate::logic::{Logic, Trigger, Value};
use crate::operators::{Operator, Plan, Task, Zone};
use crate::{Command, World};

/// The ids of a guard who stands 100 ahead of the player, of a carton 12 ahead, and of a path point.
const GUARD: usize = 2;
const CARTON: i8 = 70;
const PATH: i8 = 80;

/// The part of a sidecar that the simulation takes.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    zone: BTreeMap<String, Zone>,
    operator: BTreeMap<String, Operator>,
    task: Vec<Task>,
    name: BTreeMap<String, Value>,
    variable: BTreeMap<String, Value>,
    trigger: Vec<Trigger>,
}

impl Arena {
    fn logic(mut self, sidecar: &str) -> Self {
        let mut written: Written = toml::from_str(sidecar).unwrap();
        written
            .zone
            .insert("porch".into(), Zone::between([-20.0, 0.0, 30.0].into(), [20.0, 30.0, 50.0].into()));
        written.name.insert("guard".into(), Value::keyed("human", GUARD as i64));
        written.name.insert("carton".into(), Value::keyed("prop", CARTON));
        self.0.operators = Plan { zones: written.zone, operators: written.operator, tasks: written.task };
        self.0.logic = Logic { names: written.name, variables: written.variable, triggers: written.trigger };
        self
    }
}

fn yard(sidecar: &str) -> Arena {
    Arena::new(SOLDIER)
        .human(SOLDIER, 1, [0.0, 0.0, 100.0])
        .point(Point::new(kind::PROP, 8, 0, CARTON).at([0.0, 12.0, 12.0], 0.0))
        .point(Point::new(kind::PATH, 1, PATH, PATH).at([300.0, 0.0, 100.0], 0.0))
        .logic(sidecar)
}

fn value(written: &str) -> Value {
    toml::from_str::<BTreeMap<String, Value>>(&format!("it = {written}")).unwrap().remove("it").unwrap()
}

impl World {
    /// Runs a tick with a command, which is written as in `do`.
    #[track_caller]
    fn order(&mut self, written: &str) {
        let call = self.prepare_call(&value(written)).unwrap();
        assert!(self.run(Command::Do(call)), "{written}: {:?}", self.logic_faults());
    }

    /// The answer to a query, as a sidecar would have it.
    #[track_caller]
    fn tell(&self, written: &str) -> String {
        self.answer(&value(written)).unwrap().to_string()
    }

    fn number(&self, variable: &str) -> i64 {
        self.variable(variable).as_whole().unwrap_or(0)
    }
}

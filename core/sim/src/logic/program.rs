//! A mission's logic, checked and made ready to run.

use std::collections::BTreeMap;

use super::compile::{Compiler, Phrase, check_depth, fault};
use super::expression::{Bound, Expression};
use super::find::CROWDS;
use super::kinds::{Distance, Kind, ticks};
use super::state::MAX_ENTRIES;
use super::usable::Offer;
use super::zones::ZoneSet;
use super::{Class, Label, Logic, Mention, Refusal, Trigger, Type, Value, Word};
use crate::measures::USE_REACH;
use crate::operators::{Fault, Plan, Task, Zone};
use crate::record::Stored;
use crate::{LoadError, record};

/// The most parts in all of a mission's logic, which no sidecar of the greatest size reaches.
const MAX_PARTS: usize = 1 << 18;

pub(crate) struct Program {
    pub(super) logic: Logic,
    pub(super) zones: BTreeMap<String, Zone>,
    /// The accepted values of the declared names, and nothing for those that triggers spawn things under.
    pub(super) names: BTreeMap<String, Value>,
    /// The mission's, and then one for each `attach` and `detach` of a task that is written as a `when`.
    pub(super) triggers: Vec<Compiled>,
    /// The triggers that wait for each event.
    pub(super) by_event: BTreeMap<&'static str, Vec<u16>>,
    /// Those that wait for the clock or for a condition.
    pub(super) polled: Vec<u16>,
    /// Those that make something usable.
    pub(super) offering: Vec<u16>,
    /// For each zone, whom triggers watch in it.
    watched: Vec<Watched>,
    pub(super) zone_sets: ZoneSets,
    /// Whether triggers wait for the events that are raised only on demand.
    pub(super) watches_teams: bool,
    pub(super) watches_ticks: bool,
    pub(super) watches_presses: bool,
    pub(crate) checksum: u64,
}

/// The zones, by whom triggers watch in them.
#[derive(Default)]
pub(super) struct ZoneSets {
    pub(super) all: ZoneSet,
    pub(super) for_players: ZoneSet,
    pub(super) for_everybody: ZoneSet,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Watched {
    Nobody,
    Players,
    Everybody,
}

pub(super) struct Compiled {
    /// What `enable` and `disable` call it.
    pub(super) name: String,
    /// Where in a sidecar it is.
    pub(super) key: String,
    pub(super) when: When,
    pub(super) offer: Option<(Offer, Expression)>,
    pub(super) condition: Expression,
    /// Those of `do`, and those of `else`.
    pub(super) steps: [Vec<Step>; 2],
    pub(super) once: bool,
    pub(super) is_enabled: bool,
}

pub(super) enum When {
    Event { word: &'static Word, filters: Vec<(usize, Expression)>, comparison: Expression },
    After(u32),
    Every(u32),
    Becomes(Expression),
}

pub(super) enum Step {
    Do(Bound),
    Wait(Bound),
    Until(Expression),
}

impl Logic {
    /// Tests every word, argument and limit, also those in the tasks' triggers. Names that lead nowhere are no
    /// fault: it gives every argument that is written out, for whoever looks further.
    pub fn check(&self, plan: &Plan) -> Result<Vec<Mention>, Fault> {
        Program::compile(self, &plan.zones, &plan.tasks).map(|(_, mentions)| mentions)
    }

    /// Whether any trigger has a command among its steps.
    pub fn has_command(&self, name: &str) -> bool {
        let is_it = |step| Phrase::read("", step, &[Class::Command]).is_ok_and(|it| it.word.name == name);
        self.triggers.iter().flat_map(|it| [&it.steps, &it.other_steps]).flat_map(Value::items).any(is_it)
    }
}

impl Program {
    pub(crate) fn new(logic: &Logic, plan: &Plan) -> Result<Self, Fault> {
        Self::compile(logic, &plan.zones, &plan.tasks).map(|(program, _)| program)
    }

    pub(crate) fn empty() -> Self {
        Self::new(&Logic::default(), &Plan::default()).expect("nothing is no fault")
    }

    fn compile(
        logic: &Logic,
        zones: &BTreeMap<String, Zone>,
        tasks: &[Task],
    ) -> Result<(Self, Vec<Mention>), Fault> {
        check_size(logic)?;
        let mut compiler = Compiler::default();
        let mut names = BTreeMap::new();
        for (name, value) in &logic.names {
            names.insert(name.clone(), compiler.name(name, value, zones)?);
        }
        for (name, value) in &logic.variables {
            let key = format!("variable.{}", name.escape_debug());
            compiler.declare(&key, Label::Variable, name)?;
            Type::Any.accept(value).map_err(|refusal| fault(&key, refusal))?;
        }
        let mut triggers = Vec::new();
        for (number, trigger) in logic.triggers.iter().enumerate() {
            let key = format!("trigger[{number}]");
            triggers.push(compiler.trigger(&key, &format!("{key}.when"), trigger)?);
        }
        for (number, task) in tasks.iter().enumerate() {
            for (verb, trigger) in task.triggers() {
                let key = format!("task[{number}].{verb}");
                triggers.push(compiler.trigger(&key, &key, &trigger)?);
            }
        }
        let spawned = compiler.mentions.iter().filter(|it| it.kind == Type::NewName(Label::Thing));
        for Mention { key, value, .. } in spawned {
            let name = value.as_text().unwrap_or_default();
            check_unclaimed(key, name, zones)?;
            names.entry(name.to_owned()).or_default();
        }

        let mut program = Self {
            checksum: if logic.is_blank() { 0 } else { [logic.checksum(), zones.checksum()].checksum() },
            logic: logic.clone(),
            zones: zones.clone(),
            names,
            by_event: BTreeMap::new(),
            polled: Vec::new(),
            offering: Vec::new(),
            watched: vec![Watched::Nobody; zones.len()],
            zone_sets: ZoneSets::default(),
            watches_teams: false,
            watches_ticks: false,
            watches_presses: false,
            triggers: Vec::new(),
        };
        triggers.into_iter().for_each(|trigger| program.enter(trigger));
        let numbered = || (0..).zip(zones.values());
        let watching = |whom| {
            ZoneSet::new(numbered().filter(|&(number, _)| program.watched[usize::from(number)] == whom))
        };
        program.zone_sets = ZoneSets {
            all: ZoneSet::new(numbered()),
            for_players: watching(Watched::Players),
            for_everybody: watching(Watched::Everybody),
        };
        Ok((program, compiler.mentions))
    }

    fn enter(&mut self, trigger: Compiled) {
        let number = self.triggers.len() as u16;
        self.offering.extend(trigger.offer.as_ref().map(|_| number));
        match &trigger.when {
            When::Event { word, filters, .. } => {
                self.by_event.entry(word.name).or_default().push(number);
                self.watches_teams |= matches!(word.name, "head_count" | "alert");
                self.watches_ticks |= word.name == "tick";
                self.watches_presses |= word.name == "press";
                if word.parameters.first().is_some_and(|field| field.kind == Type::Name(Label::Zone)) {
                    self.watch(filters);
                }
            }
            _ => self.polled.push(number),
        }
        self.triggers.push(trigger);
    }

    /// Notes whom an event about a zone needs watched, and where.
    fn watch(&mut self, filters: &[(usize, Expression)]) {
        let name = |wanted| match filters.iter().find(|&&(place, _)| place == wanted) {
            Some((_, Expression::Plain(Value::Text(name)))) => Some(name.as_str()),
            other => other.map(|_| ""),
        };
        let whom =
            if matches!(name(1), None | Some("players")) { Watched::Players } else { Watched::Everybody };
        for (zone, watched) in self.zones.keys().zip(&mut self.watched) {
            if name(0).is_none_or(|name| name.is_empty() || name == zone) {
                *watched = whom.max(*watched);
            }
        }
    }
}

fn check_size(logic: &Logic) -> Result<(), Fault> {
    let mut parts = 0;
    for (key, count) in
        [("name", logic.names.len()), ("variable", logic.variables.len()), ("trigger", logic.triggers.len())]
    {
        if count > MAX_ENTRIES {
            return Err(fault(key, Refusal(format!("there are {count}, and the limit is {MAX_ENTRIES}"))));
        }
    }
    for it in &logic.triggers {
        let values = [&it.when, &it.conditions, &it.steps, &it.other_steps];
        parts += values.iter().filter_map(|value| value.parts(Value::MAX_DEPTH)).sum::<usize>();
    }
    if parts > MAX_PARTS { Err(fault("trigger", "the triggers are too long")) } else { Ok(()) }
}

fn check_unclaimed(key: &str, name: &str, zones: &BTreeMap<String, Zone>) -> Result<(), Fault> {
    match CROWDS.iter().find(|crowd| crowd.0 == name) {
        Some((_, meaning)) => Err(fault(key, Refusal(format!("{name:?} means {meaning} already")))),
        None if zones.contains_key(name) => {
            Err(fault(key, Refusal(format!("a zone is called {name:?} too"))))
        }
        None => Ok(()),
    }
}

impl Compiler {
    fn declare(&mut self, key: &str, label: Label, name: &str) -> Result<(), Fault> {
        let kind = Type::NewName(label);
        let value = kind.accept(&name.into()).map_err(|refusal| fault(key, refusal))?;
        self.mentions.push(Mention { key: key.to_owned(), kind, value });
        Ok(())
    }

    /// A name stands for no other name, so that none can lead round in a circle.
    fn name(&mut self, name: &str, written: &Value, zones: &BTreeMap<String, Zone>) -> Result<Value, Fault> {
        fn has_name(value: &Value) -> bool {
            matches!(value, Value::Text(_)) || matches!(value, Value::List(list) if list.iter().any(has_name))
        }
        let key = format!("name.{}", name.escape_debug());
        self.declare(&key, Label::Thing, name)?;
        check_unclaimed(&key, name, zones)?;
        let value = Type::Any
            .accept(written)
            .and_then(|_| Type::Place.accept(written))
            .map_err(|it| fault(&key, it))?;
        if has_name(&value) {
            return Err(fault(
                &key,
                "expected ids or places, such as { human = 5 } or [0, 0, 40], not another name",
            ));
        }
        self.mentions.push(Mention { key, kind: Type::Things, value: value.clone() });
        Ok(value)
    }

    fn trigger(&mut self, key: &str, when_key: &str, trigger: &Trigger) -> Result<Compiled, Fault> {
        let Trigger { name, when, conditions, steps, other_steps, once, disabled, .. } = trigger;
        let [if_key, do_key, else_key] = ["if", "do", "else"].map(|part| format!("{key}.{part}"));
        for (key, part) in
            [(when_key, when), (&if_key, conditions), (&do_key, steps), (&else_key, other_steps)]
        {
            check_depth(key, part)?;
        }
        if !name.is_empty() {
            self.declare(&format!("{key}.name"), Label::Trigger, name)?;
        }
        self.fields = &[];
        let when = self.when(when_key, when)?;
        if let When::Event { word, .. } = when {
            self.fields = word.parameters;
        }
        if *conditions == Value::None && *other_steps != Value::None {
            return Err(fault(&else_key, "it would never run, since the trigger has no `if`"));
        }
        Ok(Compiled {
            name: name.clone(),
            key: key.to_owned(),
            offer: self.offer(key, trigger, &when)?,
            when,
            condition: self.condition(&if_key, conditions)?,
            steps: [self.each(&do_key, steps, Self::step)?, self.each(&else_key, other_steps, Self::step)?],
            once: *once,
            is_enabled: !disabled,
        })
    }

    fn when(&mut self, key: &str, written: &Value) -> Result<When, Fault> {
        let is_compound = match written {
            Value::Table(table) => matches!(&table[..], [(name, _)] if name == "any" || name == "not"),
            Value::Text(text) => text.starts_with('$'),
            other => matches!(other, Value::List(_)),
        };
        let phrase =
            (!is_compound).then(|| Phrase::read(key, written, &[Class::Event, Class::Query])).transpose()?;
        let Some(phrase) = phrase.filter(|phrase| phrase.word.class == Class::Event) else {
            return self.condition(key, written).map(When::Becomes);
        };
        if phrase.word.is_clock() {
            let seconds = self.bind(key, &phrase)?.arguments[0].as_number();
            let ticks =
                ticks(seconds.ok_or_else(|| fault(key, "expected a plain number of seconds"))? as f32);
            return Ok(if phrase.word.name == "after" {
                When::After(ticks)
            } else {
                When::Every(ticks.max(1))
            });
        }
        let (filters, comparison) = self.filters(&phrase)?;
        Ok(When::Event { word: phrase.word, filters, comparison })
    }

    /// What a trigger makes usable, and its prompt.
    fn offer(
        &mut self,
        key: &str,
        trigger: &Trigger,
        when: &When,
    ) -> Result<Option<(Offer, Expression)>, Fault> {
        let filters = match when {
            When::Event { word, filters, .. } if word.name == "use" => &filters[..],
            _ => &[],
        };
        let filter = |wanted| match filters.iter().find(|&&(place, _)| place == wanted) {
            Some((_, Expression::Plain(value))) => Some(value.clone()),
            _ => None,
        };
        let keys = [("prompt", &trigger.prompt), ("hold", &trigger.hold), ("reach", &trigger.reach)];
        let [prompt, hold, reach] =
            keys.map(|(name, it)| (*it != Value::None).then(|| (format!("{key}.{name}"), it)));
        let Some(at) = filter(0) else {
            let refusal =
                "it is only for a trigger that names what is used, as in when = { use = \"switch\" }";
            return prompt.or(hold).or(reach).map_or(Ok(None), |(key, _)| Err(fault(&key, refusal)));
        };
        let number = |given: Option<(String, &Value)>, kind: Type| {
            let accept =
                |(key, value): (String, _)| kind.accept(value).map_err(|refusal| fault(&key, refusal));
            given.map(accept).transpose().map(|value| value.and_then(|it| it.as_number()).map(|it| it as f32))
        };
        let offer = Offer {
            at,
            who: filter(1).unwrap_or_default(),
            prompt: String::new(),
            hold: number(hold, Type::Seconds)?.map_or(0, ticks),
            reach: number(reach, Distance::TYPE)?.unwrap_or(USE_REACH),
        };
        let prompt = match prompt {
            Some((key, text)) => {
                check_depth(&key, text).and_then(|()| self.argument(&key, text, Type::Text))?
            }
            None => Expression::Plain("".into()),
        };
        Ok(Some((offer, prompt)))
    }

    fn step(&mut self, key: &str, written: &Value) -> Result<Step, Fault> {
        if let Value::Table(table) = written
            && let [(name, condition)] = &table[..]
            && name == "until"
        {
            return self.condition(&format!("{key}.until"), condition).map(Step::Until);
        }
        let command = self.bind(key, &Phrase::read(key, written, &[Class::Command])?)?;
        // A countdown is a timer too.
        if command.word.name == "countdown"
            && let Some(name) = command.arguments[0].as_text()
        {
            self.declare(key, Label::Timer, name)?;
        }
        Ok(if command.word.is_clock() { Step::Wait(command) } else { Step::Do(command) })
    }
}

/// A program in a saved world.
pub(crate) struct SavedProgram {
    logic: Logic,
    zones: BTreeMap<String, Zone>,
}

record!(SavedProgram { 0 logic: Logic, 1 zones: BTreeMap<String, Zone> });

impl SavedProgram {
    /// The zones are left out where the operators' plan has them.
    pub(crate) fn of(program: &Program, plan: Option<&Plan>) -> Self {
        Self {
            logic: program.logic.clone(),
            zones: if plan.is_some() { BTreeMap::new() } else { program.zones.clone() },
        }
    }

    pub(crate) fn load(self, plan: Option<&Plan>) -> Result<Program, LoadError> {
        let zones_alone = Plan { zones: self.zones, ..Plan::default() };
        let program =
            zones_alone.check().and_then(|()| Program::new(&self.logic, plan.unwrap_or(&zones_alone)));
        program.map_err(|_| LoadError::Damaged("its logic is not valid"))
    }
}

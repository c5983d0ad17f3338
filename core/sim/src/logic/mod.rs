//! What a mission's authors can know, react to, do and show.
//!
//! The vocabulary is declared once, as [`Word`]s: queries, events and commands, each with typed [`Parameter`]s and
//! its line of the manual. Triggers, tasks, scripts, plugins and the console all go through it, with [`Value`]s.
//! A new word is one entry in `words/`.
//!
//! A mission's [`Logic`] holds its names, variables and [`Trigger`]s. It runs once a tick, after the AI and before
//! the classic verdict. All that it remembers is in the world. A world with no triggers and nobody listening runs
//! none of this, and has the hash that it would have if there were no logic.

mod compile;
mod declared;
mod directions;
mod event;
mod expression;
mod find;
mod kinds;
mod levers;
mod program;
mod respawns;
mod route;
mod run;
mod state;
mod types;
mod usable;
mod value;
mod value_forms;
mod watch;
mod word;
mod words;
mod zones;

pub use self::compile::{COMPARISONS, Mention};
pub use self::declared::{Logic, Trigger};
pub use self::event::Event;
pub(crate) use self::expression::Expression;
pub use self::find::{CROWDS, SELECTORS};
pub(crate) use self::kinds::ticks;
pub use self::levers::{GroupEffect, Lever};
pub(crate) use self::program::{Program, SavedProgram};
pub use self::respawns::Respawns;
pub(crate) use self::run::Workspace;
pub(crate) use self::state::{MAX_SPAWNED, State};
pub use self::types::{Label, Row, Type};
pub use self::value::Value;
pub use self::word::{Call, Class, Parameter, Refusal, Word};
use crate::{Status, World};

impl World {
    /// Answers a query.
    pub fn ask(&self, word: &Word, arguments: &[Value]) -> Result<Value, Refusal> {
        self.ask_accepted(word, &word.accept(arguments)?)
    }

    /// Answers a query, or carries out a command at once. This is for logic, inside a tick: anything else would be
    /// missing from a replay, and gives a [`Command::Do`](crate::Command::Do) instead.
    pub fn act(&mut self, word: &Word, arguments: &[Value]) -> Result<Value, Refusal> {
        self.act_accepted(word, &word.accept(arguments)?)
    }

    fn ask_accepted(&self, word: &Word, arguments: &[Value]) -> Result<Value, Refusal> {
        let answer = match word.run {
            word::Run::Ask(ask) => ask(self, arguments),
            _ => Err("it is no query".into()),
        };
        answer.map_err(|refusal| refusal.under(word.name))
    }

    fn act_accepted(&mut self, word: &Word, arguments: &[Value]) -> Result<Value, Refusal> {
        let answer = match word.run {
            word::Run::Ask(ask) => ask(self, arguments),
            word::Run::Do(_) if self.status() != Status::Playing && !word.outlasts_verdict() => {
                Err("the mission is decided already".into())
            }
            word::Run::Do(_) if self.state.scripts.is_under_a_mode() && self.mode_overrules(word) => {
                Ok(word.gives.map(|_| Value::List(Vec::new())).into())
            }
            word::Run::Do(act) => {
                self.state.logic.is_active = true;
                act(self, arguments)
            }
            word::Run::Event | word::Run::Clock => Err("it is neither a query nor a command".into()),
        };
        answer.map_err(|refusal| refusal.under(word.name))
    }

    fn mode_overrules(&self, word: &Word) -> bool {
        word.yields_to_a_mode() || self.battle().is_some() && word.yields_to_a_battle()
    }

    /// Carries out [`Command::Do`](crate::Command::Do).
    pub(crate) fn call(&mut self, call: &Call) -> Option<()> {
        let word = Word::find(Class::Command, &call.word).ok_or_else(|| "there is no such command".into());
        let done = word.and_then(|word| {
            let arguments = word.accept(&call.arguments)?;
            self.scratch.logic.work = self.scratch.logic.work.saturating_add(word.cost(self, &arguments));
            if self.scratch.logic.work > run::MAX_WORK {
                return Err("the commands have more work than a tick allows".into());
            }
            self.act_accepted(word, &arguments)
        });
        done.map_err(|refusal| self.note_fault(refusal.0)).ok().map(drop)
    }

    /// Whether anything but triggers reads the events, and so needs them all.
    #[inline]
    fn has_listeners(&self) -> bool {
        !self.plugins.rules.is_empty() || !self.state.scripts.is_empty()
    }

    /// Whether the mission has logic, or anything else reads its events.
    #[inline]
    pub fn has_logic(&self) -> bool {
        self.state.logic.is_active || self.has_listeners()
    }

    /// Doors are used through logic, which so has to run even without triggers.
    pub(crate) fn wake_logic_for_doors(&mut self) {
        self.state.logic.is_active |= self.groups().iter().any(|group| group.plan().door);
    }

    /// What the mission declared.
    pub fn logic(&self) -> &Logic {
        &self.program.logic
    }

    /// The events of this tick, in order, or of the last one between ticks.
    pub fn logic_events(&self) -> &[Event] {
        &self.scratch.logic.events
    }

    /// Why triggers and [`Command::Do`](crate::Command::Do) were refused in the last tick. A trigger is named once.
    pub fn logic_faults(&self) -> &[String] {
        &self.scratch.logic.faults
    }

    /// The triggers that fired in the last tick, by their places in [`Logic::triggers`].
    pub fn fired_triggers(&self) -> &[u16] {
        &self.scratch.logic.fired
    }

    /// Whether a trigger can fire, by its place in [`Logic::triggers`].
    pub fn is_trigger_on(&self, number: usize) -> bool {
        self.state.logic.switches.get(number).is_some_and(|switch| !switch.is_off)
    }

    /// Whether it is part of the way through its steps.
    pub fn is_trigger_waiting(&self, number: usize) -> bool {
        self.state.logic.waiting.iter().any(|waiting| usize::from(waiting.trigger) == number)
    }

    /// Every variable that has a value, by name.
    pub fn variables(&self) -> &[(String, Value)] {
        &self.state.logic.variables
    }

    /// A variable's value, which is none until it is set.
    pub fn variable(&self, name: &str) -> &Value {
        state::entry(&self.state.logic.variables, name).unwrap_or(&Value::None)
    }

    /// The team that the command `win` named.
    pub fn winner(&self) -> Option<i8> {
        self.state.logic.winner
    }

    /// Whether the last tick reached a checkpoint, which whoever runs the world is to save.
    pub fn is_at_checkpoint(&self) -> bool {
        self.state.logic.checkpoint == Some(self.tick()) && self.status() == Status::Playing
    }

    /// Whether logic keeps a human from losing hit points.
    pub(crate) fn is_protected(&self, human: crate::HumanId) -> bool {
        self.state.logic.protected.binary_search_by_key(&human.to_bits(), |id| id.to_bits()).is_ok()
    }

    /// Whether logic leaves it to the classic rules to end the mission like this.
    pub(crate) fn allows_verdict(&self, verdict: Status) -> bool {
        let logic = &self.state.logic;
        match verdict {
            _ if self.mode_name().is_some() => false,
            Status::Complete => !logic.no_victory,
            _ => !logic.no_defeat && logic.respawns.is_none_or(|respawns| !respawns.are_on),
        }
    }
}

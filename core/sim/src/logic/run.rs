//! Logic's turn in a tick: handing events to triggers, and running their steps.

use std::cell::Cell;
use std::sync::Arc;

use super::event::MAX_QUEUED;
use super::expression::{Expression, Scope};
use super::kinds::ticks;
use super::program::{Compiled, Step, When};
use super::state::{HeadCount, MAX_ENTRIES, Waiting};
use super::usable::Choice;
use super::{Event, Program, Refusal, Value};
use crate::{HumanId, Play, Status, World};

/// The events that triggers cause fire others in the same tick, so many times over. The rest wait for the next.
const MAX_ROUNDS: usize = 8;
/// The work that triggers may do in one tick, in the units of [`Word::cost`](super::Word::cost).
pub(super) const MAX_WORK: u32 = 2_000_000;
const MAX_FAULTS: usize = 16;

/// Logic's buffers, and what it reports of the last tick.
#[derive(Clone, Default)]
pub(crate) struct Workspace {
    pub(super) events: Vec<Event>,
    pub(super) faults: Vec<String>,
    pub(super) fired: Vec<u16>,
    /// How many of this tick's game events logic has been told of.
    pub(super) told: usize,
    /// What the commands among this tick's inputs have cost.
    pub(super) work: u32,
    pub(super) inside: Vec<(u16, HumanId)>,
    /// Whether the head counts that logic has seen are this tick's, and no step has run since.
    pub(super) has_head_counts: bool,
    pub(super) teams: Vec<HeadCount>,
    pub(super) choices: Vec<Option<Choice>>,
    /// The triggers that one event fires, each with whether it is for their `else`.
    due: Vec<(u16, bool)>,
    /// The triggers whose faults have been reported.
    blamed: Vec<u16>,
    has_run_away: bool,
}

impl Workspace {
    #[inline]
    pub(crate) fn begin_tick(&mut self) {
        self.events.clear();
        self.faults.clear();
        self.fired.clear();
        (self.told, self.work) = (0, 0);
    }
}

pub(super) fn full_tank() -> Cell<u32> {
    Cell::new(MAX_WORK)
}

/// One tick of one world's triggers.
pub(super) struct Turn<'a> {
    pub(super) world: &'a mut World,
    pub(super) program: &'a Program,
    pub(super) fuel: Cell<u32>,
}

impl World {
    #[inline]
    pub(crate) fn run_logic(&mut self) {
        if self.has_logic() && matches!(self.state.play, Play::Mission | Play::Match) {
            self.take_turn();
        }
    }

    fn take_turn(&mut self) {
        self.state.scripts.is_missions_turn = true;
        let (program, mut events) =
            (Arc::clone(&self.program), std::mem::take(&mut self.scratch.logic.events));
        let mut turn = Turn { world: self, program: &program, fuel: full_tank() };
        turn.observe();
        turn.resume();
        for round in 0..MAX_ROUNDS {
            let first = events.len();
            events.append(&mut turn.world.state.logic.queue);
            events[first..].iter().for_each(|event| turn.dispatch(event));
            if round == 0 {
                turn.poll();
            }
            turn.world.tell_game_events();
            if turn.world.state.logic.queue.is_empty() || events.len() >= MAX_QUEUED {
                break;
            }
        }
        self.scratch.logic.events = events;
        self.scratch.logic.has_head_counts = false;
        self.run_scripts();
        self.respawn_players();
    }

    /// Keeps what has happened since logic's turn for its next.
    #[inline]
    pub(crate) fn finish_logic(&mut self) {
        if self.has_logic() && matches!(self.state.play, Play::Mission | Play::Match) {
            self.tell_game_events();
        }
    }

    pub(super) fn scope<'a>(&'a self, fields: &'a [Value], fuel: &'a Cell<u32>) -> Scope<'a> {
        Scope { world: self, fields, fuel }
    }

    pub(crate) fn note_fault(&mut self, fault: String) {
        if self.scratch.logic.faults.len() < MAX_FAULTS {
            self.scratch.logic.faults.push(fault);
        }
    }

    pub(super) fn note_runaway(&mut self) {
        if !std::mem::replace(&mut self.scratch.logic.has_run_away, true) {
            self.note_fault(format!("more than {MAX_QUEUED} events are waiting, and the rest are lost"));
        }
    }
}

impl Turn<'_> {
    /// Reports the first fault of each trigger.
    pub(super) fn blame(&mut self, number: u16, refusal: Refusal) {
        if let Err(place) = self.world.scratch.logic.blamed.binary_search(&number) {
            self.world.scratch.logic.blamed.insert(place, number);
            let Compiled { name, key, .. } = &self.program.triggers[usize::from(number)];
            let name = if name.is_empty() { String::new() } else { format!(" ({name})") };
            self.world.note_fault(format!("{key}{name}: {refusal}"));
        }
    }

    /// Whether a condition holds. One that is refused is reported, and gives no answer.
    pub(super) fn test(&mut self, number: u16, condition: &Expression, fields: &[Value]) -> Option<bool> {
        let answer = condition.holds(self.world.scope(fields, &self.fuel));
        answer.map_err(|refusal| self.blame(number, refusal)).ok()
    }

    pub(super) fn is_on(&self, number: u16) -> bool {
        !self.world.state.logic.switches[usize::from(number)].is_off
    }

    /// Whether a trigger's `when` is this event.
    fn is_for(&self, when: &When, event: &Event) -> Result<bool, Refusal> {
        let When::Event { filters, comparison, .. } = when else { return Ok(false) };
        let scope = self.world.scope(event.values(), &self.fuel);
        for (place, filter) in filters {
            let (filter, value, kind) =
                (filter.value(scope)?, &event.values()[*place], event.word.parameters[*place].kind);
            let passes = if kind.is_for_things() {
                scope.spend(self.world.breadth(&filter) as u32)?;
                self.world.names(&filter, value)?
            } else {
                filter.compare(value).is_some_and(std::cmp::Ordering::is_eq)
            };
            if !passes {
                return scope.spend(1).map(|()| false);
            }
        }
        comparison.holds(scope)
    }

    /// Every condition is tested before any step runs, so that two triggers can take turns at one switch.
    fn dispatch(&mut self, event: &Event) {
        let program = self.program;
        let is_heard =
            self.world.status() == Status::Playing || ["end", "scene_end"].contains(&event.word.name);
        let Some(numbers) = program.by_event.get(event.word.name).filter(|_| is_heard) else { return };
        let mut due = std::mem::take(&mut self.world.scratch.logic.due);
        for &number in numbers {
            if self.fuel.get() == 0 {
                break;
            }
            match self.is_on(number).then(|| self.is_for(&program.triggers[usize::from(number)].when, event))
            {
                Some(Ok(true)) => {
                    due.extend(self.branch(number, event.values()).map(|is_else| (number, is_else)))
                }
                Some(Err(refusal)) => self.blame(number, refusal),
                _ => {}
            }
        }
        due.drain(..).for_each(|(number, is_else)| self.fire(number, is_else, event.values()));
        self.world.scratch.logic.due = due;
    }

    /// Whether it is the `else` that is to run, if anything is.
    pub(super) fn branch(&mut self, number: u16, fields: &[Value]) -> Option<bool> {
        let trigger = &self.program.triggers[usize::from(number)];
        let holds = self.test(number, &trigger.condition, fields)?;
        (holds || !trigger.steps[1].is_empty()).then_some(!holds)
    }

    /// Fires the triggers whose time has come, and those whose condition has become true.
    fn poll(&mut self) {
        let (program, passed) = (self.program, self.world.state.tick);
        for &number in &program.polled {
            let is_due = self.world.status() == Status::Playing
                && match &program.triggers[usize::from(number)].when {
                    When::After(ticks) => passed == *ticks,
                    When::Every(ticks) => passed.is_multiple_of(*ticks),
                    When::Becomes(condition) => {
                        let holds = self.is_on(number) && self.test(number, condition, &[]) == Some(true);
                        let switch = &mut self.world.state.logic.switches[usize::from(number)];
                        !std::mem::replace(&mut switch.held, holds) && holds
                    }
                    When::Event { .. } => false,
                };
            if is_due
                && self.is_on(number)
                && let Some(is_else) = self.branch(number, &[])
            {
                self.fire(number, is_else, &[]);
            }
        }
    }

    /// A trigger that is still waiting does not begin again for the very same cause.
    fn fire(&mut self, trigger: u16, is_else: bool, fields: &[Value]) {
        let logic = &mut self.world.state.logic;
        self.fuel.set(self.fuel.get().saturating_sub(logic.waiting.len() as u32));
        if logic
            .waiting
            .iter()
            .any(|it| (it.trigger, it.is_else) == (trigger, is_else) && it.fields == fields)
        {
            return;
        }
        logic.switches[usize::from(trigger)].is_off |=
            self.program.triggers[usize::from(trigger)].once && !is_else;
        if self.world.scratch.logic.fired.len() < MAX_ENTRIES {
            self.world.scratch.logic.fired.push(trigger);
        }
        if let Some((step, due)) = self.run_steps(trigger, is_else, 0, fields) {
            self.wait(Waiting { trigger, is_else, step, due, fields: fields.to_vec() });
        }
    }

    fn wait(&mut self, waiting: Waiting) {
        if self.world.state.logic.waiting.len() < MAX_ENTRIES {
            self.world.state.logic.waiting.push(waiting);
        } else {
            self.blame(waiting.trigger, Refusal(format!("at most {MAX_ENTRIES} triggers can be waiting")));
        }
    }

    /// Goes on with the triggers that have waited long enough.
    fn resume(&mut self) {
        let (now, mut place) = (self.world.state.dice.tick, 0);
        let mut waiting = std::mem::take(&mut self.world.state.logic.waiting);
        while let Some(it) = waiting.get_mut(place) {
            let next = match it.due <= now {
                true => self.run_steps(it.trigger, it.is_else, it.step, &it.fields),
                false => Some((it.step, it.due)),
            };
            match next {
                Some(next) => ((it.step, it.due), place) = (next, place + 1),
                None => drop(waiting.remove(place)),
            }
        }
        self.world.state.logic.waiting = waiting;
    }

    /// Runs steps from `first` on. If it comes to a wait, it gives the step to go on with, and the tick for that.
    /// A step that is refused is reported and passed over.
    fn run_steps(&mut self, number: u16, is_else: bool, first: u32, fields: &[Value]) -> Option<(u32, u32)> {
        let (program, now) = (self.program, self.world.state.dice.tick);
        let steps = &program.triggers[usize::from(number)].steps[usize::from(is_else)];
        for (place, step) in (0..).zip(steps).skip(first as usize) {
            let scope = self.world.scope(fields, &self.fuel);
            let done = match step {
                Step::Do(command) => command.prepare(scope).and_then(|it| {
                    self.world.scratch.logic.has_head_counts = false;
                    self.world.act_accepted(command.word, &it).map(drop)
                }),
                Step::Wait(wait) => {
                    match wait.prepare(scope).map(|it| ticks(it[0].as_number().unwrap_or(0.0) as f32)) {
                        Ok(ticks @ 1..) => return Some((place + 1, now.saturating_add(ticks))),
                        other => other.map(drop),
                    }
                }
                Step::Until(condition) if self.test(number, condition, fields) == Some(true) => Ok(()),
                Step::Until(_) => return Some((place, now.saturating_add(1))),
            };
            if let Err(refusal) = done {
                self.blame(number, refusal);
            }
            if self.fuel.get() == 0 {
                break;
            }
        }
        None
    }
}

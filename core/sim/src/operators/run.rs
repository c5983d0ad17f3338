//! Where a tick and the commands meet the operators.

use oxops_formats::pd1::PointId;

use super::program::Program;
use super::{State, Thing, humans, tasks};
use crate::{HumanId, World};

impl World {
    /// Lends out the operators, if there are any, beside the rest of the world.
    #[inline]
    pub(super) fn with_operators<T>(
        &mut self,
        run: impl FnOnce(&Program, &mut State, &mut Self) -> T,
    ) -> Option<T> {
        let mut operators = self.operators.take()?;
        let result = run(&operators.program, &mut operators.state, self);
        self.operators = Some(operators);
        Some(result)
    }

    /// Attaches and detaches tasks, and applies those that are attached.
    #[inline]
    pub(crate) fn run_operators(&mut self) {
        self.with_operators(|program, state, world| {
            state.update_tasks(program, world);
            state.move_bodies(program, world);
        });
    }

    /// Finishes, after the humans' own move, what [`Self::run_operators`] began.
    #[inline]
    pub(crate) fn settle_operated_humans(&mut self) {
        self.with_operators(|_, state, world| {
            state.bodies.iter_mut().for_each(|body| humans::settle(body, world));
            if state.bodies.iter().any(|body| matches!(body.thing, Thing::Human(_))) {
                world.note_proxies();
            }
        });
    }

    /// Whether a human is in a flight that operators gave it, at the end of which it lands unhurt.
    pub(crate) fn is_cushioned(&self, human: HumanId) -> bool {
        let body = self.operators.as_ref().and_then(|operators| operators.state.body(Thing::Human(human)));
        body.is_some_and(|body| body.cushioned)
    }

    /// Tells the triggers that an event line has passed a point.
    pub(crate) fn note_passed_event(&mut self, id: PointId) {
        if let Some(operators) = &mut self.operators {
            match tasks::event_bit(id) {
                Some((word, bit)) => operators.state.passed[word] |= bit,
                None => operators.state.passed_wide.push(id),
            }
        }
    }

    /// Carries out [`Command::Attach`](crate::Command::Attach).
    pub(crate) fn attach_task(&mut self, name: &str, to: Option<Thing>) -> Option<()> {
        self.with_operators(|program, state, world| {
            state.attach(program, program.task_named(name)?, to, world)
        })?
    }

    /// Carries out [`Command::Detach`](crate::Command::Detach).
    pub(crate) fn detach_task(&mut self, name: &str, from: Option<Thing>) -> Option<()> {
        self.with_operators(|program, state, world| state.detach(program.task_named(name)?, from, world))?
    }
}

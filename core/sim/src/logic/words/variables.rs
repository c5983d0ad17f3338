//! What logic keeps for itself: variables, timers, signals and the triggers' switches.

use crate::logic::kinds::*;
use crate::logic::state::{self, Timer};
use crate::logic::word::words;
use crate::logic::{Refusal, Value};
use crate::{World, show};

words! { super::VARIABLES;
    /// A variable has got another value.
    event change(
        /// Which.
        name: Variable,
        /// Its new value.
        new: Any,
    );
    /// A timer or a countdown has run out.
    event timer(
        /// Which.
        name: TimerName,
    );
    /// The command `signal` has been given.
    event signal(
        /// Which.
        name: SignalName,
        /// What it carries.
        data: Any,
    );

    /// A variable's value. One that has not been set counts as false, and as 0.
    query variable(world,
        /// Which.
        name: Variable,
    ) -> Any {
        world.variable(name).clone()
    }
    /// What it is given, for comparing an event's field: `{ value = "$damage", above = 20 }`.
    query value(_world,
        /// Anything.
        of: Option<Any>,
    ) -> Any {
        of.cloned()
    }
    /// The seconds that a timer or a countdown has left, or 0 if it is not running.
    query time_left(world,
        /// Which.
        name: TimerName,
    ) -> Seconds {
        let timer = state::entry(&world.state.logic.timers, name);
        seconds(timer.map_or(0, |timer| timer.due.saturating_sub(world.state.dice.tick)))
    }

    /// Sets a variable.
    command set(world,
        /// Which.
        name: NewVariable,
        /// Its new value.
        to: Any = true,
    ) {
        world.set_variable(name, to.clone())?
    }
    /// Adds to a variable.
    command add(world,
        /// Which.
        name: NewVariable,
        /// How much. Negative takes away.
        amount: Number = 1,
    ) {
        let amount = Value::Number(amount);
        let sum = match (world.variable(name), amount.as_whole()) {
            (Value::None, Some(whole)) => whole.into(),
            (Value::None, None) => amount,
            (Value::Whole(old), Some(whole)) => old.saturating_add(whole).into(),
            (old, _) => match old.as_number().zip(amount.as_number()) {
                Some((old, amount)) => Value::Number((old + amount) as f32),
                None => return Err(Refusal(format!("the variable {name:?} holds no number"))),
            },
        };
        world.set_variable(name, sum)?
    }
    /// Rolls a die, with the world's own chance.
    command random(world,
        /// The greatest result. The least is 1.
        sides: Sides,
        /// A variable to set to the result.
        into: Option<NewVariable>,
    ) -> Amount {
        let result = world.state.dice.roll(sides) + 1;
        into.map_or(Ok(()), |name| world.set_variable(name, result.into()))?;
        result
    }
    /// Starts a timer that nobody sees, or starts it over.
    command timer(world,
        /// What to call it.
        name: NewTimer,
        /// How long it runs.
        seconds: Seconds,
        /// Whether it starts over each time.
        repeat: Flag = false,
    ) {
        world.start_timer(name, seconds, repeat)?
    }
    /// Stops a timer or a countdown, which then fires nothing.
    command stop_timer(world,
        /// Which.
        name: TimerName,
    ) {
        state::take(&mut world.state.logic.timers, name);
        world.withdraw(Some(show::Kind::Countdown), name, None);
    }
    /// Raises the event `signal`, by which several triggers can share their steps, or talk to a script.
    command signal(world,
        /// What to call it.
        name: NewSignal,
        /// What it carries.
        data: Option<Any>,
    ) {
        world.raise("signal", [name.into(), data.cloned().into()])
    }
    /// Lets the triggers with a name fire, even if they were to fire only once.
    #[weight = 64]
    command enable(world,
        /// Which.
        name: TriggerName,
    ) {
        world.switch_triggers(name, true)?
    }
    /// Keeps them from firing. Steps that are waiting still run.
    #[weight = 64]
    command disable(world,
        /// Which.
        name: TriggerName,
    ) {
        world.switch_triggers(name, false)?
    }
}

impl World {
    fn set_variable(&mut self, name: &str, value: Value) -> Result<(), Refusal> {
        if *self.variable(name) != value {
            let value = Any::TYPE.accept(&value)?;
            state::put(&mut self.state.logic.variables, name, value.clone(), "variables")?;
            self.raise("change", [name.into(), value]);
        }
        Ok(())
    }

    pub(super) fn start_timer(&mut self, name: &str, ticks: u32, repeats: bool) -> Result<(), Refusal> {
        let timer =
            Timer { due: self.state.dice.tick.saturating_add(ticks), period: repeats.then_some(ticks) };
        state::put(&mut self.state.logic.timers, name, timer, "timers")
    }

    fn switch_triggers(&mut self, name: &str, is_on: bool) -> Result<(), Refusal> {
        let all = self.program.triggers.iter().zip(&mut self.state.logic.switches);
        match all
            .filter(|(trigger, _)| trigger.name == name)
            .map(|(_, switch)| switch.is_off = !is_on)
            .count()
        {
            0 => Err(Refusal(format!("no trigger is called {name:?}"))),
            _ => Ok(()),
        }
    }
}

//! The vocabulary's queries and commands, as functions.

use std::any::TypeId;
use std::cell::RefCell;

use glam::Vec3;
use oxops_sim::logic::{Class, Type, Value, Word};
use oxops_sim::operators::Thing;
use oxops_sim::{Scenario, Setup, Status, World};
use rhai::{Dynamic, Engine};

use crate::meter::{self, Outcome};
use crate::values;

/// What any call costs, in operations.
const CALL_COST: u64 = 5;
/// How many units of a word's own cost make an operation.
const UNITS_PER_OPERATION: u64 = 10;

thread_local! {
    /// rhai's functions cannot borrow, so while a script runs its world changes places with this empty one.
    static WORLD: RefCell<World> = {
        let nobody = Setup { players: 0, ..Setup::default() };
        RefCell::new(World::new(&Scenario::new(Vec::new(), Vec::new()), nobody).expect("an empty world is valid"))
    };
}

/// Lets the functions act on a world.
pub(crate) fn lend<R>(world: &mut World, run: impl FnOnce() -> R) -> R {
    struct Loan<'a>(&'a mut World);

    impl Loan<'_> {
        fn swap(&mut self) {
            WORLD.with_borrow_mut(|other| std::mem::swap(self.0, other));
        }
    }

    // Even after a panic, the game saves what it has.
    impl Drop for Loan<'_> {
        fn drop(&mut self) {
            self.swap();
        }
    }

    let mut loan = Loan(world);
    loan.swap();
    run()
}

/// Whether the mission of the world that is lent has been won or lost.
pub(crate) fn is_decided() -> bool {
    WORLD.with_borrow(|world| world.status() != Status::Playing)
}

pub(crate) fn add(engine: &mut Engine) {
    for word in Word::all().filter(|word| word.class != Class::Event && !word.is_clock()) {
        let required = word.parameters.iter().filter(|parameter| parameter.is_required).count();
        // One map can name all the arguments.
        for count in required.min(1)..=word.parameters.len() {
            let kinds = vec![TypeId::of::<Dynamic>(); count];
            engine.register_raw_fn(word.name, kinds, move |_, arguments| call(word, arguments));
        }
        let is_of_a_thing = word.parameters.first().is_some_and(|it| it.kind.is_for_things());
        if word.class == Class::Query && is_of_a_thing && required <= 1 {
            let getter = format!("get${}", word.name);
            engine.register_raw_fn(getter, [TypeId::of::<Thing>()], move |_, thing| call(word, thing));
            let kinds = [TypeId::of::<Thing>(), TypeId::of::<Vec3>()];
            engine.register_raw_fn(format!("set${}", word.name), kinds, move |_, it| refuse_change(word, it));
        }
    }
}

fn call(word: &'static Word, arguments: &[&mut Dynamic]) -> Outcome {
    let convert = |argument: &&mut Dynamic| -> Outcome<Value> {
        meter::weigh(argument)?;
        Ok(values::inward(argument).map_err(|why| format!("{}: {why}", word.name))?)
    };
    let mut in_order = arguments.iter().map(convert).collect::<Outcome<Vec<_>>>()?;
    let last = in_order.len().saturating_sub(1);
    let by_name = match in_order.pop_if(|value| names_arguments(word, last, value)) {
        Some(Value::Table(entries)) => entries,
        _ => Vec::new(),
    };
    let arguments = word.bind(in_order, by_name).map_err(|refusal| refusal.0)?;
    WORLD.with_borrow_mut(|world| {
        meter::spend(CALL_COST + u64::from(word.cost(world, &arguments)) / UNITS_PER_OPERATION)?;
        values::outward(&world.act(word, &arguments).map_err(|refusal| refusal.0)?)
    })
}

/// Without a setter, rhai would drop `who.position.y += 1` in silence. It also calls one after any word that follows
/// the point, with the point as it was.
fn refuse_change(word: &'static Word, arguments: &[&mut Dynamic]) -> Outcome<()> {
    let now = call(word, &arguments[..1])?.try_cast::<Vec3>();
    if now == arguments[1].read_lock::<Vec3>().map(|point| *point) {
        return Ok(());
    }
    Err(format!("cannot change `.{}` of thing", word.name).into())
}

/// Whether the last argument is a map of arguments by name, and not one argument such as `#{ team: 1 }`.
pub(crate) fn names_arguments(word: &Word, place: usize, value: &Value) -> bool {
    let Value::Table(entries) = value else { return false };
    let is_named = |key: &str| word.parameters[place..].iter().any(|parameter| parameter.name == key);
    match word.parameters[place].kind {
        Type::Any => false,
        Type::Rows(_) => entries.iter().any(|(key, _)| key == word.parameters[place].name),
        kind if kind.is_for_things() => entries.len() != 1 || is_named(&entries[0].0),
        _ => true,
    }
}

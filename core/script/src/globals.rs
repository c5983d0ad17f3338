//! The variables of a script's top level, which all its functions share and the world keeps.
//!
//! rhai's functions see only their own variables, so the others are handed to it as shared values. Each is made from
//! the world's copy when it is first used in a tick, and put back at the end. A script that was saved and loaded
//! therefore cannot tell.

use std::cell::RefCell;
use std::collections::BTreeMap;

use oxops_sim::logic::Value;
use oxops_sim::script::Memory;
use rhai::{Dynamic, EvalContext, ImmutableString, Position, Scope};

use crate::limits::VALUE_BYTES;
use crate::meter::{self, Outcome};
use crate::{fault, values};

/// What [`syntax`](crate::syntax) puts before the name of a variable that is not copied.
pub(crate) const IN_PLACE: char = '.';

#[derive(Default)]
struct Globals {
    kept: Vec<(String, Value)>,
    in_use: BTreeMap<ImmutableString, Dynamic>,
}

thread_local! {
    static GLOBALS: RefCell<Globals> = RefCell::default();
}

/// Takes a script's variables out of its memory.
pub(crate) fn open(memory: &mut Memory) {
    GLOBALS.set(Globals { kept: std::mem::take(&mut memory.variables), in_use: BTreeMap::new() });
}

/// Puts them back, or names the one that cannot be kept and says why.
pub(crate) fn close(memory: &mut Memory) -> Result<(), (String, String)> {
    let Globals { mut kept, in_use } = GLOBALS.take();
    for (name, value) in &in_use {
        // One that has grown in place has not been weighed yet, and is too large to copy.
        meter::bytes_of(value)
            .map_err(|why| (name.to_string(), fault::of_running(*why, Position::NONE).message))?;
        let value = values::inward(value).map_err(|why| (name.to_string(), why))?;
        match kept.iter_mut().find(|(other, _)| other == name.as_str()) {
            Some((_, old)) => *old = value,
            None => kept.push((name.to_string(), value)),
        }
    }
    memory.variables = kept;
    if in_use.is_empty() || memory.fits() {
        return Ok(());
    }
    let largest = memory.variables.iter().max_by_key(|(_, value)| Memory::bytes_of(value));
    let why = format!("with the other variables, it takes more than {} KiB", VALUE_BYTES >> 10);
    Err((largest.map(|(name, _)| name.clone()).unwrap_or_default(), why))
}

/// Shares a variable that the top level has just declared.
pub(crate) fn declare(scope: &mut Scope, name: &ImmutableString) {
    let shared = match scope.get_mut(name) {
        Some(variable) => {
            *variable = variable.take().into_shared();
            variable.clone()
        }
        None => scope.get(name).cloned().unwrap_or_default().into_shared(),
    };
    GLOBALS.with_borrow_mut(|globals| globals.in_use.insert(name.clone(), shared));
}

/// Called for every use of a variable. `depth` counts back to a local one in the scope, and is 0 for the others.
pub(crate) fn resolve(name: &str, depth: usize, context: EvalContext) -> Outcome<Option<Dynamic>> {
    let (name, is_copied) = name.strip_prefix(IN_PLACE).map_or((name, true), |name| (name, false));
    // Looking into a text means walking it.
    let pay =
        |value: &Dynamic| if is_copied || value.is_string() { meter::weigh(value) } else { meter::spend(0) };
    if depth > 0 {
        return context.scope().get(name).map_or(Ok(()), pay).map(|()| None);
    }
    let shared = GLOBALS.with_borrow_mut(|globals| globals.get(name))?;
    pay(&shared)?;
    Ok(Some(shared))
}

impl Globals {
    fn get(&mut self, name: &str) -> Outcome {
        if let Some(shared) = self.in_use.get(name) {
            return Ok(shared.clone());
        }
        let kept = self.kept.iter().find(|(other, _)| other == name);
        let (_, value) =
            kept.ok_or_else(|| format!("`{name}` is used before the line that declares it has run"))?;
        let shared = values::outward(value)?.into_shared();
        self.in_use.insert(name.into(), shared.clone());
        Ok(shared)
    }
}

//! `oxops.rules/1`: game rules.

use std::ffi::c_void;

use crate::export::Offer;
use crate::{Commands, Plugin, State, World, abi, guard};

/// A game rule.
pub trait Rules: Plugin {
    /// Called near the end of every tick. What it does must depend on its arguments and its settings alone.
    fn tick(&self, world: &World, state: &mut State, commands: &mut Commands);
}

#[doc(hidden)]
pub const fn offer<P: Rules>() -> Offer<P> {
    Offer::new(&const { abi::RulesTable { size: size_of::<abi::RulesTable>(), tick: tick::<P> } })
}

unsafe extern "C" fn tick<P: Rules>(
    plugin: *mut c_void,
    world: *const abi::World,
    state: *mut abi::Buffer,
    commands: *const abi::Commands,
) {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        guard::call(plugin, |plugin: &P| {
            plugin.tick(&World(*world), &mut State::new(state), &mut Commands(&*commands))
        })
    }
}

//! `oxops.dice/1`: the world's source of chance.

use std::ffi::c_void;

use crate::export::Offer;
use crate::{Plugin, State, abi, guard};

/// Replaces the built-in dice.
pub trait Dice: Plugin {
    /// Draws from `0..n`, where `n` is at least 1. It must depend on its arguments and its settings alone.
    /// `state` starts as the seed: its low half is number 0, and its high half number 1.
    fn roll(&self, state: &mut State, tick: u32, n: u32) -> u32;
}

#[doc(hidden)]
pub const fn offer<P: Dice>() -> Offer<P> {
    Offer::new(&const { abi::DiceTable { size: size_of::<abi::DiceTable>(), roll: roll::<P> } })
}

unsafe extern "C" fn roll<P: Dice>(plugin: *mut c_void, state: *mut abi::Buffer, tick: u32, n: u32) -> u32 {
    // SAFETY: the host passes our instance, and lends the state for this call.
    unsafe { guard::call(plugin, |plugin: &P| plugin.roll(&mut State::new(state), tick, n)) }
}

//! `oxops.console/1`: console commands.

use std::ffi::c_void;

use crate::abi::{self, Buffer, Bytes};
use crate::export::Offer;
use crate::{Commands, Plugin, World, guard};

/// Adds commands to the console. Their changes to the world are recorded, so replays do not need the plugin.
pub trait Console: Plugin {
    /// Their names: small letters, digits and underscores. The game's own commands come first.
    const COMMANDS: &[&str];

    /// Runs one, with the rest of the line, and gives the answer to show. It may push up to 1,000 commands.
    fn run(&self, name: &str, arguments: &str, world: &World, commands: &mut Commands) -> String;
}

#[doc(hidden)]
pub const fn offer<P: Console>() -> Offer<P> {
    Offer::new(
        &const { abi::ConsoleTable { size: size_of::<abi::ConsoleTable>(), name: name::<P>, run: run::<P> } },
    )
}

unsafe extern "C" fn name<P: Console>(_plugin: *mut c_void, index: u32, name: *mut Buffer) -> bool {
    // SAFETY: the host lends the buffer for this call.
    P::COMMANDS.get(index as usize).is_some_and(|text| unsafe { Buffer::append(name, text.as_bytes()) })
}

unsafe extern "C" fn run<P: Console>(
    plugin: *mut c_void,
    name: Bytes,
    arguments: Bytes,
    world: *const abi::World,
    commands: *const abi::Commands,
    answer: *mut Buffer,
) {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        let text = guard::call(plugin, |plugin: &P| {
            plugin.run(&name.to_text(), &arguments.to_text(), &World(*world), &mut Commands(&*commands))
        });
        Buffer::append(answer, text.as_bytes());
    }
}

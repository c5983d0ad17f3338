//! Console commands.

use oxops_plugin_abi::{Buffer, Bytes};
use oxops_sim::{Command, World};

use super::commands;
use crate::Plugin;
use crate::library::is_id;

const MAX_NAMES: u32 = 256;
/// From one line. Unlike a rule's they are recorded, and a tick of a replay holds only a few more.
const MAX_COMMANDS: usize = 1000;

impl Plugin {
    pub(crate) fn console_commands(&self) -> Vec<String> {
        let name = |index| {
            let table = self.offered.console?;
            // SAFETY: the buffer lasts for the call.
            let (exists, name) =
                self.call(|plugin| Buffer::with_text(|name| unsafe { (table.name)(plugin, index, name) }))?;
            if exists && !is_id(&name) {
                self.switch_off(&format!(
                    "its command {name:?} is not named in small letters, digits and underscores"
                ));
                return None;
            }
            exists.then_some(name)
        };
        (0..MAX_NAMES).map_while(name).collect()
    }

    pub(crate) fn run_console_command(
        &self,
        name: &str,
        arguments: &str,
        world: &World,
        commands: &mut Vec<Command>,
    ) -> String {
        let Some(table) = self.offered.console else { return String::new() };
        let (name, arguments) = (Bytes::text(name), Bytes::text(arguments));
        let answer = commands::collect(self, world, commands, MAX_COMMANDS, |plugin, world, commands| {
            // SAFETY: everything that is lent lasts for the call.
            Buffer::with_text(|answer| unsafe {
                (table.run)(plugin, name, arguments, world, commands, answer)
            })
            .1
        });
        answer.unwrap_or_else(|| self.why_off())
    }
}

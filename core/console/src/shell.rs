//! What the common commands ask of the game or the server that runs them.

use oxops_config::Settings;
use oxops_content::Mission;
use oxops_sim::{Command, PlayerId, World};

/// Something that has settings.
pub trait Configurable {
    /// Those in force.
    fn settings(&self) -> &Settings;

    /// Whether whoever is typing may see a setting, and so try to change it. Nobody sees a secret's value.
    fn reveals(&self, _key: &str) -> bool {
        true
    }

    /// The values to offer for a setting.
    fn words(&self, key: &str) -> Vec<String> {
        Settings::words(key)
    }

    /// Puts `changed` in force, which differs from the present settings in `key`. Gives what more there is to
    /// say, such as when it takes effect, or else why nothing has changed.
    fn configure(&mut self, key: &str, changed: Settings) -> Result<Option<&'static str>, String>;
}

/// A running mission, as whoever is typing has it.
pub trait Shell: Configurable {
    /// The real world.
    fn world(&self) -> &World;

    /// What it was made from.
    fn mission(&self) -> &Mission;

    /// Who is typing, unless that is a server's standard input.
    fn player(&self) -> Option<PlayerId>;
}

/// The console commands of the plugins that are loaded.
pub trait PluginCommands: Send + Sync {
    /// Their names.
    fn console_commands(&self) -> Vec<String>;

    /// Is told of one that is left out, because its name is taken.
    fn note_taken(&self, _name: &str) {}

    /// Has the first plugin that knows a command run it, and gives its answer. It changes the world only
    /// through `commands`.
    fn run_console_command(
        &self,
        name: &str,
        arguments: &str,
        world: &World,
        commands: &mut Vec<Command>,
    ) -> Option<String>;
}

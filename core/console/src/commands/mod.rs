//! The commands that work both offline and on a server. Those of OpenXOPS keep their names and meanings.

mod logic;
mod operators;
pub(crate) mod reports;
pub(crate) mod settings;
mod world;

use std::sync::Arc;

use crate::{Permission, PluginCommands, Registry, Reply, Rest, Shell};

/// Adds all that need only a [`Shell`].
pub fn add_common<'a, S: Shell + 'a>(registry: &mut Registry<'a, S>) {
    reports::add(registry);
    settings::add(registry);
    world::add(registry);
    operators::add(registry);
    logic::add(registry);
}

/// Adds the plugins' commands, but for those whose names are taken. So it comes last.
pub fn add_plugins<'a, S: Shell + 'a>(registry: &mut Registry<'a, S>, plugins: &Arc<dyn PluginCommands>) {
    for name in plugins.console_commands() {
        if registry.has(&name) {
            plugins.note_taken(&name);
            continue;
        }
        let (usage, plugins) = (format!("{name} [TEXT]"), Arc::clone(plugins));
        registry.add(Permission::Admin, &usage, "a plugin's command", move |shell, text: Option<Rest>| {
            let (text, mut commands) = (text.map(|text| text.0).unwrap_or_default(), Vec::new());
            let answer = plugins.run_console_command(&name, &text, shell.world(), &mut commands);
            Reply::Batch(answer.unwrap_or_default(), commands)
        });
    }
}

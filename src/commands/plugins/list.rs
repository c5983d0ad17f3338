//! `oxops plugins list`, which is also the last part of `oxops doctor`.

use std::sync::Arc;

use oxops_config::Kind;
use oxops_plugin_host::{Plugin, Table};

use crate::output::print_line;
use crate::session::Session;

/// Describes every plugin, and tells whether all that the settings name did load. No other is opened.
pub(crate) fn list(session: &Session, indent: &str) -> std::io::Result<bool> {
    let (plugins, config) = (&session.plugins, session.config());
    let mut named = plugins.outcomes().to_vec();
    for (key, name) in
        [("graphics.renderer", &config.graphics.renderer), ("audio.backend", &config.audio.backend)]
    {
        let is_listed = |(other, outcome): &(String, Result<Arc<Plugin>, _>)| {
            other == name || outcome.as_ref().is_ok_and(|plugin| plugin.id() == name)
        };
        if !is_built_in(key, name) && !named.iter().any(is_listed) {
            named.push((name.clone(), plugins.backend(name)));
        }
    }
    let mut lines: Vec<_> = named
        .iter()
        .flat_map(|(name, outcome)| match outcome {
            Ok(plugin) => describe(plugin),
            Err(error) => vec![format!("{name}: not loaded: {}", error.problem)],
        })
        .collect();
    for id in plugins.idle().filter(|id| named.iter().all(|(name, _)| name != id)) {
        lines.push(format!("{id}: off; add it to `plugins.load` to turn it on"));
        lines.extend(plugins.loader().locate(&id).map(|origin| format!("  file: {origin}")));
    }
    if lines.is_empty() {
        lines.push("no plugins; put them in one of these folders:".into());
        lines.extend(plugins.loader().folders().iter().map(|folder| format!("  {}", folder.display())));
    }
    lines.iter().try_for_each(|line| print_line(&format!("{indent}{line}")))?;
    Ok(named.iter().all(|(_, outcome)| outcome.is_ok()))
}

fn describe(plugin: &Plugin) -> Vec<String> {
    let (tables, (major, minor)) = (plugin.tables().map(Table::name).collect::<Vec<_>>(), plugin.interface());
    vec![
        format!("{} {}: {}", plugin.id(), plugin.version(), plugin.about()),
        format!("  file: {}", plugin.origin()),
        format!("  tables: {} (interface {major}.{minor})", tables.join(", ")),
    ]
}

/// Whether `name` is one of the engine's own choices for the setting `key`.
fn is_built_in(key: &str, name: &str) -> bool {
    let kind = oxops_config::definition(key).map(|definition| definition.kind);
    matches!(kind, Some(Kind::Backend(words)) if words.contains(&name))
}

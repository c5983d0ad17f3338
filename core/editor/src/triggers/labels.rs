//! The names that a sidecar gives: listing them, making new ones, and changing one everywhere.

use std::collections::{BTreeMap, BTreeSet};

use oxops_content::{Sidecar, free_name};
use oxops_sim::groups::GroupName;
use oxops_sim::logic::{Label, Type, Value};
use oxops_sim::operators::Target;

use super::phrases::{self, Site};

pub(crate) fn stem(label: Label) -> &'static str {
    if label == Label::Shown { "objective" } else { label.noun() }
}

/// Whether a name of one sort can stand where one of another is asked for, or would clash with it.
pub(crate) fn is_akin(one: Label, other: Label) -> bool {
    let is_thing = |label| matches!(label, Label::Thing | Label::Zone | Label::Group);
    one == other || is_thing(one) && is_thing(other)
}

/// Each time that a name is given.
fn given(sidecar: &Sidecar) -> Vec<(Label, String)> {
    fn keys<T>(label: Label, map: &BTreeMap<String, T>) -> impl Iterator<Item = (Label, String)> {
        map.keys().map(move |name| (label, name.clone()))
    }
    let triggers = sidecar.triggers.iter().filter(|it| !it.name.is_empty());
    let mut given: Vec<_> = keys(Label::Thing, &sidecar.names)
        .chain(keys(Label::Zone, &sidecar.zones))
        .chain(keys(Label::Group, &sidecar.groups))
        .chain(keys(Label::Variable, &sidecar.variables))
        .chain(sidecar.tasks.iter().map(|task| (Label::Task, task.name.clone())))
        .chain(triggers.map(|trigger| (Label::Trigger, trigger.name.clone())))
        .collect();
    phrases::each(sidecar, &mut |site| {
        if let (Type::NewName(label), Some(name)) = (site.kind, site.value.as_text()) {
            given.push((label, name.to_owned()));
            given.extend(is_countdown(&site).then(|| (Label::Timer, name.to_owned())));
        }
    });
    given
}

/// A countdown is a timer too.
fn is_countdown(site: &Site<'_>) -> bool {
    matches!(site.kind, Type::NewName(_)) && site.word.is_some_and(|word| word.name == "countdown")
}

/// The names of one sort that the mission gives, each once. Zones and groups are among the things.
pub(crate) fn known(sidecar: &Sidecar, label: Label) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let is_it = |own| own == label || label == Label::Thing && is_akin(own, label);
    let names = given(sidecar).into_iter().filter(|(own, _)| is_it(*own)).map(|(_, name)| name);
    names.filter(|name| seen.insert(name.clone())).collect()
}

/// How often a name is given.
pub(crate) fn givers(sidecar: &Sidecar, label: Label, name: &str) -> usize {
    given(sidecar).iter().filter(|(own, other)| is_akin(*own, label) && other == name).count()
}

/// A name that nothing has, and that nothing is still asking for.
pub(crate) fn fresh(sidecar: &Sidecar, stem: &str) -> String {
    let mut taken: BTreeSet<_> = given(sidecar).into_iter().map(|(_, name)| name).collect();
    taken.extend(sidecar.operators.keys().cloned());
    phrases::each(sidecar, &mut |site| {
        taken.extend(site.value.items().iter().filter_map(Value::as_text).map(str::to_owned));
    });
    free_name(&format!("{stem}-1"), |name| taken.contains(name))
}

/// A text with `$old` made `$new`.
fn with_variable(text: &str, old: &str, new: &str) -> String {
    let (mut done, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('$') {
        let end = after.find(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it));
        let name = after[..end.unwrap_or(after.len())].trim_end_matches('-');
        let name = if after.starts_with('$') { "$" } else { name };
        done.extend([before, "$", if name == old { new } else { name }]);
        rest = &after[name.len()..];
    }
    done + rest
}

/// Gives whatever has a name another, there and wherever it is used. The new name is known to be free.
pub(crate) fn rename_in(sidecar: &mut Sidecar, label: Label, old: &str, new: &str) {
    rename_uses(sidecar, label, old, new);
    rename_declaration(sidecar, label, old, new);
}

fn rename_uses(sidecar: &mut Sidecar, label: Label, old: &str, new: &str) {
    let (mut changes, mut is_timer) = (Vec::new(), false);
    phrases::each(sidecar, &mut |site| is_timer |= is_countdown(&site) && site.value.as_text() == Some(old));
    let is_meant = |own| is_akin(own, label) || is_timer && (label, own) == (Label::Shown, Label::Timer);
    phrases::each(sidecar, &mut |site| {
        let is_name = match site.kind {
            Type::Name(own) | Type::NewName(own) => is_meant(own),
            kind => kind.is_for_things() && is_meant(Label::Thing),
        };
        // An event's field hides a variable of its name.
        let event = || site.at.owner().and_then(|number| phrases::event_of(sidecar, number));
        let is_hidden = || event().is_some_and(|event| event.parameters.iter().any(|it| it.name == old));
        let mut value = site.value.clone();
        value.each_leaf(&mut |leaf| match leaf.as_text() {
            Some(text) if is_name && text == old => *leaf = new.into(),
            Some(text) if label == Label::Variable && text.contains('$') && !is_hidden() => {
                *leaf = with_variable(text, old, new).into();
            }
            _ => {}
        });
        changes.extend((value != *site.value).then_some((site.at, value)));
    });
    changes.into_iter().for_each(|(at, value)| at.set(sidecar, value));
}

fn rename_declaration(sidecar: &mut Sidecar, label: Label, old: &str, new: &str) {
    fn rekey<T>(map: &mut BTreeMap<String, T>, old: &str, new: &str) {
        map.remove(old).into_iter().for_each(|value| drop(map.insert(new.to_owned(), value)));
    }
    let follow = |name: &mut String| _ = (name == old).then(|| new.clone_into(name));
    match label {
        Label::Thing | Label::Zone | Label::Group => {
            rekey(&mut sidecar.names, old, new);
            rekey(&mut sidecar.zones, old, new);
            rekey(&mut sidecar.groups, old, new);
            for task in &mut sidecar.tasks {
                task.zone.iter_mut().for_each(follow);
                for target in &mut task.targets {
                    if let (Target::Group(name), Some(new)) = (target, GroupName::new(new))
                        && name.as_str() == old
                    {
                        *name = new;
                    }
                }
            }
        }
        Label::Variable => rekey(&mut sidecar.variables, old, new),
        Label::Task => sidecar.tasks.iter_mut().for_each(|task| follow(&mut task.name)),
        Label::Trigger => sidecar.triggers.iter_mut().for_each(|trigger| follow(&mut trigger.name)),
        Label::Timer | Label::Signal | Label::Shown => {}
    }
}

//! Names, ids, kinds and sounds in a sidecar's logic or a script that lead nowhere.

use std::collections::BTreeSet;

use oxops_formats::pd1::{event, kind};
use oxops_i18n::{Msg, Text};
use oxops_script::Mentions;
use oxops_sim::logic::{CROWDS, Label, Mention, Row, Type, Value};
use oxops_sim::operators::Target;
use oxops_sim::show::Spot;
use oxops_tables::ADD_ON_PROP;
use oxops_toml::did_you_mean;

use super::operators::{Cast, sidecar_name};
use super::subject::Subject;
use crate::{Mission, Place, Problem, Sidecar, path, sounds};

/// A mention, and where it stands: under its key in a sidecar, or on a line of a script.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    file: &'a str,
    line: Option<u32>,
    pub(super) mention: &'a Mention,
}

impl<'a> Written<'a> {
    pub(super) fn in_sidecar(file: &'a str, mentions: &'a [Mention]) -> Vec<Self> {
        mentions.iter().map(|mention| Self { file, line: None, mention }).collect()
    }

    pub(super) fn in_script(mission: &'a Mission, script: Option<&'a Mentions>) -> Vec<Self> {
        let Some((source, script)) = mission.script.as_ref().zip(script) else { return Vec::new() };
        let written = script.written.iter();
        written.map(|(line, mention)| Self { file: &source.file, line: Some(*line), mention }).collect()
    }

    pub(super) fn warning(self, message: impl Into<Text>) -> Problem {
        let warning = Problem::warning(self.file, message);
        match self.line {
            Some(line) => warning.at(Place::Line(line as usize)),
            None => warning.under(&self.mention.key),
        }
    }
}

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let Some(mission) = subject.mission else { return Vec::new() };
    let (Subject { logic, mentions, script, .. }, has_script) = (subject, mission.script.is_some());
    let mut written = Written::in_sidecar(sidecar_name(mission), mentions);
    written.extend(Written::in_script(mission, script.as_ref()));
    let script_gives = |name: &str| script.as_ref().map_or(has_script, |script| script.may_give(name));
    let mut found = loose_names(&mission.sidecar, &written, script_gives);
    // What logic spawns may have any id, team or weapon.
    let adds = |commands: &[&str]| has_script || commands.iter().any(|command| logic.has_command(command));
    let (adds_humans, adds_weapons) =
        (adds(&["spawn_human", "set_team"]), adds(&["spawn_human", "spawn_weapon", "arm"]));
    let ids = written.iter().map(|it| it.mention).filter(|it| it.kind == Type::Id);
    let ids: BTreeSet<_> = ids.filter_map(|it| it.value.as_whole()).collect();
    let cast = Cast { subject, crystals: mission.sidecar.crystals.len() };
    for it in written {
        let Mention { kind, value, .. } = it.mention;
        let mut missing = Vec::from_iter(lacks_plain(&cast, mission, *kind, value));
        value.clone().each_leaf(&mut |leaf| match leaf.as_selector().filter(|_| kind.is_for_things()) {
            // A script may well ask for what is not there, or not yet.
            Some((selector, _)) if it.line.is_some() && selector != "block" => {}
            Some(("human", id)) if ids.contains(&id) => {}
            Some(("team", _)) if adds_humans || *kind == Type::Audience => {}
            Some(("pickup", _)) if adds_weapons => {}
            Some((selector, number)) => missing.extend(lacks_selected(&cast, selector, number)),
            None => {}
        });
        found.extend(missing.into_iter().map(|text| it.warning(text)));
    }
    found
}

/// Each name that a mention uses, with what it is the name of.
pub(super) fn names_in(mention: &Mention) -> Vec<(Label, String)> {
    let label = match mention.kind {
        Type::Name(label) => label,
        kind if kind.is_for_things() => Label::Thing,
        _ => return Vec::new(),
    };
    let mut names = Vec::new();
    mention
        .value
        .clone()
        .each_leaf(&mut |leaf| names.extend(leaf.as_text().map(|it| (label, it.to_owned()))));
    names
}

/// The names that nothing gives. A script cannot give those that only a sidecar declares.
pub(super) fn loose_names(
    sidecar: &Sidecar,
    written: &[Written<'_>],
    script_gives: impl Fn(&str) -> bool,
) -> Vec<Problem> {
    let mut given = BTreeSet::new();
    for Mention { kind, value, .. } in written.iter().map(|it| it.mention) {
        if let (Type::NewName(label), Some(name)) = (*kind, value.as_text()) {
            given.insert((label, name));
        }
    }
    given.extend(CROWDS.iter().map(|&(name, _)| (Label::Thing, name)));
    given.extend(sidecar.zones.keys().flat_map(|name| [Label::Zone, Label::Thing].map(|it| (it, &**name))));
    given.extend(sidecar.groups.keys().flat_map(|name| [Label::Group, Label::Thing].map(|it| (it, &**name))));
    given.extend(sidecar.tasks.iter().map(|task| (Label::Task, &*task.name)));
    given.extend(Spot::NAMES.iter().chain(&["fade", "lock", "prompt"]).map(|&name| (Label::Shown, name)));

    let is_declared = |label| matches!(label, Label::Zone | Label::Group | Label::Task | Label::Trigger);
    let uses = written.iter().flat_map(|&it| names_in(it.mention).into_iter().map(move |name| (it, name)));
    let loose = uses.filter(|(_, (label, name))| {
        !given.contains(&(*label, name.as_str())) && (is_declared(*label) || !script_gives(name))
    });
    let warn = |(number, (written, (label, name))): (usize, (Written<'_>, (Label, String)))| {
        // Finding a similar name is slow, and only the first few warnings are shown.
        let known = given.iter().filter(|it| it.0 == label && number <= crate::limits::PROBLEMS_PER_CHECK);
        let hint = did_you_mean(&name, known.map(|it| it.1));
        let what = format!("{label:?}").to_lowercase();
        written.warning(Msg("check-logic-name").with("what", what).with("name", name).with("hint", hint))
    };
    loose.enumerate().map(warn).collect()
}

fn lacks_selected(cast: &Cast<'_>, selector: &str, number: i64) -> Option<Text> {
    let blocks = cast.subject.blocks.len();
    match selector {
        "human" => cast.lacks_target(Target::Human(number as _)),
        "prop" => cast.lacks_target(Target::Prop(number as _)),
        "team" => cast.lacks_target(Target::Team(number as i8)),
        "pickup" => cast.lacks_target(Target::Pickup(number as u8)),
        "crystal" => cast.lacks_target(Target::Crystal(number as u16)),
        "weapon" => cast.lacks(Msg("check-lacked-weapon"), number as _, |it| {
            [kind::PICKUP, kind::RANDOM_PICKUP].contains(&it)
        }),
        "point" => cast.lacks(Msg("check-lacked-point"), number as _, |_| true),
        "block" if number as usize >= blocks => {
            Some(Msg("check-lacks-block").with("number", number as usize).with("count", blocks))
        }
        _ => None,
    }
}

fn lacks_plain(cast: &Cast<'_>, mission: &Mission, kind: Type, value: &Value) -> Option<Text> {
    let (number, tables) = (value.as_whole().unwrap_or_default(), cast.subject.tables);
    match kind {
        _ if kind.is_for_things() && value.items().is_empty() => Some(Msg("check-logic-nothing").into()),
        Type::Path => cast.lacks(Msg("check-lacked-path"), number as _, kind::is_path),
        Type::Event => cast.lacks(Msg("check-lacked-event"), number as _, event::is_event),
        Type::Kind(row) => {
            let (what, exists) = match row {
                Row::Human => (Msg("check-lacked-human"), tables.humans.get(number).is_some()),
                Row::Weapon => (Msg("check-lacked-weapon"), tables.weapons.get(number).is_some()),
                Row::Prop if number == i64::from(ADD_ON_PROP) => {
                    (Msg("check-lacked-prop"), mission.prop.is_some())
                }
                Row::Prop => (Msg("check-lacked-prop"), tables.props.get(number).is_some()),
            };
            (!exists).then(|| Msg("check-lacks-kind").with("what", what).with("kind", number as usize))
        }
        _ => None,
    }
}

/// The stock sounds and pieces of music that are not there. It lists folders, so it is not among the quick checks.
pub(super) fn unknown_stock(mission: &Mission) -> Vec<Problem> {
    let mentions = mission.sidecar.mentions_and_sounds();
    let script = mission.script.as_ref().and_then(oxops_script::mentions);
    let mut written = Written::in_sidecar(sidecar_name(mission), &mentions);
    written.extend(Written::in_script(mission, script.as_ref()));
    let check = |(kind, folder, extensions): (Type, &str, &[&str])| {
        let mut files = mission.layers.files_in(folder);
        files.retain(|file| extensions.iter().any(|extension| path::has_extension(file, extension)));
        let stock: Vec<_> = files.iter().map(|file| path::stem(path::split(file).1).to_lowercase()).collect();
        let unknown = written.iter().filter(|it| it.mention.kind == kind).filter_map(|it| {
            let name = it
                .mention
                .value
                .as_text()
                .filter(|name| !name.is_empty() && !sounds::is_path(name))?
                .to_lowercase();
            (!stock.contains(&name)).then(|| {
                let hint = did_you_mean(&name, stock.iter().map(String::as_str));
                it.warning(Msg("check-lacks-stock").with("name", name).with("hint", hint))
            })
        });
        unknown.take(crate::limits::PROBLEMS_PER_CHECK).collect::<Vec<_>>()
    };
    let shelves: [(_, _, &[_]); 2] = [
        (Type::Sound, sounds::FOLDER, &[sounds::STOCK_EXTENSION]),
        (Type::Music, sounds::MUSIC_FOLDER, &sounds::EXTENSIONS),
    ];
    shelves.into_iter().flat_map(check).collect()
}

//! The manual's list of the vocabulary, which is made from its declarations.

use crate::logic::{CROWDS, Class, Label, Parameter, SELECTORS, Type, Value, Word};

/// A type in a word or two. The head of the page explains them.
fn brief(kind: Type) -> String {
    match kind {
        Type::Flag => "true or false".into(),
        Type::Whole(low, high) if high >= 1_000_000 && low <= 1 => "whole number".into(),
        Type::Number(_, high) if high >= 1e9 => "number".into(),
        Type::Whole(low, high) => format!("{low} to {high}"),
        Type::Number(low, high) => format!("{low:.1} to {high:.1}"),
        Type::Choice(choices) => format!("`{}`", choices.join("`, `")),
        Type::Name(Label::Shown) | Type::NewName(_) => "name".into(),
        Type::Name(label) => format!("{}'s name", label.noun()),
        Type::Id | Type::Path | Type::Event => "id".into(),
        Type::Kind(_) => "kind".into(),
        Type::Vector => "`[x, y, z]`".into(),
        Type::Rows(_) => "list".into(),
        Type::Any => "anything".into(),
        Type::Audience => "players".into(),
        other => format!("{other:?}").to_lowercase(),
    }
}

fn describe(parameter: &Parameter, class: Class) -> String {
    let preset = match parameter.preset() {
        Value::None if parameter.is_required || class == Class::Event => String::new(),
        Value::None => ", optional".into(),
        value => format!(" = `{value}`"),
    };
    format!("`{}` ({}{preset}): {}", parameter.name, brief(parameter.kind), parameter.about())
}

fn row(word: &Word) -> String {
    let mut lines = Vec::new();
    for parameter in word.parameters {
        lines.push(describe(parameter, word.class));
        if let Type::Rows(keys) = parameter.kind {
            lines.extend(keys.iter().map(|key| format!("- {}", describe(key, word.class))));
        }
    }
    let gives = word.gives.map(|kind| format!(" Gives {}.", brief(kind))).unwrap_or_default();
    let only = if word.is_clock() { " Only in triggers." } else { "" };
    format!("| `{}` | {}{gives}{only} | {} |\n", word.name, word.about(), lines.join("<br>"))
}

fn reference() -> String {
    let mut page = String::from("\n## Naming things\n\n| written | means |\n| --- | --- |\n");
    page.extend(CROWDS.iter().map(|(name, about)| format!("| `\"{name}\"` | {about} |\n")));
    page.extend(SELECTORS.iter().map(|(key, _, about)| format!("| `{{ {key} = N }}` | {about} |\n")));
    for topic in Word::all().collect::<Vec<_>>().chunk_by(|one, other| one.topic == other.topic) {
        page += &format!("\n## {}\n", topic[0].topic);
        for (class, head) in [
            (Class::Event, "event | happens when | fields"),
            (Class::Query, "query | tells | parameters"),
            (Class::Command, "command | does | parameters"),
        ] {
            let rows: String =
                topic.iter().filter(|word| word.class == class).map(|word| row(word)).collect();
            if !rows.is_empty() {
                page += &format!("\n| {head} |\n| --- | --- | --- |\n{rows}");
            }
        }
    }
    page
}

/// `OXOPS_ACCEPT=1` writes it.
#[test]
fn the_manual_lists_every_word_as_it_is_declared() {
    const MARK: &str = "<!-- The rest is generated from core/sim/src/logic/words by `./dev accept`. -->\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/vocabulary.md");
    let page = std::fs::read_to_string(path).unwrap();
    let wanted = format!("{}{MARK}{}", page.split_once(MARK).unwrap().0, reference());
    if std::env::var_os("OXOPS_ACCEPT").is_some() {
        std::fs::write(path, wanted).unwrap();
    } else {
        assert!(page == wanted, "docs/vocabulary.md is out of date; run ./dev accept");
    }
}

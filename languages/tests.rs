//! The catalogues against one another, and against the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use oxops_config::definitions;
use oxops_i18n::Locale;

use crate::{english, under};

fn messages(locale: Locale) -> BTreeMap<&'static str, &'static BTreeSet<String>> {
    locale.own_messages().collect()
}

/// The workspace's Rust and the site's scripts, without their tests and comments.
fn sources(folder: &Path, found: &mut Vec<String>) {
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.')
            || matches!(name.as_str(), "target" | "node_modules" | "generated" | "tests" | "tests.rs")
        {
            continue;
        } else if entry.file_type().unwrap().is_dir() {
            sources(&entry.path(), found);
        } else if name.ends_with(".rs") || name.ends_with(".js") {
            let text = std::fs::read_to_string(entry.path()).unwrap().replace("say(\"web-", "Msg(\"web-");
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.push(code.flat_map(str::split_whitespace).collect());
        }
    }
}

/// The names in the calls of `with` with which some code begins.
fn arguments_given(mut code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    while let Some((name, rest)) = code.strip_prefix(".with(\"").and_then(|call| call.split_once('"')) {
        names.insert(name.to_owned());
        let mut depth = 1;
        let closes = |character| {
            depth += i32::from(character == '(') - i32::from(character == ')');
            depth == 0
        };
        code = &rest[rest.find(closes).unwrap() + 1..];
    }
    names
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let (languages, english) = (under([]), messages(english()));
    let mut faults: Vec<_> =
        languages.warnings().iter().map(|it| crate::english().format(it.clone())).collect();
    assert!(["en", "ja", "ko"].iter().all(|tag| languages.has(tag)));
    for tag in languages.list().iter().map(|language| &language.tag) {
        let locale = languages.locale(&[tag]);
        faults.extend(locale.warnings().iter().map(|warning| crate::english().format(warning.clone())));
        let own = messages(locale);
        for id in own.keys().chain(english.keys()).collect::<BTreeSet<_>>() {
            match (own.get(id), english.get(id)) {
                (None, _) => faults.push(format!("{tag} lacks {id}")),
                (_, None) => faults.push(format!("{tag} has {id}, which English lacks")),
                (own, english) if own != english => faults.push(format!("{tag} has other arguments in {id}")),
                _ => {}
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_code_uses_every_message_and_no_other_and_gives_each_its_arguments() {
    let (english, mut files, mut faults) = (messages(english()), Vec::new(), Vec::new());
    sources(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(), &mut files);
    let (mut needed, mut optional) = (BTreeSet::new(), BTreeSet::new());
    for file in &files {
        for (id, after) in file.split("Msg(\"").skip(1).filter_map(|call| call.split_once("\")")) {
            needed.extend((!id.is_empty()).then(|| id.to_owned()));
            let Some(&arguments) = english.get(id) else { continue };
            let whole = &file[after.as_ptr().addr() - file.as_ptr().addr()..];
            let given = arguments_given(whole);
            // A message that is picked from a table gets its arguments further on.
            let is_given_later = |name| file.contains(&format!(".with(\"{name}\","));
            if given != *arguments && !(given.is_empty() && arguments.iter().all(is_given_later)) {
                faults.push(format!("{id} takes {arguments:?}, and is given {given:?}"));
            }
        }
    }
    for definition in definitions().iter().filter(|definition| definition.row.is_some()) {
        needed.extend([definition.label_id.clone(), definition.help_id.clone()]);
        optional.extend(definition.words().iter().map(|word| oxops_config::word_id(word)));
    }
    faults.extend(needed.iter().filter(|id| !english.contains_key(id.as_str())).map(|id| format!("no {id}")));
    // The missions' texts are found by their English, and tests/e2e/languages.rs holds them to the missions.
    // The editor's tests hold the names of logic's words to the vocabulary.
    let is_found = |id: &str| id.starts_with("story-") || id.starts_with("vocabulary-");
    let is_used = |id: &str| needed.contains(id) || optional.contains(id) || is_found(id);
    faults.extend(english.keys().filter(|id| !is_used(id)).map(|id| format!("{id} is not used")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

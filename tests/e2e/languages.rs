//! The translations of our own missions, and what else follows from the language.

use std::collections::BTreeSet;

use oxops_content::{Mission, Source};
use oxops_formats::text::Encoding;
use oxops_rogue::{FLOORS, Floor, Seed};

use crate::support::{User, free_library};

fn words(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_catalogues_hold_every_text_of_our_missions_and_no_other() {
    let library = free_library();
    let mut texts = oxops_game::floor_mission(&library, &Floor::new(Seed(1), FLOORS)).unwrap().messages;
    for entry in library.missions() {
        let Mission { description, messages, sidecar, .. } = library.load(&entry.id).unwrap();
        let shown = sidecar.mentions().into_iter().filter(|it| it.kind == oxops_sim::logic::Type::Text);
        texts.extend(shown.map(|it| it.value.to_words()));
        let briefing = oxops_formats::briefing::shown(&description.briefing).to_owned();
        texts.extend([description.short_name, description.long_name, briefing].into_iter().chain(messages));
    }
    // What a mode tells players is a sentence in quotes.
    let quoted = oxops_script::MODES.iter().flat_map(|(_, source)| source.split('"').skip(1).step_by(2));
    texts.extend(quoted.filter(|it| it.len() > 1 && it.starts_with(char::is_uppercase)).map(String::from));
    texts.extend(oxops_sim::bots::SQUAD_TEXTS.map(String::from));
    texts.retain(|text| !text.is_empty());

    let english = oxops_languages::english();
    let ids = english.own_messages().map(|(id, _)| id).filter(|id| id.starts_with("story-"));
    let known: BTreeSet<_> = ids.map(|id| words(english.find(id).unwrap())).collect();
    let written = texts.iter().map(|text| words(text)).collect();
    let unmatched: Vec<_> = known.symmetric_difference(&written).collect();
    assert!(unmatched.is_empty(), "languages/en and the missions differ in {unmatched:#?}");

    for locale in ["ja", "ko"].map(|tag| oxops_languages::under([]).locale(&[tag])) {
        for text in &texts {
            assert!(!Source::Free.translate(locale, text).is_ascii(), "{text}");
            assert_eq!(Source::Addon.translate(locale, text), text);
        }
    }
}

#[test]
fn choosing_korean_settles_a_name_that_is_too_short_to_judge() {
    let user = User::new();
    user.write(".local/share/oxops/addon/m.mif", Encoding::KOREAN.encode("눈").unwrap());
    let name =
        |language| user.run(["missions", "--json", "--set", language]).succeeds().summary()["name"].clone();
    assert_eq!(name("game.language=ko"), "눈");
    assert_ne!(name("game.language=ja"), "눈");
}

//! The vocabulary, topic by topic. A word's text is its line in the manual.

mod battles;
mod bots;
mod course;
mod groups;
mod humans;
mod modes;
mod orders;
mod players;
mod showing;
mod sound;
mod things;
mod variables;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Class, Word};

pub(super) const BATTLES: &str = "Battles";
pub(super) const SHOWING: &str = "What players are shown";
pub(super) const SOUND: &str = "Sounds and effects";
pub(super) const VARIABLES: &str = "Variables, timers and triggers";

pub(super) static TOPICS: &[&[Word]] = &[
    course::WORDS,
    variables::WORDS,
    players::WORDS,
    humans::WORDS,
    orders::WORDS,
    bots::WORDS,
    things::WORDS,
    groups::WORDS,
    modes::WORDS,
    battles::WORDS,
    showing::WORDS,
    sound::WORDS,
];

pub(super) fn find(class: Class, name: &str) -> Option<&'static Word> {
    static BY_NAME: LazyLock<[BTreeMap<&str, &Word>; 3]> = LazyLock::new(|| {
        [Class::Query, Class::Event, Class::Command].map(|class| {
            Word::all().filter(|word| word.class == class).map(|word| (word.name, word)).collect()
        })
    });
    BY_NAME[class as usize].get(name).copied()
}

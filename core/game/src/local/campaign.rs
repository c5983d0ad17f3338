//! The shape of the free campaign: its acts, and the credits at its end.

use oxops_content::{MissionEntry, Source};
use oxops_i18n::Msg;

use crate::dialogs::Message;
use crate::{Screen, Ui};

pub(super) const CREDITS: Msg = Msg("credits-heading");

/// A mission's line in the list. One of the campaign, whose file begins with its number, says which act it is in.
pub(super) fn label(ui: &Ui, entry: &MissionEntry) -> String {
    let name = entry.source.translate(ui.locale(), &entry.name);
    let stem = entry.id.split_once(':').filter(|_| entry.source == Source::Free).map(|(_, stem)| stem);
    let act = match stem.and_then(|stem| stem.split_once('-')?.0.parse().ok()) {
        Some(1..=10) => Msg("missions-first-act"),
        Some(11..=12) => Msg("missions-interlude"),
        Some(13..=18) => Msg("missions-second-act"),
        _ => return name.to_owned(),
    };
    format!("{} · {name}", ui.say(act))
}

/// Whom the game owes what.
pub(super) fn credits() -> Box<dyn Screen> {
    Message::page("credits", CREDITS, Msg("credits-text"))
}

//! What the game modes and the other choices of a battle are called.

use oxops_content::COOP;
use oxops_i18n::Msg;
use oxops_sim::battle::Loadout;
use oxops_sim::bots::Skill;

use crate::Ui;

/// The name and the rules of each mode that is built in.
const MODES: [(&str, Msg, Msg); 6] = [
    (COOP, Msg("lobby-co-op"), Msg("mode-coop-about")),
    ("teams", Msg("mode-teams"), Msg("mode-teams-about")),
    ("elimination", Msg("mode-elimination"), Msg("mode-elimination-about")),
    ("defuse", Msg("mode-defuse"), Msg("mode-defuse-about")),
    ("flag", Msg("mode-flag"), Msg("mode-flag-about")),
    ("waves", Msg("mode-waves"), Msg("mode-waves-about")),
];

/// What a mode is called on the screen. One of a mod's keeps its own name.
pub(crate) fn mode_label<'a>(ui: &'a Ui, name: &'a str) -> &'a str {
    MODES.iter().find(|mode| mode.0 == name).map_or(name, |mode| ui.say(mode.1))
}

/// Its rules, in a few lines.
pub(crate) fn mode_about<'a>(ui: &'a Ui, name: &str) -> &'a str {
    ui.say(MODES.iter().find(|mode| mode.0 == name).map_or(Msg("mode-other-about"), |mode| mode.2))
}

/// What the skill of a name is called on the screen.
pub(crate) fn skill_label<'a>(ui: &'a Ui, name: &str) -> &'a str {
    ui.say(match Skill::from_name(name).unwrap_or_default() {
        Skill::Recruit => Msg("instant-recruit"),
        Skill::Regular => Msg("instant-regular"),
        Skill::Veteran => Msg("instant-veteran"),
        Skill::Elite => Msg("instant-elite"),
    })
}

pub(crate) fn weapons_label(loadout: Loadout) -> Msg {
    match loadout {
        Loadout::Own => Msg("instant-weapons-own"),
        Loadout::Mixed => Msg("instant-weapons-mixed"),
        Loadout::Rifles => Msg("instant-weapons-rifles"),
        Loadout::Smgs => Msg("instant-weapons-smgs"),
        Loadout::Snipers => Msg("instant-weapons-snipers"),
        Loadout::Heavy => Msg("instant-weapons-heavy"),
        Loadout::Pistols => Msg("instant-weapons-pistols"),
    }
}

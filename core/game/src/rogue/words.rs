//! What the things of a run are called.

use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_rogue::{Colour, Effect, FloorMatch, Look, News, Run, Upgrade};

use crate::Ui;

pub(super) const ROGUELIKE: Msg = Msg("menu-roguelike");
pub(super) const FLOOR: Msg = Msg("rogue-floor-number");

/// Such as "Floor 3: The Harbour".
pub(super) fn floor_title(ui: &Ui, run: &Run, depth: u8) -> String {
    format!("{}: {}", ui.format(FLOOR.with("depth", depth)), ui.say(look(Look::of(run.seed, depth))))
}

fn look(look: Look) -> Msg {
    match look {
        Look::Bunker => Msg("floor-bunker"),
        Look::Manor => Msg("floor-manor"),
        Look::Crypt => Msg("floor-crypt"),
        Look::City => Msg("floor-city"),
        Look::Bazaar => Msg("floor-bazaar"),
        Look::Harbour => Msg("floor-harbour"),
        Look::Warehouse => Msg("floor-warehouse"),
        Look::Canyon => Msg("floor-canyon"),
        Look::Pass => Msg("floor-pass"),
        Look::Sanctum => Msg("floor-sanctum"),
    }
}

pub(super) fn crystal(colour: Colour) -> Msg {
    match colour {
        Colour::Red => Msg("crystal-red"),
        Colour::Orange => Msg("crystal-orange"),
        Colour::Yellow => Msg("crystal-yellow"),
        Colour::Green => Msg("crystal-green"),
        Colour::Cyan => Msg("crystal-cyan"),
        Colour::Blue => Msg("crystal-blue"),
        Colour::Violet => Msg("crystal-violet"),
        Colour::Pink => Msg("crystal-pink"),
    }
}

pub(super) fn ink(colour: Colour) -> oxops_view::Colour {
    let [red, green, blue] = colour.tint();
    oxops_view::Colour::rgb(red, green, blue)
}

/// The name of an effect, and what it does.
pub(super) fn effect(effect: Option<Effect>) -> [Msg; 2] {
    let Some(effect) = effect else {
        return [Msg("effect-unknown"), Msg("effect-unknown-about")];
    };
    match effect {
        Effect::Mending => [Msg("effect-mending"), Msg("effect-mending-about")],
        Effect::Plenty => [Msg("effect-plenty"), Msg("effect-plenty-about")],
        Effect::Ward => [Msg("effect-ward"), Msg("effect-ward-about")],
        Effect::Veil => [Msg("effect-veil"), Msg("effect-veil-about")],
        Effect::Insight => [Msg("effect-insight"), Msg("effect-insight-about")],
        Effect::Venom => [Msg("effect-venom"), Msg("effect-venom-about")],
        Effect::Alarm => [Msg("effect-alarm"), Msg("effect-alarm-about")],
        Effect::Warp => [Msg("effect-warp"), Msg("effect-warp-about")],
    }
}

/// The name of an upgrade, and what it does.
pub(crate) fn upgrade(upgrade: Upgrade) -> [Msg; 2] {
    match upgrade {
        Upgrade::Vitality => [Msg("upgrade-vitality"), Msg("upgrade-vitality-about")],
        Upgrade::Surgery => [Msg("upgrade-surgery"), Msg("upgrade-surgery-about")],
        Upgrade::Armour => [Msg("upgrade-armour"), Msg("upgrade-armour-about")],
        Upgrade::HollowPoints => [Msg("upgrade-hollow-points"), Msg("upgrade-hollow-points-about")],
        Upgrade::QuickHands => [Msg("upgrade-quick-hands"), Msg("upgrade-quick-hands-about")],
        Upgrade::SteadyAim => [Msg("upgrade-steady-aim"), Msg("upgrade-steady-aim-about")],
        Upgrade::DeepMagazines => [Msg("upgrade-deep-magazines"), Msg("upgrade-deep-magazines-about")],
        Upgrade::Silencers => [Msg("upgrade-silencers"), Msg("upgrade-silencers-about")],
        Upgrade::Scavenger => [Msg("upgrade-scavenger"), Msg("upgrade-scavenger-about")],
        Upgrade::Lore => [Msg("upgrade-lore"), Msg("upgrade-lore-about")],
    }
}

/// Such as "Armour ×2 · Lore". A line does not break at the spaces in one upgrade's name.
pub(super) fn upgrades(ui: &Ui, taken: &[Upgrade]) -> String {
    let firsts = taken.iter().enumerate().filter(|&(index, kind)| !taken[..index].contains(kind));
    let names = firsts.map(|(_, &kind)| {
        let name = ui.say(upgrade(kind)[0]).replace(' ', "\u{a0}");
        match taken.iter().filter(|&&other| other == kind).count() {
            1 => name,
            count => format!("{name}\u{a0}×{count}"),
        }
    });
    names.collect::<Vec<_>>().join("\u{a0}· ")
}

/// Puts a floor's title and messages, which its files have in English, into the language of the interface.
pub(super) fn translate(ui: &Ui, run: &Run, mission: &mut Mission) {
    mission.description.long_name = floor_title(ui, run, run.depth);
    for message in &mut mission.messages {
        *message = ui.locale().translate(message).to_owned();
    }
}

pub(super) fn news(ui: &Ui, floor_match: &FloorMatch, news: News) -> String {
    match news {
        News::Crystal(colour) => {
            format!(
                "{} ({})",
                ui.say(crystal(colour)),
                ui.say(effect(floor_match.run().known_effect(colour))[0])
            )
        }
        News::Supplies => ui.say(Msg("rogue-found-supplies")).to_owned(),
        News::Rounds(rounds, gun) => ui.format(
            Msg("rogue-found-rounds")
                .with("count", rounds)
                .with("weapon", &floor_match.world().tables().weapon(gun).name),
        ),
        News::Used(_, used) => effect(Some(used)).map(|phrase| ui.say(phrase)).join(": "),
    }
}

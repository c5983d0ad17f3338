//! Points in the author's words.

use oxops_content::Mission;
use oxops_formats::pd1::{event, kind, mode, unsigned};
use oxops_i18n::{Locale, Msg};
use oxops_tables::{ADD_ON_PROP, NO_WEAPON, Tables};

use crate::ids::{Class, Ids};
use crate::tables::Table;

/// Values of a parameter, with their names.
pub(crate) type Menu = Vec<(i32, String)>;

pub(crate) const MODES: [(i32, Msg); 8] = [
    (mode::WALK, Msg("editor-order-walk")),
    (mode::RUN, Msg("editor-order-run")),
    (mode::PAUSE, Msg("editor-order-pause")),
    (mode::WAIT, Msg("editor-order-wait")),
    (mode::WAIT_FOR_ALERT, Msg("editor-order-wait-for-alert")),
    (mode::PRIORITY_RUN, Msg("editor-order-priority-run")),
    (mode::GRENADE, Msg("editor-order-grenade")),
    (mode::FOLLOW, Msg("editor-order-follow")),
];
pub(crate) const FORK: Msg = Msg("editor-order-fork");

pub(crate) const EVENTS: [(i8, Msg); 11] = [
    (event::ARRIVAL, Msg("editor-event-arrival")),
    (event::DEATH, Msg("editor-event-death")),
    (event::DESTRUCTION, Msg("editor-event-destruction")),
    (event::CASE, Msg("editor-event-case")),
    (event::TIMER, Msg("editor-event-timer")),
    (event::MESSAGE, Msg("editor-event-message")),
    (event::RELEASE, Msg("editor-event-release")),
    (event::CHANGE_TEAM, Msg("editor-event-change-team")),
    (event::COMPLETE, Msg("editor-event-complete")),
    (event::FAILED, Msg("editor-event-failed")),
    (event::ENGINE_CHECK, Msg("editor-event-engine-check")),
];

pub(crate) const PLAYER: Msg = Msg("editor-point-player");
pub(crate) const NOTHING: Msg = Msg("editor-point-nothing");

pub(crate) fn spoken<T: Copy>(list: &[(T, Msg)], locale: Locale) -> Vec<(T, String)> {
    list.iter().map(|&(value, name)| (value, locale.say(name).to_owned())).collect()
}

/// The kinds of human, each with the weapon that it holds.
pub(crate) fn humans(mission: &Mission) -> Menu {
    let tables = &mission.tables;
    let entries = tables.humans.iter().map(|row| {
        let weapon = row.weapons.into_iter().rfind(|&weapon| weapon != NO_WEAPON);
        let weapon =
            weapon.map(|weapon| &tables.weapon(weapon).name).filter(|name| !row.label.contains(*name));
        let name = weapon.map_or_else(|| row.label.clone(), |weapon| format!("{} ({weapon})", row.label));
        (row.id.into(), name)
    });
    own_first(entries.collect(), Table::Human)
}

/// Moves the kinds that the game does not have to the top, but for the weapon that is none.
fn own_first(mut menu: Menu, table: Table) -> Menu {
    let stock = Tables::builtin();
    menu.sort_by_key(|&(id, _)| ((table, id) != (Table::Weapon, NO_WEAPON.into()), table.has(&stock, id)));
    menu
}

pub(crate) fn weapons(mission: &Mission, locale: Locale) -> Menu {
    let real = mission.tables.weapons.iter().filter(|row| row.map_texture_slot.is_none());
    let name = |id, name: &str| if id == NO_WEAPON { locale.say(NOTHING) } else { name }.to_owned();
    own_first(real.map(|row| (row.id.into(), name(row.id, &row.name))).collect(), Table::Weapon)
}

pub(crate) fn props(mission: &Mission, locale: Locale) -> Menu {
    let own = locale.say(Msg("editor-point-own-prop"));
    let own = mission.prop.as_ref().map(|_| (ADD_ON_PROP.into(), own.to_owned()));
    let rows = mission.tables.props.iter().map(|row| (row.id.into(), row.label.clone()));
    own_first(rows.chain(own).collect(), Table::Prop)
}

fn name_in(menu: Menu, value: i32) -> String {
    menu.into_iter().find(|entry| entry.0 == value).map_or_else(|| format!("? ({value})"), |entry| entry.1)
}

/// A few words that say what a point is.
pub(crate) fn describe(mission: &Mission, ids: &Ids, index: usize, locale: Locale) -> String {
    let point = &ids.points[index];
    let weapon = |kind| name_in(weapons(mission, locale), kind);
    match (Class::of(point), point.kind) {
        (Class::Human, _) if ids.player() == Some(index) => locale.say(PLAYER).to_owned(),
        (Class::Human, _) => {
            let (kind, team) = ids.role(index);
            let label = mission.tables.humans.get(kind).map_or("?", |row| &row.label);
            locale.format(Msg("editor-point-human-of-team").with("kind", label).with("team", team))
        }
        (Class::Pickup, kind::PICKUP) => weapon(point.a),
        (Class::Pickup, _) => locale.format(
            Msg("editor-point-either-weapon").with("first", weapon(point.a)).with("second", weapon(point.b)),
        ),
        (Class::Prop, _) => name_in(props(mission, locale), point.a),
        (Class::Path, kind::FORK) => locale.say(FORK).to_owned(),
        (Class::Path, _) => name_in(spoken(&MODES, locale), point.a),
        (Class::Event, event::TIMER) => {
            locale.format(Msg("editor-point-wait").with("seconds", unsigned(point.a)))
        }
        (Class::Event, kind) => {
            name_in(spoken(&EVENTS.map(|(kind, name)| (kind.into(), name)), locale), kind.into())
        }
        (Class::Info, _) => locale.say(Msg("editor-point-unused-info")).to_owned(),
        (Class::Unknown, kind) => locale.format(Msg("editor-point-unknown").with("kind", kind)),
    }
}

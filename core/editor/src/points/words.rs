//! Points in the author's words.

use oxops_config::Language;
use oxops_content::Mission;
use oxops_formats::pd1::{event, kind, mode};
use oxops_game::Phrase;
use oxops_tables::{ADD_ON_PROP, NO_WEAPON};

use super::{Class, Ids};

/// Values of a parameter, with their names.
pub(crate) type Menu = Vec<(i8, String)>;

pub(crate) const MODES: [(i8, Phrase); 8] = [
    (mode::WALK, Phrase("Walk here", "歩く")),
    (mode::RUN, Phrase("Run here", "走る")),
    (mode::PAUSE, Phrase("Pause here", "5 秒待つ")),
    (mode::WAIT, Phrase("Wait here", "待機")),
    (mode::WAIT_FOR_ALERT, Phrase("Wait until alerted", "警戒まで待機")),
    (mode::PRIORITY_RUN, Phrase("Run here, come what may", "優先して走る")),
    (mode::GRENADE, Phrase("Throw a grenade here", "手榴弾を投げる")),
    (mode::FOLLOW, Phrase("Follow somebody", "追尾")),
];
pub(crate) const FORK: Phrase = Phrase("Fork at random", "ランダム分岐");

pub(crate) const EVENTS: [(i8, Phrase); 11] = [
    (event::ARRIVAL, Phrase("Wait for arrival", "到着待ち")),
    (event::DEATH, Phrase("Wait for a death", "死亡待ち")),
    (event::DESTRUCTION, Phrase("Wait for destruction", "小物破壊待ち")),
    (event::CASE, Phrase("Wait for the case", "ケース待ち")),
    (event::TIMER, Phrase("Wait some seconds", "時間待ち")),
    (event::MESSAGE, Phrase("Show a message", "メッセージ")),
    (event::RELEASE, Phrase("Release a waiting path", "歩きに変更")),
    (event::CHANGE_TEAM, Phrase("Move to team 0", "チーム変更")),
    (event::COMPLETE, Phrase("Mission complete", "任務達成")),
    (event::FAILED, Phrase("Mission failed", "任務失敗")),
    (event::ENGINE_CHECK, Phrase("Only in OpenXOPS", "OpenXOPS 判定")),
];

pub(crate) const PLAYER: Phrase = Phrase("Player", "プレイヤー");
pub(crate) const NOTHING: Phrase = Phrase("nothing", "なし");

pub(crate) fn spoken<T: Copy>(list: &[(T, Phrase)], language: Language) -> Vec<(T, String)> {
    list.iter().map(|&(value, name)| (value, name.text(language).to_owned())).collect()
}

/// The kinds of human, each with the weapon that it holds.
pub(crate) fn humans(mission: &Mission) -> Menu {
    let tables = &mission.tables;
    let entries = tables.humans.iter().map(|row| {
        let weapon = row.weapons.into_iter().rfind(|&weapon| weapon != NO_WEAPON);
        let weapon =
            weapon.map(|weapon| &tables.weapon(weapon).name).filter(|name| !row.label.contains(*name));
        let name = weapon.map_or_else(|| row.label.clone(), |weapon| format!("{} ({weapon})", row.label));
        (row.id.cast_signed(), name)
    });
    entries.collect()
}

pub(crate) fn weapons(mission: &Mission, language: Language) -> Menu {
    let real = mission.tables.weapons.iter().filter(|row| row.map_texture_slot.is_none());
    let name = |id, name: &str| if id == NO_WEAPON { NOTHING.text(language) } else { name }.to_owned();
    real.map(|row| (row.id.cast_signed(), name(row.id, &row.name))).collect()
}

pub(crate) fn props(mission: &Mission, language: Language) -> Menu {
    let own = Phrase("the mission's own prop", "追加小物").text(language);
    let own = mission.prop.as_ref().map(|_| (ADD_ON_PROP.cast_signed(), own.to_owned()));
    mission.tables.props.iter().map(|row| (row.id.cast_signed(), row.label.clone())).chain(own).collect()
}

fn name_in(menu: Menu, value: i8) -> String {
    menu.into_iter().find(|entry| entry.0 == value).map_or_else(|| format!("? ({value})"), |entry| entry.1)
}

/// A few words that say what a point is.
pub(crate) fn describe(mission: &Mission, ids: &Ids, index: usize, language: Language) -> String {
    let point = &ids.points[index];
    let weapon = |kind| name_in(weapons(mission, language), kind);
    match (Class::of(point), point.kind) {
        (Class::Human, _) if ids.player() == Some(index) => PLAYER.text(language).to_owned(),
        (Class::Human, _) => {
            let (kind, team) = ids.role(index);
            let label = mission.tables.humans.get(kind).map_or("?", |row| &row.label);
            Phrase("{0}, team {1}", "{0}・チーム {1}").fill(language, &[&label, &team])
        }
        (Class::Pickup, kind::PICKUP) => weapon(point.a),
        (Class::Pickup, _) => {
            Phrase("{0} or {1}", "{0} か {1}").fill(language, &[&weapon(point.a), &weapon(point.b)])
        }
        (Class::Prop, _) => name_in(props(mission, language), point.a),
        (Class::Path, kind::FORK) => FORK.text(language).to_owned(),
        (Class::Path, _) => name_in(spoken(&MODES, language), point.a),
        (Class::Event, event::TIMER) => {
            Phrase("Wait {0} s", "{0} 秒待ち").fill(language, &[&point.a.cast_unsigned()])
        }
        (Class::Event, kind) => name_in(spoken(&EVENTS, language), kind),
        (Class::Info, _) => Phrase("Unused human info", "未使用の人情報").text(language).to_owned(),
        (Class::Unknown, kind) => Phrase("Point of type {0}", "種類 {0} のポイント").fill(language, &[&kind]),
    }
}

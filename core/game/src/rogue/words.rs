//! What the things of a run are called.

use oxops_content::Mission;
use oxops_rogue::{Colour, Effect, Look, News, Run, Upgrade, Visit};

use crate::{Context, Phrase};

pub(super) const ROGUELIKE: Phrase = Phrase("Roguelike", "ローグライク");
pub(super) const FLOOR: Phrase = Phrase("Floor {0}", "地下{0}階");

/// Those of the last floor.
const MESSAGES: [Phrase; 4] = [
    Phrase("The way out is sealed while the Warden stands.", "番人を倒すまで出口は開かない。"),
    Phrase("A keeper has fallen. The east cloister wakes!", "守り手が倒れた。東の回廊が目を覚ます！"),
    Phrase("A keeper has fallen. The west cloister wakes!", "守り手が倒れた。西の回廊が目を覚ます！"),
    Phrase(
        "The Warden is down. Get to the hatch behind the altar!",
        "番人を倒した。祭壇の裏のハッチへ向かえ！",
    ),
];

/// Such as "Floor 3: The Harbour".
pub(super) fn floor_title(cx: &Context, run: &Run, depth: u8) -> String {
    format!("{}: {}", cx.fill(FLOOR, &[&depth]), cx.say(look(Look::of(run.seed, depth))))
}

fn look(look: Look) -> Phrase {
    match look {
        Look::Bunker => Phrase("The Bunker", "地下壕"),
        Look::Manor => Phrase("The Manor", "屋敷"),
        Look::Crypt => Phrase("The Crypt", "地下墓所"),
        Look::City => Phrase("The City", "市街"),
        Look::Bazaar => Phrase("The Bazaar", "バザール"),
        Look::Harbour => Phrase("The Harbour", "埠頭"),
        Look::Warehouse => Phrase("The Warehouse", "倉庫"),
        Look::Canyon => Phrase("The Canyon", "峡谷"),
        Look::Pass => Phrase("The Pass", "雪の峠"),
        Look::Sanctum => Phrase("The Sanctum", "聖域"),
    }
}

pub(super) fn crystal(colour: Colour) -> Phrase {
    match colour {
        Colour::Red => Phrase("Red crystal", "赤のクリスタル"),
        Colour::Orange => Phrase("Orange crystal", "橙のクリスタル"),
        Colour::Yellow => Phrase("Yellow crystal", "黄のクリスタル"),
        Colour::Green => Phrase("Green crystal", "緑のクリスタル"),
        Colour::Cyan => Phrase("Cyan crystal", "水色のクリスタル"),
        Colour::Blue => Phrase("Blue crystal", "青のクリスタル"),
        Colour::Violet => Phrase("Violet crystal", "紫のクリスタル"),
        Colour::Pink => Phrase("Pink crystal", "桃色のクリスタル"),
    }
}

pub(super) fn ink(colour: Colour) -> oxops_view::Colour {
    let [red, green, blue] = colour.tint();
    oxops_view::Colour::rgb(red, green, blue)
}

/// The name of an effect, and what it does.
pub(super) fn effect(effect: Option<Effect>) -> [Phrase; 2] {
    let Some(effect) = effect else {
        return [
            Phrase("Unknown", "未鑑定"),
            Phrase(
                "Use one to learn what this colour does. It may do harm.",
                "使うと効果が分かります。害があるかもしれません。",
            ),
        ];
    };
    match effect {
        Effect::Mending => [Phrase("Mending", "治癒"), Phrase("Heals 60 points.", "体力を60回復する。")],
        Effect::Plenty => {
            [Phrase("Plenty", "豊穣"), Phrase("Two magazines for each gun.", "銃ごとに弾倉を2つ得る。")]
        }
        Effect::Ward => {
            [Phrase("Ward", "守護"), Phrase("No harm for ten seconds.", "10秒間ダメージを受けない。")]
        }
        Effect::Veil => [
            Phrase("Veil", "隠れ身"),
            Phrase("Enemies overlook you for fifteen seconds.", "15秒間、敵に気づかれない。"),
        ],
        Effect::Insight => [
            Phrase("Insight", "千里眼"),
            Phrase("The map shows the floor and its enemies.", "この階の地形と敵が地図に映る。"),
        ],
        Effect::Venom => {
            [Phrase("Venom", "猛毒"), Phrase("Takes a third of your health.", "体力の3分の1を失う。")]
        }
        Effect::Alarm => [
            Phrase("Alarm", "警報"),
            Phrase("Every enemy on the floor grows sharp.", "この階の敵がすべて手強くなる。"),
        ],
        Effect::Warp => [
            Phrase("Warp", "転移"),
            Phrase("Sends you somewhere else on the floor.", "この階のどこかへ飛ばされる。"),
        ],
    }
}

/// The name of an upgrade, and what it does.
pub(super) fn upgrade(upgrade: Upgrade) -> [Phrase; 2] {
    match upgrade {
        Upgrade::Vitality => {
            [Phrase("Vitality", "生命力"), Phrase("40 more health, for good.", "体力の上限が40増える。")]
        }
        Upgrade::Surgery => {
            [Phrase("Surgery", "手術"), Phrase("All your wounds heal.", "体力が全回復する。")]
        }
        Upgrade::Armour => {
            [Phrase("Armour", "防弾装備"), Phrase("Bullets hurt you 15% less.", "銃弾のダメージが15%減る。")]
        }
        Upgrade::HollowPoints => [
            Phrase("Hollow points", "ホローポイント弾"),
            Phrase("Your bullets hurt 25% more.", "与えるダメージが25%増える。"),
        ],
        Upgrade::QuickHands => [
            Phrase("Quick hands", "早業"),
            Phrase("Reloading takes 40% less time.", "リロード時間が40%縮む。"),
        ],
        Upgrade::SteadyAim => {
            [Phrase("Steady aim", "安定した照準"), Phrase("30% less recoil.", "反動が30%減る。")]
        }
        Upgrade::DeepMagazines => {
            [Phrase("Deep magazines", "拡張弾倉"), Phrase("Magazines hold 50% more.", "装弾数が50%増える。")]
        }
        Upgrade::Silencers => [
            Phrase("Silencers", "消音器"),
            Phrase("Your shots are heard only from close by.", "銃声が近くにしか届かない。"),
        ],
        Upgrade::Scavenger => [
            Phrase("Scavenger", "物拾い"),
            Phrase(
                "Twice the rounds from the dead, twice the healing from supplies.",
                "敵が落とす弾と補給箱の回復量が2倍になる。",
            ),
        ],
        Upgrade::Lore => [
            Phrase("Lore", "鑑定眼"),
            Phrase("You know every crystal at sight.", "すべてのクリスタルの効果が分かる。"),
        ],
    }
}

/// Such as "Armour ×2 · Lore". A line does not break at the spaces in one upgrade's name.
pub(super) fn upgrades(cx: &Context, taken: &[Upgrade]) -> String {
    let firsts = taken.iter().enumerate().filter(|&(index, kind)| !taken[..index].contains(kind));
    let names = firsts.map(|(_, &kind)| {
        let name = cx.say(upgrade(kind)[0]).replace(' ', "\u{a0}");
        match taken.iter().filter(|&&other| other == kind).count() {
            1 => name,
            count => format!("{name}\u{a0}×{count}"),
        }
    });
    names.collect::<Vec<_>>().join("\u{a0}· ")
}

/// Puts a floor's title and messages, which its files have in English, into the language of the interface.
pub(super) fn translate(cx: &Context, run: &Run, mission: &mut Mission) {
    mission.description.long_name = floor_title(cx, run, run.depth);
    for message in &mut mission.messages {
        if let Some(&phrase) = MESSAGES.iter().find(|phrase| phrase.0 == message) {
            *message = cx.say(phrase).to_owned();
        }
    }
}

pub(super) fn news(cx: &Context, visit: &Visit, news: News) -> String {
    match news {
        News::Crystal(colour) => {
            format!("{} ({})", cx.say(crystal(colour)), cx.say(effect(visit.run().known_effect(colour))[0]))
        }
        News::Supplies => cx.say(Phrase("Dressings and rounds", "包帯と弾薬を手に入れた")).to_owned(),
        News::Rounds(rounds, gun) => cx.fill(
            Phrase("{0} rounds for the {1}", "{1}の弾 {0}発"),
            &[&rounds, &visit.world().tables().weapon(gun).name],
        ),
        News::Used(_, used) => effect(Some(used)).map(|phrase| cx.say(phrase)).join(": "),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use oxops_content::Library;
    use oxops_port::files::MemoryFiles;
    use oxops_rogue::{FLOORS, Floor, Seed};

    use super::MESSAGES;

    #[test]
    fn every_message_of_the_last_floor_has_its_phrase() {
        let library = Library::new(Arc::new(MemoryFiles::default()), Default::default()).unwrap();
        let mut messages = crate::floor_mission(&library, &Floor::new(Seed(1), FLOORS)).unwrap().messages;
        messages.retain(|message| !message.is_empty());
        assert_eq!(messages, MESSAGES.map(|phrase| phrase.0));
    }
}

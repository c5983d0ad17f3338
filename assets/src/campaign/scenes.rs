//! Fights that the AI plays out behind the opening's captions and behind the menu.

use super::mission::{Hour, Mission};
use super::roster::Kind::{self, *};
use super::roster::{Prop, Weapon};
use super::script::Leg::{Dash, Pause, Run, Wait};
use super::script::{Script, Spot, at};
use crate::maps::Place;

fn scene(title: &'static str, place: Place, hour: Hour, script: Script) -> Mission {
    Mission { title, subtitle: title, place, hour, briefing: &[], script }
}

/// The camera starts on the skyline west of the crossroads, and after five seconds looks south down the
/// street. A squad comes from under it just then, and meets the gunmen who are running up.
pub(super) fn opening() -> Mission {
    let mut script = Script::new(Commando, at(4, 96).facing(180));
    let advance = |x, z| [Pause(at(x, z).facing(180)), Dash(at(x, z - 84)), Wait(at(x, z - 100).facing(180))];
    let lead = script.path(&advance(4, 96));
    script.lead_player(lead);
    for (who, x, z) in [(Commando, 20, 104), (Trooper, -4, 112), (Trooper, -24, 118), (Commando, 14, 126)] {
        let path = script.path(&advance(x, z));
        script.friend(who, at(x, z).facing(180), path);
    }
    let gunmen = [
        (Thug, 170, -96),
        (Raider, 200, -84),
        (Thug, -170, -108),
        (Bodyguard, -190, -96),
        (Raider, 250, -84),
        (Thug, -250, -96),
    ];
    for (index, (who, x, z)) in (0..).zip(gunmen) {
        let (side, post) = (i32::signum(x), index * 5 - 4);
        let path = script.path(&[
            Pause(at(x, z).facing(-90 * side)),
            Run(at(side * 12, -96)),
            Dash(at(post, -56)),
            Wait(at(post, -50)),
        ]);
        script.enemy(who, at(x, z).facing(-90 * side), path);
    }
    for x in [-6, 8, 22] {
        script.prop(Prop::Cone, at(x, -30 - x / 2));
    }
    scene("Opening", Place::City, Hour::Day, script)
}

/// The menu's camera looks north-east over the player's shoulder.
pub(super) fn menus() -> [Mission; 4] {
    [
        menu(
            Place::Town,
            Hour::Day,
            (-50, -6),
            Militiaman,
            [[(30, 96), (60, 112)], [(50, 36), (104, 44)], [(-20, 120), (10, 100)]],
        ),
        menu(
            Place::Harbour,
            Hour::Night,
            (-160, -72),
            Raider,
            [[(-90, -20), (-60, -10)], [(-80, 20), (-50, 36)], [(-146, 0), (-144, 50)]],
        ),
        menu(
            Place::City,
            Hour::Sunset,
            (-26, -126),
            Thug,
            [[(14, -50), (20, -10)], [(56, -76), (96, -60)], [(44, -50), (46, 0)]],
        ),
        menu(
            Place::Temple,
            Hour::Day,
            (-34, -40),
            Mercenary,
            [[(32, 40), (40, 76)], [(76, 0), (80, 60)], [(74, 76), (110, 70)]],
        ),
    ]
}

/// Shots do no harm behind the menu, so the fight lasts as long as the ammunition. Everyone keeps
/// passing over spare machine guns.
fn menu(place: Place, hour: Hour, (x, z): (i32, i32), enemy: Kind, beats: [[(i32, i32); 2]; 3]) -> Mission {
    let post = at(x, z).facing(45);
    let mut script = Script::new(Gunner, post);
    let stay = script.path(&[Wait(post)]);
    script.lead_player(stay);
    for (who, beat) in
        [(Rifleman, [(x + 4, z + 22), (x + 10, z + 34)]), (Gunner, [(x + 26, z + 6), (x + 40, z + 12)])]
    {
        let (spot, path) = pace(&mut script, beat, 45);
        script.friend(who, spot, path);
    }
    for beat in beats {
        let (spot, path) = pace(&mut script, beat, 225);
        script.enemy(enemy, spot, path);
    }
    scene("Menu", place, hour, script)
}

/// A path to and fro between two stocks of weapons, and where it starts.
fn pace(script: &mut Script, beat: [(i32, i32); 2], bearing: i32) -> (Spot, super::script::Path) {
    let [one, other] = beat.map(|(x, z)| at(x, z).facing(bearing));
    for stock in [one, one, other, other] {
        script.pickup(Weapon::M249, u8::MAX, stock);
    }
    (one, script.circuit(&[Dash(other), Pause(other), Dash(one), Pause(one)]))
}

//! Fights that the AI plays out behind the opening's captions and behind the menu.

use super::mission::{Hour, Mission};
use super::roster::Kind::{self, *};
use super::roster::{Prop, Weapon};
use super::script::Leg::{Dash, Pause, Wait, Walk};
use super::script::{Path, Script, Spot, at};
use crate::maps::Place;

fn scene(title: &'static str, place: Place, hour: Hour, script: Script) -> Mission {
    Mission { title, subtitle: title, place, hour, briefing: &[], script }
}

/// The camera starts on the skyline west of the crossroads, and after five seconds looks south down the
/// street. A squad comes from under it just then, and meets the gunmen who are running up.
pub(super) fn opening() -> Mission {
    let mut script = Script::new(Commando, at(4, 126).facing(180));
    let advance = |x, z| [Walk(at(x, z - 70)), Dash(at(x, z - 120)), Wait(at(x, z - 124).facing(180))];
    let lead = script.path(&advance(4, 126));
    script.lead_player(lead);
    for (who, x, z) in [(Commando, 22, 134), (Trooper, -6, 146), (Trooper, -22, 156), (Commando, 2, 164)] {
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
            Dash(at(side * 12, -96)),
            Dash(at(post, -56)),
            Wait(at(post, -50)),
        ]);
        script.enemy(who, at(x, z).facing(-90 * side), path);
    }
    for x in [0, 12, 24] {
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
            (-146, -84),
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
    // Dashing to the spot where he stands undoes his dodging, which would carry the camera off.
    let stay = script.path(&[Dash(post)]);
    stock(&mut script, post);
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
fn pace(script: &mut Script, beat: [(i32, i32); 2], bearing: i32) -> (Spot, Path) {
    let [one, other] = beat.map(|(x, z)| at(x, z).facing(bearing));
    stock(script, one);
    stock(script, other);
    (one, script.circuit(&[Dash(other), Dash(one)]))
}

fn stock(script: &mut Script, spot: Spot) {
    const GUNS: usize = 8;
    (0..GUNS).for_each(|_| script.pickup(Weapon::M249, u8::MAX, spot));
}

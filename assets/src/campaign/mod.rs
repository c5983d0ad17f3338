//! The campaign in `addon/free/`, the maps for battles in `addon/battle/`, and the fights behind the opening and the menu in `data/scenes/`.
//!
//! Each mission of the first act is a function in [`missions`] that writes a [`script::Script`] for one of the maps.

mod battles;
mod mission;
mod missions;
mod roster;
mod scenes;
mod script;
mod second_act;

use crate::Pack;

pub(crate) fn add(pack: &mut Pack) {
    for (number, (name, mission)) in (1..).zip(missions::all()) {
        let sidecar = match name {
            "training" => include_str!("missions/training.toml"),
            "stealth" => include_str!("missions/stealth.toml"),
            "rescue" => include_str!("missions/rescue.toml"),
            "escort" => include_str!("missions/escort.toml"),
            "case" => include_str!("missions/case.toml"),
            "sabotage" => include_str!("missions/sabotage.toml"),
            "finale" => include_str!("missions/finale.toml"),
            "playground" => include_str!("missions/playground.toml"),
            "lockdown" => include_str!("missions/lockdown.toml"),
            _ => "",
        };
        mission.add(pack, &format!("addon/free/{number:02}-{name}"), sidecar);
    }
    for (name, mission, sidecar) in battles::all() {
        mission.add(pack, &format!("addon/battle/{name}"), sidecar);
    }
    second_act::add(pack);
    scenes::opening().add(pack, "data/scenes/opening", "");
    for (number, scene) in (1..).zip(scenes::menus()) {
        scene.add(pack, &format!("data/scenes/menu{number}"), "");
    }
}

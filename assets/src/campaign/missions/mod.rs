//! The ten missions, and the two that show operators and triggers. The maps' sources in `maps/places/` give the walls that these coordinates avoid.

mod assault;
mod case;
mod escort;
mod finale;
mod lockdown;
mod playground;
mod rescue;
mod sabotage;
mod sniping;
mod stealth;
mod training;
mod zombies;

use super::mission::Mission;

/// What every mission is written with.
mod words {
    pub(super) use crate::campaign::mission::{Hour, Mission};
    pub(super) use crate::campaign::roster::Kind::*;
    pub(super) use crate::campaign::roster::{Prop, Weapon};
    pub(super) use crate::campaign::script::Event::*;
    pub(super) use crate::campaign::script::Leg::*;
    pub(super) use crate::campaign::script::{PLAYER, Script, at};
    pub(super) use crate::maps::{Place, TOWER_FLOOR};
}

/// In the order of play, each with its file name.
pub(super) fn all() -> [(&'static str, Mission); 12] {
    [
        ("training", training::mission()),
        ("assault", assault::mission()),
        ("stealth", stealth::mission()),
        ("sniping", sniping::mission()),
        ("rescue", rescue::mission()),
        ("escort", escort::mission()),
        ("case", case::mission()),
        ("zombies", zombies::mission()),
        ("sabotage", sabotage::mission()),
        ("finale", finale::mission()),
        ("playground", playground::mission()),
        ("lockdown", lockdown::mission()),
    ]
}

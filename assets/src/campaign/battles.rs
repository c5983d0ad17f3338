//! The two maps for battles. Each is the same from both ends, so neither side has the better half.

use super::mission::{Hour, Mission};
use super::roster::Kind::{Mercenary, Trooper};
use super::script::{Script, at};
use crate::maps::Place;

/// How far from the middle of a map each side's line of starts is, and how far apart those are.
const LINE: i32 = 710;
const APART: i32 = 84;

const CANAL: &[&str] = &[
    "A town on both banks of a canal, made for battles. Choose it under Instant action.",
    "Three bridges cross, and the bed can be waded. The roofs of the hall and the arcade command the quays.",
];
const FORT: &[&str] = &[
    "A desert valley with a ruined fort in its middle, made for battles. Choose it under Instant action.",
    "Go by the village, by the mesa, or straight over the dunes. The flanks meet at the fallen temples.",
];

/// Each with its file name and its sidecar.
pub(super) fn all() -> [(&'static str, Mission, &'static str); 2] {
    let mission = |title, subtitle, place, hour, briefing| Mission {
        title,
        subtitle,
        place,
        hour,
        briefing,
        script: starts(),
    };
    [
        (
            "canal",
            mission("Three Bridges", "THREE BRIDGES battle", Place::Canal, Hour::Day, CANAL),
            include_str!("battles/canal.toml"),
        ),
        (
            "fort",
            mission("Caravan Fort", "CARAVAN FORT battle", Place::Fort, Hour::Sunset, FORT),
            include_str!("battles/fort.toml"),
        ),
    ]
}

fn starts() -> Script {
    let mut script = Script::new(Trooper, at(0, -LINE));
    for x in (-6..=6).map(|step| step * APART) {
        if x != 0 {
            let path = script.path(&[super::script::Leg::Wait(at(x, -LINE))]);
            script.friend(Trooper, at(x, -LINE), path);
        }
        script.sentry(Mercenary, at(-x, LINE).facing(180));
    }
    script
}

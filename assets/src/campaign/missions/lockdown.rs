//! A raid that has no event line. `lockdown.toml` holds its triggers, which move the map's blocks.

use super::words::*;

const BRIEFING: &[&str] = &[
    "The Collector's men still take their orders from one relay. Its gate is locked, and the switch is in the guardhouse (A).",
    "Take the lift to the roof and set a charge on the transmitter (B). That will trip the alarm, and the gate will shut behind you.",
    "We will cut the lock of the side door. Be on the truck (C) before the charge goes off.",
];

const ROOF: i32 = 88;

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Commando, at(112, -290).facing(-30));
    for goal in [at(-80, -194), at(0, 170), at(210, -60)] {
        script.goal(goal);
    }
    script.prop(Prop::Chair, at(-70, -208).facing(20));
    script.prop(Prop::Carton, at(-98, -210));
    script.pickup(Weapon::Aug, 150, at(22, 168).up(ROOF));

    script.sentry(Smuggler, at(-78, -182));
    script.patrol(Smuggler, &[at(-24, -166).facing(0), at(-34, -196).facing(270)]);
    script.sentry(Bodyguard, at(-64, -44).facing(120));
    script.patrol(Thug, &[at(20, -14).facing(0), at(80, -10).facing(60)]);
    script.sentry(Smuggler, at(108, -96).facing(90));
    script.sentry(Bodyguard, at(-44, 156).up(ROOF).facing(60));
    script.sentry(Smuggler, at(44, 168).up(ROOF).facing(30));
    Mission {
        title: "Lockdown",
        subtitle: "LOCKDOWN triggers",
        place: Place::Relay,
        hour: Hour::Dusk,
        briefing: BRIEFING,
        script,
    }
}

//! In and out at night with silenced weapons. Nobody has to die, and an alert turns out the guard.

use super::words::*;

const BRIEFING: &[&str] = &[
    "The Collector's freighter sails at dawn. Copy its manifest from the warehouse office (A), then reach our launch (B).",
    "You are alone, and your weapons are silenced. Guards hear running feet, but not walking ones. They see only what is in front of them, and the dark will not hide you: the containers will.",
    "Learn each round before you cross it.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Infiltrator, at(-212, -174).facing(-60));
    let office = script.goal(at(216, -128));
    let launch = script.goal(at(260, 108));
    script.prop(Prop::Computer, at(214, -141).up(9));
    script.prop(Prop::Chair, at(198, -126).facing(150));
    script.prop(Prop::Can, at(230, -140).up(9));
    script.pickup(Weapon::Mp5Silenced, 90, at(194, -108));

    script.patrol(Thug, &[at(-250, -84).facing(0), at(-150, -76).facing(90)]);
    script.patrol(Smuggler, &[at(-150, 86).facing(0), at(-150, -4).facing(270)]);
    script.sentry(Bodyguard, at(-86, -116).facing(60));
    script.patrol(Thug, &[at(-12, -30).facing(90), at(-12, -126).facing(0)]);
    script.patrol(Smuggler, &[at(-60, 98).facing(0), at(140, 98).facing(0)]);
    script.sentry(Thug, at(74, -50).facing(330));
    script.patrol(Bodyguard, &[at(160, -80).facing(90), at(232, -76).facing(0)]);
    script.sentry(Thug, at(172, 18).facing(290));
    let turn_out =
        script.path(&[Lurk(at(60, -172).facing(90)), Run(at(56, -80)), Wait(at(112, -80).facing(90))]);
    script.enemy(Raider, at(60, -172).facing(90), turn_out);
    let search = script.reserves(
        &[Bodyguard],
        at(274, -170).facing(180),
        &[Run(at(274, 30)), Wait(at(270, 70).facing(0))],
    );

    script.line(&[
        Seconds(1),
        Say("A guard walks the lane ahead. Let him turn his back."),
        Reach(PLAYER, office),
        Say("That's the terminal. Copying..."),
        Release(search),
        Seconds(6),
        Reach(PLAYER, office),
        Say("Got it. Leave by the north door: the launch is at the quay's end."),
        Reach(PLAYER, launch),
        Say("Aboard. The cargo is bound for a station in the mountains."),
        Win,
    ]);
    Mission {
        title: "Pier Nine",
        subtitle: "PIER NINE infiltration",
        place: Place::Harbour,
        hour: Hour::Night,
        briefing: BRIEFING,
        script,
    }
}

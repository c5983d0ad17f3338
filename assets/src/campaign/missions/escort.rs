//! The town again, from the other end. The surveyor moves from cover to cover when the player has
//! gone ahead, and each move springs an ambush.

use super::words::*;

const BRIEFING: &[&str] = &[
    "The surveyor has dug up the maps that he hid here, and mercenaries have closed in behind you. Bring him out to the truck (C).",
    "He stays in cover until you call him on. Go ahead to the market well (A), then to the street (B), then out of the gate. Clear each stretch before you stand on its mark.",
    "If he dies, so does the trail.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Rifleman, at(-80, 190).facing(100));
    let well = script.goal(at(0, 56));
    let street = script.goal(at(-6, -128));
    let truck = script.goal(at(-62, -272));
    script.pickup(Weapon::Aug, 120, at(-112, 214));
    script.pickup(Weapon::M4, 90, at(-60, -126));

    let last = script.path(&[
        Wait(at(-62, -126).facing(90)),
        Dash(at(-6, -128)),
        Dash(at(-4, -250)),
        Dash(truck),
        Wait(truck),
    ]);
    let second = script.path_into(
        &[
            Wait(at(-56, 178).facing(90)),
            Dash(at(-2, 180)),
            Dash(at(-4, 130)),
            Dash(at(-30, 60)),
            Dash(at(-18, -30)),
            Dash(at(-12, -100)),
            Dash(at(-16, -126)),
        ],
        last,
    );
    let first = script.path_into(&[Wait(at(-120, 186).facing(90))], second);
    let surveyor = script.friend(Surveyor, at(-120, 186).facing(90), first);

    script.sentry(Militiaman, at(-80, 70).facing(200));
    script.patrol(Militiaman, &[at(40, 30).facing(90), at(40, 104).facing(90)]);
    script.sentry(Mercenary, at(40, -42).up(32).facing(60));
    script.sentry(Militiaman, at(90, -209).facing(300));
    script.sentry(Militiaman, at(60, -88).facing(100));
    script.sentry(Mercenary, at(60, -280).facing(250));
    let east = script.reserves(
        &[Militiaman, Militiaman],
        at(226, 34).facing(90),
        &[Run(at(140, 32)), Wait(at(56, 36).facing(290))],
    );
    let lob = [
        Run(at(-152, -70)),
        Run(at(-124, -62)),
        Run(at(-134, -8)),
        Throw(at(-20, 50).up(22)),
        Wait(at(-100, 0).facing(50)),
    ];
    let west = script.reserves(&[Grenadier], at(-152, -170).facing(180), &lob);
    let gate = script.reserves(
        &[Militiaman, Militiaman],
        at(170, -270).facing(90),
        &[Run(at(8, -286)), Wait(at(0, -244))],
    );

    script.line(&[
        Seconds(1),
        Say("He'll wait here. Clear the market and stand by the well."),
        Reach(PLAYER, well),
        Release(first),
        Release(east),
        Say("Ambush! From the east lane!"),
        Seconds(5),
        Release(west),
        Say("Grenadier, south-west! Get away from the well!"),
        Seconds(10),
        Say("When it's quiet, go on to the street."),
        Reach(PLAYER, street),
        Release(second),
        Release(gate),
        Say("He's running to you. Watch the gate."),
        Reach(surveyor, at(-56, -126)),
        Say("He's in the alley. Clear the way to the truck."),
        Reach(PLAYER, truck),
        Release(last),
        Reach(surveyor, truck),
        Say("He's aboard. Drive!"),
        Win,
    ]);
    script.line(&[Dead(surveyor), Say("The surveyor is dead."), Lose]);
    Mission {
        title: "The Way Out",
        subtitle: "THE WAY OUT escort",
        place: Place::Town,
        hour: Hour::Sunset,
        briefing: BRIEFING,
        script,
    }
}

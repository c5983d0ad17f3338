//! Street fighting with two squad mates, who move up as the player does.

use super::words::*;

const BRIEFING: &[&str] = &[
    "The intruders were paid in cut crystal by a man known as the Collector. The stones come through this town, which a warlord holds for him.",
    "Go in by the gate, cross the market (A) and kill the warlord in his compound (B). Two riflemen will move up as you do.",
    "Watch the roofs. The lanes on either side lead to the compound's side doors.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Rifleman, at(-70, -300).facing(40));
    let market = script.goal(at(-18, -20));
    script.goal(at(0, 226));
    script.pickup(Weapon::Grenade, 3, at(-86, -296));
    script.lucky_pickup([Weapon::Shotgun, Weapon::Aug], at(40, -50).up(32));

    let mut stages = Vec::new();
    for (x, lane) in [(-92, -8), (-50, 4)] {
        let into_market = script.path(&[
            Wait(at(lane - 12, -92)),
            Run(at(-18, -64)),
            Run(at(-18, -14)),
            Wait(at(lane * 3 - 6, 14)),
        ]);
        let start = at(x, -256).facing(90);
        let up_street =
            script.path_into(&[Wait(start), Run(at(lane, -252)), Run(at(lane, -130))], into_market);
        script.friend(Rifleman, start, up_street);
        stages.push((up_street, into_market));
    }

    script.sentry(Militiaman, at(24, -156).facing(250));
    script.patrol(Militiaman, &[at(-10, -90).facing(90), at(140, -88).facing(0)]);
    script.sentry(Militiaman, at(60, -44).up(32).facing(0));
    script.patrol(Militiaman, &[at(-44, 40).facing(270), at(-40, 116).facing(90)]);
    script.sentry(Militiaman, at(78, 86).facing(120));
    script.sentry(Militiaman, at(40, 148).facing(200));
    script.sentry(Smuggler, at(-100, 56).facing(20));
    script.sentry(Smuggler, at(-36, 216).facing(160));
    script.patrol(Militiaman, &[at(-190, 160).facing(180), at(-190, 250).facing(90)]);
    let sortie = script.reserves(
        &[Militiaman, Smuggler],
        at(-100, 190).facing(90),
        &[Run(at(0, 184)), Run(at(0, 128)), Wait(at(-16, 104).facing(180))],
    );
    let warlord = script.patrol(Warlord, &[at(92, 246).facing(90), at(122, 284).facing(180)]);

    script.line(&[
        Seconds(1),
        Say("The gate is ahead. We go in behind you."),
        Reach(PLAYER, at(0, -224)),
        Release(stages[0].0),
        Release(stages[1].0),
        Reach(PLAYER, market),
        Release(stages[0].1),
        Release(stages[1].1),
        Say("The market. Keep something between you and the roofs."),
        Seconds(3),
        Release(sortie),
        Say("More of them, coming out of the compound!"),
        Seconds(9),
        Say("The warlord keeps to the yard's east end, behind the truck."),
    ]);
    script.line(&[
        Dead(warlord),
        Say("The warlord is down. His ledger names a ship at Pier 9."),
        Seconds(2),
        Win,
    ]);
    Mission {
        title: "Market Day",
        subtitle: "MARKET DAY assault",
        place: Place::Town,
        hour: Hour::Day,
        briefing: BRIEFING,
        script,
    }
}

//! The station from close up: three things to break, and then a run against the clock.
//! `sabotage.toml` has the clock and the blast.

use super::words::*;

const BRIEFING: &[&str] = &[
    "The station that you watched from the ridge warns the Collector of anything that flies. Blind it, and we can reach his dig.",
    "Shoot the three computers in the bunker (A). The station is wired to blow itself up when they fail: you will have forty-five seconds to reach the tunnel (B).",
    "There is a gap in the west wall, and a back door to the bunker.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Commando, at(-252, -108).facing(48));
    script.goal(at(-42, 176));
    script.goal(at(262, 72));
    script.pickup(Weapon::Grenade, 3, at(-256, -84));
    script.pickup(Weapon::P90, 150, at(-108, 146));
    let computers =
        [(101, at(-90, 209).facing(180)), (102, at(-62, 209).facing(180)), (103, at(29, 176).facing(270))];
    let computers = computers.map(|(id, desk)| script.named_prop(Prop::Computer, desk.up(9), id));
    script.prop(Prop::Chair, at(-76, 196));

    script.sentry(SnowSniper, at(-166, 0).up(TOWER_FLOOR).facing(110));
    script.sentry(SnowSniper, at(166, 4).up(TOWER_FLOOR).facing(160));
    script.patrol(SnowTrooper, &[at(-216, 10).facing(90), at(-216, 150).facing(0)]);
    script.patrol(SnowTrooper, &[at(-140, 84).facing(0), at(20, 84).facing(90)]);
    script.patrol(SnowTrooper, &[at(-70, 236).facing(90), at(56, 236).facing(180)]);
    script.sentry(SnowTrooper, at(60, -4).facing(180));
    script.sentry(SnowTrooper, at(-66, 150).facing(200));
    script.sentry(Elite, at(8, 190).facing(180));
    let alarm = script.reserves(
        &[SnowTrooper, SnowTrooper],
        at(110, 206).facing(90),
        &[Run(at(176, 204)), Run(at(178, 120)), Wait(at(130, 90).facing(270))],
    );
    let barracks =
        script.path(&[Lurk(at(-24, 10).facing(90)), Run(at(-30, 80)), Wait(at(-100, 100).facing(290))]);
    script.enemy(SnowTrooper, at(-24, 10).facing(90), barracks);

    script.line(&[Seconds(1), Say("Keep to the cliff. The near tower has its back to you.")]);
    script.line(&[&computers.map(Destroyed)[..], &[Release(alarm)]].concat());
    Mission {
        title: "Dead Air",
        subtitle: "DEAD AIR sabotage",
        place: Place::Pass,
        hour: Hour::Dusk,
        briefing: BRIEFING,
        script,
    }
}

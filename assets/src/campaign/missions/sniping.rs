//! Long shots from the ridge, at two snipers who shoot back and an officer who will not stay.

use super::words::*;

const BRIEFING: &[&str] = &[
    "The officer who runs the Collector's convoys is inspecting this station. In under a minute he will leave the bunker (A) and walk to the tunnel (B). He must not reach it.",
    "Deal with the two tower snipers first: they can reach you. Zoom in, stand still, and lead a walking man by a step.",
    "Spare rifles lie behind the tall rocks.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Marksman, at(0, -246).up(60));
    script.goal(at(6, 150));
    let tunnel = script.goal(at(262, 72));
    for x in [-130, 6] {
        script.pickup(Weapon::Psg1, 40, at(x, -240).up(60));
    }

    script.sentry(SnowSniper, at(-166, 0).up(TOWER_FLOOR).facing(100));
    script.sentry(SnowSniper, at(166, 4).up(TOWER_FLOOR).facing(130));
    script.patrol(SnowTrooper, &[at(-30, -6).facing(270), at(30, -4).facing(90)]);
    script.patrol(SnowTrooper, &[at(-130, 84).facing(270), at(30, 90).facing(0)]);
    script.sentry(SnowTrooper, at(96, -4).facing(100));
    let hunt = script.reserves(
        &[SnowTrooper, SnowTrooper],
        at(110, 210).facing(90),
        &[Run(at(56, 204)), Run(at(60, -40)), Run(at(100, -70)), Wait(at(90, -120).facing(210))],
    );

    let leave = script.path(&[Pause(at(150, 72).facing(180)), Walk(at(200, 70)), Wait(tunnel)]);
    let by_the_gate =
        script.path_into(&[Walk(at(40, 60)), Pause(at(60, 10).facing(180)), Walk(at(90, 64))], leave);
    let by_the_hut = script.path_into(&[Pause(at(110, 122).facing(0))], leave);
    let rounds = script.fork(by_the_gate, by_the_hut);
    let inside = at(-20, 160).facing(90);
    let inspection =
        script.path_into(&[Wait(inside), Walk(at(6, 152)), Pause(at(6, 108).facing(180))], rounds);
    let officer = script.enemy(Officer, inside, inspection);

    script.line(&[
        Seconds(1),
        Say("One sniper in each tower. Step out from the rock when you're ready."),
        Seconds(40),
        Release(inspection),
        Say("The officer is leaving the bunker. He wears sunglasses."),
        Seconds(10),
        Release(hunt),
    ]);
    script.line(&[Dead(officer), Say("Target down. Pull back over the ridge."), Seconds(2), Win]);
    script.line(&[Reach(officer, tunnel), Say("He's in the tunnel. We've lost him."), Lose]);
    Mission {
        title: "Thin Air",
        subtitle: "THIN AIR sniping",
        place: Place::Pass,
        hour: Hour::Overcast,
        briefing: BRIEFING,
        script,
    }
}

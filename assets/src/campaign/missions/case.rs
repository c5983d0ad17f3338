//! A moving objective: the courier takes one of two ways to his car, and the case must be carried home.

use super::words::*;

const BRIEFING: &[&str] = &[
    "The Collector is selling his finest stone. In half a minute a courier will carry it from the back of the bank (A) to a car (B), by the park or by the east alley.",
    "Stop him, take the case and bring it to our van (C). You need an empty hand to pick it up, so drop a weapon first. You can switch to the other one while you carry it.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Commando, at(-24, -274).facing(60));
    let bank = script.goal(at(150, 104).facing(270));
    let car = script.goal(at(-216, -92));
    let van = script.goal(at(12, -258));
    for x in [12, 24] {
        script.prop(Prop::Cone, at(x, 226));
    }
    script.prop(Prop::Carton, at(226, 74));

    let home = script.path(&[Walk(at(-180, -98)), Wait(car)]);
    let park = [
        Pause(at(50, 106).facing(270)),
        Walk(at(-46, 30)),
        Pause(at(-96, 28).facing(270)),
        Walk(at(-120, 4)),
        Walk(at(-136, -62)),
    ];
    let park = script.path_into(&park, home);
    let alley = [Walk(at(204, 102)), Walk(at(204, 10)), Pause(at(204, -60).facing(270)), Walk(at(40, -98))];
    let alley = script.path_into(&alley, home);
    let either = script.fork(park, alley);
    let errand = script.path_into(&[Wait(bank)], either);
    // He starts with empty hands, so he picks it up at once.
    script.enemy(Courier, bank, errand);
    let courier = script.fix_id(100);
    script.pickup(Weapon::Case, 0, bank);
    let escort = script.path(&[Follow(courier)]);
    script.enemy(Enforcer, at(136, 110).facing(270), escort);
    script.enemy(Bodyguard, at(166, 110).facing(270), escort);

    script.sentry(Bodyguard, at(44, -50).facing(290));
    script.sentry(Bodyguard, at(-196, -134).facing(330));

    script.patrol(Bodyguard, &[at(100, -60).facing(180), at(186, -60).facing(90)]);
    script.patrol(Thug, &[at(-120, 100).facing(0), at(-120, 56).facing(90)]);
    script.sentry(Bodyguard, at(46, 40).facing(250));
    let north = script.reserves(
        &[Bodyguard, Smuggler],
        at(-30, 268).facing(0),
        &[Run(at(26, 268)), Run(at(24, 214)), Run(at(-2, 200)), Wait(at(6, -96).facing(0))],
    );
    let east = script.reserves(
        &[Thug],
        at(244, -112).facing(90),
        &[Run(at(228, -84)), Run(at(60, -96)), Wait(at(20, -104).facing(0))],
    );

    script.line(&[
        Seconds(1),
        Say("The crossroads is watched. The courier wears a grey suit."),
        Seconds(28),
        Release(errand),
        Deliver(courier, car),
        Say("The car has gone, and the case with it."),
        Lose,
    ]);
    script.line(&[
        Dead(courier),
        Say("He's dropped it. Free a hand, take it, and get back here."),
        Seconds(5),
        Release(north),
        Release(east),
        Say("Gunmen coming down the main street. Try the alley."),
    ]);
    script.line(&[Deliver(PLAYER, van), Say("That's the one. Careful: it's warm."), Win]);
    Mission {
        title: "Hand Luggage",
        subtitle: "HAND LUGGAGE capture",
        place: Place::City,
        hour: Hour::Day,
        briefing: BRIEFING,
        script,
    }
}

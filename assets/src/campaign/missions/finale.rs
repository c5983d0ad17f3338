//! Uphill against the best that the Collector has, and a robot that can be turned against them.
//! `finale.toml` places the crystals.

use super::words::*;

const BRIEFING: &[&str] = &[
    "This is where the crystals grow. The Collector is at the shrine (B) with the last and the best of his men. End it.",
    "An armoured robot guards the court, and you carry nothing that will stop it in time. It takes its orders from the control post (A). Get there first, and it will take yours.",
    "A small door west of the gate leads to the temple's side stairs.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Commando, at(-20, -334).facing(-50));
    let control = script.goal(at(-152, -130));
    script.goal(at(0, 246));
    script.prop(Prop::Computer, at(-146, -111).up(9).facing(180));
    script.prop(Prop::Chair, at(-136, -124));
    script.pickup(Weapon::Aug, 150, at(-4, -330));
    script.pickup(Weapon::Psg1, 30, at(-164, -144));
    script.lucky_pickup([Weapon::M249, Weapon::Grenade], at(104, -176));
    let behind = script.path(&[Follow(PLAYER)]);
    script.friend(Commando, at(14, -340).facing(-50), behind);

    script.patrol(Mercenary, &[at(-70, -184).facing(90), at(20, -166).facing(0)]);
    script.sentry(Raider, at(96, -150).facing(60));
    script.sentry(Mercenary, at(0, -94).facing(150));
    script.sentry(Raider, at(-140, -136).facing(300));
    script.patrol(Mercenary, &[at(-150, -10).facing(0), at(-84, 60).facing(90)]);
    script.sentry(Mercenary, at(96, 66).facing(230));
    script.sentry(Grenadier, at(-84, 112).up(28).facing(170));
    script.sentry(Elite, at(84, 112).up(28).facing(200));
    script.sentry(MercenarySniper, at(-120, 250).up(28).facing(190));
    script.sentry(Mercenary, at(-112, 150).up(28).facing(240));
    script.sentry(Elite, at(-56, 192).up(56).facing(160));
    script.sentry(Elite, at(60, 230).up(56).facing(220));
    let collector =
        script.patrol(Collector, &[at(-22, 270).up(56).facing(150), at(22, 270).up(56).facing(210)]);

    let stall = at(104, -44).facing(270);
    let march = [
        Wait(stall),
        Walk(at(104, -4)),
        Walk(at(0, -2)),
        Walk(at(0, 26)),
        Walk(at(0, 92).up(28)),
        Wait(at(0, 108).up(28)),
    ];
    let march = script.path(&march);
    let robot = script.enemy(Robot, stall, march);

    script.line(&[
        Seconds(1),
        Say("The control post is on the left, past the truck."),
        Reach(PLAYER, control),
        Say("Rewriting its orders..."),
        Seconds(3),
        Join(robot),
        Release(march),
        Say("The robot is ours. Let it lead."),
    ]);
    script.line(&[
        Dead(collector),
        Say("It's over. Bring the canyon down on the stones, and come home."),
        Seconds(3),
        Win,
    ]);
    Mission {
        title: "Glasswork",
        subtitle: "GLASSWORK finale",
        place: Place::Temple,
        hour: Hour::Sunset,
        briefing: BRIEFING,
        script,
    }
}

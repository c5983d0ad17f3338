//! Room clearing, with two people who must not be shot. They count as the enemy's until they are
//! reached, which keeps their guards from shooting them.

use super::words::*;

const BRIEFING: &[&str] = &[
    "A geologist and a surveyor found where the crystals come from. The Collector keeps them in the study of his country house (A).",
    "Reach them, and they will run out through the hall to our van (B). Clear that way first. Both must live: they are the ones who put their hands up.",
    "The kitchen door, on the east side, is less well watched than the front.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Commando, at(-196, -214).facing(90));
    let study = script.goal(at(-92, 150));
    let van = script.goal(at(-50, -222));
    script.pickup(Weapon::Shotgun, 28, at(-176, -208));
    script.prop(Prop::Computer, at(-44, 170).up(9).facing(180));
    for x in [72, 88, 102] {
        script.prop(Prop::Chair, at(x, 58).facing(180));
    }
    // He stays outside, because he would shoot the hostages on sight.
    let rear = at(-208, -206).facing(90);
    let cover = script.path(&[Wait(rear), Run(at(-12, -208)), Wait(at(-14, -170))]);
    script.friend(Trooper, rear, cover);

    script.patrol(Bodyguard, &[at(-70, -100).facing(270), at(70, -100).facing(90)]);
    script.sentry(Enforcer, at(-44, -14).facing(230));
    script.patrol(Thug, &[at(156, 20).facing(90), at(156, 190).facing(0)]);
    script.patrol(Bodyguard, &[at(-152, 160).facing(270), at(-152, 20).facing(180)]);
    script.sentry(Thug, at(26, 92).facing(230));
    script.sentry(Enforcer, at(-108, 92).facing(140));
    script.sentry(Bodyguard, at(30, 128).facing(60));
    script.sentry(Thug, at(-20, 126).facing(290));
    let rush = script.path(&[Lurk(at(100, 90).facing(0)), Run(at(56, 68)), Wait(at(20, 64).facing(240))]);
    script.enemy(Raider, at(100, 90), rush);

    let way_out = [
        at(-70, 128),
        at(-70, 96),
        at(-58, 66),
        at(-24, 66),
        at(0, 42),
        at(0, -14),
        at(-42, -54),
        at(0, -112),
        at(0, -208),
    ];
    let way_out = script.path(&[&way_out.map(Dash)[..], &[Dash(van), Wait(van)]].concat());
    let [geologist, surveyor] = [(Geologist, at(-104, 160)), (Surveyor, at(-110, 140))].map(|(who, spot)| {
        let held = script.path_into(&[Wait(spot.facing(90))], way_out);
        (script.enemy(who, spot.facing(90), held), held)
    });

    script.line(&[
        Seconds(1),
        Say("Two guards in the garden, at least. I'll hold the gate."),
        Seconds(6),
        Release(cover),
        Reach(PLAYER, study),
        Join(geologist.0),
        Join(surveyor.0),
        Release(geologist.1),
        Release(surveyor.1),
        Say("They're free. Cover them to the van!"),
        Reach(geologist.0, van),
        Reach(surveyor.0, van),
        Say("Both aboard."),
        Win,
    ]);
    script.line(&[Dead(geologist.0), Say("The geologist is dead."), Lose]);
    script.line(&[Dead(surveyor.0), Say("The surveyor is dead."), Lose]);
    Mission {
        title: "House Guests",
        subtitle: "HOUSE GUESTS rescue",
        place: Place::Villa,
        hour: Hour::Sunset,
        briefing: BRIEFING,
        script,
    }
}

//! Moving, picking up and shooting, and then four enemies who can hardly hit back.
//! `training.toml` gives the lessons.

use super::words::*;

const BRIEFING: &[&str] = &[
    "Welcome to the unit. Two or three hits kill, whoever takes them, so you will learn to move and to shoot before anyone shoots back.",
    "Run the course (A), draw a weapon at the range (B) and knock down the three cartons. Then report to the practice house (C).",
    "Stand still to shoot straight.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Trooper, at(-195, -130));
    script.travel_light();
    script.goal(at(-195, 10));
    script.goal(at(-176, 146));
    script.goal(at(150, 60));

    // This one lies in the way of whoever comes straight from the course.
    script.pickup(Weapon::Mp5, 210, at(-192, 120));
    script.fix_id(100);
    for z in [132, 146, 160] {
        script.pickup(Weapon::Mp5, 210, at(-166, z));
    }
    script.pickup(Weapon::Aug, 90, at(-190, 176));
    for (z, id) in [(122, 101), (146, 102), (170, 103)] {
        script.named_prop(Prop::Carton, at(-30, z).up(12), id);
    }
    for z in [124, 172] {
        script.prop(Prop::Can, at(-148, z).up(12));
    }
    for x in [-216, -174] {
        script.prop(Prop::Cone, at(x, -72));
    }
    let watch = script.path(&[Walk(at(-160, -80)), Run(at(-160, 92)), Wait(at(-146, 104).facing(20))]);
    script.friend(Policeman, at(-172, -100).facing(20), watch);

    script.sentry(Smuggler, at(200, 4).facing(120));
    script.patrol(Smuggler, &[at(170, 84).facing(0), at(176, 128).facing(90)]);
    script.sentry(Smuggler, at(100, 80).facing(200));
    script.sentry(Smuggler, at(98, 130).facing(300));

    Mission {
        title: "First Day",
        subtitle: "FIRST DAY training",
        place: Place::Camp,
        hour: Hour::Day,
        briefing: BRIEFING,
        script,
    }
}

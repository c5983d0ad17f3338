//! An obstacle course that shows each operator. `playground.toml` holds them, and names the ids set here.

use super::words::*;

const BRIEFING: &[&str] = &[
    "We built a test course round the crystals that you brought home, and the Collector's last men have moved in. Their keeper is on the top deck (A). There are no stairs.",
    "Follow the lights. Green throws you, yellow carries you, blue blows, violet makes you light, orange pulls and pink takes you elsewhere. The water only sends you back.",
    "Loose weapons come to you here, and your grenades go where you look.",
];

const CARTONS: i32 = 101;
const CONES: i32 = 102;
const FAN_SWITCH: i32 = 103;
const FLYER: i32 = 104;
const KEEPER: i32 = 105;

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Commando, at(0, -310));
    script.goal(at(0, 286));
    script.pickup(Weapon::Grenade, 6, at(40, -262));
    script.pickup(Weapon::Aug, 150, at(-96, -200).up(70));
    script.pickup(Weapon::Shotgun, 40, at(30, 40).up(40));
    for x in [34, 64, 94] {
        script.prop(Prop::Carton, at(x, -196));
        script.fix_id(CARTONS);
    }
    for (x, z, bearing) in [(52, -250, 0), (72, -230, 90), (92, -250, 180), (72, -270, 270)] {
        script.prop(Prop::Cone, at(x, z).facing(bearing));
        script.fix_id(CONES);
    }
    script.prop(Prop::Computer, at(-28, 52).up(54).facing(90));
    script.fix_id(FAN_SWITCH);

    script.sentry(Smuggler, at(-64, -112).up(40).facing(20));
    script.sentry(Bodyguard, at(70, -116).up(40).facing(330));
    script.sentry(Thug, at(-70, -30).up(20));
    script.fix_id(FLYER);
    script.sentry(Bodyguard, at(70, -20).up(20).facing(220));
    script.sentry(Bodyguard, at(-74, 280).up(100).facing(150));
    script.sentry(Smuggler, at(76, 240).up(100).facing(220));
    script.sentry(Warlord, at(0, 286).up(100).facing(180));
    let keeper = script.fix_id(KEEPER);

    script.line(&[
        Seconds(1),
        Say("Step on the green pad. The yellow plate on your left shows the course."),
        Reach(PLAYER, at(0, -130).up(40)),
        Say("The yellow wire crosses the water. You can shoot on the way."),
        Reach(PLAYER, at(0, 40).up(40)),
        Say("Lean into the wind, or shoot the computer that runs the fan."),
    ]);
    script.line(&[Dead(keeper), Say("The course is ours again."), Seconds(6), Win]);
    Mission {
        title: "Playground",
        subtitle: "PLAYGROUND operators",
        place: Place::Course,
        hour: Hour::Dusk,
        briefing: BRIEFING,
        script,
    }
}

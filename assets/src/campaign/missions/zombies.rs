//! Holding out against three waves. Zombies are slow but take a whole burst each, so the fight is about
//! ammunition and room to back into.

use super::words::*;

const BRIEFING: &[&str] = &[
    "We hid the case in a village crypt for one night. Now we know what the stones do, and why the Collector wants an army's worth.",
    "Hold the chapel porch (A) with two constables until the truck is repaired, then run for it (B).",
    "The dead are slow and very hard to stop. Aim for the head, back away as you reload, and never let them surround you. There are spare guns by the door.",
];

pub(super) fn mission() -> Mission {
    let mut script = Script::new(Gunner, at(0, -10).facing(180));
    script.goal(at(0, 28));
    let truck = script.goal(at(96, 176));
    for (weapon, rounds, x) in [
        (Weapon::M249, 200, -32),
        (Weapon::Shotgun, 49, -16),
        (Weapon::Shotgun, 49, 16),
        (Weapon::M249, 200, 32),
    ] {
        script.pickup(weapon, rounds, at(x, 10));
    }
    script.pickup(Weapon::Grenade, 4, at(0, 8));
    for side in [-1, 1] {
        let post = at(side * 40, -34).facing(180 - side * 50);
        let hold = script.path(&[Wait(post)]);
        script.friend(Policeman, post, hold);
    }

    let porch = Wait(at(0, -20));
    let from_south = |side: i32| {
        [
            Walk(at(side * 126, -190)),
            Walk(at(side * 122, -154)),
            Walk(at(side * 6, -150)),
            Walk(at(0, -70)),
            porch,
        ]
    };
    let from_flank =
        |side: i32| [Walk(at(side * 200, 86)), Walk(at(side * 160, 84)), Walk(at(side * 158, -14)), porch];
    let (one, two, three) = ([Zombie], [Zombie, ZombieWoman], [SecondZombie, Zombie, ZombieWoman]);
    let first = script.reserves(&two, at(-70, -206).facing(180), &from_south(-1));
    let second = script.reserves(&two, at(-212, 20).facing(270), &from_flank(-1));
    let second_too = script.reserves(&one, at(70, -206).facing(180), &from_south(1));
    let third = script.reserves(&three, at(200, -20).facing(90), &from_flank(1));
    let third_too = script.reserves(&two, at(0, -212).facing(180), &from_south(1));
    let last = script.reserves(&three, at(-214, -70).facing(270), &from_flank(-1));

    script.line(&[
        Seconds(1),
        Say("Something is moving behind the south hedge."),
        Release(first),
        Seconds(24),
        Release(second),
        Release(second_too),
        Say("More! West and south!"),
        Seconds(30),
        Release(third),
        Release(third_too),
        Say("East side! Nearly done with this engine..."),
        Seconds(26),
        Release(last),
        Seconds(14),
        Say("She's running! Round the east of the chapel, quickly!"),
        Reach(PLAYER, truck),
        Win,
    ]);
    script.line(&[EngineCheck, Seconds(8), Say("Drop an empty gun to pick up a fresh one.")]);
    Mission {
        title: "Night Watch",
        subtitle: "NIGHT WATCH defence",
        place: Place::Churchyard,
        hour: Hour::Night,
        briefing: BRIEFING,
        script,
    }
}

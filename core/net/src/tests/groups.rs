//! Lifts, trains, doors and glass, over a bad line.

use glam::Vec3;
use oxops_formats::bd1::{self, Block};
use oxops_port::files::{MemoryFiles, Storage};
use oxops_sim::groups::GroupChange;
use oxops_sim::{Buttons, GameEvent, Human, PlayerInput, World};

use super::rig::{BAD_LINE, FAR_OFF, INVISIBLE, Rig, User, write_mission};

/// Ann and Bo, apart on a deck that is the group "it". The keys are its own, and then any others.
fn rig_with(uplink_kbit: u32, keys: &str) -> Rig {
    let (disk, path) = (MemoryFiles::default(), "game/addon/Field/map.bd1");
    write_mission(&disk, "Field", &[FAR_OFF], &[]);
    let mut map = super::rig::floor();
    map.blocks = vec![
        Block::cuboid([-3000.0, -12.0, -3000.0], [3000.0, -2.0, 3000.0], 0),
        Block::cuboid([-90.0, -2.0, -90.0], [90.0, 0.0, 90.0], 0),
    ];
    disk.write(path, &bd1::write(&map).unwrap()).unwrap();
    let sidecar = format!("version = 1\ncrouch = true\n[group.it]\nblocks = [1]\n{keys}");
    disk.write("game/addon/Field.toml", sidecar.as_bytes()).unwrap();
    let mut rig = Rig::on(&disk, &["Field"], |options| options.uplink_kbit = uplink_kbit);
    rig.network.set_conditions(BAD_LINE);
    let _users = [rig.join("Ann"), rig.join("Bo")];
    rig.server.command(&format!("movehuman {} 0 0 50", rig.slot(1)));
    rig.run(70);
    rig.users.iter_mut().for_each(|user| user.largest_correction = 0.0);
    rig
}

fn on_deck(world: &World, human: &Human) -> Vec3 {
    world.groups()[0].placement().undo(human.position)
}

fn partner(user: &User) -> &Human {
    &user.world().humans()[user.client.others().next().unwrap().1]
}

const OPENS: &str = "[[trigger]]\nwhen = { after = 6 }\ndo = { open = 'it' }";

#[test]
fn a_lift_that_starts_without_warning_rises_evenly_and_everybody_stays_on_it() {
    for uplink_kbit in [0, 16] {
        let mut rig = rig_with(uplink_kbit, &format!("slide = [0, 100, 0]\nseconds = 3\n{OPENS}"));
        let feet = |user: &User| [user.human(), partner(user)].map(|it| on_deck(user.world(), it));
        let (at_first, mut heights, mut changes) = (feet(&rig.users[0]), Vec::new(), Vec::new());
        for _ in 0..260 {
            rig.run(1);
            let ann = &rig.users[0];
            let [own, other] = [0, 1].map(|it| feet(ann)[it].distance(at_first[it]));
            assert!(own < INVISIBLE && other < 0.3, "off by {own} and {other} after {heights:?}");
            heights.push(ann.human().position.y);
            changes.extend(ann.world().game_events().iter().filter_map(|event| match *event {
                GameEvent::Group { change, .. } => Some(change),
                _ => None,
            }));
        }
        // Offline it rises by 1.5 in a tick at most.
        assert!(heights.windows(2).all(|it| (-INVISIBLE..1.9).contains(&(it[1] - it[0]))), "{heights:?}");
        assert!((heights[259] - rig.truth(0).position.y).abs() < INVISIBLE && heights[259] > 99.0);
        assert_eq!(changes, [GroupChange::Started, GroupChange::Opened, GroupChange::Stopped]);
        assert!(rig.users.iter().all(|user| user.largest_correction < INVISIBLE));
    }
}

#[test]
fn running_jumping_and_crouching_on_what_slides_turns_or_is_driven_need_no_correction() {
    let driven = "[operator.it]\npath = { points = [[300, 20, 0], [300, 20, 300]], speed = 2 }
        [[task]]\nname = 'it'\noperators = ['it']\ntargets = [{ group = 'it' }]\nattach = { after = 6 }";
    for keys in [
        format!("slide = [0, 100, 0]\nseconds = 2\nclose_after = 0.5\n{OPENS}"),
        format!("slide = [400, 0, 0]\nseconds = 5\n{OPENS}"),
        "turn = 90\nseconds = 3\nopen_after = 6".to_owned(),
        driven.to_owned(),
    ] {
        let mut rig = rig_with(0, &keys);
        let moves = [Buttons::LEFT, Buttons::RIGHT | Buttons::JUMP, Buttons::CROUCH | Buttons::BACK];
        let mut has_moved = false;
        for buttons in moves.into_iter().cycle().take(21) {
            rig.users[0].input = PlayerInput { buttons, ..PlayerInput::default() };
            rig.run(14);
            has_moved |= on_deck(rig.server.world(), rig.truth(0)).distance(rig.truth(0).position) > 10.0;
        }
        let largest = rig.users[0].largest_correction;
        assert!(has_moved && largest < INVISIBLE, "{keys}: {largest}");
        rig.run(30);
        assert!(partner(&rig.users[1]).crouch > 0 && rig.truth(0).crouch > 0);
    }
}

#[test]
fn a_shot_hits_somebody_on_the_same_train_and_the_body_rides_on() {
    let mut rig = rig_with(0, &format!("slide = [800, 0, 0]\nseconds = 18\n{OPENS}"));
    // So near ahead that where it was a round trip ago is behind the shooter.
    rig.server.command("spawn 19 1 8 0 0");
    rig.run(2);
    rig.server.command("do freeze = 'enemies'");
    rig.until("full speed", |rig| rig.truth(0).position.x > 250.0);
    let is_victim = |human: &&Human| human.team == 1 && human.position.z < 1000.0;
    let victim = |rig: &Rig| {
        let mut humans = rig.server.world().humans().iter();
        humans.find(|(_, it)| is_victim(it)).map(|(id, it)| (id.slot(), it.hp)).unwrap()
    };
    let (slot, whole) = victim(&rig);
    let gap = rig.server.world().humans().values().find(is_victim).unwrap().position - rig.truth(0).position;
    assert!(gap.distance(Vec3::X * 10.0) < 6.0, "{gap}");
    for _ in 0..7 {
        rig.users[0].fight();
        rig.run(1);
    }
    rig.users[0].input = PlayerInput::default();
    rig.run(25);
    assert!(victim(&rig).1 < whole);
    rig.server.command(&format!("human {slot} hp 0"));
    rig.run(400);
    let [real, seen] = [rig.server.world(), rig.users[1].world()]
        .map(|world| world.humans().values().find(is_victim).unwrap().position);
    assert!(real.x > 700.0 && real.distance(seen) < 12.0, "{real} {seen}");
}

#[test]
fn a_late_client_finds_groups_as_they_are_and_hears_nothing_of_how_they_got_so() {
    let mut rig = rig_with(0, "hp = 10\n[[trigger]]\nwhen = { after = 1 }\ndo = { shatter = 'it' }");
    let late = rig.dial(
        crate::Join::new("Cy", crate::Role::Spectator),
        rig.library.clone(),
        &MemoryFiles::default(),
    );
    for _ in 0..60 {
        rig.run(1);
        let events = rig.users[late].client.world().map_or(&[][..], World::game_events);
        assert!(!events.iter().any(|event| matches!(event, GameEvent::Group { .. })));
    }
    assert!(rig.users.iter().all(|user| user.world().groups()[0].state().is_broken));
}

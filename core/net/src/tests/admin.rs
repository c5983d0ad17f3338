//! Changing the game while it is played.

use std::sync::Arc;

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_port::files::{Files, MemoryFiles};
use oxops_sim::Buttons;

use super::rig::{BAD_LINE, FAR_OFF, Rig, SECRET, write_mission};
use crate::{DisconnectReason, Event, Join, Role};

fn as_admin(rig: &mut Rig, role: Role, secret: &str) -> usize {
    let mut join = Join::new("Boss", role);
    join.admin_secret = secret.into();
    rig.try_to(join)
}

#[test]
fn a_new_wall_stops_everybody_even_latecomers_until_it_is_removed() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    rig.network.set_conditions(BAD_LINE);
    let admin = as_admin(&mut rig, Role::Player, SECRET);
    assert_eq!(rig.command(admin, "wall 20"), "added block 1");
    assert_eq!(rig.command(admin, "moveblock 1 0 0 30"), "moved block 1");
    let late = rig.join("Bo");
    rig.server.command(&format!("movehuman {} 15 0 0", rig.slot(late)));
    rig.run(60);
    for user in &mut rig.users {
        (user.input.buttons, user.largest_correction) = (Buttons::FORWARD, 0.0);
    }
    rig.run(70);
    for user in [admin, late] {
        assert!((44.0..48.0).contains(&rig.truth(user).position.z), "{}", rig.truth(user).position);
        assert!(rig.users[user].largest_correction < 0.5, "the wall is predicted too");
    }
    rig.command(admin, "delblock 1");
    rig.run(40);
    assert!(rig.users.iter().all(|user| user.human().position.z > 70.0));
}

#[test]
fn edits_reach_the_clients_outlast_a_restart_and_are_saved() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    let admin = as_admin(&mut rig, Role::Player, SECRET);
    let lines = [
        "table weapon 1 magazine 7",
        "spawn 19 3 0 0 80",
        "human 2 team 4",
        "movehuman 2 9 0 70",
        "addblock 50 0 0 60 9 9",
    ];
    for line in lines.into_iter().chain(["restart", "save raid"]) {
        let reply = rig.command(admin, line);
        rig.run(20);
        assert_eq!(rig.users[admin].world().tables().weapon(1).magazine, 7, "{line}: {reply}");
    }
    let character = rig.users[admin].enemies().next().unwrap();
    assert_eq!((character.kind, character.team, character.position.x.round()), (19, 4, 9.0));

    let saved = rig.library.load_from(Arc::new(rig.storage.clone()), "addon/saved/raid/mission.mif").unwrap();
    assert_eq!(
        (saved.blocks.blocks.len(), saved.tables.weapon(1).magazine, &saved.problems[..]),
        (2, 7, &[][..])
    );
    assert_eq!(saved.points, rig.server.mission().points);
}

#[test]
fn unsaved_edits_are_pointed_out_once_outlast_another_mission_and_are_saved_at_the_stop() {
    let disk = MemoryFiles::default();
    let names = ["Old Field", "Yard", "Hill"];
    names.into_iter().for_each(|name| write_mission(&disk, name, &[FAR_OFF], &[]));
    let mut rig = Rig::on(&disk, &names, |_| {});
    let [admin, ann] = [as_admin(&mut rig, Role::Player, SECRET), rig.join("Ann")];
    let block = "addblock 50 0 0 60 9 9";
    for line in [block, "next", block, "save 要塞", "mission old field", "moveblock 1 0 5 0", "mission hill"]
    {
        rig.server.command(line);
        rig.run(1);
    }
    rig.run(20);
    let hints = |user: usize| {
        let is_hint =
            |event: &&Event| matches!(event, Event::Chat { text, .. } if text.contains("save NAME"));
        rig.users[user].events.iter().filter(is_hint).count()
    };
    assert_eq!([hints(admin), hints(ann)], [1, 0]);

    rig.server.stop().unwrap();
    let mut saves: Vec<_> = rig.storage.list("addon/saved").unwrap().into_iter().map(|it| it.name).collect();
    saves.sort();
    assert_eq!(saves, ["autosave-old-field", "要塞"]);
    let path = "addon/saved/autosave-old-field/mission.mif";
    let saved = rig.library.load_from(Arc::new(rig.storage.clone()), path).unwrap();
    assert_eq!(
        saved.blocks.blocks[1].vertices,
        Block::cuboid([50.0, 5.0, 0.0], [60.0, 14.0, 9.0], 0).vertices
    );
}

#[test]
fn a_bad_command_says_what_is_wrong_and_changes_nothing() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    let before = rig.server.world().hash();
    for (line, hint) in [
        ("dance", "no command"),
        ("addblock 0 0 0 1 1", "expected: addblock"),
        ("addblock 0 0 0 1 1 nan", "expected: addblock"),
        ("addblock 0 0 0 1 1 1e30", "within"),
        ("delblock 7", "no block 7"),
        ("wall", "no human"),
        ("spawn 120 1 0 0 0", "no kind"),
        ("table weapon 1 damge 5", "damge"),
        ("table weapon 1 magazine many", "magazine"),
        ("save ../x", "letters"),
        ("mission /game/addon/Field.mif/..", "no mission"),
        ("human 0 hp -5", "out of range"),
        ("kick nobody", "no player"),
    ] {
        let reply = rig.server.command(line).unwrap();
        assert!(reply.contains(hint), "{line}: {reply}");
    }
    rig.run(3);
    assert_eq!((rig.server.world().hash(), rig.storage.list("").unwrap().len()), (before, 0));
}

#[test]
fn kicking_banning_and_changing_the_mission() {
    let disk = MemoryFiles::default();
    write_mission(&disk, "Field", &[FAR_OFF], &[]);
    write_mission(&disk, "Yard", &[[0.0, 90.0]], &[]);
    let mut rig = Rig::on(&disk, &["Field"], |_| {});
    let [admin, ann, bo] = [as_admin(&mut rig, Role::Player, SECRET), rig.join("Ann"), rig.join("Bo")];
    rig.command(admin, "kick ann too loud");
    rig.command(admin, "ban Bo");
    let again = rig.try_to(Join::new("Bo", Role::Player));
    let expected = [
        Some(&DisconnectReason::Kicked("too loud".into())),
        Some(&DisconnectReason::Banned),
        Some(&DisconnectReason::Banned),
    ];
    assert_eq!([ann, bo, again].map(|user| rig.users[user].disconnect_reason()), expected);
    rig.command(admin, "unban ::ffff:127.0.0.1");
    let back = rig.join("Bo");

    assert_eq!(rig.command(admin, "mission yard"), "playing Yard");
    rig.run(30);
    assert_eq!(rig.users[back].enemies().count(), 1);
}

#[test]
fn a_name_with_a_space_is_not_taken_for_another_name_and_a_reason() {
    let mut rig = Rig::new(&[FAR_OFF], |_| {});
    let users = ["山田", "山田 太郎"].map(|name| rig.join(name));
    rig.server.command("kick 山田 太郎 うるさい");
    rig.run(5);
    assert_eq!(
        users.map(|user| rig.users[user].disconnect_reason()),
        [None, Some(&DisconnectReason::Kicked("うるさい".into()))]
    );
}

#[test]
fn an_editor_changes_the_world_by_submitting_its_lists() {
    let mut rig = Rig::new(&[[0.0, 90.0], FAR_OFF], |_| {});
    rig.network.set_conditions(BAD_LINE);
    let impostor = as_admin(&mut rig, Role::Editor, "guess");
    assert_eq!(rig.users[impostor].disconnect_reason(), Some(&DisconnectReason::Secret));
    let [ann, editor, other] =
        [rig.join("Ann"), as_admin(&mut rig, Role::Editor, SECRET), as_admin(&mut rig, Role::Editor, SECRET)];
    let client = &mut rig.users[editor].client;
    let (mut blocks, mut points) = (client.blocks(), client.mission().unwrap().points.points.clone());

    blocks.splice(
        0..0,
        (0..100).map(|it| Block::cuboid([200.0, 0.0, it as f32], [210.0, 9.0, it as f32 + 1.0], 2)),
    );
    points[3].position = [20.0, 0.0, 60.0];
    client.submit(&blocks, &points);
    blocks.remove(7);
    points.push(Point::new(kind::HUMAN, 2, 99, 6).at([-20.0, 0.0, 60.0], 0.0));
    client.submit(&blocks, &points);
    rig.run(150);

    let sorted = |mut blocks: Vec<Block>| {
        blocks.sort_by_key(|block| block.vertices[0][2] as i32);
        blocks
    };
    assert_eq!(
        [ann, other].map(|user| sorted(rig.users[user].client.blocks())),
        [sorted(blocks.clone()), sorted(blocks)]
    );
    assert_eq!(rig.users[other].client.mission().unwrap().points.points, points);
    assert!(rig.users[other].events.contains(&Event::Edited { is_own: false }));
    assert!(!rig.users[editor].events.contains(&Event::Edited { is_own: false }));
    assert_eq!(
        rig.users[ann].enemies().map(|it| it.position.x.round()).map(f32::abs).collect::<Vec<_>>(),
        [20.0; 2]
    );
}

//! An admin's work outlasts the server, and replaces nobody else's.

use std::sync::Arc;

use oxops_content::{Mission, Sidecar};
use oxops_formats::bd1::{self, TextureName};
use oxops_formats::picture::{self, Picture};
use oxops_formats::text::Encoding;
use oxops_port::clock::Clock;
use oxops_port::datagram::Network;
use oxops_port::files::{FileSystem, Files, MemoryFiles, Storage};

use super::rig::{FAR_OFF, Rig, write_mission};
use crate::{Options, Server};

const BLOCK: &str = "addblock 50 0 0 60 9 9";
const TEN_SECONDS: u32 = 333;

/// A disk with the missions "Field" and "Yard".
fn disk() -> MemoryFiles {
    let disk = MemoryFiles::default();
    write_mission(&disk, "Field", &[FAR_OFF], &[]);
    write_mission(&disk, "Yard", &[FAR_OFF; 2], &[]);
    disk
}

/// A server that saves into the game folder of `disk`, where later ones find its saves.
fn serve(disk: &MemoryFiles, rotation: &[&str]) -> Rig {
    let mut rig = Rig::on(disk, rotation, |_| {});
    let missions = rotation.iter().map(|name| Arc::new(rig.library.load(name).unwrap())).collect();
    let (socket, storage) =
        (rig.network.bind(([127, 0, 0, 1], 7461).into()).unwrap(), disk.folder("/game".as_ref()));
    rig.server =
        Server::new(socket, missions, Options::default(), rig.library.clone(), storage, rig.clock.now())
            .unwrap();
    rig
}

fn saved(rig: &Rig, name: &str) -> Mission {
    rig.library.load(format!("/game/addon/saved/{name}/mission.mif")).unwrap()
}

fn blocks_in(rig: &Rig, name: &str) -> usize {
    saved(rig, name).blocks.blocks.len()
}

#[track_caller]
fn expect(rig: &mut Rig, line: &str, answer: &str) {
    let reply = rig.server.command(line).unwrap();
    assert!(reply.starts_with(answer), "{line}: {reply}");
}

#[test]
fn edits_are_on_the_disk_within_ten_seconds_and_each_run_keeps_its_own() {
    let disk = disk();
    let mut rigs = [serve(&disk, &["Field"]), serve(&disk, &["Field"])];
    for (server, line) in [(0, BLOCK), (1, "addblock 1 1 1 2 2 2"), (0, BLOCK), (1, BLOCK), (1, BLOCK)] {
        expect(&mut rigs[server], line, "added");
        rigs[server].run(TEN_SECONDS);
    }
    assert_eq!(["autosave-field", "autosave-field-2"].map(|name| blocks_in(&rigs[0], name)), [3, 4]);

    let mut resumed = serve(&disk, &["autosave-field"]);
    expect(&mut resumed, BLOCK, "added");
    resumed.server.stop().unwrap();
    assert_eq!((blocks_in(&resumed, "autosave-field"), disk.list("game/addon/saved").unwrap().len()), (4, 2));

    expect(&mut rigs[1], "save fort", "saved");
    let names: Vec<_> = disk.list("game/addon/saved").unwrap().into_iter().map(|entry| entry.name).collect();
    assert_eq!(names, ["autosave-field", "fort"]);
}

#[test]
fn a_save_replaces_only_an_earlier_state_of_its_own_mission() {
    let disk = disk();
    let mut rig = serve(&disk, &["Field", "Yard"]);
    for (line, answer) in
        [(BLOCK, "added"), ("save arena", "saved"), (BLOCK, "added"), ("save arena", "saved")]
    {
        expect(&mut rig, line, answer);
    }
    expect(&mut rig, "next", "playing Yard");
    expect(&mut rig, "save arena", "not saved");
    expect(&mut serve(&disk, &["Field"]), "save arena", "not saved");
    assert_eq!(blocks_in(&rig, "arena"), 3);

    let mut later = serve(&disk, &["arena"]);
    for (line, answer) in [(BLOCK, "added"), ("table weapon 1 damage 5", "weapon"), ("save arena", "saved")] {
        expect(&mut later, line, answer);
    }
    expect(&mut rig, "mission field", "playing");
    expect(&mut rig, "save arena", "not saved");
    assert_eq!(blocks_in(&rig, "arena"), 4);
}

#[test]
fn a_save_that_fails_changes_no_file_and_one_at_the_stop_is_an_error() {
    let disk = disk();
    let mut rig = serve(&disk, &["Field"]);
    expect(&mut rig, "save arena", "saved");
    let map = disk.read("game/addon/saved/arena/map.bd1", u64::MAX).unwrap();
    disk.remove("game/addon/saved/arena/points.pd1").unwrap();
    for name in ["arena", "autosave-field"] {
        disk.write(&format!("game/addon/saved/{name}/points.pd1/in the way"), b"").unwrap();
    }
    expect(&mut rig, BLOCK, "added");
    expect(&mut rig, "save arena", "not saved");
    assert_eq!(disk.read("game/addon/saved/arena/map.bd1", u64::MAX).unwrap(), map);
    assert!(rig.server.stop().unwrap_err().to_string().contains("points.pd1"));
}

#[test]
fn a_picture_is_saved_whatever_it_is_called_and_a_file_of_another_kind_is_not() {
    let (disk, path) = (disk(), "game/addon/Field/map.bd1");
    let png = picture::write_png(&Picture { width: 1, height: 1, rgba: vec![9; 4] }).unwrap();
    let mut map = bd1::read(&disk.read(path, u64::MAX).unwrap()).unwrap();
    for (slot, name, bytes) in [(0, "wall.tex", &png[..]), (1, "config.toml", b"password = 'pw'")] {
        map.textures[slot] = TextureName::new(name, Encoding::UTF_8).unwrap();
        disk.write(&format!("game/addon/Field/{name}"), bytes).unwrap();
    }
    disk.write(path, &bd1::write(&map).unwrap()).unwrap();
    disk.write("game/addon/Field.toml", b"[[tables.weapon]]\nid = 1\ntexture = 'addon/Field/wall.tex'")
        .unwrap();
    let mut rig = serve(&disk, &["Field"]);
    expect(&mut rig, "save arena", "saved");
    let mission = saved(&rig, "arena");
    assert_eq!(mission.layers.read(mission.textures[0].as_ref().unwrap()).unwrap(), png);
    assert_eq!(disk.read("game/addon/saved/arena/addon/Field/wall.tex", u64::MAX).unwrap(), png);
    assert_eq!(mission.textures[1], None);
}

#[test]
fn a_file_that_only_has_the_name_of_a_picture_or_a_sound_is_not_sent() {
    let (disk, secret) = (disk(), b"BMW's private key, which is long enough");
    for name in ["floor.bmp", "Field/shot.wav"] {
        disk.write(&format!("game/addon/{name}"), secret).unwrap();
    }
    disk.write("game/addon/Field.toml", b"[[tables.weapon]]\nid = 1\nsound = 'addon/Field/shot.wav'")
        .unwrap();
    let bundle = crate::bundle::Bundle::of(serve(&disk, &["Field"]).server.mission()).unwrap();
    assert!(bundle.0.contains_key("map.bd1") && bundle.0.values().all(|bytes| bytes != secret));
}

#[test]
fn a_save_is_played_as_it_was_last_saved_and_is_not_replaced_under_its_own_edits() {
    let mut rig = serve(&disk(), &["Field"]);
    for (blocks, line) in [(2, "mission arena"), (3, "mission arena"), (4, "next")] {
        expect(&mut rig, "mission field", "playing Field");
        expect(&mut rig, BLOCK, "added");
        expect(&mut rig, "save arena", "saved");
        expect(&mut rig, line, "playing arena");
        assert_eq!(rig.server.mission().blocks.blocks.len(), blocks);
    }
    expect(&mut rig, BLOCK, "added");
    expect(&mut rig, "mission field", "playing Field");
    expect(&mut rig, "save arena", "not saved");
}

#[test]
fn a_saved_sidecar_always_loads() {
    let disk = disk();
    let mut rig = serve(&disk, &["Field"]);
    (1..=50).for_each(|damage| expect(&mut rig, &format!("table weapon 1 damage {damage}"), "weapon"));
    expect(&mut rig, "save tuned", "saved");
    let tuned = saved(&rig, "tuned");
    assert_eq!(
        (tuned.sidecar.tables["weapon"].as_array().unwrap().len(), tuned.tables.weapon(1).damage),
        (1, 50)
    );

    let tight = format!("tables.weapon = [{}]", "{id=1,damage=7},".repeat(9000));
    assert!(Sidecar::read("", Sidecar::read("", tight.as_bytes()).unwrap().write().as_bytes()).is_err());
    disk.write("game/addon/Yard.toml", tight.as_bytes()).unwrap();
    let mut rig = serve(&disk, &["Yard"]);
    expect(&mut rig, "table weapon 2 damage 5", "that could not be saved");
    expect(&mut rig, "save full", "saved");
    assert_eq!(saved(&rig, "full").tables.weapon(1).damage, 7);
}

#[test]
fn a_mission_keeps_its_edits_by_whatever_name_or_place_it_is_played() {
    let disk = disk();
    let description = disk.read("game/addon/Field.mif", u64::MAX).unwrap();
    disk.remove("game/addon/Field.mif").unwrap();
    disk.write("game/addon/01-first.mif", &description).unwrap();
    let mut rig = serve(&disk, &["Field", "Yard", "Field"]);
    expect(&mut rig, BLOCK, "added");
    for line in ["next", "mission 01-first", "mission /game/addon/01-first.mif", "mission FIELD"] {
        expect(&mut rig, "mission yard", "playing Yard");
        expect(&mut rig, line, "playing Field");
        assert_eq!(rig.server.mission().blocks.blocks.len(), 2, "{line}");
    }
}

#[test]
fn a_save_takes_no_name_that_is_another_missions_or_a_devices() {
    let disk = disk();
    let mut rig = serve(&disk, &["Field", "Yard"]);
    for (line, answer) in [
        ("save arena", "saved as addon/saved/arena/"),
        (BLOCK, "added"),
        ("save ARENA", "saved as addon/saved/arena/"),
        ("save yard", "not saved"),
        ("save con", "not saved"),
        ("save LPT1", "not saved"),
        ("next", "playing Yard"),
        ("save Arena", "not saved"),
    ] {
        expect(&mut rig, line, answer);
    }
    assert_eq!((disk.list("game/addon/saved").unwrap().len(), blocks_in(&rig, "arena")), (1, 2));
}

#[test]
fn a_save_under_the_missions_own_name_hides_neither_later_edits_nor_the_original() {
    let disk = disk();
    let description = disk.read("game/addon/Field.mif", u64::MAX).unwrap();
    disk.remove("game/addon/Field.mif").unwrap();
    disk.write("game/addon/01-first.mif", &description).unwrap();
    let mut rig = serve(&disk, &["01-first", "Yard"]);
    expect(&mut rig, "save 01-first", "saved");
    expect(&mut rig, BLOCK, "added");
    for line in ["mission 01-first", "mission ./addon/01-first.mif"] {
        expect(&mut rig, "mission yard", "playing Yard");
        expect(&mut rig, line, "playing Field");
        assert_eq!(rig.server.mission().blocks.blocks.len(), 2, "{line}");
    }
    let copy = rig.library.load("01-first").unwrap();
    assert!(copy.problems.iter().any(|problem| problem.to_string().contains("01-first.mif")));
}

#[test]
fn a_script_is_in_the_servers_saves_and_is_sent_to_nobody() {
    let disk = disk();
    disk.write("game/addon/Field.rhai", b"text(\"Welcome\", 0);").unwrap();
    let mut rig = serve(&disk, &["Field"]);
    expect(&mut rig, "save kept", "saved");
    assert_eq!(
        saved(&rig, "kept").script.unwrap().source,
        rig.server.mission().script.clone().unwrap().source
    );
    let sent = crate::bundle::Bundle::of(rig.server.mission()).unwrap();
    assert!(sent.0.keys().all(|name| !name.ends_with(".rhai")));
}

//! What a player sees of the game data's faults, and of the older games' settings.

use oxops_formats::mif::{self, MissionFile};
use oxops_formats::text::Encoding;
use oxops_port::window::{Event, Key};

use super::rig::{Machine, Rig};
use crate::Opening;

fn warnings(rig: &mut Rig) -> String {
    rig.game.context().ui.warnings.texts().join("\n")
}

fn drop_file(rig: &mut Rig, path: &str, screen: &str) {
    rig.send(Event::FileDropped(path.into()));
    rig.wait_for(screen);
    rig.frames(1);
}

#[test]
fn missing_files_are_shown_at_the_briefing_and_in_the_mission() {
    let mut description = MissionFile::new("Duel", "addon/map.bd1", "addon/points.pd1");
    description.pictures[0] = Some("addon/photo.bmp".into());
    let machine = Machine::new();
    machine.put("addon/Duel.mif", &mif::write(&description).unwrap());
    let mut rig = machine.start(&[]);
    drop_file(&mut rig, "/game/addon/Duel.mif", "briefing");
    assert!(warnings(&mut rig).contains("addon/photo.bmp: cannot open a picture of the briefing"));

    // This machine has no models or sounds at all.
    rig.press(&[Key::Enter]);
    rig.frames(3);
    let shown = warnings(&mut rig);
    assert!(shown.starts_with("data/") && shown.contains("more. The command \"oxops check\""), "{shown}");
}

#[test]
fn a_mod_that_cannot_be_opened_is_shown() {
    let mut rig = Machine::new().start(&["files.mods=[\"/gone\"]"]);
    assert!(warnings(&mut rig).contains("/gone: cannot open the mod"));
}

#[test]
fn records_that_cannot_be_read_are_shown() {
    use oxops_port::files::Storage;
    let first = Machine::new().start(&[]);
    first.storage.write("records.toml", b"version = ").unwrap();
    let mut rig = first.machine.second_window().start(&[]);
    let shown = rig.game.context().ui.notices.texts().join("\n");
    assert!(shown.contains("cannot read your best results: records.toml"), "{shown}");
}

#[test]
fn what_is_wrong_with_the_machine_is_shown_for_a_while() {
    let mut rig = Machine::new().start(&[]);
    rig.machine.warnings.replace(vec!["no sound".into()]);
    rig.frames(1);
    assert!(warnings(&mut rig).contains("no sound"));
    rig.frames(200);
    assert_eq!(warnings(&mut rig), "");
}

#[test]
fn every_kind_of_archive_can_be_dropped_on_the_window() {
    let machine = Machine::new();
    machine.put("dock.lzh", include_bytes!("../../../../tests/inputs/archives/dock.lzh"));
    machine.put("dock.7z", include_bytes!("../../../../tests/inputs/archives/dock.7z"));
    machine.put("dock.rar", b"Rar!");
    for (name, screen) in [("dock.lzh", "briefing"), ("dock.7z", "briefing"), ("dock.rar", "message")] {
        drop_file(&mut machine.clone().start(&[]), &format!("/game/{name}"), screen);
    }
}

#[test]
fn the_settings_of_openxops_are_imported() {
    let machine = Machine::new();
    machine.put("config-openxops.ini", b"[Game]\r\nShowArm = 0\r\n[Sounds]\r\nMasterVolume = 0.5f\r\n");
    let config = machine.start(&[]).config();
    assert_eq!((config.game.show_arms, config.audio.master_volume), (false, 0.5));
}

#[test]
fn options_has_a_row_for_the_encoding() {
    let mut rig = Machine::new().start(&[]);
    rig.game.show(Box::new(crate::Options::default()));
    rig.frames(1);
    rig.press(&[Key::PageDown; 4]);
    rig.press(&[Key::Up, Key::Right, Key::Enter]);
    assert_eq!(rig.config().files.encoding, "euc-kr");
    assert_eq!(rig.game.context().library.encoding(), Encoding::KOREAN);
}

#[test]
fn the_opening_runs_to_its_end_without_a_player() {
    let machine = Machine::new();
    let description = MissionFile::new("", "addon/map.bd1", "addon/points.pd1");
    machine.put("data/scenes/opening.mif", &mif::write(&description).unwrap());
    let mut rig = machine.start(&[]);
    rig.game.show(Box::new(Opening::default()));
    rig.frames(500);
    assert_eq!(rig.game.screen(), Some("opening"));
    rig.frames(50);
    assert_ne!(rig.game.screen(), Some("opening"));
}

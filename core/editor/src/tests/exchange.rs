//! Maps from and to other editors.

use super::*;
use crate::workspace::{Answer, Dialog, FileCommand};

const DEPOT: &str = include_str!("../../../../tests/convert/depot.map");

#[test]
fn a_map_from_trenchbroom_opens_and_is_saved_as_a_mission() {
    let disk = disk();
    put(&disk, "work/depot.map", DEPOT.replace("oxops/metal", "rust"));
    let mut author = Author::on(Arc::new(disk.clone()), "1", Some("/work/depot.map"));
    let report = author.workspace.dialog_form();
    assert!(matches!(&report[0].control, Control::Warning(text) if text.contains("\"rust\"")));
    author.workspace.answer(Answer::Yes);
    author.workspace.execute(FileCommand::Save);
    author.workspace.answer(Answer::Yes);
    let saved = library(Arc::new(disk), Some("/game")).load("/home/addon/depot.mif").unwrap();
    assert_eq!((&saved.blocks.blocks, &saved.problems[..]), (&author.mission().blocks.blocks, &[][..]));
    assert!(saved.sidecar.groups["door"].door);
}

#[test]
fn a_dropped_map_is_added_in_one_step() {
    let disk = disk();
    put(&disk, "work/depot.map", DEPOT);
    let mut author = Author::from_template(&disk, "Empty");
    author.take(ToolKind::Draw).drag([-100.0, -100.0], [100.0, 100.0]);
    let (before, count) = (bytes(author.mission()), author.mission().blocks.blocks.len());
    author.workspace.take_file(Path::new("/work/depot.map"));
    author.workspace.answer(Answer::No);
    let Mission { blocks, sidecar, textures, layers, .. } = author.mission();
    let door = sidecar.groups["door"].blocks[0] as usize;
    let wood = textures[blocks.blocks[door].faces[0].texture as usize].as_ref().unwrap();
    assert!(door > count && layers.read(wood) == layers.read("data/texture/wood.bmp"));
    assert_eq!(bytes(author.act(Action::Undo).mission()), before);
}

#[test]
fn an_export_comes_back_and_replaces_no_work_unasked() {
    let disk = disk();
    let mut author = Author::from_template(&disk, "Empty");
    author.take(ToolKind::Draw).drag([-100.0, -100.0], [100.0, 100.0]);
    let (blocks, file) = (author.mission().blocks.blocks.clone(), "home/exports/new-mission/new-mission.glb");
    put(&disk, file, "hours of work");
    author.workspace.execute(FileCommand::ExportAs);
    author.click_in_dialog("Blender: .glb");
    author.workspace.answer(Answer::Yes);
    author.workspace.answer(Answer::Yes);
    assert_eq!(disk.read(file, 99).unwrap(), b"hours of work");
    let again = Author::on(Arc::new(disk), "2", Some("/home/exports/new-mission-2/new-mission.glb"));
    assert_eq!(again.mission().blocks.blocks, blocks);
}

#[test]
fn the_warnings_of_an_import_wait_behind_the_offer_to_recover() {
    let disk = disk();
    put(&disk, "work/depot.map", DEPOT.replace("oxops/metal", "rust"));
    Author::from_template(&disk, "Empty")
        .take(ToolKind::Draw)
        .drag([0.0, 0.0], [99.0, 99.0])
        .workspace
        .autosave();
    for answer in [Answer::Cancel, Answer::No] {
        let mut author = Author::on(Arc::new(disk.clone()), "2", Some("/work/depot.map"));
        assert!(matches!(author.workspace.dialog, Some(Dialog::Recover { .. })));
        author.workspace.answer(answer);
        let report = author.workspace.dialog_form();
        assert!(matches!(&report[0].control, Control::Warning(text) if text.contains("\"rust\"")));
    }
}

#[test]
fn place_adds_a_human_to_a_mission_that_came_with_its_player() {
    let disk = disk();
    put(&disk, "work/depot.map", DEPOT);
    let mut added = Author::from_template(&disk, "Empty");
    added.workspace.execute(FileCommand::Import);
    assert!(added.workspace.dialog.as_ref().is_some_and(Dialog::types_first));
    added
        .take(ToolKind::Draw)
        .drag([0.0, 0.0], [99.0, 99.0])
        .workspace
        .take_file(Path::new("/work/depot.map"));
    added.workspace.answer(Answer::No);
    for mut author in [added, Author::on(Arc::new(disk), "2", Some("/work/depot.map"))] {
        let before = author.mission().points.points.clone();
        let after = &author.take(ToolKind::Place).click([10.0, 10.0]).mission().points.points;
        assert!(after.len() > before.len() && after.starts_with(&before));
    }
}

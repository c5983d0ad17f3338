//! Copies, prefabs, files that change outside, and earlier saves.

use std::time::{Duration, SystemTime};

use oxops_content::Sidecar;

use super::files::{RAID, disk_with_a_mission};
use super::sidecar::select;
use super::things::assert_is_armed;
use super::*;
use crate::document::Item;
use crate::files::builtin_prefabs::Builtin;
use crate::files::history::MAX_SAVES;
use crate::files::{Origin, Template};
use crate::ids::{Class, Ids};
use crate::model::Page;
use crate::points::wiring;
use crate::workspace::{Answer, Departure, Dialog, FileCommand};

const WHILE: Duration = Duration::from_secs(2);
/// Block 6 and human 77 are a piece, and block 7 is another.
const LOGIC: &str = r#"
group.gate = { blocks = [6], turn = 90, pivot = [10, 0, 20], slide = [5, 0, 0] }
name = { boss = { human = 77 }, post = [1, 0, 2] }
variable = { tries = 1, alarm = 0 }
[[trigger]]
when = { death = "boss" }
do = [{ add = "tries" }, { add = "alarm" }, { text = "$tries of $$tries" }, { signal = "go" }, { open = "gate" }]
[[trigger]]
when = { signal = "go" }
do = { spawn_human = 2, at = "post" }
[[trigger]]
when = { use = { block = 7 } }
if = { variable = "alarm" }
do = { close = "gate" }
"#;

fn with_logic(disk: &MemoryFiles) -> Author {
    put(disk, "home/addon/raid.toml", LOGIC);
    let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
    let document = &mut author.editor().bench.document;
    let boss = wiring::add_human(document, (1, 1), vec3(5.0, 0.0, 5.0), 0.0).unwrap();
    document.change_point(boss, |point| point.id = 77);
    document.commit(oxops_i18n::Msg(""));
    document.selection = [Item::Block(6), Item::Point(boss)].into();
    author
}

fn start_anew(author: &mut Author) -> &mut Author {
    author.workspace.depart(Departure::Open(Origin::Template(Template::Yard)));
    author.workspace.answer(Answer::No);
    author
}

#[test]
fn a_duplicate_has_its_own_group_and_logic_and_shares_what_others_use_too() {
    let mut author = with_logic(&disk_with_a_mission());
    let blocks = author.mission().blocks.blocks.len();
    let mission = author.act(Action::Duplicate).mission();
    let id = mission.points.points.last().unwrap().id;
    let expected = format!(
        r#"
        group.gate-2 = {{ blocks = [{blocks}], turn = 90, pivot = [20, 0, 10], slide = [5, 0, 0] }}
        name = {{ boss-2 = {{ human = {id} }}, post-2 = [11.0, 0.0, -8.0] }}
        [[trigger]]
        when = {{ death = "boss-2" }}
        do = [{{ add = "tries-2" }}, {{ add = "alarm" }}, {{ text = "$tries-2 of $$tries" }}, {{ signal = "go-2" }}, {{ open = "gate-2" }}]
        [[trigger]]
        when = {{ signal = "go-2" }}
        do = {{ spawn_human = 2, at = "post-2" }}"#
    );
    let (expected, sidecar) = (Sidecar::read("", expected.as_bytes()).unwrap(), &mission.sidecar);
    let written = |triggers: &[_]| toml::Value::try_from(triggers).unwrap();
    assert_eq!(written(&sidecar.triggers[3..]), written(&expected.triggers));
    assert_eq!(sidecar.groups["gate-2"], expected.groups["gate-2"]);
    assert!(expected.names.iter().all(|(name, value)| sidecar.names[name] == *value), "{:?}", sidecar.names);
    assert_eq!(
        (Vec::from_iter(sidecar.variables.keys()), id == 77),
        (vec![&"alarm".into(), &"tries".into(), &"tries-2".into()], false)
    );
}

#[test]
fn a_turned_prefab_turns_those_whom_its_triggers_add() {
    let steps = |facings: [&str; 3]| {
        let [one, two, three] = facings;
        let text = format!(
            "[[trigger]]\nwhen = 'start'\ndo = [{{ spawn_human = 2, at = [0, 0, 0] {one} }}, \
             {{ spawn_human = 2, at = [0, 0, 0] {two} }}, {{ place = 'players', at = [0, 0, 0] {three} }}]"
        );
        Sidecar::read("", text.as_bytes()).unwrap()
    };
    let mut author = Author::new();
    let piece = Mission { sidecar: steps([", facing = 30", "", ""]), ..author.mission().clone() };
    let turn = crate::selection::about(Vec3::ZERO, glam::Affine3A::from_rotation_y(90_f32.to_radians()));
    crate::prefab::Prefab::new(piece).paste(&mut author.editor().bench.document, turn).unwrap();
    assert_eq!(author.mission().sidecar.write(), steps([", facing = 120", ", facing = 90", ""]).write());
}

#[test]
fn what_is_cut_and_pasted_gets_its_names_back() {
    let mut author = with_logic(&disk_with_a_mission());
    let (before, problems) = (author.mission().sidecar.clone(), author.problems());
    assert_eq!(author.act(Action::Cut).mission().sidecar.triggers.len(), 1);
    let after = &author.act(Action::Paste).mission().sidecar;
    assert_eq!((&after.names, &after.variables, after.triggers.len()), (&before.names, &before.variables, 3));
    assert_eq!(Vec::from_iter(after.groups.keys()), ["gate"]);
    assert_eq!(author.problems().len(), problems.len());
}

#[test]
fn a_copy_takes_its_textures_kinds_and_messages_to_another_mission_and_another_editor() {
    let disk = disk_with_a_mission();
    let own = picture::write_png(&Picture::from_fn(1, 1, |_, _| [7; 4])).unwrap();
    put(&disk, "home/addon/raid/brick.bmp", &own);
    let mut first = Author::on(Arc::new(disk.clone()), "2", RAID);
    let mut second = Author::from_template(&disk, "A yard with a guard");
    let source = first.arm_a_guard(&disk).act(Action::SelectAll).act(Action::Copy).mission().clone();
    start_anew(&mut first);
    second.workspace.tick(WHILE);
    for author in [&mut first, &mut second] {
        author.editor().hover = None;
        let before = author.mission().clone();
        let mission = author.act(Action::Paste).act(Action::Paste).mission();
        let looks = |mission: &Mission| {
            let faces = mission
                .blocks
                .blocks
                .iter()
                .map(|block| block.faces[0].slot(mission.textures.len()).unwrap());
            Vec::from_iter(
                faces.map(|slot| mission.layers.read(mission.textures[slot].as_ref().unwrap()).unwrap()),
            )
        };
        assert!(looks(mission) == [looks(&before), looks(&source), looks(&source)].concat());
        assert_is_armed(mission);
        assert_eq!(
            (mission.tables.weapons.get(26), mission.textures.len()),
            (None, 10),
            "each is added once"
        );
        assert_eq!(mission.messages.concat(), source.messages.concat());
        let ids = Ids::new(&mission.points.points);
        assert_eq!(ids.player(), Ids::new(&before.points.points).player());
        assert_eq!(author.problems(), [""; 0]);
        assert_eq!(bytes(author.act(Action::Undo).act(Action::Undo).mission()), bytes(&before));
    }
}

#[test]
fn each_stock_prefab_can_be_put_down_twice_and_its_guard_is_an_enemy() {
    let mut author = Author::in_a_room();
    author.place("Player", [-90.0, -90.0]).enter("Team", Value::Number(1.0)).place("Human", [90.0, -90.0]);
    author.turn_to(Page::Prefabs);
    for (_, name) in Builtin::ALL {
        let before = bytes(author.mission());
        author.push(oxops_languages::english().say(name)).click([-50.0, 0.0]).drag([20.0, 0.0], [60.0, 0.0]);
        assert_eq!((author.editor().refusal, author.problems()), (None, vec![]), "{name:?}");
        let ids = Ids::new(&author.mission().points.points);
        let humans = ids.shown().filter(|&it| Class::of(&ids.points[it]) == Class::Human);
        assert_eq!(humans.filter(|&human| ids.role(human).1 == 1).count(), 1);
        if name.0.ends_with("locked-door") {
            let sidecar = &author.mission().sidecar;
            assert_eq!((sidecar.groups["door-2"].pivot, sidecar.triggers.len()), (Some([20.0, 0.0, 8.5]), 2));
            assert!(sidecar.triggers[1].steps.to_string().contains("door-2"));
        }
        assert_eq!(bytes(author.act(Action::Undo).act(Action::Undo).mission()), before);
    }
}

#[test]
fn enemies_that_are_copied_with_their_player_stay_enemies() {
    let mut author = Author::from_template(&disk(), "A yard with a guard");
    start_anew(author.act(Action::SelectAll).act(Action::Copy));
    author.place("Player", [0.0, -100.0]).enter("Team", Value::Number(1.0)).act(Action::Paste);
    let (ids, pasted) =
        (Ids::new(&author.mission().points.points), author.workspace.editor.document().selected_points());
    let humans = pasted.into_iter().filter(|&it| Class::of(&ids.points[it]) == Class::Human);
    assert_eq!(Vec::from_iter(humans.map(|human| ids.role(human))), [(0, 1), (12, 0)]);
}

#[test]
fn a_saved_prefab_is_put_down_in_another_mission() {
    let disk = disk_with_a_mission();
    let mut author = with_logic(&disk);
    for _ in 0..2 {
        author.turn_to(Page::Prefabs).enter("Name", Value::Text("gate".into())).push("Save the selection");
    }
    assert_eq!(
        Vec::from_iter(tree(&disk, "home/prefabs").into_iter().map(|it| it.0)),
        ["home/prefabs/gate-2.zip", "home/prefabs/gate.zip"]
    );

    let mut other = Author::from_template(&disk, "A yard with a guard");
    other.turn_to(Page::Prefabs).workspace.tick(WHILE);
    let sidecar = &other.push("gate-2").click([0.0, 0.0]).click([50.0, -50.0]).mission().sidecar;
    assert_eq!((sidecar.groups.len(), sidecar.triggers.len(), sidecar.variables.len()), (2, 4, 4));
    assert_eq!(other.problems(), [""; 0]);
    other.push("Remove from the list");
    assert!(disk.read("home/prefabs/gate-2.zip.bak", u64::MAX).is_ok());
}

#[test]
fn every_file_is_reloaded_beside_unsaved_work_and_a_conflict_is_asked_about() {
    // One that has just been saved for the first time, and one that has been opened.
    for is_new in [true, false] {
        let disk = disk();
        let mut author = Author::from_template(&disk, "Reach the exit");
        author.save_as("raid");
        if !is_new {
            author = Author::on(Arc::new(disk.clone()), "2", RAID);
        }
        let outside = |change: &dyn Fn(&mut Author)| {
            let mut other = Author::on(Arc::new(disk.clone()), "9", RAID);
            change(&mut other);
            other.save().mission().clone()
        };
        let own =
            bytes(author.place("Prop", [0.0, 0.0]).turn_to(Page::Mission).choose("Sky", "night").mission());
        let points = author.mission().points.clone();
        let theirs = outside(&|other| {
            other.take(ToolKind::Draw).set_tool("Block", "Block").drag([70.0, 70.0], [90.0, 90.0]);
            other.turn_to(Page::Messages).enter("3", Value::Text("Go".into()));
            other.turn_to(Page::Mission).enter("Title", Value::Text("Theirs".into()));
        });
        author.workspace.tick(WHILE);
        let mission = author.mission();
        assert_eq!(
            (&mission.blocks, &mission.messages, &mission.points),
            (&theirs.blocks, &theirs.messages, &points)
        );
        assert_eq!((&*mission.description.long_name, mission.description.sky), ("Theirs", 3));
        assert_eq!(bytes(author.act(Action::Undo).mission()), own);
        assert_eq!(author.act(Action::Redo).save().workspace.dialog, None);

        put(&disk, "home/addon/raid/brick.bmp", disk.read("game/data/texture/snow.bmp", 999).unwrap());
        let seen = author.workspace.editor.document().revision().layers;
        author.workspace.tick(WHILE);
        let brick = author.mission().layers.read(author.mission().textures[1].as_ref().unwrap());
        assert_eq!(brick, disk.read("game/data/texture/snow.bmp", 999));
        assert!(
            author.workspace.editor.document().revision().layers > seen && !author.workspace.has_changes()
        );

        let points = author.place("Prop", [10.0, 0.0]).mission().points.clone();
        let theirs = outside(&|other| _ = other.place("Weapon", [20.0, 0.0]));
        author.workspace.tick(WHILE);
        assert!(
            matches!(&author.workspace.dialog, Some(Dialog::Reload(files)) if files[0].ends_with("raid.pd1"))
        );
        author.workspace.answer(Answer::Yes);
        assert_eq!(author.mission().points, theirs.points);
        assert_eq!(author.act(Action::Undo).mission().points, points);
    }
}

#[test]
fn a_reloaded_map_never_gets_groups_that_were_numbered_for_another() {
    let disk = disk();
    let mut author = Author::from_template(&disk, "Reach the exit");
    author.build("Block").drag([70.0, 70.0], [90.0, 90.0]);
    author.act(Action::Group).save_as("raid");
    let groups = author.mission().sidecar.groups.clone();
    author.editor().bench.document.selection = [Item::Block(0)].into();
    assert_ne!(author.act(Action::Delete).mission().sidecar.groups, groups);

    let mut other = Author::on(Arc::new(disk.clone()), "9", RAID);
    other.build("Block").drag([30.0, 30.0], [50.0, 50.0]);
    let theirs = other.save().mission().clone();
    author.workspace.tick(WHILE);
    author.workspace.answer(Answer::Yes);
    assert_eq!((&author.mission().blocks, &author.mission().sidecar.groups), (&theirs.blocks, &groups));
}

#[test]
fn blocks_that_are_named_by_hand_are_asked_about_if_the_editor_has_renumbered_them() {
    for by_hand in ["group.gate.blocks = [6]", "name.switch = { block = 6 }"] {
        for deleted in [0, 7] {
            let disk = disk_with_a_mission();
            let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
            let meant = author.mission().blocks.blocks[6];
            select(&mut author, Item::Block(deleted)).act(Action::Delete);
            author.build("Block").drag([70.0, 70.0], [90.0, 90.0]);
            put(&disk, "home/addon/raid.toml", by_hand);
            author.workspace.tick(WHILE);
            assert_eq!(matches!(author.workspace.dialog, Some(Dialog::Reload(_))), deleted == 0, "{by_hand}");
            author.workspace.answer(Answer::Yes);
            assert_eq!(author.mission().blocks.blocks[6], meant);
            assert_eq!(author.mission().sidecar, Sidecar::read("", by_hand.as_bytes()).unwrap());
        }
    }
}

#[test]
fn a_marker_of_logic_alone_leaves_the_clipboard_as_it_is() {
    let mut author = with_logic(&disk_with_a_mission());
    let blocks = author.act(Action::Copy).mission().blocks.blocks.len();
    let marker = crate::extras::all(&author.mission().sidecar).last().unwrap();
    select(&mut author, Item::Extra(marker)).act(Action::Copy).act(Action::Cut).act(Action::Paste);
    assert_eq!(author.mission().blocks.blocks.len(), blocks + 1);
}

fn at(seconds: u64) -> Option<SystemTime> {
    Some(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds))
}

fn rows(author: &Author) -> Vec<String> {
    let list = author.workspace.dialog_form().into_iter().find_map(|field| match field.control {
        Control::Choice { options, .. } => Some(options),
        _ => None,
    });
    list.unwrap()
}

#[test]
fn an_earlier_save_is_restored_and_only_the_last_ones_are_kept() {
    let disk = disk_with_a_mission();
    tree(&disk, "home/history").iter().for_each(|(path, _)| disk.remove(path).unwrap());
    let (before, mut author) = (tree(&disk, "home/addon"), Author::on(Arc::new(disk.clone()), "2", RAID));
    (author.workspace.calendar.now, author.workspace.calendar.utc_offset) = (at(86_400), 3600);
    let armed = bytes(author.arm_a_guard(&disk).save().save().mission());
    author.workspace.execute(FileCommand::History);
    let listed = rows(&author);
    assert!(listed.len() == 2 && listed[0].starts_with("1970-01-02 01:00:00"), "{listed:?}");

    author.click_in_dialog(&listed[1]);
    author.save();
    assert!(
        before.iter().all(|file| tree(&disk, "home/addon").contains(file)),
        "it is as it was before the editor"
    );
    assert_eq!(bytes(author.act(Action::Undo).mission()), armed);

    let mut later = Author::on(Arc::new(disk.clone()), "3", RAID);
    later.workspace.execute(FileCommand::History);
    later.click_in_dialog(&rows(&later)[1]);
    assert_is_armed(later.mission());
    for number in 0..MAX_SAVES {
        later.place("Prop", [number as f32, 0.0]).save();
    }
    assert_eq!(tree(&disk, "home/history").len(), MAX_SAVES);
}

#[test]
fn recovery_tells_when_each_was_autosaved_and_offers_the_last_first() {
    let disk = disk_with_a_mission();
    let mut working = ["1", "2"].map(|session| Author::on(Arc::new(disk.clone()), session, RAID));
    for (author, seconds) in working.iter_mut().zip([7200, 60]) {
        author.workspace.calendar.now = at(seconds);
        author.place("Prop", [0.0, 0.0]).workspace.tick(Duration::from_secs(11));
    }
    drop(working);
    let author = Author::on(Arc::new(disk), "3", None);
    assert_eq!(rows(&author), ["raid   (1970-01-01 02:00:00)", "raid   (1970-01-01 00:01:00)"]);
}

/// A prefab is read as any zipped mission is, but only pasting rewrites what its sidecar refers to.
#[test]
fn fuzz_prefabs() {
    let seeds = [
        "group.g = { blocks = [6], turn = 90, pivot = [1, 0, 2] }\ntrigger = [{ when = 'start', do = { open = 'g' } }]",
        "name = { n = { human = 0 } }\ntrigger = [{ when = { use = { block = 7 } }, do = { text = '$n', to = 'n' } }]",
    ];
    let disk = disk_with_a_mission();
    let author = std::cell::RefCell::new(Author::on(Arc::new(disk.clone()), "2", RAID));
    let (library, before) =
        (library(Arc::new(disk.clone()), None), author.borrow_mut().mission().sidecar.clone());
    mutation::fuzz(&seeds.map(Vec::from), |sidecar| {
        if Sidecar::read("", sidecar).is_err() {
            return false;
        }
        put(&disk, "home/addon/raid.toml", sidecar);
        let Ok(prefab) = library.load(RAID.unwrap()).map(crate::prefab::Prefab::new) else { return false };
        let author = &mut *author.borrow_mut();
        let document = &mut author.editor().bench.document;
        let turned = glam::Affine3A::from_rotation_y(1.0);
        let is_pasted = document.transact(oxops_i18n::Msg(""), |it| prefab.paste(it, turned)).is_ok();
        if is_pasted {
            document.undo();
        }
        assert_eq!(document.mission().sidecar, before);
        is_pasted
    });
}

#[test]
fn missing_files_are_listed_as_check_does_and_a_pasted_one_keeps_only_its_name() {
    let (disk, mut map) = (disk(), bd1::BlockFile::default());
    map.blocks.push(bd1::Block::cuboid([0.0; 3], [9.0; 3], 0));
    map.textures[0] = bd1::TextureName::new("carpet.jpg", oxops_formats::text::Encoding::UTF_8).unwrap();
    let points =
        pd1::PointFile { points: vec![pd1::Point::new(pd1::event::MESSAGE, 0, 0, 9)], trailing: vec![] };
    put(&disk, "work/m.bd1", bd1::write(&map).unwrap());
    put(&disk, "work/m.pd1", pd1::write(&points).unwrap());
    put(&disk, "work/m.mif", "m\nm\nm.bd1\nm.pd1\n1\n0\nprop.txt\ngates.jpg\n!\n");
    let missing = |author: &mut Author| {
        Vec::from_iter(
            author.problems().iter().filter_map(|it| Some(it.strip_suffix(" is missing")?.to_owned())),
        )
    };
    let mut author = Author::on(Arc::new(disk.clone()), "1", Some("/work/m.mif"));
    let loaded =
        std::collections::BTreeSet::from_iter(author.mission().problems.iter().map(|it| it.file.clone()));
    assert_eq!((loaded.len(), missing(&mut author)), (4, Vec::from_iter(loaded)));

    author.editor().bench.document.selection = [Item::Block(0)].into();
    author.act(Action::Copy).workspace.tick(WHILE);
    let mut other = Author::from_template(&disk, "Empty");
    other.workspace.tick(WHILE);
    assert_eq!(missing(other.act(Action::Paste).act(Action::Paste)), ["carpet.jpg"]);
    other.save_as("rug");
    let saved = library(Arc::new(disk), Some("/game")).load("/home/addon/rug.mif").unwrap();
    assert_eq!(saved.textures.iter().flatten().filter(|it| *it == "addon/rug/carpet.jpg").count(), 1);
}

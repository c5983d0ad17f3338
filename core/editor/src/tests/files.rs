use std::path::PathBuf;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

use oxops_backend_std::DiskFolder;
use oxops_i18n::Msg;
use oxops_port::files::{Entry, FileError};

use super::*;
use crate::model::Page;
use crate::workspace::{Answer, Dialog, FileCommand, Request};

impl Author {
    pub(super) fn save_as(&mut self, name: &str) -> &mut Self {
        self.workspace.execute(FileCommand::SaveAs);
        find(self.workspace.dialog_form(), "Name or path")
            .set(&mut self.workspace, Value::Text(name.into()))
            .unwrap();
        self.workspace.answer(Answer::Yes);
        self
    }

    pub(super) fn save(&mut self) -> &mut Self {
        self.workspace.execute(FileCommand::Save);
        self
    }

    /// Changes the map, the points, the messages, the sidecar, a texture and the description.
    fn change_everything(&mut self) -> &mut Self {
        self.take(ToolKind::Draw).set_tool("Block", "Block").drag([70.0, 70.0], [90.0, 90.0]);
        self.place("Prop", [0.0, 0.0]).place("Crystal", [-80.0, 0.0]).editor().page = Page::Messages;
        self.enter("3", Value::Text("こんにちは".into())).editor().page = Page::Textures;
        self.choose("Replace by", "snow").editor().page = Page::Mission;
        self.choose("Sky", "night")
    }
}

/// A disk with `/home/addon/raid.mif`.
pub(super) fn disk_with_a_mission() -> MemoryFiles {
    let disk = disk();
    assert_eq!(Author::from_template(&disk, "Reach the exit").save_as("raid").workspace.dialog, None);
    disk
}

pub(super) const RAID: Option<&str> = Some("/home/addon/raid.mif");

/// Asserts that a mission plays and looks as the editor's does, with no game data but its own files.
fn assert_stands_alone(disk: &MemoryFiles, path: &str, edited: &Mission) {
    let loaded = library(Arc::new(disk.clone()), None).load(path).unwrap();
    assert_eq!(
        (loaded.scenario(), &loaded.messages, &loaded.sidecar),
        (edited.scenario(), &edited.messages, &edited.sidecar)
    );
    let pictures = |mission: &Mission| {
        Vec::from_iter(
            mission.textures.iter().map(|path| mission.layers.read(path.as_ref().unwrap()).unwrap()),
        )
    };
    assert_eq!(pictures(&loaded), pictures(edited));
}

#[test]
#[ignore = "needs ../shared/samples"]
fn opening_and_saving_the_samples_changes_no_byte() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/samples");
    assert!(samples.exists(), "there is no {}", samples.display());
    let (disk, samples) = (disk(), DiskFolder::new(samples));
    let files = ["mansion", "mansion-mirrored", "maps"].map(|folder| tree(&samples, folder)).concat();
    files.iter().for_each(|(path, bytes)| put(&disk, path, bytes));
    // The editor's own folder gets the history of the saves.
    let held =
        || Vec::from_iter(tree(&disk, "").into_iter().filter(|(path, _)| !path.starts_with("home/history")));
    let before = held();
    let openable: Vec<_> =
        files.iter().filter(|(path, _)| path.ends_with(".mif") || path.ends_with(".bd1")).collect();
    assert!(openable.len() >= 7);
    for (path, _) in openable {
        let mut author = Author::on(Arc::new(disk.clone()), "1", Some(&format!("/{path}")));
        assert!(author.save().workspace.dialog.is_none() && held() == before, "{path}");
        author.act(Action::SelectAll).act(Action::QuarterTurn).save();
        assert!(held() != before, "{path} was not written");
        assert!(author.act(Action::Undo).save().workspace.dialog.is_none() && held() == before, "{path}");
    }
}

#[test]
fn a_saved_mission_and_its_zip_bring_all_that_they_use() {
    let disk = disk_with_a_mission();
    put(&disk, "home/addon/raid/snow.bmp", "somebody else's");
    let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
    assert_eq!(author.problems(), [""; 0]);
    author.change_everything().save().workspace.execute(FileCommand::Export);
    assert!(!author.workspace.has_changes());
    assert_stands_alone(&disk, "/home/addon/raid.mif", author.mission());
    assert_eq!(disk.read("home/addon/raid/snow.bmp", 99).unwrap(), b"somebody else's");
    let alone: MemoryFiles = tree(&disk, "home/exports").into_iter().collect();
    assert_stands_alone(&alone, "/home/exports/raid.zip", author.mission());

    let before = tree(&disk, "");
    author.save();
    assert!(tree(&disk, "") == before, "a second save adds nothing");
}

#[test]
fn a_zip_gets_no_file_of_another_kind_whatever_the_mission_calls_it() {
    let (disk, key) = (disk_with_a_mission(), "secret\n".repeat(9));
    let description =
        "raid\nraid\naddon/raid/raid.bd1\naddon/raid/raid.pd1\n1\n0\naddon/key\naddon/a.bmp\n!\n";
    put(&disk, "home/addon/raid.mif", description);
    put(&disk, "home/addon/raid.toml", "[[tables.weapon]]\nid = 1\nsound = 'addon/a.wav'");
    for name in ["key", "a.bmp", "a.wav", "raid/brick.bmp"] {
        put(&disk, &format!("home/addon/{name}"), &key);
    }
    Author::on(Arc::new(disk.clone()), "2", RAID).workspace.execute(FileCommand::Export);
    let zip = disk.read("home/exports/raid.zip", u64::MAX).unwrap();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(zip)).unwrap();
    assert!(zip.len() > 5);
    for index in 0..zip.len() {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        std::io::Read::read_to_end(&mut file, &mut bytes).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("secret"), "{:?}", file.name());
    }
}

#[test]
fn a_borrowed_map_is_never_written_to() {
    let disk = disk_with_a_mission();
    let map = disk.read("home/addon/raid/raid.bd1", u64::MAX).unwrap();
    put(&disk, "game/data/map2/temp.bd1", &map);
    put(
        &disk,
        "home/addon/other.mif",
        "\nother\ndata\\map2\\temp.bd1\naddon\\raid\\raid.pd1\n1\n0\n!\n!\n!\n",
    );
    let mut author = Author::on(Arc::new(disk.clone()), "2", Some("/home/addon/other.mif"));
    author.change_everything().save();
    assert_eq!(disk.read("game/data/map2/temp.bd1", u64::MAX).unwrap(), map);
    let loaded = library(Arc::new(disk), None).load("/home/addon/other.mif").unwrap();
    assert_eq!(loaded.blocks.blocks, author.mission().blocks.blocks);
}

#[test]
fn files_of_others_are_replaced_only_when_the_author_agrees() {
    let disk = disk_with_a_mission();
    let before = tree(&disk, "");
    let mut author = Author::from_template(&disk, "A yard with a guard");
    assert!(
        matches!(author.save_as("raid").workspace.dialog, Some(Dialog::Replace { .. }))
            && tree(&disk, "") == before
    );
    author.workspace.answer(Answer::Yes);
    assert_stands_alone(&disk, "/home/addon/raid.mif", author.mission());

    put(&disk, "home/addon/raid.mif", "changed in Notepad");
    assert!(
        matches!(&author.save().workspace.dialog, Some(Dialog::Replace { paths, .. }) if paths == &["raid.mif"])
    );
    for name in ["", "a:b", "..", "raid/", "Aux", "com1.v2", "¥100"] {
        assert!(matches!(author.save_as(name).workspace.dialog, Some(Dialog::Failure { .. })), "{name}");
    }
}

/// A disk on which one change fails after so many have worked, and, if it `stays_down`, all after that too.
#[derive(Clone)]
struct Failing {
    disk: MemoryFiles,
    folder: Arc<dyn Storage>,
    left: Arc<AtomicI32>,
    stays_down: bool,
}

impl Failing {
    fn count(&self) -> Result<(), FileError> {
        let left = self.left.fetch_sub(1, Ordering::Relaxed);
        if left == 0 || left < 0 && self.stays_down {
            Err(FileError::Other("the disk is full".into()))
        } else {
            Ok(())
        }
    }
}

impl FileSystem for Failing {
    fn locate(&self, path: &Path) -> Result<PathBuf, FileError> {
        self.disk.locate(path)
    }

    fn folder(&self, path: &Path) -> Arc<dyn Storage> {
        Arc::new(Self { folder: self.disk.folder(path), ..self.clone() })
    }
}

impl Files for Failing {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        self.folder.read(path, limit)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        self.folder.list(folder)
    }
}

impl Storage for Failing {
    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.count().and_then(|()| self.folder.write(path, bytes))
    }

    fn append(&self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.count().and_then(|()| self.folder.append(path, bytes))
    }

    fn remove(&self, path: &str) -> Result<(), FileError> {
        self.count().and_then(|()| self.folder.remove(path))
    }
}

#[test]
fn a_save_that_fails_or_is_cut_off_at_any_file_leaves_the_old_ones_whole() {
    // The journal, six files, and the journal's removal.
    for (working, stays_down) in (0..8).flat_map(|working| [(working, false), (working, true)]) {
        let disk = disk_with_a_mission();
        let before = tree(&disk, "");
        let failing = Failing {
            folder: Arc::new(disk.clone()),
            disk: disk.clone(),
            left: Arc::new(working.into()),
            stays_down,
        };
        let mut author = Author::on(Arc::new(failing), "2", RAID);
        let dialog = &author.change_everything().save().workspace.dialog;
        assert!(
            matches!(dialog, Some(Dialog::Failure { cause, .. }) if cause.contains("disk is full")),
            "{working}: {dialog:?}"
        );
        assert!(author.workspace.has_changes());
        if stays_down {
            Author::on(Arc::new(disk.clone()), "3", RAID);
        }
        assert!(tree(&disk, "") == before, "{working} {stays_down}");
    }
}

#[test]
fn work_is_recovered_after_a_crash() {
    let disk = disk_with_a_mission();
    let mut crashed = Author::on(Arc::new(disk.clone()), "2", RAID);
    crashed.change_everything().workspace.tick(Duration::from_secs(11));
    let work = crashed.mission().clone();
    drop(crashed);
    let mut author = Author::on(Arc::new(disk.clone()), "3", None);
    author.workspace.answer(Answer::Yes);
    assert_eq!(bytes(author.mission()), bytes(&work));
    assert_eq!(author.save().workspace.dialog, None);
    assert_stands_alone(&disk, "/home/addon/raid.mif", &work);
    assert_eq!(tree(&disk, "home/editor"), []);
}

#[test]
fn a_fault_in_an_autosaves_sidecar_costs_only_the_entries_that_have_it() {
    let disk = disk_with_a_mission();
    let mut crashed = Author::on(Arc::new(disk.clone()), "2", RAID);
    let work = crashed.change_everything().act(Action::SelectAll).act(Action::Group).mission().clone();
    crashed.editor().transact(Msg(""), |document| {
        document.change_sidecar(|sidecar| {
            sidecar.crystals.insert(0, oxops_content::Crystal::new([0.0; 3], [-1.0; 3]));
            sidecar.groups.insert("a bad name".into(), Default::default());
        });
        Ok(())
    });
    crashed.workspace.autosave();
    let text = crashed.mission().sidecar.write();
    drop(crashed);
    let mut author = Author::on(Arc::new(disk.clone()), "3", None);
    author.workspace.answer(Answer::Yes);
    assert_eq!(bytes(author.mission()), bytes(&work));
    assert!(matches!(author.workspace.dialog, Some(Dialog::Exchange(_))), "the author is told");
    assert_eq!(disk.read("home/editor/recovered.toml", u64::MAX).unwrap(), text.as_bytes());
}

#[test]
fn editors_that_run_at_once_leave_each_others_autosaves_alone() {
    let disk = disk_with_a_mission();
    let start = || Author::on(Arc::new(disk.clone()), "2", RAID);
    let mut working = [start(), start()];
    working.iter_mut().for_each(|author| author.change_everything().workspace.tick(Duration::from_secs(11)));
    let mut third = start();
    assert_eq!(third.workspace.dialog, None);
    third.save().workspace.execute(FileCommand::Leave);
    assert_eq!(tree(&disk, "home/editor").len(), 2);

    drop(working);
    let [mut recovering, mut discarding] = [start(), start()];
    recovering.workspace.answer(Answer::Yes);
    discarding.workspace.answer(Answer::No);
    assert_eq!((tree(&disk, "home/editor").len(), recovering.workspace.has_changes()), (1, true));
}

#[test]
fn an_export_replaces_its_own_zip_and_asks_about_any_other() {
    let disk = disk();
    let [mut first, mut second] =
        ["Reach the exit", "A yard with a guard"].map(|it| Author::from_template(&disk, it));
    first.workspace.execute(FileCommand::Export);
    first.place("Prop", [0.0, 0.0]).workspace.execute(FileCommand::Export);
    assert_eq!(first.workspace.dialog, None);
    second.workspace.execute(FileCommand::Export);
    assert!(matches!(second.workspace.dialog, Some(Dialog::Exported(_))));
    second.workspace.answer(Answer::Yes);
    second.place("Prop", [0.0, 0.0]).workspace.execute(FileCommand::Export);
    assert_eq!((&second.workspace.dialog, tree(&disk, "home/exports").len()), (&None, 2));
    assert_stands_alone(&disk, "/home/exports/new-mission.zip", first.mission());
    assert_stands_alone(&disk, "/home/exports/new-mission-2.zip", second.mission());
}

#[test]
fn text_that_the_encoding_lacks_is_saved_as_utf_8() {
    let disk = disk_with_a_mission();
    let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
    author.editor().transact(Msg(""), |document| {
        document.change_description(|file| file.briefing = "Café 夜".into());
        Ok(())
    });
    author.editor().page = Page::Messages;
    assert_eq!(author.enter("1", Value::Text("겨울".into())).save().workspace.dialog, None);
    assert!(
        matches!(author.workspace.requests.last(), Some(Request::Notify(text)) if text.contains("UTF-8"))
    );
    assert_eq!(author.save_as("né").workspace.dialog, None);
    for path in ["/home/addon/raid.mif", "/home/addon/né.mif"] {
        assert_stands_alone(&disk, path, author.mission());
        assert_eq!(library(Arc::new(disk.clone()), None).load(path).unwrap().description.briefing, "Café 夜");
    }
}

#[test]
fn a_stored_autosave_is_still_recovered_and_a_damaged_one_is_passed_over() {
    for stored in [&include_bytes!("version-1.autosave")[..], include_bytes!("version-2.autosave")] {
        let disk = disk_with_a_mission();
        put(&disk, "home/editor/1.autosave", stored);
        put(&disk, "home/editor/2.autosave", &stored[..stored.len() / 2]);
        let mut author = Author::on(Arc::new(disk), "3", RAID);
        author.workspace.answer(Answer::Yes);
        let mission = author.mission();
        assert_eq!(
            (&*mission.messages[3], mission.description.sky, mission.sidecar.crystals.len()),
            ("こんにちは", 3, 1)
        );
    }
}

#[test]
fn fuzz_autosaves() {
    let disk = disk_with_a_mission();
    let author = std::cell::RefCell::new(Author::on(Arc::new(disk.clone()), "2", RAID));
    let (workplace, library) =
        (Workplace::new(Arc::new(disk.clone()), "/home"), library(Arc::new(disk.clone()), Some("/game")));
    let before = author.borrow_mut().mission().blocks.clone();
    mutation::fuzz(&[include_bytes!("version-2.autosave").into()], |stored| {
        put(&disk, "home/editor/1.autosave", stored);
        let Ok(snapshot) = crate::files::autosave::Snapshot::read(&workplace, "1") else { return false };
        let author = &mut *author.borrow_mut();
        let document = &mut author.editor().bench.document;
        document.transact(Msg(""), |it| snapshot.restore(it, &library)).unwrap();
        document.undo();
        assert_eq!(document.mission().blocks, before);
        true
    });
}

#[test]
fn the_autosave_of_the_first_release_is_recovered() {
    let disk = disk_with_a_mission();
    put(&disk, "home/editor/1.autosave", include_bytes!("../../../../tests/released/editor/room.autosave"));
    let mut author = Author::on(Arc::new(disk), "3", RAID);
    author.workspace.answer(Answer::Yes);
    let mission = author.mission();
    assert_eq!(mission.description.short_name, "New mission");
    assert!(!mission.blocks.blocks.is_empty() && !mission.points.points.is_empty());
}

#[test]
fn leaving_with_changes_asks_first() {
    let disk = disk();
    let mut author = Author::from_template(&disk, "A yard with a guard");
    author.change_everything();
    for answers in [&[Answer::Cancel][..], &[Answer::Yes, Answer::Cancel], &[Answer::Yes, Answer::Yes]] {
        assert!(author.workspace.requests.is_empty());
        author.workspace.execute(FileCommand::Leave);
        answers.iter().for_each(|&answer| author.workspace.answer(answer));
    }
    assert!(matches!(author.workspace.requests.last(), Some(Request::Leave)));
    assert_stands_alone(&disk, "/home/addon/new-mission.mif", author.mission());
}

#[test]
fn a_file_dropped_on_a_save_cancels_the_leaving_that_waited_for_it() {
    let mut author = Author::from_template(&disk_with_a_mission(), "A yard with a guard");
    author.change_everything().workspace.execute(FileCommand::Leave);
    author.workspace.answer(Answer::Yes);
    author.workspace.take_file(Path::new(RAID.unwrap()));
    author.workspace.answer(Answer::No);
    assert!(matches!(author.save().workspace.requests[..], [Request::Notify(_)]));
}

#[test]
fn edited_messages_keep_their_encoding_and_the_notes_below_them() {
    let (disk, path) = (disk_with_a_mission(), "home/addon/raid/raid.msg");
    let text = |second: &str| format!("\u{feff}겨울\r\n{second}{}by me\r\n", "\r\n".repeat(16));
    put(&disk, path, text(""));
    let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
    author.editor().page = Page::Messages;
    assert_eq!(author.enter("1", Value::Text("Go".into())).save().workspace.dialog, None);
    assert_eq!(String::from_utf8(disk.read(path, u64::MAX).unwrap()).unwrap(), text("Go"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_mission_under_a_name_that_is_not_text_is_saved_where_it_lies() {
    use std::os::unix::ffi::OsStrExt;

    let top = tempfile::tempdir().unwrap();
    let folder = top.path().join(std::ffi::OsStr::from_bytes(b"\x95\x5c"));
    let files = DiskFolder::new(&folder);
    tree(&disk_with_a_mission(), "home").iter().for_each(|(path, bytes)| files.write(path, bytes).unwrap());
    let (disk, mif) = (Arc::new(oxops_backend_std::Disk), folder.join("home/addon/raid.mif"));
    let (workplace, library) = (Workplace::new(disk.clone(), top.path()), library(disk, None));
    let mut author =
        Author { workspace: Workspace::new(workplace, library.clone(), "1".into(), Some(&mif)).unwrap() };
    assert_eq!(author.place("Prop", [0.0, 0.0]).save().workspace.dialog, None);
    assert_eq!(library.load(&mif).unwrap().points, author.mission().points);
}

#[test]
fn a_grid_a_floor_and_a_picture_can_be_started_from() {
    let disk = disk();
    put(&disk, "plan.txt", "111\n101\n111\n");
    let picture = oxops_formats::picture::Picture { width: 1, height: 1, rgba: vec![9; 4] };
    put(
        &disk,
        "a very long name for a small picture.png",
        oxops_formats::picture::write_png(&picture).unwrap(),
    );
    let mut author = Author::on(Arc::new(disk.clone()), "1", Some("/plan.txt"));
    assert_eq!(author.mission().blocks.blocks.len(), 5);
    author.workspace.take_file(Path::new("/a very long name for a small picture.png"));
    author.place("Player", [30.0, 30.0]).save_as("plan");
    assert_stands_alone(&disk, "/home/addon/plan.mif", author.mission());

    author.workspace.execute(FileCommand::New);
    author.click_in_dialog("Generate");
    assert!(author.mission().blocks.blocks.len() > 10);
    let saved = author.save_as("floor").mission().scenario();
    assert_eq!(library(Arc::new(disk), None).load("/home/addon/floor.mif").unwrap().scenario(), saved);
}

#[test]
fn a_script_goes_along_to_a_new_name_and_is_never_replaced() {
    let disk = disk_with_a_mission();
    put(&disk, "home/addon/raid.rhai", "win();");
    let mut author = Author::on(Arc::new(disk.clone()), "2", RAID);
    author.save_as("copy");
    assert_eq!(disk.read("home/addon/copy.rhai", u64::MAX).unwrap(), b"win();");
    put(&disk, "home/addon/copy.rhai", "fail();");
    assert_eq!(author.place("Prop", [0.0, 0.0]).save().workspace.dialog, None);
    assert_eq!(disk.read("home/addon/copy.rhai", u64::MAX).unwrap(), b"fail();");
    author.workspace.execute(FileCommand::Play);
    let Some(Request::Play(trial)) = author.workspace.requests.last() else { panic!("there is no trial") };
    assert_eq!(*trial.script.as_ref().unwrap().source, "fail();");
}

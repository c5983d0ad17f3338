use oxops_port::files::MemoryFiles;
use xxhash_rust::xxh3::xxh3_64;

use super::*;

fn store_on(disk: &MemoryFiles) -> Store {
    Store::new(disk.folder(Path::new("/home"))).reaching(Arc::new(disk.clone()))
}

fn text(disk: &MemoryFiles, path: &str) -> Option<String> {
    read(disk, path).unwrap().map(|bytes| String::from_utf8(bytes).unwrap())
}

/// A save in `/maps` that has replaced `a` and added `b`, but not yet come to `c`, with its journal byte for byte
/// as oxops 0.1 wrote it.
fn half_saved(journal: &str) -> MemoryFiles {
    let new = postcard::to_stdvec(&Some(xxh3_64(b"new"))).unwrap();
    let parts: [&[u8]; 6] =
        [b"\x01\x05/maps\x03\x01a\x01\x03old", &new, b"\x01b\0", &new, b"\x01c\x01\x03old", &new];
    let disk = MemoryFiles::from_iter([("maps/a", "new"), ("maps/b", "new"), ("maps/c", "old")]);
    disk.write(&format!("home/{journal}"), &parts.concat()).unwrap();
    disk
}

#[test]
fn a_save_that_was_cut_off_is_taken_back_but_not_one_that_is_under_way() {
    for journal in ["editor/unfinished-save".to_owned(), journal::path_for(Path::new("/maps"), "c")] {
        let disk = half_saved(&journal);
        let state = || ["maps/a", "maps/b", "maps/c"].map(|path| text(&disk, path).unwrap_or_default());
        let saving = try_lock(&disk, &format!("home/{journal}")).unwrap();
        store_on(&disk).recover();
        assert_eq!(state(), ["new", "new", "old"]);
        drop(saving);
        store_on(&disk).recover();
        assert_eq!(state(), ["old", "", "old"]);
        assert_eq!(disk.list("home"), Err(FileError::NotFound));
    }
}

#[test]
fn one_foreign_file_stops_them_all() {
    let disk = MemoryFiles::from_iter([("maps/a", "ours"), ("maps/b", "theirs"), ("maps/c", "new")]);
    let files = ["a", "b", "c", "d"].map(|path| (path.to_owned(), Some(b"new".to_vec())));
    let refused = store_on(&disk).replace(Path::new("/maps"), &files, |_, bytes| bytes == b"ours");
    assert_eq!(refused, Err(StoreError::Foreign(vec!["b".into()])));
    assert_eq!((text(&disk, "maps/a").unwrap().as_str(), text(&disk, "maps/d")), ("ours", None));
    store_on(&disk).replace(Path::new("/maps"), &files, |_, _| true).unwrap();
    assert_eq!(["maps/a", "maps/b", "maps/d"].map(|path| text(&disk, path).unwrap()), ["new"; 3]);
}

#[test]
fn two_copies_do_not_save_one_thing_at_once_but_may_save_two() {
    let disk = half_saved(&journal::path_for(Path::new("/maps"), "c"));
    let _saving = try_lock(&disk, &format!("home/{}", journal::path_for(Path::new("/maps"), "c"))).unwrap();
    let save = |paths: [&str; 2]| {
        store_on(&disk).replace(
            Path::new("/maps"),
            &paths.map(|path| (path.to_owned(), Some(vec![]))),
            |_, _| true,
        )
    };
    assert_eq!(save(["a", "c"]), Err(StoreError::File("/maps/c".into(), FileError::Locked)));
    assert_eq!((save(["x", "y"]), text(&disk, "maps/a").unwrap().as_str()), (Ok(()), "new"));
}

#[test]
fn a_new_file_takes_a_free_name_and_a_lock_is_not_waited_for_for_ever() {
    let disk = MemoryFiles::from_iter([("a.log", "first")]);
    assert_eq!(create(&disk, |number| numbered("a", ".log", number), b"second").unwrap(), "a-2.log");
    assert_eq!(text(&disk, "a.log").unwrap(), "first");
    let _held = lock(&disk, "a.log").unwrap();
    assert_eq!(lock(&disk, "a.log").err(), Some(FileError::Locked));
}

/// A disk that answers with nothing but errors.
struct Failing;

fn failure<T>() -> Result<T, FileError> {
    Err(FileError::Other("input/output error".into()))
}

impl Files for Failing {
    fn read(&self, _: &str, _: u64) -> Result<Vec<u8>, FileError> {
        failure()
    }

    fn list(&self, _: &str) -> Result<Vec<oxops_port::files::Entry>, FileError> {
        failure()
    }
}

impl Storage for Failing {
    fn write(&self, _: &str, _: &[u8]) -> Result<(), FileError> {
        failure()
    }

    fn append(&self, _: &str, _: &[u8]) -> Result<(), FileError> {
        failure()
    }

    fn remove(&self, _: &str) -> Result<(), FileError> {
        failure()
    }
}

impl FileSystem for Failing {
    fn locate(&self, _: &Path) -> Result<PathBuf, FileError> {
        failure()
    }

    fn folder(&self, _: &Path) -> Arc<dyn Storage> {
        Arc::new(Self)
    }
}

#[test]
fn a_journal_waits_for_a_disk_that_fails_or_is_away() {
    let disks: [Arc<dyn FileSystem>; 2] = [Arc::new(Failing), Arc::new(MemoryFiles::default())];
    for meanwhile in disks {
        let disk = half_saved(&journal::path_for(Path::new("/maps"), "c"));
        store_on(&disk).reaching(meanwhile).recover();
        store_on(&disk).recover();
        assert_eq!((text(&disk, "maps/a").unwrap().as_str(), text(&disk, "maps/b")), ("old", None));
    }
}

#[test]
fn a_folder_that_is_gone_for_good_can_be_saved_to_again_and_its_old_files_are_kept() {
    let journal = journal::path_for(Path::new("/maps"), "c");
    let disk = half_saved(&journal);
    ["maps/a", "maps/b", "maps/c"].into_iter().for_each(|path| disk.remove(path).unwrap());
    let files = ["a", "c"].map(|path| (path.to_owned(), Some(b"new".to_vec())));
    store_on(&disk).replace(Path::new("/maps"), &files, |_, _| false).unwrap();
    store_on(&disk).recover();
    let kept = format!("home/{journal}-old/a");
    assert_eq!(["maps/a", &kept].map(|path| text(&disk, path).unwrap()), ["new", "old"]);
}

#[test]
fn a_file_that_was_deleted_since_stays_deleted() {
    let disk = half_saved(&journal::path_for(Path::new("/maps"), "c"));
    disk.remove("maps/a").unwrap();
    store_on(&disk).recover();
    assert_eq!((disk.list("maps").unwrap().len(), disk.list("home")), (1, Err(FileError::NotFound)));
}

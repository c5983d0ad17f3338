//! The disk, and the stand-in that must act like it.

use oxops_port::files::MemoryFiles;

use super::*;

fn obeys_the_contract(storage: &dyn Storage) {
    storage.write("saves/a.bin", b"old").unwrap();
    storage.write("saves/a.bin", b"new!").unwrap();
    storage.append("log.txt", b"one ").unwrap();
    storage.append("log.txt", b"two").unwrap();
    assert_eq!(storage.read("saves/a.bin", 4).unwrap(), b"new!");
    assert_eq!(storage.read("saves/a.bin", 3), Err(FileError::TooLarge { limit: 3 }));
    for folder in ["", "saves"] {
        assert_eq!(storage.read(folder, 9), Err(FileError::NotAFile));
        assert_eq!(storage.write(folder, b""), Err(FileError::NotAFile));
        assert_eq!(storage.append(folder, b""), Err(FileError::NotAFile));
    }
    assert_eq!(io::read_to_string(storage.open("log.txt").unwrap()).unwrap(), "one two");

    let entry = |name: &str, is_folder| Entry { name: name.into(), is_folder };
    assert_eq!(storage.list("").unwrap(), [entry("log.txt", false), entry("saves", true)]);
    assert_eq!(storage.list("saves").unwrap(), [entry("a.bin", false)]);
    assert_eq!(storage.list("gone"), Err(FileError::NotFound));

    for path in ["../x", "/log.txt", "saves/../log.txt", "saves//a.bin", "./log.txt"] {
        assert_eq!(storage.read(path, 9), Err(FileError::Outside), "{path}");
        assert_eq!(storage.write(path, b""), Err(FileError::Outside), "{path}");
    }
    for taken in ["log.txt", "saves"] {
        assert_eq!(storage.create(taken, b"mine"), Err(FileError::Exists));
    }
    storage.create("new/b.bin", b"first").unwrap();
    assert_eq!(storage.create("new/b.bin", b"second"), Err(FileError::Exists));
    assert_eq!(storage.read("new/b.bin", 9).unwrap(), b"first");
    assert!(storage.modified("new/b.bin").unwrap() >= storage.modified("log.txt").unwrap());
    assert_eq!(storage.modified("gone"), None);

    let lock = storage.lock("new/b.lock").unwrap();
    assert_eq!(storage.lock("new/b.lock").err(), Some(FileError::Locked));
    drop(lock);
    drop(storage.lock("new/b.lock").unwrap());
    assert_eq!(storage.list("new").unwrap(), [entry("b.bin", false)]);

    storage.remove("log.txt").unwrap();
    assert_eq!(storage.read("log.txt", 9), Err(FileError::NotFound));
    assert_eq!(storage.remove("log.txt"), Err(FileError::NotFound));
}

#[test]
fn memory_obeys_the_contract() {
    obeys_the_contract(&MemoryFiles::default());
    obeys_the_contract(&*MemoryFiles::default().folder(Path::new("/home/me")));
}

#[test]
fn disk_obeys_the_contract() {
    let scratch = tempfile::tempdir().unwrap();
    obeys_the_contract(&DiskFolder::new(scratch.path().join("not/made/yet")));
}

#[cfg(unix)]
#[test]
fn the_users_links_are_read_and_written_through() {
    use std::os::unix::fs::symlink;
    let scratch = tempfile::tempdir().unwrap();
    let root = scratch.path().join("game");
    let (folder, other) = (DiskFolder::new(&root), DiskFolder::new(scratch.path().join("other")));
    folder.write("real.txt", b"in").unwrap();
    other.write("far.txt", b"out").unwrap();
    other.write("key", b"secret").unwrap();
    symlink("real.txt", root.join("near")).unwrap();
    symlink("../other/far.txt", root.join("link.TXT")).unwrap();
    symlink("../other", root.join("addon")).unwrap();
    symlink("../other/key", root.join("wall.bmp")).unwrap();
    symlink("../other/unmade.txt", root.join("dangling.txt")).unwrap();

    assert_eq!(folder.read("near", 9).unwrap(), b"in");
    assert_eq!(folder.read("addon/far.txt", 9).unwrap(), b"out");
    assert_eq!(folder.list("addon"), other.list(""));
    folder.write("link.TXT", b"new").unwrap();
    folder.append("link.TXT", b"er").unwrap();
    folder.write("addon/made/x", b"x").unwrap();
    assert_eq!(other.read("made/x", 9).unwrap(), b"x");
    folder.remove("link.TXT").unwrap();
    assert_eq!(other.read("far.txt", 9).unwrap(), b"newer");

    assert!(folder.read("wall.bmp", 9).unwrap_err().to_string().contains("another extension"));
    assert!(folder.write("wall.bmp", b"x").is_err() && folder.append("dangling.txt", b"x").is_err());
    assert_eq!(other.read("key", 9).unwrap(), b"secret");
    assert_eq!(other.read("unmade.txt", 9), Err(FileError::NotFound));
}

#[cfg(unix)]
#[test]
fn a_link_in_an_add_on_cannot_rename_the_other_files_of_a_home() {
    let scratch = tempfile::tempdir().unwrap();
    let home = DiskFolder::new(scratch.path());
    home.write("addon/x/x.mif", b"").unwrap();
    for (link, up, target, is_followed) in [
        ("addon/x/wall.bmp", "../..", ".ssh/id_rsa", false),
        ("addon/x/points.msg", "../..", "Documents/passwords.txt", false),
        ("x.msg", ".", ".netrc", false),
        ("addon/x/floor.bmp", "../..", "addon/shared/floor.png", true),
    ] {
        home.write(target, b"x").unwrap();
        std::os::unix::fs::symlink(format!("{up}/{target}"), scratch.path().join(link)).unwrap();
        assert_eq!(home.read(link, 9).is_ok(), is_followed, "{link}");
    }
}

#[test]
fn of_many_who_create_one_name_at_once_one_gets_it() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = &DiskFolder::new(scratch.path());
    let winners: Vec<u8> = std::thread::scope(|scope| {
        let tries: Vec<_> =
            (0..8).map(|id| scope.spawn(move || folder.create("a", &[id]).ok().map(|()| id))).collect();
        tries.into_iter().filter_map(|attempt| attempt.join().unwrap()).collect()
    });
    assert_eq!(folder.read("a", 9).unwrap(), winners);
}

#[cfg(unix)]
#[test]
fn a_secret_is_private_whatever_the_file_was_before() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = tempfile::tempdir().unwrap();
    let (folder, place) = (DiskFolder::new(scratch.path()), scratch.path().join("a"));
    folder.write("a", b"open").unwrap();
    fs::set_permissions(&place, fs::Permissions::from_mode(0o644)).unwrap();
    folder.write_private("a", b"secret").unwrap();
    assert_eq!(fs::metadata(place).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn drafts_left_by_a_crashed_process_of_the_same_id_are_passed_over() {
    let scratch = tempfile::tempdir().unwrap();
    let next = DRAFTS.load(Ordering::Relaxed);
    for serial in next..next + 50 {
        fs::write(scratch.path().join(format!(".oxops-{}-{serial}.part", std::process::id())), "").unwrap();
    }
    let folder = DiskFolder::new(scratch.path());
    folder.write("save", b"new").unwrap();
    assert_eq!(folder.read("save", 9).unwrap(), b"new");
}

#[cfg(unix)]
#[test]
fn a_private_file_stays_private_when_it_is_replaced() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = tempfile::tempdir().unwrap();
    let (folder, place) = (DiskFolder::new(scratch.path()), scratch.path().join("config.toml"));
    folder.write("config.toml", b"old").unwrap();
    fs::set_permissions(&place, fs::Permissions::from_mode(0o600)).unwrap();
    folder.write("config.toml", b"new").unwrap();
    assert_eq!(fs::metadata(place).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_lock_that_is_waited_for_is_taken_in_turn() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = &DiskFolder::new(scratch.path());
    folder.write("count", &[0]).unwrap();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let _lock = folder.wait_for_lock("count.lock").unwrap();
                folder.write("count", &[folder.read("count", 1).unwrap()[0] + 1]).unwrap();
            });
        }
    });
    assert_eq!(folder.read("count", 1).unwrap(), [4]);
}

#[test]
fn a_file_that_the_user_names_is_read_up_to_a_limit() {
    let scratch = tempfile::tempdir().unwrap();
    for files in [&Disk as &dyn FileSystem, &MemoryFiles::default()] {
        files.folder(scratch.path()).write("a.toml", b"abc").unwrap();
        let read = |name, limit| files.read_file(&scratch.path().join(name), limit);
        assert_eq!(read("a.toml", 3).unwrap(), b"abc");
        assert_eq!(read("a.toml", 2), Err(FileError::TooLarge { limit: 2 }));
        assert_eq!(read("b.toml", 3), Err(FileError::NotFound));
    }
}

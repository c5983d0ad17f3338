//! The links that a user makes on a real disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use oxops_backend_std::{Disk, DiskFolder};
use oxops_content::{Library, LibraryOptions};
use oxops_port::files::Storage;

use crate::support::*;

struct Machine {
    root: PathBuf,
    _scratch: tempfile::TempDir,
}

impl Machine {
    /// One with these files, and these links and their targets.
    fn new(trees: &[Tree], links: &[(&str, &str)]) -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().canonicalize().unwrap();
        trees.concat().iter().for_each(|(path, bytes)| DiskFolder::new(&root).write(path, bytes).unwrap());
        for (link, target) in links {
            std::fs::create_dir_all(root.join(link).parent().unwrap()).unwrap();
            std::os::unix::fs::symlink(root.join(target), root.join(link)).unwrap();
        }
        Self { root, _scratch: scratch }
    }

    fn library(&self, game_folder: Option<&str>) -> Library {
        let game_folder = game_folder.map(|folder| self.root.join(folder));
        Library::new(Arc::new(Disk), LibraryOptions { game_folder, ..LibraryOptions::default() }).unwrap()
    }

    /// Asserts that `game` lists these missions, and that each loads by that path alone.
    #[track_caller]
    fn assert_plays(&self, paths: &[&str]) {
        let listed = self.library(Some("game")).missions();
        let ids: Vec<_> = listed.iter().map(|entry| Path::new(&entry.id).strip_prefix(&self.root)).collect();
        assert_eq!(ids, paths.iter().map(|path| Ok(Path::new(path))).collect::<Vec<_>>());
        for entry in listed {
            let mission = self.library(None).load(&entry.id).unwrap();
            assert_eq!((mission.id, mission.problems), (entry.id, vec![]));
        }
    }
}

#[test]
fn addon_and_data_may_lie_on_another_disk() {
    let files = [file("disk/mine/m.mif", mif("m", r"data\yard\")), yard("disk/stock/yard")];
    let machine = Machine::new(&files, &[("game/addon", "disk/mine"), ("game/data", "disk/stock")]);
    machine.assert_plays(&["game/addon/m.mif"]);
}

#[test]
fn an_add_on_may_be_linked_as_a_folder_an_archive_or_a_description() {
    let files = [
        add_on("disk/whole/", "a"),
        file("disk/b.zip", zip(&add_on("", "b"))),
        file("disk/work/c.mif", mif("c", r"addon\c\")),
        file("disk/work/c.toml", "version = 1\nlarge = true"),
        yard("disk/work/c"),
    ];
    let links = [
        ("game/addon/a", "disk/whole"),
        ("game/addon/b.zip", "disk/b.zip"),
        ("game/addon/c.mif", "disk/work/c.mif"),
    ];
    let machine = Machine::new(&files, &links);
    machine.assert_plays(&["game/addon/a/addon/a.mif", "game/addon/b.zip/addon/b.mif", "game/addon/c.mif"]);
    assert!(machine.library(Some("game")).load("c").unwrap().sidecar.large);
}

#[test]
fn links_that_lead_round_list_a_mission_once() {
    let links = [("game/addon/again", "game/addon"), ("game/addon/m/up", "game")];
    Machine::new(&[add_on("game/", "m")], &links).assert_plays(&["game/addon/m.mif"]);
}

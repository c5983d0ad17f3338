//! The reader's home folder, with every file that an example takes for granted.

use std::fs;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::sync::LazyLock;

use oxops_formats::mif::{self, MissionFile};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::plugins::{compile, user_with};
use crate::support::{User, project};

const FIGHT: &str = "tests/conformance/fights/patrol";
const GRID: &str = "111\n101\n111\n";

/// Somebody else's plugin.
static RADAR: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let author = User::new();
    compile("tests/e2e/plugins/faulty.c", &["-DID=\"radar\""], &author.path("radar"));
    fs::read(author.path("radar")).unwrap()
});

pub(super) fn furnished() -> User {
    let user = user_with(&["compass", "software", "tactics"]);
    for folder in ["", "addon", "moved", "xops096/addon", ".local/share/oxops/addon"] {
        for (name, bytes) in mission() {
            user.write(user.path(folder).join(name), bytes);
        }
    }
    for folder in ["", "Downloads"] {
        user.write(user.path(folder).join("raid.zip"), zipped_mission());
    }
    for folder in ["", "target/release", "src/radar"] {
        user.write(user.path(folder).join("liboxops_radar.so"), &*RADAR);
    }
    for (name, text) in
        [("plan.txt", GRID), ("maze.txt", GRID), ("keys.txt", "9 forward"), ("server.toml", "")]
    {
        user.write(name, text);
    }
    user.write("models/box.x", fs::read(project("tests/inputs/x/bare.x")).unwrap());
    // Some examples are for the root of a checkout.
    for folder in ["plugins", "tests"] {
        symlink(project(folder), user.path(folder)).unwrap();
    }
    user
}

fn mission() -> [(&'static str, Vec<u8>); 3] {
    let description = mif::write(&MissionFile::new("Night Raid", "map.bd1", "points.pd1")).unwrap();
    let copy = |name| (name, fs::read(project(FIGHT).join(name)).unwrap());
    [("raid.mif", description), copy("map.bd1"), copy("points.pd1")]
}

fn zipped_mission() -> Vec<u8> {
    let mut zip = ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in mission() {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

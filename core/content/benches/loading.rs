//! How loading, checking and listing grow with size: `cargo bench -p oxops-content`.

#![allow(clippy::disallowed_methods, clippy::disallowed_types)]

use std::path::Path;
use std::sync::Arc;

use divan::Bencher;
use oxops_backend_std::Disk;
use oxops_content::{Library, LibraryOptions, check, convert};
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::pd1::{self, Point, PointFile, kind};
use oxops_sim::{Setup, World};

/// Multiples of the most that OpenXOPS loads.
const SCALES: [usize; 3] = [1, 10, 100];
const DESCRIPTION: &str = "Town\nTown\naddon\\map.bd1\naddon\\points.pd1\n1\n0\n!\n!\n!\n";

fn main() {
    divan::main();
}

fn library(game: &Path) -> Library {
    let options = LibraryOptions { game_folder: Some(game.into()), ..LibraryOptions::default() };
    Library::new(Arc::new(Disk), options).expect("a game folder")
}

fn write(game: &Path, name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::create_dir_all(game.join("addon")).expect("a writable folder");
    std::fs::write(game.join("addon").join(name), bytes).expect("a writable folder");
}

/// A game folder with a square field of 160 slabs and 96 humans, `scale` times over.
fn town(scale: usize) -> tempfile::TempDir {
    let side = (160 * scale).isqrt();
    let centre = |number: usize| [(number % side) as f32 * 50.0, 0.0, (number / side) as f32 * 50.0];
    let slab = |[x, _, z]: [f32; 3]| Block::cuboid([x - 25.0, -10.0, z - 25.0], [x + 25.0, 0.0, z + 25.0], 0);
    let blocks = (0..160 * scale).map(centre).map(slab).collect();
    let teams = [0, 1].map(|team| Point::new(kind::HUMAN_INFO, 1, team, 10 + team));
    let humans = (0..96 * scale).map(|number| {
        Point::new(kind::HUMAN, 10 + (number % 2) as i8, 0, i8::from(number > 0)).at(centre(number), 0.0)
    });
    let points = teams.into_iter().chain(humans).collect();

    let game = tempfile::tempdir().expect("a temporary folder");
    write(game.path(), "town.mif", DESCRIPTION);
    write(game.path(), "map.bd1", bd1::write(&BlockFile { blocks, ..BlockFile::default() }).expect("a map"));
    write(
        game.path(),
        "points.pd1",
        pd1::write(&PointFile { points, trailing: Vec::new() }).expect("points"),
    );
    game
}

#[divan::bench(args = SCALES, sample_count = 20)]
fn load_and_spawn(bencher: Bencher, scale: usize) {
    let game = town(scale);
    let (library, path) = (library(game.path()), game.path().join("addon/town.mif"));
    bencher
        .bench(|| World::new(&library.load(&path).expect("a mission").scenario(), Setup::default()).is_ok());
}

#[divan::bench(args = SCALES, sample_count = 20)]
fn lint(bencher: Bencher, scale: usize) {
    let game = town(scale);
    let mission = library(game.path()).load("Town").expect("a mission");
    bencher.bench(|| check::lint(&mission));
}

/// The town at ten times the size, with so many each of zones, triggers, groups and lamps.
fn furnished(count: usize) -> tempfile::TempDir {
    let one_of_each = |number: usize| {
        let (x, z) = (number % 40 * 50, number / 40 * 50);
        format!(
            "[zone.z{number}]\nposition = [{x}, 20, {z}]\nsize = [40, 40, 40]\n\
             [group.g{number}]\nblocks = [{number}]\nslide = [0, 9, 0]\n\
             [[lamp]]\nposition = [{x}, 30, {z}]\n\
             [[trigger]]\nwhen = {{ enter = \"z{number}\" }}\ndo = {{ open = \"g{number}\" }}\n"
        )
    };
    let game = town(10);
    write(game.path(), "town.toml", (0..count).map(one_of_each).collect::<String>());
    game
}

#[divan::bench(args = [25, 250], sample_count = 20)]
fn load_and_spawn_with_a_sidecar(bencher: Bencher, count: usize) {
    let game = furnished(count);
    let (library, path) = (library(game.path()), game.path().join("addon/town.mif"));
    let load = || library.load(&path).expect("a mission").scenario();
    bencher.bench(|| World::new(&load(), Setup::default()).expect("sound logic"));
}

#[divan::bench(args = [25, 250], sample_count = 20)]
fn lint_with_a_sidecar(bencher: Bencher, count: usize) {
    let game = furnished(count);
    let mission = library(game.path()).load("Town").expect("a mission");
    bencher.bench(|| check::lint(&mission));
}

#[divan::bench(args = SCALES, sample_count = 3)]
fn convert_the_map_to_toml(bencher: Bencher, scale: usize) {
    let game = town(scale);
    let (library, map) = (library(game.path()), game.path().join("addon/map.bd1"));
    bencher.bench(|| convert(&library, &map, Path::new("map.toml")).expect("a sound map"));
}

#[divan::bench(args = [500, 5000], sample_count = 10)]
fn list_add_ons(bencher: Bencher, count: usize) {
    let game = tempfile::tempdir().expect("a temporary folder");
    (0..count).for_each(|number| write(game.path(), &format!("{number}.mif"), DESCRIPTION));
    bencher.bench(|| library(game.path()).missions());
}

//! What damage to a whole mission seldom reaches: the parts of an archive behind its checksums, the keys of a
//! sidecar, and a model's materials.

#[path = "../../../formats/tests/formats/mutation.rs"]
mod mutation;

use std::cell::RefCell;
use std::sync::Arc;

use oxops_content::{Layers, LibraryOptions, Sidecar, check};
use oxops_port::files::MemoryFiles;
use oxops_sim::{Inputs, Setup, World};

use self::mutation::fuzz;
use crate::archives::{fixture, lzh_entry};
use crate::support::*;

/// Whether an archive opens, and gives that file.
fn unpacks(archive: Vec<u8>, path: &str) -> bool {
    let options = LibraryOptions { mods: vec!["m.zip".into()], ..LibraryOptions::default() };
    with_options(&[file("m.zip", archive)], options).is_ok_and(|library| library.layers().read(path).is_ok())
}

#[test]
fn fuzz_zips() {
    let seeds = ["lzma.zip", "deflate64.zip", "bzip2.zip"].map(|name| {
        let mut whole = zip::ZipArchive::new(std::io::Cursor::new(fixture(name).remove(0).1)).unwrap();
        let mut one = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        one.raw_copy_file(whole.by_name("addon/yard.mif").unwrap()).unwrap();
        one.finish().unwrap().into_inner()
    });
    fuzz(&seeds, |bytes| unpacks(bytes.into(), "addon/yard.mif"));
}

#[test]
fn fuzz_tables_of_7z() {
    const START_BYTES: usize = 32;
    let archive = fixture("separate.7z").remove(0).1;
    let offset = *archive[12..].first_chunk().unwrap();
    let (streams, table) = archive[START_BYTES..].split_at(u64::from_le_bytes(offset) as usize);
    let checksum = |bytes: &[u8]| crc32fast::hash(bytes).to_le_bytes();
    fuzz(&[table.into()], |table| {
        let place = [&offset[..], &(table.len() as u64).to_le_bytes(), &checksum(table)].concat();
        unpacks([&archive[..8], &checksum(&place), &place, streams, table].concat(), "addon/yard.mif")
    });
}

#[test]
fn fuzz_methods_of_lzh() {
    const METHODS: [&[u8; 5]; 7] = [b"-lh0-", b"-lh1-", b"-lh4-", b"-lh5-", b"-lh7-", b"-lzs-", b"-lz5-"];
    // The first file in it, as `-lh5-` packs it. To the other methods it is noise.
    let packed = &include_bytes!("../../../../tests/inputs/archives/dock.lzh")[0x93..][..0x4c];
    let seeds: Vec<_> = (0..METHODS.len()).map(|method| [&[method as u8], packed].concat()).collect();
    fuzz(&seeds, |bytes| {
        let Some((&method, packed)) = bytes.split_first() else { return false };
        unpacks(lzh_entry("a", METHODS[usize::from(method) % METHODS.len()], packed.len(), packed), "a")
    });
}

#[test]
fn fuzz_sidecars() {
    let seeds = [
        "[group.g]\nblocks=[1]\nslide=[0,30,0]\nturn=90\nseconds=0.1\nopen_after=0\nclose_after=0.1\nhp=5",
        "sun={yaw=12,pitch=20}\nfog={start=10,end=500}\nlamp=[{position=[0,38,40],reach=80}]",
        "variable={v=3}\n[[trigger]]\nwhen='start'\ndo=[{add='v',amount=-1},{wait=0.05},{text='$v'}]",
        "[[trigger]]\nwhen='start'\ndo={spawn_human=2,at=[0,10,40],count=2}",
        "[[trigger]]\nwhen='start'\ndo={scene='s',shots=[{from=[0,50,0],look={human=1},seconds=0.1}]}",
    ];
    let mission =
        [file("m.mif", mif("m", "")), file("map.bd1", map(2, "")), file("points.pd1", points(duel()))];
    let plays = |sidecar: &[u8]| {
        let load = |_| bare(&[mission.concat(), file("m.toml", sidecar)]).load("m.mif").ok();
        let Some(mission) = Sidecar::read("", sidecar).ok().and_then(load) else { return false };
        check::lint(&mission);
        let world = World::new(&mission.scenario(), Setup::default());
        world.map(|mut world| (0..4).for_each(|_| world.step(&Inputs::default()))).is_ok()
    };
    seeds.iter().for_each(|seed| assert!(plays(seed.as_bytes()), "{seed}"));
    fuzz(&seeds.map(Vec::from), plays);

    // Few of those are still TOML. So each number in turn is damaged alone, too.
    let is_digit = |it: char| it.is_ascii_digit() || matches!(it, '.' | '-');
    let starts = move |seed: &'static str| {
        let marks = seed.match_indices(['=', '[', ',']).map(move |(at, _)| seed.split_at(at + 1));
        marks.filter(move |(_, rest)| rest.starts_with(is_digit))
    };
    let places = RefCell::new(seeds.into_iter().flat_map(starts).cycle());
    fuzz(&["1", "-9", "7e5"].map(Vec::from), |number| {
        let (before, rest) = places.borrow_mut().next().unwrap();
        plays(&[before.as_bytes(), number, rest.trim_start_matches(is_digit).as_bytes()].concat())
    });
}

#[test]
fn fuzz_materials() {
    let model = "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3";
    fuzz(&[b"newmtl a\nKd 0.8 0.1 1\nd 0.5\nmap_Kd -s 1 1 1 b.png\nnewmtl b\nKd 1".into()], |library| {
        let files = MemoryFiles::from_iter([("a.obj", model.as_bytes()), ("a.mtl", library)]);
        Layers::default().with_top(Arc::new(files)).read_model("a.obj").is_ok()
    });
}

//! Add-ons straight from an archive.

use std::io::Cursor;

use oxops_content::LibraryOptions;
use oxops_formats::text::Encoding;
use oxops_port::files::FileError;
use zip::write::SimpleFileOptions;

use crate::support::*;

#[test]
fn every_usual_layout_plays() {
    let without_addon =
        |top: &str| [file(&format!("{top}m.mif"), mif("m", r"addon\m\")), yard(&format!("{top}m"))].concat();
    let backslashed =
        add_on("", "m").into_iter().map(|(path, bytes)| (path.replace('/', r"\"), bytes)).collect();
    for tree in
        [add_on("", "m"), add_on("m v1.2/", "m"), without_addon(""), without_addon("top/"), backslashed]
    {
        let mission = bare(&[file("drop/M.ZIP", zip(&tree))]).load("drop/M.ZIP").unwrap();
        assert_eq!((mission.points.points.len(), mission.problems), (4, vec![]));
    }
}

#[test]
fn names_are_shift_jis_unless_marked_as_utf8() {
    let in_folder =
        |folder: &str| zip(&[file("addon/m.mif", mif("m", r"addon\能表\")), yard(folder)].concat());
    let shift_jis = patched(in_folder("addon/@@@@"), b"@@@@", b"\x94\x5c\x95\x5c");
    for archive in [shift_jis, in_folder("addon/能表")] {
        assert_eq!(bare(&[file("m.zip", archive)]).load("m.zip").unwrap().blocks.blocks.len(), 1);
    }
}

#[test]
fn utf8_names_need_no_mark_unless_another_encoding_is_named() {
    let description = "\u{feff}m\nm\naddon/表/map.bd1\naddon/表/points.pd1";
    let archive = zip(&[file("addon/m.mif", description), yard("addon/@@@")].concat());
    let machine = [file("m.zip", patched(archive, b"@@@", "表".as_bytes()))];
    assert_eq!(bare(&machine).load("m.zip").unwrap().problems, []);
    let options = LibraryOptions { encoding: Some(Encoding::SHIFT_JIS), ..LibraryOptions::default() };
    let library = with_options(&machine, options).unwrap();
    assert_refused(&library, "m.zip", &["m.zip are not marked as UTF-8", "Shift_JIS", "files.encoding"]);
}

/// An archive that 7-Zip made, as `fixtures/archives/README.md` says.
pub(crate) fn fixture(name: &str) -> Tree {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/archives");
    file(name, std::fs::read(folder.join(name)).unwrap())
}

/// A file of an LZH archive with the oldest header, whose name is Shift-JIS with `\`. Its checksum is that of `bytes`.
pub(crate) fn lzh_entry(path: &str, method: &[u8; 5], size: usize, bytes: &[u8]) -> Vec<u8> {
    let name = Encoding::SHIFT_JIS.encode(&path.replace('/', r"\")).unwrap();
    let [packed, size] = [bytes.len(), size].map(|size| (size as u32).to_le_bytes());
    let mut crc = delharc::crc::Crc16::default();
    crc.digest(bytes);
    let fields = [0, 0, 0, 0, 0x20, 0, name.len() as u8];
    let header = [method, &packed[..], &size, &fields, &name, &crc.sum16().to_le_bytes()].concat();
    let sum = header.iter().fold(0, |sum: u8, &byte| sum.wrapping_add(byte));
    [&[header.len() as u8, sum], &header[..], bytes].concat()
}

/// An LZH archive of stored files.
fn lzh(tree: &Tree) -> Vec<u8> {
    let method = |path: &str| if path.contains('|') { b"-lhd-" } else { b"-lh0-" };
    tree.iter()
        .flat_map(|(path, bytes)| lzh_entry(path, method(path), bytes.len(), bytes))
        .chain([0])
        .collect()
}

#[test]
fn every_method_gives_the_same_files_and_no_link() {
    let noise: Vec<u8> = (0..70_000_u32).map(|at| (at * at.isqrt() / 7 % 4) as u8).collect();
    for name in [
        "bzip2.zip",
        "deflate64.zip",
        "lzma.zip",
        "solid.7z",
        "separate.7z",
        "ppmd.7z",
        "bzip2.7z",
        "delta.7z",
    ] {
        let mission = bare(&[fixture(name)]).load(name).unwrap();
        assert_eq!((mission.points.points.len(), &mission.problems[..]), (4, &[][..]), "{name}");
        assert!(mission.layers.read("addon/表/noise.bin").unwrap() == noise, "{name}");
        assert_eq!(mission.layers.read("addon/表/empty.txt"), Ok(Vec::new()), "{name}");
        assert_eq!(mission.layers.read("addon/link.txt"), Err(FileError::NotFound), "{name}");
    }
}

#[test]
fn an_lzh_has_japanese_names_and_neither_links_nor_a_way_out() {
    let strays = [file("../up.txt", "up"), file("link.txt|secret.txt", "")].concat();
    let archive = lzh(&[file("addon/m.mif", mif("m", r"addon\能表\")), yard("addon/能表"), strays].concat());
    let mission = bare(&[file("m.LZH", archive.clone())]).load("m.LZH").unwrap();
    assert_eq!((mission.points.points.len(), mission.problems), (4, vec![]));
    for path in ["up.txt", "../up.txt", "link.txt", "link.txt|secret.txt"] {
        assert!(mission.layers.read(path).is_err(), "{path}");
    }
    for damaged in [patched(archive.clone(), b"Go.", b"No."), archive[..archive.len() / 2].to_vec()] {
        assert_refused(&bare(&[file("m.lzh", damaged)]), "m.lzh", &["m.lzh", "damaged"]);
    }
}

#[test]
fn any_archive_can_be_a_mod_and_be_reached_into() {
    let machine =
        [fixture("solid.7z"), file("m.lha", lzh(&add_on("top/", "m"))), file("folder.tar/a.txt", "a")];
    let mods = ["solid.7z", "m.lha", "folder.tar"].map(Into::into).into();
    let library = with_options(&machine, LibraryOptions { mods, ..LibraryOptions::default() }).unwrap();
    let ids: Vec<_> =
        library.missions().into_iter().map(|entry| library.load(entry.id).unwrap().id).collect();
    assert_eq!(ids, ["/m.lha/top/addon/m.mif", "/solid.7z/addon/yard.mif"]);
    assert_eq!(library.layers().read("a.txt").unwrap(), b"a");
}

#[test]
fn what_cannot_be_opened_is_listed_with_unpack_this() {
    let cases = [
        (file("raid.RAR", "Rar!"), "not .rar"),
        (file("cut.7z", &fixture("solid.7z")[0].1[..200]), "cut short"),
        (file("split.7z.001", &fixture("solid.7z")[0].1[..200]), "split into parts"),
        (file("nested.zip", zip(&fixture("solid.7z"))), "other archives"),
        (fixture("password.zip"), "password"),
        (fixture("password.7z"), "password"),
        (fixture("hidden-names.7z"), "password"),
        (fixture("deep.7z"), "solid block"),
    ];
    for (archive, cause) in cases {
        let (name, bytes) = &archive[0];
        let library = installed(&[file(&format!("game/addon/{name}"), bytes.clone())], &[]);
        let [entry] = &library.missions()[..] else { panic!("{name} is not listed once") };
        assert!(entry.name == *name && entry.needs_unpacking && entry.title.starts_with("unpack this"));
        assert_refused(&library, &entry.id, &[name, cause, "unpack this"]);
    }
    let library =
        installed(&[file("game/addon/m.rar", ""), file("game/addon/m.mif", mif("z", "")), yard("game")], &[]);
    assert_eq!(library.load("m").unwrap().problems, []);
}

#[test]
fn a_7z_cannot_claim_an_endless_table_of_contents() {
    let lzma = [0x23, 3, 1, 1, 5, 0x5d, 0, 0x10, 0, 0];
    let table =
        [&[0x17, 6, 0, 1, 9, 0, 0, 7, 0x0b, 1, 0, 1][..], &lzma, &[0x0c, 0xe1, 0, 0, 0, 0, 0]].concat();
    let start = [&b"7z\xbc\xaf\x27\x1c\0\x04"[..], &[0; 12], &(table.len() as u64).to_le_bytes(), &[0; 4]];
    let library = bare(&[file("m.7z", [start.concat(), table].concat())]);
    assert_refused(&library, "m.7z", &["table of contents", "limit"]);
}

#[test]
fn one_of_several_missions_is_picked_by_its_path() {
    let library = bare(&[file("pack.zip", zip(&[add_on("", "b"), add_on("", "a")].concat()))]);
    let first = library.load("pack.zip").unwrap();
    assert_eq!(first.description.short_name, "a");
    assert!(texts(&first.problems)[0].contains("/pack.zip/addon/b.mif"));
    assert_eq!(library.load("pack.zip/addon/B.mif").unwrap().description.short_name, "b");
    assert_refused(&library, "pack.zip/addon/c.mif", &["c.mif", "no such file"]);
}

#[test]
fn a_useless_archive_is_refused_with_the_reason() {
    assert_refused(&bare(&[file("m.zip", "Rar!")]), "m.zip", &["m.zip", "cannot be read"]);
    assert_refused(&bare(&[file("m.zip", zip(&file("readme.txt", "")))]), "m.zip", &["m.zip", "no .mif"]);
}

#[test]
fn a_stated_size_is_neither_exceeded_nor_trusted() {
    const SIZE: u32 = 0x0012_3456;
    let archive = zip(&[add_on("", "m"), file("big.bmp", vec![0; SIZE as usize])].concat());
    let read_as = |stated: u32| {
        let archive = patched(archive.clone(), &SIZE.to_le_bytes(), &stated.to_le_bytes());
        bare(&[file("m.zip", archive)]).load("m.zip").unwrap().layers.read("big.bmp").map(|bytes| bytes.len())
    };
    assert_eq!(read_as(SIZE), Ok(SIZE as usize));
    assert!(matches!(read_as(4_000_000_000), Err(FileError::TooLarge { .. })));
    assert!(matches!(read_as(100), Err(FileError::Other(_))));
}

#[test]
fn links_and_climbing_names_are_left_out() {
    let archive = zip(&[add_on("", "m"), file("../up.txt", "up")].concat());
    let mut writer = zip::ZipWriter::new_append(Cursor::new(archive)).unwrap();
    writer.add_symlink("link.txt", "../secret.txt", SimpleFileOptions::default()).unwrap();
    let library =
        bare(&[file("drop/m.zip", writer.finish().unwrap().into_inner()), file("drop/secret.txt", "no")]);
    let layers = library.load("drop/m.zip").unwrap().layers;
    for path in ["link.txt", "up.txt", "../up.txt", "secret.txt", "../secret.txt"] {
        assert!(layers.read(path).is_err(), "{path}");
    }
}

#[test]
fn an_archive_is_known_by_its_content() {
    for name in ["m.rar", "m.7z", "m.zip.001"] {
        assert_eq!(bare(&[file(name, zip(&add_on("", "m")))]).load(name).unwrap().problems, [], "{name}");
    }
}

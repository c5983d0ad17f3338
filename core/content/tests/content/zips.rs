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
fn utf8_names_without_their_mark_are_explained() {
    let description = "\u{feff}m\nm\naddon/表/map.bd1\naddon/表/points.pd1";
    let archive = zip(&[file("addon/m.mif", description), yard("addon/@@@")].concat());
    let machine = [file("m.zip", patched(archive, b"@@@", "表".as_bytes()))];
    assert_refused(&bare(&machine), "m.zip", &["m.zip are not marked as UTF-8", "set files.encoding"]);
    let options = LibraryOptions { encoding: Some(Encoding::UTF_8), ..LibraryOptions::default() };
    assert_eq!(with_options(&machine, options).unwrap().load("m.zip").unwrap().problems, []);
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

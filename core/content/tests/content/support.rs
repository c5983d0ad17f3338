//! Small missions, and a machine to put them on.

use std::io::{Cursor, Write};
use std::sync::Arc;

use oxops_content::{Library, LibraryOptions, Problem};
use oxops_formats::bd1::{self, Block, BlockFile, TextureName};
use oxops_formats::pd1::{self, Point, PointFile, kind};
use oxops_formats::text::Encoding;
use oxops_port::files::MemoryFiles;
use zip::write::SimpleFileOptions;

pub(crate) type Tree = Vec<(String, Vec<u8>)>;

pub(crate) const FLOOR: Block = Block::cuboid([-200.0, -10.0, -200.0], [200.0, 0.0, 200.0], 0);

/// A player and an enemy, both armed, as points 2 and 3 with ids 0 and 1.
pub(crate) fn duel() -> Vec<Point> {
    vec![
        Point::new(kind::HUMAN_INFO, 1, 0, 100),
        Point::new(kind::HUMAN_INFO, 1, 1, 101),
        Point::new(kind::HUMAN, 100, 0, 0),
        Point::new(kind::HUMAN, 101, 0, 1).at([0.0, 0.0, 100.0], 0.0),
    ]
}

pub(crate) fn file(path: &str, bytes: impl Into<Vec<u8>>) -> Tree {
    vec![(path.to_owned(), bytes.into())]
}

/// A floor, `blocks` times over, with a texture's name in slot 0.
pub(crate) fn map(blocks: usize, texture: &str) -> Vec<u8> {
    let mut file = BlockFile { blocks: vec![FLOOR; blocks], ..BlockFile::default() };
    file.textures[0] = TextureName::new(texture, Encoding::SHIFT_JIS).unwrap();
    bd1::write(&file).unwrap()
}

pub(crate) fn points(points: Vec<Point>) -> Vec<u8> {
    pd1::write(&PointFile { points, trailing: Vec::new() }).unwrap()
}

/// A description whose map and points are in `folder`, as its author would write that.
pub(crate) fn mif(name: &str, folder: &str) -> Vec<u8> {
    let text = format!(
        "{name}\r\n{name} title\r\n{folder}map.bd1\r\n{folder}points.pd1\r\n1\r\n0\r\n!\r\n!\r\n!\r\nGo."
    );
    Encoding::SHIFT_JIS.encode(&text).unwrap()
}

/// The map and points of a duel, in a folder.
pub(crate) fn yard(folder: &str) -> Tree {
    [file(&format!("{folder}/map.bd1"), map(1, "")), file(&format!("{folder}/points.pd1"), points(duel()))]
        .concat()
}

/// An add-on laid out in the usual way under a game folder, which ends in `/` or is empty.
pub(crate) fn add_on(game: &str, name: &str) -> Tree {
    let description = file(&format!("{game}addon/{name}.mif"), mif(name, &format!(r".\addon\{name}\")));
    [description, yard(&format!("{game}addon/{name}"))].concat()
}

pub(crate) fn zip(tree: &Tree) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in tree {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Replaces every run of bytes with another of the same length.
pub(crate) fn patched(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let starts: Vec<_> = (0..bytes.len()).filter(|&start| bytes[start..].starts_with(old)).collect();
    assert!(!starts.is_empty());
    for start in starts {
        bytes[start..start + old.len()].copy_from_slice(new);
    }
    bytes
}

pub(crate) fn with_options(trees: &[Tree], options: LibraryOptions) -> Result<Library, Problem> {
    Library::new(Arc::new(MemoryFiles::from_iter(trees.concat())), options)
}

/// A machine with these files, and no game folder or free pack.
pub(crate) fn bare(trees: &[Tree]) -> Library {
    with_options(trees, LibraryOptions::default()).unwrap()
}

/// A machine with these files, whose game folder is `game`, and with this free pack.
pub(crate) fn installed(trees: &[Tree], pack: &[Tree]) -> Library {
    let options = LibraryOptions {
        free_pack: zip(&pack.concat()).leak(),
        game_folder: Some("game".into()),
        ..LibraryOptions::default()
    };
    with_options(trees, options).unwrap()
}

pub(crate) fn texts(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(Problem::to_string).collect()
}

/// Asserts that a mission is refused with a message that holds all these words.
#[track_caller]
pub(crate) fn assert_refused(library: &Library, mission: &str, words: &[&str]) {
    let message = library.load(mission).expect_err("a refusal").to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}

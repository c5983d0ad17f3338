//! Everything that the engine can ask for is there, and the same every time.

use std::io::{Cursor, Read};

use oxops_tables::Tables;

use crate::{PACK, cycle, file, model, picture};

/// What the engine names itself, rather than through a table.
fn fixed_paths() -> Vec<String> {
    let groups = [
        ("data/", "blood mflash smoke yakkyou scope title char", ".dds"),
        ("data/briefing/", "np", ".bmp"),
        ("data/model/", "leg arm00 arm01 arm02", ".x"),
        ("data/sky/", "sky", ".x"),
        ("data/sky/", "sky1 sky2 sky3 sky4 sky5", ".bmp"),
        ("data/sound/", "bang bang1 bang2 bang3 bang4 bang5 ka cco hit1 hit2 hit3 hyu can dan", ".wav"),
    ];
    let paths = groups.into_iter().flat_map(|(folder, names, extension)| {
        names.split(' ').map(move |name| format!("{folder}{name}{extension}"))
    });
    paths.chain(cycle("walk", 4)).chain(cycle("run", 6)).collect()
}

#[test]
fn every_path_that_the_engine_or_its_tables_name_is_there_and_parses() {
    let (tables, fixed) = (Tables::builtin(), fixed_paths());
    let mut paths: Vec<&String> = fixed.iter().collect();
    paths.extend(tables.weapons.iter().flat_map(|row| [&row.model, &row.texture, &row.sound]));
    paths.extend(tables.props.iter().flat_map(|row| [&row.model, &row.texture, &row.sound]));
    paths.extend(tables.bullets.iter().flat_map(|row| [&row.model, &row.texture]));
    paths.extend(tables.human_bodies.iter().map(|row| &row.model));
    paths.extend(tables.human_textures.iter().map(|row| &row.path));
    for path in paths.into_iter().filter(|path| !path.is_empty()) {
        let size = match path.rsplit('.').next() {
            Some("x") => model(path).triangles.len(),
            Some("wav") => hound::WavReader::new(file(path)).expect(path).len() as usize,
            _ => picture(path).pixels().len(),
        };
        assert!(size > 8, "{path} is all but empty");
    }
}

#[test]
fn the_archive_holds_the_same_bytes_every_time_and_is_small_enough_to_embed() {
    let archive = oxops_assets::archive();
    assert!(archive.len() < 14 << 20, "{} bytes", archive.len());

    let mut zip = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    assert_eq!(zip.len(), PACK.files().count());
    for (path, expected) in PACK.files() {
        let (mut entry, mut bytes) = (zip.by_name(path).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        assert!(bytes == expected, "{path} came out differently the second time");
        assert_eq!(entry.last_modified(), Some(zip::DateTime::default()), "{path} carries a date");
    }
}

//! Japanese and Korean file names, as different systems unpack them.

use oxops_content::LibraryOptions;
use oxops_formats::text::Encoding;

use crate::support::*;

const KOREAN_SETTINGS: &str = "[Game]\r\nLanguage = 1\r\n";

fn description(folder: &str, encoding: Encoding) -> Vec<u8> {
    encoding.encode(&format!("m\nm\naddon\\{folder}\\map.bd1\naddon\\{folder}\\points.pd1")).unwrap()
}

#[test]
fn a_name_is_found_however_its_characters_were_converted() {
    for (written, unpacked) in [("ガ", "カ\u{3099}"), ("1\u{ff5e}2", "1\u{301c}2")] {
        let mission = file("addon/m.mif", description(written, Encoding::SHIFT_JIS));
        assert_eq!(
            bare(&[mission, yard(&format!("addon/{unpacked}"))]).load("addon/m.mif").unwrap().problems,
            []
        );
    }
}

#[test]
fn a_zipped_game_folder_says_what_its_own_names_are_in() {
    let tree = [
        file("top/config-openxops.ini", KOREAN_SETTINGS),
        file("top/addon/m.mif", description("겨울", Encoding::KOREAN)),
        yard("top/addon/@@@@"),
    ];
    let archive = patched(zip(&tree.concat()), b"@@@@", &Encoding::KOREAN.encode("겨울").unwrap());
    assert_eq!(bare(&[file("m.zip", archive)]).load("m.zip").unwrap().problems, []);
}

#[test]
fn a_korean_player_gets_korean_text_and_names() {
    let korean = |text| Encoding::KOREAN.encode(text).unwrap();
    let tree = [
        file("addon/m.mif", korean("겨울 초소\n\naddon/겨울/map.bd1\naddon/겨울/points.pd1")),
        file("addon/@@@@/map.bd1", patched(map(1, "##.bmp"), b"##", &korean("눈"))),
        file("addon/@@@@/points.pd1", points(duel())),
        file("addon/@@@@/points.msg", "눈보라"),
    ];
    let machine = [
        file("game/addon/m.zip", patched(zip(&tree.concat()), b"@@@@", &korean("겨울"))),
        file("game/config-openxops.ini", "[Game]\nLanguage = 0"),
    ];
    for (language, is_korean) in [("ko", true), ("ko-KR", true), ("ko_KR.UTF-8", true), ("kok-IN", false)] {
        let options = LibraryOptions { language: language.into(), ..LibraryOptions::default() };
        let mission = with_options(&machine, options).unwrap().load("game/addon/m.zip");
        let texts = mission.ok().map(|it| {
            [&it.description.short_name, &it.messages[0], it.textures[0].as_ref().unwrap()].map(String::clone)
        });
        assert_eq!(
            texts.is_some_and(|texts| texts == ["겨울 초소", "눈보라", "addon/겨울/눈.bmp"]),
            is_korean,
            "{language}"
        );
    }
}

#[test]
fn a_path_in_another_encoding_is_refused_with_the_cause() {
    let machine =
        [file("addon/m.mif", description("ああ\u{3000}", Encoding::UTF_8)), yard("addon/ああ\u{3000}")];
    assert_eq!(bare(&machine).load("addon/m.mif").unwrap().problems, []);
    let options = LibraryOptions { encoding: Some(Encoding::SHIFT_JIS), ..LibraryOptions::default() };
    let library = with_options(&machine, options).unwrap();
    assert_refused(&library, "addon/m.mif", &["map.bd1", "m.mif", "files.encoding"]);
    let text = String::from_utf8(mif("m", "")).unwrap();
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(&bare(&[file("m.mif", wide)]), "m.mif", &["m.mif", "byte-order mark"]);
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_were_unpacked_as_raw_bytes_are_listed_and_played() {
    use std::os::unix::ffi::OsStrExt;

    use oxops_content::Library;

    for (name, encoding, settings) in
        [("表ソ", Encoding::SHIFT_JIS, ""), ("겨울", Encoding::KOREAN, KOREAN_SETTINGS)]
    {
        let game = tempfile::tempdir().unwrap();
        let on_disk =
            |path: &str| game.path().join(std::ffi::OsStr::from_bytes(&encoding.encode(path).unwrap()));
        let mif = format!("addon/{name}.mif");
        let tree = [
            file(&mif, description(name, encoding)),
            yard(&format!("addon/{name}")),
            file("config-openxops.ini", settings),
        ];
        std::fs::create_dir_all(on_disk(&format!("addon/{name}"))).unwrap();
        tree.concat().iter().for_each(|(path, bytes)| std::fs::write(on_disk(path), bytes).unwrap());
        let library = |game_folder| {
            let options = LibraryOptions { game_folder, ..LibraryOptions::default() };
            Library::new(std::sync::Arc::new(oxops_backend_std::Disk), options).unwrap()
        };
        let by_path = library(None).load(on_disk(&mif)).unwrap();
        let by_name = library(Some(game.path().into())).load("m").unwrap();
        assert_eq!((by_path.problems, by_name.problems, by_path.id), (vec![], vec![], by_name.id));
    }
}

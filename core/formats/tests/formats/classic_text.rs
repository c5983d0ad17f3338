//! The text formats, as people really save them.

use oxops_formats::mif::{self, MissionFile};
use oxops_formats::msg::{self, MessageFile};
use oxops_formats::text::{Decoding, Encoding, Source};
use oxops_formats::{briefing, grid, prop_file};

use crate::{input, refusal};

const SHIFT_JIS: Encoding = Encoding::SHIFT_JIS;
const RAID: &str = "夜\nNight raid\n.\\addon\\表\\map.bd1\naddon/p.pd1\n3\n2\n!\nphoto.bmp\n!\nGo.\n\n機能\n";

fn encoded(text: &str) -> Vec<u8> {
    SHIFT_JIS.encode(text).unwrap()
}

fn raid() -> MissionFile {
    MissionFile {
        long_name: "Night raid".into(),
        sky: 3,
        dark: true,
        pictures: [Some("photo.bmp".into()), None],
        briefing: "Go.\n\n機能".into(),
        ..MissionFile::new("夜", ".\\addon\\表\\map.bd1", "addon/p.pd1")
    }
}

fn warnings(source: &Source) -> String {
    source.warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_description_says_the_same_however_it_was_saved() {
    let marked = format!("\u{feff}{RAID}");
    for bytes in [
        encoded(RAID),
        encoded(RAID.trim_end()),
        encoded(&RAID.replace('\n', "\r\n")),
        encoded(&RAID.replace('\n', "\r")),
        encoded(&RAID.replace('\n', "\r\r\n")),
        encoded(&format!("\n \n{RAID}\n\n")),
        encoded(&format!("{RAID}\x1ajunk")),
        encoded(
            &RAID.replace(".bd1", ".bd1\u{3000}").replace("addon/", " addon/").replace("\n3", "\n\t3 (dusk)"),
        ),
        encoded(&RAID.replacen('!', "", 1).replace('!', "! ")),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        let mut file = mif::read(&bytes, SHIFT_JIS).unwrap();
        assert_eq!((&file, warnings(&file.source)), (&raid(), String::new()), "{}", bytes.escape_ascii());
        assert_eq!(mif::write(&file).unwrap(), bytes);
        file.briefing += "\nMore.";
        file.prop_file = Some("tent.txt".into());
        assert_eq!(mif::read(&mif::write(&file).unwrap(), SHIFT_JIS).unwrap(), file);
    }
}

#[test]
fn a_new_description_is_what_the_game_expects() {
    assert_eq!(mif::write(&raid()).unwrap(), encoded(&RAID.replace('\n', "\r\n")));
}

#[test]
fn an_edit_touches_only_its_line() {
    let before = RAID.replace("\n3\n", "\n 3 dusk\n");
    let mut file = mif::read(&encoded(&before), SHIFT_JIS).unwrap();
    file.extra_collision = true;
    assert_eq!(mif::write(&file).unwrap(), encoded(&before.replace("\n2\n", "\n3\n")));
}

#[test]
fn text_that_does_not_fit_is_refused_not_mangled() {
    let mut file = MissionFile { short_name: "겨울".into(), ..raid() };
    assert_eq!(refusal(mif::write(&file)), "the character '겨' cannot be written in Shift_JIS");
    file.source = Source::new(Encoding::UTF_8);
    assert_eq!(mif::read(&mif::write(&file).unwrap(), SHIFT_JIS).unwrap(), file);
    file.long_name = "two\nlines".into();
    assert!(refusal(mif::write(&file)).contains("'\\n'"));
}

#[test]
fn text_that_does_not_decode_loads_with_a_warning() {
    let bytes = input("missions/utf8-unmarked/addon/mission.mif");
    assert!(warnings(&mif::read(&bytes, SHIFT_JIS).unwrap().source).contains("set files.encoding"));
    assert_eq!(warnings(&mif::read(&bytes, Encoding::for_label("UTF8").unwrap()).unwrap().source), "");
}

#[test]
fn options_must_be_exact() {
    let file = mif::read(&encoded(&RAID.replace("\n2\n", "\n3 \n")), SHIFT_JIS).unwrap();
    assert!(!file.dark && !file.extra_collision);
    assert!(warnings(&file.source).starts_with("line 6: the options \"3 \" are ignored"));
}

#[test]
fn shifted_lines_are_named() {
    let message = refusal(mif::read(&encoded(&RAID.replace('\n', "\n\n")), SHIFT_JIS));
    assert!(message.starts_with("line 3: expected the block file (it is on line 5"), "{message}");
    assert!(refusal(mif::read(&vec![b'\n'; (1 << 20) + 1], SHIFT_JIS)).contains("the limit"));
}

#[test]
fn a_briefing_has_room_for_seventeen_lines_of_48_bytes() {
    let lines = |count: usize, line: &str| vec![line; count].join("\n");
    let (full, long) = ("夜".repeat(24), "x".repeat(49));
    assert_eq!(briefing::shown(&lines(18, &full)), lines(17, &full));
    assert_eq!(briefing::shown(&lines(12, &long)), lines(9, &long));
    let file = briefing::read(format!("map\n!\n0\n{}", lines(19, "ab")).as_bytes(), SHIFT_JIS).unwrap();
    assert_eq!((&file.pictures, file.sky), (&[Some("map".into()), None], 0));
    assert!(warnings(&file.source).starts_with("line 21: the last 5 bytes"));
}

#[test]
fn a_message_of_72_bytes_takes_two_numbers() {
    let (fits, fills) = ("x".repeat(71), "夜".repeat(36));
    let text = format!("{fits}\r\n{fills}\r\n{fills}!\r\n\r\ntwo\rlines");
    for bytes in [encoded(&text), format!("\u{feff}{text}").into_bytes()] {
        let file = msg::read(&bytes, SHIFT_JIS).unwrap();
        assert_eq!(file.messages()[..8], [&fits, &fills, "", &fills, "!", "", "two\nlines", ""]);
        assert_eq!(file.source.warnings().len(), 2);
    }
    assert_eq!(MessageFile::new(["a"; 20]).messages(), ["a"; 16]);
}

#[test]
fn a_props_numbers_keep_only_their_low_bits() {
    let file = prop_file::read(b"a.x\na.bmp\n-1\n200\na.wav\n300 cm", SHIFT_JIS).unwrap();
    assert_eq!((file.size, file.hp, file.bounce), (127, 72, 44));
    assert!(
        warnings(&file.source).contains("line 4: 200 is out of range for the hit points: it counts as 72")
    );
    assert_eq!(
        refusal(prop_file::read(b"a.x\na.bmp\n1\n2\na.wav\n", SHIFT_JIS)),
        "line 6: expected the prop's bounce, found the end of the file"
    );
}

#[test]
fn a_props_number_that_is_read_only_in_part_is_named() {
    let read =
        |hp: &str| prop_file::read(format!("a.x\n!\n1\n{hp}\n!\n1").as_bytes(), Encoding::UTF_8).unwrap();
    for hp in ["1,000", "1.000", "1 000", "1\u{a0}000", "1'000", "1.5", "1,5 hp", "1e2", "1E+02", "1０"] {
        let file = read(hp);
        assert_eq!(file.hp, 1);
        assert!(
            warnings(&file.source).starts_with("line 4: expected only digits for the hit points"),
            "{hp}"
        );
    }
    for hp in ["1", " +1 ", "1.0", "1,00", "1hp", "1 (at most 127)", "1 // 2 is too many"] {
        assert_eq!((read(hp).hp, warnings(&read(hp).source)), (1, String::new()), "{hp}");
    }
    assert!(warnings(&read("-").source).starts_with("line 4: expected a number"));
}

#[test]
fn unmarked_text_is_read_in_the_encoding_that_it_has() {
    let (japanese, korean) = (Decoding::HintedJapanese, Decoding::HintedKorean);
    for (text, encoding, decoding) in [
        ("大使館", Encoding::UTF_8, japanese),
        ("Café Übung", Encoding::UTF_8, japanese),
        ("겨울 초소", Encoding::UTF_8, korean),
        ("大使館", SHIFT_JIS, japanese),
        ("ﾚﾝｶﾞ工場", SHIFT_JIS, japanese),
        ("겨울 초소", Encoding::KOREAN, korean),
        ("ターゲットを排除せよ。", Encoding::UTF_8, korean),
        ("ASCII", SHIFT_JIS, japanese),
        ("ASCII", Encoding::KOREAN, korean),
    ] {
        let bytes = [encoding.encode(text).unwrap(), b"\r\n\x1a\xff".to_vec()].concat();
        let file = msg::read(&bytes, decoding).unwrap();
        assert_eq!(
            (&*file.lines[0], file.source.encoding(), warnings(&file.source)),
            (text, encoding, "".into())
        );
    }
}

#[test]
fn a_named_encoding_is_not_overruled() {
    assert_eq!(msg::read("Café".as_bytes(), SHIFT_JIS).unwrap().lines, ["Cafﾃｩ"]);
}

fn grid_of(bytes: &[u8]) -> oxops_formats::Result<grid::Grid> {
    grid::read(bytes, Decoding::default())
}

#[test]
fn decimal_commas_do_not_double_a_grids_cells() {
    for text in ["1,0;0,0\n0,0;1,0", "1,00\t0,00\r\n0\t1", "1,0E+00 0,0\n0 1,0", "\"1,0\",\"0,0\"\n0;1"] {
        let grid = grid_of(text.as_bytes()).unwrap();
        assert_eq!(grid.rows(), [[true, false], [false, true]], "{text:?}");
        assert!(grid.warnings()[0].to_string().starts_with("line 1: the commas are read as decimal"));
    }
    for text in ["1,0\n0,1", "1,0;\n0,1;", "1, 0\n0, 1"] {
        let grid = grid_of(text.as_bytes()).unwrap();
        assert_eq!(grid.rows(), [[true, false], [false, true]], "{text:?}");
        assert_eq!(grid.warnings(), []);
    }
}

#[test]
fn a_grid_is_the_same_however_it_is_separated() {
    for text in [
        "110\n001",
        "1.0 1.000e+00 0.0\n0E+00 0 1",
        "1,1,0\r\n0,0,1\r\n,,\r\n",
        "\u{feff}\n1; 1; 0;\n\n0; 0; 1;",
        "\t1\t1\t0\t\t\n\t0\t0\t1",
        "\u{feff}１１０\n０，０、１",
        "１１０\n００１",
        "sep=;\n# a plan, 3 by 2\n1;1;0\n0;0;1",
        " 1  1\t0 \r0 0 1\r",
        "\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"",
    ] {
        let grid = grid_of(text.as_bytes()).unwrap();
        assert_eq!(grid.rows(), [[true, true, false], [false, false, true]], "{text:?}");
        assert_eq!(grid.warnings(), []);
    }
}

#[test]
fn a_doubtful_grid_is_named() {
    let ragged = grid_of(b"111\n\n1\n").unwrap();
    assert_eq!(ragged.rows()[1], [true, false, false]);
    assert!(ragged.warnings()[0].to_string().starts_with("line 3: this row is 1 wide"));
    assert_eq!(refusal(grid_of(b"1,0\n1,10")), "line 2: expected 0 or 1, found \"10\"");
    assert!(grid_of(b"1,1\n#N/A,1").is_err() && grid_of(b"1,01").is_err() && grid_of(b"1,0.5").is_err());
    for blanks in ["1,1,1\n1,,1", "1\t1\n1\t\t1", "1\t1\t\n\t1\t1"] {
        let message = refusal(grid_of(blanks.as_bytes()));
        assert!(message.starts_with("line 2: expected 0 or 1, found an empty cell"), "{message}");
    }
    assert!(refusal(grid::read("１０".as_bytes(), SHIFT_JIS)).contains("use plain digits"));
    assert!(refusal(grid_of(b" \n")).contains("expected rows of 0s and 1s"));
    assert!(refusal(grid_of(&[b'1'; 1025])).contains("too many columns"));
}

#[test]
fn a_sky_or_options_that_count_as_0_are_named() {
    let with = |lines: &str| mif::read(&encoded(&RAID.replace("\n3\n2\n", lines)), SHIFT_JIS).unwrap();
    for slip in ["7", "-1", "night", "３"] {
        let (sky, options) = (with(&format!("\n{slip}\n2\n")), with(&format!("\n3\n{slip}\n")));
        assert!(sky.sky == 0 && warnings(&sky.source).starts_with("line 5: expected a sky"), "{slip}");
        assert!(!options.dark && warnings(&options.source).starts_with("line 6: the options"), "{slip}");
        let official = briefing::read(&encoded(&format!("!\n!\n{slip}\nGo.")), SHIFT_JIS).unwrap();
        assert!(warnings(&official.source).starts_with("line 3: expected a sky"), "{slip}");
    }
    for none in ["0", " 0 ", "", "!"] {
        assert_eq!(warnings(&with(&format!("\n{none}\n{none}\n")).source), "");
    }
}

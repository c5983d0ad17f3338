#[path = "../../formats/tests/formats/mutation.rs"]
mod mutation;

use std::sync::Arc;

use oxops_port::files::MemoryFiles;

use crate::catalogue::{Catalogue, Source};
use crate::{Language, Languages, Locale, Msg, Root, Text};

const ENGLISH: &str = "\
language-name = English
quit = Quit
back = Back
joined = { $name } joined
kills = { $count } { $count ->
    [one] kill
   *[other] kills
}
story-exit = Reach the exit.
error-at = { $place }: { $problem }
place-line = line { $number }
";

fn root<B: Into<Vec<u8>>>(name: &str, files: impl IntoIterator<Item = (&'static str, B)>) -> Root {
    Root::new(Arc::new(MemoryFiles::from_iter(files)), "", name)
}

fn with_mod<B: Into<Vec<u8>>>(files: impl IntoIterator<Item = (&'static str, B)>) -> Languages {
    let built_in = [("languages/en/a.ftl", ENGLISH), ("languages/ko/a.ftl", "quit = 종료\nback = 뒤로")];
    Languages::find([root("mod", files), root("", built_in)])
}

fn french(text: impl Into<Vec<u8>>) -> Locale {
    with_mod([("languages/fr/a.ftl", text)]).locale(&["fr"])
}

/// The warnings, with ids for the words that the English above lacks.
fn told(warnings: &[Text]) -> Vec<String> {
    warnings.iter().map(|warning| french("").format(warning.clone()).replace('\\', "/")).collect()
}

#[test]
fn a_mod_adds_a_language_and_english_fills_its_gaps() {
    let languages = with_mod([("Languages/pt_br/Menu.FTL", "language-name = Português\nquit = Sair")]);
    let named = |tag: &str, name: &str| Language { tag: tag.into(), name: name.into() };
    assert_eq!(languages.list(), [named("en", "English"), named("ko", "ko"), named("pt-BR", "Português")]);
    let locale = languages.locale(&["pt-br"]);
    assert_eq!([Msg("quit"), Msg("back"), Msg("7")].map(|it| locale.say(it)), ["Sair", "Back", "7"]);
    assert_eq!(locale.format(Msg("joined").with("name", Msg("quit"))), "Sair joined");
}

#[test]
fn a_mod_replaces_single_messages_of_any_language() {
    let languages = with_mod([("languages/ko/b.ftl", "quit = 끝"), ("languages/en/b.ftl", "back = Return")]);
    let (korean, english) = (languages.locale(&["ko"]), languages.locale(&["en"]));
    assert_eq!([korean.say(Msg("quit")), korean.say(Msg("back"))], ["끝", "뒤로"]);
    assert_eq!([english.say(Msg("quit")), english.say(Msg("back"))], ["Quit", "Return"]);
}

#[test]
fn the_first_wanted_language_that_there_is_wins() {
    let languages = with_mod([
        ("languages/pt/a.ftl", "quit = Terminar\nback = Voltar"),
        ("languages/pt-BR/a.ftl", "quit = Sair"),
        ("languages/en-GB/a.ftl", "quit = Cheerio"),
    ]);
    for (wanted, tag) in [
        (&["ko_KR.UTF-8"][..], "ko"),
        (&["de-DE", "KO", "en"], "ko"),
        (&["en-US", "ko"], "en"),
        (&["en-GB"], "en-GB"),
        (&["pt-PT"], "pt"),
        (&["und", "", "ko"], "ko"),
        (&["C", "ko"], "en"),
        (&[], "en"),
    ] {
        assert_eq!(languages.locale(wanted).tag(), tag, "{wanted:?}");
    }
    let brazilian = languages.locale(&["pt-BR"]);
    assert_eq!([brazilian.say(Msg("quit")), brazilian.say(Msg("back"))], ["Sair", "Voltar"]);
    assert!(languages.has("ko-KR") && !languages.has("de"));
}

#[test]
fn arguments_stay_text_and_numbers_choose_plurals() {
    let locale = french("kills = { $count ->\n [one] { $count } mort\n *[other] { $count } morts\n}");
    for name in ["{ quit }", "{$name}", "007", "1e3", "-0", "1.50", "12", "99999999999999999999", "\"\\u0041"]
    {
        assert_eq!(locale.format(Msg("joined").with("name", name)), format!("{name} joined"));
    }
    let kills = |count: u32| locale.format(Msg("kills").with("count", count));
    assert_eq!([kills(0), kills(1), kills(2)], ["0 mort", "1 mort", "2 morts"]);
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let text = "\u{feff}# Notes\r\n\r\nquit  =  Fin  \r\nback =\r\n    En\r\n\r\n    arrière\r\n";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for locale in [french(text), french(utf_16)] {
        assert_eq!([locale.say(Msg("quit")), locale.say(Msg("back"))], ["Fin", "En\n\narrière"]);
        assert_eq!(locale.warnings(), []);
    }
}

#[test]
fn a_broken_message_costs_only_itself_and_is_reported_with_its_line() {
    let deep = format!("back = {}", "{".repeat(5000));
    let long = format!("back = {}", "x".repeat(20_000));
    for (broken, line, problem) in [
        ("back = { Retour", 2, "catalogue-syntax"),
        ("back = Un\ndeux", 3, "catalogue-syntax"),
        ("back = { $who }", 2, "catalogue-argument"),
        ("back = { absent }", 2, "catalogue-unresolved"),
        ("back = { back }", 2, "catalogue-unresolved"),
        ("back = { NUMBER(1, minimumFractionDigits: 999999999) }", 2, "catalogue-unsupported"),
        ("back = { 1.000000000000000000000000 ->\n [one] a\n *[other] b\n}", 2, "catalogue-unsupported"),
        ("back = {{ quit }}", 2, "catalogue-unsupported"),
        (&deep, 2, "catalogue-too-long"),
        (&long, 2, "catalogue-too-long"),
    ] {
        let locale = french(format!("quit = Fin\n{broken}\njoined = Voici {{ $name }}"));
        assert_eq!(told(locale.warnings()), [format!("mod/languages/fr/a.ftl: line {line}: {problem}")]);
        assert_eq!([locale.say(Msg("quit")), locale.say(Msg("back"))], ["Fin", "Back"]);
        assert_eq!(locale.format(Msg("joined").with("name", "A")), "Voici A");
    }
}

#[test]
fn files_and_folders_that_cannot_be_used_are_reported() {
    assert_eq!(told(french(*b"quit = \xe9").warnings()), ["mod/languages/fr/a.ftl: catalogue-encoding"]);
    assert_eq!(told(french(vec![b'\n'; 1 << 20]).warnings()), ["mod/languages/fr/a.ftl: file-too-large"]);
    assert_eq!(french("a = {\n".repeat(10_000)).warnings().len(), 20);
    let languages = with_mod([("languages/french/a.ftl", ""), ("languages/de/a.ftl.txt", "")]);
    assert_eq!(
        told(languages.warnings()),
        ["mod/languages/de: catalogue-empty", "mod/languages/french: catalogue-tag"]
    );
}

#[test]
fn messages_that_quote_one_another_cannot_grow_without_end() {
    let level = |n: usize| format!("m{n} = {}\n", format!("{{ m{} }}", n + 1).repeat(40));
    let bomb: String = (0..30).map(level).collect();
    assert_eq!(french(format!("quit = {{ m0 }}\n{bomb}m30 = x")).say(Msg("quit")), "Quit");
    let wide = french(format!("quit = {{ m0 }}\n{}m1 = {}", level(0), "é".repeat(8000)));
    assert!(wide.say(Msg("quit")).len() < 17_000);
}

#[test]
fn no_damage_to_a_file_makes_reading_it_panic() {
    let text = "-a = { $x ->\n *[é] \"é\"\n}\n .g = m\nquit = é{ -a(x: \"\\u00e9\") }{ -a.g ->\n *[m] 1\n}\n";
    for (at, character) in text.char_indices() {
        for put in ["", "é", "{", "}", "\"", "\\", "\n", "\r", "(", "[", "*", "-", ".", "#", "$", "\\u"] {
            let locale = french([&text[..at], put, &text[at + character.len_utf8()..]].concat());
            assert_eq!(locale.say(Msg("back")), "Back");
        }
    }
}

#[test]
fn fuzz_catalogues() {
    let seeds = [
        "a = { $n ->\n [one] é{ b }\n [2.5] { 7 }\n *[other] { $n }\n}\nb = { \"\\u00e9\" }",
        "-t = { $x ->\n *[m] é\n}\n .g = m\na = { -t(x: \"m\") }{ -t.g ->\n *[m] 1\n}\n",
    ];
    mutation::fuzz(&seeds.map(Vec::from), |bytes| {
        let files = vec![(String::new(), Ok(bytes.to_vec()))];
        let mut catalogue = Catalogue::new(&Source { tag: "fr".parse().unwrap(), files });
        catalogue.format("a", &[("n", 1)].into_iter().collect());
        let text = catalogue.try_out("a", &["n".to_owned()].into());
        text.map(|text| assert!(text.len() <= crate::entry::MAX_BYTES + '…'.len_utf8())).is_some()
    });
}

#[test]
fn a_mission_text_is_found_by_its_english_however_it_is_wrapped() {
    let locale = french("story-exit = Gagnez la sortie.\nquit = Fin");
    assert_eq!(locale.translate("Reach\r\nthe exit.\n"), "Gagnez la sortie.");
    assert_eq!([locale.translate("Reach the roof."), locale.translate("Quit")], ["Reach the roof.", "Quit"]);
}

#[test]
fn the_same_files_are_loaded_once() {
    assert_eq!(french("quit = Fin"), french("quit = Fin"));
    assert_ne!(french("quit = Fin"), french("quit = Sortir"));
}

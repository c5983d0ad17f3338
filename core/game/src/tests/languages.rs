//! Languages, built in and from mods.

use oxops_i18n::Msg;
use oxops_port::window::{Event, Key};

use super::rig::{Machine, Rig};

fn options_heading(rig: &mut Rig) -> &'static str {
    rig.game.context().ui.say(Msg("common-options"))
}

#[test]
fn the_options_step_through_every_language_and_one_that_a_folder_adds() {
    let machine = Machine::new();
    machine.put("Languages/pt_BR/menu.ftl", "language-name = Português\ncommon-options = Opções".as_bytes());
    let mut rig = machine.start(&[]);
    rig.press(&[Key::Up, Key::Up, Key::Enter, Key::PageUp, Key::PageUp, Key::PageUp]);
    for (tag, heading) in [("en", "Options"), ("ja", "オプション"), ("ko", "옵션"), ("pt-br", "Opções")]
    {
        rig.press(&[Key::Right]);
        assert_eq!((rig.config().game.language.as_str(), options_heading(&mut rig)), (tag, heading));
    }
    assert_eq!(rig.game.context().ui.say(Msg("menu-quit")), "Quit");
    assert!(rig.machine.saved_settings.borrow().contains("language = \"pt-br\""));
    assert!(rig.game.context().ui.notices.texts().is_empty());
}

#[test]
fn auto_is_the_first_of_the_systems_languages_that_there_is() {
    let machine = || Machine { languages: &["fr-FR", "ko-KR", "ja-JP"], ..Machine::new() };
    assert_eq!(options_heading(&mut machine().start(&[])), "옵션");
    assert_eq!(options_heading(&mut machine().start(&["game.language=ja"])), "オプション");
    assert_eq!(options_heading(&mut Machine::new().start(&[])), "Options");
}

#[test]
fn a_language_that_is_not_there_gives_english_and_says_so() {
    let mut rig = Machine::new().start(&["game.language=fr"]);
    assert_eq!(options_heading(&mut rig), "Options");
    let notices = rig.game.context().ui.notices.texts();
    assert_eq!(notices, ["there is no language fr, so English is used; there are en, ja, ko"]);
}

#[test]
fn a_broken_catalogue_is_reported_in_the_players_language() {
    let machine = Machine::new();
    machine.put("languages/ko/mine.ftl", b"menu-quit = Bye\ncommon-options = { $typo }\nbroken = {");
    let mut rig = machine.start(&["game.language=ko"]);
    assert_eq!((rig.game.context().ui.say(Msg("menu-quit")), options_heading(&mut rig)), ("Bye", "옵션"));
    let notices = rig.game.context().ui.notices.texts();
    assert!(notices[0].contains("mine.ftl: 3번째 줄: Fluent") && notices[1].contains("1건"), "{notices:?}");
}

#[test]
fn what_is_wrong_with_a_mission_or_a_folder_is_told_in_the_players_language() {
    let machine = Machine::new();
    machine.put("addon/points.pd1", &[2, 0, 0]);
    let mut rig = machine.start(&["game.language=ko"]);
    let cx = rig.game.context();
    let error = cx.library.load("Duel").unwrap_err();
    let told = cx.ui.format(crate::explain(&error));
    assert!(told.contains("points.pd1: 파일이 잘려 있습니다. 헤더에는 포인트 2개"), "{told}");
    assert_eq!(oxops_languages::english().format(crate::explain(&error)), error.to_string());

    rig.send(Event::FileDropped("/nowhere".into()));
    assert_eq!(
        rig.game.context().ui.notices.texts(),
        ["/nowhere: 게임 폴더 열기 실패: 그런 파일이나 폴더가 없습니다"]
    );
}

#[test]
fn so_is_a_port_that_is_taken() {
    let mut rig = Machine::new().start(&["game.language=ja"]);
    let cx = rig.game.context();
    let host = || {
        let mission = cx.library.load("Duel").unwrap();
        crate::Play::host(cx, mission)
    };
    let (_first, second) = (host().unwrap(), host());
    let told = cx.ui.format(crate::explain(&*second.err().unwrap()));
    assert_eq!(told, "127.0.0.1:7460 で待ち受けできません: そのポートはすでに使われています");
}

#[test]
fn so_is_a_missing_device() {
    let mut rig = Machine::new().start(&["game.language=ko"]);
    rig.machine.warnings.replace(vec!["no sound: ALSA: busy".into()]);
    rig.frames(1);
    let shown = rig.game.context().ui.warnings.texts();
    assert!(shown.contains(&"소리를 낼 수 없습니다: ALSA: busy"), "{shown:?}");
}

//! What a platform supplies reaches the game.

use oxops_frontend::{Display, Frontend, Platform};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::files::{Files, Storage};
use oxops_port::graphics::Size;
use oxops_port::window::{Event, Key, Touch, TouchPhase};

use crate::board::Board;

impl Board {
    /// The kinds of surface that a mission is drawn on under these settings.
    fn drawn_on(self, settings: &[&str]) -> Result<Vec<&'static str>, String> {
        let started = Frontend::new(self.clone(), settings).unwrap().start(Some("01-training"));
        self.frames(&mut started.map_err(|error| format!("{error:#}"))?, 1);
        Ok(self.used.take())
    }
}

#[test]
fn the_renderer_follows_the_surfaces_that_a_platform_has() {
    const ALL: &[&str] = &["pixels", "gl", "vulkan"];
    for kind in ALL {
        assert_eq!(Board::new(std::slice::from_ref(kind)).drawn_on(&[]).unwrap(), [*kind]);
    }
    for (renderer, kind) in [("auto", "vulkan"), ("gl", "gl"), ("software", "pixels")] {
        let settings = ["graphics.platform= Board", &format!("graphics.renderer={renderer}")];
        assert_eq!(Board::new(ALL).drawn_on(&settings).unwrap(), [kind]);
    }
    let refusal = |setting| Board::new(&["gl"]).drawn_on(&[setting]).unwrap_err();
    assert!(refusal("graphics.renderer=vulkan").ends_with("`board` has no Vulkan window"));
    assert!(refusal("graphics.renderer=software").ends_with("`board` has no window for pixels"));
    assert!(refusal("graphics.platform=terminal").ends_with("it has: [\"board\"]"));
}

#[test]
fn several_linked_plugins_act_at_once_and_only_when_named() {
    let board = Board::new(&["pixels"]);
    let frontend = Frontend::new(board.clone(), &["plugins.load=['Ladder', 'radar', 'tactics']"]).unwrap();
    let failures: Vec<_> = frontend.plugins.outcomes().iter().flat_map(|(_, it)| it.as_ref().err()).collect();
    assert!(matches!(failures[..], [error] if error.name == "radar"), "{failures:?}");
    assert_eq!(frontend.plugins.idle().collect::<Vec<_>>(), ["compass", "software"]);

    let mut game = frontend.start(Some("01-training")).unwrap();
    board.frames(&mut game, 20);
    game.shutdown();
    assert_eq!(board.used.take(), ["pixels"]);
    assert!(frontend.plugins.loaded().iter().all(|plugin| plugin.failure().is_none()));
    let replay = &board.files.list("data/replays").unwrap()[0].name;
    let bytes = board.files.read(&format!("data/replays/{replay}"), u64::MAX).unwrap();
    let play = |plugins| oxops_game::open_replay(&frontend.library, None, &bytes, None, plugins);
    assert!(play(Default::default()).is_err());
    let (_, mut playback) = play(frontend.plugins.gameplay()).unwrap();
    while playback.step() {}
    assert!(playback.position() > 10 && playback.divergence().is_none());
    let plugins = playback.world().plugins().names().join(", ");
    assert!(plugins.contains("ladder") && plugins.contains("tactics"), "{plugins}");
}

#[test]
fn the_settings_are_read_and_saved_through_the_platforms_files() {
    let board = Board::new(&["gl"]);
    board.files.write("settings/config.toml", b"[graphics]\nfov = 80 # mine\n").unwrap();
    let frontend = Frontend::new(board.clone(), &["game.opening=false"]).unwrap();
    assert_eq!(frontend.config().graphics.fov, 80.0);
    let mut game = frontend.start(None).unwrap();
    board.window.send(Event::Key { key: Key::LeftAlt, down: true, repeat: false });
    board.window.tap(Key::Enter);
    board.frames(&mut game, 1);
    let saved = board.files.read("settings/config.toml", u64::MAX).unwrap();
    assert_eq!(String::from_utf8(saved).unwrap(), "[graphics]\nfov = 80 # mine\nfullscreen = true\n");

    board.files.write("settings/config.toml", b"\n[graphics").unwrap();
    let refusal = Frontend::new(board, &[]).err().unwrap().to_string();
    assert!(refusal.contains("config.toml:2"), "{refusal}");
}

#[test]
fn the_editor_runs_and_autosaves_when_it_is_suspended() {
    let board = Board::new(&["gl"]);
    board.window.resize(Size::new(1280, 720));
    let frontend = Frontend::new(board.clone(), &[]).unwrap();
    let mut game = frontend.start_editor(Some("01-training".as_ref())).unwrap();
    board.frames(&mut game, 2);
    board.window.send(Event::Key { key: Key::LeftCtrl, down: true, repeat: false });
    board.window.tap(Key::A);
    board.window.send(Event::Key { key: Key::LeftCtrl, down: false, repeat: false });
    board.window.tap(Key::Delete);
    board.frames(&mut game, 2);
    assert_eq!((game.screen(), board.files.list("data/editor").ok()), (Some("editor"), None));
    board.window.send(Event::Suspend);
    board.frames(&mut game, 1);
    assert_eq!(board.files.list("data/editor").unwrap().len(), 1);
}

#[test]
fn a_finger_saves_a_mission_under_a_name_from_the_keyboard_on_the_screen() {
    let board = Board::new(&["gl"]);
    board.window.resize(Size::new(800, 360));
    let frontend = Frontend::new(board.clone(), &[]).unwrap();
    let mut game = frontend.start_editor(Some("01-training".as_ref())).unwrap();
    // The status line; File, Save as and its field; the keys y and Done; and Save.
    let taps: [[u16; 2]; _] =
        [[400, 350], [20, 18], [40, 270], [500, 165], [400, 170], [710, 295], [237, 225]];
    for position in taps.map(|at| at.map(f32::from)) {
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            board.frames(&mut game, 2);
            board.window.send(Event::Touch(Touch { finger: 0, phase, position }));
        }
        board.frames(&mut game, 2);
    }
    assert!(board.files.read("data/addon/first-dayy.mif", u64::MAX).is_ok());
}

#[test]
fn a_host_is_told_what_it_lacks_for_a_picture() {
    /// It links no plugin, and may have the display of a board.
    struct Bare(Option<Board>);

    impl Platform for Bare {
        fn displays(&self) -> Vec<Display> {
            self.0.iter().flat_map(Board::displays).collect()
        }

        fn clock(&self) -> Box<dyn Clock> {
            Box::new(ManualClock::default())
        }
    }

    let refusal =
        |board| format!("{:#}", Frontend::new(Bare(board), &[]).unwrap().start(None).err().unwrap());
    assert!(refusal(None).contains("`Platform::displays` gives none"));
    assert!(refusal(Some(Board::new(&["pixels"]))).contains("`bundle::SOFTWARE` in"));
}

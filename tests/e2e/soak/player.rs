//! A tireless player, at a machine with the real game data, mixer and disk but a manual clock.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use oxops_backend_audio::Mixer;
use oxops_backend_std::{Disk, DiskFolder, SystemFonts, Threads};
use oxops_config::Settings;
use oxops_content::Library;
use oxops_editor::{EditorScreen, Workplace};
use oxops_game::{Game, Host, HostError, MainMenu, Screen};
use oxops_platform_sdl::{SdlWindow, WindowOptions};
use oxops_port::audio::{Audio, MemoryOutput, PREFERRED_RATE};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::fonts::Fonts;
use oxops_port::gamepad::{Gamepads, MemoryGamepads};
use oxops_port::graphics::{NullGraphics, Size, Validated};
use oxops_port::tasks::Tasks;
use oxops_port::window::{Event, Key, MemoryWindow};

use crate::support::{User, eventually, free_library};

/// The most time that the game plays in one frame.
const FRAME: Duration = Duration::from_millis(300);
const EDITED: &str = "01-training";
const WINDOW: WindowOptions = WindowOptions { title: "soak", size: Size::new(160, 120), fullscreen: false };

/// What the renderers' names stand for.
#[derive(Clone, Copy)]
pub(super) enum Video {
    Null,
    /// With the drivers' checks on, which also complain of objects that are left behind.
    Real,
}

#[derive(Clone)]
struct Machine {
    video: Video,
    /// The source of input, even when the picture goes to a real window.
    window: MemoryWindow,
    speaker: MemoryOutput,
    clock: ManualClock,
    home: Rc<User>,
}

impl Machine {
    fn open_editor(&self, library: &Library) -> Result<Box<dyn Screen>, HostError> {
        let workplace = Workplace::new(Arc::new(Disk), self.home.path(""));
        Ok(Box::new(EditorScreen::open(
            workplace,
            library,
            self.fonts(),
            &self.timestamp(),
            Some(Path::new(EDITED)),
        )?))
    }
}

impl Host for Machine {
    fn open_video(&mut self, settings: &Settings) -> Result<oxops_game::Video, HostError> {
        let graphics = match (self.video, settings.config().graphics.renderer.as_str()) {
            (Video::Null, _) => Validated::new(Box::new(NullGraphics::default())),
            (Video::Real, "gl") => oxops_backend_gl::open(SdlWindow::for_gl(&WINDOW, true)?.1, true)?,
            (Video::Real, _) => oxops_backend_vulkan::open(Some(SdlWindow::for_vulkan(&WINDOW)?.1), true)?,
        };
        Ok(oxops_game::Video { graphics, window: Box::new(self.window.clone()) })
    }

    fn open_audio(&mut self, _: &Settings) -> Box<dyn Audio> {
        Box::new(Mixer::new(Box::new(self.speaker.clone())))
    }

    fn open_gamepads(&mut self, _: &Settings) -> Box<dyn Gamepads> {
        Box::new(MemoryGamepads::default())
    }

    fn open_library(&mut self, _: &Settings) -> Result<Library, HostError> {
        Ok(free_library())
    }

    fn fonts(&self) -> Arc<dyn Fonts> {
        Arc::new(SystemFonts)
    }

    fn tasks(&self) -> &dyn Tasks {
        &Threads
    }

    fn read_file(&self, path: &Path, _: usize) -> Result<Vec<u8>, HostError> {
        Ok(std::fs::read(path)?)
    }

    fn save_settings(&mut self, _: &Settings) -> Result<(), HostError> {
        Ok(())
    }

    fn timestamp(&self) -> String {
        let time = jiff::Timestamp::try_from(self.clock.wall_time()).unwrap();
        time.strftime("%Y-%m-%d_%H-%M-%S").to_string()
    }
}

pub(super) struct Player {
    pub(super) game: Game,
    machine: Machine,
}

impl Player {
    /// One at the main menu.
    pub(super) fn new(video: Video) -> Self {
        let (window, speaker) = (MemoryWindow::new(WINDOW.size), MemoryOutput::new(PREFERRED_RATE));
        let machine =
            Machine { video, window, speaker, clock: ManualClock::default(), home: User::new().into() };
        let settings =
            ["graphics.renderer=gl", "graphics.frame_cap=0", "game.replays_kept=3"].map(String::from);
        let game = Game::new(
            Box::new(machine.clone()),
            Settings::load(None, None, &settings).unwrap(),
            free_library(),
            Arc::new(DiskFolder::new(machine.home.path(""))),
            Box::new(machine.clock.clone()),
        );
        let mut player = Self { game: game.unwrap(), machine };
        let machine = player.machine.clone();
        player.game.show(Box::new(MainMenu::new(move |library| machine.open_editor(library))));
        player
    }

    /// From the main menu and back, lets the AI play a mission, with a quick save, a load and a restart.
    pub(super) fn play(&mut self, mission: &str, time: Duration, changes_renderer: bool) {
        self.start(mission);
        for key in [Key::F3, Key::F4, Key::F12] {
            self.spend(mission, time / 4);
            self.press(key);
        }
        self.hand_over_to_the_ai();
        for renderer in ["vulkan", "gl"].into_iter().filter(|_| changes_renderer) {
            self.game.context().change_setting("graphics.renderer", renderer);
            self.frames(2);
            assert_eq!(self.game.context().config().graphics.renderer, renderer);
        }
        self.spend(mission, time / 4);
        self.back_to_the_menu();
    }

    /// Opens each row of the main menu between the first and the last, watches a replay and edits a mission.
    pub(super) fn visit_every_screen(&mut self) {
        let mut seen = Vec::new();
        self.press(Key::Up);
        while seen.last() != Some(&"missions") {
            self.press(Key::Up);
            self.press(Key::Enter);
            seen.extend(self.game.screen());
            if self.is_on("replays") {
                self.press(Key::Enter);
                self.frames(5);
                seen.extend(self.game.screen());
            } else if self.is_on("editor") {
                self.try_out_and_leave_the_editor();
            }
            self.back_to_the_menu();
        }
        assert!(["replay", "options", "editor"].iter().all(|name| seen.contains(name)), "{seen:?}");
    }

    fn try_out_and_leave_the_editor(&mut self) {
        self.press(Key::F5);
        assert!(self.is_on("play"));
        self.frames(3);
        self.press(Key::Escape);
        assert!(self.is_on("editor"));
        self.send(Event::Key { key: Key::LeftCtrl, down: true, repeat: false });
        self.press(Key::Q);
        self.send(Event::Key { key: Key::LeftCtrl, down: false, repeat: false });
    }

    fn start(&mut self, mission: &str) {
        self.press(Key::Enter);
        self.send(Event::Text(mission.into()));
        self.press(Key::Enter);
        // The clock stands still for the thread that loads, since the seeds come from it.
        eventually("the briefing", || {
            self.game.frame().unwrap();
            self.is_on("briefing")
        });
        self.press(Key::Enter);
        assert!(self.is_on("play"));
        self.hand_over_to_the_ai();
    }

    fn hand_over_to_the_ai(&mut self) {
        if self.is_on("play") {
            self.press(Key::F11);
            self.send(Event::Text("bot".into()));
            self.press(Key::Enter);
            self.press(Key::F11);
        }
    }

    /// Plays for that long, starting again whenever the mission ends.
    fn spend(&mut self, mission: &str, time: Duration) {
        for _ in 0..time.div_duration_f64(FRAME).ceil() as u32 {
            if !self.is_on("play") {
                self.back_to_the_menu();
                self.start(mission);
            }
            self.frames(1);
        }
    }

    fn back_to_the_menu(&mut self) {
        if self.is_on("play") {
            [Key::Escape, Key::Up, Key::Enter].into_iter().for_each(|key| self.press(key));
        }
        for _ in 0..10 {
            if self.is_on("menu") {
                return;
            }
            self.press(Key::Escape);
        }
        panic!("stuck on {:?}", self.game.screen());
    }

    fn is_on(&self, screen: &str) -> bool {
        self.game.screen() == Some(screen)
    }

    fn send(&mut self, event: Event) {
        self.machine.window.send(event);
        self.frames(1);
    }

    pub(super) fn press(&mut self, key: Key) {
        self.machine.window.tap(key);
        self.frames(1);
    }

    pub(super) fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.machine.clock.sleep(FRAME);
            self.game.frame().unwrap();
            // Enough for the mixer to take its orders, which is all that is of interest here.
            self.machine.speaker.pull(&mut [[0.0; 2]; 64]);
        }
    }
}

#[test]
fn a_name_typed_in_the_same_frame_as_enter_is_the_one_that_the_editor_saves_under() {
    let mut player = Player::new(Video::Null);
    let editor = player.machine.open_editor(&free_library()).unwrap();
    player.game.show(editor);
    player.send(Event::Key { key: Key::LeftCtrl, down: true, repeat: false });
    player.press(Key::S);
    player.send(Event::Key { key: Key::LeftCtrl, down: false, repeat: false });
    player.frames(3);
    player.machine.window.send(Event::Text("raid".into()));
    player.press(Key::Enter);
    assert!(player.machine.home.path("addon/raid.mif").is_file());
}

//! A game with no hardware under it, and the hands of a player.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use oxops_backend_std::SystemFonts;
use oxops_config::{Config, Settings};
use oxops_console::PluginCommands;
use oxops_content::{Library, LibraryOptions};
use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::pd1::{self, Point, PointFile, kind};
use oxops_formats::text::Encoding;
use oxops_port::audio::{Audio, MemoryAudio};
use oxops_port::clock::{Clock, ManualClock};
use oxops_port::datagram::{MemoryNetwork, Network};
use oxops_port::files::{Files, MemoryFiles, Storage};
use oxops_port::fonts::Fonts;
use oxops_port::gamepad::{Gamepads, MemoryGamepads};
use oxops_port::graphics::{NullGraphics, Size, Validated};
use oxops_port::tasks::{Job, Routine, Tasks};
use oxops_port::window::{Event, Key, MemoryWindow, MouseButton, Window};
use oxops_sim::{Command, Plugins, TICK, World};

use crate::{Extensions, Game, Host, HostError, MainMenu, Video};

/// An unarmed civilian, who leaves the player in peace.
const CIVILIAN: i8 = 19;

/// The machine: clones share everything.
#[derive(Clone)]
pub(super) struct Machine {
    pub(super) window: MemoryWindow,
    /// Its pixels for each point.
    pub(super) density: f32,
    pub(super) audio: MemoryAudio,
    pub(super) pads: MemoryGamepads,
    pub(super) network: MemoryNetwork,
    /// Holds the game folder `/game`, and perhaps the user's `/tables.toml`.
    pub(super) disk: MemoryFiles,
    /// The user's own folder.
    pub(super) storage: MemoryFiles,
    /// The system's languages.
    pub(super) languages: &'static [&'static str],
    /// The user's `config.toml`.
    pub(super) saved_settings: Rc<RefCell<String>>,
    /// The renderers that were asked for, in order. Vulkan cannot start here.
    pub(super) renderers: Rc<RefCell<Vec<String>>>,
    /// What has gone wrong with it, until the game has asked.
    pub(super) warnings: Rc<RefCell<Vec<String>>>,
    /// Why a plugin has stopped working, until the game has asked.
    pub(super) plugin_failure: Rc<RefCell<Option<String>>>,
    /// The routines that it has taken, once a test has offered to step them.
    pub(super) routines: Rc<RefCell<Option<Vec<Routine>>>>,
}

impl Machine {
    /// One with a single add-on, "Duel": the player, and an enemy far ahead on an open floor.
    pub(super) fn new() -> Self {
        let machine = Self {
            window: MemoryWindow::new(Size::new(1280, 720)),
            density: 1.0,
            audio: MemoryAudio::default(),
            pads: MemoryGamepads::default(),
            network: MemoryNetwork::new(ManualClock::default(), 0),
            disk: MemoryFiles::default(),
            storage: MemoryFiles::default(),
            languages: &[],
            saved_settings: Rc::default(),
            renderers: Rc::default(),
            warnings: Rc::default(),
            plugin_failure: Rc::default(),
            routines: Rc::default(),
        };
        let blocks = vec![Block::cuboid([-900.0, -10.0, -900.0], [900.0, 0.0, 900.0], 0)];
        let points = vec![
            Point::new(kind::HUMAN, 1, 99, 0),
            Point::new(kind::HUMAN, 2, 99, 5).at([0.0, 0.0, 600.0], 0.0),
            Point::new(kind::HUMAN_INFO, 0, 0, 1),
            Point::new(kind::HUMAN_INFO, CIVILIAN, 1, 2),
        ];
        machine.put("addon/map.bd1", &bd1::write(&BlockFile { blocks, ..BlockFile::default() }).unwrap());
        machine.put("addon/points.pd1", &pd1::write(&PointFile { points, ..PointFile::default() }).unwrap());
        machine.add_mission("Duel");
        machine
    }

    /// Writes a file in the game folder.
    pub(super) fn put(&self, path: &str, bytes: &[u8]) {
        self.disk.write(&format!("game/{path}"), bytes).unwrap();
    }

    pub(super) fn add_mission(&self, name: &str) {
        let description = MissionFile::new(name, "addon/map.bd1", "addon/points.pd1");
        self.put(&format!("addon/{name}.mif"), &mif::write(&description).unwrap());
    }

    /// Takes the enemy out of the duel, which is then won in its first tick.
    pub(super) fn without_enemy(self) -> Self {
        let points = vec![Point::new(kind::HUMAN, 1, 99, 0)];
        self.put("addon/points.pd1", &pd1::write(&PointFile { points, ..PointFile::default() }).unwrap());
        self
    }

    /// The same user's files, for a second running copy.
    pub(super) fn second_window(&self) -> Self {
        Self { disk: self.disk.clone(), storage: self.storage.clone(), ..Self::new() }
    }

    /// Starts the game at its main menu, with these `KEY=VALUE` settings.
    pub(super) fn start(mut self, settings: &[&str]) -> Rig {
        let assignments: Vec<String> =
            ["files.data=/game"].iter().chain(settings).map(|&text| text.into()).collect();
        let settings = Settings::load(None, None, &assignments).unwrap();
        let (library, storage, clock) =
            (self.open_library(&settings).unwrap(), self.storage.clone(), ManualClock::default());
        let game = Game::new(
            Box::new(self.clone()),
            settings,
            library,
            Arc::new(storage.clone()),
            Box::new(clock.clone()),
        );
        let mut rig = Rig { game: game.unwrap(), machine: self, storage, clock };
        rig.game.show(Box::new(MainMenu::new(|_| Err("this program has no editor".into()))));
        rig.frames(1);
        rig
    }
}

impl Host for Machine {
    fn open_video(&mut self, settings: &Settings) -> Result<Video, HostError> {
        let renderer = &settings.config().graphics.renderer;
        self.renderers.borrow_mut().push(renderer.clone());
        if renderer == "vulkan" {
            return Err("no Vulkan here".into());
        }
        Ok(Video {
            graphics: Validated::new(Box::new(NullGraphics::default())),
            window: if self.density == 1.0 { Box::new(self.window.clone()) } else { Box::new(self.clone()) },
        })
    }

    fn open_audio(&mut self, _: &Settings) -> Box<dyn Audio> {
        Box::new(self.audio.clone())
    }

    fn open_gamepads(&mut self, _: &Settings) -> Box<dyn Gamepads> {
        Box::new(self.pads.clone())
    }

    fn open_library(&mut self, settings: &Settings) -> Result<Library, HostError> {
        let files = &settings.config().files;
        let options = LibraryOptions {
            game_folder: Some(files.data.clone()),
            mods: files.mods.clone(),
            tables_file: Some("/tables.toml".into()),
            encoding: Encoding::for_label(&files.encoding),
            ..LibraryOptions::default()
        };
        Ok(Library::new(Arc::new(self.disk.clone()), options)?)
    }

    fn open_extensions(&mut self, _: &Settings) -> Box<dyn Extensions> {
        Box::new(self.clone())
    }

    fn network(&self) -> Arc<dyn Network> {
        Arc::new(self.network.clone())
    }

    fn fonts(&self) -> Arc<dyn Fonts> {
        Arc::new(SystemFonts)
    }

    fn tasks(&self) -> &dyn Tasks {
        self
    }

    fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, HostError> {
        Ok(self.disk.read(path.to_string_lossy().trim_start_matches('/'), limit as u64)?)
    }

    fn save_settings(&mut self, settings: &Settings) -> Result<(), HostError> {
        let text = settings.write_changes("config.toml", &self.saved_settings.borrow())?;
        self.saved_settings.replace(text);
        Ok(())
    }

    fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.take()
    }

    fn system_languages(&self) -> Vec<String> {
        self.languages.iter().map(|&tag| tag.into()).collect()
    }

    fn timestamp(&self) -> String {
        "2026-01-02_03-04-05".into()
    }
}

/// It has no threads. The dice are seeded by the test's clock, so frames spent waiting for one would change the game.
impl Tasks for Machine {
    fn spawn(&self, job: Job) {
        job();
    }

    fn repeat(&self, routine: Routine) -> bool {
        self.routines.borrow_mut().as_mut().map(|routines| routines.push(routine)).is_some()
    }
}

/// A dense display.
impl Window for Machine {
    fn poll_event(&mut self) -> Option<Event> {
        self.window.poll_event()
    }

    fn size(&self) -> Size {
        self.window.size()
    }

    fn scale_factor(&self) -> f32 {
        self.density
    }
}

impl Extensions for Machine {
    fn take_failure(&mut self) -> Option<String> {
        self.plugin_failure.take()
    }

    fn console(&self) -> Option<Arc<dyn PluginCommands>> {
        Some(Arc::new(Smiter))
    }
}

thread_local! {
    /// How often a [`Smiter`] has been asked in this test.
    pub(super) static SMITES: Cell<u32> = const { Cell::new(0) };
}

/// A plugin whose one command, `smite N`, kills a human.
struct Smiter;

impl PluginCommands for Smiter {
    fn console_commands(&self) -> Vec<String> {
        vec!["smite".into()]
    }

    fn run_console_command(&self, _: &str, human: &str, _: &World, to: &mut Vec<Command>) -> Option<String> {
        SMITES.set(SMITES.get() + 1);
        to.extend(human.parse().map(Command::Kill));
        Some("smitten".into())
    }
}

/// A running game.
pub(super) struct Rig {
    pub(super) game: Game,
    pub(super) machine: Machine,
    /// The user's own folder.
    pub(super) storage: MemoryFiles,
    pub(super) clock: ManualClock,
}

impl Rig {
    /// Runs frames that last one tick each.
    pub(super) fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.clock.sleep(TICK);
            self.game.frame().unwrap();
        }
    }

    /// Runs frames until a screen is on top.
    #[track_caller]
    pub(super) fn wait_for(&mut self, screen: &str) {
        self.repeat_until(screen, |_| {});
    }

    #[track_caller]
    pub(super) fn repeat_until(&mut self, screen: &str, mut act: impl FnMut(&mut Self)) {
        for _ in 0..30_000 {
            if self.game.screen() == Some(screen) {
                return;
            }
            act(self);
            self.frames(1);
        }
        panic!("never reached {screen}; still on {:?}", self.game.screen());
    }

    /// Sends an event, and runs a frame.
    pub(super) fn send(&mut self, event: Event) {
        self.machine.window.send(event);
        self.frames(1);
    }

    /// Taps keys, with a frame after each.
    pub(super) fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.machine.window.tap(key);
            self.frames(1);
        }
    }

    /// Holds a key for some frames.
    pub(super) fn hold(&mut self, key: Key, frames: u32) {
        self.machine.window.send(Event::Key { key, down: true, repeat: false });
        self.frames(frames);
        self.machine.window.send(Event::Key { key, down: false, repeat: false });
    }

    pub(super) fn click(&mut self, at: [f32; 2]) {
        self.send(Event::PointerMoved(at));
        for down in [true, false] {
            self.send(Event::MouseButton { button: MouseButton::Left, down });
        }
    }

    /// Runs a line in the console, which is closed before and after.
    pub(super) fn console(&mut self, line: &str) {
        self.press(&[Key::F11]);
        self.send(Event::Text(line.into()));
        self.press(&[Key::Enter, Key::F11]);
    }

    /// From the main menu, plays the first add-on that matches a search.
    pub(super) fn play(&mut self, search: &str) {
        self.press(&[Key::Enter, Key::PageUp]);
        self.send(Event::Text(search.into()));
        self.repeat_until("briefing", |rig| {
            if rig.game.screen() == Some("missions") {
                rig.machine.window.tap(Key::Enter);
            }
        });
        self.press(&[Key::Enter]);
        self.frames(1);
    }

    /// Closes the window, as Ctrl-C does too.
    pub(super) fn close(&mut self) {
        self.send(Event::CloseRequested);
        assert_eq!(self.game.screen(), None);
    }

    /// A text file of the user's.
    pub(super) fn text(&self, path: &str) -> Option<String> {
        Some(String::from_utf8(self.storage.read(path, u64::MAX).ok()?).unwrap())
    }

    pub(super) fn config(&mut self) -> Config {
        self.game.context().config().clone()
    }

    /// The names in a folder of the user's.
    pub(super) fn stored(&self, folder: &str) -> Vec<String> {
        self.storage.list(folder).unwrap_or_default().into_iter().map(|entry| entry.name).collect()
    }

    /// Leaves the mission by the pause menu, and gives the world at the end of its recording, which it checks.
    pub(super) fn leave(&mut self) -> World {
        self.press(&[Key::Escape, Key::Up, Key::Enter]);
        assert_eq!(self.game.screen(), Some("missions"));
        self.last_recording()
    }

    pub(super) fn last_recording(&mut self) -> World {
        let bytes = self
            .storage
            .read(&format!("replays/{}", self.stored("replays").pop().unwrap()), u64::MAX)
            .unwrap();
        let (_, mut playback) =
            crate::open_replay(&self.game.context().library, None, &bytes, None, Plugins::default()).unwrap();
        while playback.step() {}
        assert_eq!(playback.divergence(), None);
        playback.world().clone()
    }
}

//! What every use of the engine starts from.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use oxops_config::{Config, Settings};
use oxops_content::Library;
use oxops_content::store::Store;
use oxops_game::online::Outside;
use oxops_game::{Context, Game, HostError, MainMenu, Opening, Play, Screen};
use oxops_port::datagram::Network;
use oxops_port::files::{MemoryFiles, Storage, UserFolders};
use oxops_port::gamepad::Gamepads;

use crate::host::{self, PlatformHost};
use crate::{Platform, Plugins, Renderers, library, read_settings};

/// The settings in force on a platform, and the data and the plugins that they name.
pub struct Frontend {
    platform: Rc<dyn Platform>,
    /// The settings that a game starts with.
    pub settings: Settings,
    /// The game data.
    pub library: Library,
    /// The plugins.
    pub plugins: Plugins,
    /// `None` for a user who can play but keeps nothing.
    pub folders: Option<UserFolders>,
}

impl Frontend {
    /// Reads the user's settings, lays each `KEY=VALUE` over them, and opens what they name.
    pub fn new(platform: impl Platform + 'static, assignments: &[&str]) -> anyhow::Result<Self> {
        let assignments: Vec<_> = assignments.iter().map(|&assignment| assignment.to_owned()).collect();
        let settings = read_settings(&platform, None, &assignments)?;
        Self::with_settings(platform, settings, true)
    }

    /// The same, for a host that has [read](read_settings) the settings already. Unless `loads_plugins`, those
    /// of `plugins.load` are not opened until a game starts.
    pub fn with_settings(
        platform: impl Platform + 'static,
        settings: Settings,
        loads_plugins: bool,
    ) -> anyhow::Result<Self> {
        let (files, folders) = (platform.file_system(), platform.user_folders());
        if let Some(folders) = &folders {
            Store::new(files.folder(&folders.data)).reaching(files).recover();
        }
        let mut plugins = Plugins::new(&platform);
        if loads_plugins {
            plugins.follow(settings.config());
        }
        let library = library::open(&settings, &platform, &plugins)?;
        Ok(Self { platform: Rc::new(platform), settings, library, plugins, folders })
    }

    /// Opens the devices and starts a game: in the mission of that name or path, or else at the main menu.
    pub fn start(&self, mission: Option<&str>) -> anyhow::Result<Game> {
        let Some(mission) = mission else {
            let mut game = self.start_at_menu()?;
            if self.config().game.opening && self.library.pack_progress().is_none() {
                game.show(Box::new(Opening::default()));
            }
            return Ok(game);
        };
        // Read first, so that a bad mission is reported without a window flashing by.
        let mission = Arc::new(self.library.load(mission)?);
        self.start_at(|cx| Ok(Box::new(Play::start(cx, mission)?)))
    }

    /// Likewise, at a screen that leads back to the main menu.
    pub fn start_at(
        &self,
        first: impl FnOnce(&mut Context) -> anyhow::Result<Box<dyn Screen>>,
    ) -> anyhow::Result<Game> {
        let mut game = self.start_at_menu()?;
        let screen = first(game.context())?;
        game.show(screen);
        Ok(game)
    }

    /// Likewise, in the editor: on a mission, a map or a grid, or on nothing yet.
    pub fn start_editor(&self, mission: Option<&Path>) -> anyhow::Result<Game> {
        let editor = host::open_editor(&*self.platform, &self.library, mission)?;
        self.start_at(|_| Ok(editor))
    }

    /// Likewise, at the main menu, with no opening.
    pub fn start_at_menu(&self) -> anyhow::Result<Game> {
        let host =
            Box::new(PlatformHost { platform: Rc::clone(&self.platform), plugins: self.plugins.clone() });
        let (settings, library) = (self.settings.clone(), self.library.clone());
        let mut game = Game::new(host, settings, library, self.storage(), self.platform.clock())?;
        let platform = Rc::clone(&self.platform);
        let menu =
            MainMenu::new(move |library| host::open_editor(&*platform, library, None).map_err(host::in_full));
        game.show(Box::new(menu));
        Ok(game)
    }

    /// The settings, typed.
    pub fn config(&self) -> &Config {
        self.settings.config()
    }

    /// The user's own folder or, if they have none, memory.
    pub fn storage(&self) -> Arc<dyn Storage> {
        match &self.folders {
            Some(folders) => self.platform.file_system().folder(&folders.data),
            None => Arc::new(MemoryFiles::default()),
        }
    }

    /// The renderers, for drawing outside a game.
    pub fn renderers(&self) -> Renderers<'_> {
        Renderers::new(&*self.platform, &self.plugins)
    }

    /// The pads that a game would have.
    pub fn open_gamepads(&self) -> Box<dyn Gamepads> {
        host::open_gamepads(self.config().input.gamepad, &*self.platform, &self.plugins)
    }
}

impl Outside for Frontend {
    fn network(&self) -> Arc<dyn Network> {
        self.platform.network()
    }

    fn config(&self) -> &Config {
        self.settings.config()
    }

    fn storage(&self) -> Arc<dyn Storage> {
        Self::storage(self)
    }

    fn read_file(&self, path: &Path, limit: usize) -> Result<Vec<u8>, HostError> {
        host::read_file(&*self.platform, path, limit)
    }
}

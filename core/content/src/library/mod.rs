//! All the game data that the user has, and the missions in it.

mod download;
mod home;
mod list;
mod modes;
mod online_map;
mod open;

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub use download::PackDownload;
pub(crate) use home::Home;
pub use list::MissionEntry;
pub(crate) use list::is_portable;
pub use modes::{COOP, mode_traits};
pub(crate) use online_map::is_points as is_online_points;
use oxops_formats::text::{Decoding, Encoding};
use oxops_formats::{config_dat, ini};
use oxops_i18n::Msg;
use oxops_port::files::{FileError, FileSystem};
use oxops_tables::Tables;

use crate::archive::{Archive, is_archive};
use crate::layers::{Layer, Volume};
use crate::problem::Unshown;
use crate::{LayerKind, Layers, Problem, limits, reason};

const EXTRA_SETTINGS: &str = "config-openxops.ini";
const SETTINGS: &str = "config.dat";

/// What a [`Library`] is made of. The default is nothing at all.
#[derive(Clone, Debug, Default)]
pub struct LibraryOptions {
    /// The free pack, as a zip. May be empty.
    pub free_pack: &'static [u8],
    /// The user's X Operations folder, which must exist.
    pub game_folder: Option<PathBuf>,
    /// Folders or archives laid out like a game folder, whose files replace the game's. The first wins.
    pub mods: Vec<PathBuf>,
    /// One more mod, after the others, that need not exist: the home of the user's own `addon` folder.
    pub user_folder: Option<PathBuf>,
    /// A file of overrides for the parameter tables, which need not exist.
    pub tables_file: Option<PathBuf>,
    /// The encoding of classic text. `None` has it detected, file by file.
    pub encoding: Option<Encoding>,
    /// The player's language, as a tag such as `ko` or `ko-KR`. Detection expects Korean if this or a game
    /// folder's `config-openxops.ini` says so, and otherwise Japanese.
    pub language: String,
}

/// The game data, ready to list and load missions. Cheap to clone, and usable from any thread.
///
/// Making one opens no mission and searches no folder.
#[derive(Clone)]
pub struct Library {
    file_system: Arc<dyn FileSystem>,
    layers: Layers,
    tables: Arc<Tables>,
    /// What the player's settings and language say, before any game folder is asked.
    own_decoding: Decoding,
    /// The same, once the user's game folder has been.
    pub(crate) decoding: Decoding,
    unshown: Unshown,
    download: Option<PackDownload>,
    /// The add-ons, once somebody has asked for them.
    add_ons: Arc<Mutex<Option<Arc<[MissionEntry]>>>>,
}

impl Library {
    /// Fails if the game folder cannot be opened or the table overrides are wrong. A mod that cannot be
    /// opened is left out, with a warning.
    pub fn new(file_system: Arc<dyn FileSystem>, options: LibraryOptions) -> Result<Self, Problem> {
        let is_korean =
            options.language.split(['-', '_']).next().is_some_and(|it| it.eq_ignore_ascii_case("ko"));
        let hinted = if is_korean { Decoding::HintedKorean } else { Decoding::HintedJapanese };
        let decoding = options.encoding.map_or(hinted, Decoding::Named);
        let mut library = Self {
            file_system,
            layers: Layers::default(),
            tables: Tables::builtin(),
            own_decoding: decoding,
            decoding,
            unshown: Unshown::default(),
            download: None,
            add_ons: Arc::default(),
        };
        let mut layers = Vec::new();
        if let Some(folder) = &options.game_folder {
            let game = library
                .game_layer(folder)
                .map_err(|error| unopened(folder, Msg("role-game-folder"), error))?;
            library.decoding = library.decoding_in(&game);
            layers.push(game);
        }
        for place in &options.mods {
            match library.mod_layer(place) {
                Ok(layer) => layers.push(layer),
                Err(error) => library.unshown.warn(unopened(place, Msg("role-mod"), error)),
            }
        }
        if let Some(folder) = &options.user_folder {
            let folder = library.file_system.locate(folder).unwrap_or_else(|_| folder.clone());
            let volume =
                Volume::new(library.file_system.folder(&folder), folder).named_in(library.encoding());
            layers.push(Layer::new(LayerKind::Mod, &volume, ""));
        }
        if !options.free_pack.is_empty() {
            let pack = Archive::new("", Box::new(Cursor::new(options.free_pack)), Encoding::UTF_8.into())
                .map_err(|error| Problem::error("the free pack", error))?;
            layers.push(Layer::new(LayerKind::Free, &Volume::new(Arc::new(pack), ""), ""));
        }
        library.layers = Layers::new(layers);
        if let Some(file) = &options.tables_file {
            library.override_tables(file)?;
        }
        Ok(library)
    }

    /// Adds a mod that is not on disk, and is searched before the others. Messages call it `name`.
    pub fn add_mod(&mut self, name: &str, files: Arc<dyn oxops_port::files::Files>) {
        self.layers = self.layers.under([Layer::new(LayerKind::Mod, &Volume::new(files, name), "")]);
        self.add_ons = Arc::default();
    }

    /// Gives a library that was made without a free pack one that is still arriving.
    pub fn add_pack(&mut self, pack: PackDownload) {
        let layer = Layer::new(LayerKind::Free, &Volume::growing(Arc::new(pack.clone())), "");
        self.layers = Layers::new(self.layers.iter().cloned().chain([layer]));
        self.download = Some(pack);
    }

    /// This library with a game folder, unless it has one already or that one is not there.
    pub(crate) fn with_game_folder(&self, folder: &Path) -> Option<Self> {
        if self.game_folder().is_some() {
            return None;
        }
        let game = self.game_layer(folder).ok()?;
        let decoding = self.decoding_in(&game);
        let layers = Layers::new([game].into_iter().chain(self.layers.iter().cloned()));
        Some(Self { layers, decoding, add_ons: Default::default(), ..self.clone() })
    }

    /// How much has come of what missions need of the free pack, unless all of it is there.
    pub fn pack_progress(&self) -> Option<f32> {
        self.download.as_ref()?.progress()
    }

    /// The platform's whole tree of files, for paths that the user chooses.
    pub fn file_system(&self) -> &dyn FileSystem {
        &*self.file_system
    }

    /// The data that belongs to no mission, such as the font and the title.
    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    /// The parameter tables, with the user's overrides.
    pub fn tables(&self) -> &Arc<Tables> {
        &self.tables
    }

    /// The encoding of new text files, and of names that are too short to judge.
    pub fn encoding(&self) -> Encoding {
        self.decoding.assumed()
    }

    /// What a player should be told, since the last call, of the data that belongs to no mission: a mod that
    /// cannot be opened, say. A mission's are in [`Layers::take_warnings`]. All have been logged.
    pub fn take_warnings(&self) -> Vec<Problem> {
        [self.unshown.take(), self.layers.take_warnings()].concat()
    }

    /// The absolute path of the user's X Operations folder.
    pub fn game_folder(&self) -> Option<&Path> {
        Some(&self.layer(LayerKind::Game)?.volume.location)
    }

    /// The game folder's `config.dat`, for importing.
    pub fn classic_settings(&self) -> Option<config_dat::Settings> {
        Some(config_dat::read(&settings_file(self.layer(LayerKind::Game)?, SETTINGS)?))
    }

    /// The game folder's `config-openxops.ini`, for importing.
    pub fn extra_settings(&self) -> Option<ini::ExtraSettings> {
        extra_settings(self.layer(LayerKind::Game)?)
    }

    fn layer(&self, kind: LayerKind) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.kind == kind)
    }

    /// How the text in a game folder is decoded.
    pub(crate) fn decoding_in(&self, game: &Layer) -> Decoding {
        if self.own_decoding != Decoding::HintedJapanese {
            return self.own_decoding;
        }
        match extra_settings(game) {
            Some(settings) if settings.korean => Decoding::HintedKorean,
            Some(_) => Decoding::HintedJapanese,
            None => self.decoding,
        }
    }

    fn folder(&self, place: &Path) -> Result<Arc<Volume>, FileError> {
        let place = self.file_system.locate(place)?;
        let files = self.file_system.folder(&place);
        files.list("")?;
        Ok(Volume::new(files, place).named_in(self.encoding()))
    }

    /// A game folder, whose own settings tell the encoding of its names.
    fn game_layer(&self, place: &Path) -> Result<Layer, FileError> {
        let volume = self.folder(place)?;
        let encoding = self.decoding_in(&Layer::new(LayerKind::Game, &volume, "")).assumed();
        Ok(Layer::new(LayerKind::Game, &volume.named_in(encoding), ""))
    }

    fn mod_layer(&self, place: &Path) -> Result<Layer, FileError> {
        if !self.is_archive_at(place) {
            return Ok(Layer::new(LayerKind::Mod, &self.folder(place)?, ""));
        }
        let volume = self.open_archive(&self.home_of(place)?)?;
        Ok(Layer::new(LayerKind::Mod, &volume, &home::game_folder_in(&volume)))
    }

    /// Whether a path of the user's names an archive, and not a folder that is named like one.
    pub(crate) fn is_archive_at(&self, place: &Path) -> bool {
        is_archive(&place.to_string_lossy()) && self.file_system.folder(place).list("").is_err()
    }

    fn override_tables(&mut self, file: &Path) -> Result<(), Problem> {
        let bytes = match self.home_of(file).and_then(|home| home.read(limits::TOML_BYTES)) {
            Err(FileError::NotFound) => return Ok(()),
            bytes => bytes.map_err(|error| unopened(file, Msg("role-tables"), error))?,
        };
        self.tables = Arc::new(crate::overrides::read(&self.tables, &file.to_string_lossy(), &bytes)?);
        Ok(())
    }
}

fn unopened(place: &Path, role: Msg, error: FileError) -> Problem {
    Problem::error(
        place.to_string_lossy(),
        Msg("file-unopened").with("role", role).with("problem", reason::of_file(&error)),
    )
}

fn settings_file(game: &Layer, name: &str) -> Option<Vec<u8>> {
    let found = game.find_plain(name)?;
    let bytes = found.read(limits::TEXT_BYTES);
    bytes.inspect_err(|error| tracing::warn!("{}", Problem::warning(found.describe(), error))).ok()
}

fn extra_settings(game: &Layer) -> Option<ini::ExtraSettings> {
    let settings = ini::read(&settings_file(game, EXTRA_SETTINGS)?);
    settings.inspect_err(|error| tracing::warn!("{}", Problem::warning(EXTRA_SETTINGS, error))).ok()
}

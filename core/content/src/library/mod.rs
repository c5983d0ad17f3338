//! All the game data that the user has, and the missions in it.

mod home;
mod list;
mod open;
pub(crate) mod recording;

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub(crate) use home::Home;
pub(crate) use list::official_files;
pub use list::{MissionEntry, Source};
use oxops_formats::text::Encoding;
use oxops_formats::{config_dat, ini};
use oxops_port::files::{FileError, FileSystem};
use oxops_tables::Tables;

use crate::archive::Archive;
use crate::layers::{Layer, Volume};
use crate::toml_file::TomlFile;
use crate::{LayerKind, Layers, Problem, limits, path};

const EXTRA_SETTINGS: &str = "config-openxops.ini";
const SETTINGS: &str = "config.dat";

/// What a [`Library`] is made of. The default is nothing at all.
#[derive(Clone, Debug, Default)]
pub struct LibraryOptions {
    /// The free pack, as a zip. May be empty.
    pub free_pack: &'static [u8],
    /// The user's X Operations folder, which must exist.
    pub game_folder: Option<PathBuf>,
    /// Folders or zips laid out like a game folder, whose files replace the game's. The first wins.
    pub mods: Vec<PathBuf>,
    /// One more mod, after the others, that need not exist: the home of the user's own `addon` folder.
    pub user_folder: Option<PathBuf>,
    /// A file of overrides for the parameter tables, which need not exist.
    pub tables_file: Option<PathBuf>,
    /// The encoding of classic text. `None` leaves it to `config-openxops.ini`, and so to Shift-JIS.
    pub encoding: Option<Encoding>,
}

/// The game data, ready to list and load missions. Cheap to clone, and usable from any thread.
///
/// Making one opens no mission and searches no folder.
#[derive(Clone)]
pub struct Library {
    file_system: Arc<dyn FileSystem>,
    layers: Layers,
    tables: Arc<Tables>,
    /// What the user asked for, which overrules every game folder.
    chosen_encoding: Option<Encoding>,
    encoding: Encoding,
    /// The add-ons, once somebody has asked for them.
    add_ons: Arc<Mutex<Option<Arc<[MissionEntry]>>>>,
}

impl Library {
    /// Fails if the game folder cannot be opened or the table overrides are wrong. A mod that cannot be
    /// opened is left out, with a warning.
    pub fn new(file_system: Arc<dyn FileSystem>, options: LibraryOptions) -> Result<Self, Problem> {
        let mut library = Self {
            file_system,
            layers: Layers::default(),
            tables: Tables::builtin(),
            chosen_encoding: options.encoding,
            encoding: options.encoding.unwrap_or_default(),
            add_ons: Arc::default(),
        };
        let mut layers = Vec::new();
        if let Some(folder) = &options.game_folder {
            let game =
                library.game_layer(folder).map_err(|error| unopened(folder, "the game folder", error))?;
            library.encoding = library.encoding_in(&game);
            layers.push(game);
        }
        for place in &options.mods {
            match library.mod_layer(place) {
                Ok(layer) => layers.push(layer),
                Err(error) => tracing::warn!("{}", unopened(place, "the mod", error)),
            }
        }
        if let Some(folder) = &options.user_folder {
            let folder = library.file_system.locate(folder).unwrap_or_else(|_| folder.clone());
            let volume = Volume::new(library.file_system.folder(&folder), folder).named_in(library.encoding);
            layers.push(Layer::new(LayerKind::Mod, &volume, ""));
        }
        if !options.free_pack.is_empty() {
            let pack = Archive::new(Box::new(Cursor::new(options.free_pack)), Encoding::UTF_8)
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

    /// The data that belongs to no mission, such as the font and the title.
    pub fn layers(&self) -> &Layers {
        &self.layers
    }

    /// The parameter tables, with the user's overrides.
    pub fn tables(&self) -> &Arc<Tables> {
        &self.tables
    }

    /// The encoding of classic text, unless a mission's own game folder says otherwise.
    pub fn encoding(&self) -> Encoding {
        self.encoding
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

    /// The encoding of the text in a game folder.
    pub(crate) fn encoding_in(&self, game: &Layer) -> Encoding {
        let language = |settings: ini::ExtraSettings| {
            if settings.korean { Encoding::KOREAN } else { Encoding::SHIFT_JIS }
        };
        self.chosen_encoding.or_else(|| extra_settings(game).map(language)).unwrap_or(self.encoding)
    }

    fn folder(&self, place: &Path) -> Result<Arc<Volume>, FileError> {
        let place = self.file_system.locate(place)?;
        let files = self.file_system.folder(&place);
        files.list("")?;
        Ok(Volume::new(files, place).named_in(self.encoding))
    }

    /// A game folder, whose own settings tell the encoding of its names.
    fn game_layer(&self, place: &Path) -> Result<Layer, FileError> {
        let volume = self.folder(place)?;
        let encoding = self.encoding_in(&Layer::new(LayerKind::Game, &volume, ""));
        Ok(Layer::new(LayerKind::Game, &volume.named_in(encoding), ""))
    }

    fn mod_layer(&self, place: &Path) -> Result<Layer, FileError> {
        if !path::has_extension(&place.to_string_lossy(), "zip") {
            return Ok(Layer::new(LayerKind::Mod, &self.folder(place)?, ""));
        }
        let volume = self.unzip(&self.home_of(place)?)?;
        Ok(Layer::new(LayerKind::Mod, &volume, &home::game_folder_in(&volume)))
    }

    fn override_tables(&mut self, file: &Path) -> Result<(), Problem> {
        let bytes = match self.home_of(file).and_then(|home| home.read(limits::TOML_BYTES)) {
            Err(FileError::NotFound) => return Ok(()),
            bytes => bytes.map_err(|error| unopened(file, "the table overrides", error))?,
        };
        let name = file.to_string_lossy();
        let file = TomlFile::new(&name, &bytes)?;
        self.tables = Arc::new(file.override_tables(&self.tables, "", file.parse()?)?);
        Ok(())
    }
}

fn unopened(place: &Path, role: &str, error: FileError) -> Problem {
    Problem::error(place.to_string_lossy(), format!("cannot open {role}: {error}"))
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

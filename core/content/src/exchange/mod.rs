//! Maps from and to other editors: TrenchBroom's and Quake's `.map`, and Blender's glTF and OBJ.
//!
//! What comes in is a `Level`, which becomes a mission's files. What goes out is taken from a `Source`. Nothing
//! here writes to the disk.

mod hexahedron;
mod names;
mod objects;
mod quake;
#[cfg(test)]
mod tests;
mod textures;

use std::path::Path;
use std::sync::Arc;

use oxops_formats::bd1::{Block, BlockFile};
use oxops_formats::limits::{MODEL_BYTES, RECORDS};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::msg::{self, MessageFile};
use oxops_formats::pd1::{Point, PointFile};
use oxops_formats::text::{Encoding, Source as TextSource};
use oxops_i18n::{Msg, Text};
use oxops_port::files::MemoryFiles;

pub use self::quake::game_config;
pub(crate) use self::textures::Folder;
use self::textures::Texture;
use crate::library::Home;
use crate::model::{Model, Purpose, gltf_writer, obj_writer};
use crate::{Layers, Library, LoadError, Mission, Place, Problem, Sidecar, explain, forms, limits, path};

/// The extensions of the files that [`import`] takes.
pub const IMPORTS: [&str; 4] = ["map", "gltf", "glb", "obj"];

/// Files by their plain paths in one folder. The one that names the others comes last.
pub type Files = Vec<(String, Vec<u8>)>;

/// What a map can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A `.map` whose faces have texture axes, which holds any alignment.
    Valve,
    /// A `.map` as Quake has it, which cannot shear a texture.
    Standard,
    /// glTF as text.
    Gltf,
    /// glTF as binary.
    Glb,
    /// Wavefront OBJ.
    Obj,
}

impl Format {
    /// That of its file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Valve | Self::Standard => "map",
            Self::Gltf => "gltf",
            Self::Glb => "glb",
            Self::Obj => "obj",
        }
    }
}

/// Makes a mission of another editor's map, and tells what did not carry over.
pub fn import(library: &Library, place: &Path) -> Result<(Mission, Vec<Problem>), Problem> {
    const NAME: &str = "imported";
    let name = place.to_string_lossy();
    let home = library.home_of(place).map_err(|error| Problem::error(&*name, explain(&error)))?;
    let (mut level, warnings) = Level::read(library, &home, &name)?;
    level.title.get_or_insert_with(|| path::stem(path::file_name(&home.path)).to_owned());
    let files = level.mission_files(NAME, library.encoding(), false)?;
    let mission = library.load_from(Arc::new(MemoryFiles::from_iter(files)), &format!("{NAME}.mif"));
    let mission = mission.map_err(|error| match error {
        LoadError::File(problem) => problem,
        other => Problem::error(&*name, explain(&other)),
    })?;
    Ok((mission, warnings))
}

/// What an import would lose of a model that looks like a map. A weapon or a prop need not be convex.
pub(crate) fn losses_as_map(library: &Library, home: &Home, name: &str, model: &Model) -> Vec<Problem> {
    if !objects::looks_like_map(&model.scene) {
        return Vec::new();
    }
    let losses = Level::read(library, home, name).map_or_else(|refusal| vec![refusal], |(_, losses)| losses);
    let losses = losses.iter().filter(|loss| !model.warnings.contains(loss));
    losses.map(|loss| Problem::warning(name, Msg("exchange-as-map").with("problem", loss.cause()))).collect()
}

/// The files of a mission for another editor, to go in a folder of their own, and what did not carry over.
pub fn export(mission: &Mission, format: Format, stem: &str) -> Result<(Files, Vec<Problem>), Problem> {
    Source::of_mission(mission).write(format, &format!("{stem}.{}", format.extension()), &Folder::default())
}

/// The warnings about one file.
struct Notes {
    file: String,
    problems: Vec<Problem>,
}

impl Notes {
    fn new(file: &str) -> Self {
        Self { file: file.to_owned(), problems: Vec::new() }
    }

    fn warn(&mut self, place: Place, text: impl Into<Text>) {
        self.problems.push(Problem::warning(&self.file, text).at(place));
    }

    fn refusal(&self, place: Place, text: impl Into<Text>) -> Problem {
        Problem::error(&self.file, text).at(place)
    }

    /// When nothing could be made of a file, the first warning about a solid is the cause.
    fn into_refusal(self, first: usize) -> Option<Problem> {
        self.problems.get(first).map(|problem| self.refusal(problem.place, problem.cause()))
    }

    fn finish(self) -> Vec<Problem> {
        crate::problem::abridged(self.problems)
    }
}

/// A mission that has come from another editor.
#[derive(Default)]
pub(crate) struct Level {
    pub(crate) blocks: Vec<Block>,
    textures: Vec<Texture>,
    pub(crate) points: Vec<Point>,
    messages: Vec<String>,
    pub(crate) sidecar: Sidecar,
    title: Option<String>,
    briefing: String,
    sky: Option<u8>,
    long_name: Option<String>,
    dark: bool,
    extra_collision: bool,
}

impl Level {
    /// Reads a `.map` or a model. `name` is what messages call it.
    pub(crate) fn read(library: &Library, home: &Home, name: &str) -> Result<(Self, Vec<Problem>), Problem> {
        let bytes = home.read(limits::FILE_BYTES).map_err(|error| Problem::error(name, explain(&error)))?;
        if path::has_extension(name, "map") {
            return quake::read(name, &bytes, &textures::SearchPath::at(library, home), library.tables());
        }
        let model =
            Model::read_in(&library.layers_at(home), &home.path_in_game(), name, &bytes, Purpose::Blocks)?;
        objects::level_of(&model.scene, Notes { file: name.to_owned(), problems: model.warnings })
    }

    fn add(&mut self, blocks: impl IntoIterator<Item = Block>) -> Result<(), String> {
        self.blocks.extend(blocks);
        let is_within = self.blocks.len() <= RECORDS;
        is_within.then_some(()).ok_or_else(|| format!("too many blocks: the limit is {RECORDS}"))
    }

    /// Whether a map alone would lose more of it than the names of some blocks.
    pub(crate) fn is_more_than_blocks(&self) -> bool {
        let mut rest = self.sidecar.clone();
        rest.groups.retain(|_, plan| !plan.is_only_a_name());
        !self.points.is_empty() || rest != Sidecar::default()
    }

    /// Its map, and the pictures to put beside that in a folder.
    pub(crate) fn map(&self, folder: &Folder, encoding: Encoding) -> (BlockFile, Files) {
        let (textures, files) = textures::name_beside(&self.textures, folder, encoding);
        (BlockFile { textures, blocks: self.blocks.clone(), trailing: Vec::new() }, files)
    }

    /// `NAME.mif`, `NAME.toml` if it needs or `replaces` one, and a folder `NAME` with the rest.
    pub(crate) fn mission_files(
        &self,
        name: &str,
        encoding: Encoding,
        replaces: bool,
    ) -> Result<Files, Problem> {
        let (map, pictures) = self.map(&Folder::default(), encoding);
        let mut files: Files =
            pictures.into_iter().map(|(file, bytes)| (path::join(name, &file), bytes)).collect();
        let points = PointFile { points: self.points.clone(), trailing: Vec::new() };
        let map_file = format!("{name}/map.{}", forms::map_extension(&map));
        let point_file = format!("{name}/points.{}", forms::points_extension(&points));
        let title = self.title.as_deref().unwrap_or(name);
        let mut description =
            MissionFile::new(title, &path::in_addon(&map_file), &path::in_addon(&point_file));
        (description.sky, description.briefing) = (self.sky.unwrap_or(1), self.briefing.clone());
        description.pictures[0] = Some(path::NO_PICTURE.to_owned());
        description.long_name = self.long_name.clone().unwrap_or_else(|| title.to_owned());
        (description.dark, description.extra_collision) = (self.dark, self.extra_collision);

        files.push((map_file.clone(), forms::write_map(&map_file, &map, encoding, None)?));
        files.push((point_file.clone(), forms::write_points(&point_file, &points, None)?));
        let mut add_text = |file: String, write: &dyn Fn(TextSource) -> oxops_formats::Result<Vec<u8>>| {
            let bytes = write(TextSource::new(encoding)).or_else(|_| write(TextSource::new(Encoding::UTF_8)));
            let bytes = bytes.map_err(|error| Problem::error(&file, explain(&error)))?;
            files.push((file, bytes));
            Ok::<_, Problem>(())
        };
        if !self.messages.is_empty() {
            let write = |source| msg::write(&MessageFile { lines: self.messages.clone(), source });
            add_text(format!("{name}/points.msg"), &write)?;
        }
        if replaces || self.sidecar != Sidecar::default() {
            let (file, text) = (format!("{name}.toml"), self.sidecar.write());
            Sidecar::read(&file, text.as_bytes())?;
            add_text(file, &|_| Ok(text.clone().into_bytes()))?;
        }
        add_text(format!("{name}.mif"), &|source| {
            mif::write(&MissionFile { source, ..description.clone() })
        })?;
        Ok(files)
    }
}

/// A map on its way out.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) map: &'a BlockFile,
    pub(crate) encoding: Encoding,
    /// The path of each slot's picture in the layers.
    pub(crate) textures: &'a [Option<String>],
    pub(crate) layers: &'a Layers,
    /// The rest, unless it is a map alone.
    pub(crate) mission: Option<&'a Mission>,
}

impl<'a> Source<'a> {
    pub(crate) fn of_mission(mission: &'a Mission) -> Self {
        let Mission { blocks: map, encoding, textures, layers, .. } = mission;
        Self { map, encoding: *encoding, textures, layers, mission: Some(mission) }
    }

    /// Writes `file`, and what it needs beside it in a folder.
    pub(crate) fn write(
        self,
        format: Format,
        file: &str,
        folder: &Folder,
    ) -> Result<(Files, Vec<Problem>), Problem> {
        let (mut notes, mut files) = (Notes::new(file), Files::new());
        let (bytes, limit) = match format {
            Format::Valve | Format::Standard => (
                quake::write(self, format, path::stem(file), &mut files, &mut notes),
                limits::FILE_BYTES as usize,
            ),
            Format::Gltf | Format::Glb => {
                let scene = objects::scene_of(self, &mut notes);
                let bytes = if format == Format::Glb {
                    gltf_writer::binary(&scene)
                } else {
                    gltf_writer::text(&scene)
                };
                gltf_writer::within_limits(&bytes).map_err(|cause| notes.refusal(Place::File, cause))?;
                (bytes, limits::FILE_BYTES as usize)
            }
            Format::Obj => {
                let mut scene = objects::scene_of(self, &mut notes);
                (obj_files(&mut scene, file, folder, true, &mut files), MODEL_BYTES)
            }
        };
        if bytes.len() > limit {
            let cause = format!("the result has {} bytes, and the limit is {limit}", bytes.len());
            return Err(notes.refusal(Place::File, cause));
        }
        files.push((file.to_owned(), bytes));
        Ok((files, notes.finish()))
    }
}

/// An OBJ called `file`. Its `.mtl`, and the pictures that the folder lacks, are added to `files`.
pub(crate) fn obj_files(
    scene: &mut crate::model::scene::Scene,
    file: &str,
    folder: &Folder,
    is_map: bool,
    files: &mut Files,
) -> Vec<u8> {
    let textures: Vec<_> = scene.images.iter().map(Texture::of_image).collect();
    let (names, pictures) = textures::name_beside(&textures, folder, Encoding::UTF_8);
    for (image, name) in scene.images.iter_mut().zip(names) {
        image.name = name.decode(Encoding::UTF_8);
    }
    files.extend(pictures);
    // An OBJ knows a material only by its name.
    let mut names = std::collections::BTreeSet::new();
    for (index, material) in scene.materials.iter_mut().enumerate() {
        if !names.insert(material.name.replace(char::is_whitespace, "_")) {
            material.name = format!("{}.{index:03}", material.name);
        }
    }
    let library = (!scene.materials.is_empty()).then(|| format!("{}.mtl", path::stem(file)));
    files.extend(library.clone().map(|library| (library, obj_writer::materials(scene))));
    obj_writer::geometry(scene, library.as_deref(), is_map)
}

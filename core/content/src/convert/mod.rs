//! Turning one kind of file into another, by their extensions.
//!
//! Every input is read into a `Document`, and every output is written from one. Nothing here writes to the
//! disk: [`convert`] gives the finished bytes, so a refusal leaves every file as it was.

mod floor_plan;
#[cfg(test)]
pub(crate) mod tests;

use std::path::{Path, PathBuf};

use oxops_formats::bd1::{self, BlockFile};
use oxops_formats::grid::{self, Grid};
use oxops_formats::limits::{MODEL_BYTES, MODEL_VERTICES};
use oxops_formats::pd1::{self, PointFile};
use oxops_formats::text::{Decoding, Encoding};
use oxops_formats::x::{self, Mesh};
use oxops_i18n::Msg;
use oxops_sim::CLASSIC_BLOCKS;

use crate::exchange::{self, Files, Folder, Format, Level, Source};
use crate::forms::readable::{self, Contents, Readable};
use crate::forms::{blocks_toml, points_toml};
use crate::library::Home;
use crate::model::scene::Scene;
use crate::model::{gltf_writer, obj_writer};
use crate::{Library, Mission, Problem, limits};

/// The result of a conversion.
#[derive(Clone, Debug, Default)]
pub struct Converted {
    /// The files to write, in order: any that the output needs beside it, then the output itself.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// What did not carry over as its author may expect.
    pub warnings: Vec<Problem>,
}

impl Converted {
    /// Whether a `.mtl` has only such lines as a conversion writes.
    pub fn is_like_our_materials(file: &[u8]) -> bool {
        obj_writer::is_own_materials(&String::from_utf8_lossy(file))
    }

    /// Whether one of two TOML files holds a map, and the other points.
    pub fn are_of_two_kinds(files: [&[u8]; 2]) -> bool {
        let is_map = |file| Some(matches!(Readable::open("", file).ok()?.contents, Contents::Blocks));
        matches!(files.map(is_map), [Some(one), Some(other)] if one != other)
    }
}

/// What an input holds.
enum Document {
    /// With the encoding of its textures' names.
    Blocks(Box<BlockFile>, Encoding),
    Points(PointFile),
    Model(Scene),
    /// What another editor has made.
    Level(Box<Level>),
    Mission(Box<Mission>),
    Grid(Grid),
}

impl Document {
    /// What it is, and what it can become.
    fn choices(&self) -> &'static str {
        match self {
            Self::Blocks(..) => "a map converts to .bd1, .toml, .map, .gltf, .glb, .obj or .x",
            Self::Level(_) => "it converts to a mission (.mif), a map (.bd1, .toml) or points (.pd1)",
            Self::Mission(_) => "a mission converts to .map, .gltf, .glb, .obj or .x",
            Self::Points(_) => "points convert to .pd1 or .toml",
            Self::Model(_) => "a model converts to .x, .gltf, .glb or .obj, or to a map (.bd1, .toml, .mif)",
            Self::Grid(_) => {
                "a grid converts to a map (.bd1, .toml, .map) or to a model (.x, .gltf, .glb, .obj)"
            }
        }
    }
}

/// One conversion under way.
struct Job<'a> {
    library: &'a Library,
    home: Home,
    /// The input, as messages call it.
    name: String,
    decoding: Decoding,
    output: &'a Path,
    /// The folder of the output.
    folder: Folder,
    /// What a `.map` is written as.
    dialect: Format,
    done: Converted,
}

/// Converts the file at `input` into what the extension of `output` names.
///
/// A map's textures are looked for as the game would. Those that the output needs beside it replace nothing that is
/// there, provided that `output` is absolute.
pub fn convert(library: &Library, input: &Path, output: &Path) -> Result<Converted, Problem> {
    convert_in_dialect(library, input, output, Format::Valve)
}

/// The same, with the choice between the two forms of a `.map`.
pub fn convert_in_dialect(
    library: &Library,
    input: &Path,
    output: &Path,
    dialect: Format,
) -> Result<Converted, Problem> {
    let name = input.to_string_lossy().into_owned();
    let home = library.home_of(input).map_err(|error| Problem::error(&name, error))?;
    let (decoding, folder) =
        (library.decoding_at(&home), Folder::at(library, output.parent().unwrap_or(output)));
    let mut job = Job { library, home, name, decoding, output, folder, dialect, done: Converted::default() };
    let document = job.read(input, &extension(output))?;
    let bytes = job.write(document, &extension(output))?;
    job.done.files.push((output.to_owned(), bytes));
    Ok(job.done)
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn read_toml(name: &str, bytes: &[u8]) -> Result<Document, Problem> {
    let file = Readable::open(name, bytes)?;
    match file.contents {
        Contents::Blocks => {
            blocks_toml::read(file).map(|(blocks, encoding)| Document::Blocks(Box::new(blocks), encoding))
        }
        Contents::Points => points_toml::read(file).map(Document::Points),
    }
}

impl Job<'_> {
    fn refusal(&self, cause: impl ToString) -> Problem {
        Problem::error(&self.name, cause.to_string())
    }

    /// Reads the input as what suits an output with the extension `wanted`.
    fn read(&mut self, input: &Path, wanted: &str) -> Result<Document, Problem> {
        let extension = extension(input);
        let is_model = crate::model::is_model_name(&self.name);
        let is_level = extension == "map" || (is_model && ["bd1", "toml", "mif", "map"].contains(&wanted));
        let (document, warnings) = if is_level && ["x", "gltf", "glb", "obj", "map"].contains(&wanted) {
            let (mission, warnings) = exchange::import(self.library, input)?;
            (Document::Mission(Box::new(mission)), warnings)
        } else if is_level {
            let (level, warnings) = Level::read(self.library, &self.home, &self.name)?;
            (Document::Level(Box::new(level)), warnings)
        } else if is_model {
            let model = self.library.model_at(input)?;
            (Document::Model(model.scene), model.warnings)
        } else if extension == "mif" {
            (Document::Mission(Box::new(self.library.open_home(&self.home, &mut |_| {})?)), Vec::new())
        } else {
            (self.read_own(&extension)?, Vec::new())
        };
        self.done.warnings.extend(warnings);
        Ok(document)
    }

    fn read_own(&mut self, extension: &str) -> Result<Document, Problem> {
        let limit = if extension == "toml" { limits::READABLE_BYTES } else { limits::FILE_BYTES };
        let bytes = self.home.read(limit).map_err(|error| self.refusal(error))?;
        let document = match extension {
            "bd1" => {
                bd1::read(&bytes).map(|blocks| Document::Blocks(Box::new(blocks), self.decoding.assumed()))
            }
            "pd1" => pd1::read(&bytes).map(Document::Points),
            "txt" | "csv" | "tsv" => grid::read(&bytes, self.decoding).map(|grid| {
                let warnings = grid.warnings().iter().map(|warning| Problem::warning(&self.name, warning));
                self.done.warnings.extend(warnings);
                Document::Grid(grid)
            }),
            "toml" => return read_toml(&self.name, &bytes),
            _ => {
                return Err(
                    self.refusal("expected a .mif, .bd1, .pd1, .toml, .map, .x, .gltf, .glb or .obj, or a grid in a .txt or .csv")
                );
            }
        };
        document.map_err(|error| self.refusal(error))
    }

    fn write(&mut self, document: Document, extension: &str) -> Result<Vec<u8>, Problem> {
        if let (Document::Mission(mission), "x" | "gltf" | "glb" | "obj") = (&document, extension)
            && !mission.points.points.is_empty()
        {
            self.done.warnings.push(Problem::warning(&self.name, Msg("exchange-model-only-blocks")));
        }
        match (document, extension) {
            (Document::Blocks(blocks, _), "bd1") => bd1::write(&blocks).map_err(|error| self.refusal(error)),
            (Document::Points(points), "pd1") => pd1::write(&points).map_err(|error| self.refusal(error)),
            (Document::Blocks(blocks, encoding), "toml") => {
                self.readable_back(blocks_toml::write(&blocks, encoding))
            }
            (Document::Points(points), "toml") => self.readable_back(points_toml::write(&points)),
            (Document::Grid(grid), "bd1" | "toml" | "map") => {
                let map = self.walled(&grid)?;
                self.write(Document::Blocks(Box::new(map), self.decoding.assumed()), extension)
            }
            (Document::Grid(grid), "x" | "gltf" | "glb" | "obj") => {
                let mesh = floor_plan::tiles(&grid).map_err(|cause| self.refusal(cause))?;
                self.write(Document::Model(Scene::of_mesh(&self.title(), mesh)), extension)
            }
            (Document::Blocks(blocks, _), "x") => self.model(&drawn_faces(&blocks)),
            (Document::Mission(mission), "x") => self.model(&drawn_faces(&mission.blocks)),
            (Document::Model(scene), "x") => self.model(&scene.merged(|_, _| {})),
            (Document::Model(scene), "gltf") => Ok(gltf_writer::text(&scene)),
            (Document::Model(scene), "glb") => Ok(gltf_writer::binary(&scene)),
            (Document::Model(mut scene), "obj") => {
                let mut files = Files::new();
                let bytes =
                    exchange::obj_files(&mut scene, &self.file_name(), &self.folder, false, &mut files);
                self.add_beside(files);
                Ok(bytes)
            }
            (Document::Blocks(map, encoding), "gltf" | "glb" | "obj" | "map") => {
                let layers = &self.library.layers_at(&self.home);
                let textures =
                    &crate::mission::texture_paths(layers, &self.home.path_in_game(), &map, encoding);
                self.export(Source { map: &map, encoding, textures, layers, mission: None }, extension)
            }
            (Document::Mission(mission), "gltf" | "glb" | "obj" | "map") => {
                self.export(Source::of_mission(&mission), extension)
            }
            (Document::Level(level), "bd1" | "toml") => self.map_of(&level, extension),
            (Document::Level(level), "pd1") => self
                .write(Document::Points(PointFile { points: level.points, trailing: Vec::new() }), extension),
            (Document::Level(level), "mif") => {
                let file = self.file_name();
                let name = crate::path::stem(&file);
                let has_sidecar = self.folder.file(&format!("{name}.toml")).is_some();
                let files = level.mission_files(name, self.decoding.assumed(), has_sidecar)?;
                Ok(self.all_but_last_beside(files))
            }
            (document, _) => {
                Err(self.refusal(format!("cannot become {}: {}", self.file_name(), document.choices())))
            }
        }
    }

    fn walled(&mut self, grid: &Grid) -> Result<BlockFile, Problem> {
        let map = floor_plan::map(grid).map_err(|cause| self.refusal(cause))?;
        if map.blocks.len() > CLASSIC_BLOCKS {
            let message =
                format!("the map has {} blocks, of which OpenXOPS loads {CLASSIC_BLOCKS}", map.blocks.len());
            self.done.warnings.push(Problem::warning(&self.name, message));
        }
        Ok(map)
    }

    /// A file that we would refuse to read is of no use to anybody.
    fn within(&self, limit: usize, what: &str, count: usize) -> Result<(), Problem> {
        if count > limit {
            return Err(self.refusal(format!("the result has {count} {what}, and the limit is {limit}")));
        }
        Ok(())
    }

    fn readable_back(&self, text: String) -> Result<Vec<u8>, Problem> {
        let description = self.output.with_extension("mif");
        if self.library.home_of(&description).and_then(|home| home.read(limits::TEXT_BYTES)).is_ok() {
            let message =
                format!("this name is for the sidecar of {}; choose another", description.display());
            return Err(Problem::error(self.output.to_string_lossy(), message));
        }
        self.within(limits::READABLE_BYTES as usize, "bytes", text.len())?;
        readable::pieces(&self.output.to_string_lossy(), text.as_bytes())?;
        Ok(text.into_bytes())
    }

    fn model(&self, mesh: &Mesh) -> Result<Vec<u8>, Problem> {
        self.within(MODEL_VERTICES, "vertices", mesh.positions.len())?;
        // A `.x` has no exponents, so a number may take 48 characters. They are counted before they are held.
        let numbers = mesh.positions.as_flattened().iter().chain(mesh.uvs.as_flattened());
        self.within(MODEL_BYTES, "bytes of numbers", numbers.map(|number| number.to_string().len()).sum())?;
        let bytes = x::write(mesh);
        self.within(MODEL_BYTES, "bytes", bytes.len())?;
        Ok(bytes)
    }

    fn title(&self) -> String {
        Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn file_name(&self) -> String {
        self.output.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn add_beside(&mut self, files: Files) {
        self.done
            .files
            .extend(files.into_iter().map(|(name, bytes)| (self.output.with_file_name(name), bytes)));
    }

    /// The last file is the output itself.
    fn all_but_last_beside(&mut self, mut files: Files) -> Vec<u8> {
        let (_, bytes) = files.pop().unwrap_or_default();
        self.add_beside(files);
        bytes
    }

    fn export(&mut self, source: Source, extension: &str) -> Result<Vec<u8>, Problem> {
        let format =
            [Format::Gltf, Format::Glb, Format::Obj].into_iter().find(|it| it.extension() == extension);
        let (files, warnings) =
            source.write(format.unwrap_or(self.dialect), &self.file_name(), &self.folder)?;
        self.done.warnings.extend(warnings);
        Ok(self.all_but_last_beside(files))
    }

    fn map_of(&mut self, level: &Level, extension: &str) -> Result<Vec<u8>, Problem> {
        let encoding = self.decoding.assumed();
        let (map, pictures) = level.map(&self.folder, encoding);
        if extension == "bd1" && map.textures.len() > bd1::TEXTURE_SLOTS {
            return Err(Problem::error(
                &self.name,
                Msg("exchange-ten-textures").with("count", map.textures.len()),
            ));
        }
        if level.is_more_than_blocks() {
            self.done.warnings.push(Problem::warning(&self.name, Msg("exchange-only-blocks")));
        }
        self.add_beside(pictures);
        self.write(Document::Blocks(Box::new(map), encoding), extension)
    }
}

/// The faces that the game draws, in one mesh.
fn drawn_faces(map: &BlockFile) -> Mesh {
    let mut mesh = Mesh::default();
    for block in &map.blocks {
        for face in
            (0..block.faces.len()).filter(|&face| block.faces[face].slot(map.textures.len()).is_some())
        {
            mesh.add_polygon(block.corners(face).map(|corner| (corner.position, corner.uv)));
        }
    }
    mesh
}

//! Turning one kind of file into another, by their extensions.
//!
//! Every input is read into a `Document`, and every output is written from one. Nothing here writes to the
//! disk: [`convert`] gives the finished bytes, so a refusal leaves every file as it was.

mod blocks_toml;
mod floor_plan;
pub mod forms;
mod gltf;
mod obj_reader;
mod obj_writer;
mod points_toml;
mod readable;
mod rewrite;
mod scene;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use oxops_formats::bd1::{self, BlockFile};
use oxops_formats::grid::{self, Grid};
use oxops_formats::limits::{MODEL_BYTES, MODEL_VERTICES};
use oxops_formats::pd1::{self, PointFile};
use oxops_formats::text::{Decoding, Encoding};
use oxops_formats::x::{self, Mesh};
use oxops_sim::CLASSIC_BLOCKS;

use self::readable::{Contents, Readable};
use self::scene::{Scene, Texture};
use crate::library::Home;
use crate::{Library, Problem, limits};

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
    Model(Mesh),
    Grid(Grid),
}

impl Document {
    /// What it is, and what it can become.
    fn choices(&self) -> &'static str {
        match self {
            Self::Blocks(..) => "a map converts to .bd1, .toml, .gltf, .glb, .obj or .x",
            Self::Points(_) => "points convert to .pd1 or .toml",
            Self::Model(_) => "a model converts to .x, .gltf, .glb or .obj",
            Self::Grid(_) => "a grid converts to a map (.bd1, .toml) or to a model (.x, .gltf, .glb, .obj)",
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
    done: Converted,
}

/// Converts the file at `input` into what the extension of `output` names.
///
/// A map's textures are looked for as the game would. A `.mtl` names those under the output's folder by
/// relative paths, provided that `output` is absolute.
pub fn convert(library: &Library, input: &Path, output: &Path) -> Result<Converted, Problem> {
    let name = input.to_string_lossy().into_owned();
    let home = library.home_of(input).map_err(|error| Problem::error(&name, error))?;
    let decoding = library.decoding_at(&home);
    let mut job = Job { library, home, name, decoding, output, done: Converted::default() };
    let document = job.read(&extension(input))?;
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

    fn read(&mut self, extension: &str) -> Result<Document, Problem> {
        let limit = match extension {
            "toml" => limits::READABLE_BYTES,
            "x" | "obj" => MODEL_BYTES as u64,
            _ => limits::FILE_BYTES,
        };
        let bytes = self.home.read(limit).map_err(|error| self.refusal(error))?;
        let document = match extension {
            "bd1" => {
                bd1::read(&bytes).map(|blocks| Document::Blocks(Box::new(blocks), self.decoding.assumed()))
            }
            "pd1" => pd1::read(&bytes).map(Document::Points),
            "x" => x::read(&bytes).map(Document::Model),
            "txt" | "csv" | "tsv" => grid::read(&bytes, self.decoding).map(|grid| {
                let warnings = grid.warnings().iter().map(|warning| Problem::warning(&self.name, warning));
                self.done.warnings.extend(warnings);
                Document::Grid(grid)
            }),
            "obj" => return obj_reader::read(&self.name, &bytes).map(Document::Model),
            "toml" => return read_toml(&self.name, &bytes),
            _ => {
                return Err(
                    self.refusal("expected a .bd1, .pd1, .toml, .x or .obj, or a grid in a .txt or .csv")
                );
            }
        };
        document.map_err(|error| self.refusal(error))
    }

    fn write(&mut self, document: Document, extension: &str) -> Result<Vec<u8>, Problem> {
        match (document, extension) {
            (Document::Blocks(blocks, _), "bd1") => bd1::write(&blocks).map_err(|error| self.refusal(error)),
            (Document::Points(points), "pd1") => pd1::write(&points).map_err(|error| self.refusal(error)),
            (Document::Blocks(blocks, encoding), "toml") => {
                self.readable_back(blocks_toml::write(&blocks, encoding))
            }
            (Document::Points(points), "toml") => self.readable_back(points_toml::write(&points)),
            (Document::Grid(grid), "bd1" | "toml") => {
                let map = self.walled(&grid)?;
                self.write(Document::Blocks(Box::new(map), self.decoding.assumed()), extension)
            }
            (Document::Grid(grid), "x" | "gltf" | "glb" | "obj") => {
                let mesh = floor_plan::tiles(&grid).map_err(|cause| self.refusal(cause))?;
                self.write(Document::Model(mesh), extension)
            }
            (Document::Blocks(blocks, _), "x") => self.model(&scene::map_mesh(&blocks)),
            (Document::Model(mesh), "x") => self.model(&mesh),
            (Document::Blocks(blocks, encoding), "gltf" | "glb" | "obj") => {
                let scene = Scene::of_map(self.title(), &blocks, encoding, self.textures(&blocks, encoding));
                Ok(self.export(&scene, extension))
            }
            (Document::Model(mesh), "gltf" | "glb" | "obj") => {
                Ok(self.export(&Scene::of_model(self.title(), mesh), extension))
            }
            (document, _) => {
                let output = self.output.file_name().unwrap_or_default().to_string_lossy();
                Err(self.refusal(format!("cannot become {output}: {}", document.choices())))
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

    /// The picture of each slot that a face uses, with a warning for each that cannot be had.
    fn textures(&mut self, blocks: &BlockFile, encoding: Encoding) -> Vec<Option<Texture>> {
        let layers = self.library.layers_at(&self.home);
        let paths = crate::mission::texture_paths(&layers, &self.home.path_in_game(), blocks, encoding);
        let faces = blocks.blocks.iter().flat_map(|block| block.faces);
        let used: BTreeSet<_> = faces.filter_map(|face| face.slot(paths.len())).collect();
        let textures = paths.iter().enumerate().map(|(slot, path)| {
            let path = path.as_ref().filter(|_| used.contains(&slot))?;
            let texture = Texture::load(&layers, path);
            let warn = |cause| Problem::warning(path, format!("{cause}; its faces are left untextured"));
            texture.map_err(|cause| self.done.warnings.push(warn(cause))).ok()
        });
        textures.collect()
    }

    fn export(&mut self, scene: &Scene, extension: &str) -> Vec<u8> {
        match extension {
            "gltf" => gltf::text(scene),
            "glb" => gltf::binary(scene),
            _ if scene.parts.iter().all(|part| part.material.is_none()) => obj_writer::geometry(scene, None),
            _ => {
                let library = self.output.with_extension("mtl");
                let geometry = obj_writer::geometry(scene, library.file_name());
                let materials = obj_writer::materials(scene, self.output.parent().unwrap_or(self.output));
                self.done.files.push((library, materials));
                geometry
            }
        }
    }
}

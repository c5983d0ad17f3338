//! What comes of checking a file.

use oxops_formats::text::{Encoding, Source};

use crate::{Problem, Severity, is_archive, path};

/// What a file is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum FileKind {
    /// A mission's description.
    Mif,
    /// A zip of missions.
    Zip,
    /// Any other archive of missions.
    Archive,
    /// A map.
    Bd1,
    /// A point file.
    Pd1,
    /// A message file.
    Msg,
    /// A model.
    X,
    /// A Wavefront model.
    Obj,
    /// A glTF model, as text or binary.
    Gltf,
    /// A map of TrenchBroom or Quake, which [`convert`](crate::convert()) makes a mission of.
    Map,
    /// A picture in any supported format.
    Picture,
    /// A sound in any supported format.
    Sound,
    /// An add-on prop file.
    Prop,
    /// The briefing of an official mission.
    Briefing,
    /// A text grid of 0s and 1s.
    Grid,
    /// A mission's sidecar.
    Sidecar,
    /// The script of a mission or of a game mode.
    Script,
    /// `config.dat`.
    Config,
    /// `config-openxops.ini`.
    Ini,
    /// Nothing that we read.
    Unknown,
}

impl FileKind {
    pub(super) fn by_name(name: &str) -> Self {
        match path::fold(name.rsplit_once('.').unwrap_or_default().1).as_str() {
            "mif" => Self::Mif,
            "zip" => Self::Zip,
            "bd1" => Self::Bd1,
            "pd1" => Self::Pd1,
            "msg" => Self::Msg,
            "x" => Self::X,
            "obj" => Self::Obj,
            "gltf" | "glb" => Self::Gltf,
            "map" => Self::Map,
            "bmp" | "dds" | "png" | "jpg" | "jpeg" | "jfif" | "dib" | "tga" => Self::Picture,
            "wav" | "ogg" | "mp3" | "flac" => Self::Sound,
            "csv" | "tsv" => Self::Grid,
            "toml" => Self::Sidecar,
            "rhai" => Self::Script,
            "dat" => Self::Config,
            "ini" => Self::Ini,
            _ if is_archive(name) => Self::Archive,
            _ => Self::Unknown,
        }
    }

    /// Three formats share the extension `.txt`, and differ in their first lines.
    pub(super) fn of_text(text: &str) -> Self {
        let lines: Vec<_> =
            text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).take(6).collect();
        let is_row =
            |line: &&str| line.chars().all(|cell| cell.is_whitespace() || "01,;.\"０１，、".contains(cell));
        let is_number =
            |line: &&str| line.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit());
        match lines[..] {
            ["!", _, size, hp, _, bounce, ..] if [size, hp, bounce].iter().all(is_number) => Self::Prop,
            [model, ..] if crate::model::is_model_name(model) => Self::Prop,
            [_, ..] if lines.iter().take(2).all(is_row) => Self::Grid,
            [_, _, sky, ..] if sky.parse::<i32>().is_ok() => Self::Briefing,
            // The reader then says what is wrong with it.
            [first, ..] if first.starts_with(['0', '1']) => Self::Grid,
            _ => Self::Unknown,
        }
    }
}

/// What came of checking one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// What it was taken for.
    pub kind: FileKind,
    /// The short name, if it is a description.
    pub name: Option<String>,
    /// Its figures, such as `("blocks", 160)`.
    pub figures: Vec<(&'static str, usize)>,
    /// Its errors and warnings, and those of the files that it names.
    pub problems: Vec<Problem>,
    /// The texts whose encoding was detected and may be wrong, each with that encoding.
    pub encodings: Vec<(String, Encoding)>,
}

impl Report {
    pub(super) fn note_encoding(&mut self, name: &str, source: &Source) {
        self.encodings.extend(source.doubtful_encoding().map(|encoding| (name.to_owned(), encoding)));
    }

    /// Notes the warnings and the encoding of a text file.
    pub(super) fn note_text(&mut self, name: &str, source: &Source) {
        self.problems.extend(Problem::all_in(name, source));
        self.note_encoding(name, source);
    }

    /// Whether it has no error. It may have warnings.
    pub fn is_ok(&self) -> bool {
        self.problems.iter().all(|problem| problem.severity != Severity::Error)
    }
}

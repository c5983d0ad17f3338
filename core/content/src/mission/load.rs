//! Reading the files that a description names.

use std::sync::Arc;

use oxops_formats::bd1::BlockFile;
use oxops_formats::briefing;
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::msg::{self, MessageFile};
use oxops_formats::pd1::{PointFile, event};
use oxops_formats::prop_file::{self, PropFile};
use oxops_formats::text::{Decoding, Encoding, Source as TextSource, Warning};
use oxops_i18n::{Msg, Text};
use oxops_port::files::FileError;
use oxops_sim::script::Script;
use oxops_tables::{MissionRow, Tables};

use super::{FileDigest, Mission, Progress, Source};
use crate::layers::{Found, Layer};
use crate::path::{self, DataPath};
use crate::{LayerKind, Layers, Place, Problem, Sidecar, forms, limits, overrides, reason, script, sidecar};

/// The lines of a `.mif` that name the block file and the point file.
const BLOCKS_LINE: usize = 3;
const POINTS_LINE: usize = 4;

/// One load under way.
pub(crate) struct Loader<'a> {
    layers: Layers,
    decoding: Decoding,
    tables: Arc<Tables>,
    progress: &'a mut dyn FnMut(Progress),
    sidecar: Sidecar,
    digests: Vec<FileDigest>,
    problems: Vec<Problem>,
}

impl<'a> Loader<'a> {
    pub(crate) fn new(
        layers: Layers,
        decoding: Decoding,
        tables: Arc<Tables>,
        progress: &'a mut dyn FnMut(Progress),
    ) -> Self {
        let sidecar = Sidecar::default();
        Self { layers, decoding, tables, progress, sidecar, digests: Vec::new(), problems: Vec::new() }
    }

    /// Loads the `.mif` at an exact path of the volume whose folder `own` is.
    pub(crate) fn add_on(mut self, own: &Layer, path: &str, source: Source) -> Result<Mission, Problem> {
        let found = Found { layer: own, path: path.to_owned() };
        let (name, file_name) = (found.describe(), path::split(path).1);
        self.report(0.0);
        let bytes =
            found.read(limits::TEXT_BYTES).map_err(|error| Problem::error(&name, reason::of_file(&error)))?;
        self.digest(file_name, &bytes);
        let mut description = mif::read(&bytes, self.decoding)
            .map_err(|error| Problem::error(&name, reason::of_format(&error)))?;
        self.note_oddities(&name, &description.source);
        for (field, line, what) in
            [(&description.block_file, BLOCKS_LINE, ".bd1"), (&description.point_file, POINTS_LINE, ".pd1")]
        {
            if path::optional(field).is_none() {
                let message = Msg("mission-no-path").with("extension", what);
                return Err(Problem::error(&name, message).at(Place::Line(line)));
            }
        }
        // A map begins with two bytes that read as a count of points.
        if path::has_extension(&path::tidy(&description.point_file), "bd1") {
            let message = Msg("mission-map-for-points");
            return Err(Problem::error(&name, message).at(Place::Line(POINTS_LINE)));
        }
        if description.short_name.trim().is_empty() {
            description.short_name = path::stem(file_name).to_owned();
        }
        for extension in ["toml", script::EXTENSION] {
            self.note_misnamed(own, path::stem(file_name), extension);
        }
        if let Some(sidecar) = own.find_plain(&format!("{}.toml", path::stem(file_name))) {
            self.sidecar(&sidecar)?;
        }
        let script = own.find_plain(&format!("{}.{}", path::stem(file_name), script::EXTENSION));
        let script = script.and_then(|found| self.script(&found));
        // Text in another encoding often decodes without a fault, into a path that leads nowhere.
        let paths = [&description.block_file, &description.point_file].map(|file| path::tidy(file));
        let encoding = description.source.encoding();
        self.finish(description, source).map(|mission| Mission { script, ..mission }).map_err(|problem| {
            if problem.file.is_ascii() || !paths.contains(&problem.file) {
                return problem;
            }
            let hint = Msg("mission-garbled-path").with("file", file_name).with("encoding", encoding);
            Problem::error(
                &problem.file,
                Msg("error-with-hint").with("problem", problem.cause()).with("hint", hint),
            )
        })
    }

    pub(crate) fn official(mut self, row: &MissionRow) -> Result<Mission, Problem> {
        let [blocks, points] = official_files(row);
        let mut description = MissionFile::new(&row.short_name, &blocks, &points);
        description.long_name.clone_from(&row.long_name);
        (description.extra_collision, description.dark) = (row.extra_collision, row.dark);
        self.brief(&mut description);
        self.finish(description, Source::Official)
    }

    /// Loads a map of X Operations Online from its blocks and its points. Its briefing is like an official one.
    pub(crate) fn online_map(
        mut self,
        name: &str,
        [blocks, points]: [String; 2],
    ) -> Result<Mission, Problem> {
        let mut description = MissionFile::new(name, &blocks, &points);
        name.clone_into(&mut description.long_name);
        self.brief(&mut description);
        // Its pictures are those of a game that the player need not have.
        for picture in &mut description.pictures {
            picture.take_if(|path| self.layers.find(path).is_err());
        }
        self.finish(description, Source::Addon)
    }

    /// Takes the sky, the pictures and the briefing from the text that lies beside the points.
    fn brief(&mut self, description: &mut MissionFile) {
        let path = format!("{}.txt", path::stem(&description.point_file));
        if let Some((file, _)) = self.optional(&path, Msg("role-briefing"), briefing::read) {
            self.note_oddities(&path, &file.source);
            description.pictures = file.pictures.map(|name| Some(format!("data/briefing/{}.bmp", name?)));
            (description.sky, description.briefing) = (file.sky, file.text);
        }
    }

    /// Loads all that a description names.
    pub(crate) fn finish(mut self, description: MissionFile, source: Source) -> Result<Mission, Problem> {
        self.report(0.1);
        let assumed = self.decoding.assumed();
        let read_map = |name: &str, bytes: &[u8]| forms::read_map(name, bytes, assumed);
        let (blocks, encoding) = self.required(&description.block_file, Msg("role-map"), read_map)?;
        self.report(0.6);
        let points = self.required(&description.point_file, Msg("role-points"), forms::read_points)?;
        self.note_stand_in_map(&description);
        let textures = texture_paths(&self.layers, &description.block_file, &blocks, encoding);
        for (slot, texture) in textures.iter().enumerate() {
            self.expect(texture.as_deref(), Msg("role-texture").with("slot", slot));
        }
        let messages = self.messages(&description.point_file, &points).messages();
        let prop = description.prop_file.as_ref().and_then(|path| self.prop(path));
        for picture in &description.pictures {
            self.expect(picture.as_deref(), Msg("role-briefing-picture").into());
        }
        self.report(1.0);
        let Self { layers, decoding, tables, sidecar, digests, problems, .. } = self;
        Ok(Mission {
            id: String::new(),
            source,
            description,
            blocks,
            points,
            textures,
            messages,
            prop,
            sidecar,
            script: None,
            mode: None,
            mode_asked_for: None,
            tables,
            decoding,
            encoding,
            layers,
            digests,
            problems,
        })
    }

    fn report(&mut self, fraction: f32) {
        (self.progress)(Progress { fraction });
    }

    fn digest(&mut self, path: &str, bytes: &[u8]) {
        self.digests.push(FileDigest::of(path, bytes));
    }

    fn required<T>(
        &mut self,
        path: &str,
        role: Msg,
        parse: impl FnOnce(&str, &[u8]) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let unopened =
            |error| Problem::error(path::tidy(path), self.layers.unopened(path, role.into(), &error));
        let found = self.layers.find(path).map_err(unopened)?;
        let bytes = found.read(forms::max_bytes(path)).map_err(unopened)?;
        let file = parse(&found.describe(), &bytes)?;
        self.digest(path, &bytes);
        Ok(file)
    }

    /// Reads a text file that the mission can do without, and gives its bytes too.
    fn optional<T>(
        &mut self,
        path: &str,
        role: Msg,
        parse: fn(&[u8], Decoding) -> oxops_formats::Result<T>,
    ) -> Option<(T, Vec<u8>)> {
        let bytes = self.layers.find(path).and_then(|found| found.read(limits::TEXT_BYTES));
        let bytes = bytes.inspect_err(|error| self.warn_unopened(path, role.into(), error)).ok()?;
        let file = parse(&bytes, self.decoding)
            .inspect_err(|error| self.warn(path, reason::of_format(error)))
            .ok()?;
        Some((file, bytes))
    }

    /// Warns if a file that is read only later is not there.
    fn expect(&mut self, path: Option<&str>, role: Text) {
        if let Some(path) = path
            && let Some(error) = self.layers.find(path).err()
        {
            self.warn_unopened(path, role, &error);
        }
    }

    fn warn_unopened(&mut self, path: &str, role: Text, error: &FileError) {
        self.warn(path, self.layers.unopened(path, role, error));
    }

    fn warn(&mut self, path: &str, message: impl Into<Text>) {
        if self.layers.is_first_warning(path) {
            self.show(Problem::warning(path::tidy(path), message));
        }
    }

    /// Tells both the player and the author.
    fn show(&mut self, problem: Problem) {
        self.layers.unshown.add(problem.clone());
        self.problems.push(problem);
    }

    /// Warns of files that would be `STEM.EXTENSION` but for stray spaces, or an ending that an editor added.
    fn note_misnamed(&mut self, own: &Layer, stem: &str, extension: &str) {
        let (folded, ending) = (path::fold(stem), format!(".{extension}"));
        let is_near = |name: &str| {
            let Some(rest) = name.trim_start().strip_prefix(folded.trim()) else { return false };
            let rest: String = rest.split_whitespace().collect();
            rest.strip_prefix(&ending).is_some_and(|extra| ["", ".txt", &ending].contains(&extra))
                && name.strip_prefix(&folded) != Some(&ending)
        };
        for found in own.volume.files_named(&own.base, is_near) {
            let message = Msg("mission-misnamed-file").with("name", format!("{stem}{ending}"));
            self.show(Problem::warning(own.volume.describe(&found), message));
        }
    }

    /// Of what is odd about a text file, only garbled text concerns a player. The rest is for its author.
    fn note_oddities(&mut self, name: &str, source: &TextSource) {
        self.problems.extend(Problem::all_in(name, source));
        for warning in source.warnings().iter().filter(|it| matches!(it, Warning::Undecodable { .. })) {
            self.layers.unshown.add(Problem::warning(name, reason::of_text(warning)));
        }
    }

    fn sidecar(&mut self, found: &Found<'_>) -> Result<(), Problem> {
        let name = found.describe();
        let bytes =
            found.read(limits::TOML_BYTES).map_err(|error| Problem::error(&name, reason::of_file(&error)))?;
        self.digest(&found.path, &bytes);
        let file = sidecar::FORMAT.open(&name, &bytes)?;
        self.sidecar = Sidecar::from_file(&file)?;
        if !self.sidecar.tables.is_empty() {
            self.tables =
                Arc::new(overrides::apply(&self.tables, &file, "tables.", self.sidecar.tables.clone())?);
        }
        Ok(())
    }

    /// A script that cannot be read stops only itself.
    fn script(&mut self, found: &Found<'_>) -> Option<Script> {
        let read =
            |limit| found.read(limit).inspect(|bytes| self.digests.push(FileDigest::of(&found.path, bytes)));
        let script = script::read(path::split(&found.path).1, read, self.decoding);
        let script = script.map_err(|problem| self.show(problem)).ok()?;
        if let Some(index) = script.source.lines().position(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
            self.show(
                Problem::warning(&script.file, Msg("mission-garbled-script")).at(Place::Line(index + 1)),
            );
        }
        Some(script)
    }

    /// Most missions have no message file, so it is missed only if an event would show from it.
    fn messages(&mut self, point_file: &str, points: &PointFile) -> MessageFile {
        let path = format!("{}.msg", path::stem(&path::tidy(point_file)));
        let is_wanted = points.points.iter().any(|point| point.kind == event::MESSAGE);
        if !is_wanted && self.layers.layer_of(&path).is_none() {
            return MessageFile::default();
        }
        let file = self.optional(&path, Msg("role-messages"), msg::read).unwrap_or_default().0;
        self.note_oddities(&path, &file.source);
        file
    }

    fn prop(&mut self, path: &str) -> Option<PropFile> {
        self.report(0.9);
        let (prop, bytes) = self.optional(path, Msg("role-prop"), prop_file::read)?;
        self.digest(path, &bytes);
        self.note_oddities(&path::tidy(path), &prop.source);
        for (field, role) in [
            (&prop.model, Msg("role-prop-model")),
            (&prop.texture, Msg("role-prop-picture")),
            (&prop.sound, Msg("role-prop-sound")),
        ] {
            self.expect(path::optional(field), role.into());
        }
        Some(prop)
    }

    /// The free pack has maps of its own at some of the original's paths, which others' points do not fit.
    fn note_stand_in_map(&mut self, description: &MissionFile) {
        let is_free = |path| self.layers.layer_of(path) == Some(LayerKind::Free);
        let is_stock = path::fold(&path::tidy(&description.block_file)).starts_with("data/map");
        if is_stock && is_free(&description.block_file) && !is_free(&description.point_file) {
            self.warn(&description.block_file, Msg("mission-stand-in-map"));
        }
    }
}

/// The paths of a map's textures, whose names are relative to the block file's folder.
pub(crate) fn texture_paths(
    layers: &Layers,
    block_file: &str,
    blocks: &BlockFile,
    encoding: Encoding,
) -> Vec<Option<String>> {
    let block_file = path::tidy(block_file);
    let beside_map = |name: &str| path::tidy(&path::join(path::split(&block_file).0, name));
    let paths = blocks.textures.iter().map(|name| {
        let name = name.decode(encoding);
        let name = path::optional(&name)?;
        let parsed = DataPath::parse(name);
        if !parsed.foreign {
            return Some(beside_map(name));
        }
        let mut tails = parsed.readings().map(|names| beside_map(&names.join("/")));
        Some(tails.find(|tail| layers.layer_of(tail).is_some()).unwrap_or_else(|| path::tidy(name)))
    });
    paths.collect()
}

/// The block file and the point file of an official mission.
pub(crate) fn official_files(row: &MissionRow) -> [String; 2] {
    [format!("{}/temp.bd1", row.folder), format!("{}/{}.pd1", row.folder, row.stem)]
}

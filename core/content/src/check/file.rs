//! Checking a file by its path, and whatever it names.

use std::path::Path;

use oxops_formats::text::Encoding;
use oxops_formats::{bd1, briefing, config_dat, grid, ini, mif, msg, pd1, picture, prop_file};
use oxops_port::files::FileError;
use oxops_sim::script::GameMode;

use super::report::{FileKind, Report};
use super::subject::Subject;
use crate::library::Home;
use crate::mission::texture_paths;
use crate::script;
use crate::{
    Layers, Library, LoadError, Mission, Problem, Sidecar, Source, forms, limits, overrides, path, sidecar,
};

/// The fields of the tables that name a file.
const FILE_KEYS: [(&str, FileKind); 4] = [
    ("model", FileKind::X),
    ("texture", FileKind::Picture),
    ("path", FileKind::Picture),
    ("sound", FileKind::Sound),
];

/// Decodes a sound file, or says why it cannot. The platform supplies it, since it owns the decoders.
pub type SoundTest = fn(&[u8]) -> Result<(), String>;

/// Checks files against a library's data, tables and encoding.
#[derive(Clone, Copy)]
pub struct Checker<'a> {
    library: &'a Library,
    test_sound: SoundTest,
    actions: &'a [&'a str],
}

impl<'a> Checker<'a> {
    /// A checker that leaves sounds to `test_sound`.
    pub fn new(library: &'a Library, test_sound: SoundTest) -> Self {
        Self { library, test_sound, actions: &[] }
    }

    /// The same, which also warns of a `[key:ACTION]` that names none of these.
    #[must_use]
    pub fn with_actions(self, actions: &'a [&'a str]) -> Self {
        Self { actions, ..self }
    }

    /// Reads a file in full, with all that it names. Whatever goes wrong is in the report, and not logged.
    /// A listed mission may be given by its name.
    pub fn check(&self, place: &Path) -> Report {
        let name = place.to_string_lossy();
        let kind = FileKind::by_name(&name);
        let (figures, problems, encodings) = Default::default();
        let mut report = Report { kind, name: None, figures, problems, encodings };
        if let Err(error) = self.fill(&mut report, place, &name) {
            report.problems.push(error);
        }
        report
    }

    fn fill(&self, report: &mut Report, place: &Path, name: &str) -> Result<(), Problem> {
        let unopened = |error| Problem::error(name, format!("cannot open it: {error}"));
        if place.extension().is_none() && self.library.online_map_at(place).is_some() {
            return self.listed(report, place);
        }
        let homes = match self.library.homes_at(place) {
            Err(FileError::NotFound) if place.extension().is_none() => return self.listed(report, place),
            homes => homes.map_err(unopened)?,
        };
        let home = homes.first().ok_or_else(|| Problem::error(name, "there is no .mif in it"))?;
        match report.kind {
            // The editor gives a mission's folder the mission's name.
            FileKind::Unknown
                if matches!(home.read(0), Err(FileError::NotAFile))
                    && !self.library.named(name).is_empty() =>
            {
                self.listed(report, place)
            }
            FileKind::Mif => self.description(report, home),
            FileKind::Zip | FileKind::Archive => {
                for home in &homes {
                    let outcome = self.description(report, home);
                    report.problems.extend(outcome.err());
                }
                (report.name, report.figures) = (None, vec![("missions", homes.len())]);
                Ok(())
            }
            FileKind::Script => self.script(report, home, place),
            FileKind::X | FileKind::Obj | FileKind::Gltf => {
                let model = self.library.model_at(place)?;
                let mesh = model.mesh();
                report.figures =
                    vec![("triangles", mesh.triangles.len()), ("vertices", mesh.positions.len())];
                if report.kind != FileKind::X {
                    report.problems.extend(crate::exchange::losses_as_map(self.library, home, name, &model));
                }
                report.problems.extend(model.warnings);
                Ok(())
            }
            FileKind::Map => {
                let (mission, warnings) = crate::exchange::import(self.library, place)?;
                report.figures =
                    vec![("blocks", mission.blocks.blocks.len()), ("points", mission.points.points.len())];
                report.problems.extend(warnings);
                Ok(())
            }
            FileKind::Sidecar => {
                self.toml(report, home, place, &home.read(limits::READABLE_BYTES).map_err(unopened)?)
            }
            _ => self.single(report, home, name, &home.read(limits::FILE_BYTES).map_err(unopened)?),
        }
    }

    /// A mission given by its name or id.
    fn listed(&self, report: &mut Report, name: &Path) -> Result<(), Problem> {
        let mission = self.library.open(name, &mut |_| {}).map_err(|error| match error {
            LoadError::File(problem) => problem,
            unknown => Problem::error(name.to_string_lossy(), unknown),
        })?;
        (report.kind, report.name) = (FileKind::Mif, Some(mission.description.short_name.clone()));
        self.mission(report, &mission);
        Ok(())
    }

    fn description(&self, report: &mut Report, home: &Home) -> Result<(), Problem> {
        // Read apart from loading, so that a mission whose map is missing is still named.
        let bytes = home.read(limits::TEXT_BYTES).ok();
        if let Some(file) = bytes.and_then(|bytes| mif::read(&bytes, self.library.decoding_at(home)).ok()) {
            report.figures.push(("sky", file.sky.into()));
            report.name = Some(file.short_name);
        }
        let mission = self.library.open_home(home, &mut |_| {})?;
        report.problems.extend(misplaced(home, &mission));
        self.mission(report, &mission);
        Ok(())
    }

    fn mission(&self, report: &mut Report, mission: &Mission) {
        report.figures.push(("blocks", mission.blocks.blocks.len()));
        report.figures.push(("points", mission.points.points.len()));
        report.problems.extend(mission.problems.iter().cloned());
        for picture in mission.textures.iter().chain(&mission.description.pictures).flatten() {
            self.follow(report, &mission.layers, picture, FileKind::Picture);
        }
        if let Some(prop) = &mission.prop {
            self.follow_prop(report, &mission.layers, prop);
        }
        self.follow_rows(report, &mission.layers, &mission.sidecar.tables);
        for sound in [mission.sidecar.sounds(), super::scripts::sounds(mission)]
            .concat()
            .iter()
            .filter(|name| crate::sounds::is_path(name))
        {
            self.follow(report, &mission.layers, sound, FileKind::Sound);
        }
        report.problems.extend(super::lint(mission));
        report.problems.extend(super::unreachable(mission));
        report.problems.extend(super::scripts::trial(&mission.scenario()));
        report.problems.extend(super::logic::unknown_stock(mission));
        report.problems.extend(super::key_names::check(mission, self.actions));
        let name = super::operators::sidecar_name(mission);
        if let Ok(bytes) = mission.layers.read(name)
            && let Ok(file) = sidecar::FORMAT.open(name, &bytes)
        {
            find_lines(&mut report.problems, &file);
        }

        let description = &mission.description;
        report.note_encoding(&mission.id, &description.source);
        if let Some((name, prop)) = description.prop_file.as_ref().zip(mission.prop.as_ref()) {
            report.note_encoding(&path::tidy(name), &prop.source);
        }
        // A mission keeps no source of its messages, nor an official one of its briefing.
        let briefing = (mission.source == Source::Official).then_some("txt");
        for extension in ["msg"].into_iter().chain(briefing) {
            let name = format!("{}.{extension}", path::stem(&path::tidy(&description.point_file)));
            let bytes = mission.layers.find(&name).and_then(|found| found.read(limits::TEXT_BYTES));
            if let Some(file) = bytes.ok().and_then(|bytes| msg::read(&bytes, mission.decoding).ok()) {
                report.note_encoding(&name, &file.source);
            }
        }
    }

    /// The mission that a sidecar or a script belongs to.
    fn mission_beside(&self, home: &Home, place: &Path) -> Option<Result<Mission, LoadError>> {
        let own = home.own_layer();
        let found = own.find_plain(&format!("{}.mif", path::stem(path::split(&home.path).1)))?;
        Some(self.library.open(&place.with_file_name(path::split(&found.path).1), &mut |_| {}))
    }

    /// A script is tried in the mission of its name, or else as a game mode on the first free map.
    fn script(&self, report: &mut Report, home: &Home, place: &Path) -> Result<(), Problem> {
        let file = path::split(&home.path).1;
        let script = script::read(file, |limit| home.read(limit), self.library.decoding_at(home))?;
        report.figures.push(("lines", script.source.lines().count()));
        report.problems.extend(super::abridged(script::checked(&script)?));
        let scenario = match self.mission_beside(home, place) {
            Some(mission) => mission.map(|mission| {
                let own = about(file, &mission, self.actions)
                    .into_iter()
                    .filter(|it| !report.problems.contains(it));
                report.problems.extend(own.collect::<Vec<_>>());
                mission.scenario()
            }),
            None => {
                let free = self.library.missions_from(Source::Free);
                let Some(first) = free.first() else { return Ok(()) };
                let mode = Some(GameMode { name: path::stem(file).to_owned(), script, lineup: None });
                self.library
                    .open(Path::new(&first.id), &mut |_| {})
                    .map(|it| Mission { mode, ..it }.scenario())
            }
        };
        match scenario {
            Ok(scenario) => report.problems.extend(super::scripts::trial(&scenario)),
            Err(error) => report.problems.push(Problem::warning(file, format!("it was not tried: {error}"))),
        }
        Ok(())
    }

    /// A sidecar, a `tables.toml`, or a map or points as `oxops convert` writes them.
    fn toml(&self, report: &mut Report, home: &Home, place: &Path, bytes: &[u8]) -> Result<(), Problem> {
        // Told apart without parsing, since each has a limit of its own on how much may be parsed.
        let (name, text) = (place.to_string_lossy(), Encoding::UTF_8.decode(bytes).text);
        let format = text.lines().find(|line| line.trim_start().starts_with("format")).unwrap_or_default();
        if format.contains("oxops-blocks") {
            report.kind = FileKind::Bd1;
            let (map, encoding) = forms::read_map(&name, bytes, self.library.decoding_at(home).assumed())?;
            self.map(report, home, &name, &map, encoding);
            return Ok(());
        }
        if format.contains("oxops-points") {
            report.kind = FileKind::Pd1;
            self.points(report, &name, &forms::read_points(&name, bytes)?.points);
            return Ok(());
        }
        let bytes = home.read(limits::TOML_BYTES).map_err(|error| Problem::error(&*name, error))?;
        let file = sidecar::FORMAT.open(&name, &bytes)?;
        let sidecar = match Sidecar::from_file(&file) {
            Err(_) if place.ends_with("tables.toml") => {
                return overrides::read(self.library.tables(), &name, &bytes).map(drop);
            }
            Err(_) if place.ends_with("config.toml") => {
                let message = "settings are checked as they are read: run oxops --config FILE doctor";
                return Err(Problem::error(&*name, message));
            }
            sidecar => sidecar?,
        };
        report.figures.push(("crystals", sidecar.crystals.len()));
        if let Some(Ok(mission)) = self.mission_beside(home, place) {
            let mut problems = about(super::operators::sidecar_name(&mission), &mission, self.actions);
            problems.iter_mut().for_each(|problem| problem.file = name.to_string());
            report.problems.extend(problems);
        } else {
            let script = format!("{}.{}", path::stem(path::split(&home.path).1), script::EXTENSION);
            let (mentions, has_script) = (sidecar.mentions(), home.own_layer().find_plain(&script).is_some());
            let loose = super::operators::loose_names(&sidecar, &mentions, has_script).into_iter();
            report
                .problems
                .extend(super::abridged(loose.map(|text| Problem::warning(&*name, text)).collect()));
            let written = super::logic::Written::in_sidecar(&name, &mentions);
            report
                .problems
                .extend(super::abridged(super::logic::loose_names(&sidecar, &written, |_| has_script)));
        }
        find_lines(&mut report.problems, &file);
        overrides::apply(self.library.tables(), &file, "tables.", sidecar.tables).map(drop)
    }

    fn single(&self, report: &mut Report, home: &Home, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        self.parse(report, home, name, bytes).map_err(|error| Problem::error(name, error))
    }

    /// Reads a file that is no mission.
    fn parse(
        &self,
        report: &mut Report,
        home: &Home,
        name: &str,
        bytes: &[u8],
    ) -> Result<(), Box<dyn std::error::Error>> {
        let decoding = self.library.decoding_at(home);
        if path::has_extension(name, "txt") {
            let start = &bytes[..bytes.len().min(limits::TEXT_BYTES as usize)];
            report.kind = FileKind::of_text(&decoding.decode(start).text);
        }
        if report.kind == FileKind::Unknown && picture::read(bytes).is_ok() {
            report.kind = FileKind::Picture;
        }
        match report.kind {
            FileKind::Bd1 => self.map(report, home, name, &bd1::read(bytes)?, decoding.assumed()),
            FileKind::Pd1 => self.points(report, name, &pd1::read(bytes)?.points),
            FileKind::Msg => {
                let file = msg::read(bytes, decoding)?;
                report.figures.push((
                    "messages",
                    file.messages().iter().filter(|text| !text.trim().is_empty()).count(),
                ));
                report.note_text(name, &file.source);
            }
            FileKind::Prop => {
                let file = prop_file::read(bytes, decoding)?;
                report.note_text(name, &file.source);
                self.follow_prop(report, &self.library.layers_at(home), &file);
            }
            FileKind::Briefing => {
                report.note_text(name, &briefing::read(bytes, decoding)?.source);
            }
            FileKind::Grid => {
                let grid = grid::read(bytes, decoding)?;
                let ones = grid.rows().iter().flatten().filter(|&&cell| cell).count();
                report.figures.extend([
                    ("rows", grid.rows().len()),
                    ("columns", grid.width()),
                    ("ones", ones),
                ]);
                report.problems.extend(grid.warnings().iter().map(|warning| Problem::warning(name, warning)));
            }
            FileKind::Config => {
                report.figures.push(("bytes", bytes.len()));
                if bytes.len() != config_dat::FILE_BYTES {
                    let message = format!("expected {} bytes, found {}", config_dat::FILE_BYTES, bytes.len());
                    report.problems.push(Problem::warning(name, message));
                }
            }
            FileKind::Ini => drop(ini::read(bytes)?),
            kind => report.figures = self.decode(kind, bytes)?,
        }
        Ok(())
    }

    fn points(&self, report: &mut Report, name: &str, points: &[pd1::Point]) {
        report.figures.push(("points", points.len()));
        report.problems.extend(super::run(&Subject::of_points(name, points, self.library.tables())));
    }

    fn map(&self, report: &mut Report, home: &Home, name: &str, file: &bd1::BlockFile, encoding: Encoding) {
        report.figures.push(("blocks", file.blocks.len()));
        let layers = self.library.layers_at(home);
        for texture in texture_paths(&layers, &home.path_in_game(), file, encoding).iter().flatten() {
            self.follow(report, &layers, texture, FileKind::Picture);
        }
        report.problems.extend(super::run(&Subject::of_blocks(name, &file.blocks, self.library.tables())));
    }

    /// Decodes a picture or a sound, and gives its figures.
    fn decode(
        &self,
        kind: FileKind,
        bytes: &[u8],
    ) -> Result<Vec<(&'static str, usize)>, Box<dyn std::error::Error>> {
        match kind {
            FileKind::Picture => {
                let picture = picture::read(bytes)?;
                Ok(vec![("width", picture.width as usize), ("height", picture.height as usize)])
            }
            FileKind::Sound => Ok((self.test_sound)(bytes).map(|()| Vec::new())?),
            _ if bytes.is_empty() => Err("the file is empty".into()),
            _ => Err(
                "this is no file that oxops reads: expected a mission (.mif, .bd1, .pd1, .msg, .toml, .rhai), an \
                      archive (.zip, .7z, .lzh), a model (.x, .gltf, .glb, .obj), a .map, a picture, a sound, settings (.dat, \
                      .ini), or a prop, briefing or grid (.txt)"
                    .into(),
            ),
        }
    }

    fn follow_prop(&self, report: &mut Report, layers: &Layers, prop: &prop_file::PropFile) {
        let named =
            [(&prop.model, FileKind::X), (&prop.texture, FileKind::Picture), (&prop.sound, FileKind::Sound)];
        for (field, kind) in named {
            if let Some(path) = path::optional(field) {
                self.follow(report, layers, path, kind);
            }
        }
    }

    /// Reads the files that rows of the tables name.
    fn follow_rows(&self, report: &mut Report, layers: &Layers, tables: &toml::Table) {
        for row in tables.values().filter_map(toml::Value::as_array).flatten() {
            for (key, kind) in FILE_KEYS {
                if let Some(path) = row.get(key).and_then(toml::Value::as_str).and_then(path::optional) {
                    self.follow(report, layers, path, kind);
                }
            }
        }
    }

    /// Reads a file that another names, unless it has been looked at or warned of already.
    fn follow(&self, report: &mut Report, layers: &Layers, path: &str, kind: FileKind) {
        let is_own_picture = kind == FileKind::Picture && crate::model::is_model_name(path);
        if is_own_picture && let Ok(model) = layers.read_model(path) {
            let problems = model.warnings.iter().cloned().chain(model.own_picture().err());
            for problem in problems.map(Problem::excused) {
                report.problems.extend((!report.problems.contains(&problem)).then_some(problem));
            }
            return;
        }
        if !layers.is_first_warning(path) {
            return;
        }
        if (kind == FileKind::X || is_own_picture) && layers.layer_of(path).is_some() {
            return report.problems.extend(layers.read_model(path).err().map(Problem::excused));
        }
        let bytes = layers.read(path).map_err(|error| {
            crate::reason::english().format(layers.unopened(path, "it".into(), &error)).into()
        });
        if let Err(error) = bytes.and_then(|bytes| self.decode(kind, &bytes)) {
            report.problems.push(Problem::warning(path::tidy(path), error));
        }
    }
}

/// What is wrong with one file of a mission.
fn about(file: &str, mission: &Mission, actions: &[&str]) -> Vec<Problem> {
    let all = super::lint(mission).into_iter().chain(super::logic::unknown_stock(mission));
    all.chain(super::key_names::check(mission, actions)).filter(|problem| problem.file == file).collect()
}

/// A sidecar or a script that lies in the mission's folder with the rest, and not beside its description.
fn misplaced(home: &Home, mission: &Mission) -> Vec<Problem> {
    let (own, stem) = (home.own_layer(), path::stem(path::split(&home.path).1));
    let forms = [&mission.description.block_file, &mission.description.point_file];
    let warning = |extension: &str| {
        let name = format!("{stem}.{extension}");
        let inside = format!("{stem}/{name}");
        let is_named = forms.iter().any(|it| path::fold(&path::tidy(it)).ends_with(&path::fold(&inside)));
        let found = own.find_plain(&inside).filter(|_| !is_named && own.find_plain(&name).is_none())?;
        Some(Problem::warning(
            found.describe(),
            format!("this file is ignored here; put it beside {stem}.mif"),
        ))
    };
    ["toml", script::EXTENSION].into_iter().filter_map(warning).collect()
}

/// Gives the problems that are about a key of a file their lines.
fn find_lines(problems: &mut [Problem], file: &oxops_toml::TomlFile<'_>) {
    for problem in problems.iter_mut().filter(|problem| problem.file == file.name()) {
        if let Some(line) = problem.key.as_ref().and_then(|key| file.error_at(key, String::new()).line) {
            problem.place = crate::Place::Line(line);
        }
    }
}

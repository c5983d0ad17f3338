//! Which languages there are, and which of them a player is given.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use oxops_port::files::{Files, spelled};
use unic_langid::LanguageIdentifier;

use crate::catalogue::{Catalogue, Source};
use crate::{Locale, Msg, Text};

const FOLDER: &str = "languages";
const EXTENSION: &str = ".ftl";
const ENGLISH: &str = "en";
/// The message in which a language names itself.
const NAME: Msg = Msg("language-name");
const MAX_FILE_BYTES: u64 = 256 << 10;
/// Files in one language's folder.
const MAX_FILES: usize = 32;
/// Languages in one root.
const MAX_LANGUAGES: usize = 100;

/// A folder that may hold `languages`: a mod, a game folder, or what is built in.
#[derive(Clone)]
pub struct Root {
    files: Arc<dyn Files>,
    path: String,
    location: PathBuf,
}

impl Root {
    /// The folder at a plain path in `files`. Warnings say that `files` is at `location`.
    pub fn new(files: Arc<dyn Files>, path: &str, location: impl Into<PathBuf>) -> Self {
        Self { files, path: path.to_owned(), location: location.into() }
    }

    /// The name and the place of each folder, or else each file, that is in it and is not hidden.
    fn children(&self, folders: bool) -> impl Iterator<Item = (String, Self)> {
        let entries = self.files.list(&self.path).unwrap_or_default().into_iter();
        entries.filter(move |entry| entry.is_folder == folders && !entry.name.starts_with('.')).map(|entry| {
            let path = format!("{}/{}", self.path, entry.name).trim_start_matches('/').to_owned();
            (entry.name, Self { path, ..self.clone() })
        })
    }

    fn describe(&self) -> String {
        spelled(self.location.join(&self.path))
    }
}

/// A language to choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    /// Its tag, such as `pt-BR`.
    pub tag: String,
    /// What it calls itself.
    pub name: String,
}

/// One language's files in one root.
struct Folder {
    tag: LanguageIdentifier,
    files: Vec<Root>,
}

impl Folder {
    fn read(&self) -> Source {
        let read = |file: &Root| (file.describe(), file.files.read(&file.path, MAX_FILE_BYTES));
        Source { tag: self.tag.clone(), files: self.files.iter().map(read).collect() }
    }
}

/// The languages in some roots. Finding them lists folders, and reads no file.
#[derive(Default)]
pub struct Languages {
    folders: Vec<Folder>,
    warnings: Vec<Text>,
    named: OnceLock<Vec<Language>>,
}

/// A tag as a folder, a user or a system spells it: `pt-BR`, `PT_br` or `pt_BR.UTF-8`.
fn parse_tag(text: &str) -> Option<LanguageIdentifier> {
    let tag: LanguageIdentifier = text.trim().split(['.', '@']).next()?.parse().ok()?;
    (!tag.language.is_empty() && tag.language.as_str().len() <= 3).then_some(tag)
}

impl Languages {
    /// Where two roots have a message in the same language, the earlier wins.
    pub fn find(roots: impl IntoIterator<Item = Root>) -> Self {
        let mut languages = Self::default();
        for root in roots {
            for (_, top) in root.children(true).filter(|(name, _)| name.eq_ignore_ascii_case(FOLDER)) {
                let folders = languages.at_most(MAX_LANGUAGES, &top, top.children(true));
                folders.iter().for_each(|(name, folder)| languages.add(name, folder));
            }
        }
        languages
    }

    fn add(&mut self, name: &str, folder: &Root) {
        let files = folder.children(false).filter(|(name, _)| name.to_lowercase().ends_with(EXTENSION));
        let files = self.at_most(MAX_FILES, folder, files.map(|(_, file)| file));
        match parse_tag(name) {
            Some(tag) if !files.is_empty() => self.folders.push(Folder { tag, files }),
            Some(_) => self.warnings.push(Text::from(Msg("catalogue-empty")).at(folder.describe())),
            None => self.warnings.push(Text::from(Msg("catalogue-tag")).at(folder.describe())),
        }
    }

    fn at_most<T>(&mut self, limit: usize, folder: &Root, mut items: impl Iterator<Item = T>) -> Vec<T> {
        let taken = items.by_ref().take(limit).collect();
        if items.next().is_some() {
            self.warnings.push(Msg("catalogue-too-many").with("limit", limit).at(folder.describe()));
        }
        taken
    }

    /// What is wrong with the folders. A [`Locale`] knows what is wrong in its files.
    pub fn warnings(&self) -> &[Text] {
        &self.warnings
    }

    fn tags(&self) -> Vec<LanguageIdentifier> {
        let mut tags: Vec<_> = self.folders.iter().map(|folder| folder.tag.clone()).collect();
        tags.sort();
        tags.dedup();
        tags
    }

    fn folders_of(&self, tag: LanguageIdentifier) -> impl Iterator<Item = &Folder> {
        self.folders.iter().filter(move |folder| folder.tag == tag)
    }

    /// Every language, in the order of their tags. The first call reads their files.
    pub fn list(&self) -> &[Language] {
        let named = |tag: LanguageIdentifier| {
            let name = |folder: &Folder| Catalogue::new(&folder.read()).try_out(NAME.0, &Default::default());
            let name = self.folders_of(tag.clone()).find_map(name).unwrap_or_else(|| tag.to_string());
            Language { tag: tag.to_string(), name }
        };
        self.named.get_or_init(|| self.tags().into_iter().map(named).collect())
    }

    /// The languages that serve a tag, the closest first.
    fn serving(&self, wanted: &str) -> Vec<LanguageIdentifier> {
        let (wanted, tags) = (parse_tag(wanted), self.tags());
        let found = negotiate_languages(wanted.as_slice(), &tags, None, NegotiationStrategy::Filtering);
        found.into_iter().cloned().collect()
    }

    /// Whether there is that language, perhaps of another region.
    pub fn has(&self, tag: &str) -> bool {
        !self.serving(tag).is_empty()
    }

    /// The first of the wanted languages that there is, or English. What `pt-BR` lacks comes from `pt`, then
    /// from English.
    pub fn locale(&self, wanted: &[impl AsRef<str>]) -> Locale {
        // These ask for no translation, whatever follows them.
        let wanted = wanted.iter().map(AsRef::as_ref).take_while(|tag| !matches!(*tag, "C" | "POSIX"));
        let found = wanted.map(|tag| self.serving(tag)).find(|tags| !tags.is_empty());
        let (mut tags, english) = (found.unwrap_or_default(), parse_tag(ENGLISH));
        // English has every message, so nothing after it would be asked.
        tags.truncate(tags.iter().position(|tag| Some(tag) == english.as_ref()).unwrap_or(tags.len()));
        let folders = tags.into_iter().chain(english).flat_map(|tag| self.folders_of(tag));
        Locale::load(folders.map(Folder::read).collect())
    }
}

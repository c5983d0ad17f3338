//! The messages in one language's folder of one root.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use oxops_port::files::FileError;
use unic_langid::LanguageIdentifier;

use crate::{Msg, Text, entry};

/// The warnings about one folder; past them, the rest is of no use to its author yet.
const MAX_WARNINGS: usize = 20;

/// The files of a folder, as they were read.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) tag: LanguageIdentifier,
    /// What to call each file, and its bytes.
    pub(crate) files: Vec<(String, Result<Vec<u8>, FileError>)>,
}

/// Where a message is, and the arguments that it names.
pub(crate) struct Definition {
    file: usize,
    line: usize,
    pub(crate) arguments: BTreeSet<String>,
}

pub(crate) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    files: Vec<String>,
    pub(crate) messages: HashMap<String, Definition>,
    pub(crate) warnings: Vec<Text>,
}

impl Catalogue {
    pub(crate) fn new(source: &Source) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![source.tag.clone()]);
        // The marks that isolate an argument's direction are drawn as boxes by some fonts.
        bundle.set_use_isolating(false);
        let files = source.files.iter().map(|(name, _)| name.clone()).collect();
        let mut catalogue = Self { bundle, files, messages: HashMap::new(), warnings: Vec::new() };
        for (file, (name, bytes)) in source.files.iter().enumerate() {
            match bytes.as_ref().map(|bytes| encoding_rs::UTF_8.decode(bytes)) {
                Ok((text, _, false)) => catalogue.add(file, &text.replace("\r\n", "\n")),
                Ok(_) => catalogue.warn(Text::from(Msg("catalogue-encoding")).at(name)),
                Err(error) => catalogue.warn(Text::of_file_error(error).at(name)),
            }
        }
        catalogue
    }

    fn add(&mut self, file: usize, text: &str) {
        for entry in entry::split(text) {
            match entry.parse() {
                Ok(parsed) => {
                    if let Some((id, arguments)) = parsed.message {
                        if self.messages.contains_key(&id) {
                            self.warn_at(file, entry.line, Msg("catalogue-repeated").with("id", &id));
                        }
                        self.messages.insert(id, Definition { file, line: entry.line, arguments });
                    }
                    self.bundle.add_resource_overriding(parsed.resource);
                }
                Err((line, problem)) => self.warn_at(file, line, problem),
            }
        }
    }

    fn warn(&mut self, warning: Text) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning);
        }
    }

    fn warn_at(&mut self, file: usize, line: usize, problem: Text) {
        self.warn(problem.at(Msg("place-line").with("number", line)).at(&self.files[file]));
    }

    /// Formats a message with each argument standing for itself, as `{name}`. If that fails, or the message
    /// names any other argument, it is dropped with a warning.
    pub(crate) fn try_out(&mut self, id: &str, arguments: &BTreeSet<String>) -> Option<String> {
        let Definition { file, line, arguments: named } = self.messages.get(id)?;
        let values = arguments.iter().map(|name| (name, format!("{{{name}}}"))).collect();
        let problem = match (named.difference(arguments).next(), self.format(id, &values)?) {
            (None, Ok(text)) => return Some(text),
            (Some(name), _) => Msg("catalogue-argument").with("id", id).with("name", name),
            (None, Err(problem)) => problem,
        };
        self.warn_at(*file, *line, problem);
        self.messages.remove(id);
        None
    }

    /// A message in words, if it has that one.
    pub(crate) fn format(&self, id: &str, arguments: &FluentArgs) -> Option<Result<String, Text>> {
        self.messages.get(id)?;
        let pattern = self.bundle.get_message(id)?.value()?;
        let (mut text, mut errors) = (Bounded::default(), Vec::new());
        if self.bundle.write_pattern(&mut text, pattern, Some(arguments), &mut errors).is_err() {
            text.0.push('…');
        }
        Some(match errors.first() {
            None => Ok(text.0),
            Some(error) => Err(Msg("catalogue-unresolved").with("id", id).with("detail", error)),
        })
    }
}

/// Text that stops growing at the limit: messages that quote one another can multiply.
#[derive(Default)]
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let fitting = more.floor_char_boundary(entry::MAX_BYTES - self.0.len());
        self.0.push_str(&more[..fitting]);
        if fitting < more.len() { Err(fmt::Error) } else { Ok(()) }
    }
}

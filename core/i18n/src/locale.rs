//! A language that is ready to be spoken.

use std::collections::{BTreeSet, HashMap};
use std::fmt;
use std::sync::{LazyLock, Mutex, PoisonError};

use fluent_bundle::{FluentArgs, FluentValue};

use crate::catalogue::{Catalogue, Source};
use crate::text::Content;
use crate::{Msg, Text};

/// The ids of the texts that our own missions' files hold in English.
const MISSION_TEXTS: &str = "story-";

/// Puts messages into the words of one language, or into English where that has none. The default knows no
/// message, and so shows ids.
///
/// Each different set of files is parsed once and kept until the program ends. So this is `Copy`, and what it
/// says can be held for any time.
#[derive(Clone, Copy)]
pub struct Locale(&'static Loaded);

#[derive(Default)]
struct Loaded {
    tag: String,
    /// The best first. The last says what messages there are.
    catalogues: Vec<Catalogue>,
    /// Every message, formatted beforehand so that saying one allocates nothing.
    texts: HashMap<String, String>,
    /// The English and the translation of each mission text that has one.
    mission_texts: Vec<(String, String)>,
    warnings: Vec<Text>,
}

impl Loaded {
    fn new(sources: &[Source]) -> Self {
        let mut catalogues: Vec<_> = sources.iter().map(Catalogue::new).collect();
        let (Some(best), Some(english)) = (sources.first(), catalogues.last()) else {
            return Self::default();
        };
        let mut messages: Vec<_> =
            english.messages.iter().map(|(id, message)| (id.clone(), message.arguments.clone())).collect();
        messages.sort();
        let mut loaded = Self { tag: best.tag.to_string(), ..Self::default() };
        for (id, arguments) in messages {
            let texts: Vec<_> = catalogues.iter_mut().filter_map(|it| it.try_out(&id, &arguments)).collect();
            let Some((text, english)) = texts.first().zip(texts.last()) else { continue };
            if id.starts_with(MISSION_TEXTS) && text != english {
                loaded.mission_texts.push((english.clone(), text.clone()));
            }
            loaded.texts.insert(id, text.clone());
        }
        loaded.warnings = catalogues.iter().flat_map(|catalogue| catalogue.warnings.clone()).collect();
        Self { catalogues, ..loaded }
    }
}

impl Locale {
    pub(crate) fn load(sources: Vec<Source>) -> Self {
        static KNOWN: Mutex<Vec<(Vec<Source>, Locale)>> = Mutex::new(Vec::new());
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, locale)) = known.iter().find(|(theirs, _)| *theirs == sources) {
            return *locale;
        }
        let locale = Self(Box::leak(Box::new(Loaded::new(&sources))));
        known.push((sources, locale));
        locale
    }

    /// Its language's tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        &self.0.tag
    }

    /// A message that has no arguments. This allocates nothing.
    pub fn say(self, message: Msg) -> &'static str {
        self.find(message.0).unwrap_or(message.0)
    }

    /// The same for an id that is put together as the program runs, and that there need not be.
    pub fn find(self, id: &str) -> Option<&'static str> {
        self.0.texts.get(id).map(String::as_str)
    }

    /// A message with its arguments.
    pub fn format(self, text: impl Into<Text>) -> String {
        let (message, arguments) = match text.into().0 {
            Content::Plain(text) => return text,
            Content::Message(message, arguments) => (message, arguments),
        };
        let values: FluentArgs =
            arguments.into_iter().map(|(name, it)| (name, value(self.format(it)))).collect();
        let text = self.0.catalogues.iter().find_map(|catalogue| catalogue.format(message.0, &values)?.ok());
        text.unwrap_or_else(|| self.say(message).to_owned())
    }

    /// The translation of a text of one of our own missions, however its lines are broken. It is found by its
    /// English, so a text that has been changed stays as it is. This allocates nothing.
    pub fn translate(self, english: &str) -> &str {
        let is_it = |known: &str| known.split_whitespace().eq(english.split_whitespace());
        self.0.mission_texts.iter().find(|(known, _)| is_it(known)).map_or(english, |(_, text)| text)
    }

    /// What is wrong with its files.
    pub fn warnings(self) -> &'static [Text] {
        &self.0.warnings
    }

    /// The messages that its own folder has, each with the arguments that it names.
    pub fn own_messages(self) -> impl Iterator<Item = (&'static str, &'static BTreeSet<String>)> {
        let messages = self.0.catalogues.first().into_iter().flat_map(|catalogue| &catalogue.messages);
        messages.map(|(id, message)| (id.as_str(), &message.arguments))
    }
}

/// A whole number becomes one, so that a message can choose its plural by it. It is shown the same either way.
fn value(text: String) -> FluentValue<'static> {
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

impl Default for Locale {
    fn default() -> Self {
        static SPEECHLESS: LazyLock<Loaded> = LazyLock::new(Loaded::default);
        Self(&SPEECHLESS)
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Locale").field(&self.tag()).finish()
    }
}

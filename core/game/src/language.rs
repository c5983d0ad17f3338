//! Choosing the language, among those that are built in and those that mods add.

use oxops_config::Config;
use oxops_content::Layers;
use oxops_i18n::{Languages, Locale, Msg, Text};

const AUTO: &str = "auto";

/// The languages in the game data, and the one in use.
#[derive(Default)]
pub(crate) struct Speech {
    pub(crate) languages: Languages,
    pub(crate) locale: Locale,
}

impl Speech {
    /// Whether `game.language` can be this.
    pub(crate) fn offers(&self, tag: &str) -> bool {
        tag == AUTO || self.languages.has(tag)
    }

    /// Reads the language that the settings ask for, and says what is wrong with it.
    pub(crate) fn open(layers: &Layers, config: &Config, system: &[String]) -> (Self, Vec<Text>) {
        let (languages, chosen) = (oxops_languages::under(layers.language_roots()), &config.game.language);
        let locale = languages.locale(if chosen == AUTO { system } else { std::slice::from_ref(chosen) });
        let mut warnings = Vec::new();
        if chosen != AUTO && !languages.has(chosen) {
            let known: Vec<_> = languages.list().iter().map(|language| language.tag.as_str()).collect();
            warnings.push(Msg("language-unknown").with("tag", chosen).with("known", known.join(", ")));
        }
        warnings.extend_from_slice(locale.warnings());
        warnings.extend_from_slice(languages.warnings());
        (Self { languages, locale }, warnings)
    }
}

/// The language that the settings name, for a command that runs no game. There, `auto` is English.
pub fn locale(layers: &Layers, config: &Config) -> Locale {
    let (speech, warnings) = Speech::open(layers, config, &[]);
    warnings.into_iter().for_each(log);
    speech.locale
}

/// Logs a problem. The log is in English, so that anybody can be asked about it.
pub(crate) fn log(problem: Text) {
    tracing::warn!("{}", oxops_content::Printable(&oxops_languages::english().format(problem)));
}

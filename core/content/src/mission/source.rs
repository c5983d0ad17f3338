//! Whose a mission is.

use oxops_i18n::Locale;

/// Where a mission comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The free pack.
    Free,
    /// X Operations itself.
    Official,
    /// Anybody else.
    Addon,
}

impl Source {
    /// Every source, in the order of the list.
    pub const ALL: [Self; 3] = [Self::Free, Self::Official, Self::Addon];

    /// A name, briefing or message of a mission from here, as the player is shown it. Only ours are translated.
    pub fn translate(self, locale: Locale, text: &str) -> &str {
        if self == Self::Free { locale.translate(text) } else { text }
    }

    /// `free`, `official` or `addon`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Official => "official",
            Self::Addon => "addon",
        }
    }
}

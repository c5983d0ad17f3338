//! Naming the player's own keys in a mission's texts.

use std::borrow::Cow;

const TAG: &str = "[key:";
/// The most texts that are kept with their keys named.
const MAX_SPELLED: usize = 64;

/// What to press for each action, by the action's name in the settings.
#[derive(Clone, Debug, Default)]
pub struct KeyNames {
    names: Vec<(&'static str, String)>,
    /// Texts that are on the screen, as written and as shown.
    spelled: Vec<[String; 2]>,
}

impl FromIterator<(&'static str, String)> for KeyNames {
    fn from_iter<I: IntoIterator<Item = (&'static str, String)>>(names: I) -> Self {
        Self { names: names.into_iter().collect(), spelled: Vec::new() }
    }
}

impl KeyNames {
    /// The key or button for an action.
    pub fn of(&self, action: &str) -> Option<&str> {
        let found = self.names.iter().find(|(name, _)| name.eq_ignore_ascii_case(action.trim()));
        found.map(|(_, key)| key.as_str())
    }

    /// A text with the key in the place of each `[key:ACTION]`. One that names no action stays as it is.
    pub fn spell<'t>(&self, text: &'t str) -> Cow<'t, str> {
        let Some((start, rest)) = text.split_once(TAG) else { return text.into() };
        let mut spelled = start.to_owned();
        for part in rest.split(TAG) {
            match part.split_once(']').and_then(|(action, after)| Some((self.of(action)?, after))) {
                Some((key, after)) => spelled.extend([key, after]),
                None => spelled.extend([TAG, part]),
            }
        }
        spelled.into()
    }

    /// Spells a text once, so that [`shown`](Self::shown) need not allocate in every frame.
    pub(super) fn prepare(&mut self, text: &str) {
        if text.contains(TAG) && self.spelled.iter().all(|[written, _]| written != text) {
            self.spelled.drain(..self.spelled.len().saturating_sub(MAX_SPELLED));
            self.spelled.push([text.to_owned(), self.spell(text).into_owned()]);
        }
    }

    pub(super) fn shown<'t>(&'t self, text: &'t str) -> &'t str {
        self.spelled.iter().find(|[written, _]| written == text).map_or(text, |[_, shown]| shown)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_names_of_actions_become_keys() {
        let keys = KeyNames::from_iter([("jump", "Space".to_owned()), ("use", "[key:jump]".to_owned())]);
        for (written, shown) in [
            ("Jump with [key:jump], [key: JUMP ]!", "Jump with Space, Space!"),
            ("[key:use]", "[key:jump]"),
            ("[key:fly] [key:[key:jump] [jump] [key:", "[key:fly] [key:Space [jump] [key:"),
        ] {
            assert_eq!(keys.spell(written), shown);
        }
    }
}

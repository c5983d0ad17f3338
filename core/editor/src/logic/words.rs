//! Logic in the author's words. What the catalogues do not know yet goes by its name in the vocabulary.

use oxops_content::Mission;
use oxops_i18n::{Locale, Msg};
use oxops_sim::logic::{COMPARISONS, Class, Row, Trigger, Type, Value, Word};

use crate::extras::{Body, CRYSTAL, LAMP, Piece, ZONE};
use crate::operators;
use crate::points::words as points;
use crate::triggers::phrases::{self, COMMAND, QUERY, WHEN, argument, only};
use crate::triggers::{as_point, members};

pub(crate) const UNCHOSEN: Msg = Msg("logic-unchosen");
pub(crate) const ANY_OF: Msg = Msg("logic-any-of");

fn spoken(locale: Locale, sort: &str, name: &str) -> String {
    let id = format!("vocabulary-{sort}-{}", name.to_lowercase().replace(',', "").replace(['_', ' '], "-"));
    locale.find(&id).map_or_else(|| name.replace('_', " "), str::to_owned)
}

pub(crate) fn word(word: &Word, locale: Locale) -> String {
    let class = match word.class {
        Class::Query => "query",
        Class::Event => "event",
        Class::Command => "command",
    };
    spoken(locale, class, word.name)
}

/// The name of a parameter or a comparison.
pub(crate) fn key(name: &str, locale: Locale) -> String {
    spoken(locale, "key", name)
}

/// A crowd, or one of a parameter's choices.
pub(crate) fn choice(name: &str, locale: Locale) -> String {
    spoken(locale, "choice", name)
}

pub(crate) fn topic(word: &Word, locale: Locale) -> String {
    spoken(locale, "topic", word.topic)
}

/// The kinds in a table.
pub(crate) fn kinds(mission: &Mission, row: Row, locale: Locale) -> points::Menu {
    match row {
        Row::Human => points::humans(mission),
        Row::Weapon => points::weapons(mission, locale),
        Row::Prop => points::props(mission, locale),
    }
}

/// Puts a mission's logic into short lines.
#[derive(Clone, Copy)]
pub(crate) struct Describer<'a> {
    pub(crate) mission: &'a Mission,
    pub(crate) locale: Locale,
}

impl Describer<'_> {
    pub(crate) fn value(self, kind: Type, value: &Value) -> String {
        let locale = self.locale;
        match (kind, value) {
            _ if let Some(at) = as_point(value) => format!("{:.0}, {:.0}, {:.0}", at.x, at.y, at.z),
            (Type::Rows(_), _) => value.items().len().to_string(),
            (_, Value::List(list)) if list.is_empty() => locale.say(UNCHOSEN).to_owned(),
            (_, Value::List(list)) => {
                list.iter().map(|it| self.value(kind, it)).collect::<Vec<_>>().join("; ")
            }
            (_, Value::Flag(true)) => locale.say(Msg("logic-yes")).to_owned(),
            (_, Value::Flag(false)) => locale.say(Msg("logic-no")).to_owned(),
            (Type::Text, Value::Text(text)) => format!("“{text}”"),
            (Type::Choice(_), Value::Text(text)) => choice(text, locale),
            (_, Value::Text(text)) if oxops_sim::logic::CROWDS.iter().any(|it| it.0 == text) => {
                choice(text, locale)
            }
            (Type::Seconds, Value::Whole(_) | Value::Number(_)) => {
                locale.format(Msg("logic-seconds").with("seconds", value))
            }
            (Type::Kind(row), Value::Whole(number)) => {
                let found =
                    kinds(self.mission, row, locale).into_iter().find(|it| i64::from(it.0) == *number);
                found.map_or_else(|| number.to_string(), |it| it.1)
            }
            (_, Value::Table(_)) => match value.as_selector() {
                Some(("pickup", kind)) => self.value(Type::Kind(Row::Weapon), &kind.into()),
                Some((selector, number)) if phrases::query(value).is_none() => {
                    format!("{} {number}", key(selector, locale))
                }
                _ => format!("({})", self.line(value, QUERY)),
            },
            _ => value.to_words(),
        }
    }

    /// A word with its first argument and its tests, and then its other arguments.
    pub(crate) fn phrase(self, phrase: &Value, classes: &[Class]) -> (String, String) {
        let locale = self.locale;
        if let Some(inner) = only(phrase, "not") {
            let (head, rest) = self.phrase(inner, QUERY);
            return (locale.format(Msg("logic-not").with("condition", head)), rest);
        } else if let Some(inner) = only(phrase, "any") {
            return (locale.say(ANY_OF).to_owned(), self.line(inner, QUERY));
        }
        let Some(found) = Word::of_written(phrase, classes) else {
            let is_list = matches!(phrase, Value::List(_));
            return (if is_list { self.line(phrase, QUERY) } else { phrase.to_words() }, String::new());
        };
        let (mut head, mut rest) = (word(found, locale), Vec::new());
        for (name, parameter) in phrases::keys(found) {
            let text = match argument(phrase, found, name) {
                Value::None => continue,
                condition if phrases::takes_condition(found) => self.line(condition, QUERY),
                value => self.value(parameter.kind, value),
            };
            match name == found.name {
                true => head = format!("{head}: {text}"),
                false => rest.push(format!("{} {text}", key(name, locale))),
            }
        }
        for test in COMPARISONS.into_iter().filter(|_| found.class != Class::Command) {
            if let value @ (Value::Flag(_)
            | Value::Whole(_)
            | Value::Number(_)
            | Value::Text(_)
            | Value::Table(_)) = argument(phrase, found, test)
            {
                let kind = phrases::compared(found).unwrap_or(Type::Any);
                head = format!("{head} {} {}", key(test, locale), self.value(kind, value));
            }
        }
        (head, rest.join(" · "))
    }

    /// Some conditions or steps, in brief.
    pub(crate) fn line(self, list: &Value, classes: &[Class]) -> String {
        const SHOWN: usize = 6;
        let heads = members(list).iter().take(SHOWN).map(|phrase| self.phrase(phrase, classes).0);
        heads.collect::<Vec<_>>().join(" · ")
    }

    /// What a trigger goes by: its name, or else what it waits for.
    pub(crate) fn title(self, trigger: &Trigger) -> String {
        if trigger.name.is_empty() { self.line(&trigger.when, WHEN) } else { trigger.name.clone() }
    }

    /// What its title does not say.
    pub(crate) fn gist(self, trigger: &Trigger) -> String {
        let steps = self.line(&trigger.steps, COMMAND);
        if trigger.name.is_empty() {
            steps
        } else {
            format!("{} › {steps}", self.line(&trigger.when, WHEN))
        }
    }
}

impl Piece {
    pub(crate) fn name(&self, locale: Locale) -> String {
        let body = match self.body {
            Body::Crystal(_) => locale.say(CRYSTAL),
            Body::Zone(_) => locale.say(ZONE),
            Body::Lamp(_) => locale.say(LAMP),
            Body::Spot { word: None, .. } => locale.say(Msg("logic-named-place")),
            Body::Spot { word: Some(own), key: parameter, .. } => {
                let word = word(own, locale);
                return if parameter == "at" { word } else { format!("{word}: {}", key(parameter, locale)) };
            }
        };
        match &self.effect {
            Some(effect) => format!("{body}: {}", locale.say(operators::name(&effect.operator))),
            None => body.to_owned(),
        }
    }
}

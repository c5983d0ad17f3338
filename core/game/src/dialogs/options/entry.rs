//! Showing and changing one setting, as its declaration says.

use oxops_config::{Definition, Kind, Scale, Tab, Value, definitions, word_id};
use oxops_i18n::Msg;

use crate::Context;
use crate::ui::{Control, Row, cycle, switch};

/// The step of a slider that is shown as a percentage, and of any other fraction that declares none.
const FINE_STEP: f64 = 0.05;

/// A row that edits one key.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    definition: &'static Definition,
    scale: Scale,
}

impl Entry {
    /// The rows of a tab, but for those of the `idle` keys.
    pub(super) fn on(tab: Tab, idle: &[&str]) -> impl Iterator<Item = Self> {
        definitions().iter().filter(|definition| !idle.contains(&definition.key.as_str())).filter_map(
            move |definition| {
                Some(Self { definition, scale: definition.row.filter(|row| row.tab == tab)?.scale })
            },
        )
    }

    pub(super) fn key(self) -> &'static str {
        &self.definition.key
    }

    pub(super) fn label(self) -> Msg {
        Msg(&self.definition.label_id)
    }

    /// The line that explains it.
    pub(super) fn help(self) -> Msg {
        Msg(&self.definition.help_id)
    }

    pub(super) fn value(self, cx: &Context) -> &Value {
        cx.settings.get(self.key()).expect("every definition has a value")
    }

    /// Whether it is changed by typing.
    pub(super) fn is_text(self) -> bool {
        self.definition.kind == Kind::Text && !matches!(self.scale, Scale::Words(_))
    }

    /// The values to step through, unless it is a slider or text.
    fn choices(self, cx: &Context) -> Vec<Value> {
        match (self.definition.kind, self.scale) {
            (Kind::Flag, _) => vec![false.into(), true.into()],
            (Kind::Steps(numbers), _) | (_, Scale::Among(numbers)) => {
                numbers.iter().map(|&number| number.into()).collect()
            }
            _ => cx.words_of(self.key()).into_iter().map(Value::from).collect(),
        }
    }

    /// The lowest value, the highest and the step, if it is a slider.
    fn slider(self) -> Option<(f64, f64, f64)> {
        let Kind::Range(low, high) = self.definition.kind else { return None };
        match self.scale {
            Scale::Among(_) => None,
            Scale::Step(step, _) => Some((low, high, step)),
            _ => Some((low, high, if self.definition.default.is_integer() { 1.0 } else { FINE_STEP })),
        }
    }

    fn number(self, cx: &Context) -> f64 {
        let value = self.value(cx);
        value.as_float().or(value.as_integer().map(|whole| whole as f64)).unwrap_or_default()
    }

    /// What a word of `config.toml` is shown as. A plugin's id has no other name.
    fn word<'a>(self, cx: &'a Context, word: &'a str) -> &'a str {
        let languages =
            if self.definition.kind == Kind::Language { cx.ui.speech.languages.list() } else { &[] };
        match languages.iter().find(|language| language.tag.eq_ignore_ascii_case(word)) {
            Some(language) => &language.name,
            None => cx.ui.locale().find(&word_id(word)).unwrap_or(word),
        }
    }

    pub(super) fn row(self, cx: &Context) -> Row<'static> {
        let number = self.number(cx);
        let shown = match (self.value(cx), self.scale) {
            (_, Scale::Percent) => format!("{:.0}%", number * 100.0),
            (_, Scale::Step(_, unit)) => format!("{number}{unit}"),
            _ if self.slider().is_some() => number.to_string(),
            (Value::Boolean(on), _) => cx.ui.say(switch(*on)).to_owned(),
            (Value::Integer(0), Scale::Plain) => self.word(cx, "auto").to_owned(),
            (Value::Integer(0 | 1), _) => cx.ui.say(switch(false)).to_owned(),
            (Value::Integer(number), Scale::Plain) => format!("{number}×"),
            (Value::String(text), _) if self.is_text() => if text.is_empty() { "…" } else { text }.to_owned(),
            (Value::String(word), _) => self.word(cx, word).to_owned(),
            (other, _) => other.to_string(),
        };
        let control = match self.slider() {
            Some((low, high, _)) => Control::Slider(((number - low) / (high - low)) as f32),
            None if self.is_text() => Control::Button,
            None => Control::Choice,
        };
        Row::new(cx.ui.say(self.label())).with(control, shown)
    }

    /// Goes to the next value or the one before. Choices wrap round, and sliders stop at their ends.
    pub(super) fn step(self, cx: &mut Context, direction: isize) {
        if let Some((_, _, step)) = self.slider() {
            return self.set_number(cx, self.number(cx) + step * direction as f64);
        }
        let choices = self.choices(cx);
        if let Some(choice) = cycle(&choices, self.value(cx), direction) {
            cx.change_setting(self.key(), choice.clone());
        }
    }

    /// What picking the row does: a choice goes on to its next value.
    pub(super) fn pick(self, cx: &mut Context) {
        if self.slider().is_none() {
            self.step(cx, 1);
        }
    }

    pub(super) fn slide(self, cx: &mut Context, share: f32) {
        if let Some((low, high, _)) = self.slider() {
            self.set_number(cx, low + (high - low) * f64::from(share));
        }
    }

    fn set_number(self, cx: &mut Context, number: f64) {
        let Some((low, high, step)) = self.slider() else { return };
        // Rounded twice, so that the file says 0.15 and not 0.15000000000000002.
        let number = (((number / step).round() * step * 100.0).round() / 100.0).clamp(low, high);
        if number != self.number(cx) {
            cx.change_setting(self.key(), number);
        }
    }
}

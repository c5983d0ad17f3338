//! Showing and changing one setting, as its definition says.

use oxops_config::{Kind, Value, definition};

use super::pages::{self, Entry, Scale};
use crate::ui::{Control, Row};
use crate::{Context, Phrase};

impl Entry {
    fn kind(&self) -> Kind {
        definition(self.key).map_or(Kind::Text, |definition| definition.kind)
    }

    pub(super) fn value<'a>(&self, cx: &'a Context) -> &'a Value {
        cx.settings.get(self.key).expect("every entry is a setting")
    }

    /// Whether it is changed by typing.
    pub(super) fn is_text(&self) -> bool {
        self.kind() == Kind::Text && !matches!(self.scale, Scale::Words(_))
    }

    /// The values to step through, unless it is a slider or text.
    fn choices(&self, cx: &Context) -> Option<Vec<Value>> {
        Some(match (self.kind(), self.scale) {
            (Kind::Flag, _) => vec![false.into(), true.into()],
            (Kind::Steps(numbers), _) | (_, Scale::Among(numbers)) => {
                numbers.iter().map(|&n| n.into()).collect()
            }
            (_, Scale::Words(words)) => words.iter().map(|&word| word.into()).collect(),
            (Kind::Choice(words) | Kind::Backend(words), _) => {
                let from_plugins = cx.extensions.backends(self.key).into_iter().map(Value::from);
                words.iter().map(|&word| word.into()).chain(from_plugins).collect()
            }
            _ => return None,
        })
    }

    /// The lowest value, the highest and the step, if it is a slider.
    fn slider(&self) -> Option<(f64, f64, f64)> {
        match (self.kind(), self.scale) {
            (Kind::Range(low, high), Scale::Step(step, _)) => Some((low, high, step)),
            (Kind::Range(low, high), Scale::Percent) => Some((low, high, 0.05)),
            _ => None,
        }
    }

    fn number(&self, cx: &Context) -> f64 {
        let value = self.value(cx);
        value.as_float().or(value.as_integer().map(|whole| whole as f64)).unwrap_or_default()
    }

    pub(super) fn row(&self, cx: &Context) -> Row<'static> {
        let number = self.number(cx);
        let shown = match (self.value(cx), self.scale) {
            (_, Scale::Percent) => format!("{:.0}%", number * 100.0),
            (_, Scale::Step(_, unit)) => format!("{number}{unit}"),
            (Value::Boolean(on), _) => cx.say(Phrase::switch(*on)).to_owned(),
            (Value::Integer(0 | 1), _) => cx.say(Phrase::switch(false)).to_owned(),
            (Value::Integer(number), Scale::None) => format!("{number}×"),
            (Value::String(text), _) if self.is_text() => if text.is_empty() { "…" } else { text }.to_owned(),
            (Value::String(word), _) => {
                pages::word(word).map_or(word.as_str(), |word| cx.say(word)).to_owned()
            }
            (other, _) => other.to_string(),
        };
        let control = match self.slider() {
            Some((low, high, _)) => Control::Slider(((number - low) / (high - low)) as f32),
            None if self.is_text() => Control::Button,
            None => Control::Choice,
        };
        Row::new(cx.say(self.label)).with(control, shown)
    }

    /// Goes to the next value or the one before. Choices wrap round, and sliders stop at their ends.
    pub(super) fn step(&self, cx: &mut Context, direction: isize) {
        if let Some((_, _, step)) = self.slider() {
            self.set_number(cx, self.number(cx) + step * direction as f64);
        } else if let Some(choices) = self.choices(cx) {
            let place = choices.iter().position(|choice| choice == self.value(cx));
            let next =
                place.map_or(0, |place| (place as isize + direction).rem_euclid(choices.len() as isize));
            cx.change_setting(self.key, choices[next as usize].clone());
        }
    }

    /// What picking the row does: a choice goes on to its next value.
    pub(super) fn pick(&self, cx: &mut Context) {
        if self.slider().is_none() {
            self.step(cx, 1);
        }
    }

    pub(super) fn slide(&self, cx: &mut Context, share: f32) {
        if let Some((low, high, _)) = self.slider() {
            self.set_number(cx, low + (high - low) * f64::from(share));
        }
    }

    fn set_number(&self, cx: &mut Context, number: f64) {
        let Some((low, high, step)) = self.slider() else { return };
        // Rounded twice, so that the file says 0.15 and not 0.15000000000000002.
        let number = (((number / step).round() * step * 100.0).round() / 100.0).clamp(low, high);
        if number != self.number(cx) {
            cx.change_setting(self.key, number);
        }
    }
}

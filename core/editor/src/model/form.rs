//! Forms: fields with their values and what changing them does. A widget only shows one and reports changes.

use std::ops::RangeInclusive;

use glam::Vec3;
use oxops_formats::pd1;
use oxops_i18n::{Locale, Msg};

use crate::document::Outcome;

/// The label of a field that needs none.
pub(crate) const BARE: Msg = Msg("");

/// How a choice is laid out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Layout {
    /// In a menu that drops down.
    Menu,
    /// As a button for each option.
    Buttons,
    /// As a row for each option.
    List,
    /// As a picture for each option, from these paths.
    Swatches(Vec<Option<String>>),
    /// In a menu, but for the last option, which is a button beside it.
    Picker,
    /// In a long menu that can be searched, with a topic and a tooltip for each option.
    Catalogue { prompt: String, topics: Vec<String>, hints: Vec<String> },
}

/// An entry of a list, which can be clicked.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Row {
    pub(crate) text: String,
    /// A second line, unless it is empty.
    pub(crate) detail: String,
    pub(crate) badge: Option<String>,
    pub(crate) is_open: bool,
    pub(crate) is_faulty: bool,
}

/// What a field shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Control {
    Heading(String),
    Note(String),
    Warning(String),
    Flag(bool),
    /// `step` is how much a pixel of dragging adds; whole numbers have a step of 1.
    Number {
        value: f32,
        range: RangeInclusive<f32>,
        step: f32,
    },
    Triple {
        value: Vec3,
        step: f32,
    },
    Colour([f32; 3]),
    Text {
        value: String,
        lines: usize,
        is_secret: bool,
    },
    /// A line of text that shows what is being typed, whatever its setter makes of that.
    Draft(String),
    Row(Row),
    /// With nothing chosen, buttons and lists are plain commands.
    Choice {
        options: Vec<String>,
        chosen: Option<usize>,
        layout: Layout,
    },
}

/// What a widget reports.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Flag(bool),
    Number(f32),
    Triple(Vec3),
    Text(String),
    Choice(usize),
    /// An entry of the field's menu.
    Menu(usize),
}

type Setter<T> = Box<dyn Fn(&mut T, Value) -> Outcome>;

/// One row of a form about a `T`.
pub(crate) struct Field<T> {
    pub(crate) label: Msg,
    pub(crate) control: Control,
    /// What is shown in the place of its label, which still names its step in the history.
    pub(crate) caption: Option<String>,
    /// What stands after a number.
    pub(crate) unit: Option<Msg>,
    /// Its tooltip.
    pub(crate) about: Option<String>,
    /// The entries of a small menu at its end.
    pub(crate) menu: Vec<String>,
    pub(crate) indent: u8,
    /// Its place in its form.
    pub(crate) place: usize,
    setter: Setter<T>,
}

impl<T> Field<T> {
    /// A value of the wrong type, or one that is not finite, does nothing. One out of range is clamped.
    pub(crate) fn set(&self, target: &mut T, value: Value) -> Outcome {
        (self.setter)(target, value)
    }

    /// Makes a text field show dots for what is typed.
    pub(crate) fn conceal(&mut self) {
        if let Control::Text { is_secret, .. } = &mut self.control {
            *is_secret = true;
        }
    }

    pub(crate) fn captioned(&mut self, caption: String) {
        self.caption = Some(caption);
    }

    pub(crate) fn with_menu<V: Clone + 'static>(
        &mut self,
        entries: Vec<(V, String)>,
        act: impl Fn(&mut T, V) -> Outcome + 'static,
    ) where
        T: 'static,
    {
        let (values, names): (Vec<_>, _) = entries.into_iter().unzip();
        let others = std::mem::replace(&mut self.setter, Box::new(|_, _| Ok(())));
        self.menu = names;
        self.setter = Box::new(move |target, value| match value {
            Value::Menu(place) => values.get(place).map_or(Ok(()), |value| act(target, value.clone())),
            other => others(target, other),
        });
    }

    pub(crate) fn laid_out(&mut self, wanted: Layout) {
        if let Control::Choice { layout, .. } = &mut self.control {
            *layout = wanted;
        }
    }
}

/// Builds a form.
pub(crate) struct Form<T> {
    pub(crate) fields: Vec<Field<T>>,
    pub(crate) locale: Locale,
    indent: u8,
}

impl<T: 'static> Form<T> {
    pub(crate) fn new(locale: Locale) -> Self {
        Self { fields: Vec::new(), locale, indent: 0 }
    }

    fn add(
        &mut self,
        label: Msg,
        control: Control,
        setter: impl Fn(&mut T, Value) -> Option<Outcome> + 'static,
    ) -> &mut Field<T> {
        let setter = Box::new(move |target: &mut T, value| setter(target, value).unwrap_or(Ok(())));
        let (indent, place) = (self.indent, self.fields.len());
        self.fields.push(Field {
            label,
            control,
            caption: None,
            unit: None,
            about: None,
            menu: Vec::new(),
            indent,
            place,
            setter,
        });
        self.last()
    }

    /// The field that has just been added.
    pub(crate) fn last(&mut self) -> &mut Field<T> {
        self.fields.last_mut().expect("one was just added")
    }

    /// Adds fields that belong to the one above them.
    pub(crate) fn indented(&mut self, add: impl FnOnce(&mut Self)) {
        self.indent += 1;
        add(self);
        self.indent -= 1;
    }

    pub(crate) fn row(&mut self, undo_label: Msg, row: Row, click: impl Fn(&mut T, ()) -> Outcome + 'static) {
        let click = move |target: &mut T, value| matches!(value, Value::Choice(_)).then(|| click(target, ()));
        self.add(undo_label, Control::Row(row), click).captioned(String::new());
    }

    /// Buttons with no label. `undo_label` names what they do in the history.
    pub(crate) fn commands<V: Copy + PartialEq + 'static>(
        &mut self,
        undo_label: Msg,
        commands: &[(V, Msg)],
        act: impl Fn(&mut T, V) -> Outcome + 'static,
    ) {
        self.buttons(undo_label, None, commands, act);
        self.last().captioned(String::new());
    }

    /// A line of text that may be refused, or be read as something else, while it is only half typed.
    pub(crate) fn draft(
        &mut self,
        label: Msg,
        value: &str,
        set: impl Fn(&mut T, String) -> Outcome + 'static,
    ) {
        self.add(label, Control::Draft(value.to_owned()), move |target, value| match value {
            Value::Text(text) => Some(set(target, text.chars().filter(|it| !it.is_control()).collect())),
            _ => None,
        });
    }

    /// The same for a name, in which spaces become hyphens.
    pub(crate) fn name(
        &mut self,
        label: Msg,
        value: &str,
        set: impl Fn(&mut T, String) -> Outcome + 'static,
    ) {
        self.draft(label, value, move |target, text| {
            set(target, text.split_whitespace().collect::<Vec<_>>().join("-"))
        });
    }

    /// Adds something that is only read.
    pub(crate) fn show(&mut self, control: Control) {
        self.add(BARE, control, |_, _| None);
    }

    pub(crate) fn heading(&mut self, text: Msg) {
        self.show(Control::Heading(self.locale.say(text).to_owned()));
    }

    pub(crate) fn note(&mut self, text: Msg) {
        self.show(Control::Note(self.locale.say(text).to_owned()));
    }

    pub(crate) fn flag(&mut self, label: Msg, value: bool, set: impl Fn(&mut T, bool) -> Outcome + 'static) {
        self.add(label, Control::Flag(value), move |target, value| match value {
            Value::Flag(value) => Some(set(target, value)),
            _ => None,
        });
    }

    pub(crate) fn number(
        &mut self,
        label: Msg,
        value: f32,
        range: RangeInclusive<f32>,
        step: f32,
        set: impl Fn(&mut T, f32) -> Outcome + 'static,
    ) {
        let (least, most) = (*range.start(), *range.end());
        self.add(label, Control::Number { value, range, step }, move |target, value| match value {
            Value::Number(value) if value.is_finite() => Some(set(target, value.clamp(least, most))),
            _ => None,
        });
    }

    /// A parameter of a point, read as signed or, if the range starts at 0, as unsigned.
    pub(crate) fn byte(
        &mut self,
        label: Msg,
        value: i32,
        range: RangeInclusive<i32>,
        set: impl Fn(&mut T, i32) -> Outcome + 'static,
    ) {
        let shown = if *range.start() < 0 { value as f32 } else { pd1::unsigned(value).into() };
        let range = *range.start() as f32..=*range.end() as f32;
        self.number(label, shown, range, 1.0, move |target, value| {
            set(target, pd1::id(value.round() as i64).unwrap_or_default())
        });
    }

    pub(crate) fn triple(
        &mut self,
        label: Msg,
        control: Control,
        set: impl Fn(&mut T, Vec3) -> Outcome + 'static,
    ) {
        self.add(label, control, move |target, value| match value {
            Value::Triple(value) if value.is_finite() => Some(set(target, value)),
            _ => None,
        });
    }

    pub(crate) fn text(
        &mut self,
        label: Msg,
        value: &str,
        lines: usize,
        set: impl Fn(&mut T, String) -> Outcome + 'static,
    ) -> &mut Field<T> {
        let is_kept = move |character: &char| !character.is_control() || *character == '\n' && lines > 1;
        self.add(
            label,
            Control::Text { value: value.to_owned(), lines, is_secret: false },
            move |target, value| match value {
                Value::Text(text) => Some(set(target, text.chars().filter(is_kept).collect())),
                _ => None,
            },
        )
    }

    pub(crate) fn choice<V: Clone + PartialEq + 'static>(
        &mut self,
        label: Msg,
        value: Option<V>,
        options: Vec<(V, String)>,
        set: impl Fn(&mut T, V) -> Outcome + 'static,
    ) -> &mut Field<T> {
        let (values, options): (Vec<_>, Vec<_>) = options.into_iter().unzip();
        let chosen = values.iter().position(|each| Some(each) == value.as_ref());
        self.add(label, Control::Choice { options, chosen, layout: Layout::Menu }, move |target, value| {
            match value {
                Value::Choice(place) => Some(set(target, values.get(place)?.clone())),
                _ => None,
            }
        })
    }

    /// A button for each option, of which one may be lit.
    pub(crate) fn buttons<V: Copy + PartialEq + 'static>(
        &mut self,
        label: Msg,
        value: Option<V>,
        options: &[(V, Msg)],
        set: impl Fn(&mut T, V) -> Outcome + 'static,
    ) {
        self.choice(label, value, crate::points::words::spoken(options, self.locale), set)
            .laid_out(Layout::Buttons);
    }
}

/// Makes a setter out of a change that cannot be refused.
pub(crate) fn surely<T, V>(set: impl Fn(&mut T, V)) -> impl Fn(&mut T, V) -> Outcome {
    move |target, value| {
        set(target, value);
        Ok(())
    }
}

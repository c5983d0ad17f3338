//! The widgets of a form.

use egui::{
    Align, Button, Color32, ComboBox, DragValue, Layout as Flow, Rect, Response, RichText, ScrollArea, Sense,
    Stroke, StrokeKind, TextEdit, Ui, pos2, vec2,
};
use glam::Vec3;
use oxops_i18n::{Locale, Msg};

use super::painter::Pictures;
use super::{rows, theme};
use crate::model::form::{Control, Field, Layout, Value};

const LABEL_WIDTH: f32 = 76.0;
/// In a panel narrower than this, a menu goes under its label.
const NARROW: f32 = 210.0;
const INDENT: f32 = 10.0;
const LIST_HEIGHT: f32 = 240.0;
const SWATCHES_PER_ROW: f32 = 5.0;

/// A field of text or a number that has been clicked.
pub(crate) struct Tapped {
    pub(crate) id: egui::Id,
    pub(crate) label: Msg,
    pub(crate) text: String,
}

/// What passes between the fields and the keyboard on the screen.
#[derive(Default)]
pub(crate) struct Typing {
    pub(crate) tapped: Option<Tapped>,
    /// A field's new text, until that field has taken it.
    pub(crate) typed: Option<(egui::Id, String)>,
    /// The label of the field that is being shown.
    label: Option<Msg>,
}

impl Typing {
    /// Notes a click on a field that holds `text`, and gives what has been typed for it.
    fn serve(&mut self, response: &Response, text: impl FnOnce() -> String) -> Option<String> {
        if let Some(label) = self.label.filter(|_| response.clicked()) {
            self.tapped = Some(Tapped { id: response.id, label, text: text() });
        }
        self.typed.take_if(|(id, _)| *id == response.id).map(|(_, text)| text)
    }

    fn number(&mut self, response: &Response, value: f32) -> Option<f32> {
        let typed =
            self.serve(response, || value.to_string()).and_then(|text| text.replace(',', ".").parse().ok());
        typed.filter(|typed: &f32| typed.is_finite()).or(response.changed().then_some(value))
    }
}

pub(super) struct Widgets<'a> {
    pub(super) typing: &'a mut Typing,
    pub(super) locale: Locale,
    pub(super) pictures: &'a mut Pictures,
    /// Whether the first text field is to take the keyboard, with all its text selected.
    pub(super) wants_focus: bool,
}

impl Widgets<'_> {
    /// Shows fields, and gives the one that was changed with its new value.
    pub(super) fn form<'f, T>(
        &mut self,
        ui: &mut Ui,
        fields: &'f [Field<T>],
    ) -> Option<(&'f Field<T>, Value)> {
        let mut changed = None;
        for (place, field) in fields.iter().enumerate() {
            let label = field.caption.as_deref().unwrap_or(self.locale.say(field.label));
            self.typing.label = Some(field.label);
            let value = ui.push_id((place, label), |ui| self.framed(ui, label, field)).inner;
            changed = changed.or(value.map(|value| (field, value)));
        }
        changed
    }

    /// A field with its indent and its menu.
    fn framed<T>(&mut self, ui: &mut Ui, label: &str, field: &Field<T>) -> Option<Value> {
        let (about, control) = (field.about.as_deref(), &field.control);
        if let Some(unit) = field.unit {
            let row = ui.horizontal(|ui| {
                let value = self.field(ui, label, about, control);
                ui.add(egui::Label::new(RichText::new(self.locale.say(unit)).weak().size(12.0)).truncate());
                value
            });
            return row.inner;
        }
        if field.indent == 0 && field.menu.is_empty() {
            return self.field(ui, label, about, control);
        }
        let row = ui.horizontal_top(|ui| {
            let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.x);
            ui.add_space(INDENT * f32::from(field.indent));
            let width = ui.available_width() - rows::MENU_WIDTH;
            let inner = ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.x = gap;
                ui.set_width(width);
                self.field(ui, label, about, control)
            });
            let entry = (!field.menu.is_empty()).then(|| rows::menu(ui, &field.menu)).flatten();
            inner.inner.or(entry.map(Value::Menu))
        });
        row.inner
    }

    fn field(&mut self, ui: &mut Ui, label: &str, about: Option<&str>, control: &Control) -> Option<Value> {
        let explained = |response: Response| about.into_iter().fold(response, Response::on_hover_text);
        let is_tall = match control {
            Control::Flag(on) => {
                let mut on = *on;
                return explained(ui.checkbox(&mut on, label)).changed().then_some(Value::Flag(on));
            }
            Control::Text { lines, .. } => *lines > 1,
            Control::Choice { layout: Layout::Menu | Layout::Picker, .. } => {
                label.is_empty() || ui.available_width() < NARROW
            }
            Control::Choice { .. } => true,
            _ => label.is_empty(),
        };
        if is_tall {
            if !label.is_empty() {
                explained(ui.weak(label));
            }
            return self.control(ui, control);
        }
        // Numbered rows need no room for words.
        let width =
            if label.parse::<u8>().is_ok() { 18.0 } else { LABEL_WIDTH.max(ui.available_width() * 0.25) };
        let row = ui.horizontal(|ui| {
            ui.allocate_ui_with_layout(
                vec2(width, ui.spacing().interact_size.y),
                Flow::left_to_right(Align::Center),
                |ui| {
                    ui.set_min_width(width);
                    explained(ui.add(egui::Label::new(RichText::new(label).weak()).truncate()));
                },
            );
            self.control(ui, control)
        });
        row.inner
    }

    fn control(&mut self, ui: &mut Ui, control: &Control) -> Option<Value> {
        match control {
            Control::Heading(text) => {
                ui.add_space(3.0);
                ui.label(RichText::new(text).color(theme::AMBER).size(14.5));
            }
            Control::Note(text) => drop(ui.weak(text)),
            Control::Warning(text) => drop(ui.colored_label(theme::RED, text)),
            Control::Flag(_) => {}
            Control::Number { value, range, step } => {
                let mut value = *value;
                let drag = number(&mut value, *step).range(range.clone()).clamp_existing_to_range(false);
                let response = ui.add_sized([62.0, ui.spacing().interact_size.y], drag);
                let value = self.typing.number(&response, value)?;
                return Some(Value::Number(value.clamp(*range.start(), *range.end())));
            }
            Control::Triple { value, step } => return triple(ui, self.typing, *value, *step),
            Control::Colour(colour) => {
                let mut colour = *colour;
                return ui
                    .color_edit_button_rgb(&mut colour)
                    .changed()
                    .then_some(Value::Triple(colour.into()));
            }
            Control::Text { value, lines, is_secret } => {
                return self.text(ui, value.clone(), *lines, *is_secret);
            }
            Control::Draft(value) => {
                let id = ui.make_persistent_id("draft");
                let draft = ui.data(|data| data.get_temp::<(egui::Id, String)>(id));
                let draft = draft.filter(|(field, _)| ui.memory(|memory| memory.has_focus(*field)));
                let field = ui.next_auto_id();
                let typed = self.text(ui, draft.clone().map_or_else(|| value.clone(), |it| it.1), 1, false);
                ui.data_mut(|data| match (&typed, draft) {
                    (Some(Value::Text(text)), _) => _ = data.insert_temp(id, (field, text.clone())),
                    (_, None) => data.remove::<(egui::Id, String)>(id),
                    _ => {}
                });
                return typed;
            }
            Control::Row(row) => return rows::row(ui, row).then_some(Value::Choice(0)),
            Control::Choice { options, chosen, layout } => {
                return self.choice(ui, options, *chosen, layout).map(Value::Choice);
            }
        }
        None
    }

    fn text(&mut self, ui: &mut Ui, mut text: String, lines: usize, is_secret: bool) -> Option<Value> {
        let length = text.chars().count();
        let edit = if lines > 1 {
            TextEdit::multiline(&mut text).desired_rows(lines)
        } else {
            TextEdit::singleline(&mut text)
        };
        let response = ui.add(edit.password(is_secret).desired_width(f32::INFINITY));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            response.request_focus();
            let mut state = TextEdit::load_state(ui.ctx(), response.id).unwrap_or_default();
            let all =
                egui::text::CCursorRange::two(egui::text::CCursor::new(0), egui::text::CCursor::new(length));
            state.cursor.set_char_range(Some(all));
            state.store(ui.ctx(), response.id);
        }
        let typed = self.typing.serve(&response, || text.clone());
        let typed = typed.map(|typed| if lines > 1 { typed } else { typed.replace('\n', " ") });
        typed.or(response.changed().then_some(text)).map(Value::Text)
    }

    fn choice(
        &mut self,
        ui: &mut Ui,
        options: &[String],
        chosen: Option<usize>,
        layout: &Layout,
    ) -> Option<usize> {
        let mut picked = None;
        let mut offer = |ui: &mut Ui, place: usize, button: Button| {
            if ui.add(button.selected(chosen == Some(place))).clicked() {
                picked = Some(place);
            }
        };
        let row = |place: usize| Button::selectable(false, options[place].as_str());
        match layout {
            Layout::Menu | Layout::Picker => {
                let count = options.len() - usize::from(*layout == Layout::Picker);
                let menu =
                    ComboBox::from_id_salt("menu").selected_text(chosen.map_or("…", |place| &options[place]));
                let size = vec2(ui.available_width(), ui.spacing().interact_size.y);
                ui.allocate_ui_with_layout(size, Flow::right_to_left(Align::Center), |ui| {
                    (count..options.len())
                        .for_each(|last| offer(ui, last, Button::new(options[last].as_str())));
                    ui.with_layout(Flow::left_to_right(Align::Center), |ui| {
                        menu.width(ui.available_width()).truncate().show_ui(ui, |ui| {
                            (0..count).for_each(|place| {
                                offer(ui, place, row(place).wrap_mode(egui::TextWrapMode::Extend))
                            });
                        });
                    });
                });
            }
            Layout::Catalogue { prompt, topics, hints } => {
                let shown =
                    chosen.map_or(RichText::new(prompt).weak(), |place| RichText::new(&options[place]));
                let search = RichText::new(self.locale.say(Msg("logic-search")));
                return rows::catalogue(ui, [shown, search], options, topics, hints);
            }
            Layout::Buttons => drop(ui.horizontal_wrapped(|ui| {
                options
                    .iter()
                    .enumerate()
                    .for_each(|(place, name)| offer(ui, place, Button::new(name.as_str())));
            })),
            Layout::List => {
                let height = ui.spacing().interact_size.y;
                ScrollArea::vertical().max_height(LIST_HEIGHT).auto_shrink([false, true]).show_rows(
                    ui,
                    height,
                    options.len(),
                    |ui, rows| {
                        ui.with_layout(Flow::top_down_justified(Align::Min), |ui| {
                            rows.for_each(|place| offer(ui, place, row(place).truncate()))
                        });
                    },
                );
            }
            Layout::Swatches(paths) => return self.swatches(ui, options, paths, chosen),
        }
        picked
    }

    fn swatches(
        &mut self,
        ui: &mut Ui,
        names: &[String],
        paths: &[Option<String>],
        chosen: Option<usize>,
    ) -> Option<usize> {
        let gap = ui.spacing().item_spacing.x;
        let (side, mut picked) = (((ui.available_width() + gap) / SWATCHES_PER_ROW - gap).floor(), None);
        ui.horizontal_wrapped(|ui| {
            for (place, (name, path)) in names.iter().zip(paths).enumerate() {
                let (rect, response) = ui.allocate_exact_size(vec2(side, side), Sense::click());
                ui.painter().rect_filled(rect, 2.0, theme::WELL);
                if let Some(path) = path.as_ref().filter(|_| ui.is_rect_visible(rect)) {
                    ui.painter().image(
                        self.pictures.id(path),
                        rect,
                        Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                        Color32::WHITE,
                    );
                }
                if chosen == Some(place) || response.hovered() {
                    let colour = if chosen == Some(place) { theme::AMBER } else { theme::TEXT };
                    ui.painter().rect_stroke(rect, 2.0, Stroke::new(2.0, colour), StrokeKind::Inside);
                }
                if response.on_hover_text(name).clicked() {
                    picked = Some(place);
                }
            }
        });
        picked
    }
}

fn number(value: &mut f32, step: f32) -> DragValue<'_> {
    // Without the zeros at its end, a whole number looks like one.
    let shown = |value: f64, _| ((value * 1000.0).round() / 1000.0 + 0.0).to_string();
    DragValue::new(value)
        .speed(step / 2.0)
        .max_decimals(if step >= 1.0 { 1 } else { 3 })
        .custom_formatter(shown)
}

fn triple(ui: &mut Ui, typing: &mut Typing, mut value: Vec3, step: f32) -> Option<Value> {
    let width = (ui.available_width() - 2.0 * ui.spacing().item_spacing.x) / 3.0;
    let mut changed = false;
    for (axis, name) in ["X", "Y", "Z"].into_iter().enumerate() {
        let size = [width.floor(), ui.spacing().interact_size.y];
        let response = ui.add_sized(size, number(&mut value[axis], step)).on_hover_text(name);
        if let Some(number) = typing.number(&response, value[axis]) {
            (value[axis], changed) = (number, true);
        }
    }
    changed.then_some(Value::Triple(value))
}

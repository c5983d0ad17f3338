//! The bar over the views, which says what they show: the storey, the markers and the light.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{Button, PopupCloseBehavior, RichText, ScrollArea, Ui, vec2};
use oxops_i18n::Msg;

use super::form::Widgets;
use super::panels::action_button;
use super::theme;
use crate::document::Filter;
use crate::model::form::Field;
use crate::model::{Action, Editor, See};

/// A tower has a button only for this many storeys, around the one being worked on.
const MAX_BUTTONS: usize = 7;
const POPUP_WIDTH: f32 = 190.0;

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, widgets: &mut Widgets) {
    editor.follow_storeys();
    ScrollArea::horizontal().auto_shrink([false, true]).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            storeys(ui, editor);
            let title = editor.locale.say(Msg("editor-bar-heights"));
            popup(ui, Button::new(title), editor, widgets, Editor::slice_form);
            ui.separator();
            let is_filtered = Filter::ALL.iter().any(|&(filter, _)| editor.document().is_filtered(filter));
            let title = editor.locale.say(Msg("editor-bar-markers"));
            popup(ui, Button::new(title).selected(is_filtered), editor, widgets, Editor::filter_form);
            action_button(ui, editor, Action::See(See::Light), Msg("editor-bar-light"));
            action_button(ui, editor, Action::See(See::Walkable), Msg("editor-bar-walkable"));
            // These appear when they apply, as a reminder that something is out of the way.
            for action in [See::ShowAll, See::UnlockAll].map(Action::See) {
                if editor.is_enabled(action) {
                    ui.scope(|ui| {
                        ui.visuals_mut().override_text_color = Some(theme::AMBER);
                        action_button(ui, editor, action, action.describe().0);
                    });
                }
            }
        });
    });
}

fn storeys(ui: &mut Ui, editor: &mut Editor) {
    let (locale, count, current) = (editor.locale, editor.seeing.storeys.all.len(), editor.storey());
    let [down, up] =
        [See::StoreyDown, See::StoreyUp].map(|it| Action::See(it).describe().1.label(&editor.keyboard));
    ui.weak(locale.say(Msg("editor-bar-storey")));
    action_button(ui, editor, Action::See(See::AllStoreys), Msg("editor-bar-all"));
    let first = current.saturating_sub(MAX_BUTTONS / 2).min((count + 1).saturating_sub(MAX_BUTTONS));
    for place in (first..=count).take(MAX_BUTTONS) {
        let storeys = &editor.seeing.storeys;
        let (name, tip, floor) = match storeys.all.get(place) {
            Some(storey) => ((place + 1).to_string(), Msg("editor-bar-storey-about"), storey.floor),
            None => ("+".to_owned(), Msg("editor-bar-new-storey-about"), storeys.next_floor),
        };
        let name = RichText::new(name).color(if place == current { theme::AMBER } else { theme::TEXT });
        let button = Button::new(name).selected(place == current && editor.is_sliced());
        let tip = tip.with("height", (floor * 10.0).round() / 10.0).with("down", &down).with("up", &up);
        let side = ui.spacing().interact_size.y;
        if ui.add(button.min_size(vec2(side, side))).on_hover_text(locale.format(tip)).clicked() {
            editor.choose_storey(place);
        }
    }
}

/// A button under which a form drops down, and stays while it is filled in.
fn popup(
    ui: &mut Ui,
    button: Button,
    editor: &mut Editor,
    widgets: &mut Widgets,
    form: fn(&Editor) -> Vec<Field<Editor>>,
) {
    let config = MenuConfig::new()
        .style(egui::style::StyleModifier::default())
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::from_button(button).config(config).ui(ui, |ui| {
        ui.set_width(POPUP_WIDTH);
        if let Some((field, value)) = widgets.form(ui, &form(editor)) {
            editor.set(field, value);
        }
    });
}

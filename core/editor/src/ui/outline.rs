//! The page of the outline.

use egui::{
    Align, Button, Color32, Layout, Rect, RichText, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, vec2,
};
use oxops_i18n::Msg;

use super::form::Widgets;
use super::panels::action_button;
use super::theme;
use crate::model::{Action, Editor, Row, See};

const INDENT: f32 = 14.0;

enum Click {
    Select,
    Frame,
    Hide(bool),
    Lock(bool),
}

pub(super) fn show(ui: &mut Ui, editor: &mut Editor, widgets: &mut Widgets) {
    ui.horizontal_wrapped(|ui| {
        for action in [Action::Group, Action::Ungroup, Action::See(See::Isolate)] {
            action_button(ui, editor, action, action.describe().0);
        }
    });
    let fields = editor.outline_form();
    widgets.wants_focus = std::mem::take(&mut editor.outline.wants_keyboard);
    if let Some((field, value)) = widgets.form(ui, &fields) {
        editor.set(field, value);
    }
    editor.follow_outline();
    let (rows, mut clicked) = (&editor.outline.rows, None);
    if rows.is_empty() {
        ui.weak(editor.locale.say(Msg("editor-outline-nothing")));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    let height = ui.spacing().interact_size.y;
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, rows.len(), |ui, places| {
        for place in places {
            let click = ui.horizontal(|ui| row(ui, editor, &rows[place])).inner;
            clicked = clicked.take().or(click.map(|click| (place, click)));
        }
    });
    match clicked {
        Some((place, Click::Select)) => editor.click_row(place, ui.input(|input| input.modifiers.shift)),
        Some((_, Click::Frame)) => editor.perform(Action::Frame),
        Some((place, Click::Hide(hides))) => editor.hide_row(place, hides),
        Some((place, Click::Lock(locks))) => editor.lock_row(place, locks),
        None => {}
    }
}

fn row(ui: &mut Ui, editor: &Editor, row: &Row) -> Option<Click> {
    let [is_selected, is_hidden, is_locked] = editor.row_state(row);
    let side = ui.spacing().interact_size.y;
    ui.spacing_mut().item_spacing.x = 0.0;
    let (fold, fold_response) = ui.allocate_exact_size(vec2(INDENT, side), Sense::click());
    if let Some((_, is_open)) = row.heads {
        let corners = [vec2(-2.0, -4.0), vec2(4.0, 0.0), vec2(-2.0, 4.0)];
        let corners = corners.map(|at| fold.center() + if is_open { vec2(-at.y, at.x) } else { at });
        ui.painter().add(Shape::convex_polygon(corners.into(), theme::MUTED, Stroke::NONE));
    }
    let colour = match row.heads {
        _ if is_hidden || is_locked => theme::MUTED.gamma_multiply(0.7),
        Some(_) => theme::AMBER,
        None => theme::TEXT,
    };
    let button = Button::selectable(is_selected, RichText::new(&row.text).color(colour)).truncate();
    // The scroll bar lies over the last few points.
    let size = vec2(ui.available_width() - 2.0 * side - 10.0, side);
    let layout = Layout::top_down_justified(Align::Min);
    let name = ui.allocate_ui_with_layout(size, layout, |ui| ui.add(button)).inner;
    let eye = switch(ui, is_hidden, editor.locale.say(Msg("editor-outline-hide")), eye);
    let padlock = switch(ui, is_locked, editor.locale.say(Msg("editor-outline-lock")), padlock);
    let clicks = [
        (name.double_clicked() && is_selected, Click::Frame),
        (name.clicked() || fold_response.clicked(), Click::Select),
        (eye, Click::Hide(!is_hidden)),
        (padlock, Click::Lock(!is_locked)),
    ];
    clicks.into_iter().find_map(|(is_made, click)| is_made.then_some(click))
}

/// A small picture that stands out while it is on. Says whether it was clicked.
fn switch(ui: &mut Ui, is_on: bool, tip: &str, picture: fn(egui::Pos2, bool, Color32) -> Vec<Shape>) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(egui::Vec2::splat(ui.spacing().interact_size.y), Sense::click());
    let colour = match (is_on, response.hovered()) {
        (true, _) => theme::AMBER,
        (false, true) => theme::TEXT,
        (false, false) => theme::MUTED.gamma_multiply(0.5),
    };
    ui.painter().extend(picture(rect.center(), is_on, colour));
    response.on_hover_text(tip).clicked()
}

fn eye(centre: egui::Pos2, is_struck: bool, colour: Color32) -> Vec<Shape> {
    let stroke = Stroke::new(1.2, colour);
    let inside = if is_struck {
        Shape::line_segment([centre + vec2(-6.0, 5.0), centre + vec2(6.0, -5.0)], stroke)
    } else {
        Shape::circle_filled(centre, 2.0, colour)
    };
    vec![Shape::ellipse_stroke(centre, vec2(6.5, 3.8), stroke), inside]
}

fn padlock(centre: egui::Pos2, is_shut: bool, colour: Color32) -> Vec<Shape> {
    let (stroke, body) =
        (Stroke::new(1.2, colour), Rect::from_center_size(centre + vec2(0.0, 2.5), vec2(10.0, 7.0)));
    let end = if is_shut { -1.0 } else { -3.5 };
    let shackle = [[-3.0, -1.0], [-3.0, -4.5], [-1.5, -6.0], [1.5, -6.0], [3.0, -4.5], [3.0, end]];
    let body = if is_shut {
        Shape::rect_filled(body, 1.0, colour)
    } else {
        Shape::rect_stroke(body, 1.0, stroke, StrokeKind::Inside)
    };
    vec![Shape::line(shackle.map(|at| centre + at.into()).into(), stroke), body]
}

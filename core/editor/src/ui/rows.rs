//! The widgets for lists and for long menus.

use egui::{
    Align, Align2, Button, ComboBox, FontId, Id, Key, Layout, PopupCloseBehavior, Rect, RichText, ScrollArea,
    Sense, Stroke, StrokeKind, TextEdit, Ui, text::LayoutJob, text::TextWrapping, vec2,
};

use super::theme;
use crate::model::form::Row;

/// The width of the button that opens a field's menu.
pub(super) const MENU_WIDTH: f32 = 20.0;
const CATALOGUE_HEIGHT: f32 = 340.0;
const DETAIL_HEIGHT: f32 = 14.0;

/// Shows a row of a list, and says whether it was clicked.
pub(super) fn row(ui: &mut Ui, row: &Row) -> bool {
    let line = ui.spacing().interact_size.y;
    let height = line + if row.detail.is_empty() { 0.0 } else { DETAIL_HEIGHT };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let (painter, visuals) = (ui.painter(), ui.style().interact_selectable(&response, row.is_open));
    painter.rect_filled(rect, 3.0, visuals.weak_bg_fill);
    let mut right = rect.right() - 6.0;
    if let Some(badge) = &row.badge {
        let at = egui::pos2(right, rect.top() + line / 2.0);
        right =
            painter.text(at, Align2::RIGHT_CENTER, badge, FontId::proportional(12.5), theme::GREEN).left()
                - 4.0;
    }
    let colour = if row.is_faulty { theme::RED } else { visuals.text_color() };
    let lines = [(&row.text, 13.5, colour, line / 2.0), (&row.detail, 11.5, theme::MUTED, line + 4.0)];
    let mut is_cut = false;
    for (text, size, colour, middle) in lines {
        let mut job = LayoutJob::simple_singleline(text.clone(), FontId::proportional(size), colour);
        job.wrap = TextWrapping::truncate_at_width(right - rect.left() - 6.0);
        let galley = painter.layout_job(job);
        is_cut |= galley.elided;
        painter.galley(rect.min + vec2(6.0, middle - galley.size().y / 2.0), galley, colour);
    }
    if is_cut { response.on_hover_text(format!("{}\n{}", row.text, row.detail).trim_end()) } else { response }
        .clicked()
}

/// The button of a field's menu. It gives the entry that was chosen.
pub(super) fn menu(ui: &mut Ui, entries: &[String]) -> Option<usize> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(MENU_WIDTH, ui.spacing().interact_size.y), Sense::click());
    let colour = if response.hovered() { theme::AMBER } else { theme::MUTED };
    for dot in [-5.0, 0.0, 5.0] {
        ui.painter().circle_filled(rect.center() + vec2(0.0, dot), 1.5, colour);
    }
    let shown = egui::Popup::menu(&response).show(|ui| {
        let list = ScrollArea::vertical().max_height(CATALOGUE_HEIGHT).show(ui, |ui| {
            let clicks: Vec<_> = entries.iter().map(|entry| ui.button(entry).clicked()).collect();
            clicks.into_iter().position(|is_clicked| is_clicked)
        });
        list.inner
    });
    shown?.inner
}

/// A long menu in topics, which typing narrows down. Enter takes the first entry that is left.
pub(super) fn catalogue(
    ui: &mut Ui,
    [shown, search_hint]: [RichText; 2],
    options: &[String],
    topics: &[String],
    hints: &[String],
) -> Option<usize> {
    let search_id = ui.make_persistent_id("search");
    let menu =
        ComboBox::from_id_salt("catalogue").selected_text(shown).width(ui.available_width()).truncate();
    let menu = menu.close_behavior(PopupCloseBehavior::CloseOnClickOutside).height(2.0 * CATALOGUE_HEIGHT);
    let opened = menu.show_ui(ui, |ui| {
        let mut search = ui.data(|data| data.get_temp::<String>(search_id)).unwrap_or_default();
        let field = ui.add(
            TextEdit::singleline(&mut search).hint_text(search_hint).desired_width(ui.available_width()),
        );
        let takes_first = ui.input(|input| input.key_pressed(Key::Enter));
        field.request_focus();
        let wanted = search.to_lowercase();
        let has_all = |text: String| wanted.split_whitespace().all(|word| text.to_lowercase().contains(word));
        let own_word = |place: usize| hints[place].split(':').next().unwrap_or_default();
        let mut found: Vec<_> =
            (0..options.len()).filter(|&it| has_all(format!("{} {}", options[it], hints[it]))).collect();
        if !wanted.trim().is_empty() {
            let mut seen = std::collections::BTreeSet::new();
            found.retain(|&it| seen.insert(&hints[it]));
            found.sort_by_key(|&it| {
                (own_word(it) != wanted.trim(), !has_all(format!("{} {}", options[it], own_word(it))))
            });
        }
        let mut picked = found.first().copied().filter(|_| takes_first);
        let list = ScrollArea::vertical().max_height(CATALOGUE_HEIGHT).min_scrolled_height(CATALOGUE_HEIGHT);
        list.auto_shrink([true, false]).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
                for (order, &place) in found.iter().enumerate() {
                    if wanted.trim().is_empty() && (place == 0 || topics[place - 1] != topics[place]) {
                        ui.add_space(4.0);
                        ui.label(RichText::new(&topics[place]).color(theme::AMBER).size(12.0));
                    }
                    let entry = Button::selectable(order == 0 && !wanted.is_empty(), options[place].as_str());
                    if ui.add(entry).on_hover_text(&hints[place]).clicked() {
                        picked = Some(place);
                    }
                }
            });
        });
        ui.data_mut(|data| data.insert_temp(search_id, search));
        picked.inspect(|_| ui.close())
    });
    if opened.inner.is_none() {
        ui.data_mut(|data| data.remove::<String>(search_id));
    }
    opened.inner?
}

/// Says, over the views, what to click there.
pub(super) fn banner(ui: &Ui, room: Rect, text: &str) {
    let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Middle, Id::unique("banner")));
    let galley =
        painter.layout(text.to_owned(), FontId::proportional(14.5), theme::WELL, room.width() - 60.0);
    let rect = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom() - vec2(0.0, 16.0), galley.size());
    painter.rect_filled(rect.expand2(vec2(12.0, 6.0)), 4.0, theme::AMBER);
    painter.galley(rect.min, galley, theme::WELL);
    painter.rect_stroke(room, 0.0, Stroke::new(2.0, theme::AMBER), StrokeKind::Inside);
}

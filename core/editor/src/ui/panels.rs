//! The menus, panels and dialogs around the views.

use egui::{
    Align, Button, Frame, Layout, Margin, MenuBar, Modal, Panel, ProgressBar, Rect, RichText, ScrollArea, Ui,
    vec2,
};
use oxops_content::check::Usage;
use oxops_i18n::Msg;

use super::form::{Typing, Widgets};
use super::{outline, theme, view_bar};
use crate::chord::{Chord, flying_keys};
use crate::model::{Action, Editor, Page};
use crate::tools::ToolKind;
use crate::workspace::{Answer, Dialog, FileCommand, Workspace};

const TOOLS_WIDTH: f32 = 212.0;
const PAGES_WIDTH: f32 = 300.0;
const TABS_PER_ROW: usize = 4;
/// The most room that the problems take from the page, and what their heading and each of them needs.
const PROBLEMS_HEIGHT: f32 = 150.0;
const PROBLEMS_HEADING: f32 = 30.0;
const PROBLEM_HEIGHT: f32 = 52.0;
const DIALOG_WIDTH: f32 = 460.0;
/// That of a column in the list of keys.
const KEYS_WIDTH: f32 = 380.0;
/// What a dialog needs around its form, across and down.
const DIALOG_MARGINS: [f32; 2] = [50.0, 140.0];
/// With less room than this, the bar of menus leaves out the mission's name.
const NAME_WIDTH: f32 = 160.0;

/// The keys that are no entry of a menu. `{0}` stands for those that fly.
const GESTURES: [(Msg, Msg); 7] = [
    (Msg("editor-keys-look"), Msg("editor-keys-right-button")),
    (Msg("editor-keys-slide"), Msg("editor-keys-middle-button")),
    (Msg("editor-keys-zoom"), Msg("editor-keys-wheel")),
    (Msg("editor-keys-fly"), Msg("editor-keys-letters")),
    (Msg("editor-nudge"), Msg("editor-keys-arrows")),
    (Msg("editor-keys-tools"), Msg("editor-keys-digits")),
    (Msg("editor-keys-next"), Msg("editor-keys-tab")),
];

/// What the panels remember from frame to frame.
#[derive(Default)]
pub(crate) struct Panels {
    /// The title of the dialog whose first text field has been given the keyboard.
    focused: Option<Msg>,
    pub(crate) typing: Typing,
    /// Whether there is room for only one of the side panels, and which is then shown.
    pub(crate) is_cramped: bool,
    side: Side,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Side {
    #[default]
    Tools,
    Neither,
    Pages,
}

const SIDES: [(Side, Msg); 3] = [
    (Side::Tools, Msg("editor-show-tools")),
    (Side::Neither, Msg("editor-show-views")),
    (Side::Pages, Msg("editor-show-pages")),
];

fn frame(x: i8, y: i8) -> Frame {
    Frame::new().fill(theme::PANEL).inner_margin(Margin::symmetric(x, y))
}

fn entry(label: &str, chord: Chord, editor: &Editor) -> Button<'static> {
    Button::new(label.to_owned()).shortcut_text(chord.label(&editor.keyboard))
}

impl Panels {
    /// Shows everything, and gives the room that is left for the views. `server` says what is attached.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        workspace: &mut Workspace,
        pictures: &mut super::painter::Pictures,
        server: Option<&str>,
    ) -> Rect {
        let mut widgets = Widgets {
            typing: &mut self.typing,
            locale: workspace.editor.locale,
            pictures,
            wants_focus: false,
        };
        let choice = self.is_cramped.then_some(&mut self.side);
        Panel::top("menus").frame(frame(8, 4)).show(ui, |ui| menus(ui, workspace, server, choice));
        Panel::bottom("status").frame(frame(10, 3)).show(ui, |ui| status(ui, &workspace.editor));
        let side = |panel: Panel, width| panel.exact_size(width).resizable(false).frame(frame(10, 8));
        if !self.is_cramped || self.side == Side::Tools {
            side(Panel::left("tools"), TOOLS_WIDTH)
                .show(ui, |ui| tools(ui, &mut workspace.editor, &mut widgets));
        }
        if !self.is_cramped || self.side == Side::Pages {
            side(Panel::right("pages"), PAGES_WIDTH)
                .show(ui, |ui| pages(ui, &mut workspace.editor, &mut widgets));
        }
        Panel::top("view-bar")
            .frame(frame(6, 3))
            .show(ui, |ui| view_bar::show(ui, &mut workspace.editor, &mut widgets));
        let room = ui.available_rect_before_wrap();
        workspace
            .editor
            .pick_hint()
            .inspect(|&hint| super::rows::banner(ui, room, workspace.editor.locale.say(hint)));

        let title = workspace.dialog.as_ref().map(Dialog::title);
        widgets.wants_focus =
            workspace.dialog.as_ref().is_some_and(Dialog::types_first) && self.focused != title;
        dialog(ui, workspace, &mut widgets);
        if !widgets.wants_focus {
            self.focused = title;
        }
        room
    }
}

/// A menu, which scrolls if it is taller than the window.
fn menu(ui: &mut Ui, title: &str, entries: impl FnOnce(&mut Ui)) {
    let height = ui.ctx().content_rect().height() - ui.max_rect().top() - 2.0 * ui.spacing().interact_size.y;
    ui.menu_button(title, |ui| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, entries)
    });
}

fn action_menu(ui: &mut Ui, editor: &mut Editor, title: Msg, groups: &[&[Action]]) {
    menu(ui, editor.locale.say(title), |ui| {
        for (place, &group) in groups.iter().enumerate() {
            if place > 0 {
                ui.separator();
            }
            for &action in group {
                let button =
                    entry(&editor.label(action), action.describe().1, editor).selected(editor.is_lit(action));
                if ui.add_enabled(editor.is_enabled(action), button).clicked() {
                    editor.perform(action);
                }
            }
        }
    });
}

/// A button for an action, with the action's full name and its key in a tip.
pub(super) fn action_button(ui: &mut Ui, editor: &mut Editor, action: Action, text: Msg) {
    let button = Button::new(editor.locale.say(text)).selected(editor.is_lit(action));
    let tip = format!("{}  ({})", editor.label(action), action.describe().1.label(&editor.keyboard));
    if ui
        .add_enabled(editor.is_enabled(action), button)
        .on_hover_text(&tip)
        .on_disabled_hover_text(tip)
        .clicked()
    {
        editor.perform(action);
    }
}

fn command_button(ui: &mut Ui, workspace: &mut Workspace, command: FileCommand) {
    let (name, chord) = command.describe();
    if ui
        .add(
            entry(workspace.editor.locale.say(name), chord, &workspace.editor)
                .selected(command == FileCommand::Play),
        )
        .clicked()
    {
        workspace.execute(command);
    }
}

fn menus(ui: &mut Ui, workspace: &mut Workspace, server: Option<&str>, side: Option<&mut Side>) {
    let is_cramped = side.is_some();
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(8.0, 3.0);
        menu(ui, workspace.editor.locale.say(Msg("editor-file")), |ui| {
            if is_cramped {
                FileCommand::BUTTONS.into_iter().for_each(|command| command_button(ui, workspace, command));
                ui.separator();
            }
            for (place, group) in FileCommand::FILE_MENU.into_iter().enumerate() {
                if place > 0 {
                    ui.separator();
                }
                group.iter().for_each(|&command| command_button(ui, workspace, command));
            }
        });
        action_menu(ui, &mut workspace.editor, Msg("editor-edit"), &Action::EDIT_MENU);
        action_menu(ui, &mut workspace.editor, Msg("editor-shape"), &Action::SHAPE_MENU);
        action_menu(ui, &mut workspace.editor, Msg("editor-view"), &Action::VIEW_MENU);
        ui.separator();
        match side {
            Some(side) => SIDES.into_iter().for_each(|(it, name)| {
                drop(ui.selectable_value(side, it, workspace.editor.locale.say(name)))
            }),
            None => {
                FileCommand::BUTTONS.into_iter().for_each(|command| command_button(ui, workspace, command))
            }
        }
        if ui.available_width() < NAME_WIDTH && is_cramped {
            return;
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if workspace.has_changes() {
                ui.colored_label(theme::AMBER, workspace.editor.locale.say(Msg("editor-not-saved")));
            }
            ui.label(workspace.name());
            if let Some(server) = server {
                ui.colored_label(theme::GREEN, server);
            }
        });
    });
}

fn status(ui: &mut Ui, editor: &Editor) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let grid = editor.bench.options.grid;
            let text = if grid.snaps { Msg("editor-grid-on") } else { Msg("editor-grid-off") };
            ui.weak(editor.locale.format(text.with("step", grid.step)));
            let (text, colour) = editor
                .refusal
                .map_or((editor.tool().hint(), theme::MUTED), |refusal| (refusal.0, theme::RED));
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(editor.locale.say(text)).color(colour)).truncate());
            });
        });
    });
}

fn tools(ui: &mut Ui, editor: &mut Editor, widgets: &mut Widgets) {
    let size = vec2((ui.available_width() - ui.spacing().item_spacing.x) / 2.0, 26.0);
    for pair in ToolKind::ALL.chunks(2) {
        ui.horizontal(|ui| {
            for action in pair.iter().copied().map(Action::Use) {
                let button =
                    entry(&editor.label(action), action.describe().1, editor).selected(editor.is_lit(action));
                if ui.add(button.min_size(size)).clicked() {
                    editor.perform(action);
                }
            }
        });
    }
    ui.separator();
    Panel::bottom("limits").frame(frame(0, 4)).resizable(false).show(ui, |ui| meter(ui, editor));
    let fields = editor.tool_form();
    let changed = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| widgets.form(ui, &fields)).inner;
    if let Some((field, value)) = changed {
        editor.set(field, value);
    }
}

/// How much is left of OpenXOPS's limits.
fn meter(ui: &mut Ui, editor: &mut Editor) {
    let (locale, needs_oxops) = (editor.locale, editor.needs_oxops());
    let review = editor.review();
    let Some(tightest) = review.tightest() else { return };
    let count = |usage: &Usage| format!("{}  {} / {}", locale.format(usage.name()), usage.used, usage.limit);
    let (verdict, colour) = if tightest.used > tightest.limit {
        (Msg("editor-too-large"), theme::RED)
    } else if needs_oxops {
        (Msg("editor-needs-oxops"), theme::MUTED)
    } else {
        (Msg("editor-fits-openxops"), theme::GREEN)
    };
    let shown = ui.scope(|ui| {
        ui.colored_label(colour, locale.say(verdict));
        ui.add(
            ProgressBar::new(tightest.used as f32 / tightest.limit as f32).fill(colour).desired_height(5.0),
        );
        ui.weak(count(tightest));
    });
    shown.response.on_hover_ui(|ui| review.usage.iter().for_each(|usage| drop(ui.label(count(usage)))));
}

fn pages(ui: &mut Ui, editor: &mut Editor, widgets: &mut Widgets) {
    let width = ((ui.available_width() + 1.0) / TABS_PER_ROW as f32 - 1.0).floor();
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(1.0, 1.0), 1.0);
        for row in Page::ALL.chunks(TABS_PER_ROW) {
            ui.horizontal(|ui| {
                for &(page, name) in row {
                    let tab = Button::selectable(editor.page == page, editor.locale.say(name)).truncate();
                    if ui.add_sized([width, ui.spacing().interact_size.y], tab).clicked() {
                        editor.page = page;
                    }
                }
            });
        }
    });
    ui.separator();
    let height = PROBLEMS_HEADING + PROBLEM_HEIGHT * editor.review().problems.len() as f32;
    Panel::bottom("problems")
        .frame(frame(0, 4))
        .exact_size(height.min(PROBLEMS_HEIGHT).min(ui.available_height() / 4.0))
        .resizable(false)
        .show(ui, |ui| problems(ui, editor));
    if editor.page == Page::Outline {
        return outline::show(ui, editor, widgets);
    }
    let fields = editor.page_form();
    // Text that is being typed must not carry over to the same field of the next thing selected.
    let subject = (editor.page as u8, editor.selection_serial());
    let scroll = ScrollArea::vertical().id_salt(editor.page as u8).auto_shrink(false);
    if let Some((field, value)) =
        scroll.show(ui, |ui| ui.push_id(subject, |ui| widgets.form(ui, &fields)).inner).inner
    {
        editor.set(field, value);
    }
}

fn problems(ui: &mut Ui, editor: &mut Editor) {
    let (locale, mut clicked) = (editor.locale, None);
    let problems = editor.review().problems.clone();
    match problems.len() {
        0 => ui.colored_label(theme::GREEN, locale.say(Msg("editor-no-problems"))),
        count => ui.colored_label(theme::AMBER, locale.format(Msg("editor-problems").with("count", count))),
    };
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.with_layout(Layout::top_down_justified(Align::Min), |ui| {
            for problem in &problems {
                if ui
                    .add(
                        Button::selectable(false, RichText::new(editor.problem_text(problem)).size(12.5))
                            .wrap(),
                    )
                    .clicked()
                {
                    clicked = Some(problem);
                }
            }
        });
    });
    if let Some(problem) = clicked {
        editor.show_problem(problem);
    }
}

fn dialog(ui: &mut Ui, workspace: &mut Workspace, widgets: &mut Widgets) {
    let Some(dialog) = &workspace.dialog else { return };
    let (title, answers, is_help, fields) =
        (dialog.title(), dialog.answers(), *dialog == Dialog::Help, workspace.dialog_form());
    let frame = Frame::popup(ui.style()).inner_margin(18);
    Modal::new(ui.make_persistent_id(title.0)).frame(frame).show(ui.ctx(), |ui| {
        let room = ui.ctx().content_rect().size() - egui::Vec2::from(DIALOG_MARGINS);
        ui.set_width(room.x.min(if is_help { 3.0 * KEYS_WIDTH } else { DIALOG_WIDTH }));
        ui.heading(widgets.locale.say(title));
        ui.add_space(6.0);
        let form = ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            if is_help {
                keys(ui, &workspace.editor, widgets);
            }
            widgets.form(ui, &fields)
        });
        if let Some((field, value)) = form.inner {
            workspace.editor.refusal = field.set(workspace, value).err();
        }
        ui.add_space(10.0);
        ui.horizontal_wrapped(|ui| {
            for (answer, name) in answers {
                let button = Button::new(widgets.locale.say(name)).selected(answer == Answer::Yes);
                if ui.add(button.min_size(vec2(90.0, 26.0))).clicked() {
                    workspace.answer(answer);
                }
            }
        });
    });
}

fn keys(ui: &mut Ui, editor: &Editor, widgets: &Widgets) {
    let listed = Action::EDIT_MENU
        .into_iter()
        .chain(Action::SHAPE_MENU)
        .chain(Action::VIEW_MENU)
        .flatten()
        .map(|action| action.describe());
    let chords = FileCommand::all()
        .map(FileCommand::describe)
        .chain(listed)
        .map(|(name, chord)| (name, chord.label(&editor.keyboard)));
    let rows: Vec<_> = GESTURES
        .into_iter()
        .map(|(name, keys)| (name, widgets.locale.format(keys.with("keys", flying_keys(&editor.keyboard)))))
        .chain(chords)
        .collect();
    let count = if ui.available_width() > 2.5 * KEYS_WIDTH { 3 } else { 2 };
    ui.columns(count, |columns| {
        for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(count))) {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (name, keys) in rows {
                egui::Sides::new().show(
                    ui,
                    |ui| ui.label(widgets.locale.say(*name)),
                    |ui| {
                        ui.add_space(24.0);
                        ui.colored_label(theme::AMBER, keys)
                    },
                );
            }
        }
    });
}

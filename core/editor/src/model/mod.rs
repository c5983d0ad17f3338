//! The presentation model: all that the panels show about one mission, and all that they can do to it.

mod action;
mod extra_form;
pub(crate) mod form;
mod inspector;
mod logic;
mod mission_forms;
mod operator_form;
mod outline;
mod point_form;
mod seeing;
mod shaping;
pub(crate) mod shelf;
mod texture_form;
mod tool_form;
mod workshop;

use glam::Vec3;
use oxops_content::check::{self, Usage};
use oxops_content::{Mission, Place, Problem};
use oxops_i18n::{Locale, Msg};
use oxops_port::window::{Key, Layout as KeyLayout};
use oxops_view::Area;

pub(crate) use self::action::Action;
use self::form::{Field, Value};
use self::outline::Outline;
pub(crate) use self::outline::Row;
pub(crate) use self::seeing::See;
use self::seeing::Seeing;
pub(crate) use self::shaping::Shaping;
use crate::document::{Document, Item, Outcome, Refusal, Revision};
use crate::ids::{Ids, Link};
use crate::pick::Pointer;
use crate::prefab::Prefab;
use crate::selection;
use crate::sketch::Sketch;
use crate::space::Bounds;
use crate::tools::{Drag, Options, Tool, ToolKind, Workbench};
use crate::viewport::{Aspect, Viewport};

/// A page of the panel beside the views.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Selection,
    Outline,
    Mission,
    Messages,
    Logic,
    Textures,
    Things,
    Prefabs,
}

impl Page {
    pub(crate) const ALL: &[(Self, Msg)] = &[
        (Self::Selection, Msg("editor-page-selection")),
        (Self::Outline, Msg("editor-page-outline")),
        (Self::Mission, Msg("editor-page-mission")),
        (Self::Messages, Msg("editor-page-messages")),
        (Self::Logic, Msg("editor-page-logic")),
        (Self::Textures, Msg("editor-page-textures")),
        (Self::Things, Msg("editor-page-kinds")),
        (Self::Prefabs, Msg("editor-page-prefabs")),
    ];
}

/// What `oxops check` would say.
#[derive(Default)]
pub(crate) struct Review {
    pub(crate) problems: Vec<Problem>,
    pub(crate) usage: Vec<Usage>,
    of: Option<Revision>,
}

impl Review {
    /// The limit of OpenXOPS that the mission is nearest to, or furthest past.
    pub(crate) fn tightest(&self) -> Option<&Usage> {
        self.usage.iter().rev().max_by_key(|usage| usage.used * 1000 / usage.limit)
    }
}

/// One mission under the author's hands, with no window: the document, the tools, the views and the panels'
/// contents.
pub struct Editor {
    pub(crate) bench: Workbench,
    pub(crate) locale: Locale,
    pub(crate) keyboard: KeyLayout,
    pub(crate) views: [Viewport; 4],
    /// The view that fills the room of all four.
    pub(crate) maximised: Option<Aspect>,
    /// The view that the pointer was last in. It leaves that on its way to a menu.
    last_pointed: Aspect,
    pub(crate) page: Page,
    pub(crate) seeing: Seeing,
    pub(crate) outline: Outline,
    logic: logic::LogicPage,
    /// The pointer, while it is over a view.
    pub(crate) hover: Option<Pointer>,
    /// Why the last thing that the author tried was not done.
    pub(crate) refusal: Option<Refusal>,
    /// The paths of the pictures that slots can be given.
    pub(crate) palette: Vec<String>,
    tool_kind: ToolKind,
    tool: Box<dyn Tool>,
    drag: Option<Drag>,
    /// The label and the place of the field whose changes make up the open transaction.
    open_field: Option<(Msg, usize)>,
    /// How often a gesture or a command has begun, each of which may select something else.
    interruptions: u64,
    pub(crate) clipboard: Option<std::sync::Arc<Prefab>>,
    pub(crate) workshop: workshop::Workshop,
    pub(crate) shelf: shelf::Shelf,
    pub(crate) file_requests: Vec<shelf::FileRequest>,
    review: Review,
    /// What is wrong with a file on the disk, which the document knows nothing of.
    file_problem: Option<Problem>,
}

impl Editor {
    /// Starts on a mission, with the select tool.
    pub fn new(mission: Mission) -> Self {
        const PALETTE: &str = "data/texture";
        /// Pictures in that folder that hold many small ones.
        const ATLASES: [&str; 2] = ["kit.bmp", "cutouts.dds"];
        let names =
            mission.layers.files_in(PALETTE).into_iter().filter(|name| !ATLASES.contains(&name.as_str()));
        let mut editor = Self {
            palette: names.map(|name| format!("{PALETTE}/{name}")).collect(),
            bench: Workbench { document: Document::new(mission), options: Options::default() },
            keyboard: KeyLayout::default(),
            locale: oxops_languages::english(),
            views: Aspect::ALL.map(|aspect| Viewport::new(aspect, Area::new(0.0, 0.0, 400.0, 380.0))),
            maximised: None,
            last_pointed: Aspect::Perspective,
            page: Page::Selection,
            seeing: Seeing::default(),
            outline: Outline::default(),
            logic: logic::LogicPage::default(),
            hover: None,
            refusal: None,
            tool_kind: ToolKind::Select,
            tool: ToolKind::Select.make(),
            drag: None,
            open_field: None,
            interruptions: 0,
            clipboard: None,
            workshop: workshop::Workshop::default(),
            shelf: shelf::Shelf::default(),
            file_requests: Vec::new(),
            review: Review::default(),
            file_problem: None,
        };
        editor.bench.move_on_from_player();
        editor.frame_action();
        editor
    }

    /// The mission as it stands.
    pub fn mission(&self) -> &Mission {
        self.bench.document.mission()
    }

    /// The main button goes down in a view.
    pub fn press(&mut self, pointer: Pointer) {
        self.settle();
        if self.pick_for_logic(&pointer) {
            return;
        }
        self.tool.press(&mut self.bench, &pointer);
        self.drag = Some(Drag::new(pointer));
        self.point_at(pointer);
    }

    /// The pointer moves in a view. While the button is down, that must be the view of the press.
    pub fn point_at(&mut self, pointer: Pointer) {
        (self.hover, self.last_pointed) = (Some(pointer), pointer.view.aspect);
        if let Some(drag) = &mut self.drag {
            drag.advance(pointer);
            self.bench.document.roll_back();
            self.refusal = self.tool.drag(&mut self.bench, drag).err();
            if self.refusal.is_some() {
                self.bench.document.roll_back();
            }
        }
    }

    /// The main button goes up, which makes the gesture one step of the history.
    pub fn release(&mut self) {
        if let Some(drag) = self.drag.take() {
            self.tool.release(&mut self.bench, &drag);
            let has_built = self.tool_kind == ToolKind::Draw && self.document().version().is_none();
            self.bench.document.commit(self.tool_kind.undo_label());
            if has_built {
                self.enter_new_house();
            }
        }
    }

    pub(crate) fn document(&self) -> &Document {
        &self.bench.document
    }

    /// Gives the views their parts of the window, for the first time.
    pub(crate) fn lay_out(&mut self, areas: [Area; 4]) {
        self.views.iter_mut().zip(areas).for_each(|(view, area)| view.area = area);
        self.frame_action();
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    pub(crate) fn tool(&self) -> ToolKind {
        self.tool_kind
    }

    pub(crate) fn tool_key(&mut self, key: Key) {
        self.tool.key(&mut self.bench, key);
    }

    /// Abandons a drag, and ends the editing of a field.
    pub(crate) fn settle(&mut self) {
        self.interruptions += 1;
        self.keep_slots_in_range();
        self.close_transaction();
    }

    /// A number that stays the same for as long as the fields are about the same things.
    pub(crate) fn selection_serial(&self) -> u64 {
        self.interruptions
    }

    fn close_transaction(&mut self) {
        if self.drag.take().is_some() {
            self.bench.document.roll_back();
        }
        self.finish_field();
        self.refusal = None;
    }

    /// Gives a field a value. Values that follow each other in one field are one step of the history.
    pub(crate) fn set(&mut self, field: &Field<Self>, value: Value) {
        if self.open_field != Some((field.label, field.place)) {
            self.close_transaction();
        }
        self.open_field = Some((field.label, field.place));
        self.refusal = field.set(self, value).err();
        if self.refusal.is_some() {
            self.bench.document.roll_back();
        }
    }

    pub(crate) fn finish_field(&mut self) {
        if let Some((label, _)) = self.open_field.take() {
            self.bench.document.commit(label);
        }
    }

    /// Makes a change as one step of the history.
    pub(crate) fn transact(&mut self, name: Msg, change: impl FnOnce(&mut Document) -> Outcome) {
        self.settle();
        self.refusal = self.bench.document.transact(name, change).err();
        self.bench.move_on_from_player();
    }

    /// The fields of the page that is open.
    pub(crate) fn page_form(&self) -> Vec<Field<Self>> {
        match self.page {
            Page::Selection => self.selection_form(),
            Page::Outline => self.outline_form(),
            Page::Mission => self.mission_form(),
            Page::Messages => self.messages_form(),
            Page::Logic => self.logic_form(),
            Page::Textures => self.textures_form(),
            Page::Things => self.things_form(),
            Page::Prefabs => self.prefabs_form(),
        }
    }

    pub(crate) fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::of(self.document(), self.locale);
        self.sketch_logic(&mut sketch);
        let hover = self.hover.as_ref().filter(|_| self.pick_hint().is_none());
        self.tool.sketch(&self.bench, hover, self.drag.as_ref(), &mut sketch);
        sketch
    }

    /// Puts a problem at the head of the list, until it is set again.
    pub(crate) fn set_file_problem(&mut self, problem: Option<Problem>) {
        if self.file_problem != problem {
            (self.file_problem, self.review.of) = (problem, None);
        }
    }

    /// The problems and the limits. They catch up whenever no drag is under way.
    pub(crate) fn review(&mut self) -> &Review {
        let revision = Some(self.document().revision());
        if (self.has_trial_news() || self.review.of != revision) && !self.is_dragging() {
            let mission = self.mission();
            let mut problems: Vec<_> = self
                .file_problem
                .iter()
                .cloned()
                .chain(self.logic_problems())
                .chain(check::lint(mission))
                .chain(check::fragile(mission))
                .collect();
            let missing = crate::media::missing(mission).into_iter();
            problems.extend(
                missing.map(|path| Problem::warning(&path, Msg("editor-file-missing").with("file", &path))),
            );
            self.review = Review { problems, usage: check::usage(mission), of: revision };
        }
        &self.review
    }

    /// Whether it would play otherwise in OpenXOPS, which reads no sidecar and no script.
    pub(crate) fn needs_oxops(&self) -> bool {
        let Mission { sidecar, script, .. } = self.mission();
        let is_plain = sidecar.triggers.is_empty() && sidecar.tasks.is_empty() && sidecar.tables.is_empty();
        !is_plain || script.is_some() || sidecar.groups.values().any(|plan| !plan.is_only_a_name())
    }

    /// Selects what a problem is about, and turns the views to it.
    pub(crate) fn show_culprit(&mut self, place: Place) {
        self.settle();
        let document = &mut self.bench.document;
        let ids = Ids::new(document.points());
        document.selection = match place {
            Place::Block(index) if index < document.blocks().len() => [Item::Block(index)].into(),
            Place::Point(index) if index < ids.points.len() && !ids.is_hidden(index) => {
                [Item::Point(index)].into()
            }
            Place::Point(info) => {
                let wears = |&human: &usize| {
                    crate::ids::links(&ids.points[human]).any(|link| link == Link::INFO)
                        && ids.follow(human, Link::INFO) == Some(info)
                };
                ids.shown().filter(wears).map(Item::Point).collect()
            }
            Place::Line(_) => return self.page = Page::Mission,
            _ => return,
        };
        self.reveal_selection();
        self.page = Page::Selection;
        self.frame();
    }

    /// Turns the views to the selection or, without one, to everything.
    pub(crate) fn frame(&mut self) {
        let document = self.document();
        let bounds = selection::bounds(document)
            .or_else(|| selection::bounds_of(document, &selection::everything(document)));
        self.frame_bounds(bounds);
    }

    /// Turns the views to where the points are, since many maps have a floor that reaches the horizon.
    pub(crate) fn frame_action(&mut self) {
        const SURROUNDINGS: Vec3 = Vec3::new(60.0, 20.0, 60.0);
        let ids = Ids::new(self.document().points());
        let places = ids.shown().map(|index| Vec3::from(ids.points[index].position));
        let bounds = Bounds::around(places);
        let start = ids.player().map_or(0.0, |player| ids.points[player].position[1]);
        self.start_on_storey(start);
        let Some(bounds) = bounds else { return self.frame() };
        self.frame_bounds(Some(Bounds { min: bounds.min - SURROUNDINGS, max: bounds.max + SURROUNDINGS }));
    }

    fn frame_bounds(&mut self, bounds: Option<Bounds>) {
        if let Some(bounds) = bounds {
            self.views.iter_mut().for_each(|view| view.frame(bounds));
            let options = &mut self.bench.options;
            options.focus = options.grid.snap_point(bounds.centre()).with_y(options.focus.y);
        }
    }
}

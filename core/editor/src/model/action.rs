//! What the menus and the shortcuts do to the mission and the views.

use std::f32::consts::FRAC_PI_2;

use glam::{Affine3A, Vec3};
use oxops_i18n::Msg;
use oxops_port::window::{Key, Layout};

use super::{Editor, See, Shaping};
use crate::chord::Chord;
use crate::document::Item;
use crate::logic::motion::{self, Kind};
use crate::prefab::Prefab;
use crate::space::{HUMAN_HEIGHT, Ray};
use crate::tools::ToolKind;
use crate::{groups, pick, selection};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    SelectAll,
    Deselect,
    Group,
    Ungroup,
    Make(Kind),
    /// Along the axis with this number.
    Mirror(usize),
    QuarterTurn,
    Drop,
    /// One step of the grid along the view's axis with this number (right, up, out), forward or back.
    Nudge(usize, bool),
    Use(ToolKind),
    Shape(Shaping),
    Frame,
    Maximise,
    See(See),
    Snap,
    Finer,
    Coarser,
}

impl Action {
    pub(crate) const EDIT_MENU: [&[Self]; 5] = [
        &[Self::Undo, Self::Redo],
        &[Self::Cut, Self::Copy, Self::Paste, Self::Duplicate, Self::Delete],
        &[Self::SelectAll, Self::Deselect, Self::See(See::Find), Self::Group, Self::Ungroup],
        &[
            Self::Make(Kind::SlidingDoor),
            Self::Make(Kind::SwingingDoor),
            Self::Make(Kind::Lift),
            Self::Make(Kind::Glass),
        ],
        &[Self::QuarterTurn, Self::Mirror(0), Self::Mirror(2), Self::Mirror(1), Self::Drop],
    ];
    pub(crate) const SHAPE_MENU: [&[Self]; 2] = [
        &[
            Self::Use(ToolKind::Clip),
            Self::Shape(Shaping::Subtract),
            Self::Shape(Shaping::Merge),
            Self::Shape(Shaping::Hollow),
        ],
        &[Self::Shape(Shaping::TextureLock)],
    ];
    pub(crate) const VIEW_MENU: [&[Self]; 5] = [
        &[Self::Frame, Self::Maximise],
        &[Self::See(See::StoreyUp), Self::See(See::StoreyDown), Self::See(See::AllStoreys)],
        &[
            Self::See(See::Hide),
            Self::See(See::Isolate),
            Self::See(See::ShowAll),
            Self::See(See::Lock),
            Self::See(See::UnlockAll),
        ],
        &[Self::See(See::Markers), Self::See(See::Light), Self::See(See::Walkable)],
        &[Self::Snap, Self::Finer, Self::Coarser],
    ];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let nudges = (0..3).flat_map(|axis| [false, true].map(|is_forward| Self::Nudge(axis, is_forward)));
        let listed =
            Self::EDIT_MENU.into_iter().chain(Self::SHAPE_MENU).chain(Self::VIEW_MENU).flatten().copied();
        listed.chain(nudges).chain(ToolKind::ALL.map(Self::Use))
    }

    pub(crate) fn of_press(press: Chord, layout: &Layout) -> Option<Self> {
        let other_redo = (press == Chord::ctrl(Key::Z).shifted().placed(layout)).then_some(Self::Redo);
        Self::all().find(|action| action.describe().1.placed(layout) == press).or(other_redo)
    }

    /// Whether it goes on while its key is held.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::Nudge(..))
    }

    pub(crate) fn describe(self) -> (Msg, Chord) {
        match self {
            Self::Undo => (Msg("editor-undo"), Chord::ctrl(Key::Z)),
            Self::Redo => (Msg("editor-redo"), Chord::ctrl(Key::Y)),
            Self::Cut => (Msg("editor-cut"), Chord::ctrl(Key::X)),
            Self::Copy => (Msg("editor-copy"), Chord::ctrl(Key::C)),
            Self::Paste => (Msg("editor-paste"), Chord::ctrl(Key::V)),
            Self::Duplicate => (Msg("editor-duplicate"), Chord::ctrl(Key::D)),
            Self::Delete => (Msg("editor-delete"), Chord::plain(Key::Delete)),
            Self::SelectAll => (Msg("editor-select-all"), Chord::ctrl(Key::A)),
            Self::Deselect => (Msg("editor-select-nothing"), Chord::plain(Key::Escape)),
            Self::Mirror(0) => (Msg("editor-mirror-x"), Chord::plain(Key::M)),
            Self::Mirror(1) => (Msg("editor-mirror-y"), Chord::ctrl(Key::M)),
            Self::Mirror(_) => (Msg("editor-mirror-z"), Chord::plain(Key::M).shifted()),
            Self::QuarterTurn => (Msg("editor-quarter-turn"), Chord::plain(Key::R)),
            Self::Drop => (Msg("editor-drop"), Chord::plain(Key::End)),
            Self::Nudge(axis, is_forward) => {
                let keys = [[Key::Left, Key::Right], [Key::Down, Key::Up], [Key::PageDown, Key::PageUp]];
                let key = keys[axis][usize::from(is_forward)];
                (Msg("editor-nudge"), Chord::plain(key))
            }
            Self::Shape(how) => how.describe(),
            Self::Use(ToolKind::Clip) => (ToolKind::Clip.name(), Chord::plain(Key::C)),
            Self::Use(tool) => {
                let digit =
                    Key::from_repr(Key::Digit1 as u16 + tool as u16).expect("the ten digits are in a row");
                (tool.name(), Chord::plain(digit))
            }
            Self::Frame => (Msg("editor-frame-selection"), Chord::plain(Key::F)),
            Self::Maximise => (Msg("editor-split-view"), Chord::plain(Key::Space)),
            Self::See(command) => command.describe(),
            Self::Make(Kind::SlidingDoor) => (Msg("logic-make-sliding-door"), Chord::plain(Key::O)),
            Self::Make(Kind::SwingingDoor) => {
                (Msg("logic-make-swinging-door"), Chord::plain(Key::O).shifted())
            }
            Self::Make(Kind::Lift) => (Msg("logic-make-lift"), Chord::plain(Key::U)),
            Self::Make(Kind::Glass) => (Msg("logic-make-glass"), Chord::plain(Key::U).shifted()),
            Self::Group => (Msg("editor-group"), Chord::ctrl(Key::G)),
            Self::Ungroup => (Msg("editor-ungroup"), Chord::ctrl(Key::G).shifted()),
            Self::Snap => (Msg("editor-snap"), Chord::plain(Key::G)),
            Self::Finer => (Msg("editor-finer-grid"), Chord::plain(Key::LeftBracket)),
            Self::Coarser => (Msg("editor-coarser-grid"), Chord::plain(Key::RightBracket)),
        }
    }
}

impl Editor {
    pub(crate) fn is_enabled(&self, action: Action) -> bool {
        let document = self.document();
        match action {
            Action::Undo => document.next_undo().is_some() || document.version().is_none(),
            Action::Redo => document.next_redo().is_some(),
            Action::Shape(how) => self.can_shape(how),
            Action::Paste => self.clipboard.is_some(),
            Action::Deselect => !document.selection.is_empty() || self.is_dragging(),
            Action::See(command) => self.can_see(command),
            Action::Group | Action::Make(_) => matches!(document.selection.first(), Some(Item::Block(_))),
            Action::Ungroup => groups::selected(document).is_some(),
            Action::Cut | Action::Copy | Action::Duplicate => Prefab::can_copy(document),
            Action::Delete | Action::Mirror(_) | Action::QuarterTurn | Action::Drop | Action::Nudge(..) => {
                !document.selection.is_empty()
            }
            _ => true,
        }
    }

    /// Whether it is a switch that is on.
    pub(crate) fn is_lit(&self, action: Action) -> bool {
        action == Action::Use(self.tool_kind)
            || matches!(action, Action::See(command) if self.is_seeing(command))
            || action == Action::Shape(Shaping::TextureLock) && self.document().locks_textures
            || action == Action::Snap && self.bench.options.grid.snaps
    }

    /// What a menu calls it just now.
    pub(crate) fn label(&self, action: Action) -> String {
        let name = self.locale.say(action.describe().0);
        let step = match action {
            Action::Undo => self.document().next_undo(),
            Action::Redo => self.document().next_redo(),
            _ => None,
        };
        step.map_or_else(|| name.to_owned(), |step| format!("{name}: {}", self.locale.say(step)))
    }

    pub(crate) fn perform(&mut self, action: Action) {
        let was_dragging = self.is_dragging();
        self.settle();
        if matches!(action, Action::Deselect | Action::Use(_))
            && self.cancel_pick()
            && action == Action::Deselect
        {
            return;
        }
        if !self.is_enabled(action) || was_dragging && matches!(action, Action::Deselect | Action::Undo) {
            return;
        }
        let (name, grid) = (action.describe().0, &mut self.bench.options.grid);
        let document = &mut self.bench.document;
        match action {
            Action::Undo => document.undo(),
            Action::Redo => document.redo(),
            Action::Copy => self.copy(),
            Action::Cut => {
                self.copy();
                self.transact(name, Prefab::cut);
            }
            Action::Paste => self.paste(name),
            Action::Duplicate => self.duplicate(name),
            Action::Delete => self.transact(name, selection::remove),
            Action::SelectAll => document.selection = selection::everything(document),
            Action::Deselect => document.selection.clear(),
            Action::Mirror(axis) => self.turn(name, Affine3A::from_scale(Vec3::ONE - 2.0 * Vec3::AXES[axis])),
            Action::QuarterTurn => self.turn(name, Affine3A::from_rotation_y(FRAC_PI_2)),
            Action::Drop => self.drop_to_ground(name),
            Action::Nudge(axis, is_forward) => self.nudge(name, axis, is_forward),
            Action::Use(tool) => {
                if matches!(tool, ToolKind::Place | ToolKind::Path | ToolKind::Link) {
                    self.need_markers();
                }
                (self.tool_kind, self.tool) = (tool, tool.make());
            }
            Action::See(command) => self.see(command),
            Action::Make(kind) => {
                self.transact(name, |document| motion::make(document, kind));
                self.page = super::Page::Selection;
            }
            Action::Group => self.transact(name, |document| {
                groups::make(document, "group").map(|group| groups::select(document, &group))
            }),
            Action::Ungroup => {
                let group = groups::selected(document).unwrap_or_default().to_owned();
                self.transact(name, |document| groups::dissolve(document, &group));
            }
            Action::Shape(how) => self.shape(how),
            Action::Frame => self.frame(),
            Action::Maximise => {
                let hovered = self.last_pointed;
                self.maximised = self.maximised.xor(Some(hovered));
            }
            Action::Snap => grid.snaps = !grid.snaps,
            Action::Finer => grid.coarsen(-1),
            Action::Coarser => grid.coarsen(1),
        }
    }

    fn turn(&mut self, name: Msg, linear: Affine3A) {
        if let Some(bounds) = selection::bounds(self.document()) {
            self.transact(name, |document| {
                selection::transform(document, selection::about(bounds.centre(), linear))
            });
        }
    }

    fn nudge(&mut self, name: Msg, axis: usize, is_forward: bool) {
        let view = self.hover.map_or(self.views[0], |pointer| pointer.view);
        let [right, up, ahead] = view.axes();
        let square = |way: Vec3| Vec3::AXES[way.abs().max_position()] * way.signum();
        let level = square(right);
        let axes = if view.is_flat() { [right, up, -ahead] } else { [level, level.cross(Vec3::Y), Vec3::Y] };
        let offset = axes[axis] * self.bench.options.grid.step * if is_forward { 1.0 } else { -1.0 };
        self.transact(name, |document| selection::transform(document, Affine3A::from_translation(offset)));
    }

    /// Stands each selected point on the floor that it is above, or a little sunk into.
    fn drop_to_ground(&mut self, name: Msg) {
        self.transact(name, |document| {
            let chosen = document.selection.clone();
            for item in chosen.iter().copied() {
                document.select(item);
                let Some(bounds) = selection::bounds(document) else { continue };
                let lift = if matches!(item, Item::Point(_)) { HUMAN_HEIGHT / 2.0 } else { 0.01 };
                let ray = Ray::down_from(bounds.centre().with_y(bounds.min.y + lift));
                if let Some(floor) = pick::footing(document, ray).filter(|it| it.item != item && !it.is_cut) {
                    selection::transform(
                        document,
                        Affine3A::from_translation(Vec3::Y * (floor.point.y - bounds.min.y)),
                    )?;
                }
            }
            document.selection = chosen;
            Ok(())
        });
    }
}

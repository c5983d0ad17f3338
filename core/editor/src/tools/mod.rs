//! The tools. Each turns the pointer into commands, and knows no window.
//!
//! A gesture is a press, any number of drags and a release, and it becomes one step of the history. Before each
//! drag the document is rolled back, so a tool just makes the whole change from the press to the pointer.

mod clip;
mod draw;
mod link;
mod opening;
mod paint;
mod path;
mod place;
mod reshape;
mod select;
mod stamp;
mod transform;

use glam::Vec3;
use oxops_formats::pd1::{event, mode};
use oxops_i18n::Msg;
use oxops_port::window::Key;

pub(crate) use self::place::Thing;
pub(crate) use self::stamp::Stamp;
use crate::blocks::csg::Keep;
use crate::document::{Document, Outcome};
use crate::ids::USUAL_ENEMY;
use crate::pick::{self, Pointer};
use crate::points::teams;
use crate::shapes::{Finish, Shape, USUAL_HEIGHT};
use crate::sketch::Sketch;
use crate::space::Grid;

/// How many pixels the pointer may slip in a click.
const SLIP: f32 = 4.0;

/// The size of a doorway or a window that is made by a click.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OpeningSize {
    pub(crate) width: f32,
    pub(crate) height: f32,
    /// How far above the floor it begins.
    pub(crate) sill: f32,
}

/// The settings of all tools.
#[derive(Clone, Debug)]
pub(crate) struct Options {
    pub(crate) grid: Grid,
    /// Where flat views work, along the axis that they look along. Its height is the storey's floor.
    pub(crate) focus: Vec3,
    pub(crate) shape: Shape,
    /// The size of a new block along the axis that the pointer cannot give.
    pub(crate) height: f32,
    pub(crate) finish: Finish,
    pub(crate) doorway: OpeningSize,
    pub(crate) window: OpeningSize,
    /// Whether those two have a round top.
    pub(crate) is_round: bool,
    pub(crate) keep: Keep,
    pub(crate) texture_search: String,
    pub(crate) thing: Thing,
    /// The kind of new humans, and their team once the author has chosen one.
    pub(crate) human: i32,
    pub(crate) team: Option<i32>,
    pub(crate) weapon: i32,
    pub(crate) prop: i32,
    pub(crate) event: i8,
    /// A place in [`operators::offered`](crate::operators::offered).
    pub(crate) effect: usize,
    pub(crate) mode: i32,
    pub(crate) is_patrol: bool,
    /// Whether a point shows its raw parameters too.
    pub(crate) shows_numbers: bool,
    /// The face that was painted last, which is the one to align while its block alone is selected.
    pub(crate) face: Option<(usize, usize)>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            grid: Grid::default(),
            focus: Vec3::ZERO,
            shape: Shape::Room,
            height: USUAL_HEIGHT,
            finish: Finish::default(),
            // A human who jumps in a much lower doorway hangs in it.
            doorway: OpeningSize { width: 20.0, height: 35.0, sill: 0.0 },
            window: OpeningSize { width: 20.0, height: 18.0, sill: 12.0 },
            is_round: false,
            keep: Keep::Larger,
            texture_search: String::new(),
            thing: Thing::Player,
            human: USUAL_ENEMY,
            team: None,
            weapon: 1,
            prop: 0,
            event: event::ARRIVAL,
            effect: 0,
            mode: mode::WALK,
            is_patrol: true,
            shows_numbers: false,
            face: None,
        }
    }
}

/// What a tool works on.
pub(crate) struct Workbench {
    pub(crate) document: Document,
    pub(crate) options: Options,
}

impl Workbench {
    /// The kind and team of new humans, who are enemies unless the author has chosen a team.
    pub(crate) fn role(&self) -> (i32, i32) {
        (self.options.human, self.options.team.unwrap_or_else(|| teams(&self.document).1))
    }

    fn ground(&self, pointer: &Pointer) -> Option<Vec3> {
        pick::ground(&self.document, pointer, self.options.grid, self.options.focus)
    }
}

/// The pointer at the press, and now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Drag {
    pub(crate) from: Pointer,
    pub(crate) to: Pointer,
    /// Whether it has ever left the press by more than a slip.
    pub(crate) has_moved: bool,
}

impl Drag {
    pub(crate) fn new(pointer: Pointer) -> Self {
        Self { from: pointer, to: pointer, has_moved: false }
    }

    pub(crate) fn advance(&mut self, to: Pointer) {
        self.has_moved |= to.pixel.distance(self.from.pixel) > SLIP;
        self.to = to;
    }

    /// How far it has taken something that it holds at `anchor`, in steps of the grid.
    fn offset(&self, anchor: Vec3, grid: Grid) -> Option<Vec3> {
        let from = Pointer { ctrl: self.to.ctrl, ..self.from };
        Some(grid.snap_point(self.to.dragged_to(anchor)? - from.dragged_to(anchor)?))
    }
}

pub(crate) trait Tool {
    /// The button went down. A tool may change the selection here, but not the mission.
    fn press(&mut self, _bench: &mut Workbench, _pointer: &Pointer) {}

    /// Makes the change that the gesture amounts to so far. It is called at the press too.
    fn drag(&mut self, _bench: &mut Workbench, _drag: &Drag) -> Outcome {
        Ok(())
    }

    /// The button went up, after a last drag.
    fn release(&mut self, _bench: &mut Workbench, _drag: &Drag) {}

    /// A key that is no shortcut went down.
    fn key(&mut self, _bench: &mut Workbench, _key: Key) {}

    /// Adds its handles, and what a press would do or the drag is doing.
    fn sketch(&self, bench: &Workbench, hover: Option<&Pointer>, drag: Option<&Drag>, sketch: &mut Sketch);
}

/// The tools, in the order of their keys 1 to 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ToolKind {
    Select,
    Move,
    Rotate,
    Scale,
    Draw,
    Reshape,
    Paint,
    Place,
    Path,
    Link,
    Clip,
    /// Taken on the page of prefabs, and by no key.
    Stamp,
}

impl ToolKind {
    pub(crate) const ALL: [Self; 11] = [
        Self::Select,
        Self::Move,
        Self::Rotate,
        Self::Scale,
        Self::Draw,
        Self::Reshape,
        Self::Paint,
        Self::Place,
        Self::Path,
        Self::Link,
        Self::Clip,
    ];

    pub(crate) fn make(self) -> Box<dyn Tool> {
        match self {
            Self::Select => Box::new(select::Select::default()),
            Self::Move => Box::new(transform::Move::default()),
            Self::Rotate => Box::new(transform::Rotate::default()),
            Self::Scale => Box::new(transform::Scale::default()),
            Self::Draw => Box::new(draw::Draw::default()),
            Self::Reshape => Box::new(reshape::Reshape::default()),
            Self::Paint => Box::new(paint::Paint::default()),
            Self::Place => Box::new(place::Place::default()),
            Self::Path => Box::new(path::Path::default()),
            Self::Clip => Box::new(clip::Clip::default()),
            Self::Stamp => Box::new(Stamp::default()),
            Self::Link => Box::new(link::Link::default()),
        }
    }

    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Select => Msg("editor-tool-select"),
            Self::Move => Msg("editor-tool-move"),
            Self::Rotate => Msg("editor-tool-rotate"),
            Self::Scale => Msg("editor-tool-scale"),
            Self::Draw => Msg("editor-tool-build"),
            Self::Reshape => Msg("editor-tool-reshape"),
            Self::Paint => Msg("editor-tool-paint"),
            Self::Place => Msg("editor-tool-place"),
            Self::Path => Msg("editor-tool-path"),
            Self::Link => Msg("editor-tool-link"),
            Self::Clip => Msg("editor-tool-clip"),
            Self::Stamp => Msg("editor-tool-stamp"),
        }
    }

    /// The name of its steps in the history.
    pub(crate) fn undo_label(self) -> Msg {
        if self == Self::Select { Self::Move } else { self }.name()
    }

    pub(crate) fn hint(self) -> Msg {
        match self {
            Self::Select => Msg("editor-tool-select-about"),
            Self::Move => Msg("editor-tool-move-about"),
            Self::Rotate => Msg("editor-tool-rotate-about"),
            Self::Scale => Msg("editor-tool-scale-about"),
            Self::Draw => Msg("editor-tool-build-about"),
            Self::Reshape => Msg("editor-tool-reshape-about"),
            Self::Paint => Msg("editor-tool-paint-about"),
            Self::Place => Msg("editor-tool-place-about"),
            Self::Path => Msg("editor-tool-path-about"),
            Self::Link => Msg("editor-tool-link-about"),
            Self::Clip => Msg("editor-tool-clip-about"),
            Self::Stamp => Msg("editor-tool-stamp-about"),
        }
    }
}

/// The entry after `now` in a list of choices, going round.
fn next_of<T: Copy + PartialEq>(choices: &[(T, Msg)], now: T) -> T {
    let place = choices.iter().position(|choice| choice.0 == now).unwrap_or_default();
    choices[(place + 1) % choices.len()].0
}

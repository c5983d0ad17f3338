//! The Shape menu, and the settings of the tools that build and cut.

use oxops_content::brush::{self, Fault};
use oxops_i18n::Msg;
use oxops_port::window::Key;

use super::form::{BARE, Control, Form};
use super::tool_form::option;
use super::{Action, Editor};
use crate::blocks::csg::{self, Keep};
use crate::chord::Chord;
use crate::shapes::Shape;
use crate::tools::{OpeningSize, Options};

const HEIGHT: Msg = Msg("editor-tool-height");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shaping {
    Subtract,
    Merge,
    Hollow,
    TextureLock,
}

impl Shaping {
    pub(super) fn describe(self) -> (Msg, Chord) {
        match self {
            Self::Subtract => (Msg("editor-subtract"), Chord::plain(Key::X)),
            Self::Merge => (Msg("editor-merge"), Chord::plain(Key::J)),
            Self::Hollow => (Msg("editor-hollow"), Chord::plain(Key::B)),
            Self::TextureLock => (Msg("editor-texture-lock"), Chord::plain(Key::T)),
        }
    }
}

fn opening(options: &mut Options) -> &mut OpeningSize {
    if options.shape == Shape::Window { &mut options.window } else { &mut options.doorway }
}

impl Editor {
    pub(super) fn can_shape(&self, how: Shaping) -> bool {
        how == Shaping::TextureLock || !self.document().selected_blocks().is_empty()
    }

    pub(super) fn shape(&mut self, how: Shaping) {
        let (name, thickness) = (how.describe().0, self.bench.options.finish.thickness);
        match how {
            Shaping::Subtract => self.transact(name, csg::subtract),
            Shaping::Merge => self.transact(name, csg::merge),
            Shaping::Hollow => self.transact(name, |document| csg::hollow(document, thickness)),
            Shaping::TextureLock => self.bench.document.locks_textures ^= true,
        }
    }

    /// What is wrong with the one selected block, and the commands that shape any.
    pub(super) fn shaping_fields(&self, form: &mut Form<Self>) {
        let fault = match self.document().selected_blocks()[..] {
            [] => return,
            [only] => brush::fault(&self.document().blocks()[only]),
            _ => None,
        };
        if let Some(fault) = fault {
            let text = if fault == Fault::NotSolid {
                Msg("editor-block-twisted")
            } else {
                Msg("editor-block-concave")
            };
            form.show(Control::Warning(self.locale.say(text).to_owned()));
        }
        let commands =
            [Shaping::Subtract, Shaping::Merge, Shaping::Hollow].map(|how| (how, how.describe().0));
        form.buttons(BARE, None, &commands, |editor, how| {
            editor.perform(Action::Shape(how));
            editor.refusal.map_or(Ok(()), Err)
        });
    }

    pub(super) fn clip_fields(&self, form: &mut Form<Self>) {
        let keep = option(|options, keep| options.keep = keep);
        form.buttons(Msg("editor-clip-keep"), Some(self.bench.options.keep), &Keep::ALL, keep);
    }

    pub(super) fn build_fields(&self, form: &mut Form<Self>) {
        let options = &self.bench.options;
        for shapes in Shape::ALL.chunk_by(|one, other| one.0.is_cut() == other.0.is_cut()) {
            form.buttons(BARE, Some(options.shape), shapes, option(|options, shape| options.shape = shape));
        }
        if options.shape.is_cut() { self.cut_fields(form) } else { self.solid_fields(form) }
    }

    fn solid_fields(&self, form: &mut Form<Self>) {
        let Options { shape, finish, height, .. } = self.bench.options;
        form.number(HEIGHT, height, 0.5..=2000.0, 1.0, option(|options, height| options.height = height));
        let is_room = matches!(shape, Shape::Room | Shape::RoofedRoom);
        if is_room || matches!(shape, Shape::Wall | Shape::Arch) {
            let set = option(|options, thickness| options.finish.thickness = thickness);
            form.number(Msg("editor-shape-thickness"), finish.thickness, 0.5..=100.0, 1.0, set);
        }
        if is_room {
            let set = option(|options, count: f32| options.finish.storeys = count.round() as u8);
            form.number(Msg("editor-shape-storeys"), finish.storeys.into(), 1.0..=20.0, 0.1, set);
        } else if shape == Shape::Cylinder {
            let set = option(|options, count: f32| options.finish.sides = count.round() as u8);
            form.number(Msg("editor-shape-sides"), finish.sides.into(), 3.0..=64.0, 0.2, set);
        } else if matches!(shape, Shape::Ramp | Shape::Stairs) {
            let set = option(|options, is_on| options.finish.opens_ceiling = is_on);
            form.flag(Msg("editor-shape-stairwell"), finish.opens_ceiling, set);
        }
        self.slot_field(form);
        if is_room {
            let floor = option(|options, slot| options.finish.floor = slot);
            form.choice(Msg("editor-tool-floor"), Some(finish.floor), self.slot_names(), floor);
        }
    }

    fn cut_fields(&self, form: &mut Form<Self>) {
        let Options { shape, finish, is_round, doorway, window, .. } = self.bench.options;
        let (size, fill, about) = match shape {
            Shape::Doorway => (Some(doorway), Msg("editor-shape-leaf"), Msg("editor-shape-doorway-about")),
            Shape::Window => (Some(window), Msg("editor-shape-pane"), Msg("editor-shape-window-about")),
            _ => (None, Msg("editor-shape-platform"), Msg("editor-shape-hole-about")),
        };
        if let Some(size) = size {
            let width = option(|options, width| opening(options).width = width);
            form.number(Msg("editor-shape-width"), size.width, 1.0..=2000.0, 1.0, width);
            form.number(
                HEIGHT,
                size.height,
                1.0..=2000.0,
                1.0,
                option(|options, height| opening(options).height = height),
            );
            if shape == Shape::Window {
                let sill = option(|options, sill| options.window.sill = sill);
                form.number(Msg("editor-shape-sill"), size.sill, 0.0..=2000.0, 1.0, sill);
            }
            form.flag(Msg("editor-shape-round"), is_round, option(|options, is_on| options.is_round = is_on));
        } else {
            let set = option(|options, count: f32| options.finish.floors = count.round() as u8);
            form.number(Msg("editor-shape-floors"), finish.floors.into(), 1.0..=20.0, 0.1, set);
        }
        let set = move |editor: &mut Self, is_on| {
            editor.bench.options.finish.fills[shape as usize] = is_on;
            Ok(())
        };
        form.flag(fill, finish.fills[shape as usize], set);
        form.note(about);
    }
}

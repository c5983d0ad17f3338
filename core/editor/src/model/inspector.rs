//! The fields of the selection.

use glam::{Affine3A, Vec2, Vec3};
use oxops_i18n::Msg;

use super::Editor;
use super::form::{Control, Field, Form, surely};
use crate::blocks::uv::{self, Align};
use crate::document::Item;
use crate::selection;
use crate::space::{Bounds, LEAST_SIZE, REACH};

/// The slot number of a face that is solid but never drawn.
const INVISIBLE: i32 = -1;
/// The share of a picture by which a button slides it.
const SLIDE: f32 = 0.125;

const ALIGNMENTS: [(Align, Msg); 10] = [
    (Align::Tile, Msg("editor-block-tile")),
    (Align::Fit, Msg("editor-block-fit")),
    (Align::Turn, Msg("editor-block-turn")),
    (Align::Flip, Msg("editor-block-flip")),
    (Align::Grow(2.0), Msg("editor-block-larger")),
    (Align::Grow(0.5), Msg("editor-block-smaller")),
    (Align::Slide(Vec2::new(-SLIDE, 0.0)), Msg("editor-block-left")),
    (Align::Slide(Vec2::new(SLIDE, 0.0)), Msg("editor-block-right")),
    (Align::Slide(Vec2::new(0.0, -SLIDE)), Msg("editor-block-up")),
    (Align::Slide(Vec2::new(0.0, SLIDE)), Msg("editor-block-down")),
];

impl Editor {
    pub(super) fn selection_form(&self) -> Vec<Field<Self>> {
        let (mut form, document) = (Form::new(self.locale), self.document());
        let Some(bounds) = selection::bounds(document) else {
            let welcome = Msg("editor-page-welcome");
            form.show(Control::Note(
                self.locale.format(welcome.with("keys", super::flying_keys(&self.keyboard))),
            ));
            return form.fields;
        };
        match document.only_selected() {
            Some(Item::Point(index)) => self.point_fields(&mut form, index),
            Some(Item::Extra(extra)) => self.extra_fields(&mut form, extra),
            Some(Item::Block(index)) => {
                form.show(Control::Heading(
                    self.locale.format(Msg("editor-block-number").with("number", index)),
                ));
                if !oxops_sim::Block::new(crate::blocks::corners(&document.blocks()[index])).is_solid() {
                    form.note(Msg("editor-block-twisted"));
                }
            }
            None => {
                let count = document.selection.len();
                form.show(Control::Heading(
                    self.locale.format(Msg("editor-page-things").with("count", count)),
                ));
                self.role_fields(&mut form);
            }
        }
        self.group_field(&mut form);
        place_fields(&mut form, bounds);
        self.face_fields(&mut form);
        if let Some(Item::Point(index)) = document.only_selected() {
            self.raw_fields(&mut form, index);
        }
        form.fields
    }

    fn face_fields(&self, form: &mut Form<Self>) {
        let faces = self.bench.faces();
        let mut slots = faces.iter().map(|&(block, face)| {
            self.document().blocks()[block].faces[face].slot(self.mission().textures.len())
        });
        let Some(first) = slots.next() else { return };
        let common = slots.all(|slot| slot == first).then(|| first.map_or(INVISIBLE, |slot| slot as i32));
        form.heading(if faces.len() == 1 {
            Msg("editor-block-this-face")
        } else {
            Msg("editor-block-all-faces")
        });

        let mut options: Vec<_> =
            self.slot_names().into_iter().map(|(slot, name)| (slot as i32, name)).collect();
        options.push((INVISIBLE, self.locale.say(Msg("editor-block-invisible")).to_owned()));
        let paint = |editor: &mut Self, slot| {
            for (block, face) in editor.bench.faces() {
                editor.bench.document.change_block(block, |block| block.faces[face].texture = slot);
            }
        };
        form.choice(Msg("editor-block-texture"), common, options, surely(paint));
        let align = |editor: &mut Self, how| {
            for (block, face) in editor.bench.faces() {
                editor.bench.document.change_block(block, |block| uv::align(block, face, how));
            }
        };
        form.buttons(Msg("editor-block-align"), None, &ALIGNMENTS, surely(align));
    }
}

fn place_fields(form: &mut Form<Editor>, bounds: Bounds) {
    let has_size = bounds.size() != Vec3::ZERO;
    let label = if has_size { Msg("editor-block-corner") } else { Msg("editor-block-position") };
    form.triple(label, Control::Triple { value: bounds.min, step: 1.0 }, move |editor, corner| {
        selection::transform(&mut editor.bench.document, Affine3A::from_translation(corner - bounds.min))
    });
    if has_size {
        form.triple(
            Msg("editor-block-size"),
            Control::Triple { value: bounds.size(), step: 1.0 },
            move |editor, size| {
                let wanted = Bounds {
                    max: bounds.min + size.clamp(Vec3::splat(LEAST_SIZE), Vec3::splat(REACH)),
                    ..bounds
                };
                selection::transform(&mut editor.bench.document, selection::stretch(bounds, wanted))
            },
        );
    }
}

//! The fields of the selection.

use glam::{Affine3A, Vec3};
use oxops_i18n::Msg;

use super::Editor;
use super::form::{Control, Field, Form};
use crate::chord::flying_keys;
use crate::document::Item;
use crate::extras::Extra;
use crate::selection;
use crate::space::{Bounds, MIN_SIZE, REACH};

impl Editor {
    pub(super) fn selection_form(&self) -> Vec<Field<Self>> {
        let (mut form, document) = (Form::new(self.locale), self.document());
        let Some(bounds) = selection::bounds(document) else {
            form.note(Msg("editor-page-nothing"));
            if document.points().is_empty() {
                form.note(Msg("editor-page-welcome"));
            }
            let camera = Msg("editor-page-camera").with("keys", flying_keys(&self.keyboard));
            form.show(Control::Note(self.locale.format(camera)));
            return form.fields;
        };
        match document.only_selected() {
            Some(Item::Point(index)) => self.point_fields(&mut form, index),
            Some(Item::Extra(extra)) => self.extra_fields(&mut form, extra),
            Some(Item::Block(index)) => {
                form.show(Control::Heading(
                    self.locale.format(Msg("editor-block-number").with("number", index)),
                ));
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
        self.logic_fields(&mut form);
        // The fields of a step have its place among them.
        let is_step = matches!(document.only_selected(), Some(Item::Extra(Extra::Spot(..))));
        if !is_step || !form.fields.iter().any(|field| matches!(field.control, Control::Triple { .. })) {
            place_fields(&mut form, bounds);
        }
        self.shaping_fields(&mut form);
        self.face_fields(&mut form);
        if let Some(Item::Point(index)) = document.only_selected() {
            self.raw_fields(&mut form, index);
        }
        form.fields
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
                    max: bounds.min + size.clamp(Vec3::splat(MIN_SIZE), Vec3::splat(REACH)),
                    ..bounds
                };
                selection::transform(&mut editor.bench.document, selection::stretch(bounds, wanted))
            },
        );
    }
}

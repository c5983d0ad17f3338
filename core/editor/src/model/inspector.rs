//! The fields of the selection.

use glam::{Affine3A, Vec2, Vec3};
use oxops_game::Phrase;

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

const ALIGNMENTS: [(Align, Phrase); 10] = [
    (Align::Tile, Phrase("Tile", "タイル")),
    (Align::Fit, Phrase("Fit", "全体")),
    (Align::Turn, Phrase("Turn", "回転")),
    (Align::Flip, Phrase("Flip", "反転")),
    (Align::Grow(2.0), Phrase("Larger", "大きく")),
    (Align::Grow(0.5), Phrase("Smaller", "小さく")),
    (Align::Slide(Vec2::new(-SLIDE, 0.0)), Phrase("Left", "左へ")),
    (Align::Slide(Vec2::new(SLIDE, 0.0)), Phrase("Right", "右へ")),
    (Align::Slide(Vec2::new(0.0, -SLIDE)), Phrase("Up", "上へ")),
    (Align::Slide(Vec2::new(0.0, SLIDE)), Phrase("Down", "下へ")),
];

impl Editor {
    pub(super) fn selection_form(&self) -> Vec<Field<Self>> {
        let (mut form, document) = (Form::new(self.language), self.document());
        let Some(bounds) = selection::bounds(document) else {
            let welcome = Phrase(
                "Nothing is selected.\n\nA first mission: build a room (5), place the player and an enemy (8), give \
                 the enemy a path (9), and play (F5).\n\nThe right button looks around, the wheel zooms, and \
                 {0} fly. F1 lists the keys.",
                "何も選択されていません。\n\nはじめに: 部屋を作り (5)、プレイヤーと敵を置き (8)、敵にパスを引いて (9)、\
                 プレイします (F5)。\n\n右ボタンで視点、ホイールでズーム、{0} で移動。F1 でキー一覧。",
            );
            form.show(Control::Note(welcome.fill(self.language, &[&super::flying_keys(&self.keyboard)])));
            return form.fields;
        };
        match document.only_selected() {
            Some(Item::Point(index)) => self.point_fields(&mut form, index),
            Some(Item::Extra(extra)) => self.extra_fields(&mut form, extra),
            Some(Item::Block(index)) => {
                form.show(Control::Heading(
                    Phrase("Block {0}", "ブロック {0}").fill(self.language, &[&index]),
                ));
                if !oxops_sim::Block::new(crate::blocks::corners(&document.blocks()[index])).is_solid() {
                    form.note(Phrase(
                        "Flat or twisted, this block is drawn but stops nothing.",
                        "平らかねじれているため、表示されますが当たり判定はありません。",
                    ));
                }
            }
            None => {
                let count = document.selection.len();
                form.show(Control::Heading(Phrase("{0} things", "{0} 個").fill(self.language, &[&count])));
                self.role_fields(&mut form);
            }
        }
        place_fields(&mut form, bounds);
        self.face_fields(&mut form);
        if let Some(Item::Point(index)) = document.only_selected() {
            self.raw_fields(&mut form, index);
        }
        form.fields
    }

    fn face_fields(&self, form: &mut Form<Self>) {
        let faces = self.bench.faces();
        let mut slots = faces.iter().map(|&(block, face)| self.document().blocks()[block].faces[face].slot());
        let Some(first) = slots.next() else { return };
        let common = slots.all(|slot| slot == first).then(|| first.map_or(INVISIBLE, |slot| slot as i32));
        form.heading(if faces.len() == 1 {
            Phrase("This face", "この面")
        } else {
            Phrase("All faces", "すべての面")
        });

        let mut options: Vec<_> =
            self.slot_names().into_iter().map(|(slot, name)| (slot as i32, name)).collect();
        options.push((INVISIBLE, Phrase("invisible", "透明").text(self.language).to_owned()));
        let paint = |editor: &mut Self, slot| {
            for (block, face) in editor.bench.faces() {
                editor.bench.document.change_block(block, |block| block.faces[face].texture = slot);
            }
        };
        form.choice(Phrase("Texture", "テクスチャ"), common, options, surely(paint));
        let align = |editor: &mut Self, how| {
            for (block, face) in editor.bench.faces() {
                editor.bench.document.change_block(block, |block| uv::align(block, face, how));
            }
        };
        form.buttons(Phrase("Align", "位置合わせ"), None, &ALIGNMENTS, surely(align));
    }
}

fn place_fields(form: &mut Form<Editor>, bounds: Bounds) {
    let has_size = bounds.size() != Vec3::ZERO;
    let label = if has_size { Phrase("Corner", "角の位置") } else { Phrase("Position", "位置") };
    form.triple(label, Control::Triple { value: bounds.min, step: 1.0 }, move |editor, corner| {
        selection::transform(&mut editor.bench.document, Affine3A::from_translation(corner - bounds.min))
    });
    if has_size {
        form.triple(
            Phrase("Size", "大きさ"),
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

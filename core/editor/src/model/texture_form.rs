//! The Textures page, and the fields of the faces that are selected.

use glam::Vec2;
use oxops_content::brush::UNDRAWN;
use oxops_content::path::{file_name, stem};
use oxops_formats::bd1::{Block, TEXTURE_SLOTS};
use oxops_i18n::Msg;

use super::form::{BARE, Control, Field, Form, Layout, surely};
use super::tool_form::option;
use super::{Editor, Page};
use crate::blocks::slots;
use crate::blocks::uv::{self, Align, UvTransform};
use crate::document::{Item, Outcome};
use crate::points::words;

/// The share of a picture by which a button slides it.
const SLIDE: f32 = 0.125;
const TAKE_TEXTURE: Msg = Msg("editor-textures-library");

const ALIGNMENTS: [(Option<Align>, Msg); 11] = [
    (Some(Align::Tile), Msg("editor-block-tile")),
    (Some(Align::Fit), Msg("editor-block-fit")),
    (None, Msg("editor-textures-wrap")),
    (Some(Align::Turn), Msg("editor-block-turn")),
    (Some(Align::Flip), Msg("editor-block-flip")),
    (Some(Align::Grow(2.0)), Msg("editor-block-larger")),
    (Some(Align::Grow(0.5)), Msg("editor-block-smaller")),
    (Some(Align::Slide(Vec2::new(-SLIDE, 0.0))), Msg("editor-block-left")),
    (Some(Align::Slide(Vec2::new(SLIDE, 0.0))), Msg("editor-block-right")),
    (Some(Align::Slide(Vec2::new(0.0, -SLIDE))), Msg("editor-block-up")),
    (Some(Align::Slide(Vec2::new(0.0, SLIDE))), Msg("editor-block-down")),
];

/// A number of a [`UvTransform`]: its label, its largest size, its step, and where it is.
type Number = (Msg, f32, f32, fn(&mut UvTransform) -> &mut f32);

const NUMBERS: [Number; 5] = [
    (Msg("editor-textures-offset-u"), 100.0, 0.01, |transform| &mut transform.offset.x),
    (Msg("editor-textures-offset-v"), 100.0, 0.01, |transform| &mut transform.offset.y),
    (Msg("editor-textures-scale-u"), 1000.0, 0.02, |transform| &mut transform.scale.x),
    (Msg("editor-textures-scale-v"), 1000.0, 0.02, |transform| &mut transform.scale.y),
    (Msg("editor-textures-angle"), 360.0, 1.0, |transform| &mut transform.angle_deg),
];

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Paint,
    Select,
}

impl Editor {
    fn change_faces(&mut self, change: impl Fn(&mut Block, usize)) {
        for faces in self.bench.faces().chunk_by(|one, other| one.0 == other.0) {
            let change_all = |block: &mut Block| faces.iter().for_each(|&(_, face)| change(block, face));
            self.bench.document.change_block(faces[0].0, change_all);
        }
    }

    pub(super) fn face_fields(&self, form: &mut Form<Self>) {
        let (faces, blocks) = (self.bench.faces(), self.document().blocks());
        let slot =
            |&(block, face): &(usize, usize)| blocks[block].faces[face].slot(self.mission().textures.len());
        if faces.is_empty() {
            return;
        }
        // The faces between the parts of one solid are not drawn, and do not count.
        let mut drawn = faces.iter().filter_map(slot);
        let first = drawn.next();
        let common = drawn.all(|slot| Some(slot) == first).then(|| first.map_or(UNDRAWN, |slot| slot as i32));
        form.heading(if faces.len() == 1 {
            Msg("editor-block-this-face")
        } else {
            Msg("editor-block-all-faces")
        });

        let mut options: Vec<_> =
            self.slot_names().into_iter().map(|(slot, name)| (slot as i32, name)).collect();
        options.push((UNDRAWN, self.locale.say(Msg("editor-block-invisible")).to_owned()));
        let paint =
            |editor: &mut Self, slot| editor.change_faces(|block, face| block.faces[face].texture = slot);
        form.choice(Msg("editor-block-texture"), common, options, surely(paint));
        let &(block, face) = faces.iter().find(|face| slot(face).is_some()).unwrap_or(&faces[0]);
        let mut transform = UvTransform::of(&blocks[block], face);
        for (label, most, step, part) in NUMBERS {
            let set = move |editor: &mut Self, value| {
                editor.change_faces(|block, face| {
                    uv::change_transform(block, face, |transform| *part(transform) = value)
                });
            };
            form.number(label, *part(&mut transform), -most..=most, step, surely(set));
        }
        let align = |editor: &mut Self, how| match how {
            Some(how) => editor.change_faces(|block, face| uv::align(block, face, how)),
            None => {
                let (blocks, seed) = (editor.document().selected_blocks(), editor.bench.face());
                uv::wrap_round(&mut editor.bench.document, &blocks, seed);
            }
        };
        form.buttons(Msg("editor-block-align"), None, &ALIGNMENTS, surely(align));
        let lock = |editor: &mut Self, is_on| editor.bench.document.locks_textures = is_on;
        form.flag(Msg("editor-texture-lock"), self.document().locks_textures, surely(lock));
    }

    fn picture_name(&self, path: &Option<String>) -> String {
        path.as_deref().map_or(self.locale.say(words::NOTHING), |path| stem(file_name(path))).to_owned()
    }

    pub(super) fn slot_names(&self) -> Vec<(usize, String)> {
        let slots = self.mission().textures.iter().enumerate();
        slots.map(|(slot, path)| (slot, format!("{slot}: {}", self.picture_name(path)))).collect()
    }

    /// The slot that blocks are built and painted with.
    pub(super) fn slot_field(&self, form: &mut Form<Self>) {
        let (slot, pictures) = (self.bench.options.finish.walls, self.mission().textures.to_vec());
        let choose = option(|options, slot| options.finish.walls = slot);
        form.choice(Msg("editor-mission-texture-slot"), Some(slot), self.slot_names(), choose)
            .laid_out(Layout::Swatches(pictures));
    }

    /// An undo, or another mission, may have taken away the slots that were in hand.
    pub(super) fn keep_slots_in_range(&mut self) {
        let (last, finish) =
            (self.mission().textures.len().saturating_sub(1), &mut self.bench.options.finish);
        (finish.walls, finish.floor) = (finish.walls.min(last), finish.floor.min(last));
    }

    pub(super) fn textures_form(&self) -> Vec<Field<Self>> {
        let (mut form, paths) = (Form::new(self.locale), &self.mission().textures);
        let slot = self.bench.options.finish.walls.min(paths.len() - 1);
        self.slot_field(&mut form);
        let count = slots::uses(self.document())[slot];
        let shown =
            Msg("editor-textures-uses").with("name", self.picture_name(&paths[slot])).with("count", count);
        form.show(Control::Note(self.locale.format(shown)));
        let commands = [
            (Command::Paint, Msg("editor-textures-paint")),
            (Command::Select, Msg("editor-textures-select")),
        ];
        let execute = move |editor: &mut Self, command| match command {
            Command::Paint => editor.change_faces(|block, face| block.faces[face].texture = slot as i32),
            Command::Select => editor.select_wearers(slot),
        };
        form.buttons(BARE, None, &commands, surely(execute));
        let all = [None].into_iter().chain(self.palette.iter().cloned().map(Some));
        let dress = move |editor: &mut Self, path| slots::set(&mut editor.bench.document, slot, path);
        let options = all.map(|path| (path.clone(), self.picture_name(&path))).collect();
        form.choice(Msg("editor-mission-slot-picture"), Some(paths[slot].clone()), options, surely(dress));
        self.library_fields(&mut form, paths[slot].clone());
        if paths.len() > TEXTURE_SLOTS {
            form.show(Control::Warning(self.locale.say(Msg("editor-textures-past-ten")).to_owned()));
        }
        form.fields
    }

    fn library_fields(&self, form: &mut Form<Self>, in_hand: Option<String>) {
        let search = &self.bench.options.texture_search;
        form.text(
            Msg("editor-textures-search"),
            search,
            1,
            option(|options, text| options.texture_search = text),
        );
        let search = search.to_lowercase();
        let mut found: Vec<_> = self.palette.iter().cloned().map(Some).collect();
        found.retain(|path| {
            search.split_whitespace().all(|word| self.picture_name(path).to_lowercase().contains(word))
        });
        found.sort_by_key(|path| path.as_ref().is_some_and(|path| path.starts_with("data/")));
        let options = found.iter().map(|path| (path.clone(), self.picture_name(path))).collect();
        let note =
            if found.is_empty() { Msg("editor-textures-none") } else { Msg("editor-mission-about-textures") };
        form.choice(TAKE_TEXTURE, Some(in_hand), options, |editor, path| {
            editor.take_texture(path.as_deref())
        })
        .laid_out(Layout::Swatches(found));
        form.note(note);
    }

    fn select_wearers(&mut self, slot: usize) {
        let document = &mut self.bench.document;
        let slots = document.mission().textures.len();
        let wears =
            |&index: &usize| document.blocks()[index].faces.iter().any(|face| face.slot(slots) == Some(slot));
        let found = (0..document.blocks().len()).filter(wears).map(Item::Block);
        document.selection = found.filter(|&item| document.is_pickable(item)).collect();
    }

    /// Puts a picture in hand, in a free slot.
    fn take_texture(&mut self, path: Option<&str>) -> Outcome {
        let finish = self.bench.options.finish;
        // Trying one picture after another uses up no slots, unless the one in hand is the author's own.
        let is_own = |path: &Option<String>| path.as_ref().is_some_and(|path| !path.starts_with("data/"));
        let own = self
            .mission()
            .textures
            .iter()
            .enumerate()
            .filter(|(slot, path)| *slot == finish.walls && is_own(path));
        let keep: Vec<_> = own.map(|(slot, _)| slot).chain([finish.floor]).collect();
        self.bench.options.finish.walls = slots::take(&mut self.bench.document, path, &keep)?;
        Ok(())
    }

    /// Puts a picture in the briefing if that page is open, and otherwise in hand.
    pub(crate) fn use_picture(&mut self, path: &str) {
        if self.page == Page::Mission {
            return self.transact(super::mission_forms::PICTURES[0], |document| {
                document.change_description(|file| file.pictures[0] = Some(path.to_owned()));
                Ok(())
            });
        }
        self.settle();
        self.refusal = self.take_texture(Some(path)).err();
        self.bench.document.commit(TAKE_TEXTURE);
        (self.page, self.bench.options.texture_search) = (Page::Textures, String::new());
    }
}

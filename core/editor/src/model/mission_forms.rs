//! The pages about the mission as a whole: its description, its messages and its textures.

use std::sync::Arc;

use oxops_formats::bd1::TextureName;
use oxops_formats::mif::MissionFile;
use oxops_formats::text::classic_length;
use oxops_formats::{briefing, msg};
use oxops_game::Phrase;
use oxops_port::files::MemoryFiles;

use super::Editor;
use super::form::{Control, Field, Form, Layout, surely};
use super::tool_form::option;
use crate::document::{Document, Edit, Outcome};
use crate::files::{file_name, stem};
use crate::points::words;

const SKIES: [(u8, Phrase); 6] = [
    (0, Phrase("none", "なし")),
    (1, Phrase("fair", "晴れ")),
    (2, Phrase("overcast", "曇り")),
    (3, Phrase("night", "夜")),
    (4, Phrase("dusk", "夕暮れ")),
    (5, Phrase("wilderness", "荒野")),
];
const PICTURES: [Phrase; 2] = [Phrase("Picture 1", "画像 1"), Phrase("Picture 2", "画像 2")];
const CHANGE_TEXTURE: Phrase = Phrase("Picture of this slot", "このスロットの画像");

fn describing<V>(change: impl Fn(&mut MissionFile, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    surely(move |editor: &mut Editor, value| {
        editor.bench.document.change_description(|file| change(file, value))
    })
}

/// Dresses a slot. Its name in the map is settled when it is saved, with the picture beside it.
fn set_texture(document: &mut Document, slot: usize, path: Option<String>) {
    if document.mission().textures[slot] != path {
        document.apply(Edit::Texture(slot, TextureName::default(), path));
    }
}

impl Editor {
    pub(super) fn mission_form(&self) -> Vec<Field<Self>> {
        let (mut form, file) = (Form::new(self.language), &self.mission().description);
        form.text(
            Phrase("Name", "名前"),
            &file.short_name,
            1,
            describing(|file, name| file.short_name = name),
        );
        form.text(
            Phrase("Title", "タイトル"),
            &file.long_name,
            1,
            describing(|file, title| file.long_name = title),
        );
        form.choice(
            Phrase("Sky", "空"),
            Some(file.sky),
            words::spoken(&SKIES, self.language),
            describing(|file, sky| file.sky = sky),
        );
        form.flag(Phrase("Dark", "暗い"), file.dark, describing(|file, is_dark| file.dark = is_dark));
        form.flag(
            Phrase("Extra collision", "追加の当たり判定"),
            file.extra_collision,
            describing(|file, is_on| file.extra_collision = is_on),
        );
        let lift = |editor: &mut Self, is_large| {
            editor.bench.document.change_sidecar(|sidecar| sidecar.large = is_large)
        };
        form.flag(
            Phrase("Ignore OpenXOPS's limits", "OpenXOPS の制限を無視"),
            self.mission().sidecar.large,
            surely(lift),
        );
        form.text(
            Phrase("Briefing", "ブリーフィング"),
            &file.briefing,
            8,
            describing(|file, text| file.briefing = text),
        );
        if briefing::shown(&file.briefing).len() < file.briefing.trim_end().len() {
            let warning = Phrase(
                "Only {0} lines of {1} bytes are shown.",
                "{1} バイト × {0} 行までしか表示されません。",
            );
            form.show(Control::Warning(
                warning.fill(self.language, &[&briefing::LINES, &briefing::LINE_BYTES]),
            ));
        }
        for (place, label) in PICTURES.into_iter().enumerate() {
            let now = &file.pictures[place];
            let own =
                self.palette.iter().filter(|path| !path.starts_with("data/") && Some(*path) != now.as_ref());
            let options = now.iter().chain(own).map(|path| (Some(path.clone()), file_name(path).to_owned()));
            let options =
                [(None, words::NOTHING.text(self.language).to_owned())].into_iter().chain(options).collect();
            form.choice(
                label,
                Some(now.clone()),
                options,
                describing(move |file, path| file.pictures[place] = path),
            );
        }
        form.note(Phrase(
            "Drop a picture on the window to add it.",
            "画像をウィンドウにドロップすると追加できます。",
        ));
        form.fields
    }

    pub(super) fn message_field(&self, form: &mut Form<Self>, label: Phrase, number: usize) {
        let write = move |editor: &mut Self, mut text: String| {
            // A longer line would take two numbers, and shift the messages after it.
            text = text.chars().take(msg::LINE_BYTES).collect();
            while classic_length(&text) > msg::LINE_BYTES {
                text.pop();
            }
            if text != editor.mission().messages[number] {
                editor.bench.document.apply(Edit::Message(number, text));
            }
        };
        form.text(label, &self.mission().messages[number], 1, surely(write));
    }

    pub(super) fn messages_form(&self) -> Vec<Field<Self>> {
        const NUMBERS: [&str; msg::MESSAGES] =
            ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];
        let mut form = Form::new(self.language);
        form.note(Phrase("Events show these by number.", "イベントが番号で表示します。"));
        for (number, label) in NUMBERS.into_iter().enumerate() {
            self.message_field(&mut form, Phrase(label, label), number);
        }
        form.fields
    }

    fn picture_name(&self, path: &Option<String>) -> String {
        path.as_deref().map_or(words::NOTHING.text(self.language), |path| stem(file_name(path))).to_owned()
    }

    pub(super) fn slot_names(&self) -> Vec<(usize, String)> {
        self.mission()
            .textures
            .iter()
            .enumerate()
            .map(|(slot, path)| (slot, format!("{slot}: {}", self.picture_name(path))))
            .collect()
    }

    /// The slot that blocks are built and painted with.
    pub(super) fn slot_field(&self, form: &mut Form<Self>) {
        let (slot, pictures) = (self.bench.options.finish.walls, self.mission().textures.to_vec());
        let choose = option(|options, slot| options.finish.walls = slot);
        form.choice(Phrase("Texture slot", "テクスチャスロット"), Some(slot), self.slot_names(), choose)
            .laid_out(Layout::Swatches(pictures));
    }

    pub(super) fn textures_form(&self) -> Vec<Field<Self>> {
        let (mut form, slot) = (Form::new(self.language), self.bench.options.finish.walls);
        self.slot_field(&mut form);
        let paths: Vec<_> = [None].into_iter().chain(self.palette.iter().cloned().map(Some)).collect();
        let options = paths.iter().map(|path| (path.clone(), self.picture_name(path))).collect();
        let dress = move |editor: &mut Self, path| set_texture(&mut editor.bench.document, slot, path);
        form.choice(CHANGE_TEXTURE, Some(self.mission().textures[slot].clone()), options, surely(dress))
            .laid_out(Layout::Swatches(paths));
        form.note(Phrase(
            "Drop a picture on the window to use your own.",
            "自分の画像はウィンドウにドロップしてください。",
        ));
        form.fields
    }

    /// Makes a picture of the author's own available under a path.
    pub(crate) fn offer_picture(&mut self, path: &str, bytes: &[u8]) {
        self.bench.document.add_layer(Arc::new(MemoryFiles::from_iter([(path, bytes)])));
        self.palette.push(path.to_owned());
    }

    /// Puts a picture in the briefing if that page is open, and otherwise in the chosen slot.
    pub(crate) fn use_picture(&mut self, path: &str) {
        let (slot, is_for_briefing) = (self.bench.options.finish.walls, self.page == super::Page::Mission);
        self.transact(if is_for_briefing { PICTURES[0] } else { CHANGE_TEXTURE }, |document| {
            if is_for_briefing {
                document.change_description(|file| file.pictures[0] = Some(path.to_owned()));
            } else {
                set_texture(document, slot, Some(path.to_owned()));
            }
            Ok(())
        });
    }
}

//! The pages about the mission as a whole: its description and its messages.

use oxops_content::Sidecar;
use oxops_content::path::file_name;
use oxops_formats::mif::MissionFile;
use oxops_formats::text::classic_length;
use oxops_formats::{briefing, msg};
use oxops_i18n::Msg;

use super::Editor;
use super::form::{Control, Field, Form, surely};
use super::logic::editing;
use crate::document::{Edit, Outcome};
use crate::points::words;

const SKIES: [(u8, Msg); 6] = [
    (0, Msg("editor-sky-none")),
    (1, Msg("editor-sky-fair")),
    (2, Msg("editor-sky-overcast")),
    (3, Msg("editor-sky-night")),
    (4, Msg("editor-sky-dusk")),
    (5, Msg("editor-sky-wilderness")),
];
pub(super) const PICTURES: [Msg; 2] = [Msg("editor-mission-picture-1"), Msg("editor-mission-picture-2")];

fn describing<V>(change: impl Fn(&mut MissionFile, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    surely(move |editor: &mut Editor, value| {
        editor.bench.document.change_description(|file| change(file, value))
    })
}

impl Editor {
    pub(super) fn mission_form(&self) -> Vec<Field<Self>> {
        let (mut form, file) = (Form::new(self.locale), &self.mission().description);
        form.text(
            Msg("editor-mission-name"),
            &file.short_name,
            1,
            describing(|file, name| file.short_name = name),
        );
        form.text(
            Msg("editor-mission-title"),
            &file.long_name,
            1,
            describing(|file, title| file.long_name = title),
        );
        form.choice(
            Msg("editor-mission-sky"),
            Some(file.sky),
            words::spoken(&SKIES, self.locale),
            describing(|file, sky| file.sky = sky),
        );
        form.flag(Msg("editor-mission-dark"), file.dark, describing(|file, is_dark| file.dark = is_dark));
        form.flag(
            Msg("editor-mission-extra-collision"),
            file.extra_collision,
            describing(|file, is_on| file.extra_collision = is_on),
        );
        let Sidecar { large, crouch, keep_rounds, .. } = self.mission().sidecar;
        form.flag(Msg("editor-mission-large"), large, editing(|it, is_on| it.large = is_on));
        form.flag(Msg("editor-mission-crouch"), crouch, editing(|it, is_on| it.crouch = is_on));
        form.flag(
            Msg("editor-mission-keep-rounds"),
            keep_rounds,
            editing(|it, is_on| it.keep_rounds = is_on),
        );
        form.text(
            Msg("editor-mission-briefing"),
            &file.briefing,
            8,
            describing(|file, text| file.briefing = text),
        );
        if briefing::shown(&file.briefing).len() < file.briefing.trim_end().len() {
            let warning = Msg("editor-mission-briefing-cut");
            form.show(Control::Warning(
                self.locale
                    .format(warning.with("lines", briefing::LINES).with("bytes", briefing::LINE_BYTES)),
            ));
        }
        for (place, label) in PICTURES.into_iter().enumerate() {
            let now = &file.pictures[place];
            let own =
                self.palette.iter().filter(|path| !path.starts_with("data/") && Some(*path) != now.as_ref());
            let options = now.iter().chain(own).map(|path| (Some(path.clone()), file_name(path).to_owned()));
            let options =
                [(None, self.locale.say(words::NOTHING).to_owned())].into_iter().chain(options).collect();
            form.choice(
                label,
                Some(now.clone()),
                options,
                describing(move |file, path| file.pictures[place] = path),
            );
        }
        form.note(Msg("editor-mission-about-pictures"));
        form.fields
    }

    pub(super) fn message_field(&self, form: &mut Form<Self>, label: Msg, number: usize) {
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
        let mut form = Form::new(self.locale);
        form.note(Msg("editor-mission-about-messages"));
        for (number, label) in NUMBERS.into_iter().enumerate() {
            self.message_field(&mut form, Msg(label), number);
        }
        form.fields
    }
}

//! The settings of the tool in hand.

use glam::Vec3;
use oxops_formats::pd1::mode::FOLLOW;
use oxops_i18n::Msg;

use super::Editor;
use super::extra_form::EFFECT;
use super::form::{BARE, Control, Field, Form, surely};
use super::point_form::{KIND, MODE, SIGNED, TEAM};
use crate::document::Outcome;
use crate::operators;
use crate::points::{teams, words};
use crate::tools::{Options, Thing, ToolKind};

pub(super) fn option<V>(change: fn(&mut Options, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    surely(move |editor: &mut Editor, value| change(&mut editor.bench.options, value))
}

impl Editor {
    pub(crate) fn tool_form(&self) -> Vec<Field<Self>> {
        let (mut form, options) = (Form::new(self.locale), &self.bench.options);
        match self.tool_kind {
            ToolKind::Draw => self.build_fields(&mut form),
            ToolKind::Clip => self.clip_fields(&mut form),
            ToolKind::Paint => self.slot_field(&mut form),
            ToolKind::Place => self.thing_fields(&mut form),
            ToolKind::Path => {
                let mut modes = words::spoken(&words::MODES, self.locale);
                modes.retain(|&(mode, _)| mode != FOLLOW);
                form.choice(MODE, Some(options.mode), modes, option(|options, mode| options.mode = mode));
                form.flag(
                    Msg("editor-tool-loop"),
                    options.is_patrol,
                    option(|options, is_on| options.is_patrol = is_on),
                );
            }
            _ => {}
        }
        form.fields
    }

    fn thing_fields(&self, form: &mut Form<Self>) {
        let (options, mission, locale) = (&self.bench.options, self.mission(), self.locale);
        form.buttons(BARE, Some(options.thing), &Thing::ALL, option(|options, thing| options.thing = thing));
        match options.thing {
            Thing::Human => {
                form.choice(
                    KIND,
                    Some(options.human),
                    words::humans(mission),
                    option(|options, kind| options.human = kind),
                );
                let (_, team) = self.bench.role();
                form.byte(TEAM, team, SIGNED, option(|options, team| options.team = Some(team)));
                let (player, _) = teams(self.document());
                form.show(Control::Note(locale.format(Msg("editor-tool-about-teams").with("team", player))));
            }
            Thing::Weapon => {
                let real = words::weapons(mission, locale).split_off(1);
                form.choice(KIND, Some(options.weapon), real, option(|options, kind| options.weapon = kind));
            }
            Thing::Prop => {
                form.choice(
                    KIND,
                    Some(options.prop),
                    words::props(mission, locale),
                    option(|options, kind| options.prop = kind),
                );
            }
            Thing::Event => {
                form.choice(
                    KIND,
                    Some(options.event),
                    words::spoken(&words::EVENTS, locale),
                    option(|options, kind| options.event = kind),
                );
            }
            Thing::Zone => {
                let names = operators::offered(false, Vec3::ZERO)
                    .into_iter()
                    .map(|operator| operators::name(&operator))
                    .chain([words::NOTHING]);
                let names = names.map(|name| locale.say(name).to_owned()).enumerate().collect();
                form.choice(
                    EFFECT,
                    Some(options.effect),
                    names,
                    option(|options, effect| options.effect = effect),
                );
            }
            Thing::Player | Thing::Crystal | Thing::Lamp => {}
        }
    }
}

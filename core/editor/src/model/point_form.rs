//! The fields of a point, by what it means.

use oxops_formats::pd1::{self, Point, event, kind};
use oxops_i18n::Msg;

use super::Editor;
use super::form::{Control, Form, surely};
use crate::document::Outcome;
use crate::ids::{Class, Ids, Link, Slot, links};
use crate::points::{wiring, words};

pub(super) const KIND: Msg = Msg("editor-point-kind");
pub(super) const TEAM: Msg = Msg("editor-point-team");
pub(super) const MODE: Msg = Msg("editor-point-order");
pub(super) const SIGNED: std::ops::RangeInclusive<i32> = -128..=127;
const UNSIGNED: std::ops::RangeInclusive<i32> = 0..=255;

/// A setter for a plain value of a point.
fn plain<V>(index: usize, change: fn(&mut Point, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    surely(move |editor: &mut Editor, value| {
        editor.bench.document.change_point(index, |point| change(point, value))
    })
}

fn link_label(point: &Point, link: Link) -> Msg {
    match (Class::of(point), link.slot, link.to) {
        (Class::Human, ..) => Msg("editor-tool-path"),
        (Class::Path, Slot::A, _) => Msg("editor-point-first-branch"),
        (Class::Path, ..) if point.kind == kind::FORK => Msg("editor-point-second-branch"),
        (_, _, Class::Human) => Msg("editor-point-who"),
        (Class::Event, Slot::A, _) => Msg("editor-point-which"),
        _ => Msg("editor-point-then"),
    }
}

impl Editor {
    pub(super) fn point_fields(&self, form: &mut Form<Self>, index: usize) {
        let ids = Ids::new(self.document().points());
        let (point, mission, locale) = (ids.points[index], self.mission(), self.locale);
        form.show(Control::Heading(self.numbered(&ids, index)));
        match Class::of(&point) {
            Class::Human => self.human_fields(form, &ids, index),
            Class::Pickup => self.pickup_fields(form, index, point),
            Class::Prop => {
                form.choice(
                    KIND,
                    Some(point.a),
                    words::props(mission, locale),
                    plain(index, |point, kind| point.a = kind),
                );
                form.flag(
                    Msg("editor-point-grounded"),
                    point.b != 0,
                    plain(index, |point, is_on: bool| point.b = is_on.into()),
                );
            }
            Class::Path => {
                let modes = words::MODES.map(|(mode, name)| ((kind::PATH, mode), name));
                let modes = words::spoken(&[&modes[..], &[((kind::FORK, 0), words::FORK)]].concat(), locale);
                let now = (point.kind, if point.kind == kind::FORK { 0 } else { point.a });
                form.choice(MODE, Some(now), modes, move |editor, (kind, mode)| {
                    wiring::set_mode(&mut editor.bench.document, index, kind, mode)
                });
            }
            Class::Event => self.event_fields(form, index, point),
            Class::Info | Class::Unknown => {}
        }
        for link in links(&point).filter(|link| link.to != Class::Info && ids.player() != Some(index)) {
            self.link_field(form, &ids, index, link);
        }
        let face = plain(index, |point, degrees: f32| point.angle = degrees.to_radians());
        form.number(Msg("editor-operator-facing"), point.angle.to_degrees(), -360.0..=360.0, 1.0, face);
    }

    /// A point in words, with the number that tells it from its like.
    pub(super) fn numbered(&self, ids: &Ids, index: usize) -> String {
        format!("{} #{index}", words::describe(self.mission(), ids, index, self.locale))
    }

    pub(super) fn selected_humans(&self) -> Vec<usize> {
        let mut points = self.document().selected_points();
        points.retain(|&index| Class::of(&self.document().points()[index]) == Class::Human);
        points
    }

    /// The kind and team of all selected humans.
    pub(super) fn role_fields(&self, form: &mut Form<Self>) {
        let (ids, humans) = (Ids::new(self.document().points()), self.selected_humans());
        let Some((kind, team)) = humans.first().map(|&human| ids.role(human)) else { return };
        let recast = |change: fn((i32, i32), i32) -> (i32, i32)| {
            move |editor: &mut Self, value| {
                let humans = editor.selected_humans();
                wiring::recast(&mut editor.bench.document, &humans, |role| change(role, value))
            }
        };
        let common = Some(kind).filter(|&kind| humans.iter().all(|&human| ids.role(human).0 == kind));
        form.choice(KIND, common, words::humans(self.mission()), recast(|(_, team), kind| (kind, team)));
        form.byte(TEAM, team, SIGNED, recast(|(kind, _), team| (kind, team)));
    }

    fn human_fields(&self, form: &mut Form<Self>, ids: &Ids, index: usize) {
        self.role_fields(form);
        let arm = plain(index, |point, is_armed| {
            point.kind = if is_armed { kind::HUMAN } else { kind::LIGHT_HUMAN }
        });
        form.flag(Msg("editor-point-armed"), ids.points[index].kind == kind::HUMAN, arm);
        if ids.player() != Some(index) {
            let name = Msg("editor-point-make-player");
            let crown = move |editor: &mut Self, ()| wiring::make_player(&mut editor.bench.document, index);
            form.buttons(Msg("editor-point-role"), None, &[((), name)], surely(crown));
        }
    }

    fn pickup_fields(&self, form: &mut Form<Self>, index: usize, point: Point) {
        let weapons = || words::weapons(self.mission(), self.locale);
        let is_random = point.kind == kind::RANDOM_PICKUP;
        form.choice(KIND, Some(point.a), weapons(), plain(index, |point, kind| point.a = kind));
        if is_random {
            form.choice(
                Msg("editor-point-or"),
                Some(point.b),
                weapons(),
                plain(index, |point, kind| point.b = kind),
            );
        } else {
            form.byte(
                Msg("editor-point-rounds"),
                point.b,
                UNSIGNED,
                plain(index, |point, rounds| point.b = rounds),
            );
        }
        let magazine = self.mission().tables.weapon(pd1::byte(point.a)).magazine as i8 as i32;
        let switch = move |editor: &mut Self, is_random| {
            let (kind, b) = if is_random { (kind::RANDOM_PICKUP, 0) } else { (kind::PICKUP, magazine) };
            editor.bench.document.change_point(index, |point| (point.kind, point.b) = (kind, b));
        };
        form.flag(Msg("editor-point-random"), is_random, surely(switch));
    }

    fn event_fields(&self, form: &mut Form<Self>, index: usize, point: Point) {
        let kinds = words::spoken(&words::EVENTS, self.locale);
        form.choice(KIND, Some(point.kind), kinds, move |editor, kind| {
            wiring::set_event_kind(&mut editor.bench.document, index, kind)
        });
        let starts = wiring::starts_line(self.document().points(), index);
        form.flag(Msg("editor-point-starts"), starts, move |editor, starts| {
            wiring::set_starts_line(&mut editor.bench.document, index, starts)
        });
        let set_a = plain(index, |point, a| point.a = a);
        if point.kind == event::TIMER {
            form.byte(Msg("editor-point-seconds"), point.a, UNSIGNED, set_a);
        } else if point.kind == event::MESSAGE {
            let messages = &self.mission().messages;
            form.byte(Msg("editor-point-number"), point.a, 0..=messages.len() as i32 - 1, set_a);
            if let Some(number) = usize::try_from(point.a).ok().filter(|&number| number < messages.len()) {
                self.message_field(form, Msg("editor-point-text"), number);
            }
        }
    }

    /// An event's kind, its values and its links.
    pub(super) fn event_own_fields(&self, form: &mut Form<Self>, ids: &Ids, index: usize) {
        self.event_fields(form, index, ids.points[index]);
        links(&ids.points[index]).for_each(|link| self.link_field(form, ids, index, link));
    }

    fn link_field(&self, form: &mut Form<Self>, ids: &Ids, index: usize, link: Link) {
        /// More than a classic mission has ids for.
        const MAX_OPTIONS: usize = 512;
        let now = ids.follow(index, link);
        let fitting = ids.of_class(link.to).enumerate();
        let offered = fitting.filter(|&(place, other)| place < MAX_OPTIONS || Some(other) == now);
        let nothing = (None, self.locale.say(words::NOTHING).to_owned());
        let options = [nothing]
            .into_iter()
            .chain(offered.map(|(_, other)| (Some(other), self.numbered(ids, other))))
            .collect();
        form.choice(link_label(&ids.points[index], link), Some(now), options, move |editor, to| {
            wiring::set_link(&mut editor.bench.document, index, link, to)
        });
    }

    /// The four numbers as other editors show them, for those who want them.
    pub(super) fn raw_fields(&self, form: &mut Form<Self>, index: usize) {
        let show = |editor: &mut Self, shows| editor.bench.options.shows_numbers = shows;
        form.flag(Msg("editor-point-show-raw"), self.bench.options.shows_numbers, surely(show));
        if self.bench.options.shows_numbers {
            let point = self.document().points()[index];
            let is_wide = oxops_content::forms::is_readable(&self.mission().description.point_file);
            let ids = || if is_wide { 0..=pd1::MAX_ID } else { UNSIGNED };
            form.byte(
                Msg("editor-point-p1"),
                point.kind.into(),
                UNSIGNED,
                plain(index, |point, value: i32| point.kind = value as i8),
            );
            form.byte(Msg("editor-point-p2"), point.a, ids(), plain(index, |point, value| point.a = value));
            form.byte(Msg("editor-point-p3"), point.b, ids(), plain(index, |point, value| point.b = value));
            form.byte(Msg("editor-point-p4"), point.id, ids(), plain(index, |point, value| point.id = value));
        }
    }
}

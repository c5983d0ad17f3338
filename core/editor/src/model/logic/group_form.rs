//! The fields of a door, a lift or any other group that does something.

use glam::Vec3;
use oxops_i18n::Msg;
use oxops_sim::groups::{Axis, Blocked, GroupPlan, Passer};
use oxops_sim::limits::MAX_SECONDS;
use oxops_sim::logic::Type;

use super::picking::Want;
use super::{UNDO_LABEL, editing};
use crate::document::Outcome;
use crate::groups;
use crate::logic::motion::{self, Kind, LIFT_WAIT};
use crate::logic::recipes::{self, Picked};
use crate::model::Editor;
use crate::model::form::{Control, Form, surely};
use crate::points::words::{NOTHING, spoken};
use crate::triggers::rounded;

const BLOCKED: [(Blocked, Msg); 3] = [
    (Blocked::Stop, Msg("logic-blocked-stop")),
    (Blocked::Reverse, Msg("logic-blocked-reverse")),
    (Blocked::Crush, Msg("logic-blocked-crush")),
];
const PASSERS: [(Passer, Msg); 3] = [
    (Passer::People, Msg("logic-passes-people")),
    (Passer::Bullets, Msg("logic-passes-bullets")),
    (Passer::Sight, Msg("logic-passes-sight")),
];

/// What sets a lift going.
#[derive(Clone, Copy, PartialEq)]
enum Drive {
    Itself,
    Rider,
    Triggers,
}

const DRIVES: [(Drive, Msg); 3] = [
    (Drive::Itself, Msg("logic-runs-itself")),
    (Drive::Rider, Msg("logic-runs-rider")),
    (Drive::Triggers, Msg("logic-runs-triggers")),
];

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Switch,
    Reverse,
    Hinge,
    Landing,
    Shaft,
}

/// A setter that changes a group.
fn changing<V: 'static>(
    name: &str,
    change: impl Fn(&mut GroupPlan, V) + 'static,
) -> impl Fn(&mut Editor, V) -> Outcome + 'static {
    let name = name.to_owned();
    editing(move |sidecar, value| {
        if let Some(plan) = sidecar.groups.get_mut(&name) {
            change(plan, value);
        }
    })
}

/// A time, of which 0 is never.
fn some(seconds: f32) -> Option<f32> {
    Some(rounded(seconds)).filter(|&seconds| seconds > 0.0)
}

impl Editor {
    pub(super) fn group_fields(&self, form: &mut Form<Self>) {
        let group = groups::selected(self.document()).map(|name| (name, &self.sidecar().groups[name]));
        let active = group.filter(|(_, plan)| !plan.is_only_a_name());
        let plain = active.map(|_| (None, Msg("logic-plain-blocks")));
        let kinds: Vec<_> =
            Kind::ALL.map(|kind| (Some(kind), kind.name())).into_iter().chain(plain).collect();
        let (now, own) = (active.and_then(|(_, plan)| Kind::of(plan)), active.map(|it| it.0.to_owned()));
        form.buttons(Msg("logic-make"), now.map(Some), &kinds, move |editor, kind| match (kind, &own) {
            _ if kind.is_some() && kind == now => Ok(()),
            (Some(kind), _) => motion::make(&mut editor.bench.document, kind),
            (None, own) => {
                let still = |plan: &mut GroupPlan, ()| {
                    *plan = GroupPlan { blocks: plan.blocks.clone(), ..GroupPlan::default() }
                };
                changing(own.as_deref().unwrap_or_default(), still)(editor, ())
            }
        });
        let Some((name, plan)) = group else { return };
        if plan.travels() || plan.door {
            self.travel_fields(form, name, plan);
        }
        let show = |editor: &mut Self, shows| editor.logic.shows_more = shows;
        form.flag(Msg("logic-more"), self.logic.shows_more, surely(show));
        if self.logic.shows_more {
            form.indented(|form| self.rare_fields(form, name, plan));
        }
    }

    fn travel_fields(&self, form: &mut Form<Self>, name: &str, plan: &GroupPlan) {
        let (is_lift, has_shaft) =
            (Kind::of(plan) == Some(Kind::Lift), motion::shaft(self.document(), plan).is_some());
        let commands = [
            (
                Command::Switch,
                if plan.door { Msg("logic-lock-with-switch") } else { Msg("logic-add-switch") },
                true,
            ),
            (Command::Reverse, Msg("logic-other-way"), !is_lift),
            (Command::Hinge, Msg("logic-pick-hinge"), plan.turn != 0.0),
            (Command::Landing, Msg("logic-pick-landing"), is_lift),
            (Command::Shaft, Msg("logic-cut-shaft"), has_shaft),
        ];
        let commands: Vec<_> = commands.into_iter().filter(|it| it.2).map(|it| (it.0, it.1)).collect();
        let own = name.to_owned();
        form.commands(UNDO_LABEL, &commands, move |editor, command| {
            editor.command_group(own.clone(), command)
        });
        if plan.door {
            form.flag(Msg("logic-locked"), plan.locked, changing(name, |plan, is_on| plan.locked = is_on));
        } else if is_lift {
            self.drive_field(form, name, plan);
        }
        if plan.slide != [0.0; 3] {
            slide_field(form, name, plan);
        }
        if plan.turn != 0.0 {
            turn_field(form, name, plan);
        }
        let time = changing(name, |plan, seconds| plan.seconds = rounded(seconds));
        form.number(Msg("logic-travel-time"), plan.seconds, 0.0..=MAX_SECONDS, 0.1, time);
        if plan.door {
            timer_field(form, name, plan, true);
        }
    }

    fn drive_field(&self, form: &mut Form<Self>, name: &str, plan: &GroupPlan) {
        let (ride, own) = (recipes::ride(name), name.to_owned());
        let now = match plan.open_after {
            Some(_) => Drive::Itself,
            None if self.sidecar().triggers.contains(&ride) => Drive::Rider,
            None => Drive::Triggers,
        };
        let drive = editing(move |sidecar, drive| {
            let Some(plan) = sidecar.groups.get_mut(&own).filter(|_| drive != now) else { return };
            let wait = (drive == Drive::Itself).then_some(LIFT_WAIT);
            (plan.open_after, plan.close_after) = (wait, wait);
            sidecar.triggers.retain(|trigger| *trigger != ride);
            sidecar.triggers.extend((drive == Drive::Rider).then(|| ride.clone()));
        });
        form.choice(Msg("logic-runs"), Some(now), spoken(&DRIVES, self.locale), drive);
    }

    fn command_group(&mut self, name: String, command: Command) -> Outcome {
        match command {
            Command::Reverse => return motion::reverse(&mut self.bench.document, &name),
            Command::Shaft => return motion::cut_shaft(&mut self.bench.document, &name),
            Command::Switch => self.ask_for(Want::Switch, move |editor, picked, _| {
                let (slot, locale) = (editor.bench.options.finish.walls, editor.locale);
                recipes::add_switch(&mut editor.bench.document, &name, picked, slot, locale)
            }),
            Command::Hinge | Command::Landing => self.ask_for(Want::Ground, move |editor, picked, _| {
                let (Picked::Ground(at), Some(plan)) = (picked, editor.sidecar().groups.get(&name)) else {
                    return Ok(());
                };
                let deck =
                    motion::deck(&motion::shapes(editor.document(), plan)).map_or(0.0, |deck| deck.max.y);
                let change = changing(&name, move |plan, ()| match command {
                    Command::Hinge => plan.pivot = Some(at.map(rounded).into()),
                    _ => motion::set_rise(plan, at.y - deck),
                });
                change(editor, ())?;
                motion::cut_shaft(&mut editor.bench.document, &name)
            }),
        }
        Ok(())
    }

    fn rare_fields(&self, form: &mut Form<Self>, name: &str, plan: &GroupPlan) {
        if plan.slide == [0.0; 3] {
            slide_field(form, name, plan);
        }
        if plan.turn == 0.0 {
            turn_field(form, name, plan);
        }
        let axes =
            [(Axis::X, "X"), (Axis::Y, "Y"), (Axis::Z, "Z")].map(|(axis, name)| (axis, name.to_owned()));
        form.choice(
            Msg("logic-axis"),
            Some(plan.axis),
            axes.into(),
            changing(name, |plan, axis| plan.axis = axis),
        );
        let pivot =
            Control::Triple { value: motion::pivot(&motion::shapes(self.document(), plan), plan), step: 1.0 };
        form.triple(
            Msg("logic-pivot"),
            pivot,
            changing(name, |plan, at: Vec3| plan.pivot = Some(at.map(rounded).into())),
        );
        timer_field(form, name, plan, false);
        if !plan.door {
            timer_field(form, name, plan, true);
        }
        let blocked = changing(name, |plan, blocked| plan.blocked = blocked);
        form.choice(Msg("logic-blocked"), Some(plan.blocked), spoken(&BLOCKED, self.locale), blocked);
        let harden = changing(name, |plan, hp: f32| plan.hp = Some(hp as i32).filter(|&hp| hp > 0));
        form.number(
            Msg("logic-hp"),
            plan.hp.unwrap_or(0) as f32,
            0.0..=GroupPlan::MAX_HP as f32,
            1.0,
            harden,
        );
        form.last().about = Some(self.say(Msg("logic-zero-is-never")));
        let usual = [(None, self.say(Msg("logic-not-set"))), (Some(String::new()), self.say(NOTHING))];
        let mut sounds = self.sounds(Type::Sound);
        sounds.extend(plan.sound.clone().filter(|own| !own.is_empty() && !sounds.contains(own)));
        let sounds = usual.into_iter().chain(sounds.into_iter().map(|it| (Some(it.clone()), it))).collect();
        form.choice(
            Msg("logic-sound"),
            Some(plan.sound.clone()),
            sounds,
            changing(name, |plan, it| plan.sound = it),
        );
        let prompt =
            changing(name, |plan, text: String| plan.prompt = Some(text).filter(|it| !it.is_empty()));
        form.text(Msg("logic-prompt"), plan.prompt.as_deref().unwrap_or_default(), 1, prompt);
        form.flag(
            Msg("logic-is-door"),
            plan.door,
            changing(name, |it, is_on| (it.door, it.locked) = (is_on, it.locked && is_on)),
        );
        form.flag(Msg("logic-starts-open"), plan.open, changing(name, |plan, is_on| plan.open = is_on));
        form.flag(Msg("logic-present"), plan.present, changing(name, |plan, is_on| plan.present = is_on));
        form.flag(Msg("logic-visible"), plan.visible, changing(name, |plan, is_on| plan.visible = is_on));
        for (passer, label) in PASSERS {
            let toggle = changing(name, move |plan, passes: bool| {
                plan.passes.retain(|&other| other != passer);
                plan.passes.extend(passes.then_some(passer));
            });
            form.flag(label, plan.passes.contains(&passer), toggle);
        }
    }
}

fn slide_field(form: &mut Form<Editor>, name: &str, plan: &GroupPlan) {
    let slide = changing(name, |plan, by: Vec3| plan.slide = by.map(rounded).into());
    form.triple(Msg("logic-slide"), Control::Triple { value: plan.slide.into(), step: 1.0 }, slide);
}

fn turn_field(form: &mut Form<Editor>, name: &str, plan: &GroupPlan) {
    form.number(
        Msg("logic-turn"),
        plan.turn,
        -360.0..=360.0,
        1.0,
        changing(name, |plan, by| plan.turn = rounded(by)),
    );
}

fn timer_field(form: &mut Form<Editor>, name: &str, plan: &GroupPlan, closes: bool) {
    let (label, now) = if closes {
        (Msg("logic-close-after"), plan.close_after)
    } else {
        (Msg("logic-open-after"), plan.open_after)
    };
    let set = changing(name, move |plan, seconds| {
        *(if closes { &mut plan.close_after } else { &mut plan.open_after }) = some(seconds)
    });
    form.number(label, now.unwrap_or(0.0), 0.0..=MAX_SECONDS, 0.1, set);
    form.last().about = Some(form.locale.say(Msg("logic-zero-is-never")).to_owned());
}

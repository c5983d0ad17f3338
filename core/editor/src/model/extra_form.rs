//! The fields of a crystal, a zone or a lamp, and of its effect.

use glam::Vec3;
use oxops_content::{Crystal, Fog};
use oxops_i18n::Msg;
use oxops_sim::operators::{Operator, Target, Trigger};

use super::Editor;
use super::form::{Control, Form};
use super::logic::editing;
use super::operator_form::Dial;
use crate::document::Outcome;
use crate::extras::{Body, Effect, Extra, Piece};
use crate::operators;
use crate::points::words;

pub(super) const EFFECT: Msg = Msg("editor-operator-effect");

const TARGETS: [(Target, Msg); 5] = [
    (Target::Humans, Msg("editor-operator-acts-on-everyone")),
    (Target::Players, Msg("editor-operator-acts-on-players")),
    (Target::Grenades, Msg("editor-operator-acts-on-grenades")),
    (Target::Pickups, Msg("editor-operator-acts-on-weapons")),
    (Target::Props, Msg("editor-operator-acts-on-props")),
];

fn dials(piece: &mut Piece) -> Vec<Dial<'_>> {
    match &mut piece.body {
        Body::Crystal(crystal) => vec![
            (Msg("editor-operator-facing"), &mut crystal.yaw_deg, -360.0..=360.0, 1.0),
            (Msg("editor-operator-absorption"), &mut crystal.absorption, 0.0..=100.0, 0.005),
            (Msg("editor-operator-refraction"), &mut crystal.refractive_index, 1.0..=4.0, 0.01),
        ],
        Body::Lamp(lamp) => vec![
            (Msg("editor-operator-range"), &mut lamp.reach, 1.0..=Fog::MAX_DISTANCE, 1.0),
            (Msg("editor-operator-strength"), &mut lamp.strength, 0.0..=4.0, 0.02),
        ],
        Body::Zone(_) | Body::Spot { .. } => Vec::new(),
    }
}

/// A setter that changes a piece.
fn changing<V>(extra: Extra, change: impl Fn(&mut Piece, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    editing(move |sidecar, value| {
        let mut piece = extra.get(sidecar);
        change(&mut piece, value);
        extra.set(sidecar, piece);
    })
}

fn changing_crystal<V>(extra: Extra, change: impl Fn(&mut Crystal, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    changing(extra, move |piece, value| {
        if let Body::Crystal(crystal) = &mut piece.body {
            change(crystal, value);
        }
    })
}

fn changing_effect<V>(extra: Extra, change: impl Fn(&mut Effect, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    changing(extra, move |piece, value| {
        if let Some(effect) = &mut piece.effect {
            change(effect, value);
        }
    })
}

impl Editor {
    pub(super) fn extra_fields(&self, form: &mut Form<Self>, extra: Extra) {
        form.show(Control::Heading(extra.get(&self.mission().sidecar).name(self.locale)));
        self.piece_fields(form, extra);
    }

    pub(super) fn piece_fields(&self, form: &mut Form<Self>, extra: Extra) {
        let mut piece = extra.get(&self.mission().sidecar);
        match extra {
            Extra::Crystal(_) | Extra::Zone(_) => self.effect_choice(form, extra, &piece),
            Extra::Spot(owner, nth) => return self.spot_fields(form, owner, nth),
            Extra::Lamp(_) => {}
        }
        if let Body::Lamp(lamp) = piece.body {
            let paint = changing(extra, |piece, colour: Vec3| {
                if let Body::Lamp(lamp) = &mut piece.body {
                    lamp.colour = colour.clamp(Vec3::ZERO, Vec3::ONE).into();
                }
            });
            form.triple(Msg("logic-colour"), Control::Colour(lamp.colour), paint);
        }
        if let Body::Crystal(crystal) = piece.body {
            let tint = changing_crystal(extra, |crystal, tint: Vec3| {
                crystal.tint = tint.clamp(Vec3::ZERO, Vec3::ONE).into()
            });
            form.triple(Msg("editor-operator-tint"), Control::Colour(crystal.tint), tint);
            let bounces = changing_crystal(extra, |crystal, count: i32| crystal.bounces = count as u32);
            form.byte(
                Msg("editor-operator-reflections"),
                crystal.bounces as i32,
                0..=Crystal::MAX_BOUNCES as i32,
                bounces,
            );
        }
        for (place, (label, value, range, step)) in dials(&mut piece).into_iter().enumerate() {
            form.number(
                label,
                *value,
                range,
                step,
                changing(extra, move |piece, value| *dials(piece)[place].1 = value),
            );
        }
        if let Some(effect) = &piece.effect {
            self.operator_fields(form, &effect.task.operators[0]);
            effect_fields(form, extra, effect);
            self.task_button(form, &effect.task.name);
        }
    }

    fn effect_choice(&self, form: &mut Form<Self>, extra: Extra, piece: &Piece) {
        let now = piece.effect.as_ref().map(|effect| effect.operator.clone());
        let mut offered = operators::offered(piece.is_visible(), piece.centre());
        if let Some(now) = &now {
            match offered.iter_mut().find(|it| it.kind() == now.kind()) {
                Some(same) => same.clone_from(now),
                None => offered.push(now.clone()),
            }
        }
        let name = |operator: &Option<Operator>| operator.as_ref().map_or(words::NOTHING, operators::name);
        let options = [None].into_iter().chain(offered.into_iter().map(Some));
        let options = options
            .map(|operator| (name(&operator), operator))
            .map(|(name, operator)| (operator, self.locale.say(name).to_owned()));
        let swap = changing(extra, |piece, operator: Option<Operator>| {
            piece.effect = operator.map(|operator| match piece.effect.take() {
                Some(effect) => Effect { operator, ..effect },
                None => Effect::new(operator),
            });
        });
        form.choice(EFFECT, Some(now), options.collect(), swap);
    }
}

fn effect_fields(form: &mut Form<Editor>, extra: Extra, effect: &Effect) {
    let period = match (&effect.task.attach, &effect.task.detach) {
        (Trigger::Start, Trigger::Command) => Some(0.0),
        (&Trigger::Every(period), &Trigger::After(on)) if on == period / 2.0 => Some(period),
        _ => None,
    };
    if let Some(period) = period {
        let pulse = changing_effect(extra, |Effect { task, .. }, seconds: f32| {
            (task.attach, task.detach) = match seconds.round() {
                0.0 => (Trigger::Start, Trigger::Command),
                period => (Trigger::Every(period), Trigger::After(period / 2.0)),
            };
        });
        form.number(Msg("editor-operator-pulse"), period, 0.0..=600.0, 1.0, pulse);
    }
    for (target, label) in TARGETS.into_iter().filter(|_| matches!(extra, Extra::Zone(_))) {
        let toggle = changing_effect(extra, move |Effect { task, .. }, is_on: bool| {
            task.targets.retain(|&other| other != target);
            task.targets.extend(is_on.then_some(target));
        });
        form.flag(label, effect.task.targets.contains(&target), toggle);
    }
}

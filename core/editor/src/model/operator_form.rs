//! The fields of an operator.

use std::ops::RangeInclusive;

use glam::Vec3;
use oxops_i18n::Msg;
use oxops_sim::operators::{Operator, Place, Repeat};

use super::Editor;
use super::form::{Control, Form, Layout};
use super::logic::editing;
use crate::document::Outcome;
use crate::logic;
use crate::operators::{anchors, place_mut, thrust};
use crate::points::words::spoken;

const SPEED: Msg = Msg("editor-operator-speed");
const TO: Msg = Msg("editor-operator-to");
/// In units a tick.
const FASTEST: f32 = 7.0;

const REPEATS: [(Repeat, Msg); 3] = [
    (Repeat::Once, Msg("logic-repeat-once")),
    (Repeat::Loop, Msg("logic-repeat-loop")),
    (Repeat::Bounce, Msg("logic-repeat-bounce")),
];
const PLACES: [(Option<Place>, Msg); 3] = [
    (Some(Place::Home), Msg("logic-place-home")),
    (Some(Place::Player), Msg("logic-place-player")),
    (Some(Place::Cursor), Msg("logic-place-cursor")),
];

/// A number with its label, its range and its step.
pub(super) type Dial<'a> = (Msg, &'a mut f32, RangeInclusive<f32>, f32);

#[derive(Clone, Copy, PartialEq)]
enum PointAction {
    Pick,
    Add,
    Delete,
}

fn dials(operator: &mut Operator) -> Vec<Dial<'_>> {
    match operator {
        Operator::Straight { speed, turn, .. } => {
            vec![
                (SPEED, speed, -FASTEST..=FASTEST, 0.02),
                (Msg("editor-operator-spin"), turn, -180.0..=180.0, 0.1),
            ]
        }
        Operator::Turn { rate, .. } => vec![(SPEED, rate, 0.1..=180.0, 0.1)],
        Operator::Path { speed, .. } => vec![(SPEED, speed, 0.05..=FASTEST, 0.02)],
        Operator::Wind { grip, .. } => vec![(Msg("editor-operator-grip"), grip, 0.01..=1.0, 0.005)],
        Operator::Magnet { strength, range, .. } => vec![
            (Msg("editor-operator-strength"), strength, -FASTEST..=FASTEST, 0.01),
            (Msg("editor-operator-range"), range, 1.0..=10_000.0, 1.0),
        ],
        Operator::Spring { stiffness, length, damping, .. } => vec![
            (Msg("editor-operator-stiffness"), stiffness, 0.001..=1.0, 0.001),
            (Msg("editor-operator-length"), length, 0.0..=10_000.0, 1.0),
            (Msg("editor-operator-damping"), damping, 0.0..=1.0, 0.005),
        ],
        Operator::Warp { yaw: Some(yaw), .. } => {
            vec![(Msg("editor-operator-facing"), yaw, -360.0..=360.0, 1.0)]
        }
        Operator::JumpPad { .. }
        | Operator::Gravity { .. }
        | Operator::Warp { .. }
        | Operator::Plugin { .. } => Vec::new(),
    }
}

fn flag(operator: &mut Operator) -> Option<(Msg, &mut bool)> {
    match operator {
        Operator::Straight { climb, .. } => Some((Msg("logic-climbs"), climb)),
        Operator::Path { face, .. } => Some((Msg("logic-faces-ahead"), face)),
        _ => None,
    }
}

/// A setter that changes an operator.
fn changing<V: 'static>(
    name: &str,
    change: impl Fn(&mut Operator, V) + 'static,
) -> impl Fn(&mut Editor, V) -> Outcome + 'static {
    let name = name.to_owned();
    editing(move |sidecar, value| {
        if let Some(operator) = sidecar.operators.get_mut(&name) {
            change(operator, value);
        }
    })
}

impl Editor {
    pub(super) fn operator_fields(&self, form: &mut Form<Self>, name: &str) {
        let Some(mut operator) = self.mission().sidecar.operators.get(name).cloned() else { return };
        for (place, (label, value, range, step)) in dials(&mut operator).into_iter().enumerate() {
            form.number(
                label,
                *value,
                range,
                step,
                changing(name, move |it, value| *dials(it)[place].1 = value),
            );
        }
        if let Some(&mut now) = thrust(&mut operator) {
            let push = changing(name, |it, push: Vec3| {
                thrust(it)
                    .into_iter()
                    .for_each(|thrust| *thrust = push.clamp_length_max(FASTEST - 0.01).into());
            });
            form.triple(Msg("editor-operator-push"), Control::Triple { value: now.into(), step: 0.02 }, push);
        }
        if let Some(&mut place) = place_mut(&mut operator) {
            self.place_field(form, name, place);
        }
        let (is_path, count) = (matches!(operator, Operator::Path { .. }), anchors(&mut operator).len());
        for (place, &mut anchor) in anchors(&mut operator).iter_mut().enumerate() {
            let shift = changing(name, move |it, to: Vec3| anchors(it)[place] = to.into());
            form.triple(TO, Control::Triple { value: anchor.into(), step: 1.0 }, shift);
            if is_path {
                self.point_menu(form, name, place, count);
            }
        }
        if let Some((label, &mut is_on)) = flag(&mut operator) {
            form.flag(
                label,
                is_on,
                changing(name, |it, is_on| flag(it).into_iter().for_each(|it| *it.1 = is_on)),
            );
        }
        self.other_fields(form, name, &operator);
    }

    fn other_fields(&self, form: &mut Form<Self>, name: &str, operator: &Operator) {
        let replace = || changing(name, |old, new| *old = new);
        match operator.clone() {
            Operator::Path { points, speed, repeat, face } => {
                let set = replace();
                form.choice(
                    Msg("logic-repeat"),
                    Some(repeat),
                    spoken(&REPEATS, self.locale),
                    move |editor, repeat| {
                        set(editor, Operator::Path { points: points.clone(), speed, repeat, face })
                    },
                );
            }
            Operator::Warp { to, yaw } => {
                let set = replace();
                form.flag(Msg("logic-turns-on-arrival"), yaw.is_some(), move |editor, turns| {
                    set(editor, Operator::Warp { to, yaw: turns.then_some(0.0) })
                });
            }
            Operator::Plugin { id, parameters } => {
                let (set, own) = (replace(), parameters.clone());
                form.name(Msg("logic-plugin-id"), &id, move |editor, id| {
                    set(editor, Operator::Plugin { id, parameters: own.clone() })
                });
                let (set, text) =
                    (replace(), parameters.iter().map(f32::to_string).collect::<Vec<_>>().join(" "));
                form.draft(Msg("logic-plugin-numbers"), &text, move |editor, text| {
                    let parameters = text.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
                    set(editor, Operator::Plugin { id: id.clone(), parameters })
                });
            }
            _ => {}
        }
    }

    fn place_field(&self, form: &mut Form<Self>, name: &str, now: Place) {
        let mut options = spoken(&PLACES, self.locale);
        let own = match now {
            Place::Point(_) => Some(self.locale.say(Msg("logic-place-point")).to_owned()),
            Place::Human(id) => Some(format!("{} {id}", logic::words::key("human", self.locale))),
            Place::Prop(id) => Some(format!("{} {id}", logic::words::key("prop", self.locale))),
            Place::Crystal(number) => Some(format!("{} {number}", logic::words::key("crystal", self.locale))),
            Place::Home | Place::Player | Place::Cursor => None,
        };
        options.extend(own.map(|text| (Some(now), text)));
        options.push((None, self.locale.say(Msg("logic-pick")).to_owned()));
        let (set, own) =
            (changing(name, |it, new| place_mut(it).into_iter().for_each(|old| *old = new)), name.to_owned());
        let field =
            form.choice(Msg("logic-place"), Some(Some(now)), options, move |editor, place| match place {
                Some(place) => set(editor, place),
                None => {
                    editor.ask_for_anchor(own.clone(), None);
                    Ok(())
                }
            });
        field.laid_out(Layout::Picker);
    }

    fn point_menu(&self, form: &mut Form<Self>, name: &str, place: usize, count: usize) {
        let actions = [
            (PointAction::Pick, Msg("logic-pick")),
            (PointAction::Add, Msg("logic-add-point")),
            (PointAction::Delete, Msg("editor-delete")),
        ];
        let change = changing(name, move |operator, action| match (operator, action) {
            (Operator::Path { points, .. }, PointAction::Add) => points.insert(place + 1, points[place]),
            (Operator::Path { points, .. }, PointAction::Delete) => _ = points.remove(place),
            _ => {}
        });
        let (actions, own) =
            (spoken(&actions[..if count > 1 { 3 } else { 2 }], self.locale), name.to_owned());
        form.last().with_menu(actions, move |editor, action| {
            change(editor, action)?;
            if action != PointAction::Delete {
                editor.ask_for_anchor(own.clone(), Some(place + usize::from(action == PointAction::Add)));
            }
            Ok(())
        });
    }
}

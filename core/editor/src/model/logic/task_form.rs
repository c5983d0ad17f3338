//! The list of tasks, and the form of one: its operators, its targets, and when it is on.

use std::collections::BTreeSet;

use glam::Vec3;
use oxops_i18n::Msg;
use oxops_sim::groups::GroupName;
use oxops_sim::logic::{Label, Row as Table, Type, Value};
use oxops_sim::operators::{Operator, Target, Task, Trigger};

use super::argument_form::Argument;
use super::picking::Want;
use super::{RowAction, UNDO_LABEL, editing};
use crate::document::{Item, Outcome};
use crate::ids::{Class, Ids};
use crate::logic::recipes::Picked;
use crate::logic::{self, names, words};
use crate::model::Editor;
use crate::model::form::{Form, Layout, Row, surely};
use crate::space::HUMAN_HEIGHT;
use crate::triggers::address::{Address, Key, Root};
use crate::triggers::phrases::WHEN;
use crate::triggers::{self, labels};
use crate::{extras, operators};

const CROWDS: [(Target, &str); 7] = [
    (Target::Humans, "humans"),
    (Target::Players, "players"),
    (Target::Props, "props"),
    (Target::Pickups, "pickups"),
    (Target::Grenades, "grenades"),
    (Target::Crystals, "crystals"),
    (Target::Camera, "camera"),
];

/// The sorts of a task's `attach` and `detach`.
#[derive(Clone, Copy, PartialEq)]
enum Cause {
    Command,
    Finished,
    Outside,
    When,
}

fn changing<V>(number: usize, change: impl Fn(&mut Task, V)) -> impl Fn(&mut Editor, V) -> Outcome {
    editing(move |sidecar, value| change(&mut sidecar.tasks[number], value))
}

impl Editor {
    /// Every kind of operator, as it would be made where the views look.
    fn operator_kinds(&self) -> Vec<(Operator, String)> {
        let focus = self.bench.options.focus + Vec3::Y * HUMAN_HEIGHT;
        let plugin = Operator::Plugin { id: "plugin".to_owned(), parameters: Vec::new() };
        let kinds = [false, true].into_iter().flat_map(|it| operators::offered(it, focus)).chain([plugin]);
        kinds.map(|it| (it.clone(), self.say(operators::name(&it)))).collect()
    }

    fn target_name(&self, target: Target) -> String {
        let value = match target {
            Target::Team(team) => Value::keyed("team", team),
            Target::Human(id) => Value::keyed("human", id),
            Target::Prop(id) => Value::keyed("prop", id),
            Target::Pickup(kind) => Value::keyed("pickup", kind),
            Target::Crystal(number) => Value::keyed("crystal", number),
            Target::Group(name) => return name.into(),
            crowd => {
                return words::choice(
                    CROWDS.iter().find(|it| it.0 == crowd).map_or("", |it| it.1),
                    self.locale,
                );
            }
        };
        self.describer().value(Type::Things, &value)
    }

    pub(super) fn task_list(&self, form: &mut Form<Self>) {
        form.choice(Msg("logic-add-task"), None, self.operator_kinds(), |editor, operator| {
            let name = labels::fresh(editor.sidecar(), "task");
            logic::edit(&mut editor.bench.document, |sidecar| {
                sidecar.operators.insert(name.clone(), operator);
                sidecar.tasks.push(Task::new(&name, &[&name], &[]));
            })?;
            editor.show_logic(Root::Attach(editor.sidecar().tasks.len() - 1).into());
            Ok(())
        });
        let sidecar = self.sidecar();
        if sidecar.tasks.is_empty() {
            form.note(Msg("logic-about-tasks"));
        }
        for (number, task) in sidecar.tasks.iter().enumerate() {
            let kind = |name: &String| {
                sidecar.operators.get(name).map_or(name.clone(), |it| self.say(operators::name(it)))
            };
            let operators = task.operators.iter().map(kind).collect::<Vec<_>>().join(" + ");
            let targets = task.targets.iter().map(|&it| self.target_name(it)).chain(task.zone.clone());
            let detail = format!("{operators} › {}", targets.collect::<Vec<_>>().join(" · "));
            let is_faulty =
                self.has_problem(|at| at.root == Root::Attach(number) || at.root == Root::Detach(number));
            let open = move |editor: &mut Self, ()| editor.show_logic(Root::Attach(number).into());
            form.row(
                UNDO_LABEL,
                Row { text: task.name.clone(), detail, is_faulty, ..Row::default() },
                surely(open),
            );
            let act = editing(move |sidecar, action: RowAction| {
                let (name, fresh) = (sidecar.tasks[number].name.clone(), labels::fresh(sidecar, "task"));
                match action {
                    RowAction::Delete => return extras::remove_tasks(sidecar, |task| task.name == name),
                    _ => action.apply(&mut sidecar.tasks, number),
                }
                if action == RowAction::Duplicate {
                    sidecar.tasks[number + 1].name = fresh;
                }
            });
            form.last().with_menu(RowAction::menu(self, number, sidecar.tasks.len(), 0), act);
        }
    }

    pub(super) fn task_fields(&self, form: &mut Form<Self>, number: usize) {
        let task = &self.sidecar().tasks[number];
        self.back_button(form);
        Self::rename_field(form, Label::Task, &task.name, |_, _| {});
        form.heading(Msg("logic-operators"));
        self.task_operators(form, number, task);
        form.heading(Msg("logic-targets"));
        self.task_targets(form, number, task);
        let zones =
            labels::known(self.sidecar(), Label::Zone).into_iter().map(|name| (Some(name.clone()), name));
        let zones = [(None, self.say(Msg("logic-everywhere")))].into_iter().chain(zones).collect();
        form.choice(
            extras::ZONE,
            Some(task.zone.clone()),
            zones,
            changing(number, |task, zone| task.zone = zone),
        );
        form.heading(Msg("logic-attach"));
        self.cause_fields(form, Root::Attach(number).into(), &task.attach);
        form.heading(Msg("logic-detach"));
        self.cause_fields(form, Root::Detach(number).into(), &task.detach);
        form.flag(Msg("logic-once"), task.once, changing(number, |task, is_on| task.once = is_on));
        form.flag(Msg("logic-no-cue"), task.hidden, changing(number, |task, is_on| task.hidden = is_on));
    }

    fn task_operators(&self, form: &mut Form<Self>, number: usize, task: &Task) {
        let sidecar = self.sidecar();
        for (place, name) in task.operators.iter().enumerate() {
            let (now, mut kinds, own) = (sidecar.operators.get(name), self.operator_kinds(), name.clone());
            if let Some((now, kind)) =
                now.and_then(|now| Some((now, kinds.iter_mut().find(|it| it.0.kind() == now.kind())?)))
            {
                kind.0.clone_from(now);
            }
            let swap =
                editing(move |sidecar, operator| drop(sidecar.operators.insert(own.clone(), operator)));
            let act = editing(move |sidecar, action: RowAction| {
                let name = sidecar.tasks[number].operators[place].clone();
                action.apply(&mut sidecar.tasks[number].operators, place);
                if sidecar.tasks.iter().all(|task| !task.operators.contains(&name)) {
                    sidecar.operators.remove(&name);
                }
            });
            let field = form.choice(UNDO_LABEL, now.cloned(), kinds, swap);
            field.captioned(name.clone());
            field.with_menu(RowAction::menu(self, place, task.operators.len(), 1), act);
            form.indented(|form| self.operator_fields(form, name));
        }
        let new = self.operator_kinds().into_iter().map(|(operator, name)| (Ok(operator), name));
        let others = sidecar.operators.keys().filter(|it| !task.operators.contains(it));
        let options = new.chain(others.map(|name| (Err(name.clone()), name.clone()))).collect();
        let add = editing(move |sidecar, new_or_named: Result<Operator, String>| {
            let name = new_or_named.clone().err().unwrap_or_else(|| labels::fresh(sidecar, "operator"));
            sidecar.operators.extend(new_or_named.ok().map(|operator| (name.clone(), operator)));
            sidecar.tasks[number].operators.push(name);
        });
        form.choice(Msg("logic-add"), None, options, add);
    }

    fn task_targets(&self, form: &mut Form<Self>, number: usize, task: &Task) {
        for (place, &target) in task.targets.iter().enumerate() {
            form.row(UNDO_LABEL, Row { text: self.target_name(target), ..Row::default() }, |_, ()| Ok(()));
            let remove = changing(number, move |task, ()| _ = task.targets.remove(place));
            form.last().with_menu(vec![((), self.say(Msg("editor-delete")))], remove);
        }
        let ids = Ids::new(self.document().points());
        let teams: BTreeSet<_> = ids.of_class(Class::Human).map(|human| ids.role(human).1 as i8).collect();
        let groups = self.sidecar().groups.keys().filter_map(|name| GroupName::new(name));
        let weapons = words::kinds(self.mission(), Table::Weapon, self.locale).into_iter().skip(1);
        let offered = (CROWDS.into_iter().map(|it| it.0).chain(teams.into_iter().map(Target::Team)))
            .chain(groups.map(Target::Group))
            .chain(weapons.map(|(kind, _)| Target::Pickup(kind as u8)));
        let offered =
            offered.filter(|it| !task.targets.contains(it)).map(|it| (Some(it), self.target_name(it)));
        let options = offered.chain([(None, self.say(Msg("logic-pick")))]).collect();
        let add = move |editor: &mut Self, target| {
            changing(number, |task, it| task.targets.extend(Some(it).filter(|it| !task.targets.contains(it))))(
                editor, target,
            )
        };
        let field = form.choice(Msg("logic-add"), None, options, move |editor, target| match target {
            Some(target) => add(editor, target),
            None => {
                editor.ask_for(Want::Argument(Type::Things), move |editor, picked, _| {
                    let target = editor.target_of(picked)?;
                    add(editor, target)
                });
                Ok(())
            }
        });
        field.laid_out(Layout::Picker);
    }

    /// The target that stands for what was clicked.
    fn target_of(&mut self, picked: Picked) -> Outcome<Target> {
        let document = &mut self.bench.document;
        let Picked::Item(item) = picked else { return Err(names::UNFIT) };
        if let Item::Block(_) = item {
            let name = super::picking::value_of(document, Type::Name(Label::Group), picked)?;
            return GroupName::new(&name.to_words()).map(Target::Group).ok_or(names::UNFIT);
        }
        match names::own_selector(document, item)?.as_selector() {
            Some(("human", id)) => Ok(Target::Human(id as _)),
            Some(("prop", id)) => Ok(Target::Prop(id as _)),
            Some(("crystal", number)) => Ok(Target::Crystal(number as u16)),
            _ => Err(names::UNFIT),
        }
    }

    /// Asks for the place that an operator refers to, or for one of the points of its path.
    pub(in crate::model) fn ask_for_anchor(&mut self, operator: String, point: Option<usize>) {
        use oxops_sim::operators::Place;
        let want = if point.is_some() { Want::Ground } else { Want::Argument(Type::Place) };
        self.ask_for(want, move |editor, picked, _| {
            let place = match (picked, point) {
                (Picked::Ground(at) | Picked::Wall(at, _), _) => {
                    Place::Point(at.map(triggers::rounded).into())
                }
                (Picked::Item(Item::Block(_)), _) => return Err(names::UNFIT),
                _ => match editor.target_of(picked)? {
                    Target::Human(id) => Place::Human(id),
                    Target::Prop(id) => Place::Prop(id),
                    Target::Crystal(number) => Place::Crystal(number),
                    _ => return Err(names::UNFIT),
                },
            };
            logic::edit(&mut editor.bench.document, |sidecar| {
                match (sidecar.operators.get_mut(&operator), place) {
                    (Some(Operator::Path { points, .. }), Place::Point(at)) => {
                        point.and_then(|point| points.get_mut(point)).into_iter().for_each(|old| *old = at);
                    }
                    (operator, _) => {
                        operator.and_then(operators::place_mut).into_iter().for_each(|old| *old = place)
                    }
                }
            })
        });
    }

    fn cause_fields(&self, form: &mut Form<Self>, at: Address, trigger: &Trigger) {
        let is_attach = matches!(at.root, Root::Attach(_));
        let now = match trigger {
            Trigger::Command => Cause::Command,
            Trigger::Finished => Cause::Finished,
            Trigger::Outside(_) => Cause::Outside,
            _ => Cause::When,
        };
        let causes = [
            (Cause::When, Msg("logic-cause-when")),
            (Cause::Command, Msg("logic-cause-command")),
            (Cause::Outside, Msg("logic-cause-outside")),
            (Cause::Finished, Msg("logic-cause-finished")),
        ];
        let (causes, whole) = (&causes[..if is_attach { 3 } else { 4 }], at.clone());
        let change = editing(move |sidecar, cause| {
            let zone = triggers::phrases::first_value(sidecar, Type::Name(Label::Zone), "");
            let written = match cause {
                _ if cause == now => return,
                Cause::Command => "command".into(),
                Cause::Finished => "finished".into(),
                Cause::Outside => phrase! { outside: zone },
                Cause::When if is_attach => "start".into(),
                Cause::When => phrase! { after: 5 },
            };
            whole.set(sidecar, written);
        });
        form.choice(UNDO_LABEL, Some(now), crate::points::words::spoken(causes, self.locale), change)
            .captioned(String::new());
        match now {
            Cause::When => self.phrase_list(form, &at, WHEN, 1),
            Cause::Outside => {
                let zone = Argument::plain(
                    at.and(Key::Entry("outside")),
                    Type::Name(Label::Zone),
                    self.say(extras::ZONE),
                );
                self.argument_field(form, zone);
            }
            Cause::Command | Cause::Finished => {}
        }
    }
}

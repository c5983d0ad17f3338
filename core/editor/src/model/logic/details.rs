//! What the selection's details show of logic: its name, its triggers, and what can be made of it.

use oxops_i18n::Msg;
use oxops_sim::logic::{Label, Type, Value};

use super::picking::Want;
use super::{UNDO_LABEL, editing};
use crate::document::{Item, Outcome};
use crate::extras::Extra;
use crate::groups;
use crate::ids::{Class, Ids};
use crate::logic::{motion, names, recipes};
use crate::model::Editor;
use crate::model::form::{Form, surely};
use crate::triggers::address::{Address, Key, Part};
use crate::triggers::spots::{self, Owner};

/// More triggers about one thing are left to the Logic page.
const MAX_ROWS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Hostage,
    Reinforcement,
}

/// When humans come on to the map.
#[derive(Clone, Copy, PartialEq)]
enum Entrance {
    Start,
    On(usize),
    OnNew,
}

impl Editor {
    /// The one thing that is selected, or a block of the one moving group.
    pub(super) fn subject_item(&self) -> Option<Item> {
        let document = self.document();
        let first = document.selection.first().copied();
        let moves =
            |item: &Item| matches!(*item, Item::Block(it) if motion::group_of(self.sidecar(), it).is_some());
        document
            .only_selected()
            .or_else(|| first.filter(|it| moves(it) && groups::selected(document).is_some()))
    }

    pub(in crate::model) fn logic_fields(&self, form: &mut Form<Self>) {
        if self.document().selection.iter().all(|item| matches!(item, Item::Block(_))) {
            self.group_fields(form);
        }
        self.entrance_fields(form);
        let Some(item) = self.subject_item() else { return };
        let is_own = |name: &String| {
            self.sidecar().names.contains_key(name) || self.sidecar().zones.contains_key(name)
        };
        if let Some(name) = names::of(self.document(), item).filter(is_own) {
            Self::rename_field(form, Label::Thing, &name, |editor, name| {
                // Zones and named places are counted in the order of their names.
                let place = editor.sidecar().names.keys().position(|it| *it == name);
                let zone = editor.sidecar().zones.keys().position(|it| *it == name);
                let moved = match editor.document().only_selected() {
                    Some(Item::Extra(Extra::Spot(Owner::Name(_), nth))) => {
                        place.map(|it| Extra::Spot(Owner::Name(it), nth))
                    }
                    _ => zone.map(Extra::Zone),
                };
                moved.into_iter().for_each(|extra| editor.bench.document.select(Item::Extra(extra)));
            });
        }
        let triggers = names::triggers_about(self.document(), item);
        triggers.into_iter().take(MAX_ROWS).for_each(|number| self.trigger_row(form, number));
        let events = self.events_of(item);
        if !events.is_empty() {
            form.commands(UNDO_LABEL, &events, move |editor, event| {
                let stem = matches!(item, Item::Block(_)).then_some("switch");
                let name = names::give(&mut editor.bench.document, item, stem)?;
                let number = editor.add_trigger(Value::keyed(event, name))?;
                editor.show_logic(Address::trigger(number, Part::When));
                Ok(())
            });
        }
    }

    /// The events that a new trigger about an item is most likely to wait for.
    fn events_of(&self, item: Item) -> Vec<(&'static str, Msg)> {
        let used = ("use", Msg("logic-when-used"));
        match item {
            Item::Block(index) => {
                match motion::group_of(self.sidecar(), index).map(|it| &self.sidecar().groups[it]) {
                    Some(plan) if plan.travels() => vec![("opened", Msg("logic-when-opened"))],
                    Some(plan) if plan.hp.is_some() => vec![("broken", Msg("logic-when-destroyed"))],
                    _ => vec![used],
                }
            }
            Item::Point(index) => match Class::of(&self.document().points()[index]) {
                Class::Human if Ids::new(self.document().points()).player() == Some(index) => Vec::new(),
                Class::Human => vec![("death", Msg("logic-when-dead")), used],
                Class::Prop => vec![("destroyed", Msg("logic-when-destroyed")), used],
                Class::Pickup => vec![("pickup", Msg("logic-when-taken"))],
                _ => Vec::new(),
            },
            Item::Extra(Extra::Zone(_)) => vec![("enter", Msg("logic-when-entered"))],
            Item::Extra(_) => Vec::new(),
        }
    }

    /// The selected humans, but for the player.
    fn selected_others(&self) -> Vec<usize> {
        let player = Ids::new(self.document().points()).player();
        self.selected_humans().into_iter().filter(|&human| Some(human) != player).collect()
    }

    fn entrances(&self, now: Entrance) -> Vec<(Entrance, String)> {
        let on = |(number, it)| (Entrance::On(number), self.describer().title(it));
        let triggers = self.sidecar().triggers.iter().enumerate().map(on);
        let new = (now == Entrance::Start).then(|| (Entrance::OnNew, self.say(Msg("logic-appears-on-new"))));
        [(Entrance::Start, self.say(Msg("logic-appears-at-start")))]
            .into_iter()
            .chain(new)
            .chain(triggers)
            .collect()
    }

    fn entrance_fields(&self, form: &mut Form<Self>) {
        let humans = self.selected_others();
        if humans.is_empty() || matches!(humans[..], [human] if recipes::is_hostage(self.document(), human)) {
            return;
        }
        form.choice(
            Msg("logic-appears"),
            Some(Entrance::Start),
            self.entrances(Entrance::Start),
            Self::let_appear,
        );
        let roles = [
            (Role::Reinforcement, Msg("logic-make-reinforcement")),
            (Role::Hostage, Msg("logic-make-hostage")),
        ];
        form.commands(UNDO_LABEL, &roles[..if humans.len() == 1 { 2 } else { 1 }], |editor, role| {
            let (humans, locale, document) =
                (editor.selected_others(), editor.locale, &mut editor.bench.document);
            if role == Role::Hostage {
                let needs_exit = !recipes::has_exit(&document.mission().sidecar);
                recipes::make_hostage(document, humans[0], locale)?;
                if needs_exit {
                    editor.ask_for(Want::Exit, |editor, picked, _| match picked {
                        recipes::Picked::Ground(at) => recipes::put_exit(&mut editor.bench.document, at),
                        _ => Err(names::UNFIT),
                    });
                }
                return Ok(());
            }
            let alarm = recipes::alarm(document, locale)?;
            recipes::appear_on(document, &humans, alarm, true)
        });
    }

    fn let_appear(&mut self, entrance: Entrance) -> Outcome {
        let (humans, when) = (self.selected_others(), phrase! { after: 10 });
        let number = match entrance {
            Entrance::Start => return Ok(()),
            Entrance::On(number) => number,
            Entrance::OnNew => self.add_trigger(when)?,
        };
        recipes::appear_on(&mut self.bench.document, &humans, number, false)?;
        if entrance == Entrance::OnNew {
            self.show_logic(Address::trigger(number, Part::When).item(0));
        }
        Ok(())
    }

    /// The fields of the step or the shot that a marker belongs to.
    pub(in crate::model) fn spot_fields(&self, form: &mut Form<Self>, owner: Owner, nth: usize) {
        let Some(spot) = spots::get(self.sidecar(), owner, nth) else { return };
        let (Some(word), Some(step), Some(number)) = (spot.word, spot.at.step(), spot.at.owner()) else {
            return;
        };
        if recipes::recruit(self.sidecar(), &spot).is_some() {
            let (spot, step, now) = (spot.clone(), step.clone(), Entrance::On(number));
            form.choice(Msg("logic-appears"), Some(now), self.entrances(now), move |editor, entrance| {
                match entrance {
                    Entrance::On(other) if other != number => editor.move_step(&step, other),
                    Entrance::Start => recipes::stand_from_the_start(&mut editor.bench.document, &spot),
                    _ => Ok(()),
                }
            });
        }
        let rows = word
            .parameters
            .iter()
            .find_map(|it| if let Type::Rows(keys) = it.kind { Some(keys) } else { None });
        let holder = spot.at.parent().parent();
        match rows.filter(|_| matches!(spot.at.parent().keys.last(), Some(Key::Entry(_)))) {
            Some(keys) => self.one_row_fields(form, &holder, keys),
            None => self.word_fields(form, &holder, word),
        }
    }

    /// Gives a step with one marker to another trigger.
    fn move_step(&mut self, step: &Address, to: usize) -> Outcome {
        let (written, steps) = (step.get(self.sidecar()), Address::trigger(to, Part::Do));
        let added = steps.item(steps.get(self.sidecar()).items().len());
        editing(|sidecar, written| {
            step.remove(sidecar);
            steps.push(sidecar, written);
        })(self, written)?;
        let nth = spots::of(self.sidecar(), Owner::Trigger(to)).iter().position(|it| it.at.is_within(&added));
        self.bench.document.selection =
            nth.map(|nth| Item::Extra(Extra::Spot(Owner::Trigger(to), nth))).into_iter().collect();
        Ok(())
    }

    /// A button that opens the whole task of an effect.
    pub(in crate::model) fn task_button(&self, form: &mut Form<Self>, name: &str) {
        if let Some(number) = self.sidecar().tasks.iter().position(|task| task.name == name) {
            let open = move |editor: &mut Self, ()| {
                editor.show_logic(crate::triggers::address::Root::Attach(number).into())
            };
            form.commands(UNDO_LABEL, &[((), Msg("logic-show-task"))], surely(open));
        }
    }
}

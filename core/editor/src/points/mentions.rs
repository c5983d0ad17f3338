//! The ids by which the sidecar names points.

use oxops_content::Sidecar;
use oxops_formats::pd1::PointId;
use oxops_sim::logic::{Type, Value};
use oxops_sim::operators::{Place, Target, Trigger};

use super::{Class, Ids};
use crate::document::Document;
use crate::extras::place_mut;

/// Each id that stands for the first point of its class that has it.
fn firsts(sidecar: &mut Sidecar) -> impl Iterator<Item = (Class, &mut i32)> {
    let places = sidecar.operators.values_mut().filter_map(|operator| match place_mut(operator)? {
        Place::Human(id) => Some((Class::Human, id)),
        Place::Prop(id) => Some((Class::Prop, id)),
        Place::Point(_) | Place::Home | Place::Player | Place::Cursor | Place::Crystal(_) => None,
    });
    let triggers = sidecar.tasks.iter_mut().flat_map(|task| [&mut task.attach, &mut task.detach]);
    places.chain(triggers.filter_map(|trigger| match trigger {
        Trigger::Death(id) => Some((Class::Human, id)),
        Trigger::Destroyed(id) => Some((Class::Prop, id)),
        Trigger::Event(id) => Some((Class::Event, id)),
        Trigger::Start
        | Trigger::Command
        | Trigger::Inside(_)
        | Trigger::Outside(_)
        | Trigger::PlayerEnters(_)
        | Trigger::PlayerLeaves(_)
        | Trigger::After(_)
        | Trigger::Every(_)
        | Trigger::When(_)
        | Trigger::Finished => None,
    }))
}

/// The target that stands for all points of a class that have an id.
fn target(class: Class, id: PointId) -> Option<Target> {
    match class {
        Class::Human => Some(Target::Human(id)),
        Class::Prop => Some(Target::Prop(id)),
        _ => None,
    }
}

/// Every id that a sidecar names.
pub(super) fn all(sidecar: &Sidecar) -> Vec<i32> {
    let targets = sidecar.tasks.iter().flat_map(|task| &task.targets).filter_map(|target| match *target {
        Target::Human(id) | Target::Prop(id) => Some(id),
        _ => None,
    });
    let mut ids: Vec<_> = targets.chain(firsts(&mut sidecar.clone()).map(|(_, id)| *id)).collect();
    for mut mention in sidecar.mentions() {
        mention.value.each_leaf(&mut |leaf| match (mention.kind, leaf.as_selector()) {
            (Type::Id | Type::Path | Type::Event, _) => ids.extend(leaf.as_whole().map(|id| id as PointId)),
            (_, Some(("human" | "prop" | "weapon" | "point", id))) => ids.push(id as PointId),
            _ => {}
        });
    }
    ids
}

/// The same for an argument of logic. `others` are the classes of the other points that have the old id.
fn follow_in_logic(kind: Type, value: &mut Value, (class, old, new): (Class, i64, i64), others: &[Class]) {
    let is_shared = others.contains(&class);
    value.each_leaf(&mut |leaf| match (kind, class, leaf.as_selector()) {
        (Type::Path, Class::Path, _) | (Type::Event, Class::Event, _)
            if *leaf == old.into() && !is_shared =>
        {
            *leaf = new.into();
        }
        (_, _, Some((key, id))) if id == old && kind.is_for_things() => {
            let keeps_old = match (key, class) {
                ("human", Class::Human) | ("prop", Class::Prop) | ("weapon", Class::Pickup) => is_shared,
                ("point", _) => !others.is_empty(),
                _ => return,
            };
            let renamed = Value::keyed(key, new);
            *leaf = if keeps_old { Value::List(vec![leaf.clone(), renamed]) } else { renamed };
        }
        _ => {}
    });
}

/// Makes whatever means a point go on meaning it, when it is about to be given the id `new`.
pub(super) fn follow(document: &mut Document, index: usize, new: PointId) {
    let ids = Ids::new(document.points());
    let (class, old) = (Class::of(&ids.points[index]), ids.points[index].id);
    let is_first = ids.find(class, old) == Some(index);
    let namesakes = ids.points.iter().enumerate().filter(|&(other, point)| other != index && point.id == old);
    let others: Vec<_> = namesakes.map(|(_, point)| Class::of(point)).collect();
    let is_shared = others.contains(&class);
    document.change_sidecar(|sidecar| {
        if old != new {
            let change = (class, old.into(), new.into());
            sidecar.change_mentions(|kind, value| follow_in_logic(kind, value, change, &others));
        }
        for (_, id) in firsts(sidecar).filter(|(named, id)| is_first && (*named, **id) == (class, old)) {
            *id = new;
        }
        let Some((old, new)) = target(class, old).zip(target(class, new)).filter(|_| old != new) else {
            return;
        };
        for targets in sidecar.tasks.iter_mut().map(|task| &mut task.targets) {
            if targets.contains(&old) && !targets.contains(&new) {
                targets.push(new);
            }
            targets.retain(|&target| is_shared || target != old);
        }
    });
}

//! The ids by which the sidecar names humans, props and events.

use oxops_content::Sidecar;
use oxops_sim::operators::{Place, Target, Trigger};

use super::{Class, Ids};
use crate::document::Document;
use crate::extras::place_mut;

/// Each id that stands for the first point of its class that has it.
fn firsts(sidecar: &mut Sidecar) -> impl Iterator<Item = (Class, &mut i8)> {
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
        | Trigger::Finished => None,
    }))
}

/// The target that stands for all points of a class that have an id.
fn target(class: Class, id: i8) -> Option<Target> {
    match class {
        Class::Human => Some(Target::Human(id)),
        Class::Prop => Some(Target::Prop(id)),
        _ => None,
    }
}

/// Every id that a sidecar names.
pub(super) fn all(sidecar: &Sidecar) -> Vec<i8> {
    let targets = sidecar.tasks.iter().flat_map(|task| &task.targets).filter_map(|target| match *target {
        Target::Human(id) | Target::Prop(id) => Some(id),
        _ => None,
    });
    targets.chain(firsts(&mut sidecar.clone()).map(|(_, id)| *id)).collect()
}

/// Makes whatever means a point go on meaning it, when it is about to be given the id `new`.
pub(super) fn follow(document: &mut Document, index: usize, new: i8) {
    let ids = Ids::new(document.points());
    let (class, old) = (Class::of(&ids.points[index]), ids.points[index].id);
    let is_first = ids.find(class, old) == Some(index);
    let is_shared =
        ids.points.iter().filter(|point| point.id == old && Class::of(point) == class).count() > 1;
    document.change_sidecar(|sidecar| {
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

//! Keeping the sidecar on a point that gets another id.

use oxops_formats::pd1::PointId;
use oxops_sim::logic::{Type, Value};
use oxops_sim::operators::Target;

use crate::document::Document;
use crate::ids::{Class, Ids};
use crate::references::{self, Reference};

/// The target that stands for all points of a class that have an id.
fn target(class: Class, id: PointId) -> Option<Target> {
    match class {
        Class::Human => Some(Target::Human(id)),
        Class::Prop => Some(Target::Prop(id)),
        _ => None,
    }
}

/// Makes an argument of logic follow a point. `others` are the classes of the other points that have the old id.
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
        // These stand for the first point of the class that has the id.
        let mut follow = |reference: &mut Reference| {
            if is_first && *reference == Reference::Point(Some(class), old) {
                *reference = Reference::Point(Some(class), new);
            }
        };
        sidecar.operators.values_mut().for_each(|operator| references::in_operator(operator, &mut follow));
        sidecar.tasks.iter_mut().for_each(|task| references::in_causes(task, &mut follow));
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

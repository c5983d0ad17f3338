//! Whatever in a mission's points and sidecar stands for something else, and so may have to change with it.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use oxops_content::{Mission, Sidecar};
use oxops_formats::msg::MESSAGES;
use oxops_formats::pd1::{Point, PointId, event, kind};
use oxops_sim::logic::{CROWDS, Label, Mention, Row, Type, Value};
use oxops_sim::operators::{Operator, Place, Target, Task, Trigger};

use crate::ids::Class;
use crate::operators::{anchors, place_mut, thrust};
use crate::tables::Table;

/// Zones and groups count as things, and operators as tasks.
pub(crate) type Names = BTreeSet<(Label, String)>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reference {
    Block(usize),
    Crystal(usize),
    /// The points with an id, of one class or of any.
    Point(Option<Class>, PointId),
    /// It is changed by [`rename_in`](crate::triggers::labels::rename_in), not here.
    Name(Label, String),
    Kind(Table, i32),
    Team(i32),
    Message(usize),
    Place(Vec3),
    Direction(Vec3),
}

pub(crate) type Change<'a> = &'a mut dyn FnMut(&mut Reference);

/// Offers a reference to be changed, and gives its last part back.
macro_rules! offer {
    ($change:expr, $kind:ident($($part:expr),+)) => {{
        let mut reference = Reference::$kind($($part),+);
        $change(&mut reference);
        let Reference::$kind(.., value) = reference else { unreachable!("a reference keeps its kind") };
        value
    }};
}

fn in_name(label: Label, name: &str, change: Change) {
    let label = if matches!(label, Label::Zone | Label::Group) { Label::Thing } else { label };
    if label != Label::Thing || CROWDS.iter().all(|crowd| crowd.0 != name) {
        change(&mut Reference::Name(label, name.to_owned()));
    }
}

/// A number of logic's, by the type of its parameter or else by the key of its selector.
fn in_number(kind: Type, key: Option<&str>, number: i64, change: Change) -> i64 {
    /// The type of the parameter of `message`.
    const MESSAGE: Type = Type::Whole(0, MESSAGES as i64 - 1);
    let class = match (kind, key) {
        (_, Some("block")) => return offer!(change, Block(number as usize)) as i64,
        (_, Some("crystal")) => return offer!(change, Crystal(number as usize)) as i64,
        (Type::Team, _) | (_, Some("team")) => return offer!(change, Team(number as i32)).into(),
        (MESSAGE, _) => return offer!(change, Message(number as usize)) as i64,
        (Type::Kind(Row::Human), _) => return offer!(change, Kind(Table::Human, number as i32)).into(),
        (Type::Kind(Row::Prop), _) => return offer!(change, Kind(Table::Prop, number as i32)).into(),
        (Type::Kind(Row::Weapon), _) | (_, Some("pickup")) => {
            return offer!(change, Kind(Table::Weapon, number as i32)).into();
        }
        (_, Some("human")) => Some(Class::Human),
        (_, Some("prop")) => Some(Class::Prop),
        (_, Some("weapon")) => Some(Class::Pickup),
        (Type::Path, _) => Some(Class::Path),
        (Type::Event, _) => Some(Class::Event),
        (Type::Id, _) | (_, Some("point")) => None,
        _ => return number,
    };
    offer!(change, Point(class, number as PointId)).into()
}

fn in_argument(kind: Type, value: &mut Value, change: Change) {
    value.each_leaf(&mut |leaf| match (kind, leaf) {
        (Type::Name(label) | Type::NewName(label), Value::Text(name)) => in_name(label, name, change),
        (Type::Vector, Value::Point(way)) => *way = offer!(change, Direction(*way)),
        (_, Value::Whole(number)) => *number = in_number(kind, None, *number, change),
        _ if !kind.is_for_things() => {}
        (_, Value::Text(name)) => in_name(Label::Thing, name, change),
        (_, Value::Point(place)) => *place = offer!(change, Place(*place)),
        (_, Value::Table(table)) => {
            if let [(key, Value::Whole(number))] = &mut table[..] {
                *number = in_number(kind, Some(key), *number, change);
            }
        }
        _ => {}
    });
}

fn in_place(place: &mut [f32; 3], change: Change) {
    *place = offer!(change, Place((*place).into())).into();
}

pub(crate) fn in_operator(operator: &mut Operator, change: Change) {
    anchors(operator).iter_mut().for_each(|place| in_place(place, change));
    if let Some(way) = thrust(operator) {
        *way = offer!(change, Direction((*way).into())).into();
    }
    match place_mut(operator) {
        Some(Place::Human(id)) => *id = offer!(change, Point(Some(Class::Human), *id)),
        Some(Place::Prop(id)) => *id = offer!(change, Point(Some(Class::Prop), *id)),
        Some(Place::Crystal(number)) => *number = offer!(change, Crystal((*number).into())) as u16,
        Some(Place::Point(_) | Place::Home | Place::Player | Place::Cursor) | None => {}
    }
}

/// All of a task but the conditions that are written as logic.
fn in_task(task: &mut Task, change: Change) {
    task.operators.iter().chain([&task.name]).for_each(|name| in_name(Label::Task, name, change));
    task.zone.iter().for_each(|zone| in_name(Label::Zone, zone, change));
    for target in &mut task.targets {
        match target {
            Target::Team(team) => *team = offer!(change, Team((*team).into())) as i8,
            Target::Human(id) => *id = offer!(change, Point(Some(Class::Human), *id)),
            Target::Prop(id) => *id = offer!(change, Point(Some(Class::Prop), *id)),
            Target::Pickup(kind) => *kind = offer!(change, Kind(Table::Weapon, (*kind).into())) as u8,
            Target::Crystal(number) => *number = offer!(change, Crystal((*number).into())) as u16,
            Target::Group(group) => in_name(Label::Group, group.as_str(), change),
            _ => {}
        }
    }
    in_causes(task, change);
}

/// What attaches a task and what detaches it, unless that is written as logic.
pub(crate) fn in_causes(task: &mut Task, change: Change) {
    for trigger in [&mut task.attach, &mut task.detach] {
        match trigger {
            Trigger::Inside(zone)
            | Trigger::Outside(zone)
            | Trigger::PlayerEnters(zone)
            | Trigger::PlayerLeaves(zone) => in_name(Label::Zone, zone, change),
            Trigger::Death(id) => *id = offer!(change, Point(Some(Class::Human), *id)),
            Trigger::Destroyed(id) => *id = offer!(change, Point(Some(Class::Prop), *id)),
            Trigger::Event(id) => *id = offer!(change, Point(Some(Class::Event), *id)),
            _ => {}
        }
    }
}

/// All of a point but its place and its links.
fn in_point(point: &mut Point, change: Change) {
    match point.kind {
        kind::HUMAN_INFO => {
            (point.a, point.b) = (offer!(change, Kind(Table::Human, point.a)), offer!(change, Team(point.b)));
        }
        kind::PICKUP => point.a = offer!(change, Kind(Table::Weapon, point.a)),
        kind::RANDOM_PICKUP => {
            [point.a, point.b] = [point.a, point.b].map(|kind| offer!(change, Kind(Table::Weapon, kind)));
        }
        kind::PROP => point.a = offer!(change, Kind(Table::Prop, point.a)),
        event::MESSAGE if point.a >= 0 => point.a = offer!(change, Message(point.a as usize)) as i32,
        _ => {}
    }
}

fn in_keys<T>(label: Label, named: &BTreeMap<String, T>, change: Change) {
    named.keys().for_each(|name| in_name(label, name, change));
}

/// Offers each reference to be changed, but a name only to be seen.
pub(crate) fn change(mission: &mut Mission, change: Change) {
    mission.points.points.iter_mut().for_each(|point| in_point(point, change));
    in_sidecar(&mut mission.sidecar, change);
}

pub(crate) fn in_sidecar(sidecar: &mut Sidecar, change: Change) {
    // An entry of `[name]` and its value are mentioned under one key, so those are changed apart.
    let names = sidecar.names.clone();
    sidecar.change_mentions(|kind, value| in_argument(kind, value, change));
    sidecar.names = names;
    for written in sidecar.names.values_mut() {
        let Ok(old) = Type::Place.accept(written) else { continue };
        let mut new = old.clone();
        in_argument(Type::Place, &mut new, change);
        if new != old {
            *written = new;
        }
    }
    sidecar.tasks.iter_mut().for_each(|task| in_task(task, change));
    sidecar.operators.values_mut().for_each(|operator| in_operator(operator, change));
    for trigger in sidecar.triggers.iter().filter(|trigger| !trigger.name.is_empty()) {
        in_name(Label::Trigger, &trigger.name, change);
    }
    for group in sidecar.groups.values_mut() {
        group.blocks.iter_mut().for_each(|block| *block = offer!(change, Block(*block as usize)) as u32);
        group.pivot.iter_mut().for_each(|pivot| in_place(pivot, change));
        group.slide = offer!(change, Direction(group.slide.into())).into();
    }
    in_keys(Label::Group, &sidecar.groups, change);
    in_keys(Label::Zone, &sidecar.zones, change);
    in_keys(Label::Thing, &sidecar.names, change);
    in_keys(Label::Task, &sidecar.operators, change);
    in_keys(Label::Variable, &sidecar.variables, change);
}

pub(crate) fn of_sidecar(sidecar: &Sidecar) -> Vec<Reference> {
    let mut found = Vec::new();
    in_sidecar(&mut sidecar.clone(), &mut |reference| found.push(reference.clone()));
    found
}

pub(crate) fn of_mission(mission: &Mission) -> Vec<Reference> {
    let mut found = of_sidecar(&mission.sidecar);
    for mut point in mission.points.points.iter().copied() {
        in_point(&mut point, &mut |reference| found.push(reference.clone()));
    }
    found
}

pub(crate) fn names<'a>(references: impl IntoIterator<Item = &'a Reference>) -> Names {
    let name = |reference: &Reference| match reference {
        Reference::Name(label, name) => Some((*label, name.clone())),
        _ => None,
    };
    references.into_iter().filter_map(name).collect()
}

/// A piece of logic that is copied whole or not at all.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Trigger(usize),
    /// With its operators.
    Task(usize),
    Name(String),
}

/// What each part refers to, and what it is called itself.
pub(crate) fn by_part(sidecar: &Sidecar) -> BTreeMap<Part, Vec<Reference>> {
    let mut parts = BTreeMap::new();
    parts.extend((0..sidecar.triggers.len()).map(|number| (Part::Trigger(number), Vec::new())));
    for name in sidecar.names.keys() {
        parts.insert(Part::Name(name.clone()), vec![Reference::Name(Label::Thing, name.clone())]);
    }
    for (number, task) in sidecar.tasks.iter().enumerate() {
        let mut found = Vec::new();
        let mut note = |reference: &mut Reference| found.push(reference.clone());
        in_task(&mut task.clone(), &mut note);
        let operators = task.operators.iter().filter_map(|name| sidecar.operators.get(name));
        operators.for_each(|operator| in_operator(&mut operator.clone(), &mut note));
        parts.insert(Part::Task(number), found);
    }
    for Mention { key, kind, mut value } in sidecar.mentions() {
        let mut steps = key.split(['.', '[', ']']);
        let part = match (steps.next(), steps.next()) {
            (Some("trigger"), Some(number)) => number.parse().ok().map(Part::Trigger),
            (Some("task"), Some(number)) => number.parse().ok().map(Part::Task),
            (Some("name"), Some(name)) => Some(Part::Name(name.to_owned())),
            _ => None,
        };
        if let Some(found) = part.and_then(|part| parts.get_mut(&part)) {
            in_argument(kind, &mut value, &mut |reference| found.push(reference.clone()));
        }
    }
    parts
}

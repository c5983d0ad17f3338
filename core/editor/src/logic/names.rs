//! The names that logic has for things: giving them, finding what they mean, and changing them everywhere.

use glam::Vec3;
use oxops_content::Sidecar;
use oxops_i18n::Msg;
use oxops_sim::logic::{CROWDS, Label, Type, Value};

use super::{edit, motion};
use crate::blocks;
use crate::document::{Document, Filter, Item, Outcome, Refusal};
use crate::extras::{self, Extra};
use crate::ids::{Class, Ids, NO_ID};
use crate::points::wiring;
use crate::space::Bounds;
use crate::triggers::address::Key;
use crate::triggers::labels::{fresh, givers, is_akin, rename_in};
use crate::triggers::phrases::{self, Site};
use crate::triggers::{as_point, members, spots};

pub(crate) const NO_NAME: Refusal = Refusal(Msg("logic-refused-name"));
pub(crate) const TAKEN: Refusal = Refusal(Msg("logic-refused-taken"));
pub(crate) const UNFIT: Refusal = Refusal(Msg("logic-refused-pick"));

/// Gives whatever has a name another, there and wherever logic or a task uses it. A script is not changed.
pub(crate) fn rename(document: &mut Document, label: Label, old: &str, new: &str) -> Outcome {
    if old == new {
        return Ok(());
    }
    Type::NewName(label).accept(&new.into()).map_err(|_| NO_NAME)?;
    let is_crowd = is_akin(label, Label::Thing) && CROWDS.iter().any(|crowd| crowd.0 == new);
    if is_crowd || givers(&document.mission().sidecar, label, new) > 0 {
        return Err(TAKEN);
    }
    edit(document, |sidecar| rename_in(sidecar, label, old, new))
}

/// The key by which logic picks the points of a class.
fn selector_key(class: Class) -> Option<&'static str> {
    match class {
        Class::Human => Some("human"),
        Class::Prop => Some("prop"),
        Class::Pickup => Some("weapon"),
        _ => None,
    }
}

/// What picks an item by its number, as it is now.
fn selector(document: &Document, item: Item) -> Option<Value> {
    match item {
        Item::Block(index) => Some(Value::keyed("block", index as i64)),
        Item::Point(index) => {
            let point = Some(&document.points()[index]).filter(|point| point.id != NO_ID)?;
            Some(Value::keyed(selector_key(Class::of(point))?, point.id))
        }
        Item::Extra(Extra::Crystal(number)) => Some(Value::keyed("crystal", number as i64)),
        Item::Extra(_) => None,
    }
}

fn is_player(document: &Document, index: usize) -> bool {
    // Most points can be ruled out without a look at the others.
    let points = document.points();
    let is_human = |point: &oxops_formats::pd1::Point| Class::of(point) == Class::Human;
    let may_be =
        points[index].id == oxops_formats::pd1::PLAYER_ID || points.iter().position(is_human) == Some(index);
    is_human(&points[index]) && may_be && Ids::new(points).player() == Some(index)
}

/// The name that means just this item, or the moving group that it is in.
pub(crate) fn of(document: &Document, item: Item) -> Option<String> {
    let sidecar = &document.mission().sidecar;
    match item {
        Item::Block(index) if let Some(group) = motion::group_of(sidecar, index) => Some(group.to_owned()),
        Item::Point(index) if is_player(document, index) => Some("players".to_owned()),
        Item::Extra(Extra::Zone(place)) => sidecar.zones.keys().nth(place).cloned(),
        Item::Extra(Extra::Spot(owner, nth)) => spots::get(sidecar, owner, nth)?.name(sidecar),
        _ => {
            let selector = selector(document, item)?;
            sidecar.names.iter().find(|(_, value)| **value == selector).map(|(name, _)| name.clone())
        }
    }
}

/// The named blocks that are shown but too small to see from afar, with their middles. Each gets a marker.
pub(crate) fn switches(document: &Document) -> impl Iterator<Item = (Item, Vec3, &str)> {
    const MAX_SIZE: f32 = 16.0;
    let names = document.mission().sidecar.names.iter().filter(|_| !document.is_filtered(Filter::Others));
    names.filter_map(|(name, value)| {
        let index = value.as_selector().filter(|it| it.0 == "block")?.1 as usize;
        let (item, bounds) = (Item::Block(index), blocks::bounds(document.blocks().get(index)?));
        (bounds.size().max_element() <= MAX_SIZE && document.is_shown(item)).then_some((
            item,
            bounds.centre(),
            name.as_str(),
        ))
    })
}

/// What picks an item and nothing else, for which a point may need another id.
pub(crate) fn own_selector(document: &mut Document, item: Item) -> Outcome<Value> {
    if let Item::Point(index) = item {
        selector_key(Class::of(&document.points()[index])).ok_or(UNFIT)?;
        wiring::own_id(document, index)?;
    }
    selector(document, item).ok_or(UNFIT)
}

/// An item's name, which it is given if it has none. That begins with `stem`, or else says what it is.
pub(crate) fn give(document: &mut Document, item: Item, stem: Option<&str>) -> Outcome<String> {
    let sidecar = &document.mission().sidecar;
    if let Item::Extra(Extra::Spot(owner, nth)) = item {
        let spot = spots::get(sidecar, owner, nth).ok_or(UNFIT)?;
        if let Some(name) = spot.name(sidecar) {
            return Ok(name);
        }
        let (word, name) = (spot.word.ok_or(UNFIT)?, fresh(sidecar, stem.unwrap_or("squad")));
        let at = spot.at.step().filter(|_| spot.spawns()).ok_or(UNFIT)?.and(Key::Argument(word, "name"));
        return edit(document, |sidecar| at.set(sidecar, name.as_str().into())).map(|()| name);
    }
    let is_shared = |index: usize| {
        let point = &document.points()[index];
        document.points().iter().filter(|it| it.id == point.id && Class::of(it) == Class::of(point)).count()
            > 1
    };
    let is_alone = |name: &String| name == "players" || !matches!(item, Item::Point(it) if is_shared(it));
    if let Some(name) = of(document, item).filter(is_alone) {
        return Ok(name);
    }
    let value = own_selector(document, item)?;
    let name =
        fresh(&document.mission().sidecar, stem.or(value.as_selector().map(|it| it.0)).unwrap_or("thing"));
    edit(document, |sidecar| drop(sidecar.names.insert(name.clone(), value))).map(|()| name)
}

/// The items that an argument means, but for crowds such as teams.
pub(crate) fn items(document: &Document, value: &Value) -> Vec<Item> {
    let (sidecar, points) = (&document.mission().sidecar, document.points());
    let with_id = |key: &str, id: i64| {
        let id = oxops_formats::pd1::id(id);
        let is_it = |&index: &usize| {
            Some(points[index].id) == id
                && (key == "point" || selector_key(Class::of(&points[index])) == Some(key))
        };
        (0..points.len()).filter(is_it).map(Item::Point).collect()
    };
    let is_block = |&index: &usize| index < document.blocks().len();
    let meant = |value: &Value| match (value.as_text(), value.as_selector()) {
        (Some(name), _) if let Some(value) = sidecar.names.get(name) => items(document, value),
        (Some(name), _) if let Some(group) = sidecar.groups.get(name) => {
            group.blocks.iter().map(|&index| index as usize).filter(is_block).map(Item::Block).collect()
        }
        (Some(name), _) => Vec::from_iter(
            sidecar.zones.keys().position(|it| it == name).map(|it| Item::Extra(Extra::Zone(it))),
        ),
        (_, Some(("block", index))) => Vec::from_iter(Some(index as usize).filter(is_block).map(Item::Block)),
        (_, Some(("crystal", number))) if (number as usize) < sidecar.crystals.len() => {
            vec![Item::Extra(Extra::Crystal(number as usize))]
        }
        (_, Some((key, id))) => with_id(key, id),
        _ => Vec::new(),
    };
    members(value).iter().flat_map(meant).collect()
}

/// Where what an argument means is.
pub(crate) fn locate(document: &Document, value: &Value) -> Option<Vec3> {
    let sidecar = &document.mission().sidecar;
    let value = value.as_text().and_then(|name| sidecar.names.get(name)).unwrap_or(value);
    let middle = |item| match item {
        Item::Block(index) => blocks::bounds(&document.blocks()[index]).centre(),
        Item::Point(index) => document.points()[index].position.into(),
        Item::Extra(extra) => extras::Piece::centre(&extra.get(sidecar)),
    };
    let places = members(value).iter().filter_map(as_point);
    Bounds::around(items(document, value).into_iter().map(middle).chain(places)).map(Bounds::centre)
}

/// Whether an argument is about things of the map.
pub(crate) fn is_about_things(kind: Type) -> bool {
    kind.is_for_things() || matches!(kind, Type::Name(label) if is_akin(label, Label::Thing))
}

/// The triggers in which an argument passes a test.
pub(crate) fn triggers_with(sidecar: &Sidecar, test: impl Fn(&Site<'_>) -> bool) -> Vec<usize> {
    let mut found = Vec::new();
    phrases::each(sidecar, &mut |site| found.extend(site.at.owner().filter(|_| test(&site))));
    found.dedup();
    found
}

/// The triggers that speak of an item.
pub(crate) fn triggers_about(document: &Document, item: Item) -> Vec<usize> {
    let (sidecar, selector) = (&document.mission().sidecar, selector(document, item));
    let named =
        sidecar.names.iter().filter(|(_, it)| selector.as_ref().is_some_and(|own| it.items().contains(own)));
    let names = named.map(|(name, _)| name.clone()).chain(of(document, item).filter(|it| it != "players"));
    let meanings: Vec<_> = names.map(Value::from).chain(selector.clone()).collect();
    let mut found = triggers_with(sidecar, |site| {
        is_about_things(site.kind) && site.value.items().iter().any(|it| meanings.contains(it))
    });
    if let Item::Extra(Extra::Spot(spots::Owner::Trigger(number), _)) = item {
        found.retain(|&other| other != number);
        found.insert(0, number);
    }
    found
}

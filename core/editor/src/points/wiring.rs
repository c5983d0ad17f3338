//! Edits to points that keep their ids and links in order.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec3;
use oxops_content::{Mission, forms};
use oxops_formats::pd1::event::{self, LINE_STARTS};
use oxops_formats::pd1::{self, MAX_ID, PLAYER_ID, Point, PointId, kind};
use oxops_i18n::Msg;

use super::{mentions, teams};
use crate::document::{Document, Outcome, Refusal};
use crate::ids::{Class, Ids, Link, NO_ID, Slot, links};
use crate::references::{self, Reference};

const NO_FREE_ID: Refusal = Refusal(Msg("editor-refused-ids"));
const NO_FREE_LINE: Refusal = Refusal(Msg("editor-refused-lines"));
const NO_SUCH_LINK: Refusal = Refusal(Msg("editor-refused-link"));

/// The ids that no point has, that nothing names, and that mean nothing by themselves.
pub(crate) fn free_ids(points: &[Point], mission: &Mission) -> impl Iterator<Item = PointId> + use<> {
    let named = points.iter().flat_map(|point| links(point).map(|link| link.slot.get(point)));
    let id_in = |reference| if let Reference::Point(_, id) = reference { Some(id) } else { None };
    let named = named.chain(references::of_sidecar(&mission.sidecar).into_iter().filter_map(id_in));
    let special = LINE_STARTS.into_iter().chain([PLAYER_ID, NO_ID]);
    let taken: BTreeSet<_> = points.iter().map(|point| point.id).chain(named).chain(special).collect();
    let last = if forms::is_readable(&mission.description.point_file) { MAX_ID } else { u8::MAX.into() };
    (0..=last.into()).filter_map(pd1::id).filter(move |id| !taken.contains(id))
}

pub(crate) fn take_id(free: &mut impl Iterator<Item = PointId>) -> Outcome<PointId> {
    free.next().ok_or(NO_FREE_ID)
}

fn fresh_id(document: &Document) -> Outcome<PointId> {
    take_id(&mut free_ids(document.points(), document.mission()))
}

/// An id that leads to no point of a class.
pub(crate) fn nowhere(document: &Document, class: Class) -> Outcome<PointId> {
    let is_safe = class.is_chained() && Ids::new(document.points()).find(class, NO_ID).is_none();
    if is_safe { Ok(NO_ID) } else { fresh_id(document) }
}

/// An id that leads to a point, which gets a new one if its own would not.
pub(crate) fn id_of(document: &mut Document, index: usize) -> Outcome<PointId> {
    let point = document.points()[index];
    let class = Class::of(&point);
    let ids = Ids::new(document.points());
    let is_named = point.id != NO_ID || class.is_chained();
    if is_named && ids.find(class, point.id) == Some(index) {
        return Ok(point.id);
    }
    if class == Class::Human && point.id == PLAYER_ID && ids.player() == Some(index) {
        make_player(document, index);
        return Ok(PLAYER_ID);
    }
    let id = fresh_id(document)?;
    set_id(document, index, id);
    Ok(id)
}

/// Gives a point another id if it has none, or shares its own with one of its class.
pub(crate) fn own_id(document: &mut Document, index: usize) -> Outcome {
    let point = document.points()[index];
    let namesakes =
        document.points().iter().filter(|it| it.id == point.id && Class::of(it) == Class::of(&point));
    if Ids::new(document.points()).player() == Some(index) && point.id == PLAYER_ID {
        make_player(document, index);
    } else if point.id == NO_ID || namesakes.count() > 1 {
        let id = fresh_id(document)?;
        renumber(document, index, id);
    }
    Ok(())
}

/// Every link that leads to a point.
fn links_to(ids: &Ids, target: usize) -> Vec<(usize, Link)> {
    let all =
        ids.points.iter().enumerate().flat_map(|(index, point)| links(point).map(move |link| (index, link)));
    all.filter(|&(index, link)| ids.follow(index, link) == Some(target)).collect()
}

/// Gives a point another id, and keeps the links to it.
fn renumber(document: &mut Document, index: usize, id: PointId) {
    for (from, link) in links_to(&Ids::new(document.points()), index) {
        document.change_point(from, |point| link.slot.set(point, id));
    }
    set_id(document, index, id);
}

/// Gives a point another id, here and in the sidecar.
fn set_id(document: &mut Document, index: usize, id: PointId) {
    mentions::follow(document, index, id);
    document.change_point(index, |point| point.id = id);
}

pub(crate) fn set_link(document: &mut Document, from: usize, link: Link, to: Option<usize>) -> Outcome {
    // An event that something now leads to no longer starts a line of its own, unless this closes a loop.
    if let Some(to) = to.filter(|&to| link == Link::NEXT_EVENT && starts_line(document.points(), to))
        && !Ids::new(document.points()).line_from(to).contains(&from)
    {
        set_starts_line(document, to, false)?;
    }
    let id = match to {
        Some(to) => id_of(document, to)?,
        None => nowhere(document, link.to)?,
    };
    document.change_point(from, |point| link.slot.set(point, id));
    Ok(())
}

/// Links two points in the one way that their classes allow. A fork fills its empty branch first.
pub(crate) fn connect(document: &mut Document, from: usize, to: usize) -> Outcome {
    let ids = Ids::new(document.points());
    let fitting = || links(&ids.points[from]).filter(|link| link.to == Class::of(&ids.points[to]));
    let link = fitting().find(|&link| ids.follow(from, link).is_none()).or(fitting().next_back());
    set_link(document, from, link.ok_or(NO_SUCH_LINK)?, Some(to))
}

/// The id of an info point with a kind and team, which is added if there is none.
fn info_for(document: &mut Document, (kind, team): (i32, i32), near: [f32; 3]) -> Outcome<PointId> {
    let ids = Ids::new(document.points());
    let mut infos = ids
        .points
        .iter()
        .enumerate()
        .filter(|&(index, point)| ids.find(Class::Info, point.id) == Some(index));
    if let Some((_, info)) = infos.find(|(_, info)| (info.a, info.b) == (kind, team)) {
        return Ok(info.id);
    }
    let id = fresh_id(document)?;
    document.add_point(Point::new(kind::HUMAN_INFO, kind, team, id).at(near, 0.0))?;
    Ok(id)
}

/// The infos that have been asked for, so that many humans cost one search for each kind and team. It holds
/// for as long as no info is changed or removed.
#[derive(Default)]
pub(crate) struct Infos(BTreeMap<(i32, i32), i32>);

impl Infos {
    /// The id of an info point with a kind and team, which is added `near` a place if there is none.
    pub(crate) fn id(
        &mut self,
        document: &mut Document,
        role: (i32, i32),
        near: [f32; 3],
    ) -> Outcome<PointId> {
        let id = self.0.get(&role).copied().map_or_else(|| info_for(document, role, near), Ok)?;
        self.0.insert(role, id);
        Ok(id)
    }
}

/// Runs a change that removes no point, then removes `doomed` and the infos that nobody wears any more.
fn sweeping(
    document: &mut Document,
    doomed: &[usize],
    change: impl FnOnce(&mut Document) -> Outcome,
) -> Outcome {
    let ids = Ids::new(document.points());
    let worn: Vec<_> = (0..ids.points.len()).filter(|&index| ids.is_hidden(index)).collect();
    change(document)?;
    let mut gone: BTreeSet<_> = doomed.iter().copied().collect();
    let remaining = document.points().iter().enumerate().filter(|(index, _)| !gone.contains(index));
    let humans = remaining.filter(|(_, point)| Class::of(point) == Class::Human);
    let wanted: BTreeSet<_> = humans.map(|(_, human)| human.a).collect();
    gone.extend(worn.into_iter().filter(|&info| !wanted.contains(&document.points()[info].id)));
    document.remove(&BTreeSet::new(), &gone);
    Ok(())
}

/// Changes the kind or team of some humans, and of no others that shared their info. Points may be renumbered.
pub(crate) fn recast(
    document: &mut Document,
    humans: &[usize],
    change: impl Fn((i32, i32)) -> (i32, i32),
) -> Outcome {
    let (ids, mut infos) = (Ids::new(document.points()), Infos::default());
    let cast: Vec<_> = humans.iter().map(|&human| (human, change(ids.role(human)))).collect();
    sweeping(document, &[], |document| {
        cast.into_iter().try_for_each(|(human, role)| {
            let info = infos.id(document, role, document.points()[human].position)?;
            document.change_point(human, |point| point.a = info);
            Ok(())
        })
    })
}

/// Makes a human the player, and no other. Whatever named it still does.
pub(crate) fn make_player(document: &mut Document, human: usize) {
    for index in (0..document.points().len()).filter(|&index| index != human) {
        if Class::of(&document.points()[index]) == Class::Human && document.points()[index].id == PLAYER_ID {
            document.change_point(index, |point| point.id = NO_ID);
        }
    }
    renumber(document, human, PLAYER_ID);
}

pub(crate) fn add_human(document: &mut Document, role: (i32, i32), at: Vec3, yaw: f32) -> Outcome<usize> {
    let (info, path) = (info_for(document, role, at.into())?, nowhere(document, Class::Path)?);
    document.add_point(Point::new(kind::HUMAN, info, path, NO_ID).at(at.into(), yaw))
}

/// Moves the player, or adds one.
pub(crate) fn put_player(document: &mut Document, at: Vec3, yaw: f32) -> Outcome<usize> {
    /// The kind of a new player: a commando with a submachine gun.
    const PLAYER_KIND: i32 = 0;
    if let Some(player) = Ids::new(document.points()).marked_player() {
        document.change_point(player, |point| *point = point.at(at.into(), yaw));
        return Ok(player);
    }
    let player = add_human(document, (PLAYER_KIND, teams(document).0), at, yaw)?;
    make_player(document, player);
    Ok(player)
}

/// Adds a path point after a human or another path point, leading on to wherever that led. The first point of
/// a patrol leads to itself, so that the path stays a loop as it grows.
pub(crate) fn add_stop(
    document: &mut Document,
    after: Option<usize>,
    mode: i32,
    at: Vec3,
    is_patrol: bool,
) -> Outcome<usize> {
    let ids = Ids::new(document.points());
    let next = after.and_then(|after| ids.follow(after, Link::NEXT_STOP));
    let stop = Point::new(kind::PATH, mode, NO_ID, fresh_id(document)?).at(at.into(), 0.0);
    let stop = document.add_point(stop)?;
    set_link(document, stop, Link::NEXT_STOP, next.or(is_patrol.then_some(stop)))?;
    after.map_or(Ok(()), |after| set_link(document, after, Link::NEXT_STOP, Some(stop)))?;
    Ok(stop)
}

/// Adds an event after another or, with none, at the start of a line if one is free.
pub(crate) fn add_event(document: &mut Document, after: Option<usize>, kind: i8, at: Vec3) -> Outcome<usize> {
    let after = after.filter(|&after| links(&document.points()[after]).any(|link| link == Link::NEXT_EVENT));
    let next = after.and_then(|after| Ids::new(document.points()).follow(after, Link::NEXT_EVENT));
    let start = free_line(document.points()).filter(|_| after.is_none());
    let id = start.map_or_else(|| fresh_id(document), Ok)?;
    let added = document.add_point(Point::new(event::ENGINE_CHECK, 0, NO_ID, id).at(at.into(), 0.0))?;
    let next = next.map_or_else(|| nowhere(document, Class::Event), |next| Ok(document.points()[next].id))?;
    document.change_point(added, |point| point.b = next);
    set_event_kind(document, added, kind)?;
    after.map_or(Ok(()), |after| set_link(document, after, Link::NEXT_EVENT, Some(added)))?;
    Ok(added)
}

/// Makes an event another kind. It keeps its target if that still makes sense.
pub(crate) fn set_event_kind(document: &mut Document, index: usize, kind: i8) -> Outcome {
    const FIRST_WAIT_SECONDS: i32 = 5;
    let old = document.points()[index];
    let target = |point: &Point| links(point).find(|link| link.slot == Slot::A).map(|link| link.to);
    let a = match (kind, target(&Point { kind, ..old })) {
        _ if kind == old.kind => old.a,
        (_, Some(class)) if target(&old) == Some(class) => old.a,
        (event::ARRIVAL | event::CASE, _) => PLAYER_ID,
        (_, Some(class)) => nowhere(document, class)?,
        (event::TIMER, _) => FIRST_WAIT_SECONDS,
        (event::MESSAGE, _) => unused_message(document),
        _ => 0,
    };
    document.change_point(index, |point| (point.kind, point.a) = (kind, a));
    Ok(())
}

fn unused_message(document: &Document) -> i32 {
    let is_shown =
        |number| document.points().iter().any(|point| (point.kind, point.a) == (event::MESSAGE, number));
    (0..document.mission().messages.len() as i32).find(|&number| !is_shown(number)).unwrap_or_default()
}

/// Changes how a path point is gone to. Following names a human where the others name the next point.
pub(crate) fn set_mode(document: &mut Document, index: usize, kind: i8, mode: i32) -> Outcome {
    let old = document.points()[index];
    let mut new = Point { kind, a: mode, ..old };
    for link in links(&new) {
        let id = match link.to {
            _ if links(&old).any(|had| had == link) => link.slot.get(&old),
            Class::Human => PLAYER_ID,
            class => nowhere(document, class)?,
        };
        link.slot.set(&mut new, id);
    }
    document.change_point(index, |point| *point = new);
    Ok(())
}

fn free_line(points: &[Point]) -> Option<PointId> {
    LINE_STARTS.into_iter().find(|&start| points.iter().all(|point| point.id != start))
}

pub(crate) fn starts_line(points: &[Point], index: usize) -> bool {
    LINE_STARTS.contains(&points[index].id)
}

pub(crate) fn set_starts_line(document: &mut Document, index: usize, starts: bool) -> Outcome {
    if starts != starts_line(document.points(), index) {
        let id = if starts { free_line(document.points()).ok_or(NO_FREE_LINE)? } else { fresh_id(document)? };
        renumber(document, index, id);
    }
    Ok(())
}

/// Removes points, and closes the gaps in the paths and event lines that ran through them. An event that
/// named one as its target is left naming nothing, which the list of problems then tells.
pub(crate) fn remove(document: &mut Document, doomed: &[usize]) -> Outcome {
    sweeping(document, doomed, |document| doomed.iter().try_for_each(|&index| bypass(document, index)))
}

fn bypass(document: &mut Document, index: usize) -> Outcome {
    let point = document.points()[index];
    let class = Class::of(&point);
    if !class.is_chained() {
        return Ok(());
    }
    let ids = Ids::new(document.points());
    let onward = links(&point).rfind(|link| link.to == class);
    let next = onward.and_then(|link| ids.follow(index, link)).filter(|&next| next != index);
    let incoming = links_to(&ids, index);
    let next_id = next.map_or_else(|| nowhere(document, class), |next| Ok(document.points()[next].id))?;
    let is_target = |document: &Document, from: usize| Class::of(&document.points()[from]) == Class::Event;
    for (from, link) in incoming {
        if class == Class::Event || !is_target(document, from) {
            document.change_point(from, |point| link.slot.set(point, next_id));
        }
    }
    // Inert from here on, so that the links of the other doomed points no longer count it.
    document.change_point(index, |point| (point.kind, point.id) = (0, NO_ID));
    if let Some(next) =
        next.filter(|&next| LINE_STARTS.contains(&point.id) && !starts_line(document.points(), next))
    {
        renumber(document, next, point.id);
    }
    Ok(())
}

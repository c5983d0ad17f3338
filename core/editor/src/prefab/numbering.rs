//! Giving pasted points ids that the mission does not use.

use std::collections::BTreeSet;

use oxops_formats::pd1::event::LINE_STARTS;
use oxops_formats::pd1::{PLAYER_ID, Point, PointId};

use crate::document::{Document, Outcome};
use crate::ids::{Class, Ids, NO_ID, links};
use crate::points::wiring;
use crate::references::Reference;

/// The new id of each class and old id. Points that shared both go on sharing one.
#[derive(Default)]
pub(super) struct Numbering(std::collections::BTreeMap<(PointId, u8), PointId>);

impl Numbering {
    pub(super) fn get(&self, class: Option<Class>, old: PointId) -> Option<PointId> {
        let classes = class.map_or(0..=u8::MAX, |class| class as u8..=class as u8);
        self.0.range((old, *classes.start())..=(old, *classes.end())).next().map(|(_, &new)| new)
    }
}

/// The points to add for those of a prefab, whose logic makes `references`. Humans get infos that are in the
/// mission. Links within the prefab lead to the new points. Others lead where they did if it `is_native`, and else
/// nowhere.
pub(super) fn renumbered(
    document: &mut Document,
    points: &[Point],
    references: &[Reference],
    is_native: bool,
) -> Outcome<(Vec<Point>, Numbering)> {
    let (ids, mut infos) = (Ids::new(points), wiring::Infos::default());
    let (shown, mut pasted): (Vec<_>, _) = (ids.shown().collect(), Vec::new());
    let mut linked = BTreeSet::new();
    for &index in &shown {
        let mut point = points[index];
        let targets = links(&point).filter_map(|link| ids.follow(index, link));
        linked.extend(targets.map(|target| (points[target].id, Class::of(&points[target]) as u8)));
        if Class::of(&point) == Class::Human {
            point.a = infos.id(document, ids.role(index), point.position)?;
        }
        pasted.push(point);
    }

    let mut taken: BTreeSet<_> = document.points().iter().map(|point| point.id).collect();
    let known = if is_native { [document.points(), &pasted].concat() } else { document.points().to_vec() };
    let (mut free, mut numbering) = (wiring::free_ids(&known, document.mission()), Numbering::default());
    for point in &mut pasted {
        let (class, old) = (Class::of(point), point.id);
        let starts_line = class == Class::Event && LINE_STARTS.contains(&old);
        // What was cut gets its id back, and with that its part as the player, a line's start or a target.
        let may_keep =
            old != NO_ID && (is_native || starts_line || (class, old) == (Class::Human, PLAYER_ID));
        let is_named = |it: &Reference| matches!(*it, Reference::Point(named, id) if id == old && named.is_none_or(|it| it == class));
        point.id = match numbering.get(Some(class), old) {
            Some(new) => new,
            None if may_keep && !taken.contains(&old) => old,
            None if starts_line
                && !is_native
                && let Some(line) = LINE_STARTS.into_iter().find(|line| !taken.contains(line)) =>
            {
                line
            }
            None if class.is_chained()
                || class == Class::Info
                || linked.contains(&(old, class as u8))
                || references.iter().any(is_named) =>
            {
                wiring::take_id(&mut free)?
            }
            None => NO_ID,
        };
        taken.insert(point.id);
        numbering.0.insert((old, class as u8), point.id);
    }

    let mut dead_end = None;
    for (point, &index) in pasted.iter_mut().zip(&shown) {
        for link in links(point).filter(|link| link.to != Class::Info) {
            let old = link.slot.get(point);
            let new = match ids.follow(index, link).and(numbering.get(Some(link.to), old)) {
                Some(new) => new,
                None if is_native || (link.to, old) == (Class::Human, PLAYER_ID) => old,
                None if link.to.is_chained() && wiring::nowhere(document, link.to)? == NO_ID => NO_ID,
                None => *dead_end.insert(dead_end.map_or_else(|| wiring::take_id(&mut free), Ok)?),
            };
            link.slot.set(point, new);
        }
    }
    Ok((pasted, numbering))
}

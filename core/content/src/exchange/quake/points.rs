//! Entities without brushes: humans, weapons, props, paths, events and lamps.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use oxops_formats::msg::MESSAGES;
use oxops_formats::pd1::{self, MAX_ID, PLAYER_ID, Point, PointId, event, kind, mode};
use oxops_i18n::Msg;

use super::text::Entity;
use super::{Import, ORIGIN_HEIGHT};
use crate::{Fog, Lamp, Problem};

/// The id of what nothing names, and a link that leads nowhere.
pub(super) const NO_ID: PointId = -1;
/// A name that begins so and ends in a number stands for that id, so that a mission's own ids come back.
pub(super) const ID: &str = "id";
pub(super) const USUAL_PLAYER: i32 = 0;
pub(super) const USUAL_ENEMY: i32 = 12;
pub(super) const USUAL_WEAPON: i32 = 9;
/// How bright a light of Quake's is unless it says, which is also how far it reaches.
pub(super) const USUAL_LIGHT: f64 = 300.0;

/// The kinds that stand in for Quake's monsters and weapons, by the ends of their classes.
const MONSTERS: [(&str, i32); 9] = [
    ("army", 26),
    ("soldier", 26),
    ("enforcer", 39),
    ("ogre", 28),
    ("shambler", 10),
    ("zombie", 29),
    ("dog", 30),
    ("knight", 31),
    ("demon1", 32),
];
const WEAPONS: [(&str, i32); 7] = [
    ("shotgun", 19),
    ("supernailgun", 12),
    ("chaingun", 12),
    ("nailgun", 1),
    ("launcher", 13),
    ("lightning", 2),
    ("railgun", 2),
];

fn stand_in(kinds: &[(&str, i32)], class: &str, usual: i32) -> i32 {
    kinds.iter().find(|(ending, _)| class.ends_with(ending)).map_or(usual, |&(_, kind)| kind)
}

/// Whether the first parameter of an event names another point.
pub(super) fn has_subject(kind: i8) -> bool {
    matches!(kind, event::DEATH..=event::CASE | event::CHANGE_TEAM)
}

fn own_id(name: &str) -> Option<PointId> {
    pd1::id(name.strip_prefix(ID)?.parse().ok()?)
}

/// The ids of names.
struct Ids<'a> {
    names: BTreeMap<&'a str, PointId>,
    taken: BTreeSet<PointId>,
    last: i64,
}

impl<'a> Ids<'a> {
    fn fresh(&mut self, entity: &Entity) -> Result<PointId, Problem> {
        loop {
            self.last += 1;
            let id = pd1::id(self.last)
                .ok_or_else(|| entity.refusal("targetname", &format!("at most {MAX_ID} ids")))?;
            if self.taken.insert(id) {
                return Ok(id);
            }
        }
    }

    fn of(&mut self, entity: &'a Entity, key: &str) -> Result<Option<PointId>, Problem> {
        let Some(name) = entity.get(key) else { return Ok(None) };
        let id = own_id(name).or(self.names.get(name).copied()).map_or_else(|| self.fresh(entity), Ok)?;
        self.names.insert(name, id);
        Ok(Some(id))
    }
}

const LINKS: [&str; 3] = ["target", "target2", "subject"];

pub(super) fn add(entities: &[Entity], import: &mut Import) -> Result<(), Problem> {
    let entities: Vec<_> = entities.iter().filter(|entity| entity.brushes.is_empty()).collect();
    let values = |keys: &[&str]| -> BTreeSet<_> {
        entities.iter().flat_map(|entity| keys.iter().filter_map(|key| entity.get(key))).collect()
    };
    let (named, linked) = (values(&["targetname"]), values(&LINKS));
    let own = || named.iter().chain(&linked).filter_map(|name| own_id(name));
    let taken = own().chain(event::LINE_STARTS).chain([PLAYER_ID, NO_ID]).collect();
    let mut ids = Ids { names: BTreeMap::new(), taken, last: 0 };
    let mut lines = event::LINE_STARTS.into_iter().filter(|&start| own().all(|id| id != start));
    let first_of = |class: &str| entities.iter().position(|entity| entity.class() == class);
    let start =
        ["info_player_start", "info_player_coop", "info_player_deathmatch"].into_iter().find_map(first_of);
    ids.names.extend(start.and_then(|start| entities[start].get("targetname")).map(|name| (name, PLAYER_ID)));
    let paths = entities.iter().filter(|entity| entity.class().starts_with("path_"));
    let paths: BTreeSet<_> = paths.filter_map(|entity| entity.get("targetname")).collect();
    let (mut infos, mut lamps_over) = (BTreeMap::new(), 0);

    for (index, &entity) in entities.iter().enumerate() {
        let class = entity.class();
        let number = |key: &str| {
            let number = entity.number(key, -128.0..=MAX_ID.into())?;
            Ok::<_, Problem>(number.and_then(|number| pd1::id(number as i64)))
        };
        let mut origin = entity.vector("origin")?.unwrap_or_default();
        let is_player =
            Some(index) == start || (class == "info_player_start" && entity.get("kind").is_some());
        let (kind, a, b) = match class {
            _ if is_player || class == "oxops_human" || class.starts_with("monster_") => {
                let usual = if is_player { USUAL_PLAYER } else { stand_in(&MONSTERS, class, USUAL_ENEMY) };
                let role = (
                    number("kind")?.unwrap_or(usual),
                    number("team").unwrap_or_default().unwrap_or((!is_player).into()),
                );
                if let std::collections::btree_map::Entry::Vacant(info) = infos.entry(role) {
                    info.insert((ids.fresh(entity)?, import.scale.inward(origin)));
                }
                origin.z -= ORIGIN_HEIGHT;
                // A monster of Quake's may also name what its death sets off.
                let has_path = entity
                    .get("target")
                    .is_some_and(|it| paths.contains(it) || !class.starts_with("monster_"));
                let path = if has_path { ids.of(entity, "target")? } else { None };
                (
                    if number("unarmed")? == Some(1) { kind::LIGHT_HUMAN } else { kind::HUMAN },
                    infos[&role].0,
                    path,
                )
            }
            _ if class == "oxops_weapon" || class.starts_with("weapon_") => {
                let weapon = number("kind")?.unwrap_or(stand_in(&WEAPONS, class, USUAL_WEAPON));
                let full =
                    import.tables.weapon(pd1::byte(weapon)).magazine.saturating_mul(3).min(u8::MAX.into());
                origin.z += if class == "oxops_weapon" { 0.0 } else { 8.0 };
                match number("other")? {
                    Some(other) => (kind::RANDOM_PICKUP, weapon, Some(other)),
                    None => (kind::PICKUP, weapon, number("rounds")?.or(pd1::id(full.into()))),
                }
            }
            "oxops_prop" => (kind::PROP, number("kind")?.unwrap_or(0), number("snap")?.or(Some(1))),
            "path_corner" => {
                let next = ids.of(entity, "target")?;
                let pauses = entity.any_number("wait")?.is_some_and(|seconds| seconds > 0.0);
                let usual = next.map_or(mode::WAIT, |_| if pauses { mode::PAUSE } else { mode::WALK });
                (kind::PATH, number("mode")?.unwrap_or(usual), next)
            }
            "path_fork" => {
                (kind::FORK, ids.of(entity, "target2")?.unwrap_or(NO_ID), ids.of(entity, "target")?)
            }
            "oxops_event" => {
                let kind = entity.number("kind", -128.0..=127.0)?.map_or(event::ARRIVAL, |kind| kind as i8);
                let value = ids.of(entity, "subject")?.or(number("value")?);
                let said = entity.text("message").filter(|_| kind == event::MESSAGE);
                let a = said.map_or(Ok(value), |text| message(entity, &text, value, import).map(Some))?;
                (kind, a.unwrap_or(0), ids.of(entity, "target")?)
            }
            _ if class == "light" || class.starts_with("light_") => {
                let lamps = &mut import.level.sidecar.lamps;
                lamps_over += usize::from(lamps.len() == Lamp::MAX_COUNT);
                lamps.extend((lamps_over == 0).then_some(lamp(entity, origin, import.scale)?));
                continue;
            }
            "worldspawn" | "func_group" | "info_null" | "info_notnull" | "info_teleport_destination" => {
                continue;
            }
            _ => {
                import.pass_over(entity);
                continue;
            }
        };
        let name = entity.get("targetname");
        let begins_line =
            event::is_event(kind) && name.is_none_or(|it| own_id(it).is_none() && !linked.contains(it));
        let id = match begins_line.then(|| lines.next()) {
            _ if is_player => PLAYER_ID,
            Some(Some(start)) => start,
            Some(None) => return Err(import.notes.refusal(entity.place, Msg("exchange-lines"))),
            None if name.is_none() && kind::is_path(kind) => ids.fresh(entity)?,
            None => ids.of(entity, "targetname")?.unwrap_or(NO_ID),
        };
        let links = LINKS.iter().filter_map(|key| entity.get(key)).filter(|_| !class.starts_with("monster_"));
        for name in links
            .filter(|name| !class.starts_with("weapon_") && own_id(name).is_none() && !named.contains(name))
        {
            import.notes.warn(entity.place, Msg("exchange-no-target").with("name", format!("{name:.60}")));
        }
        let yaw = (90.0 - entity.angle()?).to_radians() as f32;
        let position = import.scale.inward(origin).as_vec3().into();
        import.level.points.push(Point::new(kind, a, b.unwrap_or(NO_ID), id).at(position, yaw));
    }
    for ((human, team), (id, at)) in infos {
        import.level.points.push(Point::new(kind::HUMAN_INFO, human, team, id).at(at.as_vec3().into(), 0.0));
    }
    if lamps_over > 0 {
        let text = Msg("exchange-lamps").with("count", lamps_over).with("limit", Lamp::MAX_COUNT);
        import.notes.warn(crate::Place::File, text);
    }
    Ok(())
}

/// The number of a message: the one that is asked for, one with the same text, or a free one.
fn message(entity: &Entity, text: &str, wanted: Option<i32>, import: &mut Import) -> Result<i32, Problem> {
    let (messages, text) = (&mut import.level.messages, format!("{:.200}", text.replace('\n', " ")));
    messages.resize(MESSAGES, String::new());
    let suits = |number: &usize| messages.get(*number).is_some_and(|it| it.is_empty() || *it == text);
    let same = messages.iter().position(|it| *it == text);
    let number = wanted.map(|number| number as usize).into_iter().chain(same).chain(0..MESSAGES).find(suits);
    let number =
        number.ok_or_else(|| entity.refusal("message", &format!("at most {MESSAGES} different ones")))?;
    messages[number] = text;
    Ok(number as i32)
}

fn lamp(entity: &Entity, origin: DVec3, scale: super::Scale) -> Result<Lamp, Problem> {
    let mut lamp = Lamp::new(scale.inward(origin).as_vec3().into());
    // Half-Life gives a colour and then a brightness in one key.
    let light = entity.numbers("light").or(entity.numbers("_light")).unwrap_or_default();
    let brightness = light.last().filter(|_| light.len() != 3).map_or(USUAL_LIGHT, |it| it.abs());
    lamp.reach = ((brightness * scale.0) as f32).clamp(1.0, Fog::MAX_DISTANCE);
    if let [red, green, blue, ..] = entity.numbers("_color").unwrap_or(light)[..] {
        let most = if red.max(green).max(blue) > 1.0 { 255.0 } else { 1.0 };
        lamp.colour = [red, green, blue].map(|channel| (channel / most).clamp(0.0, 1.0) as f32);
    }
    lamp.strength = entity.number("strength", 0.0..=4.0)?.map_or(lamp.strength, |strength| strength as f32);
    Ok(lamp)
}

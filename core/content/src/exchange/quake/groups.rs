//! Entities of brushes: doors, lifts and other groups, and the buttons and volumes that work them.

use std::collections::BTreeSet;

use glam::DVec3;
use oxops_i18n::Msg;
use oxops_sim::groups::{Axis, Blocked, GroupPlan, Passer};
use oxops_sim::limits::MAX_SECONDS;
use oxops_sim::logic::{Trigger, Value};
use oxops_sim::operators::Zone;

use super::brushes::Solid;
use super::text::Entity;
use super::{Import, ORIGIN_HEIGHT, alignment};
use crate::Problem;
use crate::exchange::names::{free_name, group, has_room};

/// The keys of a group that are true or false.
pub(super) const SWITCHES: [(&str, Switch); 5] = [
    ("door", |plan| &mut plan.door),
    ("locked", |plan| &mut plan.locked),
    ("open", |plan| &mut plan.open),
    ("present", |plan| &mut plan.present),
    ("visible", |plan| &mut plan.visible),
];
pub(super) const PASSERS: [(&str, Passer); 3] =
    [("people", Passer::People), ("bullets", Passer::Bullets), ("sight", Passer::Sight)];
pub(super) const BLOCKINGS: [(&str, Blocked); 3] =
    [("stop", Blocked::Stop), ("reverse", Blocked::Reverse), ("crush", Blocked::Crush)];
pub(super) const AXES: [(&str, Axis); 3] = [("up", Axis::Y), ("east", Axis::X), ("north", Axis::Z)];

type Switch = fn(&mut GroupPlan) -> &mut bool;

/// Adds as many groups as the blocks need, and gives their names.
fn insert(
    import: &mut Import,
    entity: &Entity,
    name: &str,
    plan: &GroupPlan,
    blocks: &[u32],
) -> Result<Vec<String>, Problem> {
    let (sidecar, mut names) = (&mut import.level.sidecar, Vec::new());
    for blocks in blocks.chunks(GroupPlan::MAX_BLOCKS) {
        let (name, plan) = (free_name(sidecar, name), GroupPlan { blocks: blocks.to_vec(), ..plan.clone() });
        let refusal = |cause: String| import.notes.refusal(entity.place, cause);
        GroupPlan::check_all([(&name, &plan)].into_iter()).map_err(|fault| refusal(fault.to_string()))?;
        if sidecar.groups.len() == GroupPlan::MAX_GROUPS {
            return Err(refusal(format!("too many groups: the limit is {}", GroupPlan::MAX_GROUPS)));
        }
        sidecar.groups.insert(name.clone(), plan);
        names.push(name);
    }
    Ok(names)
}

pub(super) fn add(solids: &[Solid], entities: &[Entity], import: &mut Import) -> Result<(), Problem> {
    let is_switch =
        |entity: &Entity| entity.class() == "func_button" || entity.class().starts_with("trigger_");
    let switches: Vec<_> = solids.iter().map(|it| it.entity).filter(|it| is_switch(it)).take(1025).collect();
    if let Some(last) = switches.get(1024) {
        return Err(import.notes.refusal(last.place, "too many buttons and triggers: the limit is 1024"));
    }
    let (mut names, mut loose) = (Vec::new(), [Vec::new(), Vec::new()]);
    for solid in solids {
        let (entity, [plain, clip, liquid]) = (solid.entity, &solid.blocks);
        let name = entity.get("targetname");
        let is_switched = name.is_some() && switches.iter().any(|switch| switch.get("target") == name);
        names.push(match plan(solid, is_switched, import)? {
            Some(plan) => {
                let name = name.unwrap_or_else(|| entity.class().split('_').nth(1).unwrap_or("group"));
                insert(import, entity, name, &plan, &solid.blocks.concat())?
            }
            None => {
                let is_illusion = entity.class().ends_with("_illusionary") || entity.class() == "func_water";
                loose[0].extend(clip);
                loose[1].extend(liquid.iter().chain(plain.iter().filter(|_| is_illusion)));
                Vec::new()
            }
        });
    }
    let passing = |from: usize| PASSERS[from..].iter().map(|passer| passer.1).collect();
    let clip = GroupPlan { passes: passing(1), visible: false, ..GroupPlan::default() };
    let decor = GroupPlan { passes: passing(0), ..GroupPlan::default() };
    for ((name, plan), blocks) in [("clip", clip), ("decor", decor)].into_iter().zip(loose) {
        insert(import, &entities[0], name, &plan, &blocks)?;
    }
    for (solid, own) in solids.iter().zip(&names).filter(|(solid, _)| is_switch(solid.entity)) {
        let target = solid.entity.get("target");
        let targets = solids
            .iter()
            .zip(&names)
            .filter(|(it, _)| target.is_some() && it.entity.get("targetname") == target);
        add_trigger(solid, own, &targets.flat_map(|(_, names)| names).collect::<Vec<_>>(), entities, import)?;
    }
    // TrenchBroom's own groups and layers are only names, so they get what room is left.
    for solid in solids.iter().filter(|solid| solid.entity.class() == "func_group") {
        if let Some(name) = solid.entity.get("_tb_name").filter(|_| has_room(&import.level.sidecar)) {
            insert(import, solid.entity, name, &GroupPlan::default(), &solid.blocks[0])?;
        }
    }
    let sidecar = &mut import.level.sidecar;
    let grouped: BTreeSet<_> = sidecar.groups.values().flat_map(|plan| plan.blocks.clone()).collect();
    let splits = solids.iter().flat_map(|solid| &solid.splits).filter(|it| !grouped.contains(&it.start));
    for (index, blocks) in splits.enumerate() {
        group(sidecar, &format!("brush-{}", index + 1), blocks.clone());
    }
    Ok(())
}

/// The group that an entity is, if it is one. Its class gives a first plan, which our own keys then change.
fn plan(solid: &Solid, is_switched: bool, import: &mut Import) -> Result<Option<GroupPlan>, Problem> {
    let (entity, scale, mut plan) = (solid.entity, import.scale, GroupPlan::default());
    let Some(size) = solid.bounds.map(|(low, high)| high - low) else { return Ok(None) };
    let number = |key: &str, usual: f64| {
        Ok::<_, Problem>(entity.any_number(key)?.filter(|&it| it != 0.0).unwrap_or(usual))
    };
    let seconds = |distance: f64, speed: f64| {
        Ok::<_, Problem>((distance / number("speed", speed)?).abs().clamp(0.03, MAX_SECONDS.into()) as f32)
    };
    let wait = |usual: f64| {
        Ok::<_, Problem>(
            Some(number("wait", usual)?.min(MAX_SECONDS.into()) as f32).filter(|&wait| wait > 0.0),
        )
    };
    match entity.class() {
        "func_door" | "func_door_secret" | "func_button" => {
            let is_door = entity.class() != "func_button";
            let way = match entity.angle()? {
                -1.0 => DVec3::Y,
                -2.0 => -DVec3::Y,
                angle => alignment::direction(angle)
                    .iter()
                    .zip([DVec3::X, DVec3::Z])
                    .map(|(&it, axis)| axis * it)
                    .sum(),
            };
            let lip = entity.any_number("lip")?.unwrap_or(if is_door { 8.0 } else { 4.0 });
            let distance = way.max(-way).dot(size) - lip * scale.0;
            plan.slide = (way * distance).as_vec3().into();
            plan.seconds = seconds(distance / scale.0, if is_door { 100.0 } else { 40.0 })?;
            plan.close_after =
                wait(if is_door { 3.0 } else { 1.0 })?.filter(|_| !(is_door && entity.has_flag(32)));
            (plan.door, plan.open) = (is_door && !is_switched, is_door && entity.has_flag(1));
            plan.sound = Some(if is_door { "door" } else { "" }.to_owned()).filter(|_| !plan.door);
            if plan.open {
                plan.open_after = plan.close_after.take();
            }
        }
        "func_door_rotating" => {
            let degrees = number("distance", 90.0)?.clamp(-360.0, 360.0);
            plan.turn = if entity.has_flag(2) { degrees } else { -degrees } as f32;
            let origin = entity.vector("origin")?.map(|origin| scale.inward(origin));
            // With no hinge given, it hangs at one end.
            let end = solid.bounds.map(|(low, _)| {
                low + size * 0.5 - if size.x > size.z { DVec3::X * size.x } else { DVec3::Z * size.z } / 2.0
            });
            plan.pivot = solid.pivot.or(origin).or(end).map(|pivot| pivot.as_vec3().into());
            (plan.seconds, plan.door) = (seconds(degrees, 100.0)?, !is_switched);
            plan.close_after = wait(3.0)?.filter(|_| !entity.has_flag(32));
        }
        // It is built at the top of its way, and starts at the bottom.
        "func_plat" => {
            let height = number("height", size.y / scale.0 - 8.0)?;
            (plan.slide[1], plan.seconds, plan.open) =
                ((-height * scale.0) as f32, seconds(height, 150.0)?, true);
            let pause = wait(2.0)?;
            (plan.close_after, plan.open_after) = (pause.filter(|_| !is_switched), pause);
        }
        "func_breakable" | "func_explosive" => plan.hp = Some(number("health", 60.0)?.max(1.0) as i32),
        "oxops_group" => {}
        "worldspawn" | "func_group" | "func_wall" | "func_static" | "func_illusionary" | "func_water" => {
            return Ok(None);
        }
        class if class.starts_with("func_detail") || class.starts_with("trigger_") => return Ok(None),
        _ => {
            import.pass_over(entity);
            return Ok(None);
        }
    }
    own_keys(entity, &mut plan, import)?;
    Ok(Some(plan))
}

/// The keys that a group has in a sidecar. Lengths are in the map's units.
fn own_keys(entity: &Entity, plan: &mut GroupPlan, import: &Import) -> Result<(), Problem> {
    fn choice<T: Copy>(
        entity: &Entity,
        key: &str,
        word: &str,
        choices: &[(&str, T); 3],
    ) -> Result<T, Problem> {
        let found = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(word));
        found
            .map(|choice| choice.1)
            .ok_or_else(|| entity.refusal(key, &choices.map(|choice| choice.0).join(" or ")))
    }
    let place =
        |key| Ok::<_, Problem>(entity.vector(key)?.map(|it| import.scale.inward(it).as_vec3().to_array()));
    let number = |key| Ok::<_, Problem>(entity.any_number(key)?.map(|number| number as f32));
    for (key, field) in SWITCHES {
        *field(plan) = entity.number(key, 0.0..=1.0)?.map_or(*field(plan), |number| number != 0.0);
    }
    (plan.slide, plan.pivot) = (place("slide")?.unwrap_or(plan.slide), place("pivot")?.or(plan.pivot));
    (plan.turn, plan.seconds) =
        (number("turn")?.unwrap_or(plan.turn), number("seconds")?.unwrap_or(plan.seconds));
    plan.close_after = number("close_after")?.or(plan.close_after);
    plan.open_after = number("open_after")?.or(plan.open_after);
    plan.hp = number("hp")?.map(|hp| hp as i32).or(plan.hp);
    plan.axis = entity.get("axis").map_or(Ok(plan.axis), |word| choice(entity, "axis", word, &AXES))?;
    plan.blocked =
        entity.get("blocked").map_or(Ok(plan.blocked), |word| choice(entity, "blocked", word, &BLOCKINGS))?;
    for word in entity.get("passes").unwrap_or_default().split_whitespace() {
        plan.passes.push(choice(entity, "passes", word, &PASSERS)?);
    }
    let sound = entity.get("sound").map(|sound| if sound == "none" { "" } else { sound }.to_owned());
    plan.sound = sound.or(plan.sound.take());
    plan.prompt = entity.text("prompt").filter(|_| plan.door);
    // A door with a lock answers Use, if only to say so.
    plan.door |= plan.locked && entity.class().starts_with("func_door");
    Ok(())
}

fn word(pairs: &[(&str, Value)]) -> Value {
    Value::Table(pairs.iter().map(|(key, value)| ((*key).to_owned(), value.clone())).collect())
}

fn add_trigger(
    solid: &Solid,
    own: &[String],
    targets: &[&String],
    entities: &[Entity],
    import: &mut Import,
) -> Result<(), Problem> {
    let (entity, sidecar) = (solid.entity, &mut import.level.sidecar);
    let Some((low, high)) = solid.bounds else { return Ok(()) };
    let mut steps: Vec<_> = own.iter().map(|name| word(&[("open", name.as_str().into())])).collect();
    for &name in targets {
        let plan = &sidecar.groups[name];
        let verb = match (plan.close_after, plan.open_after) {
            _ if plan.hp.is_some() && !plan.travels() => "shatter",
            _ if plan.locked => "open",
            (Some(_), _) => "open",
            (None, Some(_)) => "close",
            (None, None) if entity.class() == "func_button" => "toggle",
            (None, None) if plan.open => "close",
            (None, None) => "open",
        };
        let verbs = plan.locked.then_some("unlock").into_iter().chain([verb]);
        steps.extend(verbs.map(|verb| word(&[(verb, name.as_str().into())])));
    }
    let message = entity.text("message").map(|text| format!("{:.150}", text.replace('$', "$$")));
    steps.extend(message.map(|text| word(&[("text", text.as_str().into())])));
    let (target, who) = (entity.get("target"), || Value::from("$who"));
    let destination = entities.iter().find(|it| target.is_some() && it.get("targetname") == target);
    match (entity.class(), destination) {
        ("trigger_changelevel", _) => steps.push("win".into()),
        ("trigger_hurt", _) => {
            let damage = entity.number("dmg", 0.0..=1e6)?.unwrap_or(5.0).min(100_000.0);
            steps.push(word(&[("hurt", who()), ("damage", Value::Whole(damage as i64))]));
        }
        ("trigger_teleport", Some(destination)) => {
            // Quake's has its origin at the feet, and later games' where a human's is.
            let lift = if destination.class() == "info_teleport_destination" { 0.0 } else { ORIGIN_HEIGHT };
            let feet =
                import.scale.inward(destination.vector("origin")?.unwrap_or_default() - DVec3::Z * lift);
            let at = Value::List(feet.as_vec3().to_array().map(Value::Number).into());
            steps.push(word(&[("place", who()), ("at", at)]));
        }
        ("func_button" | "trigger_once" | "trigger_multiple" | "trigger_secret" | "trigger_teleport", _) => {
            if let Some(name) = target.filter(|_| targets.is_empty()) {
                import
                    .notes
                    .warn(entity.place, Msg("exchange-no-target").with("name", format!("{name:.60}")));
            }
        }
        _ => {
            import.pass_over(entity);
            return Ok(());
        }
    }
    let once =
        matches!(entity.class(), "trigger_once" | "trigger_secret") || entity.get("wait") == Some("-1");
    let mut trigger = Trigger { steps: Value::List(steps.clone()), once, ..Trigger::default() };
    if let Some(button) = own.first() {
        trigger.when = word(&[("use", button.as_str().into())]);
        trigger.prompt = entity
            .text("prompt")
            .map_or(Value::None, |it| format!("{it:.60}").replace('$', "$$").as_str().into());
    } else if entity.class() != "func_button" && !steps.is_empty() {
        let name = free_name(sidecar, entity.get("targetname").unwrap_or("zone"));
        sidecar.zones.insert(name.clone(), Zone::between(low.as_vec3(), high.as_vec3()));
        trigger.when = word(&[("enter", name.as_str().into())]);
    } else {
        return Ok(());
    }
    sidecar.triggers.push(trigger);
    Ok(())
}

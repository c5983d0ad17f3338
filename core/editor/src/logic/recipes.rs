//! The usual pieces of a mission, each made in one go. They are plain triggers, which can be changed afterwards.

use glam::{Quat, Vec3};
use oxops_content::Sidecar;
use oxops_formats::bd1::Block;
use oxops_formats::pd1::kind;
use oxops_i18n::{Locale, Msg};
use oxops_sim::logic::{Label, Trigger, Value, Word};
use oxops_sim::operators::Zone;

use super::{edit, names};
use crate::document::{Document, Item, Outcome};
use crate::ids::{Class, Ids, Link, NO_ID};
use crate::points::{teams, wiring};
use crate::space::yaw_of;
use crate::triggers::address::{Address, Key, Part};
use crate::triggers::phrases::{self, COMMAND, entry};
use crate::triggers::spots::{self, Spot};
use crate::triggers::{UNCHOSEN, labels, members, number, point, rounded};

/// The triggers that recipes share, by name.
const OPENING: &str = "opening";
const VICTORY: &str = "victory";
const ALARM: &str = "alarm";
const EXIT: &str = "exit";
const ZONE_SIZE: Vec3 = Vec3::new(40.0, 30.0, 40.0);
/// Wide enough for one who follows a player to its middle.
const EXIT_SIZE: Vec3 = Vec3::new(60.0, 30.0, 60.0);
const ESCORT_RADIUS: i32 = 20;
const PLATE: Vec3 = Vec3::new(3.0, 4.0, 1.0);
const POST: Vec3 = Vec3::new(4.0, 14.0, 4.0);

/// What the author has clicked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Picked {
    Item(Item),
    Ground(Vec3),
    /// A place on a wall, and the way that this faces.
    Wall(Vec3, Vec3),
}

pub(crate) fn trigger(when: Value, steps: Vec<Value>) -> Trigger {
    Trigger { when, steps: steps.into(), ..Trigger::default() }
}

fn once(when: Value, steps: Vec<Value>) -> Trigger {
    Trigger { once: true, ..trigger(when, steps) }
}

fn named(sidecar: &Sidecar, name: &str) -> Option<usize> {
    sidecar.triggers.iter().position(|trigger| trigger.name == name)
}

/// The place of the trigger with a name, which is added if there is none.
fn shared(sidecar: &mut Sidecar, name: &str, new: Trigger) -> usize {
    named(sidecar, name).unwrap_or_else(|| {
        sidecar.triggers.push(Trigger { name: name.to_owned(), ..new });
        sidecar.triggers.len() - 1
    })
}

/// Adds a step to what happens at the start.
pub(crate) fn at_the_start(sidecar: &mut Sidecar, step: Value) -> Address {
    let number = shared(sidecar, OPENING, trigger("start".into(), Vec::new()));
    Address::trigger(number, Part::Do).push(sidecar, step)
}

/// Adds a zone that stands on the ground.
pub(crate) fn add_zone(document: &mut Document, ground: Vec3) -> Outcome<String> {
    let name = labels::fresh(&document.mission().sidecar, "zone");
    put_zone(document, &name, ground, ZONE_SIZE).map(|()| name)
}

fn put_zone(document: &mut Document, name: &str, ground: Vec3, size: Vec3) -> Outcome {
    let zone = Zone { position: (ground + Vec3::Y * size / 2.0).map(rounded).into(), size: size.into() };
    edit(document, |sidecar| _ = sidecar.zones.insert(name.to_owned(), zone))
}

/// The name of what was clicked as a switch. On a wall that is a new plate, and on the ground a new post,
/// which is selected.
fn switch(document: &mut Document, picked: Picked, slot: usize) -> Outcome<String> {
    let (size, middle, yaw) = match picked {
        Picked::Item(item) => return names::give(document, item, Some("switch")),
        Picked::Ground(at) => (POST, at + Vec3::Y * POST / 2.0, 0.0),
        Picked::Wall(at, normal) => (PLATE, at + normal * PLATE.z / 2.0, yaw_of(normal)),
    };
    let is_metal = |path: &Option<String>| path.as_ref().is_some_and(|path| path.contains("metal"));
    let slot = document.mission().textures.iter().position(is_metal).unwrap_or(slot);
    let mut block = Block::cuboid((-size / 2.0).into(), (size / 2.0).into(), slot as i32);
    let placed = |corner: [f32; 3]| (middle + Quat::from_rotation_y(yaw) * Vec3::from(corner)).map(rounded);
    block.vertices = block.vertices.map(|corner| placed(corner).into());
    let index = document.add_block(block)?;
    document.select(Item::Block(index));
    names::give(document, Item::Block(index), Some("switch"))
}

/// Locks a door and gives it a switch that opens it, or lets a switch send any other group to and fro.
pub(crate) fn add_switch(
    document: &mut Document,
    group: &str,
    picked: Picked,
    slot: usize,
    locale: Locale,
) -> Outcome {
    let switch = switch(document, picked, slot)?;
    let (switch, say) = (switch.as_str(), |text| Value::from(locale.say(text)));
    edit(document, |sidecar| {
        let Some(plan) = sidecar.groups.get_mut(group) else { return };
        if !plan.door {
            (plan.open_after, plan.close_after) = (None, None);
            let steps = vec![phrase! { sound: "switch", at: switch }, phrase! { toggle: group }];
            let prompt = say(Msg("logic-text-call"));
            return sidecar.triggers.push(Trigger { prompt, ..trigger(phrase! { use: switch }, steps) });
        }
        plan.locked = true;
        let steps = vec![
            phrase! { sound: "unlock", at: switch },
            phrase! { unlock: group },
            phrase! { open: group },
            phrase! { text: say(Msg("logic-text-unlocked")) },
        ];
        let prompt = say(Msg("logic-text-unlock"));
        sidecar.triggers.push(Trigger { prompt, ..once(phrase! { use: switch }, steps) });
        let tried = phrase! { refused: group };
        if sidecar.triggers.iter().all(|it| it.when != tried) {
            sidecar.triggers.push(trigger(tried, vec![phrase! { text: say(Msg("logic-text-locked")) }]));
        }
    })
}

/// The trigger by which a lift goes when somebody steps on it.
pub(crate) fn ride(group: &str) -> Trigger {
    let steps = vec![phrase! { wait: 1 }, phrase! { toggle: group }];
    Trigger {
        conditions: phrase! { not: phrase! { is_moving: group } },
        ..trigger(phrase! { rides: group }, steps)
    }
}

fn is_done(objective: &str) -> Value {
    phrase! { progress: objective, is: "done" }
}

pub(crate) fn is_needed(sidecar: &Sidecar, objective: &str) -> bool {
    named(sidecar, VICTORY).is_some_and(|it| sidecar.triggers[it].when.items().contains(&is_done(objective)))
}

/// Makes an objective one of those that together win the mission, which killing every enemy then does not.
pub(crate) fn set_needed(sidecar: &mut Sidecar, objective: &str, needs: bool) {
    let no_verdict = phrase! { verdict: false };
    if needs == is_needed(sidecar, objective) {
        return;
    } else if sidecar.triggers.iter().all(|it| !it.steps.items().contains(&no_verdict)) && needs {
        at_the_start(sidecar, no_verdict.clone());
    }
    let number = shared(sidecar, VICTORY, once(UNCHOSEN, vec!["win".into()]));
    let is_empty = Address::trigger(number, Part::When).change_list(sidecar, |all| {
        all.retain(|it| *it != is_done(objective));
        all.extend(needs.then(|| is_done(objective)));
        all.is_empty()
    });
    if is_empty {
        sidecar.triggers.remove(number);
        let opening = named(sidecar, OPENING).map(|it| Address::trigger(it, Part::Do));
        opening.inspect(|it| it.change_list(sidecar, |steps| steps.retain(|it| *it != no_verdict)));
    }
}

/// Adds an objective to kill, destroy, take, use or reach what was clicked, and says where its step is.
pub(crate) fn add_objective(document: &mut Document, picked: Picked, locale: Locale) -> Outcome<Address> {
    let (target, class) = match picked {
        Picked::Item(item @ Item::Point(index)) => {
            (names::give(document, item, None)?, Some(Class::of(&document.points()[index])))
        }
        Picked::Item(item) => (names::give(document, item, None)?, None),
        Picked::Ground(at) | Picked::Wall(at, _) => (add_zone(document, at)?, None),
    };
    let (sidecar, target) = (&document.mission().sidecar, target.as_str());
    let (when, text) = match class {
        _ if target == "players" => return Err(names::UNFIT),
        _ if sidecar.zones.contains_key(target) => (phrase! { enter: target }, Msg("logic-text-reach")),
        Some(Class::Prop) => (phrase! { destroyed: target }, Msg("logic-text-destroy")),
        Some(Class::Pickup) => (phrase! { pickup: target, who: "players" }, Msg("logic-text-take")),
        None if matches!(picked, Picked::Item(Item::Block(_))) => {
            (phrase! { use: target }, Msg("logic-text-use"))
        }
        _ => (phrase! { dead: target }, Msg("logic-text-kill")),
    };
    let name = labels::fresh(sidecar, "objective");
    edit(document, |sidecar| {
        at_the_start(sidecar, phrase! { objective: name.as_str(), text: locale.say(text), at: target });
        sidecar.triggers.push(once(when, vec![phrase! { complete: name.as_str() }]));
        set_needed(sidecar, &name, true);
    })?;
    let steps = phrases::steps_of(&document.mission().sidecar, "objective").into_iter();
    let mut own = steps.filter(|(_, step)| entry(step, "objective").as_text() == Some(&name));
    own.next().map(|(at, _)| at).ok_or(names::UNFIT)
}

/// Removes an objective, the steps that speak of it, and the triggers that then have none.
pub(crate) fn remove_objective(sidecar: &mut Sidecar, name: &str) {
    set_needed(sidecar, name, false);
    let is_about = |step: &Value| {
        let word = Word::of_written(step, COMMAND).map(|word| word.name);
        word.is_some_and(|it| {
            ["objective", "complete", "abandon"].contains(&it) && entry(step, it).as_text() == Some(name)
        })
    };
    for number in (0..sidecar.triggers.len()).rev() {
        let trigger = &sidecar.triggers[number];
        let parts = [(Part::Do, &trigger.steps), (Part::Else, &trigger.other_steps)];
        let parts = parts.map(|(part, steps)| steps.items().iter().any(is_about).then_some(part));
        for part in parts.into_iter().flatten() {
            Address::trigger(number, part).change_list(sidecar, |steps| steps.retain(|it| !is_about(it)));
        }
        let Trigger { steps, other_steps, .. } = &sidecar.triggers[number];
        if parts != [None; 2] && steps.items().is_empty() && other_steps.items().is_empty() {
            sidecar.triggers.remove(number);
        }
    }
}

/// Whether a trigger gives just this human a goal, as a hostage gets one.
pub(crate) fn is_hostage(document: &Document, human: usize) -> bool {
    let name = Value::from(names::of(document, Item::Point(human)));
    let steps = phrases::steps_of(&document.mission().sidecar, "goal");
    steps.iter().any(|(_, step)| name != Value::None && *entry(step, "who") == name)
}

/// The humans who are to follow whoever sets off a trigger, as a hostage does once freed.
pub(crate) fn hostages(document: &Document) -> Vec<Item> {
    let steps = phrases::steps_of(&document.mission().sidecar, "goal");
    let follows = |step: &Value| {
        entry(step, "task").as_text() == Some("escort") && entry(step, "at").as_text() == Some("$who")
    };
    let steps = steps.iter().filter(|(_, step)| follows(step));
    steps.flat_map(|(_, step)| names::items(document, entry(step, "who"))).collect()
}

pub(crate) fn has_exit(sidecar: &Sidecar) -> bool {
    sidecar.zones.contains_key(EXIT)
}

/// Stands the zone that hostages have to reach on the ground.
pub(crate) fn put_exit(document: &mut Document, ground: Vec3) -> Outcome {
    put_zone(document, EXIT, ground, EXIT_SIZE)
}

/// Makes a human a hostage, who follows whoever frees them and has to reach the zone `exit` alive.
pub(crate) fn make_hostage(document: &mut Document, human: usize, locale: Locale) -> Outcome {
    let ((own, hostile), ids, humans) =
        (teams(document), Ids::new(document.points()), &document.mission().tables.humans);
    let start = ids.points[ids.player().unwrap_or(human)].position.into();
    let unarmed = || humans.iter().filter(|row| row.weapons.iter().all(|&it| it == oxops_tables::NO_WEAPON));
    let kind = unarmed().find(|row| i32::from(row.id) == ids.role(human).0);
    let kind =
        kind.or_else(|| unarmed().find(|row| row.label.contains("civilian"))).map(|row| i32::from(row.id));
    let name = names::give(document, Item::Point(human), Some("hostage"))?;
    // Among the captors' team, so that they leave the hostage alone.
    wiring::recast(document, &[human], |(old, team)| {
        (kind.unwrap_or(old), if team == own { hostile } else { team })
    })?;
    if !has_exit(&document.mission().sidecar) {
        if labels::givers(&document.mission().sidecar, Label::Zone, EXIT) > 0 {
            return Err(names::TAKEN);
        }
        put_exit(document, start)?;
    }
    let objective = labels::fresh(&document.mission().sidecar, "rescue");
    let (name, objective, say) = (name.as_str(), objective.as_str(), |text| Value::from(locale.say(text)));
    edit(document, |sidecar| {
        at_the_start(sidecar, phrase! { pacify: name });
        at_the_start(
            sidecar,
            phrase! { objective: objective, text: say(Msg("logic-text-find-hostage")), at: name },
        );
        let freed = vec![
            phrase! { set_team: name, team: own },
            // Unlike one who merely follows, a bot finds its way by stairs, doors and lifts.
            phrase! { bot: name },
            phrase! { goal: objective, at: "$who", task: "escort", who: name, radius: ESCORT_RADIUS },
            phrase! { objective: objective, text: say(Msg("logic-text-lead-hostage")), at: EXIT },
        ];
        let is_safe = vec![phrase! { inside: EXIT, who: name }, phrase! { team_of: name, is: own }];
        let prompt = say(Msg("logic-text-free-hostage"));
        sidecar.triggers.extend([
            Trigger { prompt, ..once(phrase! { use: name, who: "players" }, freed) },
            once(is_safe.into(), vec![phrase! { complete: objective }]),
            once(phrase! { death: name }, vec![phrase! { fail: say(Msg("logic-text-hostage-dead")) }]),
        ]);
        set_needed(sidecar, objective, true);
    })
}

/// The place of the trigger that sounds the alarm once an enemy is alerted, which is added if there is none.
pub(crate) fn alarm(document: &mut Document, locale: Locale) -> Outcome<usize> {
    let (team, mut number) = (teams(document).1, 0);
    let steps = vec![phrase! { sound: "alarm" }, phrase! { text: locale.say(Msg("logic-text-alarm")) }];
    edit(document, |sidecar| number = shared(sidecar, ALARM, once(phrase! { alert: team }, steps)))?;
    Ok(number)
}

/// Takes humans off the map, and lets a trigger add them where they stood. Those who `hunt` and have no path set
/// out by themselves. Their markers are then selected.
pub(crate) fn appear_on(document: &mut Document, humans: &[usize], trigger: usize, hunt: bool) -> Outcome {
    let steps = Address::trigger(trigger, Part::Do);
    let first = steps.get(&document.mission().sidecar).items().len();
    for &human in humans {
        let (ids, own) = (Ids::new(document.points()), names::of(document, Item::Point(human)));
        let (it, (kind, team)) = (ids.points[human], ids.role(human));
        let path = ids.follow(human, Link::NEXT_STOP).map(|_| it.b);
        let step = phrase! {
            spawn_human: u32::from(kind as u8),
            at: point(it.position.into()),
            team: team,
            facing: (it.angle != 0.0).then(|| number(it.angle.to_degrees())),
            path: path,
            id: (it.id != NO_ID).then_some(it.id),
            name: own.clone(),
            skill: (hunt && path.is_none()).then_some("regular"),
        };
        edit(document, |sidecar| {
            own.inspect(|name| drop(sidecar.names.remove(name)));
            steps.push(sidecar, step);
        })?;
    }
    wiring::remove(document, humans)?;
    let owner = spots::Owner::Trigger(trigger);
    let is_new =
        |spot: &Spot| spot.at.root == steps.root && matches!(spot.at.keys[0], Key::Item(it) if it >= first);
    let spots =
        spots::of(&document.mission().sidecar, owner).into_iter().enumerate().filter(|it| is_new(&it.1));
    document.selection = spots.map(|(nth, _)| Item::Extra(crate::extras::Extra::Spot(owner, nth))).collect();
    Ok(())
}

/// The kind and team of the one human that a spot's step adds, if that is all that it does.
pub(crate) fn recruit(sidecar: &Sidecar, spot: &Spot) -> Option<(i32, i32)> {
    let step = spot.at.step().filter(|_| spot.word.is_some_and(|it| it.name == "spawn_human"))?.get(sidecar);
    let whole = |key, usual| {
        if *entry(&step, key) == Value::None { Some(usual) } else { entry(&step, key).as_whole() }
    };
    let is_alone = whole("count", 1)? == 1 && members(entry(&step, "at")).len() == 1;
    is_alone.then_some((oxops_formats::pd1::id(whole("spawn_human", 0)?)?, whole("team", 1)? as i32))
}

/// The reverse of [`appear_on`].
pub(crate) fn stand_from_the_start(document: &mut Document, spot: &Spot) -> Outcome {
    let sidecar = &document.mission().sidecar;
    let (role, at) = recruit(sidecar, spot).zip(spot.at.step()).ok_or(names::UNFIT)?;
    let (step, name, yaw) = (at.get(sidecar), spot.name(sidecar), spot.facing(sidecar).to_radians());
    let id = |key| entry(&step, key).as_whole().and_then(oxops_formats::pd1::id);
    edit(document, |sidecar| at.remove(sidecar))?;
    let human = wiring::add_human(document, role, spot.position, yaw)?;
    document.change_point(human, |it| {
        (it.kind, it.b, it.id) = (kind::HUMAN, id("path").unwrap_or(it.b), id("id").unwrap_or(it.id));
    });
    if let Some(name) = name {
        let selector = names::own_selector(document, Item::Point(human))?;
        edit(document, |sidecar| _ = sidecar.names.entry(name).or_insert(selector))?;
    }
    document.select(Item::Point(human));
    Ok(())
}

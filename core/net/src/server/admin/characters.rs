//! Adding and changing humans. What a point can hold goes into the mission's points, and so into a save.

use glam::Vec3;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Command, HumanId};

use super::map::{aimed_at, coordinates};
use super::{Call, Outcome};
use crate::Server;
use crate::edits::{Change, Swap};

const LISTED: usize = 12;
/// The magazines that come with a weapon.
const MAGAZINES: u32 = 3;

pub(super) fn list(server: &mut Server, call: &mut Call) -> Outcome {
    let here = server.body_of(call).map_or(Vec3::ZERO, |human| human.position);
    let mut humans: Vec<_> = server.world().humans().iter().filter(|(_, human)| human.is_alive()).collect();
    humans.sort_by_key(|(_, human)| human.position.distance(here) as u32);
    let lines = humans.iter().take(LISTED).map(|(id, it)| {
        let name = it.player.and_then(|player| server.peers.get(&player)).map_or("", |peer| &peer.name);
        let (slot, at) = (id.slot(), coordinates(it.position));
        format!("{slot:>5}  kind {:<3} team {:<3} hp {:<4} at {at}  {name}\n", it.kind, it.team, it.hp)
    });
    Ok(format!("{}{} alive", lines.collect::<String>(), humans.len()))
}

fn numbered(server: &Server, call: &mut Call) -> Result<HumanId, String> {
    server.require_running()?;
    let slot = call.number()?;
    server.world().humans().id_at(slot).ok_or_else(|| format!("there is no human {slot}; try humans"))
}

/// Puts `point` in place of `old`, as a human of a kind and a team, with a human-info point for those if need be.
fn put(server: &mut Server, old: Option<Point>, point: Point, (human, team): (i8, i8)) -> Result<(), String> {
    let mission = server.mission();
    mission.tables.humans.get(human).ok_or_else(|| format!("there is no kind of human {human}"))?;
    let points = &mission.points.points;
    let info = |id| points.iter().find(|point| point.kind == kind::HUMAN_INFO && point.id == id);
    let ids = || (1..=i8::MAX).rev().chain(i8::MIN..0);
    let fitting = ids().find(|&id| info(id).is_some_and(|info| (info.a, info.b) == (human, team)));
    // An id that nothing names is best, but only human-info points must not share one.
    let unused = || ids().find(|&id| points.iter().all(|point| ![point.id, point.a, point.b].contains(&id)));
    let id =
        fitting.or_else(unused).or_else(|| ids().find(|&id| info(id).is_none())).ok_or("no id is left")?;

    let point = if old.is_some() { Point { a: id, ..point } } else { Point { a: id, b: id, id, ..point } };
    let new_info =
        fitting.is_none().then_some(Point { kind: kind::HUMAN_INFO, a: human, b: team, id, ..point });
    let add = [point].into_iter().chain(new_info).collect();
    server.change(None, Change::Points(Swap { remove: old.into_iter().collect(), add }))
}

pub(super) fn spawn(server: &mut Server, call: &mut Call) -> Outcome {
    server.require_running()?;
    let (human, team) = (call.number()?, call.number()?);
    let (position, yaw) = if call.rest.is_empty() {
        let admin = server.body_of(call)?;
        (aimed_at(server.world().map(), admin).ok_or("aim at the ground, or give X Y Z")?.1, admin.yaw)
    } else {
        (call.vector()?, 0.0)
    };
    call.end()?;
    put(server, None, Point::new(kind::HUMAN, 0, 0, 0).at(position.into(), yaw), (human, team))?;
    Ok(format!("added a character at {}", coordinates(position)))
}

pub(super) fn change(server: &mut Server, call: &mut Call) -> Outcome {
    let (id, what, value) = (numbered(server, call)?, call.word()?, call.number::<i32>()?);
    call.end()?;
    let (slot, human) = (id.slot() as u32, &server.round.game.world.humans()[id]);
    let character = server.round.cast.character_of(id).filter(|_| human.player.is_none());
    let small = || i8::try_from(value).map_err(|_| format!("{value} is out of range"));
    let command = match (what, character) {
        ("team", Some(it)) => put(server, Some(it.point), it.point, (it.kind, small()?)).map(|()| None)?,
        ("kind", Some(it)) => put(server, Some(it.point), it.point, (small()?, it.team)).map(|()| None)?,
        ("team" | "kind", None) => return Err("only the mission's characters can change that".into()),
        ("hp" | "weapon", _) if !human.is_alive() => return Err(format!("human {slot} is dead")),
        ("hp", _) if value < 0 => return Err(format!("{value} is out of range")),
        ("hp", _) => Some(Command::SetHp { human: slot, hp: value }),
        ("weapon", _) => {
            let row = server
                .mission()
                .tables
                .weapons
                .get(value)
                .ok_or_else(|| format!("there is no weapon {value}"))?;
            let rounds = MAGAZINES * row.magazine.unsigned_abs();
            Some(Command::GiveWeapon { human: slot, slot: human.arms.selected, kind: row.id, rounds })
        }
        _ => return Err(call.misuse()),
    };
    server.round.game.inputs.commands.extend(command);
    Ok(format!("human {slot} now has {what} {value}"))
}

pub(super) fn place(server: &mut Server, call: &mut Call) -> Outcome {
    let (id, position) = (numbered(server, call)?, call.vector()?);
    call.end()?;
    if let Some(it) =
        server.round.cast.character_of(id).filter(|_| server.world().humans()[id].player.is_none())
    {
        let moved = Point { position: position.into(), ..it.point };
        server.change(None, Change::Points(Swap { remove: vec![it.point], add: vec![moved] }))?;
    }
    server.round.game.inputs.commands.push(Command::Place { human: id.slot() as u32, position });
    Ok(format!("moved human {}", id.slot()))
}

pub(super) fn remove(server: &mut Server, call: &mut Call) -> Outcome {
    let id = numbered(server, call)?;
    call.end()?;
    match server.round.cast.character_of(id) {
        _ if server.world().humans()[id].player.is_some() => return Err("that is a player; try kick".into()),
        Some(it) => server.change(None, Change::Points(Swap { remove: vec![it.point], add: Vec::new() }))?,
        None => server.round.game.inputs.commands.push(Command::DeleteHuman(id.slot() as u32)),
    }
    Ok(format!("removed human {}", id.slot()))
}

//! Adding and changing humans. What a point can hold goes into the mission's points, and so into a save.

use glam::Vec3;
use oxops_console::{Argument, Misuse, Permission, Words};
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Command, HumanId};

use super::map::{Vector, aimed_at, coordinates};
use super::{Admin, Commands, Outcome};
use crate::Server;
use crate::edits::{Change, Swap};

const LISTED: usize = 12;
/// The magazines that come with a weapon.
const MAGAZINES: u32 = 3;

/// After the common commands, since `delhuman` here takes the point away too.
pub(super) fn add(commands: &mut Commands) {
    use Permission::Admin;
    commands.add(Admin, "humans", "lists the humans nearest to you", list);
    commands.add(Admin, "spawn KIND TEAM [X Y Z]", "adds a character, there or where you aim", spawn);
    let about = "changes a character's team or kind, or a human's hit points or weapon for this life";
    commands.add(Admin, "human N hp|weapon|team|kind VALUE", about, change);
    commands.add(Admin, "movehuman N X Y Z", "moves a human", place);
    commands.add(Admin, "delhuman N", "removes human N", remove);
}

fn list(admin: &mut Admin, (): ()) -> String {
    let (server, here) = (&*admin.server, admin.body().map_or(Vec3::ZERO, |human| human.position));
    let mut humans: Vec<_> = server.world().humans().iter().filter(|(_, human)| human.is_alive()).collect();
    humans.sort_by_key(|(_, human)| human.position.distance(here) as u32);
    let lines = humans.iter().take(LISTED).map(|(id, it)| {
        let name = it.player.and_then(|player| server.peers.get(&player)).map_or("", |peer| &peer.name);
        let (slot, at) = (id.slot(), coordinates(it.position));
        format!("{slot:>5}  kind {:<3} team {:<3} hp {:<4} at {at}  {name}\n", it.kind, it.team, it.hp)
    });
    format!("{}{} alive", lines.collect::<String>(), humans.len())
}

/// A human, by its slot, in a round that is still open to changes.
struct Numbered(HumanId);

impl Argument<Admin<'_>> for Numbered {
    fn read(words: &mut Words, admin: &Admin) -> Result<Self, Misuse> {
        admin.server.require_running().map_err(Misuse::Unknown)?;
        let slot = usize::read(words, admin)?;
        let unknown = || Misuse::Unknown(format!("there is no human {slot}; try humans"));
        admin.server.world().humans().id_at(slot).map(Self).ok_or_else(unknown)
    }
}

#[derive(Clone, Copy)]
enum Field {
    Hp,
    Weapon,
    Team,
    Kind,
}

impl Field {
    const ALL: [(&str, Self); 4] =
        [("hp", Self::Hp), ("weapon", Self::Weapon), ("team", Self::Team), ("kind", Self::Kind)];
}

impl<S> Argument<S> for Field {
    fn read(words: &mut Words, _: &S) -> Result<Self, Misuse> {
        words.choice(&Self::ALL)
    }
}

/// Puts `point` in place of `old`, as a human of a kind and a team, with a human-info point for those if need be.
fn put(server: &mut Server, old: Option<Point>, point: Point, (human, team): (i8, i8)) -> Result<(), String> {
    let mission = server.mission();
    mission.tables.humans.get(human).ok_or_else(|| format!("there is no kind of human {human}"))?;
    let points = &mission.points.points;
    let role = |id| server.rotation[server.playing].roles.get(&id).copied();
    let ids = || (1..=127).rev().chain(-128..0);
    let fitting = ids().find(|&id| role(id) == Some((human, team)));
    // An id that nothing names is best, but only human-info points must not share one.
    let unused = || ids().find(|&id| points.iter().all(|point| ![point.id, point.a, point.b].contains(&id)));
    let id =
        fitting.or_else(unused).or_else(|| ids().find(|&id| role(id).is_none())).ok_or("no id is left")?;

    let point = if old.is_some() { Point { a: id, ..point } } else { Point { a: id, b: id, id, ..point } };
    let new_info = fitting.is_none().then_some(Point {
        kind: kind::HUMAN_INFO,
        a: human.into(),
        b: team.into(),
        id,
        ..point
    });
    let add = [point].into_iter().chain(new_info).collect();
    server.change(None, Change::Points(Swap { remove: old.into_iter().collect(), add }))
}

fn spawn(admin: &mut Admin, (human, team, place): (i8, i8, Option<Vector>)) -> Outcome {
    admin.server.require_running()?;
    let (position, yaw) = match place {
        Some(Vector(position)) => (position, 0.0),
        None => {
            let (map, body) = (admin.server.world().map(), admin.body()?);
            (aimed_at(map, body).ok_or("aim at the ground, or give X Y Z")?.1, body.yaw)
        }
    };
    put(admin.server, None, Point::new(kind::HUMAN, 0, 0, 0).at(position.into(), yaw), (human, team))?;
    Ok(format!("added a character at {}", coordinates(position)))
}

fn change(Admin { server, .. }: &mut Admin, (Numbered(id), what, value): (Numbered, Field, i32)) -> Outcome {
    let (slot, human) = (id.slot() as u32, &server.round.game.world.humans()[id]);
    let character = server.round.cast.character_of(id).filter(|_| human.player.is_none());
    let small = || i8::try_from(value).map_err(|_| format!("{value} is out of range"));
    let command = match (what, character) {
        (Field::Team, Some(it)) => {
            put(server, Some(it.point), it.point, (it.kind, small()?)).map(|()| None)?
        }
        (Field::Kind, Some(it)) => {
            put(server, Some(it.point), it.point, (small()?, it.team)).map(|()| None)?
        }
        (Field::Team | Field::Kind, None) => {
            return Err("only the mission's characters can change that".into());
        }
        (Field::Hp | Field::Weapon, _) if !human.is_alive() => return Err(format!("human {slot} is dead")),
        (Field::Hp, _) if value < 0 => return Err(format!("{value} is out of range")),
        (Field::Hp, _) => Some(Command::SetHp { human: slot, hp: value }),
        (Field::Weapon, _) => {
            let row = server
                .mission()
                .tables
                .weapons
                .get(value)
                .ok_or_else(|| format!("there is no weapon {value}"))?;
            let rounds = MAGAZINES * row.magazine.unsigned_abs();
            Some(Command::GiveWeapon { human: slot, slot: human.arms.selected, kind: row.id, rounds })
        }
    };
    server.round.game.inputs.commands.extend(command);
    Ok(format!("human {slot} now has {} {value}", Field::ALL[what as usize].0))
}

fn place(Admin { server, .. }: &mut Admin, (Numbered(id), Vector(position)): (Numbered, Vector)) -> Outcome {
    if let Some(it) =
        server.round.cast.character_of(id).filter(|_| server.world().humans()[id].player.is_none())
    {
        let moved = Point { position: position.into(), ..it.point };
        server.change(None, Change::Points(Swap { remove: vec![it.point], add: vec![moved] }))?;
    }
    server.round.game.inputs.commands.push(Command::Place { human: id.slot() as u32, position });
    Ok(format!("moved human {}", id.slot()))
}

fn remove(Admin { server, .. }: &mut Admin, Numbered(id): Numbered) -> Outcome {
    match server.round.cast.character_of(id) {
        _ if server.world().humans()[id].player.is_some() => return Err("that is a player; try kick".into()),
        Some(it) => server.change(None, Change::Points(Swap { remove: vec![it.point], add: Vec::new() }))?,
        None => server.round.game.inputs.commands.push(Command::DeleteHuman(id.slot() as u32)),
    }
    Ok(format!("removed human {}", id.slot()))
}

//! Running a server: its clients, its missions and its tables.

use std::net::IpAddr;

use oxops_console::{Argument, Misuse, Permission, Rest, Word, Words};
use oxops_sim::PlayerId;

use super::{Admin, Commands, Outcome};
use crate::edits::Change;
use crate::lobby::MAX_ROTATION;
use crate::server::bans::Ban;
use crate::text::{CHAT_LENGTH, one_line};
use crate::{DisconnectReason, Server};

pub(super) fn add(commands: &mut Commands) {
    use Permission::Admin;
    commands.add(Admin, "players", "lists the clients", |admin, ()| players(admin.server));
    commands.add(Admin, "say TEXT", "writes to everybody", |admin, Rest(text)| {
        admin.server.chat(None, &text);
        "said"
    });
    commands.add(Admin, "kick PLAYER [REASON]", "throws a client out, by name or number", kick);
    commands.add(
        Admin,
        "ban PLAYER",
        "throws a client out, and refuses its key or its address for good",
        ban,
    );
    commands.add(Admin, "unban BANNED", "lets somebody in again, by name, address or key", unban);
    commands.add(Admin, "bans", "lists those who are banned", |admin, ()| bans(admin.server));
    commands.add(Admin, "start", "begins the round that waits in the lobby", |admin, ()| {
        if std::mem::take(&mut admin.server.gathering.is_open) {
            "started"
        } else {
            "the round has begun already"
        }
    });
    commands.add(Admin, "lobby", "ends the round, and gathers everybody in the lobby", |admin, ()| {
        let place = admin.server.playing;
        start(admin.server, place).inspect(|_| admin.server.gathering.is_open = true)
    });
    commands.add(Admin, "mission NAME", "plays another mission", mission);
    commands.add(Admin, "rotation", "lists the missions that are played in turn", |admin, ()| {
        rotation(admin.server)
    });
    commands.add(Admin, "queue NAME", "adds a mission to the rotation", queue);
    commands.add(Admin, "unqueue NAME", "takes one out of it", unqueue);
    commands.add(Admin, "restart", "starts this mission again, with its edits", |admin, ()| {
        let place = admin.server.playing;
        start(admin.server, place)
    });
    commands.add(Admin, "next", "goes on in the rotation, or in the campaign", |admin, ()| {
        admin.server.place_of_next().and_then(|place| start(admin.server, place))
    });
    commands.add(
        Admin,
        "table TABLE ID FIELD VALUE",
        "changes a value, as in: table weapon 1 damage 50",
        table,
    );
}

fn players(server: &Server) -> String {
    let lines = server.peers.iter().map(|(player, peer)| {
        let state = if peer.connection.is_some() {
            format!("{} ms", peer.round_trip.as_millis())
        } else {
            "silent".into()
        };
        format!("{:>4}  {:<24} {:<24} {state}\n", player.0, peer.name, peer.origin())
    });
    format!("{}{} connected", lines.collect::<String>(), server.clients())
}

/// A client, by name or number.
struct Player(PlayerId);

/// A number always means a number, so that nobody can hide behind another's by taking it for a name. Names
/// can have spaces, so the longest that fits is meant.
impl Argument<Admin<'_>> for Player {
    fn read(words: &mut Words, admin: &Admin) -> Result<Self, Misuse> {
        let (peers, line) = (&admin.server.peers, words.peek());
        words.offer(|| peers.values().map(|peer| &peer.name));
        let word = line.split_whitespace().next().ok_or(Misuse::Shape)?;
        let is_meant = |name: &str| {
            line.split_at_checked(name.len()).is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(name) && rest.chars().next().is_none_or(char::is_whitespace)
            })
        };
        let found = match word.parse().map(PlayerId) {
            Ok(player) => peers.contains_key(&player).then_some((player, word.len())),
            Err(_) => {
                let named = peers.iter().filter(|(_, peer)| is_meant(&peer.name));
                named.map(|(&player, peer)| (player, peer.name.len())).max_by_key(|&(_, length)| length)
            }
        };
        let unknown = || Misuse::Unknown(format!("there is no player `{word}`; try players"));
        let (player, length) = found.ok_or_else(unknown)?;
        words.take(length);
        Ok(Self(player))
    }
}

/// The name, the address or the key of somebody who is banned.
struct Banned(String);

impl Argument<Admin<'_>> for Banned {
    fn read(words: &mut Words, admin: &Admin) -> Result<Self, Misuse> {
        let (stored, set) = (admin.server.bans.all(), &admin.server.options.banned);
        words.offer(|| {
            stored.iter().flat_map(|ban| [ban.label(), ban.target()]).chain(set.iter().map(IpAddr::to_string))
        });
        let text = words.rest()?;
        Ok(Self(text.parse().map_or(text.to_owned(), |address: IpAddr| address.to_canonical().to_string())))
    }
}

struct MissionName(String);

impl Argument<Admin<'_>> for MissionName {
    fn read(words: &mut Words, admin: &Admin) -> Result<Self, Misuse> {
        words.offer(|| {
            let listed = admin.server.library.missions().into_iter().map(|entry| entry.name);
            admin.server.rotation.iter().map(|edition| edition.label.name.clone()).chain(listed)
        });
        words.rest().map(|name| Self(name.to_owned()))
    }
}

fn kick(admin: &mut Admin, (Player(player), reason): (Player, Option<Rest>)) -> &'static str {
    let reason = reason.map(|Rest(text)| one_line(&text, CHAT_LENGTH)).unwrap_or_default();
    admin.server.dismiss(player, &DisconnectReason::Kicked(reason));
    "kicked"
}

fn ban(Admin { server, .. }: &mut Admin, Player(player): Player) -> Outcome {
    let peer = &server.peers[&player];
    if server.host == Some(peer.identity) {
        return Err("the host cannot be banned".into());
    }
    let ban = Ban::new(&peer.name, peer.address, peer.key);
    let kept = server.bans.change(|all| all.extend((!all.contains(&ban)).then(|| ban.clone())));
    server.dismiss(player, &DisconnectReason::Banned);
    match kept {
        Ok(()) => Ok(format!("{} is banned; `unban {}` lifts that", ban.target(), ban.name)),
        Err(error) => {
            tracing::error!("{error}");
            Err(format!("{} is banned only until the server stops: {error}", ban.target()))
        }
    }
}

fn unban(Admin { server, .. }: &mut Admin, Banned(who): Banned) -> Outcome {
    let set = server.options.banned.extract_if(.., |banned| banned.to_canonical().to_string() == who).count();
    // An address or a key goes first, so that nobody is let in for having taken another's for a name.
    let is_target = set > 0 || server.bans.all().iter().any(|ban| ban.target().eq_ignore_ascii_case(&who));
    let is_meant = |ban: &Ban| if is_target { ban.target() } else { ban.label() }.eq_ignore_ascii_case(&who);
    if server.bans.all().iter().any(is_meant) {
        let kept = server.bans.change(|all| all.retain(|ban| !is_meant(ban)));
        kept.map_err(|error| format!("{who} may join again only until the server stops: {error}"))?;
    } else if set == 0 {
        return Err(format!("{who} is not banned; try bans"));
    }
    Ok(format!("{who} may join again"))
}

fn bans(server: &Server) -> String {
    let stored = server.bans.all().iter().map(|ban| {
        format!("{:<24} {}\n", one_line(&ban.name, CHAT_LENGTH), one_line(&ban.target(), CHAT_LENGTH))
    });
    let set = server.options.banned.iter().map(|address| format!("{:<24} {address}\n", "(server.banned)"));
    format!(
        "{}{} banned",
        stored.chain(set).collect::<String>(),
        server.bans.all().len() + server.options.banned.len()
    )
}

/// The place of a mission, which is loaded and put at `new_place` if need be. It takes only names from the rotation
/// or the mission list: a path would let an admin read the server's disk.
fn find(server: &mut Server, name: &str, new_place: usize) -> Result<usize, String> {
    // Of namesakes, one that has been edited is meant, or else the one that is called so in the list.
    let named = server.rotation.iter().enumerate().filter(|(_, edition)| edition.mission.answers_to(name));
    let best = named.min_by_key(|(_, edition)| {
        (edition.changes.is_empty(), edition.label.name.to_lowercase() != name.to_lowercase())
    });
    if let Some((place, _)) = best {
        return Ok(place);
    }
    server.library.refresh();
    let by_id = server.library.missions().into_iter().find(|entry| entry.id.eq_ignore_ascii_case(name));
    let listed = by_id.or_else(|| server.library.named(name).into_iter().next());
    let listed =
        listed.ok_or_else(|| format!("there is no mission `{name}`; `oxops missions` lists them"))?;
    server.place_of(&listed.id, new_place)
}

fn mission(Admin { server, .. }: &mut Admin, MissionName(name): MissionName) -> Outcome {
    let (known, before, joins) = (server.rotation.len(), server.playing, server.takes_newcomers());
    let place = find(server, &name, before + 1)?;
    if server.rotation.len() == known {
        return start(server, place);
    }
    let reply = start(server, place).inspect_err(|_| _ = server.rotation.remove(place))?;
    if joins {
        let is_first = server.queued().next().is_none();
        server.rotation[before].is_queued |= is_first;
        server.rotation[place].is_queued = true;
    }
    Ok(reply)
}

fn rotation(server: &Server) -> String {
    let lines: String = server.queued().map(|name| format!("{name}\n")).collect();
    format!("{lines}next: {}", server.name_of_next())
}

/// The mission that is being played begins a new rotation, and the others join it at its end.
fn queue(Admin { server, .. }: &mut Admin, MissionName(name): MissionName) -> Outcome {
    if server.queued().count() >= MAX_ROTATION {
        return Err(format!("a rotation has at most {MAX_ROTATION} missions"));
    }
    let place = find(server, &name, server.rotation.len())?;
    server.enqueue(place);
    Ok(rotation(server))
}

fn unqueue(Admin { server, .. }: &mut Admin, MissionName(name): MissionName) -> Outcome {
    let mut queued = server.rotation.iter_mut().filter(|edition| edition.is_queued);
    let edition = queued.find(|edition| edition.mission.answers_to(&name));
    edition.ok_or_else(|| format!("`{name}` is not in the rotation"))?.is_queued = false;
    Ok(rotation(server))
}

fn start(server: &mut Server, place: usize) -> Outcome {
    server.start_round(place).map_err(|error| error.to_string())?;
    Ok(format!("playing {}", server.rotation[place].label.name))
}

fn table(Admin { server, .. }: &mut Admin, arguments: (Word, u8, Word, Rest)) -> Outcome {
    let (Word(table), id, Word(field), Rest(text)) = arguments;
    let value = text.parse().unwrap_or_else(|_| toml::Value::from(text.as_str()));
    let row = toml::Table::from_iter([("id".to_owned(), id.into()), (field.clone(), value)]);
    let rows = toml::Table::from_iter([(table.clone(), vec![row].into())]);
    server.change(None, Change::Tables(rows.to_string()))?;
    Ok(format!("{table} {id} now has {field} = {text}"))
}

//! Running a server: its clients, its missions and its tables.

use std::net::IpAddr;
use std::sync::Arc;

use oxops_console::{Argument, Misuse, Permission, Rest, Word, Words};
use oxops_sim::PlayerId;

use super::{Admin, Commands, Outcome};
use crate::edits::Change;
use crate::server::edition::Edition;
use crate::wire::message::{CHAT_LENGTH, one_line};
use crate::{DisconnectReason, Server};

pub(super) fn add(commands: &mut Commands) {
    use Permission::Admin;
    commands.add(Admin, "players", "lists the clients", |admin, ()| players(admin.server));
    commands.add(Admin, "say TEXT", "writes to everybody", |admin, Rest(text)| {
        admin.server.chat(None, &text);
        "said"
    });
    commands.add(Admin, "kick PLAYER [REASON]", "throws a client out, by name or number", kick);
    commands.add(Admin, "ban PLAYER", "throws a client out, and refuses its address", ban);
    commands.add(Admin, "unban ADDRESS", "lets an address in again", unban);
    commands.add(Admin, "mission NAME", "plays another mission", mission);
    commands.add(Admin, "restart", "starts this mission again, with its edits", |admin, ()| {
        let place = admin.server.playing;
        start(admin.server, place)
    });
    commands.add(Admin, "next", "goes on in the rotation", |admin, ()| {
        let place = (admin.server.playing + 1) % admin.server.rotation.len();
        start(admin.server, place)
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
        format!("{:>4}  {:<24} {:<24} {state}\n", player.0, peer.name, peer.address.to_string())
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

struct Address(IpAddr);

impl Argument<Admin<'_>> for Address {
    fn read(words: &mut Words, admin: &Admin) -> Result<Self, Misuse> {
        words.offer(|| admin.server.options.banned.iter().map(IpAddr::to_string));
        words.word()?.parse().map(|address: IpAddr| Self(address.to_canonical())).map_err(|_| Misuse::Shape)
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

fn ban(Admin { server, .. }: &mut Admin, Player(player): Player) -> String {
    let address = server.peers[&player].address.ip().to_canonical();
    server.options.banned.push(address);
    server.dismiss(player, &DisconnectReason::Banned);
    format!("{address} is banned until the server stops; server.banned keeps it out for good")
}

fn unban(Admin { server, .. }: &mut Admin, Address(address): Address) -> Outcome {
    let lifted = server.options.banned.extract_if(.., |banned| banned.to_canonical() == address).count();
    if lifted > 0 { Ok(format!("{address} may join again")) } else { Err(format!("{address} is not banned")) }
}

/// Takes only names from the rotation or the mission list. A path would let an admin read the server's disk.
fn mission(Admin { server, .. }: &mut Admin, MissionName(name): MissionName) -> Outcome {
    let name = name.as_str();
    // Of namesakes, one that has been edited is meant, or else the one that is called so in the list.
    let named = server.rotation.iter().enumerate().filter(|(_, edition)| edition.mission.answers_to(name));
    let best = named.min_by_key(|(_, edition)| {
        (edition.changes.is_empty(), edition.label.name.to_lowercase() != name.to_lowercase())
    });
    if let Some((place, _)) = best {
        return start(server, place);
    }
    server.library.refresh();
    let by_id = server.library.missions().into_iter().find(|entry| entry.id.eq_ignore_ascii_case(name));
    let listed = by_id.or_else(|| server.library.named(name).into_iter().next());
    let listed =
        listed.ok_or_else(|| format!("there is no mission `{name}`; `oxops missions` lists them"))?;
    if let Some(place) = server.rotation.iter().position(|edition| edition.mission.id == listed.id) {
        return start(server, place);
    }
    let mission = server.library.load(&listed.id).map_err(|error| error.to_string())?;
    let place = server.playing + 1;
    server.rotation.insert(place, Edition::new(Arc::new(mission)));
    start(server, place).inspect_err(|_| _ = server.rotation.remove(place))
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

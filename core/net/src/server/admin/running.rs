//! Running a server: its clients, its missions and its tables.

use std::net::IpAddr;
use std::sync::Arc;

use oxops_sim::PlayerId;

use super::{Call, Outcome};
use crate::edits::Change;
use crate::server::edition::Edition;
use crate::wire::message::{CHAT_LENGTH, one_line};
use crate::{Closure, Server};

pub(super) fn players(server: &mut Server, _: &mut Call) -> Outcome {
    let lines = server.peers.iter().map(|(player, peer)| {
        let state =
            if peer.line.is_some() { format!("{} ms", peer.round_trip.as_millis()) } else { "silent".into() };
        format!("{:>4}  {:<24} {:<24} {state}\n", player.0, peer.name, peer.address.to_string())
    });
    Ok(format!("{}{} connected", lines.collect::<String>(), server.clients()))
}

pub(super) fn say(server: &mut Server, call: &mut Call) -> Outcome {
    server.chat(None, Some(call.rest).filter(|text| !text.is_empty()).ok_or_else(|| call.misuse())?);
    Ok("said".into())
}

/// A number always means a number, so that nobody can hide behind another's by taking it for a name. Names
/// can have spaces, so the longest that fits is meant.
fn client(server: &Server, call: &mut Call) -> Result<PlayerId, String> {
    let (line, word) = (call.rest, call.word()?);
    let after = |name: &str| {
        let (start, rest) = line.split_at_checked(name.len())?;
        let is_whole = rest.chars().next().is_none_or(char::is_whitespace);
        (is_whole && start.eq_ignore_ascii_case(name)).then(|| rest.trim_start())
    };
    let found = match word.parse().map(PlayerId) {
        Ok(player) => server.peers.contains_key(&player).then_some((player, call.rest)),
        Err(_) => {
            let named = server.peers.iter().filter_map(|(&player, peer)| Some((player, after(&peer.name)?)));
            named.min_by_key(|(_, rest)| rest.len())
        }
    };
    let (player, rest) = found.ok_or_else(|| format!("there is no player `{word}`; try players"))?;
    call.rest = rest;
    Ok(player)
}

pub(super) fn kick(server: &mut Server, call: &mut Call) -> Outcome {
    let player = client(server, call)?;
    server.dismiss(player, &Closure::Kicked(one_line(call.rest, CHAT_LENGTH)));
    Ok("kicked".into())
}

pub(super) fn ban(server: &mut Server, call: &mut Call) -> Outcome {
    let player = client(server, call)?;
    call.end()?;
    let address = server.peers[&player].address.ip().to_canonical();
    server.options.banned.push(address);
    server.dismiss(player, &Closure::Banned);
    Ok(format!("{address} is banned until the server stops; server.banned keeps it out for good"))
}

pub(super) fn unban(server: &mut Server, call: &mut Call) -> Outcome {
    let address = call.word()?.parse::<IpAddr>().map_err(|_| call.misuse())?.to_canonical();
    let lifted = server.options.banned.extract_if(.., |banned| banned.to_canonical() == address).count();
    if lifted > 0 { Ok(format!("{address} may join again")) } else { Err(format!("{address} is not banned")) }
}

/// Takes only names from the rotation or the mission list. A path would let an admin read the server's disk.
pub(super) fn mission(server: &mut Server, call: &mut Call) -> Outcome {
    let name = Some(call.rest).filter(|name| !name.is_empty()).ok_or_else(|| call.misuse())?;
    let is_named = |edition: &Edition| {
        edition.label.name.to_lowercase() == name.to_lowercase() || edition.mission.id == name
    };
    if let Some(place) = server.rotation.iter().position(is_named) {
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

pub(super) fn restart(server: &mut Server, call: &mut Call) -> Outcome {
    call.end()?;
    start(server, server.playing)
}

pub(super) fn next(server: &mut Server, call: &mut Call) -> Outcome {
    call.end()?;
    start(server, (server.playing + 1) % server.rotation.len())
}

pub(super) fn table(server: &mut Server, call: &mut Call) -> Outcome {
    let (table, id, field) = (call.word()?, call.number::<u8>()?, call.word()?);
    let text = Some(call.rest).filter(|text| !text.is_empty()).ok_or_else(|| call.misuse())?;
    let value = text.parse().unwrap_or_else(|_| toml::Value::from(text));
    let row = toml::Table::from_iter([("id".to_owned(), id.into()), (field.to_owned(), value)]);
    let rows = toml::Table::from_iter([(table.to_owned(), vec![row].into())]);
    server.change(None, Change::Tables(rows.to_string()))?;
    Ok(format!("{table} {id} now has {field} = {text}"))
}

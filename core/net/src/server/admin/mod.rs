//! The admin's commands, which change the running game.

mod characters;
mod map;
mod running;
mod saving;

use std::str::FromStr;

use glam::Vec3;
use oxops_sim::rules::Character;
use oxops_sim::{Human, PlayerId};

pub use self::saving::SaveError;
use super::{Server, concerns};
use crate::bundle::sidecar_bytes;
use crate::edits::{Change, Edit, within_reach};
use crate::wire::message::Notice;

/// What to tell the admin, either way.
type Outcome = Result<String, String>;

/// A command being carried out: who gave it, and the words that are left of it.
struct Call<'a> {
    admin: Option<PlayerId>,
    rest: &'a str,
    usage: &'static str,
}

impl<'a> Call<'a> {
    fn misuse(&self) -> String {
        format!("expected: {}", self.usage)
    }

    fn word(&mut self) -> Result<&'a str, String> {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        Some(word).filter(|word| !word.is_empty()).ok_or_else(|| self.misuse())
    }

    fn number<T: FromStr>(&mut self) -> Result<T, String> {
        let word = self.word()?;
        word.parse().map_err(|_| format!("`{word}` is not a number that fits here; {}", self.misuse()))
    }

    fn number_or<T: FromStr>(&mut self, default: T) -> Result<T, String> {
        if self.rest.is_empty() { Ok(default) } else { self.number() }
    }

    fn vector(&mut self) -> Result<Vec3, String> {
        let numbers = [self.number()?, self.number()?, self.number()?];
        within_reach(&numbers).map(|()| numbers.into()).map_err(|error| format!("{error}; {}", self.misuse()))
    }

    /// Refuses a command with words left over, before it has done anything.
    fn end(&self) -> Result<(), String> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.misuse()) }
    }
}

/// How a command is typed, what it does, and the function that does it.
type Entry = (&'static str, &'static str, fn(&mut Server, &mut Call) -> Outcome);

const COMMANDS: &[Entry] = &[
    ("help", "list the commands", |_, _| Ok(help())),
    ("players", "list the clients", running::players),
    ("say TEXT", "write to everybody", running::say),
    ("kick PLAYER [REASON]", "throw a client out, by name or number", running::kick),
    ("ban PLAYER", "throw out and refuse a client's address", running::ban),
    ("unban ADDRESS", "let an address in again", running::unban),
    ("mission NAME", "play another mission", running::mission),
    ("restart", "start this mission again, with its edits", running::restart),
    ("next", "go on in the rotation", running::next),
    ("save NAME", "write the mission, with its edits, as an add-on", saving::save),
    ("table TABLE ID FIELD VALUE", "change a value, as in: table weapon 1 damage 50", running::table),
    ("look", "tell where you are, and which block you aim at", map::look),
    ("wall [DISTANCE]", "put a wall in front of you", map::wall),
    ("addblock X Y Z X Y Z [TEXTURE]", "add a box between two corners", map::add),
    ("moveblock N DX DY DZ", "move a block", map::shift),
    ("delblock N", "remove a block", map::remove),
    ("humans", "list the humans nearest to you", characters::list),
    ("spawn KIND TEAM [X Y Z]", "add a character, there or where you aim", characters::spawn),
    ("human N hp|weapon|team|kind VALUE", "change a human", characters::change),
    ("movehuman N X Y Z", "move a human", characters::place),
    ("delhuman N", "remove a character", characters::remove),
];

fn name_of(usage: &str) -> &str {
    usage.split(' ').next().unwrap_or(usage)
}

fn help() -> String {
    COMMANDS.iter().map(|(usage, about, _)| format!("{usage:<36}{about}")).collect::<Vec<_>>().join("\n")
}

impl Server {
    /// The first words of the admin's commands.
    pub fn command_names() -> impl Iterator<Item = &'static str> {
        COMMANDS.iter().map(|(usage, ..)| name_of(usage))
    }

    /// Runs an admin's command for whoever runs the server, and gives the answer. `help` lists them.
    pub fn command(&mut self, line: &str) -> String {
        self.run_command(None, line)
    }

    pub(super) fn run_command(&mut self, admin: Option<PlayerId>, line: &str) -> String {
        let mut call = Call { admin, rest: line.trim(), usage: "a command; try help" };
        let outcome = call.word().and_then(|name| {
            let entry = COMMANDS.iter().find(|(usage, ..)| name_of(usage).eq_ignore_ascii_case(name));
            let &(usage, _, run) = entry.ok_or_else(|| format!("there is no command `{name}`; try help"))?;
            run(self, &mut Call { usage, ..call })
        });
        outcome.unwrap_or_else(|problem| problem)
    }

    fn body_of(&self, call: &Call) -> Result<&Human, String> {
        let human = call.admin.and_then(|admin| self.round.game.world.player_human(admin));
        human.ok_or_else(|| "that goes by where you stand, and you have no human".into())
    }

    /// The world takes no commands once it is decided.
    fn require_running(&self) -> Result<(), String> {
        self.round
            .game
            .world
            .ended_at()
            .map_or(Ok(()), |_| Err("the round is over; wait for the next".into()))
    }

    /// Makes an editor's changes. `author` has made them in its own copy already.
    pub(super) fn edit(&mut self, author: Option<PlayerId>, edit: Edit) -> Result<(), String> {
        edit.resolve(self.mission()).into_iter().try_for_each(|change| self.change(author, change))
    }

    /// Changes the mission and the running world, and tells everybody.
    fn change(&mut self, author: Option<PlayerId>, change: Change) -> Result<(), String> {
        let edition = &mut self.rotation[self.playing];
        let trial = || {
            let mut trial = oxops_content::Mission::clone(&edition.mission);
            change.apply(&mut trial).map(|()| trial).map_err(|error| error.to_string())
        };
        if let Change::Tables(_) = change {
            sidecar_bytes(&trial()?).map_err(|error| format!("that could not be saved: {error}"))?;
        }
        if let Change::Points(_) = change {
            let wanted = Character::all(&trial()?.points.points);
            if wanted.is_empty() {
                return Err("a mission needs a human for the players to start as".into());
            }
            self.round.cast.follow(wanted, &self.round.game.world, &mut self.round.game.inputs.commands);
        }
        edition.apply(&change).map_err(|error| error.to_string())?;
        self.round.game.inputs.commands.extend(change.command());
        for (&player, peer) in self.peers.iter_mut().filter(|(_, peer)| concerns(&change, peer.role)) {
            peer.tell(&Notice::Change { change: change.clone(), is_own: Some(player) == author });
        }
        Ok(())
    }
}

//! The server's console: the common commands, and those that need its clients or its missions.

mod characters;
mod map;
mod running;
mod saving;
mod settings;

use oxops_console::{Confirmation, Listing, Permission, Registry, Reply, Shell, Summary};
use oxops_content::Mission;
use oxops_sim::rules::Character;
use oxops_sim::{Command, Human, PlayerId, World};

pub use self::saving::SaveError;
use super::{Server, concerns};
use crate::bundle::sidecar_bytes;
use crate::edits::{Change, Edit, swap_points};
use crate::wire::message::Notice;

/// What to tell the admin, either way.
type Outcome = Result<String, String>;

/// The server, and who is giving it a command: a client, or else whoever runs it.
struct Admin<'a> {
    server: &'a mut Server,
    player: Option<PlayerId>,
}

type Commands<'a> = Registry<'a, Admin<'a>>;

impl Shell for Admin<'_> {
    fn world(&self) -> &World {
        self.server.world()
    }

    fn mission(&self) -> &Mission {
        self.server.mission()
    }

    fn player(&self) -> Option<PlayerId> {
        self.player
    }
}

impl<'a> Admin<'a> {
    fn permission(&self) -> Permission {
        let Some(player) = self.player else { return Permission::Owner };
        match self.server.peers.get(&player) {
            Some(peer) if self.server.host == Some(peer.identity) => Permission::Owner,
            Some(peer) if peer.is_admin => Permission::Admin,
            _ => Permission::Anyone,
        }
    }

    fn commands(&self) -> Commands<'a> {
        let mut commands = built_in(self.permission());
        if let Some(plugins) = &self.server.options.plugin_commands {
            oxops_console::add_plugins(&mut commands, plugins);
        }
        commands
    }

    fn body(&self) -> Result<&Human, String> {
        let human = self.player.and_then(|admin| self.world().player_human(admin));
        human.ok_or_else(|| "that goes by where you stand, and you have no human".into())
    }
}

fn built_in<'a>(caller: Permission) -> Commands<'a> {
    let mut commands = Registry::new(caller, Listing::Lines);
    running::add(&mut commands);
    saving::add(&mut commands);
    map::add(&mut commands);
    oxops_console::add_common(&mut commands);
    characters::add(&mut commands);
    commands
}

/// A command that waits for the next tick, and who waits for its answer.
pub(super) struct Pending {
    pub(super) player: Option<PlayerId>,
    pub(super) command: Command,
    confirmation: Confirmation,
}

impl Server {
    /// The commands that every server has.
    pub fn commands() -> Vec<Summary> {
        built_in(Permission::Owner).summaries().cloned().collect()
    }

    /// Runs a command for whoever runs the server; `help` lists them. Gives the answer, unless that comes with
    /// the next tick and from [`take_answer`](Self::take_answer).
    pub fn command(&mut self, line: &str) -> Option<String> {
        self.run_command(None, line)
    }

    /// The answer to the oldest [`command`](Self::command) that had to wait for a tick, once it is known.
    pub fn take_answer(&mut self) -> Option<String> {
        self.answers.pop_front().map(str::to_owned)
    }

    pub(super) fn run_command(&mut self, player: Option<PlayerId>, line: &str) -> Option<String> {
        let mut admin = Admin { server: self, player };
        let reply = admin.commands().run(&mut admin, line);
        match reply {
            Reply::Text(text) => Some(text),
            Reply::World(command, confirmation) => {
                self.pending.push(Pending { player, command, confirmation });
                None
            }
            Reply::Batch(text, commands) => {
                self.round.game.inputs.commands.extend(commands);
                Some(text)
            }
        }
    }

    pub(super) fn complete(&mut self, player: PlayerId, line: &str) -> Vec<String> {
        let admin = Admin { server: self, player: Some(player) };
        admin.commands().complete(&admin, line)
    }

    /// Answers the pending commands, which the last tick had from this place on, or which no tick will have.
    pub(super) fn answer_pending(&mut self, first: Option<usize>) {
        for (index, pending) in std::mem::take(&mut self.pending).into_iter().enumerate() {
            let answer = first.map_or(Confirmation::REFUSED, |first| {
                pending.confirmation.answer(self.world(), first + index)
            });
            match pending.player {
                Some(player) => {
                    _ = self.peers.entry(player).and_modify(|it| it.tell(&Notice::Reply(answer.into())))
                }
                None => self.answers.push_back(answer),
            }
        }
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
        let changes = edit.resolve(self.mission(), &self.rotation[self.playing].holes);
        changes.into_iter().try_for_each(|change| self.change(author, change))
    }

    /// Changes the mission and the running world, and tells everybody.
    fn change(&mut self, author: Option<PlayerId>, change: Change) -> Result<(), String> {
        let edition = &mut self.rotation[self.playing];
        let newcomers = edition.newcomers(&change);
        match &change {
            Change::Tables(_) => {
                let mut trial = Mission::clone(&edition.mission);
                change.apply(&mut trial).map_err(|error| error.to_string())?;
                sidecar_bytes(&trial).map_err(|error| format!("that could not be saved: {error}"))?;
            }
            Change::Points(swap) if newcomers.is_none() => {
                let mut points = edition.mission.points.points.clone();
                swap_points(&mut points, swap).map_err(|error| error.to_string())?;
                let (old, new) = (Character::all(&edition.mission.points.points), Character::all(&points));
                if new.is_empty() {
                    return Err("a mission needs a human for the players to start as".into());
                }
                self.round.cast.follow(
                    [&old, &new],
                    &self.round.game.world,
                    &mut self.round.game.inputs.commands,
                );
            }
            Change::Points(_) | Change::Block { .. } => {}
        }
        edition.apply(&change).map_err(|error| error.to_string())?;
        self.round.cast.add(newcomers.unwrap_or_default());
        self.round.game.inputs.commands.extend(change.command());
        for (&player, peer) in self.peers.iter_mut().filter(|(_, peer)| concerns(&change, peer.role)) {
            peer.tell(&Notice::Change { change: change.clone(), is_own: Some(player) == author });
        }
        Ok(())
    }
}

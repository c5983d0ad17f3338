//! Answering what clients ask for.

use oxops_console::{Permission, conceal};
use oxops_sim::{Human, PlayerId};

use super::Server;
use super::view::View;
use crate::link::secrets::{Digest, is_proof};
use crate::text::{CHAT_LENGTH, one_line};
use crate::wire::message::{COMMAND_LENGTH, MAX_REQUEST_BYTES, Notice, Request};
use crate::{DisconnectReason, Role};

/// A client that guesses the admin's secret wrong this often is thrown out.
const LOGIN_TRIES: u32 = 3;
/// The most requests of one client that are served in a tick, even an admin's.
const REQUESTS_PER_TICK: usize = 16;
/// A client that lets this many bytes of messages pile up, in either direction, is not reading or is flooding.
const MAX_BACKLOG: usize = 48 << 20;
const MAX_UNREAD: usize = 4 * MAX_REQUEST_BYTES;

fn log_command(admin: &str, line: &str) {
    tracing::info!("{admin} commands: {}", one_line(conceal(line).as_deref().unwrap_or(line), CHAT_LENGTH));
}

impl Server {
    pub(super) fn serve_requests(&mut self) {
        let waiting = self
            .peers
            .iter()
            .filter(|(_, peer)| peer.channel.unread() > 0 || peer.channel.backlog() > MAX_BACKLOG);
        for player in waiting.map(|(&player, _)| player).collect::<Vec<_>>() {
            if let Err(why) = self.serve_client(player) {
                self.dismiss(player, &why);
            }
        }
    }

    /// Requests that come too fast wait for their turn.
    fn serve_client(&mut self, player: PlayerId) -> Result<(), DisconnectReason> {
        for _ in 0..REQUESTS_PER_TICK {
            let Some(peer) = self.peers.get_mut(&player) else { break };
            if peer.channel.backlog() > MAX_BACKLOG || !peer.is_admin && peer.channel.unread() > MAX_UNREAD {
                return Err(DisconnectReason::Garbled);
            }
            let awaits_answer = self.pending.iter().any(|pending| pending.player == Some(player));
            if awaits_answer || !peer.is_admin && !peer.requests.has_any(self.now) {
                break;
            }
            let Some(request) =
                peer.channel.receive(MAX_REQUEST_BYTES).map_err(|_| DisconnectReason::Garbled)?
            else {
                break;
            };
            peer.requests.spend(usize::from(!peer.is_admin));
            self.serve(player, request)?;
        }
        Ok(())
    }

    fn serve(&mut self, player: PlayerId, request: Request) -> Result<(), DisconnectReason> {
        let Some(peer) = self.peers.get_mut(&player) else { return Ok(()) };
        match request {
            Request::Download { round, from } if round == self.round_number => {
                peer.download = Some(from as usize)
            }
            Request::Ready(round) if round == self.round_number && peer.role != Role::Editor => {
                peer.view.get_or_insert_with(View::default);
                let plays = !peer.is_spectator;
                self.seat(player, plays);
            }
            Request::Download { .. } | Request::Ready(_) => {}
            Request::Spectate(is_spectator) => self.spectate(player, is_spectator),
            Request::WatchNext => self.round.watch_next(player),
            Request::Chat(_) | Request::TeamChat(_) if !peer.chat.take(self.now) => {
                peer.mention(&Notice::Chat { from: None, text: "You are writing too fast.".into() });
            }
            Request::Chat(text) => self.chat(Some(player), &text),
            Request::TeamChat(text) => {
                let text = one_line(&text, CHAT_LENGTH);
                if !text.is_empty() {
                    tracing::info!("{} says to their side: {text}", peer.name);
                    self.tell_side(player, &Notice::TeamChat { from: player, text });
                }
            }
            Request::Ping(at) => {
                let is_alive = self.round.game.world.player_human(player).is_some_and(Human::is_alive);
                if is_alive && peer.pings.take(self.now) {
                    self.tell_side(player, &Notice::Ping { from: player, at });
                }
            }
            Request::Lobby => {
                let lobby = Notice::Lobby(self.lobby());
                self.peers.entry(player).and_modify(|peer| peer.mention(&lobby));
            }
            Request::Side(side) => self.choose_side(player, side.into()),
            Request::SetReady(is_ready) => self.gathering.set_ready(player, is_ready),
            Request::Scores => {
                let scores = Notice::Scores(self.scores());
                self.peers.entry(player).and_modify(|peer| peer.mention(&scores));
            }
            Request::LogIn(proof) => return self.log_in(player, &proof),
            Request::Command(_) | Request::Press(_) | Request::Edit(_) if !peer.is_admin => {
                peer.mention(&Notice::Reply(Permission::Admin.refusal().into()))
            }
            Request::Press(line) => {
                log_command(&peer.name, &line);
                self.press(player, &line);
            }
            Request::Command(line) => {
                log_command(&peer.name, &line);
                if let Some(reply) = self.run_command(Some(player), &line) {
                    self.peers.entry(player).and_modify(|peer| peer.tell(&Notice::Reply(reply)));
                }
            }
            Request::Complete(line) if peer.is_admin && line.chars().count() <= COMMAND_LENGTH => {
                let notice = Notice::Completions { lines: self.complete(player, &line), line };
                self.peers.entry(player).and_modify(|peer| peer.tell(&notice));
            }
            Request::Complete(_) => {}
            Request::Edit(edit) => {
                if let Err(problem) = self.edit(Some(player), edit) {
                    self.peers.entry(player).and_modify(|peer| peer.tell(&Notice::Reply(problem)));
                }
            }
        }
        Ok(())
    }

    pub(super) fn chat(&mut self, from: Option<PlayerId>, text: &str) {
        let text = one_line(text, CHAT_LENGTH);
        if !text.is_empty() {
            let name =
                from.and_then(|player| self.peers.get(&player)).map_or("the server", |peer| &peer.name);
            tracing::info!("{name} says: {text}");
            let notice = Notice::Chat { from, text };
            self.peers.values_mut().for_each(|peer| peer.mention(&notice));
        }
    }

    fn log_in(&mut self, player: PlayerId, proof: &Digest) -> Result<(), DisconnectReason> {
        let Some(peer) = self.peers.get_mut(&player) else { return Ok(()) };
        if is_proof(&self.options.admin_secret, &peer.session, proof) {
            tracing::info!("{} is an admin", peer.name);
            peer.is_admin = true;
            peer.tell(&Notice::LoggedIn);
            return Ok(());
        }
        tracing::warn!("{} at {} gave a wrong admin secret", peer.name, peer.address);
        peer.failed_logins += 1;
        peer.tell(&Notice::Reply(DisconnectReason::Secret.to_string()));
        if peer.failed_logins >= LOGIN_TRIES || peer.role == Role::Editor {
            Err(DisconnectReason::Secret)
        } else {
            Ok(())
        }
    }
}

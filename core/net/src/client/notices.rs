//! What a client does with what it is told.

use std::fmt::Display;
use std::sync::Arc;

use oxops_content::Mission;
use oxops_sim::PlayerId;

use super::bulletin::Bulletin;
use super::fetch::Fetch;
use super::playout::Playout;
use super::session::Incoming;
use super::{Client, Event};
use crate::edits::{Change, real_blocks};
use crate::text::{CHAT_LENGTH, NAME_LENGTH, one_line};
use crate::wire::Sequence;
use crate::wire::message::{COMMAND_LENGTH, MAX_LISTED_BOTS, Notice, Request, Round};
use crate::wire::records::{COARSE, vector};
use crate::{DisconnectReason, Role, Scores};

/// Room for the number that sets two players of one name apart.
const MAX_NAME: usize = NAME_LENGTH + 5;
const MAX_REPLY_LINES: usize = 1100;
/// The most changes that are kept while the mission is on its way.
const MAX_CHANGES: usize = 1 << 18;

fn unplayable(problem: impl Display) -> DisconnectReason {
    DisconnectReason::Mission(problem.to_string()).sanitized()
}

impl Client {
    pub(super) fn take_in(&mut self, incoming: Incoming) -> Result<(), DisconnectReason> {
        match incoming {
            Incoming::Connected => {
                self.names.clear();
                self.lobby.is_open = false;
                let secret = std::mem::take(&mut self.join.admin_secret);
                let was_refused = !std::mem::take(&mut self.is_admin) && self.round.is_some();
                if self.join.role == Role::Editor || !secret.is_empty() && !was_refused {
                    self.log_in(&secret);
                }
            }
            Incoming::Snapshot(snapshot) => {
                if let Some(playout) = &mut self.playout {
                    playout.hear(snapshot);
                }
            }
            Incoming::Notice(notice) => return self.note(notice),
        }
        Ok(())
    }

    fn note(&mut self, notice: Notice) -> Result<(), DisconnectReason> {
        let name = |player| self.name(player).to_owned();
        let event = match notice {
            Notice::Round(round) => return self.prepare(round),
            Notice::Files(bytes) => return self.download(&bytes),
            Notice::Change { change, is_own } => return self.change(change, is_own),
            Notice::Joined { player, .. } if player.0 >= PlayerId::LIMIT => {
                return Err(DisconnectReason::Garbled);
            }
            Notice::Joined { player, name, is_new } => {
                let name = one_line(&name, MAX_NAME);
                self.names.insert(player, name.clone());
                is_new.then_some(Event::Joined(name))
            }
            Notice::Left(player) => self.names.remove(&player).map(Event::Left),
            Notice::Removed { player, is_banned } => {
                self.names.remove(&player).map(|name| Event::Removed { name, is_banned })
            }
            Notice::Chat { from, text } => {
                Some(Event::Chat { from: from.map(name), text: one_line(&text, CHAT_LENGTH) })
            }
            Notice::TeamChat { from, text } => {
                Some(Event::TeamChat { from: name(from), text: one_line(&text, CHAT_LENGTH) })
            }
            Notice::Ping { from, at } => Some(Event::Ping { from, at: vector(at, COARSE) }),
            Notice::Kill(kill) => Some(Event::Kill(kill)),
            Notice::Lobby(lobby) => {
                self.lobby = lobby.sanitized();
                None
            }
            Notice::Scores(mut scores) => {
                scores.players.truncate(PlayerId::LIMIT.into());
                scores.bots.truncate(2 * MAX_LISTED_BOTS);
                self.scores = scores;
                None
            }
            Notice::Reply(text) => {
                let lines = text.lines().take(MAX_REPLY_LINES).map(|line| one_line(line, CHAT_LENGTH));
                Some(Event::Reply(lines.collect::<Vec<_>>().join("\n")))
            }
            Notice::Completions { line, lines } => {
                let lines = lines.iter().take(MAX_REPLY_LINES).map(|line| one_line(line, COMMAND_LENGTH));
                Some(Event::Completions { line: line.replace(char::is_control, ""), lines: lines.collect() })
            }
            Notice::Show { gone, changed } => return self.post(|bulletin| bulletin.hear(&gone, &changed)),
            Notice::Cue(record) => return self.post(|bulletin| bulletin.hear_cue(&record)),
            Notice::Explosion { tick, at } => {
                self.playout
                    .iter_mut()
                    .for_each(|it| it.bulletin.hear_explosion(Sequence(tick), vector(at, COARSE)));
                None
            }
            Notice::LoggedIn => {
                self.is_admin = true;
                Some(Event::LoggedIn)
            }
        };
        self.events.extend(event);
        Ok(())
    }

    fn post(&mut self, hear: impl FnOnce(&mut Bulletin) -> Option<()>) -> Result<(), DisconnectReason> {
        self.playout.as_mut().and_then(|playout| hear(&mut playout.bulletin)).ok_or(DisconnectReason::Garbled)
    }

    fn prepare(&mut self, round: Round) -> Result<(), DisconnectReason> {
        (self.mission, self.playout, self.scores) = (None, None, Scores::default());
        let round = self.round.insert(round);
        let fetch = self.fetcher.fetch(&round.mission, self.session.now).map_err(unplayable)?;
        self.go_on(fetch)
    }

    fn download(&mut self, bytes: &[u8]) -> Result<(), DisconnectReason> {
        let round =
            self.round.as_ref().filter(|_| self.mission.is_none()).ok_or(DisconnectReason::Garbled)?;
        let fetch = self.fetcher.add(&round.mission, bytes, self.session.now).map_err(unplayable)?;
        self.go_on(fetch)
    }

    fn go_on(&mut self, fetch: Fetch) -> Result<(), DisconnectReason> {
        match (fetch, &self.round) {
            (Fetch::Done(mission), _) => return self.begin(mission),
            (Fetch::Ask(from), Some(round)) => {
                self.session.request(&Request::Download { round: round.number, from });
            }
            _ => {}
        }
        Ok(())
    }

    fn begin(&mut self, mut mission: Arc<Mission>) -> Result<(), DisconnectReason> {
        let round = self.round.as_mut().ok_or(DisconnectReason::Garbled)?;
        for change in std::mem::take(&mut round.changes) {
            change.apply(Arc::make_mut(&mut mission)).map_err(unplayable)?;
        }
        if self.join.role != Role::Editor {
            let mut playout = Playout::new(&mission, &self.join.plugins).map_err(unplayable)?;
            if round.is_match {
                playout.replica.become_match();
            }
            self.playout = Some(playout);
        }
        self.session.request(&Request::Ready(round.number));
        self.mission = Some(mission);
        self.forget_submitted();
        self.events.push_back(Event::Round);
        Ok(())
    }

    fn change(&mut self, change: Change, is_own: bool) -> Result<(), DisconnectReason> {
        let Some(mission) = &mut self.mission else {
            let round = self.round.as_mut().filter(|round| round.changes.len() < MAX_CHANGES);
            round.ok_or(DisconnectReason::Garbled)?.changes.push(change);
            return Ok(());
        };
        change.apply(Arc::make_mut(mission)).map_err(unplayable)?;
        self.playout.iter_mut().for_each(|playout| playout.commands.extend(change.command()));
        if !is_own {
            self.forget_submitted();
        }
        if self.events.back() != Some(&Event::Edited { is_own }) {
            self.events.push_back(Event::Edited { is_own });
        }
        Ok(())
    }

    fn forget_submitted(&mut self) {
        if let Some(mission) = self.mission.as_ref().filter(|_| self.join.role == Role::Editor) {
            self.submitted = (real_blocks(mission), mission.points.points.clone());
        }
    }
}

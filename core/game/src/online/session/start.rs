//! Joining or hosting a game, and following how that goes.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_net::{Join, Phase, Readiness, Role, ServerTask};
use oxops_view::Colour;

use super::OnlineSession;
use crate::online::chat::Chat;
use crate::online::invite::InviteScreen;
use crate::online::join::lists::note_visit;
use crate::online::lobby::is_by_invite;
use crate::online::room::Room;
use crate::online::{Destination, Hosting, Invitation, connect, use_password};
use crate::replay::HostTape;
use crate::ui::{BAD, Ui};
use crate::{Context, Flow, HostError, Play};

impl Play {
    /// Joins the game at `HOST` or `HOST:PORT`, or that of an invite, with the name and the password of the settings.
    pub fn join(cx: &Context, address: &str, role: Role) -> Result<Self, HostError> {
        let mut join = Join::new(&cx.config().game.player_name, role);
        use_password(&mut join, &cx.settings, address);
        Ok(Self::new(OnlineSession {
            visit: Some(address.to_owned()),
            ..OnlineSession::new(cx, address, join)?
        }))
    }

    /// Starts a server as the settings say, and joins it. Its host is its admin.
    pub(crate) fn host(cx: &Context, mission: Mission) -> Result<Self, HostError> {
        let (config, network) = (cx.config(), cx.host.network());
        let invitation = is_by_invite(cx).then(|| Invitation::open(cx)).transpose()?;
        let hosting = Hosting {
            invitation: invitation.as_ref(),
            settings: &cx.settings,
            listen: &config.server.listen,
            network: &*network,
            library: &cx.library,
            storage: Arc::clone(&cx.storage),
            plugins: &*cx.extensions,
            seed: cx.fresh_seed(),
        };
        let mut server = hosting.start(mission, cx.clock.now())?;
        let mut join = Join::new(&config.game.player_name, Role::Player);
        join.password.clone_from(&config.server.password);
        let mut game = OnlineSession::new(cx, &server.address().to_string(), join)?;
        server.trust(&game.client);
        server.gather();
        (game.room.is_host, game.room.has_invite) = (true, invitation.is_some());
        if config.server.record {
            server.record();
        }
        if invitation.is_none() {
            let address = server.address();
            let notice = match address.ip() {
                ip if ip.is_loopback() => Msg("online-listening-private").with("address", address),
                ip if ip.is_unspecified() => {
                    Msg("online-listening-everywhere").with("port", address.port().to_string())
                }
                _ => Msg("online-listening-public").with("address", address),
            };
            game.chat.add(cx.ui.format(notice), Colour::AMBER);
        }
        let server = ServerTask::spawn(server, cx.host.tasks(), cx.clock.now());
        Ok(Self::new(OnlineSession { server: Some(server), must_show_invite: true, invitation, ..game }))
    }
}

impl OnlineSession {
    fn new(cx: &Context, address: &str, mut join: Join) -> Result<Self, HostError> {
        let mut destination = Destination::open(address, cx)?;
        destination.allow_time(&mut join, cx.host.only_joins());
        Ok(Self {
            has_password: !join.password.is_empty(),
            client: connect(cx, &destination, join)?,
            server: None,
            tape: HostTape::default(),
            invitation: None,
            must_show_invite: false,
            invite_works: None,
            ending: None,
            destination,
            visit: None,
            obstacle: None,
            change: None,
            has_played: false,
            has_old_blocks: false,
            had_human: false,
            room: Room::default(),
            shows_room: false,
            news: VecDeque::new(),
            chat: Chat::default(),
            prompt: None,
            scores_due: Duration::ZERO,
            disconnect_reason: None,
        })
    }

    /// Tells a host whenever friends become able to join, or unable.
    pub(super) fn watch_invite(&mut self, ui: &Ui) {
        let Some(invitation) = &self.invitation else { return };
        let (works, news, colour) = match invitation.problem() {
            Some(problem) if self.invite_works != Some(false) => (false, problem.text(), BAD),
            None if self.invite_works != Some(true) && invitation.link().is_some() => {
                (true, Msg("invite-listening").into(), Colour::AMBER)
            }
            _ => return,
        };
        self.invite_works = Some(works);
        self.chat.add(ui.format(news), colour);
    }

    /// What to call the game among the recent ones, once that is known. One at an address names itself there.
    fn recent_name(&self, ui: &Ui) -> Option<String> {
        if self.destination.whose_relay().is_none() {
            return Some(String::new());
        }
        let (mission, members) = (self.client.mission()?, &self.client.lobby().members);
        let mission = mission.source.translate(ui.locale(), &mission.description.short_name);
        match members.iter().find(|member| member.readiness == Readiness::Host) {
            Some(host) => Some(format!("{} · {mission}", self.client.name(host.player))),
            None => (!members.is_empty()).then(|| mission.to_owned()),
        }
    }

    pub(super) fn show_invite(&self) -> Flow {
        self.invitation.clone().map_or(Flow::Stay, |it| Flow::Push(Box::new(InviteScreen::new(it))))
    }

    /// Until the server has answered, sees whether it ever will. Then notes the game among the recent ones.
    pub(super) fn watch_arrival(&mut self, cx: &mut Context) {
        match self.client.phase() {
            Phase::Connecting if self.obstacle.is_none() => {
                self.obstacle = self.destination.watch(cx.clock.now()).err()
            }
            Phase::Playing if self.visit.is_some() => {
                if let Some(name) = self.recent_name(&cx.ui)
                    && let Some(address) = self.visit.take()
                    && let Err(problem) = note_visit(&*cx.storage, &address, &name)
                {
                    cx.ui.report(problem);
                }
            }
            _ => {}
        }
    }
}

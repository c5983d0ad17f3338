//! Editing the mission of a running server, as its admin.

use std::time::Duration;

use oxops_content::Mission;
use oxops_i18n::{Locale, Msg};
use oxops_net::{Client, Event, Join, Phase, Role};

use super::{Login, Request, Workspace};
use crate::document::Version;
use crate::files::{Origin, Project};

pub(crate) const DETACHED: Msg = Msg("editor-live-detached");
const THEIR_EDIT: Msg = Msg("editor-live-change");

pub(crate) fn join(login: &Login) -> Join {
    let mut join = Join::new("editor", Role::Editor);
    (join.password, join.admin_secret) = (login.password.clone(), login.secret.clone());
    join
}

/// All that an author can change besides the blocks and the points.
fn unsendable(mission: &Mission) -> impl PartialEq + '_ {
    (&mission.description, &mission.messages, &mission.sidecar, &mission.textures)
}

/// Keeps the open mission and a server's the same.
pub(crate) struct Live {
    client: Client,
    address: String,
    /// The workspace's generation that this is attached to. When the author opens something else, it ends.
    generation: u64,
    /// The version that the server has, once its mission is open.
    shared: Option<Version>,
    /// The version that the author agreed to leave for the server's mission.
    given_up: Option<Version>,
    /// Whether the mission has changes that cannot be sent, of which the author has been told.
    has_unsent: bool,
}

impl Live {
    pub(crate) fn new(client: Client, address: String, workspace: &Workspace) -> Self {
        let given_up = workspace.editor.document().version();
        Self { client, address, generation: workspace.generation, shared: None, given_up, has_unsent: false }
    }

    pub(crate) fn status(&self, locale: Locale) -> String {
        let text = match self.client.phase() {
            Phase::Playing if self.client.is_admin() => Msg("editor-live"),
            Phase::Playing => Msg("editor-live-not-admin"),
            Phase::Connecting | Phase::Downloading(_) | Phase::Reconnecting | Phase::Closed => {
                Msg("editor-live-connecting")
            }
        };
        locale.format(text.with("address", &self.address))
    }

    /// Sends each finished step, takes in what others have done, and says whether it is still attached.
    pub(crate) fn update(&mut self, workspace: &mut Workspace, now: Duration) -> bool {
        if workspace.generation != self.generation {
            return false;
        }
        let document = workspace.editor.document();
        let is_due = self.shared.is_some() && self.client.phase() == Phase::Playing && self.client.is_admin();
        if let Some(version) = document.version().filter(|&version| is_due && Some(version) != self.shared) {
            self.client.submit(document.blocks(), document.points());
            self.shared = Some(version);
            let has_unsent = unsendable(document.mission()) != unsendable(&workspace.project.opened);
            if !std::mem::replace(&mut self.has_unsent, has_unsent) && has_unsent {
                workspace.notify(Msg("editor-live-unsent").into());
            }
        }
        self.client.update(now);
        while let Some(event) = self.client.poll_event() {
            match event {
                Event::Round | Event::Edited { is_own: false } => self.take_mission(workspace),
                Event::Reply(text) => workspace.requests.push(Request::Notify(text)),
                Event::Closed(why) => {
                    workspace.fail(DETACHED, oxops_game::explain(&why));
                    return false;
                }
                Event::Edited { .. }
                | Event::Joined(_)
                | Event::Left(_)
                | Event::Removed { .. }
                | Event::Chat { .. }
                | Event::TeamChat { .. }
                | Event::Ping { .. }
                | Event::Kill(_)
                | Event::LoggedIn
                | Event::Completions { .. } => {}
            }
        }
        true
    }

    fn take_mission(&mut self, workspace: &mut Workspace) {
        let Some(mut mission) = self.client.mission().map(|mission| (**mission).clone()) else { return };
        mission.blocks.blocks = self.client.blocks();
        if self.shared.is_some() && mission.description == workspace.project.opened.description {
            workspace.editor.transact(THEIR_EDIT, |document| {
                document.replace_lists(&mission.blocks.blocks, &mission.points.points);
                Ok(())
            });
        } else {
            // Nobody has been asked about work that was done since attaching.
            if self.shared.is_some() || workspace.editor.document().version() != self.given_up {
                if workspace.has_changes() {
                    workspace.notify(Msg("editor-live-set-aside").into());
                }
                workspace.set_aside();
            }
            self.has_unsent = false;
            workspace.adopt(Project::new(Origin::Server, mission));
            tracing::info!("editing the mission of {}", self.address);
        }
        (self.generation, self.shared) = (workspace.generation, workspace.editor.document().version());
    }
}

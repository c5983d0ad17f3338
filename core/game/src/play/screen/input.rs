//! Who gets a frame's input: the overview, a dialog, the pause menu, the console or the players.

use oxops_port::window::Event;
use oxops_sim::PlayerId;

use super::{Play, player_in, show_ping};
use crate::dialogs::Arrange;
use crate::input::{Action, Nav};
use crate::play::overview::Overview;
use crate::play::pause::{OVERVIEW, PauseMenu, RESUME};
use crate::play::signs::{self, Ping, Pings};
use crate::play::{Session, camera, touch};
use crate::{Context, Flow, InputMode, Screen};

impl Play {
    /// Says whether there is a menu to open.
    pub(super) fn open_menu(&mut self, cx: &mut Context) -> bool {
        if self.pause.is_none() {
            self.pause = PauseMenu::open(&*self.session);
            if self.pause.is_some() {
                tracing::info!("screen: pause");
                self.session.pause(cx);
            }
        }
        self.pause.is_some()
    }

    /// Opens the overview for the seat that is in charge.
    fn open_overview(&mut self, cx: &Context) -> Option<Flow> {
        let ((mission, world), seat) = (self.session.world()?, cx.ui.seats.in_charge.unwrap_or(0));
        let player = self.stage.as_ref()?.viewers().get(seat)?.rig.player();
        tracing::info!("screen: objectives");
        self.overview = Some(Overview::new(cx, mission, world, player, cx.ui.controls_of(seat).key_names()));
        Some(Flow::Stay)
    }

    /// Gives the frame's input to whatever has it. An answer means that it has used up the frame.
    pub(super) fn handle_input(&mut self, cx: &mut Context) -> Option<Flow> {
        if let Some(overview) = &mut self.overview {
            if !overview.update(&cx.ui) {
                tracing::info!("screen: {}", if self.pause.is_some() { "pause" } else { self.name() });
                self.overview = None;
                cx.ui.seats.in_charge.take_if(|_| self.pause.is_none());
            }
            return Some(Flow::Stay);
        }
        let parts = self.session.parts();
        let is_for_console = parts.is_in_menu
            && parts.has_console
            && (self.console.is_open || cx.ui.controls.pressed(Action::Console));
        if self.pause.is_none() && self.session.dialog().is_some() && !is_for_console {
            return Some(self.session.update_dialog(cx));
        }
        let stage = self.stage.as_mut()?;
        if let Some(pause) = &mut self.pause {
            let asks_for = |nav| cx.ui.is_keyless() && cx.ui.navigation().contains(&nav);
            if asks_for(Nav::Alternate) && cx.ui.is_by_touch() {
                return Some(Flow::Push(Box::new(Arrange::default())));
            }
            let opens_console = asks_for(Nav::Extra) && self.session.parts().has_console && stage.is_ready();
            self.console.is_open |= opens_console;
            let Some(row) = pause.update(&cx.ui).or(opens_console.then_some(RESUME)) else {
                return Some(Flow::Stay);
            };
            if row == OVERVIEW {
                return self.open_overview(cx);
            }
            let flow = if row == RESUME { Flow::Stay } else { self.session.choose(cx, stage, row) };
            if matches!(flow, Flow::Stay) {
                (self.pause, cx.ui.seats.in_charge) = (None, None);
                if self.session.dialog().is_none() {
                    tracing::info!("screen: {}", self.name());
                }
            }
            return Some(flow);
        }
        let was_behind = stage.rig().is_third_person();
        let was_open = self.console.is_open;
        // The key for pausing may be a letter.
        let is_typing = was_open && cx.ui.events.iter().any(|event| matches!(event, Event::Text(_)));
        let wants_pause = cx.ui.controls.pressed(Action::Pause) && !is_typing;
        let toggles_console = cx.ui.controls.pressed(Action::Console) && self.session.parts().has_console;
        let goes_back = cx.ui.is_keyless() && cx.ui.navigation().contains(&Nav::Back);
        if !self.console.has_prompt() && (toggles_console || was_open && (wants_pause || goes_back)) {
            self.console.is_open = !was_open && stage.is_ready();
        } else if was_open {
            self.session.update_console(cx, &mut self.console, stage, &mut self.debug);
        } else if cx.ui.controls.pressed(Action::Objectives)
            && self.session.has_overview()
            && stage.is_ready()
        {
            cx.ui.seats.in_charge =
                cx.ui.seats.iter().position(|seat| seat.controls.pressed(Action::Objectives));
            return self.open_overview(cx);
        } else if let Some(flow) = self.session.handle_keys(cx, stage) {
            return Some(flow);
        } else {
            let has_company = self.session.parts().is_live || self.session.players() > 1;
            for (seat, viewer) in stage.viewers_mut().iter_mut().enumerate() {
                let pings = has_company
                    && self.session.parts().has_human
                    && cx.ui.controls_of(seat).pressed(Action::Ping);
                if pings {
                    ping(cx, &mut *self.session, &mut self.pings, player_in(seat));
                }
                camera::handle_view_keys(&mut viewer.rig, seat, pings, cx);
            }
        }
        // The camera takes its new place in a tick, and a session that stands still has none.
        let has_moved = stage.rig().is_third_person() != was_behind && self.session.speed() == 0.0;
        if let Some((_, world)) = self.session.world().filter(|_| has_moved) {
            stage.rig_mut().tick(world);
        }
        if (wants_pause && !was_open || cx.ui.player_left()) && self.open_menu(cx) {
            cx.ui.seats.in_charge = cx.ui.seats.iter().position(|seat| seat.controls.pressed(Action::Pause));
            return Some(Flow::Stay);
        }
        for seat in self.seats() {
            if self.steered(seat).is_none() {
                camera::fly(&mut self.stage.as_mut()?.viewers_mut()[seat].rig, seat, cx);
            }
        }
        None
    }

    /// Tells the touch screen which controls to show.
    pub(super) fn offer_touch_controls(&self, cx: &mut Context) {
        let is_playing = self.input_mode() == InputMode::Captured && self.is_ready();
        let is_flying = self.stage.as_ref().is_some_and(|stage| stage.rig().is_free());
        let (parts, steered) = (self.session.parts(), self.steered(0));
        cx.ui.controls.touch.offer(|action| match action {
            _ if !is_playing => false,
            Action::Pause => parts.has_human || parts.is_live,
            Action::Forward if is_flying => true,
            Action::Pack if parts.has_human && self.session.has_overview() => true,
            _ => {
                self.session.has_use_for(action) || steered.is_some_and(|world| touch::applies(action, world))
            }
        });
    }
}

/// Points out to a player's team what they are aiming at. Online it is shown once the server has passed it on.
fn ping(cx: &mut Context, session: &mut dyn Session, pings: &mut Pings, from: PlayerId) {
    let Some((_, world)) = session.world() else { return };
    let (Some(at), team) = (signs::aimed_at(world, from), world.player_human(from).map(|human| human.team))
    else {
        return;
    };
    if session.parts().is_live {
        return session.ping(at);
    }
    let name = session.name_of(&cx.ui, from);
    show_ping(cx, pings, Ping { from, name, at, team });
}

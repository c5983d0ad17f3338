//! What a mission's pause menu offers, and what it shows beside that.

use std::sync::Arc;

use oxops_i18n::Msg;
use oxops_sim::World;
use oxops_view::Area;

use super::LocalSession;
use crate::dialogs::Options;
use crate::input::Action;
use crate::local::TakeSeats;
use crate::ui::Page;
use crate::{Context, Flow, PLAYER, Stage};

/// What the player can do to the mission, by a key or from the pause menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MenuAction {
    Resume,
    Checkpoint,
    Restart,
    QuickSave,
    QuickLoad,
    Seats,
    Options,
    Leave,
}

/// The rows that throw the game away without asking come last, far from those in common use.
const MENU: [(Msg, MenuAction); 8] = [
    (Msg("play-resume"), MenuAction::Resume),
    (Msg("play-last-checkpoint"), MenuAction::Checkpoint),
    (Msg("action-quick-save"), MenuAction::QuickSave),
    (Msg("action-quick-load"), MenuAction::QuickLoad),
    (Msg("split-start-again"), MenuAction::Seats),
    (Msg("common-options"), MenuAction::Options),
    (Msg("play-restart"), MenuAction::Restart),
    (Msg("play-leave"), MenuAction::Leave),
];

pub(super) const KEYS: [(Action, MenuAction); 3] = [
    (Action::Restart, MenuAction::Restart),
    (Action::QuickSave, MenuAction::QuickSave),
    (Action::QuickLoad, MenuAction::QuickLoad),
];

impl LocalSession {
    pub(super) fn rows(&self) -> impl Iterator<Item = (Msg, MenuAction)> + use<> {
        let has_checkpoint = self.checkpoint.is_some() || self.has_stored_checkpoint;
        let is_trial = self.trial.is_some();
        MENU.into_iter().filter(move |&(_, action)| match action {
            MenuAction::Checkpoint => has_checkpoint,
            MenuAction::Seats => !is_trial,
            _ => true,
        })
    }

    pub(super) fn execute(&mut self, cx: &mut Context, stage: &mut Stage, action: MenuAction) -> Flow {
        match action {
            MenuAction::Resume => {}
            MenuAction::Checkpoint => self.return_to_checkpoint(cx),
            MenuAction::Restart => self.restart(cx, stage),
            MenuAction::QuickSave => self.quick_save(cx),
            MenuAction::QuickLoad => self.quick_load(cx),
            MenuAction::Seats => {
                return Flow::Replace(Box::new(TakeSeats::for_mission(Arc::clone(&self.mission))));
            }
            MenuAction::Options => return Flow::Push(Box::new(Options::default())),
            MenuAction::Leave => return Flow::Pop,
        }
        Flow::Stay
    }
}

/// Reminds the player of the main controls, on the device that they hold.
pub(super) fn draw_controls(page: &mut Page, area: Area, world: &World) {
    use Action::{
        Crouch, Drop, Fire, Jump, Mode, QuickLoad, QuickSave, Reload, Switch, ThirdPerson, Use, Walk, Zoom,
    };
    const TEXT_SIZE: f32 = 17.0;
    let controls = &page.ui.controls;
    let actions = [
        Fire,
        Zoom,
        Reload,
        Switch,
        Mode,
        Drop,
        Use,
        Jump,
        Crouch,
        Walk,
        Action::SquadFollow,
        Action::SquadGo,
        ThirdPerson,
        QuickSave,
        QuickLoad,
    ];
    let applies = |action| match action {
        Use => world.has_logic(),
        Crouch => world.allows_crouching(),
        Action::SquadFollow | Action::SquadGo => world.can_order_squad(PLAYER),
        _ => true,
    };
    let here = actions.into_iter().filter(|&action| applies(action) && controls.is_on_device(action));
    // An upright phone has room for only a few under the menu.
    let room = ((area.height - 2.0 * page.padding()) / (TEXT_SIZE * page.unit)) as usize;
    let lines: Vec<_> = here.take(room).map(|action| (action.label(), controls.prompt(action))).collect();
    if !lines.is_empty() {
        page.figures_panel(area, TEXT_SIZE, &lines);
    }
}

//! From presses, which come at any time, to the buttons that the simulation samples once a tick.

use oxops_sim::Buttons;
use strum::EnumCount;

use super::Action;

/// More presses than this between two ticks come from a spinning wheel, and would go on acting after it.
const MAX_OWED: u8 = 2;

/// The simulation sees a press as a button that is up in one tick and down in the next, so each press is
/// kept until it has been shown in that way.
#[derive(Debug)]
pub(super) struct Latch {
    owed: [u8; Action::COUNT],
    /// The buttons of the last sample.
    pub(super) shown: Buttons,
    /// Whether a trigger wants the zoom in or out.
    pub(super) zoom_wanted: Option<bool>,
}

impl Default for Latch {
    fn default() -> Self {
        Self { owed: [0; _], shown: Buttons::empty(), zoom_wanted: None }
    }
}

impl Latch {
    pub(super) fn press(&mut self, action: Action) {
        let most = if action.is_continuous() { 1 } else { MAX_OWED };
        self.owed[action as usize] = most.min(self.owed[action as usize] + 1);
    }

    pub(super) fn owed(&self, action: Action) -> u8 {
        self.owed[action as usize]
    }

    pub(super) fn is_owed(&self, action: Action) -> bool {
        self.owed(action) > 0
    }

    pub(super) fn forget(&mut self) {
        self.owed.fill(0);
    }

    pub(super) fn sample(&mut self, held: Buttons, is_zoomed: bool) -> Buttons {
        let mut buttons = Buttons::empty();
        for (action, owed) in Action::all().zip(&mut self.owed) {
            let must_come_up = self.shown.intersects(action.button()) && !action.is_continuous();
            let down = if *owed == 0 { held.intersects(action.button()) } else { !must_come_up };
            *owed = owed.saturating_sub(down.into());
            buttons.set(action.button(), down);
        }
        // Zoom is a toggle that may be refused, as during a reload, so it is pressed until it obeys.
        self.zoom_wanted.take_if(|wanted| !*wanted && !is_zoomed);
        if let Some(wanted) = self.zoom_wanted {
            buttons.set(Buttons::ZOOM, wanted != is_zoomed && !self.shown.contains(Buttons::ZOOM));
        }
        self.shown = buttons;
        buttons
    }
}

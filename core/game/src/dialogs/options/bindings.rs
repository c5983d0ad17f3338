//! The tab that rebinds actions.

use oxops_i18n::Msg;

use crate::Context;
use crate::input::{Action, Binding, Capture, Device, Nav};
use crate::ui::{Control, Hint, Row};

/// What the tab is waiting for.
#[derive(Default)]
pub(super) struct Bindings {
    /// The action that gets the next press as a binding.
    capturing: Option<Action>,
    /// Whether the last row has been picked once. It resets nothing until it is picked again.
    is_confirming: bool,
}

impl Bindings {
    /// A row for each action, and a last one that resets them all.
    pub(super) fn count() -> usize {
        Action::all().count() + 1
    }

    pub(super) fn row(&self, cx: &Context, row: usize) -> Row<'static> {
        let Some(action) = Action::all().nth(row) else {
            let question = if self.is_confirming { cx.ui.say(Msg("options-choose-again")) } else { "" };
            return Row::new(cx.ui.say(Msg("options-reset-buttons"))).with(Control::Button, question);
        };
        let (controls, mut bindings) = (&cx.ui.controls, cx.ui.controls.bindings(action).to_vec());
        bindings.sort_by_key(|&binding| controls.is_elsewhere(binding));
        let labels: Vec<String> = bindings.into_iter().map(|binding| controls.label(binding)).collect();
        let value = if self.capturing == Some(action) {
            cx.ui.say(Msg("options-press-button")).to_owned()
        } else if labels.is_empty() {
            "—".to_owned()
        } else {
            labels.join("  ·  ")
        };
        Row::new(cx.ui.say(action.label())).with(Control::Button, value)
    }

    /// During a capture the menu's buttons would be bound, so only the one that cancels it is named.
    pub(super) fn hints(&self, cx: &Context) -> &'static [Hint] {
        match (self.capturing, cx.ui.controls.device()) {
            (None, _) => &[Hint::SELECT, Hint::BACK, Hint(Nav::Alternate, Msg("options-clear"))],
            (_, Device::Pad) => &[Hint(Nav::Finish, Hint::CANCEL.1)],
            (_, Device::Keyboard) => &[Hint::CANCEL],
            (_, Device::Mouse | Device::Touch) => &[],
        }
    }

    pub(super) fn pick(&mut self, cx: &mut Context, row: usize) {
        self.capturing = Action::all().nth(row);
        if self.capturing.is_some() {
            return cx.ui.controls.start_capture();
        }
        self.is_confirming = !self.is_confirming;
        if self.is_confirming {
            return;
        }
        cx.ui.notify(Msg("options-buttons-reset"));
        for key in Action::all().map(Action::setting) {
            if let Some(default) = cx.settings.default_of(&key).cloned() {
                cx.change_setting(&key, default);
            }
        }
    }

    /// Handles a frame's input, and says whether it is waiting for a press, so that nothing else should.
    pub(super) fn update(&mut self, cx: &mut Context, focus: usize) -> bool {
        self.is_confirming &= focus == Self::count() - 1;
        let Some(action) = self.capturing else {
            if let Some(action) =
                Action::all().nth(focus).filter(|_| cx.ui.navigation().contains(&Nav::Alternate))
            {
                clear(cx, action);
            }
            return false;
        };
        if let Some(capture) = cx.ui.controls.take_capture() {
            self.capturing = None;
            cx.ui.pointer.let_go();
            if let Capture::Bound(binding) = capture {
                toggle(cx, action, binding);
            }
        }
        true
    }
}

/// Takes away the action's bindings on the device in hand.
fn clear(cx: &mut Context, action: Action) {
    let mut bindings = cx.ui.controls.bindings(action).to_vec();
    bindings.retain(|&binding| cx.ui.controls.is_elsewhere(binding));
    bind(cx, action, &bindings);
}

/// Gives the action a binding, which no other action then keeps; or takes it away, if it had it.
fn toggle(cx: &mut Context, action: Action, binding: Binding) {
    if unbind(cx, action, binding) {
        return;
    }
    for other in Action::all() {
        if unbind(cx, other, binding) {
            let button = cx.ui.controls.label(binding);
            cx.ui.notify(Msg("options-button-taken").with("button", button).with("action", other.label()));
        }
    }
    let bindings = [cx.ui.controls.bindings(action), &[binding]].concat();
    bind(cx, action, &bindings);
}

/// Says whether the action had the binding.
fn unbind(cx: &mut Context, action: Action, binding: Binding) -> bool {
    let mut bindings = cx.ui.controls.bindings(action).to_vec();
    let had_it = bindings.contains(&binding);
    if had_it {
        bindings.retain(|&bound| bound != binding);
        bind(cx, action, &bindings);
    }
    had_it
}

fn bind(cx: &mut Context, action: Action, bindings: &[Binding]) {
    cx.change_setting(&action.setting(), bindings.iter().map(Binding::to_string).collect::<Vec<_>>());
}

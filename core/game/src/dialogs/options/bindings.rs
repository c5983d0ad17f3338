//! The tab that rebinds actions.

use oxops_i18n::Msg;

use crate::Context;
use crate::input::{Action, Binding, Capture, Nav};
use crate::ui::{Control, Row};

/// The action whose new binding is being waited for, if any.
#[derive(Default)]
pub(super) struct Bindings {
    capturing: Option<Action>,
}

impl Bindings {
    /// A row for each action, and a last one that resets them all.
    pub(super) fn count() -> usize {
        Action::all().count() + 1
    }

    pub(super) fn row(&self, cx: &Context, row: usize) -> Row<'static> {
        let Some(action) = Action::all().nth(row) else {
            return Row::new(cx.ui.say(Msg("options-reset-buttons")));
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

    pub(super) fn pick(&mut self, cx: &mut Context, row: usize) {
        self.capturing = Action::all().nth(row);
        if self.capturing.is_some() {
            return cx.ui.controls.start_capture();
        }
        for key in Action::all().map(Action::setting) {
            if let Some(default) = cx.settings.default_of(&key).cloned() {
                cx.change_setting(&key, default);
            }
        }
    }

    /// Handles a frame's input, and says whether it is waiting for a press, so that nothing else should.
    pub(super) fn update(&mut self, cx: &mut Context, focus: usize) -> bool {
        let Some(action) = self.capturing else {
            if let Some(action) =
                Action::all().nth(focus).filter(|_| cx.ui.navigation().contains(&Nav::Alternate))
            {
                bind(cx, action, &[]);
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

/// Gives the action a binding, which no other action then keeps; or takes it away, if it had it.
fn toggle(cx: &mut Context, action: Action, binding: Binding) {
    for other in Action::all() {
        let mut bindings = cx.ui.controls.bindings(other).to_vec();
        if bindings.contains(&binding) {
            bindings.retain(|&bound| bound != binding);
        } else if other == action {
            bindings.push(binding);
        } else {
            continue;
        }
        bind(cx, other, &bindings);
    }
}

fn bind(cx: &mut Context, action: Action, bindings: &[Binding]) {
    cx.change_setting(&action.setting(), bindings.iter().map(Binding::to_string).collect::<Vec<_>>());
}

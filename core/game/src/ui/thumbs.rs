//! The look of the sticks and buttons on a touch screen.

use oxops_view::{Canvas, Colour, Symbol, TextStyle};

use super::{Page, SHADE};
use crate::input::{Binding, CONTROLS, Purpose};

/// The radius of a stick's knob, as a share of the stick's.
const KNOB: f32 = 0.48;

fn round_button(canvas: &mut Canvas, centre: glam::Vec2, radius: f32, symbol: Symbol, is_held: bool) {
    canvas.disc(centre, radius * 0.95, if is_held { Colour::AMBER.alpha(0.7) } else { SHADE.alpha(0.55) });
    let style = TextStyle::new(Symbol::text_size(2.0 * radius), Colour::WHITE).centre().middle();
    canvas.text(centre, symbol.character().encode_utf8(&mut [0; 4]), &style);
}

impl Page<'_> {
    /// Draws the controls that mean something just now, if the player is using the touch screen.
    pub(crate) fn touch_controls(&mut self, opacity: f32) {
        if self.ui.is_by_touch() && !self.ui.wants_screenshot {
            let ui = self.ui;
            ui.controls.touch.offered().for_each(|index| self.touch_control(index, opacity, false));
        }
    }

    /// Draws one control, as the finger on it has it.
    pub(crate) fn touch_control(&mut self, index: usize, opacity: f32, is_lit: bool) {
        let (touch, control, canvas) =
            (&self.ui.controls.touch, &CONTROLS[index], &mut self.canvas.faded(opacity));
        let (centre, radius, grip) =
            (touch.layout.centre(index), touch.layout.radius(index), touch.grip(index));
        if let Purpose::Button(action) = control.purpose {
            let is_down = self.ui.controls.is_down(Binding::Touch(action));
            return round_button(canvas, centre, radius, control.symbol, is_lit || is_down);
        }
        let [origin, finger] = grip.unwrap_or([centre; 2]);
        canvas.disc(origin, radius, SHADE.alpha(0.3));
        canvas.ring(origin, radius, radius / 36.0, Colour::WHITE.alpha(0.6));
        let knob = origin + (finger - origin).clamp_length_max(radius);
        round_button(canvas, knob, KNOB * radius, control.symbol, is_lit || grip.is_some());
    }
}

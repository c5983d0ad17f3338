//! The keys and sticks that move the camera, but not the world.

use glam::{Vec2, vec2};
use oxops_config::{HudMode, word_id};
use oxops_i18n::Msg;
use oxops_view::{CameraRig, FreeFlight};

use crate::Context;
use crate::input::{Action, Device};

/// Acts on the keys that change the view but not the world.
pub(super) fn handle_view_keys(rig: &mut CameraRig, seat: usize, has_pinged: bool, cx: &mut Context) {
    let ticks = cx.ui.frame_time.div_duration_f32(oxops_sim::TICK);
    let axis = |less, more| cx.ui.controls_of(seat).axis(less, more);
    rig.orbit(
        vec2(axis(Action::OrbitRight, Action::OrbitLeft), axis(Action::OrbitUp, Action::OrbitDown)) * ticks,
    );
    if cx.ui.controls_of(seat).pressed(Action::Fire) {
        rig.watch_next();
    }
    if cx.ui.controls_of(seat).pressed(Action::ThirdPerson) && !has_pinged {
        rig.set_third_person(!rig.is_third_person());
    }
    if cx.ui.controls_of(seat).pressed(Action::ShowArms) {
        cx.change_setting("game.show_arms", !cx.config().game.show_arms);
    }
    if cx.ui.controls_of(seat).pressed(Action::Hud) {
        let next = match cx.config().game.hud {
            HudMode::Full => "simple",
            HudMode::Simple => "none",
            HudMode::None => "full",
        };
        cx.change_setting("game.hud", next);
        // On a pad it is pressed in search of a map, and the change outlasts the mission.
        let controls = cx.ui.controls_of(seat);
        if controls.device() == Device::Pad && next != "full" {
            let mode = cx.ui.locale().find(&word_id(next)).unwrap_or(next);
            let told =
                Msg("play-hud-changed").with("mode", mode).with("button", controls.prompt(Action::Hud));
            cx.ui.notify(told);
        }
    }
}

/// Takes the player's controls, which the world then does not get, for the free camera if it is on.
pub(super) fn fly(rig: &mut CameraRig, seat: usize, cx: &mut Context) {
    let ticks = cx.ui.frame_time.div_duration_f32(oxops_sim::TICK);
    let controls = cx.ui.controls_of_mut(seat);
    let keys = vec2(controls.axis(Action::Left, Action::Right), controls.axis(Action::Back, Action::Forward));
    let stick = (keys + controls.move_stick()).clamp(Vec2::NEG_ONE, Vec2::ONE);
    let fast = controls.held(Action::Fire);
    rig.fly(FreeFlight { look: controls.take_free_look(ticks), stick, fast }, ticks);
}

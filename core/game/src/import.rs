//! Taking over a player's settings from X Operations and OpenXOPS, once.

use oxops_config::Value;
use oxops_i18n::Msg;
use oxops_port::window::Layout;

use crate::Context;
use crate::input::import_classic_keys;

/// Imports the game folder's settings, if it has any and that has not been done yet.
pub(crate) fn classic_settings(cx: &mut Context) {
    if !cx.config().files.import_settings {
        return;
    }
    let (classic, extra) = (cx.library.classic_settings(), cx.library.extra_settings());
    if classic.is_none() && extra.is_none() {
        return;
    }
    let is_silent = classic.as_ref().is_some_and(|classic| !classic.sound);
    let volume = if is_silent { 0.0 } else { extra.unwrap_or_default().master_volume };
    let mut values: Vec<(&str, Value)> =
        vec![("audio.master_volume", ((f64::from(volume) * 100.0).round() / 100.0).into())];
    values.extend(extra.and_then(|extra| extra.show_arms).map(|shown| ("game.show_arms", shown.into())));
    if let Some(classic) = &classic {
        values.extend([
            ("input.mouse_sensitivity", classic.sensitivity.max(1).into()),
            ("input.invert_mouse", classic.invert_mouse.into()),
            ("graphics.fullscreen", classic.fullscreen.into()),
            ("graphics.brightness", classic.brightness.clamp(0, 10).into()),
            ("game.blood", classic.blood.into()),
            ("game.crosshair", if classic.alternative_crosshair { "alternative" } else { "standard" }.into()),
            ("game.player_name", cx.library.encoding().decode(classic.name()).text.as_ref().into()),
        ]);
    }
    for (key, value) in values {
        if !cx.settings.is_set(key) {
            cx.change_setting(key, value);
        }
    }
    let has_own_keys = crate::input::Action::all().any(|action| cx.settings.is_set(&action.setting()));
    if let Some(classic) = classic.filter(|_| !has_own_keys)
        && let Err(error) =
            import_classic_keys(&mut cx.settings, classic.keys.map(|key| key.0), &Layout::of(&*cx.window))
    {
        cx.ui.report(error);
    }
    cx.change_setting("files.import_settings", false);
    cx.ui.notify(Msg("menu-imported"));
}

//! Taking over a player's settings from X Operations and OpenXOPS, once.

use oxops_config::Value;
use oxops_port::window::Layout;

use crate::input::import_classic_keys;
use crate::{Context, Phrase};

/// Imports the game folder's settings, if it has any and that has not been done yet.
pub(crate) fn classic_settings(cx: &mut Context) {
    let wanted = cx.config().files.import_settings;
    let Some(classic) = wanted.then(|| cx.library.classic_settings()).flatten() else { return };
    let extra = cx.library.extra_settings();

    let volume = if classic.sound { extra.map_or(1.0, |extra| extra.master_volume) } else { 0.0 };
    let values: [(&str, Value); 8] = [
        ("input.mouse_sensitivity", classic.sensitivity.max(1).into()),
        ("input.invert_mouse", classic.invert_mouse.into()),
        ("graphics.fullscreen", classic.fullscreen.into()),
        ("graphics.brightness", classic.brightness.clamp(0, 10).into()),
        ("audio.master_volume", ((f64::from(volume) * 100.0).round() / 100.0).into()),
        ("game.blood", classic.blood.into()),
        ("game.crosshair", if classic.alternative_crosshair { "alternative" } else { "standard" }.into()),
        ("game.player_name", cx.library.encoding().decode(classic.name()).text.as_ref().into()),
    ];
    for (key, value) in values {
        if !cx.settings.is_set(key) {
            cx.change_setting(key, value);
        }
    }
    let has_own_keys = crate::input::Action::all().any(|action| cx.settings.is_set(&action.setting()));
    if !has_own_keys
        && let Err(error) =
            import_classic_keys(&mut cx.settings, classic.keys.map(|key| key.0), &Layout::of(&*cx.window))
    {
        cx.report(error);
    }
    cx.change_setting("files.import_settings", false);
    cx.notify(
        cx.say(Phrase("Imported your keys and options from config.dat", "config.dat の設定を取り込みました")),
    );
}

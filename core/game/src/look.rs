//! The settings, as the view takes them. The view itself knows nothing of `config.toml`.

use oxops_config::{AudioMode, Config, CrosshairColour, Subtitles};
use oxops_i18n::Locale;
use oxops_view::sound::{SoundMode, SoundOptions};
use oxops_view::{Colour, Crosshair, Hud, HudMode, Look, Quality};

/// How finely the settings ask for frames to be drawn.
pub fn quality(config: &Config) -> Quality {
    let graphics = &config.graphics;
    Quality {
        look: if graphics.look == oxops_config::Look::Classic { Look::Classic } else { Look::Modern },
        samples: graphics.msaa,
        anisotropy: graphics.anisotropy,
        render_scale: graphics.render_scale,
        vsync: graphics.vsync,
    }
}

/// Gives a HUD the panels, the crosshair and the words that the settings ask for.
pub(crate) fn configure_hud(hud: &mut Hud, config: &Config, locale: Locale) {
    let comfort = &config.comfort;
    let colour = match comfort.crosshair_colour {
        CrosshairColour::Auto => None,
        CrosshairColour::White => Some(0xFFFFFF),
        CrosshairColour::Green => Some(0x30FF50),
        CrosshairColour::Cyan => Some(0x20F0FF),
        CrosshairColour::Yellow => Some(0xFFF020),
        CrosshairColour::Magenta => Some(0xFF40F0),
        CrosshairColour::Red => Some(0xFF2020),
    };
    hud.crosshair = Crosshair {
        is_alternative: config.game.crosshair == oxops_config::Crosshair::Alternative,
        colour: colour.map(Colour::hex),
        size: comfort.crosshair_size,
        has_outline: comfort.crosshair_outline,
    };
    hud.subtitles_on_top = comfort.subtitles == Subtitles::Top;
    hud.locale = locale;
    hud.mode = match config.game.hud {
        oxops_config::HudMode::Full => HudMode::Full,
        oxops_config::HudMode::Simple => HudMode::Simple,
        oxops_config::HudMode::None => HudMode::Hidden,
    };
}

pub(crate) fn sound_options(config: &Config) -> SoundOptions {
    let audio = &config.audio;
    SoundOptions {
        mode: if audio.mode == AudioMode::Classic { SoundMode::Classic } else { SoundMode::Spatial },
        master_volume: audio.master_volume,
        effects_volume: audio.effects_volume,
        doppler: audio.doppler,
    }
}

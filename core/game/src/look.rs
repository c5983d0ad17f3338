//! The settings, as the view takes them. The view itself knows nothing of `config.toml`.

use oxops_config::{Aid, AudioMode, Config, CrosshairColour, Preset, Subtitles};
use oxops_i18n::Locale;
use oxops_port::graphics::GraphicsInfo;
use oxops_view::sound::{SoundMode, SoundOptions};
use oxops_view::{Aids, Colour, Crosshair, Hud, HudMode, Look, Quality};

/// The render scale at the lowest quality, unless the player has set another.
const MIN_SCALE: f32 = 0.67;

/// How finely the settings ask for frames to be drawn on a device.
pub fn quality(config: &Config, device: &GraphicsInfo) -> Quality {
    quality_with(config, device, Preset::High)
}

/// The same, if `auto` stands for this preset.
pub(crate) fn quality_with(config: &Config, device: &GraphicsInfo, auto: Preset) -> Quality {
    let graphics = &config.graphics;
    let preset = if graphics.quality == Preset::Auto { auto } else { graphics.quality };
    let (samples, anisotropy) = match preset {
        // They cost a software driver many times the rest of the frame.
        _ if device.is_software => (1, 1),
        Preset::Lowest | Preset::Low => (1, 1),
        Preset::Medium => (2, 4),
        Preset::Auto | Preset::High => (4, 8),
        Preset::Ultra => (8, 16),
    };
    let own_or = |own: u32, presets: u32| if own == 0 { presets } else { own };
    let is_lowest = preset == Preset::Lowest;
    Quality {
        look: if graphics.look == oxops_config::Look::Classic { Look::Classic } else { Look::Modern },
        samples: own_or(graphics.msaa, samples),
        anisotropy: own_or(graphics.anisotropy, anisotropy),
        render_scale: if is_lowest && graphics.render_scale == 1.0 {
            MIN_SCALE
        } else {
            graphics.render_scale
        },
        moving_shadows: !is_lowest,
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
    let is_on =
        |aid| aid == Aid::On || aid == Aid::Auto && config.graphics.look == oxops_config::Look::Modern;
    hud.aids = Aids {
        objectives: is_on(comfort.objectives),
        markers: is_on(comfort.markers),
        hides_markers: comfort.markers == Aid::Off,
        compass: is_on(comfort.compass),
    };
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
        music_volume: audio.music_volume,
        ambience_volume: audio.ambience_volume,
        cue_volume: audio.cue_volume,
        doppler: audio.doppler,
    }
}

#[cfg(test)]
mod tests {
    use oxops_config::Settings;
    use oxops_port::graphics::{Graphics, NullGraphics};

    use super::*;

    #[test]
    fn only_a_graphics_card_is_smooth_unasked_and_own_values_always_hold() {
        for (is_software, assignments, expected) in [
            (false, "", (4, 8)),
            (false, "quality=ultra", (8, 16)),
            (false, "quality=ultra msaa=1", (1, 16)),
            (false, "quality=low anisotropy=4", (1, 4)),
            (true, "", (1, 1)),
            (true, "quality=high", (1, 1)),
            (true, "msaa=4", (4, 1)),
        ] {
            let assignments: Vec<_> =
                assignments.split_whitespace().map(|it| format!("graphics.{it}")).collect();
            let device = GraphicsInfo { is_software, ..NullGraphics::default().info() };
            let found = quality(Settings::load(None, None, &assignments).unwrap().config(), &device);
            assert_eq!((found.samples, found.anisotropy), expected, "{assignments:?}");
        }
    }
}

//! Which settings the options screen shows, and what it calls them.

use crate::Phrase;

/// A row that edits one key. The key's definition decides which widget it gets.
pub(super) struct Entry {
    pub(super) key: &'static str,
    pub(super) label: Phrase,
    pub(super) scale: Scale,
}

/// How a value is stepped and shown.
#[derive(Clone, Copy)]
pub(super) enum Scale {
    /// It is no number, or its definition lists its values.
    None,
    /// In steps of this size, followed by this unit.
    Step(f64, &'static str),
    /// As a percentage, in steps of five.
    Percent,
    /// As a choice among these usual values.
    Among(&'static [i64]),
    /// As a choice among these usual words, though the file takes others too.
    Words(&'static [&'static str]),
}

const fn entry(key: &'static str, label: Phrase, scale: Scale) -> Entry {
    Entry { key, label, scale }
}

pub(super) const VIDEO: &[Entry] = &[
    entry("graphics.renderer", Phrase("Renderer", "レンダラー"), Scale::None),
    entry("graphics.fullscreen", Phrase("Fullscreen", "フルスクリーン"), Scale::None),
    entry("graphics.vsync", Phrase("Vertical sync", "垂直同期"), Scale::None),
    entry(
        "graphics.frame_cap",
        Phrase("Frame cap", "フレームレート上限"),
        Scale::Among(&[0, 30, 60, 120, 144, 240]),
    ),
    entry("graphics.fov", Phrase("Field of view", "視野角"), Scale::Step(1.0, "°")),
    entry("graphics.msaa", Phrase("Anti-aliasing", "アンチエイリアス"), Scale::None),
    entry("graphics.anisotropy", Phrase("Anisotropic filtering", "異方性フィルタリング"), Scale::None),
    entry("graphics.render_scale", Phrase("Render scale", "描画解像度"), Scale::Percent),
    entry("graphics.brightness", Phrase("Brightness", "明るさ"), Scale::Step(1.0, "")),
    entry("graphics.show_fps", Phrase("Show frame rate", "フレームレート表示"), Scale::None),
];

pub(super) const SOUND: &[Entry] = &[
    entry("audio.master_volume", Phrase("Master volume", "マスター音量"), Scale::Percent),
    entry("audio.effects_volume", Phrase("Effects volume", "効果音の音量"), Scale::Percent),
    entry("audio.mode", Phrase("Mode", "モード"), Scale::None),
    entry("audio.doppler", Phrase("Doppler effect", "ドップラー効果"), Scale::None),
    entry("audio.backend", Phrase("Output", "出力"), Scale::None),
];

pub(super) const CONTROLS: &[Entry] = &[
    entry("input.mouse_sensitivity", Phrase("Mouse sensitivity", "マウス感度"), Scale::Step(1.0, "")),
    entry("input.invert_mouse", Phrase("Invert mouse", "マウスの上下反転"), Scale::None),
    entry(
        "input.pad_look_speed",
        Phrase("Stick look speed", "スティックの視点速度"),
        Scale::Step(10.0, "°/s"),
    ),
    entry("input.invert_pad", Phrase("Invert stick", "スティックの上下反転"), Scale::None),
    entry("input.look_curve", Phrase("Stick response curve", "スティックの反応曲線"), Scale::Step(0.25, "")),
    entry("input.look_dead_zone", Phrase("Look dead zone", "視点のデッドゾーン"), Scale::Percent),
    entry("input.move_dead_zone", Phrase("Move dead zone", "移動のデッドゾーン"), Scale::Percent),
    entry("input.swap_sticks", Phrase("Swap sticks", "スティックの入れ替え"), Scale::None),
    entry("input.hold_to_zoom", Phrase("Hold to zoom", "押している間だけズーム"), Scale::None),
    entry("input.aim_slowdown", Phrase("Aim slow-down", "エイムアシスト"), Scale::None),
    entry("input.rumble", Phrase("Rumble", "振動"), Scale::Percent),
    entry("input.gamepad", Phrase("Gamepad driver", "ゲームパッドのドライバー"), Scale::None),
];

pub(super) const GAME: &[Entry] = &[
    entry("game.language", Phrase("Language / 言語", "言語 / Language"), Scale::None),
    entry("files.data", Phrase("X Operations folder", "X Operations のフォルダー"), Scale::None),
    entry(
        "files.encoding",
        Phrase("Text encoding of add-ons", "アドオンの文字コード"),
        Scale::Words(&[
            "auto",
            "shift_jis",
            "euc-kr",
            "utf-8",
            "gbk",
            "big5",
            "windows-1251",
            "windows-1252",
        ]),
    ),
    entry("game.player_name", Phrase("Player name", "プレイヤー名"), Scale::None),
    entry("game.hud", Phrase("HUD", "HUD"), Scale::None),
    entry("game.crosshair", Phrase("Crosshair", "照準"), Scale::None),
    entry("game.show_arms", Phrase("Show arms and weapon", "腕と武器を表示"), Scale::None),
    entry("game.blood", Phrase("Blood", "出血表現"), Scale::None),
    entry("game.opening", Phrase("Opening", "オープニング"), Scale::None),
];

/// What a word of `config.toml` is shown as. A plugin's id has no other name.
pub(super) fn word(word: &str) -> Option<Phrase> {
    Some(match word {
        "auto" => Phrase("Automatic", "自動"),
        "off" | "null" | "none" => Phrase::switch(false),
        "gl" => Phrase("OpenGL", "OpenGL"),
        "vulkan" => Phrase("Vulkan", "Vulkan"),
        "sdl" => Phrase("SDL", "SDL"),
        "spatial" => Phrase("Spatial", "立体音響"),
        "classic" => Phrase("Classic", "クラシック"),
        "en" => Phrase("English", "English"),
        "ja" => Phrase("日本語", "日本語"),
        "shift_jis" => Phrase("Japanese (Shift-JIS)", "日本語 (Shift-JIS)"),
        "euc-kr" => Phrase("Korean (CP949)", "韓国語 (CP949)"),
        "utf-8" => Phrase("UTF-8", "UTF-8"),
        "gbk" => Phrase("Chinese (GBK)", "中国語 (GBK)"),
        "big5" => Phrase("Chinese (Big5)", "中国語 (Big5)"),
        "windows-1251" => Phrase("Cyrillic (1251)", "キリル文字 (1251)"),
        "windows-1252" => Phrase("Western (1252)", "西欧 (1252)"),
        "full" => Phrase("Full", "標準"),
        "simple" => Phrase("Simple", "簡易"),
        "standard" => Phrase("Standard", "標準"),
        "alternative" => Phrase("Alternative", "別の照準"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use oxops_config::{Kind, Language, definition};

    use super::*;

    #[test]
    fn every_row_is_an_explained_setting_and_every_range_has_a_scale() {
        for entry in [VIDEO, SOUND, CONTROLS, GAME].into_iter().flatten() {
            let kind = definition(entry.key).unwrap_or_else(|| panic!("no setting {}", entry.key)).kind;
            let has_scale = !matches!(entry.scale, Scale::None | Scale::Words(_));
            assert_eq!(matches!(kind, Kind::Range(..)), has_scale, "{}", entry.key);
            assert!(super::super::help::about(entry.key, Language::Ja).is_some(), "{}", entry.key);
        }
    }
}

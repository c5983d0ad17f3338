//! What a player can do, by name.

use oxops_config::{Config, ConfigError, Settings, Value};
use oxops_sim::Buttons;
use strum::{Display, EnumCount, EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Binding;
use crate::phrase::Phrase;

/// Something that can be bound. In snake case it is a key of `[bindings]`, whose comment says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Action {
    Forward,
    Back,
    Left,
    Right,
    Walk,
    Jump,
    Fire,
    Zoom,
    Reload,
    Switch,
    Weapon1,
    Weapon2,
    Mode,
    Drop,
    TurnUp,
    TurnDown,
    TurnLeft,
    TurnRight,
    Pause,
    Restart,
    QuickSave,
    QuickLoad,
    ThirdPerson,
    OrbitUp,
    OrbitDown,
    OrbitLeft,
    OrbitRight,
    Hud,
    ShowArms,
    Screenshot,
    Chat,
    Scores,
    Pack,
    Console,
}

impl Action {
    /// Every action, in the order of the options screen.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// What the options screen calls it.
    pub(crate) fn label(self) -> Phrase {
        match self {
            Self::Forward => Phrase("Move forward", "前進"),
            Self::Back => Phrase("Move back", "後退"),
            Self::Left => Phrase("Move left", "左へ移動"),
            Self::Right => Phrase("Move right", "右へ移動"),
            Self::Walk => Phrase("Walk", "歩く"),
            Self::Jump => Phrase("Jump", "ジャンプ"),
            Self::Fire => Phrase("Fire", "射撃"),
            Self::Zoom => Phrase("Zoom", "ズーム"),
            Self::Reload => Phrase("Reload", "リロード"),
            Self::Switch => Phrase("Switch weapon", "武器の持ち替え"),
            Self::Weapon1 => Phrase("Weapon 1", "武器1"),
            Self::Weapon2 => Phrase("Weapon 2", "武器2"),
            Self::Mode => Phrase("Fire mode", "連射切り替え"),
            Self::Drop => Phrase("Drop weapon", "武器を捨てる"),
            Self::TurnUp => Phrase("Look up", "上を向く"),
            Self::TurnDown => Phrase("Look down", "下を向く"),
            Self::TurnLeft => Phrase("Turn left", "左を向く"),
            Self::TurnRight => Phrase("Turn right", "右を向く"),
            Self::Pause => Phrase("Pause", "一時停止"),
            Self::Restart => Phrase("Restart mission", "ミッションをやり直す"),
            Self::QuickSave => Phrase("Quick save", "クイックセーブ"),
            Self::QuickLoad => Phrase("Quick load", "クイックロード"),
            Self::ThirdPerson => Phrase("Third person", "三人称視点"),
            Self::OrbitUp => Phrase("Orbit up", "カメラを上へ"),
            Self::OrbitDown => Phrase("Orbit down", "カメラを下へ"),
            Self::OrbitLeft => Phrase("Orbit left", "カメラを左へ"),
            Self::OrbitRight => Phrase("Orbit right", "カメラを右へ"),
            Self::Hud => Phrase("Change HUD", "HUD切り替え"),
            Self::ShowArms => Phrase("Show arms", "腕の表示"),
            Self::Screenshot => Phrase("Screenshot", "スクリーンショット"),
            Self::Chat => Phrase("Chat", "チャット"),
            Self::Scores => Phrase("Scoreboard", "スコア表"),
            Self::Pack => Phrase("Map and crystals", "地図と持ち物"),
            Self::Console => Phrase("Console", "コンソール"),
        }
    }

    /// Its key in the settings, such as `bindings.jump`.
    pub(crate) fn setting(self) -> String {
        format!("bindings.{self}")
    }

    /// Gives it these bindings in place of its present ones.
    pub(crate) fn bind(self, settings: &mut Settings, bindings: &[Binding]) -> Result<(), ConfigError> {
        let names = bindings.iter().map(|binding| binding.to_string().into()).collect();
        settings.change(&self.setting(), Value::Array(names))
    }

    /// Each of its bindings in the settings, or what is wrong with it.
    pub(super) fn bindings(self, config: &Config) -> impl Iterator<Item = Result<Binding, String>> {
        config.bindings.get(<&str>::from(self)).into_iter().flatten().map(|text| text.parse())
    }

    /// The simulation's button for it; none if it is not the simulation's business.
    pub(super) fn button(self) -> Buttons {
        match self {
            Self::Forward => Buttons::FORWARD,
            Self::Back => Buttons::BACK,
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Walk => Buttons::WALK,
            Self::Jump => Buttons::JUMP,
            Self::Fire => Buttons::FIRE,
            Self::Zoom => Buttons::ZOOM,
            Self::Reload => Buttons::RELOAD,
            Self::Switch => Buttons::SWITCH,
            Self::Weapon1 => Buttons::WEAPON1,
            Self::Weapon2 => Buttons::WEAPON2,
            Self::Mode => Buttons::MODE,
            Self::Drop => Buttons::DROP,
            _ => Buttons::empty(),
        }
    }

    /// Whether it lasts while it is held and makes nothing of the press itself.
    pub(super) fn is_continuous(self) -> bool {
        self.button().intersects(Buttons::MOVES)
            || matches!(self, Self::TurnUp | Self::TurnDown | Self::TurnLeft | Self::TurnRight)
    }
}

/// Refuses settings that name a key or button that does not exist, saying where it was set.
pub fn check_bindings(settings: &Settings) -> Result<(), ConfigError> {
    Action::all().try_for_each(|action| match action.bindings(settings.config()).find_map(Result::err) {
        Some(problem) => Err(settings.error_at(&action.setting(), problem)),
        None => Ok(()),
    })
}

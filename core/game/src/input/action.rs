//! What a player can do, by name.

use oxops_config::{Config, ConfigError, Settings, Value};
use oxops_i18n::Msg;
use oxops_sim::Buttons;
use strum::{Display, EnumCount, EnumIter, IntoEnumIterator, IntoStaticStr};

use super::{Binding, touch};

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
    Crouch,
    Use,
    Fire,
    Zoom,
    Reload,
    Switch,
    Weapon1,
    Weapon2,
    Mode,
    Drop,
    SquadFollow,
    SquadGo,
    SquadHold,
    SquadDismiss,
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
    TeamChat,
    Ping,
    Scores,
    Objectives,
    Pack,
    Console,
}

impl Action {
    /// Every action, in the order of the options screen.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// What the options screen calls it.
    pub(crate) fn label(self) -> Msg {
        match self {
            Self::Forward => Msg("action-move-forward"),
            Self::Back => Msg("action-move-back"),
            Self::Left => Msg("action-move-left"),
            Self::Right => Msg("action-move-right"),
            Self::Walk => Msg("action-walk"),
            Self::Jump => Msg("action-jump"),
            Self::Crouch => Msg("action-crouch"),
            Self::Use => Msg("action-use"),
            Self::Fire => Msg("action-fire"),
            Self::Zoom => Msg("action-zoom"),
            Self::Reload => Msg("action-reload"),
            Self::Switch => Msg("action-switch-weapon"),
            Self::Weapon1 => Msg("action-weapon-1"),
            Self::Weapon2 => Msg("action-weapon-2"),
            Self::Mode => Msg("action-fire-mode"),
            Self::Drop => Msg("action-drop-weapon"),
            Self::SquadFollow => Msg("action-squad-follow"),
            Self::SquadGo => Msg("action-squad-go"),
            Self::SquadHold => Msg("action-squad-hold"),
            Self::SquadDismiss => Msg("action-squad-dismiss"),
            Self::TurnUp => Msg("action-look-up"),
            Self::TurnDown => Msg("action-look-down"),
            Self::TurnLeft => Msg("action-turn-left"),
            Self::TurnRight => Msg("action-turn-right"),
            Self::Pause => Msg("action-pause"),
            Self::Restart => Msg("action-restart-mission"),
            Self::QuickSave => Msg("action-quick-save"),
            Self::QuickLoad => Msg("action-quick-load"),
            Self::ThirdPerson => Msg("action-third-person"),
            Self::OrbitUp => Msg("action-orbit-up"),
            Self::OrbitDown => Msg("action-orbit-down"),
            Self::OrbitLeft => Msg("action-orbit-left"),
            Self::OrbitRight => Msg("action-orbit-right"),
            Self::Hud => Msg("action-change-hud"),
            Self::ShowArms => Msg("action-show-arms"),
            Self::Screenshot => Msg("action-screenshot"),
            Self::Chat => Msg("action-chat"),
            Self::TeamChat => Msg("action-team-chat"),
            Self::Ping => Msg("action-ping"),
            Self::Scores => Msg("action-scoreboard"),
            Self::Objectives => Msg("action-objectives"),
            Self::Pack => Msg("action-map-and-crystals"),
            Self::Console => Msg("action-console"),
        }
    }

    /// The action whose button on a touch screen works it. No mission has both a plan and a pack.
    pub(crate) fn on_touch(self) -> Self {
        if self == Self::Objectives { Self::Pack } else { self }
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
            Self::Crouch => Buttons::CROUCH,
            Self::Use => Buttons::USE,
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
        self.button().intersects(Buttons::STANCE)
            || matches!(self, Self::TurnUp | Self::TurnDown | Self::TurnLeft | Self::TurnRight)
    }
}

/// Refuses settings that name a key, a button or a touch control that does not exist, saying where it was set.
pub fn check_bindings(settings: &Settings) -> Result<(), ConfigError> {
    let input = &settings.config().input;
    for (key, places) in touch::SETTINGS.into_iter().zip([&input.touch_landscape, &input.touch_portrait]) {
        if let Some(problem) = places.iter().find_map(|place| touch::parse_place(place).err()) {
            return Err(settings.error_at(key, problem));
        }
    }
    Action::all().try_for_each(|action| match action.bindings(settings.config()).find_map(Result::err) {
        Some(problem) => Err(settings.error_at(&action.setting(), problem)),
        None => Ok(()),
    })
}

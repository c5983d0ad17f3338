//! The types by which words are declared. Each gives a parameter's [`Type`], and the Rust value that the word gets.

use glam::Vec3;

use super::find::Location;
use super::{Label, Refusal, Row, Type, Value};
use crate::console::MAX_AMOUNT;
use crate::groups::{Group, GroupId};
use crate::math::deg;
use crate::operators::{MAX_SPEED, Thing};
use crate::{Buttons, HumanId, TICK, World, bots, show};

pub(super) trait Kind {
    const TYPE: Type;
    const IS_REQUIRED: bool = true;
    type Rust<'a>;

    /// From a value that its type has [accepted](Type::accept).
    fn take<'a>(value: &'a Value, world: &World) -> Result<Self::Rust<'a>, Refusal>;
}

impl<K: Kind> Kind for Option<K> {
    const TYPE: Type = K::TYPE;
    const IS_REQUIRED: bool = false;
    type Rust<'a> = Option<K::Rust<'a>>;

    fn take<'a>(value: &'a Value, world: &World) -> Result<Self::Rust<'a>, Refusal> {
        if matches!(value, Value::None) { Ok(None) } else { K::take(value, world).map(Some) }
    }
}

macro_rules! kinds {
    ($($name:ident: $type:expr => $rust:ty, |$value:ident, $world:pat_param| $take:expr;)*) => {$(
        pub(super) struct $name;

        impl Kind for $name {
            const TYPE: Type = $type;
            type Rust<'a> = $rust;

            #[inline]
            #[allow(clippy::needless_lifetimes, reason = "some kinds borrow from the value")]
            fn take<'a>($value: &'a Value, $world: &World) -> Result<$rust, Refusal> {
                Ok($take)
            }
        }
    )*};
}

/// The buttons that logic knows, in the order of [`BUTTON_NAMES`].
pub(super) const BUTTONS: [Buttons; 14] = [
    Buttons::USE,
    Buttons::FIRE,
    Buttons::JUMP,
    Buttons::FORWARD,
    Buttons::BACK,
    Buttons::LEFT,
    Buttons::RIGHT,
    Buttons::WALK,
    Buttons::RELOAD,
    Buttons::SWITCH,
    Buttons::MODE,
    Buttons::DROP,
    Buttons::ZOOM,
    Buttons::CROUCH,
];
pub(super) const BUTTON_NAMES: [&str; BUTTONS.len()] = [
    "use", "fire", "jump", "forward", "back", "left", "right", "walk", "reload", "switch", "mode", "drop",
    "zoom", "crouch",
];

const MAX: i64 = MAX_AMOUNT as i64;

kinds! {
    Flag: Type::Flag => bool, |it, _| it.is_true();
    Whole: Type::Whole(-MAX, MAX) => i32, |it, _| whole(it) as i32;
    Amount: Type::Whole(0, MAX) => i32, |it, _| whole(it) as i32;
    Count: Type::Whole(1, 64) => usize, |it, _| whole(it) as usize;
    Sides: Type::Whole(1, MAX) => i32, |it, _| whole(it) as i32;
    Hand: Type::Whole(0, 1) => u8, |it, _| whole(it) as u8;
    MessageNumber: Type::Whole(0, 15) => u8, |it, _| whole(it) as u8;
    Number: Type::Number(-1e9, 1e9) => f32, |it, _| number(it);
    Share: Type::Number(0.0, 1.0) => f32, |it, _| number(it);
    Distance: Type::Number(1.0, 1000.0) => f32, |it, _| number(it);
    Volume: Type::Number(0.0, show::Cue::MAX_VOLUME) => f32, |it, _| number(it);
    Lens: Type::Number(1.0, 170.0) => f32, |it, _| number(it);
    Seconds: Type::Seconds => u32, |it, _| ticks(number(it));
    Degrees: Type::Degrees => f32, |it, _| deg(number(it));
    Text: Type::Text => &'a str, |it, _| text(it);
    Sound: Type::Sound => &'a str, |it, _| text(it);
    Music: Type::Music => &'a str, |it, _| text(it);
    Id: Type::Id => i64, |it, _| whole(it);
    PathId: Type::Path => i64, |it, _| whole(it);
    EventId: Type::Event => i64, |it, _| whole(it);
    Team: Type::Team => i8, |it, _| whole(it) as i8;
    HumanKind: Type::Kind(Row::Human) => u8, |it, world| row(it, world.tables.humans.get(whole(it)))?;
    WeaponKind: Type::Kind(Row::Weapon) => u8, |it, world| row(it, world.tables.weapons.get(whole(it)))?;
    PropKind: Type::Kind(Row::Prop) => u8, |it, _| whole(it) as u8;
    Velocity: Type::Vector => Vec3, |it, world| world.location(it)?.position.clamp_length_max(MAX_SPEED);
    Any: Type::Any => &'a Value, |it, _| it;

    Place: Type::Place => Location, |it, world| world.location(it)?;
    Places: Type::Place => Vec<Location>, |it, world| world.locations(it)?;
    Sight: Type::Place => show::Anchor, |it, world| world.anchor_of(it)?;
    Things: Type::Things => &'a Value, |it, _| it;
    Each: Type::Things => Vec<Thing>, |it, world| world.things(it)?;
    Humans: Type::Humans => &'a Value, |it, _| it;
    Living: Type::Humans => Vec<HumanId>, |it, world| world.living(it)?;
    Props: Type::Props => Vec<Thing>, |it, world| world.things(it)?;
    Audience: Type::Audience => Vec<show::Audience>, |it, world| world.audiences(it)?;

    NewThing: Type::NewName(Label::Thing) => &'a str, |it, _| text(it);
    ThingName: Type::Name(Label::Thing) => &'a str, |it, _| text(it);
    ZoneName: Type::Name(Label::Zone) => &'a str, |it, _| text(it);
    GroupName: Type::Name(Label::Group) => GroupId, |it, world| group(text(it), world)?;
    TaskName: Type::Name(Label::Task) => &'a str, |it, _| text(it);
    TriggerName: Type::Name(Label::Trigger) => &'a str, |it, _| text(it);
    NewVariable: Type::NewName(Label::Variable) => &'a str, |it, _| text(it);
    Variable: Type::Name(Label::Variable) => &'a str, |it, _| text(it);
    NewTimer: Type::NewName(Label::Timer) => &'a str, |it, _| text(it);
    TimerName: Type::Name(Label::Timer) => &'a str, |it, _| text(it);
    NewSignal: Type::NewName(Label::Signal) => &'a str, |it, _| text(it);
    SignalName: Type::Name(Label::Signal) => &'a str, |it, _| text(it);
    NewShown: Type::NewName(Label::Shown) => &'a str, |it, _| text(it);
    Shown: Type::Name(Label::Shown) => &'a str, |it, _| text(it);

    Button: Type::Choice(&BUTTON_NAMES) => Buttons,
        |it, _| BUTTONS[BUTTON_NAMES.iter().position(|&name| name == text(it)).unwrap_or(0)];
    Pace: Type::Choice(&["walk", "run", "rush"]) => &'a str, |it, _| text(it);
    Skill: Type::Choice(bots::Skill::NAMES) => bots::Skill, |it, _| bots::Skill::from_name(text(it)).unwrap_or_default();
    Aim: Type::Choice(bots::Aim::NAMES) => bots::Aim, |it, _| bots::Aim::from_name(text(it)).unwrap_or_default();
    Part: Type::Choice(&["head", "torso", "legs"]) => &'a str, |it, _| text(it);
    Cause: Type::Choice(&["bullet", "blast", "claw", "fall", "crush", "command"]) => &'a str, |it, _| text(it);
    Outcome: Type::Choice(&["won", "lost"]) => &'a str, |it, _| text(it);
    Progress: Type::Choice(show::Progress::NAMES) => &'a str, |it, _| text(it);
    Shape: Type::Choice(show::Shape::NAMES) => show::Shape, |it, _| show::Shape::from_name(text(it)).unwrap_or_default();
    Tint: Type::Choice(show::Tint::NAMES) => show::Tint, |it, _| show::Tint::from_name(text(it)).unwrap_or_default();
    Spot: Type::Choice(show::Spot::NAMES) => show::Spot, |it, _| show::Spot::from_name(text(it)).unwrap_or_default();
    Effect: Type::Choice(show::Effect::NAMES) => show::Effect,
        |it, _| show::Effect::from_name(text(it)).unwrap_or_default();
}

fn whole(value: &Value) -> i64 {
    value.as_whole().unwrap_or_default()
}

fn number(value: &Value) -> f32 {
    value.as_number().unwrap_or_default() as f32
}

fn text(value: &Value) -> &str {
    value.as_text().unwrap_or_default()
}

fn row<T>(kind: &Value, found: Option<T>) -> Result<u8, Refusal> {
    found.map(|_| whole(kind) as u8).ok_or_else(|| Refusal(format!("there is no kind {kind}")))
}

fn group(name: &str, world: &World) -> Result<GroupId, Refusal> {
    world.group_named(name).map(Group::id).ok_or_else(|| {
        let hint = oxops_toml::did_you_mean(name, world.groups().iter().map(Group::name));
        Refusal(format!("no group is called {name:?}{hint}"))
    })
}

/// The nearest whole number of ticks.
pub(crate) fn ticks(seconds: f32) -> u32 {
    libm::roundf(seconds / TICK.as_secs_f32()) as u32
}

pub(super) fn seconds(ticks: u32) -> f32 {
    ticks as f32 * TICK.as_secs_f32()
}

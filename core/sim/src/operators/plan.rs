//! What a mission declares: zones, operators and the tasks that bind them to targets.
//!
//! These types are the sidecar's TOML. Speeds are units a tick, angles degrees and times seconds.

use std::collections::BTreeMap;

use glam::Vec3;
use oxops_formats::pd1::{PointId, deserialize_id};
use serde::{Deserialize, Serialize};

use super::triple;
use crate::groups::GroupName;
use crate::logic::Value;

/// All that a mission says about operators. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The zones, by name.
    pub zones: BTreeMap<String, Zone>,
    /// The operators, by name.
    pub operators: BTreeMap<String, Operator>,
    /// The tasks. Those on one target act in this order.
    pub tasks: Vec<Task>,
}

/// A box along the axes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    /// Its centre.
    #[serde(deserialize_with = "triple::one")]
    pub position: [f32; 3],
    /// Its whole width, height and depth.
    #[serde(deserialize_with = "triple::one")]
    pub size: [f32; 3],
}

impl Zone {
    /// The zone between its lowest and its highest corner.
    pub fn between(min: Vec3, max: Vec3) -> Self {
        Self { position: min.midpoint(max).into(), size: (max - min).into() }
    }

    /// Its lowest and its highest corner.
    pub fn corners(&self) -> (Vec3, Vec3) {
        let (centre, half) = (Vec3::from(self.position), Vec3::from(self.size) / 2.0);
        (centre - half, centre + half)
    }

    /// Whether it touches the upright line that reaches `reach` above and below a point.
    #[inline]
    pub(crate) fn touches(&self, point: Vec3, reach: f32) -> bool {
        let half = Vec3::from(self.size) / 2.0 + Vec3::Y * reach;
        (point - Vec3::from(self.position)).abs().cmple(half).all()
    }
}

/// A way of changing one pose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Operator {
    /// Goes along the heading.
    Straight {
        /// Negative is backward.
        speed: f32,
        /// Added to the yaw in each tick, which bends the line into a circle.
        #[serde(default)]
        turn: f32,
        /// Whether it follows the pitch too, or stays level.
        #[serde(default)]
        climb: bool,
    },
    /// Turns to face a place. It is finished while it does.
    Turn {
        /// What to face.
        toward: Place,
        /// The most that the yaw and the pitch change in a tick.
        rate: f32,
    },
    /// Goes from point to point, and cancels any other velocity.
    Path {
        /// The first is approached from wherever the pose is.
        #[serde(deserialize_with = "triple::list")]
        points: Vec<[f32; 3]>,
        /// How fast.
        speed: f32,
        /// What happens after the last point.
        #[serde(default)]
        repeat: Repeat,
        /// Whether the yaw swings round to the way of travel.
        #[serde(default)]
        face: bool,
    },
    /// Sets the velocity, once.
    JumpPad {
        /// A human stays up for `10 * y` ticks and rises `2.5 * y * y`, and lands unhurt.
        #[serde(deserialize_with = "triple::one")]
        velocity: [f32; 3],
    },
    /// Speeds up whatever is slower than the air.
    Wind {
        /// That of the air.
        #[serde(deserialize_with = "triple::one")]
        velocity: [f32; 3],
        /// The share of the difference that is made up in a tick.
        #[serde(default = "usual::grip")]
        grip: f32,
    },
    /// Adds to the velocity in each tick.
    Gravity {
        /// It comes on top of the target's own weight, which for a human is 0.198 downward.
        #[serde(deserialize_with = "triple::one")]
        acceleration: [f32; 3],
    },
    /// Pulls harder the nearer it is.
    Magnet {
        /// What attracts.
        toward: Place,
        /// The acceleration right beside it. Negative repels.
        strength: f32,
        /// The distance at which the pull has faded to nothing.
        range: f32,
    },
    /// Pulls harder the further it is stretched.
    Spring {
        /// Its fixed end.
        anchor: Place,
        /// The acceleration for each unit of stretch.
        stiffness: f32,
        /// Its length at rest.
        #[serde(default)]
        length: f32,
        /// The share of the speed along it that is lost in a tick.
        #[serde(default = "usual::damping")]
        damping: f32,
    },
    /// Jumps to a place and stops there, once. Only a wall at the far end prevents it.
    Warp {
        /// Where to.
        to: Place,
        /// The yaw on arrival, if it is to change.
        yaw: Option<f32>,
    },
    /// A [`Custom`](super::Custom) operator. It does nothing where none of that id is loaded.
    Plugin {
        /// Its id.
        id: String,
        /// Numbers that mean what the plugin says.
        #[serde(default)]
        parameters: Vec<f32>,
    },
}

impl Operator {
    /// The key by which a sidecar names its kind.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Straight { .. } => "straight",
            Self::Turn { .. } => "turn",
            Self::Path { .. } => "path",
            Self::JumpPad { .. } => "jump_pad",
            Self::Wind { .. } => "wind",
            Self::Gravity { .. } => "gravity",
            Self::Magnet { .. } => "magnet",
            Self::Spring { .. } => "spring",
            Self::Warp { .. } => "warp",
            Self::Plugin { .. } => "plugin",
        }
    }

    /// The place that it refers to, and the key under which it does.
    pub fn place(&self) -> Option<(&'static str, Place)> {
        match *self {
            Self::Turn { toward, .. } | Self::Magnet { toward, .. } => Some(("toward", toward)),
            Self::Spring { anchor, .. } => Some(("anchor", anchor)),
            Self::Warp { to, .. } => Some(("to", to)),
            _ => None,
        }
    }
}

mod usual {
    pub(super) fn grip() -> f32 {
        0.2
    }

    pub(super) fn damping() -> f32 {
        0.05
    }
}

/// What a path does after its last point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    /// It stays there, and is finished.
    #[default]
    Once,
    /// It goes on to the first.
    Loop,
    /// It goes back the way it came.
    Bounce,
}

/// Somewhere for an operator to refer to. While it is nowhere, the operator does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// A fixed point.
    Point(#[serde(deserialize_with = "triple::one")] [f32; 3]),
    /// Where the pose was when the task was attached.
    Home,
    /// The middle of the nearest living player.
    Player,
    /// Where that player's aim meets the map.
    Cursor,
    /// The middle of the first human with this id.
    Human(#[serde(deserialize_with = "deserialize_id")] PointId),
    /// The first prop with this id.
    Prop(#[serde(deserialize_with = "deserialize_id")] PointId),
    /// A crystal, counted from 0 in file order.
    Crystal(u16),
}

/// Which things a task is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// Everyone alive.
    Humans,
    /// The living humans that players have.
    Players,
    /// The living of one team.
    Team(i8),
    /// The living with this id.
    Human(#[serde(deserialize_with = "deserialize_id")] PointId),
    /// Every whole prop.
    Props,
    /// The whole props with this id.
    Prop(#[serde(deserialize_with = "deserialize_id")] PointId),
    /// Every weapon that nobody carries.
    Pickups,
    /// Those of one kind of weapon.
    Pickup(u8),
    /// Every grenade that has been thrown.
    Grenades,
    /// Every crystal.
    Crystals,
    /// One crystal, counted from 0 in file order.
    Crystal(u16),
    /// Each player's camera. It is in a zone when its player is.
    Camera,
    /// The group of blocks with this name.
    Group(GroupName),
}

/// When a task is attached or detached. Commands can do either at any time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub enum Trigger {
    /// In the first tick.
    Start,
    /// Only by a command from the console or a plugin.
    Command,
    /// For each target by itself, whenever it is in this zone.
    Inside(String),
    /// For each target by itself, whenever it is not in this zone.
    Outside(String),
    /// When the first living player comes into this zone.
    PlayerEnters(String),
    /// When the last one goes out of it.
    PlayerLeaves(String),
    /// When an event line passes the point with this id.
    Event(#[serde(deserialize_with = "deserialize_id")] PointId),
    /// When the first human with this id dies.
    Death(#[serde(deserialize_with = "deserialize_id")] PointId),
    /// When the first prop with this id is destroyed.
    Destroyed(#[serde(deserialize_with = "deserialize_id")] PointId),
    /// So many seconds after the start of the mission or, for detaching, after attaching.
    After(f32),
    /// At every multiple of so many seconds.
    Every(f32),
    /// For each target by itself, when a path, a turn, a jump pad or a warp has done its work.
    /// Only for detaching.
    Finished,
    /// Any other `when` of a [trigger](crate::logic::Trigger).
    When(Value),
}

impl Trigger {
    /// The name of the zone that it watches.
    pub fn zone(&self) -> Option<&str> {
        match self {
            Self::Inside(zone)
            | Self::Outside(zone)
            | Self::PlayerEnters(zone)
            | Self::PlayerLeaves(zone) => Some(zone),
            _ => None,
        }
    }

    fn start() -> Self {
        Self::Start
    }

    fn command() -> Self {
        Self::Command
    }
}

/// Binds operators to targets for a while. An operator that does not exist is left out, and a zone that
/// does not exist is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// What commands call it.
    pub name: String,
    /// The names of its operators, in the order in which they act.
    pub operators: Vec<String>,
    /// What they act on, including whatever appears while the task is on.
    pub targets: Vec<Target>,
    /// Confines it to the targets that are in this zone.
    pub zone: Option<String>,
    /// When it begins.
    #[serde(default = "Trigger::start")]
    pub attach: Trigger,
    /// When it ends.
    #[serde(default = "Trigger::command")]
    pub detach: Trigger,
    /// Whether `attach` works only the first time.
    #[serde(default)]
    pub once: bool,
    /// Whether it is drawn without a cue.
    #[serde(default)]
    pub hidden: bool,
}

impl Task {
    /// A task that is on from the start, everywhere.
    pub fn new(name: &str, operators: &[&str], targets: &[Target]) -> Self {
        Self {
            name: name.to_owned(),
            operators: operators.iter().map(|&name| name.to_owned()).collect(),
            targets: targets.to_vec(),
            zone: None,
            attach: Trigger::Start,
            detach: Trigger::Command,
            once: false,
            hidden: false,
        }
    }

    /// The same task, confined to a zone.
    #[must_use]
    pub fn within(self, zone: &str) -> Self {
        Self { zone: Some(zone.to_owned()), ..self }
    }

    /// The same task, with other triggers.
    #[must_use]
    pub fn between(self, attach: Trigger, detach: Trigger) -> Self {
        Self { attach, detach, ..self }
    }
}

//! What an AI knows and intends.

use glam::Vec3;

use crate::HumanId;

const ALERT_TICKS: u32 = 160;

/// How alarmed an AI is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Following its path.
    #[default]
    Normal,
    /// Alerted, and looking about.
    Caution,
    /// Fighting its enemy.
    Attack,
    /// Out of hit points.
    Dead,
}

/// What the current point of its path asks of an AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    /// Nothing.
    #[default]
    None,
    /// Walk to the goal and go on.
    Walk,
    /// Run there and go on.
    Run,
    /// Walk there and stay.
    Wait,
    /// Keep near the leader.
    Follow,
    /// Walk there, and go on five seconds later.
    Pause,
    /// Throw a grenade at the point.
    Grenade,
    /// Run there even under fire.
    PriorityRun,
    /// Pick one of two ways.
    Fork,
}

/// The virtual keys that an AI holds. The move keys have the bits of [`Buttons`](crate::Buttons).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(u16);

bitflags::bitflags! {
    impl Keys: u16 {
        /// Run forward.
        const FORWARD = 1;
        /// Run backward.
        const BACK = 1 << 1;
        /// Run to the left.
        const LEFT = 1 << 2;
        /// Run to the right.
        const RIGHT = 1 << 3;
        /// Walk.
        const WALK = 1 << 4;
        /// Raise the aim.
        const TURN_UP = 1 << 8;
        /// Lower it.
        const TURN_DOWN = 1 << 9;
        /// Turn to the left.
        const TURN_LEFT = 1 << 10;
        /// Turn to the right.
        const TURN_RIGHT = 1 << 11;
    }
}

/// The state of the classic AI, which missions, the console and overlays also deal with. An AI from outside
/// may read it, and keeps its own in the memory that it is handed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mind {
    /// How alarmed it is.
    pub mode: Mode,
    /// Its row in the table of AI levels.
    pub level: u8,
    /// The keys that stay down until a rule lets go of them.
    pub(crate) keys: Keys,
    /// Radians a tick.
    pub(crate) yaw_rate: f32,
    /// Radians a tick.
    pub(crate) pitch_rate: f32,
    /// Whom it attacks, or last saw.
    pub enemy: Option<HumanId>,
    /// Whether it fights in the manner for distant enemies.
    pub(crate) long_range: bool,
    /// Ticks spent attacking.
    pub(crate) attack_clock: u32,
    /// Ticks of alert left.
    pub(crate) caution_timer: u32,
    /// Its position when it last thought.
    pub(crate) noted_position: Vec3,
    /// Where to return after an alert. The height is not used.
    pub home: Vec3,
    /// The yaw that a hit came from, while it turns that way.
    pub(crate) threat_yaw: Option<f32>,
    /// Its place on its path, as an index into [`World::points`](crate::World::points).
    pub point: Option<u32>,
    /// What that point asks.
    pub task: Task,
    /// Where it is heading. The height is not used.
    pub goal: Vec3,
    /// The way to face there.
    pub goal_yaw: f32,
    /// Whom it follows.
    pub leader: Option<HumanId>,
    /// Ticks spent at a pause point.
    pub(crate) pause_count: u32,
    /// Whether it threw at a grenade point in its last calm tick.
    pub(crate) just_threw: bool,
    /// Whether its task was set by a command, an order or a cheat, and not by a path.
    pub pinned: bool,
    /// Whether it has been told not to fight.
    pub peaceful: bool,
}

impl Mind {
    /// Starts or renews an alert.
    pub(crate) fn alert(&mut self, threat_yaw: Option<f32>) {
        if self.mode == Mode::Normal {
            self.home = self.noted_position;
        }
        self.mode = Mode::Caution;
        self.caution_timer = ALERT_TICKS;
        self.threat_yaw = threat_yaw;
    }
}

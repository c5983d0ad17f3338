//! A human: its body, its arms and its pose.

use glam::Vec3;
use oxops_formats::pd1::PointId;
use oxops_tables::{Grip, Nature};

use crate::ai::Mind;
use crate::bots::Bot;
use crate::math::{deg, raised};
use crate::measures::BODY_HEIGHT;
use crate::{BlockFace, Id, Orders, PlayerId, WeaponId};

/// A handle to a [`Human`].
pub type HumanId = Id<Human>;

/// The height of the eyes above the feet.
pub const EYE_HEIGHT: f32 = 19.0;
/// How much lower the eyes and the top of the head are in a full crouch.
pub const CROUCH_DEPTH: f32 = 6.0;
/// How far up or down a living human can aim.
pub const MAX_PITCH: f32 = deg(70.0);
/// The angle in which the tables and [`Arms`] count spread and recoil.
pub const SPREAD_STEP: f32 = deg(0.15);

/// How far a death has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum DeathPhase {
    /// Upright. This includes the tick in which the hit points run out.
    #[default]
    Alive,
    /// Tipping over about the feet.
    Toppling,
    /// The head has met something, and the feet slide away.
    Slipping,
    /// Dropping straight down.
    Sinking,
    /// The last tick of the fall.
    Settling,
    /// A corpse.
    AtRest,
}

/// Which model the legs have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LegPose {
    /// Both feet on the ground.
    #[default]
    Standing,
    /// One of 8 steps of the walk.
    Walk(u8),
    /// One of 12 steps of the run.
    Run(u8),
    /// One of 4 steps of the crouched walk, of which the first is also for keeping still.
    Crouch(u8),
}

impl LegPose {
    pub(crate) const WALK_STEPS: u8 = 8;
    pub(crate) const RUN_STEPS: u8 = 12;
    pub(crate) const CROUCH_STEPS: u8 = 4;
}

/// How a human is posed. None of it affects play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Animation {
    /// The way the legs face.
    pub leg_yaw: f32,
    /// The model of the legs.
    pub legs: LegPose,
    /// Ticks spent walking, before this one.
    pub(crate) walk_ticks: u32,
    /// Ticks spent not walking, before this one.
    pub(crate) run_ticks: u32,
    /// Added to the pitch of arms that hold a weapon.
    pub(crate) arm_offset: f32,
    /// Whether the offset fades steadily, as after a switch, or by halves, as after a shot.
    pub(crate) arm_slow: bool,
    /// What the arms went by when they were last posed. Until the first tick after loading there is none.
    pub(crate) posed: Option<ArmCues>,
}

/// What decides the pose of the arms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ArmCues {
    pub(crate) in_hand: Option<WeaponId>,
    pub(crate) pitch: f32,
    pub(crate) offset: f32,
}

/// How to draw the arms of someone who is upright.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArmPose {
    /// The grip whose model they have; `None` for empty hands.
    pub grip: Option<Grip>,
    /// Their elevation.
    pub pitch: f32,
    /// The part of that which comes of a shot or a switch, if they follow the aim.
    pub kick: f32,
}

/// What a human carries, and the state of handling it. Timers count ticks down to 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arms {
    /// The two weapon slots.
    pub slots: [Option<WeaponId>; 2],
    /// Which of them is in hand: 0 or 1.
    pub selected: u8,
    /// The loaded and reserve rounds that each empty slot remembers from the weapon-changing cheat.
    pub remembered: [[i32; 2]; 2],
    /// Runs after changing slots or taking a pickup.
    pub(crate) switch_timer: u32,
    /// Runs after a change of fire mode.
    pub(crate) mode_timer: u32,
    /// Runs after a shot.
    pub fire_timer: u32,
    /// Runs during a reload.
    pub reload_timer: u32,
    /// The scope being looked through; 0 when not zoomed.
    pub zoom: u8,
    /// The spread that comes of moving and of wounds, in [`SPREAD_STEP`]s.
    pub stance_spread: i32,
    /// The spread that comes of shooting and of being hit.
    pub recoil: i32,
    pub(crate) burst: i32,
    pub(crate) trigger_pulled: bool,
    pub(crate) flash_due: bool,
    /// Ticks until the casing of the last shot appears.
    pub(crate) casing_due: Option<u32>,
}

impl Arms {
    /// The weapon in hand.
    #[inline]
    pub(crate) fn in_hand(&self) -> Option<WeaponId> {
        self.slots[self.hand()]
    }

    /// The weapon in the other slot.
    #[inline]
    pub(crate) fn spare(&self) -> Option<WeaponId> {
        self.slots[1 - self.hand()]
    }

    /// Whether a switch or a change of fire mode is under way.
    #[inline]
    pub fn is_busy(&self) -> bool {
        self.switch_timer > 0 || self.mode_timer > 0
    }

    /// Whether a reload is under way.
    #[inline]
    pub fn is_reloading(&self) -> bool {
        self.reload_timer > 0
    }

    /// Whether a flash or a casing is due.
    #[inline]
    pub(crate) fn has_fired(&self) -> bool {
        self.flash_due | self.casing_due.is_some()
    }

    #[inline]
    pub(crate) fn hand(&self) -> usize {
        usize::from(self.selected & 1)
    }
}

/// A human, living or dead.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Human {
    /// Its row in the table of humans. Quirk: a kind that has no row spawns dead, in the map's texture 0.
    pub kind: i8,
    /// What it is made of.
    pub nature: Nature,
    /// The same number is a friend, any other an enemy.
    pub team: i8,
    /// The id by which events and followers name it.
    pub(crate) point_id: PointId,
    /// Who controls it, or would if the autopilot were off.
    pub player: Option<PlayerId>,
    /// Hit points. They can go below 0.
    pub hp: i32,
    /// The point between the feet.
    pub position: Vec3,
    /// Units a tick.
    pub velocity: Vec3,
    /// The way it faces. It is never wrapped.
    pub yaw: f32,
    /// The elevation of its aim.
    pub pitch: f32,
    /// What the next move will do.
    pub(crate) orders: Orders,
    /// What the last move did.
    pub last_orders: Orders,
    /// Whether part of the last move found no ground.
    pub airborne: bool,
    /// Whether the last move ended a fall.
    pub(crate) landed: bool,
    /// Ticks for which sliding keeps it from jumping and climbing.
    pub(crate) slide_lock: u8,
    /// How far it is into a crouch, up to [`Self::CROUCH_TICKS`].
    pub crouch: u8,
    /// What is underfoot.
    pub ground: Option<BlockFace>,
    /// Whether it was hit since its AI or its player last noticed.
    pub(crate) hit_mark: bool,
    /// The yaw towards the source of the last hit.
    pub hit_yaw: f32,
    /// How far its death has got.
    pub death: DeathPhase,
    /// The body's rotation about the feet. Positive is backward.
    pub tilt: f32,
    pub(crate) tilt_speed: f32,
    /// Its weapons.
    pub arms: Arms,
    /// Its pose.
    pub animation: Animation,
    /// Its AI's state.
    pub mind: Mind,
    /// The private state of an AI from outside.
    pub(crate) memory: Vec<u8>,
    /// What it is as a bot, unless the classic AI drives it.
    pub bot: Option<Bot>,
}

impl Human {
    /// The ticks that it takes to crouch, or to stand up.
    pub const CROUCH_TICKS: u8 = 4;

    /// How much lower than usual its head is.
    #[inline]
    pub fn crouch_depth(&self) -> f32 {
        Self::depth_of(self.crouch)
    }

    #[inline]
    pub(crate) fn depth_of(crouch: u8) -> f32 {
        f32::from(crouch) * (CROUCH_DEPTH / Self::CROUCH_TICKS as f32)
    }

    /// How tall it is, while it is upright.
    #[inline]
    pub fn height(&self) -> f32 {
        BODY_HEIGHT - self.crouch_depth()
    }

    /// Whether it has hit points.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// Whether it is dead and has finished falling.
    #[inline]
    pub fn is_corpse(&self) -> bool {
        self.death == DeathPhase::AtRest
    }

    /// Where it looks and shoots from.
    #[inline]
    pub fn eye(&self) -> Vec3 {
        raised(self.position, EYE_HEIGHT - self.crouch_depth())
    }

    #[inline]
    pub(crate) fn arm_cues(&self) -> ArmCues {
        ArmCues { in_hand: self.arms.in_hand(), pitch: self.pitch, offset: self.animation.arm_offset }
    }

    /// Quirk: of two negative teams, the lower neither hears the other nor feels its hits.
    #[inline]
    pub(crate) fn is_oblivious_of(&self, team: i8) -> bool {
        team < 0 && self.team < team
    }

    pub(crate) fn mark_hit(&mut self, by_team: i8, from_yaw: f32) {
        if !self.is_oblivious_of(by_team) {
            self.hit_mark = true;
            self.hit_yaw = from_yaw;
        }
    }
}

//! Humans, their players and their weapons.

use crate::{Vec3, abi};

/// A human, living or dead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Human {
    /// What names it.
    pub slot: u32,
    /// The number of its player.
    pub player: Option<u32>,
    /// Its row in the table of humans.
    pub kind: i32,
    /// The same number is a friend, any other an enemy.
    pub team: i32,
    /// Hit points.
    pub hp: i32,
    /// Those that its kind starts with.
    pub full_hp: i32,
    /// Its row in the table of AI levels. Higher is better.
    pub ai_level: u32,
    /// The point between the feet.
    pub position: Vec3,
    /// Units a tick.
    pub velocity: Vec3,
    /// The way it faces. It is never wrapped.
    pub yaw: f32,
    /// The elevation of its aim.
    pub pitch: f32,
    /// How far to either side movement, wounds and recoil may throw its next shot.
    pub spread: f32,
    /// The weapon in hand.
    pub weapon: Option<Weapon>,
    /// The other one.
    pub spare: Option<Weapon>,
    flags: u32,
}

macro_rules! flags {
    ($($(#[$doc:meta])* $name:ident = $bit:ident;)*) => {$(
        $(#[$doc])*
        pub fn $name(&self) -> bool {
            self.flags & abi::$bit != 0
        }
    )*};
}

impl Human {
    /// How far the eyes are above the feet.
    pub const EYE_HEIGHT: f32 = 19.0;

    pub(crate) fn new(human: abi::Human) -> Self {
        let carried =
            |abi::Weapon { kind, loaded, reserve }| (kind != 0).then_some(Weapon { kind, loaded, reserve });
        Self {
            slot: human.slot,
            player: somebody(human.player),
            kind: human.kind,
            team: human.team,
            hp: human.hp,
            full_hp: human.full_hp,
            ai_level: human.ai_level,
            position: human.position,
            velocity: human.velocity,
            yaw: human.yaw,
            pitch: human.pitch,
            spread: human.spread,
            weapon: carried(human.weapon),
            spare: carried(human.spare),
            flags: human.flags,
        }
    }

    /// Whether it has hit points.
    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// Where it looks and shoots from.
    pub fn eye(&self) -> Vec3 {
        self.position + Vec3::UP * Self::EYE_HEIGHT
    }

    flags! {
        /// Whether it is a zombie.
        is_zombie = HUMAN_ZOMBIE;
        /// Whether it is in the air.
        is_airborne = HUMAN_AIRBORNE;
        /// Whether it is reloading.
        is_reloading = HUMAN_RELOADING;
        /// Whether it is changing weapons.
        is_busy = HUMAN_BUSY;
        /// Whether it looks through a scope.
        is_zoomed = HUMAN_ZOOMED;
        /// Whether it has been told not to fight.
        is_peaceful = HUMAN_PEACEFUL;
        /// Whether the classic AI has it alerted or fighting.
        is_alert = HUMAN_ALERT;
        /// Whether the mission has it follow someone, throw a grenade, or run on under fire.
        is_on_errand = HUMAN_ON_ERRAND;
    }
}

/// A slot or a player's number, unless it stands for nobody.
pub(crate) fn somebody(number: u32) -> Option<u32> {
    (number != abi::NOBODY).then_some(number)
}

/// A player and their score.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Player {
    /// The slot of their human.
    pub human: u32,
    /// Shots fired.
    pub shots: u32,
    /// Shots that hit. Pellets count in part.
    pub hits: f32,
    /// Hits to the head.
    pub headshots: u32,
    /// Kills.
    pub kills: u32,
}

/// A weapon that a human carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Weapon {
    /// Its row in the table of weapons.
    pub kind: u32,
    /// Rounds in the magazine.
    pub loaded: i32,
    /// Rounds besides those.
    pub reserve: i32,
}

/// A row of the table of weapons.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeaponKind<'w> {
    /// As on the HUD.
    pub name: &'w str,
    /// Hit points that one bullet takes.
    pub damage: i32,
    /// Bullets in a shot.
    pub pellets: i32,
    /// Rounds in a full magazine; 0 for what is only carried, such as the case.
    pub magazine: i32,
    /// Ticks from shot to shot.
    pub fire_interval: i32,
    /// The most shots for one pull of the trigger; 0 for no limit.
    pub shots_per_press: i32,
    /// Units a tick.
    pub bullet_speed: f32,
    /// Whether it has a scope.
    pub has_scope: bool,
    /// Whether it is thrown.
    pub is_grenade: bool,
}

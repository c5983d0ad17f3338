//! What a tick tells those who watch and listen.

use glam::Vec3;

use crate::groups::{GroupChange, GroupId};
use crate::math::split;
use crate::{HumanId, PlayerId, PropId, WeaponId};

/// A part of the body that bullets hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// Double damage.
    Head,
    /// Plain damage.
    Torso,
    /// Less damage.
    Legs,
}

/// What hurt a human.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A bullet or a pellet.
    Bullet {
        /// Where it hit.
        zone: Zone,
        /// The kind of weapon that fired it.
        weapon: u8,
    },
    /// A grenade or a rocket.
    Blast,
    /// A zombie.
    Claw,
    /// A landing, or dropping out of the world.
    Fall,
    /// A group of blocks.
    Crush,
    /// A [`Command`](crate::Command).
    Command,
}

/// Something that happened in the last tick: the cause of an effect, a log line or a score.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum GameEvent {
    /// A gun flashes and smokes. The human stood and aimed like this at that moment, a crouch counting as standing lower.
    Muzzle { human: HumanId, weapon: u8, position: Vec3, yaw: f32, pitch: f32 },
    /// A gun throws out a casing, likewise.
    Casing { human: HumanId, weapon: u8, position: Vec3, yaw: f32, pitch: f32 },
    /// A bullet hit a wall, just beyond this point.
    WallHit { position: Vec3 },
    /// A bullet hit a whole prop here.
    PropHit { prop: PropId, position: Vec3 },
    /// A human bleeds here: a cloud, and so many drops. `damage` is what the hit was worth.
    Wound { human: HumanId, by: HumanId, cause: Cause, position: Vec3, damage: i32, drops: u32 },
    /// A grenade went off.
    Explosion { position: Vec3 },
    /// A human lost its last hit point.
    Killed { human: HumanId, by: Option<HumanId>, cause: Cause },
    /// A body came to rest. A robot smokes now.
    CameToRest { human: HumanId },
    /// A bullet or a blast destroyed a prop.
    PropDestroyed { prop: PropId },
    /// A human took a pickup.
    PickedUp { human: HumanId, weapon: WeaponId },
    /// A command added a human.
    HumanAdded { human: HumanId },
    /// A command brought a human back.
    Revived { human: HumanId },
    /// A command added a prop.
    PropAdded { prop: PropId },
    /// A command changed, added or removed a block.
    BlockChanged { block: u32 },
    /// Something happened to a group of blocks, whose middle is here.
    Group { group: GroupId, change: GroupChange, position: Vec3 },
}

/// The way of moving that a footstep gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// Walking, which nobody hears.
    Walk,
    /// Running forward.
    Forward,
    /// Running backward.
    Back,
    /// Running left or right.
    Sideways,
}

/// What made a [`Sound`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoundKind {
    /// A gunshot.
    Shot {
        /// The kind of weapon.
        weapon: u8,
        /// Whose shot it was, if a player's.
        player: Option<PlayerId>,
    },
    /// A bullet hit a wall.
    BlockImpact,
    /// A bullet hit a human.
    Hit(Zone),
    /// A zombie's blow landed.
    Strike,
    /// A bullet or a blast reached a prop.
    PropHit {
        /// The kind of prop.
        kind: u8,
    },
    /// A bullet is in flight. See [`Sound::heard_from`].
    Bullet {
        /// Its move in one tick.
        velocity: Vec3,
    },
    /// A grenade bounced hard.
    GrenadeBounce,
    /// A grenade went off.
    Explosion,
    /// A human holds a move key. Made on every such tick, even in the air.
    Footstep(Gait),
    /// A human landed.
    Landing,
    /// A human tried to jump.
    Jump,
    /// A reload began.
    Reload,
}

/// A sound of the last tick, which the AI hears in the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// What made it.
    pub kind: SoundKind,
    /// Where.
    pub position: Vec3,
    /// The team of whoever is behind it.
    pub team: i8,
}

impl Sound {
    /// Where the sound comes from for an ear. A bullet is heard only in the tick in which it passes.
    pub fn heard_from(&self, ear: Vec3) -> Option<Vec3> {
        let SoundKind::Bullet { velocity } = self.kind else { return Some(self.position) };
        let squared = ear.distance_squared(self.position);
        let is_passing = squared < ear.distance_squared(self.position - velocity)
            && squared < ear.distance_squared(self.position + velocity);
        if !is_passing {
            return None;
        }
        let (direction, _) = split(velocity);
        let ahead = (ear - self.position).dot(direction);
        // Quirk: rounding silences one in four of the bullets that are already past.
        let root = squared.sqrt();
        (ahead > 0.0 || root * root <= squared).then(|| self.position + direction * ahead.max(0.0))
    }
}

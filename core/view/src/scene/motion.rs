//! Where things were a tick ago, so that a frame can fall between two ticks.

use glam::Vec3;
use oxops_sim::math::wrap;
use oxops_sim::{Grenade, Human, Id, Pool, Prop, Weapon, World};
use oxops_tables::Grip;

/// Whatever moves farther than this in a tick was put there, and is not drawn on its way.
const JUMP: f32 = 24.0;

/// A position and `N` angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pose<const N: usize> {
    pub(crate) position: Vec3,
    pub(crate) angles: [f32; N],
}

impl<const N: usize> Pose<N> {
    /// The pose `blend` of the way from `before` to this one. At 1 it is exactly this one.
    pub(crate) fn since(self, before: Self, blend: f32) -> Self {
        let (back, moved) = (1.0 - blend, self.position - before.position);
        if moved.length_squared() > JUMP * JUMP {
            return self;
        }
        let angles = std::array::from_fn(|i| self.angles[i] - wrap(self.angles[i] - before.angles[i]) * back);
        Self { position: self.position - moved * back, angles }
    }
}

/// Something that is drawn in a pose of `N` angles.
pub(super) trait Posed<const N: usize>: Sized {
    /// `last` is its pose a tick ago.
    fn pose(&self, world: &World, last: Option<Pose<N>>) -> Option<Pose<N>>;
}

impl Posed<6> for Human {
    /// Its yaw, its legs' yaw, its arms' pitch, the kick within that pitch, its tilt and its aim's pitch.
    fn pose(&self, world: &World, last: Option<Pose<6>>) -> Option<Pose<6>> {
        let grip = world.weapon_in_hand(self).map(|weapon| world.tables().weapon(weapon.kind).grip);
        let mut arms = if self.tilt == 0.0 { self.arm_pitch(grip) } else { self.pitch };
        // Quirk: the AI aims after the arms have been posed, so they follow a tick later.
        if let Some(Pose { angles: [.., last_pitch], .. }) = last
            && self.is_alive()
            && world.is_ai_driven(self)
            && grip.map_or(self.player.is_none(), |grip| grip != Grip::Carried)
        {
            arms += last_pitch - self.pitch;
        }
        let angles =
            [self.yaw, self.animation.leg_yaw, arms, self.animation.arm_offset, self.tilt, self.pitch];
        Some(Pose { position: self.position, angles })
    }
}

impl Posed<1> for Weapon {
    fn pose(&self, _: &World, _: Option<Pose<1>>) -> Option<Pose<1>> {
        self.pickup.map(|pickup| Pose { position: pickup.position, angles: [pickup.yaw] })
    }
}

impl Posed<2> for Prop {
    fn pose(&self, _: &World, _: Option<Pose<2>>) -> Option<Pose<2>> {
        Some(Pose { position: self.position, angles: [self.yaw, self.tumble] })
    }
}

impl Posed<1> for Grenade {
    fn pose(&self, _: &World, _: Option<Pose<1>>) -> Option<Pose<1>> {
        Some(Pose { position: self.position, angles: [self.yaw] })
    }
}

struct Track<T, const N: usize> {
    id: Id<T>,
    before: Pose<N>,
    now: Pose<N>,
}

/// The last two poses of everything in a pool.
pub(super) struct Tracks<T, const N: usize>(Vec<Option<Track<T, N>>>);

impl<T: Posed<N>, const N: usize> Tracks<T, N> {
    fn new(pool: &Pool<T>) -> Self {
        Self(Vec::with_capacity(pool.limit()))
    }

    fn record(&mut self, pool: &Pool<T>, world: &World) {
        self.0.resize_with(pool.slots(), || None);
        for (id, thing) in pool.iter() {
            let before = self.track(id).map(|track| track.now);
            self.0[id.slot()] =
                thing.pose(world, before).map(|now| Track { id, before: before.unwrap_or(now), now });
        }
    }

    fn track(&self, id: Id<T>) -> Option<&Track<T, N>> {
        self.0.get(id.slot())?.as_ref().filter(|track| track.id == id)
    }

    /// The pose in which to draw a thing.
    pub(super) fn pose(&self, id: Id<T>, thing: &T, world: &World, blend: f32) -> Option<Pose<N>> {
        self.track(id).map(|track| track.now.since(track.before, blend)).or_else(|| thing.pose(world, None))
    }

    /// How far a thing moved in the last tick.
    pub(super) fn stride(&self, id: Id<T>) -> Vec3 {
        self.track(id)
            .map_or(Vec3::ZERO, |track| track.now.position - track.now.since(track.before, 0.0).position)
    }
}

pub(super) struct Motion {
    pub(super) humans: Tracks<Human, 6>,
    pub(super) pickups: Tracks<Weapon, 1>,
    pub(super) props: Tracks<Prop, 2>,
    pub(super) grenades: Tracks<Grenade, 1>,
}

impl Motion {
    /// How far from where the world has it a thing may be drawn.
    pub(super) const REACH: f32 = JUMP;

    pub(super) fn new(world: &World) -> Self {
        let mut motion = Self {
            humans: Tracks::new(world.humans()),
            pickups: Tracks::new(world.weapons()),
            props: Tracks::new(world.props()),
            grenades: Tracks::new(world.grenades()),
        };
        motion.record(world);
        motion
    }

    pub(super) fn record(&mut self, world: &World) {
        self.humans.record(world.humans(), world);
        self.pickups.record(world.weapons(), world);
        self.props.record(world.props(), world);
        self.grenades.record(world.grenades(), world);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn angles_take_the_short_way_and_jumps_are_not_smeared() {
        let before = Pose { position: Vec3::ZERO, angles: [3.0] };
        let halfway = Pose { position: Vec3::X * 2.0, angles: [-3.0] }.since(before, 0.5);
        assert_eq!(halfway.position, Vec3::X);
        assert!(halfway.angles[0].cos() < -0.9999, "{halfway:?}");
        let far = Pose { position: Vec3::X * 100.0, angles: [0.0] };
        assert_eq!(far.since(before, 0.5), far);
    }
}

//! Where things were a tick ago, so that a frame can fall between two ticks.

use glam::{Affine3A, Vec3};
use oxops_sim::groups::Placement;
use oxops_sim::operators::Thing;
use oxops_sim::{CROUCH_DEPTH, Grenade, Human, Id, Pool, Prop, Weapon, World};

use super::nearby::{Nearby, Places};
use crate::camera::Horizon;
use crate::pose::{JUMP, Pose};

/// In a pool with more slots than this, only what is within the horizon is followed.
const MANY: usize = 4096;

/// Something that is drawn in a pose of `N` angles.
pub(super) trait Posed<const N: usize>: Sized {
    /// The position of its pose, which is quicker to find.
    fn place(&self) -> Option<Vec3>;

    fn pose(&self, world: &World) -> Option<Pose<N>>;
}

impl Posed<6> for Human {
    fn place(&self) -> Option<Vec3> {
        Some(self.position)
    }

    /// Its yaw, its legs' yaw, its arms' pitch, the kick within that pitch, its tilt, and its share of a crouch.
    fn pose(&self, world: &World) -> Option<Pose<6>> {
        let arms = world.arm_pose(self);
        let pitch = if self.tilt == 0.0 { arms.pitch } else { self.pitch };
        let angles = [
            self.yaw,
            self.animation.leg_yaw,
            pitch,
            arms.kick,
            self.tilt,
            self.crouch_depth() / CROUCH_DEPTH,
        ];
        Some(Pose { position: self.position, angles })
    }
}

impl Posed<1> for Weapon {
    fn place(&self) -> Option<Vec3> {
        self.pickup.map(|pickup| pickup.position)
    }

    fn pose(&self, _: &World) -> Option<Pose<1>> {
        self.pickup.map(|pickup| Pose { position: pickup.position, angles: [pickup.yaw] })
    }
}

impl Posed<2> for Prop {
    fn place(&self) -> Option<Vec3> {
        Some(self.position)
    }

    fn pose(&self, _: &World) -> Option<Pose<2>> {
        Some(Pose { position: self.position, angles: [self.yaw, self.tumble] })
    }
}

impl Posed<1> for Grenade {
    fn place(&self) -> Option<Vec3> {
        Some(self.position)
    }

    fn pose(&self, _: &World) -> Option<Pose<1>> {
        Some(Pose { position: self.position, angles: [self.yaw] })
    }
}

struct Track<T, const N: usize> {
    id: Id<T>,
    /// The count of the recording that made it. Older ones are of what has gone out of sight.
    count: u32,
    before: Pose<N>,
    now: Pose<N>,
}

/// The last two poses of everything in a pool, and where to find each thing.
pub(super) struct Tracks<T, const N: usize> {
    tracks: Vec<Option<Track<T, N>>>,
    places: Places,
    count: u32,
}

impl<T: Posed<N>, const N: usize> Tracks<T, N> {
    fn new(pool: &Pool<T>, world: &World) -> Self {
        Self { tracks: Vec::with_capacity(room_for(pool, world)), places: Places::default(), count: 0 }
    }

    fn record(&mut self, pool: &Pool<T>, world: &World, horizon: &Horizon) {
        self.tracks.resize_with(pool.slots(), || None);
        self.places.reset(pool.slots());
        let count = self.count.wrapping_add(1);
        for (id, thing) in pool.iter() {
            let Some(place) = thing.place() else { continue };
            self.places.insert(id.slot(), place);
            if pool.slots() <= MANY || horizon.holds(place) {
                let before = self.track(id).map(|track| track.now);
                self.tracks[id.slot()] =
                    thing.pose(world).map(|now| Track { id, count, before: before.unwrap_or(now), now });
            }
        }
        self.count = count;
    }

    fn track(&self, id: Id<T>) -> Option<&Track<T, N>> {
        self.tracks.get(id.slot())?.as_ref().filter(|track| track.id == id && track.count == self.count)
    }

    /// The pose in which to draw a thing.
    pub(super) fn pose(&self, id: Id<T>, thing: &T, world: &World, blend: f32) -> Option<Pose<N>> {
        self.track(id).map(|track| track.now.since(track.before, blend)).or_else(|| thing.pose(world))
    }

    /// How far a thing moved in the last tick.
    pub(super) fn stride(&self, id: Id<T>) -> Vec3 {
        self.track(id)
            .map_or(Vec3::ZERO, |track| track.now.position - track.now.since(track.before, 0.0).position)
    }
}

/// How many things of a pool to make room for, so that even a heavy fight allocates nothing. The limits of a
/// large mission are far too high for that.
pub(super) fn room_for<T>(pool: &Pool<T>, world: &World) -> usize {
    const FOR_A_HUMAN: usize = 4;
    const MIN_COUNT: usize = 512;
    (FOR_A_HUMAN * world.humans().slots()).max(MIN_COUNT).max(pool.slots()).min(pool.limit())
}

pub(super) struct Motion {
    pub(super) humans: Tracks<Human, 6>,
    pub(super) pickups: Tracks<Weapon, 1>,
    pub(super) props: Tracks<Prop, 2>,
    pub(super) grenades: Tracks<Grenade, 1>,
    /// The tick that was recorded last.
    tick: u32,
    /// Each crystal's last two poses.
    crystals: Vec<[Pose<1>; 2]>,
    /// Likewise for each group of blocks.
    groups: Vec<[Placement; 2]>,
}

impl Motion {
    /// How far from where the world has it a thing may be drawn.
    pub(super) const REACH: f32 = JUMP;

    pub(super) fn new(world: &World) -> Self {
        let mut motion = Self {
            humans: Tracks::new(world.humans(), world),
            pickups: Tracks::new(world.weapons(), world),
            props: Tracks::new(world.props(), world),
            grenades: Tracks::new(world.grenades(), world),
            tick: world.tick(),
            crystals: Vec::new(),
            groups: world.groups().iter().map(|group| [*group.placement(); 2]).collect(),
        };
        motion.record(world, &Horizon::default());
        motion
    }

    /// Lists at least the humans, pickups and props that the world has within a box.
    pub(super) fn gather(&self, world: &World, within: (Vec3, Vec3), nearby: &mut Nearby) {
        let within = (self.tick == world.tick()).then_some(within);
        self.humans.places.gather(world.humans().slots(), within, &mut nearby.humans);
        self.pickups.places.gather(world.weapons().slots(), within, &mut nearby.pickups);
        self.props.places.gather(world.props().slots(), within, &mut nearby.props);
    }

    pub(super) fn record(&mut self, world: &World, horizon: &Horizon) {
        self.tick = world.tick();
        self.humans.record(world.humans(), world, horizon);
        self.pickups.record(world.weapons(), world, horizon);
        self.props.record(world.props(), world, horizon);
        self.grenades.record(world.grenades(), world, horizon);
        for (track, group) in self.groups.iter_mut().zip(world.groups()) {
            let (before, now) = (track[1], *group.placement());
            *track = [if before.stride_to(&now, 0.0) > JUMP { now } else { before }, now];
        }
        for (number, crystal) in world.crystals().iter().enumerate() {
            let now = Pose { position: crystal.position, angles: [crystal.yaw] };
            match self.crystals.get_mut(number) {
                Some(track) => *track = [track[1], now],
                None => self.crystals.push([now; 2]),
            }
        }
    }

    /// What puts a block where it is to be drawn, unless it is not to be.
    pub(super) fn block(&self, world: &World, block: u32, blend: f32) -> Option<Affine3A> {
        let Some(group) = world.group_of(block) else { return Some(Affine3A::IDENTITY) };
        let track = self.groups.get(usize::from(group.id().0)).filter(|[_, now]| now == group.placement());
        let placement = || track.map_or(*group.placement(), |[before, now]| now.since(before, blend));
        group.is_visible().then(|| placement().to_affine())
    }

    /// The pose in which to draw a crystal of the world.
    pub(super) fn crystal(&self, number: usize, blend: f32) -> Option<Pose<1>> {
        self.crystals.get(number).map(|&[before, now]| now.since(before, blend))
    }

    /// How far a thing moved in the last tick.
    pub(super) fn stride(&self, thing: Thing) -> Vec3 {
        match thing {
            Thing::Human(id) => self.humans.stride(id),
            Thing::Prop(id) => self.props.stride(id),
            Thing::Pickup(id) => self.pickups.stride(id),
            Thing::Grenade(id) => self.grenades.stride(id),
            Thing::Crystal(number) => self.crystal_stride(number.into()),
            Thing::Camera(_) | Thing::Group(_) => Vec3::ZERO,
        }
    }

    fn crystal_stride(&self, number: usize) -> Vec3 {
        let ends = self.crystal(number, 0.0).zip(self.crystal(number, 1.0));
        ends.map_or(Vec3::ZERO, |(before, now)| now.position - before.position)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_is_drawn_on_its_way_and_only_while_it_is_to_be_seen() {
        use oxops_sim::groups::GroupPlan;
        let mut scenario = oxops_sim::Scenario::new(
            vec![oxops_formats::bd1::Block::cuboid([0.0; 3], [1.0; 3], 0); 4],
            Vec::new(),
        );
        let of = |block| GroupPlan { blocks: vec![block], ..GroupPlan::default() };
        let lift = GroupPlan { slide: [0.0, 8.0, 0.0], seconds: 0.0, open_after: Some(0.0), ..of(1) };
        let others = [
            ("gone", GroupPlan { present: false, ..of(2) }),
            ("unseen", GroupPlan { visible: false, ..of(3) }),
        ];
        scenario.groups =
            others.into_iter().chain([("lift", lift)]).map(|(name, it)| (name.into(), it)).collect();
        let mut world = World::new(&scenario, oxops_sim::Setup { players: 0, ..Default::default() }).unwrap();
        let mut motion = Motion::new(&world);
        for _ in 0..2 {
            world.step(&Default::default());
            motion.record(&world, &Horizon::default());
        }
        let heights = [0, 1, 2, 3].map(|block| motion.block(&world, block, 0.25).map(|it| it.translation.y));
        assert_eq!(heights, [Some(0.0), Some(2.0), None, None]);
    }
}

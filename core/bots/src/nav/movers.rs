//! Groups of blocks as navigation sees them: a few poses each, and the means of getting them into one.

use glam::Vec3;
use oxops_sim::World;
use oxops_sim::groups::{Group, GroupId, GroupState, Placement};
use oxops_sim::logic::{GroupEffect, Lever};
use oxops_sim::operators::{Operator, Place, Repeat, Target};

/// The bits of a group's poses. The second is "open" only for a group that travels.
pub(super) const CLOSED: u16 = 1;
pub(super) const OPEN: u16 = 2;
/// It is not there, or is at none of its poses.
pub(super) const GONE: u16 = 1 << 15;
const MAX_POSES: usize = 8;
/// A group that is this near to a pose can be stepped on as if it were there.
const NEAR: f32 = 2.0;

/// A group that operators have left somewhere that could not be foreseen.
pub(super) type Stray = (u16, Placement);

/// How hard somebody tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    /// They use what is on their way.
    Direct,
    /// They also go to switches, and shoot what breaks.
    Errands,
    /// Whatever the mission could ever open is open, and any fall that leaves them alive will do.
    Utmost,
}

/// Who wants to get somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Access {
    pub(super) effort: Effort,
    pub(super) is_player: bool,
}

impl Access {
    pub(super) const COUNT: usize = 6;

    pub(super) fn all() -> [Self; Self::COUNT] {
        let efforts = [Effort::Direct, Effort::Errands, Effort::Utmost];
        std::array::from_fn(|index| Self { effort: efforts[index / 2], is_player: index % 2 == 1 })
    }

    pub(super) fn index(self) -> usize {
        2 * self.effort as usize + usize::from(self.is_player)
    }
}

#[derive(Default)]
pub(super) struct Mover {
    pub(super) poses: Vec<Placement>,
    /// Two corners of it where the map has it, by which it is told how far it is from a pose.
    marks: [Vec3; 2],
    /// The tasks that take it round and round, each with the poses that it passes.
    rounds: Vec<(usize, u16)>,
    /// The poses that the mission might ever give it.
    possible: u16,
    /// Whether it is there to be ridden.
    pub(super) is_lift: bool,
    pub(super) is_door: bool,
}

/// One for each of a world's groups, and the levers that work them.
#[derive(Default)]
pub(super) struct Movers {
    pub(super) groups: Vec<Mover>,
    pub(super) levers: Vec<Lever>,
}

/// The poses that an effect gives a group, or lets anybody give it.
pub(super) fn poses_after(group: &Group, effect: GroupEffect) -> u16 {
    let open = if group.plan().travels() { OPEN } else { CLOSED };
    match effect {
        GroupEffect::Opens => open,
        GroupEffect::Unlocks if group.plan().door => open,
        GroupEffect::Unlocks => 0,
        GroupEffect::Closes => CLOSED,
        GroupEffect::Appears if group.state().opens => open,
        GroupEffect::Appears => CLOSED,
        GroupEffect::Vanishes => GONE,
    }
}

impl Mover {
    fn of(world: &World, group: &Group, effects: Option<&[(GroupId, GroupEffect)]>) -> Self {
        let plan = group.plan();
        let corners = group.blocks().flat_map(|block| *world.map().blocks()[block as usize].corners());
        let (min, max) =
            corners.map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let placed =
            |progress, shift| group.placement_in(&GroupState { progress, shift, ..GroupState::default() });
        let mut poses = vec![placed(0, Vec3::ZERO)];
        poses.extend(plan.travels().then(|| placed(u32::MAX, Vec3::ZERO)));

        let open = poses_after(group, GroupEffect::Opens);
        let opens = plan.open || plan.open_after.is_some() || (plan.door && !plan.locked);
        let mut possible = CLOSED | if opens { open } else { 0 };
        possible |= if plan.hp.is_some() || !plan.present { GONE } else { 0 };
        let own = effects.map(|all| all.iter().filter(|it| it.0 == group.id()));
        possible |= own.map_or(open | GONE, |own| own.fold(0, |poses, it| poses | poses_after(group, it.1)));

        let (pivot, mut rounds) = (plan.pivot.map_or(min.midpoint(max), Vec3::from), Vec::new());
        let is_meant =
            |target: &Target| matches!(target, Target::Group(name) if name.as_str() == group.name());
        for (number, task) in world.tasks().enumerate().filter(|(_, it)| it.task.targets.iter().any(is_meant))
        {
            possible = u16::MAX;
            for operator in task.operators {
                let (stops, repeats) = match operator {
                    Operator::Path { points, repeat: Repeat::Once, .. } => {
                        (&points[points.len().max(1) - 1..], false)
                    }
                    Operator::Path { points, .. } => (&points[..], true),
                    Operator::Warp { to: Place::Point(to), .. } => (std::slice::from_ref(to), false),
                    _ => continue,
                };
                let mut passed = 0;
                // Of a long line, its ends matter most.
                for &stop in stops.last().into_iter().chain(stops).take(MAX_POSES) {
                    let pose = placed(0, Vec3::from(stop) - pivot);
                    let known = poses.iter().position(|it| it.stride_to(&pose, 1.0) < NEAR);
                    if known.is_none() && poses.len() < MAX_POSES {
                        poses.push(pose);
                    }
                    passed |= 1 << known.unwrap_or(poses.len() - 1);
                }
                rounds.extend(repeats.then_some((number, passed)));
            }
        }
        let (slide, size) = (Vec3::from(plan.slide), max - min);
        let is_broad = size.x.min(size.z) >= 10.0;
        let is_lift = !rounds.is_empty() || (is_broad && slide.length() > 12.0);
        Self { poses, marks: [min, max], rounds, possible, is_lift, is_door: plan.door }
    }

    /// How far a group is from a pose.
    pub(super) fn gap(&self, group: &Group, pose: usize) -> f32 {
        let Some(pose) = self.poses.get(pose) else { return 0.0 };
        let gap = |mark| group.placement().apply(mark).distance(pose.apply(mark));
        gap(self.marks[0]).max(gap(self.marks[1]))
    }

    fn is_driven(group: &Group) -> bool {
        let state = group.state();
        state.shift != Vec3::ZERO || state.yaw != 0.0
    }

    /// The pose that a group is in, or is opening or closing to.
    pub(super) fn bound_for(&self, group: &Group) -> u16 {
        match group.state() {
            state if !state.is_present => GONE,
            _ if Self::is_driven(group) => (0..self.poses.len())
                .find(|&pose| self.gap(group, pose) < NEAR)
                .map_or(GONE, |pose| 1 << pose),
            state if state.opens && group.plan().travels() => OPEN,
            _ => CLOSED,
        }
    }

    /// Whether a group is now such that a cell which needs one of some poses can be walked on.
    pub(super) fn suits(&self, group: &Group, poses: u16) -> bool {
        let bound = self.bound_for(group);
        if bound & poses == 0 || bound == GONE {
            return bound & poses != 0;
        }
        // What is stood on has to be there. What is in the way only has to be well out of it.
        let gap = self.gap(group, bound.ilog2() as usize);
        gap < NEAR || (poses & GONE != 0 && gap < 0.3 * self.gap(group, usize::from(bound == CLOSED)))
    }

    /// The poses that a group comes to with nobody's help.
    pub(super) fn by_itself(&self, world: &World, group: &Group) -> u16 {
        let (plan, mut poses) = (group.plan(), self.bound_for(group));
        if group.is_present() && plan.travels() {
            poses |= if plan.open_after.is_some() { OPEN } else { 0 };
            poses |= if plan.close_after.is_some() { CLOSED } else { 0 };
        }
        let running =
            self.rounds.iter().filter(|it| group.is_present() && world.task(it.0).is_some_and(|it| it.is_on));
        running.fold(poses, |poses, it| poses | it.1 | GONE)
    }
}

impl Movers {
    pub(super) fn of(world: &World, strays: &[Stray]) -> Self {
        let effects = world.possible_group_effects();
        let mut groups: Vec<_> =
            world.groups().iter().map(|it| Mover::of(world, it, effects.as_deref())).collect();
        for &(group, placement) in strays {
            groups[usize::from(group)].poses.push(placement);
        }
        Self { groups, levers: world.levers() }
    }

    /// The groups that have come to rest at none of their poses.
    pub(super) fn strays(&self, world: &World) -> Vec<Stray> {
        let strays = world.groups().iter().zip(&self.groups).filter(|(group, mover)| {
            let state = group.state();
            let is_at_rest =
                !state.is_moving && !state.is_blocked && state.drift == Vec3::ZERO && state.spin == 0.0;
            state.is_present && is_at_rest && mover.bound_for(group) == GONE
        });
        strays.map(|(group, _)| (group.id().0, *group.placement())).collect()
    }

    /// For each group, the poses that can be had of it with each [`Access`].
    pub(super) fn prospects(&self, world: &World) -> Vec<[u16; Access::COUNT]> {
        let mut levered = vec![[0; 2]; self.groups.len()];
        for lever in &self.levers {
            let is_ready = world.is_lever_ready(lever);
            for &(id, effect) in &lever.effects {
                if let (Some(group), Some(poses)) = (world.group(id), levered.get_mut(usize::from(id.0))) {
                    // A lift's buttons often wait for it to stop.
                    let counts = is_ready || (group.is_moving() && self.groups[usize::from(id.0)].is_lift);
                    let is_felt = group.is_present() || effect == GroupEffect::Appears;
                    // A zone is taken to watch for players alone.
                    for poses in &mut poses[usize::from(lever.reach.is_none())..] {
                        *poses |= if counts && is_felt { poses_after(group, effect) } else { 0 };
                    }
                }
            }
        }
        let groups = world.groups().iter().zip(&self.groups).zip(levered);
        let prospect = |((group, mover), levered): ((&Group, &Mover), [u16; 2])| {
            let is_free =
                mover.is_door && group.plan().travels() && group.is_present() && !group.state().is_locked;
            let free = mover.by_itself(world, group) | if is_free { CLOSED | OPEN } else { 0 };
            Access::all().map(|Access { effort, is_player }| match effort {
                Effort::Direct if mover.is_lift => free | (levered[usize::from(is_player)] & !GONE),
                Effort::Direct => free,
                Effort::Errands => {
                    free | levered[usize::from(is_player)] | if group.hp().is_some() { GONE } else { 0 }
                }
                Effort::Utmost => free | mover.possible,
            })
        };
        let mut prospects: Vec<_> = groups.map(prospect).collect();
        prospects.resize(self.groups.len(), Default::default());
        prospects
    }
}

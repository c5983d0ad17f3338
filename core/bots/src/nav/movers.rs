//! Groups of blocks as navigation sees them: a few poses each, and the means of getting them into one.

use glam::{Vec3, Vec3Swizzles};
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

/// A lever this near to where a lift stops is there to call it.
const CALLING: Vec3 = Vec3::new(80.0, 20.0, 80.0);

/// What can be had of a group.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Prospect {
    /// For each [`Access`], the poses that it has or can be given from outside.
    pub(super) poses: [u16; Access::COUNT],
    /// Those to which it takes others than players, and players, who are on it.
    pub(super) rides: [u16; 2],
}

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

    /// The box round the group in a pose, if it does not turn.
    fn bounds_in(&self, pose: usize) -> (Vec3, Vec3) {
        let [a, b] = self.marks.map(|mark| self.poses.get(pose).map_or(mark, |pose| pose.apply(mark)));
        (a.min(b), a.max(b))
    }

    /// How far a place is outside the sweep of a door, if that opens towards it.
    pub(super) fn gap_to_swing(&self, group: &Group, place: Vec3) -> Option<f32> {
        let pivot = Vec3::from(group.plan().pivot.filter(|_| self.is_door && group.plan().turn != 0.0)?).xz();
        let ([min, max], middle) = (self.marks, self.marks[0].midpoint(self.marks[1]));
        let (leaf, opened) = (middle.xz() - pivot, self.poses.get(1)?.apply(middle).xz() - pivot);
        let is_facing = leaf.perp_dot(opened) * leaf.perp_dot(place.xz() - pivot) > 0.0;
        is_facing.then(|| place.xz().distance(pivot) - min.xz().distance(pivot).max(max.xz().distance(pivot)))
    }

    /// Whether operators take it round, so that it waits for nobody.
    pub(super) fn is_ferry(&self) -> bool {
        !self.rounds.is_empty()
    }

    /// Whether a lift is on its way, and too far from any stop to be stepped off.
    pub(super) fn is_under_way(&self, group: &Group) -> bool {
        let is_near = |pose| self.is_ferry() && self.gap(group, pose) < 3.0 * NEAR;
        self.is_lift && group.is_moving() && !self.suits(group, !GONE) && !(0..self.poses.len()).any(is_near)
    }

    /// The poses that a group comes to with nobody's help.
    pub(super) fn timed(&self, world: &World, group: &Group) -> u16 {
        let (plan, mut poses) = (group.plan(), 0);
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

    /// What can be had of each group.
    pub(super) fn prospects(&self, world: &World) -> Vec<Prospect> {
        let mut prospects = vec![Prospect::default(); self.groups.len()];
        for ((group, mover), prospect) in world.groups().iter().zip(&self.groups).zip(&mut prospects) {
            let is_free =
                mover.is_door && group.plan().travels() && group.is_present() && !group.state().is_locked;
            let by_hand = if is_free { CLOSED | OPEN } else { 0 };
            let poses = Access::all().map(|access| match access.effort {
                Effort::Errands if group.hp().is_some() => GONE,
                Effort::Utmost => mover.possible,
                _ => 0,
            });
            let (there, timed) = (mover.bound_for(group), mover.timed(world, group) | by_hand);
            *prospect = Prospect { poses: poses.map(|poses| poses | there | timed), rides: [timed; 2] };
        }
        for lever in self
            .levers
            .iter()
            .filter(|lever| world.is_trigger_on(lever.trigger.into()) || is_pending(world, lever))
        {
            let (is_ready, is_pending) = (world.is_lever_ready(lever), is_pending(world, lever));
            for &(id, effect) in &lever.effects {
                let number = usize::from(id.0);
                let Some((group, mover)) = world.group(id).zip(self.groups.get(number)) else { continue };
                let given = poses_after(group, effect);
                if given == 0 || !(group.is_present() || effect == GroupEffect::Appears) {
                    continue;
                }
                // A lift's buttons often wait for it to stop, or to be at the other end.
                let counts =
                    is_ready || (mover.is_lift && (group.is_moving() || mover.bound_for(group) == given));
                let corners = world.lever_box(lever).filter(|_| counts && mover.is_lift && given != GONE);
                let is_near = |to, margin: Vec3| {
                    corners.is_some_and(|it| touch(it, to, margin + lever.reach.unwrap_or(0.0)))
                };
                let calls = is_near(mover.bounds_in(given.ilog2() as usize), CALLING);
                let sends = is_near(group.bounds(), Vec3::Y * 20.0)
                    || is_near(mover.bounds_in(usize::from(given == CLOSED)), Vec3::Y * 20.0);
                let prospect = &mut prospects[number];
                // A zone is taken to watch for players alone.
                for access in
                    Access::all().into_iter().filter(|it| is_pending || it.is_player || lever.reach.is_some())
                {
                    if is_pending || calls || (counts && access.effort != Effort::Direct) {
                        prospect.poses[access.index()] |= given;
                    }
                    prospect.rides[usize::from(access.is_player)] |=
                        if is_pending || sends { given } else { 0 };
                }
            }
        }
        prospects
    }
}

/// Whether a lever has been worked, and is part of the way through its steps.
pub(super) fn is_pending(world: &World, lever: &Lever) -> bool {
    world.is_trigger_waiting(lever.trigger.into())
}

/// Whether two boxes are within a margin of each other.
fn touch(a: (Vec3, Vec3), b: (Vec3, Vec3), margin: Vec3) -> bool {
    (a.0 - margin).cmple(b.1).all() && b.0.cmple(a.1 + margin).all()
}

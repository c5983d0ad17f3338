//! One group, as it stands.

use std::sync::Arc;

use glam::Vec3;

use super::plan::ticks;
use super::{Blocked, GroupPlan, Placement};
use crate::limits::MAX_COORDINATE;
use crate::map::Hull;
use crate::math::{deg, length, wrap};
use crate::operators::MAX_SPEED;
use crate::{Block, Layers, Map};

/// A block that reaches further out than this stays where it is, since turning it could overflow.
const MAX_TURNED: f32 = 1e9;
/// The furthest that operators take a group from its place.
const MAX_SHIFT: f32 = 2.0 * MAX_COORDINATE;

/// A group's place among a world's groups, which are in the order of their names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GroupId(pub u16);

/// Something that has happened to a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupChange {
    /// It began to move.
    Started,
    /// It ceased to.
    Stopped,
    /// It is fully open.
    Opened,
    /// It is fully closed.
    Closed,
    /// Somebody is in its way.
    Blocked,
    /// A player tried it while it was locked.
    Refused,
    /// It broke, and is gone.
    Broke,
    /// It is there.
    Appeared,
    /// It is gone, without breaking.
    Vanished,
}

/// All that changes of a group.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GroupState {
    /// Whether it is open or on its way there.
    pub opens: bool,
    /// The ticks that it is from closed.
    pub progress: u32,
    /// The ticks for which it has been at one end, if it leaves that by itself.
    pub waited: u32,
    /// Whether it refuses Use and the AI.
    pub is_locked: bool,
    /// Counts the times that it has refused a player.
    pub refusals: u8,
    /// Whether it is there.
    pub is_present: bool,
    /// Whether it is to appear as soon as nobody is where it would be.
    pub is_due: bool,
    /// Whether it is gone because it broke.
    pub is_broken: bool,
    /// The damage that it has taken.
    pub damage: i32,
    /// Whether it moved in the last tick.
    pub is_moving: bool,
    /// Whether somebody kept it from that.
    pub is_blocked: bool,
    /// How far operators have moved it.
    pub shift: Vec3,
    /// The radians by which they have turned it.
    pub yaw: f32,
    /// What they add to `shift` in the next tick.
    pub drift: Vec3,
    /// What they add to `yaw`.
    pub spin: f32,
}

/// What follows from a group's plan and the map.
#[derive(Debug, Default)]
pub(super) struct Shape {
    /// Its blocks where the map has them, by ascending number.
    pub(super) blocks: Vec<(u32, Block, Hull)>,
    bounds: (Vec3, Vec3),
    pub(super) pivot: Vec3,
    /// How far it reaches from the pivot.
    pub(super) radius: f32,
    /// The ticks from closed to open.
    pub(super) ticks: u32,
    /// No point moves further in one of those.
    stride: f32,
    pub(super) layers: Layers,
}

impl Shape {
    pub(super) fn new(plan: &GroupPlan, map: &Map) -> Self {
        /// Its speed half-way, as against its mean speed.
        const PEAK: f32 = 1.5;
        let block = |&number: &u32| {
            let corners = *map.blocks().get(number as usize)?.corners();
            let is_near = corners.iter().all(|corner| corner.abs().cmplt(Vec3::splat(MAX_TURNED)).all());
            let block = is_near.then(|| Block::new(corners))?;
            let hull = Hull::new(&block);
            Some((number, block, hull))
        };
        let mut blocks: Vec<_> = plan.blocks.iter().filter_map(block).collect();
        blocks.sort_unstable_by_key(|&(number, ..)| number);
        let corners = blocks.iter().flat_map(|(_, block, _)| *block.corners()).map(|corner| (corner, corner));
        let (min, max) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let pivot = plan.pivot.map_or(min.midpoint(max), Vec3::from);
        let radius = length((min - pivot).abs().max((max - pivot).abs()));
        let (way, ticks) = (length(plan.slide.into()) + radius * deg(plan.turn).abs(), ticks(plan.seconds));
        let stride = PEAK * way / ticks as f32;
        Self { blocks, bounds: (min, max), pivot, radius, ticks, stride, layers: plan.layers() }
    }
}

/// A named group of blocks.
#[derive(Clone, Debug)]
pub struct Group {
    pub(super) name: Arc<String>,
    pub(super) plan: Arc<GroupPlan>,
    pub(super) state: GroupState,
    pub(super) id: GroupId,
    pub(super) shape: Arc<Shape>,
    pub(super) placement: Placement,
}

impl Group {
    /// The usual prompts of a door, which are shown in the player's language.
    pub const PROMPTS: [&str; 3] = ["Open", "Close", "Locked"];

    /// A group as it is at first. It has no shape until its world fits it to the map.
    pub(crate) fn new((name, plan): (&String, &GroupPlan)) -> Self {
        let state = GroupState {
            opens: plan.open,
            progress: if plan.open { ticks(plan.seconds) } else { 0 },
            is_locked: plan.locked,
            is_present: plan.present,
            ..GroupState::default()
        };
        let (id, shape, placement) = Default::default();
        Self { name: Arc::new(name.clone()), plan: Arc::new(plan.clone()), state, id, shape, placement }
    }

    /// Its handle.
    pub fn id(&self) -> GroupId {
        self.id
    }

    /// What the mission calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the mission declared.
    pub fn plan(&self) -> &GroupPlan {
        &self.plan
    }

    /// All of it that changes.
    pub fn state(&self) -> GroupState {
        self.state
    }

    /// The numbers of its blocks, ascending.
    pub fn blocks(&self) -> impl Iterator<Item = u32> {
        self.shape.blocks.iter().map(|&(number, ..)| number)
    }

    /// Where it is.
    pub fn placement(&self) -> &Placement {
        &self.placement
    }

    /// The lowest and the highest corner of a box round it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        self.bounds_at(&self.placement)
    }

    pub(super) fn bounds_at(&self, placement: &Placement) -> (Vec3, Vec3) {
        placement.apply_to_box(self.shape.bounds)
    }

    /// Its middle.
    pub fn centre(&self) -> Vec3 {
        self.placement.apply(self.shape.bounds.0.midpoint(self.shape.bounds.1))
    }

    /// The point that operators move: its pivot, wherever opening has taken that.
    pub(crate) fn origin(&self) -> Vec3 {
        self.shape.pivot + self.state.shift
    }

    /// Whether it is there: neither vanished nor broken.
    pub fn is_present(&self) -> bool {
        self.state.is_present
    }

    /// The hit points that it has left, if it has any to lose and is there.
    pub fn hp(&self) -> Option<i32> {
        self.plan.hp.filter(|_| self.state.is_present).map(|hp| hp - self.state.damage)
    }

    /// What a player who could use it as a door is told.
    pub(crate) fn prompt(&self) -> &str {
        let [open, close, locked] = Self::PROMPTS;
        match &self.plan.prompt {
            _ if self.state.is_locked => locked,
            Some(prompt) => prompt,
            None if self.state.opens => close,
            None => open,
        }
    }

    /// Whether it is to be drawn.
    pub fn is_visible(&self) -> bool {
        self.state.is_present && self.plan.visible
    }

    /// Whether it moved in the last tick.
    pub fn is_moving(&self) -> bool {
        self.state.is_moving
    }

    /// Whether it is fully open.
    pub fn is_open(&self) -> bool {
        self.state.progress == self.shape.ticks
    }

    /// Whether it is fully closed.
    pub fn is_closed(&self) -> bool {
        self.state.progress == 0
    }

    /// What is heard while it moves, or "".
    pub fn sound(&self) -> &str {
        self.plan.sound.as_deref().unwrap_or(if self.plan.door { "door" } else { "lift" })
    }

    /// Whether it is a door that closes by itself and is doing so, and would rather open again than push anybody.
    pub(super) fn gives_way(&self) -> bool {
        let plan = &self.plan;
        plan.door && plan.close_after.is_some() && plan.blocked != Blocked::Crush && !self.state.opens
    }

    /// No point of it moves further than this in the next tick.
    pub(super) fn longest_stride(&self) -> f32 {
        self.shape.stride + length(self.state.drift) + self.shape.radius * self.state.spin.abs()
    }

    /// What it stops now.
    pub(super) fn layers(&self) -> Layers {
        if self.state.is_present { self.shape.layers } else { Layers::empty() }
    }

    /// Where it is in a state. It starts and stops gently.
    pub fn placement_in(&self, state: &GroupState) -> Placement {
        self.placement_at(state.progress as f32, state.shift, state.yaw)
    }

    pub(crate) fn placement_at(&self, progress: f32, shift: Vec3, yaw: f32) -> Placement {
        let time = (progress / self.shape.ticks as f32).clamp(0.0, 1.0);
        let share = time * time * (3.0 - 2.0 * time);
        let offset = Vec3::from(self.plan.slide) * share + shift;
        Placement::new(self.shape.pivot, offset, yaw, (self.plan.axis, deg(self.plan.turn) * share))
    }

    /// What a network client takes a state to be a tick on, unless it is told otherwise.
    pub fn run_on(&self, state: GroupState) -> GroupState {
        if state.is_blocked { state } else { self.next_state(state) }
    }

    /// A state of its a tick on, if nobody is in its way.
    pub(super) fn next_state(&self, state: GroupState) -> GroupState {
        let (mut next, ticks) = (state, self.shape.ticks);
        let (end, pause) =
            if next.opens { (ticks, self.plan.close_after) } else { (0, self.plan.open_after) };
        if next.progress != end {
            next.progress = if next.opens { next.progress + 1 } else { next.progress - 1 };
        } else if let Some(seconds) = pause {
            next.waited = next.waited.saturating_add(1);
            if next.waited >= super::plan::ticks(seconds) {
                (next.opens, next.waited) = (!next.opens, 0);
            }
        }
        let is_driven = next.drift != Vec3::ZERO || next.spin != 0.0;
        if is_driven {
            (next.shift, next.yaw) = (within_reach(next.shift + next.drift), wrap(next.yaw + next.spin));
        }
        next.is_moving = is_driven || (next.progress != state.progress && self.plan.travels());
        GroupState { is_blocked: false, ..next }
    }

    /// Whether all that a tick takes for granted of a state holds.
    pub(crate) fn allows(&self, state: &GroupState) -> bool {
        state.progress <= ticks(self.plan.seconds)
            && (0..=GroupPlan::MAX_HP).contains(&state.damage)
            && state.shift.abs().cmple(Vec3::splat(MAX_SHIFT)).all()
            && length(state.drift) <= 4.0 * MAX_SPEED
            && state.yaw.abs() <= deg(360.0)
            && state.spin.abs() <= deg(360.0)
    }

    /// Whether the groups of a loaded world are as a mission could have them.
    pub(crate) fn are_valid(groups: &[Self]) -> bool {
        GroupPlan::check_all(groups.iter().map(|group| (&*group.name, &*group.plan))).is_ok()
            && groups.is_sorted_by(|a, b| a.name < b.name)
            && groups.iter().all(|group| group.allows(&group.state))
    }

    /// Tells all that has happened since it was in an earlier state.
    #[inline]
    pub(super) fn changes_since(&self, old: &GroupState, mut tell: impl FnMut(GroupChange)) {
        let new = &self.state;
        let has_gone = old.is_present && !new.is_present;
        let changes = [
            (GroupChange::Appeared, new.is_present && !old.is_present),
            (GroupChange::Started, new.is_moving && !old.is_moving && new.is_present),
            (GroupChange::Stopped, old.is_moving && !new.is_moving && new.is_present),
            (GroupChange::Opened, new.progress != old.progress && self.is_open()),
            (GroupChange::Closed, new.progress != old.progress && self.is_closed()),
            (GroupChange::Blocked, new.is_blocked && !old.is_blocked),
            (GroupChange::Refused, new.refusals != old.refusals),
            (GroupChange::Broke, has_gone && new.is_broken),
            (GroupChange::Vanished, has_gone && !new.is_broken),
        ];
        if changes.iter().all(|&(_, has_happened)| !has_happened) {
            return;
        }
        for (change, has_happened) in changes {
            if has_happened {
                tell(change);
            }
        }
    }
}

pub(super) fn within_reach(shift: Vec3) -> Vec3 {
    shift.clamp(Vec3::splat(-MAX_SHIFT), Vec3::splat(MAX_SHIFT))
}

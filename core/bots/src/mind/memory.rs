//! All that one bot keeps from tick to tick. Times are ticks of the world.

use glam::Vec3;
use oxops_sim::ai::{Mode, Task};
use oxops_sim::operators::Thing;
use oxops_sim::{Human, HumanId, WeaponId, record, variants};

use crate::nav::Walker;

pub(super) const MAX_TRIED: usize = 32;
/// A guard who is this near to its post is at it.
pub(super) const AT_POST: f32 = 10.0;

#[derive(Clone, Default)]
pub(super) struct Memory {
    /// Whose it is: the human, and the tick in which its life began.
    pub(super) life: Option<(HumanId, u32)>,
    pub(super) enemy: Option<Enemy>,
    /// Where it last saw, heard or was told of an enemy, and when.
    pub(super) threat: Option<(Vec3, u32)>,
    /// Whether it told the world in its last turn that it is alerted.
    pub(super) is_alerted: bool,
    pub(super) tactic: Tactic,
    /// When it gives that up.
    pub(super) tactic_ends: u32,
    /// Where the target of its errand was when it chose its station.
    pub(super) mark: Option<Vec3>,
    /// Where it is going, or stands, for its errand.
    pub(super) station: Option<Vec3>,
    /// When it chooses another.
    pub(super) station_ends: u32,
    /// A place that it passes first, to come from another side.
    pub(super) detour: Option<Vec3>,
    /// Before this it gets no other hint of where its enemies are.
    pub(super) next_hint: u32,
    /// Where a patrol left its round.
    pub(super) post: Option<Vec3>,
    /// A weapon that it could not get at.
    pub(super) spurned: Option<WeaponId>,
    /// For how long its errand has come no further, in ticks.
    pub(super) waited: u32,
    /// For a bot in a player's seat.
    pub(super) attempts: Attempts,
    pub(super) walker: Walker,
}

/// Somebody whom it has seen.
#[derive(Clone, Copy)]
pub(super) struct Enemy {
    pub(super) id: HumanId,
    /// When it acts on that.
    pub(super) noticed: u32,
    /// When it last saw them.
    pub(super) seen: u32,
    pub(super) is_visible: bool,
    /// Whether only their head shows.
    pub(super) is_covered: bool,
}

/// What it does for a few seconds, in the place of its errand.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tactic {
    /// Its errand, or standing to fight.
    #[default]
    None,
    /// Its errand, even with an enemy in sight.
    Press,
    /// Hiding at a place.
    Cover(Vec3),
    /// Going to a place beside the threat.
    Flank(Vec3),
    /// Going to the threat.
    Search,
    /// Running from a grenade.
    Flee(Vec3),
    /// Throwing a grenade along a yaw and a pitch.
    Throw([f32; 2]),
    /// Picking up a weapon.
    Fetch(WeaponId),
}

/// What it has tried in vain at one stage of a mission.
#[derive(Clone, Default)]
pub(super) struct Attempts {
    /// A number that changes when the mission moves on.
    pub(super) stage: u32,
    pub(super) tried: Vec<Tried>,
}

/// A thing, a place, or with neither the hunt for enemies.
#[derive(Clone, Copy, Default)]
pub(super) struct Tried {
    pub(super) thing: Option<Thing>,
    pub(super) place: Option<Vec3>,
    pub(super) times: u32,
}

record! {
    Memory {
        0 life: Option<(HumanId, u32)>,
        1 enemy: Option<Enemy>,
        2 threat: Option<(Vec3, u32)>,
        3 is_alerted: bool,
        4 tactic: Tactic,
        5 tactic_ends: u32,
        6 mark: Option<Vec3>,
        7 station: Option<Vec3>,
        8 station_ends: u32,
        9 detour: Option<Vec3>,
        10 next_hint: u32,
        11 post: Option<Vec3>,
        12 spurned: Option<WeaponId>,
        13 waited: u32,
        14 attempts: Attempts,
        15 walker: Walker,
    }
}

record!(Enemy { 0 id: HumanId, 1 noticed: u32, 2 seen: u32, 3 is_visible: bool, 4 is_covered: bool });
record!(Attempts { 0 stage: u32, 1 tried: Vec<Tried> });
record!(Tried { 0 thing: Option<Thing>, 1 place: Option<Vec3>, 2 times: u32 });

variants! {
    Tactic {
        0 None,
        1 Press,
        2 Cover(0 place: Vec3),
        3 Flank(0 place: Vec3),
        4 Search,
        5 Flee(0 place: Vec3),
        6 Throw(0 angles: [f32; 2]),
        7 Fetch(0 weapon: WeaponId),
    }
}

impl Memory {
    pub(super) fn new(id: HumanId, born: u32) -> Self {
        Self { life: Some((id, born)), ..Self::default() }
    }

    /// Whether a bot could have come to it.
    pub(super) fn is_valid(&self) -> bool {
        let tactical = match self.tactic {
            Tactic::Cover(place) | Tactic::Flank(place) | Tactic::Flee(place) => Some(place),
            _ => None,
        };
        let places = [self.threat.map(|it| it.0), self.mark, self.station, self.detour, self.post, tactical];
        places.into_iter().flatten().all(Vec3::is_finite) && self.attempts.tried.len() <= MAX_TRIED
    }

    /// Whether it is a patrol that is calm and where it belongs, which the classic AI drives.
    pub(super) fn leaves_to_patrol(&self, me: &Human) -> bool {
        let mind = &me.mind;
        let is_posted = || mind.task != Task::Follow && mind.goal.distance(me.position) < AT_POST;
        me.bot.is_some_and(|bot| bot.patrols)
            && mind.mode == Mode::Normal
            && self.post.is_none()
            && (!mind.pinned || is_posted())
    }
}

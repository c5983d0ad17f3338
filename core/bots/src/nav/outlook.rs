//! What can be passed as the groups, triggers and tasks stand now. It changes only when the means do, as when a
//! door is unlocked, and not whenever a door swings.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use oxops_sim::World;

use super::mesh::{Link, Mesh, Need, Tag, Way};
use super::movers::{Access, Effort, GONE, OPEN};
use super::regions::{Direction, Field};
use super::{lock, mix};

/// The most entries in the fields that are remembered, at 8 bytes each.
const MAX_REMEMBERED: usize = 4 << 20;

/// All of a world's state that routes depend on.
#[derive(PartialEq)]
pub(super) struct Means {
    /// By group.
    pub(super) poses: Vec<[u16; Access::COUNT]>,
    /// By carrier: whether it takes others than players, and players.
    carriers: Vec<[bool; 2]>,
}

impl Means {
    pub(super) fn of(world: &World, mesh: &Mesh) -> Self {
        let carriers =
            mesh.carriers.iter().map(|it| [false, true].map(|is_player| it.is_on(world, is_player)));
        Self { poses: mesh.movers.prospects(world), carriers: carriers.collect() }
    }

    pub(super) fn meet(&self, need: Need, access: Access) -> bool {
        self.poses[usize::from(need.group)][access.index()] & need.poses != 0
    }
}

/// How cells with one tag stand for one [`Access`].
#[derive(Clone, Copy)]
pub(super) struct Passage {
    /// For going into them. It is infinite if nobody can.
    pub(super) toll: f32,
    /// Whether there is never anything to wait for.
    pub(super) is_certain: bool,
    /// Whether a carrier takes whoever is there.
    pub(super) carries: bool,
    /// Whether they are like any floor.
    pub(super) is_plain: bool,
}

pub(super) struct Outlook {
    pub(super) means: Means,
    /// By tag.
    passages: Vec<[Passage; Access::COUNT]>,
    /// Tells it from others, of any mesh.
    pub(super) stamp: u32,
    fields: Mutex<BTreeMap<(u32, Direction, usize), Arc<Field>>>,
}

fn passage(mesh: &Mesh, means: &Means, tag: &Tag, access: Access) -> Passage {
    let direct = Access { effort: Effort::Direct, ..access };
    let (mut toll, mut is_certain) = (if tag.is_low { 30.0 } else { 0.0 }, true);
    for &need in &tag.needs {
        let mover = &mesh.movers.groups[usize::from(need.group)];
        let always = means.poses[usize::from(need.group)][direct.index()] & !need.poses == 0;
        is_certain &= always;
        toll += match () {
            () if always => 0.0,
            () if !means.meet(need, access) => f32::INFINITY,
            () if !means.meet(need, direct) => 400.0,
            // Where a door opens to, and where a lift comes down.
            () if need.poses & GONE != 0 && (mover.is_lift || (mover.is_door && need.poses & OPEN == 0)) => {
                200.0
            }
            () => 15.0,
        };
    }
    let carries =
        tag.carrier.is_some_and(|it| means.carriers[usize::from(it)][usize::from(access.is_player)]);
    Passage { toll, is_certain, carries, is_plain: is_certain && !carries && !tag.is_low }
}

impl Outlook {
    pub(super) fn new(mesh: &Mesh, means: Means) -> Self {
        let passages =
            mesh.tags.iter().map(|tag| Access::all().map(|access| passage(mesh, &means, tag, access)));
        // What only the utmost effort gets is no concern of a walker's.
        let poses = means.poses.iter().flat_map(|poses| poses[..4].iter().map(|&it| u32::from(it)));
        let stamp =
            poses.chain(means.carriers.iter().flatten().map(|&it| u32::from(it))).fold(mesh.stamp, mix);
        Self { passages: passages.collect(), means, stamp, fields: Mutex::default() }
    }

    #[inline]
    pub(super) fn passage(&self, tag: u32, access: Access) -> Passage {
        self.passages[tag as usize][access.index()]
    }

    /// What taking a link costs besides its length. It is infinite if it cannot be taken.
    #[inline]
    pub(super) fn toll(&self, mesh: &Mesh, link: &Link, access: Access) -> f32 {
        let (from, to) = (mesh.cell(link.from).tag, mesh.cell(link.to).tag);
        if from == to && link.way == Way::Walk {
            return 0.0;
        }
        let (here, there) = (self.passage(from, access), self.passage(to, access));
        // At the utmost, a carrier may be off or on.
        let is_open = match link.way {
            _ if access.effort == Effort::Utmost => true,
            Way::Plunge => false,
            Way::Carried => here.carries,
            Way::Walk if here.carries => mesh.tags[from as usize].carrier == mesh.tags[to as usize].carrier,
            Way::Drop | Way::Jump => !here.carries && here.is_certain && there.is_certain,
            Way::Walk | Way::Ride(_) => !here.carries,
        };
        if is_open { link.toll + there.toll } else { f32::INFINITY }
    }

    pub(super) fn field(&self, mesh: &Mesh, region: u32, direction: Direction, access: Access) -> Arc<Field> {
        let mut fields = lock(&self.fields);
        if fields.len() * mesh.regions.all.len() > MAX_REMEMBERED {
            fields.clear();
        }
        let make =
            || Arc::new(mesh.regions.field(mesh, region, direction, |link| self.toll(mesh, link, access)));
        Arc::clone(fields.entry((region, direction, access.index())).or_insert_with(make))
    }
}

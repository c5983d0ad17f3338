//! What can be passed as the groups, triggers and tasks stand now. It changes only when the means do, as when a
//! door is unlocked, and not whenever a door swings.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use oxops_sim::World;

use super::carriers::Lift;
use super::mesh::{Link, Mesh, Need, Tag, Way};
use super::movers::{Access, Effort, GONE, OPEN, Prospect};
use super::regions::{Direction, Field};
use super::{lock, mix};

/// The most entries in the fields that are remembered, at 8 bytes each.
const MAX_REMEMBERED: usize = 4 << 20;

/// All of a world's state that routes depend on.
#[derive(PartialEq)]
pub(super) struct Means {
    /// By group.
    pub(super) groups: Vec<Prospect>,
    /// By carrier: whether it takes others than players, and players.
    carriers: Vec<[bool; 2]>,
}

impl Means {
    pub(super) fn of(world: &World, mesh: &Mesh) -> Self {
        let carriers =
            mesh.carriers.iter().map(|it| [false, true].map(|is_player| it.is_on(world, is_player)));
        Self { groups: mesh.movers.prospects(world), carriers: carriers.collect() }
    }

    pub(super) fn meet(&self, need: Need, access: Access) -> bool {
        self.groups[usize::from(need.group)].poses[access.index()] & need.poses != 0
    }
}

/// How cells with one tag stand for one [`Access`].
#[derive(Clone, Copy)]
pub(super) struct Passage {
    /// For going into them. It is infinite if nobody can.
    pub(super) toll: f32,
    /// The group on which they are, and the toll for somebody who is on that already.
    pub(super) deck: Option<(Need, f32)>,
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
    let (mut toll, mut is_certain, mut deck) = (if tag.is_low { 30.0 } else { 0.0 }, true, None);
    for &need in &tag.needs {
        let mover = &mesh.movers.groups[usize::from(need.group)];
        let always = means.groups[usize::from(need.group)].poses[direct.index()] & !need.poses == 0;
        is_certain &= always;
        let cost = match () {
            () if always => 0.0,
            () if !means.meet(need, access) => f32::INFINITY,
            () if !means.meet(need, direct) => 400.0,
            // Where a door opens to, and where a lift comes down.
            () if need.poses & GONE != 0 && (mover.is_lift || (mover.is_door && need.poses & OPEN == 0)) => {
                200.0
            }
            () => 15.0,
        };
        if need.poses.is_power_of_two() {
            deck = Some((need, cost));
        } else {
            toll += cost;
        }
    }
    let carrier =
        tag.carrier.map(usize::from).filter(|&it| means.carriers[it][usize::from(access.is_player)]);
    let carries = carrier.is_some_and(|it| !matches!(mesh.carriers[it].lift, Lift::Drag));
    toll += if carrier.is_some() && !carries { 120.0 } else { 0.0 };
    let (toll, deck) = (toll + deck.map_or(0.0, |it| it.1), deck.map(|it| (it.0, toll)));
    Passage { toll, deck, is_certain, carries, is_plain: is_certain && carrier.is_none() && !tag.is_low }
}

impl Outlook {
    pub(super) fn new(mesh: &Mesh, means: Means) -> Self {
        let passages =
            mesh.tags.iter().map(|tag| Access::all().map(|access| passage(mesh, &means, tag, access)));
        // What only the utmost effort gets is no concern of a walker's.
        let poses =
            means.groups.iter().flat_map(|it| it.poses[..4].iter().chain(&it.rides).map(|&it| u32::from(it)));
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
            Way::Feat => false,
            Way::Carried => here.carries,
            Way::Walk if here.carries => mesh.tags[from as usize].carrier == mesh.tags[to as usize].carrier,
            Way::Drop | Way::Jump => !here.carries && here.is_certain && there.is_certain,
            Way::Ride(_) => there.deck.is_some_and(|(need, _)| {
                self.means.groups[usize::from(need.group)].rides[usize::from(access.is_player)] & need.poses
                    != 0
            }),
            Way::Walk => true,
        };
        let is_aboard = |&(need, _): &(Need, f32)| {
            access.effort != Effort::Utmost && here.deck.is_some_and(|(own, _)| own.group == need.group)
        };
        let toll = there.deck.filter(is_aboard).map_or(there.toll, |(_, toll)| toll);
        if is_open { link.toll + toll } else { f32::INFINITY }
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

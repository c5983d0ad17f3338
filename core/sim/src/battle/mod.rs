//! Two sides in the place of a mission's humans, for a game mode to play with.
//!
//! A [`Lineup`] says who fights, and the [`Layout`] that navigation makes says where. The world then keeps the sides at
//! their sizes with bots, brings the dead back, and counts everybody's kills and deaths. What scores and who has won is
//! up to the mode's script. A world without a battle runs none of this.

mod layout;
mod lineup;
mod lives;
mod muster;
mod upkeep;

use std::sync::Arc;

use glam::Vec3;

pub use self::layout::{Layout, Site, Start, Survey};
pub use self::lineup::{Lineup, Loadout};
use crate::{HumanId, PlayerId, WeaponId, World, record};

/// The state of a battle.
#[derive(Clone, Debug)]
pub struct Battle {
    /// The side of the mission's own player, and the other.
    pub sides: [Army; 2],
    /// What it began with.
    pub lineup: Lineup,
    /// In slot order.
    members: Vec<Member>,
    /// Whether each side is at the other's end.
    pub(crate) is_swapped: bool,
    /// Whether every player is on the first side.
    pub(crate) is_coop: bool,
    /// The tick in which both sides were last put at their starts.
    pub(crate) deployed_at: u32,
    pub(crate) layout: Arc<Layout>,
    /// The mission's own pickups, which are never cleared away. In slot order.
    stock: Vec<WeaponId>,
    /// By slot, the weapon that lay there when that was last looked at.
    litter: Vec<Option<WeaponId>>,
}

/// One side of a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Army {
    /// Its team.
    pub team: i8,
    /// How many bots and players it has, unless more players have come.
    pub size: u16,
    /// Whether its dead come back, while any do.
    pub respawns: bool,
    /// The kind of its humans.
    kind: i8,
    /// The lives that its bots have begun, by which they take turns at starts and weapons.
    turns: u32,
}

/// Somebody on one of the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// Their human, which is the same in every life.
    pub human: HumanId,
    /// The enemies that they have killed.
    pub kills: u32,
    /// How often they have died.
    pub deaths: u32,
    /// The tick of their death, while they are dead.
    fell_at: Option<u32>,
}

impl Battle {
    /// Everybody on either side, in slot order.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Which side a team is.
    pub fn side_of(&self, team: i8) -> Option<usize> {
        self.sides.iter().position(|army| army.team == team)
    }

    /// The middle of the end at which a side starts now.
    pub fn base(&self, side: usize) -> Vec3 {
        self.starts(side)[0].position
    }

    fn starts(&self, side: usize) -> &[Start] {
        &self.layout.ends[side ^ usize::from(self.is_swapped)]
    }

    fn place_of(&self, human: HumanId) -> Option<usize> {
        let place = self.members.binary_search_by_key(&human.slot(), |it| it.human.slot()).ok()?;
        (self.members[place].human == human).then_some(place)
    }

    /// Whether a human is on either side.
    pub fn has(&self, human: HumanId) -> bool {
        self.place_of(human).is_some()
    }

    /// Whether it is within the limits that a tick takes for granted.
    pub(crate) fn fits(&self) -> bool {
        self.layout.is_valid()
            && self.sides[0].team != self.sides[1].team
            && self.sides.iter().all(|army| army.size <= Lineup::MAX_SIZE)
            && self.members.len() <= usize::from(2 * Lineup::MAX_SIZE + PlayerId::LIMIT)
            && self.members.is_sorted_by(|a, b| a.human.slot() < b.human.slot())
    }
}

impl World {
    /// The battle, in a game mode that has one.
    #[inline]
    pub fn battle(&self) -> Option<&Battle> {
        self.state.battle.as_deref()
    }
}

/// The name of the bot in a slot. No two of a battle's have the same.
pub fn call_sign(slot: usize) -> String {
    const NAMES: [&str; 32] = [
        "Adder", "Badger", "Cobra", "Dingo", "Egret", "Falcon", "Gecko", "Heron", "Ibex", "Jackal",
        "Kestrel", "Lynx", "Mantis", "Newt", "Osprey", "Puma", "Quail", "Raven", "Stoat", "Tapir", "Urchin",
        "Viper", "Wasp", "Yak", "Zebra", "Bison", "Crane", "Ferret", "Hornet", "Marten", "Otter", "Shrike",
    ];
    match slot / NAMES.len() {
        0 => NAMES[slot].to_owned(),
        lap => format!("{} {}", NAMES[slot % NAMES.len()], lap + 1),
    }
}

record! {
    Battle {
        0 sides: [Army; 2],
        1 lineup: Lineup,
        2 members: Vec<Member>,
        3 is_swapped: bool,
        4 is_coop: bool,
        5 deployed_at: u32,
    } unchecked {
        // These follow from the map, and from what earlier checksums have covered.
        6 layout: Arc<Layout>,
        7 stock: Vec<WeaponId>,
        8 litter: Vec<Option<WeaponId>>,
    }
}

record!(Army { 0 team: i8, 1 size: u16, 2 respawns: bool, 3 kind: i8, 4 turns: u32 });
record!(Member { 0 human: HumanId, 1 kills: u32, 2 deaths: u32, 3 fell_at: Option<u32> });

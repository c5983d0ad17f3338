//! What every bot may ask of one tick: who stands where, who is in whose squad, and what lies about.

use std::cell::OnceCell;

use glam::Vec3;
use oxops_sim::bots::Goal;
use oxops_sim::{GrenadeId, Human, HumanId, WeaponId, World};
use oxops_tables::Nature;

use super::grid::Grid;
use crate::nav::Navigation;

const MAX_SQUAD: usize = 4;
/// With more of the living than this, each glance takes in fewer of them.
const CROWD: usize = 96;
/// The most bystanders whom bots take care not to hit.
const MAX_BYSTANDERS: usize = 16;

pub(super) struct Field {
    pub(super) nav: Navigation,
    pub(super) seed: u32,
    pub(super) goals: Vec<Goal>,
    pub(super) teams: Vec<Team>,
    pub(super) is_crowded: bool,
    pub(super) bystanders: Vec<HumanId>,
    pub(super) grenades: Grid<GrenadeId>,
    pickups: OnceCell<Grid<WeaponId>>,
    squads: Vec<Squad>,
    /// By the slots of humans, places among the squads.
    memberships: Vec<u32>,
}

pub(super) struct Team {
    pub(super) number: i8,
    pub(super) living: Grid<HumanId>,
}

/// Bots that go the same way. They are neighbours by slot, so a squad lasts through its members' deaths.
#[derive(Clone, Copy, Default)]
pub(super) struct Squad {
    /// Its place among those of its team.
    pub(super) number: u32,
    /// How many those are.
    pub(super) of: u32,
    /// The living members that no player commands.
    pub(super) members: [Option<HumanId>; MAX_SQUAD],
}

impl Squad {
    pub(super) fn leader(&self) -> Option<HumanId> {
        self.members.into_iter().flatten().next()
    }
}

/// Whether somebody is no danger, and no fair game: a hostage, say.
pub(super) fn is_bystander(human: &Human) -> bool {
    human.nature == Nature::Person
        && human.arms.slots == [None; 2]
        && human.player.is_none()
        && (human.bot.is_none() || human.mind.peaceful)
}

#[derive(Default)]
struct Roll {
    team: i8,
    living: Vec<(Vec3, HumanId)>,
    /// Every bot, living or dead, and whether it keeps with its squad now.
    bots: Vec<(HumanId, bool)>,
}

impl Field {
    pub(super) fn survey(world: &World, seed: u32) -> Self {
        let (mut rolls, mut bystanders) = (Vec::<Roll>::new(), Vec::new());
        for (id, human) in world.humans().iter() {
            let place = rolls.iter().position(|it| it.team == human.team).unwrap_or_else(|| {
                rolls.push(Roll { team: human.team, ..Roll::default() });
                rolls.len() - 1
            });
            if human.is_alive() {
                rolls[place].living.push((human.position, id));
                if bystanders.len() < MAX_BYSTANDERS && is_bystander(human) {
                    bystanders.push(id);
                }
            }
            if human.bot.is_some_and(|bot| !bot.patrols) && world.is_ai_driven(human) {
                rolls[place].bots.push((id, human.is_alive() && !human.mind.pinned));
            }
        }
        // The first squad is that of whoever has none.
        let mut squads = vec![Squad { of: 1, ..Squad::default() }];
        let mut memberships = vec![0; world.humans().slots()];
        for Roll { bots, .. } in &rolls {
            // A small team still has enough squads to split.
            let chunks = bots.chunks((bots.len() / 3).clamp(1, MAX_SQUAD));
            let of = chunks.len() as u32;
            for (number, chunk) in (0..).zip(chunks) {
                chunk.iter().for_each(|(id, _)| memberships[id.slot()] = squads.len() as u32);
                let members = std::array::from_fn(|rank| chunk.get(rank).filter(|it| it.1).map(|it| it.0));
                squads.push(Squad { number, of, members });
            }
        }
        Self {
            nav: Navigation::of(world),
            seed,
            goals: world.goals(),
            is_crowded: rolls.iter().map(|it| it.living.len()).sum::<usize>() > CROWD,
            teams: rolls
                .into_iter()
                .map(|it| Team { number: it.team, living: Grid::new(it.living) })
                .collect(),
            bystanders,
            grenades: Grid::new(world.grenades().iter().map(|(id, it)| (it.position, id)).collect()),
            pickups: OnceCell::new(),
            squads,
            memberships,
        }
    }

    #[inline]
    pub(super) fn squad_of(&self, id: HumanId) -> &Squad {
        &self.squads[self.memberships[id.slot()] as usize]
    }

    pub(super) fn enemies_of(&self, team: i8) -> impl Iterator<Item = &Grid<HumanId>> + Clone {
        self.teams.iter().filter(move |it| it.number != team).map(|it| &it.living)
    }

    pub(super) fn friends_of(&self, team: i8) -> Option<&Grid<HumanId>> {
        self.teams.iter().find(|it| it.number == team).map(|it| &it.living)
    }

    /// The weapons that lie still and have rounds.
    pub(super) fn pickups(&self, world: &World) -> &Grid<WeaponId> {
        self.pickups.get_or_init(|| {
            let lying = world.weapons().iter().filter_map(|(id, weapon)| {
                Some((weapon.pickup.filter(|it| !it.moving && weapon.has_rounds())?.position, id))
            });
            Grid::new(lying.collect())
        })
    }
}

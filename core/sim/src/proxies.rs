//! What searches need to know of each human, packed so closely that a whole army stays in the cache.
//!
//! It is noted when the humans have moved, and holds until the AIs have thought: only hit points change in between.

use std::sync::OnceLock;

use glam::Vec3;
use oxops_tables::Nature;

use crate::combat::Heap;
use crate::grid::Grid;
use crate::{Human, HumanId, World};

const CELL_SIZE: f32 = 32.0;

bitflags::bitflags! {
    /// What was true of a human after its move.
    #[derive(Clone, Copy, Debug)]
    pub(crate) struct Traits: u8 {
        /// It is no corpse.
        const STANDING = 1;
        const FALLEN = 1 << 1;
        const ALIVE = 1 << 2;
        /// It would take a pickup.
        const EMPTY_HANDED = 1 << 3;
        /// A flash or a casing is due.
        const HAS_FIRED = 1 << 4;
        /// It is alive, or its AI has yet to learn otherwise.
        const AWAKE = 1 << 5;
    }
}

/// Stands in for the human in one slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proxy {
    pub(crate) feet: Vec3,
    pub(crate) id: HumanId,
    pub(crate) team: i8,
    crouch: u8,
    traits: Traits,
}

impl Proxy {
    /// That of an empty slot.
    pub(crate) fn nobody() -> Self {
        Self {
            feet: Vec3::ZERO,
            id: HumanId::from_bits(u64::MAX),
            team: 0,
            crouch: 0,
            traits: Traits::empty(),
        }
    }

    #[inline]
    pub(crate) fn of(id: HumanId, human: &Human) -> Self {
        let mut traits = if human.is_corpse() { Traits::FALLEN } else { Traits::STANDING };
        if human.is_alive() {
            traits |= Traits::ALIVE | Traits::AWAKE;
            traits
                .set(Traits::EMPTY_HANDED, human.arms.in_hand().is_none() && human.nature != Nature::Zombie);
        } else if human.mind.mode != crate::ai::Mode::Dead {
            traits |= Traits::AWAKE;
        }
        traits.set(Traits::HAS_FIRED, human.arms.has_fired());
        Self { feet: human.position, id, team: human.team, crouch: human.crouch, traits }
    }

    /// Whether it has any of some traits.
    #[inline]
    pub(crate) fn is(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }

    #[inline]
    pub(crate) fn crouch_depth(&self) -> f32 {
        Human::depth_of(self.crouch)
    }
}

/// Everyone's proxy, and the ways to find them by place.
#[derive(Clone)]
pub(crate) struct Proxies {
    pub(crate) by_slot: Vec<Proxy>,
    /// The slots and feet of everyone but corpses.
    pub(crate) standing: Grid<(u32, Vec3)>,
    /// Those of them who are empty-handed.
    pub(crate) takers: Grid<(HumanId, Vec3)>,
    heap: OnceLock<Heap>,
}

impl Proxies {
    pub(crate) fn new() -> Self {
        let (standing, takers) = (Grid::new(CELL_SIZE), Grid::new(CELL_SIZE));
        Self { by_slot: Vec::new(), standing, takers, heap: OnceLock::new() }
    }

    /// Fills the grids from the proxies.
    pub(crate) fn list(&mut self) {
        self.heap = OnceLock::new();
        self.standing.reset(self.by_slot.len());
        self.takers.reset(self.by_slot.len().div_ceil(4));
        self.takers.reserve(self.by_slot.len());
        for proxy in self.by_slot.iter().filter(|proxy| proxy.is(Traits::STANDING)) {
            self.standing.insert(proxy.feet, (proxy.id.slot() as u32, proxy.feet));
            if proxy.is(Traits::EMPTY_HANDED) {
                self.takers.insert(proxy.feet, (proxy.id, proxy.feet));
            }
        }
    }

    /// Visits at least those but corpses who are within a box.
    #[inline]
    pub(crate) fn each(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(&Proxy)) {
        self.standing.each(min, max, |(slot, _)| visit(&self.by_slot[slot as usize]));
    }

    /// The living as a tree, which is made when it is first needed.
    pub(crate) fn heap(&self) -> &Heap {
        self.heap.get_or_init(|| Heap::new(&self.by_slot))
    }
}

impl World {
    /// Notes everyone anew, after something else than their turn has changed them.
    pub(crate) fn note_proxies(&mut self) {
        let proxies = &mut self.scratch.proxies.by_slot;
        proxies.clear();
        proxies.resize(self.state.humans.slots(), Proxy::nobody());
        self.state.humans.iter().for_each(|(id, human)| proxies[id.slot()] = Proxy::of(id, human));
    }
}

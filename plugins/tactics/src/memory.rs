//! What a soldier remembers between ticks.

use oxops_plugin_sdk::{State, Vec3};

/// What its legs are doing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Plan {
    /// Standing where it is.
    #[default]
    Hold,
    /// Running to a goal that the threat cannot see.
    TakeCover,
    /// Waiting there.
    Hide,
    /// Going round to a goal from which the threat can be seen.
    Flank,
    /// Crossing the line of fire, for want of cover.
    Dodge,
}

const PLANS: [Plan; 5] = [Plan::Hold, Plan::TakeCover, Plan::Hide, Plan::Flank, Plan::Dodge];

#[derive(Default)]
pub(crate) struct Memory {
    /// Ticks until it gives up the fight. At 0 it knows of no enemy.
    pub(crate) interest: u32,
    /// The slot of the enemy in sight.
    pub(crate) enemy: Option<u32>,
    /// Ticks for which that enemy has been in sight.
    pub(crate) watched: u32,
    pub(crate) plan: Plan,
    /// Ticks until it thinks again about the plan.
    pub(crate) patience: u32,
    /// Where an enemy last stood, as far as it knows.
    pub(crate) threat: Vec3,
    pub(crate) goal: Vec3,
    /// Where it stood when it last saw an enemy, and so where that one expects it.
    pub(crate) exposed_at: Vec3,
}

const COUNTS: usize = 5;

impl Memory {
    pub(crate) fn load(state: &State) -> Self {
        let [interest, enemy, watched, plan, patience]: [u32; COUNTS] =
            std::array::from_fn(|index| state.get(index));
        let [threat, goal, exposed_at] = [0, 3, 6].map(|first| {
            let [x, y, z] = [0, 1, 2].map(|axis| state.get(COUNTS + first + axis));
            Vec3::new(x, y, z)
        });
        let plan = PLANS.get(plan as usize).copied().unwrap_or_default();
        Self { interest, enemy: enemy.checked_sub(1), watched, plan, patience, threat, goal, exposed_at }
    }

    /// A calm soldier keeps nothing.
    pub(crate) fn store(&self, state: &mut State) {
        if self.interest == 0 {
            return state.resize(0);
        }
        let enemy = self.enemy.map_or(0, |slot| slot + 1);
        for (index, count) in
            [self.interest, enemy, self.watched, self.plan as u32, self.patience].into_iter().enumerate()
        {
            state.set(index, count);
        }
        let places = [self.threat, self.goal, self.exposed_at]
            .into_iter()
            .flat_map(|place| [place.x, place.y, place.z]);
        places.enumerate().for_each(|(index, number)| state.set(COUNTS + index, number));
    }
}

//! The least that makes an AI: the classic one plays, and a soldier who is hit leaps aside.
//!
//! For soldiers who take cover and flank, use the engine's bots, which need no plugin.
//!
//! ```toml
//! [plugin.tactics]
//! teams = [1]  # the teams that it drives; all, if this is left out
//! ```

#![forbid(unsafe_code)]

use oxops_plugin_sdk::ai::{Agent, Ai, Key};
use oxops_plugin_sdk::{Error, Host, Plugin, State, World, export_plugin};

const DODGE_TICKS: i32 = 15;

struct Tactics {
    teams: Vec<i32>,
}

impl Plugin for Tactics {
    const ID: &str = "tactics";
    const ABOUT: &str = "An example of an AI: soldiers leap aside when they are hit";

    fn new(host: &Host) -> Result<Self, Error> {
        Ok(Self { teams: host.list("teams")? })
    }
}

impl Ai for Tactics {
    fn drives(&self, team: i32) -> bool {
        self.teams.is_empty() || self.teams.contains(&team)
    }

    /// It keeps the hit points that the soldier had, and the ticks left of a dodge, which are negative to the left.
    fn think(&self, world: &World, agent: &mut Agent, state: &mut State) {
        let me = agent.human(world);
        let (had, mut dodge): (i32, i32) = (state.get(0), state.get(1));
        if me.hp < had && dodge == 0 && !me.is_zombie() && !me.is_on_errand() {
            dodge = if agent.roll(2) == 0 { DODGE_TICKS } else { -DODGE_TICKS };
        }
        agent.classic();
        if dodge != 0 {
            agent.press(if dodge > 0 { Key::Right } else { Key::Left });
        }
        state.set(0, me.hp);
        state.set(1, dodge.clamp(-DODGE_TICKS, DODGE_TICKS) - dodge.signum());
    }
}

export_plugin!(Tactics: ai);

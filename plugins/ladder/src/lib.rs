//! A weapon ladder: each kill gives the killer the next gun.
//!
//! ```toml
//! [plugin.ladder]
//! weapons = ["M92F", "MP5", "PSG1"]  # the rungs, by their names on the HUD or their numbers
//! everyone = false                   # whether the AI climbs too
//! top_wins = false                   # whether a player's kill from the last rung wins the mission
//! ```

#![forbid(unsafe_code)]

use oxops_plugin_sdk::rules::Rules;
use oxops_plugin_sdk::{
    Command, Commands, Error, Event, Host, Human, Plugin, State, Status, World, export_plugin,
};

const USUAL_RUNGS: [&str; 10] =
    ["GLOCK17", "M1911", "DESERT EAGLE", "MAC10", "MP5", "P90", "M1", "AK47", "M249", "PSG1"];
const MAGAZINES: i32 = 4;

/// The state holds a number for each slot: how many guns that human has been given.
struct Ladder {
    rungs: Vec<String>,
    everyone: bool,
    top_wins: bool,
}

impl Plugin for Ladder {
    const ID: &str = "ladder";
    const ABOUT: &str = "A weapon ladder: start with a pistol, and each kill gives the next gun";

    fn new(host: &Host) -> Result<Self, Error> {
        let chosen = host.list("weapons")?;
        Ok(Self {
            rungs: if chosen.is_empty() { USUAL_RUNGS.map(String::from).into() } else { chosen },
            everyone: host.setting("everyone")?.unwrap_or(false),
            top_wins: host.setting("top_wins")?.unwrap_or(false),
        })
    }
}

impl Rules for Ladder {
    fn tick(&self, world: &World, state: &mut State, commands: &mut Commands) {
        for event in world.events() {
            let Event::Kill { human, by: Some(by), .. } = event else { continue };
            if let (Some(victim), Some(killer)) = (world.human(human), world.human(by))
                && victim.team != killer.team
                && self.takes_part(&killer)
            {
                self.promote(&killer, world, state, commands);
            }
        }
        for human in world.humans() {
            let guns_given: u32 = state.get(human.slot as usize);
            if guns_given == 0 && self.takes_part(&human) {
                self.promote(&human, world, state, commands);
            } else if guns_given > 0 && !human.is_alive() {
                state.set(human.slot as usize, 0_u32);
            }
        }
    }
}

impl Ladder {
    fn takes_part(&self, human: &Human) -> bool {
        human.is_alive() && !human.is_zombie() && (self.everyone || human.player.is_some())
    }

    /// On the last rung, a kill refills the gun.
    fn promote(&self, human: &Human, world: &World, state: &mut State, commands: &mut Commands) {
        let given = state.get::<u32>(human.slot as usize) as usize;
        if given >= self.rungs.len()
            && self.top_wins
            && human.player.is_some()
            && world.status() == Status::Playing
        {
            return commands.push(Command::Complete);
        }
        let rung = given.min(self.rungs.len() - 1);
        state.set(human.slot as usize, rung as u32 + 1);
        if world.status() != Status::Playing {
            return;
        }
        let Some((kind, magazine)) = find_weapon(world, &self.rungs[rung]) else { return };
        let (slot, rounds) = (human.slot, magazine.saturating_mul(MAGAZINES));
        // A mission may be lost without its case, so that is never replaced.
        let is_case = |kind| world.weapon_kind(kind).is_some_and(|row| row.magazine == 0);
        commands.push(if human.weapon.is_some_and(|held| is_case(held.kind)) {
            Command::GiveSpare { human: slot, kind, rounds }
        } else {
            Command::GiveWeapon { human: slot, kind, rounds }
        });
    }
}

/// The kind and the magazine of a weapon. Missions bring their own tables, so this is asked of each world.
fn find_weapon(world: &World, name: &str) -> Option<(u32, i32)> {
    let mut rows = (1..=u32::from(u8::MAX)).filter_map(|kind| Some((kind, world.weapon_kind(kind)?)));
    let (kind, row) =
        rows.find(|(kind, row)| row.name.eq_ignore_ascii_case(name.trim()) || name.parse() == Ok(*kind))?;
    Some((kind, row.magazine))
}

export_plugin!(Ladder: rules);

//! An AI that takes cover and flanks.
//!
//! While all is calm the classic AI plays, so patrols, escorts and scripted runs work as the mission meant.
//! Once a soldier knows of an enemy it fights from here: it shoots what it sees, runs for cover when it is hit,
//! outnumbered or out of rounds, and comes out again on another side. It turns no faster than the classic AI,
//! sees only what is before it, and is quicker and steadier at higher AI levels.
//!
//! ```toml
//! [plugin.tactics]
//! teams = [1]  # the teams that it drives; all, if this is left out
//! ```

#![forbid(unsafe_code)]

mod ground;
mod memory;
mod movement;
mod senses;
mod shooting;

use oxops_plugin_sdk::ai::{Agent, Ai};
use oxops_plugin_sdk::{Error, Host, Human, Plugin, State, Vec3, Weapon, WeaponKind, World, export_plugin};

use self::memory::Memory;

struct Tactics {
    teams: Vec<i32>,
}

impl Plugin for Tactics {
    const ID: &str = "tactics";
    const ABOUT: &str = "A smarter AI, which takes cover, flanks and passes on what it sees";

    fn new(host: &Host) -> Result<Self, Error> {
        Ok(Self { teams: host.list("teams")? })
    }
}

impl Ai for Tactics {
    fn drives(&self, team: i32) -> bool {
        self.teams.is_empty() || self.teams.contains(&team)
    }

    fn think(&self, world: &World, agent: &mut Agent, state: &mut State) {
        let me = agent.human(world);
        let is_free = !(me.is_zombie() || me.is_peaceful() || me.is_on_errand());
        let Some((weapon, gun)) =
            me.weapon.and_then(|weapon| Some((weapon, usable_gun(world, weapon)?))).filter(|_| is_free)
        else {
            state.resize(0);
            return agent.classic();
        };
        let mut turn = Turn { world, agent, me, weapon, gun, memory: Memory::load(state) };
        turn.play();
        turn.memory.store(state);
    }
}

fn usable_gun(world: &World, weapon: Weapon) -> Option<WeaponKind<'_>> {
    world
        .weapon_kind(weapon.kind)
        .filter(|kind| kind.pellets > 0 && !kind.is_grenade && (weapon.loaded > 0 || weapon.reserve > 0))
}

/// One soldier's thinking in one tick.
struct Turn<'a, 'call> {
    world: &'a World,
    agent: &'a mut Agent<'call>,
    me: Human,
    weapon: Weapon,
    gun: WeaponKind<'a>,
    memory: Memory,
}

impl Turn<'_, '_> {
    fn play(&mut self) {
        let news = self.perceive();
        if self.memory.interest == 0 {
            self.memory = Memory::default();
            return self.agent.classic();
        }
        match news.enemy {
            Some(enemy) => self.shoot_at(&enemy),
            None => self.stay_ready(),
        }
        self.manoeuvre(&news);
    }

    /// How far to turn right to face along an offset, from -π to π.
    fn yaw_error(&self, offset: Vec3) -> f32 {
        let ahead = self.world.forward(self.me.yaw);
        self.world.bearing(Vec3::new(offset.dot(right_of(ahead)), 0.0, offset.dot(ahead)))
    }
}

fn right_of(ahead: Vec3) -> Vec3 {
    Vec3::new(ahead.z, 0.0, -ahead.x)
}

export_plugin!(Tactics: ai);

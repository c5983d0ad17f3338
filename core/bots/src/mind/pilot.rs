//! A bot at a player's keyboard.

use oxops_sim::bots::{Bot, Skill};
use oxops_sim::{PlayerId, PlayerInput, World};

use super::field::Field;
use super::memory::Memory;
use super::radio::Radio;
use super::turn::Turn;

/// A bot's mind outside any world, which gives a player's input. A recording of its game holds that input, and so
/// plays the same whatever becomes of the bots.
#[derive(Clone)]
pub struct Pilot {
    seed: u32,
    bot: Bot,
    memory: Memory,
    radio: Radio,
}

impl Pilot {
    /// With the same seed it plays the same game in the same world.
    pub fn new(skill: Skill, seed: u32) -> Self {
        Self { seed, bot: Bot { skill, ..Bot::default() }, memory: Memory::default(), radio: Radio::new(0) }
    }

    /// A player's input for a world's next tick.
    pub fn play(&mut self, world: &World, player: PlayerId) -> PlayerInput {
        let Some(seat) = world.player(player).filter(|it| world.humans()[it.human].is_alive()) else {
            self.memory = Memory::default();
            return PlayerInput::default();
        };
        let (me, field) = (&world.humans()[seat.human], Field::survey(world, self.seed));
        let mut turn = Turn::new(world, &field, (seat.human, self.bot), &mut self.memory, &mut self.radio);
        let input = turn.play(seat.hurt.then_some(me.hit_yaw), None);
        turn.alarm();
        self.bot.held = input.buttons;
        PlayerInput { yaw: Some(me.yaw), pitch: Some(me.pitch), ..input }
    }
}

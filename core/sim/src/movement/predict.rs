//! A move that is run ahead of the world.

use super::{Move, animation};
use crate::dice::Roller;
use crate::map::Vicinity;
use crate::{Dice, Human, Orders, World};

/// Moves one human without stepping the world, as a network client does while it waits for the server.
#[derive(Clone)]
pub(crate) struct Predictor {
    nearby: Vec<u32>,
    dice: Roller,
}

impl Default for Predictor {
    fn default() -> Self {
        Self { nearby: Vec::new(), dice: Roller::new(Dice::Mid, None) }
    }
}

impl Predictor {
    /// Gives a living human its next move and pose, along its present yaw. The result is that of a tick,
    /// but for what it cannot know: pushes, damage, and the chance of holding on to a steep slope.
    pub(crate) fn advance(&mut self, world: &World, human: &mut Human, orders: Orders) {
        if human.is_alive() {
            human.orders = orders;
            let mut vicinity = Vicinity::UNKNOWN;
            Move::run(
                &world.map,
                world.state.extra_collision,
                (&mut vicinity, &mut self.nearby),
                &mut self.dice,
                human,
            );
            animation::update(human);
        }
    }
}

//! A body on which moves are tried out.

use glam::Vec3;

use super::Move;
use crate::dice::Roller;
use crate::map::Vicinity;
use crate::{Buttons, Dice, Human, Map, Orders, PlayerId, PlayerInput};

/// Moves about one map exactly as a player would, and is in no world.
pub struct Dummy<'a> {
    /// Its body.
    pub human: Human,
    map: &'a Map,
    vicinity: Vicinity,
    nearby: Vec<u32>,
    dice: Roller,
}

impl<'a> Dummy<'a> {
    /// One that is yet to be [put](Self::put) anywhere.
    pub fn new(map: &'a Map) -> Self {
        let dice = Roller::new(Dice::Mid, None);
        Self { human: Human::default(), map, vicinity: Vicinity::UNKNOWN, nearby: Vec::new(), dice }
    }

    /// Stands it still at a place.
    pub fn put(&mut self, position: Vec3) {
        self.human = Human { position, hp: 1, player: Some(PlayerId::FIRST), ..Human::default() };
    }

    /// Makes one move, with the stick pushed `ahead` along a yaw. Returns the damage of a hard landing.
    pub fn step(&mut self, yaw: f32, ahead: i8, jumps: bool) -> i32 {
        let buttons = if jumps { Buttons::JUMP } else { Buttons::empty() };
        let input = PlayerInput { buttons, stick: [0, ahead], ..PlayerInput::default() };
        (self.human.yaw, self.human.orders) = (yaw, Orders::from_input(&input, Buttons::empty()));
        Move::run(self.map, false, (&mut self.vicinity, &mut self.nearby), &mut self.dice, &mut self.human)
    }
}

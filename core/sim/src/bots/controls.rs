//! All that minds can do to a world.

use crate::ai::{Agent, Ai, ClassicAi, Mode};
use crate::control::turned;
use crate::{Buttons, HumanId, MAX_PITCH, PlayerInput, Sound, World};

/// The most bots that can hold Use at one time.
pub(crate) const MAX_USERS: usize = 64;

/// The ears and the hands of the bots, for one tick. Each method is for one of the bots that are due.
pub struct Controls<'w> {
    world: &'w mut World,
}

impl<'w> Controls<'w> {
    pub(super) fn new(world: &'w mut World) -> Self {
        Self { world }
    }

    /// The world, with what bots have just done.
    #[inline]
    pub fn world(&self) -> &World {
        self.world
    }

    /// A number from `0..n` by the world's dice.
    pub fn roll(&mut self, n: i32) -> i32 {
        self.world.state.dice.roll(n)
    }

    /// The yaw that the last unnoticed hit came from. Asking counts as noticing.
    #[inline]
    pub fn take_hit(&mut self, id: HumanId) -> Option<f32> {
        Agent::new(self.world, id).take_hit()
    }

    /// Tells logic and overlays how alarmed a bot is, and whom it fights.
    #[inline]
    pub fn report(&mut self, id: HumanId, mode: Mode, enemy: Option<HumanId>) {
        let mind = &mut self.world.state.humans[id].mind;
        let was_attacking = mind.mode == Mode::Attack;
        (mind.mode, mind.enemy) = (mode, enemy);
        if !was_attacking && mode == Mode::Attack {
            self.world.note_attack(id);
        }
    }

    /// Leaves a calm bot to the classic AI for this tick.
    pub fn patrol(&mut self, id: HumanId) {
        ClassicAi.think(&mut Agent::new(self.world, id), &mut Vec::new());
    }

    /// Does what a player's input would. A bot in a player's seat is locked whenever that player is.
    pub fn steer(&mut self, id: HumanId, input: &PlayerInput) {
        let world = &mut *self.world;
        let seat = world.state.humans[id].player;
        let is_locked = seat.is_some_and(|player| world.is_locked(player));
        let input = if is_locked { &PlayerInput::default() } else { input };
        let human = &mut world.state.humans[id];
        let Some(bot) = &mut human.bot else { return };
        let held_before = std::mem::replace(&mut bot.held, input.buttons);
        human.yaw = turned(human.yaw, input.yaw, input.look[0]);
        human.pitch = turned(human.pitch, input.pitch, input.look[1]).clamp(-MAX_PITCH, MAX_PITCH);
        let users = &mut world.scratch.bots.users;
        match world.state.player_of(id) {
            Some(player) => player.held = input.buttons,
            None if input.buttons.contains(Buttons::USE) && users.len() < MAX_USERS => {
                users.push((id, !held_before.contains(Buttons::USE)));
            }
            None => {}
        }
        world.work_buttons(id, input, held_before);
    }
}

impl World {
    /// One of the sounds that other teams made in the previous tick, and that reach a human.
    pub fn heard_by(&self, id: HumanId) -> Option<Sound> {
        self.scratch.earshot.foreign_sound(self.humans().get(id)?)
    }
}

//! What the controls mean for a player in a world.

use glam::{Vec2, Vec3};
use oxops_sim::bots::SquadOrder;
use oxops_sim::{Buttons, Human, MAX_PITCH, PlayerId, PlayerInput, World, math};

use super::{Action, Controls, Device};

/// What is left of the look stick's speed with the crosshair on an enemy.
const SLOWED: f32 = 0.45;
/// The slow-down begins this many units from the middle of an enemy's chest, across the line of sight.
const SLOW_RADIUS: f32 = 12.0;
const CHEST_HEIGHT: f32 = 14.0;
/// Enemies further off than this do not slow the stick: they are specks, or lost in the fog.
const SLOW_RANGE: f32 = 700.0;
/// The free camera's degrees for a tick of a turn key, and for a count of the mouse at sensitivity 1.
const FREE_KEY_RATE: f32 = 3.0;
const FREE_MOUSE_FACTOR: f32 = 0.01;
const SQUAD_ORDERS: [(Action, SquadOrder); 4] = [
    (Action::SquadFollow, SquadOrder::Follow),
    (Action::SquadGo, SquadOrder::Go),
    (Action::SquadHold, SquadOrder::Hold),
    (Action::SquadDismiss, SquadOrder::Dismiss),
];

impl Controls {
    /// The player's input for the world's next tick. No press or turn is given twice, or lost.
    pub(crate) fn sample(&mut self, world: &World, player: PlayerId) -> PlayerInput {
        let human = world.player_human(player);
        let zoom = human.map_or(0, |human| human.arms.zoom);
        let tables = world.tables();
        let look = self.look.take(self.turn_keys(), tables.scope(zoom).mouse_factor, &self.settings);

        // The stick moves the picture equally fast at every magnification.
        self.look.stick_scale = tables.scope(zoom).fov / tables.scope(0).fov.max(1.0);
        let has_stick = self.pads.in_hand().is_some() || self.device() == Device::Touch;
        if let Some(human) = human.filter(|_| self.settings.aim_slowdown && has_stick) {
            self.look.stick_scale *= 1.0 - (1.0 - SLOWED) * nearness_to_enemy(world, human);
        }
        self.navigation.stop_repeating();

        let held = Action::all().filter(|action| self.held_in_play(*action)).map(Action::button).collect();
        let (order, yielded) = self.squad_order(world, player);
        let buttons = self.latch.sample(held, zoom != 0) - yielded;
        // The cast rounds towards zero, so the stick never goes past the rim.
        let stick = self.move_stick().to_array().map(|tilt| (tilt * f32::from(i8::MAX)) as i8);
        PlayerInput { buttons, stick, look: look.into(), order, ..PlayerInput::default() }
    }

    /// The order that is owed, and the buttons that yield to the squad's because they share a binding that is in use.
    fn squad_order(&self, world: &World, player: PlayerId) -> (Option<SquadOrder>, Buttons) {
        let (mut order, mut yielded) = (None, Buttons::empty());
        for (action, given) in SQUAD_ORDERS.into_iter().filter(|_| world.can_order_squad(player)) {
            let is_owed = self.latch.is_owed(action);
            if is_owed {
                let is_again = given == SquadOrder::Follow && world.squad_order(player) == Some(given);
                order = Some(if is_again { SquadOrder::Hold } else { given });
            }
            for other in [Action::Weapon1, Action::Weapon2] {
                let mut shared = self.bindings(action).iter().filter(|it| self.bindings(other).contains(it));
                if shared.any(|&binding| is_owed || self.is_down(binding)) {
                    yielded |= other.button();
                }
            }
        }
        (order, yielded)
    }

    /// The radians of yaw and pitch to add to the player's view when drawing, `blend` of the way from the
    /// last tick to the next.
    pub(crate) fn pending_look(&self, world: &World, player: PlayerId, blend: f32) -> Vec2 {
        let zoom = world.player_human(player).map_or(0, |human| human.arms.zoom);
        let mouse_factor = world.tables().scope(zoom).mouse_factor;
        let look = self.look.pending(self.turn_keys(), blend, mouse_factor, &self.settings);
        // Recoil may have left the pitch past its limit, where it shows until the next tick.
        let pitch = world.player(player).map_or(0.0, |player| player.view_pitch);
        look.with_y(look.y.min((MAX_PITCH - pitch).max(0.0)).max((-MAX_PITCH - pitch).min(0.0)))
    }

    /// The radians of yaw and pitch for a camera that flies outside the simulation, in a frame that lasts so
    /// many ticks. Call it before [`Controls::discard`].
    pub(crate) fn take_free_look(&mut self, ticks: f32) -> Vec2 {
        let keys = self.turn_keys() * FREE_KEY_RATE * ticks;
        self.look.take(Vec2::ZERO, FREE_MOUSE_FACTOR, &self.settings) + keys.map(f32::to_radians)
    }

    fn turn_keys(&self) -> Vec2 {
        let key = |action| f32::from(self.held(action) || self.latch.is_owed(action));
        Vec2::new(key(Action::TurnRight) - key(Action::TurnLeft), key(Action::TurnUp) - key(Action::TurnDown))
    }
}

/// From 0 to 1, how near the human's aim is to an enemy that it can see.
fn nearness_to_enemy(world: &World, human: &Human) -> f32 {
    let (eye, aim) = (human.eye(), math::aim(human.yaw, human.pitch));
    let nearness = |enemy: &Human| {
        let chest = enemy.position + Vec3::Y * CHEST_HEIGHT;
        let ahead = (chest - eye).dot(aim);
        let across = (eye + aim * ahead).distance(chest) / SLOW_RADIUS;
        let counts = (0.0..SLOW_RANGE).contains(&ahead) && across < 1.0 && world.map().is_clear(eye, chest);
        if counts { 1.0 - across * across } else { 0.0 }
    };
    let enemies = world.humans().values().filter(|other| other.is_alive() && other.team != human.team);
    enemies.map(nearness).fold(0.0, f32::max)
}

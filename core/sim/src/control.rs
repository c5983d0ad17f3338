//! What a player's input does to its human.

use oxops_tables::Nature;

use crate::combat::Launch;
use crate::{Buttons, HumanId, Inputs, MAX_PITCH, Orders, PlayerId, PlayerInput, World};

impl World {
    pub(crate) fn read_inputs(&mut self, inputs: &Inputs) {
        for number in 0..self.state.players.len() {
            self.control(PlayerId(number as u16), &inputs.players.get(number).copied().unwrap_or_default());
        }
        self.run_cheats(&inputs.commands);
    }

    pub(crate) fn control(&mut self, number: PlayerId, input: &PlayerInput) {
        if self.watch(number, input.buttons) {
            return;
        }
        let Some(Some(player)) = self.state.players.get_mut(usize::from(number.0)) else { return };
        let held_before = std::mem::replace(&mut player.held, input.buttons);
        let (id, human) = (player.human, &mut self.state.humans[player.human]);
        if player.autopilot || !human.is_alive() {
            return;
        }
        player.view_yaw = turned(player.view_yaw, input.yaw, input.look[0]);
        player.view_pitch =
            turned(player.view_pitch, input.pitch, input.look[1]).clamp(-MAX_PITCH, MAX_PITCH);
        (human.yaw, human.pitch) = (player.view_yaw, player.view_pitch);
        self.work_buttons(id, input, held_before);
        if let Some(order) = input.order {
            self.command_squad(number, id, order);
        }
    }

    /// Does what the buttons and the stick of a player or a bot say, after a tick in which `held_before` were down.
    #[inline]
    pub(crate) fn work_buttons(&mut self, id: HumanId, input: &PlayerInput, held_before: Buttons) {
        let human = &mut self.state.humans[id];
        human.orders = Orders::from_input(input, held_before);
        human.orders.keys.set(Buttons::CROUCH, self.state.crouch && input.buttons.contains(Buttons::CROUCH));

        let pressed = input.buttons - held_before;
        if input.buttons.contains(Buttons::FIRE) {
            self.fire_by_hand(id, pressed.contains(Buttons::FIRE));
        }
        for button in pressed {
            let _done = match button {
                Buttons::RELOAD => self.reload(id),
                Buttons::SWITCH => self.switch_slots(id),
                Buttons::WEAPON1 => self.select_slot(id, 0),
                Buttons::WEAPON2 => self.select_slot(id, 1),
                Buttons::MODE => self.change_fire_mode(id),
                Buttons::DROP => self.drop_weapon(id),
                Buttons::ZOOM => self.toggle_zoom(id),
                _ => false,
            };
        }
    }

    fn fire_by_hand(&mut self, id: HumanId, is_new_press: bool) {
        let human = &self.state.humans[id];
        if human.nature == Nature::Zombie {
            let slots = if is_new_press { self.state.humans.slots() } else { 0 };
            for slot in 0..slots {
                if let Some(victim) = self.state.humans.id_at(slot) {
                    self.strike(id, victim);
                }
            }
            return;
        }
        let is_single_shot = self
            .weapon_in_hand(human)
            .is_some_and(|weapon| self.tables.weapon(weapon.kind).shots_per_press == 1);
        if (is_new_press || !is_single_shot) && self.pull_trigger(id) == Some(Launch::Shot) {
            let kicked = (self.state.humans[id].yaw, self.state.humans[id].pitch);
            if let Some(player) = self.state.player_of(id) {
                (player.view_yaw, player.view_pitch) = kicked;
                player.statistics.shots = player.statistics.shots.saturating_add(1);
            }
        }
    }
}

/// An angle of the view after a tick's input, of which anything that is not finite is left out.
pub(crate) fn turned(angle: f32, set_to: Option<f32>, change: f32) -> f32 {
    let angle = set_to.filter(|angle| angle.is_finite()).unwrap_or(angle);
    Some(angle + change).filter(|angle| angle.is_finite()).unwrap_or(angle)
}

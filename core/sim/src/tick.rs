//! The order of a tick, and what a player's input does in it.

use std::time::Duration;

use oxops_tables::Nature;

use crate::combat::Launch;
use crate::{Buttons, HumanId, Inputs, MAX_PITCH, Orders, Play, PlayerId, PlayerInput, Status, World};

/// The time that one tick stands for.
pub const TICK: Duration = Duration::from_millis(30);

/// A part of the tick, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Phase {
    /// The players' buttons and cheats.
    Input,
    /// Operators act, and humans move and die.
    Humans,
    /// Pickups and props move.
    Objects,
    /// Bullets fly and hit.
    Bullets,
    /// Grenades fly and go off.
    Grenades,
    /// Humans take pickups and push each other.
    Contacts,
    /// The AI thinks.
    Ai,
    /// The end check, events, game rules and commands.
    Events,
}

impl Phase {
    /// All of them, in order.
    pub const ALL: &[Self] = &[
        Self::Input,
        Self::Humans,
        Self::Objects,
        Self::Bullets,
        Self::Grenades,
        Self::Contacts,
        Self::Ai,
        Self::Events,
    ];
}

impl World {
    /// Runs one tick. It goes on after the mission is decided, but without events.
    pub fn step(&mut self, inputs: &Inputs) {
        self.step_observed(inputs, &mut |_| {});
    }

    /// Runs one tick and calls `finished` after each phase, so that a caller with a clock can time them.
    pub fn step_observed(&mut self, inputs: &Inputs, finished: &mut dyn FnMut(Phase)) {
        self.begin_tick(inputs);
        self.read_inputs(inputs);
        finished(Phase::Input);
        self.run_operators();
        self.update_humans();
        self.settle_operated_humans();
        finished(Phase::Humans);
        self.update_pickups();
        self.update_props();
        finished(Phase::Objects);
        if self.state.play == Play::Menu {
            self.remove_projectiles();
        }
        self.update_bullets();
        self.report_muzzles();
        self.scratch.early_happenings = self.scratch.happenings.len();
        finished(Phase::Bullets);
        self.update_grenades();
        finished(Phase::Grenades);
        self.take_pickups();
        self.push_humans_apart();
        finished(Phase::Contacts);
        self.run_ais();
        finished(Phase::Ai);
        self.run_script();
        self.update_players();
        self.run_rules();
        self.run_commands(&inputs.commands);
        self.state.tick = self.state.dice.tick;
        finished(Phase::Events);
    }

    pub(crate) fn begin_tick(&mut self, inputs: &Inputs) {
        self.state.dice.tick = self.state.tick.wrapping_add(1);
        self.scratch.earshot.fill(&self.state, &self.tables);
        self.state.sounds.clear();
        self.scratch.happenings.clear();
        self.scratch.command_results.clear();
        self.scratch.command_results.resize(inputs.commands.len(), false);
    }

    fn read_inputs(&mut self, inputs: &Inputs) {
        for number in 0..self.state.players.len() {
            self.control(PlayerId(number as u16), &inputs.players.get(number).copied().unwrap_or_default());
        }
        self.run_cheats(&inputs.commands);
    }

    pub(crate) fn control(&mut self, number: PlayerId, input: &PlayerInput) {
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
        human.orders = Orders::from_input(input, held_before);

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

    fn remove_projectiles(&mut self) {
        for slot in 0..self.state.bullets.slots().max(self.state.grenades.slots()) {
            self.state.bullets.remove_at(slot);
            self.state.grenades.remove_at(slot);
        }
    }

    fn run_script(&mut self) {
        if self.state.play == Play::Mission && self.state.status == Status::Playing {
            self.check_end();
            if !self.state.switches.events_stopped {
                self.run_events();
            }
        }
        self.age_message();
    }

    fn update_players(&mut self) {
        let has_screen = matches!(self.state.play, Play::Mission | Play::Match);
        for player in self.state.players.iter_mut().flatten() {
            let human = &mut self.state.humans[player.human];
            player.statistics.hits += std::mem::take(&mut player.new_hits);
            player.hurt = has_screen && std::mem::take(&mut human.hit_mark);
            if player.autopilot {
                (player.view_yaw, player.view_pitch) = (human.yaw, human.pitch);
            }
        }
    }
}

/// An angle of the view after a tick's input, of which anything that is not finite is left out.
fn turned(angle: f32, set_to: Option<f32>, change: f32) -> f32 {
    let angle = set_to.filter(|angle| angle.is_finite()).unwrap_or(angle);
    Some(angle + change).filter(|angle| angle.is_finite()).unwrap_or(angle)
}

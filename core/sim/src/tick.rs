//! The order of a tick.

use std::time::Duration;

use crate::rules::{Classic, Rules};
use crate::{Inputs, Play, Status, World};

/// The time that one tick stands for.
pub const TICK: Duration = Duration::from_millis(30);

/// The version of the rules, which recordings name. Raise it with any change after which the same world and inputs
/// can give another checksum. Old rules are not kept: their recordings go on from each keyframe.
pub const RULES: u32 = 3;

/// A part of the tick, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// The players' buttons and cheats.
    Input,
    /// Groups move, operators act, and humans move and die.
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
    /// Logic, the end check, events, game rules and commands.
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
        self.note_lags(inputs);
        self.read_inputs(inputs);
        finished(Phase::Input);
        self.move_groups();
        self.run_operators();
        self.update_humans();
        self.settle_operated_humans();
        finished(Phase::Humans);
        self.update_props_and_list_humans();
        self.update_pickups();
        finished(Phase::Objects);
        if self.state.play == Play::Menu {
            self.remove_projectiles();
        }
        self.update_bullets();
        self.report_noted_muzzles();
        self.scratch.early_events = self.scratch.game_events.len();
        finished(Phase::Bullets);
        self.update_grenades();
        finished(Phase::Grenades);
        self.take_pickups();
        self.push_humans_apart();
        finished(Phase::Contacts);
        self.run_ais();
        self.run_bots();
        self.open_doors_for_ais();
        finished(Phase::Ai);
        self.update_show();
        self.run_logic();
        self.run_battle();
        self.run_script();
        self.update_players();
        self.run_rules();
        self.run_commands(&inputs.commands);
        self.finish_logic();
        self.note_deaths();
        self.remember_places();
        self.state.tick = self.state.dice.tick;
        finished(Phase::Events);
    }

    pub(crate) fn begin_tick(&mut self, inputs: &Inputs) {
        self.state.dice.tick = self.state.tick.wrapping_add(1);
        self.scratch.earshot.take(&mut self.state.sounds);
        self.state.show.forget_cues();
        self.scratch.game_events.clear();
        self.scratch.logic.begin_tick();
        self.scratch.bots.users.clear();
        self.scratch.early_events = 0;
        self.scratch.command_results.clear();
        self.scratch.command_results.resize(inputs.commands.len(), false);
    }

    pub(crate) fn remove_projectiles(&mut self) {
        for slot in 0..self.state.bullets.slots().max(self.state.grenades.slots()) {
            self.state.bullets.remove_at(slot);
            self.state.grenades.remove_at(slot);
        }
    }

    fn run_script(&mut self) {
        if self.state.play == Play::Mission && self.state.status == Status::Playing {
            if let Some(verdict) = Classic.verdict(self, &()) {
                self.end(verdict);
            }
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

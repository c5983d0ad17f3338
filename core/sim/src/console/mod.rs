//! Carrying out [`Command`]s.

mod cheats;
mod roster;

use std::sync::{Arc, OnceLock};

use glam::Vec3;
use oxops_tables::{ADD_ON_PROP, NO_WEAPON};

use crate::ai::Task;
use crate::world::Recruit;
use crate::{Cause, Command, GameEvent, Human, Status, World};

/// The most hit points or rounds that a command hands out.
pub(crate) const MAX_AMOUNT: i32 = 1_000_000;

impl World {
    /// Asks each game rule for its commands, and runs them. A verdict waits until all the rest have run.
    pub(crate) fn run_rules(&mut self) {
        let mut verdict = None;
        for index in 0..self.plugins.rules.len() {
            let mut state = std::mem::take(&mut self.state.rule_states[index]);
            Arc::clone(&self.plugins.rules[index]).act(self, &mut state);
            let mut commands = std::mem::take(&mut self.scratch.commands);
            let rules = &*self.plugins.rules[index];
            rules.score(self, &mut state, &mut commands);
            rules.spawn(self, &mut state, &mut commands);
            commands.extend(rules.verdict(self, &state).map(Command::End));
            for command in commands.drain(..) {
                let _done = match command {
                    Command::Cheat(player, cheat) => self.cheat(player, cheat),
                    Command::End(Status::Playing) => None,
                    Command::End(status) => Some(_ = verdict.get_or_insert(status)),
                    _ => self.execute(&command),
                };
            }
            (self.state.rule_states[index], self.scratch.commands) = (state, commands);
        }
        if let Some(status) = verdict {
            self.end(status);
        }
    }

    pub(crate) fn run_cheats(&mut self, commands: &[Command]) {
        for (index, command) in commands.iter().enumerate() {
            if let &Command::Cheat(player, cheat) = command {
                self.scratch.command_results[index] = self.cheat(player, cheat).is_some();
            }
        }
    }

    pub(crate) fn run_commands(&mut self, commands: &[Command]) {
        for (index, command) in commands.iter().enumerate() {
            self.scratch.command_results[index] |= self.execute(command).is_some();
        }
    }

    /// Gives `None` if the command could not be carried out.
    pub(crate) fn execute(&mut self, command: &Command) -> Option<()> {
        let is_timeless = matches!(command, Command::Join(_) | Command::Leave { .. } | Command::Do(_));
        require(command.is_finite() && (is_timeless || self.state.status == Status::Playing))?;
        let switches = &mut self.state.switches;
        match *command {
            Command::Cheat(..) => return None,
            Command::Teleport { player, to } => {
                let own = self.player(player)?.human;
                let there = self.state.humans.at(to as usize).filter(|_| own.slot() != to as usize)?.position;
                self.state.humans[own].position = there + 5.0;
            }
            Command::TakeOver { player, human } => {
                self.take_over(player, self.state.humans.id_at(human as usize)?)?
            }
            Command::Kill(human) => self.set_hp(human, 0)?,
            Command::Treat(human) => {
                let kind = self.state.humans.at(human as usize)?.kind;
                self.set_hp(human, self.tables.humans.get(kind)?.hp)?;
            }
            Command::SetHp { human, hp } => self.set_hp(human, hp.clamp(0, MAX_AMOUNT))?,
            Command::NoDamage(None) => switches.invincible = None,
            Command::NoDamage(Some(human)) => {
                let human = self.state.humans.id_at(human as usize)?;
                switches.invincible = Some(human).filter(|_| switches.invincible != Some(human));
            }
            Command::Revive => self.revive_corpses(),
            Command::DeleteHuman(human) => self.delete_human(self.state.humans.id_at(human as usize)?)?,
            Command::DeleteWeapon(weapon) => self.delete_weapon(weapon)?,
            Command::NewProp { kind, position, yaw } => {
                require(kind != ADD_ON_PROP)?;
                let prop = self.add_prop(kind, 0, position, yaw, true)?;
                self.report(GameEvent::PropAdded { prop });
            }
            Command::BreakProp(prop) => {
                self.destroy_prop(
                    self.state.props.id_at(prop as usize).filter(|&id| self.state.props[id].hp > 0)?,
                );
            }
            Command::DeleteProp(prop) => _ = self.state.props.remove_at(prop as usize)?,
            Command::ToggleFriendlyFire => switches.friendly_fire ^= true,
            Command::ToggleAutopilot(player) => self.state.player_mut(player)?.autopilot ^= true,
            Command::ToggleAi => switches.ai_stopped ^= true,
            Command::TogglePeace => {
                switches.peace ^= true;
                self.state.humans.values_mut().for_each(|human| human.mind.peaceful = switches.peace);
            }
            Command::Alert => self.alert_everyone(),
            Command::AiLevel(level) => self.set_ai_level(level)?,
            Command::ToggleEvents => switches.events_stopped ^= true,
            Command::SkipEvent(line) => self.state.lines.get_mut(usize::from(line))?.skip = true,
            Command::Join(player) => self.join(player)?,
            Command::Enlist { player, team } => self.enlist(player, team)?,
            Command::Leave { player, keep_human } => self.leave(player, keep_human)?,
            Command::Spawn { kind, team, position, yaw, player } => {
                self.spawn(Recruit { kind: kind.cast_signed(), team, position, yaw }, player)?;
            }
            Command::Respawn { human, position, yaw } => {
                self.respawn(self.state.humans.id_at(human as usize)?, position, yaw)?
            }
            Command::Place { human, position } => self.human_in(human)?.position = position,
            Command::Push { human, velocity } => self.human_in(human)?.velocity += velocity,
            Command::SetTeam { human, team } => self.human_in(human)?.team = team,
            Command::SetBot { human, skill } => {
                self.set_bot(self.state.humans.id_at(human as usize)?, skill, false);
            }
            Command::GiveWeapon { human, slot, kind, rounds } => {
                self.give_weapon(human, slot.into(), kind, capped(rounds))?
            }
            Command::NewPickup { kind, rounds, position, yaw } => {
                _ = self.add_pickup(kind, capped(rounds), position, yaw)?
            }
            Command::ShowMessage(number) => self.show_message(number),
            Command::End(status) => self.end(status),
            Command::Attach { ref task, to } => self.attach_task(task, to)?,
            Command::Detach { ref task, from } => self.detach_task(task, from)?,
            Command::Do(ref call) => self.call(call)?,
            Command::SetBlock { block, ref corners } => self.set_block(block, **corners)?,
            Command::OverrideTables(ref rows) => {
                self.tables = Arc::new(self.tables.with_overrides(rows).ok()?);
                self.fixed_hash = OnceLock::new();
            }
            Command::RemoveBlock(block) => {
                require((block as usize) < self.map.blocks().len())?;
                self.set_block(block, [Vec3::ZERO; 8])?;
            }
        }
        Some(())
    }

    fn human_in(&mut self, slot: u32) -> Option<&mut Human> {
        self.state.humans.at_mut(slot as usize)
    }

    fn set_hp(&mut self, slot: u32, hp: i32) -> Option<()> {
        self.human_in(slot).filter(|human| human.is_alive())?.hp = hp;
        if hp == 0 {
            let human = self.state.humans.id_at(slot as usize)?;
            self.report(GameEvent::Killed { human, by: None, cause: Cause::Command });
        }
        Some(())
    }

    fn delete_weapon(&mut self, slot: u32) -> Option<()> {
        let weapon = self.state.weapons.id_at(slot as usize)?;
        let is_carried = self.state.weapons.remove(weapon)?.pickup.is_none();
        let mut all = self.state.humans.values_mut().map(|human| &mut human.arms).take_while(|_| is_carried);
        if let Some(arms) = all.find(|arms| arms.slots.contains(&Some(weapon))) {
            if arms.in_hand() == Some(weapon) {
                (arms.zoom, arms.reload_timer) = (0, 0);
            }
            arms.slots = arms.slots.map(|held| held.filter(|&held| held != weapon));
        }
        Some(())
    }

    fn give_weapon(&mut self, human: u32, slot: usize, kind: u8, rounds: i32) -> Option<()> {
        self.tables.weapons.get(kind)?;
        let id = self.state.humans.id_at(human as usize).filter(|&id| self.state.humans[id].is_alive())?;
        if let Some(old) = self.state.humans[id].arms.slots.get_mut(slot)?.take() {
            self.state.weapons.remove(old);
        }
        let weapon = self.add_weapon(kind, rounds);
        let Human { arms, animation, .. } = &mut self.state.humans[id];
        (arms.slots[slot], arms.remembered[slot]) = (weapon, [0, 0]);
        if slot == arms.hand() {
            (arms.zoom, arms.reload_timer) = (0, 0);
            animation.lower_arms();
        }
        require(weapon.is_some() || kind == NO_WEAPON)
    }

    fn alert_everyone(&mut self) {
        for human in self.state.humans.values_mut() {
            if human.is_alive() && human.mind.task != Task::PriorityRun {
                human.mind.alert(None);
            }
        }
    }

    fn set_ai_level(&mut self, level: Option<u8>) -> Option<()> {
        require(level.is_none_or(|level| self.tables.ai_levels.get(level).is_some()))?;
        for human in self.state.humans.values_mut() {
            human.mind.level =
                level.or(self.tables.humans.get(human.kind).map(|row| row.ai_level)).unwrap_or(0);
        }
        Some(())
    }

    fn set_block(&mut self, block: u32, corners: [Vec3; 8]) -> Option<()> {
        require(Arc::make_mut(&mut self.map).set_block(block, corners))?;
        self.fit_groups_where(|group| group.plan().blocks.contains(&block));
        self.fixed_hash = OnceLock::new();
        self.report(GameEvent::BlockChanged { block });
        Some(())
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn capped(rounds: u32) -> i32 {
    rounds.min(MAX_AMOUNT as u32) as i32
}

impl Command {
    /// Whether its places and angles are finite. If not, it does nothing.
    pub fn is_finite(&self) -> bool {
        match self {
            Self::NewProp { position, yaw, .. }
            | Self::NewPickup { position, yaw, .. }
            | Self::Spawn { position, yaw, .. }
            | Self::Respawn { position, yaw, .. } => position.is_finite() && yaw.is_finite(),
            Self::Place { position: vector, .. } | Self::Push { velocity: vector, .. } => vector.is_finite(),
            Self::SetBlock { corners, .. } => corners.iter().all(|corner| corner.is_finite()),
            _ => true,
        }
    }
}

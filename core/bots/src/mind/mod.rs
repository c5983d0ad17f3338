//! The bots' minds.
//!
//! In each tick the [`Field`] is surveyed once, and then each bot takes a [`Turn`]: it finds its errand, looks and
//! listens, picks a tactic, and gives the input that a player would. All that lasts is in its [`Memory`] and in its
//! team's [`Radio`]. Whatever is dear is done only in every few ticks, and by different bots in different ones.

mod aim;
mod arms;
mod briefing;
mod dice;
mod errand;
mod field;
mod fight;
mod grenades;
mod grid;
mod hunt;
mod memory;
mod pilot;
mod radio;
mod senses;
mod skill;
mod stations;
mod tactics;
#[cfg(test)]
mod tests;
mod travel;
mod turn;

use oxops_sim::bots::{Brain, Controls, Minds};
use oxops_sim::record::Stored;
use oxops_sim::{HumanId, record};

use self::field::Field;
use self::memory::Memory;
pub use self::pilot::Pilot;
use self::radio::Radio;
use self::turn::Turn;

/// What drives the bots of a world.
pub const BRAIN: Brain =
    Brain { wake: |stored| Box::new(Bots::load(stored)), lay_out: crate::layout::lay_out };

/// What the lists of stored minds may take once they are read.
const MAX_MEMORY: usize = 128 << 20;

#[derive(Clone, Default)]
struct Bots {
    /// Of their dice, drawn once from the world's.
    seed: Option<u32>,
    /// By the slots of humans.
    memories: Vec<Memory>,
    radios: Vec<Radio>,
}

record!(Bots { 0 seed: Option<u32>, 1 memories: Vec<Memory>, 2 radios: Vec<Radio> });

impl Bots {
    /// Bots whose minds cannot be read begin afresh.
    fn load(stored: &[u8]) -> Self {
        let is_sound = |bots: &Self| {
            bots.memories.iter().all(Memory::is_valid)
                && bots.radios.len() <= 1 << i8::BITS
                && bots.radios.iter().all(Radio::is_valid)
        };
        record::decode(stored, MAX_MEMORY).ok().filter(is_sound).unwrap_or_default()
    }

    fn think_for(&mut self, id: HumanId, field: &Field, controls: &mut Controls<'_>) {
        let me = &controls.world().humans()[id];
        // A claw may have killed it since it was found due.
        let Some(bot) = me.bot.filter(|_| me.is_alive()) else { return };
        if self.memories[id.slot()].life != Some((id, bot.born)) {
            self.memories[id.slot()] = Memory::new(id, bot.born);
        }
        if self.memories[id.slot()].leaves_to_patrol(me) {
            return controls.patrol(id);
        }
        let radio = self.radios.iter().position(|it| it.team == me.team).unwrap_or_else(|| {
            self.radios.push(Radio::new(me.team));
            self.radios.len() - 1
        });
        // A squad's leader has the lowest slot, and so has had its turn.
        let (earlier, rest) = self.memories.split_at_mut(id.slot());
        let leader = field.squad_of(id).leader().and_then(|leader| earlier.get(leader.slot()));
        let hit = controls.take_hit(id);
        let mut turn = Turn::new(controls.world(), field, (id, bot), &mut rest[0], &mut self.radios[radio]);
        let input = turn.play(hit, leader);
        let (mode, enemy) = turn.alarm();
        controls.report(id, mode, enemy);
        controls.steer(id, &input);
    }
}

impl Minds for Bots {
    fn think(&mut self, bots: &[HumanId], controls: &mut Controls<'_>) {
        let seed = *self.seed.get_or_insert_with(|| controls.roll(i32::MAX).cast_unsigned());
        let field = Field::survey(controls.world(), seed);
        self.memories.resize_with(controls.world().humans().slots(), Memory::default);
        for &id in bots {
            self.think_for(id, &field, controls);
        }
    }

    fn store(&self) -> Vec<u8> {
        record::encode(self)
    }

    fn checksum(&self) -> u64 {
        Stored::checksum(self)
    }

    fn duplicate(&self) -> Box<dyn Minds> {
        Box::new(self.clone())
    }
}

//! Using a crystal.

use glam::{Vec3, Vec3Swizzles};
use oxops_sim::Command;

use super::turn::{Progress, Turn};
use super::{News, RunStage};
use crate::chance::Chance;
use crate::{Colour, Effect};

const MENDING_HP: i32 = 60;
const PLENTY_MAGAZINES: i32 = 2;
const BEST_AI_LEVEL: u8 = 5;
/// A warp lands at least this far from where it began, and from the exit.
const WARP_DISTANCE: f32 = 150.0;

/// An effect that lasts, numbered as in `Progress::spells`.
#[derive(Clone, Copy)]
enum Spell {
    Ward,
    Veil,
}

impl Spell {
    const ALL: [Self; 2] = [Self::Ward, Self::Veil];

    fn effect(self) -> Effect {
        match self {
            Self::Ward => Effect::Ward,
            Self::Veil => Effect::Veil,
        }
    }

    /// Ten seconds and fifteen.
    fn ticks(self) -> u16 {
        match self {
            Self::Ward => 333,
            Self::Veil => 500,
        }
    }
}

impl Progress {
    pub(super) fn spells(&self) -> impl Iterator<Item = (Effect, u16)> {
        Spell::ALL.map(Spell::effect).into_iter().zip(self.spells).filter(|&(_, left)| left > 0)
    }
}

impl Turn<'_> {
    pub(super) fn use_crystal(&mut self, colour: Colour) -> Option<Effect> {
        let run = &mut self.progress.run;
        let count = run.pack.get(&colour).filter(|_| run.stage == RunStage::Exploring)?.checked_sub(1)?;
        run.pack.insert(colour, count);
        run.pack.retain(|_, count| *count > 0);
        run.known.insert(colour);
        let (effect, hp) = (colour.effect(run.seed), run.hp);
        match effect {
            Effect::Mending => self.set_hp(hp + MENDING_HP),
            Effect::Venom => self.set_hp(hp - hp / 3),
            Effect::Plenty => self.add_magazines(PLENTY_MAGAZINES),
            Effect::Ward => self.cast(Spell::Ward),
            Effect::Veil => self.cast(Spell::Veil),
            Effect::Insight => {
                self.progress.has_insight = true;
                self.progress.chart.reveal(&self.floor.ground, self.floor.start);
            }
            Effect::Alarm => {
                self.progress.commands.extend([Command::AiLevel(Some(BEST_AI_LEVEL)), Command::Alert])
            }
            Effect::Warp => self.warp(),
        }
        self.news.push(News::Used(colour, effect));
        Some(effect)
    }

    fn cast(&mut self, spell: Spell) {
        let left = self.progress.spells[spell as usize];
        if left == 0 {
            self.toggle(spell);
        }
        self.progress.spells[spell as usize] = left.saturating_add(spell.ticks());
    }

    pub(super) fn wear_off_spells(&mut self) {
        for spell in Spell::ALL {
            let left = self.progress.spells[spell as usize];
            if left == 1 {
                self.toggle(spell);
            }
            self.progress.spells[spell as usize] = left.saturating_sub(1);
        }
    }

    fn toggle(&mut self, spell: Spell) {
        self.progress.commands.push(match spell {
            Spell::Ward => Command::NoDamage(Some(self.player_slot())),
            Spell::Veil => Command::TogglePeace,
        });
    }

    fn warp(&mut self) {
        let (ground, ends) = (&self.floor.ground, [self.player().position, self.floor.exit]);
        let from_start = ground.distances(ground.cell_at(self.floor.start.xz()));
        let places =
            ground.roomy(10).filter(|&cell| from_start.to(cell).is_some()).map(|cell| ground.place(cell));
        let far: Vec<_> =
            places.filter(|place| ends.iter().all(|end| end.distance(*place) > WARP_DISTANCE)).collect();
        let drawn = Chance::new(self.floor.seed, "warp", self.run().tally.ticks).below(far.len());
        let position = *far.get(drawn).unwrap_or(&self.floor.start) + Vec3::Y;
        self.progress.commands.push(Command::Place { human: self.player_slot(), position });
    }
}

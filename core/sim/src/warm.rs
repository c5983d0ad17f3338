//! Fetching memory before it is needed.
//!
//! A large mission outgrows the caches, and then most of a tick is spent waiting for one cache line after another. A
//! short loop that only reads what the next few things will need has the processor wait for many at once.

use std::hint::black_box;

use crate::proxies::{Proxy, Traits};
use crate::{Human, World};

/// The slots that are fetched together.
pub(crate) const BATCH: usize = 64;

/// Reads some numbers, for the sake of what lies beside them.
#[inline(always)]
pub(crate) fn fetch(words: impl Iterator<Item = u32>) {
    black_box(words.fold(0, |sum, word| sum ^ word));
}

impl Human {
    /// Made of fields from all over it.
    #[inline(always)]
    fn sample(&self) -> u32 {
        let (arms, mind) = (&self.arms, &self.mind);
        let inward = arms.recoil as u32 ^ mind.goal.x.to_bits() ^ mind.attack_clock ^ u32::from(mind.level);
        inward ^ self.position.x.to_bits() ^ self.hp as u32 ^ u32::from(self.bot.is_some())
    }
}

impl World {
    /// Fetches those who are awake, their weapons and, if they are yet to aim, their enemies.
    #[inline(never)]
    pub(crate) fn warm_minds(&self, proxies: &[Proxy], with_enemies: bool) {
        let (mut awake, mut count) = ([0; BATCH + 1], 0);
        for proxy in proxies.iter().take(BATCH) {
            awake[count] = proxy.id.slot();
            count += usize::from(proxy.is(Traits::AWAKE));
        }
        let humans = awake[..count].iter().filter_map(|&slot| self.state.humans.at(slot));
        fetch(humans.clone().map(Human::sample));
        fetch(
            humans.clone().filter_map(|human| self.weapon_in_hand(human)).map(|weapon| weapon.loaded as u32),
        );
        if with_enemies {
            let enemies = humans.filter_map(|human| self.state.humans.get(human.mind.enemy?));
            fetch(enemies.map(|enemy| enemy.position.x.to_bits()));
            let vicinities = awake[..count].iter().filter_map(|&slot| self.scratch.vicinities.get(slot));
            fetch(vicinities.map(|vicinity| vicinity.sample()));
        }
    }
}

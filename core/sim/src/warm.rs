//! Fetching memory before it is needed.
//!
//! A large mission outgrows the caches, and then most of a tick is spent waiting for one cache line after another. Where
//! an address is known, it is [prefetched](prefetch) while other work goes on. Where one leads to the next, a short loop
//! that only [reads](fetch) what the next few things will need has the processor wait for many at once.

use std::hint::black_box;

use crate::ai::Mode;
use crate::{HumanId, World};

/// The slots that are fetched together.
pub(crate) const BATCH: usize = 64;
/// How many turns ahead a human is prefetched. What it points to follows at half that.
pub(crate) const LEAD: usize = 12;
const CACHE_LINE: usize = 64;

/// Reads some numbers, for the sake of what lies beside them.
#[inline(always)]
pub(crate) fn fetch(words: impl Iterator<Item = u32>) {
    black_box(words.fold(0, |sum, word| sum ^ word));
}

/// Asks for all of a thing, and does not wait for it.
#[inline(always)]
pub(crate) fn prefetch<T>(thing: Option<&T>) {
    if let Some(thing) = thing {
        prefetch_past(thing, 0);
    }
}

/// The same for the one that is so many bytes further on in an array, which may end before it.
#[inline(always)]
pub(crate) fn prefetch_past<T>(thing: &T, bytes: usize) {
    let start = std::ptr::from_ref(thing).cast::<u8>().wrapping_add(bytes);
    let last = size_of::<T>().saturating_sub(align_of::<T>().min(CACHE_LINE));
    for line in 0..last.div_ceil(CACHE_LINE) + 1 {
        branches::prefetch_read_data::<u8, 0>(start.wrapping_add(last.min(line * CACHE_LINE)));
    }
}

impl World {
    /// Prefetches some of those whose turns are `coming`, their weapons and, if they are yet to sense, what that takes.
    #[inline(never)]
    pub(crate) fn prefetch_minds(&self, coming: &[HumanId], with_senses: bool) {
        let (humans, scratch) = (&self.state.humans, &self.scratch);
        if let Some(&id) = coming.get(LEAD) {
            humans.prefetch(id);
        }
        let Some((id, human)) = coming.get(LEAD / 2).and_then(|&id| Some((id, humans.get(id)?))) else {
            return;
        };
        if let Some(weapon) = human.arms.in_hand() {
            self.state.weapons.prefetch(weapon);
        }
        if !with_senses {
            return;
        }
        match human.mind.enemy.filter(|_| human.mind.mode == Mode::Attack) {
            Some(enemy) => {
                humans.prefetch(enemy);
                prefetch(scratch.vicinities.get(id.slot()));
            }
            None => scratch.earshot.prefetch(human.position),
        }
    }
}

//! One client's inputs, on their way from an uneven line to even ticks.
//!
//! Exactly one is run in each tick, however fast they come, so no client can be quicker than another.

use std::collections::VecDeque;

use crate::wire::Sequence;
use crate::wire::input::Input;

/// The inputs that are kept in hand against loss and jitter.
const CUSHION: usize = 3;
/// Beyond this many, the oldest are dropped.
const MAX_WAITING: usize = 16;
/// The ticks for which a client that has fallen silent is taken to hold on to its keys.
const HOLD_TICKS: u32 = 8;
/// The ticks over which the queue's length is watched before it is cut back to the cushion.
const WATCH_TICKS: u32 = 66;

#[derive(Debug, Default)]
pub(super) struct InputQueue {
    waiting: VecDeque<(Sequence, Input)>,
    newest: Option<Sequence>,
    /// The last that was run.
    pub(super) last: (Sequence, Input),
    /// The ticks since then.
    starved: u32,
    watched: u32,
    /// The fewest that have waited in those ticks, and by how many the queue was too long in the ones before.
    shortest: usize,
    surplus: usize,
}

impl InputQueue {
    pub(super) fn offer(&mut self, number: Sequence, input: Input) {
        if self.newest.is_none_or(|newest| number.since(newest) > 0) {
            self.newest = Some(number);
            if self.waiting.len() == MAX_WAITING {
                self.waiting.pop_front();
            }
            self.waiting.push_back((number, input));
        }
    }

    /// This tick's input, and whether it is a new one.
    ///
    /// Running an input twice or never costs the client a correction, unless the input does nothing. So the
    /// cushion is filled and trimmed while the player stands still, and otherwise only as the line forces it.
    /// One who `is_swayed` by operators does not stand still, whatever the keys.
    pub(super) fn next(&mut self, is_swayed: bool) -> (Input, bool) {
        self.watch();
        let is_at_rest = self.last.1.is_idle() && !is_swayed;
        let is_free = is_at_rest && self.waiting.front().is_some_and(|(_, input)| input.is_idle());
        if self.surplus > usize::from(!is_free) * CUSHION && self.skip() {
            self.surplus -= 1;
        }
        let is_filling = is_at_rest && self.waiting.len() <= CUSHION && self.starved < CUSHION as u32;
        if let Some(next) = self.waiting.pop_front_if(|(_, input)| !(is_filling && input.is_idle())) {
            (self.last, self.starved) = (next, 0);
            return (next.1, true);
        }
        self.starved = self.starved.saturating_add(1);
        (if self.starved > HOLD_TICKS { self.last.1.released() } else { self.last.1 }, false)
    }

    fn watch(&mut self) {
        self.shortest = self.shortest.min(self.waiting.len());
        self.watched += 1;
        if self.watched == WATCH_TICKS {
            (self.surplus, self.shortest, self.watched) =
                (self.shortest.saturating_sub(CUSHION + 1), usize::MAX, 0);
        }
    }

    /// Drops the next input if the one after it holds the same keys, so that no press is lost.
    fn skip(&mut self) -> bool {
        let after = self.waiting.get(1).map(|(_, input)| input.buttons);
        self.waiting.pop_front_if(|(_, input)| Some(input.buttons) == after && input.order == 0).is_some()
    }
}

//! Numbered slots with handles that notice when their thing is gone.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A handle to a thing in a [`Pool`]. It never comes to name a later occupant of the same slot.
pub struct Id<T> {
    slot: u32,
    generation: u32,
    of: PhantomData<fn() -> T>,
}

impl<T> Id<T> {
    /// The slot's number, by which the console names things.
    #[inline]
    pub fn slot(self) -> usize {
        self.slot as usize
    }

    /// The handle as a number, for use as a key.
    pub fn to_bits(self) -> u64 {
        u64::from(self.generation) << 32 | u64::from(self.slot)
    }

    /// The reverse of [`Self::to_bits`]. Any number is safe: a wrong one names nothing.
    pub(crate) fn from_bits(bits: u64) -> Self {
        Self { slot: bits as u32, generation: (bits >> 32) as u32, of: PhantomData }
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.to_bits() == other.to_bits()
    }
}

impl<T> Eq for Id<T> {}

impl<T> std::hash::Hash for Id<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.to_bits().hash(state);
    }
}

impl<T> std::fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}v{}", self.slot, self.generation)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Slot<T> {
    pub(crate) generation: u32,
    pub(crate) value: Option<T>,
}

/// Things in numbered slots. A new one takes the lowest free slot, and all are visited in slot order:
/// both are rules of the game, which is why this is not a free-list arena.
#[derive(Clone, Debug)]
pub struct Pool<T> {
    pub(crate) slots: Vec<Slot<T>>,
    pub(crate) limit: u32,
    /// Every slot below this is taken.
    pub(crate) taken_below: usize,
}

impl<T> Pool<T> {
    pub(crate) fn new(limit: u32) -> Self {
        Self { slots: Vec::new(), limit, taken_below: 0 }
    }

    /// The thing that a handle names, if it still exists.
    #[inline]
    pub fn get(&self, id: Id<T>) -> Option<&T> {
        self.slots.get(id.slot()).filter(|slot| slot.generation == id.generation)?.value.as_ref()
    }

    /// Asks for the memory of a thing that will soon be needed.
    #[inline(always)]
    pub(crate) fn prefetch(&self, id: Id<T>) {
        crate::warm::prefetch(self.slots.get(id.slot()));
    }

    /// Whatever is in a slot now.
    #[inline]
    pub fn at(&self, slot: usize) -> Option<&T> {
        self.slots.get(slot)?.value.as_ref()
    }

    /// The handle of whatever is in a slot now.
    #[inline]
    pub fn id_at(&self, slot: usize) -> Option<Id<T>> {
        let entry = self.slots.get(slot)?;
        entry.value.as_ref().map(|_| Id { slot: slot as u32, generation: entry.generation, of: PhantomData })
    }

    /// Every thing with its handle, in slot order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> + Clone {
        self.slots.iter().zip(0..).filter_map(|(entry, slot)| {
            Some((Id { slot, generation: entry.generation, of: PhantomData }, entry.value.as_ref()?))
        })
    }

    /// Every thing, in slot order.
    #[inline]
    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.slots.iter().filter_map(|slot| slot.value.as_ref())
    }

    /// One more than the highest slot that was ever used.
    #[inline]
    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    /// The most things that fit.
    pub fn limit(&self) -> usize {
        self.limit as usize
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, id: Id<T>) -> Option<&mut T> {
        self.slots.get_mut(id.slot()).filter(|slot| slot.generation == id.generation)?.value.as_mut()
    }

    #[inline]
    pub(crate) fn at_mut(&mut self, slot: usize) -> Option<&mut T> {
        self.slots.get_mut(slot)?.value.as_mut()
    }

    #[inline]
    pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.iter_mut().filter_map(|slot| slot.value.as_mut())
    }

    /// All the slots, which can be cut up for several threads to change.
    #[inline]
    pub(crate) fn whole(&mut self) -> Part<'_, T> {
        Part { first: 0, slots: &mut self.slots }
    }

    /// Adds a thing, unless the pool is full.
    pub(crate) fn insert(&mut self, value: T) -> Option<Id<T>> {
        let free = self.slots[self.taken_below..].iter().position(|slot| slot.value.is_none());
        self.taken_below = free.map_or(self.slots.len(), |free| self.taken_below + free);
        if self.taken_below >= self.limit() {
            return None;
        }
        match self.slots.get_mut(self.taken_below) {
            Some(slot) => *slot = Slot { generation: slot.generation.wrapping_add(1), value: Some(value) },
            None => self.slots.push(Slot { generation: 0, value: Some(value) }),
        }
        self.id_at(self.taken_below)
    }

    pub(crate) fn remove(&mut self, id: Id<T>) -> Option<T> {
        self.get(id)?;
        self.remove_at(id.slot())
    }

    pub(crate) fn remove_at(&mut self, slot: usize) -> Option<T> {
        self.taken_below = self.taken_below.min(slot);
        self.slots.get_mut(slot)?.value.take()
    }

    /// To be called when slots from this one on may have been emptied through a [`Part`].
    pub(crate) fn note_freed(&mut self, slot: usize) {
        self.taken_below = self.taken_below.min(slot);
    }

    pub(crate) fn set_limit(&mut self, limit: u32) {
        self.limit = limit;
    }

    /// Makes room for `count` things in all, so that ticks need not allocate.
    pub(crate) fn reserve(&mut self, count: usize) {
        self.slots.reserve(count.min(self.limit()).saturating_sub(self.slots.len()));
    }
}

/// A stretch of a pool's slots.
pub(crate) struct Part<'a, T> {
    first: usize,
    slots: &'a mut [Slot<T>],
}

impl<'a, T> Part<'a, T> {
    #[inline]
    pub(crate) fn cut(self, size: usize) -> impl Iterator<Item = Self> {
        let first = self.first;
        self.slots
            .chunks_mut(size)
            .enumerate()
            .map(move |(part, slots)| Self { first: first + part * size, slots })
    }

    #[inline]
    pub(crate) fn values(&self) -> impl Iterator<Item = &T> {
        self.slots.iter().filter_map(|slot| slot.value.as_ref())
    }

    /// Each slot, with the handle of what is in it.
    #[inline]
    pub(crate) fn places(self) -> impl Iterator<Item = (Id<T>, &'a mut Option<T>)> {
        let first = self.first;
        self.slots.iter_mut().enumerate().map(move |(index, Slot { generation, value })| {
            (Id { slot: (first + index) as u32, generation: *generation, of: PhantomData }, value)
        })
    }
}

/// Panics if the thing is gone. Use [`Pool::get`] for a handle that was kept across a tick.
impl<T> Index<Id<T>> for Pool<T> {
    type Output = T;

    #[inline]
    fn index(&self, id: Id<T>) -> &T {
        self.get(id).expect("a live handle")
    }
}

impl<T> IndexMut<Id<T>> for Pool<T> {
    #[inline]
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        self.get_mut(id).expect("a live handle")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_free_slot_is_taken_and_old_handles_go_stale() {
        let mut pool = Pool::new(3);
        let [a, _, c] = ['a', 'b', 'c'].map(|letter| pool.insert(letter).unwrap());
        assert_eq!(pool.insert('d'), None);
        pool.remove(a);
        pool.remove(c);
        assert_eq!(pool.insert('e').map(Id::slot), Some(0));
        assert!(pool.get(a).is_none() && pool.remove(a).is_none());
        assert_eq!(pool.values().collect::<String>(), "eb");
    }
}

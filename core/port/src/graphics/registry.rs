//! Where a back end keeps its resources.

use std::ops::{Index, IndexMut};

use slotmap::{DefaultKey, Key, KeyData, SlotMap};

/// Resources of one kind, under numbers fit to be handles: never 0, and not given out twice.
///
/// Indexing with a number that names nothing panics. [`Validated`](super::Validated) lets none through.
#[derive(Debug)]
pub struct Registry<T>(SlotMap<DefaultKey, T>);

fn key(handle: u64) -> DefaultKey {
    KeyData::from_ffi(handle).into()
}

impl<T> Registry<T> {
    /// Keeps a resource and returns its number.
    pub fn insert(&mut self, resource: T) -> u64 {
        self.0.insert(resource).data().as_ffi()
    }

    /// Gives a resource back, if the number still names one.
    pub fn remove(&mut self, handle: u64) -> Option<T> {
        self.0.remove(key(handle))
    }
}

impl<T> Default for Registry<T> {
    fn default() -> Self {
        Self(SlotMap::new())
    }
}

impl<T> Index<u64> for Registry<T> {
    type Output = T;

    fn index(&self, handle: u64) -> &T {
        &self.0[key(handle)]
    }
}

impl<T> IndexMut<u64> for Registry<T> {
    fn index_mut(&mut self, handle: u64) -> &mut T {
        &mut self.0[key(handle)]
    }
}

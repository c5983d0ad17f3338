//! A plugin that is part of the program.

use crate::Entry;

/// The entry of a plugin that is linked in, for a host that has no shared libraries.
#[derive(Clone, Copy)]
pub struct Linked(&'static Entry);

impl Linked {
    /// Takes the entry of a plugin in C. One in Rust gets this from the SDK's `export_plugin!`.
    ///
    /// # Safety
    ///
    /// The entry, and all that it leads to, must keep to the interface as a library's `oxops_entry` does.
    pub const unsafe fn new(entry: &'static Entry) -> Self {
        Self(entry)
    }

    /// The entry.
    pub fn entry(self) -> &'static Entry {
        self.0
    }
}

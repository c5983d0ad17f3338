//! `oxops.files/1`: game data from somewhere else.

use std::ffi::c_void;

use oxops_port::files::{FileError, Files};

use crate::abi::{self, Buffer, Bytes, bridge};
use crate::export::Offer;
use crate::{Plugin, guard};

/// Supplies game data, which is searched before the game's own.
pub trait Data: Plugin {
    /// A folder that is laid out like a game folder.
    fn files(&self) -> &dyn Files;
}

#[doc(hidden)]
pub const fn offer<P: Data>() -> Offer<P> {
    Offer::new(
        &const { abi::FilesTable { size: size_of::<abi::FilesTable>(), read: read::<P>, list: list::<P> } },
    )
}

unsafe extern "C" fn read<P: Data>(
    plugin: *mut c_void,
    path: Bytes,
    limit: u64,
    content: *mut Buffer,
    error: *mut Buffer,
) -> u32 {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        guard::call(plugin, |data: &P| {
            let hand_over = |bytes: Vec<u8>| {
                Buffer::append(content, &bytes).then_some(()).ok_or(FileError::TooLarge { limit })
            };
            bridge::file_code(data.files().read(&path.to_text(), limit).and_then(hand_over), error)
        })
    }
}

unsafe extern "C" fn list<P: Data>(
    plugin: *mut c_void,
    folder: Bytes,
    listing: *const abi::Listing,
    error: *mut Buffer,
) -> u32 {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        let abi::Listing { context, add } = *listing;
        guard::call(plugin, |data: &P| {
            let listed = data.files().list(&folder.to_text()).map(|entries| {
                entries.iter().for_each(|entry| add(context, Bytes::text(&entry.name), entry.is_folder));
            });
            bridge::file_code(listed, error)
        })
    }
}

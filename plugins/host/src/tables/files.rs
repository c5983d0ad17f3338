//! Game data.

use std::ffi::c_void;
use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer, Bytes, bridge};
use oxops_port::files::{Entry, FileError, Files, require_plain};

use crate::Plugin;

/// A folder of a plugin's. Once that is switched off, nothing is in it.
struct Folder {
    plugin: Arc<Plugin>,
    table: abi::FilesTable,
}

impl Plugin {
    pub(crate) fn files(self: &Arc<Self>) -> Option<Arc<dyn Files>> {
        Some(Arc::new(Folder { plugin: self.clone(), table: self.offered.files? }))
    }
}

impl Folder {
    fn call(
        &self,
        path: &str,
        limit: u64,
        call: impl FnOnce(*mut c_void, Bytes, *mut Buffer) -> u32,
    ) -> Result<(), FileError> {
        require_plain(path)?;
        let result = self
            .plugin
            .call(|plugin| bridge::file_result(limit, |error| call(plugin, Bytes::text(path), error)));
        result.unwrap_or(Err(FileError::NotFound))
    }
}

impl Files for Folder {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let (mut bytes, most) = (Vec::new(), limit.try_into().unwrap_or(usize::MAX));
        self.call(path, limit, |plugin, path, error| {
            // SAFETY: everything that is lent lasts for the call.
            Buffer::lend(&mut bytes, most, |content| unsafe {
                (self.table.read)(plugin, path, limit, content, error)
            })
        })?;
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        let mut entries: Vec<Entry> = Vec::new();
        let listing = abi::Listing { context: (&raw mut entries).cast(), add };
        // SAFETY: everything that is lent lasts for the call.
        self.call(folder, 0, |plugin, folder, error| unsafe {
            (self.table.list)(plugin, folder, &listing, error)
        })?;
        // Whoever walks a folder that lists itself would never get to its end.
        entries.retain(|entry| is_name(&entry.name));
        entries.sort();
        Ok(entries)
    }
}

/// Whether it is one plain part of a path.
fn is_name(name: &str) -> bool {
    !name.is_empty() && !name.contains('/') && require_plain(name).is_ok()
}

unsafe extern "C" fn add(context: *mut c_void, name: Bytes, is_folder: bool) {
    // SAFETY: the context is the entries of the call in progress, and the name lasts for this one.
    unsafe { (*context.cast::<Vec<Entry>>()).push(Entry { name: name.to_text().into(), is_folder }) }
}

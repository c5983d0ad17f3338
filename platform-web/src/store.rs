//! The user's files. They are all in memory, and the page copies those that change to the browser's database.

use std::sync::LazyLock;

use oxops_frontend::port::files::{Files, MemoryFiles, Storage};
use wasm_bindgen::prelude::*;

pub(crate) static STORE: LazyLock<MemoryFiles> = LazyLock::new(MemoryFiles::default);

/// Writes a file or, given no bytes, deletes it.
#[wasm_bindgen(js_name = putFile)]
pub fn put_file(path: &str, bytes: Option<Vec<u8>>) -> Result<(), JsError> {
    Ok(bytes.map_or_else(|| STORE.remove(path), |bytes| STORE.write(path, &bytes))?)
}

/// A file, if there is one.
#[wasm_bindgen(js_name = getFile)]
pub fn get_file(path: &str) -> Option<Vec<u8>> {
    STORE.read(path, u64::MAX).ok()
}

/// The paths of the files that have been written or deleted since the last call.
#[wasm_bindgen(js_name = takeChanges)]
pub fn take_changes() -> Vec<String> {
    STORE.take_changes().into_iter().collect()
}

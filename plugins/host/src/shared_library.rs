//! Opening a shared library.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::mem::ManuallyDrop;
use std::path::Path;

use oxops_plugin_abi::Entry;

use crate::Problem;

/// The address of a library's entry. `path` must be absolute, or the system searches folders of its own.
pub(crate) fn find_entry(path: &Path) -> Result<*const Entry, Problem> {
    if is_cut_short(path).unwrap_or(false) {
        return Err(Problem::CutShort);
    }
    let unopened = |error: libloading::Error| {
        Problem::NotALibrary(error.source().map_or_else(|| error.to_string(), ToString::to_string))
    };
    // SAFETY: this runs the library's initialisers, which is what the user asked for by naming it. It is never
    // closed, as its threads and destructors may outlive any handle.
    let library = ManuallyDrop::new(unsafe { open_library(path) }.map_err(unopened)?);
    // SAFETY: the symbol of a static is its address.
    let entry = *unsafe { library.get::<*const Entry>(b"oxops_entry\0") }.map_err(|_| Problem::NoEntry)?;
    if entry.is_null() {
        return Err(Problem::NoEntry);
    }
    Ok(entry)
}

/// Whether a 64-bit ELF file ends before its table of sections, which linkers put last. The system would map
/// the part that is missing, and the game would crash on touching it.
fn is_cut_short(path: &Path) -> io::Result<bool> {
    const SIGNATURE: &[u8] = b"\x7FELF\x02";
    let (mut file, mut start, mut sections_at) = (File::open(path)?, [0; 40], [0; 8]);
    file.read_exact(&mut start)?;
    file.read_exact(&mut sections_at)?;
    Ok(start.starts_with(SIGNATURE) && file.metadata()?.len() < u64::from_ne_bytes(sections_at))
}

/// Binds every symbol now, so that a missing one is an error here and not a crash in play.
#[cfg(unix)]
unsafe fn open_library(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
    // SAFETY: as the caller promises.
    unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }.map(Into::into)
}

/// Looks for the libraries that it needs beside it, beside the program and in the system's folder. By default
/// Windows would skip the first, and search the current folder, which may be that of a downloaded mission.
#[cfg(windows)]
unsafe fn open_library(path: &Path) -> Result<libloading::Library, libloading::Error> {
    use libloading::os::windows::{
        LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR, Library,
    };
    let search = LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS;
    // SAFETY: as the caller promises.
    unsafe { Library::load_with_flags(path, search) }.map(Into::into)
}

//! Opening a library and reading its entry, without calling anything.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read};
use std::mem::ManuallyDrop;
use std::path::Path;

use oxops_plugin_abi::{self as abi, Buffer, Bytes, Entry};

use crate::Problem;

const LONGEST_ID: usize = 64;
const LONGEST_TEXT: usize = 1024;

type Create = unsafe extern "C" fn(*const abi::Host, *mut abi::Instance, *mut Buffer) -> bool;

/// An entry that has been checked.
pub(crate) struct Library {
    pub(crate) id: String,
    pub(crate) version: String,
    pub(crate) about: String,
    pub(crate) minor: u32,
    pub(crate) create: Create,
}

/// Whether a name is formed like an id.
pub(crate) fn is_id(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
    (1..=LONGEST_ID).contains(&name.len()) && name.bytes().all(is_allowed)
}

/// A plugin's text, cut to a sane length and fit for one line of a terminal. It must still be there.
pub(crate) unsafe fn line(text: Bytes) -> String {
    // SAFETY: as the caller promises.
    let text = unsafe { Bytes { len: text.len.min(LONGEST_TEXT), ..text }.to_text() };
    text.replace(char::is_control, " ")
}

impl Library {
    /// `path` must be absolute, or the system searches folders of its own.
    pub(crate) fn open(path: &Path) -> Result<Self, Problem> {
        if is_cut_short(path).unwrap_or(false) {
            return Err(Problem::CutShort);
        }
        let entry = read_entry(path)?;
        let abi::Descriptor { id, version, about } = entry.descriptor;
        // SAFETY: a descriptor's text is static, and the library stays.
        let [id, version, about] = [id, version, about].map(|text| unsafe { line(text) });
        if !is_id(&id) {
            return Err(Problem::BadId(id));
        }
        let create = entry.create.ok_or_else(|| Problem::Null("the `create` of its entry".into()))?;
        Ok(Self { id, version, about, minor: entry.minor, create })
    }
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

fn read_entry(path: &Path) -> Result<Entry, Problem> {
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
    // SAFETY: every version of the entry begins with these two.
    let [major, minor] = unsafe { entry.cast::<[u32; 2]>().read_unaligned() };
    if major != abi::MAJOR {
        return Err(Problem::Major { major, minor });
    }
    // SAFETY: in this major version the size comes next.
    let size = unsafe { (&raw const (*entry).size).read_unaligned() };
    if size < size_of::<Entry>() {
        return Err(Problem::Short { what: "its entry".into(), size, needed: size_of::<Entry>() });
    }
    // SAFETY: it is that long, and any bits are valid in it.
    Ok(unsafe { entry.read_unaligned() })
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

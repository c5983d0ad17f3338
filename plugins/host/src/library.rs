//! Reading a plugin's entry, without calling anything.

use oxops_plugin_abi::{self as abi, Buffer, Bytes, Entry, Linked};

use crate::Problem;

const MAX_ID: usize = 64;
const MAX_TEXT: usize = 1024;

type Create = unsafe extern "C" fn(*const abi::Host, *mut abi::Instance, *mut Buffer) -> bool;

/// An entry that has been checked.
#[derive(Clone)]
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
    (1..=MAX_ID).contains(&name.len()) && name.bytes().all(is_allowed)
}

/// A plugin's text, cut to a sane length and fit for one line of a terminal. It must still be there.
pub(crate) unsafe fn line(text: Bytes) -> String {
    // SAFETY: as the caller promises.
    let text = unsafe { Bytes { len: text.len.min(MAX_TEXT), ..text }.to_text() };
    text.replace(char::is_control, " ")
}

impl Library {
    #[cfg(feature = "libraries")]
    pub(crate) fn open(path: &std::path::Path) -> Result<Self, Problem> {
        // SAFETY: that is what a library exports under this name, and the library stays.
        unsafe { Self::read(crate::shared_library::find_entry(path)?) }
    }

    #[cfg(not(feature = "libraries"))]
    pub(crate) fn open(_: &std::path::Path) -> Result<Self, Problem> {
        Err(Problem::NotLinked)
    }

    pub(crate) fn linked(plugin: Linked) -> Result<Self, Problem> {
        // SAFETY: as `Linked` promises.
        unsafe { Self::read(plugin.entry()) }
    }

    /// `entry` must point to some version of the entry, for good.
    unsafe fn read(entry: *const Entry) -> Result<Self, Problem> {
        // SAFETY: as the caller promises.
        let entry = unsafe { read_entry(entry) }?;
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

/// `entry` must point to some version of the entry.
unsafe fn read_entry(entry: *const Entry) -> Result<Entry, Problem> {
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

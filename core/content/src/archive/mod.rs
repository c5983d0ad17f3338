//! An archive as a folder. Nothing is ever unpacked to disk.

mod lzh;
mod seven_zip;
mod zip;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{Read, Seek};
use std::sync::{Mutex, PoisonError};

use oxops_formats::text::{Decoding, Encoding};
use oxops_port::files::{Entry, FileError, Files, Stream};

use crate::limits;
use crate::path::{DataPath, has_extension};

/// The extensions of the archives that we open. Which of them a file really is, its first bytes tell.
const OPENED: [&str; 4] = ["zip", "7z", "lzh", "lha"];
/// Those of other archives in which add-ons are handed out.
const UNOPENED: [&str; 14] =
    ["rar", "cab", "tar", "gz", "tgz", "bz2", "xz", "zst", "ace", "arj", "gca", "dgc", "alz", "egg"];

/// The longest entry name that is kept.
const NAME_BYTES: usize = 1024;

/// What stands before and after the cause. The port carries a failure of ours only as words.
const UNREADABLE: [&str; 2] = ["the archive cannot be read: ", "; unpack this"];
const DAMAGED: &str = "it is cut short, damaged, or another kind of file";
const ENCRYPTED: &str = "it needs a password";

/// Whether a file's name says that it is an archive, be it of a kind that we can open or not.
pub fn is_archive(name: &str) -> bool {
    let name = first_part_of(name).unwrap_or(name);
    OPENED.iter().chain(&UNOPENED).any(|extension| has_extension(name, extension))
}

/// What a file such as `raid.7z.001` is the first part of.
fn first_part_of(name: &str) -> Option<&str> {
    name.strip_suffix(".001")
}

/// Why we cannot open an archive, if it is what its name says.
fn refusal_by_name(name: &str) -> Option<FileError> {
    if first_part_of(name).is_some() {
        return Some(unreadable("it is split into parts"));
    }
    let extension = UNOPENED.iter().find(|extension| has_extension(name, extension))?;
    Some(unreadable(format!("oxops opens .zip, .7z and .lzh, but not .{extension}")))
}

/// The error for whatever keeps us from an archive's files. Another program may still get at them.
pub(crate) fn unreadable(cause: impl Display) -> FileError {
    FileError::Other(format!("{}{cause}{}", UNREADABLE[0], UNREADABLE[1]))
}

/// The cause that was given to [`unreadable`], if that made the error.
pub(crate) fn cause_of(error: &FileError) -> Option<&str> {
    let FileError::Other(words) = error else { return None };
    words.strip_prefix(UNREADABLE[0])?.strip_suffix(UNREADABLE[1])
}

fn require_few_entries(count: usize) -> Result<(), FileError> {
    match limits::ARCHIVE_ENTRIES {
        limit if count > limit => Err(unreadable(format!("it has more entries than the limit of {limit}"))),
        _ => Ok(()),
    }
}

/// Reads an entry to its end. The stated size may be a lie, so it bounds the reading but reserves nothing.
fn read_stated(entry: impl Read, size: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    entry.take(size.saturating_add(1)).read_to_end(&mut bytes).map_err(|_| unreadable(DAMAGED))?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(unreadable("an entry is not of its stated size")) }
}

/// A file in an archive's table of contents. Links are none.
struct Member {
    name: Vec<u8>,
    /// Whether the archive says that the name is UTF-8.
    is_marked: bool,
    /// What its format finds it by.
    key: u64,
    size: u64,
}

/// One format of archive, opened.
trait Unpacker: Send {
    /// The bytes of the [`Member`] with this key, which are no more than its size.
    fn unpack(&mut self, key: u64) -> Result<Vec<u8>, FileError>;
}

type Opened = Result<(Box<dyn Unpacker>, Vec<Member>), FileError>;

pub(crate) struct Archive {
    unpacker: Mutex<Box<dyn Unpacker>>,
    /// The file at each plain path.
    index: BTreeMap<String, Member>,
    /// What its names were read as, if that was not UTF-8 and so may have been wrong.
    pub(crate) doubtful_encoding: Option<Encoding>,
}

impl Archive {
    /// Reads the table of contents. Links, and names that climb out of the archive, are left out.
    /// The file's `name` serves only to tell why it cannot be read.
    pub(crate) fn new(
        name: &str,
        mut stream: Box<dyn Stream>,
        decoding: Decoding,
    ) -> Result<Self, FileError> {
        let mut start = Vec::new();
        stream.by_ref().take(8).read_to_end(&mut start)?;
        stream.rewind()?;
        let (unpacker, mut members) = match start[..] {
            [b'7', b'z', 0xbc, 0xaf, ..] => seven_zip::open(stream),
            [_, _, b'-', b'l', _, _, b'-', ..] => lzh::open(stream),
            [b'P', b'K', ..] => zip::open(stream),
            // A zip may follow a program that unpacks it.
            _ => refusal_by_name(name).map_or_else(|| zip::open(stream), Err),
        }
        .map_err(|error| first_part_of(name).and_then(|_| refusal_by_name(name)).unwrap_or(error))?;
        members.retain(|member| member.name.len() <= NAME_BYTES);

        let unmarked = members.iter().filter(|member| !member.is_marked);
        let names = unmarked.map(|member| &member.name[..]).collect::<Vec<_>>().join(&b'\n');
        let encoding = decoding.encoding_of(&names);
        let mut index = BTreeMap::new();
        for member in members {
            let name = if member.is_marked { Encoding::UTF_8 } else { encoding }.decode(&member.name).text;
            let path = DataPath::parse(&name);
            // Tested after decoding, since the last byte of a Shift-JIS character may look like `\`.
            let is_folder = name.ends_with(['/', '\\']);
            if !is_folder && path.climbs == 0 && (1..=limits::PATH_DEPTH).contains(&path.names.len()) {
                index.insert(path.names.join("/"), member);
            }
        }
        let is_certain = names.is_ascii() || encoding == Encoding::UTF_8 && str::from_utf8(&names).is_ok();
        Ok(Self {
            unpacker: Mutex::new(unpacker),
            index,
            doubtful_encoding: (!is_certain).then_some(encoding),
        })
    }
}

impl Files for Archive {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let member = self.index.get(path).ok_or(FileError::NotFound)?;
        if member.size > limit {
            return Err(FileError::TooLarge { limit });
        }
        self.unpacker.lock().unwrap_or_else(PoisonError::into_inner).unpack(member.key)
    }

    fn list(&self, folder: &str) -> Result<Vec<Entry>, FileError> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let inside = self.index.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let names: BTreeSet<_> =
            inside.map(|rest| rest.split_once('/').map_or((rest, false), |(name, _)| (name, true))).collect();
        if names.is_empty() && !folder.is_empty() {
            return Err(FileError::NotFound);
        }
        Ok(names.into_iter().map(|(name, is_folder)| Entry { name: name.into(), is_folder }).collect())
    }
}

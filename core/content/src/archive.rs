//! A zip archive as a folder. Nothing is ever unpacked to disk.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Read;
use std::sync::{Mutex, PoisonError};

use oxops_formats::text::Encoding;
use oxops_port::files::{Entry, FileError, Files, Stream};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::limits;
use crate::path::DataPath;

/// The bit of an entry's flags which says that its name is UTF-8.
const UTF8_NAME: u16 = 1 << 11;
/// The longest entry name that is kept.
const NAME_BYTES: usize = 1024;

pub(crate) struct Archive {
    zip: Mutex<ZipArchive<Box<dyn Stream>>>,
    /// The entry's number for each plain path.
    index: BTreeMap<String, usize>,
    /// Whether some name that goes beyond ASCII is not marked as UTF-8, and so may have been misread.
    pub(crate) has_unmarked_names: bool,
}

impl Archive {
    /// Reads the table of contents. Names that are not marked as UTF-8 are in `encoding`. Symbolic links,
    /// and names that climb out of the archive, are left out.
    pub(crate) fn new(stream: Box<dyn Stream>, encoding: Encoding) -> Result<Self, FileError> {
        let zip = ZipArchive::new(stream).map_err(|error| match error {
            ZipError::InvalidArchive(_) => damaged("it is cut short, damaged, or another kind of file"),
            error => damaged(error),
        })?;
        if zip.len() > limits::ARCHIVE_ENTRIES {
            let (count, limit) = (zip.len(), limits::ARCHIVE_ENTRIES);
            return Err(FileError::Other(format!("it has {count} entries, and the limit is {limit}")));
        }
        let (mut index, mut has_unmarked_names) = (BTreeMap::new(), false);
        for number in 0..zip.len() {
            let entry = zip.by_index_data(number).map_err(damaged)?;
            if entry.is_symlink() || entry.name_raw().len() > NAME_BYTES {
                continue;
            }
            let is_marked = entry.flags().as_u16() & UTF8_NAME != 0;
            has_unmarked_names |= !is_marked && !entry.name_raw().is_ascii();
            let name = if is_marked { Encoding::UTF_8 } else { encoding }.decode(entry.name_raw()).text;
            let path = DataPath::parse(&name);
            // Tested after decoding, since the last byte of a Shift-JIS character may look like `\`.
            let is_folder = name.ends_with(['/', '\\']);
            if !is_folder && path.climbs == 0 && (1..=limits::PATH_DEPTH).contains(&path.names.len()) {
                index.insert(path.names.join("/"), number);
            }
        }
        Ok(Self { zip: Mutex::new(zip), index, has_unmarked_names })
    }
}

fn damaged(error: impl std::fmt::Display) -> FileError {
    FileError::Other(format!("the zip cannot be read: {error}"))
}

impl Files for Archive {
    fn read(&self, path: &str, limit: u64) -> Result<Vec<u8>, FileError> {
        let number = *self.index.get(path).ok_or(FileError::NotFound)?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = zip.by_index(number).map_err(damaged)?;
        let size = entry.size();
        if size > limit {
            return Err(FileError::TooLarge { limit });
        }
        // The stated size may be a lie, so it bounds the reading but reserves nothing.
        let mut bytes = Vec::new();
        entry.take(size.saturating_add(1)).read_to_end(&mut bytes).map_err(damaged)?;
        if bytes.len() as u64 == size {
            Ok(bytes)
        } else {
            Err(damaged("an entry is not of its stated size"))
        }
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

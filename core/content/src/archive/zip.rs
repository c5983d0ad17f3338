//! Zips. The dictionary of an LZMA entry grows with what is read, so the limit on a file bounds it too.

use oxops_port::files::{FileError, Stream};
use zip::ZipArchive;
use zip::result::ZipError;

use super::{DAMAGED, ENCRYPTED, Member, Opened, Unpacker, read_stated, require_few_entries, unreadable};

/// The bit of an entry's flags which says that its name is UTF-8.
const UTF8_NAME: u16 = 1 << 11;

pub(super) fn open(stream: Box<dyn Stream>) -> Opened {
    let zip = ZipArchive::new(stream).map_err(refusal)?;
    require_few_entries(zip.len())?;
    let mut members = Vec::new();
    for number in 0..zip.len() {
        let entry = zip.by_index_data(number).map_err(refusal)?;
        if !entry.is_symlink() {
            let (name, is_marked) = (entry.name_raw().to_vec(), entry.flags().as_u16() & UTF8_NAME != 0);
            members.push(Member { name, is_marked, key: number as u64, size: entry.size() });
        }
    }
    Ok((Box::new(zip), members))
}

impl Unpacker for ZipArchive<Box<dyn Stream>> {
    fn unpack(&mut self, key: u64) -> Result<Vec<u8>, FileError> {
        let entry = self.by_index(key as usize).map_err(refusal)?;
        let size = entry.size();
        read_stated(entry, size)
    }
}

fn refusal(error: ZipError) -> FileError {
    match error {
        ZipError::InvalidArchive(_) => unreadable(DAMAGED),
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => unreadable(ENCRYPTED),
        error => unreadable(error),
    }
}

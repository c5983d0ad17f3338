//! The set of generated files, and the zip that carries them.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

/// Files by their path in the game folder: lower case, with `/` between folders.
#[derive(Debug)]
pub struct Pack {
    files: BTreeMap<String, Vec<u8>>,
}

impl Pack {
    pub(crate) fn new() -> Self {
        Self { files: BTreeMap::new() }
    }

    /// Adds a file.
    ///
    /// # Panics
    /// If the path is taken or not in the pack's spelling: either is a mistake in a generator.
    pub(crate) fn add(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        let path = path.into();
        assert!(path == path.to_lowercase() && !path.contains('\\'), "{path}: expected lower case and `/`");
        assert!(!self.files.contains_key(&path), "{path} is generated twice");
        self.files.insert(path, bytes.into());
    }

    /// The file at exactly this path.
    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(Vec::as_slice)
    }

    /// Every file with its path, in path order.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), bytes.as_slice()))
    }

    /// The pack as a zip. It records no time and no host system, so equal packs give equal bytes.
    pub(crate) fn to_zip(&self) -> Vec<u8> {
        self.write_zip().expect("writing a zip to memory cannot fail")
    }

    fn write_zip(&self) -> zip::result::ZipResult<Vec<u8>> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .last_modified_time(DateTime::default())
            .system(System::Unix);
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in self.files() {
            zip.start_file(path, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

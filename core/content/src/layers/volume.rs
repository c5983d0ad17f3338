//! Case-blind look-up in one folder or archive.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use oxops_formats::text::Encoding;
use oxops_i18n::{Msg, Text};
use oxops_port::files::{Entry, FileError, Files, foreign_bytes, spelled};

use crate::archive::Archive;
use crate::path::{fold, join, split};

/// How many folders whose paths differ only in letter case are searched side by side.
const SPELLINGS: usize = 8;

/// A folder's entries by folded name.
type Listing = HashMap<String, Vec<Entry>>;

/// A folder or archive that remembers each listing it has needed.
pub(crate) struct Volume {
    pub(crate) files: Arc<dyn Files>,
    /// Where the user would look for it. Empty if it lives in memory.
    pub(crate) location: PathBuf,
    /// The encoding of names that are not UTF-8.
    encoding: Encoding,
    /// What its names were read as, if it is an archive that does not say.
    doubtful_encoding: Option<Encoding>,
    /// Files may appear in it at any time, so no listing is remembered.
    is_growing: bool,
    listings: Mutex<HashMap<String, Result<Arc<Listing>, FileError>>>,
}

impl Volume {
    pub(crate) fn new(files: Arc<dyn Files>, location: impl Into<PathBuf>) -> Arc<Self> {
        Arc::new(Self::plain(files, location.into()))
    }

    pub(crate) fn growing(files: Arc<dyn Files>) -> Arc<Self> {
        Arc::new(Self { is_growing: true, ..Self::plain(files, PathBuf::new()) })
    }

    pub(crate) fn of_archive(archive: Archive, location: String) -> Arc<Self> {
        let doubtful_encoding = archive.doubtful_encoding;
        Arc::new(Self { doubtful_encoding, ..Self::plain(Arc::new(archive), location.into()) })
    }

    fn plain(files: Arc<dyn Files>, location: PathBuf) -> Self {
        let (encoding, listings) = Default::default();
        Self { files, location, encoding, doubtful_encoding: None, is_growing: false, listings }
    }

    /// The same files with nothing remembered.
    pub(crate) fn refreshed(&self) -> Arc<Self> {
        self.named_in(self.encoding)
    }

    /// The same again, where names that are not UTF-8 are in `encoding`.
    pub(crate) fn named_in(&self, encoding: Encoding) -> Arc<Self> {
        let (files, location) = (self.files.clone(), self.location.clone());
        Arc::new(Self { files, location, encoding, listings: Mutex::default(), ..*self })
    }

    /// Why a name that goes beyond ASCII may be in it and yet not be found, if there is such a reason.
    pub(crate) fn doubt_about_names(&self) -> Option<Text> {
        self.doubtful_encoding.map(|encoding| {
            Msg("file-unmarked-names").with("archive", spelled(&self.location)).with("encoding", encoding)
        })
    }

    /// What to call one of its files in a message.
    pub(crate) fn describe(&self, path: &str) -> String {
        spelled(self.location.join(path))
    }

    /// The exact path of the file that `names` lead to from the folder `base`. Where names differ only in
    /// case, the one spelled as asked wins.
    pub(crate) fn find(&self, base: &str, names: &[&str]) -> Result<String, FileError> {
        let (files, failure) = self.follow(base, names, false);
        files.into_iter().next().ok_or(failure)
    }

    /// The names of the files in the folder that `names` lead to from `base`, however its path is spelled.
    pub(crate) fn files_in(&self, base: &str, names: &[&str]) -> impl Iterator<Item = String> + use<> {
        let folders = self.follow(base, names, true).0;
        let files: Vec<_> = folders.iter().flat_map(|folder| self.files_named(folder, |_| true)).collect();
        files.into_iter().map(|file| split(&file).1.to_owned())
    }

    /// The exact paths that `names` lead to, the best first, and what to say if there are none.
    fn follow(&self, base: &str, names: &[&str], ends_in_folder: bool) -> (Vec<String>, FileError) {
        let mut places = vec![base.to_owned()];
        let mut failure = FileError::NotFound;
        for (depth, name) in names.iter().enumerate() {
            let wants_folder = ends_in_folder || depth + 1 < names.len();
            let mut next = Vec::new();
            for place in &places {
                match self.listing(place) {
                    Ok(listing) => {
                        let spellings = listing.get(&fold(name)).into_iter().flatten();
                        let mut matches: Vec<_> =
                            spellings.filter(|entry| entry.is_folder == wants_folder).collect();
                        matches.sort_by_key(|entry| entry.name != *name);
                        next.extend(matches.iter().map(|entry| join(place, &entry.name)));
                    }
                    Err(error) => failure = error,
                }
            }
            next.truncate(SPELLINGS);
            places = next;
        }
        (places, failure)
    }

    /// The exact paths, sorted, of a folder's files whose folded names pass a test.
    pub(crate) fn files_named(&self, folder: &str, test: impl Fn(&str) -> bool) -> Vec<String> {
        let Ok(listing) = self.listing(folder) else { return Vec::new() };
        let entries = listing.iter().filter(|(name, _)| test(name)).flat_map(|(_, entries)| entries);
        let mut paths: Vec<_> = entries.filter(|it| !it.is_folder).map(|it| join(folder, &it.name)).collect();
        paths.sort();
        paths
    }

    fn listing(&self, folder: &str) -> Result<Arc<Listing>, FileError> {
        let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        if self.is_growing {
            listings.clear();
        }
        let listing = listings.entry(folder.to_owned()).or_insert_with(|| {
            let mut listing = Listing::new();
            for entry in self.files.list(folder)? {
                if let Some(bytes) = foreign_bytes(&entry.name) {
                    listing.entry(fold(&self.encoding.decode(&bytes).text)).or_default().push(entry.clone());
                }
                listing.entry(fold(&entry.name)).or_default().push(entry);
            }
            Ok(Arc::new(listing))
        });
        listing.clone()
    }
}

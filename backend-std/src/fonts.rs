//! The installed fonts.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use fontdb::{Database, Source};
use oxops_port::fonts::{FontFile, Fonts};

/// The fonts that are installed when they are first asked for. Only the parts that are used are read.
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemFonts;

impl Fonts for SystemFonts {
    fn files(&self) -> Vec<FontFile> {
        static INSTALLED: LazyLock<Vec<FontFile>> = LazyLock::new(installed);
        INSTALLED.clone()
    }
}

fn installed() -> Vec<FontFile> {
    let (mut fonts, mut seen) = (Database::new(), HashSet::new());
    fonts.load_system_fonts();
    let files = fonts.faces().filter_map(|face| match &face.source {
        Source::File(path) if seen.insert(path) => mapped(path),
        _ => None,
    });
    files.collect()
}

#[expect(unsafe_code, reason = "reading every font whole would take hundreds of megabytes")]
fn mapped(path: &Path) -> Option<FontFile> {
    // SAFETY: an installed font is replaced by a new file, and never rewritten in place.
    Some(Arc::new(unsafe { memmap2::Mmap::map(&File::open(path).ok()?) }.ok()?))
}

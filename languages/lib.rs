//! The catalogues that are built in: each folder beside this file is a language.
//!
//! Only the screens depend on this crate, so a changed message rebuilds little, and never the free pack. The
//! exceptions are `en/files.ftl` and `en/check.ftl`, which `oxops-content` embeds as well.

#![forbid(unsafe_code)]

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use oxops_i18n::{Languages, Locale, Root};
use oxops_port::files::MemoryFiles;

const CATALOGUES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// The languages in some roots, and under them those that are built in.
pub fn under(roots: impl IntoIterator<Item = Root>) -> Languages {
    let built_in = Root::new(Arc::new(MemoryFiles::from_iter(CATALOGUES.iter().copied())), "", "");
    Languages::find(roots.into_iter().chain([built_in]))
}

/// English as it is built in, which is the language of the log.
pub fn english() -> Locale {
    static ENGLISH: LazyLock<Locale> = LazyLock::new(|| under([]).locale(&["en"]));
    *ENGLISH
}

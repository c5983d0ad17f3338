//! What edits to a mission's logic mean.
//!
//! Only [`recipes`] and [`motion`] know single words, and every edit leaves a sidecar that loads.

pub(crate) mod motion;
pub(crate) mod names;
pub(crate) mod recipes;
pub(crate) mod words;

use oxops_content::Sidecar;

use crate::document::{Document, Outcome};

/// Changes the sidecar, unless it would then no longer load.
pub(crate) fn edit(document: &mut Document, change: impl FnOnce(&mut Sidecar)) -> Outcome {
    document.change_sidecar(change);
    document.check_sidecar()
}

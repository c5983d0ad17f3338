//! The sounds of the free pack.

use crate::Pack;

pub(crate) fn add(_pack: &mut Pack) {}

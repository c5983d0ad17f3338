//! One sheet of pictures with holes in them: fences, girders and distant trees.

use super::{Patch, Sheet};
use crate::Surface;

pub const SHEET: Sheet = Sheet { file: "cutouts.dds", width: 512, height: 1024 };

const WOODS_AT: Patch = SHEET.patch(0, 0, 512, 256);
const PLANTS_AT: [Patch; 2] = [SHEET.patch(0, 256, 256, 256), SHEET.patch(256, 256, 256, 256)];
const FENCE_AT: Patch = SHEET.patch(0, 528, 512, 128);
const SPIKES_AT: Patch = SHEET.patch(0, 688, 512, 128);
const RAILING_AT: Patch = SHEET.patch(0, 848, 512, 64);
const GIRDER_AT: Patch = SHEET.patch(0, 944, 512, 64);
/// All of those, from the top.
pub const PLACES: [Patch; 7] =
    [WOODS_AT, PLANTS_AT[0], PLANTS_AT[1], FENCE_AT, SPIKES_AT, RAILING_AT, GIRDER_AT];

pub const WOODS: Surface = WOODS_AT.band(260.0);
pub const PALM: Surface = PLANTS_AT[0].whole();
pub const DEAD_TREE: Surface = PLANTS_AT[1].whole();
pub const FENCE: Surface = FENCE_AT.band(128.0);
pub const SPIKES: Surface = SPIKES_AT.band(96.0);
pub const RAILING: Surface = RAILING_AT.band(96.0);
pub const GIRDER: Surface = GIRDER_AT.band(112.0);

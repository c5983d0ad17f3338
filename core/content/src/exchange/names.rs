//! Naming the groups of a map that comes in.

use std::ops::Range;

use oxops_sim::groups::GroupPlan;

use crate::Sidecar;

/// A name like `wanted` that no group, zone or thing has.
pub(super) fn free_name(sidecar: &Sidecar, wanted: &str) -> String {
    crate::free_name(wanted, |name| sidecar.groups.contains_key(name) || sidecar.means_something_else(name))
}

/// Groups that are only names leave half of the room to those that act.
pub(super) fn has_room(sidecar: &Sidecar) -> bool {
    sidecar.groups.len() < GroupPlan::MAX_GROUPS / 2
}

/// Groups the blocks that one solid was split into, so that a click selects all of it. Without room, it does without.
pub(super) fn group(sidecar: &mut Sidecar, wanted: &str, blocks: Range<u32>) {
    if has_room(sidecar) && (2..=GroupPlan::MAX_BLOCKS).contains(&blocks.len()) {
        let is_legible = wanted.starts_with(|first: char| first.is_ascii_alphabetic());
        let name = free_name(sidecar, if is_legible { wanted } else { "object" });
        sidecar.groups.insert(name, GroupPlan { blocks: blocks.collect(), ..GroupPlan::default() });
    }
}

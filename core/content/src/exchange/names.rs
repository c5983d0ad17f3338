//! Naming the groups of a map that comes in.

use std::ops::Range;

use oxops_sim::groups::GroupPlan;

use crate::Sidecar;

/// The longest name that leaves room for a number.
const LONGEST_STEM: usize = 26;

/// A name like `wanted` that nothing in the sidecar has.
pub(super) fn free_name(sidecar: &Sidecar, wanted: &str) -> String {
    let plain = wanted
        .chars()
        .take(LONGEST_STEM)
        .map(|it| if it.is_ascii_alphanumeric() || it == '_' { it } else { '-' });
    let is_free = |name: &String| !sidecar.groups.contains_key(name) && !sidecar.means_something_else(name);
    let stem: String = plain.collect();
    let whole =
        wanted.len() <= 32 && wanted.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    let numbered = (2..usize::MAX).map(|number| format!("{stem}-{number}"));
    [if whole { wanted.to_owned() } else { stem.clone() }]
        .into_iter()
        .chain(numbered)
        .find(is_free)
        .unwrap_or_default()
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

//! Named groups of blocks. They are the sidecar's, so one that has a name in the outline can also be made a door.

use std::collections::BTreeSet;

use glam::{Affine3A, Vec3};
use oxops_content::Sidecar;
use oxops_i18n::Msg;
use oxops_sim::groups::{Axis, GroupPlan};

use crate::document::{Document, Flags, Item, Outcome, Refusal, Selection};
use crate::triggers::{labels, rounded};

const NO_BLOCKS: Refusal = Refusal(Msg("editor-refused-group-empty"));
pub(crate) const TOO_LARGE: Refusal = Refusal(Msg("editor-refused-group-large"));
const IN_USE: Refusal = Refusal(Msg("editor-refused-group-used"));

pub(crate) fn of_block(sidecar: &Sidecar, index: usize) -> Option<&str> {
    let mut groups = sidecar.groups.iter();
    groups.find(|(_, group)| group.blocks.contains(&(index as u32))).map(|(name, _)| name.as_str())
}

/// The blocks of a group, without any that the map lacks.
pub(crate) fn items(document: &Document, name: &str) -> Selection {
    let numbers = document.mission().sidecar.groups.get(name).into_iter().flat_map(|group| &group.blocks);
    numbers.map(|&it| it as usize).filter(|&it| it < document.blocks().len()).map(Item::Block).collect()
}

/// The group that holds all the selected blocks.
pub(crate) fn selected(document: &Document) -> Option<&str> {
    let blocks = document.selected_blocks();
    let name = of_block(&document.mission().sidecar, *blocks.first()?)?;
    let members = items(document, name);
    blocks.iter().all(|&index| members.contains(&Item::Block(index))).then_some(name)
}

/// Those of its blocks that are neither hidden nor locked, in or out of the slice.
pub(crate) fn selectable(document: &Document, name: &str) -> Selection {
    items(document, name).into_iter().filter(|&item| document.flags(item) == Flags::default()).collect()
}

pub(crate) fn select(document: &mut Document, name: &str) {
    document.selection = selectable(document, name);
}

/// Drops the groups that have lost their last block, unless logic still speaks of them.
pub(crate) fn sweep(sidecar: &mut Sidecar) {
    if sidecar.groups.values().any(|group| group.blocks.is_empty()) {
        let words = sidecar.words();
        sidecar.groups.retain(|name, group| !group.blocks.is_empty() || words.contains(name));
    }
}

/// Makes a group of the selected blocks, which leave any other, and gives its name. If they are a group already,
/// it gives the name of that.
pub(crate) fn make(document: &mut Document, stem: &str) -> Outcome<String> {
    let blocks: BTreeSet<_> = document.selected_blocks().into_iter().map(|index| index as u32).collect();
    if let Some(name) = selected(document).filter(|name| items(document, name).len() == blocks.len()) {
        return Ok(name.to_owned());
    }
    let sidecar = &document.mission().sidecar;
    if blocks.is_empty() {
        return Err(NO_BLOCKS);
    } else if blocks.len() > GroupPlan::MAX_BLOCKS || sidecar.groups.len() >= GroupPlan::MAX_GROUPS {
        return Err(TOO_LARGE);
    }
    let name = labels::fresh(sidecar, stem);
    document.change_sidecar(|sidecar| {
        sidecar.groups.values_mut().for_each(|group| group.blocks.retain(|block| !blocks.contains(block)));
        sweep(sidecar);
        let group = GroupPlan { blocks: blocks.into_iter().collect(), ..GroupPlan::default() };
        sidecar.groups.insert(name.clone(), group);
    });
    Ok(name)
}

/// Turns a group back into loose blocks. It refuses while logic speaks of it.
pub(crate) fn dissolve(document: &mut Document, name: &str) -> Outcome {
    if document.mission().sidecar.words().contains(name) {
        return Err(IN_USE);
    }
    document.change_sidecar(|sidecar| drop(sidecar.groups.remove(name)));
    Ok(())
}

pub(crate) fn axis(plan: &GroupPlan) -> Vec3 {
    Vec3::AXES[plan.axis as usize]
}

/// Lets the travel of each group that is wholly selected go along with a move of its blocks.
pub(crate) fn carry(document: &mut Document, map: Affine3A) {
    let is_carried = |plan: &GroupPlan| {
        let is_selected = |&index: &u32| document.selection.contains(&Item::Block(index as usize));
        (plan.travels() || plan.pivot.is_some())
            && !plan.blocks.is_empty()
            && plan.blocks.iter().all(is_selected)
    };
    let groups = document.mission().sidecar.groups.iter().filter(|(_, plan)| is_carried(plan));
    let carried: Vec<_> = groups.map(|(name, _)| name.clone()).collect();
    if carried.is_empty() {
        return;
    }
    let tidy = |old: [f32; 3], new: Vec3| if new == old.into() { old } else { new.map(rounded).into() };
    document.change_sidecar(|sidecar| {
        for (_, plan) in sidecar.groups.iter_mut().filter(|(name, _)| carried.contains(name)) {
            plan.pivot = plan.pivot.map(|pivot| tidy(pivot, map.transform_point3(pivot.into())));
            let (old, slide) = (Vec3::from(plan.slide), map.transform_vector3(plan.slide.into()));
            // A wider door has further to go, but a thicker lift has not.
            plan.slide =
                tidy(plan.slide, if plan.door { slide } else { slide.normalize_or_zero() * old.length() });
            let turned = map.transform_vector3(axis(plan)) * map.matrix3.determinant().signum();
            if plan.turn != 0.0 {
                plan.axis = [Axis::X, Axis::Y, Axis::Z][turned.abs().max_position()];
                plan.turn *= turned[plan.axis as usize].signum();
            }
        }
    });
}

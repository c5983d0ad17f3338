//! The mission being edited, its selection and its history. Nothing else can change the mission.
//!
//! Edits gather in the open transaction until it is [committed](Document::commit) as one step of the history,
//! or [rolled back](Document::roll_back). A drag rolls back and edits anew at each move of the pointer, so it
//! gathers neither edits nor rounding errors.

mod edit;
mod visibility;

use std::collections::BTreeSet;
use std::sync::Arc;

use oxops_content::{Mission, Sidecar};
use oxops_formats::bd1::Block;
use oxops_formats::limits::RECORDS;
use oxops_formats::mif::MissionFile;
use oxops_formats::pd1::Point;
use oxops_i18n::Msg;
use oxops_port::files::Files;

pub(crate) use self::edit::{Edit, ListEdit};
use self::visibility::Visibility;
pub(crate) use self::visibility::{Filter, Flags};
use crate::extras::Extra;

/// Why an edit was not made, in words for the author.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Refusal(pub(crate) Msg);

pub(crate) type Outcome<T = ()> = Result<T, Refusal>;

pub(crate) const FULL: Refusal = Refusal(Msg("editor-refused-full"));
const BAD_VALUE: Refusal = Refusal(Msg("logic-refused-value"));

/// Something that can be selected, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Item {
    Block(usize),
    Point(usize),
    Extra(Extra),
}

pub(crate) type Selection = BTreeSet<Item>;

/// Counters that go up whenever their part of the mission changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision {
    pub(crate) blocks: u64,
    pub(crate) points: u64,
    pub(crate) layers: u64,
    pub(crate) rest: u64,
}

/// Names a state in the history.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Version(u64);

/// One gesture.
struct Step {
    name: Msg,
    leads_to: Version,
    /// In the order in which they were last swapped.
    edits: Vec<Edit>,
    /// The selection on the other side of the step.
    selection: Selection,
}

pub(crate) struct Document {
    mission: Mission,
    pub(crate) selection: Selection,
    visibility: Visibility,
    /// Whether pictures go along with a block that moves, rather than keep their place in the world.
    pub(crate) locks_textures: bool,
    open: Vec<Edit>,
    selection_before: Selection,
    done: Vec<Step>,
    undone: Vec<Step>,
    steps_made: u64,
    revision: Revision,
}

impl Document {
    pub(crate) fn new(mission: Mission) -> Self {
        Self {
            mission,
            selection: Selection::new(),
            visibility: Visibility::default(),
            locks_textures: true,
            open: Vec::new(),
            selection_before: Selection::new(),
            done: Vec::new(),
            undone: Vec::new(),
            steps_made: 0,
            revision: Revision::default(),
        }
    }

    pub(crate) fn mission(&self) -> &Mission {
        &self.mission
    }

    pub(crate) fn blocks(&self) -> &[Block] {
        &self.mission.blocks.blocks
    }

    pub(crate) fn points(&self) -> &[Point] {
        &self.mission.points.points
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// The state in the history, or `None` while a transaction is under way.
    pub(crate) fn version(&self) -> Option<Version> {
        self.open.is_empty().then(|| self.done.last().map(|step| step.leads_to).unwrap_or_default())
    }

    /// Lets the mission name more files. That alone changes nothing, so it is no edit.
    pub(crate) fn add_layer(&mut self, files: Arc<dyn Files>) {
        self.mission.layers = self.mission.layers.with_top(files);
        self.revision.layers += 1;
    }

    /// Takes the script as it is on the disk. The editor never changes that, so it is no edit.
    pub(crate) fn set_script(&mut self, script: Option<oxops_sim::script::Script>) {
        self.mission.script = script;
    }

    fn swap(&mut self, edit: &mut Edit) {
        edit.swap(&mut self.mission);
        self.visibility.follow(edit, &self.mission.sidecar);
        *match edit {
            Edit::Block(_) => &mut self.revision.blocks,
            Edit::Point(_) => &mut self.revision.points,
            _ => &mut self.revision.rest,
        } += 1;
    }

    /// Adds an edit to the open transaction.
    pub(crate) fn apply(&mut self, mut edit: Edit) {
        if self.open.is_empty() {
            self.selection_before.clone_from(&self.selection);
        }
        self.swap(&mut edit);
        self.open.push(edit);
    }

    /// Takes back the open transaction.
    pub(crate) fn roll_back(&mut self) {
        if !self.open.is_empty() {
            self.selection = std::mem::take(&mut self.selection_before);
        }
        while let Some(mut edit) = self.open.pop() {
            self.swap(&mut edit);
        }
    }

    /// Makes the open transaction a step of the history, unless it is empty.
    pub(crate) fn commit(&mut self, name: Msg) {
        if !self.open.is_empty() {
            self.steps_made += 1;
            let (edits, selection) =
                (std::mem::take(&mut self.open), std::mem::take(&mut self.selection_before));
            self.done.push(Step { name, leads_to: Version(self.steps_made), edits, selection });
            self.undone.clear();
            tracing::debug!("edited: {}", name.0);
        }
    }

    /// Makes all of a change as one step or, if it is refused half way, none of it.
    pub(crate) fn transact(&mut self, name: Msg, change: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        change(self).inspect(|()| self.commit(name)).inspect_err(|_| self.roll_back())
    }

    fn cross(&mut self, mut step: Step) -> Step {
        step.edits.reverse();
        step.edits.iter_mut().for_each(|edit| self.swap(edit));
        std::mem::swap(&mut step.selection, &mut self.selection);
        self.deselect_flagged();
        step
    }

    pub(crate) fn undo(&mut self) {
        self.roll_back();
        if let Some(step) = self.done.pop() {
            let step = self.cross(step);
            self.undone.push(step);
        }
    }

    pub(crate) fn redo(&mut self) {
        self.roll_back();
        if let Some(step) = self.undone.pop() {
            let step = self.cross(step);
            self.done.push(step);
        }
    }

    pub(crate) fn next_undo(&self) -> Option<Msg> {
        self.done.last().map(|step| step.name)
    }

    pub(crate) fn next_redo(&self) -> Option<Msg> {
        self.undone.last().map(|step| step.name)
    }
}

/// Shorthands for the commands. Those that would change nothing issue none.
impl Document {
    pub(crate) fn change_block(&mut self, index: usize, change: impl FnOnce(&mut Block)) {
        let mut block = self.blocks()[index];
        change(&mut block);
        if block != self.blocks()[index] {
            self.apply(Edit::block(ListEdit::Set(index, block)));
        }
    }

    pub(crate) fn change_point(&mut self, index: usize, change: impl FnOnce(&mut Point)) {
        let mut point = self.points()[index];
        change(&mut point);
        if point != self.points()[index] {
            self.apply(Edit::Point(ListEdit::Set(index, point)));
        }
    }

    pub(crate) fn change_sidecar(&mut self, change: impl FnOnce(&mut Sidecar)) {
        let mut sidecar = self.mission.sidecar.clone();
        change(&mut sidecar);
        if sidecar != self.mission.sidecar {
            let owners = self.selection.iter().filter_map(|&item| match item {
                Item::Extra(Extra::Spot(owner, _)) => Some(owner),
                _ => None,
            });
            let count = |sidecar, owner| crate::triggers::spots::of(sidecar, owner).len();
            let mut recounted: BTreeSet<_> = owners.collect();
            recounted.retain(|&owner| count(&sidecar, owner) != count(&self.mission.sidecar, owner));
            self.apply(Edit::Sidecar(Box::new(sidecar)));
            self.selection
                .retain(|item| !matches!(item, Item::Extra(Extra::Spot(it, _)) if recounted.contains(it)));
        }
    }

    /// Refuses a sidecar that could not be played.
    pub(crate) fn check_sidecar(&self) -> Outcome {
        self.mission.sidecar.fog.check().map_err(|_| BAD_VALUE)?;
        self.mission.sidecar.check().map_err(|fault| match fault.key.split(['.', '[']).next() {
            _ if !fault.key.contains(['.', '[']) => FULL,
            Some("zone" | "operator" | "task") => Refusal(Msg("editor-refused-operators")),
            _ => BAD_VALUE,
        })
    }

    pub(crate) fn change_description(&mut self, change: impl FnOnce(&mut MissionFile)) {
        let mut description = self.mission.description.clone();
        change(&mut description);
        if description != self.mission.description {
            self.apply(Edit::Description(Box::new(description)));
        }
    }

    pub(crate) fn add_block(&mut self, block: Block) -> Outcome<usize> {
        let index = Some(self.blocks().len()).filter(|&count| count < RECORDS).ok_or(FULL)?;
        self.apply(Edit::block(ListEdit::Insert(index, block)));
        Ok(index)
    }

    pub(crate) fn add_point(&mut self, point: Point) -> Outcome<usize> {
        let index = Some(self.points().len()).filter(|&count| count < RECORDS).ok_or(FULL)?;
        self.apply(Edit::Point(ListEdit::Insert(index, point)));
        Ok(index)
    }

    /// Removes blocks and points, and keeps the sidecar and the selection on the things that remain.
    pub(crate) fn remove(&mut self, blocks: &BTreeSet<usize>, points: &BTreeSet<usize>) {
        blocks.iter().rev().for_each(|&index| self.apply(Edit::block(ListEdit::Remove(index))));
        points.iter().rev().for_each(|&index| self.apply(Edit::Point(ListEdit::Remove(index))));
        let [blocks, points] = [blocks, points].map(|gone| Vec::from_iter(gone.iter().copied()));
        let shifted = |gone: &[usize], index| gone.binary_search(&index).err().map(|before| index - before);
        if !blocks.is_empty() {
            self.change_sidecar(|sidecar| {
                crate::extras::renumber_blocks(sidecar, |old| shifted(&blocks, old))
            });
        }
        let remaining = self.selection.iter().filter_map(|&item| match item {
            Item::Block(index) => shifted(&blocks, index).map(Item::Block),
            Item::Point(index) => shifted(&points, index).map(Item::Point),
            Item::Extra(_) => Some(item),
        });
        self.selection = remaining.collect();
    }

    /// Replaces all blocks and points, keeping those that both versions begin with.
    pub(crate) fn replace_lists(&mut self, blocks: &[Block], points: &[Point]) {
        fn edits<T: Copy + PartialEq>(old: &[T], new: &[T]) -> Vec<ListEdit<T>> {
            // Changed in their places, they stay hidden or locked.
            if old.len() == new.len() {
                let changed = (0..new.len()).filter(|&index| old[index] != new[index]);
                return changed.map(|index| ListEdit::Set(index, new[index])).collect();
            }
            let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
            let added = (same..new.len()).map(|index| ListEdit::Insert(index, new[index]));
            (same..old.len()).rev().map(ListEdit::Remove).chain(added).collect()
        }
        edits(self.blocks(), blocks).into_iter().for_each(|edit| self.apply(Edit::block(edit)));
        edits(self.points(), points).into_iter().for_each(|edit| self.apply(Edit::Point(edit)));
        self.selection.clear();
    }

    pub(crate) fn select(&mut self, item: Item) {
        self.selection = [item].into();
    }

    pub(crate) fn selected_blocks(&self) -> Vec<usize> {
        let index = |item: &Item| if let Item::Block(index) = *item { Some(index) } else { None };
        self.selection.iter().filter_map(index).collect()
    }

    pub(crate) fn selected_points(&self) -> Vec<usize> {
        let index = |item: &Item| if let Item::Point(index) = *item { Some(index) } else { None };
        self.selection.iter().filter_map(index).collect()
    }

    pub(crate) fn selected_extras(&self) -> Vec<Extra> {
        let extra = |item: &Item| if let Item::Extra(extra) = *item { Some(extra) } else { None };
        self.selection.iter().filter_map(extra).collect()
    }

    /// The selected item, if there is just one.
    pub(crate) fn only_selected(&self) -> Option<Item> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }
}

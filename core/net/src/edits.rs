//! An admin's changes to the running mission.
//!
//! An [`Edit`] names blocks and points by what they are, so an editor need not know the server's numbers. The
//! server turns it into [`Change`]s, which both ends apply alike.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::Vec3;
use oxops_content::Mission;
use oxops_formats::bd1::Block;
use oxops_formats::pd1::Point;
use oxops_sim::{Command, Map};
use serde::{Deserialize, Serialize};

/// What stands in for a block that was removed, so that the others keep their numbers.
pub(crate) const HOLE: Block = Block::new([[0.0; 3]; 8], -1);
/// The greatest coordinate that an edit may have.
const REACH: f32 = 1e6;
const MAX_POINTS: usize = u16::MAX as usize;
const MAX_TABLE_BYTES: usize = 4096;
/// The most blocks or points that one edit removes or adds, so that it fits a request.
const BLOCK_BATCH: usize = 64;
const POINT_BATCH: usize = 1024;

/// What to take out of a list and what to put in. The first of those take the places of the first of these.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Swap<T> {
    pub(crate) remove: Vec<T>,
    pub(crate) add: Vec<T>,
}

impl<T: Copy + Serialize> Swap<T> {
    /// What turns one list into another, in any order, in parts of at most `batch`.
    fn between(old: &[T], new: &[T], batch: usize) -> Vec<Self> {
        let only_in = |these: &[T], others: &[T]| -> Vec<T> {
            let mut counts = BTreeMap::<_, isize>::new();
            others.iter().for_each(|other| *counts.entry(crate::encode(other)).or_default() += 1);
            let is_surplus = |this: &&T| {
                let count = counts.entry(crate::encode(this)).or_default();
                *count -= 1;
                *count < 0
            };
            these.iter().filter(is_surplus).copied().collect()
        };
        let (remove, add) = (only_in(old, new), only_in(new, old));
        let part = |list: &[T], number| list.chunks(batch).nth(number).unwrap_or_default().to_vec();
        let parts = 0..remove.len().max(add.len()).div_ceil(batch);
        parts.map(|number| Self { remove: part(&remove, number), add: part(&add, number) }).collect()
    }
}

/// What an editor asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Edit {
    Blocks(Swap<Block>),
    Points(Swap<Point>),
}

impl Edit {
    pub(crate) fn between(old: (&[Block], &[Point]), new: (&[Block], &[Point])) -> Vec<Self> {
        let blocks = Swap::between(old.0, new.0, BLOCK_BATCH).into_iter().map(Self::Blocks);
        blocks.chain(Swap::between(old.1, new.1, POINT_BATCH).into_iter().map(Self::Points)).collect()
    }

    /// What it comes to in a mission with these holes. What somebody else has removed meanwhile stays removed.
    pub(crate) fn resolve(self, mission: &Mission, holes: &BTreeSet<usize>) -> Vec<Change> {
        let swap = match self {
            Self::Points(swap) => return vec![Change::Points(swap)],
            Self::Blocks(swap) => swap,
        };
        let blocks = &mission.blocks.blocks;
        let mut freed: Vec<usize> = Vec::new();
        for gone in &swap.remove {
            let is_it = |index: &usize| blocks[*index].vertices == gone.vertices && !freed.contains(index);
            freed.extend((0..blocks.len()).find(is_it));
        }
        let count = swap.add.len().max(freed.len());
        let places = freed.into_iter().chain(holes.iter().copied()).chain(blocks.len()..).take(count);
        let contents = swap.add.into_iter().chain(std::iter::repeat(HOLE));
        places.zip(contents).map(|(index, block)| Change::block(index, block)).collect()
    }
}

pub(crate) fn is_hole(block: &Block) -> bool {
    block.vertices == HOLE.vertices
}

/// A mission's blocks, without the holes.
pub(crate) fn real_blocks(mission: &Mission) -> Vec<Block> {
    mission.blocks.blocks.iter().filter(|block| !is_hole(block)).copied().collect()
}

/// What everybody is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Change {
    /// Replaces a block, or adds one after the last.
    Block {
        index: u32,
        block: Box<Block>,
    },
    Points(Swap<Point>),
    /// Overrides rows of the tables, in TOML.
    Tables(String),
}

/// Why a change cannot be made.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ChangeError {
    #[error("coordinates must be numbers within {REACH} of the origin")]
    OutOfReach,
    #[error("there is no room for that")]
    NoRoom,
    #[error(transparent)]
    Tables(#[from] oxops_tables::TablesError),
}

pub(crate) fn within_reach<'a>(numbers: impl IntoIterator<Item = &'a f32>) -> Result<(), ChangeError> {
    numbers.into_iter().all(|number| number.abs() <= REACH).then_some(()).ok_or(ChangeError::OutOfReach)
}

impl Change {
    pub(crate) fn block(index: usize, block: Block) -> Self {
        Self::Block { index: index as u32, block: Box::new(block) }
    }

    /// Changes a mission, or leaves it as it is.
    pub(crate) fn apply(&self, mission: &mut Mission) -> Result<(), ChangeError> {
        match self {
            Self::Block { index, block } => {
                within_reach(block.vertices.as_flattened())?;
                let (blocks, index) = (&mut mission.blocks.blocks, *index as usize);
                if index == blocks.len() && index < Map::MAX_BLOCKS {
                    blocks.push(HOLE);
                }
                *blocks.get_mut(index).ok_or(ChangeError::NoRoom)? = **block;
            }
            Self::Points(swap) => swap_points(&mut mission.points.points, swap)?,
            Self::Tables(text) if text.len() > MAX_TABLE_BYTES => return Err(ChangeError::NoRoom),
            Self::Tables(text) => {
                let tables: toml::Table = text.parse().map_err(oxops_tables::TablesError::from)?;
                mission.tables = Arc::new(mission.tables.with_parsed_overrides(tables.clone())?);
                for (name, rows) in tables {
                    let known = mission.sidecar.tables.entry(name).or_insert(toml::Value::Array(Vec::new()));
                    if let (toml::Value::Array(known), toml::Value::Array(rows)) = (known, rows) {
                        rows.into_iter().for_each(|row| add_row(known, row));
                    }
                }
            }
        }
        Ok(())
    }

    /// What does the same to a running world. Points have none.
    pub(crate) fn command(&self) -> Option<Command> {
        match self {
            Self::Block { index, block } => {
                Some(Command::SetBlock { block: *index, corners: Box::new(block.vertices.map(Vec3::from)) })
            }
            Self::Points(_) => None,
            Self::Tables(text) => Some(Command::OverrideTables(text.clone())),
        }
    }
}

/// Later rows win over earlier ones. A row joins the last of its id, so that trying out values does not fill the
/// sidecar, unless a row that copies another is involved.
fn add_row(rows: &mut Vec<toml::Value>, row: toml::Value) {
    let copies = |row: &toml::Value| row.get("like").is_some();
    let last = rows.iter_mut().rfind(|earlier| earlier.get("id") == row.get("id") || copies(earlier));
    match (last.filter(|last| last.get("id") == row.get("id") && !copies(&row)), row) {
        (Some(toml::Value::Table(last)), toml::Value::Table(fields)) => last.extend(fields),
        (_, row) => rows.push(row),
    }
}

pub(crate) fn swap_points(points: &mut Vec<Point>, swap: &Swap<Point>) -> Result<(), ChangeError> {
    within_reach(swap.add.iter().flat_map(|point| point.position.iter().chain([&point.angle])))?;
    if points.len() + swap.add.len() > MAX_POINTS || swap.remove.len() > POINT_BATCH {
        return Err(ChangeError::NoRoom);
    }
    let mut new = swap.add.iter().copied();
    for gone in &swap.remove {
        let Some(index) = points.iter().position(|point| point == gone) else { continue };
        match new.next() {
            Some(point) => points[index] = point,
            None => _ = points.remove(index),
        }
    }
    points.extend(new);
    Ok(())
}

//! The commands. Each holds the other version of what it changes, so doing and undoing are the same swap.

use std::mem::swap;
use std::sync::Arc;

use oxops_content::{Mission, Sidecar};
use oxops_formats::bd1::{Block, TextureName};
use oxops_formats::mif::MissionFile;
use oxops_formats::pd1::Point;
use oxops_tables::Tables;

/// A change to one place in a list.
#[derive(Clone, Debug)]
pub(crate) enum ListEdit<T> {
    Set(usize, T),
    Insert(usize, T),
    Remove(usize),
}

impl<T: Copy> ListEdit<T> {
    fn swap(&mut self, list: &mut Vec<T>) {
        *self = match *self {
            Self::Set(at, value) => Self::Set(at, std::mem::replace(&mut list[at], value)),
            Self::Insert(at, value) => {
                list.insert(at, value);
                Self::Remove(at)
            }
            Self::Remove(at) => Self::Insert(at, list.remove(at)),
        };
    }
}

/// One change to a mission.
#[derive(Clone, Debug)]
pub(crate) enum Edit {
    Block(Box<ListEdit<Block>>),
    Point(ListEdit<Point>),
    Sidecar(Box<Sidecar>),
    /// The tables, as a sidecar's rows make them.
    Tables(Arc<Tables>),
    Description(Box<MissionFile>),
    /// The add-on prop, as its file has it.
    Prop(Box<Option<oxops_formats::prop_file::PropFile>>),
    Message(usize, String),
    /// A slot's name in the map, and the path from which its picture is read.
    Texture(usize, TextureName, Option<String>),
    /// The same for all slots, however many.
    Textures(Vec<TextureName>, Vec<Option<String>>),
}

impl Edit {
    pub(crate) fn block(edit: ListEdit<Block>) -> Self {
        Self::Block(Box::new(edit))
    }

    /// Makes the change, and becomes the edit that takes it back.
    pub(super) fn swap(&mut self, mission: &mut Mission) {
        match self {
            Self::Block(edit) => edit.swap(&mut mission.blocks.blocks),
            Self::Point(edit) => edit.swap(&mut mission.points.points),
            Self::Sidecar(sidecar) => swap(&mut **sidecar, &mut mission.sidecar),
            Self::Tables(tables) => swap(tables, &mut mission.tables),
            Self::Description(description) => swap(&mut **description, &mut mission.description),
            Self::Prop(prop) => swap(&mut **prop, &mut mission.prop),
            Self::Message(number, text) => swap(text, &mut mission.messages[*number]),
            Self::Textures(names, paths) => {
                swap(names, &mut mission.blocks.textures);
                swap(paths, &mut mission.textures);
            }
            Self::Texture(slot, name, path) => {
                swap(name, &mut mission.blocks.textures[*slot]);
                swap(path, &mut mission.textures[*slot]);
            }
        }
    }
}

//! What a mission declares of a group, and the limits of that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::operators::check::{COORDINATE, SECONDS, count, fault, name, number, numbers};
use crate::operators::{Fault, triple};
use crate::{Layers, TICK};

/// An axis of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    /// A positive turn lowers the +Z side.
    X,
    /// Upright. A positive turn is to the right.
    #[default]
    Y,
    /// A positive turn raises the +X side.
    Z,
}

/// What a group does about somebody whom it cannot push out of its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blocked {
    /// It waits.
    #[default]
    Stop,
    /// It goes back to where it came from.
    Reverse,
    /// It kills them. It waits for somebody who cannot be hurt.
    Crush,
}

/// Something that a group may let through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passer {
    /// Humans, grenades and dropped weapons.
    People,
    /// Bullets, rockets and blasts.
    Bullets,
    /// The AI's sight.
    Sight,
}

/// A group as a mission declares it. It is closed where the map has its blocks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GroupPlan {
    /// The numbers of its blocks, counted from 0. Those that the map lacks are left out.
    pub blocks: Vec<u32>,
    /// How far it moves to open.
    #[serde(deserialize_with = "triple::one", skip_serializing_if = "is_default")]
    pub slide: [f32; 3],
    /// The degrees by which it turns to open.
    #[serde(skip_serializing_if = "is_default")]
    pub turn: f32,
    /// About what.
    #[serde(skip_serializing_if = "is_default")]
    pub axis: Axis,
    /// The point that it turns about and that operators move. Without one, that is the middle of its blocks.
    #[serde(deserialize_with = "triple::some", skip_serializing_if = "is_default")]
    pub pivot: Option<[f32; 3]>,
    /// How long it takes to open or to close.
    #[serde(skip_serializing_if = "is_one")]
    pub seconds: f32,
    /// Whether players open and close it with Use, and the AI opens it on its way.
    #[serde(skip_serializing_if = "is_default")]
    pub door: bool,
    /// Whether it refuses both at first.
    #[serde(skip_serializing_if = "is_default")]
    pub locked: bool,
    /// Whether it is open at first.
    #[serde(skip_serializing_if = "is_default")]
    pub open: bool,
    /// The seconds after which, once it is open, it closes by itself.
    #[serde(skip_serializing_if = "is_default")]
    pub close_after: Option<f32>,
    /// The reverse.
    #[serde(skip_serializing_if = "is_default")]
    pub open_after: Option<f32>,
    /// What it does about somebody who is in its way.
    #[serde(skip_serializing_if = "is_default")]
    pub blocked: Blocked,
    /// The damage that breaks it. Without any, only logic does.
    #[serde(skip_serializing_if = "is_default")]
    pub hp: Option<i32>,
    /// Whether it is there at first.
    #[serde(skip_serializing_if = "bool::clone")]
    pub present: bool,
    /// Whether it is drawn.
    #[serde(skip_serializing_if = "bool::clone")]
    pub visible: bool,
    /// What it lets through.
    #[serde(skip_serializing_if = "is_default")]
    pub passes: Vec<Passer>,
    /// What is heard while it moves: a stock sound, the path of a file, or "" for nothing.
    #[serde(skip_serializing_if = "is_default")]
    pub sound: Option<String>,
    /// What a player who could use it is told, in place of the usual words.
    #[serde(skip_serializing_if = "is_default")]
    pub prompt: Option<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_one(value: &f32) -> bool {
    *value == 1.0
}

impl Default for GroupPlan {
    /// A group of no blocks, which does what any block does.
    fn default() -> Self {
        Self {
            blocks: Vec::new(),
            slide: [0.0; 3],
            turn: 0.0,
            axis: Axis::Y,
            pivot: None,
            seconds: 1.0,
            door: false,
            locked: false,
            open: false,
            close_after: None,
            open_after: None,
            blocked: Blocked::Stop,
            hp: None,
            present: true,
            visible: true,
            passes: Vec::new(),
            sound: None,
            prompt: None,
        }
    }
}

impl GroupPlan {
    /// The most groups in a mission.
    pub const MAX_GROUPS: usize = 1024;
    /// The most blocks in a group.
    pub const MAX_BLOCKS: usize = 4096;
    /// The most hit points.
    pub const MAX_HP: i32 = 1_000_000;
    /// The most bytes in a sound's path or a prompt.
    const MAX_TEXT: usize = 240;

    /// Whether it says no more than which blocks belong together.
    pub fn is_only_a_name(&self) -> bool {
        *self == Self { blocks: self.blocks.clone(), ..Self::default() }
    }

    /// Whether opening moves it.
    pub fn travels(&self) -> bool {
        self.slide != [0.0; 3] || self.turn != 0.0
    }

    /// What it stops while it is there.
    pub fn layers(&self) -> Layers {
        self.passes.iter().fold(Layers::all(), |layers, passer| {
            layers.difference(match passer {
                Passer::People => Layers::PEOPLE,
                Passer::Bullets => Layers::BULLETS,
                Passer::Sight => Layers::SIGHT,
            })
        })
    }

    /// Tests every number, count and name of a mission's groups against its limits.
    pub fn check_all<'a>(groups: impl ExactSizeIterator<Item = (&'a String, &'a Self)>) -> Result<(), Fault> {
        count("group", groups.len(), 0..=Self::MAX_GROUPS)?;
        let mut owners = BTreeMap::new();
        for (called, plan) in groups {
            name(&format!("group.{called}"), called)?;
            plan.check().map_err(|fault| fault.under(format_args!("group.{called}")))?;
            for &block in &plan.blocks {
                if let Some(other) = owners.insert(block, called) {
                    fault(&format!("group.{called}.blocks"), format!("block {block} is in {other} already"))?;
                }
            }
        }
        Ok(())
    }

    fn check(&self) -> Result<(), Fault> {
        count("blocks", self.blocks.len(), 0..=Self::MAX_BLOCKS)?;
        numbers("slide", &self.slide, COORDINATE)?;
        number("turn", self.turn, -360.0..=360.0)?;
        numbers("pivot", self.pivot.as_slice().as_flattened(), COORDINATE)?;
        number("seconds", self.seconds, SECONDS)?;
        numbers("close_after", self.close_after.as_slice(), SECONDS)?;
        numbers("open_after", self.open_after.as_slice(), SECONDS)?;
        numbers("hp", self.hp.map(|hp| hp as f32).as_slice(), 1.0..=Self::MAX_HP as f32)?;
        count("passes", self.passes.len(), 0..=3)?;
        for (key, text) in [("sound", &self.sound), ("prompt", &self.prompt)] {
            if text.as_ref().is_some_and(|it| it.len() > Self::MAX_TEXT || it.contains(char::is_control)) {
                fault(key, format!("expected one line of up to {} bytes", Self::MAX_TEXT))?;
            }
        }
        Ok(())
    }
}

/// A time in whole ticks, and at least one.
pub(super) fn ticks(seconds: f32) -> u32 {
    (libm::roundf(seconds / TICK.as_secs_f32()) as u32).max(1)
}

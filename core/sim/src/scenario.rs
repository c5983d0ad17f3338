//! What a world is made from.

use std::collections::BTreeMap;
use std::sync::Arc;

use oxops_formats::bd1::Block;
use oxops_formats::pd1::Point;
use oxops_formats::prop_file::PropFile;
use oxops_tables::{Tables, TablesError};

use crate::bots::{Brain, Skill};
use crate::groups::GroupPlan;
use crate::logic::Logic;
use crate::operators::{CrystalBox, Fault, Plan};
use crate::script::{GameMode, Script};
use crate::{Dice, Difficulty};

/// The most blocks in a classic mission.
pub const CLASSIC_BLOCKS: usize = 160;
/// The most points in a classic mission.
pub const CLASSIC_POINTS: usize = 256;

/// The numbers of a mission's own prop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AddOnProp {
    /// As in the table of props.
    pub(crate) size: u8,
    /// With 0 the prop spawns destroyed.
    pub(crate) hp: u8,
    /// As in the table of props.
    pub(crate) bounce: u8,
}

impl From<&PropFile> for AddOnProp {
    fn from(file: &PropFile) -> Self {
        Self { size: file.size, hp: file.hp, bounce: file.bounce }
    }
}

/// Everything about a mission that affects play.
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    /// The map.
    pub blocks: Vec<Block>,
    /// Everything placed in it.
    pub points: Vec<Point>,
    /// Whether humans meet walls at two more heights.
    pub extra_collision: bool,
    /// The mission's own prop. All zeros if it has none.
    pub add_on_prop: AddOnProp,
    /// The numbers of the game.
    pub tables: Arc<Tables>,
    /// Lifts the classic pool sizes even from a mission that is small enough for them.
    pub large: bool,
    /// Whether players can crouch.
    pub crouch: bool,
    /// Whether a reload keeps the rounds that are left in the magazine.
    pub keep_rounds: bool,
    /// The groups of blocks, by name.
    pub groups: BTreeMap<String, GroupPlan>,
    /// What moves things besides the classic rules.
    pub operators: Plan,
    /// The crystals, for operators to move.
    pub crystals: Vec<CrystalBox>,
    /// Its names, variables and triggers.
    pub logic: Logic,
    /// Its own script.
    pub script: Option<Script>,
    /// The game mode in which it is played.
    pub mode: Option<GameMode>,
    /// Makes every human a bot of this skill, and those who are added later too.
    pub skill: Option<Skill>,
    /// What drives its bots. Without one, they are left to the classic AI.
    pub brain: Option<Brain>,
}

impl Scenario {
    /// A mission with the built-in tables and no options.
    pub fn new(blocks: Vec<Block>, points: Vec<Point>) -> Self {
        let (add_on_prop, tables) = (AddOnProp::default(), Tables::builtin());
        let (operators, crystals) = Default::default();
        Self {
            blocks,
            points,
            extra_collision: false,
            add_on_prop,
            tables,
            large: false,
            crouch: false,
            keep_rounds: false,
            groups: BTreeMap::new(),
            operators,
            crystals,
            logic: Logic::default(),
            script: None,
            mode: None,
            skill: None,
            brain: None,
        }
    }

    /// Whether one player plays it with the pool sizes of OpenXOPS, where running out changes play.
    pub(crate) fn is_classic(&self) -> bool {
        !self.large && self.blocks.len() <= CLASSIC_BLOCKS && self.points.len() <= CLASSIC_POINTS
    }
}

/// Which parts of the rules apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Play {
    /// All of them.
    #[default]
    Mission,
    /// No events, and no end but by [`Command::End`](crate::Command::End): for matches between players.
    Match,
    /// The title sequence: no input, events or end, and the AI drives everyone.
    Opening,
    /// Behind the main menu: like the opening, and bullets and grenades vanish at once.
    Menu,
}

/// How a scenario is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The dice.
    pub dice: Dice,
    /// Whether any AI runs.
    pub ai: bool,
    /// Whether the AI drives the players too.
    pub autopilot: bool,
    /// The number of players. The first gets the mission's own human, and the others copies of it.
    pub players: u16,
    /// Which parts of the rules apply.
    pub play: Play,
    /// How hard it is.
    pub difficulty: Difficulty,
}

impl Default for Setup {
    /// One player against the AI, with seed 0.
    fn default() -> Self {
        Self {
            dice: Dice::Seeded(0),
            ai: true,
            autopilot: false,
            players: 1,
            play: Play::Mission,
            difficulty: Difficulty::Normal,
        }
    }
}

/// Why a scenario cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ScenarioError {
    /// There is nobody for the player to be.
    #[error("the mission has no humans, so there is nobody to play")]
    NoHumans,
    /// A coordinate or an angle is infinite or not a number.
    #[error("{what} {number} has a coordinate or an angle that is not a finite number")]
    NotFinite {
        /// "block", "point" or "crystal".
        what: &'static str,
        /// Its number, from 0.
        number: usize,
    },
    /// There is more of something than the engine takes.
    #[error("there are {found} {what}, but at most {most} are possible")]
    TooMany {
        /// "blocks", "points", "players" and the like.
        what: &'static str,
        /// How many there are.
        found: usize,
        /// How many there may be.
        most: usize,
    },
    /// The tables were changed by hand into something invalid.
    #[error("the tables are not valid: {0}")]
    Tables(#[from] TablesError),
    /// The groups are outside their limits.
    #[error("the groups are not valid: {0}")]
    Groups(Fault),
    /// The operators are outside their limits.
    #[error("the operators are not valid: {0}")]
    Operators(#[from] Fault),
    /// A trigger is wrong, or outside its limits.
    #[error("the logic is not valid: {0}")]
    Logic(Fault),
}

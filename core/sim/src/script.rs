//! The scripts of a mission and of a game mode, as far as the world knows them.
//!
//! The world keeps each script's text and its [`Memory`], so both are in every save and replay. An [`Interpreter`] gives
//! the text its meaning, through the [vocabulary](crate::logic). Scripts run once a tick, after the triggers.

use std::fmt;
use std::sync::Arc;

use crate::battle::Lineup;
use crate::logic::Value;
use crate::{Scenario, World, record};

/// The longest name of a script's file or of a mode, and the longest message, in characters.
const MAX_TEXT: usize = 400;

/// Runs scripts. What it does must depend on its arguments alone.
pub trait Interpreter: Send + Sync {
    /// Gives a script its turn in a tick, whose events are [`World::logic_events`]. After a fault it gets no other.
    fn run(&self, world: &mut World, script: &Script, memory: &mut Memory) -> Result<(), Fault>;
}

/// A script's text.
#[derive(Clone)]
pub struct Script {
    /// What messages call it. It holds no folder of the user's.
    pub file: String,
    /// Its text.
    pub source: Arc<String>,
    /// What a new world runs it with. A loaded one has [`Plugins::interpreter`](crate::Plugins::interpreter).
    interpreter: Option<&'static dyn Interpreter>,
}

/// A game mode: a script that plays on any map, in the place of the mission's events and verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct GameMode {
    /// What players choose it by.
    pub name: String,
    /// Its rules.
    pub script: Script,
    /// The sides of the [battle](crate::battle) that the world begins with, in the place of the mission's humans.
    pub lineup: Option<Lineup>,
}

/// All that a script remembers from one tick to the next.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// Whether its top level has run.
    pub has_started: bool,
    /// Its variables.
    pub variables: Vec<(String, Value)>,
}

/// A mistake in a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1, or 0 if it is not known.
    pub line: u32,
    /// What is wrong, on one line.
    pub message: String,
}

#[derive(Clone)]
struct Running {
    script: Script,
    memory: Memory,
    is_stopped: bool,
    fault: Option<Fault>,
}

/// The scripts' part of the world.
#[derive(Clone, Default)]
pub(crate) struct Scripts {
    mission: Option<Running>,
    mode: Option<Running>,
    mode_name: String,
    /// Whether the mission's own triggers or script are running.
    pub(crate) is_missions_turn: bool,
}

record!(Script { 1 source: Arc<String> } unchecked { 0 file: String } unstored { interpreter });
record!(GameMode { 0 name: String, 1 script: Script, 2 lineup: Option<Lineup> });
record!(Memory { 0 has_started: bool, 1 variables: Vec<(String, Value)> });
record!(Fault {} unchecked { 0 line: u32, 1 message: String });
// What the text does to the world is checked, which is cheaper than checking the text in every tick.
record!(Running { 1 memory: Memory, 2 is_stopped: bool } unchecked { 0 script: Script, 3 fault: Option<Fault> });
record!(Scripts { 0 mission: Option<Running>, 1 mode: Option<Running>, 2 mode_name: String } unstored { is_missions_turn });

impl Script {
    /// The most bytes in one.
    pub const MAX_BYTES: usize = 256 << 10;

    /// A script for an interpreter.
    pub fn new(file: &str, source: &str, interpreter: &'static dyn Interpreter) -> Self {
        Self { file: one_line(file), source: Arc::new(source.to_owned()), interpreter: Some(interpreter) }
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        (&self.file, &self.source) == (&other.file, &other.source)
    }
}

impl fmt::Debug for Script {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Script").field("file", &self.file).finish_non_exhaustive()
    }
}

impl Memory {
    /// The most that its variables may take, by [`bytes_of`](Self::bytes_of).
    pub const MAX_BYTES: usize = 256 << 10;

    /// Roughly what a value takes while a script uses it. It is the same on every platform.
    pub fn bytes_of(value: &Value) -> usize {
        Self::CELL
            + match value {
                Value::None | Value::Flag(_) | Value::Whole(_) | Value::Number(_) => 0,
                Value::Point(_) | Value::Thing(_) => Self::HEADER,
                Value::Text(text) => Self::HEADER + text.len(),
                Value::List(items) => Self::HEADER + items.iter().map(Self::bytes_of).sum::<usize>(),
                Value::Table(entries) => {
                    Self::TABLE + entries.iter().map(Self::bytes_of_entry).sum::<usize>()
                }
            }
    }

    /// The bytes of a number, and of any value's place in a list.
    pub const CELL: usize = 16;
    /// What a text, a list, a point or a thing takes besides.
    pub const HEADER: usize = 48;
    /// What a table does.
    pub const TABLE: usize = 512;
    /// What each of its entries does, without its key and its value.
    pub const ENTRY: usize = 96;

    fn bytes_of_entry((key, value): &(String, Value)) -> usize {
        Self::ENTRY + key.len() + Self::bytes_of(value)
    }

    /// Whether the world may keep it.
    pub fn fits(&self) -> bool {
        self.variables.iter().map(Self::bytes_of_entry).sum::<usize>() <= Self::MAX_BYTES
    }
}

impl Fault {
    /// A script may have chosen the words, so they are tamed.
    pub fn new(line: u32, message: &str) -> Self {
        Self { line, message: one_line(message) }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => out.write_str(&self.message),
            line => write!(out, "line {line}: {}", self.message),
        }
    }
}

fn one_line(text: &str) -> String {
    text.chars().take(MAX_TEXT).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

impl Scripts {
    pub(crate) fn new(scenario: &Scenario) -> Self {
        let start = |script: &Script| Running {
            script: script.clone(),
            memory: Memory::default(),
            is_stopped: false,
            fault: None,
        };
        Self {
            mission: scenario.script.as_ref().map(start),
            mode: scenario.mode.as_ref().map(|mode| start(&mode.script)),
            mode_name: scenario.mode.as_ref().map(|mode| one_line(&mode.name)).unwrap_or_default(),
            is_missions_turn: false,
        }
    }

    fn all(&self) -> impl Iterator<Item = &Running> {
        self.mission.iter().chain(&self.mode)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.mission.is_none() && self.mode.is_none()
    }

    /// Whether what is running is the mission's own logic, and a game mode is being played.
    #[inline]
    pub(crate) fn is_under_a_mode(&self) -> bool {
        self.is_missions_turn && self.mode.is_some()
    }

    pub(crate) fn interpreter(&self) -> Option<&'static dyn Interpreter> {
        self.all().find_map(|running| running.script.interpreter)
    }

    /// Whether they are within the limits that a tick takes for granted.
    pub(crate) fn fit(&self) -> bool {
        let is_tame = |text: &str| one_line(text) == text;
        is_tame(&self.mode_name)
            && self.all().all(|Running { script, memory, fault, .. }| {
                script.source.len() <= Script::MAX_BYTES
                    && is_tame(&script.file)
                    && memory.fits()
                    && fault.as_ref().is_none_or(|fault| is_tame(&fault.message))
            })
    }
}

impl World {
    /// The mission's own script.
    pub fn script(&self) -> Option<&Script> {
        Some(&self.state.scripts.mission.as_ref()?.script)
    }

    /// The game mode that is being played.
    pub fn mode(&self) -> Option<GameMode> {
        let Scripts { mode, mode_name, .. } = &self.state.scripts;
        let lineup = self.battle().map(|battle| battle.lineup);
        Some(GameMode { name: mode_name.clone(), script: mode.as_ref()?.script.clone(), lineup })
    }

    /// Its name.
    pub fn mode_name(&self) -> Option<&str> {
        self.state.scripts.mode.as_ref().map(|_| self.state.scripts.mode_name.as_str())
    }

    /// The scripts that have been stopped, and why. In the tick of each stop, it is among the
    /// [`logic_faults`](Self::logic_faults) too.
    pub fn script_faults(&self) -> impl Iterator<Item = (&Script, &Fault)> {
        self.state.scripts.all().filter_map(|running| Some((&running.script, running.fault.as_ref()?)))
    }

    pub(crate) fn run_scripts(&mut self) {
        self.run_one_script(|scripts| &mut scripts.mission);
        self.state.scripts.is_missions_turn = false;
        self.run_one_script(|scripts| &mut scripts.mode);
    }

    fn run_one_script(&mut self, pick: fn(&mut Scripts) -> &mut Option<Running>) {
        let Some(running) = pick(&mut self.state.scripts).as_mut().filter(|it| !it.is_stopped) else {
            return;
        };
        let (script, mut memory) = (running.script.clone(), std::mem::take(&mut running.memory));
        let fault = match self.plugins.interpreter {
            Some(interpreter) => interpreter.run(self, &script, &mut memory).err(),
            None => Some(Fault::new(0, "this program has nothing to run it with")),
        };
        if let Some(fault) = &fault {
            self.note_fault(format!("{}: {fault} (the script is stopped)", script.file));
            memory = Memory::default();
        }
        *pick(&mut self.state.scripts) = Some(Running { script, memory, is_stopped: fault.is_some(), fault });
    }
}

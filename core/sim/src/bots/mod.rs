//! Bots, as far as the world knows them.
//!
//! A human with a [`Bot`] is driven by the world's [`Minds`] in the place of the classic AI. Those come from a
//! [`Brain`], act through a player's [`Controls`], and are saved and hashed with the rest. Logic tells them what to play
//! for with [`Goal`]s, and a player gives a [`SquadOrder`]. A world without bots runs none of this.

mod controls;
mod goals;
mod minds;
mod squad;

pub use self::controls::Controls;
pub(crate) use self::controls::MAX_USERS;
pub(crate) use self::goals::Declared;
pub use self::goals::{Aim, Goal, Target};
pub use self::minds::{Brain, Minds};
pub use self::squad::{SQUAD, SQUAD_SIZE, SQUAD_TEXTS, SquadOrder};
use crate::ai::Task;
use crate::show::choices;
use crate::{Buttons, HumanId, World, record, variants};

choices! {
    /// How well a bot plays, from the worst to the best.
    Skill { Recruit "recruit", Regular "regular", Veteran "veteran", Elite "elite" }
}

/// What makes a human a bot. It outlasts the human's deaths.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bot {
    /// How well it plays.
    pub skill: Skill,
    /// Whether it keeps its classic post or path for as long as it knows of no enemy.
    pub patrols: bool,
    /// The tick in which this life began.
    pub born: u32,
    /// The human of the player whose squad it is in.
    pub commander: Option<HumanId>,
    /// The buttons that it held in its last tick.
    pub held: Buttons,
}

/// The bots' part of the world.
#[derive(Clone, Default)]
pub(crate) struct State {
    /// That of every human who is added.
    pub(crate) skill: Option<Skill>,
    /// In the order of their names.
    pub(crate) goals: Vec<(String, Declared)>,
    minds: minds::Kept,
}

/// The bots' buffers.
#[derive(Clone, Default)]
pub(crate) struct Workspace {
    /// Those whose turn it is in this tick, in slot order.
    pub(crate) due: Vec<HumanId>,
    /// Those who are no players and hold Use in this tick, each with whether that has just begun.
    pub(crate) users: Vec<(HumanId, bool)>,
}

variants!(Skill { 0 Recruit, 1 Regular, 2 Veteran, 3 Elite });
record!(Bot { 0 skill: Skill, 1 patrols: bool, 2 born: u32, 3 commander: Option<HumanId>, 4 held: Buttons });
record!(State { 0 skill: Option<Skill>, 1 goals: Vec<(String, Declared)>, 2 minds: minds::Kept });

impl State {
    pub(crate) fn new(skill: Option<Skill>) -> Self {
        Self { skill, ..Self::default() }
    }

    /// Whether it is within the limits that a tick takes for granted.
    pub(crate) fn fits(&self) -> bool {
        self.goals.len() <= Goal::MAX && self.goals.iter().all(|(_, goal)| goal.is_valid())
    }
}

impl World {
    /// Makes a human a bot, or hands it back to the classic AI. One that is to roam forgets where it was sent.
    pub(crate) fn set_bot(&mut self, id: HumanId, skill: Option<Skill>, patrols: bool) {
        let (born, human) = (self.state.dice.tick, &mut self.state.humans[id]);
        let old = human.bot.unwrap_or(Bot { born, ..Bot::default() });
        human.bot = skill.map(|skill| Bot { skill, patrols, ..old });
        if skill.is_some() && !patrols && old.commander.is_none() {
            self.relieve(id);
        }
    }

    /// Takes back the task that a command has given a human.
    fn relieve(&mut self, id: HumanId) {
        let mind = &mut self.state.humans[id].mind;
        if std::mem::take(&mut mind.pinned) {
            (mind.task, mind.leader) = (Task::None, None);
        }
    }

    /// Gives the minds their turn, for the bots that are due.
    #[inline]
    pub(crate) fn run_bots(&mut self) {
        if let Some(brain) = self.plugins.brain.filter(|_| !self.scratch.bots.due.is_empty()) {
            let due = std::mem::take(&mut self.scratch.bots.due);
            let mut minds = std::mem::take(&mut self.state.bots.minds).wake(brain);
            minds.think(&due, &mut Controls::new(self));
            self.state.bots.minds = minds::Kept::Awake(minds);
            self.scratch.bots.due = due;
            self.scratch.bots.due.clear();
            self.offer_squads();
        }
        self.keep_squads();
    }
}

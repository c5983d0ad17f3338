//! The parts of the game that can be replaced or added to from outside.

use std::sync::Arc;

use blake2::{Blake2s256, Digest};
use oxops_port::tasks::Workers;

use crate::ai::Ai;
use crate::bots::Brain;
use crate::operators::Custom;
use crate::rules::Rules;
use crate::script::Interpreter;
use crate::{DiceSource, World};

/// Rules from outside. They run near the end of every tick, and their commands at once. Their state belongs to
/// the world, and starts empty.
pub trait PluginRules: Rules<State = Vec<u8>> {
    /// The name under which saves and replays ask for them.
    fn id(&self) -> &str;

    /// The game mode that they are, if they are not for every game.
    fn mode(&self) -> Option<&str> {
        None
    }

    /// Changes the world through the [vocabulary](crate::logic), before they are asked for commands.
    fn act(&self, _world: &mut World, _state: &mut Vec<u8>) {}
}

/// Whatever from outside changes play. The default is none.
#[derive(Clone, Default)]
pub struct Plugins {
    /// Replaces the built-in dice.
    pub dice: Option<Arc<dyn DiceSource>>,
    /// AIs, each for one team or for all. The first that fits drives a human, or else the classic AI does.
    pub ais: Vec<(Option<i8>, Arc<dyn Ai>)>,
    /// Game rules, in the order in which they run.
    pub rules: Vec<Arc<dyn PluginRules>>,
    /// Operators that missions can name.
    pub operators: Vec<Arc<dyn Custom>>,
    /// What runs the scripts of a world that is loaded. It is part of the engine, and has no [name](Self::names).
    pub interpreter: Option<&'static dyn Interpreter>,
    /// What drives the bots of a world that is loaded. It is part of the engine too.
    pub brain: Option<Brain>,
    /// The cores among which the tick of a large mission is shared. They change no result.
    pub workers: Option<Arc<dyn Workers>>,
}

impl Plugins {
    /// An id for a plugin that plays by its settings. Ids are stored and sent, and settings may be secrets, so it
    /// has only a short digest of them.
    pub fn identity(name: &str, settings: &str) -> String {
        if settings.is_empty() {
            return name.to_owned();
        }
        let digest = Blake2s256::digest(settings.as_bytes());
        format!("{name} (settings {:08x})", u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
    }

    /// A line for each, such as `ai flank for team 1`. Two worlds can agree only if these do.
    pub fn names(&self) -> Vec<String> {
        let dice = self.dice.iter().map(|dice| format!("dice {}", dice.id()));
        let ais = self.ais.iter().map(|(team, ai)| match team {
            Some(team) => format!("ai {} for team {team}", ai.id()),
            None => format!("ai {}", ai.id()),
        });
        let rules = self.rules.iter().map(|rule| match rule.mode() {
            Some(mode) => format!("rules {} for the mode {mode}", rule.id()),
            None => format!("rules {}", rule.id()),
        });
        let operators = self.operators.iter().map(|operator| format!("operator {}", operator.id()));
        dice.chain(ais).chain(rules).chain(operators).collect()
    }

    /// Whether none has a [name](Self::names).
    pub(crate) fn is_empty(&self) -> bool {
        self.dice.is_none() && self.ais.is_empty() && self.rules.is_empty() && self.operators.is_empty()
    }

    pub(crate) fn ai_for(&self, team: i8) -> Option<&Arc<dyn Ai>> {
        self.ais.iter().find(|(only, _)| only.is_none_or(|only| only == team)).map(|(_, ai)| ai)
    }
}

//! Rules, dice and operators.

use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer};
use oxops_sim::operators::{Call, Custom, Pose};
use oxops_sim::rules::Rules;
use oxops_sim::{Command, DiceSource, PluginRules, World};

use super::commands;
use super::world::{atan2, cos, inward, outward, sin};
use crate::Plugin;

/// The most that a world keeps for a rule, for dice, or for one human's AI.
pub(super) const MAX_STATE_BYTES: usize = oxops_sim::Plugins::MAX_STATE_BYTES;
/// From one rule in one tick.
const MAX_COMMANDS: usize = 1 << 16;

/// A table, under the name by which replays ask for it.
pub(super) struct Named<T> {
    pub(super) plugin: Arc<Plugin>,
    pub(super) table: T,
    pub(super) name: String,
}

impl<T> Named<T> {
    pub(super) fn new(plugin: &Arc<Plugin>, table: T) -> Self {
        Self { plugin: plugin.clone(), table, name: plugin.identity() }
    }
}

pub(crate) fn rule(plugin: &Arc<Plugin>) -> Option<Arc<dyn PluginRules>> {
    Some(Arc::new(Named::new(plugin, plugin.offered.rules?)))
}

pub(crate) fn dice(plugin: &Arc<Plugin>) -> Option<Arc<dyn DiceSource>> {
    Some(Arc::new(Named::new(plugin, plugin.offered.dice?)))
}

pub(crate) fn operator(plugin: &Arc<Plugin>) -> Option<Arc<dyn Custom>> {
    Some(Arc::new(Named::new(plugin, plugin.offered.operator?)))
}

impl PluginRules for Named<abi::RulesTable> {
    fn id(&self) -> &str {
        &self.name
    }
}

impl Rules for Named<abi::RulesTable> {
    type State = Vec<u8>;

    fn score(&self, world: &World, state: &mut Vec<u8>, commands: &mut Vec<Command>) {
        commands::collect(&self.plugin, world, commands, MAX_COMMANDS, |plugin, world, commands| {
            // SAFETY: everything that is lent lasts for the call.
            Buffer::lend(state, MAX_STATE_BYTES, |state| unsafe {
                (self.table.tick)(plugin, world, state, commands)
            });
        });
    }
}

impl DiceSource for Named<abi::DiceTable> {
    fn id(&self) -> &str {
        &self.name
    }

    fn roll(&self, state: &mut Vec<u8>, tick: u32, n: u32) -> u32 {
        let roll = |plugin| {
            // SAFETY: the state lasts for the call.
            Buffer::lend(state, MAX_STATE_BYTES, |state| unsafe { (self.table.roll)(plugin, state, tick, n) })
        };
        self.plugin.call(roll).unwrap_or_else(|| spare_roll(state, n))
    }
}

/// Keeps a game going whose dice were switched off, with a linear congruential generator in what is left of
/// their state.
fn spare_roll(state: &mut Vec<u8>, n: u32) -> u32 {
    const MULTIPLIER: u64 = 6_364_136_223_846_793_005;
    let last = state.first_chunk().copied().map_or(0, u64::from_le_bytes);
    let next = last.wrapping_mul(MULTIPLIER).wrapping_add(1);
    state.clear();
    state.extend(next.to_le_bytes());
    (((next >> 32) * u64::from(n)) >> 32) as u32
}

impl Custom for Named<abi::OperatorTable> {
    fn id(&self) -> &str {
        self.plugin.id()
    }

    /// An operator that is switched off has finished.
    fn apply(&self, pose: &mut Pose, call: Call<'_>) -> bool {
        let Pose { position, velocity, yaw, pitch, warped } = *pose;
        let mut lent =
            abi::Pose { position: outward(position), velocity: outward(velocity), yaw, pitch, warped };
        let mut operation = abi::Operation {
            parameters: call.parameters.as_ptr(),
            parameter_count: call.parameters.len(),
            age: call.age,
            home: outward(call.home),
            memory: *call.memory,
            sin,
            cos,
            atan2,
        };
        // SAFETY: everything that is lent lasts for the call.
        let applied =
            self.plugin.call(|plugin| unsafe { (self.table.apply)(plugin, &mut lent, &mut operation) });
        let Some(is_finished) = applied else { return true };
        let abi::Pose { position, velocity, yaw, pitch, warped } = lent;
        *pose = Pose { position: inward(position), velocity: inward(velocity), yaw, pitch, warped };
        *call.memory = operation.memory;
        is_finished
    }
}

//! AIs.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Arc;

use oxops_plugin_abi::{self as abi, Buffer};
use oxops_sim::Buttons;
use oxops_sim::ai::{Action, Agent, Ai, ClassicAi};

use super::play::{MAX_STATE_BYTES, Named};
use super::world::{show, slot};
use crate::Plugin;

const KEYS: [(u32, Buttons); 6] = [
    (abi::KEY_FORWARD, Buttons::FORWARD),
    (abi::KEY_BACK, Buttons::BACK),
    (abi::KEY_LEFT, Buttons::LEFT),
    (abi::KEY_RIGHT, Buttons::RIGHT),
    (abi::KEY_WALK, Buttons::WALK),
    (abi::KEY_JUMP, Buttons::JUMP),
];

/// All the plugins' AIs as one. The classic AI drives the teams that none wants, and those of any that fails.
struct TeamAis {
    name: String,
    ais: Vec<Named<abi::AiTable>>,
    by_team: BTreeMap<i8, usize>,
}

pub(crate) fn combine<'a>(plugins: impl Iterator<Item = &'a Arc<Plugin>>) -> Option<Arc<dyn Ai>> {
    let ais: Vec<_> = plugins.filter_map(|plugin| Some(Named::new(plugin, plugin.offered.ai?))).collect();
    let first_for = |team: i8| {
        let wants = |ai: &Named<abi::AiTable>| {
            // SAFETY: nothing is lent.
            ai.plugin.call(|plugin| unsafe { (ai.table.drives)(plugin, team.into()) })
        };
        Some((team, ais.iter().position(|ai| wants(ai) == Some(true))?))
    };
    let by_team = (i8::MIN..=i8::MAX).filter_map(first_for).collect();
    let name = ais.iter().map(|ai| ai.name.as_str()).collect::<Vec<_>>().join(", ");
    (!ais.is_empty()).then(|| Arc::new(TeamAis { name, ais, by_team }) as _)
}

impl Ai for TeamAis {
    fn id(&self) -> &str {
        &self.name
    }

    fn think(&self, agent: &mut Agent<'_>, memory: &mut Vec<u8>) {
        let chosen = self.by_team.get(&agent.human().team).map(|&place| &self.ais[place]);
        if chosen.and_then(|ai| consult(ai, agent, memory)).is_none() {
            ClassicAi.think(agent, &mut Vec::new());
        }
    }
}

fn consult(ai: &Named<abi::AiTable>, agent: &mut Agent, memory: &mut Vec<u8>) -> Option<()> {
    let (slot, agent) = (slot(agent.id()), std::ptr::from_mut(agent));
    let controls =
        abi::Agent { context: agent.cast(), slot, press, turn, act, roll, take_hit, hears, classic };
    // SAFETY: both sets of callbacks reach the agent through one pointer, one call at a time, until this returns.
    ai.plugin.call(|plugin| unsafe {
        Buffer::lend(memory, MAX_STATE_BYTES, |state| {
            (ai.table.think)(plugin, &show(agent), &controls, state)
        });
    })
}

unsafe extern "C" fn press(context: *mut c_void, keys: u32) {
    let held = KEYS.into_iter().filter(|(bit, _)| keys & bit != 0).map(|(_, button)| button).collect();
    // SAFETY: the context is the agent of the call in progress.
    unsafe { (*context.cast::<Agent>()).press(held) }
}

unsafe extern "C" fn turn(context: *mut c_void, yaw: f32, pitch: f32) {
    // SAFETY: as in `press`.
    unsafe { (*context.cast::<Agent>()).turn(yaw, pitch) }
}

unsafe extern "C" fn act(context: *mut c_void, action: u32) -> bool {
    let action = match action {
        abi::ACTION_FIRE => Action::Fire,
        abi::ACTION_RELOAD => Action::Reload,
        abi::ACTION_SWITCH => Action::Switch,
        abi::ACTION_CHANGE_MODE => Action::ChangeMode,
        abi::ACTION_DROP => Action::Drop,
        abi::ACTION_ZOOM => Action::Zoom,
        _ => return false,
    };
    // SAFETY: as in `press`.
    unsafe { (*context.cast::<Agent>()).act(action) }
}

unsafe extern "C" fn roll(context: *mut c_void, n: u32) -> u32 {
    // SAFETY: as in `press`.
    unsafe { (*context.cast::<Agent>()).roll(n.try_into().unwrap_or(i32::MAX)) as u32 }
}

unsafe extern "C" fn take_hit(context: *mut c_void, room: *mut f32) -> bool {
    // SAFETY: as in `press`, and the plugin passes room for the yaw.
    unsafe { (*context.cast::<Agent>()).take_hit().map(|yaw| room.write(yaw)).is_some() }
}

unsafe extern "C" fn hears(context: *mut c_void) -> bool {
    // SAFETY: as in `press`.
    unsafe { (*context.cast::<Agent>()).hears() }
}

unsafe extern "C" fn classic(context: *mut c_void) {
    // SAFETY: as in `press`.
    ClassicAi.think(unsafe { &mut *context.cast() }, &mut Vec::new());
}

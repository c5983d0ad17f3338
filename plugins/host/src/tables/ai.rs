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

/// What the callbacks of one [`abi::Agent`] work on.
struct Context<'a, 'w> {
    agent: *mut Agent<'w>,
    plugin: &'a Plugin,
}

/// `context` must be that of the call in progress, and the agent is good until the callback returns.
unsafe fn agent<'a, 'w>(context: *mut c_void) -> &'a mut Agent<'w> {
    // SAFETY: as the caller promises.
    unsafe { &mut *(*context.cast::<Context>()).agent }
}

fn consult(ai: &Named<abi::AiTable>, agent: &mut Agent, memory: &mut Vec<u8>) -> Option<()> {
    let (slot, agent) = (slot(agent.id()), std::ptr::from_mut(agent));
    let mut context = Context { agent, plugin: &ai.plugin };
    let controls = abi::Agent {
        context: (&raw mut context).cast(),
        slot,
        press,
        turn,
        act,
        roll,
        take_hit,
        hears,
        classic,
    };
    // SAFETY: both sets of callbacks reach the agent through one pointer, one call at a time, until this returns.
    ai.plugin.call(|plugin| unsafe {
        Buffer::lend(memory, MAX_STATE_BYTES, |state| {
            (ai.table.think)(plugin, &show(agent), &controls, state)
        });
    })
}

unsafe extern "C" fn press(context: *mut c_void, keys: u32) {
    let held = KEYS.into_iter().filter(|(bit, _)| keys & bit != 0).map(|(_, button)| button).collect();
    // SAFETY: the context is that of the call in progress.
    unsafe { agent(context).press(held) }
}

unsafe extern "C" fn turn(context: *mut c_void, yaw: f32, pitch: f32) {
    if !(yaw.is_finite() && pitch.is_finite()) {
        // SAFETY: as in `press`.
        unsafe { (*context.cast::<Context>()).plugin }
            .warn_once("turned by an angle that is NaN or infinite");
    }
    // SAFETY: as in `press`.
    unsafe { agent(context).turn(yaw, pitch) }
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
    unsafe { agent(context).act(action) }
}

unsafe extern "C" fn roll(context: *mut c_void, n: u32) -> u32 {
    // SAFETY: as in `press`.
    unsafe { agent(context).roll(n.try_into().unwrap_or(i32::MAX)) as u32 }
}

unsafe extern "C" fn take_hit(context: *mut c_void, room: *mut f32) -> bool {
    // SAFETY: as in `press`, and the plugin passes room for the yaw.
    unsafe { agent(context).take_hit().map(|yaw| room.write(yaw)).is_some() }
}

unsafe extern "C" fn hears(context: *mut c_void) -> bool {
    // SAFETY: as in `press`.
    unsafe { agent(context).hears() }
}

unsafe extern "C" fn classic(context: *mut c_void) {
    // SAFETY: as in `press`.
    ClassicAi.think(unsafe { agent(context) }, &mut Vec::new());
}

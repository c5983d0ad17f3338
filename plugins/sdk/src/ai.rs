//! `oxops.ai/1`: driving the humans that no player does.

use std::ffi::c_void;

use crate::export::Offer;
use crate::{Human, Plugin, State, World, abi, guard};

/// Drives humans. It may read the whole world, but can do only what a player could.
pub trait Ai: Plugin {
    /// Whether it wants a team. The first plugin that does gets it. The answer must never change.
    fn drives(&self, _team: i32) -> bool {
        true
    }

    /// Decides one tick of one living human, whose own `state` this is. What it does must depend on its
    /// arguments and its settings alone.
    fn think(&self, world: &World, agent: &mut Agent, state: &mut State);
}

/// A key that moves a human.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum Key {
    /// Run forward.
    Forward = abi::KEY_FORWARD,
    /// Run backward.
    Back = abi::KEY_BACK,
    /// Run to the left.
    Left = abi::KEY_LEFT,
    /// Run to the right.
    Right = abi::KEY_RIGHT,
    /// Walk forward, unheard.
    Walk = abi::KEY_WALK,
    /// Jump.
    Jump = abi::KEY_JUMP,
}

/// Something done with the hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum Action {
    /// Pulls the trigger. A gun that fires single shots needs a tick without this between them.
    Fire = abi::ACTION_FIRE,
    /// Starts a reload.
    Reload = abi::ACTION_RELOAD,
    /// Takes the other slot in hand.
    Switch = abi::ACTION_SWITCH,
    /// Changes the fire mode.
    ChangeMode = abi::ACTION_CHANGE_MODE,
    /// Drops the weapon in hand.
    Drop = abi::ACTION_DROP,
    /// Zooms in or out.
    Zoom = abi::ACTION_ZOOM,
}

/// One human's controls, for one tick.
pub struct Agent<'call>(&'call abi::Agent);

impl Agent<'_> {
    /// The human, as it is now.
    pub fn human(&self, world: &World) -> Human {
        world.human(self.0.slot).expect("an agent has a human")
    }

    /// Holds a key in the next move.
    pub fn press(&mut self, key: Key) {
        // SAFETY: an agent cannot outlive the call that the host lent it for, or leave its thread.
        unsafe { (self.0.press)(self.0.context, key as u32) }
    }

    /// Turns right and up, at once.
    pub fn turn(&mut self, yaw: f32, pitch: f32) {
        // SAFETY: as in `press`.
        unsafe { (self.0.turn)(self.0.context, yaw, pitch) }
    }

    /// Tries an action, and tells whether it was carried out.
    pub fn act(&mut self, action: Action) -> bool {
        // SAFETY: as in `press`.
        unsafe { (self.0.act)(self.0.context, action as u32) }
    }

    /// A number from `0..n` by the world's dice, or 0 if there is none.
    pub fn roll(&mut self, n: u32) -> u32 {
        // SAFETY: as in `press`.
        unsafe { (self.0.roll)(self.0.context, n) }
    }

    /// The yaw that the last unnoticed hit came from. Asking counts as noticing.
    pub fn take_hit(&mut self) -> Option<f32> {
        let mut yaw = 0.0;
        // SAFETY: as in `press`.
        unsafe { (self.0.take_hit)(self.0.context, &mut yaw) }.then_some(yaw)
    }

    /// Whether an alarming sound of the last tick reaches the human.
    pub fn hears(&self) -> bool {
        // SAFETY: as in `press`.
        unsafe { (self.0.hears)(self.0.context) }
    }

    /// Lets the classic AI play this tick, which is how to follow the mission's paths.
    pub fn classic(&mut self) {
        // SAFETY: as in `press`.
        unsafe { (self.0.classic)(self.0.context) }
    }
}

#[doc(hidden)]
pub const fn offer<P: Ai>() -> Offer<P> {
    Offer::new(
        &const { abi::AiTable { size: size_of::<abi::AiTable>(), drives: drives::<P>, think: think::<P> } },
    )
}

unsafe extern "C" fn drives<P: Ai>(plugin: *mut c_void, team: i32) -> bool {
    // SAFETY: the host passes our instance.
    unsafe { guard::call(plugin, |plugin: &P| plugin.drives(team)) }
}

unsafe extern "C" fn think<P: Ai>(
    plugin: *mut c_void,
    world: *const abi::World,
    agent: *const abi::Agent,
    state: *mut abi::Buffer,
) {
    // SAFETY: the host passes our instance, and lends the rest for this call.
    unsafe {
        guard::call(plugin, |plugin: &P| {
            plugin.think(&World(*world), &mut Agent(&*agent), &mut State::new(state))
        })
    }
}

//! What an AI is, and all that it can do.

use super::Candidates;
use crate::math::{deg, forward};
use crate::proxies::Proxy;
use crate::{Buttons, Human, HumanId, MAX_PITCH, World};

/// Something that drives humans.
pub trait Ai: Send + Sync {
    /// The name under which saves and replays ask for it.
    fn id(&self) -> &str;

    /// Decides one tick of one living human. Humans are taken in slot order, after everything has moved.
    /// What it does must depend on the arguments alone. `memory` is that human's, belongs to the world,
    /// and starts empty.
    fn think(&self, agent: &mut Agent<'_>, memory: &mut Vec<u8>);
}

/// Something done with the hands. It takes effect at once, and is refused whenever a player's would be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Pulls the trigger, once in a tick at most.
    Fire,
    /// Starts a reload.
    Reload,
    /// Takes the other slot in hand.
    Switch,
    /// Changes the fire mode.
    ChangeMode,
    /// Drops the weapon in hand.
    Drop,
    /// Zooms in or out.
    Zoom,
}

/// One human's eyes, ears and controls, for one tick.
pub struct Agent<'w> {
    world: &'w mut World,
    id: HumanId,
    pub(super) has_fired: bool,
}

impl<'w> Agent<'w> {
    pub(crate) fn new(world: &'w mut World, id: HumanId) -> Self {
        Self { world, id, has_fired: false }
    }

    /// The same for a while, with one pointer less to follow.
    #[inline]
    pub(super) fn lend(&mut self) -> Agent<'_> {
        Agent { world: self.world, id: self.id, has_fired: self.has_fired }
    }

    /// The world, with what humans in lower slots have just done.
    #[inline]
    pub fn world(&self) -> &World {
        self.world
    }

    /// The handle of the human.
    #[inline]
    pub fn id(&self) -> HumanId {
        self.id
    }

    /// The human.
    #[inline]
    pub fn human(&self) -> &Human {
        &self.world.state.humans[self.id]
    }

    #[inline]
    pub(super) fn human_mut(&mut self) -> &mut Human {
        &mut self.world.state.humans[self.id]
    }

    /// A number from `0..n` by the world's dice, or 0 if there is none.
    #[inline]
    pub fn roll(&mut self, n: i32) -> i32 {
        self.world.state.dice.roll(n)
    }

    /// The yaw that the last unnoticed hit came from. Asking counts as noticing.
    #[inline]
    pub fn take_hit(&mut self) -> Option<f32> {
        let human = self.human_mut();
        std::mem::take(&mut human.hit_mark).then_some(human.hit_yaw)
    }

    /// Whether any sound of the previous tick reaches the human.
    pub fn hears(&self) -> bool {
        self.world.scratch.earshot.reaches(self.human())
    }

    /// Picks one human at random, or nobody. It may be anyone at all, so check what you get. Each
    /// candidate comes up once in 96 glances, or less often if there are more than that many.
    #[inline(always)]
    pub(super) fn glance(&mut self, candidates: &Candidates) -> Option<&Proxy> {
        let World { scratch, state, .. } = &mut *self.world;
        scratch.proxies.by_slot.get(scratch.crowd.glance(&mut state.dice, candidates)?)
    }

    /// Glances until one falls on somebody who is worth a look, or none is left.
    #[inline(always)]
    pub(super) fn glance_until(
        &mut self,
        candidates: Candidates,
        glances: &mut i32,
        is_worth: impl Fn(&Proxy) -> bool,
    ) -> Option<Proxy> {
        let (crowd, proxies) = (&self.world.scratch.crowd, &self.world.scratch.proxies.by_slot[..]);
        let (dice, mut left) = (&mut self.world.state.dice, *glances);
        while left > 0 {
            left -= 1;
            if let Some(proxy) = crowd.glance(dice, &candidates).and_then(|slot| proxies.get(slot))
                && is_worth(proxy)
            {
                *glances = left;
                return Some(*proxy);
            }
        }
        None
    }

    /// Adds move keys or a jump to the next tick's move. Other buttons are ignored.
    #[inline]
    pub fn press(&mut self, keys: Buttons) {
        self.human_mut().orders.keys |= keys & (Buttons::MOVES | Buttons::JUMP);
    }

    /// Turns the human at once, by radians. The pitch stops at its limits.
    #[inline]
    pub fn turn(&mut self, yaw: f32, pitch: f32) {
        turn(self.human_mut(), yaw, pitch);
    }

    /// Tries an action, and tells whether it was carried out.
    pub fn act(&mut self, action: Action) -> bool {
        let (world, id) = (&mut *self.world, self.id);
        match action {
            Action::Fire => !std::mem::replace(&mut self.has_fired, true) && world.pull_trigger(id).is_some(),
            Action::Reload => world.reload(id),
            Action::Switch => world.switch_slots(id),
            Action::ChangeMode => world.change_fire_mode(id),
            Action::Drop => world.drop_weapon(id),
            Action::Zoom => world.toggle_zoom(id),
        }
    }

    /// A zombie's blow, which lands if the victim is in reach.
    pub(super) fn strike(&mut self, victim: HumanId) {
        self.world.strike(self.id, victim);
    }

    /// A zombie's grip, which shakes the victim and drags it along a yaw.
    /// Quirk: the shaking never reaches the view of a player, whose next input undoes it.
    pub(super) fn grab(&mut self, victim: HumanId, yaw: f32) {
        const PULL: f32 = 0.5;
        const SHAKES: [f32; 3] = [deg(-2.0), deg(2.0), 0.0];
        self.world.scratch.percepts.shake(victim);
        let state = &mut self.world.state;
        let Some(victim) = state.humans.get_mut(victim).filter(|_| yaw.is_finite()) else { return };
        victim.velocity += forward(yaw) * PULL;
        victim.yaw += SHAKES[state.dice.roll(3) as usize];
        victim.pitch += SHAKES[state.dice.roll(3) as usize];
    }
}

#[inline]
pub(super) fn turn(human: &mut Human, yaw: f32, pitch: f32) {
    if (human.yaw + yaw).is_finite() && pitch.is_finite() {
        human.yaw += yaw;
        human.pitch = (human.pitch + pitch).clamp(-MAX_PITCH, MAX_PITCH);
    }
}

//! One bot's thinking in one tick.

use glam::Vec3;
use oxops_sim::ai::Mode;
use oxops_sim::bots::Bot;
use oxops_sim::{Buttons, Human, HumanId, PlayerInput, World};

use super::dice::Dice;
use super::field::Field;
use super::memory::{Memory, Tactic};
use super::radio::Radio;
use super::skill::Traits;
use crate::nav::Stride;

/// Ticks in a second, near enough.
pub(super) const SECOND: u32 = 33;
/// For how long news of an enemy keeps a bot alerted.
const ALERT_TICKS: u32 = 6 * SECOND;
/// The buttons that act on a press, and so must be let go of in between.
const TAPPED: Buttons = Buttons::RELOAD.union(Buttons::SWITCH).union(Buttons::DROP).union(Buttons::ZOOM);

pub(super) struct Turn<'a> {
    pub(super) world: &'a World,
    pub(super) field: &'a Field,
    pub(super) id: HumanId,
    pub(super) me: &'a Human,
    pub(super) bot: Bot,
    pub(super) traits: &'static Traits,
    pub(super) memory: &'a mut Memory,
    pub(super) radio: &'a mut Radio,
    pub(super) now: u32,
    pub(super) dice: Dice,
    /// Whether it has been hit since its last turn.
    pub(super) was_hit: bool,
    /// Whether it lets distant enemies be, who are not shooting at it.
    pub(super) is_sneaking: bool,
    pub(super) intent: Intent,
}

/// What it has decided on so far.
#[derive(Default)]
pub(super) struct Intent {
    /// The way that its route takes, if it follows one.
    pub(super) stride: Option<Stride>,
    /// Or else a level step of its own, no longer than 1.
    pub(super) step: Vec3,
    /// Whether it keeps to half of that pace.
    pub(super) is_slow: bool,
    /// Where it would look if nothing else called for its eyes.
    pub(super) gaze: Option<Vec3>,
    /// What its hands are at, unless an enemy interrupts.
    pub(super) work: Option<Work>,
    /// The slot that it needs in hand, if not that of its best gun.
    pub(super) hand: Option<u8>,
    pub(super) buttons: Buttons,
}

#[derive(Clone, Copy)]
pub(super) enum Work {
    Use(Vec3),
    Shoot(Vec3),
    Throw([f32; 2]),
}

impl<'a> Turn<'a> {
    pub(super) fn new(
        world: &'a World,
        field: &'a Field,
        (id, bot): (HumanId, Bot),
        memory: &'a mut Memory,
        radio: &'a mut Radio,
    ) -> Self {
        let (me, now, traits) = (&world.humans()[id], world.tick(), Traits::of(bot.skill));
        let dice = Dice::new(field.seed, [0, id.slot() as u32, now]);
        Self {
            world,
            field,
            id,
            me,
            bot,
            traits,
            memory,
            radio,
            now,
            dice,
            was_hit: false,
            is_sneaking: false,
            intent: Intent::default(),
        }
    }

    /// `hit` is the yaw that a hit has come from, and `leader` the memory of its squad's leader, unless it is that.
    pub(super) fn play(&mut self, hit: Option<f32>, leader: Option<&Memory>) -> PlayerInput {
        if self.me.player.is_some_and(|player| self.world.is_locked(player)) {
            return PlayerInput::default();
        }
        let errand = self.errand();
        self.is_sneaking = errand.is_sneaking;
        self.perceive(hit, &errand);
        self.choose_tactic(&errand);
        match self.memory.tactic {
            Tactic::None if self.stands_to_fight(&errand) => self.fight(&errand),
            Tactic::None | Tactic::Press => self.run_errand(&errand, leader),
            _ => self.carry_out_tactic(),
        }
        if self.intent.stride.is_none() {
            self.memory.walker.stop();
        }
        self.tend_arms();
        let look = self.look_and_act();
        let Intent { stride, step, is_slow, buttons, .. } = &self.intent;
        let heading = stride.as_ref().map_or(*step, |stride| stride.heading) * self.pace(*is_slow);
        let buttons = *buttons - (self.bot.held & TAPPED);
        PlayerInput {
            buttons,
            look,
            stick: Stride { heading, ..Stride::default() }.stick(self.me.yaw + look[0]),
            ..PlayerInput::default()
        }
    }

    /// How alarmed it is, and whom it fights, for the world to know.
    pub(super) fn alarm(&mut self) -> (Mode, Option<HumanId>) {
        let enemy = self.target().map(|(id, _)| id);
        self.memory.is_alerted = enemy.is_some() || self.threat(ALERT_TICKS).is_some();
        let calm = if self.memory.is_alerted { Mode::Caution } else { Mode::Normal };
        (if enemy.is_some() { Mode::Attack } else { calm }, enemy)
    }

    /// Whether it is this bot's turn at something that each does once in so many ticks.
    #[inline]
    pub(super) fn every(&self, ticks: u32) -> bool {
        // Neighbours by slot are apart in time, and a squad does not act as one.
        self.now.wrapping_add((self.id.slot() as u32).wrapping_mul(7)).is_multiple_of(ticks)
    }

    #[inline]
    pub(super) fn after(&self, ticks: u32) -> u32 {
        self.now.saturating_add(ticks)
    }

    #[inline]
    pub(super) fn since(&self, tick: u32) -> u32 {
        self.now.saturating_sub(tick)
    }

    /// Dice for one purpose, which give the same rolls for so many ticks on end, or for those after them.
    pub(super) fn steady_dice(&self, purpose: u32, ticks: u32, ahead: u32) -> (Dice, f32) {
        let slot = self.id.slot() as u32;
        let time = self.now.wrapping_add(slot.wrapping_mul(5));
        let dice = Dice::new(self.field.seed, [purpose, slot, (time / ticks).wrapping_add(ahead)]);
        (dice, (time % ticks) as f32 / ticks as f32)
    }

    #[inline]
    pub(super) fn distance_to(&self, place: Vec3) -> f32 {
        self.me.position.distance(place)
    }

    /// The level unit vector towards a place, or zero.
    #[inline]
    pub(super) fn way_to(&self, place: Vec3) -> Vec3 {
        (place - self.me.position).with_y(0.0).normalize_or_zero()
    }

    /// Where an enemy was no more than so many ticks ago, for all that it knows.
    #[inline]
    pub(super) fn threat(&self, ticks: u32) -> Option<Vec3> {
        self.memory.threat.filter(|&(_, tick)| self.since(tick) <= ticks).map(|(place, _)| place)
    }

    /// The enemy that it sees and has had the time to react to.
    #[inline]
    pub(super) fn target(&self) -> Option<(HumanId, &'a Human)> {
        let enemy = self.memory.enemy.filter(|it| it.is_visible && self.now >= it.noticed)?;
        Some((enemy.id, self.world.humans().get(enemy.id)?))
    }
}

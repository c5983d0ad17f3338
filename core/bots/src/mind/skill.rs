//! All in which the levels of skill differ. None has more hit points, or hits harder.

use oxops_sim::bots::Skill;
use oxops_sim::math::deg;

pub(super) struct Traits {
    /// The ticks from seeing an enemy straight ahead to acting on that.
    pub(super) reaction: u32,
    /// How far off it notices one, without a scope.
    pub(super) sight: f32,
    /// Its fastest turn in a fight, in radians a tick.
    pub(super) turn: f32,
    /// How far its settled aim wanders, in radians.
    pub(super) tremor: f32,
    /// How much of a target's motion it allows for.
    pub(super) lead: f32,
    /// It holds fire while recoil and its own motion would scatter shots further than this from its aim.
    pub(super) scatter: f32,
    /// The odds that it takes cover when it is hit or must reload, and that it runs from a grenade.
    pub(super) caution: f32,
    /// The odds that it flanks an enemy who has hidden, or throws a grenade there.
    pub(super) cunning: f32,
    /// Whether it sidesteps between bursts, and crouches for long shots.
    pub(super) has_footwork: bool,
    /// Up to what range it aims at the head.
    pub(super) head_range: f32,
    /// As a zombie, its share of a run.
    pub(super) shamble: f32,
}

#[rustfmt::skip]
const TRAITS: [Traits; 4] = [
    Traits { reaction: 36, sight: 380.0, turn: deg(4.5), tremor: deg(2.6), lead: 0.0, scatter: 14.0, caution: 0.1, cunning: 0.1, has_footwork: false, head_range: 0.0, shamble: 0.4 },
    Traits { reaction: 21, sight: 460.0, turn: deg(6.5), tremor: deg(1.2), lead: 0.4, scatter: 9.0, caution: 0.4, cunning: 0.35, has_footwork: false, head_range: 0.0, shamble: 0.5 },
    Traits { reaction: 14, sight: 540.0, turn: deg(9.5), tremor: deg(0.7), lead: 0.75, scatter: 6.0, caution: 0.7, cunning: 0.6, has_footwork: true, head_range: 0.0, shamble: 0.6 },
    Traits { reaction: 6, sight: 620.0, turn: deg(15.0), tremor: deg(0.25), lead: 1.0, scatter: 4.5, caution: 0.9, cunning: 0.8, has_footwork: true, head_range: 90.0, shamble: 0.75 },
];

impl Traits {
    pub(super) fn of(skill: Skill) -> &'static Self {
        &TRAITS[skill as usize]
    }
}

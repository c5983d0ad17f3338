//! The AI of OpenXOPS. It plans no routes, and plays like someone at a keyboard whose keys stick.

mod alert;
mod attack;
mod keys;
mod observer;
mod path;
mod senses;
mod weapons;

use std::sync::Arc;

use glam::Vec3;
use oxops_tables::{Nature, Tables};

pub(super) use observer::Percept;
use observer::{Hand, Observer};
pub(super) use path::advance;

use super::{Action, Agent, Ai, Mind, Mode};
use crate::math::forward;

/// The AI of OpenXOPS. All its state is in the [`Mind`], so another AI can hand a human to it at any tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClassicAi;

impl Ai for ClassicAi {
    fn id(&self) -> &str {
        "classic"
    }

    fn think(&self, agent: &mut Agent<'_>, _memory: &mut Vec<u8>) {
        let tables = Arc::clone(agent.world().tables());
        think(agent, &tables, None);
    }
}

/// What is not in the percept, or all without one, is worked out when it is needed.
#[inline(never)]
pub(super) fn think(agent: &mut Agent<'_>, tables: &Tables, percept: Option<&Percept>) {
    let mut turn = Turn::new(agent.lend(), tables, percept);
    (turn.mind.mode, turn.mind.noted_position) = (turn.mode, turn.position);
    turn.release_keys();
    if turn.mode == Mode::Normal {
        turn.normal();
    } else {
        turn.draw_usable_weapon();
        if turn.mode == Mode::Caution { turn.caution() } else { turn.attack() }
    }
    let is_zoomed = turn.apply_keys().arms.zoom != 0;
    turn.tend_weapon(is_zoomed);
    agent.has_fired = turn.agent.has_fired;
}

/// One human's thinking in one tick.
struct Turn<'a> {
    agent: Agent<'a>,
    tables: &'a Tables,
    percept: Option<&'a Percept>,
    hand: Option<Hand<'a>>,
    mind: Mind,
    /// The mode that the turn began in. Its rules hold to the end, whatever the mind's has become.
    mode: Mode,
    /// The pose as the turn began. A shot's kick does not change what is noted here.
    position: Vec3,
    yaw: f32,
    pitch: f32,
    ahead: Option<Vec3>,
    team: i8,
    is_zombie: bool,
}

impl<'a> Turn<'a> {
    #[inline(always)]
    fn new(agent: Agent<'a>, tables: &'a Tables, percept: Option<&'a Percept>) -> Self {
        let human = agent.human();
        let mode = if human.mind.mode == Mode::Dead { Mode::Normal } else { human.mind.mode };
        Self {
            tables,
            percept,
            hand: Hand::of(agent.world(), tables, human),
            mind: human.mind,
            mode,
            position: human.position,
            yaw: human.yaw,
            pitch: human.pitch,
            ahead: None,
            team: human.team,
            is_zombie: human.nature == Nature::Zombie,
            agent,
        }
    }

    #[inline(always)]
    fn observer(&self) -> Observer<'_> {
        let (world, id) = (self.agent.world(), self.agent.id());
        Observer { world, tables: self.tables, id, human: self.agent.human(), hand: self.hand }
    }

    /// What it perceives goes by the kind of weapon that it holds.
    #[inline(never)]
    fn act(&mut self, action: Action) -> bool {
        let (is_done, kind) = (self.agent.act(action), self.hand.map(|hand| hand.kind));
        self.hand = Hand::of(self.agent.world(), self.tables, self.agent.human());
        self.percept = self.percept.filter(|_| self.hand.map(|hand| hand.kind) == kind);
        is_done
    }

    #[inline(always)]
    fn one_in(&mut self, n: i32) -> bool {
        self.agent.roll(n) == 0
    }

    fn eye(&self) -> Vec3 {
        self.agent.human().eye()
    }

    #[inline]
    fn ahead(&mut self) -> Vec3 {
        *self.ahead.get_or_insert_with(|| forward(self.yaw))
    }

    #[inline]
    fn is_armed(&self) -> bool {
        self.hand.is_some()
    }

    /// The first at short range, the second at long.
    #[inline(always)]
    fn by_range<T>(&self, short: T, long: T) -> T {
        if self.mind.long_range { long } else { short }
    }
}

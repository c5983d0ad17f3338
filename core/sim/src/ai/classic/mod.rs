//! The AI of OpenXOPS. It plans no routes, and plays like someone at a keyboard whose keys stick.

mod alert;
mod attack;
mod keys;
mod path;
mod senses;
mod weapons;

use glam::Vec3;
use oxops_tables::{AiLevelRow, Nature, Projectile, ScopeRow};

pub(super) use path::advance;

use super::{Agent, Ai, Mind, Mode};
use crate::math::forward;
use crate::{Difficulty, Weapon};

/// The AI of OpenXOPS. All its state is in the [`Mind`], so another AI can hand a human to it at any tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClassicAi;

impl Ai for ClassicAi {
    fn id(&self) -> &str {
        "classic"
    }

    fn think(&self, agent: &mut Agent<'_>, _memory: &mut Vec<u8>) {
        let mut turn = Turn::new(agent);
        turn.release_keys();
        match turn.mode {
            Mode::Normal | Mode::Dead => turn.normal(),
            Mode::Caution => {
                turn.draw_usable_weapon();
                turn.caution();
            }
            Mode::Attack => {
                turn.draw_usable_weapon();
                turn.attack();
            }
        }
        turn.apply_keys();
        turn.tend_weapon();
        *turn.agent.mind_mut() = turn.mind;
    }
}

/// One human's thinking in one tick.
struct Turn<'a, 'w> {
    agent: &'a mut Agent<'w>,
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

impl<'a, 'w> Turn<'a, 'w> {
    fn new(agent: &'a mut Agent<'w>) -> Self {
        let human = agent.human();
        let mode = if human.mind.mode == Mode::Dead { Mode::Normal } else { human.mind.mode };
        Self {
            mind: Mind { mode, noted_position: human.position, ..human.mind },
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

    #[inline]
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

    fn right(&mut self) -> Vec3 {
        let ahead = self.ahead();
        Vec3::new(ahead.z, 0.0, -ahead.x)
    }

    #[inline]
    fn weapon(&self) -> Option<&Weapon> {
        self.agent.world().weapon_in_hand(self.agent.human())
    }

    /// What the weapon in hand sends off.
    #[inline(always)]
    fn projectile(&self) -> Option<Projectile> {
        Some(self.agent.world().tables().weapon(self.weapon()?.kind).projectile())
    }

    fn is_armed(&self) -> bool {
        self.agent.human().arms.in_hand().is_some()
    }

    #[inline(always)]
    fn scope(&self) -> &ScopeRow {
        let tables = self.agent.world().tables();
        tables.scope(self.weapon().map_or(0, |weapon| tables.weapon(weapon.kind).scope))
    }

    #[inline]
    fn level(&self) -> AiLevelRow {
        let world = self.agent.world();
        let mut level = world.tables().ai_level(self.mind.level).clone();
        if world.difficulty() != Difficulty::Normal && self.team != world.home_team() {
            let handicap = world.difficulty().handicap();
            level.fire_odds = (level.fire_odds.saturating_mul(handicap.hesitation) / 100).max(1);
            // Nobody is made blind, and nobody who was is given eyes.
            level.search = if level.search == 0 { 0 } else { (level.search + handicap.search).max(1) };
        }
        level
    }

    /// The first at short range, the second at long.
    fn by_range<T>(&self, short: T, long: T) -> T {
        if self.mind.long_range { long } else { short }
    }
}

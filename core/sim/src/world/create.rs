//! Making a world from a scenario.

use std::sync::{Arc, OnceLock};

use glam::Vec3;
use oxops_formats::pd1::{self, PLAYER_ID, Point, event, kind};
use oxops_tables::{NO_WEAPON, Tables};

use super::{ById, CLASSIC_HUMANS, Recruit, Scratch, State};
use crate::dice::Roller;
use crate::event_line::EventLine;
use crate::groups::{Group, GroupPlan};
use crate::lag::LagCompensation;
use crate::logic::{self, Program};
use crate::math::deg;
use crate::operators::Operators;
use crate::script::Scripts;
use crate::show::Show;
use crate::{
    Human, HumanId, Map, Play, PlayerId, Plugins, Pool, Scenario, ScenarioError, Setup, Status, Switches,
    World,
};

/// The sizes of the pools of humans, weapons, props, bullets and grenades.
const CLASSIC_POOLS: [u32; 5] = [CLASSIC_HUMANS, 200, 40, 128, 32];
const LARGE_POOLS: [u32; 5] = [1 << 17, 1 << 19, 1 << 17, 1 << 19, 1 << 17];
/// More than a point file can hold, for scenarios that are made in memory.
const MAX_POINTS: usize = 1 << 18;

impl World {
    /// The world at tick 0: everything is spawned, and nothing has moved or been decided.
    pub fn new(scenario: &Scenario, setup: Setup) -> Result<Self, ScenarioError> {
        Self::with_plugins(scenario, setup, Plugins::default())
    }

    /// The same, with dice, AIs or rules from outside. Rules that are another game mode are left out.
    pub fn with_plugins(
        scenario: &Scenario,
        setup: Setup,
        mut plugins: Plugins,
    ) -> Result<Self, ScenarioError> {
        check(scenario, setup)?;
        let map = Map::new(scenario.blocks.iter().map(|block| block.vertices.map(Vec3::from)));
        let mode = scenario.mode.as_ref().map(|mode| mode.name.as_str());
        plugins.rules.retain(|rule| rule.mode().is_none_or(|own| Some(own) == mode));
        let state = empty_state(scenario, setup, &plugins);
        plugins.interpreter = state.scripts.interpreter().or(plugins.interpreter);
        plugins.brain = scenario.brain.or(plugins.brain);
        let mut world = Self::assemble(Arc::clone(&scenario.tables), Arc::new(map), plugins, state);
        world.operators = Operators::new(scenario)?;
        world.program =
            Arc::new(Program::new(&scenario.logic, &scenario.operators).map_err(ScenarioError::Logic)?);
        world.state.logic = logic::State::new(&world.program);
        world.wake_logic_for_doors();
        match world.spawn_points(&scenario.points) {
            Some(first) => world.seat_players(first, setup),
            None if setup.players > 0 => return Err(ScenarioError::NoHumans),
            None => {}
        }
        world.start_paths();
        world.note_placed_weapons();
        if let Some(lineup) = scenario.mode.as_ref().and_then(|mode| mode.lineup) {
            world.begin_battle(lineup).ok_or(ScenarioError::NoHumans)?;
        }
        world.scratch.game_events.clear();
        world.reserve();
        Ok(world)
    }

    pub(crate) fn assemble(tables: Arc<Tables>, map: Arc<Map>, plugins: Plugins, state: State) -> Self {
        let mut world = Self {
            tables,
            map,
            plugins,
            scratch: Scratch::new(&state),
            state,
            operators: None,
            program: Arc::new(Program::empty()),
            fixed_hash: OnceLock::new(),
        };
        world.fit_groups();
        world
    }

    /// Makes room for a heavy fight, so that ticks need not allocate.
    pub(crate) fn reserve(&mut self) {
        let humans = self.state.humans.slots().max(CLASSIC_HUMANS as usize);
        self.state.bullets.reserve(4 * humans);
        self.state.grenades.reserve(humans);
        self.state.journal.reserve();
        self.scratch.vicinities.reserve(humans);
        self.scratch.earshot.reserve(4 * humans);
        let room = 4 * humans.min(self.scratch.part);
        self.scratch.move_ledgers.reserve(room);
        self.scratch.bullet_ledgers.reserve(room);
        self.scratch.push_ledgers.reserve(room);
        self.scratch.offer_ledgers.reserve(room);
        self.state.sounds.reserve(4 * humans);
        self.scratch.game_events.reserve(4 * humans);
    }

    /// Lifts the classic limits for good.
    pub(crate) fn become_large(&mut self) {
        let state = &mut self.state;
        let [humans, weapons, props, bullets, grenades] = LARGE_POOLS;
        state.classic = false;
        state.humans.set_limit(humans);
        state.weapons.set_limit(weapons);
        state.props.set_limit(props);
        state.bullets.set_limit(bullets);
        state.grenades.set_limit(grenades);
    }

    /// Spawns what the points ask for, and returns the human that is meant for the player.
    fn spawn_points(&mut self, points: &[Point]) -> Option<HumanId> {
        let infos = ById::new(
            points.iter().filter(|point| point.kind == kind::HUMAN_INFO).map(|info| (info.id, info)),
        );
        let mut player: Option<HumanId> = None;
        for (index, point) in (0..).zip(points) {
            let position = Vec3::from(point.position);
            match point.kind {
                kind::HUMAN | kind::LIGHT_HUMAN => {
                    let info = infos.get(point.a);
                    let Some(human) = self.spawn_human_point(index, point, info) else { continue };
                    // Quirk: the last human with id 0 wins, but a stand-in only displaces the default.
                    let may_take_over = info.is_some() || player.is_some_and(|player| player.slot() == 0);
                    if player.is_none() || (point.id == PLAYER_ID && may_take_over) {
                        player = Some(human);
                    }
                }
                kind::PICKUP => {
                    self.add_pickup(pd1::byte(point.a), pd1::unsigned(point.b).into(), position, point.angle);
                }
                kind::RANDOM_PICKUP => {
                    let kind = pd1::byte(if self.state.dice.one_in(2) { point.a } else { point.b });
                    self.add_pickup(kind, self.full_rounds(kind), position, point.angle);
                }
                kind::PROP => {
                    self.add_prop(pd1::byte(point.a), point.id, position, point.angle, point.b != 0);
                }
                _ => {}
            }
        }
        player
    }

    /// Quirk: without its human-info point, a human is of kind 0, on team 0, and has no path.
    fn spawn_human_point(&mut self, index: u32, point: &Point, info: Option<&Point>) -> Option<HumanId> {
        let dice = &mut self.state.dice;
        let [x, z] = [(); 2].map(|()| 0.001 * dice.roll(200) as f32 - 0.1);
        let yaw = point.angle + (deg(0.01) * dice.roll(160) as f32 - deg(0.8));
        let (kind, team) = info.map_or((0, 0), Point::role);
        let mut weapons = self.usual_weapons(kind);
        if point.kind == kind::LIGHT_HUMAN {
            weapons[1] = NO_WEAPON;
        }
        let position = Vec3::from(point.position) + Vec3::new(x, 0.0, z);
        let human = self.add_human(Recruit { kind, team, position, yaw }, point.id, weapons)?;
        self.state.humans[human].mind.point = info.map(|_| index);
        Some(human)
    }

    fn seat_players(&mut self, first: HumanId, setup: Setup) {
        let Human { kind, team, position, yaw, .. } = self.state.humans[first];
        self.state.start = Recruit { kind, team, position, yaw };
        for player in (0..setup.players).map(PlayerId) {
            if player == PlayerId::FIRST {
                self.take_over(player, first);
            } else {
                self.join(player);
            }
        }
        let is_backdrop = matches!(setup.play, Play::Opening | Play::Menu);
        self.state
            .players
            .iter_mut()
            .flatten()
            .for_each(|player| player.autopilot = setup.autopilot || is_backdrop);
    }
}

fn check(scenario: &Scenario, setup: Setup) -> Result<(), ScenarioError> {
    for (what, found, most) in [
        ("blocks", scenario.blocks.len(), Map::CAPACITY),
        ("points", scenario.points.len(), MAX_POINTS),
        ("players", setup.players.into(), PlayerId::LIMIT.into()),
    ] {
        if found > most {
            return Err(ScenarioError::TooMany { what, found, most });
        }
    }
    let is_finite = |numbers: &[f32]| numbers.iter().all(|number| number.is_finite());
    if let Some(number) = scenario.blocks.iter().position(|block| !is_finite(block.vertices.as_flattened())) {
        return Err(ScenarioError::NotFinite { what: "block", number });
    }
    let is_sound = |point: &Point| is_finite(&point.position) && point.angle.is_finite();
    if let Some(number) = scenario.points.iter().position(|point| !is_sound(point)) {
        return Err(ScenarioError::NotFinite { what: "point", number });
    }
    GroupPlan::check_all(scenario.groups.iter()).map_err(ScenarioError::Groups)?;
    Ok(scenario.tables.validate()?)
}

fn empty_state(scenario: &Scenario, setup: Setup, plugins: &Plugins) -> State {
    let classic = scenario.is_classic() && setup.players <= 1;
    let [humans, weapons, props, bullets, grenades] = if classic { CLASSIC_POOLS } else { LARGE_POOLS };
    State {
        play: setup.play,
        classic,
        extra_collision: scenario.extra_collision,
        add_on_prop: scenario.add_on_prop,
        crouch: scenario.crouch,
        keep_rounds: scenario.keep_rounds,
        difficulty: setup.difficulty,
        journal: Default::default(),
        groups: scenario.groups.iter().map(Group::new).collect(),
        start: Recruit::default(),
        tick: 0,
        status: Status::Playing,
        ended_at: None,
        dice: Roller::new(setup.dice, plugins.dice.clone()),
        switches: Switches { ai_stopped: !setup.ai, ..Switches::default() },
        players: Vec::new(),
        humans: Pool::new(humans),
        weapons: Pool::new(weapons),
        props: Pool::new(props),
        bullets: Pool::new(bullets),
        grenades: Pool::new(grenades),
        points: scenario.points.clone(),
        named_props: Vec::new(),
        lines: event::LINE_STARTS.map(EventLine::at),
        message: None,
        show: Show::default(),
        sounds: Vec::new(),
        rule_states: vec![Vec::new(); plugins.rules.len()],
        logic: logic::State::default(),
        scripts: Scripts::new(scenario),
        battle: None,
        bots: crate::bots::State::new(scenario.skill),
        lag_compensation: LagCompensation::default(),
    }
}

//! Small missions made in code, and ways to play them.

use glam::Vec3;
use oxops_formats::bd1::{self, Block};
use oxops_formats::pd1::{self, Point, kind};
use oxops_sim::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) const ME: PlayerId = PlayerId::FIRST;

/// 120 hit points, with a P90 in hand and a pistol.
pub(crate) const SOLDIER: i8 = 0;
pub(crate) const ROBOT: i8 = 10;
pub(crate) const CIVILIAN: i8 = 13;
/// A rifle in hand, and grenades in the other slot.
pub(crate) const GRENADIER: i8 = 28;
pub(crate) const ZOMBIE: i8 = 29;

/// The same cases on every run, and no files left behind.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A wide floor at height 0, with the player at the origin.
pub(crate) struct Arena(pub(crate) Scenario);

impl Arena {
    /// Human 0 is the player. Human 1 is an enemy far behind it, who keeps the mission undecided.
    pub(crate) fn new(player: i8) -> Self {
        let floor = Block::cuboid([-2000.0, -10.0, -2000.0], [2000.0, 0.0, 2000.0], 0);
        Self(Scenario::new(vec![floor], Vec::new())).human(player, 0, [0.0; 3]).human(
            CIVILIAN,
            1,
            [0.0, 0.0, -1900.0],
        )
    }

    /// Adds a human that faces +Z and has no path. Its id is its slot, up to 50.
    pub(crate) fn human(mut self, human_kind: i8, team: i8, position: [f32; 3]) -> Self {
        let points = &mut self.0.points;
        let count = |of: i8| points.iter().filter(|point| point.kind == of).count();
        let (id, new_info) = (count(kind::HUMAN).min(50) as i8, 100 + count(kind::HUMAN_INFO) as i8);
        let known = points
            .iter()
            .find(|point| (point.kind, point.a, point.b) == (kind::HUMAN_INFO, human_kind, team));
        let info = known.map_or(new_info, |point| point.id);
        if info == new_info {
            points.push(Point::new(kind::HUMAN_INFO, human_kind, team, info));
        }
        self.point(Point::new(kind::HUMAN, info, -1, id).at(position, 0.0))
    }

    pub(crate) fn point(mut self, point: Point) -> Self {
        self.0.points.push(point);
        self
    }

    pub(crate) fn block(mut self, low: [f32; 3], high: [f32; 3]) -> Self {
        self.0.blocks.push(Block::cuboid(low, high, 0));
        self
    }

    /// With middle dice, so that shots fly straight, and no AI.
    pub(crate) fn still(&self) -> World {
        World::new(&self.0, Setup { dice: Dice::Mid, ai: false, ..Setup::default() }).unwrap()
    }

    pub(crate) fn lively(&self, dice: Dice) -> World {
        World::new(&self.0, Setup { dice, ..Setup::default() }).unwrap()
    }
}

/// A town with 96 humans in it, the most of a classic mission.
pub(crate) fn town() -> Scenario {
    let blocks = bd1::read(include_bytes!("../../../../tests/conformance/bench/full/map.bd1")).unwrap();
    let points = pd1::read(include_bytes!("../../../../tests/conformance/bench/full/points.pd1")).unwrap();
    Scenario::new(blocks.blocks, points.points)
}

pub(crate) trait Play {
    fn hold(&mut self, buttons: Buttons, ticks: u32);
    fn wait(&mut self, ticks: u32);
    /// One tick with the trigger down, looking along +Z at a pitch in degrees.
    fn fire(&mut self, pitch_deg: f32);
    /// One tick with a command. Tells whether that was carried out.
    fn run(&mut self, command: Command) -> bool;
    fn cheat(&mut self, cheat: Cheat) -> bool;
    fn human(&self, slot: usize) -> &Human;
    fn me(&self) -> &Human;
    fn score(&self) -> Statistics;
    /// The kind, loaded rounds and reserve of the player's weapon.
    fn in_hand(&self) -> Option<(u8, i32, i32)>;
}

impl Play for World {
    fn hold(&mut self, buttons: Buttons, ticks: u32) {
        (0..ticks)
            .for_each(|_| self.step(&Inputs::single(PlayerInput { buttons, ..PlayerInput::default() })));
    }

    fn wait(&mut self, ticks: u32) {
        self.hold(Buttons::empty(), ticks);
    }

    fn fire(&mut self, pitch_deg: f32) {
        let pitch = Some(pitch_deg.to_radians());
        self.step(&Inputs::single(PlayerInput { buttons: Buttons::FIRE, pitch, ..PlayerInput::default() }));
    }

    fn run(&mut self, command: Command) -> bool {
        self.step(&Inputs { players: Vec::new(), commands: vec![command] });
        self.command_results()[0]
    }

    fn cheat(&mut self, cheat: Cheat) -> bool {
        self.run(Command::Cheat(ME, cheat))
    }

    fn human(&self, slot: usize) -> &Human {
        self.humans().at(slot).unwrap()
    }

    fn me(&self) -> &Human {
        self.player_human(ME).unwrap()
    }

    fn score(&self) -> Statistics {
        self.player(ME).unwrap().statistics
    }

    fn in_hand(&self) -> Option<(u8, i32, i32)> {
        self.weapon_in_hand(self.me()).map(|weapon| (weapon.kind, weapon.loaded, weapon.reserve))
    }
}

/// A number that is usually on the map and now and then absurd.
pub(crate) fn wild_number() -> impl Strategy<Value = f32> {
    prop_oneof![12 => -60.0f32..60.0, 1 => prop::sample::select(vec![0.0, 1e-40, 1e9, -1e20, f32::MAX, f32::MIN])]
}

pub(crate) fn wild_place() -> impl Strategy<Value = Vec3> {
    prop::array::uniform3(wild_number()).prop_map(Vec3::from)
}

/// Any command, mostly on things that exist.
pub(crate) fn any_command() -> impl Strategy<Value = Command> {
    (0u32..12, 0u8..60, 0u16..3, wild_place(), wild_number()).prop_flat_map(|(slot, kind, player, position, yaw)| {
        let (player, human) = (PlayerId(player), slot);
        let corners = Box::new(Block::cuboid(position.into(), (position + yaw).into(), 0).vertices.map(Vec3::from));
        use oxops_sim::{Cheat::*, Command::*};
        let cheats = [Rise, MoreRounds, NextWeapon, PreviousWeapon, NextHuman, PreviousHuman, AddFollower, AddGuard];
        #[rustfmt::skip]
        let commands = [
            Teleport { player, to: slot }, TakeOver { player, human }, Kill(slot), Treat(slot), NoDamage(Some(slot)),
            Revive, DeleteHuman(slot), DeleteWeapon(slot), NewProp { kind: kind / 4, position, yaw }, BreakProp(slot),
            DeleteProp(slot), ToggleFriendlyFire, ToggleAutopilot(player), ToggleAi, TogglePeace, Alert,
            AiLevel(Some(kind / 8)), ToggleEvents, SkipEvent(kind / 16), Join(player),
            Leave { player, keep_human: kind < 30 }, Spawn { kind, team: slot as i8 - 6, position, yaw, player: None },
            Respawn { human, position, yaw }, Place { human, position }, Push { human, velocity: position },
            SetHp { human, hp: yaw as i32 }, SetTeam { human, team: kind as i8 }, ShowMessage(kind),
            GiveWeapon { human, slot: player.0 as u8, kind, rounds: yaw as u32 },
            NewPickup { kind, rounds: yaw as u32, position, yaw }, SetBlock { block: slot, corners }, RemoveBlock(slot),
        ];
        prop::sample::select(commands.into_iter().chain(cheats.map(|cheat| Cheat(player, cheat))).collect::<Vec<_>>())
    })
}

/// Runs of ticks with the same buttons held, and now and then a command on the first.
pub(crate) fn any_game(runs: usize) -> impl Strategy<Value = Vec<Inputs>> {
    let run = (any::<u16>(), any::<[i8; 2]>(), wild_number(), prop::option::of(any_command()), 1usize..10);
    prop::collection::vec(run, 1..runs).prop_map(|runs| {
        let ticks = runs.into_iter().flat_map(|(buttons, stick, turn, mut command, ticks)| {
            let input = PlayerInput {
                buttons: Buttons::from_bits_retain(buttons),
                stick,
                look: [turn / 200.0; 2],
                yaw: None,
                pitch: None,
            };
            (0..ticks).map(move |_| Inputs {
                players: vec![input; 2],
                commands: command.take().into_iter().collect(),
            })
        });
        ticks.collect()
    })
}

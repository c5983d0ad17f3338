//! Small missions made in code, and ways to play them.

use oxops_formats::bd1::{self, Block};
use oxops_formats::pd1::{self, Point, kind};

use crate::*;

pub(super) const ME: PlayerId = PlayerId::FIRST;

/// 120 hit points, with a P90 in hand and a pistol.
pub(super) const SOLDIER: i8 = 0;
pub(super) const ROBOT: i8 = 10;
pub(super) const CIVILIAN: i8 = 13;
/// A rifle in hand, and grenades in the other slot.
pub(super) const GRENADIER: i8 = 28;
pub(super) const ZOMBIE: i8 = 29;

/// A wide floor at height 0, with the player at the origin.
pub(super) struct Arena(pub(super) Scenario);

impl Arena {
    /// Human 0 is the player. Human 1 is an enemy far behind it, who keeps the mission undecided.
    pub(super) fn new(player: i8) -> Self {
        let floor = Block::cuboid([-2000.0, -10.0, -2000.0], [2000.0, 0.0, 2000.0], 0);
        Self(Scenario::new(vec![floor], Vec::new())).human(player, 0, [0.0; 3]).human(
            CIVILIAN,
            1,
            [0.0, 0.0, -1900.0],
        )
    }

    /// Adds a human that faces +Z and has no path. Its id is its slot, up to 50.
    pub(super) fn human(mut self, human_kind: i8, team: i8, position: [f32; 3]) -> Self {
        let points = &mut self.0.points;
        let count = |of: i8| points.iter().filter(|point| point.kind == of).count();
        let (id, new_info) = (count(kind::HUMAN).min(50) as i8, 100 + count(kind::HUMAN_INFO) as i32);
        let known =
            points.iter().find(|point| (point.kind, point.role()) == (kind::HUMAN_INFO, (human_kind, team)));
        let info = known.map_or(new_info, |point| point.id);
        if info == new_info {
            points.push(Point::new(kind::HUMAN_INFO, human_kind, team, info));
        }
        self.point(Point::new(kind::HUMAN, info, -1, id).at(position, 0.0))
    }

    pub(super) fn point(mut self, point: Point) -> Self {
        self.0.points.push(point);
        self
    }

    pub(super) fn block(mut self, low: [f32; 3], high: [f32; 3]) -> Self {
        self.0.blocks.push(Block::cuboid(low, high, 0));
        self
    }

    /// With middle dice, so that shots fly straight, and no AI.
    pub(super) fn still(&self) -> World {
        World::new(&self.0, Setup { dice: Dice::Mid, ai: false, ..Setup::default() }).unwrap()
    }

    pub(super) fn lively(&self, dice: Dice) -> World {
        World::new(&self.0, Setup { dice, ..Setup::default() }).unwrap()
    }
}

/// A town with 96 humans in it, the most of a classic mission.
pub(super) fn town() -> Scenario {
    let blocks = bd1::read(include_bytes!("../../../../tests/conformance/bench/full/map.bd1")).unwrap();
    let points = pd1::read(include_bytes!("../../../../tests/conformance/bench/full/points.pd1")).unwrap();
    Scenario::new(blocks.blocks, points.points)
}

pub(super) trait Drive {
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

impl Drive for World {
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

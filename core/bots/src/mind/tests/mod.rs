//! Bots in small worlds.

mod errands;
mod fighting;
mod keeping;
mod skills;
mod squads;

use glam::Vec3;
use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::bots::Skill;
use oxops_sim::logic::{Call, Class, Value, Word};
use oxops_sim::{Command, Dice, Human, Inputs, Play, PlayerInput, Scenario, Setup, World};

/// Kinds of human.
const RIFLEMAN: i8 = 26;
const GRENADIER: i8 = 28;
const CIVILIAN: i8 = 19;
const NORTH: f32 = 0.0;
const SOUTH: f32 = std::f32::consts::PI;

/// A square of 600 units, with things on it.
#[derive(Clone)]
struct Yard(Scenario);

impl Yard {
    fn new() -> Self {
        let floor = Block::cuboid([-300.0, -10.0, -300.0], [300.0, 0.0, 300.0], 0);
        Self(Scenario { brain: Some(crate::BRAIN), crouch: true, ..Scenario::new(vec![floor], Vec::new()) })
    }

    fn wall(mut self, [west, south, east, north]: [f32; 4], height: f32) -> Self {
        self.0.blocks.push(Block::cuboid([west, 0.0, south], [east, height, north], 0));
        self
    }

    /// Humans get their slots in this order. The first is the player's, if there is one.
    fn human(mut self, row: i8, team: i8, [x, z]: [f32; 2], yaw: f32) -> Self {
        let number = self.0.points.iter().filter(|it| it.kind == kind::HUMAN).count() as i8;
        self.0.points.push(Point::new(kind::HUMAN_INFO, row, team, 64 + number));
        self.0.points.push(Point::new(kind::HUMAN, 64 + number, -1, number).at([x, 0.0, z], yaw));
        self
    }

    fn point(mut self, point: Point) -> Self {
        self.0.points.push(point);
        self
    }

    /// A match with one player, who stands idle unless steered. The humans in these slots are bots.
    fn open(&self, seed: u64, bots: &[(u32, Skill)]) -> Game {
        let setup = Setup { dice: Dice::Seeded(seed), play: Play::Match, ..Setup::default() };
        let mut game = Game(World::new(&self.0, setup).unwrap());
        game.command(
            bots.iter().map(|&(human, skill)| Command::SetBot { human, skill: Some(skill) }).collect(),
        );
        game
    }
}

#[derive(Clone)]
struct Game(World);

impl Game {
    fn command(&mut self, commands: Vec<Command>) {
        self.0.step(&Inputs { commands, ..Inputs::default() });
        assert!(self.0.command_results().iter().all(|&done| done), "{:?}", self.0.logic_faults());
    }

    fn say<const N: usize>(&mut self, word: &str, named: [(&str, Value); N]) {
        let named = named.map(|(key, value)| (key.to_owned(), value));
        let arguments = Word::find(Class::Command, word).unwrap().bind(Vec::new(), named).unwrap();
        self.command(vec![Command::Do(Call { word: word.into(), arguments })]);
    }

    fn steer(&mut self, input: PlayerInput) {
        self.0.step(&Inputs::single(input));
    }

    fn human(&self, slot: usize) -> &Human {
        self.0.humans().at(slot).unwrap()
    }

    /// The ticks until something holds, if it does within so many.
    fn until(&mut self, most: u32, mut holds: impl FnMut(&Self) -> bool) -> Option<u32> {
        (1..=most).find(|_| {
            self.0.step(&Inputs::default());
            holds(self)
        })
    }

    fn wait(&mut self, ticks: u32) {
        self.until(ticks, |_| false);
    }

    fn is_near(&self, slot: usize, [x, z]: [f32; 2], reach: f32) -> bool {
        self.human(slot).position.distance(Vec3::new(x, 0.0, z)) < reach
    }

    fn see_each_other(&self, one: usize, other: usize) -> bool {
        self.0.map().is_clear(self.human(one).eye(), self.human(other).eye())
    }
}

fn place(x: f32, y: f32, z: f32) -> Value {
    Vec3::new(x, y, z).into()
}

fn pick(key: &str, number: i32) -> Value {
    Value::keyed(key, number)
}

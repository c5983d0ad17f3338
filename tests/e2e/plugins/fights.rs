//! The example AI, beside the classic one.

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::{Command, Inputs, Scenario, Setup, World};

use super::load;
use crate::support::plugins::library;

#[test]
fn a_soldier_of_its_teams_who_is_hurt_leaps_aside_once() {
    let floor = Block::cuboid([-200.0, -10.0, -200.0], [200.0, 0.0, 200.0], 0);
    let infos = [Point::new(kind::HUMAN_INFO, 3, 0, 1), Point::new(kind::HUMAN_INFO, 3, 1, 2)];
    let humans =
        [Point::new(kind::HUMAN, 1, -1, 0), Point::new(kind::HUMAN, 2, -1, 9).at([0.0, 0.0, 80.0], 0.0)];
    let scenario = Scenario::new(vec![floor], [infos, humans].concat());
    for (teams, leap) in [("teams = [1]", 10.0..20.0), ("teams = [2]", 0.0..1.0)] {
        let (tactics, plugin) = load(&library("oxops_tactics"), "tactics", teams);
        let mut world = World::with_plugins(&scenario, Setup::default(), tactics.gameplay()).unwrap();
        world.step(&Inputs { commands: vec![Command::SetHp { human: 1, hp: 50 }], ..Inputs::default() });
        (0..60).for_each(|_| world.step(&Inputs::default()));
        let aside = world.humans().at(1).unwrap().position.x.abs();
        assert!(leap.contains(&aside), "{aside} with {teams}");
        assert_eq!(plugin.failure(), None);
    }
}

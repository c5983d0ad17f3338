//! Plugins: loading them, surviving them, checking them, and the examples.

mod broken;
mod examples;
mod fights;
mod logic;
mod panics;
mod tables;

use std::path::Path;
use std::sync::Arc;

use oxops_formats::bd1::Block;
use oxops_formats::pd1::{Point, kind};
use oxops_plugin_host::{Loader, Plugin, PluginSet};
use oxops_sim::{Plugins, Scenario, Setup, World};

use crate::support::{Finished, User};

const MISSION: &str = "free:02-assault";

/// Runs the words of a line as arguments, and each setting as a `--set`.
fn run(user: &User, line: &str, settings: &[&str]) -> Finished {
    user.run(line.split(' ').chain(settings.iter().flat_map(|setting| ["--set", setting])))
}

/// The hash after a short game.
fn short_game(user: &User, settings: &[&str]) -> (String, Finished) {
    let finished = run(user, &format!("sim {MISSION} --ticks 20"), settings).succeeds();
    (finished.summary()["hash"].to_string(), finished)
}

/// Loads a library into this process. `settings` is the body of its `[plugin.ID]` table.
fn load(path: &Path, id: &str, settings: &str) -> (PluginSet, Arc<Plugin>) {
    let settings = [(id.to_owned(), settings.parse().unwrap())].into();
    let set = PluginSet::load(&Loader::new(&[], Vec::new()), &[path.display().to_string()], &settings);
    let plugin = set.outcomes()[0].1.clone().unwrap();
    (set, plugin)
}

/// The player in slot 0, and unarmed enemies in a row ahead.
fn range_scenario(enemies: u8) -> Scenario {
    let floor = Block::cuboid([-300.0, -10.0, -300.0], [300.0, 0.0, 300.0], 0);
    let infos = [Point::new(kind::HUMAN_INFO, 1, 0, 1), Point::new(kind::HUMAN_INFO, 13, 1, 2)];
    let enemy =
        |number| Point::new(kind::HUMAN, 2, 0, 9).at([0.0, 0.0, 30.0 + 20.0 * f32::from(number)], 0.0);
    let points = infos.into_iter().chain([Point::new(kind::HUMAN, 1, 0, 0)]).chain((0..enemies).map(enemy));
    Scenario::new(vec![floor], points.collect())
}

/// That scenario, with no AI running.
fn range(enemies: u8, plugins: Plugins) -> World {
    World::with_plugins(&range_scenario(enemies), Setup { ai: false, ..Setup::default() }, plugins).unwrap()
}

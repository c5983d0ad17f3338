//! The smallest mission that can be played: the player and one enemy.

use std::process::Command;

use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::pd1::{self, Point, PointFile, kind};

use super::{Display, Running, User, figure};

/// The kind of human that a mission's sidecar shapes into its one enemy.
pub(crate) const ENEMY_KIND: i8 = 2;

/// The sidecar of a duel whose enemy is unarmed. More of the enemy's fields may follow it.
pub(crate) fn unarmed_enemy() -> String {
    format!("[[tables.human]]\nid = {ENEMY_KIND}\nweapons = [0, 0]\n")
}

/// Writes a mission on a wide floor: the player at the origin facing +Z with a P90, and one enemy that faces
/// the player from inside a waist-high pen. `tables` are the sidecar's.
pub(crate) fn write_duel(user: &User, enemy: [f32; 2], tables: &str) {
    let [x, z] = enemy;
    let rail = |west: f32, south: f32, east: f32, north: f32| {
        Block::cuboid([x + west, 0.0, z + south], [x + east, 13.0, z + north], 0)
    };
    let blocks = vec![
        Block::cuboid([-400.0, -10.0, -400.0], [400.0, 0.0, 400.0], 0),
        rail(-7.0, -7.0, -5.5, 7.0),
        rail(5.5, -7.0, 7.0, 7.0),
        rail(-7.0, -7.0, 7.0, -5.5),
        rail(-7.0, 5.5, 7.0, 7.0),
    ];
    let points = vec![
        Point::new(kind::HUMAN_INFO, 0, 0, 1),
        Point::new(kind::HUMAN_INFO, ENEMY_KIND, 1, 2),
        Point::new(kind::HUMAN, 1, -1, 0),
        Point::new(kind::HUMAN, 2, -1, 3).at([x, 0.0, z], (-x).atan2(-z)),
    ];
    let description = MissionFile::new("Duel", r".\addon\duel.bd1", r".\addon\duel.pd1");
    user.write("game/addon/duel.mif", mif::write(&description).unwrap());
    user.write("game/addon/duel.bd1", bd1::write(&BlockFile { blocks, ..BlockFile::default() }).unwrap());
    user.write("game/addon/duel.pd1", pd1::write(&PointFile { points, ..PointFile::default() }).unwrap());
    user.write("game/addon/duel.toml", tables);
}

/// The command that plays that mission in a small window, with these settings besides.
pub(crate) fn play_duel(user: &User, display: &Display, settings: &[&str]) -> Command {
    let small =
        ["graphics.renderer=gl", "graphics.fullscreen=false", "graphics.width=320", "graphics.height=240"];
    let mut command = user.command(["game/addon/duel.mif", "--set", "log.level=debug"]);
    command.args(small.iter().chain(settings).flat_map(|setting| ["--set", setting]));
    display.host(&mut command);
    command
}

/// The line of the log that tells how the player stands after all that the test has done, or `None` once the
/// mission is decided.
#[track_caller]
pub(crate) fn latest_of_the_player(game: &mut Running) -> Option<String> {
    /// Two minutes, which only a test that has lost its way needs.
    const LAST_TICK: f32 = 4000.0;
    let is_the_end = |line: &str| line.contains("verdict: complete") || line.contains("verdict: failed");
    if game.catch_up().iter().any(|line| is_the_end(line)) {
        return None;
    }
    let mut next = || {
        let line = game.wait_until("the player", |line| line.contains("player tick=") || is_the_end(line));
        assert!(figure(&line, "tick") < Some(LAST_TICK), "the mission goes on and on: {line}");
        (!is_the_end(&line)).then_some(line)
    };
    // The first may be of a frame that began before the last move.
    next().and_then(|_| next())
}

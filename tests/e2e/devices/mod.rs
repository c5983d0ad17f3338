//! Sound and gamepads in the real game loop, with no hardware.

mod pad;
mod sound;

use std::process::Command;

use oxops_formats::bd1::{self, Block, BlockFile};
use oxops_formats::mif::{self, MissionFile};
use oxops_formats::pd1::{self, Point, PointFile, kind};

use crate::support::{Display, User};

/// The kind of human that a mission's sidecar shapes into its one enemy.
pub(crate) const ENEMY_KIND: i8 = 2;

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

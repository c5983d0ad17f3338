//! The commands that only tell.

use std::collections::BTreeSet;
use std::fmt::Write;

use oxops_formats::pd1::{Point, event, kind};
use oxops_sim::Pool;

use crate::Permission::{Admin, Owner};
use crate::{Registry, Shell};

pub(super) fn add<'a, S: Shell + 'a>(registry: &mut Registry<'a, S>) {
    registry.add(Admin, "human", "how many friends and enemies are left", |shell, ()| humans(shell));
    registry.add(Admin, "event", "the point at which each event line waits", |shell, ()| events(shell));
    registry.add(Admin, "resinfo", "how full the pools are", |shell, ()| pools(shell));
    // These tell of the machine's files.
    registry.add(Owner, "mif", "the mission's description", |shell, ()| description(shell));
    registry.add(Owner, "bd1", "the map and its textures", |shell, ()| blocks(shell));
    registry.add(Owner, "pd1", "the points and the skins", |shell, ()| points(shell));
}

/// Somebody who has no human goes by the first player.
fn humans(shell: &impl Shell) -> String {
    let world = shell.world();
    let mut players = shell.player().into_iter().chain(world.players().map(|(player, _)| player));
    let team = players.find_map(|player| world.player_human(player)).map(|human| human.team);
    let count = |friends: bool, enemies: bool| {
        let chosen =
            world.humans().values().filter(|human| if Some(human.team) == team { friends } else { enemies });
        format!("{}/{}", chosen.clone().filter(|human| !human.is_corpse()).count(), chosen.count())
    };
    format!("Friend:{}  Enemy:{}  Total:{}", count(true, false), count(false, true), count(true, true))
}

/// A point's four parameters, as map editors show them.
pub fn parameters(point: Option<&Point>) -> String {
    point.map_or("none".into(), |point| format!("[{}][{}][{}][{}]", point.kind, point.a, point.b, point.id))
}

fn events(shell: &impl Shell) -> String {
    let describe = |line| format!("line {line}: {}\n", parameters(shell.world().event_point(line)));
    (0..event::LINE_STARTS.len()).map(describe).collect()
}

fn description(shell: &impl Shell) -> String {
    let (mission, file) = (shell.mission(), &shell.mission().description);
    format!(
        "{} mission {}\nname: {}\ntitle: {}\nblocks: {}\npoints: {}\nadd-on prop: {}\nsky {}, extra collision {}, dark {}",
        mission.source.name(),
        mission.id,
        file.short_name,
        file.long_name,
        file.block_file,
        file.point_file,
        file.prop_file.as_deref().unwrap_or("none"),
        file.sky,
        file.extra_collision,
        file.dark
    )
}

fn file_state(shell: &impl Shell, path: &str) -> String {
    format!("{} {path}", if shell.mission().layers.layer_of(path).is_some() { "OK" } else { "NG" })
}

fn blocks(shell: &impl Shell) -> String {
    let mission = shell.mission();
    let mut text = format!("{}: {} blocks", mission.description.block_file, mission.blocks.blocks.len());
    for (slot, path) in mission.textures.iter().enumerate() {
        let _ =
            write!(text, "\n{slot}: {}", path.as_ref().map_or("-".into(), |path| file_state(shell, path)));
    }
    text
}

fn points(shell: &impl Shell) -> String {
    let (points, tables) = (shell.world().points(), shell.world().tables());
    let group = |point: &Point| match point.kind {
        other if kind::is_human(other) => "humans",
        kind::PICKUP | kind::RANDOM_PICKUP => "weapons",
        kind::PROP => "props",
        kind::HUMAN_INFO => "info",
        other if kind::is_path(other) => "paths",
        other if event::is_event(other) => "events",
        _ => "other",
    };
    let mut text = format!("{}: {} points\n", shell.mission().description.point_file, points.len());
    for name in ["humans", "weapons", "props", "info", "paths", "events", "other"] {
        let _ = write!(text, "{name} {}  ", points.iter().filter(|point| group(point) == name).count());
    }
    let kinds =
        shell.world().humans().values().filter_map(|human| tables.humans.get(u8::try_from(human.kind).ok()?));
    let skins: BTreeSet<&str> =
        kinds.filter_map(|kind| Some(&*tables.human_textures.get(kind.texture)?.path)).collect();
    let _ = write!(text, "\nskins: {} of 10", skins.len());
    skins.into_iter().fold(text, |text, path| text + "\n" + file_state(shell, path).as_str())
}

fn pools(shell: &impl Shell) -> String {
    fn usage<T>(pool: &Pool<T>) -> String {
        format!("{}/{}", pool.values().count(), pool.limit())
    }
    let world = shell.world();
    format!(
        "{} mission: {} blocks, {} points\nhumans {}  weapons {}  props {}\nbullets {}  grenades {}  sounds {}",
        if world.is_classic() { "classic" } else { "large" },
        world.map().blocks().len(),
        world.points().len(),
        usage(world.humans()),
        usage(world.weapons()),
        usage(world.props()),
        usage(world.bullets()),
        usage(world.grenades()),
        world.sounds().len()
    )
}

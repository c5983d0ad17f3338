//! The console commands that only tell.

use std::collections::BTreeSet;
use std::fmt::Write;

use oxops_config::{Definition, Settings};
use oxops_formats::pd1::{Point, event, kind};
use oxops_sim::{PlayerId, Pool};

use super::Shell;
use crate::records::{Score, clock_time};
use crate::ui::HIDDEN;

pub(super) fn version(shell: &Shell) -> String {
    let (config, renderer) = (shell.cx.config(), &shell.cx.renderer_info);
    format!(
        "oxops {}\ngraphics: {} on {}\nsound: {}\ngamepads: {:?}",
        env!("CARGO_PKG_VERSION"),
        renderer.id,
        renderer.device,
        config.audio.backend,
        config.input.gamepad
    )
}

pub(super) fn humans(shell: &Shell) -> String {
    let team = shell.world.player_human(PlayerId::FIRST).map(|human| human.team);
    let count = |friends: bool, enemies: bool| {
        let chosen = shell
            .world
            .humans()
            .values()
            .filter(|human| if Some(human.team) == team { friends } else { enemies });
        format!("{}/{}", chosen.clone().filter(|human| !human.is_corpse()).count(), chosen.count())
    };
    format!("Friend:{}  Enemy:{}  Total:{}", count(true, false), count(false, true), count(true, true))
}

pub(super) fn result(shell: &Shell) -> String {
    let score = Score::of(shell.world, PlayerId::FIRST);
    let Score { ticks, shots, hits, kills, headshots } = score;
    let (time, accuracy) = (clock_time(ticks), score.accuracy());
    format!(
        "time {time}  fired {shots}  on target {hits}  accuracy {accuracy:.1}%  kills {kills}  head shots {headshots}"
    )
}

/// A point's four parameters, as map editors show them.
pub(crate) fn parameters(point: Option<&Point>) -> String {
    point.map_or("none".into(), |point| format!("[{}][{}][{}][{}]", point.kind, point.a, point.b, point.id))
}

pub(super) fn events(shell: &Shell) -> String {
    let describe = |line| format!("line {line}: {}\n", parameters(shell.world.event_point(line)));
    (0..event::LINE_STARTS.len()).map(describe).collect()
}

pub(super) fn settings(shell: &Shell) -> String {
    changed_settings(&shell.cx.settings) + "all others are at their defaults"
}

/// The console's text goes into the debug log and so into crash reports, where no secret belongs.
fn changed_settings(settings: &Settings) -> String {
    let line = |definition: &Definition| {
        let value = settings.get(&definition.key).filter(|&value| *value != definition.default)?;
        let shown = if definition.is_secret() { HIDDEN.to_owned() } else { value.to_string() };
        Some(format!("{} = {shown}\n", definition.key))
    };
    oxops_config::definitions().iter().filter_map(line).collect()
}

pub(super) fn description(shell: &Shell) -> String {
    let (mission, file) = (shell.stage.mission(), &shell.stage.mission().description);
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

fn file_state(shell: &Shell, path: &str) -> String {
    format!("{} {path}", if shell.stage.mission().layers.layer_of(path).is_some() { "OK" } else { "NG" })
}

pub(super) fn blocks(shell: &Shell) -> String {
    let mission = shell.stage.mission();
    let mut text = format!("{}: {} blocks", mission.description.block_file, mission.blocks.blocks.len());
    for (slot, path) in mission.textures.iter().enumerate() {
        let _ =
            write!(text, "\n{slot}: {}", path.as_ref().map_or("-".into(), |path| file_state(shell, path)));
    }
    text
}

pub(super) fn points(shell: &Shell) -> String {
    let (points, tables) = (shell.world.points(), shell.world.tables());
    let group = |point: &Point| match point.kind {
        other if kind::is_human(other) => "humans",
        kind::PICKUP | kind::RANDOM_PICKUP => "weapons",
        kind::PROP => "props",
        kind::HUMAN_INFO => "info",
        other if kind::is_path(other) => "paths",
        other if event::is_event(other) => "events",
        _ => "other",
    };
    let mut text = format!("{}: {} points\n", shell.stage.mission().description.point_file, points.len());
    for name in ["humans", "weapons", "props", "info", "paths", "events", "other"] {
        let _ = write!(text, "{name} {}  ", points.iter().filter(|point| group(point) == name).count());
    }
    let kinds =
        shell.world.humans().values().filter_map(|human| tables.humans.get(u8::try_from(human.kind).ok()?));
    let skins: BTreeSet<&str> =
        kinds.filter_map(|kind| Some(&*tables.human_textures.get(kind.texture)?.path)).collect();
    let _ = write!(text, "\nskins: {} of 10", skins.len());
    skins.into_iter().fold(text, |text, path| text + "\n" + &file_state(shell, path))
}

pub(super) fn pools(shell: &Shell) -> String {
    fn usage<T>(pool: &Pool<T>) -> String {
        format!("{}/{}", pool.values().count(), pool.limit())
    }
    let world = shell.world;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changed_settings_are_listed_without_their_secrets() {
        let changes = ["graphics.msaa=4", "online.password=a", "server.password=b", "server.admin_secret=c"];
        assert_eq!(
            changed_settings(&Settings::load(None, None, &changes.map(String::from)).unwrap()),
            "graphics.msaa = 4\nonline.password = ******\nserver.password = ******\nserver.admin_secret = ******\n"
        );
    }
}

//! The table of console commands. Their names and meanings are those of OpenXOPS.

use std::f32::consts::FRAC_PI_2;

use oxops_sim::math::forward;
use oxops_sim::{Command, World};
use oxops_view::SceneSwitches;

use super::{Shell, operators, reports};
use crate::PLAYER;

/// What to say once the world has carried out a command.
pub(super) type Confirmation = fn(&World) -> &'static str;

/// What a command does, beyond changing its [`Shell`].
pub(super) enum Reply {
    Text(String),
    World(Command, Confirmation),
    Clear,
    Close,
}

/// A command's code, by the number that it takes.
enum Handler {
    Plain(fn(&mut Shell) -> Reply),
    Number(fn(&mut Shell, u32) -> Reply),
    OptionalNumber(fn(&mut Shell, Option<u32>) -> Reply),
    Report(fn(&Shell) -> String),
    /// Flips one of the scene's switches.
    Look(fn(&mut SceneSwitches) -> &mut bool),
    Words(fn(&mut Shell, &str) -> Reply),
}

pub(super) struct Entry {
    pub(super) name: &'static str,
    about: &'static str,
    handler: Handler,
}

impl Entry {
    pub(super) fn run(&self, shell: &mut Shell, argument: &str) -> Reply {
        match (&self.handler, argument.is_empty(), argument.parse().ok()) {
            (Handler::Words(run), ..) => run(shell, argument),
            (Handler::Plain(run), true, _) => run(shell),
            (Handler::Report(report), true, _) => Reply::Text(report(shell)),
            (Handler::Look(switch), true, _) if let Some(scene) = shell.stage.scene() => {
                flip(switch(&mut scene.switches))
            }
            (Handler::Number(run), _, Some(number)) => run(shell, number),
            (Handler::OptionalNumber(run), true, number)
            | (Handler::OptionalNumber(run), _, number @ Some(_)) => run(shell, number),
            _ => Reply::Text(self.usage()),
        }
    }

    fn usage(&self) -> String {
        let argument = match self.handler {
            Handler::Number(_) => " N",
            Handler::OptionalNumber(_) => " [N]",
            _ => "",
        };
        format!("{}{argument}: {}", self.name, self.about)
    }
}

const fn entry(name: &'static str, about: &'static str, handler: Handler) -> Entry {
    Entry { name, about, handler }
}

fn done(command: Command) -> Reply {
    Reply::World(command, |_| "done")
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}

fn flip(switch: &mut bool) -> Reply {
    *switch = !*switch;
    Reply::Text(on_or_off(*switch).into())
}

/// A number for a command that takes a byte. One that is too large stays too large, and is refused.
fn byte(number: u32) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

use Handler::{Look, Number, OptionalNumber, Plain, Report, Words};

#[rustfmt::skip]
pub(super) const COMMANDS: &[Entry] = &[
    entry("help", "lists the commands, or explains the one named", Words(help)),
    entry("ver", "the version and the back ends", Report(reports::version)),
    entry("human", "how many friends and enemies are left", Report(reports::humans)),
    entry("result", "the result so far", Report(reports::result)),
    entry("event", "the point at which each event line waits", Report(reports::events)),
    entry("config", "the settings that are not at their defaults", Report(reports::settings)),
    entry("mif", "the mission's description", Report(reports::description)),
    entry("bd1", "the map and its textures", Report(reports::blocks)),
    entry("pd1", "the points and the skins", Report(reports::points)),
    entry("resinfo", "how full the pools are", Report(reports::pools)),

    entry("info", "shows the tick, the camera, the player and the time of each phase", Plain(|shell| flip(&mut shell.debug.info))),
    entry("aiinfo", "shows what the AI of human N intends", OptionalNumber(ai_overlay)),
    entry("tag", "labels the thing in view", Plain(|shell| flip(&mut shell.debug.tag))),
    entry("radar", "shows the radar", Plain(|shell| flip(&mut shell.stage.radar))),
    entry("view", "frees the camera", Plain(free_camera)),
    entry("center", "shows the world's axes", Look(|look| &mut look.world_axes)),
    entry("map", "draws the blocks as wires", Look(|look| &mut look.wireframe)),
    entry("model", "draws models as their axes", Look(|look| &mut look.model_axes)),
    entry("inmap", "blacks out what is seen from inside a wall", Look(|look| &mut look.blindfold)),
    entry("fog", "draws fog", Look(|look| &mut look.fog)),
    entry("dark", "lights the mission as by night", Look(|look| &mut look.dark)),
    entry("sky", "changes to sky N, from 0 to 5", Number(sky)),

    entry("teleport", "puts you next to human N", Number(|_, to| done(Command::Teleport { player: PLAYER, to }))),
    entry("player", "takes over human N", Number(|_, human| done(Command::TakeOver { player: PLAYER, human }))),
    entry("kill", "kills human N", Number(|_, human| done(Command::Kill(human)))),
    entry("treat", "heals human N", Number(|_, human| done(Command::Treat(human)))),
    entry("nodamage", "makes human N invincible, or nobody", OptionalNumber(|_, human| {
        Reply::World(Command::NoDamage(human), |world| on_or_off(world.switches().invincible.is_some()))
    })),
    entry("revive", "raises the dead, unarmed", Plain(|_| done(Command::Revive))),
    entry("delhuman", "removes human N", Number(|_, human| done(Command::DeleteHuman(human)))),
    entry("delweapon", "removes weapon N", Number(|_, weapon| done(Command::DeleteWeapon(weapon)))),
    entry("newobj", "adds a prop of kind N in front of you", Number(new_prop)),
    entry("break", "destroys prop N", Number(|_, prop| done(Command::BreakProp(prop)))),
    entry("delobj", "removes prop N", Number(|_, prop| done(Command::DeleteProp(prop)))),
    entry("ff", "lets bullets hit their own team", Plain(|_| {
        Reply::World(Command::ToggleFriendlyFire, |world| on_or_off(world.switches().friendly_fire))
    })),

    entry("bot", "lets the AI play for you", Plain(|_| {
        Reply::World(Command::ToggleAutopilot(PLAYER), |world| on_or_off(world.player(PLAYER).is_some_and(|player| player.autopilot)))
    })),
    entry("stop", "stops all AI", Plain(|_| Reply::World(Command::ToggleAi, |world| on_or_off(world.switches().ai_stopped)))),
    entry("nofight", "makes peace", Plain(|_| Reply::World(Command::TogglePeace, |world| on_or_off(world.switches().peace)))),
    entry("caution", "alerts every AI", Plain(|_| done(Command::Alert))),
    entry("ailevel", "gives everyone AI level N, or their own", OptionalNumber(|_, level| done(Command::AiLevel(level.map(byte))))),
    entry("estop", "stops the event lines", Plain(|_| {
        Reply::World(Command::ToggleEvents, |world| on_or_off(world.switches().events_stopped))
    })),
    entry("skip", "makes event line N pass its point", Number(|_, line| done(Command::SkipEvent(byte(line))))),

    entry("tasks", "the mission's operator tasks", Report(|shell| operators::list(shell.world))),
    entry("attach", "TASK switches a task on; TASK THING attaches it to one thing", Words(|shell, words| {
        operators::attach(shell.world, words).map_or_else(Reply::Text, done)
    })),
    entry("detach", "TASK switches a task off; TASK THING frees one thing of it", Words(|shell, words| {
        operators::detach(shell.world, words).map_or_else(Reply::Text, done)
    })),

    entry("speed", "runs the game at 2, 4 or 1 times its speed", Plain(speed)),
    entry("window", "swaps window and full screen", Plain(window)),
    entry("ss", "saves a screenshot", Plain(screenshot)),
    entry("clear", "empties the console", Plain(|_| Reply::Clear)),
    entry("exit", "closes the console", Plain(|_| Reply::Close)),
];

fn help(shell: &mut Shell, name: &str) -> Reply {
    if let Some(entry) = COMMANDS.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)) {
        return Reply::Text(entry.usage());
    }
    let from_plugins = shell.cx.extensions.console_commands();
    let names = COMMANDS.iter().map(|entry| entry.name).chain(from_plugins.iter().map(String::as_str));
    let cells: Vec<String> = names.map(|name| format!("{name:<11}")).collect();
    let rows: Vec<String> = cells.chunks(7).map(<[String]>::concat).collect();
    Reply::Text(
        rows.join("\n") + "\n`help NAME` explains one. Humans, weapons and props go by slot: see `tag`.",
    )
}

fn ai_overlay(shell: &mut Shell, human: Option<u32>) -> Reply {
    let chosen = human.map(|slot| shell.world.humans().id_at(slot as usize));
    if chosen == Some(None) {
        return Reply::Text("there is no such human".into());
    }
    shell.debug.watched = chosen.flatten().filter(|&human| shell.debug.watched != Some(human));
    Reply::Text(on_or_off(shell.debug.watched.is_some()).into())
}

fn sky(shell: &mut Shell, number: u32) -> Reply {
    let Some(scene) = shell.stage.scene().filter(|_| number <= 5) else {
        return Reply::Text("the skies are 0 to 5".into());
    };
    scene.switches.sky = byte(number);
    Reply::Text("done".into())
}

fn free_camera(shell: &mut Shell) -> Reply {
    let rig = &mut shell.stage.rig;
    rig.set_free(!rig.is_free());
    Reply::Text(on_or_off(rig.is_free()).into())
}

fn new_prop(shell: &mut Shell, kind: u32) -> Reply {
    let camera = shell.stage.camera();
    let position = camera.position + forward(camera.yaw) * 20.0;
    done(Command::NewProp { kind: byte(kind), position, yaw: camera.yaw - FRAC_PI_2 })
}

fn speed(shell: &mut Shell) -> Reply {
    shell.debug.speed = if shell.debug.speed >= 4.0 { 1.0 } else { shell.debug.speed * 2.0 };
    Reply::Text(format!("speed {}", shell.debug.speed))
}

fn window(shell: &mut Shell) -> Reply {
    let fullscreen = !shell.cx.config().graphics.fullscreen;
    shell.cx.change_setting("graphics.fullscreen", fullscreen);
    Reply::Text(if fullscreen { "full screen" } else { "window" }.into())
}

fn screenshot(shell: &mut Shell) -> Reply {
    shell.cx.wants_screenshot = true;
    Reply::Text("done".into())
}

//! The console of a game on this machine: the common commands, and those that need the screen or the one player.
//! Their names and meanings are those of OpenXOPS.

use std::f32::consts::FRAC_PI_2;

use oxops_console::Permission::Owner;
use oxops_console::{Listing, Registry, Reply, on_or_off};
use oxops_content::Mission;
use oxops_sim::math::forward;
use oxops_sim::{Command, PlayerId, World};
use oxops_view::{Colour, SceneSwitches};

use super::{Request, Shell, program};
use crate::debug::Debug;
use crate::records::Score;
use crate::units::clock_time;
use crate::{PLAYER, Stage};

/// A mission that is played here. Its world changes only through the commands that a line gives.
pub(crate) struct Offline<'a> {
    pub(crate) world: &'a World,
    pub(crate) stage: &'a mut Stage,
    pub(crate) debug: &'a mut Debug,
}

type Local<'a> = Shell<'a, Offline<'a>>;

impl oxops_console::Shell for Local<'_> {
    fn world(&self) -> &World {
        self.game.world
    }

    fn mission(&self) -> &Mission {
        self.game.stage.mission()
    }

    fn player(&self) -> Option<PlayerId> {
        Some(PLAYER)
    }
}

impl<'a> Local<'a> {
    /// Handles a frame's typing. What is to change the world is added to `commands`, for the next tick.
    pub(crate) fn update(mut self, commands: &mut Vec<Command>) {
        for request in self.console.read_keys(&self.cx.ui) {
            let mut registry = built_in();
            if let Some(plugins) = self.cx.extensions.console() {
                oxops_console::add_plugins(&mut registry, &plugins);
            }
            match request {
                Request::Complete(line) => {
                    let lines = registry.complete(&self, &line);
                    self.console.complete(&line, lines);
                }
                Request::Run(line) => match registry.run(&mut self, &line) {
                    Reply::Text(text) => self.console.print(&text, Colour::TEXT),
                    Reply::World(command, confirmation) => {
                        self.console.waiting.push((commands.len(), confirmation));
                        commands.push(command);
                    }
                    Reply::Batch(text, batch) => {
                        self.console.print(&text, Colour::TEXT);
                        commands.extend(batch);
                    }
                },
            }
        }
    }
}

pub(crate) fn built_in<'a>() -> Registry<'a, Local<'a>> {
    let mut registry = Registry::new(Owner, Listing::Names);
    oxops_console::add_common(&mut registry);
    add_playing(&mut registry);
    add_viewing(&mut registry);
    program::add(&mut registry);
    registry
}

fn add_playing<'a>(registry: &mut Registry<'a, Local<'a>>) {
    registry.add(Owner, "result", "the result so far", |shell, ()| result(shell.game.world));
    registry
        .add(Owner, "player N", "takes over human N", |_, human| Command::TakeOver { player: PLAYER, human });
    registry.add(Owner, "bot", "lets the AI play for you", |_, ()| {
        Reply::toggle(Command::ToggleAutopilot(PLAYER), |world| {
            world.player(PLAYER).is_some_and(|it| it.autopilot)
        })
    });
    registry.add(Owner, "newobj N", "adds a prop of kind N in front of you", |shell, kind| {
        let camera = shell.game.stage.camera();
        let position = camera.position + forward(camera.yaw) * 20.0;
        Command::NewProp { kind, position, yaw: camera.yaw - FRAC_PI_2 }
    });
    registry.add(Owner, "speed", "runs the game at 2, 4 or 1 times its speed", |shell, ()| {
        let speed = &mut shell.game.debug.speed;
        *speed = if *speed >= 4.0 { 1.0 } else { *speed * 2.0 };
        format!("speed {speed}")
    });
}

fn add_viewing<'a>(registry: &mut Registry<'a, Local<'a>>) {
    type Switch = fn(&mut SceneSwitches) -> &mut bool;
    const SWITCHES: [(&str, &str, Switch); 6] = [
        ("center", "shows the world's axes", |look| &mut look.world_axes),
        ("map", "draws the blocks as wires", |look| &mut look.wireframe),
        ("model", "draws models as their axes", |look| &mut look.model_axes),
        ("inmap", "blacks out what is seen from inside a wall", |look| &mut look.blindfold),
        ("fog", "draws fog", |look| &mut look.fog),
        ("dark", "lights the mission as by night", |look| &mut look.dark),
    ];
    let about = "shows the tick, the camera, the player and the time of each phase";
    registry.add(Owner, "info", about, |shell, ()| flip(&mut shell.game.debug.info));
    registry.add(Owner, "aiinfo [N]", "shows the state, the path and the target of human N's AI", ai_overlay);
    let about = "labels the thing in view with its slot, which is the N of other commands";
    registry.add(Owner, "tag", about, |shell, ()| flip(&mut shell.game.debug.tag));
    registry.add(Owner, "radar", "shows the radar", |shell, ()| flip(&mut shell.game.stage.radar));
    registry.add(Owner, "view", "frees the camera", |shell, ()| {
        let rig = shell.game.stage.rig_mut();
        rig.set_free(!rig.is_free());
        on_or_off(rig.is_free())
    });
    for (name, about, switch) in SWITCHES {
        registry.add(Owner, name, about, move |shell, ()| {
            shell.game.stage.scene().map_or("the scene is loading", |scene| flip(switch(&mut scene.switches)))
        });
    }
    registry.add(Owner, "sky N", "changes to sky N, from 0 to 5", |shell, number: u32| {
        let Some(scene) = shell.game.stage.scene().filter(|_| number <= 5) else {
            return "the skies are 0 to 5";
        };
        scene.switches.sky = number as u8;
        "done"
    });
}

fn flip(switch: &mut bool) -> &'static str {
    *switch = !*switch;
    on_or_off(*switch)
}

fn result(world: &World) -> String {
    let score = Score::of(world, PLAYER);
    let Score { ticks, shots, hits, kills, headshots, .. } = score;
    let (time, accuracy) = (clock_time(ticks), score.accuracy());
    format!(
        "time {time}  fired {shots}  on target {hits}  accuracy {accuracy:.1}%  kills {kills}  head shots {headshots}"
    )
}

fn ai_overlay(shell: &mut Local, human: Option<usize>) -> &'static str {
    let Offline { world, debug, .. } = &mut shell.game;
    let chosen = human.map(|slot| world.humans().id_at(slot));
    if chosen == Some(None) {
        return "there is no such human";
    }
    debug.watched = chosen.flatten().filter(|&human| debug.watched != Some(human));
    on_or_off(debug.watched.is_some())
}

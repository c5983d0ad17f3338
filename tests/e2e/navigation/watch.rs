//! Watching a battle for bots that get nowhere. It goes by their bodies, not by what their walkers say.

use glam::Vec3;
use oxops_sim::ai::Mode;
use oxops_sim::{Buttons, Cause, GameEvent, Inputs, World};

/// Each bot's life is judged two seconds at a time.
const WINDOW: u32 = 66;
/// In that time a run covers 92 units.
const NOWHERE: f32 = 8.0;

#[derive(Clone, Copy, Default)]
struct Window {
    from: Vec3,
    furthest: f32,
    ticks: u32,
    /// Those of them in which it tried to move, and those in which it fought.
    trying: u32,
    fighting: u32,
}

#[derive(Debug, Default)]
pub(super) struct Tally {
    pub(super) windows: u32,
    /// When and where a bot tried to move for half of a window and stayed where it was or, with nobody to fight,
    /// ended up there again.
    pub(super) stuck: Vec<(u32, Vec3)>,
    /// The windows in which one stayed where it was with nobody to fight, whether it meant to or not.
    pub(super) still: u32,
    /// The tick in which a bot first killed another.
    pub(super) first_kill: Option<u32>,
    pub(super) falls: u32,
}

pub(super) fn watch(mut world: World, ticks: u32) -> Tally {
    let (mut tally, mut windows) = (Tally::default(), Vec::<Window>::new());
    while world.tick() < ticks && world.ended_at().is_none() {
        world.step(&Inputs::default());
        for event in world.game_events() {
            match event {
                GameEvent::Killed { by: Some(_), .. } => _ = tally.first_kill.get_or_insert(world.tick()),
                GameEvent::Killed { cause: Cause::Fall, .. } => tally.falls += 1,
                _ => {}
            }
        }
        windows.resize(world.humans().slots(), Window::default());
        for (id, human) in world.humans().iter().filter(|(_, human)| human.bot.is_some()) {
            let window = &mut windows[id.slot()];
            if window.ticks == 0 || !human.is_alive() {
                *window = Window { from: human.position, ..Window::default() };
            }
            let gone = human.position.distance(window.from);
            window.ticks += u32::from(human.is_alive());
            window.furthest = window.furthest.max(gone);
            window.trying += u32::from(human.last_orders.keys.intersects(Buttons::MOVES));
            window.fighting += u32::from(human.mind.mode != Mode::Normal);
            if window.ticks == WINDOW {
                let (stayed, is_calm) = (window.furthest < NOWHERE, window.fighting == 0);
                let is_stuck = 2 * window.trying >= WINDOW && (stayed || (is_calm && gone < NOWHERE));
                tally.windows += 1;
                tally.stuck.extend(is_stuck.then_some((world.tick(), human.position.round())));
                tally.still += u32::from(stayed && is_calm);
                window.ticks = 0;
            }
        }
    }
    tally
}

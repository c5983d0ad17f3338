//! The last few deaths, births and breakages, shown with the info overlay.

use std::collections::VecDeque;

use oxops_sim::{GameEvent, World};

const MAX: usize = 3;
const SHOWN_TICKS: u32 = 166;

/// The lines, oldest first, each with the tick of its event.
#[derive(Debug, Default)]
pub(super) struct ObjectLog(VecDeque<(u32, String)>);

impl ObjectLog {
    pub(super) fn after_tick(&mut self, world: &World) {
        let team = |human| world.humans().get(human).map(|human| human.team);
        for event in world.game_events() {
            let line = match *event {
                GameEvent::Killed { human, by: Some(by), .. } if by != human => {
                    let remark = if team(by) == team(human) { " (same team)" } else { "" };
                    format!("human {} killed human {}{remark}", by.slot(), human.slot())
                }
                GameEvent::Killed { human, .. } => format!("human {} died", human.slot()),
                GameEvent::HumanAdded { human } => format!("added human {}", human.slot()),
                GameEvent::Revived { human } => format!("revived human {}", human.slot()),
                GameEvent::PropAdded { prop } => format!("added prop {}", prop.slot()),
                GameEvent::PropDestroyed { prop } => format!("destroyed prop {}", prop.slot()),
                _ => continue,
            };
            self.0.push_back((world.tick(), line));
        }
        self.0.drain(..self.0.len().saturating_sub(MAX));
        self.0.retain(|(tick, _)| world.tick().abs_diff(*tick) < SHOWN_TICKS);
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(_, line)| line.as_str())
    }
}

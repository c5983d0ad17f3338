//! Lines of light that show what operators do: in the zones where they wait, and on the things that they move.
//!
//! Each kind has a colour and a figure of its own. All of it is worked out from the world and the time, so
//! there is no state to save, and a replay looks the same wherever it is wound to.

mod pen;
mod tethers;
mod zones;

use oxops_sim::World;
use oxops_sim::operators::{Operator, Target, Thing};

use self::pen::Pen;
use super::motion::Motion;
use crate::pass::ScenePass;
use crate::{Colour, Lines, Sight, View};

/// The most segments in a frame. A mission that asks for more loses the cues of its last tasks.
pub(super) const MAX_SEGMENTS: usize = 8192;
/// The strength of the cue of a task that is off.
const DORMANT: f32 = 0.3;
/// The most attachments that are looked at in a frame.
const MAX_TETHERS: usize = 256;

fn colour(operator: &Operator) -> Colour {
    Colour::hex(match operator {
        Operator::Straight { .. } => 0x4D9BFF,
        Operator::Turn { .. } => 0xFF4545,
        Operator::Path { .. } => 0xFFD23F,
        Operator::JumpPad { .. } => 0x3DF58C,
        Operator::Wind { .. } => 0x8FE8FF,
        Operator::Gravity { .. } => 0xA685FF,
        Operator::Magnet { .. } => 0xFF7A2E,
        Operator::Spring { .. } => 0xC6F23A,
        Operator::Warp { .. } => 0xFF4FD8,
        Operator::Plugin { .. } => 0xFFFFFF,
    })
}

pub(super) fn add(lines: &mut Lines, pass: &ScenePass, world: &World, motion: &Motion, view: &View) {
    let mut pen = Pen::new(lines, pass, world.tick(), view.blend);
    for state in world.tasks().filter(|state| !state.task.hidden) {
        let strength = if state.is_on { 1.0 } else { DORMANT };
        if let Some((zone, first)) = state.zone.zip(state.operators.first()) {
            pen.colour = colour(first).alpha(strength);
            zones::outline(&mut pen, &zone);
        }
        // A camera's way would be drawn right through its picture.
        for operator in state.operators.iter().filter(|_| state.task.targets != [Target::Camera]) {
            pen.colour = colour(operator).alpha(strength);
            zones::draw(&mut pen, world, operator, state.zone.as_ref());
        }
    }

    let viewer = view.player.filter(|_| view.sight == Sight::FirstPerson).and_then(|id| world.player(id));
    let is_seen_from_inside = |thing| match thing {
        Thing::Human(id) => viewer.is_some_and(|player| player.human == id),
        other => matches!(other, Thing::Camera(_)),
    };
    for mut attachment in world.attachments().take(MAX_TETHERS) {
        let Some(state) = world.task(attachment.task).filter(|state| !state.task.hidden) else { continue };
        attachment.middle -= motion.stride(attachment.thing) * (1.0 - view.blend);
        for operator in state.operators {
            pen.colour = colour(operator);
            tethers::tie(&mut pen, world, operator, &attachment);
            if state.zone.is_none() && !is_seen_from_inside(attachment.thing) {
                tethers::mark(&mut pen, operator, &attachment);
            }
        }
    }
}

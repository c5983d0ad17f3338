//! The AI overlay: one human's state, path and target.

use glam::{Vec3, vec3};
use oxops_console::parameters;
use oxops_formats::pd1::kind;
use oxops_sim::ai::{Mind, Mode, Task};
use oxops_sim::{HumanId, World};
use oxops_view::{Colour, Lines, Stroke};

/// Paths can loop, so only this many points of one are followed.
const MAX_PATH: usize = 64;

/// Where it is heading or, while it is alarmed, where it will return to.
fn destination(mind: &Mind) -> Vec3 {
    if mind.mode == Mode::Normal || mind.task == Task::PriorityRun { mind.goal } else { mind.home }
}

pub(super) fn text(world: &World, id: HumanId) -> Option<String> {
    let human = world.humans().get(id)?;
    let (mind, goal) = (&human.mind, destination(&human.mind));
    Some(format!(
        "human {}\nat {:.2}  yaw {:.1}  hp {}\n{:?}  enemy {}  level {}\npoint {}\n{:?} to {:.2}, {:.2}",
        id.slot(),
        human.position,
        human.yaw.to_degrees(),
        human.hp,
        mind.mode,
        mind.enemy.map_or("none".into(), |enemy| enemy.slot().to_string()),
        mind.level,
        parameters(mind.point.and_then(|index| world.points().get(index as usize))),
        mind.task,
        goal.x,
        goal.z
    ))
}

pub(super) fn add_lines(lines: &mut Lines, world: &World, id: HumanId) {
    let Some(human) = world.humans().get(id) else { return };
    let [blue, yellow, red, green] =
        [0x4C8DFF, 0xFFE14C, 0xFF4C4C, 0x5CE07A].map(|code| Stroke::pixels(2.0, Colour::hex(code)));
    let goal = destination(&human.mind).with_y(human.position.y);
    for axis in Vec3::AXES {
        lines.segment(human.position - axis * 10.0, human.position + axis * 10.0, blue);
        let reach = if axis == Vec3::Y { 500.0 } else { 10.0 };
        lines.segment(goal - axis * reach, goal + axis * reach, yellow);
    }
    if let Some(enemy) = human.mind.enemy.and_then(|enemy| world.humans().get(enemy)) {
        lines.cuboid(enemy.position - vec3(3.0, 0.0, 3.0), enemy.position + vec3(3.0, 20.0, 3.0), red);
        lines.segment(human.eye(), enemy.eye(), red);
    }
    let mut path = vec![human.position + Vec3::Y];
    let mut next = human.mind.point.filter(|_| human.mind.task != Task::Follow);
    for _ in 0..MAX_PATH {
        let Some(point) = next.and_then(|index| world.points().get(index as usize)) else { break };
        match point.kind {
            kind::PATH => path.push(Vec3::from(point.position) + Vec3::Y),
            kind::FORK => {}
            _ => break,
        }
        next = world.point_with_id(point.b);
    }
    lines.polyline(&path, green.on_top());
}

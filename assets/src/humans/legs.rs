//! Legs, standing, crouching, and in the key frames of the walk, the run and the crouched walk.

use glam::{Vec3, vec3};

use super::Part;
use crate::sculpt::{Solid, cuboid, tube};

/// One leg at one moment: how far forward and how high the knee and the ankle are, and how many degrees
/// the toes point down.
#[derive(Debug, Clone, Copy)]
struct Step {
    knee: (f32, f32),
    ankle: (f32, f32),
    toes: f32,
}

const STANDING: Step = Step { knee: (2.0, 54.0), ankle: (-1.5, 10.0), toes: 0.0 };

/// Heel strike, bearing the weight, pushing off, swinging through. The other leg is half a cycle behind.
const WALK: [Step; 4] = [
    Step { knee: (16.0, 55.0), ankle: (27.0, 11.5), toes: -18.0 },
    Step { knee: (3.0, 54.0), ankle: (-1.0, 10.0), toes: 0.0 },
    Step { knee: (-9.0, 54.0), ankle: (-31.0, 17.5), toes: 28.0 },
    Step { knee: (17.0, 58.0), ankle: (-7.0, 21.0), toes: 24.0 },
];

/// Reaching, landing, pushing off, trailing, folding up, driving the knee.
const RUN: [Step; 6] = [
    Step { knee: (27.0, 63.0), ankle: (36.0, 18.0), toes: -14.0 },
    Step { knee: (14.0, 54.0), ankle: (3.0, 10.0), toes: 0.0 },
    Step { knee: (-11.0, 55.0), ankle: (-36.0, 20.0), toes: 42.0 },
    Step { knee: (-17.0, 58.0), ankle: (-59.0, 47.0), toes: 92.0 },
    Step { knee: (12.0, 56.0), ankle: (-30.0, 47.0), toes: 78.0 },
    Step { knee: (35.0, 71.0), ankle: (12.0, 34.0), toes: 30.0 },
];

/// How far the hips sink in a crouch.
const CROUCH_DEPTH: f32 = 60.0;

/// The crouched walk: the leading leg, passing over the foot, the trailing leg, drawing it forward.
const CROUCH: [Step; 4] = [
    Step { knee: (42.0, 52.0), ankle: (30.0, 10.0), toes: 0.0 },
    Step { knee: (43.0, 36.0), ankle: (8.0, 11.0), toes: 8.0 },
    Step { knee: (33.0, 12.0), ankle: (-10.0, 20.0), toes: 58.0 },
    Step { knee: (43.0, 38.0), ankle: (6.0, 18.0), toes: 30.0 },
];

/// A shoe about its ankle, from heel to toe.
fn shoe() -> Solid {
    let section = |(z, half_width, top): (f32, f32, f32)| {
        let right = [(half_width, -10.0), (half_width, top * 0.4 - 5.4), (half_width * 0.55, top)];
        let left = right.iter().rev().map(|&(x, y)| (-x, y));
        right.into_iter().chain(left).map(|(x, y)| vec3(x, y, z)).collect()
    };
    let sections = [
        (-6.6, 3.4, -2.0),
        (-3.5, 4.9, 3.0),
        (4.5, 5.1, 2.0),
        (11.0, 5.4, -3.0),
        (17.0, 4.8, -4.0),
        (20.0, 2.8, -6.0),
    ];
    Solid::closed_loft(sections.map(section).to_vec()).soft(0.25)
}

/// The right leg, with the foot `spread` out from the middle and turned out to match, and the hip `sunk`.
fn right_leg(step: Step, spread: f32, sunk: f32) -> [(Part, Solid); 4] {
    let hip = vec3(7.4, 98.0 - sunk, 0.0);
    let knee = vec3((hip.x + spread) / 2.0 + 0.8, step.knee.1, step.knee.0);
    let ankle = vec3(spread, step.ankle.1, step.ankle.0);
    let bones = [
        (vec3(4.6, 108.0 - sunk, 0.0), 6.4),
        (hip, 10.6),
        (hip.lerp(knee, 0.35), 10.2),
        (hip.lerp(knee, 0.82), 8.2),
        (knee, 7.7),
        (knee.lerp(ankle, 0.3), 7.7),
        (knee.lerp(ankle, 0.68), 6.7),
        (knee.lerp(ankle, 0.74), 5.8),
        (knee.lerp(ankle, 1.0), 5.3),
    ];
    let on_bone = |solid: Solid, from: Vec3, to: Vec3, at: Vec3| {
        let lean = libm::atan2f(from.z - to.z, from.y - to.y).to_degrees();
        solid.turned(Vec3::X, lean).moved(at.x, at.y, at.z)
    };
    let foot = shoe().turned(Vec3::X, step.toes).turned(Vec3::Y, (spread - 8.0) * 2.5);
    let pad = tube(
        6,
        Vec3::X,
        1.7,
        &[(vec3(0.0, -6.5, 5.6), 2.2), (vec3(0.0, -1.0, 6.2), 3.2), (vec3(0.0, 5.0, 5.6), 2.4)],
    );
    let pouch = cuboid(4.4, 14.0, 10.0, 0.0).moved(9.0, 0.0, 0.0);
    [
        (Part::Leg, tube(8, Vec3::X, 0.97, &bones).soft(0.45)),
        (Part::Shoe, foot.moved(ankle.x, ankle.y, ankle.z)),
        (Part::KneePad, on_bone(pad.soft(0.1), hip, ankle, knee)),
        (Part::ThighPouch, on_bone(pouch, hip, knee, hip.lerp(knee, 0.45))),
    ]
}

fn both(right: Step, left: Step, spread: f32, sunk: f32) -> Vec<(Part, Solid)> {
    let join = |((part, right), (_, left)): ((Part, Solid), (Part, Solid))| (part, right + left.mirrored());
    right_leg(right, spread, sunk).into_iter().zip(right_leg(left, spread, sunk)).map(join).collect()
}

/// Both legs, each with its own place in the skin, as they are painted.
pub(super) fn to_bake() -> Vec<(Part, Solid)> {
    both(STANDING, STANDING, 11.5, 0.0)
}

/// Each file's name and model.
pub(super) fn files() -> Vec<(String, Vec<(Part, Solid)>)> {
    let mut files = vec![("leg".to_owned(), to_bake())];
    let cycles = [
        ("walk", &WALK[..], 8.5, 0.0),
        ("run", &RUN[..], 8.5, 0.0),
        ("crouch", &CROUCH[..], 13.0, CROUCH_DEPTH),
    ];
    for (name, cycle, spread, sunk) in cycles {
        for (frame, &right) in cycle.iter().enumerate() {
            let left = cycle[(frame + cycle.len() / 2) % cycle.len()];
            files.push((format!("{name}{:02}", frame + 1), both(right, left, spread, sunk)));
        }
    }
    files
}

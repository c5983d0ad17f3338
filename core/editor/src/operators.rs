//! What the editor knows of each kind of operator.

use glam::Vec3;
use oxops_i18n::Msg;
use oxops_sim::operators::{Operator, Place, Repeat};

/// The places in the world that an operator names.
pub(crate) fn anchors(operator: &mut Operator) -> &mut [[f32; 3]] {
    match operator {
        Operator::Path { points, .. } => points,
        other => match place_mut(other) {
            Some(Place::Point(at)) => std::slice::from_mut(at),
            _ => &mut [],
        },
    }
}

/// The way in which it pushes.
pub(crate) fn thrust(operator: &mut Operator) -> Option<&mut [f32; 3]> {
    match operator {
        Operator::JumpPad { velocity } | Operator::Wind { velocity, .. } => Some(velocity),
        Operator::Gravity { acceleration } => Some(acceleration),
        _ => None,
    }
}

/// The place that an operator refers to, if it is of a kind that does.
pub(crate) fn place_mut(operator: &mut Operator) -> Option<&mut Place> {
    match operator {
        Operator::Turn { toward: place, .. }
        | Operator::Magnet { toward: place, .. }
        | Operator::Spring { anchor: place, .. }
        | Operator::Warp { to: place, .. } => Some(place),
        _ => None,
    }
}

/// The name of a kind of operator.
pub(crate) fn name(operator: &Operator) -> Msg {
    match operator.kind() {
        "jump_pad" => Msg("editor-operator-jump-pad"),
        "wind" => Msg("editor-operator-wind"),
        "gravity" => Msg("editor-operator-gravity"),
        "magnet" => Msg("editor-operator-magnet"),
        "spring" => Msg("editor-operator-spring"),
        "warp" => Msg("editor-operator-warp"),
        "straight" => Msg("editor-operator-drift-and-spin"),
        "turn" => Msg("editor-operator-face-the-player"),
        "path" => Msg("editor-operator-shuttle"),
        _ => Msg("editor-operator-plugin"),
    }
}

/// The operators that the editor offers for a zone, or for a crystal, that is centred here.
pub(crate) fn offered(is_crystal: bool, centre: Vec3) -> Vec<Operator> {
    const AWAY: Vec3 = Vec3::new(0.0, 0.0, 60.0);
    if is_crystal {
        let points = vec![centre.into(), (centre + AWAY).into()];
        return vec![
            Operator::Straight { speed: 0.0, turn: 2.0, climb: false },
            Operator::Path { points, speed: 1.0, repeat: Repeat::Bounce, face: false },
            Operator::Turn { toward: Place::Player, rate: 3.0 },
        ];
    }
    let middle = Place::Point(centre.into());
    vec![
        Operator::JumpPad { velocity: [0.0, 4.0, 1.0] },
        Operator::Wind { velocity: [0.0, 0.0, 3.0], grip: 0.2 },
        Operator::Gravity { acceleration: [0.0, 0.15, 0.0] },
        Operator::Magnet { toward: middle, strength: 0.4, range: 80.0 },
        Operator::Spring { anchor: middle, stiffness: 0.01, length: 0.0, damping: 0.05 },
        Operator::Warp { to: Place::Point((centre + AWAY).into()), yaw: None },
    ]
}

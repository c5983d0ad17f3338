//! The label on whatever is in the middle of the view.

use glam::Vec3;
use oxops_sim::math::{elevation, yaw_error};
use oxops_sim::{PlayerId, World};
use oxops_view::{Camera, Colour};

const RANGE: f32 = 50.0;
const CONE: f32 = 10_f32.to_radians();

/// The label of the nearest thing that the camera points at, through walls too.
pub(super) fn label(world: &World, camera: &Camera) -> Option<(String, Colour)> {
    let distance = |position: Vec3, is_tall: bool| {
        let offset = position - camera.position;
        let is_level = is_tall || (elevation(offset) - camera.pitch).abs() < CONE;
        Some(offset.length())
            .filter(|&far| far < RANGE && is_level && yaw_error(camera.yaw, offset).abs() < CONE)
    };
    let team = world.player_human(PlayerId::FIRST).map(|human| human.team);
    let humans = world.humans().iter().filter(|(_, human)| human.player != Some(PlayerId::FIRST));
    let humans = humans.filter_map(|(id, human)| {
        let (side, colour) =
            if Some(human.team) == team { ("friend", 0x6FA8FF) } else { ("enemy", 0xFF6B5E) };
        Some((
            distance(human.position, true)?,
            format!("human {}  hp {}  {side}", id.slot(), human.hp),
            colour,
        ))
    });
    let pickups = world.weapons().iter().filter_map(|(id, weapon)| {
        let distance = distance(weapon.pickup?.position, false)?;
        Some((distance, format!("weapon {}  {}:{}", id.slot(), weapon.loaded, weapon.reserve), 0x5CE07A))
    });
    let props = world.props().iter().filter_map(|(id, prop)| {
        Some((distance(prop.position, false)?, format!("prop {}  hp {}", id.slot(), prop.hp), 0xFFE14C))
    });
    let (_, text, colour) = humans.chain(pickups).chain(props).min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((text, Colour::hex(colour)))
}

//! The glow in the air round each lamp that has a fitting.

use glam::{Affine3A, Vec3};

use super::set::Set;
use super::spot::Spot;
use crate::Colour;
use crate::pass::{ScenePass, instance};

/// The radius and the opacity of each of a halo's spots.
const SPOTS: [(f32, f32); 2] = [(20.0, 0.2), (8.0, 0.45)];
/// It is drawn this much nearer than its lamp, clear of the fitting.
const STAND_OFF: f32 = 9.0;
/// It fades out over [`FADE`] toward these distances from the camera.
const SIGHT: (f32, f32) = (20.0, 520.0);
const FADE: f32 = 60.0;
const MAX_SHOWN: usize = 32;

pub(super) fn draw(pass: &mut ScenePass, set: &Set, spot: &Spot) {
    let (eye, frustum, [right, up, ahead]) = (pass.camera.position, pass.frustum, pass.camera.axes());
    let seen = set.halos.iter().filter_map(|lamp| {
        let (position, distance) = (Vec3::from(lamp.position), eye.distance(lamp.position.into()));
        let share = ((distance - SIGHT.0).min(SIGHT.1 - distance) / FADE).min(1.0);
        if share <= 0.0 || !frustum.touches_sphere(position, SPOTS[0].0) {
            return None;
        }
        // Looking at several points of it lets it sink behind an edge, and not vanish at once.
        let points = [right, -right, up, -up].map(|aside| position.move_towards(eye, 1.0) + aside * 2.0);
        let clear: f32 = points.iter().map(|&point| set.tracer.visibility_between(eye, point)).sum();
        (clear > 0.0).then_some((lamp, share * clear / 4.0 * lamp.strength.min(1.5)))
    });
    let spots = seen.take(MAX_SHOWN).flat_map(|(lamp, share)| {
        let (middle, [r, g, b]) = (Vec3::from(lamp.position).move_towards(eye, STAND_OFF), lamp.colour);
        SPOTS.map(|(radius, opacity)| {
            let [x, y, z, at] = [right * radius, -ahead, up * radius, middle].map(Into::into);
            instance(Affine3A::from_cols(x, y, z, at), Colour::rgb(r, g, b).alpha(opacity * share), 0)
        })
    });
    spot.draw(pass, spots);
}

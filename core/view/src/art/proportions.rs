//! How large the parts of a human's model are drawn, and where they and a weapon join.

use glam::{Vec3, vec3};

pub(crate) const BODY_SCALE: f32 = 9.4;
pub(crate) const BODY_ORIGIN: Vec3 = vec3(0.0, -1.0, 0.0);
pub(crate) const LIMB_SCALE: f32 = 9.0;
pub(crate) const LEGS_ORIGIN: Vec3 = vec3(0.0, -0.2, 0.0);
/// The height above the feet about which arms and weapons turn.
pub(crate) const SHOULDER: Vec3 = vec3(0.0, 16.0, 0.0);
/// The table of weapons gives lengths in this many parts of a world unit.
pub(crate) const TENTHS: f32 = 10.0;

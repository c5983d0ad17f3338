//! The measures that several rules go by, and whatever shows or checks a mission.

/// For telling people a distance.
pub const UNITS_PER_METRE: f32 = 10.0;
/// Quirk: the second of event points and of a mission's clock is a little short.
pub const TICKS_PER_SECOND: u32 = 33;
/// Anyone below this is dead.
pub(crate) const KILL_PLANE: f32 = -100.0;
/// The longest move in one tick, and how far round a human blocks are looked for.
pub(crate) const MAX_MOVE: f32 = 12.0;
pub(crate) const BODY_HEIGHT: f32 = 20.0;
/// The height of the hands above the feet.
pub const HAND_HEIGHT: f32 = 16.0;
/// How near to a weapon feet have to come, to take it.
pub const PICKUP_REACH: f32 = 3.8;
/// How far from a body a thing can be used, unless its trigger says otherwise.
pub const USE_REACH: f32 = 16.0;

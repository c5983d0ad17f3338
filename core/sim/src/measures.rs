//! The measures of a human that both its moves and the searches of the map go by.

/// Anyone below this is dead.
pub(crate) const KILL_PLANE: f32 = -100.0;
/// The longest move in one tick, and how far round a human blocks are looked for.
pub(crate) const LONGEST_MOVE: f32 = 12.0;
pub(crate) const BODY_HEIGHT: f32 = 20.0;

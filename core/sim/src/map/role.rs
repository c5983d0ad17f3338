//! What a block stops, and whether it moves.

bitflags::bitflags! {
    /// The things that a block can stop. One that is in no group stops all of them.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Layers: u8 {
        /// Humans, and whatever else has a body: grenades, dropped weapons, the camera.
        const PEOPLE = 1;
        /// Bullets, rockets and blasts.
        const BULLETS = 1 << 1;
        /// Sight.
        const SIGHT = 1 << 2;
    }
}

/// The part that a block plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Role {
    pub(super) layers: Layers,
    /// Whether it has ever been placed by its group.
    pub(crate) moves: bool,
    pub(crate) group: Option<u16>,
}

impl Role {
    pub(super) const PLAIN: Self = Self { layers: Layers::all(), moves: false, group: None };

    #[inline]
    pub(crate) fn stops(self, layers: Layers) -> bool {
        self.layers.intersects(layers)
    }
}

//! How large menus and the HUD are drawn.

use glam::{Vec2, vec2};

/// A window has room for this many units, unless that would make them too small to read.
const ROOMY: Vec2 = vec2(960.0, 720.0);
/// The points in the smallest unit that reads well: the least text, of 14 units, then has 12.
const LEGIBLE: f32 = 0.85;
/// Every page fits so many units along the window's shorter side and its longer one.
const CRAMPED: Vec2 = vec2(400.0, 720.0);

/// What the size and the layout of the interface depend on, besides the size of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interface {
    /// Pixels for each point of the display: about 3 on a phone.
    pub density: f32,
    /// The size that the player wants, as a share of the usual one.
    pub scale: f32,
    /// Whether thumbs are on the window, and need its lower corners.
    pub has_thumbs: bool,
}

impl Default for Interface {
    fn default() -> Self {
        Self { density: 1.0, scale: 1.0, has_thumbs: false }
    }
}

impl Interface {
    /// The pixels in one unit of a menu's layout, in a window of that size.
    pub fn unit(self, window: Vec2) -> f32 {
        let most = (vec2(window.min_element(), window.max_element()) / CRAMPED).min_element();
        (self.usual_unit(window, f32::MAX) * self.scale).min(most)
    }

    /// The pixels at the top of the window that a touch screen's row of buttons takes.
    pub(crate) fn buttons_height(self) -> f32 {
        if self.has_thumbs { 56.0 * self.density } else { 0.0 }
    }

    /// The unit at the usual scale. To be legible it grows beyond its share of the window, but not past `most`.
    pub(crate) fn usual_unit(self, window: Vec2, most: f32) -> f32 {
        (window / ROOMY).min_element().max((LEGIBLE * self.density).min(most))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_text_has_twelve_points_on_a_handheld_and_on_a_phone() {
        for (window, density) in
            [([640, 480], 1.0), ([1280, 800], 1.0), ([2532, 1170], 3.0), ([720, 1280], 2.0)]
        {
            let unit = Interface { density, ..Interface::default() }
                .unit(window.map(|side: u16| f32::from(side)).into());
            assert!((14.0 * unit / density).round() >= 12.0, "{window:?}: {unit}");
        }
    }

    #[test]
    fn no_scale_leaves_a_page_less_room_than_it_needs() {
        let window = vec2(1280.0, 720.0);
        let unit = |scale| Interface { scale, ..Interface::default() }.unit(window);
        assert_eq!([unit(0.75), unit(1.0), unit(1.5)], [0.75, 1.0, 1.5]);
        assert_eq!(unit(9.0), window.x / CRAMPED.y);
    }
}

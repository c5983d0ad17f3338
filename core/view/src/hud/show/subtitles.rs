//! A mission's messages, and logic's texts for the bottom of the window. They keep away from the crosshair.

use glam::{Vec2, vec2};

use super::{GAP, Sheet};
use crate::{Area, Canvas, Colour};

const MAX_WIDTH: f32 = 900.0;
const PADDING: Vec2 = vec2(20.0, 8.0);
/// They stay so far below the crosshair.
const CLEARANCE: f32 = 72.0;
/// A lane is used only if it has room for two lines of this width, so that most texts come in the same place.
const MIN_LANE: Vec2 = vec2(460.0, 76.0);

/// Where subtitles can go.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lanes {
    /// The parts of the window on whose lower edges they can stand, the best first.
    pub(super) low: [Option<Area>; 2],
    /// The part from whose upper edge they hang otherwise.
    pub(super) high: Area,
}

impl Lanes {
    /// The lane and the height at which they begin in it. `height` gives theirs for a lane's width.
    fn choose(&self, crosshair: f32, unit: f32, mut height: impl FnMut(f32) -> f32) -> (Area, f32) {
        let mut wide =
            self.low.into_iter().flatten().filter(|it| it.width >= (MIN_LANE.x * unit).min(self.high.width));
        let low = wide.find_map(|lane| {
            let (room, height) = (lane.bottom() - crosshair - CLEARANCE * unit, height(lane.width));
            (height.max(MIN_LANE.y * unit) <= room).then_some((lane, lane.bottom() - height))
        });
        low.unwrap_or((self.high, self.high.y))
    }
}

/// Draws texts one under another, each with its opacity, and gives the Y at which the first begins.
pub(super) fn draw<'a>(
    canvas: &mut Canvas,
    sheet: &Sheet,
    lanes: Lanes,
    texts: impl Iterator<Item = (&'a str, f32)> + Clone,
) -> f32 {
    let (unit, middle) = (sheet.unit, sheet.window.centre());
    let style = |width: f32| {
        sheet.style(22.0, Colour::TEXT).centre().wrap(width.min(MAX_WIDTH * unit) - 2.0 * PADDING.x * unit)
    };
    let size = |canvas: &mut Canvas, text, width| canvas.measure(text, &style(width)) + 2.0 * PADDING * unit;
    let (lane, top) = lanes.choose(middle.y, unit, |width| {
        texts.clone().map(|(text, _)| size(canvas, text, width).y + GAP * unit).sum::<f32>() - GAP * unit
    });
    let mut y = top;
    for (text, opacity) in texts {
        let (size, canvas) = (size(canvas, text, lane.width), &mut canvas.faded(opacity));
        let panel =
            Area::new((middle.x - size.x / 2.0).min(lane.right() - size.x).max(lane.x), y, size.x, size.y);
        sheet.panel(canvas, panel);
        canvas.text(vec2(panel.centre().x, y + PADDING.y * unit), text, &style(lane.width));
        y += size.y + GAP * unit;
    }
    top
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_take_the_first_lane_that_keeps_them_clear_of_the_crosshair() {
        let top = |gap: f32, floor: f32, height: f32| {
            let low = [Area::new(300.0, 0.0, gap, 696.0), Area::new(24.0, 0.0, 1232.0, floor)].map(Some);
            Lanes { low, high: Area::new(24.0, 24.0, 1000.0, 500.0) }.choose(360.0, 1.0, |_| height).1
        };
        assert_eq!(top(600.0, 530.0, 70.0), 626.0, "between the panels");
        assert_eq!(top(200.0, 530.0, 70.0), 460.0, "above them");
        assert_eq!(top(200.0, 530.0, 110.0), 24.0, "too long");
        assert_eq!(top(200.0, 480.0, 40.0), 24.0, "a small window");
    }
}

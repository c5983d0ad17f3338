//! Captions for sounds: a short list at the right, above the line of sight, each with an arrow towards its sound.

use glam::{Vec2, Vec3Swizzles, vec2};
use oxops_view::sound::Caption;
use oxops_view::{Area, Camera, Colour};

use crate::ui::{Page, SHADE};

const LINE: f32 = 32.0;
/// An arrow that points up, in units.
const ARROW: [Vec2; 4] = [vec2(0.0, -9.0), vec2(7.0, 8.0), vec2(0.0, 4.0), vec2(-7.0, 8.0)];

/// Stacks as many of the newest as fit, up from the lower right corner of `room`. That grows down to hold two.
pub(super) fn draw(page: &mut Page, room: Area, captions: &[Caption], camera: &Camera) {
    let unit = page.unit;
    let room = Area { height: room.height.max(2.0 * LINE * unit), ..room };
    let surplus = captions.len().saturating_sub(((room.height / (LINE * unit)) as usize).max(2));
    let style = page.style(17.0, Colour::WHITE).right().middle();
    // Typeset ahead, so that the first of a kind allocates nothing in the middle of a fight.
    for text in Caption::texts() {
        page.canvas.measure(page.ui.say(text), &style);
    }
    for (line, caption) in captions.iter().skip(surplus).enumerate() {
        let mut canvas = page.canvas.faded(caption.opacity());
        let text = page.ui.say(caption.text);
        let right = room.max() - vec2(16.0, (line as f32 + 0.5) * LINE) * unit;
        let size = vec2(canvas.measure(text, &style).x + 48.0 * unit, (LINE - 4.0) * unit);
        canvas.rounded(Area::around(right - vec2(size.x / 2.0, 0.0), size), 5.0 * unit, SHADE.alpha(0.75));
        canvas.text(right - vec2(36.0 * unit, 0.0), text, &style);

        let middle = right - vec2(18.0 * unit, 0.0);
        match caption.position.and_then(|position| (position - camera.position).xz().try_normalize()) {
            Some(way) => {
                let turn = Vec2::from_angle(way.x.atan2(way.y) - camera.yaw);
                let [tip, right, notch, left] = ARROW.map(|corner| middle + turn.rotate(corner) * unit);
                canvas.polygon(&[tip, right, notch], Colour::AMBER);
                canvas.polygon(&[tip, notch, left], Colour::AMBER);
            }
            None => canvas.disc(middle, 4.0 * unit, Colour::AMBER),
        }
    }
}

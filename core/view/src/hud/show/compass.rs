//! A strip of bearings at the top of the window, with the markers on it. North is +Z, as on the plan.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::math::{wrap, yaw_error};

use super::gauges::centred;
use super::markers::{MAX_MARKERS, draw_sign};
use super::{GAP, Sheet, last};
use crate::{Area, Camera, Canvas, Colour};

const SIZE: Vec2 = vec2(320.0, 26.0);
/// The degrees from its middle to either end, and from one notch to the next.
const SPAN: f32 = 75.0;
const NOTCH: usize = 15;
const POINTS: [Msg; 4] =
    [Msg("compass-north"), Msg("compass-east"), Msg("compass-south"), Msg("compass-west")];

/// Draws it at the top of `room`, and gives the Y from which that is free.
pub(super) fn draw(canvas: &mut Canvas, sheet: &Sheet, camera: &Camera, room: Area) -> f32 {
    let unit = sheet.unit;
    let width = (SIZE.x * unit).min(room.width);
    let area = Area::new(centred(sheet, room, width), room.y, width, SIZE.y * unit);
    // From -1 to 1 along the strip.
    let share = |aside: f32| aside.to_degrees() / SPAN;
    let pixel = |share: f32| area.centre() + Vec2::X * share * (width / 2.0 - 12.0 * unit);
    sheet.panel(&mut canvas.faded(0.75), area);
    for degrees in (0..360_usize).step_by(NOTCH) {
        let along = share(wrap((degrees as f32).to_radians() - camera.yaw));
        let (at, canvas) = (pixel(along), &mut canvas.faded((5.0 * (1.0 - along.abs())).clamp(0.0, 1.0)));
        if along.abs() >= 1.0 {
            continue;
        } else if degrees % 90 == 0 {
            let colour = if degrees == 0 { Colour::AMBER } else { Colour::TEXT };
            canvas.text(at, sheet.locale.say(POINTS[degrees / 90]), &sheet.label(colour).centre().middle());
        } else {
            let half = Vec2::Y * unit * if degrees % 45 == 0 { 5.0 } else { 2.5 };
            canvas.line(at - half, at + half, 1.5 * unit, Colour::TEXT.alpha(0.6));
        }
    }
    let tip = area.centre().with_y(area.y + 5.0 * unit);
    canvas.polygon(&[tip, tip + vec2(-4.0, -5.0) * unit, tip + vec2(4.0, -5.0) * unit], Colour::TEXT);
    for mark in last(sheet.marks().filter(|mark| !mark.is_minor), MAX_MARKERS) {
        let Some(offset) = sheet.world.anchor(mark.at).map(|point| point - camera.position) else { continue };
        // What the player carries has no bearing.
        if offset.with_y(0.0).length() > 4.0 {
            let at = pixel(share(yaw_error(camera.yaw, offset)).clamp(-1.0, 1.0));
            draw_sign(canvas, &mark, at.with_y(area.bottom() - 2.0 * unit), 5.0 * unit);
        }
    }
    area.bottom() + 1.5 * GAP * unit
}

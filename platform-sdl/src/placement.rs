//! Keeping a new window, with its title bar, on the desktop.

use oxops_port::graphics::Size;
use sdl2::VideoSubsystem;
use sdl2::rect::Rect;
use sdl2::video::{Window, WindowPos};

/// The size to open a window with, before its frame is known.
pub(crate) fn first_size(video: &VideoSubsystem, wanted: Size) -> Size {
    video.display_usable_bounds(0).map_or(wanted, |desktop| {
        let fitted = fit(wanted, desktop);
        Size::new(fitted.width(), fitted.height())
    })
}

/// Shrinks and moves a window if it, or its frame, reaches past the part of the desktop that is for windows.
pub(crate) fn keep_on_desktop(window: &mut Window, size: Size) -> Result<(), String> {
    let Ok(desktop) =
        window.display_index().and_then(|index| window.subsystem().display_usable_bounds(index))
    else {
        return Ok(());
    };
    // Wayland does not tell. Windows tells in pixels, which at most leaves a little room to spare.
    let room = inside_frame(desktop, window.border_size().unwrap_or_default());
    let (x, y) = window.position();
    if !room.contains_rect(Rect::new(x, y, size.width, size.height)) {
        let fitted = fit(size, room);
        if fitted.size() != (size.width, size.height) {
            window.set_size(fitted.width(), fitted.height()).map_err(|error| error.to_string())?;
        }
        window.set_position(WindowPos::Positioned(fitted.x()), WindowPos::Positioned(fitted.y()));
    }
    Ok(())
}

fn inside_frame(desktop: Rect, (top, left, bottom, right): (u16, u16, u16, u16)) -> Rect {
    Rect::new(
        desktop.x() + i32::from(left),
        desktop.y() + i32::from(top),
        desktop.width().saturating_sub(u32::from(left) + u32::from(right)),
        desktop.height().saturating_sub(u32::from(top) + u32::from(bottom)),
    )
}

/// The middle of `room`, in the shape of `wanted` and no larger.
fn fit(wanted: Size, room: Rect) -> Rect {
    let [width, height] = [wanted.width, wanted.height].map(f64::from);
    let scale = (f64::from(room.width()) / width).min(f64::from(room.height()) / height).min(1.0);
    Rect::from_center(room.center(), (width * scale).round() as u32, (height * scale).round() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_window_fits_a_1080p_desktop_at_every_scale() {
        for percent in [100, 125, 150, 175, 200, 300] {
            // Windows 11: a task bar of 48 points, and a frame of 31 above and 8 around.
            let desktop = Rect::new(0, 0, 192_000 / percent, 108_000 / percent - 48);
            let window = fit(Size::new(1280, 720), inside_frame(desktop, (31, 8, 8, 8)));
            let framed =
                Rect::new(window.x() - 8, window.y() - 31, window.width() + 16, window.height() + 39);
            assert!(desktop.contains_rect(framed), "{percent}%: {framed:?}");
            assert!((window.height() * 16 / 9).abs_diff(window.width()) <= 1, "{percent}%: {window:?}");
            assert_eq!(window.width() == 1280, percent <= 125);
        }
    }
}

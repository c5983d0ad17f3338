//! SDL's events in the words of the port.

use oxops_port::window::{Event, MouseButton, Touch, TouchPhase};
use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::mouse::MouseButton as SdlButton;
use sdl2::sys;

use crate::keyboard::Keyboard;

/// What the meaning of an event depends on.
#[derive(Clone, Copy)]
pub(crate) struct Receiver {
    pub(crate) window_id: u32,
    pub(crate) mouse_captured: bool,
    /// Pixels for each of the points in which SDL gives positions.
    pub(crate) scale: f32,
    /// The window's pixels across and down.
    pub(crate) size: [f32; 2],
    pub(crate) mouse_is_finger: bool,
}

/// `None` for an event that the game has no use for, or that was meant for a window since closed.
pub(crate) fn translate(event: SdlEvent, receiver: Receiver, keyboard: &mut Keyboard) -> Option<Event> {
    // Id 0 is that of input which came while no window had the focus.
    if event.get_window_id().is_some_and(|id| id != 0 && id != receiver.window_id) {
        return None;
    }
    let touch = |device: i64, finger: i64, phase, [x, y]: [f32; 2]| {
        let (finger, position) =
            (finger as u64 ^ (device as u64).rotate_left(32), [x * receiver.size[0], y * receiver.size[1]]);
        is_screen(device).then_some(Event::Touch(Touch { finger, phase, position }))
    };
    Some(match event {
        SdlEvent::FingerDown { touch_id, finger_id, x, y, .. } => {
            touch(touch_id, finger_id, TouchPhase::Started, [x, y])?
        }
        SdlEvent::FingerMotion { touch_id, finger_id, x, y, .. } => {
            touch(touch_id, finger_id, TouchPhase::Moved, [x, y])?
        }
        SdlEvent::FingerUp { touch_id, finger_id, x, y, .. } => {
            touch(touch_id, finger_id, TouchPhase::Ended, [x, y])?
        }
        _ if receiver.mouse_is_finger && event.is_mouse() => return None,
        SdlEvent::Quit { .. } => Event::CloseRequested,
        SdlEvent::AppWillEnterBackground { .. } => Event::Suspend,
        SdlEvent::AppDidEnterForeground { .. } => Event::Resume,
        SdlEvent::Window { win_event: WindowEvent::FocusGained, .. } => Event::Focus(true),
        SdlEvent::Window { win_event: WindowEvent::FocusLost, .. } => Event::Focus(false),
        SdlEvent::KeyDown { scancode, keycode, repeat, .. } => keyboard.press(scancode?, keycode, repeat)?,
        SdlEvent::KeyUp { scancode, .. } => keyboard.release(scancode?)?,
        SdlEvent::MouseMotion { xrel, yrel, .. } if receiver.mouse_captured => {
            Event::MouseMoved([xrel as f32, yrel as f32])
        }
        SdlEvent::MouseMotion { x, y, .. } => {
            Event::PointerMoved([x, y].map(|points| points as f32 * receiver.scale))
        }
        SdlEvent::MouseButtonDown { mouse_btn, .. } => {
            Event::MouseButton { button: button(mouse_btn)?, down: true }
        }
        SdlEvent::MouseButtonUp { mouse_btn, .. } => {
            Event::MouseButton { button: button(mouse_btn)?, down: false }
        }
        SdlEvent::MouseWheel { precise_y, .. } if precise_y != 0.0 => Event::Wheel(precise_y),
        _ => return None,
    })
}

/// Whether a touch device lies over the picture. A laptop's touchpad also reports its fingers.
fn is_screen(device: i64) -> bool {
    use sys::SDL_TouchDeviceType::{SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE, SDL_TOUCH_DEVICE_INDIRECT_RELATIVE};
    // SAFETY: SDL only looks the number up, and has an answer for one that it does not know.
    let kind = unsafe { sys::SDL_GetTouchDeviceType(device) };
    !matches!(kind, SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE | SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
}

fn button(button: SdlButton) -> Option<MouseButton> {
    match button {
        SdlButton::Left => Some(MouseButton::Left),
        SdlButton::Right => Some(MouseButton::Right),
        SdlButton::Middle => Some(MouseButton::Middle),
        SdlButton::X1 => Some(MouseButton::Back),
        SdlButton::X2 => Some(MouseButton::Forward),
        SdlButton::Unknown => None,
    }
}

#[cfg(test)]
mod tests {
    use sdl2::mouse::MouseState;

    use super::*;

    const DENSE: Receiver = Receiver {
        window_id: 2,
        mouse_captured: false,
        scale: 2.0,
        size: [1600.0, 900.0],
        mouse_is_finger: false,
    };

    fn translate(event: SdlEvent, receiver: Receiver) -> Option<Event> {
        super::translate(event, receiver, &mut Keyboard::default())
    }

    fn motion(window_id: u32) -> SdlEvent {
        let mousestate = MouseState::from_sdl_state(0);
        SdlEvent::MouseMotion {
            timestamp: 0,
            window_id,
            which: 0,
            mousestate,
            x: 10,
            y: 20,
            xrel: 3,
            yrel: -4,
        }
    }

    #[test]
    fn the_pointer_is_scaled_to_pixels_and_the_captured_mouse_is_not() {
        assert_eq!(translate(motion(2), DENSE), Some(Event::PointerMoved([20.0, 40.0])));
        let captured = Receiver { mouse_captured: true, ..DENSE };
        assert_eq!(translate(motion(2), captured), Some(Event::MouseMoved([3.0, -4.0])));
    }

    #[test]
    fn events_of_a_closed_window_are_dropped_and_those_of_no_window_kept() {
        assert_eq!(translate(motion(1), DENSE), None);
        assert!(translate(motion(0), DENSE).is_some());
    }
}

//! The keyboard and the mouse, and the window on its desktop.

use std::process::Command;

use oxops_platform_sdl::{SdlWindow, WindowOptions};
use oxops_port::graphics::Size;
use oxops_port::window::{Event, Key, MouseButton, Window};

use crate::support::child::{self, Screen, tool};
use crate::support::{Running, eventually, figure, signal};

const OPTIONS: WindowOptions = WindowOptions { title: "input", size: Size::new(400, 300), fullscreen: false };

/// Runs `xdotool`, and waits for the window to report `expected`.
#[track_caller]
fn causes(window: &mut SdlWindow, action: &str, expected: Event) {
    while window.poll_event().is_some() {}
    tool(&format!("xdotool {action}"));
    reports(window, expected);
}

#[track_caller]
fn reports(window: &mut SdlWindow, expected: Event) {
    let mut saw_it = || std::iter::from_fn(|| window.poll_event()).any(|event| event == expected);
    eventually(&format!("{expected:?}"), &mut saw_it);
}

#[test]
fn keys_text_and_the_mouse_arrive() {
    child::run_silently(Screen::Xvfb, || {
        let (mut window, _surface) = SdlWindow::for_pixels(&OPTIONS).unwrap();
        let window = &mut window;
        causes(
            window,
            "search --name ^input$ mousemove --window %1 30 40",
            Event::PointerMoved([30.0, 40.0]),
        );
        causes(window, "keydown w", Event::Key { key: Key::W, down: true, repeat: false });
        causes(window, "keyup w", Event::Key { key: Key::W, down: false, repeat: false });
        causes(window, "click 4", Event::Wheel(1.0));
        causes(window, "click 3", Event::MouseButton { button: MouseButton::Right, down: true });
        window.set_text_input(true);
        causes(window, "type Q", Event::Text("Q".into()));
        window.set_clipboard("地図");
        assert_eq!(window.clipboard().as_deref(), Some("地図"));

        // A captured mouse goes on for further than the screen is wide.
        window.set_mouse_captured(true);
        for _ in 0..5 {
            causes(window, "mousemove_relative -- 300 -7", Event::MouseMoved([300.0, -7.0]));
        }
    });
}

#[test]
fn the_desktop_can_take_the_focus_and_ask_the_window_to_close() {
    child::run_silently(Screen::Xvfb, || {
        let (mut window, _surface) = SdlWindow::for_pixels(&OPTIONS).unwrap();
        let window = &mut window;
        reports(window, Event::Focus(true));
        // The first of all windows is the desktop itself.
        causes(window, "search --maxdepth 0 --name ^ windowfocus", Event::Focus(false));
        causes(window, "search --name ^input$ windowfocus", Event::Focus(true));
        assert!(signal(std::process::id(), "TERM"));
        reports(window, Event::CloseRequested);
    });
}

#[test]
fn a_fullscreen_window_fills_the_desktop() {
    child::run_silently(Screen::Xvfb, || {
        let (mut window, _surface) =
            SdlWindow::for_pixels(&WindowOptions { fullscreen: true, ..OPTIONS }).unwrap();
        while window.poll_event().is_some() {}
        let Size { width, height } = window.size();
        assert_eq!(format!("{width} {height}\n").as_bytes(), tool("xdotool getdisplaygeometry"));
    });
}

#[test]
fn a_window_that_is_too_large_fits_the_desktop_with_its_frame_and_keeps_its_shape() {
    child::run_silently(Screen::Xvfb, || {
        let mut manager =
            Running::start(Command::new("openbox").args(["--startup", "sh -c 'echo ready >&2'"]));
        manager.wait_for("ready");
        let (mut window, _surface) =
            SdlWindow::for_pixels(&WindowOptions { size: Size::new(1600, 1200), ..OPTIONS }).unwrap();
        eventually("a window between the title bar and the bottom of 1280 by 800", || {
            while window.poll_event().is_some() {}
            let report = String::from_utf8(tool("xwininfo -name input")).unwrap().replace(':', "=");
            let report = report.split_whitespace().collect::<Vec<_>>().join(" ").replace("= ", "=");
            let [top, width, height] = ["Y", "Width", "Height"].map(|name| figure(&report, name).unwrap());
            top > 10.0
                && (780.0..=800.0).contains(&(top + height))
                && (width - height * 4.0 / 3.0).abs() < 2.0
        });
    });
}

#[test]
fn without_a_display_no_window_opens() {
    child::run_silently(Screen::None, || {
        let refusal = SdlWindow::for_gl(&OPTIONS, false).err().unwrap();
        assert!(refusal.to_string().contains("no display"), "{refusal}");
    });
}

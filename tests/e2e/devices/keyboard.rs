//! Keyboards of other countries, and other programs' clipboards. Keys are pressed by their places, as X numbers them.

use std::process::Command;

use oxops_platform_sdl::{SdlWindow, WindowOptions};
use oxops_port::graphics::Size;
use oxops_port::window::{Event, Key, Layout, Window};

use crate::support::child::{self, Screen, tool};
use crate::support::duel::{play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Running, User, eventually};

const OPTIONS: WindowOptions = WindowOptions { title: "keys", size: Size::new(400, 300), fullscreen: false };

fn display_with(layout: &str) -> Display {
    let display = Display::start();
    assert!(display.host(Command::new("setxkbmap").args(layout.split(' '))).status().unwrap().success());
    display
}

/// The command that edits a mission with something in it.
pub(super) fn editor(user: &User, display: &Display) -> Command {
    write_duel(user, [0.0, 300.0], "");
    user.write(
        user.config_file(),
        "log.level = 'debug'\naudio.backend = 'null'\n\
         [graphics]\nrenderer = 'gl'\nwidth = 880\nheight = 500\nrender_scale = 0.25\nframe_cap = 10",
    );
    let mut command = user.command(["edit", "game/addon/duel.mif"]);
    display.host(&mut command);
    command
}

pub(super) fn open_console(display: &Display, game: &mut Running) {
    game.wait_for("player tick=");
    display.point_at([160, 120]);
    display.xdotool("key F11");
    game.wait_for("input mode: Some(Text)");
}

#[test]
fn the_editors_shortcuts_go_by_letter() {
    // The places of A, of the key that mirrors or turns, and of Z and Y.
    for (layout, [a, edit, z, y], name) in [
        ("fr", [24, 47, 25, 29], "editor-mirror-x"),
        ("de", [38, 58, 29, 52], "editor-mirror-x"),
        ("ru", [38, 58, 52, 29], "editor-mirror-x"),
        // Its R is on the key that flies back, so the turn stays where a US keyboard has it.
        ("us -variant colemak", [38, 27, 52, 32], "editor-quarter-turn"),
    ] {
        let (user, display) = (User::new(), display_with(layout));
        let mut game = Running::start(&mut editor(&user, &display));
        game.wait_for("top view:");
        display.point_at([400, 100]);
        let window = display.window();
        display.xdotool(&format!("key 37+{a} {edit}"));
        game.wait_for(&format!("edited: {name}"));
        for (keys, has_changes) in
            [("50".into(), true), (format!("37+{z}"), false), (format!("37+{y}"), true)]
        {
            display.xdotool(&format!("key {keys}"));
            eventually(layout, || {
                display.xdotool(&format!("getwindowname {window}")).contains('*') == has_changes
            });
        }
    }
}

#[test]
fn movement_goes_by_place_and_a_swapped_escape_pauses() {
    let (user, display) = (User::new(), display_with("fr -option caps:swapescape"));
    write_duel(&user, [0.0, 300.0], &unarmed_enemy());
    let mut game =
        Running::start(&mut play_duel(&user, &display, &["audio.backend=null", "graphics.frame_cap=20"]));
    game.wait_for("player tick=");
    display.point_at([160, 120]);
    display.xdotool("keydown 25");
    game.wait_for_figure("z", |z| z > 2.0);
    display.xdotool("keyup 25 key 66");
    game.wait_for("input mode: Some(Pointer)");
}

#[test]
fn keys_arrive_as_what_the_layout_makes_them() {
    child::run_silently(Screen::Xvfb, || {
        use Key::*;
        for (layout, places, keys) in [
            ("jp", "102 100 101 97 132 66", &[Muhenkan, Henkan, Kana, Ro, Yen, CapsLock][..]),
            ("kr", "130 131", &[Hangul, Hanja]),
            ("us -option caps:swapescape", "66", &[Escape]),
            ("us -option ctrl:swapcaps", "66 37", &[LeftCtrl, CapsLock]),
            ("us -variant colemak", "66 39", &[Backspace, S]),
            ("de", "108 29 105", &[RightAlt, Y, RightCtrl]),
        ] {
            assert!(Command::new("setxkbmap").args(["-option", ""]).status().unwrap().success());
            tool(&format!("setxkbmap {layout}"));
            let (mut window, _surface) = SdlWindow::for_pixels(&OPTIONS).unwrap();
            eventually("the focus", || window.poll_event() == Some(Event::Focus(true)));
            tool(&format!("xdotool key {places}"));
            let mut released = Vec::new();
            eventually(layout, || {
                if let Some(Event::Key { key, down: false, .. }) = window.poll_event() {
                    released.push(key);
                }
                released.len() == keys.len()
            });
            assert_eq!(released, keys, "{layout}");
        }
    });
}

#[test]
fn the_window_knows_the_layout_as_it_changes() {
    child::run_silently(Screen::Xvfb, || {
        let (mut window, _surface) = SdlWindow::for_pixels(&OPTIONS).unwrap();
        for (layout, labels) in [("fr", "ZQWMÙ"), ("de", "WAYÖÄ"), ("jp", "WAZ;:"), ("ru", "WAZ;'")] {
            tool(&format!("setxkbmap {layout}"));
            tool("xdotool key 50");
            eventually(labels, || {
                while window.poll_event().is_some() {}
                let places = [Key::W, Key::A, Key::Z, Key::Semicolon, Key::Apostrophe];
                places.into_iter().filter_map(|place| Layout::of(&window).label(place)).eq(labels.chars())
            });
        }
    });
}

#[test]
fn text_that_is_not_utf8_can_be_pasted() {
    let (user, display) = (User::new(), display_with("us -variant dvorak"));
    user.write("copied", b"caf\xE9 noir");
    let mut xclip = user.shell("exec xclip -quiet -selection clipboard copied");
    let mut owner = Running::start(display.host(&mut xclip));
    owner.wait_for("Waiting for");
    write_duel(&user, [0.0, 300.0], &unarmed_enemy());
    let mut game =
        Running::start(&mut play_duel(&user, &display, &["audio.backend=null", "graphics.frame_cap=20"]));
    open_console(&display, &mut game);
    // Ctrl+V, all within a frame.
    display.xdotool("key --delay 0 37+60 36");
    game.wait_for("console: > caf\u{FFFD} noir");
    game.terminate();
}

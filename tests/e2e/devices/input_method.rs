//! Typing through IBus, with an engine made for the test.

use std::process::Command;

use super::keyboard::{editor, open_console};
use crate::support::duel::{play_duel, unarmed_enemy, write_duel};
use crate::support::{Display, Running, User, eventually, figure, project};

/// Longer than one of SDL's events holds.
const SENTENCE: &str = "今日はとても良い天気なので散歩に行きます";
/// A session bus that starts nothing.
const BUS: &str = "<busconfig><listen>unix:path=bus</listen><policy context='default'><allow own='*'/>\
                   <allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>";

struct InputMethod {
    engine: Running,
    _daemons: [Running; 2],
}

impl InputMethod {
    fn start(user: &User) -> Self {
        let build = "cc \"$SOURCE\" -o engine $(pkg-config --cflags --libs ibus-1.0)";
        let source = project("tests/e2e/support/input_method.c");
        assert!(user.shell(build).env("SOURCE", source).status().unwrap().success());
        user.write("bus.conf", BUS);
        let address = format!("unix:path={}", user.path("ibus").display());
        user.write("ibus-address", format!("IBUS_ADDRESS={address}\n"));
        let start = |line: &str| {
            let mut command = user.shell(&format!("exec {line}"));
            Running::start(Self::serve(user, &mut command).env("IBUS_ADDRESS", &address))
        };
        let daemons = [
            ("dbus-daemon --config-file=bus.conf", "bus"),
            ("ibus-daemon --single --config=disable --cache=none --address=$IBUS_ADDRESS", "ibus"),
        ];
        let daemons = daemons.map(|(line, socket)| {
            let daemon = start(line);
            eventually(socket, || user.path(socket).exists());
            daemon
        });
        let mut engine = start(&format!("./engine {SENTENCE}"));
        engine.wait_for("ready");
        Self { engine, _daemons: daemons }
    }

    /// SDL takes IBus's variable for the name of a file that holds the address.
    fn serve<'a>(user: &User, command: &'a mut Command) -> &'a mut Command {
        command
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", user.path("bus").display()))
            .env("IBUS_ADDRESS", user.path("ibus-address"))
            .env("XMODIFIERS", "@im=ibus")
    }

    /// Waits until the candidates have a place that passes the test, and gives its left and top.
    fn wait_for_cursor(&mut self, passes: impl Fn(f32) -> bool) -> [f32; 2] {
        let line = self.engine.wait_until("the cursor", |line| {
            figure(line, "height") > Some(1.0) && figure(line, "x").is_some_and(&passes)
        });
        ["x", "y"].map(|name| figure(&line, name).unwrap())
    }

    /// Composes the sentence, and commits it.
    fn write(&mut self, display: &Display) {
        let [before, y] = self.wait_for_cursor(|_| true);
        let geometry =
            display.xdotool(&format!("getwindowgeometry --shell {}", display.window())).replace('\n', " ");
        let [top, height] = ["Y", "HEIGHT"].map(|name| figure(&geometry, name).unwrap());
        assert!((top + height / 4.0..top + height * 0.75).contains(&y), "{y} in {geometry}");
        display.xdotool("key a");
        // Only a field that draws the composition can know where in it the candidates belong.
        self.wait_for_cursor(|x| x != before);
        display.xdotool("key Return");
        self.engine.wait_for("committed");
    }
}

#[test]
fn the_console_shows_a_composition_and_takes_a_long_commit() {
    let (user, display) = (User::new(), Display::start());
    let mut method = InputMethod::start(&user);
    write_duel(&user, [0.0, 300.0], &unarmed_enemy());
    let mut command = play_duel(&user, &display, &["audio.backend=null", "graphics.frame_cap=20"]);
    let mut game = Running::start(InputMethod::serve(&user, &mut command));
    open_console(&display, &mut game);
    method.write(&display);
    game.wait_until("the line", |line| {
        display.xdotool("key Return");
        line.ends_with(&format!("console: > {SENTENCE}"))
    });
}

#[test]
fn the_editor_shows_a_composition_and_takes_a_long_commit() {
    let (user, display) = (User::new(), Display::start());
    let mut method = InputMethod::start(&user);
    let mut game = Running::start(InputMethod::serve(&user, &mut editor(&user, &display)));
    game.wait_for("top view:");
    display.point_at([400, 100]);
    display.xdotool("key ctrl+shift+s");
    game.wait_for("input mode: Some(Text)");
    method.write(&display);
    eventually("the saved mission", || {
        display.xdotool("key Return sleep 0.2");
        user.data(&format!("addon/{SENTENCE}.mif")).exists()
    });
}

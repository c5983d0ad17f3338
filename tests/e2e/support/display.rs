//! A private X server, and a hand on its keyboard and mouse.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::{project, signal};

/// An Xvfb that lasts as long as this value.
pub(crate) struct Display {
    server: Child,
    name: String,
}

impl Display {
    pub(crate) fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        // It picks a free number, and prints it once it is ready.
        let mut number = String::new();
        BufReader::new(server.stdout.take().expect("a pipe")).read_line(&mut number).expect("Xvfb answers");
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { server, name: format!(":{}", number.trim()) }
    }

    /// Makes a command open its windows here.
    pub(crate) fn host<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("DISPLAY", &self.name).env("SDL_VIDEODRIVER", "x11")
    }

    /// Runs `xdotool` with these words, and gives what it printed.
    #[track_caller]
    pub(crate) fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("xdotool");
        let output =
            self.host(&mut command).args(words.split_whitespace()).output().expect("xdotool is installed");
        assert!(output.status.success(), "xdotool {words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// Puts the pointer at a pixel of the game's window. With no window manager, that also gives it the keys.
    #[track_caller]
    pub(crate) fn point_at(&self, [x, y]: [u32; 2]) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.window()));
    }

    /// The id of the game's window, which must be open.
    #[track_caller]
    pub(crate) fn window(&self) -> String {
        self.xdotool("search --name oxops")
    }

    /// Does what a window manager does when the close button of the game's window is pressed.
    #[track_caller]
    pub(crate) fn close_window(&self) {
        self.send("close_window", &[]);
    }

    /// Does what a file manager does when a file is let go of over the game's window.
    #[track_caller]
    pub(crate) fn drop_file(&self, path: &Path) {
        self.send("drop_file", &[&format!("file://{}", path.display())]);
    }

    /// Builds one of the C programs beside this file, and runs it on the game's window.
    #[track_caller]
    fn send(&self, name: &str, arguments: &[&str]) {
        let folder = tempfile::tempdir().expect("a temporary folder");
        let (source, program) = (project(format!("tests/e2e/support/{name}.c")), folder.path().join(name));
        let built = Command::new("cc").arg(source).arg("-o").arg(&program).arg("-lX11").status();
        assert!(built.expect("cc is installed").success());
        let status = self.host(Command::new(program).arg(self.window()).args(arguments)).status();
        assert!(status.expect("it runs").success());
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked rather than killed, it removes its socket.
        signal(self.server.id(), "TERM");
        let _ = self.server.wait();
    }
}

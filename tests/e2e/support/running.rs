//! A program that is still running, followed through its log so that tests wait for facts, not for time.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Instant;

use super::{PATIENCE, signal};

/// The number that a line of the log gives as `name=NUMBER`.
pub(crate) fn figure(line: &str, name: &str) -> Option<f32> {
    line.split(' ').find_map(|word| word.strip_prefix(name)?.strip_prefix('='))?.parse().ok()
}

/// A child process, killed when this is dropped.
pub(crate) struct Running {
    pub(crate) child: Child,
    lines: Receiver<String>,
    /// Every line of its standard error that has been read so far.
    pub(crate) log: Vec<String>,
}

impl Running {
    pub(crate) fn start(command: &mut Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().expect("the program starts");
        let stderr = BufReader::new(child.stderr.take().expect("a pipe"));
        let (sender, lines) = channel();
        std::thread::spawn(move || {
            stderr.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines, log: Vec::new() }
    }

    /// Reads on to the next line that holds `text`, and gives it.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        self.wait_until(text, |line| line.contains(text))
    }

    /// Reads on to the next line whose figure of that name passes the test, and gives it.
    #[track_caller]
    pub(crate) fn wait_for_figure(&mut self, name: &str, passes: impl Fn(f32) -> bool) -> String {
        self.wait_until(name, |line| figure(line, name).is_some_and(&passes))
    }

    /// Reads on until a frame shows a text, and gives its middle pixel. The program needs `OXOPS_LOG_LABELS`.
    #[track_caller]
    pub(crate) fn wait_for_label(&mut self, text: &str) -> [u32; 2] {
        let line = self.wait_until(text, |line| line.split_once(" text=").is_some_and(|(_, it)| it == text));
        ["x", "y"].map(|name| figure(&line, name).expect("a label has a place") as u32)
    }

    /// Reads on until a server listens, and gives its address.
    #[track_caller]
    pub(crate) fn wait_for_address(&mut self) -> String {
        let line = self.wait_for("listening on");
        assert!(line.contains("only this computer"), "{line}");
        line.split(' ').find(|word| word.starts_with("127.0.0.1:")).expect("an address").to_owned()
    }

    /// Reads on to the next line that passes the test, and gives it.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, passes: impl FnMut(&str) -> bool) -> String {
        let Some(line) = self.find(what, passes) else {
            panic!("it ended without {what:?}:\n{}", self.tail());
        };
        line
    }

    /// The same, but gives `None` if the program ends first.
    #[track_caller]
    pub(crate) fn find(&mut self, what: &str, mut passes: impl FnMut(&str) -> bool) -> Option<String> {
        let deadline = Instant::now() + PATIENCE;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.lines.recv_timeout(left) {
                Ok(line) => {
                    self.log.push(line.clone());
                    if passes(&line) {
                        return Some(line);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        panic!("never saw {what:?}; the log ends:\n{}", self.tail());
    }

    /// Reads all that has been logged by now, and gives it. A test that steers by the log does this first,
    /// or on a busy machine it would steer by old news.
    pub(crate) fn catch_up(&mut self) -> &[String] {
        let known = self.log.len();
        self.log.extend(self.lines.try_iter());
        &self.log[known..]
    }

    /// Waits for it to end by itself, and asserts that it succeeded and logged no error.
    #[track_caller]
    pub(crate) fn ends_cleanly(&mut self) {
        self.find("its end", |_| false);
        let status = self.child.wait().expect("the child can be waited for");
        let error = self.log.iter().find(|line| line.starts_with("error:"));
        assert!(status.success() && error.is_none(), "{status}, {error:?}:\n{}", self.tail());
    }

    /// Sends it a signal, named as `kill` names them.
    #[track_caller]
    pub(crate) fn signal(&self, name: &str) {
        assert!(signal(self.child.id(), name), "cannot send SIG{name}");
    }

    /// Asks it to stop, as a service manager would, and asserts that it ends cleanly.
    #[track_caller]
    pub(crate) fn terminate(&mut self) {
        self.signal("TERM");
        self.ends_cleanly();
    }

    fn tail(&self) -> String {
        self.log[self.log.len().saturating_sub(30)..].join("\n")
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

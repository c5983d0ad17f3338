//! A program that is still running, followed through its log so that tests wait for facts, not for time.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Only a hang takes this long, however busy the machine is.
const PATIENCE: Duration = Duration::from_secs(120);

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

    /// Reads on to the next line that passes the test, and gives it.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, mut passes: impl FnMut(&str) -> bool) -> String {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let Ok(line) = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) else {
                panic!("never saw {what:?}; the log ends:\n{}", self.tail());
            };
            self.log.push(line.clone());
            if passes(&line) {
                return line;
            }
            assert!(Instant::now() < deadline, "never saw {what:?}; the log ends:\n{}", self.tail());
        }
    }

    /// Waits for it to end by itself, and asserts that it succeeded and logged no error.
    #[track_caller]
    pub(crate) fn ends_cleanly(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match self.lines.recv_timeout(PATIENCE) {
                Ok(line) => self.log.push(line),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => {
                    let status = self.child.wait().expect("the child can be waited for");
                    let error = self.log.iter().find(|line| line.starts_with("error:"));
                    return assert!(
                        status.success() && error.is_none(),
                        "{status}, {error:?}:\n{}",
                        self.tail()
                    );
                }
            }
        }
        panic!("it did not end; the log ends:\n{}", self.tail());
    }

    /// Asks it to stop, as a service manager would, and asserts that it ends cleanly.
    #[track_caller]
    pub(crate) fn terminate(&mut self) {
        Command::new("kill").arg(self.child.id().to_string()).status().expect("kill runs");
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

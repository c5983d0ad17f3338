//! Running a test in a process of its own. SDL serves one thread of a process, and reads its display
//! from the environment.

use std::fmt::Debug;
use std::process::Command;

use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::util::SubscriberInitExt;

use super::{Display, Finished, User};

const IN_CHILD: &str = "OXOPS_TEST_CHILD";

/// Makes Mesa a driver whose OpenGL is too old, and whose OpenGL ES is the oldest that will do.
pub(crate) const ONLY_GLES: [(&str, &str); 2] =
    [("MESA_GL_VERSION_OVERRIDE", "3.1"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")];

/// Where the child's windows go.
pub(crate) enum Screen {
    None,
    Xvfb,
}

/// Runs the calling test again in a child, which runs `body`, and asserts that it logs nothing.
pub(crate) fn run_silently(screen: Screen, body: impl FnOnce()) {
    run_silently_with(&[], screen, body);
}

/// Likewise, with more variables in the child's environment.
pub(crate) fn run_silently_with(variables: &[(&str, &str)], screen: Screen, body: impl FnOnce()) {
    if let Some(log) = run_with(variables, screen, body) {
        assert!(!log.contains("logged:"), "{log}");
    }
}

/// The same, but gives what the child printed. In the child it gives `None`.
pub(crate) fn run(screen: Screen, body: impl FnOnce()) -> Option<String> {
    run_with(&[], screen, body)
}

fn run_with(variables: &[(&str, &str)], screen: Screen, body: impl FnOnce()) -> Option<String> {
    if std::env::var_os(IN_CHILD).is_some() {
        tracing_subscriber::registry().with(Complaints).init();
        body();
        return None;
    }
    let (user, test) = (User::new(), std::thread::current());
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", test.name().unwrap(), "--nocapture"]).env(IN_CHILD, "1");
    user.confine(&mut command);
    command.envs(variables.iter().copied());
    let display = matches!(screen, Screen::Xvfb).then(Display::start);
    if let Some(display) = &display {
        display.host(&mut command);
    }
    let Finished { status, stdout, stderr } = command.output().unwrap().into();
    assert!(status == Some(0) && stdout.contains("1 passed"), "{status:?}\n{stdout}\n{stderr}");
    Some(stderr)
}

struct Complaints;

impl<S: Subscriber> Layer<S> for Complaints {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if *event.metadata().level() <= Level::WARN {
            event.record(&mut |_: &Field, value: &dyn Debug| eprintln!("logged: {value:?}"));
        }
    }
}

/// Runs a program, which inherits the child's display, and gives what it printed.
pub(crate) fn tool(words: &str) -> Vec<u8> {
    let mut words = words.split_whitespace();
    let output = Command::new(words.next().unwrap()).args(words).output().expect("the tool is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

//! Running shell examples, a line at a time.
//!
//! A line runs as it is written, but for two things: every address becomes a free port on the loopback
//! address, and long runs are cut short. Whatever stays open is seen to come up, and then stopped.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use super::home;
use crate::support::{Display, Running, User, cargo, project};

const LOOPBACK: &str = "127.0.0.1:0";
const MAX_TICKS: &str = "10";
/// The password is the one that the examples give.
const SETTINGS: &str = "log.level = 'info'\naudio.backend = 'null'\n\
    graphics = { renderer = 'gl', fullscreen = false, width = 320, height = 240, frame_cap = 10 }\n\
    server = { listen = '127.0.0.1:0', password = 'hunter2' }\nonline.password = 'hunter2'";

/// A reader at their prompt.
pub(super) struct Shell<'a> {
    pub(super) user: User,
    display: &'a Display,
}

impl<'a> Shell<'a> {
    pub(super) fn new(display: &'a Display) -> Self {
        let user = home::furnished();
        user.write(user.config_file(), SETTINGS);
        Self { user, display }
    }

    pub(super) fn run(&self, script: &str) {
        for line in script.replace("\\\n", " ").lines().filter(|line| !line.trim().is_empty()) {
            println!("$ {line}");
            self.run_line(line);
        }
    }

    fn run_line(&self, line: &str) {
        let line = line.replace("./dev run", "oxops");
        let mut words: Vec<_> = line.split_whitespace().take_while(|word| *word != "#").collect();
        if let Some(program) = words.first_mut().filter(|word| word.ends_with("/oxops")) {
            *program = "oxops";
        }
        match words.iter().find(|word| !word.contains('=')).copied() {
            Some("oxops" | "printf" | "mkdir" | "cp" | "cc") => self.execute(words),
            // These build or install things, or would run the tests again.
            Some("cargo") => names_our_targets(&words),
            Some("./dev") => is_a_command_of_dev(words[1]),
            None | Some("sudo" | "git" | "tar" | "cd" | "rustup") => {
                assert!(Command::new("sh").args(["-nc", &line]).status().unwrap().success());
            }
            Some(other) => panic!("the tests do not know whether to run `{other}`"),
        }
    }

    fn execute(&self, mut words: Vec<&str>) {
        adapt(&mut words);
        replace_after(&mut words, "--listen", LOOPBACK);
        assert!(!words.iter().any(|word| word.contains("listen=")), "write `--listen ADDR`");
        if words.contains(&"replay") {
            self.user.run(["sim", "raid.mif", "--ticks", MAX_TICKS, "--record", "raid.oxr"]).succeeds();
        }
        if words.contains(&"join") || words.contains(&"bots") {
            self.connect(words);
        } else if words.contains(&"graphics.platform=terminal") {
            self.play_in_a_terminal(&words);
        } else {
            self.see_through(self.start(&words));
        }
    }

    fn start(&self, words: &[&str]) -> Running {
        // With `exec`, signals reach the program rather than the shell.
        let line = format!("{}{}", if words[0] == "oxops" { "exec " } else { "" }, words.join(" "));
        Running::start(self.display.host(&mut self.user.shell(&line)).stdout(Stdio::null()))
    }

    fn see_through(&self, mut program: Running) {
        match program
            .find("it come up or end", |line| line.contains("screen: ") || line.contains("listening on"))
        {
            Some(line) if line.contains("screen: ") => self.display.close_window(),
            Some(_) => program.signal("TERM"),
            None => {}
        }
        program.ends_cleanly();
        assert!(!program.log.iter().any(|line| line.contains("screen: message")), "{:#?}", program.log);
    }

    fn connect(&self, words: Vec<&str>) {
        let mut server = Running::start(&mut self.user.command(["serve", "raid.mif", "--listen", LOOPBACK]));
        let (address, mut words) = (server.wait_for_address(), words);
        self.user.write(self.user.config_file(), format!("{SETTINGS}\nonline.address = '{address}'"));
        replace_after(&mut words, "join", &address);
        replace_after(&mut words, "bots", &address);
        let client = self.start(&words);
        server.wait_for(" joined from ");
        if words.contains(&"join") {
            self.see_through(client);
        }
    }

    fn play_in_a_terminal(&self, words: &[&str]) {
        const CTRL_C: &[u8] = b"\x03";
        let line = words.join(" ") + " --set graphics.renderer=auto";
        let mut game = Running::start(self.user.terminal(&line).stdout(Stdio::null()));
        game.wait_for("screen: play");
        game.child.stdin.as_mut().unwrap().write_all(CTRL_C).unwrap();
        game.ends_cleanly();
    }
}

fn replace_after<'a>(words: &mut [&'a str], word: &str, with: &'a str) {
    if let Some(at) = words.iter().position(|it| *it == word) {
        words[at + 1] = with;
    }
}

/// Fits a line to a test that must be quick, and pass on a busy machine.
fn adapt(words: &mut Vec<&str>) {
    // It would reach a public relay. `tests/homes` has one of its own.
    words.retain(|word| *word != "--invite");
    if words.contains(&"bench") && !words.contains(&"--ticks") {
        words.extend(["--ticks", "1"]);
    } else {
        replace_after(words, "--ticks", MAX_TICKS);
    }
    if words.starts_with(&["oxops", "bench"]) {
        words.extend(["--set", "graphics.look=classic"]);
    }
    if words.starts_with(&["oxops", "plugins", "check"]) {
        words.extend(["--timeout", "600"]);
    }
}

/// Asserts that the packages, examples and tests that a line for cargo names are there.
fn names_our_targets(words: &[&str]) {
    static WORKSPACE: LazyLock<String> = LazyLock::new(|| cargo("metadata --no-deps --format-version 1"));
    for pair in words.windows(2).filter(|pair| ["-p", "--example", "--test", "--bench"].contains(&pair[0])) {
        assert!(WORKSPACE.contains(&format!("\"name\":\"{}\"", pair[1])), "there is no {}", pair[1]);
    }
}

fn is_a_command_of_dev(name: &str) {
    let usage = Command::new(project("dev")).arg("help").output().unwrap().stdout;
    assert!(String::from_utf8(usage).unwrap().contains(&format!("\n  {name} ")), "there is no ./dev {name}");
}

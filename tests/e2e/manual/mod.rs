//! Every example in the manual and in `--help` works.
//!
//! The words after a block's opening fence say how it is tried, and [`try_example`] lists them. A new example
//! needs no code here, unless it names a file that the reader in [`home`] does not have yet.

mod guide;
mod home;
mod page;
mod references;
mod shell;

use page::{Example, Page};
use shell::Shell;

use crate::support::{Display, User, accepting, project};

fn try_example(Example { kind, text }: &Example, display: &Display) {
    match kind.split_whitespace().collect::<Vec<_>>()[..] {
        ["sh"] => Shell::new(display).run(text),
        ["ini", "systemd"] => {
            let line = text.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
            Shell::new(display).run(&line.replace("%d", "."));
        }
        ["toml", "settings"] => {
            is_taken(text, "example.toml", "sim raid.mif --ticks 5 --config example.toml")
        }
        ["toml", "tables"] => is_taken(text, ".config/oxops/tables.toml", "sim raid.mif --ticks 5"),
        ["toml", "sidecar"] => {
            is_taken(text, "raid.toml", "check raid.mif");
            is_taken(text, "raid.toml", "sim raid.mif --ticks 5");
        }
        ["rhai", "script"] => {
            is_taken(text, "raid.rhai", "check raid.mif");
            is_taken(text, "raid.rhai", "sim raid.mif --ticks 300 --autopilot");
        }
        ["rhai", "door"] => forces_a_lock(text),
        ["rhai", "mode"] => {
            is_taken(text, "example.rhai", "check example.rhai");
            is_taken(text, "example.rhai", "sim raid.mif --ticks 300 --autopilot --mode example.rhai");
        }
        ["toml", "groups"] => has_its_blocks(text),
        ["toml", "door"] => opens_a_door(text),
        ["toml", "points"] => is_taken(text, "example.toml", "convert example.toml example.pd1"),
        ["ftl", "french"] => is_taken(
            text,
            ".local/share/oxops/languages/fr/game.ftl",
            "shot raid.mif --size 32x24 --out shot.png --set game.language=fr",
        ),
        ["text", "grid"] => is_taken(text, "example.txt", "convert example.txt example.bd1"),
        ["text", "script"] => is_taken(text, "example.txt", "sim raid.mif --ticks 50 --input example.txt"),
        ["rust" | "c", source] if source.contains('/') => is_an_excerpt(text, source),
        // `guide` follows those steps in order, the frontend's tests build the host, the game's read the list of
        // servers, and a diagram is not for running.
        [_, "guide" | "host" | "servers"] | ["text", "diagram"] => {}
        _ => panic!("{kind:?} is no kind of example; name one after the opening fence"),
    }
}

/// Asserts that a command takes a file with this text, and warns of nothing.
fn is_taken(text: &str, file: &str, arguments: &str) {
    let user = home::furnished();
    user.write(file, text);
    let finished = user.run(arguments.split(' ')).succeeds();
    assert!(finished.stderr.is_empty() && !finished.stdout.contains("warning"), "{finished:#?}");
}

/// Asserts that a sidecar is taken with no warning, on a map that has enough blocks for its groups.
fn has_its_blocks(sidecar: &str) {
    are_taken_on_many_blocks(&[("raid.toml", sidecar)]);
}

/// The same for "A first script", with the sidecar that the page has its readers write.
fn forces_a_lock(script: &str) {
    let sidecar =
        "name.lever = { block = 9 }\ngroup.door = { blocks = [8], slide = [0, -36, 0], door = true }";
    are_taken_on_many_blocks(&[("raid.toml", sidecar), ("raid.rhai", script)]);
}

fn are_taken_on_many_blocks(files: &[(&str, &str)]) {
    use oxops_formats::bd1::{self, Block, BlockFile};
    let blocks = vec![Block::cuboid([-400.0, -10.0, -400.0], [400.0, 0.0, 400.0], 0); 30];
    let user = home::furnished();
    user.write("map.bd1", bd1::write(&BlockFile { blocks, ..BlockFile::default() }).unwrap());
    for &(name, text) in files {
        user.write(name, text);
    }
    let checked = user.run(["check", "raid.mif"]).succeeds();
    assert!(!checked.stdout.contains("warning"), "{checked:#?}");
    user.run(["sim", "raid.mif", "--ticks", "5"]).succeeds();
}

/// Asserts that a sidecar of "A first door" lets the player through, in the rooms that the page has them build.
fn opens_a_door(sidecar: &str) {
    use oxops_formats::bd1::{self, Block, BlockFile};
    use oxops_formats::pd1::{self, Point, PointFile, kind};
    // To the switch and on to the door, with a press at each.
    const KEYS: &str = "1 yaw=-55\n22 forward\n3\n2 use\n1 yaw=90\n20 forward\n3\n1 yaw=0\n30 forward\n2 use\n40\n30 forward";
    let mut blocks = vec![Block::cuboid([-60.0, -5.0, -80.0], [60.0, 0.0, 80.0], 0); 8];
    blocks.push(Block::cuboid([-60.0, 0.0, -2.5], [60.0, 35.0, 2.5], 0));
    blocks.push(Block::cuboid([-40.0, 0.0, -30.0], [-30.0, 15.0, -20.0], 0));
    let points = vec![
        Point::new(kind::HUMAN_INFO, 0, 0, 1),
        Point::new(kind::HUMAN_INFO, 1, 1, 2),
        Point::new(kind::HUMAN, 1, -1, 0).at([0.0, 0.0, -50.0], 0.0),
        Point::new(kind::HUMAN, 2, -1, 3).at([40.0, 0.0, 60.0], 0.0),
    ];
    let user = home::furnished();
    user.write("map.bd1", bd1::write(&BlockFile { blocks, ..BlockFile::default() }).unwrap());
    user.write("points.pd1", pd1::write(&PointFile { points, ..PointFile::default() }).unwrap());
    user.write("raid.toml", sidecar);
    user.write("keys.txt", KEYS);
    let checked = user.run(["check", "raid.mif"]).succeeds();
    assert!(!checked.stdout.contains("warning"), "{checked:#?}");
    user.run("sim raid.mif --no-ai --ticks 160 --input keys.txt --trace trace.jsonl".split(' ')).succeeds();
    let end = crate::support::read_trace(user.path("trace.jsonl")).pop().unwrap();
    assert!(end["humans"][0]["pos"][2].as_f64() > Some(10.0), "{end}");
}

/// Asserts that a source file has these lines. A line `// ...` stands for any that are left out.
fn is_an_excerpt(text: &str, source: &str) {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let whole = squeeze(&std::fs::read_to_string(project(source)).unwrap());
    text.split("// ...").fold(whole.as_str(), |rest, part| {
        rest.split_once(&squeeze(part)).unwrap_or_else(|| panic!("{source} does not have\n{part}")).1
    });
}

#[test]
fn every_example_in_the_manual_works() {
    let display = Display::start();
    for page in Page::all() {
        for example in &page.examples {
            println!("{}: {}", page.path.display(), example.text.lines().next().unwrap_or_default());
            assert!(!example.kind.ends_with("guide") || page.path.ends_with(guide::PAGE));
            try_example(example, &display);
        }
    }
}

/// The help of a command, which is given as the words after `oxops`.
fn help(command: &str) -> String {
    User::new().run(command.split_whitespace().chain(["--help"])).succeeds().stdout
}

/// The lines of a help text under a heading that begins with this word.
fn section<'a>(help: &'a str, heading: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = help.lines().skip_while(move |line| !line.starts_with(heading)).skip(1);
    lines.take_while(|line| line.starts_with(' ')).map(str::trim)
}

fn subcommands(help: &str) -> impl Iterator<Item = &str> {
    section(help, "Commands").filter_map(|line| line.split(' ').next()).filter(|name| *name != "help")
}

#[test]
fn every_command_has_examples_in_its_help_and_they_work() {
    let (display, mut commands, mut tried) = (Display::start(), vec![String::new()], 0);
    while let Some(command) = commands.pop() {
        let help = help(&command);
        commands.extend(subcommands(&help).map(|name| format!("{command} {name}")));
        // Two spaces part an example from what it is for.
        let examples: Vec<_> = section(&help, "Example").filter_map(|line| line.split("  ").next()).collect();
        assert!(examples.iter().any(|line| line.starts_with(&format!("oxops{command}"))), "{help}");
        Shell::new(&display).run(&examples.join("\n"));
        tried += 1;
    }
    assert!(tried > 1, "no command was found");
}

#[test]
fn the_settings_are_listed_as_they_are_defined() {
    const MARK: &str = "<!-- The rest is generated from config/src/declarations.rs by `./dev accept`. -->\n";
    let page = std::fs::read_to_string(project("docs/configuration.md")).unwrap();
    let page = format!("{}{MARK}{}", page.split_once(MARK).unwrap().0, oxops_config::reference());
    for (name, current) in
        [("docs/configuration.md", page), ("config/config.toml", oxops_config::default_file())]
    {
        if accepting() {
            std::fs::write(project(name), current).unwrap();
        } else {
            let stored = std::fs::read_to_string(project(name)).unwrap();
            assert!(stored == current, "{name} is out of date; run ./dev accept");
        }
    }
}

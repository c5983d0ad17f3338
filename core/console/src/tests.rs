use std::sync::Arc;

use oxops_config::Settings;
use oxops_content::Mission;
use oxops_formats::pd1::{Point, kind};
use oxops_sim::operators::{Operator, Target, Task, Trigger};
use oxops_sim::{Command, Inputs, Play, PlayerId, Scenario, Setup, World};

use super::*;

struct Bench {
    world: World,
    settings: Settings,
    caller: Permission,
}

impl Configurable for Bench {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn configure(&mut self, _: &str, changed: Settings) -> Result<Option<&'static str>, String> {
        self.settings = changed;
        Ok(None)
    }
}

impl Shell for Bench {
    fn world(&self) -> &World {
        &self.world
    }

    fn mission(&self) -> &Mission {
        unreachable!("no test here asks about files")
    }

    fn player(&self) -> Option<PlayerId> {
        Some(PlayerId::FIRST)
    }
}

struct Plugin;

impl PluginCommands for Plugin {
    fn console_commands(&self) -> Vec<String> {
        vec!["shout".into(), "kill".into()]
    }

    fn run_console_command(&self, _: &str, text: &str, _: &World, _: &mut Vec<Command>) -> Option<String> {
        Some(text.to_uppercase())
    }
}

impl Bench {
    fn new() -> Self {
        let mut scenario = Scenario::new(Vec::new(), vec![Point::new(kind::HUMAN, 0, 0, 0)]);
        let plan = &mut scenario.operators;
        plan.operators.insert("up".into(), Operator::Gravity { acceleration: [0.0, 1.0, 0.0] });
        plan.operators.insert("own".into(), Operator::Plugin { id: "orbit".into(), parameters: Vec::new() });
        let task = Task::new("Lift", &["up", "own"], &[Target::Props]);
        plan.tasks.push(task.between(Trigger::Command, Trigger::Command));
        let world = World::new(&scenario, Setup { play: Play::Match, ..Setup::default() }).unwrap();
        Self { world, settings: Settings::default(), caller: Permission::Owner }
    }

    fn registry(&self) -> Registry<'static, Self> {
        let mut registry = Registry::new(self.caller, Listing::Names);
        add_common(&mut registry);
        add_plugins(&mut registry, &(Arc::new(Plugin) as Arc<dyn PluginCommands>));
        registry
    }

    fn run(&mut self, line: &str) -> String {
        match self.registry().run(self, line) {
            Reply::Text(text) | Reply::Batch(text, _) => text,
            Reply::World(command, confirmation) => {
                self.world.step(&Inputs { commands: vec![command], ..Inputs::default() });
                let answer = confirmation.answer(&self.world, 0);
                self.world.step(&Inputs::default());
                answer.to_owned()
            }
        }
    }

    fn complete(&self, line: &str) -> Vec<String> {
        self.registry().complete(self, line)
    }
}

#[test]
fn a_command_is_answered_by_what_the_world_made_of_it() {
    let mut bench = Bench::new();
    let answers = ["  FF ", "ff", "treat\t0", "kill 9", "shout  a b "].map(|line| bench.run(line));
    assert_eq!(answers, ["on", "off", "done", "that cannot be done", "A B"]);
}

#[test]
fn a_wrong_line_is_explained() {
    for (line, hint) in [
        ("kill", "expected: kill N: kills human N"),
        ("kill x", "`x` is not a number"),
        ("kill 1 2", "expected: kill N"),
        ("kil 1", "did you mean `kill`?"),
        ("help kil", "did you mean `kill`?"),
        ("", "no command"),
        ("attach", "expected: attach TASK"),
        ("attach fan", "no task called fan"),
        ("attach lift prop 3", "there is no prop 3"),
        ("attach lift human", "expected me"),
        ("attach lift me 2", "expected me"),
        ("set", "expected: set KEY"),
        ("set =1", "expected: set KEY"),
        ("set graphics.fog 70", "did you mean `graphics.fov`?"),
        ("set graphics.fov 5", "takes a number from 40 to 110"),
    ] {
        let answer = Bench::new().run(line);
        assert!(answer.contains(hint), "{line}: {answer}");
    }
}

#[test]
fn the_list_of_tasks_follows_attach_and_detach() {
    let mut bench = Bench::new();
    let mut run = |line| {
        bench.run(line);
        bench.run("tasks").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(run("attach lift  human 0"), "Lift off holds 1 gravity, orbit (not loaded)");
    assert_eq!(run("attach Lift"), "Lift on holds 1 gravity, orbit (not loaded)");
    assert_eq!(run("detach lift me"), "Lift on holds 0 gravity, orbit (not loaded)");
    assert_eq!(run("detach lift"), "Lift off holds 0 gravity, orbit (not loaded)");
}

#[test]
fn names_and_arguments_are_completed() {
    let bench = Bench::new();
    for (line, expected) in [
        ("DEL", &["delhuman", "delobj", "delweapon"][..]),
        ("sho", &["shout"]),
        ("attach", &["attach"]),
        ("attach ", &["attach Lift"]),
        ("attach lift c", &["attach lift camera", "attach lift crystal"]),
        ("help tr", &["help treat", "help triggers"]),
        ("set audio.mo", &["set audio.mode"]),
        ("set audio.mode ", &["set audio.mode classic", "set audio.mode spatial"]),
        ("set game.blood=f", &["set game.blood=false"]),
        ("kill ", &[]),
        ("夜 ", &[]),
    ] {
        assert_eq!(bench.complete(line), expected, "{line}");
    }
}

#[test]
fn what_a_caller_may_not_do_is_refused_and_never_offered() {
    let mut bench = Bench { caller: Permission::Admin, ..Bench::new() };
    assert_eq!(bench.run("mif"), "only the server's own console may do that");
    assert!(bench.complete("mi").is_empty() && !bench.run("help").contains("mif"));
    bench.caller = Permission::Anyone;
    for line in ["kill 0", "shout a", "set server.password", "config"] {
        assert!(bench.run(line).starts_with("only an admin"), "{line}");
    }
    assert_eq!(bench.complete(""), ["help"]);
}

#[test]
fn settings_are_changed_and_shown_without_their_secrets() {
    let mut bench = Bench::new();
    for (line, answer) in [
        ("set Graphics.MSAA 4", "graphics.msaa = 4"),
        ("set game.player_name = Ann Lee", "game.player_name = \"Ann Lee\""),
        ("set game.player_name=", "game.player_name = \"\""),
        ("set server.password", "server.password = \"\""),
        ("set server.password a b", "server.password = ******"),
        ("set plugin.chat.secret 7", "plugin.chat.secret = ******"),
        ("set plugin.chat", "plugin.chat.secret = ******"),
    ] {
        assert_eq!(bench.run(line), answer);
    }
    assert_eq!(bench.settings.config().server.password, "a b");
    let listed = bench.run("config");
    assert!(listed.contains("graphics.msaa = 4\n") && listed.contains("server.password = ******\n"));
}

#[test]
fn a_secret_is_concealed_even_in_a_line_that_is_mistyped() {
    for start in [
        "login ",
        " LOGIN\t",
        "logn ",
        "set server.password ",
        "set online.password=",
        "SET Server.Admin_Secret = ",
        "set server.pasword ",
        "set password ",
        "sett server.password ",
        "server.password=",
    ] {
        let line = format!("{start}open sesame");
        assert_eq!(conceal(&line), Some(format!("{start}{HIDDEN}")));
        assert!(!Bench::new().run(&line).contains("open"), "{line}");
    }
    for line in ["set graphics.fov 80", "login", "set server.password ", "look", "say my password is long"] {
        assert_eq!(conceal(line), None, "{line}");
    }
}

#[test]
fn logic_is_given_commands_and_asked_with_or_without_braces() {
    let mut bench = Bench::new();
    for (line, answer) in [
        ("do set = \"key\", to = 3", "done"),
        ("do { add = \"key\" }", "done"),
        ("variables", "key = 4"),
        ("ask variable = \"key\", above = 3", "true"),
        ("do checkpoint", "done"),
        ("do kil = 0", "did you mean `kill`?"),
        ("do kill = players", "expected: do COMMAND"),
        ("ask count = \"playres\"", "did you mean `players`?"),
        ("triggers", "no triggers"),
    ] {
        let found = bench.run(line);
        assert!(found.contains(answer), "{line}: {found}");
    }
    assert_eq!(bench.complete("do spawn_h"), ["do spawn_human"]);
}

#[test]
fn a_plugin_is_told_of_its_commands_whose_names_are_taken() {
    struct Told(std::sync::OnceLock<String>);

    impl PluginCommands for Told {
        fn console_commands(&self) -> Vec<String> {
            Plugin.console_commands()
        }

        fn note_taken(&self, name: &str) {
            self.0.set(name.to_owned()).unwrap();
        }

        fn run_console_command(&self, _: &str, _: &str, _: &World, _: &mut Vec<Command>) -> Option<String> {
            None
        }
    }

    let told = Arc::new(Told(Default::default()));
    let mut registry = Registry::<Bench>::new(Permission::Owner, Listing::Names);
    add_common(&mut registry);
    add_plugins(&mut registry, &(told.clone() as Arc<dyn PluginCommands>));
    assert_eq!(told.0.get().unwrap(), "kill");
}

//! The console of a client. It has a few commands of its own, and all others are the server's to judge.

use oxops_console::Permission::{Admin, Anyone};
use oxops_console::{Assignment, LOGIN, Listing, Registry, Rest, conceal};
use oxops_net::Client;
use oxops_view::Colour;

use super::{Request, Shell, program};

type Remote<'a> = Shell<'a, &'a mut Client>;

impl<'a> Remote<'a> {
    /// Handles a frame's typing.
    pub(crate) fn update(mut self) {
        for request in self.console.read_keys(&self.cx.ui) {
            let registry = built_in();
            match request {
                Request::Complete(line) => {
                    let lines = registry.complete(&self, &line);
                    if self.game.is_admin() && conceal(&line).is_none() {
                        self.game.complete(&line);
                        self.console.own_completions = lines;
                    } else {
                        self.console.complete(&line, lines);
                    }
                }
                Request::Run(line) => self.run(&registry, &line),
            }
        }
    }

    fn run(&mut self, registry: &Registry<'a, Self>, line: &str) {
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (is_here, is_there) = match name.to_lowercase().as_str() {
            "help" if rest.is_empty() => (true, self.game.is_admin()),
            "help" => (registry.has(rest.trim()), !registry.has(rest.trim())),
            "set" if Assignment::key_in(rest).starts_with("server.") && !self.game.is_admin() => {
                return self.console.print(Admin.refusal(), Colour::TEXT);
            }
            "set" if Assignment::key_in(rest).starts_with("server.") => (false, true),
            // A secret in a mistyped line is not for the server.
            _ if registry.has(name) || conceal(line).is_some() => (true, false),
            _ => (false, !self.run_in_own_plugin(name, rest.trim()) || self.game.is_admin()),
        };
        if is_here {
            let reply = registry.run(self, line);
            self.console.print(reply.text().unwrap_or_default(), Colour::TEXT);
        }
        if is_there {
            self.game.command(line);
        }
    }

    /// Lets the player's own copy of a plugin have its command too, since that may be for its widget. Says whether
    /// it knew the command and asked nothing of the world, which only the server can change.
    fn run_in_own_plugin(&mut self, name: &str, arguments: &str) -> bool {
        let (mut commands, plugins) = (Vec::new(), self.cx.extensions.console());
        let name = name.to_lowercase();
        let plugins = plugins.filter(|plugins| plugins.console_commands().contains(&name));
        let answer = plugins
            .zip(self.game.world())
            .and_then(|(plugins, world)| plugins.run_console_command(&name, arguments, world, &mut commands));
        let Some(answer) = answer.filter(|_| commands.is_empty()) else { return false };
        // An admin gets the server's answer.
        if !self.game.is_admin() {
            self.console.print(&answer, Colour::TEXT);
        }
        true
    }
}

pub(crate) fn built_in<'a>() -> Registry<'a, Remote<'a>> {
    let mut registry = Registry::<Remote>::new(Anyone, Listing::Names);
    registry.add(Anyone, &format!("{LOGIN} SECRET"), "makes you an admin", |shell, Rest(secret)| {
        shell.game.log_in(&secret);
    });
    oxops_console::add_set(&mut registry);
    program::add(&mut registry);
    registry
}

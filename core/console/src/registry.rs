//! The commands that there are, and running, explaining and completing them.

use oxops_toml::did_you_mean;

use crate::secrets::is_separator;
use crate::{Argument, Misuse, Reply, Words};

const HELP: &str = "help";
/// The most lines that one line is completed to.
const MAX_COMPLETIONS: usize = 256;

/// Who may give a command, and who somebody is. Each may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Permission {
    /// Even a guest on somebody else's server.
    Anyone,
    /// A client that has logged in.
    Admin,
    /// Whoever runs the program: a player offline, a host, or a server's standard input.
    Owner,
}

impl Permission {
    /// What somebody is told who does not have it.
    pub fn refusal(self) -> &'static str {
        match self {
            Self::Anyone | Self::Admin => "only an admin may do that; type: login SECRET",
            Self::Owner => "only the server's own console may do that",
        }
    }
}

/// How `help` lists the commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// Their names alone, in columns.
    Names,
    /// A line for each.
    Lines,
}

/// What there is to tell of a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Who may give it.
    pub permission: Permission,
    /// How it is typed, as in `kick PLAYER [REASON]`.
    pub usage: String,
    /// What it does.
    pub about: &'static str,
}

impl Summary {
    /// Its first word.
    pub fn name(&self) -> &str {
        self.usage.split(' ').next().unwrap_or_default()
    }

    fn explain(&self) -> String {
        format!("{}: {}", self.usage, self.about)
    }
}

/// A command with its arguments, ready to run.
type Call<'a, S> = Box<dyn FnOnce(&mut S) -> Reply + 'a>;
type Reader<'a, S> = Box<dyn Fn(&mut Words, &S) -> Result<Call<'a, S>, Misuse> + 'a>;

/// The commands of a shell `S`, as one caller has them. It is cheap enough to build for each line.
pub struct Registry<'a, S> {
    caller: Permission,
    listing: Listing,
    /// `help` has no reader, since it needs the registry itself.
    entries: Vec<(Summary, Option<Reader<'a, S>>)>,
}

impl<'a, S: 'a> Registry<'a, S> {
    /// One with only `help`.
    pub fn new(caller: Permission, listing: Listing) -> Self {
        let (usage, about) = (format!("{HELP} [NAME]"), "lists the commands, or explains the one named");
        let help = Summary { permission: Permission::Anyone, usage, about };
        Self { caller, listing, entries: vec![(help, None)] }
    }

    /// Declares a command. One with the same `usage` is replaced. Of several with only the same name, the last
    /// whose arguments fit is run.
    pub fn add<A: Argument<S> + 'a, R: Into<Reply>>(
        &mut self,
        permission: Permission,
        usage: &str,
        about: &'static str,
        run: impl Fn(&mut S, A) -> R + Clone + 'a,
    ) {
        let reader: Reader<'a, S> = Box::new(move |words, shell| {
            let (arguments, run) = (A::read(words, shell)?, run.clone());
            if !words.peek().is_empty() {
                return Err(Misuse::Shape);
            }
            Ok(Box::new(move |shell| run(shell, arguments).into()))
        });
        self.entries.retain(|(other, _)| other.usage != usage);
        self.entries.push((Summary { permission, usage: usage.to_owned(), about }, Some(reader)));
    }

    /// The commands that the caller may give, in the order in which they were declared.
    pub fn summaries(&self) -> impl Iterator<Item = &Summary> {
        self.entries.iter().map(|(summary, _)| summary).filter(|summary| summary.permission <= self.caller)
    }

    /// Whether there is a command of this name, in any letter case.
    pub fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|(summary, _)| summary.name().eq_ignore_ascii_case(name))
    }

    /// Carries out a line. One that is wrong in any way changes nothing.
    pub fn run(&self, shell: &mut S, line: &str) -> Reply {
        let mut first_misuse = None;
        let name = line.split_whitespace().next().unwrap_or_default();
        for (summary, reader) in self.permitted(name) {
            let mut words = Words::new(line);
            words.take(name.len());
            let Some(reader) = reader else { return self.help(words.peek()).into() };
            match reader(&mut words, shell) {
                Ok(call) => return call(shell),
                Err(misuse) => _ = first_misuse.get_or_insert((misuse, summary)),
            }
        }
        Reply::Text(match first_misuse {
            Some((Misuse::Shape, summary)) => format!("expected: {}", summary.explain()),
            Some((Misuse::Type(problem), summary)) => format!("{problem}; expected: {}", summary.explain()),
            Some((Misuse::Unknown(problem), _)) => problem,
            None => self.absence(name),
        })
    }

    /// The lines, in order, that this one could be on its way to. Each ends with a whole name or argument.
    pub fn complete(&self, shell: &S, line: &str) -> Vec<String> {
        let mut words = Words::completing(line);
        words.offer(|| self.names());
        let name = words.word().unwrap_or_default();
        let mut lines = words.into_completions();
        for (_, reader) in self.permitted(name) {
            let mut words = Words::completing(line);
            words.take(name.len());
            match reader {
                Some(reader) => drop(reader(&mut words, shell)),
                None => words.offer(|| self.names()),
            }
            lines.extend(words.into_completions());
        }
        lines.sort_by_cached_key(|line| line.to_lowercase());
        lines.dedup();
        // The last stays, so that those which are left agree no further than all did.
        if lines.len() > MAX_COMPLETIONS {
            lines.drain(MAX_COMPLETIONS - 1..lines.len() - 1);
        }
        lines
    }

    /// The forms of a command that the caller may give, the last first.
    fn permitted(&self, name: &str) -> impl Iterator<Item = &(Summary, Option<Reader<'a, S>>)> {
        let fits = move |it: &Summary| it.permission <= self.caller && it.name().eq_ignore_ascii_case(name);
        self.entries.iter().rev().filter(move |(summary, _)| fits(summary))
    }

    fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for name in self.summaries().map(Summary::name) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// Why the caller has no such command.
    fn absence(&self, name: &str) -> String {
        if let Some((summary, _)) = self.entries.iter().find(|(it, _)| it.name().eq_ignore_ascii_case(name)) {
            return summary.permission.refusal().to_owned();
        }
        // What follows an `=` may be a secret.
        let name = name.split(is_separator).next().unwrap_or_default().to_lowercase();
        let hint = Some(did_you_mean(&name, self.names())).filter(|hint| !hint.is_empty());
        format!("there is no command `{name}`{}", hint.as_deref().unwrap_or("; try help"))
    }

    fn help(&self, name: &str) -> String {
        let lines: Vec<String> = match self.listing {
            _ if !name.is_empty() => self.permitted(name).map(|(summary, _)| summary.explain()).collect(),
            Listing::Lines => self.summaries().map(|it| format!("{:<36}{}", it.usage, it.about)).collect(),
            Listing::Names => {
                let cells: Vec<String> = self.names().iter().map(|name| format!("{name:<10} ")).collect();
                cells.chunks(7).map(<[String]>::concat).chain(["`help NAME` explains one.".into()]).collect()
            }
        };
        if lines.is_empty() { self.absence(name) } else { lines.join("\n") }
    }
}

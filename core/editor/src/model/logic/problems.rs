//! What is wrong with the logic, and what it did in the last trial.

use oxops_content::{Place, Problem};
use oxops_game::{Firings, TrialLog};
use oxops_i18n::Msg;
use oxops_sim::logic::Trigger;
use oxops_sim::script::Script;

use crate::document::Item;
use crate::model::form::{Control, Form};
use crate::model::{Editor, Page};
use crate::triggers::address::{Address, Part, Root};

/// The last trial, with the logic as it was then.
pub(super) struct Trial {
    log: TrialLog,
    triggers: Vec<Trigger>,
    script: Option<Script>,
    /// How many of its faults the list of problems has seen.
    seen: usize,
}

fn source(script: &Option<Script>) -> Option<&str> {
    script.as_ref().map(|script| script.source.as_str())
}

impl Editor {
    /// Gives the log for a trial that is about to begin.
    pub(crate) fn begin_trial(&mut self) -> TrialLog {
        let (triggers, script) = (self.sidecar().triggers.clone(), self.mission().script.clone());
        let log = TrialLog::new(triggers.iter().map(|trigger| self.describer().title(trigger)).collect());
        (self.logic.trial, self.review.of) =
            (Some(Trial { log: log.clone(), triggers, script, seen: 0 }), None);
        log
    }

    /// Takes the script as it has been read from the disk, or why it could not be.
    pub(crate) fn set_script(&mut self, read: Result<Option<Script>, Problem>) {
        let (script, problem) = read.map_or_else(|problem| (None, Some(problem)), |script| (script, None));
        if source(&script) != source(&self.mission().script) || problem != self.logic.script_problem {
            self.bench.document.set_script(script);
            (self.logic.script_problem, self.review.of) = (problem, None);
        }
    }

    /// Whether the trial has had faults since this was last asked.
    pub(in crate::model) fn has_trial_news(&mut self) -> bool {
        let Some(trial) = &mut self.logic.trial else { return false };
        let count = trial.log.faults().len();
        std::mem::replace(&mut trial.seen, count) != count
    }

    /// A script that cannot be read, and what went wrong in the trial with logic that has not been changed since.
    pub(in crate::model) fn logic_problems(&self) -> Vec<Problem> {
        let unread = self.logic.script_problem.iter().map(|it| Problem::error(&it.file, it.text()));
        let Some(trial) = &self.logic.trial else { return unread.collect() };
        let problem = |fault: String| {
            let in_trial = |cause: &str| Problem::warning("", Msg("logic-in-trial").with("problem", cause));
            let Some((number, rest)) = fault.strip_prefix("trigger[").and_then(|it| it.split_once(']'))
            else {
                let is_same = source(&trial.script) == source(&self.mission().script);
                return is_same.then(|| in_trial(&fault));
            };
            let then = trial.triggers.get(number.parse::<usize>().ok()?)?;
            let now = self.sidecar().triggers.iter().position(|it| it == then)?;
            Some(in_trial(rest.split_once(": ")?.1).under(&format!("trigger[{now}]")))
        };
        unread.chain(trial.log.faults().into_iter().filter_map(problem)).collect()
    }

    /// What a trigger did in the trial, unless it has been changed since.
    pub(super) fn firings(&self, number: usize) -> Option<Firings> {
        let (trial, now) = (self.logic.trial.as_ref()?, &self.sidecar().triggers[number]);
        let same = Some(number).filter(|&number| trial.triggers.get(number) == Some(now));
        Some(trial.log.firings(same.or_else(|| trial.triggers.iter().position(|it| it == now))?))
    }

    pub(super) fn firing_note(&self, form: &mut Form<Self>, number: usize) {
        let text = match self.firings(number) {
            None => Msg("logic-not-tried").into(),
            Some(Firings { count: 0, .. }) => Msg("logic-never-fired").into(),
            Some(Firings { count, last_tick }) => {
                let seconds = format!("{:.1}", last_tick as f32 * oxops_sim::TICK.as_secs_f32());
                Msg("logic-fired").with("count", count).with("seconds", seconds)
            }
        };
        if self.logic.trial.is_some() {
            form.show(Control::Note(self.locale.format(text)));
        }
    }

    /// Whether a problem is at an address that passes a test.
    pub(super) fn has_problem(&self, test: impl Fn(&Address) -> bool) -> bool {
        self.review.problems.iter().filter_map(|problem| Address::of_key(problem.key()?)).any(|at| test(&at))
    }

    /// A problem as the list shows it: with its file and line, or with the title of its trigger.
    pub(crate) fn problem_text(&self, problem: &Problem) -> String {
        let is_in_text = matches!(problem.place, Place::Line(_))
            && !problem.file.to_lowercase().ends_with(".mif")
            || self.mission().script.as_ref().is_some_and(|script| *script.file == *problem.file);
        let text = self.locale.format(if is_in_text { problem.text() } else { problem.cause() });
        let Some((key, at)) = problem.key().and_then(|key| Some((key, Address::of_key(key)?))) else {
            return text;
        };
        let title = match at.root {
            Root::Trigger(number, part) => self.sidecar().triggers.get(number).map(|trigger| {
                let (title, step) = (self.describer().title(trigger), at.get(self.sidecar()));
                match part {
                    Part::Do | Part::Else => {
                        format!(
                            "{title} › {}",
                            self.describer().line(&step, crate::triggers::phrases::COMMAND)
                        )
                    }
                    _ => title,
                }
            }),
            Root::Attach(number) | Root::Detach(number) => {
                self.sidecar().tasks.get(number).map(|it| it.name.clone())
            }
            Root::Name(name) | Root::Variable(name) => Some(name),
        };
        title.map_or(text.clone(), |title| text.replacen(key, &format!("[{title}]"), 1))
    }

    /// Turns to what a problem is about.
    pub(crate) fn show_problem(&mut self, problem: &Problem) {
        let group = problem.key().and_then(|key| key.strip_prefix("group.")?.split('.').next());
        if let Some(at) = problem.key().and_then(Address::of_key) {
            self.settle();
            self.show_logic(at);
        } else if let Some(&Item::Block(index)) =
            group.and_then(|it| crate::groups::items(self.document(), it).first().copied()).as_ref()
        {
            self.show_culprit(Place::Block(index));
            self.page = Page::Selection;
        } else if !problem.file.to_lowercase().ends_with(".rhai") {
            self.show_culprit(problem.place);
        }
    }
}

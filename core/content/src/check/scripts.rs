//! Scripts that are wrong as they are written, or that stop as soon as they are played.

use oxops_i18n::Msg;
use oxops_sim::logic::Type;
use oxops_sim::{Inputs, Scenario, Setup, World};

use super::logic::Written;
use super::subject::Subject;
use crate::{Mission, Problem, script};

/// How many ticks are played to see.
const TRIAL_TICKS: u32 = 34;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let scripts = subject.mission.into_iter().flat_map(|mission| &mission.script);
    scripts.flat_map(|it| script::checked(it).unwrap_or_else(|error| vec![error])).collect()
}

/// Where a script picks a block by its number.
pub(super) fn block_numbers(mission: &Mission) -> Vec<Problem> {
    let script = mission.script.as_ref().and_then(oxops_script::mentions);
    let doubt = |it: Written<'_>| match it.mention.value.as_selector() {
        Some(("block", number)) => {
            Some(it.warning(Msg("check-script-block").with("number", number as usize)))
        }
        _ => None,
    };
    Written::in_script(mission, script.as_ref()).into_iter().filter_map(doubt).collect()
}

/// The sounds and the music that a script has written out: stock names, and paths.
pub(super) fn sounds(mission: &Mission) -> Vec<String> {
    let script = mission.script.as_ref().and_then(oxops_script::mentions).unwrap_or_default();
    let sounds = script.written.iter().filter(|(_, it)| matches!(it.kind, Type::Sound | Type::Music));
    sounds.map(|(_, it)| it.value.to_words()).collect()
}

/// What stops a script that is well written in the first second, in which nobody moves.
pub(super) fn trial(scenario: &Scenario) -> Vec<Problem> {
    let mut scripts =
        scenario.script.iter().chain(scenario.mode.as_ref().map(|mode| &mode.script)).peekable();
    if scripts.peek().is_none() || scripts.any(|it| script::checked(it).is_err()) {
        return Vec::new();
    }
    let Ok(mut world) = World::new(scenario, Setup { ai: false, ..Setup::default() }) else {
        return Vec::new();
    };
    (0..TRIAL_TICKS).for_each(|_| world.step(&Inputs::default()));
    world.script_faults().map(|(it, fault)| script::problem(it, fault)).collect()
}

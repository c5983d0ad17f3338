//! There should be exactly one player, and each human should be described.

use oxops_formats::pd1::PLAYER_ID;

use super::subject::{Subject, show_id};
use crate::Problem;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let Some(player) = subject.player() else {
        let message = "there is no player, nor any other human, so the mission cannot be played";
        return subject
            .has_point_file
            .then(|| Problem::warning(&subject.point_file, message))
            .into_iter()
            .collect();
    };
    let mut problems = Vec::new();
    if player.point.id != PLAYER_ID {
        let message = "there is no player: no human has id 0, so the first one is played";
        problems.push(subject.at_point(player.index, message));
    }
    let marked = subject.humans.iter().filter(|human| human.point.id == PLAYER_ID).count();
    if marked > 1 {
        let message = format!("{marked} humans have id 0, which marks the player; this one is played");
        problems.push(subject.at_point(player.index, message));
    }
    for human in subject.humans.iter().filter(|human| human.info.is_none()) {
        let message = format!(
            "no human-info point has {}, so this human is of kind 0, on team 0, and has no path",
            show_id(human.point.a)
        );
        problems.push(subject.at_point(human.index, message));
    }
    problems
}

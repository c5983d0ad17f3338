//! There should be exactly one player, and each human should be described.

use oxops_formats::pd1::PLAYER_ID;
use oxops_i18n::Msg;

use super::subject::{Subject, show_id};
use crate::Problem;

pub(super) fn check(subject: &Subject<'_>) -> Vec<Problem> {
    let Some(player) = subject.player() else {
        let message = Msg("check-no-humans");
        return subject
            .has_point_file
            .then(|| Problem::warning(&subject.point_file, message))
            .into_iter()
            .collect();
    };
    let mut problems = Vec::new();
    if player.point.id != PLAYER_ID {
        let message = Msg("check-no-player");
        problems.push(subject.at_point(player.index, message));
    }
    let marked = subject.humans.iter().filter(|human| human.point.id == PLAYER_ID).count();
    if marked > 1 {
        let message = Msg("check-several-players").with("marked", marked);
        problems.push(subject.at_point(player.index, message));
    }
    for human in subject.humans.iter().filter(|human| human.info.is_none()) {
        let message = Msg("check-no-info").with("id", show_id(human.point.a));
        problems.push(subject.at_point(human.index, message));
    }
    problems
}

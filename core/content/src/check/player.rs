//! There should be exactly one player, and each human should be described.

use oxops_formats::pd1::{PLAYER_ID, kind};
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
    // Every start of a map of X Operations Online is like that.
    let is_online = crate::library::is_online_points(&subject.point_file)
        && subject.humans.iter().all(|human| human.point.kind == kind::LIGHT_HUMAN);
    if marked > 1 && !is_online {
        let message = Msg("check-several-players").with("marked", marked);
        problems.push(subject.at_point(player.index, message));
    }
    for human in subject.humans.iter().filter(|human| human.info.is_none()) {
        let message = Msg("check-no-info").with("id", show_id(human.point.a));
        problems.push(subject.at_point(human.index, message));
    }
    problems
}

//! The scoreboard of an online game.

use std::cmp::Reverse;

use oxops_i18n::Msg;
use oxops_net::{BotScore, Client, Score};
use oxops_sim::battle::call_sign;
use oxops_view::Area;

use crate::scoreboard::{self, Line, Standings};
use crate::ui::Page;

pub(super) const SIDE_NAMES: [Msg; 2] = [Msg("scores-blue"), Msg("scores-red")];

pub(super) fn draw(page: &mut Page, area: Area, client: &Client) {
    let scores = client.scores();
    let side_of = |team: i8| scores.teams?.iter().position(|&(other, _)| other == team);
    let player = |score: &Score| Line {
        name: client.name(score.player).into(),
        side: score.team.and_then(side_of),
        is_own: Some(score.player) == client.player(),
        is_idle: score.team.is_none(),
        figures: {
            let [kills, deaths, ping] =
                [score.kills, score.deaths, score.ping_ms].map(|it| Some(it.cast_signed()));
            [score.points, kills, deaths, ping]
        },
    };
    let bot = |score: &BotScore| Line {
        name: call_sign(score.slot as usize).into(),
        side: side_of(score.team),
        is_own: false,
        is_idle: false,
        figures: [None, Some(score.kills.cast_signed()), Some(score.deaths.cast_signed()), None],
    };
    let sides = scores.teams.map(|[blue, red]| [(SIDE_NAMES[0], blue.1), (SIDE_NAMES[1], red.1)]);
    let mut lines: Vec<_> = scores.players.iter().map(player).chain(scores.bots.iter().map(bot)).collect();
    lines.sort_by_key(|&Line { is_idle, figures: [points, kills, deaths, _], .. }| {
        (is_idle, Reverse((points, kills)), deaths)
    });
    scoreboard::draw(page, area, &Standings { sides, seconds_left: scores.seconds_left, lines });
}

//! The scoreboard of an online game.

use oxops_i18n::Msg;
use oxops_net::{Client, Score};
use oxops_view::Area;

use crate::scoreboard::{self, Line, Standings};
use crate::ui::Page;

pub(super) const SIDE_NAMES: [Msg; 2] = [Msg("scores-blue"), Msg("scores-red")];

pub(super) fn draw(page: &mut Page, area: Area, client: &Client) {
    let scores = client.scores();
    let line = |score: &Score| Line {
        name: client.name(score.player).into(),
        side: scores.teams.and_then(|teams| teams.iter().position(|&(team, _)| Some(team) == score.team)),
        is_own: Some(score.player) == client.player(),
        is_idle: score.team.is_none(),
        figures: {
            let [kills, deaths, ping] =
                [score.kills, score.deaths, score.ping_ms].map(|it| Some(it.cast_signed()));
            [score.points, kills, deaths, ping]
        },
    };
    let sides = scores.teams.map(|[blue, red]| [(SIDE_NAMES[0], blue.1), (SIDE_NAMES[1], red.1)]);
    let lines = scores.players.iter().map(line).collect();
    scoreboard::draw(page, area, &Standings { sides, seconds_left: scores.seconds_left, lines });
}

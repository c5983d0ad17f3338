//! The scoreboard.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_net::{Client, Score};
use oxops_view::{Area, Colour};

use crate::ui::{Page, SHADE};

const ROW: f32 = 27.0;
const TEAM_COLOURS: [Colour; 2] = [Colour::hex(0x6FB7FF), Colour::hex(0xFF7A66)];
const TEAM_NAMES: [Msg; 2] = [Msg("scores-blue"), Msg("scores-red")];
/// Each column of figures, with its distance from the right edge.
const COLUMNS: [(Msg, f32); 4] = [
    (Msg("scores-points"), 255.0),
    (Msg("scores-kills"), 170.0),
    (Msg("scores-deaths"), 85.0),
    (Msg("scores-ping"), 0.0),
];
/// What is left of those distances on a compact page.
const CLOSER: f32 = 0.7;

/// Draws as many players as fit in `area`, the best first. One's own line is always among them.
pub(super) fn draw(page: &mut Page, area: Area, client: &Client) {
    let (scores, unit) = (client.scores(), page.unit);
    let room = ((area.height / unit - 40.0) / ROW) as usize;
    let mut ranked: Vec<_> = (1..).zip(&scores.players).collect();
    let own = ranked.iter().copied().find(|(_, score)| Some(score.player) == client.player());
    ranked.truncate(room.saturating_sub(2).max(1));
    if let Some((own, last)) = own.zip(ranked.last_mut()).filter(|(own, last)| own.0 > last.0) {
        *last = own;
    }

    let panel = Area { height: (ROW * (ranked.len() + 2) as f32 + 40.0) * unit, ..area };
    page.canvas.rounded(panel, 8.0 * unit, SHADE.alpha(0.85));
    let inside = page.panel(panel);
    let row = |number: usize| Area { y: inside.y + ROW * unit * number as f32, height: ROW * unit, ..inside };
    draw_standing(page, row(0), client);
    for (title, inset) in COLUMNS.into_iter().skip(scores.players.iter().all(|it| it.points.is_none()).into())
    {
        let (at, style) = (
            vec2(inside.right() - page.length(inset, CLOSER * inset), row(1).centre().y),
            page.style(14.0, Colour::MUTED),
        );
        page.canvas.text(at, page.ui.say(title), &style.right().middle());
    }
    for (number, (rank, score)) in ranked.into_iter().enumerate() {
        draw_player(page, row(number + 2), rank, score, client);
    }
}

/// The teams' scores or the number of players, and the time that is left.
fn draw_standing(page: &mut Page, row: Area, client: &Client) {
    let (ui, scores, mut at) = (page.ui, client.scores(), vec2(row.x, row.centre().y));
    let style = page.style(22.0, Colour::TEXT).bold().middle();
    for (side, (_, score)) in scores.teams.iter().flatten().enumerate() {
        let text = format!("{} {score}", ui.say(TEAM_NAMES[side]));
        at.x += page.canvas.text(at, &text, &style.colour(TEAM_COLOURS[side])).x + 28.0 * page.unit;
    }
    if scores.teams.is_none() {
        page.canvas.text(at, &ui.format(Msg("scores-players").with("count", scores.players.len())), &style);
    }
    if let Some(seconds) = scores.seconds_left {
        page.canvas.text(
            at.with_x(row.right()),
            &format!("{}:{:02}", seconds / 60, seconds % 60),
            &style.right(),
        );
    }
}

fn draw_player(page: &mut Page, row: Area, rank: usize, score: &Score, client: &Client) {
    let (unit, middle) = (page.unit, row.centre().y);
    if Some(score.player) == client.player() {
        page.canvas.rounded(
            Area::around(row.centre(), vec2(row.width + 16.0 * unit, row.height)),
            4.0 * unit,
            Colour::AMBER.alpha(0.2),
        );
    }
    let side =
        client.scores().teams.and_then(|teams| teams.iter().position(|&(team, _)| Some(team) == score.team));
    let colour = side
        .map_or(if score.team.is_some() { Colour::TEXT } else { Colour::MUTED }, |side| TEAM_COLOURS[side]);
    let style = page.style(17.0, colour).middle();
    page.canvas.text(
        vec2(row.x + 26.0 * unit, middle),
        &rank.to_string(),
        &style.colour(Colour::MUTED).right(),
    );
    let figures = if score.points.is_some() { page.length(355.0, 260.0) } else { page.length(270.0, 200.0) };
    page.canvas.text(
        vec2(row.x + 42.0 * unit, middle),
        client.name(score.player),
        &style.elide(row.width - figures),
    );
    let [kills, deaths, ping] = [score.kills, score.deaths, score.ping_ms].map(|it| Some(it.cast_signed()));
    for (figure, (_, inset)) in [score.points, kills, deaths, ping].into_iter().zip(COLUMNS) {
        let Some(figure) = figure else { continue };
        page.canvas.text(
            vec2(row.right() - page.length(inset, CLOSER * inset), middle),
            &figure.to_string(),
            &style.right(),
        );
    }
}

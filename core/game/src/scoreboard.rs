//! The scoreboard, of an online game or of a battle on this machine.

use std::borrow::Cow;

use glam::vec2;
use oxops_i18n::Msg;
use oxops_view::{Area, Colour};

use crate::ui::{Page, SHADE};
use crate::units::minutes_and_seconds;

const ROW: f32 = 27.0;
pub(crate) const SIDE_COLOURS: [Colour; 2] = [Colour::hex(0x6FB7FF), Colour::hex(0xFF7A66)];
const COLUMNS: [Msg; 4] =
    [Msg("scores-points"), Msg("scores-kills"), Msg("scores-deaths"), Msg("scores-ping")];
/// The width of a column of figures, on a roomy page and on a compact one.
const COLUMN: [f32; 2] = [70.0, 60.0];
/// The least that a table needs for ranks and names, beside its figures.
const NAMES: f32 = 150.0;

/// All that a scoreboard shows.
pub(crate) struct Standings<'a> {
    /// The name and the score of each side, if there are two.
    pub(crate) sides: Option<[(Msg, i32); 2]>,
    pub(crate) seconds_left: Option<u32>,
    /// The best first.
    pub(crate) lines: Vec<Line<'a>>,
}

/// One player or bot.
pub(crate) struct Line<'a> {
    pub(crate) name: Cow<'a, str>,
    pub(crate) side: Option<usize>,
    pub(crate) is_own: bool,
    /// Whether they are dead, or only watch.
    pub(crate) is_idle: bool,
    /// Points, kills, deaths and ping. A column that nobody has is left out.
    pub(crate) figures: [Option<i32>; 4],
}

/// Draws as many lines as fit in `area`, each side's by themselves if there is room. One's own is always among them.
pub(crate) fn draw(page: &mut Page, area: Area, standings: &Standings) {
    let (unit, padding) = (page.unit, page.padding());
    let columns: Vec<_> =
        (0..4).filter(|&at| standings.lines.iter().any(|it| it.figures[at].is_some())).collect();
    let needed = NAMES * unit + page.length(COLUMN[0], COLUMN[1]) * columns.len() as f32;
    let is_split = standings.sides.is_some() && area.width >= 2.0 * (needed + 1.5 * padding);
    let table = |side: usize| -> Vec<_> {
        standings.lines.iter().filter(|line| !is_split || line.side.unwrap_or(0) == side).collect()
    };
    let tables: Vec<_> = (0..=usize::from(is_split)).map(table).collect();
    let room = (((area.height - 2.0 * padding) / (ROW * unit)) as usize).saturating_sub(2).max(1);
    let rows = tables.iter().map(Vec::len).max().unwrap_or(0).min(room);

    let panel = Area { height: ROW * unit * (rows + 2) as f32 + 2.0 * padding, ..area };
    page.canvas.rounded(panel, 8.0 * unit, SHADE.alpha(0.92));
    let inside = page.panel(panel);
    let width = if is_split { inside.width / 2.0 - padding } else { inside.width };
    draw_heading(page, Area { height: ROW * unit, ..inside }, standings, is_split.then_some(width));
    for (lines, x) in tables.iter().zip([inside.x, inside.right() - width]) {
        let row = |number: usize| Area::new(x, inside.y + ROW * unit * number as f32, width, ROW * unit);
        let titles = columns.iter().map(|&column| page.ui.say(COLUMNS[column]).to_owned()).collect();
        draw_figures(page, row(1), titles, 14.0, Colour::MUTED);
        let own = lines.iter().position(|line| line.is_own).filter(|&place| place >= rows);
        for number in 0..rows.min(lines.len()) {
            let place = own.filter(|_| number + 1 == rows).unwrap_or(number);
            draw_line(page, row(number + 2), place + 1, lines[place], &columns);
        }
    }
}

/// The sides' scores or the number of players, and the time that is left. `table` is the width of each side's own.
fn draw_heading(page: &mut Page, row: Area, standings: &Standings, table: Option<f32>) {
    let (ui, mut at) = (page.ui, vec2(row.x, row.centre().y));
    let style = page.style(22.0, Colour::TEXT).bold().middle();
    for (side, &(name, score)) in standings.sides.iter().flatten().enumerate() {
        let size =
            page.canvas.text(at, &format!("{}  {score}", ui.say(name)), &style.colour(SIDE_COLOURS[side]));
        at.x = table.map_or(at.x + size.x + 28.0 * page.unit, |width| row.right() - width);
    }
    if standings.sides.is_none() {
        page.canvas.text(at, &ui.format(Msg("scores-players").with("count", standings.lines.len())), &style);
    }
    if let Some(seconds) = standings.seconds_left {
        page.canvas.text(at.with_x(row.right()), &minutes_and_seconds(seconds.into()), &style.right());
    }
}

fn draw_line(page: &mut Page, row: Area, rank: usize, line: &Line, columns: &[usize]) {
    let (unit, middle) = (page.unit, row.centre().y);
    if line.is_own {
        let band = Area::around(row.centre(), vec2(row.width + 16.0 * unit, row.height));
        page.canvas.rounded(band, 4.0 * unit, Colour::AMBER.alpha(0.2));
    }
    let colour =
        line.side.map_or(Colour::TEXT, |side| SIDE_COLOURS[side]).alpha(if line.is_idle { 0.5 } else { 1.0 });
    let style = page.style(17.0, colour).middle();
    page.canvas.text(
        vec2(row.x + 30.0 * unit, middle),
        &rank.to_string(),
        &style.colour(Colour::MUTED).right(),
    );
    let figures = columns.iter().map(|&at| line.figures[at].map(|it| it.to_string()).unwrap_or_default());
    let end = draw_figures(page, row, figures.collect(), 17.0, colour);
    let start = row.x + 42.0 * unit;
    page.canvas.text(vec2(start, middle), &line.name, &style.elide(end + 24.0 * unit - start));
}

/// Draws a text in each column, and gives the X at which the first column begins.
fn draw_figures(page: &mut Page, row: Area, texts: Vec<String>, size: f32, colour: Colour) -> f32 {
    let (width, style) = (page.length(COLUMN[0], COLUMN[1]), page.style(size, colour).middle().right());
    for (from_right, text) in texts.iter().rev().enumerate() {
        page.canvas.text(vec2(row.right() - width * from_right as f32, row.centre().y), text, &style);
    }
    row.right() - width * texts.len() as f32
}

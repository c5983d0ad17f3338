//! How the lobby's page looks.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_net::{Client, Lobby, Member, Readiness};
use oxops_sim::battle::Lineup;
use oxops_view::{Area, Colour, TextStyle};

use super::super::chat::Chat;
use super::super::scoreboard::SIDE_NAMES;
use super::{Room, Sheet, rules};
use crate::scoreboard::SIDE_COLOURS;
use crate::ui::{GOOD, Hint, Page};

const LINE: f32 = 26.0;

/// What a side is called. Spectators have none.
pub(super) fn side_name(lobby: &Lobby, side: Option<u8>) -> Msg {
    match side {
        Some(side) if lobby.has_sides => SIDE_NAMES[usize::from(side)],
        Some(_) => Msg("room-playing"),
        None => Msg("room-watching"),
    }
}

impl Room {
    pub(in crate::online) fn draw(&mut self, page: &mut Page, client: &Client, chat: &Chat) {
        self.follow_lobby(client);
        let (ui, unit, lobby) = (page.ui, page.unit, client.lobby());
        page.shade();
        if let Some(Sheet::List(list)) = &mut self.sheet {
            return list.draw(page, client);
        }
        let caption = format!("{}  ·  {}", ui.say(Msg("room-heading")), rules(ui, lobby));
        let body = page.heading(&caption, client.mission().map_or("", |mission| mission.title(ui.locale())));
        if self.sheet.is_some() {
            self.draw_briefing(page, body, client);
            return page.hints(&[Hint::BACK]);
        }
        let [list, beside] = page.split(body, (0.46 * body.width).min(440.0 * unit), 0.52 * body.height);
        self.menu
            .draw(page, list, self.items.len(), |row| Self::row(ui, client, self.is_host, self.items[row]));

        // From the top: the players, the briefing where there is room for it, and what has been written.
        let (gap, talk) = (page.length(12.0, 6.0), page.length(112.0, 58.0));
        let most = (beside.height - talk) * if page.is_compact() { 1.0 } else { 0.55 };
        let below = draw_members(page, Area { height: most, ..beside }, client) + gap;
        let briefing = Area::between(beside.min().with_y(below), beside.max() - vec2(0.0, talk));
        let has_briefing = briefing.height > 130.0 * unit;
        if has_briefing {
            self.draw_briefing(page, briefing, client);
        }
        let top = if has_briefing { briefing.bottom() } else { below };
        chat.draw_in(page, Area::between(beside.min().with_y(top), beside.max()), true);
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }

    /// The mission's own in co-op. A mode uses only the map, and has rules of its own to explain.
    fn draw_briefing(&mut self, page: &mut Page, area: Area, client: &Client) {
        let mode = &client.lobby().mode;
        if let Some(mission) = client.mission().filter(|_| client.lobby().is_coop()) {
            return self.briefing.draw(page, area, mission);
        }
        let inside = page.panel(area);
        let style = TextStyle::new(page.length(19.0, 16.0), Colour::TEXT).leading(1.35).wrap(inside.width);
        self.scroll.draw(page, inside, crate::modes::mode_about(page.ui, mode), &style);
    }
}

/// Draws a column for each side, and a line on what comes next. Gives the height at which that ends.
fn draw_members(page: &mut Page, area: Area, client: &Client) -> f32 {
    let (ui, lobby, line) = (page.ui, client.lobby(), LINE * page.unit);
    let mut columns: Vec<Vec<Member>> = vec![Vec::new(); 1 + usize::from(lobby.has_sides)];
    let mut watchers = Vec::new();
    for member in &lobby.members {
        match member.side {
            Some(side) => columns[usize::from(side) * usize::from(lobby.has_sides)].push(*member),
            None => watchers.push(client.name(member.player)),
        }
    }
    // The sides' names, the spectators and what comes next have a line each.
    let extra = 2 + usize::from(!watchers.is_empty());
    let room = (((area.height - 2.0 * page.padding()) / line) as usize).saturating_sub(extra).max(1);
    let rows = columns.iter().map(Vec::len).max().unwrap_or(0).clamp(1, room);
    let panel = Area { height: (rows + extra) as f32 * line + 2.0 * page.padding(), ..area };
    let (inside, gutter) = (page.panel(panel), page.length(28.0, 12.0));
    let width = (inside.width + gutter) / columns.len() as f32 - gutter;
    for (side, members) in columns.iter_mut().enumerate() {
        let row = |number: usize| {
            Area::new(inside.x + (width + gutter) * side as f32, inside.y + line * number as f32, width, line)
        };
        let colour = if lobby.has_sides { SIDE_COLOURS[side] } else { Colour::AMBER };
        let count = members.len();
        let name = if lobby.has_sides { SIDE_NAMES[side] } else { Msg("room-everybody") };
        let title = format!("{}  {count}", ui.say(name));
        page.canvas.text(
            vec2(row(0).x, row(0).centre().y),
            &title,
            &page.style(17.0, colour).bold().middle(),
        );
        let bots = usize::from(Lineup::of(lobby.bots).sizes[side]).saturating_sub(count);
        if lobby.has_sides && bots > 0 {
            let text = ui.format(Msg("room-side-bots").with("count", bots));
            let style = page.style(14.0, colour).right().middle();
            page.canvas.text(vec2(row(0).right(), row(0).centre().y), &text, &style);
        }
        page.canvas.fill(Area { y: row(0).bottom().round() - 2.0, height: 1.0, ..row(0) }, colour.alpha(0.5));
        // One's own line is always among those that fit.
        if let Some(own) =
            members.iter().position(|it| Some(it.player) == client.player()).filter(|&own| own >= rows)
        {
            members.swap(own, rows - 1);
        }
        for (number, member) in members.iter().take(rows).enumerate() {
            draw_member(page, row(number + 1), client, *member);
        }
    }
    if !watchers.is_empty() {
        let text = ui.format(Msg("room-watchers").with("names", watchers.join(", ")));
        let style = page.style(15.0, Colour::TEXT).middle().elide(inside.width);
        page.canvas.text(vec2(inside.x, inside.bottom() - 1.35 * line), &text, &style);
    }
    let next = match lobby.starts_in {
        Some(seconds) => Msg("room-starts-in").with("seconds", seconds),
        None => Msg("room-next").with("mission", ui.locale().translate(&lobby.next)),
    };
    let style = page.style(15.0, if lobby.starts_in.is_some() { Colour::AMBER } else { Colour::MUTED });
    page.canvas.text(
        vec2(inside.x, inside.bottom() - 0.35 * line),
        &ui.format(next),
        &style.middle().elide(inside.width),
    );
    panel.bottom()
}

fn draw_member(page: &mut Page, row: Area, client: &Client, member: Member) {
    let (state, colour) = match member.readiness {
        Readiness::Away => (Msg("room-away").into(), Colour::MUTED),
        Readiness::Loading(percent) => (format!("{percent}%").into(), Colour::AMBER),
        Readiness::Host => (Msg("room-host").into(), Colour::AMBER),
        _ if !client.lobby().is_open => ("".into(), Colour::MUTED),
        Readiness::Ready => (Msg("room-ready").into(), GOOD),
        Readiness::Waiting => (Msg("room-not-ready").into(), Colour::MUTED),
    };
    let (state, middle) = (page.ui.format(state), row.centre().y);
    if Some(member.player) == client.player() {
        let plate = Area::around(row.centre(), row.size() + vec2(10.0, -2.0) * page.unit);
        page.canvas.rounded(plate, 4.0 * page.unit, Colour::AMBER.alpha(0.16));
    }
    let taken =
        page.canvas.text(vec2(row.right(), middle), &state, &page.style(14.0, colour).right().middle()).x;
    let style = page.style(17.0, Colour::TEXT).middle().elide(row.width - taken - 8.0 * page.unit);
    page.canvas.text(vec2(row.x, middle), client.name(member.player), &style);
}

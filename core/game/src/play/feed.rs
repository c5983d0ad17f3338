//! The kill feed: who has just killed whom, at the top right of each view.

use std::collections::VecDeque;
use std::time::Duration;

use glam::vec2;
use oxops_i18n::Msg;
use oxops_net::{Fighter, Kill};
use oxops_sim::{World, battle};
use oxops_view::{Area, Colour};

use super::Session;
use crate::Ui;
use crate::ui::Page;

const MAX_LINES: usize = 5;
const LIFE: Duration = Duration::from_secs(6);
const FADE: Duration = Duration::from_millis(500);
const LINE: f32 = 28.0;
/// The width that it needs beside the gauges. That is more than most lines take, so that it seldom changes its place.
const USUAL_WIDTH: f32 = 300.0;
pub(super) const FRIEND: Colour = Colour::hex(0x9FE6B0);
const ENEMY: Colour = Colour::hex(0xFF8F7D);

struct Line {
    /// Names, each with its team.
    killer: Option<(String, i8)>,
    victim: (String, i8),
    means: String,
    left: Duration,
}

#[derive(Default)]
pub(super) struct Feed {
    lines: VecDeque<Line>,
}

impl Feed {
    pub(super) fn add(&mut self, ui: &Ui, session: &dyn Session, world: &World, kill: Kill) {
        let named = |fighter: Fighter| (name_of(ui, session, world, fighter), fighter.team);
        let means = match kill.weapon.map(|weapon| &world.tables().weapon(weapon).name) {
            Some(weapon) if kill.is_head_shot => ui.format(Msg("feed-head-shot").with("weapon", weapon)),
            Some(weapon) => weapon.clone(),
            None if kill.killer.is_some() => ui.say(Msg("feed-killed")).to_owned(),
            None => ui.say(Msg("feed-died")).to_owned(),
        };
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(Line {
            killer: kill.killer.map(named),
            victim: named(kill.victim),
            means,
            left: LIFE,
        });
    }

    pub(super) fn age(&mut self, by: Duration) {
        self.lines.iter_mut().for_each(|line| line.left = line.left.saturating_sub(by));
        self.lines.retain(|line| !line.left.is_zero());
    }

    /// Draws as many of the newest as fit, down from the upper right corner of `room`, for somebody of `team`. Where
    /// the `gauges` leave too little of that corner, it goes below them. Gives the Y from which `room` is free.
    pub(super) fn draw(&self, page: &mut Page, room: Area, gauges: Option<Area>, team: Option<i8>) -> f32 {
        if self.lines.is_empty() {
            return room.y;
        }
        let (unit, padding, margin) = (page.unit, 8.0 * page.unit, 12.0 * page.unit);
        let name = page.style(15.0, Colour::TEXT).bold().middle().elide(room.width / 5.0);
        let side = |of: i8| name.colour(if team.is_none_or(|team| team == of) { FRIEND } else { ENEMY });
        let small = page.style(14.0, Colour::TEXT).middle().elide(room.width / 4.0);
        let parts = |number: usize| {
            let line = &self.lines[number];
            let (victim, means) = (Some((&*line.victim.0, side(line.victim.1))), Some((&*line.means, small)));
            let parts = match &line.killer {
                Some((killer, team)) => [Some((&**killer, side(*team))), means, victim],
                None => [victim, means, None],
            };
            parts.into_iter().flatten()
        };
        let mut widths = [padding; MAX_LINES];
        for (number, width) in widths.iter_mut().enumerate().take(self.lines.len()) {
            *width +=
                parts(number).map(|(text, style)| page.canvas.measure(text, &style).x + padding).sum::<f32>();
        }
        let left = room.right() - margin - widths.into_iter().fold(USUAL_WIDTH * unit, f32::max);
        let mut y = gauges.filter(|gauges| gauges.right() > left).map_or(room.y + margin, Area::bottom);
        let fitting = (((room.bottom() - y) / (LINE * unit)) as usize).max(1);
        for (number, line) in self.lines.iter().enumerate().skip(self.lines.len().saturating_sub(fitting)) {
            let mut canvas = page.canvas.faded(line.left.div_duration_f32(FADE));
            let panel =
                Area::new(room.right() - margin - widths[number], y, widths[number], (LINE - 3.0) * unit);
            canvas.rounded(panel, 5.0 * unit, Colour::PANEL);
            let mut at = vec2(panel.x + padding, panel.centre().y);
            for (text, style) in parts(number) {
                at.x += canvas.text(at, text, &style).x + padding;
            }
            y += LINE * unit;
        }
        y
    }
}

fn name_of(ui: &Ui, session: &dyn Session, world: &World, fighter: Fighter) -> String {
    if let Some(player) = fighter.player {
        return session.name_of(ui, player);
    }
    if session.has_bots() {
        return battle::call_sign(fighter.slot as usize);
    }
    let is_ally = world.player_human(crate::PLAYER).is_some_and(|own| own.team == fighter.team);
    ui.say(if is_ally { Msg("feed-ally") } else { Msg("feed-enemy") }).to_owned()
}

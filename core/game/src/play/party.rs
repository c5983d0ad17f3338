//! The players of a mission at one screen. In co-op the dead come back beside a friend who still stands.

use oxops_i18n::{Msg, Text};
use oxops_sim::{Command, Human, PlayerId, Status, TICK, World, math};
use oxops_view::{Area, Colour, View};

use super::signs;
use crate::Ui;
use crate::input::{Holder, MAX_SEATS};
use crate::ui::Page;

/// Eight seconds.
const RESPAWN_TICKS: u32 = 266;
/// By seat.
pub(crate) const COLOURS: [Colour; MAX_SEATS] =
    [Colour::hex(0xFFB347), Colour::hex(0x6FB7FF), Colour::hex(0x7FD68A), Colour::hex(0xE58CFF)];

/// What a player at this screen is called.
pub(crate) fn name(player: PlayerId) -> Text {
    Msg("split-player").with("number", player.0 + 1)
}

/// The same in lists and feeds, where the only player of a world is "You".
pub(crate) fn name_in(world: Option<&World>, player: PlayerId) -> Text {
    if world.is_some_and(|world| size(world) == 1) { Msg("instant-you").into() } else { name(player) }
}

/// What to say of a seat that has lost its pad.
pub(super) fn unplugged(ui: &Ui, seat: usize) -> Option<Text> {
    let is_vacant = ui.seats.get(seat)?.holder == Holder::Nobody;
    is_vacant.then(|| Msg("split-unplugged").with("player", name(PlayerId(seat as u16))))
}

/// How many play a world at one screen.
pub(crate) fn size(world: &World) -> usize {
    world.players().count().clamp(1, MAX_SEATS)
}

#[derive(Default)]
pub(crate) struct Party {
    /// By seat, the tick since which a player has been dead.
    fallen: [Option<u32>; MAX_SEATS],
}

impl Party {
    /// Adds the commands that bring back those whose time has come. A mission's logic has the last word.
    pub(crate) fn revive(&mut self, world: &World, commands: &mut Vec<Command>) {
        let applies = world.respawns().is_none() && world.status() == Status::Playing;
        let humans = || world.players().map(|(_, player)| (player.human, &world.humans()[player.human]));
        // Where a friend stands upright on the ground, there is room and a floor.
        let stands = |human: &&Human| human.is_alive() && !human.airborne && human.crouch == 0;
        let friend = humans().map(|(_, human)| human).find(stands);
        for (seat, ((id, human), fallen)) in humans().zip(&mut self.fallen).enumerate() {
            let since = fallen.filter(|&since| since <= world.tick()).unwrap_or(world.tick());
            *fallen = (applies && !human.is_alive() && size(world) > 1).then_some(since);
            if let Some(friend) = friend.filter(|_| fallen.is_some() && world.tick() >= since + RESPAWN_TICKS)
            {
                // At the very same spot they would only ever be pushed apart along X.
                let position = friend.position + math::forward(seat as f32) * 0.5;
                commands.push(Command::Respawn { human: id.slot() as u32, position, yaw: friend.yaw });
            }
        }
    }

    /// Draws, in one player's view, their friends' names, their own, and what they are waiting for.
    pub(crate) fn draw(&self, page: &mut Page, world: &World, view: &View) {
        let (ui, unit, window, seat) = (page.ui, page.unit, page.canvas.area(), usize::from(view.player().0));
        for (other, _) in world.players().filter(|&(other, _)| other != view.player()) {
            if let Some(human) = world.player_human(other).filter(|_| !view.is_cut_scene(world)) {
                signs::draw_name(page, world, view, human, &ui.format(name(other)));
            }
        }
        let at = window.centre().with_y(window.bottom() - 12.0 * unit);
        signs::draw_plate(page, at, &ui.format(name(view.player())), COLOURS[seat]);

        let text = match self.fallen[seat] {
            _ if let Some(text) = unplugged(ui, seat) => text,
            Some(since) => {
                let left = TICK * (since + RESPAWN_TICKS).saturating_sub(world.tick());
                Msg("online-respawn").with("seconds", left.as_secs() + 1)
            }
            None => return,
        };
        draw_state(page, window.height * 0.62, &ui.format(text));
    }
}

/// Says, in the middle and at this height, why a player is not playing.
pub(crate) fn draw_state(page: &mut Page, y: f32, text: &str) {
    let at = page.canvas.area().centre().with_y(y);
    let style = page.style(22.0, Colour::TEXT).wrap(page.frame().width - 16.0 * page.unit);
    let size = page.canvas.measure(text, &style) + glam::vec2(32.0, 14.0) * page.unit;
    page.canvas.rounded(Area::around(at, size), 6.0 * page.unit, Colour::BLACK.alpha(0.6));
    page.canvas.text(at, text, &style.centre().middle());
}

/// Draws the players' kills in a table.
pub(crate) fn draw_standing(page: &mut Page, area: Area, world: &World) {
    let line = (40.0 * page.unit).min(area.height / (MAX_SEATS + 1) as f32);
    let (ui, small) = (page.ui, page.style(14.0, Colour::MUTED).right().middle());
    let at =
        |share: f32, row: usize| glam::vec2(area.x + area.width * share, area.y + line * (row as f32 + 0.5));
    let columns =
        [(0.5, Msg("result-kills")), (0.76, Msg("result-head-shots")), (1.0, Msg("result-accuracy"))];
    for (share, title) in columns {
        page.canvas.text(at(share, 0), ui.say(title), &small.elide(0.25 * area.width));
    }
    for (row, (player, _)) in world.players().take(MAX_SEATS).enumerate() {
        let (score, style) =
            (crate::records::Score::of(world, player), page.style(20.0, Colour::TEXT).middle());
        page.canvas.text(at(0.0, row + 1), &ui.format(name(player)), &style.colour(COLOURS[row]).bold());
        let figures =
            [score.kills.to_string(), score.headshots.to_string(), format!("{:.0}%", score.accuracy())];
        for (figure, (share, _)) in figures.iter().zip(columns) {
            page.canvas.text(at(share, row + 1), figure, &style.right());
        }
    }
}

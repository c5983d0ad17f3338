//! What an online game shows over the HUD: friends' names, and what the player is waiting for.

use oxops_i18n::Msg;
use oxops_net::{Client, Phase};
use oxops_sim::show::Kind;
use oxops_sim::{PlayerId, World};
use oxops_view::View;

use crate::Ui;
use crate::input::Action;
use crate::play::{party, signs};
use crate::ui::Page;

/// Writes the names of the players of one's own team over their heads.
pub(super) fn draw_names(page: &mut Page, client: &Client, world: &World, view: &View) {
    for (player, id) in client.others() {
        if let Some(human) = world.humans().get(id) {
            signs::draw_name(page, world, view, human, client.name(player));
        }
    }
}

fn state(ui: &Ui, client: &Client, world: &World) -> Option<String> {
    if client.phase() == Phase::Reconnecting {
        return Some(ui.say(Msg("online-reconnecting")).into());
    }
    if world.newest(PlayerId::FIRST, Kind::Scene).is_some() {
        return None;
    }
    if let Some(seconds) = client.respawns_in() {
        return Some(ui.format(Msg("online-respawn").with("seconds", seconds)));
    }
    let watched =
        world.player(PlayerId::FIRST).filter(|_| !client.has_human() && world.ended_at().is_none())?;
    let player = client.others().find(|&(_, human)| human == watched.human);
    let name = player.map_or(ui.say(Msg("online-character")), |(player, _)| client.name(player));
    let phrase = Msg("online-watching");
    Some(ui.format(phrase.with("name", name).with("button", ui.controls.prompt(Action::Fire))))
}

/// Says why the player is not playing, if they are not.
pub(super) fn draw_state(page: &mut Page, client: &Client, world: &World) {
    let Some(text) = state(page.ui, client, world) else { return };
    // What logic shows has the top of the window.
    let y = if world.show().entries().is_empty() { 70.0 * page.unit } else { page.canvas.area().centre().y };
    party::draw_state(page, y, &text);
}

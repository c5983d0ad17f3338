//! What an online game shows over the HUD: friends' names, and what the player is waiting for.

use oxops_i18n::Msg;
use oxops_net::{Client, Phase};
use oxops_sim::battle::call_sign;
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

fn wait(ui: &Ui, client: &Client, world: &World) -> Option<String> {
    if client.phase() == Phase::Reconnecting {
        return Some(ui.say(Msg("online-reconnecting")).into());
    }
    let seconds = client.respawns_in().filter(|_| !is_in_a_scene(world))?;
    Some(ui.format(Msg("online-respawn").with("seconds", seconds)))
}

fn watching(ui: &Ui, client: &Client, world: &World) -> Option<String> {
    let is_watching = !client.has_human() && world.ended_at().is_none() && !is_in_a_scene(world);
    let watched = world.player(PlayerId::FIRST).filter(|_| is_watching)?;
    let name = match (client.others().find(|&(_, human)| human == watched.human), client.watched_slot()) {
        (Some((player, _)), _) => client.name(player).to_owned(),
        (None, Some(slot)) if !client.lobby().is_coop() => call_sign(slot),
        (None, _) => ui.say(Msg("online-character")).to_owned(),
    };
    let phrase = Msg("online-watching");
    Some(ui.format(phrase.with("name", name).with("button", ui.controls.prompt(Action::Fire))))
}

fn is_in_a_scene(world: &World) -> bool {
    world.newest(PlayerId::FIRST, Kind::Scene).is_some()
}

/// Says why the player is not playing, if they are not.
pub(super) fn draw_state(page: &mut Page, client: &Client, world: &World) {
    if let Some(text) = wait(page.ui, client, world) {
        // What logic shows has the top of the window.
        let y =
            if world.show().entries().is_empty() { 70.0 * page.unit } else { page.canvas.area().centre().y };
        party::draw_state(page, y, &text);
    } else if let Some(text) = watching(page.ui, client, world) {
        // It stays for long, so it keeps out of the fight. Whoever watches has no HUD down there.
        let y = page.frame().bottom() - 20.0 * page.unit;
        party::draw_state(page, y, &text);
    }
}

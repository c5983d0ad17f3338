//! What an online game shows over the HUD: friends' names, and what the player is waiting for.

use glam::{Vec3, vec2};
use oxops_i18n::Msg;
use oxops_net::{Client, Phase};
use oxops_sim::show::Kind;
use oxops_sim::{PlayerId, World};
use oxops_view::{Area, Colour, View};

use crate::Ui;
use crate::input::Action;
use crate::ui::Page;

const TAG_HEIGHT: f32 = 23.5;
const TAG_RANGE: f32 = 400.0;
const FRIEND: Colour = Colour::hex(0x9FE6B0);

/// Writes the names of the players of one's own team over their heads.
pub(super) fn draw_names(page: &mut Page, client: &Client, world: &World, view: &View) {
    let (Some(own), eye) = (world.player_human(PlayerId::FIRST), view.camera.position) else { return };
    let style = page.style(15.0, FRIEND).centre().middle();
    for (player, id) in client.others() {
        let Some(human) = world.humans().get(id).filter(|it| it.is_alive() && it.team == own.team) else {
            continue;
        };
        // A tick's move is twice the velocity that it leaves.
        let above =
            human.position - human.velocity.with_y(0.0) * 2.0 * (1.0 - view.blend) + Vec3::Y * TAG_HEIGHT;
        if above.distance(eye) < TAG_RANGE
            && world.map().is_clear(eye, human.eye())
            && let Some(at) = view.camera.project(above, page.canvas.area())
        {
            let plate = page.canvas.measure(client.name(player), &style) + vec2(12.0, 2.0) * page.unit;
            page.canvas.rounded(Area::around(at, plate), 4.0 * page.unit, Colour::BLACK.alpha(0.5));
            page.canvas.text(at, client.name(player), &style);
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
    let (at, style) = (vec2(page.canvas.area().centre().x, y), page.style(22.0, Colour::TEXT));
    let style = style.wrap(page.frame().width - 16.0 * page.unit);
    let size = page.canvas.measure(&text, &style) + vec2(32.0, 14.0) * page.unit;
    page.canvas.rounded(Area::around(at, size), 6.0 * page.unit, Colour::BLACK.alpha(0.6));
    page.canvas.text(at, &text, &style.centre().middle());
}

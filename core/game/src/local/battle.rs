//! What a battle on this machine shows over the HUD: the scoreboard, and what the dead are waiting for.

use oxops_i18n::Msg;
use oxops_sim::battle::call_sign;
use oxops_sim::show::Holder;
use oxops_sim::{PlayerId, Status, TICK, World};
use oxops_view::Area;

use crate::Ui;
use crate::input::Action;
use crate::play::party;
use crate::scoreboard::{self, Line, Standings};
use crate::ui::Page;

/// How many times as fast a round goes on for players who have no more part in it.
pub(super) const HURRY: f32 = 4.0;

/// The scoreboard of a world's battle, as a player sees it.
pub(super) fn standings(ui: &Ui, world: &World, player: PlayerId) -> Option<Standings<'static>> {
    let (battle, own) = (world.battle()?, world.player_human(player)?);
    // The player's own side is the first.
    let flip = battle.side_of(own.team).unwrap_or(0);
    let line = |member: &oxops_sim::battle::Member| {
        let human = world.humans().get(member.human)?;
        let name = match human.player {
            Some(player) => ui.format(party::name_in(Some(world), player)),
            None => call_sign(member.human.slot()),
        };
        Some(Line {
            name: name.into(),
            side: Some(battle.side_of(human.team)? ^ flip),
            is_own: human.player == Some(player),
            is_idle: !human.is_alive() && world.status() == Status::Playing,
            figures: [None, Some(member.kills.cast_signed()), Some(member.deaths.cast_signed()), None],
        })
    };
    let mut lines: Vec<_> = battle.members().iter().filter_map(line).collect();
    lines.sort_by_key(|line| (std::cmp::Reverse(line.figures[1]), line.figures[2], !line.is_own));
    let score = |side: usize| world.show().score(Holder::Team(battle.sides[side ^ flip].team));
    let sides = [(Msg("instant-allies"), score(0)), (Msg("instant-enemies"), score(1))];
    Some(Standings { sides: Some(sides), seconds_left: None, lines })
}

/// Draws over one player's view.
pub(super) fn draw_hud(page: &mut Page, world: &World, player: PlayerId) {
    let (ui, area) = (page.ui, page.canvas.area());
    let controls = ui.controls_of(player.0.into());
    if let Some(standings) = controls.held(Action::Scores).then(|| standings(ui, world, player)).flatten() {
        let frame = page.frame();
        // Below the gauges and the kill feed, where there is room for that.
        let (top, width) =
            (area.y + (0.24 * area.height).min(170.0 * page.unit), frame.width.min(860.0 * page.unit));
        let room = Area::new(frame.centre().x - width / 2.0, top, width, frame.bottom() - top);
        return scoreboard::draw(page, room, &standings);
    }
    let wait = world.player(player).and_then(|it| world.ticks_to_respawn(it.human));
    let text = match wait {
        Some(ticks) => Msg("online-respawn").with("seconds", (TICK * ticks).as_secs() + 1),
        None if is_out(world, player) => {
            let [next, hurry] = [Action::Fire, Action::Jump].map(|action| controls.prompt(action));
            Msg("instant-watching").with("next", next).with("hurry", hurry)
        }
        None => return,
    };
    party::draw_state(page, 0.66 * area.height, &ui.format(text));
}

/// Whether a player lies dead, and can only watch until the next round.
pub(super) fn is_out(world: &World, player: PlayerId) -> bool {
    world.player(player).is_some_and(|it| world.is_out_of_the_round(it.human))
}

/// Whether all players are out, and one of them holds Jump.
pub(super) fn is_hurried(ui: &Ui, world: &World) -> bool {
    world.players().all(|(player, _)| is_out(world, player))
        && world.players().any(|(player, _)| ui.controls_of(player.0.into()).held(Action::Jump))
}

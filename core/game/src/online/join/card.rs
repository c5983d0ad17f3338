//! How one game looks in the list.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_view::{Area, Colour};

use super::finder::{Game, Source, Standing};
use super::lists::sanitize;
use crate::online::invite::link;
use crate::relay::relay_name;
use crate::ui::{BAD, GOOD, Page};

/// In units.
pub(super) const HEIGHT: f32 = 60.0;
const STAR_WIDTH: f32 = 44.0;
/// The pings, in milliseconds, below which a game plays well, and tolerably.
const GOOD_PING: u128 = 80;
const FAIR_PING: u128 = 200;

/// The part of a card that makes its game a favourite.
pub(super) fn star(card: Area, unit: f32) -> Area {
    Area { width: STAR_WIDTH * unit, ..card }
}

fn draw_star(page: &mut Page, middle: Vec2, colour: Colour) {
    let corner = |index: u8| {
        let radius = page.unit * if index.is_multiple_of(2) { 10.0 } else { 4.4 };
        middle + radius * Vec2::from_angle(TAU * f32::from(index) / 10.0).rotate(Vec2::NEG_Y)
    };
    for ray in [0, 2, 4, 6, 8].map(|tip| [middle, corner(tip + 9), corner(tip), corner(tip + 1)]) {
        page.canvas.polygon(&ray, colour);
    }
}

/// What a game calls itself or, failing that, what a list does, or where it is.
pub(super) fn title(game: &Game, standing: &Standing) -> String {
    match (standing, link::read(&game.address)) {
        (Standing::Playing(status, _), _) if !status.name.is_empty() => status.name.clone(),
        _ if !game.name.is_empty() => game.name.clone(),
        (_, Some(Ok(invite))) => relay_name(&invite.relay).to_owned(),
        _ => sanitize(&game.address),
    }
}

pub(super) fn draw(page: &mut Page, card: Area, game: &Game, standing: &Standing) {
    let (ui, unit) = (page.ui, page.unit);
    let star = star(card, unit);
    draw_star(
        page,
        star.centre() + vec2(2.0 * unit, 0.0),
        if game.is_favourite { Colour::AMBER } else { Colour::hex(0x4A505A) },
    );

    let source = match &game.source {
        Source::Nearby => ui.say(Msg("join-nearby")),
        Source::Favourite => ui.say(Msg("join-favourite")),
        Source::Recent => ui.say(Msg("join-recent")),
        Source::Community(name) => name,
    };
    let (mut facts, mut figures, mut ping_colour) =
        (Vec::new(), [String::new(), String::new()], Colour::MUTED);
    match standing {
        Standing::Asking => facts.push(ui.say(Msg("join-asking")).to_owned()),
        Standing::Silent => facts.push(ui.say(Msg("join-silent")).to_owned()),
        Standing::ByInvite => facts.push(ui.say(Msg("join-by-invite")).to_owned()),
        Standing::Playing(status, ping) => {
            if !status.is_compatible() {
                facts.push(ui.format(Msg("join-other-version").with("version", &status.version)));
            }
            facts.extend(
                [ui.locale().translate(&status.mission), crate::modes::mode_label(ui, &status.mode)]
                    .map(str::to_owned),
            );
            facts.extend(status.has_password.then(|| ui.say(Msg("lobby-password")).to_owned()));
            let ping = ping.as_millis();
            figures = [
                format!("{} / {}", status.players, status.max_players),
                ui.format(Msg("join-ping").with("ping", ping)),
            ];
            ping_colour = if ping < GOOD_PING {
                GOOD
            } else if ping < FAIR_PING {
                Colour::AMBER
            } else {
                BAD
            };
        }
    }
    facts.push(source.to_owned());

    let can_join = matches!(standing, Standing::ByInvite)
        || matches!(standing, Standing::Playing(it, _) if it.is_compatible());
    let colour = if can_join { Colour::WHITE } else { Colour::MUTED };
    let lines = [
        (0.33, title(game, standing), page.style(19.0, colour), colour),
        (0.72, facts.join(" · "), page.style(14.0, Colour::MUTED), ping_colour),
    ];
    for ((share, text, style, colour), figure) in lines.into_iter().zip(figures) {
        let (y, right, style) = (card.y + share * card.height, card.right() - 14.0 * unit, style.middle());
        let taken = page.canvas.text(vec2(right, y), &figure, &style.colour(colour).right()).x;
        page.canvas.text(
            vec2(star.right(), y),
            &text,
            &style.elide(right - taken - 12.0 * unit - star.right()),
        );
    }
}

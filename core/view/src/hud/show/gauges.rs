//! Scores, countdowns, counters and bars, at the top of the window.

use glam::{Vec2, vec2};
use oxops_i18n::Msg;
use oxops_sim::TICK;
use oxops_sim::show::{Element, Entry, Holder, Kind};

use super::{GAP, Sheet, last};
use crate::hud::readout::Digits;
use crate::{Area, Canvas, Colour};

const MAX_CARDS: usize = 8;
const MAX_BARS: usize = 3;
const PADDING: f32 = 14.0;
const CARD_HEIGHT: f32 = 58.0;
const MAX_LABEL: f32 = 190.0;
const BAR: Vec2 = vec2(280.0, 44.0);
/// A countdown is red for its last seconds.
const HURRY: u32 = 10;

/// A number under its label.
struct Card<'a> {
    label: &'a str,
    value: Digits,
    colour: Colour,
    /// Whether it is the score of the player's own team.
    is_ours: bool,
}

impl<'a> Card<'a> {
    fn clock(label: &'a str, ticks_left: f32) -> Self {
        let seconds = (ticks_left * TICK.as_secs_f32()).ceil() as u32;
        let colour = if seconds <= HURRY { Colour::RED } else { Colour::TEXT };
        let value = Digits::new(format_args!("{}:{:02}", seconds / 60, seconds % 60));
        Self { label, value, colour, is_ours: false }
    }

    fn of(entry: &'a Entry, sheet: &Sheet<'a>) -> Option<Self> {
        let plain =
            |value| Self { label: sheet.words(&entry.text), value, colour: Colour::TEXT, is_ours: false };
        Some(match entry.element {
            Element::Countdown { ends_at } => Self::clock(sheet.words(&entry.text), sheet.until(ends_at)),
            Element::Counter { value, of: Some(of) } => plain(Digits::new(format_args!("{value} / {of}"))),
            Element::Counter { value, of: None } => plain(Digits::new(value)),
            Element::Score { holder, value } => {
                let (name, is_ours) = match holder {
                    Holder::Team(team) if sheet.world.viewer(sheet.player).team == Some(team) => {
                        (Msg("hud-our-team"), true)
                    }
                    Holder::Team(_) => (Msg("hud-other-team"), false),
                    Holder::Player(player) if player == sheet.player => (Msg("hud-score"), false),
                    Holder::Player(_) => return None,
                };
                let card = Self { is_ours, ..plain(Digits::new(value)) };
                if card.label.is_empty() { Self { label: sheet.locale.say(name), ..card } } else { card }
            }
            _ => return None,
        })
    }

    fn width(&self, canvas: &mut Canvas, sheet: &Sheet) -> f32 {
        let label =
            canvas.measure(first_line(self.label), &sheet.label(Colour::TEXT).elide(MAX_LABEL * sheet.unit));
        let value = canvas.measure(self.value.as_str(), &sheet.style(28.0, Colour::TEXT).bold());
        label.x.max(value.x).max(44.0 * sheet.unit) + 2.0 * PADDING * sheet.unit
    }

    fn draw(&self, canvas: &mut Canvas, sheet: &Sheet, area: Area) {
        let (unit, middle) = (sheet.unit, area.centre());
        sheet.panel(canvas, area);
        let label = sheet.label(if self.is_ours { Colour::AMBER } else { Colour::TEXT.alpha(0.85) });
        canvas.text(
            middle.with_y(area.y + 5.0 * unit),
            first_line(self.label),
            &label.elide(MAX_LABEL * unit).centre(),
        );
        let at = middle + Vec2::Y * if self.label.is_empty() { 0.0 } else { 9.0 * unit };
        canvas.text(at, self.value.as_str(), &sheet.style(28.0, self.colour).bold().centre().middle());
        if self.is_ours {
            let rule = Area::around(
                middle.with_y(area.bottom() - unit),
                vec2(area.width - 2.0 * PADDING * unit, 2.0 * unit),
            );
            canvas.fill(rule.snapped(), Colour::AMBER);
        }
    }
}

pub(super) fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// Where something of this width begins: about the middle of the window, unless that is outside `room`.
pub(super) fn centred(sheet: &Sheet, room: Area, width: f32) -> f32 {
    (sheet.window.centre().x - width / 2.0).max(room.x)
}

/// Draws them from the top of `room`, and gives the part of it that they take, with a gap below.
pub(super) fn draw(canvas: &mut Canvas, sheet: &Sheet, room: Area) -> Option<Area> {
    let (unit, mut y, mut widest) = (sheet.unit, room.y, 0.0_f32);
    let of = |kind, most| last(sheet.all(kind), most).filter_map(|entry| Card::of(entry, sheet));
    let scores = of(Kind::Score, usize::MAX);
    // The clock stands between the teams.
    let (ours, others) =
        (scores.clone().filter(|card| card.is_ours), scores.filter(|card| !card.is_ours).take(3));
    let clock = sheet.guide.clock(sheet.world).filter(|_| sheet.aids.objectives).into_iter();
    let clock = clock.map(|(label, ticks)| Card::clock(sheet.locale.say(label), ticks as f32));
    let mut cards = ours
        .chain(clock)
        .chain(of(Kind::Countdown, 2))
        .chain(others)
        .chain(of(Kind::Counter, 4))
        .take(MAX_CARDS);
    loop {
        let (mut width, mut count) = (-GAP * unit, 0);
        for card in cards.clone() {
            let wider = width + GAP * unit + card.width(canvas, sheet);
            if count > 0 && wider > room.width {
                break;
            }
            (width, count) = (wider, count + 1);
        }
        if count == 0 {
            break;
        }
        let mut x = centred(sheet, room, width);
        for card in cards.by_ref().take(count) {
            let area = Area::new(x, y, card.width(canvas, sheet), CARD_HEIGHT * unit);
            card.draw(canvas, sheet, area);
            x = area.right() + GAP * unit;
        }
        y += (CARD_HEIGHT + GAP) * unit;
        widest = widest.max(width);
    }
    for entry in last(sheet.all(Kind::Bar), MAX_BARS) {
        let text = first_line(sheet.words(&entry.text));
        let height = if text.is_empty() { 26.0 } else { BAR.y } * unit;
        let area = Area::new(centred(sheet, room, BAR.x * unit), y, BAR.x * unit, height);
        let bar = Area::new(
            area.x + PADDING * unit,
            area.bottom() - 16.0 * unit,
            area.width - 2.0 * PADDING * unit,
            6.0 * unit,
        );
        sheet.panel(canvas, area);
        canvas.text(
            vec2(area.centre().x, y + 6.0 * unit),
            text,
            &sheet.label(Colour::TEXT).elide(bar.width).centre(),
        );
        sheet.bar(canvas, bar, entry.share(sheet.now, sheet.blend).unwrap_or(0.0));
        y += height + GAP * unit;
        widest = widest.max(area.width);
    }
    (y > room.y).then(|| Area::new(centred(sheet, room, widest), room.y, widest, y - room.y))
}

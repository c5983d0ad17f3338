//! Between two floors: the choice of an upgrade.

use glam::vec2;
use oxops_i18n::Msg;
use oxops_rogue::{FLOORS, FloorMatch, Run};
use oxops_view::{Area, Colour, Renderer, TextStyle};

use super::store::Claim;
use super::{pack, summary, words};
use crate::input::Nav;
use crate::ui::{Hint, Page};
use crate::{Context, Flow, Screen};

const CARD_HEIGHT: f32 = 104.0;
const MIN_CARD_HEIGHT: f32 = 84.0;
const CARD_GAP: f32 = 12.0;

pub(super) struct Rest {
    claim: Claim,
    run: Run,
    focus: usize,
    /// The cards as last drawn.
    cards: [Area; 3],
}

impl Rest {
    pub(super) fn new(claim: Claim, run: Run) -> Self {
        Self { claim, run, focus: 0, cards: Default::default() }
    }
}

impl Screen for Rest {
    fn name(&self) -> &'static str {
        "upgrade"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        let clicked = self.cards.iter().position(|&card| cx.ui.pointer.clicked(card));
        let pointed = self.cards.iter().position(|&card| cx.ui.pointer.moved_over(card));
        self.focus = clicked.or(pointed).unwrap_or(self.focus);
        let pressed = |nav| cx.ui.navigation().contains(&nav);
        self.focus = (self.focus + 3 + usize::from(pressed(Nav::Down)) - usize::from(pressed(Nav::Up))) % 3;
        if clicked.is_some() || pressed(Nav::Accept) {
            self.run.descend(self.run.offer()[self.focus]);
            return Flow::Replace(super::enter(cx, self.claim.clone(), FloorMatch::begin(self.run.clone())));
        }
        if pressed(Nav::Back) { Flow::Pop } else { Flow::Stay }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let (mut page, run) = (Page::new(&cx.ui, renderer), &self.run);
        let unit = page.unit;
        page.shade();
        let caption = cx.ui.format(Msg("rogue-floor-cleared").with("depth", run.depth));
        let body = page.heading(&caption, cx.ui.say(Msg("rogue-choose-upgrade")));
        let width = if page.is_compact() { 0.58 * body.width } else { body.width - 444.0 * unit };
        let [left, right] = page.split(body, width, 0.56 * body.height);
        let (gap, descent) = (page.length(CARD_GAP, CARD_GAP / 2.0), page.length(110.0, 72.0));
        // A short page keeps its room for the cards.
        let shows_descent = left.height > 3.0 * MIN_CARD_HEIGHT * unit + descent;
        let room = left.height - if shows_descent { descent } else { 0.0 };
        let height = ((room + gap) / 3.0 - gap).min(CARD_HEIGHT * unit);
        for (index, upgrade) in run.offer().into_iter().enumerate() {
            let card = Area { y: left.y + index as f32 * (height + gap), height, ..left };
            let (inside, [name, effect]) = (page.panel(card), words::upgrade(upgrade));
            if index == self.focus {
                page.canvas.rounded(card, 8.0 * unit, Colour::AMBER.alpha(0.2));
            }
            let ink = if index == self.focus { Colour::AMBER } else { Colour::TEXT };
            let title = TextStyle::new(page.length(24.0, 20.0), ink).bold();
            let text = TextStyle::new(page.length(17.0, 16.0), Colour::TEXT).wrap(inside.width);
            let height = title.line_height() + page.canvas.measure(cx.ui.say(effect), &text).y;
            let top = vec2(inside.x, card.centre().y - height / 2.0);
            page.canvas.text(top, cx.ui.say(name), &title);
            page.canvas.text(top + vec2(0.0, title.line_height()), cx.ui.say(effect), &text);
            self.cards[index] = card;
        }
        let below = summary::draw_figures(&mut page, right, run, cx.library.tables());
        pack::draw_upgrades(&mut page, below, run);
        if shows_descent {
            let line = Area { y: self.cards[2].bottom() + page.length(56.0, 26.0), height: 0.0, ..left };
            draw_descent(&mut page, line, run);
        }
        page.hints(&[Hint::SELECT, Hint(Nav::Back, Msg("rogue-suspend"))]);
    }
}

/// A bead for each floor, and the name of the next.
fn draw_descent(page: &mut Page, line: Area, run: &Run) {
    let (ui, unit) = (page.ui, page.unit);
    for depth in 1..=FLOORS {
        let along = (line.width - 28.0 * unit) * f32::from(depth - 1) / f32::from(FLOORS - 1);
        let (at, is_cleared) = (vec2(line.x + 14.0 * unit + along, line.y), depth <= run.depth);
        page.canvas.disc(at, 14.0 * unit, if is_cleared { Colour::AMBER } else { Colour::WHITE.alpha(0.12) });
        let style = page.style(15.0, if is_cleared { Colour::BLACK } else { Colour::TEXT });
        page.canvas.text(at, &depth.to_string(), &style.bold().centre().middle());
    }
    let next = ui.format(Msg("rogue-next-floor").with("floor", words::floor_title(ui, run, run.depth + 1)));
    let style = TextStyle::new(page.length(19.0, 16.0), Colour::TEXT).elide(line.width);
    page.canvas.text(line.min() + vec2(0.0, page.length(32.0, 22.0)), &next, &style);
}

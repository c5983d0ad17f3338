//! Where the players of split screen take their seats.

use std::sync::Arc;

use glam::vec2;
use oxops_config::Split;
use oxops_content::Mission;
use oxops_i18n::Msg;
use oxops_port::gamepad::Button;
use oxops_port::window::Key;
use oxops_sim::PlayerId;
use oxops_view::{Area, Colour, Renderer};

use super::Briefing;
use crate::input::{Binding, Holder, MAX_SEATS};
use crate::play::party;
use crate::ui::{Control, Hint, Menu, MenuEvent, Page, Row};
use crate::{Context, Flow, Screen};

const KEY: Binding = Binding::Key(Key::Space);

/// A row's label, and where it leads.
pub(crate) type Way = (Msg, fn(&mut Context) -> Flow);

#[derive(Clone, Copy)]
enum Item {
    Way(Way),
    Begin,
    Layout,
}

/// A card for each seat, over the ways on. The seats stay taken until the main menu is reached again.
pub(crate) struct TakeSeats {
    items: Vec<Item>,
    mission: Option<Arc<Mission>>,
    menu: Menu,
    cards: [Area; MAX_SEATS],
}

impl TakeSeats {
    /// Leads on to the lists of what can be played.
    pub(crate) fn leading_to(ways: &[Way]) -> Self {
        Self {
            items: ways.iter().copied().map(Item::Way).chain([Item::Layout]).collect(),
            mission: None,
            menu: Menu::default(),
            cards: Default::default(),
        }
    }

    /// Leads on to one mission.
    pub(crate) fn for_mission(mission: Arc<Mission>) -> Self {
        Self { items: vec![Item::Begin, Item::Layout], mission: Some(mission), ..Self::leading_to(&[]) }
    }

    /// Lets this frame's presses take seats and give them up, and says whether any did.
    fn follow_presses(&self, cx: &mut Context) -> bool {
        let ui = &mut cx.ui;
        ui.seats.free(|holder| holder == Holder::Nobody);
        let mut has_changed = false;
        let is_clicked = self.cards.iter().any(|&card| ui.pointer.clicked(card));
        let by_keys = (is_clicked || ui.controls.was_pressed(KEY))
            .then(|| (Holder::Keys, ui.seats.of(Holder::Keys).is_none()));
        let by_pads = ui.seats.presses().iter().filter_map(|&(pad, button)| match button {
            Button::South | Button::Start => Some((Holder::Pad(pad), true)),
            Button::East => Some((Holder::Pad(pad), false)),
            _ => None,
        });
        for (holder, wants_seat) in by_pads.chain(by_keys).collect::<Vec<_>>() {
            has_changed |= wants_seat != ui.seats.of(holder).is_some();
            match wants_seat {
                true => ui.seats.take(holder, &ui.controls),
                false => ui.seats.free(|other| other == holder),
            }
        }
        has_changed
    }

    fn pick(&mut self, cx: &mut Context, item: Item) -> Flow {
        match (item, &self.mission) {
            (Item::Layout, _) => {
                cx.change_setting(
                    "game.split",
                    if cx.config().game.split == Split::Rows { "columns" } else { "rows" },
                );
                Flow::Stay
            }
            (Item::Begin, Some(mission)) => Flow::Replace(Box::new(Briefing::new(cx, Arc::clone(mission)))),
            (Item::Begin, _) => Flow::Pop,
            _ if cx.ui.seat_count() < 2 => {
                cx.ui.notify(Msg("split-too-few"));
                Flow::Stay
            }
            (Item::Way((_, go_on)), _) => go_on(cx),
        }
    }

    fn draw_card(page: &mut Page, area: Area, number: usize) {
        let (ui, unit, colour) = (page.ui, page.unit, party::COLOURS[number]);
        let (inside, seat) = (page.panel(area), ui.seats.get(number));
        let title =
            page.style(24.0, if seat.is_some() { colour } else { Colour::MUTED }).bold().centre().middle();
        let at = |share: f32| vec2(inside.centre().x, inside.y + inside.height * share);
        page.canvas.text(
            at(0.16),
            &ui.format(party::name(PlayerId(number as u16))),
            &title.elide(inside.width),
        );
        let text = match seat {
            Some(seat) => {
                // It lights up under its player's hand, so that everybody can tell which is theirs.
                let is_stirred = seat.holder != Holder::Keys && seat.controls.is_touched();
                page.canvas.rounded(area, 8.0 * unit, colour.alpha(if is_stirred { 0.4 } else { 0.14 }));
                page.canvas.outline(area, (2.0 * unit).round(), colour);
                match seat.holder {
                    Holder::Keys => Msg("split-keys").with("button", seat.controls.label(KEY)),
                    _ => Msg("split-pad").with("button", seat.controls.label(Binding::Pad(Button::East))),
                }
            }
            None if number > ui.seats.len() => return,
            None if ui.seats.of(Holder::Keys).is_some() => {
                Msg("split-join-by-pad").with("button", ui.controls.label(Binding::Pad(Button::South)))
            }
            None => Msg("split-join")
                .with("button", ui.controls.label(Binding::Pad(Button::South)))
                .with("key", ui.controls.label(KEY)),
        };
        let style = page.style(17.0, Colour::TEXT).centre().middle().wrap(inside.width);
        page.canvas.text(at(0.64), &ui.format(text), &style);
    }
}

impl Screen for TakeSeats {
    fn name(&self) -> &'static str {
        "seats"
    }

    fn update(&mut self, cx: &mut Context) -> Flow {
        if self.follow_presses(cx) {
            tracing::info!("seats taken: {}", cx.ui.seats.len());
            return Flow::Stay;
        }
        match self.menu.update(&cx.ui, self.items.len()) {
            Some(MenuEvent::Picked(row)) => self.pick(cx, self.items[row]),
            Some(MenuEvent::Stepped(row, _)) if matches!(self.items[row], Item::Layout) => {
                self.pick(cx, Item::Layout)
            }
            Some(MenuEvent::Back) => Flow::Pop,
            _ => Flow::Stay,
        }
    }

    fn draw(&mut self, cx: &Context, renderer: &mut Renderer) {
        let (ui, mut page) = (&cx.ui, Page::new(&cx.ui, renderer));
        page.shade();
        let body = page.heading("oxops", ui.say(Msg("menu-split-screen")));
        let (gap, columns) = (page.length(16.0, 10.0), if page.is_narrow() { 2 } else { MAX_SEATS });
        let rows = (MAX_SEATS / columns) as f32;
        let list_height = Menu::row_height(&page) * self.items.len() as f32;
        let height = ((body.height - list_height) / rows - gap).min(210.0 * page.unit);
        let size = vec2((body.width + gap) / columns as f32 - gap, height);
        for (number, card) in self.cards.iter_mut().enumerate() {
            let corner =
                body.min() + (size + gap) * vec2((number % columns) as f32, (number / columns) as f32);
            *card = Area::between(corner, corner + size).snapped();
            Self::draw_card(&mut page, *card, number);
        }
        let top = body.y + (height + gap) * rows;
        let list = Area::new(body.x, top, body.width.min(520.0 * page.unit), body.bottom() - top);
        self.menu.draw(&mut page, list, self.items.len(), |row| match self.items[row] {
            Item::Way((label, _)) => Row::new(ui.say(label)),
            Item::Begin => Row::new(ui.say(Msg("briefing-begin"))),
            Item::Layout => Row::new(ui.say(Msg("split-layout"))).with(
                Control::Choice,
                ui.say(if cx.config().game.split == Split::Rows {
                    Msg("split-rows")
                } else {
                    Msg("split-columns")
                }),
            ),
        });
        page.hints(&[Hint::SELECT, Hint::BACK]);
    }
}
